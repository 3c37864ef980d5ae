// Package plan makes every decision about one placement. [Compute] takes a [Snapshot] and returns
// a [Result], and does no I/O. The hub's controller gathers the snapshot, computes, and acts on the
// result. The command line gathers and computes, so that it forecasts what the hub will do.
//
// A cluster's [ClusterState] is worked out here and nowhere else. The placement's status, the
// metrics, "kubectl nave status", "explain" and the web page only display it.
package plan

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Compute decides what to do about a placement now. Of the snapshot it changes only the Cache.
func Compute(s *Snapshot) *Result {
	if s.Placement.GetDeletionTimestamp() != nil {
		return planDeletion(s)
	}
	selected, stall := selectClusters(s)
	if stall != nil {
		return planStall(s, nil, stall, edit{})
	}

	// What stops a placement from going on must not keep it from going back.
	inForce := s.settings(selected)
	blocked := cmp.Or(checkDependencies(s.Placement, s.Dependencies), inForce.stall)

	// A source that is broken stops new revisions, and nothing else.
	lastRevision := s.Memory.Rollout.Revision
	edit := reviseFromSources(s.Placement, s.Sources, s.Revisions, s.Works, selected.Chosen, lastRevision, s.Now)
	edit.holdsOrders = edit.fetching != nil && !slices.ContainsFunc(s.Orders, isOpenRollback)
	edit = awaitDependencyEdits(edit, s.Placement, s.Dependencies, s.editSeenAt(), s.Now)
	if blocked != nil && s.Revisions.History.Current().Rollback && s.Revisions.includeOwn(lastRevision) {
		// A revision that cannot be rolled out would stop the rollback halfway.
		edit.revision = nil
	}
	s = s.withRevision(edit.revision)
	if edit.isDeferred() && !s.Revisions.includeOwn(lastRevision) {
		return completeResult(s, &Result{Schedule: selected.Result, Memory: s.Memory}, edit)
	}
	isGoingBack := s.Revisions.History.Current().Rollback || slices.ContainsFunc(s.Orders, isOpenRollback)
	if stall = cmp.Or(checkRevisions(s.Revisions, lastRevision, edit.stall), s.Charts.Failure); stall == nil && (!isGoingBack || inForce.rules == nil) {
		stall = blocked
	}
	if stall != nil {
		return planStall(s, selected.Result, stall, edit)
	}

	renderer := newRenderer(s, selected)
	s, next, stall := advanceRollout(recordPauses(s), inForce, renderer, blocked, edit.holdsOrders)
	if stall != nil {
		return planStall(s, selected.Result, stall, edit)
	}

	steps, pagesSettleAt := postponeWhilePagesChange(next.Steps, s.Decisions, selected.Remove, s.Now)
	target := s.Revisions.History.Current()
	guarded := guardRemovals(s.retentionInput(steps, renderer.wanted, next.Memory.Stable), s.peers(), target, s.Memory.droppingSince, s.Now)
	binding := s.bindingState(selected)
	binding.Asked = renderer.awaitingBinding
	steps, unbound := s.Tenant.Binding.Amend(guarded.steps, binding)
	postponed := postponedUpdates(s.Works, guarded.awaitingHandover, unbound)
	steps, slotsRecheckAt := awaitSlots(steps, s.Memory.postponed, postponed, s.Now)

	result := &Result{
		Schedule: selected.Result, Terms: selected.terms, Target: target, Wanted: renderer.desiredState(next.Stages), Rollout: next,
		Steps: addRewrites(steps, s, renderer.wanted), Retained: guarded.retained, PeerQuery: guarded.query, Waiting: mergeWaiting(next.Waiting, guarded.waiting, unbound),
		Stall: cmp.Or(blocked, edit.stall), Warnings: collectWarnings(s, next, selected.Warnings, renderer.warnings(s.Revisions.History.Base().Name)),
		Memory:    Memory{Rollout: next.Memory, postponed: postponed, droppingSince: guarded.droppingSince, stableWanted: renderer.wanted[next.Memory.Stable]},
		RecheckAt: rollout.Earliest(s.Now, next.RecheckAt, pagesSettleAt, guarded.recheckAt, slotsRecheckAt),
		Checks:    next.Checks,
		renderer:  renderer,
	}
	renderer.addChartRequests(result, s)
	return completeResult(s, result, edit)
}

