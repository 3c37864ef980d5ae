package hub_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const evenly = "replicas: {divide: Evenly}"

func (s *scene) setReplicas(total int) {
	s.setFile(strings.Replace(app, "replicas: 5", fmt.Sprint("replicas: ", total), 1))
}

// expectShares answers every Work as healthy until the clusters' Works ask for these replicas.
func (s *scene) expectShares(want map[string]int64) {
	s.t.Helper()
	s.Eventually(func() map[string]int64 {
		shares := map[string]int64{}
		for _, cluster := range s.holders() {
			s.report(cluster, "")
			shares[cluster], _ = s.field(cluster, "Deployment web", "spec", "replicas")().(int64)
		}
		return shares
	}).Should(Equal(want))
}

func (s *scene) setUnreachable(cluster string, unreachable bool) {
	taints := "null"
	if unreachable {
		taints = fmt.Sprintf(`[{"key": %q, "effect": "NoSelect"}]`, clusterv1.ManagedClusterTaintUnreachable)
	}
	s.patch(s.cluster(cluster), `{"spec": {"taints": `+taints+`}}`)
}

func TestUnreachableClusterCountsForWhatItRuns(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	s.setUnreachable("b", true)
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly)
	s.expectShares(map[string]int64{"a": 6})
	s.setUnreachable("b", false)
	s.expectShares(map[string]int64{"a": 3, "b": 3})
	s.settle()

	// It goes on running its share, so a connection that comes and goes moves nothing.
	before := s.generations()
	for _, unreachable := range []int32{1, 0, 1} {
		s.setUnreachable("b", unreachable == 1)
		s.Eventually(s.status).Should(HaveField("Clusters.Unreachable", unreachable))
		s.Expect(s.generations()).To(Equal(before))
	}

	s.setReplicas(10)
	s.expectShares(map[string]int64{"a": 7, "b": 3})
	s.setUnreachable("b", false)
	s.expectShares(map[string]int64{"a": 5, "b": 5})
}

func TestBlockedClusterCountsForWhatItRuns(t *testing.T) {
	s := newScene(t)
	s.addClusters("a size=s", "b size=s")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly, `overrides: [{target: {name: settings}, patch: {data: {size: "$(cluster.labels.size)"}}}]`)
	s.expectShares(map[string]int64{"a": 3, "b": 3})
	s.settle()
	s.patch(s.cluster("b"), `{"metadata": {"labels": {"size": null}}}`)
	s.expectCondition(v1alpha1.ConditionStalled, "True RenderFailed")
	s.setReplicas(10)
	s.expectShares(map[string]int64{"a": 7, "b": 3})
}

func TestRefusedClusterTakesNoReplicas(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	s.Expect(s.RefuseWorks(t.Context(), s.cluster("b").Name)).To(Succeed())
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly)
	s.expectShares(map[string]int64{"a": 6})
}

func TestClusterWithoutAnAgentTakesNoReplicas(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b")
	s.runNave("a")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly)
	s.Eventually(s.field("a", "Deployment web", "spec", "replicas")).Should(BeEquivalentTo(6))
	s.Eventually(s.field("b", "Deployment web", "spec", "replicas")).Should(BeEquivalentTo(0))

	// An answer to its Work is the only sign that some agents give.
	s.expectShares(map[string]int64{"a": 3, "b": 3})
}

func TestClusterWithoutADependencyTakesNoReplicas(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.apply(placementYAML("NAME-base", oneObject, "clusters: {names: [NAME-a, NAME-b]}"))
	s.of("NAME-base").report("a", "")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly, "dependsOn: [{name: NAME-base}]", "defaultNamespace: shop")
	s.settle()
	before := s.generations()

	s.addClusters("b")
	s.of("NAME-base").report("b", "it failed")
	s.expectCondition(v1alpha1.ConditionReady, "NAME-b: waiting for placement NAME-base")
	s.Expect(s.generations()).To(Equal(before))
	s.of("NAME-base").report("b", "")
	s.expectShares(map[string]int64{"a": 3, "b": 3})
}

func TestOmittedWorkloadLeavesItsReplicasToTheOthers(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b", "c")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly, `overrides: [
  {clusters: {names: [NAME-c]}, target: {kind: Deployment}, patch: {metadata: {labels: {skip: "yes"}}}},
  {target: {labelSelector: {matchLabels: {skip: "yes"}}}, omit: true}]`)
	s.expectShares(map[string]int64{"a": 3, "b": 3, "c": 0})
	s.expectObjects("c", "ConfigMap settings")
}

func TestPausedClusterWithoutWorksTakesNoReplicas(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.setReplicas(6)
	s.place(fromFiles, everywhere, evenly)
	s.settle()
	before := s.generations()
	pause := s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionPause, Cluster: s.cluster("b").Name}, "Active")
	s.addClusters("b")
	s.expectCondition(v1alpha1.ConditionReady, "NAME-b: paused")
	s.Expect(s.generations()).To(Equal(before))

	s.Expect(s.Client.Delete(t.Context(), pause)).To(Succeed())
	s.expectShares(map[string]int64{"a": 3, "b": 3})
}
