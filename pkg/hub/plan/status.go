package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// These keep the status small.
const (
	maxProblems  = 20
	maxWarnings  = 10
	maxRevisions = 50
	// maxHistory also counts the older revisions that stages need.
	maxHistory = 160
	maxMessage = 1024
)

// totals is a placement's ClusterStates, added up.
type totals struct {
	v1alpha1.ClusterCounts
	// problems are sorted, worst first.
	problems []*ClusterState
	// clearing counts the clusters whose removal keeps the placement from being Ready.
	clearing int32
	// firstProgressing says what the first updated cluster that is not healthy yet is doing.
	firstProgressing string
	// empty counts the selected clusters that are to have no object and have none, and
	// emptyReachable those of them that answer.
	empty, emptyReachable int32
	// assumed counts the healthy clusters that have objects with no status, and firstAssumed names those of the first.
	assumed      int32
	firstAssumed string
	// firstUncopied says what the first cluster with a namespace that lacks its copy reports.
	firstUncopied string
}

// Status adds up the states of the clusters. The same facts always give the same status, so a hub at rest writes none.
func (f *Facts) Status(states []ClusterState) v1alpha1.PlacementStatus {
	t := addUp(states, f.Deleting && f.Stall != nil)
	status := v1alpha1.PlacementStatus{ObservedGeneration: f.Generation, Clusters: t.ClusterCounts}
	if f.Rollout != nil && f.Rollout.Confirmation != nil {
		status.Confirmation = &v1alpha1.Confirmation{Token: f.Rollout.Confirmation.Token, Message: words.Clip(f.Rollout.Confirmation.Message, maxMessage)}
	}
	for _, c := range t.problems[:min(len(t.problems), maxProblems)] {
		status.Problems = append(status.Problems, v1alpha1.Problem{Cluster: c.Cluster, Reason: c.Reason, Message: words.Clip(c.Message, maxMessage)})
	}

	warnings := f.Warnings
	if t.firstUncopied != "" {
		warnings = slices.Concat([]string{"copies are incomplete on " + t.firstUncopied}, warnings)
	}
	if t.assumed > 0 {
		warnings = slices.Concat([]string{"health is assumed on " + t.firstAssumed}, warnings)
	}
	for _, warning := range warnings[:min(len(warnings), maxWarnings)] {
		status.Warnings = append(status.Warnings, words.Clip(warning, maxMessage))
	}
	if more := len(warnings) - maxWarnings; more > 0 {
		status.Warnings[maxWarnings-1] = fmt.Sprintf("and %d more", more+1)
	}

	for _, condition := range conditionsOf(f, t) {
		condition.ObservedGeneration = f.Generation
		condition.Message = words.Clip(condition.Message, maxMessage)
		condition.LastTransitionTime = metav1.NewTime(f.Now).Rfc3339Copy()
		if last := meta.FindStatusCondition(f.Conditions, condition.Type); last != nil && last.Status == condition.Status {
			condition.LastTransitionTime = last.LastTransitionTime
		}
		status.Conditions = append(status.Conditions, condition)
	}
	return status
}

// addUp counts the clusters whose outcome is known. isProtected says that the policy Protect blocks the placement's deletion.
func addUp(states []ClusterState, isProtected bool) *totals {
	t := &totals{}
	for i := range states {
		c := &states[i]
		switch {
		case c.Outcome == "":
			continue
		case c.Outcome == schedule.Chosen:
			t.addSelected(c)
		case isProtected && !c.Works.IsDeleted():
			t.Removing++
			c = &ClusterState{Cluster: c.Cluster, Reason: v1alpha1.ReasonDeletionProtected, Message: "the cluster keeps its objects", severity: notice}
		default:
			t.Removing++
			t.clearing += count(c.blocksReady)
		}
		if c.severity != noProblem {
			t.problems = append(t.problems, c)
		}
	}
	slices.SortStableFunc(t.problems, func(a, b *ClusterState) int { return cmp.Compare(b.severity, a.severity) })
	if t.deliversNothing() {
		t.Updated = 0
		t.Applied = 0
		t.Healthy = 0
	}
	return t
}

