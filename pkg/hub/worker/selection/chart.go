package selection

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/ignore"

	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/fetch"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

const chartFile = "Chart.yaml"

func isChart(v *view, folder string) bool { return exists(v, path.Join(folder, chartFile)) }

// packChart returns a chart, or its folders if it has dependencies to fetch.
func packChart(v *view, folder string) (*worker.Artifact, *worker.ChartFolders, error) {
	artifact, unpacked, err := fetch.PackFolder(folder, func(folder string) (map[string][]byte, error) { return readChart(v, folder) })
	if err != nil {
		return nil, nil, fmt.Errorf("the chart in %s: %w", displayFolder(folder), err)
	}
	return artifact, unpacked, nil
}

// chartReader reads a chart's folder as Helm reads one on a disk. No .sourceignore applies: a rule that keeps values.yaml
// out of a folder of manifests would take a chart's defaults, and with them its objects.
type chartReader struct {
	view      *view
	home      string
	helmRules *ignore.Rules
	files     map[string][]byte
	// encrypted names the files that are left out because SOPS has encrypted them.
	encrypted map[string]error
}

func readChart(v *view, home string) (map[string][]byte, error) {
	entry, err := v.find(home)
	if err != nil {
		return nil, err
	}
	text, err := readOptional(v, path.Join(home, ignore.HelmIgnore))
	if err != nil {
		return nil, err
	}
	r := &chartReader{view: v, home: home, files: map[string][]byte{}, encrypted: map[string]error{}}
	if r.helmRules, err = ignore.Parse(bytes.NewReader(text)); err != nil {
		return nil, fmt.Errorf("%s: %w", path.Join(home, ignore.HelmIgnore), err)
	}
	r.helmRules.AddDefaults()
	if err := r.readFolder(".", []*tree.Entry{entry}); err != nil {
		return nil, err
	}
	return r.files, r.checkEncryptedUnused()
}

// readFolder reads a folder of the chart's, which is the last of parents.
func (r *chartReader) readFolder(folder string, parents []*tree.Entry) error {
	names, err := r.view.list(path.Join(r.home, folder))
	if err != nil {
		return err
	}
	for _, name := range names {
		// A chart at the top of a repository would otherwise change with its workflows.
		if folder == "." && slices.Contains(repositoryFiles, name) {
			continue
		}
		if err := r.readEntry(path.Join(folder, name), parents); err != nil {
			return err
		}
	}
	return nil
}

// repositoryFiles are about the repository, and no part of a chart in it.
var repositoryFiles = []string{".git", ".gitattributes", ".gitignore", ".gitmodules", ".github", ".gitea", ".gitlab-ci.yml", ".circleci", ".sops.yaml", ignoreFile}

func (r *chartReader) readEntry(inChart string, parents []*tree.Entry) error {
	name := path.Join(r.home, inChart)
	entry, err := r.view.find(name)
	isFolder := err == nil && entry.IsFolder() || mayBeFolder(name, err)
	switch {
	case r.helmRules.Ignore(inChart, entryKind{isFolder: isFolder}):
		return nil
	case err != nil:
		return r.explainFault(err)
	case slices.Contains(parents, entry):
		return r.explainFault(fmt.Errorf("%s is a symbolic link to a folder that it is in", name))
	case isFolder:
		return r.readFolder(inChart, append(parents, entry))
	case len(r.files) == worker.MaxFiles:
		return r.explainFault(fmt.Errorf("%s is past the limit of %d files for a chart", name, worker.MaxFiles))
	}
	if err := ciphertext.Check(name, entry.Data); err != nil && !strings.HasSuffix(name, ".md") {
		r.encrypted[inChart] = err
		return nil
	}
	r.files[inChart] = bytes.TrimPrefix(entry.Data, []byte(byteOrderMark))
	return nil
}

func (r *chartReader) explainFault(err error) error {
	return fmt.Errorf("%w. To leave it out, name it in %s", err, path.Join(r.home, ignore.HelmIgnore))
}

// entryKind is all that Helm's rules ask of a file.
type entryKind struct {
	fs.FileInfo
	isFolder bool
}

// IsDir implements fs.FileInfo.
func (e entryKind) IsDir() bool { return e.isFolder }
