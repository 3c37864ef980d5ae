package rollout

import (
	"cmp"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These keep, in the status, what checks mean for the clusters for which its problems have no room.

const unlistedCause = "the status has the details of other clusters only"

// addUnchecked names a cluster under a check and a reason. The groups and their names stay sorted.
func addUnchecked(groups []v1alpha1.UncheckedClusters, check, reason, cluster string) []v1alpha1.UncheckedClusters {
	wanted := v1alpha1.UncheckedClusters{Check: check, Reason: reason}
	i, found := slices.BinarySearchFunc(groups, wanted, func(a, b v1alpha1.UncheckedClusters) int {
		return cmp.Or(cmp.Compare(a.Check, b.Check), cmp.Compare(a.Reason, b.Reason))
	})
	if !found {
		groups = slices.Insert(groups, i, wanted)
	}
	at, _ := slices.BinarySearch(groups[i].Clusters, cluster)
	groups[i].Clusters = slices.Insert(groups[i].Clusters, at, cluster)
	return groups
}

// UncheckedOn returns the problem of a cluster on which a check has timed out or cannot run, or nil.
func (m Memory) UncheckedOn(stage, cluster string) *works.Blocked {
	for _, group := range m.Unchecked {
		if _, found := slices.BinarySearch(group.Clusters, cluster); found {
			return checks.NewProblem(group.Check, group.Reason, causeOn(m.checkNamed(stage, group.Check), cluster))
		}
	}
	return nil
}

// FailedCheckOn returns the failure of a healthy cluster that counts toward maxFailures, if a check of its stage has failed.
// It is for a placement that is stalled, and for a caller whose status has had no room for the cluster's problem.
func (m Memory) FailedCheckOn(stage, cluster string) *works.Blocked {
	status, _ := m.stageNamed(stage)
	for _, check := range status.Checks {
		if check.State == v1alpha1.CheckFailed && check.Revision == ownRevision(status) && m.hasFailed(cluster) {
			return checks.NewProblem(check.Name, v1alpha1.ReasonCheckFailed, causeOn(check, cluster))
		}
	}
	return nil
}

func causeOn(check v1alpha1.CheckStatus, cluster string) string {
	if check.Cluster == cluster {
		return check.Message
	}
	return unlistedCause
}

// storedProblem returns what the stored status says of a run's cluster, which may be nothing.
func storedProblem(in *Input, instance *checks.Instance) (problem v1alpha1.Problem) {
	name := instance.Cluster.Name
	if i := slices.IndexFunc(in.Checks.Problems, func(problem v1alpha1.Problem) bool { return problem.Cluster == name }); i >= 0 {
		problem = in.Checks.Problems[i]
	}
	if unchecked := in.Previous.UncheckedOn(instance.Stage, name); unchecked != nil && instance.CauseIn(problem) == "" {
		return v1alpha1.Problem{Cluster: name, Reason: unchecked.Reason, Message: unchecked.Message}
	}
	return problem
}
