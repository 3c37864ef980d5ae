package selection

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/variables"
	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/decrypt"
	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

// maxReplyBytes ends a reply to Match.
const maxReplyBytes = 4 << 20

// Match returns the values files of the first selections, and the folders that are to be read for them.
func (s *Selector) Match(selections []worker.Selection, keys worker.Keys) (results []worker.Selected) {
	opener := decrypt.NewOpener(keys)
	size := 0
	for _, selection := range selections {
		var selected worker.Selected
		var err error
		if selected.Folders, err = s.matchFolders(selection); err == nil {
			selected.Files, err = s.matchValues(selection, opener)
		}
		if err != nil {
			selected = selection.Failed(errors.New(message(err)))
		}
		results = append(results, selected)
		for _, folder := range selected.Folders {
			size += len(folder.Path)
		}
		for _, file := range selected.Files {
			size += len(file.Path) + len(file.Data)
		}
		if size > maxReplyBytes {
			break
		}
	}
	return results
}

func (s *Selector) matchFolders(selection worker.Selection) ([]worker.Folder, error) {
	if !variables.Has(selection.Path) {
		name := path.Clean(strings.TrimLeft(selection.Path, "/"))
		if _, err := s.tree.Find(name); err != nil {
			if errors.Is(err, fs.ErrNotExist) {
				err = fmt.Errorf("the path %w", err)
			}
			return []worker.Folder{{Path: name, Error: message(err)}}, nil
		}
		if selection.ValuesOnly {
			return nil, nil
		}
		return []worker.Folder{{Path: name}}, nil
	}
	if selection.ValuesOnly {
		return nil, nil
	}
	names, err := match(s.tree, selection.Path)
	var folders []worker.Folder
	for _, name := range names {
		folders = append(folders, worker.Folder{Path: name})
	}
	return folders, err
}

func (s *Selector) matchValues(selection worker.Selection, opener *decrypt.Opener) ([]worker.File, error) {
	// Nothing is under a file, so an optional values file would be left out without a word.
	if entry, err := s.tree.Find(strings.TrimLeft(selection.Path, "/")); err == nil && !entry.IsFolder() && len(selection.Files) > 0 {
		return nil, errors.New("it is a file, and values files are looked for in it: give its folder")
	}
	names := sets.New[string]()
	for _, file := range selection.Files {
		matched, err := match(s.tree, cmp.Or(selection.Path, ".")+"/"+file)
		if err != nil {
			return nil, fmt.Errorf("the values file %s: %w", file, err)
		}
		names.Insert(matched...)
	}
	var files []worker.File
	size := 0
	for _, name := range sets.List(names) {
		file := worker.File{Path: name}
		entry, err := s.tree.Find(name)
		switch {
		case err != nil:
			file.Error = message(err)
		case entry.IsFolder():
			file.Error = message(fmt.Errorf("%s is a folder, not a values file", displayFolder(name)))
		default:
			file = readValuesFile(opener, name, entry.Data)
		}
		if size += len(file.Data); size > worker.MaxSelectedBytes {
			return nil, fmt.Errorf("the values files are over the limit of %d MiB together", worker.MaxSelectedBytes>>20)
		}
		files = append(files, file)
	}
	return files, nil
}

// matcher finds the paths that a path with variables can come to.
type matcher struct {
	tree  *tree.Tree
	found sets.Set[string]
}

// match returns the paths in order. They include those that exist but cannot be used.
func match(files *tree.Tree, pattern string) ([]string, error) {
	forms, err := variables.PathForms(pattern)
	if err != nil {
		return nil, err
	}
	m := matcher{tree: files, found: sets.New[string]()}
	for _, segments := range forms {
		if err := m.walk(".", segments); err != nil {
			return nil, err
		}
	}
	return sets.List(m.found), nil
}

func (m matcher) walk(at string, segments []variables.Segment) error {
	for len(segments) > 0 && segments[0].Pattern == nil {
		at = path.Join(at, segments[0].Name)
		segments = segments[1:]
	}
	entry, err := m.tree.Find(at)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case len(segments) == 0:
		return m.add(at)
	case err != nil && mayBeFolder(at, err):
		return err
	case err != nil:
		return nil
	case segments[0].IsRest:
		return m.walkAll(at, "", segments[0].Pattern, []*tree.Entry{entry})
	}
	for _, name := range entry.Names() {
		if canMatch(segments[0].Pattern, name) {
			if err := m.walk(path.Join(at, name), segments[1:]); err != nil {
				return err
			}
		}
	}
	return nil
}

// canMatch takes a hidden name only if the pattern spells out the dot, as a shell does.
func canMatch(pattern *regexp.Regexp, name string) bool {
	return pattern.MatchString(name) && (!isHidden(name) || strings.HasPrefix(pattern.String(), `^\.`))
}

// walkAll matches the paths from root of all that is under its folder rest, the last of parents.
func (m matcher) walkAll(root, rest string, pattern *regexp.Regexp, parents []*tree.Entry) error {
	for _, name := range parents[len(parents)-1].Names() {
		if isHidden(name) {
			continue
		}
		name = path.Join(rest, name)
		if pattern.MatchString(name) {
			if err := m.add(path.Join(root, name)); err != nil {
				return err
			}
		}
		entry, err := m.tree.Find(path.Join(root, name))
		if err != nil || !entry.IsFolder() || slices.Contains(parents, entry) {
			continue
		}
		if err := m.walkAll(root, name, pattern, append(parents, entry)); err != nil {
			return err
		}
	}
	return nil
}

func (m matcher) add(name string) error {
	if m.found.Insert(name); m.found.Len() > worker.MaxMatches {
		return fmt.Errorf("it matches more than the limit of %d paths", worker.MaxMatches)
	}
	return nil
}
