package hub_test

import (
	"fmt"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

const (
	needsApproval = "rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, approval: true}]}"
	afterBase     = "dependsOn: [{name: $ID-base}]"
)

func (s *scenario) approve(revision int) {
	s.T.Helper()
	s.order(build.Order(v1alpha1.ActionApprove).Revision(s.waitRevision(revision)).Stage("prod"), "Done")
}

// placeWithBase delivers the placement NAME-base, and then the scenario's own, which depends on it.
func (s *scenario) placeWithBase(clusters string) (base *scenario) {
	s.T.Helper()
	base = s.of("$ID-base")
	s.Apply(build.ClusterPlacement("$ID-base", colored("red"), clusters))
	base.reportUntilReady()
	s.place(colored("red"), clusters, afterBase)
	s.reportUntilReady()
	return base
}

// The dependent waits for the other's edit, whichever of the two arrives first.
func TestEditsMadeTogether(t *testing.T) {
	for _, first := range []string{"dependency", "dependent"} {
		t.Run(first, func(t *testing.T) {
			s := newScenario(t)
			s.addClusters("a")
			base := s.placeWithBase(everywhere)
			edits := []build.Manifest{build.ClusterPlacement("$ID-base", colored("blue"), everywhere, needsApproval), build.ClusterPlacement("$ID", colored("blue"), everywhere, afterBase)}
			if first == "dependent" {
				slices.Reverse(edits)
			}
			s.Apply(build.Join(edits...))
			s.waitCondition(v1alpha1.ConditionReady, "waiting for placement $ID-base, which has not reached revision 2")
			s.waitColor("a", "red")

			base.approve(2)
			base.waitColor("a", "blue")
			s.waitCondition(v1alpha1.ConditionReady, "waiting for placement $ID-base, which is not healthy")
			base.report("a", "")
			s.waitColor("a", "blue")
		})
	}
}

func TestARollbackWaitsForNoDependency(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	base := s.placeWithBase(everywhere)
	first := s.waitRevision(1)
	s.place(colored("blue"), everywhere, afterBase)
	s.reportUntilReady()
	s.Expect(s.works()).To(ConsistOf(HaveField("Annotations", Not(HaveKey(v1alpha1.AnnotationRollback)))))

	base.report("a", "it failed")
	base.waitCondition(v1alpha1.ConditionReady, "it failed")
	s.order(build.Order(v1alpha1.ActionRollback).Revision(first), "Done")
	s.waitColor("a", "red")
	s.Expect(s.works()).To(ConsistOf(HaveField("Annotations", HaveKeyWithValue(v1alpha1.AnnotationRollback, "true"))))

	base.report("a", "")
	s.place(colored("green"), everywhere, afterBase)
	s.waitColor("a", "green")
	s.Expect(s.works()).To(ConsistOf(HaveField("Annotations", Not(HaveKey(v1alpha1.AnnotationRollback)))))
}

func TestDependentsAreDeletedFirst(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	base := s.placeWithBase(everywhere)
	// The dependency's deletion arrives first, as it does from one file.
	base.deletePlacement(v1alpha1.DeletionDelete)
	s.deletePlacement(v1alpha1.DeletionDelete)
	base.waitCondition(v1alpha1.ConditionReady, fmt.Sprintf("waiting for placement %s, which depends on this one, to leave", s.ID))
	s.Eventually(s.clustersWithWorks).Should(BeEmpty())
	s.Expect(base.clustersWithWorks()).To(ConsistOf("a"))

	s.finishRemoval("a")
	base.finishRemoval("a")
	base.WaitGone(ownPlacement)
}

func TestDependentsLeaveAClusterFirst(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a", "b", "c")
	base := s.placeWithBase(everywhere)
	s.Patch(s.cluster("a"), `{"metadata": {"labels": {"scenario": null}}}`)
	base.waitCondition(v1alpha1.ConditionReady, "AwaitingDependents")
	s.Eventually(s.clustersWithWorks).Should(ConsistOf("b", "c"))
	s.Expect(base.clustersWithWorks()).To(ConsistOf("a", "b", "c"))
	s.finishRemoval("a")
	base.finishRemoval("a")
}

func TestADependentThatStaysBlocksNoDeletion(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	base := s.placeWithBase(everywhere)
	base.deletePlacement(v1alpha1.DeletionDelete)
	base.finishRemoval("a")
	base.WaitGone(ownPlacement)
	s.Expect(s.clustersWithWorks()).To(ConsistOf("a"))
}

func TestALaterEditOfTheDependencyIsNotAwaited(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	base := s.placeWithBase(everywhere)
	s.place(colored("blue"), everywhere, afterBase, needsApproval)
	s.waitRevision(2)
	s.Apply(build.ClusterPlacement("$ID-base", colored("blue"), everywhere, needsApproval))
	base.waitRevision(2)
	s.approve(2)
	s.waitColor("a", "blue")
	base.waitColor("a", "red")
}

// The order comes while the edit's revision waits for edits of the dependency.
func TestAnOrderLosesNoEditOfADependent(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.placeWithBase(everywhere)
	s.place(colored("blue"), everywhere, afterBase)
	s.order(build.Order(v1alpha1.ActionRestart), "Done")
	s.waitColor("a", "blue")
}

func TestAnIndirectDependentIsDeletedFirst(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	base, top := s.placeWithBase(everywhere), s.of("$ID-top")
	s.Apply(build.ClusterPlacement("$ID-top", colored("red"), everywhere, "dependsOn: [{name: $ID}]"))
	top.reportUntilReady()
	top.deletePlacement(v1alpha1.DeletionDelete)
	base.deletePlacement(v1alpha1.DeletionDelete)
	base.waitCondition(v1alpha1.ConditionReady, fmt.Sprintf("waiting for placement %s, which depends on this one, to leave", top.ID))
	top.finishRemoval("a")
	base.finishRemoval("a")
}
