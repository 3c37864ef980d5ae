package clusters

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

func TestFailoverIsNotTimedByAMembersClock(t *testing.T) {
	g := NewWithT(t)
	start := time.Date(2030, 1, 7, 12, 0, 0, 0, time.UTC)
	for _, skew := range []time.Duration{-time.Hour, time.Hour} {
		seen := availability{}
		report := func(status metav1.ConditionStatus, now time.Time) *schedule.Cluster {
			cluster := &clusterv1.ManagedCluster{}
			cluster.Status.Conditions = []metav1.Condition{
				{Type: clusterv1.ManagedClusterConditionAvailable, Status: status, LastTransitionTime: metav1.NewTime(now.Add(skew))},
			}
			seen.useHubTime(cluster, now)
			return schedule.NewCluster(cluster)
		}
		g.Expect(report(metav1.ConditionTrue, start).AvailableSince).To(BeTemporally("<=", start))
		down := start.Add(time.Minute)
		g.Expect(report(metav1.ConditionFalse, down).UnreachableSince()).To(BeTemporally("==", down))
		g.Expect(report(metav1.ConditionFalse, down.Add(time.Second)).UnreachableSince()).To(BeTemporally("==", down))
		up := down.Add(time.Minute)
		g.Expect(report(metav1.ConditionTrue, up).AvailableSince).To(BeTemporally("==", up))
	}
}
