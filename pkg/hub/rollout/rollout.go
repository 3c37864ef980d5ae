// Package rollout decides which clusters' Works to write or remove now: what needs changing, and
// then what the budget, the stages, the orders, a failure and the brake on removals allow.
//
// Next is a pure function. What it must remember it reads back from the Works and from the
// placement's status, and a status that is out of date only makes it wait longer.
package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// NextPassDelay is the wait for a pass that is due only because of what this one has found.
const NextPassDelay = 100 * time.Millisecond

// Input is the state of one placement. Next does not change it.
type Input struct {
	// Placement is its name, for messages.
	Placement string
	Rules     *Rules
	// Schedule says where the placement should be.
	Schedule *schedule.Result
	// History is not empty. Its newest revision, the target, is the one to roll out.
	History revision.History
	// Wanted says what each chosen cluster should have at the target, and at each stored revision of InUse.
	Wanted map[string]map[string]works.Wanted
	// Works says what each cluster has.
	Works        map[string]works.Parts
	Dependencies []Dependency
	// Orders are the placement's. Only pauses, and those that are Done, count.
	Orders []v1alpha1.PlacementOrder
	// WriteFailures holds the clusters whose last step failed.
	WriteFailures map[string]WriteFailure
	// Postponed holds the clusters whose step the caller will not take now. Their steps are listed
	// without taking a slot, so that the caller can find out whether they must still wait.
	Postponed sets.Set[string]
	// IsFailingOver reports whether a cluster is being left because another has taken its place.
	IsFailingOver func(cluster string) bool
	// Previous is the last Plan's Memory, or an earlier one's.
	Previous Memory
	Now      time.Time
}

func (in *Input) target() revision.Revision { return in.History.Current() }

// writeTime is now, or just after the last settling if a new leader's clock is behind that.
func (in *Input) writeTime() int64 {
	if settled := in.Previous.Settled; settled != nil {
		return max(in.Now.UnixMicro(), settled.UnixMicro()+1)
	}
	return in.Now.UnixMicro()
}

// WriteFailure is a change to a cluster's Works that the hub's API server did not accept.
type WriteFailure struct {
	Cause *works.Blocked
	// Since and LastAttempt are the times of the first and the latest of the failures in a row.
	Since, LastAttempt time.Time
}

// Plan is what to do now, and why no more.
type Plan struct {
	Steps []Step
	// Memory is for the next call. See Memory.MustBeStoredFirst.
	Memory Memory
	// Waiting says why a cluster cannot be updated, for causes of its own.
	Waiting map[string]*works.Blocked
	// Overdue says what each cluster that is past the progress deadline was doing.
	Overdue map[string]*works.Blocked
	// AwaitingRetry names the clusters of Input.WriteFailures whose step is still needed, and is not among Steps.
	AwaitingRetry []string
	// Gate is what the rollout as a whole waits for, if anything.
	Gate *works.Blocked
	// Stages are in order, and end with the one for the rest.
	Stages []Stage
	// Finished is true once the target has passed every stage and no update is in progress.
	Finished bool
	// Confirmation is what waits for a Confirm order, if anything.
	Confirmation *Confirmation
	// Reissue, if set, asks for a new revision. Nothing else is then set.
	Reissue *Reissue
	// RecheckAt is when time alone may next change the plan, or zero for never.
	RecheckAt time.Time
}

// Next returns what to do now.
func Next(in *Input) *Plan {
	clusters := observeClusters(in)
	if above := renumberAbove(clusters); above > 0 {
		return &Plan{Reissue: reissueRenumbered(in.target(), above)}
	}
	progress := evaluateStages(in, clusters)
	if shouldRollBack(in, progress.halted) {
		return &Plan{Reissue: reissueStable(in.Previous.Stable, describeFailure(in.target().Name, progress.failed))}
	}
	required := requiredSteps(in, clusters, progress)
	brake := checkRemovals(in, clusters, required)
	admitted := admitSteps(in, clusters, progress, brake.withoutUnconfirmed(required))
	return assemblePlan(in, clusters, progress, brake, admitted)
}

// shouldRollBack reports whether to return to the stable revision. A rollback is never rolled back.
func shouldRollBack(in *Input, halted bool) bool {
	stable, isStored := in.History.Find(in.Previous.Stable)
	canGoBack := isStored && stable.Digest != in.target().Digest && !in.target().Rollback
	isAskedFor := halted && in.Rules.spec.OnFailure == v1alpha1.FailureRollback
	return canGoBack && isAskedFor && PausesIn(in.Orders).OnAll() == nil
}

