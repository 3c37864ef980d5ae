// Package rollout decides which clusters' Works to write or remove now: which revision each stage takes,
// what needs changing for that, and then what the budget, the orders, a failure and the brake on removals allow.
//
// Next is a pure function. What it must remember it reads back from the Works and from the
// placement's status, and a status that is out of date only makes it wait longer.
package rollout

import (
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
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
	// Fleet has the clusters that a stage's selector could match.
	Fleet []*schedule.Cluster
	// History is not empty.
	History revision.History
	// Wanted says what each chosen cluster should have at each stored revision of InUse.
	Wanted map[string]map[string]works.Wanted
	// Works says what each cluster has.
	Works        map[string]works.Parts
	Dependencies []Dependency
	// Orders are the placement's. Only the Confirm orders that are Done count.
	Orders []v1alpha1.PlacementOrder
	Pauses Pauses
	Checks CheckInput
	// EditedGates is the confirmation that an edit of the Rules waits for, if any.
	EditedGates *Confirmation
	// OnlyRollbacks is set while the placement is stalled, and may still be taken back.
	OnlyRollbacks bool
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

// writeTime is now, or just after the last settling if a new leader's clock is behind that.
func (in *Input) writeTime() int64 {
	settled := in.Previous.Settled
	for _, stage := range in.Previous.Stages {
		settled = latest(settled, stage.Settled)
	}
	if settled != nil {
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
	// Rules are those of the Input.
	Rules *Rules
	// Memory is for the next call. See Memory.MustBeStoredFirst.
	Memory Memory
	// Waiting says why a cluster cannot be updated, for causes of its own.
	Waiting map[string]*works.Blocked
	// Overdue says what each cluster that is past the progress deadline was doing.
	Overdue map[string]*works.Blocked
	// Checks is for the runner, and is nil if their results are not known. CheckProblems has the clusters
	// on which one has failed or timed out, or cannot run for a cause of the cluster's own.
	Checks        *checks.Plan
	CheckProblems map[string]*works.Blocked
	// AwaitingRetry names the clusters of Input.WriteFailures whose step is still needed, and is not among Steps.
	AwaitingRetry []string
	// Gate is the most pressing of Memory.Waits. It is nil if there is none, or an earlier stage is still being updated.
	Gate *works.Blocked
	// Stages are in order, and end with the one for the rest.
	Stages []Stage
	// Finished is true once every revision has gone as far as it will, and no update is in progress.
	Finished bool
	// Confirmation is what waits for a Confirm order, if anything.
	Confirmation *Confirmation
	// Warnings has an edit of the gates that waits behind another confirmation.
	Warnings []string
	// EditedGates is the Input's. It is also the Confirmation, unless another comes first.
	EditedGates *Confirmation
	// Reissues, if any, ask for new revisions. Nothing else is then set.
	Reissues []Reissue
	// RecheckAt is when time alone may next change the plan, or zero for never.
	RecheckAt time.Time

	pipeline *pipeline
}

// Next returns what to do now.
func Next(in *Input) *Plan {
	p := evaluateStages(in)
	if above := renumberAbove(p.clusters); above > 0 {
		return &Plan{Reissues: []Reissue{reissueRenumbered(in.History.Base(), above)}}
	}
	if rollbacks := p.automaticRollbacks(in); len(rollbacks) > 0 {
		return &Plan{Reissues: rollbacks}
	}
	required := requiredSteps(in, p)
	brake := checkRemovals(in, p, required)
	admitted := admitSteps(in, p, brake.withoutUnconfirmed(required))
	return assemblePlan(in, p, brake, admitted)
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
