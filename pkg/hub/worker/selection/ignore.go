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
type ignoreRules []ignoreRule

type ignoreRule struct {
	gitignore.Pattern
	isInclusion bool
}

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
			rules = append(rules, ignoreRule{Pattern: gitignore.ParsePattern(line, splitPath(folder)), isInclusion: strings.HasPrefix(line, "!")})
		}
	}
	return rules
}

// above adds the rules of the folders above one.
func (r ignoreRules) above(v *view, folder string) (_ ignoreRules, err error) {
	parts := splitPath(folder)
	for i := range parts {
		if r, err = r.in(v, path.Join(".", path.Join(parts[:i]...))); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// keeping drops the rules that leave out a whole folder, so that what one source must leave out can have a source of its own.
func (r ignoreRules) keeping(folder string) ignoreRules {
	return slices.DeleteFunc(slices.Clone(r), func(rule ignoreRule) bool { return rule.Match(splitPath(folder), true) == gitignore.Exclude })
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
	parts := splitPath(name)
	for _, rule := range slices.Backward(r) {
		if result := rule.Match(parts, isFolder); result != gitignore.NoMatch {
			return result == gitignore.Exclude
		}
	}
	return false
}

// skips reports whether an entry, which is nil if it cannot be used, need not be looked at. For Flux, unlike for Git,
// a rule can include a file in a folder that is left out.
func (r ignoreRules) skips(name string, entry *tree.Entry, isFolder bool) bool {
	mayInclude := entry != nil && isFolder && slices.ContainsFunc(r, func(rule ignoreRule) bool { return rule.isInclusion })
	return !mayInclude && r.ignores(name, isFolder)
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
