package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// The schema admits both quantities. One cannot be parsed, and the other not in any useful time.
func TestOneClustersUnreadableStatusStopsNoOther(t *testing.T) {
	s := newSceneAlone(t)
	reportCPU := func(short, quantity string) {
		cluster := s.decode("{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, metadata: {name: NAME-" + short + "}}")[0]
		patch := fmt.Appendf(nil, `{"status": {"capacity": {"cpu": %q}}}`, quantity)
		s.Expect(s.Client.Status().Patch(t.Context(), cluster, client.RawPatch(types.MergePatchType, patch))).To(Succeed())
	}
	s.addClusters("a", "b")
	reportCPU("a", "8")
	reportCPU("b", "8")
	s.place(oneObject, `clusters: {cel: "cluster.capacity.cpu >= 8"}`)
	s.Eventually(s.holders).Should(ConsistOf("a", "b"))

	reportCPU("a", "1e1.5")
	reportCPU("b", "1e-999999999")
	s.addClusters("c")
	reportCPU("c", "8")
	s.Eventually(s.holders).Should(ConsistOf("a", "b", "c"))
	s.Eventually(s.status).Should(HaveField("Warnings", ContainElement(ContainSubstring("-a and 1 more: "))))
}

// The schema admits a time in lower case.
func TestOneWorksUnreadableStatusStopsNoOther(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.Eventually(s.holders).Should(ConsistOf("a", "b"))
	for i, work := range s.works() {
		at := []string{"2026-01-01t00:00:00z", "2026-01-01T00:00:00Z"}[i]
		object := s.decode("{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {namespace: " + work.Namespace + ", name: " + work.Name + "}}")[0]
		patch := `{"status":{"conditions":[{"type":"Applied","status":"True","reason":"A","message":"","observedGeneration":1,"lastTransitionTime":"` + at + `"}]}}`
		s.Expect(s.Client.Status().Patch(t.Context(), object, client.RawPatch(types.MergePatchType, []byte(patch)))).To(Succeed())
	}
	s.Eventually(s.status).Should(HaveField("Clusters", And(HaveField("Updated", int32(2)), HaveField("Applied", int32(1)))))
}
