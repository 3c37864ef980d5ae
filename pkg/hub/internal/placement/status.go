package placement

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// statusInterval is the least time between two writes of a placement's status, unless one is urgent.
const statusInterval = time.Second

// statusWriter writes one placement's status.
type statusWriter struct {
	client   client.Client
	recorder events.EventRecorder
	wake     func(after time.Duration)

	// written is the placement as last written, until the cache has caught up.
	written   v1alpha1.Placement
	writtenAt time.Time
}

// latest returns the cached placement, or the one last written if that is newer.
func (w *statusWriter) latest(cached v1alpha1.Placement) v1alpha1.Placement {
	if w.written != nil {
		order, err := resourceversion.CompareResourceVersion(w.written.GetResourceVersion(), cached.GetResourceVersion())
		if err == nil && order > 0 {
			return clone(w.written)
		}
		w.written = nil
	}
	return cached
}

// write stores a status that has changed, if it is due or urgent, and returns the placement as it is then stored.
func (w *statusWriter) write(ctx context.Context, placement v1alpha1.Placement, status *v1alpha1.PlacementStatus, isUrgent bool) (v1alpha1.Placement, error) {
	before := placement.GetStatus()
	if equality.Semantic.DeepEqual(status, before) {
		return placement, nil
	}
	if wait := time.Until(w.writtenAt.Add(statusInterval)); wait > 0 && !isUrgent && !cannotWait(before, status) {
		w.wake(wait)
		return placement, nil
	}
	written := clone(placement)
	status.DeepCopyInto(written.GetStatus())
	if err := w.client.Status().Update(ctx, written); err != nil {
		if isStale(err) {
			w.written = nil
		}
		return placement, fmt.Errorf("writing the placement's status: %w", err)
	}
	w.written = written
	w.writtenAt = time.Now()
	recordStatusEvents(w.recorder, written, before, status)
	return written, nil
}

// cannotWait reports whether a change of status must be stored at once. Whoever edits a placement or a source
// and then waits for Ready must not see the last rollout's, and a restart must not forget a failed cluster.
func cannotWait(before, after *v1alpha1.PlacementStatus) bool {
	hasMoreFailures := len(after.Rollout.Failed) > len(before.Rollout.Failed) || len(after.Rollout.Overdue) > len(before.Rollout.Overdue)
	return before.ObservedGeneration != after.ObservedGeneration || showsUnreadEdit(before) != showsUnreadEdit(after) || hasMoreFailures
}

func showsUnreadEdit(status *v1alpha1.PlacementStatus) bool {
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	return ready != nil && (ready.Reason == v1alpha1.ReasonSourceChanged || ready.Reason == v1alpha1.ReasonFetching)
}