// planStall is the result for a placement whose rollout cannot go on. It changes no Work, except to
// release those of clusters that are being deleted. selected is nil if no clusters could be selected.
func planStall(s *Snapshot, selected *schedule.Result, stall *works.Blocked, edit edit) *Result {
	s = processOrdersWithoutRollout(s, selected, stall)
	// The rest of the rollout's memory stays, so that a halt outlasts the stall.
	result := &Result{Schedule: selected, Stall: stall, Memory: Memory{Rollout: s.Memory.Rollout.WhileStalled(), stableWanted: s.Memory.stableWanted}}
	if selected != nil {
		result.Steps, _ = s.Tenant.Binding.Amend(rollout.ReleaseSteps(selected, s.Works), s.bindingState(nil))
	}
	return completeResult(s, result, edit)
}

// advanceRollout returns the rollout's next steps, and the snapshot with the revisions and the
// answers to orders that came of it. A rollback or an order changes the steps, so it asks again after
// each. While an edit has no revision yet the orders wait, since one that follows an edit is about that edit.
// If the placement is blocked, only rollbacks go ahead.
func advanceRollout(s *Snapshot, inForce settings, renderer *renderer, blocked *works.Blocked, ordersWait bool) (*Snapshot, *rollout.Plan, *works.Blocked) {
	for {
		if stall := renderer.renderInUse(s.Revisions, rollout.InUse(s.Memory.Rollout, s.Revisions.History, s.Works, s.Now)); stall != nil {
			return s, nil, stall
		}
		next := rollout.Next(s.rolloutInput(inForce, renderer, blocked != nil))
		for _, request := range next.Reissues {
			reissued, stall := reissue(request, s.Revisions, s.highestRevisionNumber(), s.Now)
			if stall != nil {
				return s, nil, stall
			}
			s = s.withRevision(reissued)
		}
		if len(next.Reissues) > 0 {
			continue
		}
		after, processed := processNextOrder(s, func(order *v1alpha1.PlacementOrder) *orderOutcome {
			if ordersWait {
				return nil
			}
			return carryOut(s, order, renderer.selected.Result, next, blocked)
		})
		if !processed {
			return s, next, nil
		}
		s = after
		inForce = s.settings(renderer.selected)
	}
}

// completeResult adds the records that the pass has made, the clusters' states and the status.
func completeResult(s *Snapshot, result *Result, edit edit) *Result {
	result.Records = s.added
	if result.Rollout != nil {
		result.Answers = explainAnswers(result.Answers, result.Rollout)
	}
	result.EditDeferred = edit.isDeferred()
	result.Memory.editSeenAt = edit.seenAt
	result.Memory.WriteFailures = unresolvedWriteFailures(s.Memory.WriteFailures, result.Steps, result.Rollout)
	result.RecheckAt = rollout.Earliest(s.Now, result.RecheckAt, edit.deferredUntil, scheduleRecheckAt(result.Schedule))

	facts := factsOf(s, result)
	facts.Fetching = edit.fetching
	result.Clusters = facts.ClusterStates()
	result.Status = facts.Status(result.Clusters)
	result.Status.History = historyStatus(s.Revisions.History, result.Memory.Rollout, s.Placement.GetStatus().History)
	result.Status.Sources = sourcesStatus(s.Sources, s.Revisions.History.Current(), s.Placement.GetStatus().Sources)
	result.Memory.Rollout.CopyTo(&result.Status)
	result.Status.Shard = s.Placement.GetStatus().Shard
	return result
}

func scheduleRecheckAt(selected *schedule.Result) time.Time {
	if selected == nil {
		return time.Time{}
	}
	return selected.RecheckAt
}

// mergeWaiting joins the reasons of several steps. A later step's reason replaces an earlier one's.
func mergeWaiting(reasons ...map[string]*works.Blocked) map[string]*works.Blocked {
	merged := map[string]*works.Blocked{}
	for _, byCluster := range reasons {
		maps.Copy(merged, byCluster)
	}
	return merged
}

// invalidSpec is the stall that only an edit of the placement ends.
func invalidSpec(err error) *works.Blocked {
	return &works.Blocked{Reason: v1alpha1.ReasonInvalidSpec, Message: err.Error()}
}

// IsTransient reports whether a stall comes from a failed request, which may succeed when it is repeated.
func IsTransient(stall *works.Blocked) bool {
	switch stall.Reason {
	case v1alpha1.ReasonSourceUnreadable, v1alpha1.ReasonRevisionUnavailable, v1alpha1.ReasonWriteFailed:
		return true
	}
	return false
}
