package works

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/work"
)

const (
	// wholeSetTimeout is how long a deleted part of a set with delete hooks waits for the hub to delete the others.
	// After that, someone has deleted it alone, and the hub is waiting to make it again.
	wholeSetTimeout = 2 * time.Minute
	// longestCause leaves room for the advice in what the hub keeps of a message, in bytes.
	longestCause = 200
)

func hasDeleteHooks(w *workv1.ManifestWork) bool {
	return slices.ContainsFunc(w.Spec.Workload.Manifests, func(manifest workv1.Manifest) bool {
		var object metav1.PartialObjectMetadata
		if !bytes.Contains(manifest.Raw, []byte(v1alpha1.AnnotationHook)) || json.Unmarshal(manifest.Raw, &object) != nil {
			return false
		}
		mark, _ := hook.ParseMark(object.Annotations[v1alpha1.AnnotationHook]) // The applier reports a mark that was edited.
		return object.Annotations[v1alpha1.AnnotationStrategy] == string(hook.Strategy) && mark.RunsIn(hook.PreDelete, hook.PostDelete)
	})
}

// removalOf says how a deleted Work's hooks are treated, or how long to wait before that is known.
func (t *partTracker) removalOf(w *workv1.ManifestWork, isSurplus bool) (removal work.Removal, delay time.Duration) {
	removal = work.Removal{Surplus: isSurplus, SkipHooks: w.Annotations[v1alpha1.AnnotationSkipHooks] == "true"}
	name, isPart := parsePartName(w.Name)
	if isSurplus || !isPart || partOf(w) == nil {
		return removal, 0
	}
	var parts []*workv1.ManifestWork
	// The parts go one by one, so their numbers may have gaps.
	for i := range min(partCount(w), maxParts) {
		// One of another count is left over from, or belongs to, another version of the set.
		if part := t.getWork(name.at(i)); part != nil && partCount(part) == partCount(w) {
			parts = append(parts, part)
		}
	}
	if !slices.ContainsFunc(parts, hasDeleteHooks) {
		return removal, 0
	}
	if !slices.ContainsFunc(parts, func(part *workv1.ManifestWork) bool { return part.DeletionTimestamp == nil }) {
		removal.Parts = len(parts)
		return removal, 0
	}
	removal.Surplus = true
	return removal, time.Until(t.deletedSince(w).Add(wholeSetTimeout))
}

// maxParts is more than the hub ever makes, and bounds what a wrong annotation can cost.
const maxParts = 10_000

// deletedSince returns when this process first saw that a Work was deleted. The hub's clock may differ from ours.
func (t *partTracker) deletedSince(w *workv1.ManifestWork) time.Time {
	since, _ := t.deletedAt.LoadOrStore(w.Name, time.Now())
	return since.(time.Time)
}

// adviseOnDeleteHooks says how to go on from a delete hook that has failed or cannot start, since nothing else may end the removal.
func adviseOnDeleteHooks(w *workv1.ManifestWork, result work.Result) {
	for i, o := range result.Pruned {
		if o.Hook != nil && o.Hook.Reason != v1alpha1.ReasonHookRunning && !o.WaitsForOthers {
			result.Pruned[i].Message = fmt.Sprintf(
				"%s. To go on without it, run on the hub \"kubectl annotate manifestwork -n %s %s %s=true\", or to run it again set %s there to a new value",
				words.Clip(o.Message, longestCause), w.Namespace, w.Name, v1alpha1.AnnotationSkipHooks, v1alpha1.AnnotationRetry)
			return
		}
	}
}
