// Package settled lets a pass over a large set skip the objects that needed nothing in the last pass, and
// have not changed since. Decoding and digesting 4 MiB of manifests, and as much of live objects, would
// otherwise delay every repair by some hundred milliseconds. Keeping them decoded would take tens of megabytes.
package settled

import (
	"context"
	"encoding/json"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// Memory is what passes have found of one list of manifests, under the same settings. One pass uses it at a time.
type Memory struct {
	// Key identifies the manifests and the settings.
	Key uint64
	// objects has an item for each manifest.
	objects []remembered
}

type remembered struct {
	// stamp is the cache's, from before the object was read. It is nil if the object cannot settle.
	stamp any
	// hooksDigest depends on the manifest alone.
	hooksDigest string
	// settled is nil unless the object has settled at that stamp.
	settled *record
}

type record struct {
	entry  inventory.Entry
	health health.Status
	// source and live are outlines, as JSON.
	source, live []byte
}

// NewMemory returns a Memory of a number of manifests, none of which has settled.
func NewMemory(key uint64, manifests int) *Memory {
	return &Memory{Key: key, objects: make([]remembered, manifests)}
}

// Step decides which objects a pass skips.
type Step struct {
	*Memory
	Encoded [][]byte
	// DecodeWhole returns the Source of the manifest at an index, which is not a List of several.
	DecodeWhole func(index int) *unstructured.Unstructured
	// Stamp is work.StampCache's.
	Stamp func(ctx context.Context, ref object.Ref) any
	// IsShared reports whether another set has claimed an object, and IsNeeded whether the caller needs all of it.
	IsShared, IsNeeded func(object.Ref) bool
	Concurrency        int
}

// Decode returns the manifests, with an outline in place of each whose object is still settled.
func (s Step) Decode(ctx context.Context, entries inventory.Inventory) []*unstructured.Unstructured {
	objects := make([]*unstructured.Unstructured, len(s.Encoded))
	for i, encoded := range s.Encoded {
		r := &s.objects[i]
		if r.settled != nil && s.isUnchanged(ctx, r, entries) {
			encoded = r.settled.source
		} else {
			r.settled = nil
		}
		objects[i] = resolve.Decode(encoded)
	}
	return objects
}

func (s Step) isUnchanged(ctx context.Context, r *remembered, entries inventory.Inventory) bool {
	ref := r.settled.entry.Ref
	entry := entries[ref.Key()]
	return entry != nil && *entry == r.settled.entry && !s.IsShared(ref) && s.Stamp(ctx, ref) == r.stamp
}

// Mark takes Decode's manifests with their policies resolved. It completes the settled ones, and stamps the others
// that may settle. If an outline's kind is no longer served as it was, it forgets all and returns false.
func (s Step) Mark(ctx context.Context, manifests []resolve.Manifest) bool {
	byKey, byIndex := map[object.Key]int{}, map[int]int{}
	for _, m := range manifests {
		if settled := s.objects[m.Index].settled; settled != nil && (m.Problem != nil || m.Ref != settled.entry.Ref) {
			clear(s.objects)
			return false
		}
		byKey[m.Ref.Key()]++
		byIndex[m.Index]++
	}
	var candidates []*resolve.Manifest
	for i := range manifests {
		m := &manifests[i]
		switch r := &s.objects[m.Index]; {
		case r.settled != nil:
			m.Settled = &resolve.Settled{Live: resolve.Decode(r.settled.live), Health: r.settled.health, Decode: func() *unstructured.Unstructured {
				return s.DecodeWhole(m.Index)
			}}
			m.Desired = m.Source
			m.Content = r.settled.entry.Content
			m.HooksDigest = &r.hooksDigest
		case byKey[m.Ref.Key()] == 1 && byIndex[m.Index] == 1 && canSettle(m) && !s.IsNeeded(m.Ref):
			m.HooksDigest = &r.hooksDigest
			candidates = append(candidates, m)
		default:
			r.stamp = nil
		}
	}
	order.InParallel(s.Concurrency, candidates, func(m *resolve.Manifest) { s.objects[m.Index].stamp = s.Stamp(ctx, m.Ref) })
	return true
}

// canSettle leaves out the manifests whose handling depends on more than their own object, and secret ones.
func canSettle(m *resolve.Manifest) bool {
	isOrdinary := !m.IsHook() && !m.IsOriginal() && !m.Policy.Plain && !m.Policy.IsObserveOnly()
	return m.Problem == nil && isOrdinary && m.Ref.GroupKind() != kinds.Job && !redact.IsSensitive(m.Source)
}

// Remember notes the objects that have settled in this pass.
func (s Step) Remember(objects []*target.Object) {
	for _, o := range objects {
		if r := &s.objects[o.Index]; o.Settled == nil && r.stamp != nil && needsNothing(o) {
			r.settled = &record{entry: *o.Entry, health: o.Health, source: outline(o.Source), live: outline(o.Live)}
		}
	}
}

func needsNothing(o *target.Object) bool {
	isQuiet := o.Outcome.Action == object.Unchanged && o.Outcome.Drift == nil && o.Outcome.Reason == ""
	if !isQuiet || o.Health.State != health.Healthy || o.Live == nil || o.IsDenied {
		return false
	}
	if o.Entry.Complete {
		// It was not compared with its manifest, and needs that once it is no longer complete.
		return false
	}
	isWritten := o.Entry.IsOwned() && o.Entry.Ref == o.Ref && o.Entry.CopyOf == "" && !o.HasNewContent()
	// Whether other replicas are drift depends on the autoscalers.
	replicas, isCount := nested.Get[any](o.Live.Object, "spec", "replicas").(int64)
	hasOwnReplicas := !isCount || nested.Get[any](o.Desired.Object, "spec", "replicas") == replicas
	return isWritten && hasOwnReplicas && !o.Retry.IsWatchedByName && !redact.IsSensitive(o.Live)
}

// outline returns what the steps of a pass read of an object that they neither write nor assess.
func outline(obj *unstructured.Unstructured) []byte {
	metadata := maps.Clone(nested.Map(obj.Object, "metadata"))
	delete(metadata, "managedFields")
	if annotations := maps.Clone(nested.Map(metadata, "annotations")); annotations != nil {
		delete(annotations, corev1.LastAppliedConfigAnnotation)
		metadata["annotations"] = annotations
	}
	fields := map[string]any{"apiVersion": obj.GetAPIVersion(), "kind": obj.GetKind(), "metadata": metadata}
	if obj.GroupVersionKind().GroupKind() == kinds.CRD {
		defined := nested.DefinedKind(obj)
		fields["spec"] = map[string]any{"group": defined.Group, "names": map[string]any{"kind": defined.Kind}}
	}
	encoded, _ := json.Marshal(fields) // It was decoded from JSON.
	return encoded
}
