package rollout

import (
	"fmt"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// StageGate returns what keeps the memory's revision from a stage's clusters, and the stage that is
// the cause: that one, or the first before it that has not passed. It returns nil if updates may start.
// It reads only what a status stores, so its answer is the same inside the hub and outside.
func (r *Rules) StageGate(memory Memory, stage string, now time.Time) (gate *works.Blocked, cause string) {
	rule := r.stageNamed(stage)
	var earlier *v1alpha1.StageStatus
	for i, status := range memory.Stages {
		hasPassed := status.Revision == memory.Revision
		switch {
		case status.Name != stage:
			if earlier == nil && status.Clusters > 0 && !hasPassed {
				earlier = &memory.Stages[i]
			}
		case earlier != nil && !hasPassed:
			return r.whyNotPassed(earlier, memory.Revision, now), earlier.Name
		case status.State == v1alpha1.StageAwaitingApproval:
			return awaitingApproval(stage, memory.Revision), stage
		case !rule.isInWindow(now):
			return awaitingWindow(stage, rule.nextWindow(now)), stage
		default:
			return nil, ""
		}
	}
	return nil, ""
}

func (r *Rules) whyNotPassed(status *v1alpha1.StageStatus, revision string, now time.Time) *works.Blocked {
	rule := r.stageNamed(status.Name)
	switch {
	case status.State == v1alpha1.StageAwaitingApproval:
		return awaitingApproval(status.Name, revision)
	case status.State == v1alpha1.StageAwaitingWindow:
		return awaitingWindow(status.Name, rule.nextWindow(now))
	case status.State == v1alpha1.StageAwaitingClusters:
		return stageGate(status.State, "stage %s has reached too few of its clusters to pass", status.Name)
	case status.SoakingSince != nil:
		return soaking(status.Name, status.SoakingSince.Add(duration(rule.Soak)))
	}
	return stageGate(v1alpha1.StagePending, "stage %s has not passed yet", status.Name)
}

func awaitingApproval(stage, revision string) *works.Blocked {
	return stageGate(v1alpha1.StageAwaitingApproval, "stage %s waits for an Approve order for revision %s", stage, revision)
}

func awaitingWindow(stage string, opensAt time.Time) *works.Blocked {
	return stageGate(v1alpha1.StageAwaitingWindow, "stage %s waits for its window, which opens at %s", stage, opensAt.Format(time.RFC3339))
}

func soaking(stage string, end time.Time) *works.Blocked {
	return stageGate(v1alpha1.StageSoaking, "stage %s soaks until %s", stage, end.UTC().Format(time.RFC3339))
}

func stageGate(state v1alpha1.StageState, format string, args ...any) *works.Blocked {
	return &works.Blocked{Reason: string(state), Message: fmt.Sprintf(format, args...)}
}
