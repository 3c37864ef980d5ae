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
	// scope has the patterns of the first segments of every path that the rule matches.
	scope []string
}

func parseRule(folder, line string) ignoreRule {
	rule := ignoreRule{Pattern: gitignore.ParsePattern(line, splitPath(folder)), scope: splitPath(folder)}
	line, rule.isInclusion = strings.CutPrefix(line, "!")
	if line = strings.TrimRight(line, "/ "); strings.Contains(line, "/") {
		anchored, _, _ := strings.Cut(line, "**")
		rule.scope = append(rule.scope, strings.FieldsFunc(anchored, func(r rune) bool { return r == '/' })...)
	}
	return rule
}

func (r ignoreRule) mayIncludeUnder(folder string) bool {
	parts := splitPath(folder)
	for i := range min(len(parts), len(r.scope)) {
		if isMatch, _ := path.Match(r.scope[i], parts[i]); !isMatch && r.scope[i] != parts[i] {
			return false
		}
	}
	return r.isInclusion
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
			rules = append(rules, parseRule(folder, line))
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

// forSource returns the rules above a source's folder. Those that leave out all of it are dropped, so that what one
// source must leave out can have a source of its own. The rules alone decide that, or removing a file could add others.
func (r ignoreRules) forSource(v *view, folder string) (ignoreRules, error) {
	all, err := r.in(v, folder)
	if err != nil || !r.ignores(folder, true) || all.mayIncludeUnder(folder) {
		return r, err
	}
	return slices.DeleteFunc(slices.Clone(r), func(rule ignoreRule) bool { return rule.Match(splitPath(folder), true) == gitignore.Exclude }), nil
}

func (r ignoreRules) mayIncludeUnder(folder string) bool {
	return slices.ContainsFunc(r, func(rule ignoreRule) bool { return rule.mayIncludeUnder(folder) })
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
	mayInclude := entry != nil && isFolder && r.mayIncludeUnder(name)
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
