package plan

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// A handover or a tenant's binding postpones an update after the rollout has given it a slot, and
// may do so for long. The next pass therefore gives that cluster no slot, until its wait has ended.

// postponedUpdates returns the clusters that wait and have Works. A first delivery has no slot to give up.
func postponedUpdates(existing map[string]works.Parts, waiting ...map[string]*works.Blocked) sets.Set[string] {
	postponed := sets.New[string]()
	for cluster := range mergeWaiting(waiting...) {
		if !existing[cluster].IsDeleted() {
			postponed.Insert(cluster)
		}
	}
	return postponed
}

// awaitSlots leaves out the updates of the clusters that were postponed before, since they got no slot.
// If the postponed clusters have changed, it also returns when to give out the slots again.
func awaitSlots(steps []rollout.Step, before, after sets.Set[string], now time.Time) ([]rollout.Step, time.Time) {
	if before.Equal(after) {
		return steps, time.Time{}
	}
	lacksSlot := func(step rollout.Step) bool { return before.Has(step.Cluster) && step.Stamp.Revision != "" }
	return slices.DeleteFunc(slices.Clone(steps), lacksSlot), now.Add(rollout.NextPassDelay)
}
