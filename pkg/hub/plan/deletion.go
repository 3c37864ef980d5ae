package plan

import (
	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// planDeletion does with a deleted placement's Works what its deletionPolicy says, and then lets
// the placement go. It needs no Sources, Decisions, Dependencies or revision contents.
func planDeletion(s *Snapshot) *Result {
	s = processOrdersWithoutRollout(s, nil, &works.Blocked{Message: "it is being deleted"})
	result := &Result{Memory: Memory{Rollout: s.Memory.Rollout.WhileStalled(), stableWanted: s.Memory.stableWanted}}
	result.Checks = &checks.Plan{}
	policy := rollout.Deletion{Placement: s.Placement, WithCRD: s.DeletedWithCRD, WithNamespace: s.DeletedWithNamespace}.Policy()
	steps, paused := rollout.DeletionSteps(s.Works, s.pauses())
	switch hasWorks := len(steps)+len(paused) > 0; {
	case policy == v1alpha1.DeletionOrphan:
		result.RemoveFinalizer = true
		return completeResult(s, result, edit{})
	case policy == v1alpha1.DeletionProtect && hasWorks:
		result.Stall = rollout.DeletionProtected(s.Owner())
		return completeResult(s, result, edit{})
	}

	stable := s.Memory.Rollout.Stable
	removals := s.retentionInput(steps, map[string]map[string]works.Wanted{stable: s.Memory.stableWanted}, stable)
	guarded := guardRemovals(removals, s.peers(), s.Revisions.History.Current(), s.Memory.droppingSince, s.Now)
	result.Steps, _ = s.Tenant.Binding.Amend(guarded.steps, s.bindingState(nil))
	result.Retained = guarded.retained
	result.PeerQuery = guarded.query
	result.Waiting = mergeWaiting(paused, guarded.waiting)
	result.RecheckAt = guarded.recheckAt
	result.Memory.droppingSince = guarded.droppingSince
	result.RemoveFinalizer = isRemovalFinished(s.Works, s.Tenant.Bound, s.Fleet)
	result.DeleteRevisions = result.RemoveFinalizer
	return completeResult(s, result, edit{})
}

// isRemovalFinished reports whether every Work is gone. A deleted Work of a cluster that is no longer
// registered counts as gone, since no agent will finish it. So does a deleted binding.
func isRemovalFinished(existing, bound map[string]works.Parts, fleet *Fleet) bool {
	for cluster, parts := range existing {
		if fleet.ByName[cluster] != nil || !parts.IsDeleted() {
			return false
		}
	}
	for _, parts := range bound {
		if !parts.IsDeleted() {
			return false
		}
	}
	return true
}
