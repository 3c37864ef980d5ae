package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

func TestAnExistingNamespaceGetsWorksOnceItIsLabelled(t *testing.T) {
	s := newScenario(t)
	s.Apply(build.Namespace("$ID-a"))
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.report("b", "")
	s.waitCondition(v1alpha1.ConditionReady, "True")
	s.Expect(s.clustersWithWorks()).To(ConsistOf("b"))

	s.Apply("{apiVersion: v1, kind: Namespace, metadata: {name: $ID-a, labels: {open-cluster-management.io/cluster-name: $ID-a}}}")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "b"))
}
