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
	"github.com/nave-fleet/nave/test/fleet"
)

func TestOneBadManifestFailsAlone(t *testing.T) {
	s := newScene(t)
	good := nave(configMap("good", "a: one"))
	s.deliver("w", nave("{apiVersion: apps/v1, kind: Unknown, metadata: {name: u}}"), nave(configMap("policy", ""), "on-drift=Sometimes"), good,
		nave(in("$ID-nowhere", configMap("lost", ""))), nave(configMap("good", "a: other")))
	s.says("w", workv1.WorkDegraded, "True ApplyFailed", "Unknown $ID/u: kind Unknown", `nave.dev/on-drift is "Sometimes"`,
		`namespaces "$ID-nowhere" not found`, "manifest 2 gives the same object with other content")
	s.is(good, ".data.a", "one")
	var states []string
	for _, m := range s.work("w").Status.ResourceStatus.Manifests {
		states = append(states, fmt.Sprint(m.ResourceMeta.Ordinal, m.ResourceMeta.Resource, " ",
			meta.FindStatusCondition(m.Conditions, "Applied").Status, " ", meta.FindStatusCondition(m.Conditions, "Available").Status))
	}
	s.Expect(states).To(Equal([]string{"0 False Unknown", "1configmaps False False", "2configmaps True True", "3configmaps False False", "4configmaps False True"}))
	s.Eventually(func() []string { return s.events("w") }).Should(ConsistOf(And(HavePrefix("Failed: "), HaveSuffix("Created ConfigMap $ID/good"))))
}

func TestFirstDeliveryCostsOneRequestAnObject(t *testing.T) {
	s := newScene(t)
	s.place("warm", nave(configMap("warm", "")))
	s.settle()
	onMember, onHub := s.record(s.member), s.record(s.hub)
	var manifests []string
	for i := range 5 {
		manifests = append(manifests, nave(configMap(fmt.Sprint("c", i), "a: one")), configMap(fmt.Sprint("plain", i), "a: one"))
	}
	s.deliverWith("w", func(w *workv1.ManifestWork) { w.Finalizers = []string{workv1.ManifestWorkFinalizer} }, manifests...)
	s.healthy("w")
	s.settle()
	s.Expect(onMember().To("configmaps")).To(HaveLen(10))
	s.Expect(onMember().Except("configmaps")).To(HaveLen(5), "three for the inventory, an Event and a copy")
	s.Expect(onHub()).To(HaveLen(1))
	s.rests()
}

func TestCRDsAndTheirInstances(t *testing.T) {
	s := newScene(t)
	widget := nave(custom("Widget", "v1", "w", ""))
	s.place("a", widget, nave(crd("Widget", "v1")))
	s.Expect(s.events("a")).NotTo(ContainElement(HavePrefix("Failed")))

	// A second kind in a group that is already in use, installed by someone else.
	s.deliver("b", nave(custom("Gadget", "v1", "g", "a: one")))
	s.says("b", workv1.WorkProgressing, "True Progressing", "not served")
	s.create(crd("Gadget", "v1"))
	s.healthy("b")
	s.edit(custom("Gadget", "v1", "g", ""), "{spec: {a: edited}}")
	s.becomes(custom("Gadget", "v1", "g", ""), ".spec.a", "one")

	// Its objects go with a kind, so there is nothing left to prune.
	s.stop()
	s.delete(crd("Gadget"))
	s.becomes(crd("Gadget"), ".kind", "missing")
	s.start()
	s.remove("b")
}

