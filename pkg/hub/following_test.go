package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// A PriorityClass stays at generation 1, and a ConfigMap or Service at whatever it was created with.
func TestEditsThatLeaveTheGenerationAloneAreFollowed(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	const (
		class    = "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: NAME}, value: 1, description: %s}"
		settings = "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: settings, generation: 3}, data: {a: %s}}"
		service  = "{apiVersion: v1, kind: Service, metadata: {namespace: NAME, name: web, generation: 3}, spec: {type: ExternalName, externalName: %s}}"
	)
	for _, object := range []string{class, settings, service} {
		s.Expect(s.Client.Create(t.Context(), s.decode(fmt.Sprintf(object, "before"))[0])).To(Succeed())
	}
	s.place(everywhere, `resources: [{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, name: NAME},
  {apiVersion: v1, kind: ConfigMap, namespace: NAME, name: settings}, {apiVersion: v1, kind: Service, namespace: NAME, name: web}]`)
	s.expectObjects("a", "PriorityClass "+s.name, "ConfigMap settings", "Service web")

	s.apply(fmt.Sprintf(class, "after"))
	s.Eventually(s.field("a", "PriorityClass "+s.name, "description")).Should(Equal("after"))
	s.apply(fmt.Sprintf(settings, "after"))
	s.Eventually(s.field("a", "ConfigMap settings", "data", "a")).Should(Equal("after"))
	s.apply(fmt.Sprintf(service, "after"))
	s.Eventually(s.field("a", "Service web", "spec", "externalName")).Should(Equal("after"))
}

func TestDeletingADefinitionOnTheHubPrunesNothing(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.apply(definition("NAME.example.com"))
	// The finalizer holds the definition in the state in which its objects are going.
	const widget = "{apiVersion: NAME.example.com/v1, kind: Widget, metadata: {namespace: NAME, name: %s, finalizers: [%s]}}"
	s.Eventually(s.tryApply).WithArguments(fmt.Sprintf(widget, "slow", "example.com/x")).Should(Succeed())
	s.apply(fmt.Sprintf(widget, "quick", ""))
	s.place(everywhere, oneObject, "resources: [{apiVersion: NAME.example.com/v1, kind: Widget, namespace: NAME, labelSelector: {}}]")
	s.expectObjects("a", "ConfigMap settings", "Widget slow", "Widget quick")

	before := s.generations()
	s.delete(definition("NAME.example.com"))
	s.expectCondition(v1alpha1.ConditionStalled, "CustomResourceDefinition widgets.NAME.example.com is being deleted")
	s.apply(fmt.Sprintf(widget, "slow", ""))
	s.expectCondition(v1alpha1.ConditionStalled, "the hub serves no kind Widget")
	s.Expect(s.generations()).To(Equal(before))
}

func TestDependsOnGoesByWhatTheClusterHas(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	base := s.of("NAME-base")
	version := func(n int) string {
		return fmt.Sprintf("manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {version: v%d}}]", n)
	}
	s.apply(placementYAML("NAME-base", version(1), everywhere))
	base.report("a", "")
	s.place(version(1), everywhere, afterBase)
	s.Eventually(s.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v1"))
	s.report("a", "")

	// An edit that has made no revision holds nothing back.
	s.apply(placementYAML("NAME-base", version(2), everywhere, fromFiles))
	base.expectCondition(v1alpha1.ConditionStalled, "SourceMissing")
	s.place(version(2), everywhere, afterBase)
	s.Eventually(s.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v2"))

	// One that has reached the cluster must be healthy first.
	s.apply(placementYAML("NAME-base", version(2), everywhere))
	s.Eventually(base.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v2"))
	s.place(version(3), everywhere, afterBase)
	s.expectCondition(v1alpha1.ConditionReady, "waiting for placement NAME-base")
	s.Eventually(s.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v2"))
	base.report("a", "")
	s.Eventually(s.field("a", "ConfigMap settings", "data", "version")).Should(Equal("v3"))
}

func TestTwoSelectorsThatDisagreeAreNamed(t *testing.T) {
	s := newScene(t)
	s.apply(`{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {namespace: NAME, name: web},
 spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}}`)
	const selector = "{apiVersion: autoscaling/%s, kind: HorizontalPodAutoscaler, namespace: NAME, name: web}"
	s.place(everywhere, fmt.Sprintf("resources: ["+selector+", "+selector+"]", "v1", "v2"))
	s.expectCondition(v1alpha1.ConditionStalled, "given twice with different content: in resources[0], and in resources[1]")
}
