package fetch

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// maxDepth bounds dependencies of dependencies, which also ends a cycle.
const maxDepth = 10

const (
	chartFile    = "Chart.yaml"
	lockFile     = "Chart.lock"
	chartsFolder = "charts/"
)

var (
	byteOrderMark = []byte("\ufeff")

	errTooLarge = invalidf("the chart unpacks to more than %d MiB with its dependencies", worker.MaxUnpackedBytes>>20)
	errTooMany  = invalidf("the chart has more than %d files with its dependencies", worker.MaxFiles)
	errTooDeep  = invalidf("dependencies are nested more than %d deep, or in a cycle", maxDepth)
)

// files are a chart's, by their paths in it.
type files map[string][]byte

// under returns the files in a folder, by their paths in that.
func (f files) under(folder string) files {
	found := files{}
	for name, data := range f {
		if rest, isIn := strings.CutPrefix(name, folder+"/"); isIn {
			found[rest] = data
		}
	}
	return found
}

// chartTree is a chart and its subcharts.
type chartTree struct {
	metadata     chart.Metadata
	dependencies []*chart.Dependency
	lock         *chart.Lock
	// files are its own, without the subcharts'.
	files     files
	subcharts []*chartTree

	// folder is where it is on this machine, if it is. Otherwise it is at the path home of the files of archive,
	// or of a tree.
	isInTree bool
	folder   string
	archive  files
	home     string
}

func (p *packer) charge(size int64) error {
	p.files++
	switch {
	case p.files > worker.MaxFiles:
		return errTooMany
	case size > worker.MaxUnpackedBytes-p.bytes:
		return errTooLarge
	}
	p.bytes += size
	return nil
}

func (p *packer) loadArchive(archive []byte, depth int) (*chartTree, error) {
	found, err := p.unpack(archive)
	if err != nil {
		return nil, err
	}
	return p.newTree(found, depth)
}

// unpack reads an archive by the rules of Helm's loader, which has no limit on the number of files, and starts
// its limit on their size anew for each archive within an archive.
func (p *packer) unpack(archive []byte) (files, error) {
	if len(archive) > worker.MaxArchiveBytes {
		return nil, errArchiveTooLarge
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, invalidf("it is not a chart's archive, a .tgz")
	}
	// Headers take space too.
	entries := tar.NewReader(&limitedReader{from: unzipped, left: 2 * worker.MaxUnpackedBytes, err: errTooLarge})
	found := files{}
	for {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return found, nil
		}
		if err != nil {
			return nil, explainDamage(err)
		}
		if header.FileInfo().IsDir() || header.Typeflag == tar.TypeXGlobalHeader {
			continue
		}
		name, err := pathInChart(header.Name)
		if err = cmp.Or(err, p.charge(header.Size)); err != nil {
			return nil, err
		}
		data := make([]byte, header.Size)
		// A link has no content, whatever size its header gives.
		n, err := io.ReadFull(entries, data)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, explainDamage(err)
		}
		found[name] = bytes.TrimPrefix(data[:n], byteOrderMark)
	}
}

func explainDamage(err error) error {
	if errors.Is(err, errTooLarge) {
		return err
	}
	return invalidf("the chart's archive is damaged or cut short")
}

const maxPath = 1024

