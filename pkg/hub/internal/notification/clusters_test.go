package notification

import (
	"fmt"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

func TestClustersThatGoSilent(t *testing.T) {
	for name, c := range map[string]struct {
		clusters int
		isSilent func(cluster, second int) bool
		unwanted string
		want     []string
	}{
		"a hundred within a minute": {100, func(cluster, second int) bool { return second > 10+cluster*60/100 && second < 300+cluster/2 }, "", []string{
			"100 clusters have stopped responding: c00, c01, c02, c03, c04 and 95 more", "100 clusters respond again: c00, c01, c02, c03, c04 and 95 more",
		}},
		"for a moment":          {1, func(_, second int) bool { return second == 5 }, "", nil},
		"since before it began": {1, func(_, second int) bool { return second < 100 }, "", []string{"Cluster c00 responds again"}},
		"every other minute": {1, func(_, second int) bool { return second/60%2 == 1 }, "", []string{
			"Cluster c00 has stopped responding", "Cluster c00 responds again",
		}},
		"for good, soon after it returned": {1, func(_, second int) bool { return second/60 == 1 || second > 200 }, "", []string{
			"Cluster c00 has stopped responding", "Cluster c00 responds again", "Cluster c00 has stopped responding",
		}},
		"one after another without end": {20, func(cluster, second int) bool { return second > cluster*9 }, "", []string{
			"14 clusters have stopped responding: c00, c01, c02, c03, c04 and 9 more", "6 clusters have stopped responding: c14, c15, c16, c17, c18 and 1 more",
		}},
		"someone else's": {2, func(_, second int) bool { return second > 0 }, "c00", []string{"Cluster c01 has stopped responding"}},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			fleetAt := func(second int) (clusters []*schedule.Cluster, state string) {
				for i := range c.clusters {
					cluster := &schedule.Cluster{Name: fmt.Sprintf("c%02d", i), Accepted: true, Joined: true}
					if c.isSilent(i, second) {
						cluster.Taints = []schedule.Taint{{Key: clusterv1.ManagedClusterTaintUnreachable}}
						state += cluster.Name
					}
					clusters = append(clusters, cluster)
				}
				return clusters, state
			}
			clusters, lastState := fleetAt(0)
			last := DerivedClusters{Silences: ClusterBaseline(clusters, start)}
			var told, ids []string
			for second := range 1200 {
				now := start.Add(time.Duration(second) * time.Second)
				clusters, state := fleetAt(second)
				// It is called only at a change, and when it has asked to be.
				if state == lastState && (last.RecheckAt.IsZero() || now.Before(last.RecheckAt)) {
					continue
				}
				lastState = state
				last = DeriveClusters(Hub{}, last.Silences, Fleet{Clusters: clusters, IsWanted: func(name string) bool { return name != c.unwanted }}, now)
				for _, event := range last.Events {
					g.Expect(ids).NotTo(ContainElement(event.ID))
					ids = append(ids, event.ID)
					told = append(told, event.Summary)
				}
			}
			g.Expect(told).To(Equal(c.want))
		})
	}
}

func TestClusterThatHasYetToJoinIsNotSilent(t *testing.T) {
	joining := &schedule.Cluster{Name: "berlin", Accepted: true, Taints: []schedule.Taint{{Key: clusterv1.ManagedClusterTaintUnreachable}}}
	fleet := Fleet{Clusters: []*schedule.Cluster{joining}, IsWanted: func(string) bool { return true }}
	first := DeriveClusters(Hub{}, nil, fleet, start)
	NewWithT(t).Expect(DeriveClusters(Hub{}, first.Silences, fleet, start.Add(time.Hour)).Events).To(BeEmpty())
}
