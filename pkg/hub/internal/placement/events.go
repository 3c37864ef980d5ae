package placement

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/tools/events"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

// maxNote is the size of an event's note, in bytes.
const maxNote = 1024

// recordStatusEvents records an event for each stage that has moved on, a finished rollout, a new
// stall or failure, and the first new warning.
func recordStatusEvents(recorder events.EventRecorder, placement v1alpha1.Placement, before, after *v1alpha1.PlacementStatus) {
	record := func(eventType, reason, note string) {
		recorder.Eventf(placement, nil, eventType, reason, "Reconcile", "%s", words.Clip(note, maxNote))
	}
	for _, stage := range changedStages(before, after) {
		// The action keeps the recorder from merging the events of different stages.
		recorder.Eventf(placement, nil, corev1.EventTypeNormal, "Stage"+string(stage.State), "Stage/"+stage.Name,
			"Stage %s is %s at revision %s: updated and healthy on %d of %s", stage.Name, stage.State, revisionOf(stage, after), stage.Healthy, words.Count(stage.Clusters, "cluster"))
	}
	if stable := after.Rollout.Stable; stable != before.Rollout.Stable {
		record(corev1.EventTypeNormal, "RolloutFinished", "Revision "+stable+" has passed every stage")
	}

	stalled := meta.FindStatusCondition(after.Conditions, v1alpha1.ConditionStalled)
	last := meta.FindStatusCondition(before.Conditions, v1alpha1.ConditionStalled)
	wasStalled := stalled != nil && last != nil && last.Reason == stalled.Reason
	if stalled != nil && (!wasStalled || last.ObservedGeneration != stalled.ObservedGeneration) {
		record(corev1.EventTypeWarning, stalled.Reason, stalled.Message)
	} else if failure, isNew := newFailure(before, after); isNew {
		record(corev1.EventTypeWarning, failure.Reason, describeFailure(after, failure))
	}
	if i := slices.IndexFunc(after.Warnings, func(warning string) bool { return !slices.Contains(before.Warnings, warning) }); i >= 0 {
		record(corev1.EventTypeWarning, "PossibleMistake", after.Warnings[i])
	}
}

// describeFailure names the revision only if there are no stages, since the status does not say which one a cluster is in.
func describeFailure(status *v1alpha1.PlacementStatus, failure v1alpha1.Problem) string {
	if len(status.Stages) > 0 {
		return fmt.Sprintf("It has failed on %s: %s", failure.Cluster, failure.Message)
	}
	return fmt.Sprintf("Revision %s has failed on %s: %s", status.Revision, failure.Cluster, failure.Message)
}

// changedStages returns the stages that have started and are in a new state, or at a new revision.
func changedStages(before, after *v1alpha1.PlacementStatus) []v1alpha1.StageStatus {
	// A status of an earlier format does not name its stages' targets.
	stored := rollout.MemoryFromStatus(before).Stages
	return slices.DeleteFunc(slices.Clone(after.Stages), func(stage v1alpha1.StageStatus) bool {
		isUnchanged := slices.ContainsFunc(stored, func(last v1alpha1.StageStatus) bool {
			return last.Name == stage.Name && last.State == stage.State && revisionOf(last, before) == revisionOf(stage, after)
		})
		return isUnchanged || stage.State == v1alpha1.StagePending || stage.State == v1alpha1.StageEmpty
	})
}

// revisionOf returns the revision that a stage's state is about.
func revisionOf(stage v1alpha1.StageStatus, status *v1alpha1.PlacementStatus) string {
	if stage.State == v1alpha1.StageAwaitingApproval {
		return cmp.Or(stage.Candidate, stage.Target, status.Revision)
	}
	return cmp.Or(stage.Target, stage.Candidate, stage.Revision)
}

// newFailure returns the first failure in a status whose reason the one before did not have.
// Further clusters that fail in the same way get no event.
func newFailure(before, after *v1alpha1.PlacementStatus) (v1alpha1.Problem, bool) {
	stalled := meta.FindStatusCondition(after.Conditions, v1alpha1.ConditionStalled)
	for _, problem := range after.Problems {
		hasOwnEvent := stalled != nil && stalled.Reason == problem.Reason
		wasKnown := slices.ContainsFunc(before.Problems, func(last v1alpha1.Problem) bool { return last.Reason == problem.Reason })
		if plan.StateForReason(problem.Reason) == plan.Degraded && !hasOwnEvent && !wasKnown {
			return problem, true
		}
	}
	return v1alpha1.Problem{}, false
}