// assemblePlan joins the results of the steps of Next.
func assemblePlan(in *Input, clusters []*cluster, progress progress, brake brakeResult, admitted admission) *Plan {
	plan := &Plan{
		Steps: admitted.steps, Waiting: admitted.paused, AwaitingRetry: admitted.awaitingRetry, Confirmation: brake.confirmation,
		Overdue:  map[string]*works.Blocked{},
		Finished: progress.allPassed && !admitted.inProgress && brake.confirmation == nil,
	}
	for _, c := range clusters {
		plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, c.recheckAt, c.passOverAt)
		if waiting := cmp.Or(plan.Waiting[c.name], c.blocked); waiting != nil {
			plan.Waiting[c.name] = waiting
		}
		if c.overdue != nil {
			plan.Overdue[c.name] = c.overdue
		}
	}

	var statuses []v1alpha1.StageStatus
	var stageGate *works.Blocked
	for _, s := range progress.stages {
		status, gate, opensAt := s.withWindow(in.Now, admitted.outsideWindow.Has(s))
		plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, s.soakEnd, opensAt)
		plan.Stages = append(plan.Stages, s.describe(status.State, in.Rules.Budget(s.Name, len(s.clusters), len(clusters))))
		if in.Rules.HasStages() {
			statuses = append(statuses, status)
			stageGate = cmp.Or(stageGate, gate)
		}
	}
	plan.Gate = cmp.Or(rolloutGate(in, progress, brake.confirmation, admitted), stageGate)

	plan.Memory = rememberClusters(in, clusters, plan.Finished)
	plan.Memory.Stages = statuses
	plan.Memory.LostClusters = brake.lostClusters
	plan.Memory.LostObjects = brake.lostObjects
	if progress.allPassed {
		plan.Memory.Stable = in.target().Name
	}
	if len(plan.AwaitingRetry) > 0 {
		// The step that has their slot may fail in a way that is not retried.
		plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, in.Now.Add(writeRetryPeriod))
	}
	if plan.Finished && len(plan.Memory.Failed)+len(plan.Memory.Overdue) > 0 {
		// The failures of a finished rollout leave the status in the next pass.
		plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, in.Now.Add(NextPassDelay))
	}
	return plan
}

// rolloutGate returns what stops the rollout in every stage, or nil.
func rolloutGate(in *Input, progress progress, confirmation *Confirmation, admitted admission) *works.Blocked {
	target := in.target().Name
	hasClustersToUpdate := func(s *stage) bool { return s.status.Revision != target && s.pending > 0 }
	switch {
	case confirmation != nil:
		return &works.Blocked{
			Reason:  v1alpha1.ReasonAwaitingConfirmation,
			Message: fmt.Sprintf("%s; to go ahead, create a Confirm order with token %s", confirmation.Message, confirmation.Token),
		}
	case progress.halted && (admitted.stoppedByHalt || slices.ContainsFunc(progress.stages, hasClustersToUpdate)):
		return &works.Blocked{Reason: v1alpha1.ReasonHalted, Message: describeFailure(target, progress.failed)}
	case admitted.inProgress || !progress.allPassed:
		return PausesIn(in.Orders).OnAll()
	}
	return nil
}

// rememberClusters returns the Memory of the clusters' updates. Once the rollout has finished it
// notes the latest write instead, since no cluster that was written by then can fail a rollout.
func rememberClusters(in *Input, clusters []*cluster, finished bool) Memory {
	memory := Memory{Revision: in.target().Name, RolloutStatus: in.Previous.RolloutStatus, watchedSince: in.watchedSince()}
	memory.Failed = nil
	memory.Overdue = nil
	var lastWritten int64
	for _, c := range clusters {
		if c.readiness == failed && c.countsForTarget {
			memory.Failed = append(memory.Failed, c.name)
		}
		if c.overdue != nil {
			memory.Overdue = append(memory.Overdue, c.name)
		}
		if c.timer != nil && (!finished || c.isEmptying()) {
			if memory.timers == nil {
				memory.timers = map[string]healthTimer{}
			}
			memory.timers[c.name] = *c.timer
		}
		lastWritten = max(lastWritten, c.stamp.Written)
	}
	if finished && slices.ContainsFunc(clusters, func(c *cluster) bool { return c.writtenSinceSettled }) {
		memory.Settled = new(metav1.NewMicroTime(time.UnixMicro(lastWritten)))
	}
	return memory
}

// Earliest returns the first of the times that is after now, or zero if there is none.
func Earliest(now time.Time, times ...time.Time) (earliest time.Time) {
	for _, at := range times {
		if at.After(now) && (earliest.IsZero() || at.Before(earliest)) {
			earliest = at
		}
	}
	return earliest
}
