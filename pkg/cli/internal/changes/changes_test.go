package changes_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

func parse(t *testing.T, text string) (objects []*source.Object) {
	t.Helper()
	documents, err := decode.File("test", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, document := range documents {
		decode.ResolveName("shop", document.Object)
		object, err := source.Encode(document.Object, "")
		if err != nil {
			t.Fatal(err)
		}
		objects = append(objects, &object)
	}
	return objects
}

func manifest(apiVersion, kind, annotations, rest string) string {
	return "apiVersion: " + apiVersion + "\nkind: " + kind + "\nmetadata: {name: a, annotations: {" + annotations + "}}\n" + rest
}

func TestCompare(t *testing.T) {
	core := func(kind, annotations, rest string) string { return manifest("v1", kind, annotations, rest) }
	job := func(spec string) string { return manifest("batch/v1", "Job", "", "spec: {"+spec+"}") }
	const replace = "nave.dev/on-immutable: Replace"
	const copied = `nave.dev/copy-to: '[{"names":["web"]}]'`
	long := strings.Repeat("x", 300)
	for name, c := range map[string]struct {
		before, after string
		member        changes.Member
		want          string
	}{
		"the same in other words": {before: core("Secret", "", "data: {a: YQ==}"), after: core("Secret", "", "stringData: {a: a}")},
		"a file changes by line": {
			before: core("ConfigMap", "", `data: {f: "1\n2\n3\n4\n5\n6\n"}`), after: core("ConfigMap", "", `data: {f: "1\n2\n3\n4\n5\n\e[2J\n"}`),
			want: "~ change ConfigMap a|.data.f:|3|4|5|- 6|+ \\x1b[2J",
		},
		"a long line is shown where it differs": {
			before: core("ConfigMap", "", "data: {f: "+long+"a}"), after: core("ConfigMap", "", "data: {f: "+long+"b}"),
			want: `~ change ConfigMap a|.data.f: ...xxxxxxxxxxxxxxxxa" -> ...xxxxxxxxxxxxxxxxb"`,
		},
		"a Secret's value copied into an annotation": {
			before: core("Secret", "copy: first-value", "stringData: {a: first-value}"), after: core("Secret", "copy: other-value", "stringData: {b: other-value}"),
			want: "~ change Secret a|.data.a: (secret value removed)|.data.b: (secret value added)|.metadata.annotations.copy: (secret value changed)",
		},
		"sealed beyond reach": {
			before: core("Secret", "nave.dev/sealed-key: k, nave.dev/sealed-digest: hash", "data: {nave.dev/sealed.v1: YQ==}"), after: core("Secret", "", "data: {a: YQ==}"),
			want: "~ change Secret a (it may be unchanged: it is sealed, and its revision cannot be read)",
		},
		"a generated name": {
			before: "apiVersion: v1\nkind: Pod\nmetadata: {generateName: run-}\nspec: {a: 1}", after: "apiVersion: v1\nkind: Pod\nmetadata: {generateName: run-}\nspec: {a: 2}",
			want: "! replace Pod run-",
		},
		"an immutable field": {
			before: job("template: {a: 1}"), after: job("template: {a: 2}"),
			want: "~ change Job a|refused: .spec.template cannot be changed; onImmutable: Replace would delete and recreate the object|.spec.template.a: 1 -> 2",
		},
		"a Job that may be gone": {
			before: job("ttlSecondsAfterFinished: 0, template: {a: 1}"), after: job("ttlSecondsAfterFinished: 0, template: {a: 2}"),
			want: "~ change Job a|.spec.template.a: 1 -> 2",
		},
		"a copied object": {
			after: core("Secret", copied, ""), want: "+ create Secret a (copied to namespace web)",
		},
		"a copied object that is dropped": {
			before: core("Secret", copied, ""), want: "- delete Secret a (with its copies in namespace web)",
		},
		"a default spelled out": {before: core("Secret", "", ""), after: core("Secret", "", "type: Opaque"), want: `~ change Secret a|.type: (absent) -> "Opaque"`},
		"a claim is not replaced": {
			before: core("PersistentVolumeClaim", replace, "spec: {volumeMode: Block}"), after: core("PersistentVolumeClaim", replace, "spec: {volumeMode: Filesystem}"),
			want: `~ change PersistentVolumeClaim a|refused: .spec.volumeMode cannot be changed, and an object that may hold data is replaced only with onDelete: Delete|.spec.volumeMode: "Block" -> "Filesystem"`,
		},
		"CreateOnly": {
			before: core("Secret", "nave.dev/strategy: CreateOnly", "type: a"), after: core("Secret", "nave.dev/strategy: CreateOnly", "type: b"),
			want: `~ change Secret a (not written while it exists: its strategy is CreateOnly)|.type: "a" -> "b"`,
		},
		"a claim":               {before: core("PersistentVolumeClaim", "", ""), want: "< release PersistentVolumeClaim a (it may hold data)"},
		"a claim to be deleted": {before: core("PersistentVolumeClaim", "nave.dev/on-delete: Delete", ""), want: "- delete PersistentVolumeClaim a (with all that it holds: onDelete is Delete)"},
		"a Namespace":           {before: core("Namespace", "", ""), want: "- delete Namespace a (or released, if it holds data or others' objects)"},
		"a keep mark":           {before: core("Secret", "helm.sh/resource-policy: keep", ""), want: "< release Secret a (it is marked helm.sh/resource-policy: keep)"},
		"a keep mark on an older agent": {
			before: core("Secret", "helm.sh/resource-policy: keep", ""), member: changes.Member{IgnoresKeepMarks: true}, want: "- delete Secret a",
		},
		"a cluster being deleted": {before: core("ConfigMap", "", ""), member: changes.Member{Released: true}, want: "< release ConfigMap a"},
	} {
		t.Run(name, func(t *testing.T) {
			after := parse(t, c.after)
			objects, err := (&changes.Comparer{ApplyPolicies: true}).Compare(parse(t, c.before), after, c.member)
			if err != nil {
				t.Fatal(err)
			}
			var text strings.Builder
			changes.NewPrinter(terminal.New(&text), false).PrintObjects(objects)
			var lines []string
			for line := range strings.Lines(text.String()) {
				lines = append(lines, strings.Join(strings.Fields(line), " "))
			}
			got := strings.Join(lines, "|")
			if name == "a generated name" {
				got, _, _ = strings.Cut(got, strings.TrimPrefix(after[0].Name, "run-"))
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestHooksOfARemoval(t *testing.T) {
	const hook = `nave.dev/strategy: Hook, nave.dev/hook: '{"phases": ["pre-delete"]}'`
	manifests := parse(t, manifest("batch/v1", "Job", hook, "---\n")+manifest("v1", "ConfigMap", "", "---\n")+manifest("apps/v1", "Deployment", "", ""))
	for name, c := range map[string]struct {
		adopted *source.Object
		want    string
	}{
		"the workload goes":  {manifests[1], "Delete Deployment, Release ConfigMap, Run Job"},
		"the workload stays": {manifests[2], "Delete ConfigMap, Release Deployment"},
	} {
		comparer, reported := &changes.Comparer{ApplyPolicies: true}, changes.Reported{Adopted: changes.Adopted{c.adopted.ID: true}}
		objects, err := comparer.CompareAsReported(manifests, nil, changes.Member{IsRemoval: true}, reported)
		var got []string
		for _, object := range objects {
			got = append(got, string(object.Action)+" "+object.Kind)
		}
		if err != nil || strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q and %v, want %q", name, got, err, c.want)
		}
	}
}
