package decode_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/test/build"
)

func TestFlatten(t *testing.T) {
	const roles = "apiVersion: rbac/v1, kind: RoleList, items: [{metadata: {name: a}}, {metadata: {name: b}}]"
	for in, want := range map[string]string{
		roles: "rbac/v1 Role a;rbac/v1 Role b;",
		"apiVersion: v1, kind: List, items: [{" + roles + "}, {apiVersion: v1, kind: Pod}]": "rbac/v1 Role a;rbac/v1 Role b;v1 Pod ;",
		"apiVersion: v1, kind: List":                                          "",
		"apiVersion: v1, kind: PodList, items: null":                          "",
		"apiVersion: x/v1, kind: Cart, items: [{}]":                           "x/v1 Cart ;",
		"apiVersion: x/v1, kind: AllowList, spec: {}":                         "x/v1 AllowList ;",
		"apiVersion: x/v1, kind: AllowList, metadata: {name: a}, items: [{}]": "x/v1 AllowList a;",
		"apiVersion: v1, kind: List, items: [{apiVersion: v1}]":               "item 1: kind is missing",
		"apiVersion: v1, kind: List, items: {}":                               "items is not a list",
	} {
		obj := build.Fields(in)
		objs, err := decode.Flatten(obj)
		got := ""
		for _, o := range objs {
			got += o.GetAPIVersion() + " " + o.GetKind() + " " + o.GetName() + ";"
		}
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", in, got, want)
		}
		if diff := cmp.Diff(build.Fields(in), obj); diff != "" {
			t.Errorf("input changed: %s", diff)
		}
	}
}

func TestResolveName(t *testing.T) {
	name := func(owner, fields string) string {
		obj := build.Fields(fields)
		decode.ResolveName(owner, obj)
		return obj.GetName()
	}
	const job = "apiVersion: batch/v1, kind: Job, metadata: {generateName: run-}, spec: "
	const secret = "apiVersion: v1, kind: Secret, metadata: {generateName: s-}, stringData: "
	// Another name for the same manifest would run every such Job again.
	first := name("shop", job+"1")
	if want := "run-ffe58091bf"; first != want {
		t.Errorf("got %s, want %s", first, want)
	}
	if first == name("shop", job+"2") || first == name("blog", job+"1") {
		t.Error("the name must follow the owner and the manifest")
	}
	if name("shop", secret+"{a: one}") != name("shop", secret+"{a: two}") {
		t.Error("the name gives away a Secret's value")
	}
	if got := name("shop", "metadata: {name: mine, generateName: x-}"); got != "mine" {
		t.Errorf("renamed to %s", got)
	}
	long := name("shop", "metadata: {generateName: "+strings.Repeat("a", 200)+"}")
	if problems := validation.IsDNS1123Label(long); len(problems) > 0 {
		t.Error(long, problems)
	}
}
