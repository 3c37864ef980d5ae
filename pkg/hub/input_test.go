package hub_test

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

// patchAs merges a manifest into its object, as another field manager.
func (s *scenario) patchAs(manager string, manifest build.Manifest) {
	s.T.Helper()
	s.By(manager).StrategicPatch(manifest, string(manifest))
}

func TestInvalidInputChangesNothing(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a n=3")
	const settings = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n%sdata: {color: red}\n---\n" +
		"{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}\n"
	s.setFile(fmt.Sprintf(settings, ""))
	s.place(fromFiles, everywhere)
	s.waitObjects("a", "ConfigMap settings", "Deployment web")
	before := s.generations()

	s.setFile(fmt.Sprintf(settings, "  "))
	s.waitCondition(v1alpha1.ConditionStalled, `SourceInvalid: ConfigMap $ID/files, file app.yaml, document 1, line 5: ConfigMap settings: unknown field "metadata.data"`)
	s.setFile(fmt.Sprintf(settings, ""))
	s.place(fromFiles, everywhere, `overrides: [{target: {name: web}, patch: {spec: {replicas: "$(cluster.labels.n)"}}}]`)
	s.waitCondition(v1alpha1.ConditionStalled, "InvalidSpec: overrides[0]: Deployment default/web: spec.replicas must be an integer, not a string")
	const inline = "manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: settings%s}%s}]"
	// Unlike an apply, this patch has the server drop silently what the schema does not keep.
	placement := build.ClusterPlacement("$ID", everywhere, fmt.Sprintf(inline, ", data: {color: red}", ""))
	s.By("a-script").Patch(placement, string(placement))
	s.waitCondition(v1alpha1.ConditionStalled, `SourceInvalid: manifests[0]: ConfigMap settings: unknown field "metadata.data"`)
	s.Expect(s.TryApply(build.ClusterPlacement("$ID", everywhere, "manifests: [{apiVersion: v1, metadata: {name: a}}]"))).To(MatchError(ContainSubstring("kind: Required")))
	s.place(everywhere, fmt.Sprintf(inline, "", ", date: {color: red}"))
	s.waitCondition(v1alpha1.ConditionStalled, `SourceInvalid: manifests[0]: ConfigMap settings: unknown field "date"`)
	s.Expect(s.generations()).To(Equal(before))
	s.Expect(s.status()).To(HaveField("History", HaveLen(1)))
}

func TestTheHubsDefinitionChecksNewContent(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	define := func(field string) {
		s.Apply(build.CRD("$ID.example.com", "Widget").Replace("x-kubernetes-preserve-unknown-fields: true", "properties: {"+field+": {type: integer}}"))
	}
	widget := func(field string) string {
		return "apiVersion: " + s.ID + ".example.com/v1\nkind: Widget\nmetadata: {name: w}\n" + field + "\n"
	}
	define("size")
	s.setFile(widget("sise: 1"))
	s.Eventually(s.TryApply).WithArguments("{apiVersion: $ID.example.com/v1, kind: Widget, metadata: {namespace: $ID, name: w}}").Should(Succeed())
	s.place(fromFiles, everywhere)
	s.waitCondition(v1alpha1.ConditionStalled, `line 4: Widget w: unknown field "sise" (by the hub's definition`)

	define("sise")
	s.Eventually(s.field("a", "Widget w", "sise")).Should(BeEquivalentTo(1))
	s.waitCondition(v1alpha1.ConditionStalled, "absent")
	s.place(fromFiles, everywhere, "overrides: [{patch: {sise: $(cluster.name)}}]")
	s.waitCondition(v1alpha1.ConditionStalled, "InvalidSpec: overrides[0]: Widget default/w: sise must be an integer")

	// What was delivered still reaches a new cluster after the hub's definition has changed.
	define("size")
	s.place(fromFiles, everywhere)
	s.addClusters("b")
	s.waitObjects("b", "Widget w")
}

