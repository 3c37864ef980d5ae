// Package rollout decides which clusters' Works to write or remove now: what needs changing, and
// then what the budget, the stages, the orders, a failure and the brake on removals allow.
//
// Next is a pure function. What it must remember it reads back from the Works and from the
// placement's status, and a status that is out of date only makes it wait longer.
package rollout

import (
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Input is the state of one placement.
type Input struct {
	Rules *Rules
	// Schedule says where it should be.
	Schedule *schedule.Result
	// History is not empty. Its newest revision is the one to roll out.
	History revision.History
	// Wanted says what each chosen cluster should have at each revision of InUse that exists.
	Wanted map[string]map[string]works.Wanted
	// Works says what each cluster has.
	Works        map[string]works.Parts
	Dependencies []Dependency
	// Orders are the placement's. Only pauses, and those that are Done, count.
	Orders []v1alpha1.PlacementOrder
	// Previous is the last Plan's, or an earlier one's.
	Previous Memory
	// FailingOver reports whether a cluster is being left because another has taken its place.
	FailingOver func(cluster string) bool
	// Started is when the hub began to watch. Members get a moment after it to report.
	Started, Now time.Time
}

// Memory is the part of a placement's status that a rollout reads back.
type Memory struct {
	Revision string
	Stages   []v1alpha1.StageStatus
	v1alpha1.RolloutStatus
	// Unready says, under minReady, since when each updated cluster has been seen not to be ready.
	// The status holds only which are past the deadline, and gives those a zero time.
	Unready map[string]time.Time
}

// MemoryIn returns what a placement's status remembers.
func MemoryIn(status *v1alpha1.PlacementStatus) Memory {
	memory := Memory{Revision: status.Revision, Stages: status.Stages, RolloutStatus: status.Rollout, Unready: map[string]time.Time{}}
	for _, problem := range status.Problems {
		if problem.Reason == v1alpha1.ReasonProgressDeadlineExceeded {
			memory.Unready[problem.Cluster] = time.Time{}
		}
	}
	return memory
}

// FailingOver returns the test for whether a placement with a count is leaving a cluster that has stopped answering.
func FailingOver(spec *v1alpha1.PlacementSpec, fleet map[string]*schedule.Cluster) func(cluster string) bool {
	return func(name string) bool {
		cluster := fleet[name]
		return spec.Clusters.Count != nil && cluster != nil && !cluster.Reachable()
	}
}

// MustReplace reports whether acting without storing m first, and then crashing, would lose
// what a later hub needs: which revision a rollback goes to, or where the brake counts from.
func (m Memory) MustReplace(stored Memory) bool {
	return m.Revision != stored.Revision ||
		!equality.Semantic.DeepEqual(m.LostClusters, stored.LostClusters) || !equality.Semantic.DeepEqual(m.LostObjects, stored.LostObjects)
}

// Action is a change to all of a placement's Works on one cluster.
type Action string

const (
	// Write creates or updates them to hold what is wanted.
	Write Action = "Write"
	// Remove deletes them.
	Remove Action = "Remove"
	// Release marks them so that deleting them leaves their objects in place.
	Release Action = "Release"
)

// Step is an action on one cluster. Steps do not depend on each other.
type Step struct {
	Cluster string
	Action  Action
	// Stamp is for a write, and names the revision to write.
	Stamp works.Stamp
	// KeepsObjects is true for the steps that let go of a cluster and leave its objects in place.
	KeepsObjects bool
}

// Plan is what to do now, and why no more.
type Plan struct {
	Steps []Step
	// Memory is for the next call. See MustReplace.
	Memory Memory
	// Waiting says why a cluster cannot be updated, for causes of its own.
	Waiting map[string]*works.Blocked
	// Overdue says what each cluster that is past the progress deadline was doing.
	Overdue map[string]*works.Blocked
	// Gate is what the rollout as a whole waits for, if anything.
	Gate *works.Blocked
	// Finished is true once the current revision has passed every stage and nothing is under way.
	Finished bool
	// Confirmation is what waits for a Confirm order, if anything.
	Confirmation *Confirmation
	// RollBack asks for a new revision with this one's content, and Failure says why. There are then no Steps.
	RollBack, Failure string
	// Renumber, if not zero, asks for the current content again under a number above it. There are then no Steps.
	Renumber int64
	// RecheckAt is when time alone may next change the plan, or zero for never.
	RecheckAt time.Time
}

// planner holds what one call of Next works out.
type planner struct {
	Input
	Plan
	target   revision.Revision
	clusters []*cluster
	stages   []*stage
	pauses   Pauses
	losses   works.Losses
	// failed are the clusters on which the target has failed, and halted whether that is too many.
	failed []*cluster
	halted bool
	// withheld counts the updates that the halt keeps back, and busy is set while any is due or under way.
	withheld int
	busy     bool
}

// Next returns what to do now.
func Next(in Input) Plan { return newPlanner(in).next() }

func newPlanner(in Input) *planner {
	return &planner{Input: in, target: in.History.Current(), pauses: PausesIn(in.Orders), losses: works.Losses{}}
}

func (p *planner) next() Plan {
	in := p.Input
	p.Memory = Memory{Revision: p.target.Name, RolloutStatus: in.Previous.RolloutStatus, Unready: map[string]time.Time{}}
	p.Overdue = map[string]*works.Blocked{}

	p.observeClusters()
	if above := p.renumbering(); above > 0 {
		return Plan{Renumber: above, Memory: in.Previous}
	}
	p.judgeStages()
	if p.shouldRollBack() {
		return Plan{RollBack: p.Memory.Stable, Failure: p.describeFailure(), Memory: in.Previous}
	}
	needed := p.neededSteps()
	needed = p.brake(needed)
	p.admit(needed)
	p.conclude()
	return p.Plan
}

func (p *planner) recheckAt(at time.Time) {
	if at.After(p.Now) && (p.RecheckAt.IsZero() || at.Before(p.RecheckAt)) {
		p.RecheckAt = at
	}
}
