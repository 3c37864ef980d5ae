package view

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

// stateOf returns the state that goes with a reason in status.problems.
func stateOf(reason string) State {
	switch reason {
	case v1alpha1.ReasonUnreachable:
		return Unreachable
	case v1alpha1.ReasonRemoving, v1alpha1.ReasonAwaitingDependents:
		return Removing
	case v1alpha1.ReasonPaused:
		return Paused
	case v1alpha1.ReasonDrifted, v1alpha1.ReasonFighting, v1alpha1.ReasonHeld:
		return Drifted
	case v1alpha1.ReasonDegraded, v1alpha1.ReasonApplyFailed, v1alpha1.ReasonPruneFailed, v1alpha1.ReasonOwnershipConflict,
		v1alpha1.ReasonAlreadyExists, v1alpha1.ReasonImmutable:
		return Degraded
	}
	if isHubFailure(reason) {
		return Degraded
	}
	return Waiting
}

// judge works out one placement's deliveries.
type judge struct {
	*Placement
	fleet *Fleet
	// only is the one cluster in scope, if there is one.
	only   string
	works  map[string]works.Parts
	pauses rollout.Pauses
	// problems are the hub's word on up to 20 clusters.
	problems map[string]v1alpha1.Problem
	// outcomes is empty unless the scheduler had to be asked.
	outcomes map[string]schedule.Verdict
	// rules is nil if they are invalid. The placement is then stalled, and says so.
	rules *rollout.Rules
}

func (j *judge) deliveries() []Delivery {
	j.problems = map[string]v1alpha1.Problem{}
	clusters := slices.Collect(maps.Keys(j.works))
	for _, problem := range j.Object.GetStatus().Problems {
		// Under a protected deletion the clusters run on, and their Works say how.
		if problem.Reason == v1alpha1.ReasonDeletionProtected {
			continue
		}
		if j.only == "" || problem.Cluster == j.only {
			j.problems[problem.Cluster], clusters = problem, append(clusters, problem.Cluster)
		}
	}
	for _, verdict := range j.schedule() {
		if j.outcomes[verdict.Cluster] = verdict; verdict.Outcome == schedule.Chosen {
			clusters = append(clusters, verdict.Cluster)
		}
	}
	j.rules, _ = rollout.Compile(j.Object.GetSpec().Rollout)
	slices.Sort(clusters)
	clusters = slices.Compact(clusters)
	deliveries := make([]Delivery, len(clusters))
	for i, cluster := range clusters {
		deliveries[i] = j.delivery(cluster)
	}
	return deliveries
}

// schedule asks the scheduler for the clusters that are chosen and have no Works, or have Works
// and are not chosen. It returns nothing if there are none, or if it lacks what the hub goes by.
func (j *judge) schedule() []schedule.Verdict {
	spec, counts := j.Object.GetSpec().Clusters, j.Counts
	switch {
	case len(j.fleet.Clusters) == 0, j.fleet.Hides(ResourceWorks), j.Object.GetDeletionTimestamp() != nil, spec.DecisionsFrom != nil,
		j.only != "" && (spec.Count != nil || j.Namespace != ""),
		counts.Removing == 0 && (counts.Updated == counts.Selected || j.only == "" && len(j.works) == int(counts.Selected)):
		return nil
	}
	in := schedule.Input{Placement: j.Owner().String(), Spec: spec, Placed: works.Placed(j.works), Now: time.Now()}
	for i := range j.fleet.Clusters {
		in.Clusters = append(in.Clusters, j.fleet.Clusters[i].Scheduling)
	}
	result, err := schedule.Decide(in)
	if err != nil || j.only == "" && len(result.Chosen) != int(counts.Selected) {
		return nil
	}
	j.outcomes = make(map[string]schedule.Verdict, len(result.Verdicts))
	return result.Verdicts
}

