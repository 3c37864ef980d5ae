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
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/work"
)

const (
	// wholeSetTimeout is how long a deleted part of a set with hooks waits for the hub to delete the others.
	// After that, someone has deleted it alone, and the hub is waiting to make it again.
	wholeSetTimeout = 2 * time.Minute
	// longestCause leaves room for the advice in what the hub keeps of a message, in bytes.
	longestCause = 200
)

// hasHooks is also true of a Work whose content is unavailable, since that may have some.
func hasHooks(w *workv1.ManifestWork) bool {
	return pieces.IsNamedBy(w) || hasHookThat(w, func(*hook.Mark) bool { return true })
}

func hasDeleteHooks(w *workv1.ManifestWork) bool {
	if reference, _ := pieces.ReferenceOf(w); reference != nil {
		return reference.HasDeleteHooks
	}
	return hasHookThat(w, func(mark *hook.Mark) bool { return mark.RunsIn(hook.PreDelete, hook.PostDelete) })
}

func hasHookThat(w *workv1.ManifestWork, matches func(*hook.Mark) bool) bool {
	return slices.ContainsFunc(w.Spec.Workload.Manifests, func(manifest workv1.Manifest) bool {
		var object metav1.PartialObjectMetadata
		if !bytes.Contains(manifest.Raw, []byte(v1alpha1.AnnotationHook)) || json.Unmarshal(manifest.Raw, &object) != nil {
			return false
		}
		mark, _ := hook.ParseMark(object.Annotations[v1alpha1.AnnotationHook]) // The applier reports a mark that was edited.
		return object.Annotations[v1alpha1.AnnotationStrategy] == string(hook.Strategy) && matches(mark)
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
	isWholeSet := !slices.ContainsFunc(parts, func(part *workv1.ManifestWork) bool { return part.DeletionTimestamp == nil })
	switch {
	case isWholeSet && slices.ContainsFunc(parts, hasDeleteHooks):
		removal.Parts = len(parts)
	case !isWholeSet && slices.ContainsFunc(parts, hasHooks):
		// No hook runs for a part that is made again, so what its hooks have left must stay.
		removal.Surplus = true
		delay = time.Until(t.deletedSince(w).Add(wholeSetTimeout))
	}
	return removal, delay
}

// recordHooks notes whether a Work has got past the hooks that come first.
func (t *partTracker) recordHooks(w *workv1.ManifestWork, result work.Result) {
	if result.AwaitsHooks {
		t.pastHooks.Delete(w.Name)
	} else {
		t.pastHooks.Store(w.Name, generation{w.UID, w.Generation})
	}
}

// holdForHooks returns why a surplus part may prune nothing at all yet, or "". Until the first hooks of the remaining
// parts have run, the earlier version is running, and needs its bindings and network policies.
func (t *partTracker) holdForHooks(first *workv1.ManifestWork) string {
	parts, _ := t.currentParts(first)
	for _, part := range parts {
		if recorded, _ := t.pastHooks.Load(part.Name); recorded != (generation{part.UID, part.Generation}) && hasHooks(part) {
			return "it stays until the hooks that come first have run"
		}
	}
	return ""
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
