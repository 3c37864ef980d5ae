package diff_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/test/build"
)

func TestBetween(t *testing.T) {
	const secret = "apiVersion: v1, kind: Secret, "
	for _, tc := range []struct{ before, after, want string }{
		{"b: 1, a: {x: 1}", "b: 2, a: {z: ok}", `.a.x: 1 -> (absent); .a.z: (absent) -> "ok"; .b: 1 -> 2`},
		{"status: {a: 1}, metadata: {uid: u, generation: 2, annotations: {kubectl.kubernetes.io/last-applied-configuration: x}}", "", ""},
		{secret + "metadata: {annotations: {kubernetes-fleet.io/last-applied-configuration: x}}", secret, ""},
		{"a: null, b: []", "", ""},
		{"", "emptyDir: {}", ".emptyDir: (absent) -> {}"},
		{"a: {b: 1}", "a: [1]", `.a: {"b":1} -> [1]`},
		{"", "metadata: {labels: {a.io/b: c}}", `.metadata.labels["a.io/b"]: (absent) -> "c"`},
		{"c: [{name: web, image: a}]", "c: [{name: log}, {name: web, image: b}]", `.c[name=log]: (absent) -> {"name":"log"}; .c[name=web].image: "a" -> "b"`},
		{"c: [{name: a}, {name: b}]", "c: [{name: b}, {name: a}]", `.c: ["a","b"] -> ["b","a"]`},
		{"c: [{name: a, v: 1}, {name: a, v: 2}]", "c: [{name: a, v: 3}, {name: a, v: 2}]", ".c[0].v: 1 -> 3"},
		{secret + "data: {a: eA==, b: eA==}", secret + "data: {a: eQ==, c: {d: 1}}", ".data.a: changed; .data.b: *** -> (absent); .data.c: (absent) -> ***"},
		{secret + "data: {a: eA==}", secret + "stringData: {a: x}", ""},
		{secret + "data: oops", secret + "stringData: [oops]", ".data: *** -> (absent); .stringData: (absent) -> ***"},
	} {
		before, after := build.Fields(tc.before), build.Fields(tc.after)
		if got := diff.Summary(diff.Between(before, after), 9); got != tc.want {
			t.Errorf("%s to %s:\n got %s\nwant %s", tc.before, tc.after, got, tc.want)
		}
		if d := cmp.Diff(build.Fields(tc.before), before) + cmp.Diff(build.Fields(tc.after), after); d != "" {
			t.Errorf("input changed: %s", d)
		}
	}
	want := []diff.Change{{Path: ".apiVersion", To: "v1"}, {Path: ".data.a", To: "***"}, {Path: ".kind", To: "Secret"}}
	if d := cmp.Diff(want, diff.Between(nil, build.Fields(secret+"stringData: {a: x}"))); d != "" {
		t.Error(d)
	}
}

func TestText(t *testing.T) {
	long := strings.Repeat("é", 500)
	got := diff.Change{Path: "\x1b[2J" + long, From: long + "old\n" + long, To: long + "new\u202e" + long}.String()
	if len(got) > 320 || strings.ContainsAny(got, "\x1b\n\u202e") || !strings.Contains(got, "old") || !strings.Contains(got, "new") {
		t.Errorf("%d bytes: %q", len(got), got)
	}
	changes := diff.Between(nil, build.Fields("a: 1, b: 2, c: 3"))
	for limit, want := range []string{"3 changes", ".a: (absent) -> 1; and 2 more"} {
		if got := diff.Summary(changes, limit); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func ExampleBetween() {
	before := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"replicas": int64(2)}}}
	after := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"replicas": int64(3)}}}
	fmt.Println(diff.Between(before, after))
	// Output: [.spec.replicas: 2 -> 3]
}
