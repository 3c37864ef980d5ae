package hub_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

func configMaps(names ...string) string {
	var manifests []build.Manifest
	for _, name := range names {
		manifests = append(manifests, build.Object("v1", "ConfigMap", name))
	}
	return build.Inline(manifests...)
}

// beginMove has the ConfigMap "moving" go from the scenario's placement to NAME-next, whose edit
// waits for approval.
func (s *scenario) beginMove(agentFeatures ...string) (next *scenario) {
	s.T.Helper()
	next = s.placeBoth(agentFeatures...)
	s.Apply(build.ClusterPlacement("$ID-next", configMaps("other", "moving"), everywhere, needsApproval))
	return next
}

// placeBoth delivers the scenario's placement and NAME-next to a cluster whose agent has these features.
func (s *scenario) placeBoth(agentFeatures ...string) (next *scenario) {
	s.T.Helper()
	s.addClusters("a")
	if len(agentFeatures) > 0 {
		info := fmt.Sprintf(`{"features": ["%s"]}`, strings.Join(agentFeatures, `", "`))
		s.Patch(s.cluster("a"), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.AnnotationAgent, info))
	}
	next = s.of("$ID-next")
	s.place(configMaps("staying", "moving", "dropped"), everywhere)
	s.Apply(build.ClusterPlacement("$ID-next", configMaps("other"), everywhere))
	s.reportUntilReady()
	next.reportUntilReady()
	return next
}

// retainAnnotation returns the annotation nave.dev/retain of the placement's one Work.
func (s *scenario) retainAnnotation() string {
	works := s.works()
	s.Expect(works).To(HaveLen(1))
	return works[0].Annotations[v1alpha1.AnnotationRetain]
}

func TestAMovingObjectIsRetained(t *testing.T) {
	s := newScenario(t)
	next := s.beginMove(v1alpha1.FeaturePolicies, v1alpha1.FeatureRetention)
	s.place(configMaps("staying"), everywhere)
	s.waitObjects("a", "ConfigMap staying")
	onlyMoving := MatchJSON(fmt.Sprintf(`[{"kind": "ConfigMap", "namespace": "default", "name": "moving", "for": %q}]`, next.ID))
	s.Expect(s.retainAnnotation()).To(onlyMoving)

	s.reportUntilReady()
	s.place(configMaps("staying", "later"), everywhere)
	s.waitObjects("a", "ConfigMap staying", "ConfigMap later")
	s.Expect(s.retainAnnotation()).To(onlyMoving)

	next.approve(2)
	next.waitObjects("a", "ConfigMap other", "ConfigMap moving")
	// The member has not seen that Work yet, as a later pass of this placement must find too.
	s.report("a", "")
	s.place(configMaps("staying", "later", "last"), everywhere)
	s.waitObjects("a", "ConfigMap staying", "ConfigMap later", "ConfigMap last")
	s.Expect(s.retainAnnotation()).To(onlyMoving)
	next.report("a", "")
	s.Eventually(s.retainAnnotation).Should(BeEmpty())
}

func TestRetentionEndsWithTheWaitingRevision(t *testing.T) {
	s := newScenario(t)
	next := s.beginMove(v1alpha1.FeaturePolicies, v1alpha1.FeatureRetention)
	s.deletePlacement(v1alpha1.DeletionDelete)
	s.Eventually(s.clustersWithWorks).Should(BeEmpty())
	s.Expect(s.retainAnnotation()).To(ContainSubstring(`"moving"`))

	s.Apply(build.ClusterPlacement(next.ID, configMaps("other"), everywhere, needsApproval))
	s.Eventually(s.retainAnnotation).Should(BeEmpty())
}

func TestADropWaitsWhereTheAgentCannotRetain(t *testing.T) {
	s := newScenario(t)
	next := s.beginMove(v1alpha1.FeaturePolicies)
	s.place(configMaps("staying"), everywhere)
	s.waitCondition(v1alpha1.ConditionReady, "ConfigMap default/moving is moving to placement $ID-next")
	s.waitObjects("a", "ConfigMap staying", "ConfigMap moving", "ConfigMap dropped")
	next.approve(2)
	s.waitObjects("a", "ConfigMap staying")
}

func TestAnObjectIsRetainedThoughItsDropComesFirst(t *testing.T) {
	// On a shared hub, other tests' unread edits would delay the drop.
	s := newIsolatedScenario(t)
	next := s.placeBoth(v1alpha1.FeaturePolicies, v1alpha1.FeatureRetention)
	s.place(configMaps("staying"), everywhere)
	s.waitRevision(2)
	s.Apply(build.ClusterPlacement(next.ID, configMaps("other", "moving"), everywhere, needsApproval))
	// A member prunes as soon as it sees the Work, so each version must have the object or retain it.
	s.Eventually(func() bool {
		work := s.works()[0]
		if len(work.Spec.Workload.Manifests) > 1 {
			return false
		}
		s.Expect(work.Annotations[v1alpha1.AnnotationRetain]).To(ContainSubstring(`"moving"`))
		return true
	}).Should(BeTrue())
}

// Each would wait for the other: the dependency for the handover, and the dependent for its revision.
func TestADependentTakesOverWhereTheAgentCannotRetain(t *testing.T) {
	s := newScenario(t)
	next := s.placeBoth(v1alpha1.FeaturePolicies)
	s.Apply(build.ClusterPlacement(next.ID, configMaps("other", "moving"), everywhere, "dependsOn: [{name: $ID}]"),
		build.ClusterPlacement("$ID", configMaps("staying"), everywhere))
	next.waitObjects("a", "ConfigMap other", "ConfigMap moving")
	s.waitObjects("a", "ConfigMap staying")
}