// pathInChart drops the folder that all of an archive's files are in.
func pathInChart(entry string) (string, error) {
	_, name, _ := strings.Cut(strings.ReplaceAll(entry, `\`, "/"), "/")
	name = path.Clean(name)
	switch {
	case len(name) > maxPath:
		return "", invalidf("the chart's archive has a path of more than %d bytes", maxPath)
	case name == "." || path.IsAbs(name) || strings.HasPrefix(name, ".."):
		return "", invalidf("the chart's archive has %q, which is outside the chart's folder", entry)
	}
	return name, nil
}

func (p *packer) newTree(found files, depth int) (*chartTree, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	tree := &chartTree{files: files{}, archive: found, home: "."}
	subcharts := map[string]bool{}
	for name, data := range found {
		rest, isInCharts := strings.CutPrefix(name, chartsFolder)
		first, _, _ := strings.Cut(rest, "/")
		switch {
		case !isInCharts || path.Ext(name) == ".prov":
			tree.files[name] = data
		case strings.IndexAny(first, "_.") != 0:
			subcharts[chartsFolder+first] = true
		}
	}
	if err := tree.readMetadata(); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(subcharts)) {
		var subchart *chartTree
		var err error
		if path.Ext(name) == ".tgz" {
			subchart, err = p.loadArchive(found[name], depth+1)
		} else {
			subchart, err = p.newTree(found.under(name), depth+1)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		tree.subcharts = append(tree.subcharts, subchart)
	}
	return tree, nil
}

// readMetadata reads the files that describe the chart, and leaves them as they are for a folder and its package alike.
func (t *chartTree) readMetadata() error {
	if _, exists := t.files[chartFile]; !exists {
		return invalidf("it has no %s", chartFile)
	}
	var requirements struct {
		Dependencies []*chart.Dependency `json:"dependencies"`
	}
	for _, file := range []struct {
		name string
		into any
	}{{chartFile, &t.metadata}, {"requirements.yaml", &requirements}, {"requirements.lock", &t.lock}, {lockFile, &t.lock}} {
		if data, exists := t.files[file.name]; exists {
			if err := yaml.Unmarshal(data, file.into); err != nil {
				return invalidf("%s: %v", file.name, err)
			}
		}
	}
	t.metadata.APIVersion = cmp.Or(t.metadata.APIVersion, chart.APIVersionV1)
	if err := t.metadata.Validate(); err != nil {
		return invalidf("%s: %v", chartFile, err)
	}
	t.dependencies = t.metadata.Dependencies
	if requirements.Dependencies != nil {
		t.dependencies = requirements.Dependencies
	}
	// "helm package" writes Chart.yaml anew. Chart.lock has a time in it, and no template can read it.
	data, err := yaml.Marshal(t.metadata)
	t.files[chartFile] = data
	delete(t.files, lockFile)
	return err
}

// flatten adds the files of the chart and its subcharts to all, in a folder.
func (t *chartTree) flatten(folder string, all files) {
	for name, data := range t.files {
		all[folder+name] = data
	}
	slices.SortStableFunc(t.subcharts, func(a, b *chartTree) int {
		return cmp.Or(cmp.Compare(a.metadata.Name, b.metadata.Name), cmp.Compare(a.metadata.Version, b.metadata.Version))
	})
	isTaken := map[string]bool{}
	for _, subchart := range t.subcharts {
		// Two versions of one chart can be there under aliases.
		name := folderOf(subchart.metadata.Name)
		for i := 2; isTaken[name]; i++ {
			name = fmt.Sprintf("%s-%d", folderOf(subchart.metadata.Name), i)
		}
		isTaken[name] = true
		subchart.flatten(folder+chartsFolder+name+"/", all)
	}
}

// folderOf returns a chart's name, unless Helm would not take a folder of that name for a chart.
func folderOf(name string) string {
	if strings.IndexAny(name, "_.") == 0 || strings.ContainsAny(name, `/\:`) || path.Ext(name) == ".tgz" {
		return "chart"
	}
	return name
}

func (t *chartTree) toArtifact() (*worker.Artifact, error) {
	all := files{}
	t.flatten("", all)
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	entries := tar.NewWriter(zipped)
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		data := all[name]
		fmt.Fprintf(digest, "%q %x\n", name, sha256.Sum256(data))
		header := &tar.Header{Name: folderOf(t.metadata.Name) + "/" + name, Mode: 0o644, Size: int64(len(data)), ModTime: time.Unix(0, 0)}
		if err := entries.WriteHeader(header); err != nil {
			return nil, invalidf("the file %q cannot be packed", name)
		}
		if _, err := entries.Write(data); err != nil {
			return nil, err
		}
	}
	if err := errors.Join(entries.Close(), zipped.Close()); err != nil {
		return nil, err
	}
	if archive.Len() > worker.MaxArchiveBytes {
		return nil, errArchiveTooLarge
	}
	// What Helm cannot load must not become a revision.
	if _, err := loader.LoadArchive(bytes.NewReader(archive.Bytes())); err != nil {
		return nil, invalidf("%v", err)
	}
	return &worker.Artifact{
		Name: t.metadata.Name, Version: t.metadata.Version, AppVersion: t.metadata.AppVersion,
		Archive: archive.Bytes(), Digest: fmt.Sprintf("sha256:%x", digest.Sum(nil)),
	}, nil
}