func (j *judge) delivery(name string) Delivery {
	parts, cluster := j.works[name], j.fleet.Cluster(name)
	d := Delivery{Cluster: name, Works: parts, Stage: j.stageOf(cluster)}
	report := parts.Report()
	d.Assumed = report.Assumed
	if len(parts) > 0 {
		d.Revision = parts[0].Revision
	}
	if report.Since > 0 {
		d.Since = time.Unix(report.Since, 0).UTC()
	}
	is := func(state State, reason, message string) Delivery {
		d.State, d.Reason, d.Message = state, reason, message
		return d
	}
	problem, verdict, paused := j.problems[name], j.outcomes[name], j.pauses.On(name)
	away := cluster != nil && !cluster.Scheduling.Reachable()
	// The status may be a second behind the Works, so it counts only for what they cannot show.
	named := stateOf(problem.Reason)
	overdue := problem.Reason == v1alpha1.ReasonProgressDeadlineExceeded
	switch {
	case len(parts) > 0 && parts.Leaving():
		if away {
			return is(Removing, v1alpha1.ReasonUnreachable, UnreachableMessage+", so its objects are not removed")
		}
		return is(Removing, v1alpha1.ReasonRemoving, cmp.Or(report.Message, "waiting for the cluster's agent to remove the objects"))
	case away:
		d.Since = cluster.Since
		return is(Unreachable, v1alpha1.ReasonUnreachable, UnreachableMessage)
	case problem.Reason == v1alpha1.ReasonAwaitingDependents, problem.Reason == v1alpha1.ReasonAwaitingHandover:
		return is(named, problem.Reason, problem.Message)
	case len(parts) > 0 && verdict.Outcome != "" && verdict.Outcome != schedule.Chosen:
		return is(Removing, v1alpha1.ReasonRemoving, "the cluster is no longer selected, and keeps its objects for now")
	case problem.Reason != "" && (len(parts) == 0 || named == Removing || named == Unreachable && cluster == nil),
		isHubFailure(problem.Reason) && !overdue:
		return is(named, problem.Reason, problem.Message)
	case report.Degraded:
		return is(Degraded, report.Reason, report.Message)
	case !report.Healthy && parts.At(j.Revision) && (overdue || j.late(parts, report)):
		return is(Degraded, v1alpha1.ReasonProgressDeadlineExceeded, cmp.Or(report.Message, "its agent has not reported"))
	case report.Drifted || report.Held:
		return is(Drifted, report.Reason, report.Message)
	case problem.Reason != "" && named == Waiting:
		return is(Waiting, problem.Reason, problem.Message)
	case len(parts) > 0 && !parts.Healthy():
		return is(Progressing, cmp.Or(report.Reason, v1alpha1.ReasonProgressing), cmp.Or(report.Message, "waiting for its agent"))
	case paused != nil:
		return is(Paused, paused.Reason, paused.Message)
	case len(parts) == 0:
		reason, message := j.turn(d.Stage)
		return is(Waiting, reason, message)
	case !parts.At(j.Revision):
		reason, message := j.turn(d.Stage)
		return is(Outdated, reason, message)
	case report.Assumed != "":
		return is(Healthy, ReasonAssumed, "health is assumed: "+report.Assumed)
	}
	return is(Healthy, "", "")
}

// late reports whether a cluster is past the deadline that the hub has found others to be past,
// since the status names only 20.
func (j *judge) late(parts works.Parts, report works.Report) bool {
	problems := j.Object.GetStatus().Problems
	if j.rules == nil || len(problems) < 20 || problems[len(problems)-1].Reason != v1alpha1.ReasonProgressDeadlineExceeded {
		return false
	}
	since := max(report.Since, time.UnixMicro(parts[0].Written).Unix())
	return time.Since(time.Unix(since, 0)) > j.rules.Deadline()
}

// turn says why a cluster's turn has not come.
func (j *judge) turn(stage string) (reason, message string) {
	if j.State == Stalled {
		return v1alpha1.ReasonWaiting, "the rollout is stalled: " + j.Reason
	}
	for _, s := range j.Stages {
		switch {
		case s.Name != stage:
		case s.State == v1alpha1.StageAwaitingApproval:
			return v1alpha1.ReasonAwaitingApproval, "stage " + stage + " waits for approval"
		case s.State == v1alpha1.StageAwaitingWindow:
			return v1alpha1.ReasonAwaitingWindow, "stage " + stage + " waits for its window"
		case s.State == v1alpha1.StagePending:
			return v1alpha1.ReasonWaiting, "stage " + stage + " waits for the stages before it"
		}
	}
	return v1alpha1.ReasonWaiting, "its turn has not come"
}

func (j *judge) stageOf(cluster *Cluster) string {
	if cluster == nil || j.rules == nil || len(j.Object.GetSpec().Rollout.Stages) == 0 {
		return ""
	}
	return j.rules.StageOf(cluster.Scheduling)
}
