package member_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	batchv1 "k8s.io/api/batch/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestOneBadManifestFailsAlone(t *testing.T) {
	s := newScenario(t)
	good := nave(build.ConfigMap("good", "a: one"))
	s.applyWork("w", nave(build.Object("apps/v1", "Unknown", "u")), nave(build.ConfigMap("policy"), "on-drift=Sometimes"), good,
		nave(build.ConfigMap("lost").In("$ID-nowhere")), nave(build.ConfigMap("good", "a: other")))
	s.waitCondition("w", workv1.WorkDegraded, "True ApplyFailed", "Unknown $ID/u: kind Unknown", `nave.dev/on-drift is "Sometimes"`,
		`namespaces "$ID-nowhere" not found`, "manifest 2 gives the same object with other content")
	s.member.ExpectField(good, ".data.a", "one")
	var states []string
	for _, m := range s.work("w").Status.ResourceStatus.Manifests {
		states = append(states, fmt.Sprint(m.ResourceMeta.Ordinal, m.ResourceMeta.Resource, " ",
			meta.FindStatusCondition(m.Conditions, "Applied").Status, " ", meta.FindStatusCondition(m.Conditions, "Available").Status))
	}
	s.Expect(states).To(Equal([]string{"0 False Unknown", "1configmaps False False", "2configmaps True True", "3configmaps False False", "4configmaps False True"}))
	s.Eventually(s.events).WithArguments("w").Should(ConsistOf(And(HavePrefix("Failed: "), HaveSuffix("Created ConfigMap $ID/good"))))
}

func TestFirstDeliveryCostsOneRequestAnObject(t *testing.T) {
	s := newScenario(t)
	s.deliver("warm", nave(build.ConfigMap("warm")))
	s.waitIdle()
	onMember, onHub := s.member.RecordRequests(s.ID), s.hub.RecordRequests(s.ID)
	var manifests []build.Manifest
	for i := range 5 {
		manifests = append(manifests, nave(build.ConfigMap(fmt.Sprint("c", i), "a: one")), build.ConfigMap(fmt.Sprint("plain", i), "a: one"))
	}
	s.applyWorkWith("w", func(w *workv1.ManifestWork) { w.Finalizers = []string{workv1.ManifestWorkFinalizer} }, manifests...)
	s.waitHealthy("w")
	s.waitIdle()
	s.Expect(onMember().To("configmaps")).To(HaveLen(10))
	s.Expect(onMember().Except("configmaps")).To(HaveLen(3), "the claim, the result with the copy, and the status that plain manifests need")
	s.Expect(onHub()).To(HaveLen(1))
	s.expectIdle()
}

func TestCRDsAndTheirInstances(t *testing.T) {
	s := newScenario(t)
	widget := nave(build.Custom(group+"/v1", "Widget", "w"))
	s.deliver("a", widget, nave(build.CRD(group, "Widget")))
	s.Expect(s.events("a")).NotTo(ContainElement(HavePrefix("Failed")))

	// A second kind in a group that is already in use, installed by someone else.
	s.applyWork("b", nave(build.Custom(group+"/v1", "Gadget", "g", "a: one")))
	s.waitCondition("b", workv1.WorkProgressing, "True Progressing", "not served")
	s.member.CreateWithRetry(build.CRD(group, "Gadget"))
	s.waitHealthy("b")
	s.editor.Patch(build.Custom(group+"/v1", "Gadget", "g"), "{spec: {a: edited}}")
	s.member.WaitField(build.Custom(group+"/v1", "Gadget", "g"), ".spec.a", "one")

	// Deleting a CRD deletes its instances, so there is nothing left to prune.
	s.stop()
	s.member.Delete(build.CRD(group, "Gadget"))
	s.member.WaitGone(build.CRD(group, "Gadget"))
	s.start()
	s.removeWork("b")
}

