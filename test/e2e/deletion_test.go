package e2e

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

func TestAnObjectThatMovesToAWaitingPlacementKeepsItsUID(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	moving, dropped := configMap("default", "move-moving", "a: b"), configMap("default", "move-dropped")
	from := s.createPlacement(build.ClusterPlacement("move-from").OnClusters(berlin).Manifests(build.ConfigMap("move-staying").In("default"), build.From(moving), build.From(dropped)))
	to := s.createPlacement(build.ClusterPlacement("move-to").OnClusters(berlin).Manifests(build.ConfigMap("move-other").In("default")))
	s.waitReady(from, berlin)
	s.waitReady(to, berlin)
	before := harness.Get(s.on(berlin), moving)

	// The edit that drops it comes first.
	s.update(from, func() { from.Spec.Manifests = from.Spec.Manifests[:1] })
	s.update(to, func() {
		to.Spec.Manifests = append(to.Spec.Manifests, v1alpha1.Manifest{RawExtension: runtime.RawExtension{Object: moving}})
		to.Spec.Rollout.Stages = []v1alpha1.Stage{{Name: "prod", Approval: true, Clusters: v1alpha1.ClusterSelector{LabelSelector: &metav1.LabelSelector{}}}}
	})
	s.on(berlin).WaitGone(dropped)
	s.waitReady(from, berlin)
	s.Expect(harness.Read(s.on(berlin), moving)()).To(HaveField("UID", before.UID))

	waiting := harness.Get(s.hub, to)
	s.create(build.Order(v1alpha1.ActionApprove).Revision(waiting.Status.Revision).Stage("prod").For(to.Name).Obj())
	s.waitReady(to, berlin)
	s.remove(from)
	s.Expect(harness.Read(s.on(berlin), moving)()).To(HaveField("UID", before.UID))
	s.remove(to)
	s.on(berlin).WaitGone(moving)
}
