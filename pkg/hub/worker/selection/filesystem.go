package selection

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

// mountPoint is where kustomize sees the tree. At the root, a path that leaves the tree would come back into it.
const mountPoint = "/.repository"

var errIsFolder = errors.New("it is a folder")

// fileSystem is the tree as kustomize reads it. A build needs no more than CleanedAbs and ReadFile.
type fileSystem struct{ build *build }

var _ filesys.FileSystem = fileSystem{}

func (f fileSystem) find(absolute string) (name string, entry *tree.Entry, err error) {
	absolute = path.Clean(filepath.ToSlash(absolute))
	rest, isInside := strings.CutPrefix(absolute+"/", mountPoint+"/")
	if !isInside {
		return "", nil, f.build.refuse(&tree.UnusableError{Path: absolute, Reason: "is outside the repository"})
	}
	name = path.Clean(rest)
	if entry, err = f.build.view.find(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		err = f.build.refuse(err)
	}
	return name, entry, err
}

// CleanedAbs implements filesys.FileSystem. As on a disk, it resolves links.
func (f fileSystem) CleanedAbs(name string) (filesys.ConfirmedDir, string, error) {
	_, entry, err := f.find(name)
	if err != nil {
		return "", "", err
	}
	folder, file := entry.Path, ""
	if !entry.IsFolder() {
		folder, file = path.Split(entry.Path)
	}
	return filesys.ConfirmedDir(filepath.FromSlash(path.Join(mountPoint, folder))), file, nil
}

// ReadFile implements filesys.FileSystem.
func (f fileSystem) ReadFile(absolute string) ([]byte, error) {
	name, entry, err := f.find(absolute)
	switch {
	case err != nil:
		return nil, err
	case entry.IsFolder():
		return nil, errIsFolder
	}
	data, err := f.build.decrypt(name, entry)
	if err == nil {
		err = f.build.checkInput(name, data)
	}
	if err != nil {
		return nil, err
	}
	return data, nil
}

// IsDir implements filesys.FileSystem.
func (f fileSystem) IsDir(name string) bool {
	_, entry, err := f.find(name)
	return err == nil && entry.IsFolder()
}

// Exists implements filesys.FileSystem.
func (f fileSystem) Exists(name string) bool {
	_, _, err := f.find(name)
	return err == nil
}

// Open implements filesys.FileSystem.
func (fileSystem) Open(string) (filesys.File, error) { return nil, errors.ErrUnsupported }

// ReadDir implements filesys.FileSystem.
func (fileSystem) ReadDir(string) ([]string, error) { return nil, errors.ErrUnsupported }

// Glob implements filesys.FileSystem.
func (fileSystem) Glob(string) ([]string, error) { return nil, errors.ErrUnsupported }

// Walk implements filesys.FileSystem.
func (fileSystem) Walk(string, filepath.WalkFunc) error { return errors.ErrUnsupported }

// Create implements filesys.FileSystem.
func (fileSystem) Create(string) (filesys.File, error) { return nil, errors.ErrUnsupported }

// Mkdir implements filesys.FileSystem.
func (fileSystem) Mkdir(string) error { return errors.ErrUnsupported }

// MkdirAll implements filesys.FileSystem.
func (fileSystem) MkdirAll(string) error { return errors.ErrUnsupported }

// RemoveAll implements filesys.FileSystem.
func (fileSystem) RemoveAll(string) error { return errors.ErrUnsupported }

// WriteFile implements filesys.FileSystem.
func (fileSystem) WriteFile(string, []byte) error { return errors.ErrUnsupported }
