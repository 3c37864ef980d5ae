package work

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

// A name's pattern matches just what a regular expression does.
func FuzzWildcard(f *testing.F) {
	f.Add("web-*-*a", "web-1-a-a")
	f.Add("a*a", "a")
	f.Add("**.[", ".[")
	f.Fuzz(func(t *testing.T, pattern, text string) {
		expression, err := regexp.Compile(`(?s)^` + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + `$`)
		if err != nil || !utf8.ValidString(text) {
			return
		}
		if got := matches(pattern, text); got != expression.MatchString(text) {
			t.Errorf("%q on %q gives %t", pattern, text, got)
		}
	})
}
