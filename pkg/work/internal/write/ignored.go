package write

import (
	"context"
	"maps"
	"slices"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

var autoscalers = autoscalingv1.SchemeGroupVersion.WithResource("horizontalpodautoscalers")

// ignoredPaths returns JSON pointers to the fields of the live object that are left to others.
func (w *Writer) ignoredPaths(ctx context.Context) []string {
	pointers := slices.Concat(w.Policy.Ignore, w.Placeholders)
	if w.shouldIgnoreReplicas(ctx) {
		pointers = append(pointers, "/spec/replicas")
	}
	return pointers
}

// liveWithoutIgnored returns the live object with the manifest's values in the ignored fields, so
// that a change to one of them does not change the baseline.
func (w *Writer) liveWithoutIgnored(ctx context.Context) *unstructured.Unstructured {
	pointers := w.ignoredPaths(ctx)
	if len(pointers) == 0 {
		return w.Live
	}
	masked := &unstructured.Unstructured{Object: maps.Clone(w.Live.Object)}
	delete(masked.Object, "status")
	masked = masked.DeepCopy()
	if err := ignore.Copy(w.Desired, masked, ignore.Translate(w.Desired, masked, pointers)); err != nil {
		// The write that follows reports the bad pointer.
		return w.Live
	}
	return masked
}

// shouldIgnoreReplicas reports whether to keep the live replica count. That is so when an autoscaler
// targets the object, and when a workload's manifest gives none: dropping the field to make way for
// an autoscaler must not scale it to one.
func (w *Writer) shouldIgnoreReplicas(ctx context.Context) bool {
	have, isCount := nested.Get[any](w.Live.Object, "spec", "replicas").(int64)
	want, isGiven := nested.Map(w.Desired.Object, "spec")["replicas"]
	if !isCount || want == have || w.Ref.Namespace == "" {
		return false
	}
	if !isGiven && kinds.IsWorkload(w.Ref.GroupKind()) {
		return true
	}
	if w.isAutoscaled == nil {
		w.isAutoscaled = new(hasAutoscaler(ctx, w.Client, w.Ref))
	}
	return *w.isAutoscaled
}

func hasAutoscaler(ctx context.Context, client *cluster.Client, ref object.Ref) bool {
	all, err := client.List(ctx, autoscalers, ref.Namespace)
	if apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
		// Asking again would not help.
		return false
	}
	if err != nil {
		// Overriding an autoscaler does more harm than scaling late, so assume one until the list can be read.
		client.Schedule.RetryAfter(cluster.PollUnwatched)
		return true
	}
	return slices.ContainsFunc(all, func(autoscaler *unstructured.Unstructured) bool {
		scaled := nested.Map(autoscaler.Object, "spec", "scaleTargetRef")
		apiVersion := nested.String(scaled, "apiVersion")
		isSameGroup := apiVersion == "" || schema.FromAPIVersionAndKind(apiVersion, "").Group == ref.Group
		return isSameGroup && scaled["kind"] == ref.Kind && scaled["name"] == ref.Name
	})
}

// restartStamps are the pod template annotations whose removal would itself restart the pods.
var restartStamps = []string{v1alpha1.AnnotationRestarted, "kubectl.kubernetes.io/restartedAt"}

func stampPath(annotation ...string) []string {
	return append([]string{"spec", "template", "metadata", "annotations"}, annotation...)
}

// withRestartStamps stamps the pod template for a requested restart, and ignores earlier stamps.
func (w *Writer) withRestartStamps(r strategy.Request) strategy.Request {
	if w.IsRestartRequested() {
		r.Desired = r.Desired.DeepCopy()
		// This fails only for a malformed template, which the server is about to refuse.
		_ = unstructured.SetNestedField(r.Desired.Object, w.Policy.Restart, stampPath(v1alpha1.AnnotationRestarted)...)
	}
	given := nested.Map(r.Desired.Object, stampPath()...)
	for annotation := range nested.Map(w.Live.Object, stampPath()...) {
		// A repair must restart nothing, so it keeps the annotations of any tool.
		isStamp := !r.NewContent || slices.Contains(restartStamps, annotation)
		if _, isGiven := given[annotation]; isStamp && !isGiven {
			r.IgnoredPaths = append(r.IgnoredPaths, ignore.Pointer(stampPath(annotation)))
		}
	}
	return r
}
