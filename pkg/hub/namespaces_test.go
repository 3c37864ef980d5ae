package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func TestAnExistingNamespaceGetsWorksOnceItIsLabelled(t *testing.T) {
	s := newScene(t)
	s.apply("{apiVersion: v1, kind: Namespace, metadata: {name: NAME-a}}")
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.report("b", "")
	s.expectCondition(v1alpha1.ConditionReady, "True")
	s.Expect(s.holders()).To(ConsistOf("b"))

	s.apply("{apiVersion: v1, kind: Namespace, metadata: {name: NAME-a, labels: {open-cluster-management.io/cluster-name: NAME-a}}}")
	s.Eventually(s.holders).Should(ConsistOf("a", "b"))
}
