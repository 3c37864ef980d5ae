package hub_test

import (
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

func TestProtectBlocksADeletionUntilThePolicyChanges(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.reportUntilReady()
	before := s.generations()

	s.Delete(ownPlacement)
	s.waitCondition(v1alpha1.ConditionStalled, `True DeletionProtected`)
	s.waitCondition(v1alpha1.ConditionReady, `"kubectl nave delete $ID --orphan"`)
	s.Eventually(s.events).Should(ContainElement(HavePrefix("DeletionProtected: ")))
	// The status that the hub has just written must not read as a removal under way.
	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.order(build.Order(v1alpha1.ActionRestart), "Rejected")
	s.waitCondition(v1alpha1.ConditionStalled, `True DeletionProtected`)
	s.Expect(s.generations()).To(Equal(before))

	s.Patch(ownPlacement, `{"spec": {"deletionPolicy": "Delete"}}`)
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.WaitGone(ownPlacement)
	s.Expect(s.revisionSecrets()).To(BeEmpty())
}

func TestProtectAllowsDeletingAPlacementOnNoCluster(t *testing.T) {
	s := newScenario(t)
	s.place(oneObject, everywhere)
	s.waitCondition(v1alpha1.ConditionScheduled, "False NoClusters")
	s.Delete(ownPlacement)
	s.WaitGone(ownPlacement)
	s.Expect(s.revisionSecrets()).To(BeEmpty())
}

func TestOrphanedWorksAndRevisionsAreTakenOver(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.place(colored("red"), everywhere)
	s.reportUntilReady()
	first := s.waitRevision(1)
	s.place(colored("blue"), everywhere)
	s.reportUntilReady()
	second, before := s.waitRevision(2), s.generations()

	s.deletePlacement(v1alpha1.DeletionOrphan)
	s.WaitGone(ownPlacement)
	s.Expect(s.generations()).To(Equal(before))

	s.place(colored("blue"), everywhere)
	s.waitCondition(v1alpha1.ConditionReady, "True")
	s.Expect(s.waitRevision(2)).To(Equal(second))
	s.Expect(s.generations()).To(Equal(before))
	s.order(build.Order(v1alpha1.ActionRollback).Revision(first), "Done")
	s.waitColor("a", "red")
}

func TestADeletionBegunBeforeTheUpgradeFinishes(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a", "b")
	s.place(oneObject, everywhere)
	s.reportUntilReady()

	// This is what a hub that knew no deletionPolicy leaves when it is stopped after one Work.
	s.Expect(s.agent.Stop()).To(Succeed())
	s.Delete(ownPlacement)
	s.Delete(&s.works()[0])
	placement, err := s.placement()
	s.Expect(err).To(Succeed())
	placement.Status.ObservedGeneration = placement.Generation
	for _, condition := range placement.Status.Conditions {
		condition.Status = metav1.ConditionFalse
		condition.Reason = v1alpha1.ReasonRemoving
		condition.ObservedGeneration = placement.Generation
		meta.SetStatusCondition(&placement.Status.Conditions, condition)
	}
	s.Expect(s.Client.Status().Update(t.Context(), placement)).To(Succeed())

	s.Expect(s.agent.Restart(t.Context())).To(Succeed())
	s.finishRemoval("a")
	s.finishRemoval("b")
	s.WaitGone(ownPlacement)
}

func TestTheChartRefusesToDeleteAProtectedPlacement(t *testing.T) {
	s := newIsolatedScenario(t)
	_, err := s.SecureHub(t.Context())
	s.Expect(err).To(Succeed())
	s.addClusters("a")
	tryDelete := func(name string) error {
		return s.Client.Delete(t.Context(), v1alpha1.NewPlacement("", s.of(name).ID), client.DryRunAll)
	}
	beRefused := MatchError(And(
		ContainSubstring(`run "kubectl nave delete %s" or set spec.deletionPolicy to Delete`, s.ID),
		ContainSubstring(`run "kubectl nave delete %s --orphan"`, s.ID)))

	s.Apply(build.ClusterPlacement("$ID-nowhere", oneObject, "clusters: {names: [nowhere]}"))
	s.of("$ID-nowhere").waitCondition(v1alpha1.ConditionScheduled, "False NoClusters")
	s.Expect(tryDelete("$ID-nowhere")).To(Succeed())
	s.Apply(build.ClusterPlacement("$ID-invalid", fromFiles, everywhere))
	s.of("$ID-invalid").waitCondition(v1alpha1.ConditionStalled, "True SourceMissing")
	s.Expect(tryDelete("$ID-invalid")).To(Succeed())

	s.place(colored("red"), everywhere)
	s.waitCounts(v1alpha1.ClusterCounts{Selected: 1, Updated: 1})
	s.Expect(tryDelete("$ID")).To(beRefused)
	s.Expect(s.Client.DeleteAllOf(t.Context(), &v1alpha1.ClusterPlacement{}, client.MatchingFields{"metadata.name": s.ID})).To(beRefused)
	s.reportUntilReady()

	for reason, spec := range map[string][]string{
		v1alpha1.ReasonAwaitingWindow:       {colored("blue"), everywhere, "rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, window: {schedule: '0 0 29 2 *', duration: 1s}}]}"},
		v1alpha1.ReasonSourceMissing:        {fromFiles, everywhere},
		v1alpha1.ReasonInvalidSpec:          {colored("red"), "clusters: {labelSelector: {matchLabels: {'not a key': x}}}"},
		v1alpha1.ReasonAwaitingConfirmation: {colored("red"), "clusters: {names: [nowhere]}"},
	} {
		s.place(spec...)
		s.waitCondition(v1alpha1.ConditionReady, "False "+reason)
		s.Expect(tryDelete("$ID")).To(beRefused, reason)
	}
	for _, policy := range []string{"Delete", "Orphan"} {
		s.place(colored("red"), everywhere, "deletionPolicy: "+policy)
		s.Expect(tryDelete("$ID")).To(Succeed(), policy)
	}

	s.place(colored("red"), everywhere, "deletionPolicy: Protect")
	s.reportUntilReady()
	before := s.generations()
	s.Delete(build.CRD("nave.dev", v1alpha1.KindClusterPlacement))
	s.WaitGone(ownPlacement)
	s.Expect(s.generations()).To(Equal(before))
}

func TestDeletingTheCRDOrphansAProtectedPlacement(t *testing.T) {
	s := newIsolatedScenario(t)
	s.addClusters("a")
	s.place(oneObject, everywhere)
	s.reportUntilReady()
	before := s.generations()
	s.Delete(ownPlacement)
	s.waitCondition(v1alpha1.ConditionStalled, `True DeletionProtected`)

	s.Delete(build.CRD("nave.dev", v1alpha1.KindClusterPlacement))
	s.WaitGone(ownPlacement)
	s.Expect(s.generations()).To(Equal(before))
}
