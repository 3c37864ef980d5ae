package hub_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

const evenly = "replicas: {divide: Evenly}"

func (s *scenario) setReplicas(total int) {
	s.setFile(strings.Replace(app, "replicas: 5", fmt.Sprint("replicas: ", total), 1))
}

// waitShares answers every Work as healthy until the clusters' Works ask for these replicas.
func (s *scenario) waitShares(want map[string]int64) {
	s.T.Helper()
	s.Eventually(func() map[string]int64 {
		shares := map[string]int64{}
		for _, cluster := range s.clustersWithWorks() {
			s.report(cluster, "")
			shares[cluster], _ = s.field(cluster, "Deployment web", "spec", "replicas")().(int64)
		}
		return shares
	}).Should(Equal(want))
}

func (s *scenario) setUnreachable(cluster string, unreachable bool) {
	taints := "null"
	if unreachable {
		taints = fmt.Sprintf(`[{"key": %q, "effect": "NoSelect"}]`, clusterv1.ManagedClusterTaintUnreachable)
	}
	s.Patch(s.cluster(cluster), `{"spec": {"taints": `+taints+`}}`)
}

func TestUnreachableClusterCountsForWhatItRuns(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.setUnreachable("b", true)
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly)
	s.waitShares(map[string]int64{"a": 6})
	s.setUnreachable("b", false)
	s.waitShares(map[string]int64{"a": 3, "b": 3})
	s.reportUntilReady()

	// An unreachable cluster still runs its share, so a flapping connection moves no replicas.
	before := s.generations()
	for _, unreachable := range []int32{1, 0, 1} {
		s.setUnreachable("b", unreachable == 1)
		s.WaitPlacement(ownPlacement, HaveField("Clusters.Unreachable", unreachable))
		s.Expect(s.generations()).To(Equal(before))
	}

	s.setReplicas(10)
	s.waitShares(map[string]int64{"a": 7, "b": 3})
	s.setUnreachable("b", false)
	s.waitShares(map[string]int64{"a": 5, "b": 5})
}

func TestBlockedClusterCountsForWhatItRuns(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a size=s", "b size=s")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly, `overrides: [{target: {name: settings}, patch: {data: {size: "$(cluster.labels.size)"}}}]`)
	s.waitShares(map[string]int64{"a": 3, "b": 3})
	s.reportUntilReady()
	s.Patch(s.cluster("b"), `{"metadata": {"labels": {"size": null}}}`)
	s.waitCondition(v1alpha1.ConditionStalled, "True RenderFailed")
	s.setReplicas(10)
	s.waitShares(map[string]int64{"a": 7, "b": 3})
}

func TestRefusedClusterTakesNoReplicas(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.Expect(s.RefuseWorks(t.Context(), s.cluster("b").Name)).To(Succeed())
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly)
	s.waitShares(map[string]int64{"a": 6})
}

func TestClusterWithoutAnAgentTakesNoReplicas(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b")
	s.publishNaveAgent("a")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly)
	s.Eventually(s.field("a", "Deployment web", "spec", "replicas")).Should(BeEquivalentTo(6))
	s.Eventually(s.field("b", "Deployment web", "spec", "replicas")).Should(BeEquivalentTo(0))

	// An answer to its Work is the only sign that some agents give.
	s.waitShares(map[string]int64{"a": 3, "b": 3})
}

func TestClusterWithoutADependencyTakesNoReplicas(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.Apply(build.ClusterPlacement("$ID-base", oneObject, "clusters: {names: [$ID-a, $ID-b]}"))
	s.of("$ID-base").report("a", "")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly, "dependsOn: [{name: $ID-base}]", "defaultNamespace: shop")
	s.reportUntilReady()
	before := s.generations()

	s.addClusters("b")
	s.of("$ID-base").report("b", "it failed")
	s.waitCondition(v1alpha1.ConditionReady, "$ID-b: waiting for placement $ID-base")
	s.Expect(s.generations()).To(Equal(before))
	s.of("$ID-base").report("b", "")
	s.waitShares(map[string]int64{"a": 3, "b": 3})
}

func TestOmittedWorkloadLeavesItsReplicasToTheOthers(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly, `overrides: [
  {clusters: {names: [$ID-c]}, target: {kind: Deployment}, patch: {metadata: {labels: {skip: "yes"}}}},
  {target: {labelSelector: {matchLabels: {skip: "yes"}}}, omit: true}]`)
	s.waitShares(map[string]int64{"a": 3, "b": 3, "c": 0})
	s.waitObjects("c", "ConfigMap settings")
}

func TestPausedClusterWithoutWorksTakesNoReplicas(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly)
	s.reportUntilReady()
	before := s.generations()
	pause := s.order(build.Order(v1alpha1.ActionPause).Cluster(s.cluster("b").Name), "Active")
	s.addClusters("b")
	s.waitCondition(v1alpha1.ConditionReady, "$ID-b: paused")
	s.Expect(s.generations()).To(Equal(before))

	s.Delete(pause)
	s.waitShares(map[string]int64{"a": 3, "b": 3})
}
