package selection

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"

	"github.com/gobwas/glob"
)

var (
	// subchartPrefix leads from a chart to the one that a file belongs to.
	subchartPrefix = regexp.MustCompile(`^(?:charts/[^/]+/)*`)
	// readByHelm matches the files that Helm reads of its own accord.
	readByHelm = regexp.MustCompile(`^(?:Chart\.yaml|values\.yaml|values\.schema\.json|templates/.*|crds/.*)$`)
	// filesCall matches each use of a chart's files in a template, with the name or pattern if that is spelled out.
	filesCall = regexp.MustCompile(`\.Files\b(?:\.(?:Get|GetBytes|Lines|Glob)\s+"([^"\\]*)")?`)
)

// checkEncryptedUnused refuses a chart that may need one of its encrypted files. Those are left out of it, since a chart
// is neither sealed nor masked. One that helm.values names is read from the tree.
func (r *chartReader) checkEncryptedUnused() error {
	if len(r.encrypted) == 0 {
		return nil
	}
	patterns := filePatterns(r.files)
	for _, inChart := range slices.Sorted(maps.Keys(r.encrypted)) {
		name := subchartPrefix.ReplaceAllString(inChart, "")
		switch {
		case readByHelm.MatchString(name):
			return fmt.Errorf("%w, and a chart's own files are not decrypted: keep the secret values in a file that helm.values names", r.encrypted[inChart])
		case slices.ContainsFunc(patterns, func(pattern string) bool { return mayMatch(pattern, name) }):
			return r.explainFault(fmt.Errorf("%w, and a template may read it through .Files, which decrypts nothing", r.encrypted[inChart]))
		}
	}
	return nil
}

// filePatterns returns what matches the files that templates read. Values may be templates too, through tpl.
func filePatterns(files map[string][]byte) (patterns []string) {
	for name, data := range files {
		if path.Ext(name) == ".md" || !bytes.Contains(data, []byte("{{")) {
			continue
		}
		for _, call := range filesCall.FindAllSubmatch(data, -1) {
			if call[1] == nil {
				return []string{"**"}
			}
			patterns = append(patterns, string(call[1]))
		}
	}
	return patterns
}

// mayMatch takes a malformed pattern to match all, as Helm does.
func mayMatch(pattern, name string) bool {
	compiled, err := glob.Compile(pattern, '/')
	return pattern == name || err != nil || compiled.Match(name)
}
