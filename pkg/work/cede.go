package work

import (
	"context"
	"maps"
	"slices"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

const replicasPointer = "/spec/replicas"

var autoscalers = autoscalingv1.SchemeGroupVersion.WithResource("horizontalpodautoscalers")

// ceded returns JSON pointers to the fields of the live object that are left to others.
func (p *pass) ceded(ctx context.Context, it *item) []string {
	pointers := slices.Concat(it.policy.Ignore, it.placeholders)
	if p.cedesReplicas(ctx, it) {
		pointers = append(pointers, replicasPointer)
	}
	return pointers
}

// withoutCeded returns the live object with the manifest's values in the ceded fields, so
// that a change to one is no change at all.
func (p *pass) withoutCeded(ctx context.Context, it *item) *unstructured.Unstructured {
	pointers := p.ceded(ctx, it)
	if len(pointers) == 0 {
		return it.live
	}
	masked := &unstructured.Unstructured{Object: maps.Clone(it.live.Object)}
	delete(masked.Object, "status")
	masked = masked.DeepCopy()
	if err := ignore.Copy(it.desired, masked, ignore.Translate(it.desired, masked, pointers)); err != nil {
		// The write that follows reports the bad pointer.
		return it.live
	}
	return masked
}

// cedesReplicas reports whether the live replica count stands. It does when an autoscaler
// targets the object, and when a workload's manifest gives none: dropping the field to make
// way for an autoscaler must not scale it to one.
func (p *pass) cedesReplicas(ctx context.Context, it *item) bool {
	have, scalable, _ := unstructured.NestedFieldNoCopy(it.live.Object, "spec", "replicas")
	want, given, _ := unstructured.NestedFieldNoCopy(it.desired.Object, "spec", "replicas")
	if _, isCount := have.(int64); !scalable || !isCount || have == want || it.ref.Namespace == "" {
		return false
	}
	if !given && kinds.IsWorkload(it.ref.groupKind()) {
		return true
	}
	if it.autoscaled == nil {
		it.autoscaled = new(p.isAutoscaled(ctx, it.ref))
	}
	return *it.autoscaled
}

func (p *pass) isAutoscaled(ctx context.Context, ref Ref) bool {
	all, err := p.list(ctx, autoscalers, ref.Namespace)
	if err != nil {
		// Scaling against an autoscaler does more harm than scaling late, unless we may never know.
		if apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
			return false
		}
		p.retryIn(pollUnwatched)
		return true
	}
	return slices.ContainsFunc(all, func(autoscaler *unstructured.Unstructured) bool {
		target, _, _ := unstructured.NestedStringMap(autoscaler.Object, "spec", "scaleTargetRef")
		group := schema.FromAPIVersionAndKind(target["apiVersion"], "").Group
		return target["kind"] == ref.Kind && target["name"] == ref.Name && (target["apiVersion"] == "" || group == ref.Group)
	})
}