func TestBrokenAggregatedAPIIsUnknownNotGone(t *testing.T) {
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), fleet.ForTest(t, fleet.ClusterOptions{MemberCRDs: true, Audit: true}))
	s.start()
	widget := nave(build.Custom(group+"/v1", "Widget", "w"))
	s.member.CreateWithRetry(build.CRD(group, "Widget"))
	s.deliver("a", widget)
	service := build.Object("apiregistration.k8s.io/v1", "APIService", "v1.$ID.example.com")
	s.stop()
	s.editor.Patch(service, "{metadata: {labels: null}, spec: {insecureSkipTLSVerify: true, service: {namespace: $ID, name: missing}}}")
	s.Eventually(func() error {
		return s.member.Client.Get(t.Context(), client.ObjectKey{Namespace: s.ID, Name: "w"}, s.Object(widget))
	}).
		Should(Satisfy(apierrors.IsServiceUnavailable))
	s.start()

	s.deliver("b", nave(build.ConfigMap("c")))
	s.deleteWork("a")
	s.waitCondition("a", workv1.WorkDeleting, "True", "Widget $ID/w")
	s.member.Delete(service)
	s.waitWorkGone("a")
	s.member.ExpectGone(widget)
}

func TestListsAndGeneratedNames(t *testing.T) {
	s := newScenario(t)
	list := build.Manifest(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleList, items: [
		{metadata: {name: a, namespace: $ID}}, {metadata: {name: b, namespace: $ID}}]}`)
	generated := func(image string) build.Manifest {
		return nave(build.Job("j", image).Replace("name: j", "generateName: run-"))
	}
	jobs := func() []string {
		var all batchv1.JobList
		s.Expect(s.member.Client.List(t.Context(), &all, client.InNamespace(s.ID))).To(Succeed())
		var found []string
		for _, j := range all.Items {
			found = append(found, j.Name+" "+string(j.UID))
		}
		return found
	}
	s.deliver("w", list, generated("app:1"), generated("app:2"))
	first := jobs()
	s.Expect(first).To(HaveExactElements(HavePrefix("run-"), HavePrefix("run-")))
	s.member.ExpectField(s.inventory("w"), `.status.appliedResources[?(@.resource=="roles")].name`, "a b")
	s.expectIdle()

	s.deliver("w", generated("app:1"), generated("app:3"))
	s.Expect(jobs()).To(ConsistOf(BeElementOf(first), Not(BeElementOf(first))))
	s.member.ExpectGone(build.Object("rbac.authorization.k8s.io/v1", "Role", "a"))
}

func TestNamespaceDefaultsByScope(t *testing.T) {
	s := newScenario(t)
	s.applyWorkWith("w", func(w *workv1.ManifestWork) {
		w.Spec.Workload.Manifests[0].Object.(*unstructured.Unstructured).SetNamespace("")
	}, build.ConfigMap("$ID", "a: one"))
	s.waitHealthy("w")
	s.member.ExpectField(build.ConfigMap("$ID").In("default"), ".data.a", "one")
}

// gate is a ConfigMap that is healthy once someone has given it the key "ready".
func gate(name string, settings ...string) build.Manifest {
	return nave(build.ConfigMap(name, "a: one"), append(settings, "healthy=has(object.data.ready)", "failed=has(object.data.broken)")...)
}

func TestWavesWaitForHealth(t *testing.T) {
	s := newScenario(t)
	first, second, old := gate("first", "wave=-1"), nave(build.ConfigMap("second", "a: one")), nave(build.ConfigMap("old"))
	s.deliver("w", old)
	s.applyWork("w", second, first)
	s.waitCondition("w", workv1.WorkApplied, "False", "wave 0 waits for ConfigMap $ID/first in wave -1")
	s.waitCondition("w", workv1.WorkDegraded, "False")
	s.member.ExpectGone(second)
	s.member.ExpectPresent(old)
	s.editor.Patch(first, "{data: {ready: x}}")
	s.waitHealthy("w")
	s.member.ExpectGone(old)

	// What is already there is still repaired when a lower wave fails.
	s.editor.Patch(first, "{data: {broken: x}}")
	s.waitCondition("w", workv1.WorkDegraded, "True Degraded", "ConfigMap $ID/first")
	s.editor.Patch(second, "{data: {a: edited}}")
	s.member.WaitField(second, ".data.a", "one")
}

func TestHealthComesFromRealState(t *testing.T) {
	s := newScenario(t)
	s.applyWork("w", deployment("d", fleet.BrokenImage).Spec("progressDeadlineSeconds: 1"))
	s.waitCondition("w", workv1.WorkDegraded, "True Degraded", "Deployment $ID/d", "deadline")
	s.waitCondition("w", workv1.WorkProgressing, "True")
	s.waitCondition("w", workv1.WorkAvailable, "True")
	s.deliver("w", deployment("d", "app:1"))
	s.Expect(s.work("w").Status.ResourceStatus.Manifests[0].Conditions).To(HaveLen(3))
}

func TestWebhookThatIsNotUpIsProgress(t *testing.T) {
	s := newScenario(t)
	closed, err := s.member.ReserveAddress()
	s.Expect(err).NotTo(HaveOccurred())
	webhook := build.Manifest(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $ID},
		webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], timeoutSeconds: 1, clientConfig: {url: "https://%s"},
			namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $ID}},
			rules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE]}]}]}`).Format(closed)
	s.deliver("w", nave(webhook), nave(build.ConfigMap("before")))
	s.Eventually(func() error {
		return s.member.Client.Create(t.Context(), s.Object(build.ConfigMap("probe")), client.DryRunAll)
	}).ShouldNot(Succeed())
	s.applyWork("later", nave(build.ConfigMap("after")))
	s.waitCondition("later", workv1.WorkProgressing, "True Progressing", "failed calling webhook")
	s.waitCondition("later", workv1.WorkDegraded, "False")
	s.removeWork("w")
	s.waitHealthy("later")
}

