package rollout

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Memory is what one call of Next leaves for the next. Its exported fields are stored in the
// placement's status. Without the others, minReady and the progress deadline start again.
type Memory struct {
	Revision string
	Stages   []v1alpha1.StageStatus
	v1alpha1.RolloutStatus

	// watchedSince is since when Next has been called without a break, and timers what it has seen since.
	watchedSince time.Time
	timers       map[string]healthTimer
}

// MemoryFromStatus returns the Memory that a placement's status stores.
func MemoryFromStatus(status *v1alpha1.PlacementStatus) Memory {
	memory := Memory{Revision: status.Revision, Stages: status.Stages, RolloutStatus: status.Rollout}
	overdue := slices.Clone(memory.Overdue)
	// A status of format 1 or 2 names overdue clusters only among its problems.
	for _, problem := range status.Problems {
		if problem.Reason == v1alpha1.ReasonProgressDeadlineExceeded {
			overdue = append(overdue, problem.Cluster)
		}
	}
	slices.Sort(overdue)
	memory.Overdue = slices.Compact(overdue)
	return memory
}

// CopyTo stores the memory in a status.
func (m Memory) CopyTo(status *v1alpha1.PlacementStatus) {
	status.Revision = m.Revision
	status.Stages = m.Stages
	status.Rollout = m.RolloutStatus
}

// WithoutTimers returns the memory for a time in which Next is not called, and so would miss changes of health.
func (m Memory) WithoutTimers() Memory {
	return Memory{Revision: m.Revision, Stages: m.Stages, RolloutStatus: m.RolloutStatus}
}

// MustBeStoredFirst reports whether acting without storing m, and then crashing, would lose
// what a later hub needs: which revision a rollback goes to, or where the brake counts from.
func (m Memory) MustBeStoredFirst(stored Memory) bool {
	return m.Revision != stored.Revision ||
		!equality.Semantic.DeepEqual(m.LostClusters, stored.LostClusters) ||
		!equality.Semantic.DeepEqual(m.LostObjects, stored.LostObjects)
}

// IsOverdue reports whether a cluster was past the progress deadline.
func (m Memory) IsOverdue(cluster string) bool {
	_, found := slices.BinarySearch(m.Overdue, cluster)
	return found
}

// hasFailed reports whether the memory's revision had failed on a cluster.
func (m Memory) hasFailed(cluster string) bool {
	_, found := slices.BinarySearch(m.Failed, cluster)
	return found
}

// stageStatus returns what is remembered of a stage. A new one starts from the stable revision.
func (m Memory) stageStatus(name string, rules *Rules, target string) v1alpha1.StageStatus {
	status := v1alpha1.StageStatus{Name: name, State: v1alpha1.StageUpdating, Revision: m.Stable}
	i := slices.IndexFunc(m.Stages, func(old v1alpha1.StageStatus) bool { return old.Name == name })
	if i < 0 || !rules.HasStages() {
		return status
	}
	status.Revision = m.Stages[i].Revision
	status.Approved = m.Stages[i].Approved
	if m.Revision == target {
		status.SoakingSince = m.Stages[i].SoakingSince
	}
	return status
}
