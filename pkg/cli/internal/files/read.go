package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/nave-fleet/nave/internal/ciphertext"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// A file is manifests as the user wrote them.
type file struct {
	path      string
	data      []byte
	documents []decode.Located
}

// reader reads files under one size budget, the same that the hub applies.
type reader struct {
	stdin     io.Reader
	recursive bool
	budget    *decode.Budget
	files     []file
	notes     []string
}

func (f *Flags) readFiles(stdin io.Reader) (*reader, error) {
	r := &reader{stdin: stdin, recursive: f.recursive, budget: decode.NewBudget()}
	paths, read := f.filenames, r.readPath
	if f.kustomize != "" {
		paths = []string{f.kustomize}
		read = r.readKustomization
	}
	for _, path := range paths {
		before := len(r.files)
		if err := read(path); err != nil {
			return nil, err
		}
		// Empty input usually means that a generator failed, and delivering it would delete everything.
		if len(r.files) == before {
			return nil, failure.New("%s holds no objects", displayName(path)).
				Then(`Check the path, or the command that made it. To remove a placement's objects, run "%s".`, suggest.Nave("delete", "NAME"))
		}
	}
	return r, nil
}

func displayName(path string) string {
	if path == "-" {
		return "stdin"
	}
	return path
}

func (r *reader) readPath(path string) error {
	if path == "-" {
		return r.addFile(displayName(path), r.stdin)
	}
	info, err := os.Stat(path)
	if err != nil {
		return failure.New("%w", err).Then("-f takes a file, a folder, or - for standard input. To use a URL, pipe it in with curl.")
	}
	if info.IsDir() {
		return r.readFolder(path)
	}
	if strings.HasSuffix(path, ".tgz") {
		return chartAsFileError(path)
	}
	return r.readFile(path)
}

func (r *reader) readFolder(root string) error {
	// The separator makes WalkDir follow a root that is a link.
	root = filepath.Clean(root) + string(filepath.Separator)
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return unreadableFileError(err)
		case path != root && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case path != root && entry.IsDir() && !r.recursive:
			r.notes = append(r.notes, fmt.Sprintf("The folder %s is not read without -R.", path))
			return fs.SkipDir
		case entry.IsDir() && isChartFolder(path):
			return chartAsFileError(filepath.Clean(path))
		case slices.Contains(konfig.RecognizedKustomizationFileNames(), entry.Name()):
			return failure.New("%s is a kustomization", path).Then("Use -k %s, or name the files one by one.", filepath.Dir(path))
		case !entry.IsDir() && decode.HasManifestExtension(entry.Name()):
			return r.readFile(path)
		}
		return nil
	})
}

func isChartFolder(path string) bool {
	_, err := os.Stat(filepath.Join(path, "Chart.yaml"))
	return err == nil
}

func chartAsFileError(path string) error {
	return failure.New("%s is a Helm chart", path).Then("Use --chart %s, and --values for its values.", suggest.Quote(path))
}

func (r *reader) readFile(path string) error {
	content, err := os.Open(path)
	if err != nil {
		return unreadableFileError(err)
	}
	defer content.Close()
	return r.addFile(path, content)
}

func (r *reader) readKustomization(folder string) error {
	disk := &plainFiles{FileSystem: filesys.MakeFsOnDisk()}
	objects, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(disk, folder)
	if disk.refused != nil {
		return encryptedError(disk.refused)
	}
	var text []byte
	if err == nil {
		text, err = objects.AsYaml()
	}
	if err != nil {
		return failure.New("building %s: %w", folder, err).Then(`Fix it so that "kubectl kustomize %s" succeeds.`, suggest.Quote(folder))
	}
	return r.addFile("kustomize-build", bytes.NewReader(text))
}

// addFile keeps a file, unless it holds no object.
func (r *reader) addFile(path string, content io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(content, decode.MaxBytes+1))
	if err != nil {
		return unreadableFileError(fmt.Errorf("reading %s: %w", path, err))
	}
	if err := ciphertext.Check(path, data); err != nil {
		return encryptedError(err)
	}
	documents, err := decode.Locate(path, data, r.budget)
	switch {
	case errors.Is(err, decode.ErrLimit):
		return failure.New("%w", err).Then("Split the files over several placements.")
	case err != nil && strings.HasPrefix(filepath.Base(path), "values"):
		return failure.New("%w", err).Then("-f takes manifests. Give a chart's values with --values. Nothing has been changed.")
	case err != nil:
		return invalidFileError(err)
	}
	for _, document := range documents {
		if ciphertext.IsIn(document.Object.Object) {
			return hasCiphertextError(document.Place.String())
		}
	}
	if len(documents) > 0 {
		r.files = append(r.files, file{path: path, data: data, documents: documents})
	}
	return nil
}

func unreadableFileError(err error) error {
	return failure.New("%w", err).Then("Make it readable, or leave it out.")
}

func invalidFileError(err error) error {
	return failure.New("%w", err).Then("Correct the file and run the command again. Nothing has been changed.")
}
