package hub_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

func configMaps(names ...string) string {
	var manifests []string
	for _, name := range names {
		manifests = append(manifests, fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}}", name))
	}
	return "manifests: [" + strings.Join(manifests, ", ") + "]"
}

// beginMove has the ConfigMap "moving" go from the scene's placement to NAME-next, whose edit
// waits for approval.
func (s *scene) beginMove(agentFeatures ...string) (next *scene) {
	s.t.Helper()
	next = s.placeBoth(agentFeatures...)
	s.apply(placementYAML("NAME-next", configMaps("other", "moving"), everywhere, needsApproval))
	return next
}

// placeBoth delivers the scene's placement and NAME-next to a cluster whose agent has these features.
func (s *scene) placeBoth(agentFeatures ...string) (next *scene) {
	s.t.Helper()
	s.addClusters("a")
	if len(agentFeatures) > 0 {
		info := fmt.Sprintf(`{"features": ["%s"]}`, strings.Join(agentFeatures, `", "`))
		s.patch(s.cluster("a"), fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, v1alpha1.AnnotationAgent, info))
	}
	next = s.of("NAME-next")
	s.place(configMaps("staying", "moving", "dropped"), everywhere)
	s.apply(placementYAML("NAME-next", configMaps("other"), everywhere))
	s.settle()
	next.settle()
	return next
}

// retained returns the annotation nave.dev/retain of the placement's one Work.
func (s *scene) retained() string {
	works := s.works()
	s.Expect(works).To(HaveLen(1))
	return works[0].Annotations[v1alpha1.AnnotationRetain]
}

func TestAMovingObjectIsRetained(t *testing.T) {
	s := newScene(t)
	next := s.beginMove(v1alpha1.FeaturePolicies, v1alpha1.FeatureRetention)
	s.place(configMaps("staying"), everywhere)
	s.expectObjects("a", "ConfigMap staying")
	onlyMoving := MatchJSON(fmt.Sprintf(`[{"kind": "ConfigMap", "namespace": "default", "name": "moving", "for": %q}]`, next.name))
	s.Expect(s.retained()).To(onlyMoving)

	s.settle()
	s.place(configMaps("staying", "later"), everywhere)
	s.expectObjects("a", "ConfigMap staying", "ConfigMap later")
	s.Expect(s.retained()).To(onlyMoving)

	next.approve(2)
	next.expectObjects("a", "ConfigMap other", "ConfigMap moving")
	s.Eventually(s.retained).Should(BeEmpty())
}

func TestRetentionEndsWithTheWaitingRevision(t *testing.T) {
	s := newScene(t)
	next := s.beginMove(v1alpha1.FeaturePolicies, v1alpha1.FeatureRetention)
	s.deletePlacement(v1alpha1.DeletionDelete)
	s.Eventually(s.holders).Should(BeEmpty())
	s.Expect(s.retained()).To(ContainSubstring(`"moving"`))

	s.apply(placementYAML(next.name, configMaps("other"), everywhere, needsApproval))
	s.Eventually(s.retained).Should(BeEmpty())
}

func TestADropWaitsWhereTheAgentCannotRetain(t *testing.T) {
	s := newScene(t)
	next := s.beginMove(v1alpha1.FeaturePolicies)
	s.place(configMaps("staying"), everywhere)
	s.expectCondition(v1alpha1.ConditionReady, "ConfigMap default/moving is moving to placement NAME-next")
	s.expectObjects("a", "ConfigMap staying", "ConfigMap moving", "ConfigMap dropped")
	next.approve(2)
	s.expectObjects("a", "ConfigMap staying")
}

func TestAnObjectIsRetainedThoughItsDropComesFirst(t *testing.T) {
	// On a shared hub, other tests' unread edits would hold the drop back.
	s := newSceneAlone(t)
	next := s.placeBoth(v1alpha1.FeaturePolicies, v1alpha1.FeatureRetention)
	s.place(configMaps("staying"), everywhere)
	s.revision(2)
	s.apply(placementYAML(next.name, configMaps("other", "moving"), everywhere, needsApproval))
	// A member prunes as soon as it sees the Work, so no state of it may lack both.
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
	s := newScene(t)
	next := s.placeBoth(v1alpha1.FeaturePolicies)
	s.apply(placementYAML(next.name, configMaps("other", "moving"), everywhere, "dependsOn: [{name: NAME}]") +
		"\n---\n" + placementYAML("NAME", configMaps("staying"), everywhere))
	next.expectObjects("a", "ConfigMap other", "ConfigMap moving")
	s.expectObjects("a", "ConfigMap staying")
}
