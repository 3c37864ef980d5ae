package plan

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// ClusterStates returns the state of each cluster that is selected, has Works or is waiting, sorted by name.
func (f *Facts) ClusterStates() []ClusterState {
	turns := newTurns(f)
	if f.isOnlyOnChosen() {
		states := make([]ClusterState, len(f.Schedule.Chosen))
		for i, cluster := range f.Schedule.Chosen {
			states[i] = f.clusterState(cluster.Name, schedule.Chosen, turns)
		}
		return states
	}
	outcomes := f.outcomes()
	states := make([]ClusterState, len(outcomes))
	for i, name := range slices.Sorted(maps.Keys(outcomes)) {
		states[i] = f.clusterState(name, outcomes[name], turns)
	}
	return states
}

// isOnlyOnChosen reports whether no cluster but the chosen has a state. That is usual, and those are sorted already.
func (f *Facts) isOnlyOnChosen() bool {
	if f.Schedule == nil || f.stored != nil || len(f.Schedule.Keep)+len(f.Schedule.Release) > 0 {
		return false
	}
	others := len(f.Works)
	for _, cluster := range f.Schedule.Chosen {
		if _, found := f.Works[cluster.Name]; found {
			others--
		}
	}
	return others == 0
}

// outcomes returns the scheduler's outcome for each cluster that has a state, or "" where that is not known.
func (f *Facts) outcomes() map[string]schedule.Outcome {
	outcomes := make(map[string]schedule.Outcome, len(f.Works))
	var unscheduled schedule.Outcome
	if f.Schedule != nil || f.Deleting {
		unscheduled = schedule.Remove
	}
	for name := range f.Works {
		outcomes[name] = unscheduled
	}
	if f.stored != nil {
		for name := range f.Waiting {
			if len(f.Works[name]) == 0 {
				outcomes[name] = ""
			}
		}
	}
	if f.Schedule == nil {
		return outcomes
	}
	for _, cluster := range f.Schedule.Chosen {
		outcomes[cluster.Name] = schedule.Chosen
	}
	for outcome, names := range map[schedule.Outcome][]string{schedule.Keep: f.Schedule.Keep, schedule.Release: f.Schedule.Release} {
		for _, name := range names {
			outcomes[name] = outcome
		}
	}
	return outcomes
}

func (f *Facts) clusterState(name string, outcome schedule.Outcome, turns *turns) ClusterState {
	parts := f.Works[name]
	c := ClusterState{Cluster: name, Outcome: outcome, Works: parts, Report: parts.Report(), Reachable: true}
	if cluster := f.Fleet.ByName[name]; cluster != nil {
		c.Reachable = cluster.IsReachable()
		if f.Rules != nil && f.Rules.HasStages() {
			c.Stage = f.Rules.StageOf(cluster)
		}
	}

	var result verdict
	switch isLeaving := len(parts) > 0 && parts.IsDeleted(); {
	case f.Deleting && f.Stall != nil && !isLeaving:
		// Under a protected deletion the objects run on, and their Works say how.
		result = classifySelected(&c, nil, nil, nil)
	case outcome == schedule.Chosen, outcome == "" && !isLeaving:
		c.Desired = f.Memory.DesiredIn(c.Stage)
		c.Updated = f.isUpdated(name, c.Desired)
		if !c.Updated || !hasReached(parts, c.Desired) {
			c.Awaits, c.AwaitedStage = turns.awaitedBy(&c)
		}
		// The Works have the content, but a hold keeps it from the cluster.
		c.Updated = c.Updated && (c.Report.Applied || !c.Report.HeldBack)
		result = classifySelected(&c, f.overdue(&c), worseOf(f.Waiting[name], f.checkProblem(&c)), f.Pauses.On(name))
	default:
		c.Awaits = cmp.Or(f.Waiting[name], turns.confirmationOf(&c))
		isToBeRemoved := isLeaving || outcome == schedule.Remove
		c.blocksReady = f.Deleting || (isToBeRemoved && f.Fleet.isAnswering(name))
		result = classifyUnselected(&c, f.Waiting[name])
	}
	c.State = result.state
	c.Reason = result.reason
	c.Message = result.message
	c.severity = result.severity
	return c
}

// hasReached reports whether Works carry a revision, or a later one from another stage.
func hasReached(parts works.Parts, name string) bool {
	return parts.IsAtRevision(name) || revision.Number(parts[0].Revision) > revision.Number(name)
}

// isUpdated reports whether a cluster has the content of its desired revision.
func (f *Facts) isUpdated(name, desired string) bool {
	parts := f.Works[name]
	wanted, isKnown := f.Wanted[name]
	switch {
	case isKnown:
		return wanted.Blocked == nil && parts.Match(wanted)
	case f.stored == nil:
		// While no revision is rolled out, the Works are counted as they stand.
		return parts.IsComplete()
	case len(parts) == 0:
		return f.stored.Clusters.Updated == f.stored.Clusters.Selected && f.Waiting[name] == nil
	}
	return parts.IsComplete() && hasReached(parts, desired) && (parts.IsAtRevision(desired) || f.Waiting[name] == nil)
}

// overdue returns the failure of a cluster that is past the progress deadline, or nil.
func (f *Facts) overdue(c *ClusterState) *works.Blocked {
	if f.Rollout != nil && f.stored == nil {
		return f.Rollout.Overdue[c.Cluster]
	}
	if !f.Memory.IsOverdue(c.Cluster) || f.Rules == nil || len(c.Works) == 0 {
		return nil
	}
	// The stored list is about an earlier update if the Works have been written since.
	if f.Now.Before(time.UnixMicro(c.Works[0].Written).Add(f.Rules.Deadline())) {
		return nil
	}
	return rollout.DeadlineExceeded(f.Rules, c.Works, c.Reachable)
}
