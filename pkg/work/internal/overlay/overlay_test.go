package overlay

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nave-fleet/nave/test/build"
)

func TestMatchesAndContains(t *testing.T) {
	for _, tc := range []struct {
		live, wanted      string
		matches, contains bool
	}{
		{"{a: 1, b: 2}", "{a: 1}", true, true},
		{"{a: 1}", "{a: 2}", false, false},
		{"{}", "{a: '', b: false, c: []}", true, true},
		{"{a: 1Gi, b: 500m, c: '2'}", "{a: 1024Mi, b: 0.5, c: 2}", true, true},
		{"{a: 2Gi}", "{a: 1024Mi}", false, false},
		{"[p, q, r]", "[p, r]", false, true},
		{"[p, q]", "[q, p]", false, false},
		{"[{a: [1, 2]}]", "[{a: [2]}]", false, true},
		{"{a: [1]}", "{a: 1}", false, false},
	} {
		live, wanted := build.Fields("v: "+tc.live).Object, build.Fields("v: "+tc.wanted).Object
		if matches, contains := Matches(live, wanted), Contains(live, wanted); matches != tc.matches || contains != tc.contains {
			t.Errorf("%s against %s: matches %t, contains %t", tc.live, tc.wanted, matches, contains)
		}
	}
}

func TestItemsAreKnownByName(t *testing.T) {
	live := build.Fields("spec: {ports: [{name: theirs, port: 9}, {name: web, port: 81, nodePort: 30000}]}")
	manifest := build.Fields("spec: {ports: [{name: web, port: 80}]}")
	want := build.Fields("spec: {ports: [{name: theirs, port: 9}, {name: web, port: 80, nodePort: 30000}]}")
	if diff := cmp.Diff(want, Apply(live, manifest)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(Comparison{
		Differences: []Difference{{ParseField("spec.ports[0].port"), ParseField("spec.ports[1].port"), int64(80)}},
		Extras:      []Field{{"spec", "ports", "1", "nodePort"}, {"spec", "ports", "0"}},
	}, Compare(live, manifest)); diff != "" {
		t.Error(diff)
	}
}
