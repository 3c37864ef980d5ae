package plan

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Edits and deletions that are made together reach the hub one by one.
const (
	// dependentDeletionWindow is how long a removal waits to see whether a dependent is deleted too.
	dependentDeletionWindow = 3 * time.Second
	// handoverWindow is how long dropping an object waits to see whether another placement is given it.
	handoverWindow = 2 * time.Second
	// maxPeerEditWait bounds how long dropping an object waits for the hub to read another
	// placement's edit, which may claim that object. It outlasts a change of another shard's leader.
	maxPeerEditWait = 30 * time.Second
)

// PeerQuery says what a pass that drops objects must know of other placements. Reading that is
// costly, and most passes drop nothing.
type PeerQuery struct {
	// Clusters are those on which objects are dropped.
	Clusters sets.Set[string]
	// NeedsDependents is set if the placement is being removed from one of them.
	NeedsDependents bool
}

// Peers are the other placements that a removal must take into account.
type Peers struct {
	Dependents []rollout.Dependent
	Successors []retention.Successor
	// Exist is true if there is any other placement, and HasUnreadEdit if the latest edit of one is not in its status yet.
	Exist, HasUnreadEdit bool
	Failure              *works.Blocked

	// storedWaits stands for all of the above in a forecast.
	storedWaits map[string]*works.Blocked
}

// guardedSteps are a placement's steps once other placements are taken into account.
type guardedSteps struct {
	steps    []rollout.Step
	retained map[string]map[string][]v1alpha1.RetainedObject
	// waiting has the reason for each step that is left out, and awaitingHandover those that last until another placement moves.
	waiting, awaitingHandover map[string]*works.Blocked
	query                     *PeerQuery
	// droppingSince is for the next Memory.
	droppingSince, recheckAt time.Time
}

// guardRemovals amends the steps that take objects off a cluster, as they have been due to since droppingSince.
// Dependents are removed first, and what another placement's waiting revision wants is retained. While
// peers is nil it postpones those steps, and its result has the query.
func guardRemovals(in retention.Input, peers *Peers, target revision.Revision, droppingSince, now time.Time) guardedSteps {
	steps := in.Steps
	if peers != nil && peers.storedWaits != nil {
		return guardedSteps{steps: steps, waiting: peers.storedWaits}
	}
	drops := retention.Drops(in)
	if len(drops) == 0 {
		return guardedSteps{steps: steps}
	}
	isDropping := func(step rollout.Step) bool { return drops[step.Cluster].Pending && step.Action != retention.Retain }
	isRemoval := slices.ContainsFunc(steps, func(step rollout.Step) bool { return step.Action == rollout.Remove })
	result := guardedSteps{query: &PeerQuery{Clusters: sets.KeySet(drops), NeedsDependents: isRemoval}}
	if slices.ContainsFunc(steps, isDropping) {
		result.droppingSince = cmp.Or(droppingSince, now)
	}
	peers = cmp.Or(peers, &Peers{Failure: awaitingPeers(isRemoval)})
	if peers.Failure != nil {
		result.steps, result.waiting = postpone(steps, isDropping, peers.Failure)
		return result
	}

	dependentsSettleAt := result.droppingSince.Add(dependentDeletionWindow)
	var awaitingDependents, awaitingEdits map[string]*works.Blocked
	in.Steps, awaitingDependents = rollout.AwaitDependents(steps, peers.Dependents, now.Before(dependentsSettleAt))
	if len(peers.Dependents) > 0 {
		result.recheckAt = dependentsSettleAt
	}
	amended := retention.Amend(in, drops, peers.Successors)
	result.steps = amended.Steps
	result.retained = amended.Lists
	result.awaitingHandover = amended.Waiting
	if until := awaitPeerEdits(peers, target, result.droppingSince, isRemoval); now.Before(until) {
		result.steps, awaitingEdits = postpone(result.steps, isDropping, awaitingPeers(isRemoval))
		result.recheckAt = rollout.Earliest(now, result.recheckAt, until)
	}
	result.waiting = mergeWaiting(amended.Waiting, awaitingDependents, awaitingEdits)
	return result
}

// awaitPeerEdits returns the time before which no object is dropped. The edit that gives an object to
// another placement may come second, and a member prunes within moments.
func awaitPeerEdits(peers *Peers, current revision.Revision, droppingSince time.Time, isRemoval bool) time.Time {
	switch {
	case peers.HasUnreadEdit:
		return droppingSince.Add(maxPeerEditWait)
	case !peers.Exist, !isRemoval && current.Rollback:
		return time.Time{}
	case !isRemoval && current.Time.Before(droppingSince):
		// A revision waits once, and not again for each cluster that it reaches.
		return current.Time.Add(handoverWindow)
	}
	return droppingSince.Add(handoverWindow)
}

func awaitingPeers(isRemoval bool) *works.Blocked {
	reason := v1alpha1.ReasonProgressing
	if isRemoval {
		reason = v1alpha1.ReasonRemoving
	}
	return &works.Blocked{Reason: reason, Message: "waiting a moment to see whether another placement takes over the objects that this one drops"}
}

// postpone leaves out the steps that match, and gives their clusters a reason.
func postpone(steps []rollout.Step, matches func(rollout.Step) bool, reason *works.Blocked) ([]rollout.Step, map[string]*works.Blocked) {
	var allowed []rollout.Step
	waiting := map[string]*works.Blocked{}
	for _, step := range steps {
		if matches(step) {
			waiting[step.Cluster] = reason
		} else {
			allowed = append(allowed, step)
		}
	}
	return allowed, waiting
}

// storedWaitsForPeers returns the clusters on which, by its status, a placement waits for another.
func storedWaitsForPeers(status *v1alpha1.PlacementStatus) map[string]*works.Blocked {
	waiting := map[string]*works.Blocked{}
	for _, problem := range status.Problems {
		if problem.Reason == v1alpha1.ReasonAwaitingDependents || problem.Reason == v1alpha1.ReasonAwaitingHandover {
			waiting[problem.Cluster] = blockedBy(problem)
		}
	}
	return waiting
}
