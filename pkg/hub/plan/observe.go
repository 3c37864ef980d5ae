package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Scope says which part of the hub a snapshot for Observe has.
type Scope struct {
	// Cluster, if set, is the only one in the snapshot's Fleet and Works.
	Cluster string
	// WorksHidden is set if the caller may not read Works. Only the clusters that the status names then have a state.
	WorksHidden bool
}

// Observe returns the ClusterStates of Compute for a caller that reads no sources or revisions. It
// needs only the snapshot's Placement, Fleet, Works, Orders and Now, and takes the hub's decisions
// from the stored status. That names up to 20 clusters with a problem, and every one that is overdue, has failed or is unchecked.
func Observe(s *Snapshot, scope Scope) []ClusterState {
	status := s.Placement.GetStatus()
	rules, _ := rollout.Compile(v1alpha1.RolloutInForce(s.Placement)) // The status has the error.
	checkProblems := map[string]*works.Blocked{}
	facts := &Facts{
		Now: s.Now, Deleting: s.Placement.GetDeletionTimestamp() != nil, Fleet: s.Fleet, Works: s.Works, Pauses: s.pauses(),
		Rules: rules, Schedule: repeatSchedule(s, scope), Memory: rollout.MemoryFromStatus(status),
		Rollout: &rollout.Plan{CheckProblems: checkProblems}, Waiting: map[string]*works.Blocked{}, stored: status,
	}
	// An invalid override stops only new revisions, so the rollout may have waits beside it.
	stalled := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionStalled)
	if stalled != nil && stopsRollout(stalled.Reason) && len(status.Rollout.Waits) == 0 {
		facts.Stall = &works.Blocked{Reason: stalled.Reason, Message: stalled.Message}
		facts.Rollout = nil
	}
	for _, problem := range status.Problems {
		switch {
		case scope.Cluster != "" && problem.Cluster != scope.Cluster:
		case rollout.IsCheckFailure(problem.Reason) && len(s.Works[problem.Cluster]) > 0:
			// It keeps no revision from the cluster.
			checkProblems[problem.Cluster] = blockedBy(problem)
		case isKnownOnlyToHub(problem, facts):
			facts.Waiting[problem.Cluster] = blockedBy(problem)
		}
	}
	return facts.ClusterStates()
}

func stopsRollout(reason string) bool {
	return slices.Contains([]string{
		v1alpha1.ReasonDeletionProtected, v1alpha1.ReasonInvalidSpec, v1alpha1.ReasonPolicyMissing, v1alpha1.ReasonDependencyMissing, v1alpha1.ReasonDependencyCycle,
	}, reason)
}

// isKnownOnlyToHub reports whether a stored problem says what the caller cannot see. The status may be a
// second behind the Works, the clusters and the orders, so it does not count for what those show.
func isKnownOnlyToHub(problem v1alpha1.Problem, facts *Facts) bool {
	parts := facts.Works[problem.Cluster]
	switch problem.Reason {
	case v1alpha1.ReasonDeletionProtected:
		return false
	case v1alpha1.ReasonUnreachable:
		return len(parts) == 0 || facts.Fleet.ByName[problem.Cluster] == nil
	case v1alpha1.ReasonPaused, v1alpha1.ReasonFrozen:
		cannotSeeTaints := problem.Reason == v1alpha1.ReasonFrozen && facts.Fleet.ByName[problem.Cluster] == nil
		return len(parts) == 0 || cannotSeeTaints || facts.Pauses.On(problem.Cluster) != nil
	case v1alpha1.ReasonRemoving:
		return len(parts) == 0 || !parts.IsDeleted()
	}
	return len(parts) == 0 || (!isReportedByMember(problem.Reason) && problem.Reason != v1alpha1.ReasonProgressDeadlineExceeded)
}

// repeatSchedule selects the placement's clusters again, to find those that are selected and have no
// Works, or have Works and are not selected. It returns nil if by the status there are none, or if
// the snapshot lacks what the hub went by.
func repeatSchedule(s *Snapshot, scope Scope) *schedule.Result {
	spec := s.Placement.GetSpec().Clusters
	counts := s.Placement.GetStatus().Clusters
	isWholeFleet := scope.Cluster == ""
	lacksFleet := len(s.Fleet.Clusters) == 0 || (!isWholeFleet && (spec.Count != nil || s.Placement.GetNamespace() != ""))
	lacksInput := lacksFleet || scope.WorksHidden || spec.DecisionsFrom != nil
	allHaveWorks := counts.Updated == counts.Selected || (isWholeFleet && len(s.Works) == int(counts.Selected))
	if lacksInput || s.Placement.GetDeletionTimestamp() != nil || (allHaveWorks && counts.Removing == 0) {
		return nil
	}
	result, err := Schedule(s, nil)
	if err != nil || (isWholeFleet && len(result.Chosen) != int(counts.Selected)) {
		return nil
	}
	return result
}
