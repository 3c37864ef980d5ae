package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// finishDeciding writes the Placement's status, as its controller does after the last page.
func (s *scene) finishDeciding(selected int) {
	s.t.Helper()
	s.apply("{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {namespace: NAME, name: edge}, spec: {}}")
	placement := &clusterv1beta1.Placement{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "edge"}}
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"status": {"numberOfSelectedClusters": %d}}`, selected))
	s.Expect(s.Client.Status().Patch(s.t.Context(), placement, patch)).To(Succeed())
}

func TestHalfRewrittenPagesRemoveNothing(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b", "c", "d", "e")
	a, b, c, d, e := s.name+"-a", s.name+"-b", s.name+"-c", s.name+"-d", s.name+"-e"
	s.decide(s.name, "edge", 1, b, c)
	s.decide(s.name, "edge", 2, d, e)
	s.finishDeciding(4)
	s.place(oneObject, "clusters: {decisionsFrom: {namespace: NAME, placement: edge}}")
	s.settle()
	before := s.generations()

	// Each page pushes its last cluster on to the next, and the status agrees with the pages all the while.
	s.decide(s.name, "edge", 1, a, b)
	s.expectCondition(v1alpha1.ConditionScheduled, "False DecisionsMissing: chose 5 of")
	s.decide(s.name, "edge", 2, c, d)
	s.decide(s.name, "edge", 3, e)
	s.expectCondition(v1alpha1.ConditionScheduled, "has numberOfSelectedClusters 4, and its decisions list 5")
	s.finishDeciding(5)
	s.expectCondition(v1alpha1.ConditionScheduled, "True")
	for uid, generation := range before {
		s.Expect(s.generations()).To(HaveKeyWithValue(uid, generation))
	}

	s.decide(s.name, "edge", 1, a)
	s.expectCondition(v1alpha1.ConditionScheduled, "False DecisionsMissing: chose 5 of")
	s.finishDeciding(4)
	s.Eventually(s.holders).Should(ConsistOf("a", "c", "d", "e"))
}
