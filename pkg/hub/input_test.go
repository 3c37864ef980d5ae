package hub_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// create makes objects under a field manager's name, with no strict validation.
func (s *scene) create(manager, yaml string) {
	s.t.Helper()
	for _, object := range s.decode(yaml) {
		s.Eventually(func() error { return s.Client.Create(s.t.Context(), object, client.FieldOwner(manager)) }).Should(Succeed())
	}
}

// patchAs changes the objects that the manifests name, as another field manager.
func (s *scene) patchAs(manager, yaml string) {
	s.t.Helper()
	for _, object := range s.decode(yaml) {
		patch, err := object.MarshalJSON()
		s.Expect(err).To(Succeed())
		s.Expect(s.Client.Patch(s.t.Context(), object, client.RawPatch(types.StrategicMergePatchType, patch), client.FieldOwner(manager))).To(Succeed())
	}
}

func TestMisreadInputChangesNothing(t *testing.T) {
	s := newScene(t)
	s.addClusters("a n=3")
	const settings = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n%sdata: {color: red}\n---\n" +
		"{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}\n"
	s.setFile(fmt.Sprintf(settings, ""))
	s.place(fromFiles, everywhere)
	s.expectObjects("a", "ConfigMap settings", "Deployment web")
	before := s.generations()

	s.setFile(fmt.Sprintf(settings, "  "))
	s.expectCondition(v1alpha1.ConditionStalled, `SourceInvalid: ConfigMap NAME/files, file app.yaml, document 1, line 5: ConfigMap settings: unknown field "metadata.data"`)
	s.setFile(fmt.Sprintf(settings, ""))
	s.place(fromFiles, everywhere, `overrides: [{target: {name: web}, patch: {spec: {replicas: "$(cluster.labels.n)"}}}]`)
	s.expectCondition(v1alpha1.ConditionStalled, "InvalidSpec: overrides[0]: Deployment default/web: spec.replicas must be an integer, not a string")
	const inline = "manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: settings%s}%s}]"
	// Unlike an apply, this patch has the server drop silently what the schema does not keep.
	placement := s.decode(placementYAML("NAME", everywhere, fmt.Sprintf(inline, ", data: {color: red}", "")))[0]
	patch, err := placement.MarshalJSON()
	s.Expect(err).To(Succeed())
	s.Expect(s.Client.Patch(t.Context(), placement, client.RawPatch(types.MergePatchType, patch), client.FieldOwner("a-script"))).To(Succeed())
	s.expectCondition(v1alpha1.ConditionStalled, `SourceInvalid: manifests[0]: ConfigMap settings: unknown field "metadata.data"`)
	s.Expect(s.tryApply(placementYAML("NAME", everywhere, "manifests: [{apiVersion: v1, metadata: {name: a}}]"))).To(MatchError(ContainSubstring("kind: Required")))
	s.place(everywhere, fmt.Sprintf(inline, "", ", date: {color: red}"))
	s.expectCondition(v1alpha1.ConditionStalled, `SourceInvalid: manifests[0]: ConfigMap settings: unknown field "date"`)
	s.Expect(s.generations()).To(Equal(before))
	s.Expect(s.status()).To(HaveField("History", HaveLen(1)))
}

func TestTheHubsDefinitionChecksNewContent(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	define := func(field string) {
		s.apply(strings.Replace(definition("NAME.example.com"), "x-kubernetes-preserve-unknown-fields: true", "properties: {"+field+": {type: integer}}", 1))
	}
	widget := func(field string) string {
		return "apiVersion: " + s.name + ".example.com/v1\nkind: Widget\nmetadata: {name: w}\n" + field + "\n"
	}
	define("size")
	s.setFile(widget("sise: 1"))
	s.Eventually(s.tryApply).WithArguments("{apiVersion: NAME.example.com/v1, kind: Widget, metadata: {namespace: NAME, name: w}}").Should(Succeed())
	s.place(fromFiles, everywhere)
	s.expectCondition(v1alpha1.ConditionStalled, `line 4: Widget w: unknown field "sise" (by the hub's definition`)

	define("sise")
	s.Eventually(s.field("a", "Widget w", "sise")).Should(BeEquivalentTo(1))
	s.expectCondition(v1alpha1.ConditionStalled, "absent")
	s.place(fromFiles, everywhere, "overrides: [{patch: {sise: $(cluster.name)}}]")
	s.expectCondition(v1alpha1.ConditionStalled, "InvalidSpec: overrides[0]: Widget default/w: sise must be an integer")

	// What was delivered still reaches a new cluster after the hub's definition has changed.
	define("size")
	s.place(fromFiles, everywhere)
	s.addClusters("b")
	s.expectObjects("b", "Widget w")
}

