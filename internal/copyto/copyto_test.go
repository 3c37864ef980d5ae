package copyto

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"
)

func TestSelectors(t *testing.T) {
	namespaces := map[string]labels.Set{"a": {"team": "web"}, "b": {"team": "api"}, "c": nil}
	for _, test := range []struct{ value, matches, text string }{
		{`[{"labelSelector":{}}]`, "abc", "every namespace"},
		{`[{"names":["c"]}]`, "c", "namespace c"},
		{`[{"names":["c","b"]},{"names":["b"]}]`, "bc", "namespaces b, c"},
		{`[{"labelSelector":{"matchLabels":{"team":"web"}}},{"names":["c"]}]`, "ac", "namespace c, and namespaces with team=web"},
		{`[{"labelSelector":{"matchExpressions":[{"key":"team","operator":"DoesNotExist"}]}}]`, "c", "namespaces with !team"},
	} {
		selector, err := Parse(test.value)
		if err != nil || selector.String() != test.text {
			t.Errorf("%s: got %q, %v", test.value, selector, err)
		}
		for name, set := range namespaces {
			if got := selector.Matches(name, set); got != strings.Contains(test.matches, name) {
				t.Errorf("%s: Matches(%s) is %t", test.value, name, got)
			}
		}
	}
}

func TestAnInvalidAnnotationSelectsNothing(t *testing.T) {
	for _, value := range []string{
		``, `null`, `[]`, `[{}]`, `[null]`, `true`, `{"names":["a"]}`, `[{"names":["a"]}] x`, `[{"names":["a"],"labelSelector":{}}]`, `[{"names":["A"]}]`,
		`[{"labelSelector":{"matchLabel":{"a":"b"}}}]`, `[{"names":["a"]},{"labelSelector":{"matchLabels":{"a":"b c"}}}]`,
	} {
		if selector, err := Parse(value); err == nil || selector.Matches("a", nil) {
			t.Errorf("%s: got %q, %v", value, selector, err)
		}
	}
}