func (t *totals) addSelected(c *ClusterState) {
	isEmpty := c.Updated && len(c.Works) == 0
	hasFailedCheck := rollout.IsCheckFailure(c.Reason)
	isHealthy := c.Updated && c.Report.Healthy && c.Reachable && !hasFailedCheck
	t.Selected++
	t.Updated += count(c.Updated)
	t.Applied += count(c.Updated && c.Report.Applied)
	t.Healthy += count(isHealthy)
	t.Degraded += count(c.Report.Degraded || hasFailedCheck)
	t.Drifted += count(c.Report.Drifted)
	t.Held += count(c.Report.Held)
	t.Unreachable += count(!c.Reachable)
	t.empty += count(isEmpty)
	t.emptyReachable += count(isEmpty && c.Reachable)
	if isHealthy && c.Report.Assumed != "" {
		t.assumed++
		t.firstAssumed = cmp.Or(t.firstAssumed, c.Cluster+": "+c.Report.Assumed)
	}
	if c.Report.Uncopied != "" && t.firstUncopied == "" {
		t.firstUncopied = c.Cluster + ": " + c.Report.Uncopied
	}
	if c.Updated && c.State == Progressing && t.firstProgressing == "" {
		t.firstProgressing = c.Cluster + ": " + c.Message
	}
}

// deliversNothing reports whether the placement has clusters, and no object for any of them.
func (t *totals) deliversNothing() bool { return t.Selected > 0 && t.empty == t.Selected }

// worstSeverity returns that of the first problem.
func (t *totals) worstSeverity() severity {
	if len(t.problems) == 0 {
		return noProblem
	}
	return t.problems[0].severity
}

func conditionsOf(f *Facts, t *totals) []metav1.Condition {
	summary := summarize(f, t)
	scheduled := newCondition(v1alpha1.ConditionScheduled, false, summary.reason, summary.message)
	if f.Schedule != nil {
		scheduled = newCondition(v1alpha1.ConditionScheduled, f.Schedule.Satisfied, f.Schedule.Reason, f.Schedule.Message)
	}
	onEveryCluster := func(conditionType string, clusters int32) metav1.Condition {
		hasCurrentContent := f.Stall == nil && !f.HasUnreadEdit
		isTrue := hasCurrentContent && t.Selected > 0 && clusters == t.Selected
		reason := summary.reason
		if isTrue {
			reason = conditionType
		} else if summary.ready {
			reason = v1alpha1.ReasonUnreachable
		}
		return newCondition(conditionType, isTrue, reason, fmt.Sprintf("%s on %d of %s", strings.ToLower(conditionType), clusters, words.Count(t.Selected, "cluster")))
	}
	conditions := []metav1.Condition{
		scheduled,
		onEveryCluster(v1alpha1.ConditionApplied, t.Applied),
		onEveryCluster(v1alpha1.ConditionHealthy, t.Healthy),
		newCondition(v1alpha1.ConditionReady, summary.ready, summary.reason, summary.message),
	}
	switch {
	case summary.stalled:
		return append(conditions, newCondition(v1alpha1.ConditionStalled, true, summary.reason, summary.message))
	case !summary.ready:
		return append(conditions, newCondition(v1alpha1.ConditionReconciling, true, summary.reason, summary.message))
	}
	return conditions
}

func newCondition(conditionType string, isTrue bool, reason, message string) metav1.Condition {
	condition := metav1.Condition{Type: conditionType, Status: metav1.ConditionFalse, Reason: reason, Message: message}
	if isTrue {
		condition.Status = metav1.ConditionTrue
	}
	return condition
}

// summary says whether a placement is ready, and if not, the most pressing cause.
type summary struct {
	ready, stalled  bool
	reason, message string
}

