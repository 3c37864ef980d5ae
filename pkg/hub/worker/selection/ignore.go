package selection

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/nave-fleet/nave/pkg/hub/worker/tree"
)

const ignoreFile = ".sourceignore"

// ignoreRules are those of the .sourceignore files in a folder and above it. Later ones win.
type ignoreRules []gitignore.Pattern

// ciFiles are those that Flux leaves out, and that are not hidden anyway.
var ciFiles = parseRules(".", "appveyor.yml\ncloudbuild.yaml\ncodeship-services.yml\ncodeship-steps.yml")

func splitPath(name string) []string {
	if name == "." {
		return nil
	}
	return strings.Split(name, "/")
}

func parseRules(folder, text string) ignoreRules {
	var rules ignoreRules
	for line := range strings.Lines(strings.TrimPrefix(text, byteOrderMark)) {
		if line = strings.TrimRight(line, "\r\n"); strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			rules = append(rules, gitignore.ParsePattern(line, splitPath(folder)))
		}
	}
	return rules
}

// above adds the rules of the folders above one that a source names. Those that leave out that very folder do not
// apply, so that what one source must leave out can have a source of its own.
func (r ignoreRules) above(v *view, folder string) (_ ignoreRules, err error) {
	parts := splitPath(folder)
	for i := range parts {
		if r, err = r.in(v, path.Join(".", path.Join(parts[:i]...))); err != nil {
			return nil, err
		}
	}
	if !r.ignores(folder, true) {
		return r, nil
	}
	return slices.DeleteFunc(slices.Clone(r), func(rule gitignore.Pattern) bool { return rule.Match(parts, true) == gitignore.Exclude }), nil
}

// in adds the rules of a folder's own file.
func (r ignoreRules) in(v *view, folder string) (ignoreRules, error) {
	text, err := readOptional(v, path.Join(folder, ignoreFile))
	if len(text) == 0 {
		return r, err
	}
	return slices.Concat(r, parseRules(folder, string(text))), nil
}

func (r ignoreRules) ignores(name string, isFolder bool) bool {
	return gitignore.NewMatcher(r).Match(splitPath(name), isFolder)
}

func readOptional(v *view, name string) ([]byte, error) {
	entry, err := v.find(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return entry.Data, nil
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

var fileExtension = regexp.MustCompile(`\.[A-Za-z]{2,5}$`)

// mayBeFolder reports whether an entry that cannot be used may stand for a folder. Of a broken link only the name can tell.
func mayBeFolder(name string, err error) bool {
	unusable, isUnusable := errors.AsType[*tree.UnusableError](err)
	return isUnusable && (unusable.IsSubmodule() || unusable.IsLink && !fileExtension.MatchString(name))
}
