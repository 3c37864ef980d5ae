package ignore

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/test/build"
)

func TestCopyAndPointers(t *testing.T) {
	for _, tc := range []struct{ from, to, pointers, want string }{
		{"", "a: {b/c: 1, d~: 2, e: 3}", "/a/b~1c /a/d~0 /a/e/f /x/z", "a: {e: 3}"},
		{"", "l: [0,1,2,3,4,5,6,7,8,9,10]", "/l/0 /l/10 /l/2 /l/2 /l/99 /l/-1 /l/01", "l: [1,3,4,5,6,7,8,9]"},
		{"", "l: [{a: 1}, {a: 2, b: 3}]", "/l/0 /l/1/a", "l: [{b: 3}]"},
		{"a: {b: 1, c: 2}", "d: 1", "/a/b /d", "a: {b: 1}"},
		{"l: [1, 2, 3]", "l: [9]", "/l/2 /l/1", "l: [9, 2, 3]"},
		{"a: {l: [{b: 1}]}", "c: 1", "/a/l/0/b", "c: 1"},
	} {
		to, pointers := build.Fields(tc.to), strings.Fields(tc.pointers)
		var err error
		if tc.from == "" {
			err = RemovePointers(to, pointers)
		} else {
			err = Copy(build.Fields(tc.from), to, pointers)
		}
		if diff := cmp.Diff(build.Fields(tc.want), to); err != nil || diff != "" {
			t.Errorf("%+v: %v %s", tc, err, diff)
		}
	}
	for _, bad := range []string{"", "spec", "/a~2"} {
		if RemovePointers(build.Fields("a: 1"), []string{bad}) == nil {
			t.Errorf("accepted %q", bad)
		}
	}
}

func TestFields(t *testing.T) {
	obj := build.Fields("big: 9007199254740993, a: {b: 1, c: 2}, l: [{k: 1, v: 1}, {k: 2, v: 2}, {k: 3}]")
	err := RemoveFields(t.Context(), obj, workv1.IgnoreField{
		JSONPaths:         []string{".l[?(@.k==1)].v", ".bad[.x"},
		JSONPointers:      []string{"/a/b"},
		JQPathExpressions: []string{".l[] | select(.k == 2)"},
	})
	if diff := cmp.Diff(build.Fields("big: 9007199254740993, a: {c: 2}, l: [{k: 1}, {k: 3}]"), obj); err != nil || diff != "" {
		t.Error(err, diff)
	}
	for _, jq := range []string{"bad syntax", ".", ".kind", ".a), del(.b", "error(.data.a)", "until(false; .)"} {
		secret := build.Fields("apiVersion: v1, kind: Secret, data: {a: hunter2}")
		err := RemoveFields(t.Context(), secret, workv1.IgnoreField{JQPathExpressions: []string{jq}})
		if err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", jq, err)
		}
	}
}

func TestHash(t *testing.T) {
	// The MD5 of "&{map[a:[1 x] kind:X]}".
	if got := Hash(build.Fields("kind: X, a: [1, x]")); got != "a24db085be04686a8de09f7cb7a7bda9" {
		t.Error(got)
	}
}
