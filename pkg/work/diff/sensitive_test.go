package diff_test

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/redact"
	"github.com/nave-fleet/nave/test/build"
)

func TestMarkedObjectsShowTheirOtherChanges(t *testing.T) {
	object := func(data string, secrets ...string) *unstructured.Unstructured {
		obj := build.Custom("a.io/v1", "App", "web", data).Obj()
		redact.Mark(obj, secrets)
		return obj
	}
	for name, test := range map[string]struct {
		before, after *unstructured.Unstructured
		want          string
	}{
		"an upgrade": {
			object("image: v1, password: old, same: x", "old", "x"), object("image: v2, password: new, same: x", "new", "x"),
			`.spec.image: "v1" -> "v2"; .spec.password: changed`,
		},
		"a field that is no longer secret": {object("a: old, b: s", "old", "s"), object("a: new, b: s", "s"), `.spec.a: changed`},
		"a new item":                       {object("a: s", "s"), object("a: s, env: [{name: A, value: s}]", "s"), `.spec.env[name=A]: (absent) -> {"name":"A","value":"***"}`},
		"a secret key":                     {object("users: {alice: 1}", "alice"), object("users: {bob: 1}", "bob"), `.spec.users: changed`},
		"a copy made on the cluster":       {object("a: s, b: s", "s"), object("a: s", "s"), `.spec.b: *** -> (absent)`},
		"what Helm has installed": {
			object("image: v1, password: old, token: gone, args: [old]"), object("image: v2, password: new, args: [-v, new]", "new"),
			`.spec.args[0]: *** -> "-v"; .spec.args[1]: (absent) -> ***; .spec.image: "v1" -> "v2"; .spec.password: changed; .spec.token: *** -> (absent)`,
		},
		"only the mark": {object("a: s"), object("a: s", "s"), ""},
	} {
		if got := diff.Summary(diff.Between(test.before, test.after), 10); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}
