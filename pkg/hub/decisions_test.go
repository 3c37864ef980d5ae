package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

// writeDecisionCount writes the Placement's status, as its controller does after the last page.
func (s *scenario) writeDecisionCount(selected int) {
	s.T.Helper()
	placement := build.Custom(clusterv1beta1.GroupVersion.String(), "Placement", "edge").In("$ID")
	s.Apply(placement)
	s.PatchStatus(placement, fmt.Sprintf("{status: {numberOfSelectedClusters: %d}}", selected))
}

func TestHalfRewrittenPagesRemoveNothing(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c", "d", "e")
	a, b, c, d, e := s.ID+"-a", s.ID+"-b", s.ID+"-c", s.ID+"-d", s.ID+"-e"
	s.writeDecisions(s.ID, "edge", 1, b, c)
	s.writeDecisions(s.ID, "edge", 2, d, e)
	s.writeDecisionCount(4)
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: $ID, placement: edge}}")
	s.reportUntilReady()
	before := s.generations()

	// Each page passes its last cluster to the next page, while the count in the status still matches.
	s.writeDecisions(s.ID, "edge", 1, a, b)
	s.waitCondition(v1alpha1.ConditionScheduled, "False DecisionsMissing: chose 5 of")
	s.writeDecisions(s.ID, "edge", 2, c, d)
	s.writeDecisions(s.ID, "edge", 3, e)
	s.waitCondition(v1alpha1.ConditionScheduled, "has numberOfSelectedClusters 4, and its decisions list 5")
	s.writeDecisionCount(5)
	s.waitCondition(v1alpha1.ConditionScheduled, "True")
	for uid, generation := range before {
		s.Expect(s.generations()).To(HaveKeyWithValue(uid, generation))
	}

	s.writeDecisions(s.ID, "edge", 1, a)
	s.waitCondition(v1alpha1.ConditionScheduled, "False DecisionsMissing: chose 5 of")
	s.writeDecisionCount(4)
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("a", "c", "d", "e"))
}
