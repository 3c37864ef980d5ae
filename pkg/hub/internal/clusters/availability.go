package clusters

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

// availability holds each cluster's Available condition as last seen.
type availability map[string]transition

// transition is a condition's status, which is empty if there is no condition, and since when it has had it.
type transition struct {
	status metav1.ConditionStatus
	since  time.Time
}

// useHubTime dates a cluster's Available condition by when this process saw it change. The member writes True
// and False by its own clock, and failover counts from that time. Only a condition that was already there when
// the cluster was first seen keeps its time, unless that is in the future.
func (a availability) useHubTime(cluster *clusterv1.ManagedCluster, now time.Time) {
	condition := meta.FindStatusCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionAvailable)
	if condition == nil {
		a[cluster.Name] = transition{}
		return
	}
	last, wasSeen := a[cluster.Name]
	isSetByHub := condition.Status == metav1.ConditionUnknown
	switch {
	case isSetByHub, !wasSeen && condition.LastTransitionTime.Time.Before(now):
	case last.status == condition.Status:
		condition.LastTransitionTime.Time = last.since
	default:
		condition.LastTransitionTime = metav1.NewTime(now).Rfc3339Copy()
	}
	a[cluster.Name] = transition{status: condition.Status, since: condition.LastTransitionTime.Time}
}
