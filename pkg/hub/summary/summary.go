// Package summary works out a placement's status from what the hub has observed. The same
// state always gives the same status, so a hub at rest writes none.
package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	maxProblems = 20
	maxWarnings = 10
	maxMessage  = 1024
)

// Input is the state of one placement.
type Input struct {
	Generation int64
	// Previous holds the conditions whose transition times carry over.
	Previous []metav1.Condition
	Now      time.Time

	// Stall, if set, is why no Work is being changed.
	Stall *works.Blocked
	// Unread is true if the placement or a source has changed, and there is no revision of that yet.
	Unread bool
	// Deleting is true once the placement has been deleted.
	Deleting bool
	// Schedule is nil if the placement could not be scheduled, or is deleted.
	Schedule *schedule.Result
	// Wanted says what each chosen cluster should have. It is nil if that is unknown; the
	// Works are then counted as they stand.
	Wanted map[string]works.Wanted
	Works  map[string]works.Parts
	// Waiting says, by cluster, why its Works are not being written or removed.
	Waiting map[string]*works.Blocked
	// Rollout is the plan for the Current revision. It is nil if the placement is stalled or deleted.
	Rollout *rollout.Plan
	Current revision.Revision
	// Reachable reports whether a cluster that is not chosen is there and answering.
	Reachable func(cluster string) bool
	Warnings  []string
}

// severity orders problems, worst first.
type severity int

const (
	stalls severity = iota
	fails
	waits
	notes
)

type problem struct {
	v1alpha1.Problem
	severity severity
}

// tally is a placement's clusters, added up.
type tally struct {
	v1alpha1.ClusterCounts
	problems []problem
	// ruledOut holds the clusters that the schedule removes the placement from.
	ruledOut sets.Set[string]
	// clearing counts the reachable clusters that are still being emptied.
	clearing int32
	// next says what the first cluster that is merely on its way is doing.
	next string
	// empty counts the selected clusters that are to have no object and have none, and
	// emptyReachable those of them that answer.
	empty, emptyReachable int32
	// assumed counts the healthy clusters that have objects with no status, and firstAssumed names those of the first.
	assumed      int32
	firstAssumed string
}

// Status returns the placement's status.
func Status(in Input) v1alpha1.PlacementStatus {
	t, counted := &tally{}, map[string]bool{}
	in.Rollout = cmp.Or(in.Rollout, &rollout.Plan{Finished: true})
	if in.Schedule != nil {
		t.ruledOut = sets.New(in.Schedule.Remove...)
		for _, cluster := range in.Schedule.Chosen {
			t.addChosen(&in, cluster)
			counted[cluster.Name] = true
		}
	}
	for cluster, parts := range in.Works {
		if !counted[cluster] && (in.Schedule != nil || in.Deleting) {
			t.addLeaving(&in, cluster, parts)
		}
	}
	slices.SortFunc(t.problems, func(a, b problem) int {
		return cmp.Or(cmp.Compare(a.severity, b.severity), cmp.Compare(a.Cluster, b.Cluster))
	})

	if t.deliversNothing() {
		t.Updated = 0
		t.Applied = 0
		t.Healthy = 0
	}
	if t.assumed > 0 {
		in.Warnings = slices.Concat([]string{"health is assumed on " + t.firstAssumed}, in.Warnings)
	}

	status := v1alpha1.PlacementStatus{ObservedGeneration: in.Generation, Clusters: t.ClusterCounts}
	if awaited := in.Rollout.Confirmation; awaited != nil {
		status.Confirmation = &v1alpha1.Confirmation{Token: awaited.Token, Message: cut(awaited.Message)}
	}
	for _, p := range t.problems[:min(len(t.problems), maxProblems)] {
		status.Problems = append(status.Problems, p.Problem)
	}
	for _, warning := range in.Warnings[:min(len(in.Warnings), maxWarnings)] {
		status.Warnings = append(status.Warnings, cut(warning))
	}
	if more := len(in.Warnings) - maxWarnings; more > 0 {
		status.Warnings[maxWarnings-1] = fmt.Sprintf("and %d more", more+1)
	}
	for _, condition := range t.conditions(&in) {
		condition.ObservedGeneration, condition.Message = in.Generation, cut(condition.Message)
		condition.LastTransitionTime = metav1.NewTime(in.Now).Rfc3339Copy()
		if last := meta.FindStatusCondition(in.Previous, condition.Type); last != nil && last.Status == condition.Status {
			condition.LastTransitionTime = last.LastTransitionTime
		}
		status.Conditions = append(status.Conditions, condition)
	}
	return status
}

