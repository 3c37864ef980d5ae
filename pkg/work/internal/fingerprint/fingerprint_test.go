package fingerprint

import (
	"testing"

	"github.com/nave-fleet/nave/test/build"
)

func TestOnlyWhatTheManifestSetsIsWatched(t *testing.T) {
	desired := build.Manifest("{metadata: {name: a, labels: {l: x}}, spec: {a: x, list: [{b: x}]}, status: {s: x}}").Obj()
	digest := func(live string) string { return Of(nil, Watched(desired, build.Manifest(live).Obj(), "us")) }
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