func TestBrokenAggregatedAPIIsUnknownNotGone(t *testing.T) {
	t.Parallel()
	s := prepareScene(t, sharedHub(t), fleet.ForTest(t, fleet.ClusterOptions{MemberCRDs: true, Audit: true}))
	s.start()
	widget := nave(custom("Widget", "v1", "w", ""))
	s.create(crd("Widget", "v1"))
	s.place("a", widget)
	service := "{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.$ID.example.com}}"
	s.stop()
	s.edit(service, "{metadata: {labels: null}, spec: {insecureSkipTLSVerify: true, service: {namespace: $ID, name: missing}}}")
	s.Eventually(func() error {
		return s.member.Client.Get(t.Context(), client.ObjectKey{Namespace: s.id, Name: "w"}, s.object(widget))
	}).
		Should(Satisfy(apierrors.IsServiceUnavailable))
	s.start()

	s.place("b", nave(configMap("c", "")))
	s.withdraw("a")
	s.says("a", workv1.WorkDeleting, "True", "Widget $ID/w")
	s.delete(service)
	s.withdrawn("a")
	s.gone(widget)
}

func TestListsAndGeneratedNames(t *testing.T) {
	s := newScene(t)
	list := `{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleList, items: [
		{metadata: {name: a, namespace: $ID}}, {metadata: {name: b, namespace: $ID}}]}`
	generated := func(image string) string {
		return nave(strings.Replace(job("j", image, ""), "name: j", "generateName: run-", 1))
	}
	jobs := func() []string {
		var all batchv1.JobList
		s.Expect(s.member.Client.List(t.Context(), &all, client.InNamespace(s.id))).To(Succeed())
		var found []string
		for _, j := range all.Items {
			found = append(found, j.Name+" "+string(j.UID))
		}
		return found
	}
	s.place("w", list, generated("app:1"), generated("app:2"))
	first := jobs()
	s.Expect(first).To(HaveExactElements(HavePrefix("run-"), HavePrefix("run-")))
	s.is(s.inventory("w"), `.status.appliedResources[?(@.resource=="roles")].name`, "a b")
	s.rests()

	s.place("w", generated("app:1"), generated("app:3"))
	s.Expect(jobs()).To(ConsistOf(BeElementOf(first), Not(BeElementOf(first))))
	s.gone("{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: a}}")
}

func TestNamespaceDefaultsByScope(t *testing.T) {
	s := newScene(t)
	s.deliverWith("w", func(w *workv1.ManifestWork) {
		w.Spec.Workload.Manifests[0].Object.(*unstructured.Unstructured).SetNamespace("")
	}, configMap("$ID", "a: one"))
	s.healthy("w")
	s.is(in("default", configMap("$ID", "")), ".data.a", "one")
}

// gate is a ConfigMap that is healthy once someone has given it the key "ready".
func gate(name string, settings ...string) string {
	return nave(configMap(name, "a: one"), append(settings, "healthy=has(object.data.ready)", "failed=has(object.data.broken)")...)
}

func TestWavesWaitForHealth(t *testing.T) {
	s := newScene(t)
	first, second, old := gate("first", "wave=-1"), nave(configMap("second", "a: one")), nave(configMap("old", ""))
	s.place("w", old)
	s.deliver("w", second, first)
	s.says("w", workv1.WorkApplied, "False", "wave 0 waits for ConfigMap $ID/first in wave -1")
	s.says("w", workv1.WorkDegraded, "False")
	s.gone(second)
	s.uid(old)
	s.edit(first, "{data: {ready: x}}")
	s.healthy("w")
	s.gone(old)

	// What is already there is still repaired when a lower wave fails.
	s.edit(first, "{data: {broken: x}}")
	s.says("w", workv1.WorkDegraded, "True Degraded", "ConfigMap $ID/first")
	s.edit(second, "{data: {a: edited}}")
	s.becomes(second, ".data.a", "one")
}

func TestHealthComesFromRealState(t *testing.T) {
	s := newScene(t)
	s.deliver("w", deployment("d", fleet.BrokenImage, "progressDeadlineSeconds: 1,"))
	s.says("w", workv1.WorkDegraded, "True Degraded", "Deployment $ID/d", "deadline")
	s.says("w", workv1.WorkProgressing, "True")
	s.says("w", workv1.WorkAvailable, "True")
	s.place("w", deployment("d", "app:1", ""))
	s.Expect(s.work("w").Status.ResourceStatus.Manifests[0].Conditions).To(HaveLen(3))
}

