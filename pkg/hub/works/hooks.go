package works

import (
	"encoding/binary"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/hub/render"
)

// checkHooks says why the cluster's agent cannot follow a hook or a sync wave, or returns nil.
func (d *Delivery) checkHooks(manifest *render.Manifest) *Blocked {
	const advice = "run Nave's current agent there, or set apply.hooks: AsObjects"
	switch {
	case manifest.Policy.Hook != nil && !d.Agent.RunsHooks:
		return blockedf(v1alpha1.ReasonUnsupported, "%s is a hook, which the cluster's agent cannot run: %s", manifest.ID, advice)
	case manifest.Policy.IsSyncWave && !d.Agent.Nave:
		return blockedf(v1alpha1.ReasonUnsupported, "%s has a sync wave, which the cluster's agent does not support: %s", manifest.ID, advice)
	}
	return nil
}

// HasHooks reports whether the member is to run any of the manifests as a hook.
func (d *Delivery) HasHooks() bool {
	return slices.ContainsFunc(d.Manifests, func(manifest *render.Manifest) bool { return manifest.Policy.Hook != nil })
}

// HookOf returns the mark of one of a Work's manifests, or nil if that is not a hook.
func HookOf(manifest workv1.Manifest) *hook.Mark {
	var object metav1.PartialObjectMetadata
	if utiljson.Unmarshal(manifest.Raw, &object) != nil || object.Annotations[v1alpha1.AnnotationStrategy] != string(hook.Strategy) {
		return nil
	}
	mark, _ := hook.ParseMark(object.Annotations[v1alpha1.AnnotationHook]) // The member reports a mark that was edited.
	return mark
}

// HasDeleteHooks reports whether any Work, also one that is being deleted, has a hook to run on its removal.
func (p Parts) HasDeleteHooks() bool {
	return slices.ContainsFunc(p, func(part *Observed) bool { return part.spec().hasDeleteHooks })
}

// keyList collects the keys of manifests that are sorted by identity.
type keyList struct {
	// all and hooks hold eight bytes for each object.
	all, hooks []byte
	sum        uint64
	last       ObjectKey
}

// add enters a manifest. Those of one object count once, and as a hook only if the first is one.
func (l *keyList) add(key ObjectKey, isHook bool) {
	if len(l.all) > 0 && key == l.last {
		return
	}
	l.last = key
	l.sum += uint64(key)
	l.all = binary.BigEndian.AppendUint64(l.all, uint64(key))
	if isHook {
		l.hooks = binary.BigEndian.AppendUint64(l.hooks, uint64(key))
	}
}

// joinVariants makes one item of the manifests of one object, since only one part can have it.
func joinVariants(items []*item) []*item {
	var joined []*item
	for _, it := range items {
		if len(joined) == 0 || joined[len(joined)-1].key != it.key {
			joined = append(joined, it)
			continue
		}
		first := joined[len(joined)-1]
		first.variants = append(first.variants, it.raw)
		first.isShared = first.isShared && it.isShared
	}
	return joined
}
