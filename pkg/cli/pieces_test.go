package cli_test

import (
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

// addSharingCluster registers a cluster of the scenario's own, whose agent says that it reads pieces.
func (s *scenario) addSharingCluster(short string) {
	s.T.Helper()
	s.addCluster(build.Cluster(s.cluster(short)).Accepted().Label("scenario", s.ID).
		Annotation(v1alpha1.AnnotationAgent, `{"features": ["`+v1alpha1.FeaturePolicies+`", "`+v1alpha1.FeatureSharedContent+`"]}`))
	s.setAvailable(short, metav1.ConditionTrue)
}

// withoutPieces returns the scenario as a user who may list Works, and may not get pieces.
func (s *scenario) withoutPieces() *scenario {
	return s.as(s.userWith(`{apiGroups: ["*"], resources: [manifestworks, managedclusters, placementorders], verbs: [list, watch]},
		{apiGroups: [nave.dev], resources: [clusterplacements], verbs: ["*"]}`))
}

// placeInPieces delivers three ConfigMaps to two clusters whose Works name pieces. Each has applied them, and adopted the second.
func (s *scenario) placeInPieces() {
	s.T.Helper()
	s.addSharingCluster("a")
	s.addSharingCluster("b")
	s.place(everywhere, build.Inline(configMap("one", "1"), configMap("three", "1"), configMap("two", "1")))
	s.report("", "a", "b")
	for _, short := range []string{"a", "b"} {
		s.Expect(pieces.IsNamedBy(s.work(short))).To(BeTrue())
		s.setWorkCondition(short, workv1.WorkApplied, "3 of 3 applied; adopted: 1")
	}
	s.waitReason(s.ID, 1, v1alpha1.ReasonHealthy)
}

func editedPieces() build.Manifest {
	return build.ClusterPlacement("$ID", everywhere, build.Inline(configMap("one", "2"), configMap("three", "1"), configMap("two", "1")))
}

func TestTheCommandsShowObjectsThatAreInPieces(t *testing.T) {
	s := newScenario(t, "pieced")
	s.placeInPieces()
	s.expectOutput("status $ID --cluster $ID-a", 0, "ConfigMap default/one Healthy", "ConfigMap default/three Healthy", "ConfigMap default/two Healthy")
	s.expectOutput("delete $ID --dry-run", 0, "- delete ConfigMap default/one", "- delete ConfigMap default/two", "< release ConfigMap default/three")
	plan, _ := s.plan(0, editedPieces(), "-f -")
	s.Expect(plan.on(s.cluster("b"))).To(ConsistOf("Change ConfigMap default/one"))

	// No cluster reports, so the names can only come from pieces, which go with the Works.
	deletion := s.start("delete $ID --timeout 2m", false)
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.finish(deletion, 0, "did not report", "ConfigMap default/one", "ConfigMap default/three", "ConfigMap default/two", "6 unknown")
}

func TestTheCommandsSayWhatIsUnknownWithoutTheRightToGetPieces(t *testing.T) {
	s := newScenario(t, "unpieced")
	s.placeInPieces()
	harness.EditStatus(s.hub, s.work("b"), func(work *workv1.ManifestWork) {
		build.EditWork(work).Condition(workv1.WorkProgressing, metav1.ConditionTrue, v1alpha1.ReasonProgressing, "ConfigMap default/two: not there yet")
	})
	user := s.withoutPieces()
	const cause = "you may not get ContentPieces"

	user.waitOutput("status $ID --cluster $ID-b", "ConfigMap default/two Progressing not there yet", "The manifests of 3 objects cannot be read: "+cause)
	user.expectOutput("delete $ID --dry-run", 0, "3 objects may be deleted, and cannot be named: "+cause)
	plan, text := user.plan(0, editedPieces(), "-f -")
	s.Expect(plan.Clusters.Changed).To(HaveLen(2))
	s.Expect(plan.Groups).To(BeEmpty())
	s.Expect(plan.Sources).To(ConsistOf(HaveField("ID.Name", "one")))
	s.Expect(text).To(s.matches("Objects not shown", cause, "not all known"))

	deletion := user.start("delete $ID --timeout 2m", false)
	s.reportPruned("a", "Deleted ConfigMap default/one\nDeleted ConfigMap default/three\nDeleted ConfigMap default/two")
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.finish(deletion, 0, "Deleted ConfigMap default/one", "up to 3 objects cannot be named: "+cause, "3 objects deleted, 0 kept, 3 unknown")
}

func TestDeleteRefusesAPlacementThatIsInAnothersPieces(t *testing.T) {
	s := newScenario(t, "carrier")
	s.addSharingCluster("a")
	inner := build.ClusterPlacement("$ID-inner", "clusters: {names: [$ID-absent]}", settings("1"))
	s.place(everywhere, build.Inline(inner))
	s.report("", "a")
	s.Expect(pieces.IsNamedBy(s.work("a"))).To(BeTrue())
	s.hub.Apply(inner.Metadata("annotations: {" + v1alpha1.AnnotationPlacements + ": $ID}"))

	s.expectOutput("delete $ID-inner", 1, "placement $ID delivers $ID-inner, and would create it again")
	s.withoutPieces().waitOutput("delete $ID-inner --dry-run", "it is not known whether it would create it again: you may not get ContentPieces")
}
