package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

// A PriorityClass stays at generation 1, and a ConfigMap or Service at whatever it was created with.
func TestEditsThatLeaveTheGenerationAloneAreFollowed(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	const (
		class    = "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: $ID}, value: 1, description: %s}"
		settings = "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $ID, name: settings, generation: 3}, data: {a: %s}}"
		service  = "{apiVersion: v1, kind: Service, metadata: {namespace: $ID, name: web, generation: 3}, spec: {type: ExternalName, externalName: %s}}"
	)
	for _, object := range []string{class, settings, service} {
		s.Create(fmt.Sprintf(object, "before"))
	}
	s.place(everywhere, `resources: [{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: $ID},
  {apiVersion: v1, kind: ConfigMap, namespace: $ID, name: settings}, {apiVersion: v1, kind: Service, namespace: $ID, name: web}]`)
	s.waitObjects("a", "PriorityClass "+s.ID, "ConfigMap settings", "Service web")

	s.Apply(fmt.Sprintf(class, "after"))
	s.Eventually(s.field("a", "PriorityClass "+s.ID, "description")).Should(Equal("after"))
	s.Apply(fmt.Sprintf(settings, "after"))
	s.Eventually(s.field("a", "ConfigMap settings", "data", "a")).Should(Equal("after"))
	s.Apply(fmt.Sprintf(service, "after"))
	s.Eventually(s.field("a", "Service web", "spec", "externalName")).Should(Equal("after"))
}

func TestDeletingADefinitionOnTheHubPrunesNothing(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.Apply(build.CRD("$ID.example.com", "Widget"))
	// The finalizer keeps the CRD terminating, with only some of its objects deleted.
	const widget = "{apiVersion: $ID.example.com/v1, kind: Widget, metadata: {namespace: $ID, name: %s, finalizers: [%s]}}"
	s.Eventually(s.TryApply).WithArguments(fmt.Sprintf(widget, "slow", "example.com/x")).Should(Succeed())
	s.Apply(fmt.Sprintf(widget, "quick", ""))
	s.place(everywhere, oneObject, "resources: [{apiVersion: $ID.example.com/v1, kind: Widget, namespace: $ID, labelSelector: {}}]")
	s.waitObjects("a", "ConfigMap settings", "Widget slow", "Widget quick")

	before := s.generations()
	s.Delete(build.CRD("$ID.example.com", "Widget"))
	s.waitCondition(v1alpha1.ConditionStalled, "CustomResourceDefinition widgets.$ID.example.com is being deleted")
	s.Apply(fmt.Sprintf(widget, "slow", ""))
	s.waitCondition(v1alpha1.ConditionStalled, "the hub serves no kind Widget")
	s.Expect(s.generations()).To(Equal(before))
}

func TestDependsOnUsesTheRevisionOnTheCluster(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	base := s.of("$ID-base")
	version := func(n int) string {
		return fmt.Sprintf("manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {version: v%d}}]", n)
	}
	s.Apply(build.ClusterPlacement("$ID-base", version(1), everywhere))
	base.report("a", "")
	s.place(version(1), everywhere, afterBase)
	s.Eventually(s.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v1"))
	s.report("a", "")

	// An edit of the dependency that has made no revision does not delay the dependent.
	s.Apply(build.ClusterPlacement("$ID-base", version(2), everywhere, fromFiles))
	base.waitCondition(v1alpha1.ConditionStalled, "SourceMissing")
	s.place(version(2), everywhere, afterBase)
	s.Eventually(s.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v2"))

	// A revision of the dependency that has reached the cluster must be healthy first.
	s.Apply(build.ClusterPlacement("$ID-base", version(2), everywhere))
	s.Eventually(base.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v2"))
	s.place(version(3), everywhere, afterBase)
	s.waitCondition(v1alpha1.ConditionReady, "waiting for placement $ID-base")
	s.Eventually(s.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v2"))
	base.report("a", "")
	s.Eventually(s.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v3"))
}

func TestTwoSelectorsThatDisagreeAreNamed(t *testing.T) {
	s := newScenario(t)
	s.Apply(`{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {namespace: $ID, name: web},
 spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}`)
	const selector = "{apiVersion: autoscaling/%s, kind: HorizontalPodAutoscaler, namespace: $ID, name: web}"
	s.place(everywhere, fmt.Sprintf("resources: ["+selector+", "+selector+"]", "v1", "v2"))
	s.waitCondition(v1alpha1.ConditionStalled, "given twice with different content: in resources[0], and in resources[1]")
}