func TestTheHubsControllersWriteForTheHub(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	const hook = `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: NAME%s}, webhooks: [{name: a.example.com, %s}]}`
	s.create("kustomize-controller", fmt.Sprintf(hook, ", labels: {kustomize.toolkit.fluxcd.io/name: apps}",
		"sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: NAME, name: hook}}"))
	s.patchAs("cainjector", fmt.Sprintf(hook, "", "clientConfig: {caBundle: aHVi}"))
	s.place(everywhere, "resources: [{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, name: NAME}]")
	object := "ValidatingWebhookConfiguration " + s.name
	s.expectObjects("a", object)
	s.Expect(s.field("a", object, "webhooks")()).To(ConsistOf(HaveKeyWithValue("clientConfig", And(HaveKey("service"), Not(HaveKey("caBundle"))))))
	s.Expect(s.field("a", object, "metadata", "labels")()).To(BeNil())

	// A new CA makes no revision, and a person's edit does.
	s.patchAs("cainjector", fmt.Sprintf(hook, "", "clientConfig: {caBundle: bmV3}"))
	s.patchAs("kubectl-edit", fmt.Sprintf(hook, "", "timeoutSeconds: 7"))
	s.Eventually(s.field("a", object, "webhooks")).Should(ConsistOf(HaveKeyWithValue("timeoutSeconds", int64(7))))
	s.Eventually(s.status).Should(HaveField("History", HaveLen(2)))
}

func TestAPlatformsObjectsStayOnTheHub(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	s.apply(strings.NewReplacer("Widget", "CiliumEndpoint", "widgets", "ciliumendpoints").Replace(definition("cilium.io")))
	s.apply(definition("NAME.example.com"))
	s.create("agent", `
{apiVersion: cilium.io/v1, kind: CiliumEndpoint, metadata: {namespace: NAME, name: web}}
---
{apiVersion: NAME.example.com/v1, kind: Widget, metadata: {namespace: NAME, name: of-a-pod, ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: "1"}]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: NAME, name: openshift-service-ca.crt}}
---
{apiVersion: NAME.example.com/v1, kind: Widget, metadata: {namespace: NAME, name: mine}}`)
	s.place(fromNamespace, everywhere)
	s.expectObjects("a", "Namespace "+s.name, "Widget mine")
}

func TestDeletingADefinitionDeletesNothing(t *testing.T) {
	s := newScene(t)
	s.addClusters("a")
	const widget = "{apiVersion: NAME.example.com/v1, kind: Widget, metadata: {namespace: NAME, name: %s}}"
	const unbraked = "rollout: {maxRemovals: 100%}"
	s.apply(definition("NAME.example.com"))
	s.create("kubectl", fmt.Sprintf(widget+"\n---\n"+widget, "data", "spare"))
	s.place(fromNamespace, everywhere, unbraked)
	s.expectObjects("a", "Namespace "+s.name, "Widget data", "Widget spare")
	s.delete(fmt.Sprintf(widget, "spare"))
	s.expectObjects("a", "Namespace "+s.name, "Widget data")

	before := s.generations()
	const lost = "SourceMissing: the definition of Widget.NAME.example.com was deleted on the hub, which would delete Widget NAME/data"
	remove := func() {
		s.delete(definition("NAME.example.com"))
		s.Eventually(func() error {
			crd := s.decode(definition("NAME.example.com"))[0]
			return s.Client.Get(t.Context(), client.ObjectKeyFromObject(crd), crd)
		}).Should(MatchError(ContainSubstring("not found")))
		s.expectCondition(v1alpha1.ConditionStalled, lost)
	}
	remove()

	// The definition alone does not bring its objects back.
	s.apply(definition("NAME.example.com"))
	s.create("kubectl", fmt.Sprintf(widget, "other"))
	s.place(fromNamespace, everywhere, unbraked, "revisionHistoryLimit: 5")
	s.expectCondition(v1alpha1.ConditionStalled, lost)
	s.Expect(s.generations()).To(Equal(before))
	s.create("kubectl", fmt.Sprintf(widget, "data"))
	s.expectObjects("a", "Namespace "+s.name, "Widget data", "Widget other")

	remove()
	s.place(fromNamespace, everywhere, unbraked, "overrides: [{target: {group: NAME.example.com, kind: Widget}, omit: true}]")
	s.expectObjects("a", "Namespace "+s.name)
}
