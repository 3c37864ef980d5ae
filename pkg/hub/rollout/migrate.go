package rollout

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// migrateStatus fills in what a status of format 1 or 2 lacks. There every open stage takes the newest
// revision, a stage names only its last pass and approval, and overdue clusters are only among the problems.
func migrateStatus(memory Memory, problems []v1alpha1.Problem) Memory {
	overdue := slices.Clone(memory.Overdue)
	for _, problem := range problems {
		if problem.Reason == v1alpha1.ReasonProgressDeadlineExceeded {
			overdue = append(overdue, problem.Cluster)
		}
	}
	slices.Sort(overdue)
	memory.Overdue = slices.Compact(overdue)

	memory.Stages = slices.Clone(memory.Stages)
	closed := []v1alpha1.StageState{v1alpha1.StagePending, v1alpha1.StageAwaitingApproval, v1alpha1.StageEmpty}
	for i := range memory.Stages {
		stage := &memory.Stages[i]
		if stage.Revision != "" {
			memory.Progress = memory.Progress.withPassed(stage.Revision, stage.Name)
		}
		if stage.Approved != "" {
			memory.Progress = memory.Progress.withApproval(stage.Approved, stage.Name)
		}
		if stage.Revision != memory.Revision && !slices.Contains(closed, stage.State) {
			stage.Target = memory.Revision
		}
		// A stage that is ahead of the last finished revision has run that one before.
		if isAhead := stage.Revision == memory.Revision && stage.Revision != memory.Stable; isAhead && memory.Stable != "" {
			stage.Previous = memory.Stable
			memory.Progress = memory.Progress.withPassed(memory.Stable, stage.Name)
		}
	}
	return memory
}
