package rollout

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
)

// Memory is what one call of Next leaves for the next. Its exported fields are stored in the
// placement's status. Without the others, minReady, the progress deadline and the checks' timeouts start again.
type Memory struct {
	// Revision is the newest.
	Revision string
	Stages   []v1alpha1.StageStatus
	Progress Progress
	v1alpha1.RolloutStatus

	// watchedSince is since when Next has been called without a break, and timers what it has seen since.
	watchedSince time.Time
	timers       map[string]healthTimer
	checkTimers  map[checks.Key]checkTimer
}

// MemoryFromStatus returns the Memory that a placement's status stores.
func MemoryFromStatus(status *v1alpha1.PlacementStatus) Memory {
	memory := Memory{Revision: status.Revision, Stages: status.Stages, RolloutStatus: status.Rollout, Progress: Progress{}}
	for _, r := range status.History {
		if !isEmpty(r.RevisionProgress) {
			memory.Progress[r.Revision] = r.RevisionProgress
		}
	}
	if status.Rollout.Settings == nil {
		return migrateStatus(memory, status.Problems)
	}
	return memory
}

// CopyTo stores the memory in a status that has its history.
func (m Memory) CopyTo(status *v1alpha1.PlacementStatus) {
	status.Revision = m.Revision
	status.Stages = m.Stages
	status.Rollout = m.RolloutStatus
	status.History = slices.Clone(status.History)
	for i := range status.History {
		status.History[i].RevisionProgress = m.Progress[status.History[i].Revision]
	}
}

// WhileStalled returns the memory for a time in which Next is not called. It has no timers, which
// would miss changes of health, and no waits, which nothing would end.
func (m Memory) WhileStalled() Memory {
	stalled := Memory{Revision: m.Revision, Stages: m.Stages, Progress: m.Progress, RolloutStatus: m.RolloutStatus}
	stalled.Waits = nil
	// A timeout stays until a person ends it. What kept a check from running may end unseen.
	stalled.Unchecked = nil
	for _, group := range m.Unchecked {
		if group.Reason == v1alpha1.ReasonCheckTimedOut {
			stalled.Unchecked = append(stalled.Unchecked, group)
		}
	}
	return stalled
}

// MustBeStoredFirst reports whether acting without storing m, and then crashing, would lose what a later
// hub needs: which revision each stage takes or goes back to, the gates, or where the brake counts from.
func (m Memory) MustBeStoredFirst(stored Memory) bool {
	isOnSameRevision := func(a, b v1alpha1.StageStatus) bool { return ownRevision(a) == ownRevision(b) }
	return m.Revision != stored.Revision || !slices.EqualFunc(m.Stages, stored.Stages, isOnSameRevision) ||
		!equality.Semantic.DeepEqual(m.Settings, stored.Settings) ||
		!equality.Semantic.DeepEqual(m.LostClusters, stored.LostClusters) ||
		!equality.Semantic.DeepEqual(m.LostObjects, stored.LostObjects)
}

// IsOverdue reports whether a cluster was past the progress deadline.
func (m Memory) IsOverdue(cluster string) bool {
	_, found := slices.BinarySearch(m.Overdue, cluster)
	return found
}

// hasFailed reports whether a cluster counted toward maxFailures.
func (m Memory) hasFailed(cluster string) bool {
	_, found := slices.BinarySearch(m.Failed, cluster)
	return found
}

// DesiredIn returns the revision that a stage ends on if every gate opens. The name is "" if there are no stages.
func (m Memory) DesiredIn(stage string) string {
	status, _ := m.stageNamed(stage)
	return cmp.Or(status.Desired, m.Revision)
}

func (m Memory) stageNamed(name string) (v1alpha1.StageStatus, bool) {
	i := slices.IndexFunc(m.Stages, func(status v1alpha1.StageStatus) bool { return status.Name == name })
	if i < 0 {
		return v1alpha1.StageStatus{}, false
	}
	return m.Stages[i], true
}

// ownRevision returns the revision that a stage is taking, or else the one that it runs.
func ownRevision(status v1alpha1.StageStatus) string { return cmp.Or(status.Target, status.Revision) }