func TestWebhookThatIsNotUpIsProgress(t *testing.T) {
	s := newScene(t)
	closed, err := s.member.ReserveAddress()
	s.Expect(err).NotTo(HaveOccurred())
	webhook := `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $ID},
		webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], timeoutSeconds: 1, clientConfig: {url: "https://` + closed + `"},
			namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $ID}},
			rules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE]}]}]}`
	s.place("w", nave(webhook), nave(configMap("before", "")))
	s.Eventually(func() error {
		return s.member.Client.Create(t.Context(), s.object(configMap("probe", "")), client.DryRunAll)
	}).ShouldNot(Succeed())
	s.deliver("later", nave(configMap("after", "")))
	s.says("later", workv1.WorkProgressing, "True Progressing", "failed calling webhook")
	s.says("later", workv1.WorkDegraded, "False")
	s.remove("w")
	s.healthy("later")
}

func part(set string) func(*workv1.ManifestWork) {
	return func(w *workv1.ManifestWork) {
		w.Annotations = map[string]string{v1alpha1.AnnotationParts: "2", v1alpha1.AnnotationSet: set, v1alpha1.AnnotationPlacementName: "shop"}
	}
}

func TestPartsAreOneSet(t *testing.T) {
	s := newScene(t)
	ns, first := nave(namespace("$ID-x"), "wave=-1"), gate("first", "wave=-1")
	moved, dropped := nave(in("$ID-x", configMap("moved", ""))), nave(configMap("dropped", ""))
	s.deliverWith("p-0", part("one"), moved, dropped)
	s.says("p-0", workv1.WorkApplied, "False", "1 of the set's 2 parts")
	s.deliverWith("p-1", part("one"), ns, first)
	s.says("p-0", workv1.WorkApplied, "False", "wave -1 in another part")
	s.gone(dropped)
	s.says("p-1", workv1.WorkApplied, "True")
	s.edit(first, "{data: {ready: x}}")
	s.healthy("p-0")
	s.healthy("p-1")
	uid := s.uid(moved)
	s.rests()

	s.deliverWith("p-0", part("two"), nave(configMap("new", "")))
	s.says("p-0", workv1.WorkProgressing, "ConfigMap $ID/dropped: 1 of the set's 2 parts")
	s.uid(dropped)
	s.deliverWith("p-1", part("two"), ns, first, moved)
	s.healthy("p-0")
	s.healthy("p-1")
	s.gone(dropped)
	s.is(moved, ".metadata.uid} {"+placements, string(uid)+" shop")

	s.withdraw("p-1")
	s.remove("p-0")
	s.withdrawn("p-1")
	s.gone(ns, first, configMap("new", ""))
}

func TestOversizedWorkIsRefused(t *testing.T) {
	s := newScene(t)
	s.place("w", nave(configMap("c", "")))
	s.deliver("w", slices.Repeat([]string{configMap("other", "")}, 1501)...)
	s.says("w", workv1.WorkApplied, "False", "1501 manifests, and the limit is 1500")
	s.uid(configMap("c", ""))
}

