package source

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// files is a Reader of one ConfigMap with these keys.
type files map[string]any

func (f files) Read(_ context.Context, _ Query, visit func(*unstructured.Unstructured) error) error {
	return visit(&unstructured.Unstructured{Object: map[string]any{"data": map[string]any(f)}})
}

func resolveFiles(f files, inline ...string) (*Set, error) {
	return resolveFilesBy(RulesStrict, f, inline...)
}

func resolveFilesBy(rules Rules, f files, inline ...string) (*Set, error) {
	role := schema.GroupKind{Group: "rbac.authorization.k8s.io", Kind: "ClusterRole"}
	kinds := &Kinds{preferred: map[schema.GroupKind]Kind{role: {Resource: "clusterroles"}}}
	spec := &v1alpha1.PlacementSpec{
		DefaultNamespace: "shop", ManifestsFrom: []v1alpha1.FileSource{{Kind: "ConfigMap", Namespace: "n", Name: "c"}},
	}
	for _, manifest := range slices.DeleteFunc(inline, func(manifest string) bool { return manifest == "" }) {
		spec.Manifests = append(spec.Manifests, v1alpha1.Manifest{RawExtension: runtime.RawExtension{Raw: []byte(manifest)}})
	}
	return rules.Resolve(context.Background(), f, kinds, shop(spec))
}

func shop(spec *v1alpha1.PlacementSpec) v1alpha1.Placement {
	placement := v1alpha1.NewPlacement("", "shop")
	*placement.GetSpec() = *spec
	return placement
}

func documents(objects ...string) string { return "---\n" + strings.Join(objects, "\n---\n") }

func TestManifestsAreNormalised(t *testing.T) {
	for name, test := range map[string]struct{ give, want string }{
		"default namespace, null label and status": {
			`{apiVersion: v1, kind: Pod, metadata: {name: a, labels: {x: null}, creationTimestamp: null}, status: {}}`,
			`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"a","namespace":"shop"}}`,
		},
		"namespace on a cluster-scoped kind": {
			`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "system:a", namespace: x}}`,
			`{"apiVersion":"rbac.authorization.k8s.io/v1","kind":"ClusterRole","metadata":{"name":"system:a"}}`,
		},
		"values that an author chose": {
			`{apiVersion: v1, kind: Service, metadata: {name: a, finalizers: [a.b/c]}, spec: {clusterIP: 10.0.0.10, ports: [{nodePort: 30001}]}}`,
			`{"apiVersion":"v1","kind":"Service","metadata":{"finalizers":["a.b/c"],"name":"a","namespace":"shop"},` +
				`"spec":{"clusterIP":"10.0.0.10","ports":[{"nodePort":30001}]}}`,
		},
		"an export's node port that was applied": {
			`{apiVersion: v1, kind: Service, spec: {clusterIP: 10.0.0.10, ports: [{nodePort: 30001}, {nodePort: 30002}]}, metadata: {name: a, uid: u,
  annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec": {"ports": [{"nodePort": 30001}]}}'}}}`,
			`{"apiVersion":"v1","kind":"Service","metadata":{"name":"a","namespace":"shop"},"spec":{"ports":[{"nodePort":30001},{}]}}`,
		},
		"an export's token": {
			`{apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token, data: {token: eA==},
  metadata: {name: a, uid: u, annotations: {kubernetes.io/service-account.uid: u}}}`,
			`{"apiVersion":"v1","kind":"Secret","metadata":{"name":"a","namespace":"shop"},"type":"kubernetes.io/service-account-token"}`,
		},
		"an export's manual selector": {
			`{apiVersion: batch/v1, kind: Job, metadata: {name: a, uid: u}, spec: {manualSelector: true, selector: {}}}`,
			`{"apiVersion":"batch/v1","kind":"Job","metadata":{"name":"a","namespace":"shop"},"spec":{"manualSelector":true,"selector":{}}}`,
		},
		"stringData": {
			`{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {a: eA==, b: null}, stringData: {a: z}}`,
			`{"apiVersion":"v1","data":{"a":"eg==","b":""},"kind":"Secret","metadata":{"name":"a","namespace":"shop"}}`,
		},
	} {
		set, err := resolveFiles(files{"f": documents(test.give)})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff(test.want, string(set.Objects[0].JSON)); diff != "" {
			t.Errorf("%s: (-want +got)\n%s", name, diff)
		}
	}
}

