package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/test/build"
)

// The schema admits both quantities. One cannot be parsed, and the other not in any useful time.
func TestOneClustersUnreadableStatusStopsNoOther(t *testing.T) {
	s := newIsolatedScenario(t)
	reportCPU := func(short, quantity string) {
		cluster := build.Object(clusterv1.GroupVersion.String(), "ManagedCluster", "$ID-"+short)
		s.PatchStatus(cluster, fmt.Sprintf(`{"status": {"capacity": {"cpu": %q}}}`, quantity))
	}
	s.addClusters("a", "b")
	reportCPU("a", "8")
	reportCPU("b", "8")
	s.place(oneObject, `clusters: {cel: "cluster.capacity.cpu >= 8"}`)
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "b"))

	reportCPU("a", "1e1.5")
	reportCPU("b", "1e-999999999")
	s.addClusters("c")
	reportCPU("c", "8")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "b", "c"))
	s.WaitPlacement(ownPlacement, HaveField("Warnings", ContainElement(ContainSubstring("-a and 1 more: "))))
}

// The schema admits a time in lower case.
func TestOneWorksUnreadableStatusStopsNoOther(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "b"))
	for i, work := range s.works() {
		at := []string{"2026-01-01t00:00:00z", "2026-01-01T00:00:00Z"}[i]
		object := build.Object(workv1.GroupVersion.String(), "ManifestWork", work.Name).In(work.Namespace)
		patch := `{"status":{"conditions":[{"type":"Applied","status":"True","reason":"A","message":"","observedGeneration":1,"lastTransitionTime":"` + at + `"}]}}`
		s.PatchStatus(object, patch)
	}
	s.WaitPlacement(ownPlacement, HaveField("Clusters", And(HaveField("Updated", int32(2)), HaveField("Applied", int32(1)))))
}