func (t *tally) report(level severity, cluster, reason, message string) {
	t.problems = append(t.problems, problem{v1alpha1.Problem{Cluster: cluster, Reason: reason, Message: cut(message)}, level})
}

func (t *tally) addChosen(in *Input, cluster *schedule.Cluster) {
	parts, waiting := in.Works[cluster.Name], in.Waiting[cluster.Name]
	report, updated := parts.Report(), parts.Whole()
	if wanted, known := in.Wanted[cluster.Name]; known {
		updated = wanted.Blocked == nil && parts.Hold(wanted)
		isEmpty := updated && wanted.Objects == 0
		t.empty += count(isEmpty)
		t.emptyReachable += count(isEmpty && cluster.Reachable())
	}
	healthy := updated && report.Healthy && cluster.Reachable()
	t.Selected++
	t.Updated += count(updated)
	t.Applied += count(updated && report.Applied)
	t.Healthy += count(healthy)
	t.Degraded += count(report.Degraded)
	t.Drifted += count(report.Drifted)
	t.Unreachable += count(!cluster.Reachable())
	if healthy && report.Assumed != "" {
		t.assumed++
		t.firstAssumed = cmp.Or(t.firstAssumed, cluster.Name+": "+report.Assumed)
	}

	switch overdue := in.Rollout.Overdue[cluster.Name]; {
	case overdue != nil:
		t.report(fails, cluster.Name, overdue.Reason, overdue.Message)
	case !cluster.Reachable():
		t.report(notes, cluster.Name, v1alpha1.ReasonUnreachable, "the cluster has stopped answering")
	case waiting != nil && (severityOf(waiting) < waits || !report.Degraded):
		t.report(severityOf(waiting), cluster.Name, waiting.Reason, waiting.Message)
	case report.Degraded:
		t.report(fails, cluster.Name, report.Reason, report.Message)
	case report.Drifted || report.Held:
		t.report(notes, cluster.Name, report.Reason, report.Message)
	case !healthy && updated && t.next == "":
		t.next = cluster.Name + ": " + cmp.Or(report.Message, "waiting for its agent")
	}
}

// deliversNothing reports whether the placement has clusters, and no object for any of them.
func (t *tally) deliversNothing() bool { return t.Selected > 0 && t.empty == t.Selected }

func severityOf(blocked *works.Blocked) severity {
	switch blocked.Reason {
	case v1alpha1.ReasonRenderFailed, v1alpha1.ReasonTooLarge, v1alpha1.ReasonNotPermitted:
		return stalls
	case v1alpha1.ReasonWriteFailed:
		return fails
	}
	return waits
}

// addLeaving counts a cluster that has Works and is not chosen.
func (t *tally) addLeaving(in *Input, cluster string, parts works.Parts) {
	t.Removing++
	level := notes
	if in.Deleting || in.Reachable(cluster) && (parts.Leaving() || t.ruledOut.Has(cluster)) {
		level = waits
		t.clearing++
	}
	switch waiting := in.Waiting[cluster]; {
	case waiting != nil:
		t.report(fails, cluster, waiting.Reason, waiting.Message)
	case in.Deleting && in.Stall != nil && !parts.Leaving():
		t.report(notes, cluster, in.Stall.Reason, "the cluster keeps its objects")
	case parts.Leaving():
		t.report(level, cluster, v1alpha1.ReasonRemoving, cmp.Or(parts.Report().Message, "waiting for the cluster's agent to remove the objects"))
	default:
		t.report(level, cluster, v1alpha1.ReasonRemoving, "the cluster is no longer selected, and keeps its objects for now")
	}
}

