package rollout

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// A baseline is the state before a run of removals. Removals add up within a run, so that many
// small ones need a confirmation as one large one does.
const (
	// runTimeout is how long after its last removal a run ends.
	runTimeout = time.Hour
	// lastRemovalPrecision saves a write of the status for each removal of a run.
	lastRemovalPrecision = time.Minute
)

// listedClusters returns the clusters that a Confirm order's status lists for one kind of removal.
type listedClusters func(v1alpha1.OrderStatus) []string

func isRunning(baseline *v1alpha1.BrakeBaseline, now time.Time) bool {
	return baseline != nil && (baseline.Last == nil || now.Sub(baseline.Last.Time) <= runTimeout)
}

// activeBaseline returns the stored baseline, or nil if time or a Confirm order has ended its run.
func activeBaseline(stored *v1alpha1.BrakeBaseline, orders []v1alpha1.PlacementOrder, listed listedClusters, now time.Time) *v1alpha1.BrakeBaseline {
	endsRun := func(order v1alpha1.PlacementOrder) bool {
		return len(listed(order.Status)) > 0 && order.Status.Time != nil && !order.Status.Time.Before(&stored.Since)
	}
	if !isRunning(stored, now) || slices.ContainsFunc(orders, endsRun) {
		return nil
	}
	return stored
}

// extendedBaseline returns a baseline whose run has had a removal now.
func extendedBaseline(in *Input, baseline v1alpha1.BrakeBaseline) *v1alpha1.BrakeBaseline {
	if baseline.Since.IsZero() {
		baseline.Since = metav1.NewMicroTime(time.UnixMicro(in.writeTime()))
	}
	if baseline.Last == nil || in.Now.Sub(baseline.Last.Time) > lastRemovalPrecision {
		baseline.Last = new(metav1.NewTime(in.Now).Rfc3339Copy())
	}
	return &baseline
}

// brakedBaseline returns a baseline whose run does not time out, for as long as a confirmation is awaited.
func brakedBaseline(in *Input, baseline v1alpha1.BrakeBaseline) *v1alpha1.BrakeBaseline {
	if baseline.Last != nil || baseline.Since.IsZero() {
		baseline.Since = metav1.NewMicroTime(time.UnixMicro(in.writeTime()))
		baseline.Last = nil
	}
	return &baseline
}

// idleBaseline returns what to store while nothing is being removed. A run that was braked can time
// out again. One that has timed out stays stored, since clearing it would cost a write.
func idleBaseline(in *Input, stored, active *v1alpha1.BrakeBaseline) *v1alpha1.BrakeBaseline {
	switch {
	case !isRunning(stored, in.Now):
		return stored
	case active != nil && active.Last == nil:
		return extendedBaseline(in, *active)
	}
	return active
}
