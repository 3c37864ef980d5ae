package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func (s *scene) expectPlacementGone() {
	s.t.Helper()
	s.Eventually(func() error { _, err := s.placement(); return err }).Should(MatchError(apierrors.IsNotFound, "not found"))
}

func TestProtectHoldsADeletionUntilThePolicyChanges(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.settle()
	before := s.generations()

	s.delete(placementYAML("NAME"))
	s.expectCondition(v1alpha1.ConditionStalled, `True DeletionProtected`)
	s.expectCondition(v1alpha1.ConditionReady, `"kubectl nave delete NAME --orphan"`)
	s.Eventually(s.events).Should(ContainElement(HavePrefix("DeletionProtected: ")))
	// The status that the hub has just written must not read as a removal under way.
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart}, "Rejected")
	s.expectCondition(v1alpha1.ConditionStalled, `True DeletionProtected`)
	s.Expect(s.generations()).To(Equal(before))

	s.patch(v1alpha1.NewPlacement("", s.name), `{"spec": {"deletionPolicy": "Delete"}}`)
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.expectPlacementGone()
	s.Expect(s.revisionSecrets()).To(BeEmpty())
}

func TestProtectLetsGoOfAPlacementThatIsOnNoCluster(t *testing.T) {
	s := newScene(t)
	s.place(oneObject, everywhere)
	s.expectCondition(v1alpha1.ConditionScheduled, "False NoClusters")
	s.delete(placementYAML("NAME"))
	s.expectPlacementGone()
	s.Expect(s.revisionSecrets()).To(BeEmpty())
}

func TestOrphanedWorksAndRevisionsAreTakenOver(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.place(colored("red"), everywhere)
	s.settle()
	first := s.revision(1)
	s.place(colored("blue"), everywhere)
	s.settle()
	second, before := s.revision(2), s.generations()

	s.deletePlacement(v1alpha1.DeletionOrphan)
	s.expectPlacementGone()
	s.Expect(s.generations()).To(Equal(before))

	s.place(colored("blue"), everywhere)
	s.expectCondition(v1alpha1.ConditionReady, "True")
	s.Expect(s.revision(2)).To(Equal(second))
	s.Expect(s.generations()).To(Equal(before))
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: first}, "Done")
	s.expectColor("a", "red")
}

func TestADeletionBegunBeforeTheUpgradeFinishes(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.settle()

	// This is what a hub that knew no deletionPolicy leaves when it is stopped after one Work.
	s.Expect(s.agent.Stop()).To(Succeed())
	s.delete(placementYAML("NAME"))
	s.Expect(s.Client.Delete(t.Context(), &s.works()[0])).To(Succeed())
	placement, err := s.placement()
	s.Expect(err).To(Succeed())
	placement.Status.ObservedGeneration = placement.Generation
	for _, condition := range placement.Status.Conditions {
		condition.Status, condition.Reason, condition.ObservedGeneration = "False", v1alpha1.ReasonRemoving, placement.Generation
		meta.SetStatusCondition(&placement.Status.Conditions, condition)
	}
	s.Expect(s.Client.Status().Update(t.Context(), placement)).To(Succeed())

	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.expectPlacementGone()
}

func TestTheChartRefusesToDeleteAProtectedPlacement(t *testing.T) {
	s := newSceneAlone(t)
	_, err := s.SecureHub(t.Context())
	s.Expect(err).To(Succeed())
	s.addClusters("a")
	tryDelete := func(name string) error {
		return s.Client.Delete(t.Context(), v1alpha1.NewPlacement("", s.of(name).name), client.DryRunAll)
	}
	beRefused := MatchError(And(
		ContainSubstring(`run "kubectl nave delete %s" or set spec.deletionPolicy to Delete`, s.name),
		ContainSubstring(`run "kubectl nave delete %s --orphan"`, s.name)))

	s.apply(placementYAML("NAME-nowhere", oneObject, "clusters: {names: [nowhere]}"))
	s.of("NAME-nowhere").expectCondition(v1alpha1.ConditionScheduled, "False NoClusters")
	s.Expect(tryDelete("NAME-nowhere")).To(Succeed())
	s.apply(placementYAML("NAME-invalid", fromFiles, everywhere))
	s.of("NAME-invalid").expectCondition(v1alpha1.ConditionStalled, "True SourceMissing")
	s.Expect(tryDelete("NAME-invalid")).To(Succeed())

	s.place(colored("red"), everywhere)
	s.expectCounts(v1alpha1.ClusterCounts{Selected: 1, Updated: 1})
	s.Expect(tryDelete("NAME")).To(beRefused)
	s.Expect(s.Client.DeleteAllOf(t.Context(), &v1alpha1.ClusterPlacement{}, client.MatchingFields{"metadata.name": s.name})).To(beRefused)
	s.settle()

	for reason, spec := range map[string][]string{
		v1alpha1.ReasonAwaitingApproval:     {colored("blue"), everywhere, needsApproval},
		v1alpha1.ReasonSourceMissing:        {fromFiles, everywhere},
		v1alpha1.ReasonInvalidSpec:          {colored("red"), "clusters: {labelSelector: {matchLabels: {'not a key': x}}}"},
		v1alpha1.ReasonAwaitingConfirmation: {colored("red"), "clusters: {names: [nowhere]}"},
	} {
		s.place(spec...)
		s.expectCondition(v1alpha1.ConditionReady, "False "+reason)
		s.Expect(tryDelete("NAME")).To(beRefused, reason)
	}
	for _, policy := range []string{"Delete", "Orphan"} {
		s.place(colored("red"), everywhere, "deletionPolicy: "+policy)
		s.Expect(tryDelete("NAME")).To(Succeed(), policy)
	}

	s.place(colored("red"), everywhere, "deletionPolicy: Protect")
	s.settle()
	before := s.generations()
	s.delete("{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: clusterplacements.nave.dev}}")
	s.expectPlacementGone()
	s.Expect(s.generations()).To(Equal(before))
}

func TestDeletingTheCRDOrphansAHeldPlacement(t *testing.T) {
	s := newSceneAlone(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.settle()
	before := s.generations()
	s.delete(placementYAML("NAME"))
	s.expectCondition(v1alpha1.ConditionStalled, `True DeletionProtected`)

	s.delete("{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: clusterplacements.nave.dev}}")
	s.expectPlacementGone()
	s.Expect(s.generations()).To(Equal(before))
}