func summarize(f *Facts, t *totals) summary {
	progress := fmt.Sprintf("healthy on %d of %s", t.Healthy, words.Count(t.Selected, "cluster"))
	if f.Deleting {
		progress = "still on " + words.Count(t.Removing, "cluster")
	}
	if t.assumed > 0 {
		progress += fmt.Sprintf(" (assumed on %d)", t.assumed)
	}
	next := cmp.Or(f.Rollout, &rollout.Plan{Finished: true})
	gate := next.Gate
	gateNeedsHelp := gate != nil && (gate.Reason == v1alpha1.ReasonHalted || gate.Reason == v1alpha1.ReasonAwaitingConfirmation)
	reachable := t.Selected - t.Unreachable
	// A cluster that is to have no object is no evidence of health.
	hasEvidence := reachable > t.emptyReachable
	isFinished := next.Finished && t.clearing == 0

	switch {
	case f.Fetching != nil && f.Stall == nil && !gateNeedsHelp:
		return summary{reason: v1alpha1.ReasonFetching, message: f.Fetching.Message}
	case f.HasUnreadEdit && f.Fetching == nil:
		return summary{reason: v1alpha1.ReasonSourceChanged, message: "the placement or a source has changed, and its revision is about to be made"}
	case f.Stall != nil && gateNeedsHelp:
		return summary{stalled: true, reason: f.Stall.Reason, message: words.Clip(f.Stall.Message, maxMessage/2) + "; also, " + gate.Reason + ": " + gate.Message}
	case f.Stall != nil:
		return summary{stalled: true, reason: f.Stall.Reason, message: f.Stall.Message}
	case gateNeedsHelp:
		return summary{stalled: true, reason: gate.Reason, message: gate.Message}
	case f.Target.Automatic:
		// However healthy the clusters are, they do not have what the spec asks for.
		return summary{stalled: true, reason: v1alpha1.ReasonRolledBack, message: progress + "; " + f.Target.Cause}
	case t.deliversNothing():
		return summary{stalled: true, reason: v1alpha1.ReasonNothingDelivered, message: "nothing is delivered: the overrides omit every object on every selected cluster, or no source is for any"}
	case hasEvidence && t.Healthy == reachable && isFinished && f.RolledBack != "":
		return summary{stalled: true, reason: v1alpha1.ReasonRolledBack, message: progress + "; " + f.RolledBack}
	case hasEvidence && t.Healthy == reachable && isFinished:
		return summary{ready: true, reason: v1alpha1.ReasonHealthy, message: progress}
	case gate != nil && t.worstSeverity() < stalls:
		return summary{reason: gate.Reason, message: progress + "; " + gate.Message}
	case t.worstSeverity() >= waits:
		worst := t.problems[0]
		reason := worst.Reason
		if worst.State == Removing && reason == v1alpha1.ReasonUnreachable {
			// For a whole placement, Unreachable would mean that no selected cluster answers.
			reason = v1alpha1.ReasonRemoving
		}
		return summary{stalled: worst.severity == stalls, reason: reason, message: fmt.Sprintf("%s; %s: %s", progress, worst.Cluster, worst.Message)}
	case f.Schedule == nil:
		return summary{reason: v1alpha1.ReasonRemoving, message: progress}
	case t.Selected == 0:
		return summary{reason: f.Schedule.Reason, message: f.Schedule.Message}
	case reachable == 0:
		return summary{reason: v1alpha1.ReasonUnreachable, message: "no selected cluster is reachable"}
	case !hasEvidence:
		return summary{reason: v1alpha1.ReasonUnreachable, message: "no cluster that is to have objects is reachable"}
	case t.firstProgressing == "":
		return summary{reason: v1alpha1.ReasonProgressing, message: progress}
	}
	return summary{reason: v1alpha1.ReasonProgressing, message: progress + "; " + t.firstProgressing}
}

// historyStatus returns the revisions as the status shows them, newest first. If none could be read, the stored list stays.
func historyStatus(history revision.History, memory rollout.Memory, stored []v1alpha1.RevisionStatus) []v1alpha1.RevisionStatus {
	if len(history) == 0 {
		return stored
	}
	var shown []v1alpha1.RevisionStatus
	for _, r := range slices.Backward(history) {
		if len(shown) < maxRevisions || (len(shown) < maxHistory && memory.Needs(r, history)) {
			shown = append(shown, v1alpha1.RevisionStatus{
				Revision: r.Name, Time: metav1.NewTime(r.Time).Rfc3339Copy(), Cause: r.Cause, Version: r.Version, Message: r.Message,
				From: r.From, Stages: r.Stages, Restored: restoredStatus(history, r),
			})
		}
	}
	return shown
}

func count(isTrue bool) int32 {
	if isTrue {
		return 1
	}
	return 0
}