func TestWhatIsLeftOutAndWhatIsNamed(t *testing.T) {
	objects := []string{
		`{apiVersion: v1, kind: Pod, metadata: {name: test, annotations: {helm.sh/hook: "test, pre-delete"}}}`,
		`{apiVersion: v1, kind: Pod, metadata: {name: setup, annotations: {helm.sh/hook: "pre-install,post-rollback"}}}`,
		`{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, uid: u}}`,
		`{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-1, ownerReferences: [{kind: Deployment, name: web, uid: u, controller: true}]}}`,
		`{apiVersion: batch/v1, kind: JobList, items: [{metadata: {generateName: job-}, spec: {parallelism: 1}}, {metadata: {generateName: job-}, spec: {parallelism: 2}}]}`,
		`{apiVersion: a.io/v1, kind: Zone, metadata: {name: z}}`,
		`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: zs.a.io},
  spec: {group: a.io, scope: Cluster, names: {kind: Zone, plural: zs}}}`,
	}
	set, err := resolveFiles(files{"f": documents(objects...)})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, object := range set.Objects {
		name, _, _ := strings.Cut(object.String(), "-")
		got = append(got, name+" "+object.Resource)
	}
	want := []string{
		"Pod shop/setup ", "Zone z zs", "CustomResourceDefinition shop/zs.a.io ", "Deployment shop/web ", "Job shop/job ", "Job shop/job ",
		"Pod test is left out: it is a Helm test, pre-delete hook", "ReplicaSet web-1 is left out: Deployment web makes it",
	}
	if diff := cmp.Diff(want, append(got, set.Warnings...)); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}

	// Neither order, nor the split into files, nor a repetition makes a difference.
	scattered := files{"again": documents(objects[2])}
	for i, object := range objects {
		scattered[fmt.Sprint(len(objects)-i)] = documents(object)
	}
	other, err := resolveFiles(scattered)
	if diff := cmp.Diff(set, other); err != nil || diff != "" {
		t.Errorf("scattered: %v\n%s", err, diff)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	const pod = `{apiVersion: v1, kind: Pod, metadata: {name: a, %s}}`
	const secret = `{apiVersion: v1, kind: Secret, metadata: {name: a}, %s}`
	for _, test := range []struct{ file, inline, want string }{
		{file: fmt.Sprintf(pod, "labels: {v: 1.10}"), want: "file f, document 1, line 2: Pod a: metadata.labels[v] must be a string"},
		{file: fmt.Sprintf(pod, "labels: {v: a b}"), want: `Pod shop/a: metadata.labels: Invalid value: "a b"`},
		{file: fmt.Sprintf(pod, "namespace: Shop"), want: `metadata.namespace: Invalid value: "Shop"`},
		{file: fmt.Sprintf(secret, "stringData: {a: marker, pin: 4711}"), want: "stringData[pin] must be a string"},
		{file: fmt.Sprintf(secret, "data: {a: marker!}"), want: "data[a] is not base64"},
		{
			file: fmt.Sprintf(pod, "labels: {v: a}"), inline: `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}}`,
			want: "Pod shop/a is given twice with different content: in ConfigMap n/c, file f, document 1, line 2, and in manifests[0]",
		},
		{inline: `{"apiVersion": "v1", "kind": "List", "items": [{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"}}]}`, want: "cannot be inline"},
		{file: strings.Repeat(fmt.Sprintf(pod, "")+"\n---\n", maxObjects+1), want: "objects"},
	} {
		_, err := resolveFiles(files{"f": documents(test.file)}, test.inline)
		known, ok := errors.AsType[*stallError](err)
		if !ok || known.Reason != v1alpha1.ReasonSourceInvalid || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want SourceInvalid with %q", err, test.want)
		} else if strings.Contains(err.Error(), "marker") || strings.Contains(err.Error(), "4711") {
			t.Errorf("%q shows a Secret's value", err)
		}
	}
}