func (t *tally) conditions(in *Input) []metav1.Condition {
	var conditions []metav1.Condition
	set := func(conditionType string, holds bool, reason, message string) {
		condition := metav1.Condition{Type: conditionType, Status: metav1.ConditionFalse, Reason: reason, Message: message}
		if holds {
			condition.Status = metav1.ConditionTrue
		}
		conditions = append(conditions, condition)
	}
	ready, stalled, reason, message := t.verdict(in)
	if in.Schedule != nil {
		set(v1alpha1.ConditionScheduled, in.Schedule.Satisfied, in.Schedule.Reason, in.Schedule.Message)
	} else {
		set(v1alpha1.ConditionScheduled, false, reason, message)
	}
	everywhere := func(conditionType string, clusters int32) {
		holds, why := t.Selected > 0 && clusters == t.Selected && in.Stall == nil && !in.Unread, reason
		if holds {
			why = conditionType
		} else if ready {
			why = v1alpha1.ReasonUnreachable
		}
		set(conditionType, holds, why, fmt.Sprintf("%s on %d of %s", strings.ToLower(conditionType), clusters, words.Count(t.Selected, "cluster")))
	}
	everywhere(v1alpha1.ConditionApplied, t.Applied)
	everywhere(v1alpha1.ConditionHealthy, t.Healthy)
	set(v1alpha1.ConditionReady, ready, reason, message)
	if stalled {
		set(v1alpha1.ConditionStalled, true, reason, message)
	} else if !ready {
		set(v1alpha1.ConditionReconciling, true, reason, message)
	}
	return conditions
}

// verdict says whether the placement is ready, and if not, the most pressing cause.
func (t *tally) verdict(in *Input) (ready, stalled bool, reason, message string) {
	progress := fmt.Sprintf("healthy on %d of %s", t.Healthy, words.Count(t.Selected, "cluster"))
	if in.Deleting {
		progress = "still on " + words.Count(t.Removing, "cluster")
	}
	if t.assumed > 0 {
		progress += fmt.Sprintf(" (assumed on %d)", t.assumed)
	}
	reachable := t.Selected - t.Unreachable
	// A cluster that is to have no object is no evidence of health.
	isObserved := reachable > t.emptyReachable
	switch gate := in.Rollout.Gate; {
	case in.Unread:
		return false, false, v1alpha1.ReasonSourceChanged, "the placement or a source has changed, and its revision is about to be made"
	case in.Stall != nil:
		return false, true, in.Stall.Reason, in.Stall.Message
	case gate != nil && (gate.Reason == v1alpha1.ReasonHalted || gate.Reason == v1alpha1.ReasonAwaitingConfirmation):
		return false, true, gate.Reason, gate.Message
	case in.Current.Automatic:
		// However well the clusters are, they do not have what the spec asks for.
		return false, true, v1alpha1.ReasonRolledBack, progress + "; " + in.Current.Cause
	case t.deliversNothing():
		return false, true, v1alpha1.ReasonNothingDelivered, "nothing is delivered: the overrides omit every object on every selected cluster"
	case isObserved && t.Healthy == reachable && t.clearing == 0 && in.Rollout.Finished:
		return true, false, v1alpha1.ReasonHealthy, progress
	case gate != nil && (len(t.problems) == 0 || t.problems[0].severity > stalls):
		return false, false, gate.Reason, progress + "; " + gate.Message
	case len(t.problems) > 0 && t.problems[0].severity < notes:
		first := t.problems[0]
		return false, first.severity == stalls, first.Reason, fmt.Sprintf("%s; %s: %s", progress, first.Cluster, first.Message)
	case in.Schedule == nil:
		return false, false, v1alpha1.ReasonRemoving, progress
	case t.Selected == 0:
		return false, false, in.Schedule.Reason, in.Schedule.Message
	case reachable == 0:
		return false, false, v1alpha1.ReasonUnreachable, "no selected cluster is reachable"
	case !isObserved:
		return false, false, v1alpha1.ReasonUnreachable, "no cluster that is to have objects is reachable"
	case t.next == "":
		return false, false, v1alpha1.ReasonProgressing, progress
	}
	return false, false, v1alpha1.ReasonProgressing, progress + "; " + t.next
}

func count(holds bool) int32 {
	if holds {
		return 1
	}
	return 0
}

func cut(message string) string { return words.Clip(message, maxMessage) }
