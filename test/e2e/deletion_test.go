package e2e

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestAnObjectThatMovesToAWaitingPlacementKeepsItsUID(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	moving, dropped := configMap("default", "move-moving", map[string]string{"a": "b"}), configMap("default", "move-dropped", nil)
	from := s.placeInline("move-from", []string{berlin}, configMap("default", "move-staying", nil), moving, dropped)
	to := s.placeInline("move-to", []string{berlin}, configMap("default", "move-other", nil))
	s.expectReady(from, berlin)
	s.expectReady(to, berlin)
	before, err := read(s, s.on(berlin), moving)()
	s.Expect(err).To(Succeed())

	// The edit that drops it comes first.
	s.update(from, func() { from.Spec.Manifests = from.Spec.Manifests[:1] })
	s.update(to, func() {
		to.Spec.Manifests = append(to.Spec.Manifests, v1alpha1.Manifest{RawExtension: runtime.RawExtension{Object: moving}})
		to.Spec.Rollout.Stages = []v1alpha1.Stage{{Name: "prod", Approval: true, Clusters: v1alpha1.ClusterSelector{LabelSelector: &metav1.LabelSelector{}}}}
	})
	s.expectGone(s.on(berlin), dropped)
	s.expectReady(from, berlin)
	s.Expect(read(s, s.on(berlin), moving)()).To(HaveField("UID", before.UID))

	waiting, err := read(s, s.Hub, to)()
	s.Expect(err).To(Succeed())
	order := &v1alpha1.PlacementOrder{ObjectMeta: objectNamed(fleet.Namespace, "move")}
	order.Spec = v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: waiting.Status.Revision, Stage: "prod"}
	order.Spec.Placement.Name = to.Name
	s.create(order)
	s.expectReady(to, berlin)
	s.remove(from)
	s.Expect(read(s, s.on(berlin), moving)()).To(HaveField("UID", before.UID))
	s.remove(to)
	s.expectGone(s.on(berlin), moving)
}