func asOneOfTwoParts(set string) func(*workv1.ManifestWork) {
	return func(w *workv1.ManifestWork) {
		w.Annotations = map[string]string{v1alpha1.AnnotationParts: "2", v1alpha1.AnnotationSet: set, v1alpha1.AnnotationPlacementName: "shop"}
	}
}

func TestPartsAreOneSet(t *testing.T) {
	s := newScenario(t)
	ns, first := nave(build.Namespace("$ID-x"), "wave=-1"), gate("first", "wave=-1")
	moved, dropped := nave(build.ConfigMap("moved").In("$ID-x")), nave(build.ConfigMap("dropped"))
	s.applyWorkWith("p-0", asOneOfTwoParts("one"), moved, dropped)
	s.waitCondition("p-0", workv1.WorkApplied, "False", "1 of the set's 2 parts")
	s.applyWorkWith("p-1", asOneOfTwoParts("one"), ns, first)
	s.waitCondition("p-0", workv1.WorkApplied, "False", "wave -1 in another part")
	s.member.ExpectGone(dropped)
	s.waitCondition("p-1", workv1.WorkApplied, "True")
	s.editor.Patch(first, "{data: {ready: x}}")
	s.waitHealthy("p-0")
	s.waitHealthy("p-1")
	uid := s.member.UID(moved)
	s.expectIdle()

	s.applyWorkWith("p-0", asOneOfTwoParts("two"), nave(build.ConfigMap("new")))
	s.waitCondition("p-0", workv1.WorkProgressing, "ConfigMap $ID/dropped: 1 of the set's 2 parts")
	s.member.ExpectPresent(dropped)
	s.applyWorkWith("p-1", asOneOfTwoParts("two"), ns, first, moved)
	s.waitHealthy("p-0")
	s.waitHealthy("p-1")
	s.member.ExpectGone(dropped)
	s.member.ExpectField(moved, "{.metadata.uid} {"+placements+"}", string(uid)+" shop")

	s.deleteWork("p-1")
	s.removeWork("p-0")
	s.waitWorkGone("p-1")
	s.member.ExpectGone(ns, first, build.ConfigMap("new"))
}

func TestOversizedWorkIsRefused(t *testing.T) {
	s := newScenario(t)
	s.deliver("w", nave(build.ConfigMap("c")))
	s.applyWork("w", slices.Repeat([]build.Manifest{build.ConfigMap("other")}, 1501)...)
	s.waitCondition("w", workv1.WorkApplied, "False", "1501 manifests, and the limit is 1500")
	s.member.ExpectPresent(build.ConfigMap("c"))
}

