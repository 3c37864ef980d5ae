package fingerprint

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

func object(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	obj := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(text), &obj.Object); err != nil {
		t.Fatal(err)
	}
	return obj
}

func TestOnlyWhatTheManifestSetsIsWatched(t *testing.T) {
	desired := object(t, "{metadata: {name: a, labels: {l: x}}, spec: {a: x, list: [{b: x}]}, status: {s: x}}")
	digest := func(live string) string { return Of(nil, Watched(desired, object(t, live), "us")) }
	base := digest("{metadata: {labels: {l: x}}, spec: {a: x, list: [{b: x}]}}")
	// Inventories store digests: another value here would have every agent apply everything again.
	if base != "x7lTrIClQq_D" {
		t.Errorf("digest is %s", base)
	}
	for live, same := range map[string]bool{
		"{metadata: {labels: {l: x, m: x}, annotations: {n: x}, uid: u}, spec: {a: x, c: x, list: [{b: x}]}, status: {s: z}}":    true,
		"{metadata: {labels: {l: x}, managedFields: [{manager: them, fieldsV1: {'f:spec': {}}}]}, spec: {a: x, list: [{b: x}]}}": true,
		"{metadata: {labels: {l: x}, managedFields: [{manager: us, fieldsV1: {'f:spec': {}}}]}, spec: {a: x, list: [{b: x}]}}":   false,
		"{metadata: {labels: {l: z}}, spec: {a: x, list: [{b: x}]}}":                                                             false,
		"{metadata: {labels: {l: x}}, spec: {list: [{b: x}]}}":                                                                   false,
		"{metadata: {labels: {l: x}}, spec: {a: x, list: []}}":                                                                   false,
		"{metadata: {labels: {l: x}}, spec: x}":                                                                                  false,
	} {
		if got := digest(live) == base; got != same {
			t.Errorf("%s: same is %t", live, got)
		}
	}
	if Of([]byte("key"), "value") == Of(nil, "value") {
		t.Error("the key has no effect")
	}
}
