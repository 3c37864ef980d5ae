package rollout

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Backup is the part of a Memory that must outlast the placement's status, which a restore does not bring back
// and a deletion under Orphan takes along. It changes only when a revision moves on or fails. It is a stored format.
type Backup struct {
	Settings *v1alpha1.Rollout      `json:"settings,omitempty"`
	Stages   []v1alpha1.StageStatus `json:"stages,omitempty"`
	Stable   string                 `json:"stable,omitempty"`
	Settled  *metav1.MicroTime      `json:"settled,omitempty"`
	Failed   []string               `json:"failed,omitempty"`
	Overdue  []string               `json:"overdue,omitempty"`
	Progress Progress               `json:"progress,omitempty"`
}

// Backup returns what to store, or nil if there is nothing that the Works would not show again.
func (m Memory) Backup() *Backup {
	if len(m.Stages)+len(m.Progress)+len(m.Overdue) == 0 {
		return nil
	}
	backup := &Backup{Progress: m.Progress}
	if len(m.Stages)+len(m.Overdue) > 0 {
		backup = &Backup{Settings: m.Settings, Stable: m.Stable, Settled: m.Settled, Failed: m.Failed, Overdue: m.Overdue, Progress: m.Progress}
	}
	for _, s := range m.Stages {
		backup.Stages = append(backup.Stages, v1alpha1.StageStatus{
			Name: s.Name, State: v1alpha1.StagePending, Revision: s.Revision, Previous: s.Previous, Target: s.Target, Approved: s.Approved,
			SoakingSince: s.SoakingSince, Settled: s.Settled, Emptied: s.Emptied,
			// Only whether it had any matters, and the number would change with the fleet.
			Clusters: min(s.Clusters, 1), Checks: failuresOf(s.Checks),
		})
	}
	return backup
}

// failuresOf returns the checks that have failed or timed out, without what changes while other clusters go on.
func failuresOf(statuses []v1alpha1.CheckStatus) (failures []v1alpha1.CheckStatus) {
	for _, status := range statuses {
		if status.Cluster != "" {
			status.Passed = 0
			status.Samples = nil
			failures = append(failures, status)
		}
	}
	return failures
}

// Memory returns the memory of a placement that has no status. Its Revision is empty, since the placement has yet to read its sources.
func (b *Backup) Memory() Memory {
	status := v1alpha1.RolloutStatus{Settings: b.Settings, Stable: b.Stable, Settled: b.Settled, Failed: b.Failed, Overdue: b.Overdue}
	return Memory{Stages: b.Stages, Progress: b.Progress, RolloutStatus: status}
}