func TestFieldsSetByHubControllersAreNotDelivered(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	const hook build.Manifest = `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $ID%s}, webhooks: [{name: a.example.com, %s}]}`
	s.By("kustomize-controller").CreateWithRetry(hook.Format(", labels: {kustomize.toolkit.fluxcd.io/name: apps}",
		"sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: $ID, name: hook}}"))
	s.patchAs("cainjector", hook.Format("", "clientConfig: {caBundle: aHVi}"))
	s.place(everywhere, "resources: [{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, name: $ID}]")
	object := "ValidatingWebhookConfiguration " + s.ID
	s.waitObjects("a", object)
	s.Expect(s.field("a", object, "webhooks")()).To(ConsistOf(HaveKeyWithValue("clientConfig", And(HaveKey("service"), Not(HaveKey("caBundle"))))))
	s.Expect(s.field("a", object, "metadata", "labels")()).To(BeNil())

	// A new CA makes no revision, and a person's edit does.
	s.patchAs("cainjector", hook.Format("", "clientConfig: {caBundle: bmV3}"))
	s.patchAs("kubectl-edit", hook.Format("", "timeoutSeconds: 7"))
	s.Eventually(s.field("a", object, "webhooks")).Should(ConsistOf(HaveKeyWithValue("timeoutSeconds", int64(7))))
	s.WaitPlacement(ownPlacement, HaveField("History", HaveLen(2)))
}

func TestAPlatformsObjectsStayOnTheHub(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	s.Apply(build.CRD("cilium.io", "CiliumEndpoint"))
	s.Apply(build.CRD("$ID.example.com", "Widget"))
	for _, object := range s.Objects(`
{apiVersion: cilium.io/v1, kind: CiliumEndpoint, metadata: {namespace: $ID, name: web}}
---
{apiVersion: $ID.example.com/v1, kind: Widget, metadata: {namespace: $ID, name: of-a-pod, ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: "1"}]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: $ID, name: openshift-service-ca.crt}}
---
{apiVersion: $ID.example.com/v1, kind: Widget, metadata: {namespace: $ID, name: mine}}`) {
		s.By("agent").CreateWithRetry(object)
	}
	s.place(fromNamespace, everywhere)
	s.waitObjects("a", "Namespace "+s.ID, "Widget mine")
}

func TestDeletingADefinitionDeletesNothing(t *testing.T) {
	s := newScenario(t)
	s.addClusters("a")
	const widget = "{apiVersion: $ID.example.com/v1, kind: Widget, metadata: {namespace: $ID, name: %s}}"
	const noRemovalLimit = "rollout: {maxRemovals: 100%}"
	s.Apply(build.CRD("$ID.example.com", "Widget"))
	s.By("kubectl").CreateWithRetry(fmt.Sprintf(widget, "data"))
	s.By("kubectl").CreateWithRetry(fmt.Sprintf(widget, "spare"))
	s.place(fromNamespace, everywhere, noRemovalLimit)
	s.waitObjects("a", "Namespace "+s.ID, "Widget data", "Widget spare")
	s.Delete(fmt.Sprintf(widget, "spare"))
	s.waitObjects("a", "Namespace "+s.ID, "Widget data")

	before := s.generations()
	const lost = "SourceMissing: the definition of Widget.$ID.example.com was deleted on the hub, which would delete Widget $ID/data"
	remove := func() {
		s.Delete(build.CRD("$ID.example.com", "Widget"))
		s.WaitGone(build.CRD("$ID.example.com", "Widget"))
		s.waitCondition(v1alpha1.ConditionStalled, lost)
	}
	remove()

	// The definition alone does not bring its objects back.
	s.Apply(build.CRD("$ID.example.com", "Widget"))
	s.By("kubectl").CreateWithRetry(fmt.Sprintf(widget, "other"))
	s.place(fromNamespace, everywhere, noRemovalLimit, "revisionHistoryLimit: 5")
	s.waitCondition(v1alpha1.ConditionStalled, lost)
	s.Expect(s.generations()).To(Equal(before))
	s.By("kubectl").CreateWithRetry(fmt.Sprintf(widget, "data"))
	s.waitObjects("a", "Namespace "+s.ID, "Widget data", "Widget other")

	remove()
	s.place(fromNamespace, everywhere, noRemovalLimit, "overrides: [{target: {group: $ID.example.com, kind: Widget}, omit: true}]")
	s.waitObjects("a", "Namespace "+s.ID)
}
