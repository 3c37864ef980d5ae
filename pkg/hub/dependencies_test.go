package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const (
	needsApproval = "rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, approval: true}]}"
	afterBase     = "dependsOn: [{name: NAME-base}]"
)

func (s *scene) approve(revision int) {
	s.t.Helper()
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: s.revision(revision), Stage: "prod"}, "Done")
}

// placeWithBase delivers the placement NAME-base, and then the scene's own, which depends on it.
func (s *scene) placeWithBase(clusters string) (base *scene) {
	s.t.Helper()
	base = s.of("NAME-base")
	s.apply(placementYAML("NAME-base", colored("red"), clusters))
	base.settle()
	s.place(colored("red"), clusters, afterBase)
	s.settle()
	return base
}

// The dependent waits for the other's edit, whichever of the two arrives first.
func TestEditsMadeTogether(t *testing.T) {
	for _, first := range []string{"dependency", "dependent"} {
		t.Run(first, func(t *testing.T) {
			s := newScene(t)
			s.addClusters("a")
			base := s.placeWithBase(everywhere)
			edits := []string{placementYAML("NAME-base", colored("blue"), everywhere, needsApproval), placementYAML("NAME", colored("blue"), everywhere, afterBase)}
			if first == "dependent" {
				edits[0], edits[1] = edits[1], edits[0]
			}
			s.apply(edits[0] + "\n---\n" + edits[1])
			s.expectCondition(v1alpha1.ConditionReady, "waiting for placement NAME-base, which has not reached revision 2")
			s.expectColor("a", "red")

			base.approve(2)
			base.expectColor("a", "blue")
			s.expectCondition(v1alpha1.ConditionReady, "waiting for placement NAME-base, which is not healthy")
			base.report("a", "")
			s.expectColor("a", "blue")
		})
	}
}

func TestARollbackWaitsForNoDependency(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	base := s.placeWithBase(everywhere)
	first := s.revision(1)
	s.place(colored("blue"), everywhere, afterBase)
	s.settle()
	s.Expect(s.works()).To(ConsistOf(HaveField("Annotations", Not(HaveKey(v1alpha1.AnnotationRollback)))))

	base.report("a", "it failed")
	base.expectCondition(v1alpha1.ConditionReady, "it failed")
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: first}, "Done")
	s.expectColor("a", "red")
	s.Expect(s.works()).To(ConsistOf(HaveField("Annotations", HaveKeyWithValue(v1alpha1.AnnotationRollback, "true"))))

	base.report("a", "")
	s.place(colored("green"), everywhere, afterBase)
	s.expectColor("a", "green")
	s.Expect(s.works()).To(ConsistOf(HaveField("Annotations", Not(HaveKey(v1alpha1.AnnotationRollback)))))
}

func TestDependentsAreDeletedFirst(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	base := s.placeWithBase(everywhere)
	// The dependency's deletion arrives first, as it does from one file.
	base.deletePlacement(v1alpha1.DeletionDelete)
	s.deletePlacement(v1alpha1.DeletionDelete)
	base.expectCondition(v1alpha1.ConditionReady, fmt.Sprintf("waiting for placement %s, which depends on this one, to leave", s.name))
	s.Eventually(s.holders).Should(BeEmpty())
	s.Expect(base.holders()).To(ConsistOf("a"))

	s.finishRemoval("a")
	base.finishRemoval("a")
	base.expectPlacementGone()
}

func TestDependentsLeaveAClusterFirst(t *testing.T) {
	s := newScene(t)
	s.addClusters("a", "b", "c")
	base := s.placeWithBase(everywhere)
	s.patch(s.cluster("a"), `{"metadata": {"labels": {"scene": null}}}`)
	base.expectCondition(v1alpha1.ConditionReady, "AwaitingDependents")
	s.Eventually(s.holders).Should(ConsistOf("b", "c"))
	s.Expect(base.holders()).To(ConsistOf("a", "b", "c"))
	s.finishRemoval("a")
	base.finishRemoval("a")
}

func TestADependentThatStaysHoldsNoDeletion(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	base := s.placeWithBase(everywhere)
	base.deletePlacement(v1alpha1.DeletionDelete)
	base.finishRemoval("a")
	base.expectPlacementGone()
	s.Expect(s.holders()).To(ConsistOf("a"))
}

func TestALaterEditOfTheDependencyIsNotAwaited(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	base := s.placeWithBase(everywhere)
	s.place(colored("blue"), everywhere, afterBase, needsApproval)
	s.revision(2)
	s.apply(placementYAML("NAME-base", colored("blue"), everywhere, needsApproval))
	base.revision(2)
	s.approve(2)
	s.expectColor("a", "blue")
	base.expectColor("a", "red")
}

// The order comes while the edit's revision waits for edits of the dependency.
func TestAnOrderLosesNoEditOfADependent(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.placeWithBase(everywhere)
	s.place(colored("blue"), everywhere, afterBase)
	s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart}, "Done")
	s.expectColor("a", "blue")
}

func TestAnIndirectDependentIsDeletedFirst(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	base, top := s.placeWithBase(everywhere), s.of("NAME-top")
	s.apply(placementYAML("NAME-top", colored("red"), everywhere, "dependsOn: [{name: NAME}]"))
	top.settle()
	top.deletePlacement(v1alpha1.DeletionDelete)
	base.deletePlacement(v1alpha1.DeletionDelete)
	base.expectCondition(v1alpha1.ConditionReady, fmt.Sprintf("waiting for placement %s, which depends on this one, to leave", top.name))
	top.finishRemoval("a")
	base.finishRemoval("a")
}