func TestSecretValuesAreShownNowhere(t *testing.T) {
	s := newScene(t)
	const marker, theirs, number = "hunter2-marker", "edited-marker", "80085123"
	secret := func(name, fields string) string {
		return fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: %s}, %s}", name, fields)
	}
	var manifests []string
	for _, strategy := range append([]string{"ReportOnly"}, writingStrategies...) {
		name, setting := strings.ToLower(strategy), "strategy="+strategy
		manifests = append(manifests,
			nave(secret(name, "stringData: {a: "+marker+"}"), setting, "on-drift=Report"),
			nave(secret(name+"-text", "stringData: {a: "+marker+", b: "+number+"}"), setting),
			nave(secret(name+"-data", "data: {a: "+marker+", b: "+number+"}"), setting))
	}
	repaired := secret("repaired", "stringData: {a: "+marker+"}")
	s.deliverWith("w", func(w *workv1.ManifestWork) {
		w.Spec.ManifestConfigs = []workv1.ManifestConfigOption{{
			ResourceIdentifier: workv1.ResourceIdentifier{Resource: "secrets", Namespace: "*", Name: "*"},
			FeedbackRules:      []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: []workv1.JsonPath{{Name: "a", Path: ".data.a"}}}},
		}}
	}, append(manifests, repaired)...)
	s.says("w", workv1.WorkDegraded, "True", "must be a string")
	s.edit(repaired, "{stringData: {a: "+theirs+"}}")
	s.edit(secret("update", ""), "{stringData: {a: "+theirs+"}}")
	s.says("w", v1alpha1.WorkDrifted, "Secret $ID/update", ".data.a")
	s.becomes(repaired, ".data.a", base64.StdEncoding.EncodeToString([]byte(marker)))
	s.settle()

	status, err := json.Marshal(s.work("w").Status)
	s.Expect(err).NotTo(HaveOccurred())
	shown := fmt.Sprint(string(status), s.logged(), s.events("w"), s.live(s.inventory("w")))
	for _, value := range []string{marker, theirs, number} {
		s.Expect(shown).NotTo(ContainSubstring(value))
		s.Expect(shown).NotTo(ContainSubstring(base64.RawStdEncoding.EncodeToString([]byte(value))))
	}
}

func TestContentsInALowerWaveThanTheirNamespace(t *testing.T) {
	t.Parallel()
	ns, cm := nave(namespace("$ID-x")), in("$ID-x", configMap("c", ""))
	t.Run("are removed", func(t *testing.T) {
		s := newScene(t)
		s.place("w", ns, nave(cm))
		s.place("w", ns, nave(cm, "wave=-1"))
		s.withdraw("w")
		s.Eventually(func() string { return s.field(cm, ".kind") }).Should(Equal("missing"),
			func() string { return fmt.Sprint(s.work("w").Status.Conditions) })
	})
	t.Run("are delivered", func(t *testing.T) {
		newScene(t).place("w", ns, nave(cm, "wave=-1"))
	})
}

func TestImpossibleNameInAListIsForgotten(t *testing.T) {
	s := newScene(t)
	s.deliver("w", "{apiVersion: v1, kind: List, items: ["+nave(in("$ID", configMap(`"team/c"`, "")))+"]}")
	s.says("w", workv1.WorkDegraded, "True")
	s.remove("w")
}

func TestRepeatedManifestInALowerWave(t *testing.T) {
	s := newScene(t)
	s.place("w", nave(configMap("c", ""), "wave=1"), nave(configMap("c", "")))
}

func TestVersionThatStopsBeingServedIsNoticed(t *testing.T) {
	s := newScene(t)
	definition, instance := crd("Thing", "v2", "v1"), custom("Thing", "v1", "t", "a: one")
	s.create(definition)
	s.place("w", nave(instance))
	s.settle()
	s.Expect(s.member.Client.Patch(t.Context(), s.object(definition), client.RawPatch("application/json-patch+json",
		[]byte(`[{"op":"replace","path":"/spec/versions/1/served","value":false}]`)))).To(Succeed())
	s.says("w", workv1.WorkProgressing, "True")
}

func TestRetainedNamespaceDoesNotBlockAnotherPartsPrune(t *testing.T) {
	s := newScene(t)
	ns, inside, early := nave(namespace("$ID-x")), nave(in("$ID-x", configMap("inside", ""))), nave(configMap("early", ""), "wave=-1")
	other := nave(configMap("other", ""))
	s.deliverWith("p-0", part("one"), ns, inside)
	s.deliverWith("p-1", part("one"), early, other)
	s.healthy("p-0")
	s.deliverWith("p-0", part("two"), inside)
	s.deliverWith("p-1", part("two"), other)
	s.healthy("p-1")
}