func TestSecretValuesAreShownNowhere(t *testing.T) {
	s := newScenario(t)
	const marker, theirs, number = "hunter2-marker", "edited-marker", "80085123"
	secretWith := func(name, fields string) build.Manifest { return build.Object("v1", "Secret", name).With(fields) }
	var manifests []build.Manifest
	for _, strategy := range append([]string{"ReportOnly"}, writingStrategies...) {
		name, setting := strings.ToLower(strategy), "strategy="+strategy
		manifests = append(manifests,
			nave(secretWith(name, "stringData: {a: "+marker+"}"), setting, "on-drift=Report"),
			nave(secretWith(name+"-text", "stringData: {a: "+marker+", b: "+number+"}"), setting),
			nave(secretWith(name+"-data", "data: {a: "+marker+", b: "+number+"}"), setting))
	}
	repaired := secretWith("repaired", "stringData: {a: "+marker+"}")
	s.applyWorkWith("w", func(w *workv1.ManifestWork) {
		w.Spec.ManifestConfigs = []workv1.ManifestConfigOption{{
			ResourceIdentifier: workv1.ResourceIdentifier{Resource: "secrets", Namespace: "*", Name: "*"},
			FeedbackRules:      []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: []workv1.JsonPath{{Name: "a", Path: ".data.a"}}}},
		}}
	}, append(manifests, repaired)...)
	s.waitCondition("w", workv1.WorkDegraded, "True", "must be a string")
	s.editor.Patch(repaired, "{stringData: {a: "+theirs+"}}")
	s.editor.Patch(secretWith("update", ""), "{stringData: {a: "+theirs+"}}")
	s.waitCondition("w", v1alpha1.WorkDrifted, "Secret $ID/update", ".data.a")
	s.member.WaitField(repaired, ".data.a", base64.StdEncoding.EncodeToString([]byte(marker)))
	s.waitIdle()

	status, err := json.Marshal(s.work("w").Status)
	s.Expect(err).NotTo(HaveOccurred())
	shown := fmt.Sprint(string(status), s.logged(), s.events("w"), s.member.Find(s.inventory("w")))
	for _, value := range []string{marker, theirs, number} {
		s.Expect(shown).NotTo(ContainSubstring(value))
		s.Expect(shown).NotTo(ContainSubstring(base64.RawStdEncoding.EncodeToString([]byte(value))))
	}
}

func TestContentsInALowerWaveThanTheirNamespace(t *testing.T) {
	t.Parallel()
	ns, cm := nave(build.Namespace("$ID-x")), build.ConfigMap("c").In("$ID-x")
	t.Run("are removed", func(t *testing.T) {
		s := newScenario(t)
		s.deliver("w", ns, nave(cm))
		s.deliver("w", ns, nave(cm, "wave=-1"))
		s.deleteWork("w")
		s.member.WaitGone(cm)
	})
	t.Run("are delivered", func(t *testing.T) {
		newScenario(t).deliver("w", ns, nave(cm, "wave=-1"))
	})
}

func TestImpossibleNameInAListIsForgotten(t *testing.T) {
	s := newScenario(t)
	s.applyWork("w", "{apiVersion: v1, kind: List, items: ["+nave(build.ConfigMap(`"team/c"`).In("$ID"))+"]}")
	s.waitCondition("w", workv1.WorkDegraded, "True")
	s.removeWork("w")
}

func TestRepeatedManifestInALowerWave(t *testing.T) {
	s := newScenario(t)
	s.deliver("w", nave(build.ConfigMap("c"), "wave=1"), nave(build.ConfigMap("c")))
}

func TestVersionThatStopsBeingServedIsNoticed(t *testing.T) {
	s := newScenario(t)
	definition, instance := build.CRD(group, "Thing", "v2", "v1"), build.Custom(group+"/v1", "Thing", "t", "a: one")
	s.member.CreateWithRetry(definition)
	s.deliver("w", nave(instance))
	s.waitIdle()
	s.member.Patch(definition, `[{"op":"replace","path":"/spec/versions/1/served","value":false}]`)
	s.waitCondition("w", workv1.WorkProgressing, "True")
}

func TestRetainedNamespaceDoesNotBlockAnotherPartsPrune(t *testing.T) {
	s := newScenario(t)
	ns, inside, early := nave(build.Namespace("$ID-x")), nave(build.ConfigMap("inside").In("$ID-x")), nave(build.ConfigMap("early"), "wave=-1")
	other := nave(build.ConfigMap("other"))
	s.applyWorkWith("p-0", asOneOfTwoParts("one"), ns, inside)
	s.applyWorkWith("p-1", asOneOfTwoParts("one"), early, other)
	s.waitHealthy("p-0")
	s.applyWorkWith("p-0", asOneOfTwoParts("two"), inside)
	s.applyWorkWith("p-1", asOneOfTwoParts("two"), other)
	s.waitHealthy("p-1")
}
