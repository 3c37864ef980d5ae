package member_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

var writingStrategies = []string{"ServerSideApply", "ThreeWayMerge", "Merge", "Update"}

// forEachStrategy runs a test for each strategy that updates objects.
func forEachStrategy(t *testing.T, test func(s *scene, strategy string)) {
	t.Helper()
	t.Parallel()
	for _, strategy := range writingStrategies {
		t.Run(strategy, func(t *testing.T) { test(newScene(t), "strategy="+strategy) })
	}
}

func TestStrategiesUpdateAndKeepOthersMetadata(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		cm, widget := configMap("c", "a: one, b: two"), custom("Widget", "v1", "w", "a: one, b: two")
		s.place("w", nave(crd("Widget", "v1")), nave(cm, strategy), nave(widget, strategy))
		s.is(cm, ".metadata.ownerReferences", "")
		s.is(cm, managedLabel, "true")
		s.is(cm, placements, "$ID-w")
		s.is(cm, `.metadata.annotations.nave\.dev/strategy`, "")
		s.edit(cm, "{metadata: {labels: {theirs: x}}}")

		s.place("w", nave(crd("Widget", "v1")), nave(configMap("c", "a: new"), strategy), nave(custom("Widget", "v1", "w", "a: new"), strategy))
		want := `{"a":"new"}`
		if strategy == "strategy=Merge" {
			want = `{"a":"new","b":"two"}`
		}
		s.is(cm, ".data", want)
		s.is(widget, ".spec", want)
		s.is(cm, ".metadata.labels.theirs", "x")
		_, annotated := s.live(cm).GetAnnotations()[corev1.LastAppliedConfigAnnotation]
		s.Expect(annotated).To(Equal(strategy == "strategy=ThreeWayMerge"))
		s.rests()
	})
}

func TestStrategiesKeepWhatTheServerAssigned(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		service := func(port int) string {
			return fmt.Sprintf(`{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {type: NodePort, clusterIP: "",
				selector: {v: "%d"}, ports: [{name: web, port: 80, targetPort: %[1]d}]}}`, port)
		}
		s.place("w", nave(service(8080), strategy))
		assigned := s.field(service(0), ".spec.clusterIP}:{.spec.ports[0].nodePort")
		s.place("w", nave(service(9090), strategy))
		s.is(service(0), ".spec.clusterIP}:{.spec.ports[0].nodePort}:{.spec.ports[0].targetPort", assigned+":9090")
	})
}

func TestMergesSendNoEmptyPatch(t *testing.T) {
	s := newScene(t)
	s.create(configMap("c", "a: one, b: two"))
	requests := s.record(s.member)
	s.place("w", nave(configMap("c", "a: one"), "strategy=Merge"))
	s.place("w", nave(configMap("c", "b: two"), "strategy=Merge"))
	// The attempt to create it, and the patch that labels it.
	s.Expect(requests().To("configmaps").Writes()).To(HaveExactElements(HaveField("Code", 409), HaveField("Verb", "patch")))
}

func TestLargeObjectsAndSecretsGetNoLastApplied(t *testing.T) {
	s := newScene(t)
	big := strings.Repeat("x", 300<<10)
	secret := "{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {%s}}"
	s.place("w", nave(configMap("c", "a: "+big), "strategy=ThreeWayMerge"), nave(fmt.Sprintf(secret, "a: "+big+", b: two"), "strategy=ThreeWayMerge"))
	for _, manifest := range []string{configMap("c", ""), fmt.Sprintf(secret, "")} {
		s.Expect(s.live(manifest).GetAnnotations()).NotTo(HaveKey(corev1.LastAppliedConfigAnnotation))
	}
	s.place("w", nave(fmt.Sprintf(secret, "b: two"), "strategy=ThreeWayMerge"))
	s.is(fmt.Sprintf(secret, ""), ".data", `{"b":"dHdv"}`)
	s.rests()
}

func TestCreateOnlyLeavesAloneAndRecreates(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "a: one")
	s.place("w", nave(cm, "strategy=CreateOnly"))
	s.edit(cm, "{data: {a: theirs}}")
	s.place("w", nave(configMap("c", "a: two"), "strategy=CreateOnly"))
	s.is(cm, ".data.a", "theirs")
	s.delete(cm)
	s.becomes(cm, ".data.a", "two")
}

func TestReportOnlyWritesNothing(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "a: wanted")
	version := s.create(configMap("c", "a: live"), client.FieldOwner("someone")).GetResourceVersion()
	s.deliver("w", nave(cm, "strategy=ReportOnly"), nave(configMap("absent", ""), "strategy=ReportOnly"),
		nave(deployment("bad", "app:1", "replicas: -1,"), "strategy=ReportOnly"))
	s.says("w", v1alpha1.WorkDrifted, "True", ".data.a", "live", "wanted", "changed by someone", "ConfigMap $ID/absent: it is missing")
	s.says("w", workv1.WorkDegraded, "True", "Deployment $ID/bad", "spec.replicas")
	s.is(cm, ".metadata.resourceVersion", version)
	s.gone(configMap("absent", ""))

	s.place("w", nave(cm, "strategy=ReportOnly"))
	s.edit(cm, "{data: {a: wanted}}")
	s.says("w", v1alpha1.WorkDrifted, "absent")
	s.rests()
	s.remove("w")
	s.is(cm, ".metadata.labels", "")
}

func TestUnforcedConflictFailsUntilForced(t *testing.T) {
	s := newScene(t)
	s.create(configMap("c", "a: theirs"), client.FieldOwner("someone"))
	s.deliver("w", nave(configMap("c", "a: ours"), "on-conflict=Fail"))
	s.says("w", workv1.WorkApplied, "False", "someone", ".data.a")
	s.is(configMap("c", ""), ".data.a", "theirs")
	s.place("w", nave(configMap("c", "a: ours")))
	s.is(configMap("c", ""), ".data.a", "ours")
}

func TestServerSideApplyTakesOverClientSideFields(t *testing.T) {
	s := newScene(t)
	s.create(configMap("c", "a: one, b: two"), client.FieldOwner("kubectl-client-side-apply"))
	s.place("w", nave(configMap("c", "a: one, b: two")))
	s.place("w", nave(configMap("c", "a: one")))
	s.is(configMap("c", ""), ".data", `{"a":"one"}`)
}

func TestChangingStrategyStillDropsFields(t *testing.T) {
	s := newScene(t)
	s.place("w", nave(configMap("c", "a: one, b: two"), "strategy=ThreeWayMerge"))
	s.place("w", nave(configMap("c", "a: one")))
	s.is(configMap("c", ""), ".data}{.metadata.annotations", `{"a":"one"}{"nave.dev/placements":"$ID-w"}`)
}

func TestDuplicateListKeysAreKept(t *testing.T) {
	s := newScene(t)
	twice := func(image string) string {
		return strings.Replace(deployment("d", image, ""), "name: app,", "name: app, env: [{name: FOO, value: a}, {name: FOO, value: b}],", 1)
	}
	s.place("w", nave(twice("app:1")))
	s.place("w", nave(twice("app:2")))
	s.is(twice(""), ".spec.template.spec.containers[0].env[*].value} {.spec.template.spec.containers[0].image", "a b app:2")
	s.deliver("w", nave(twice("app:3"), "on-conflict=Fail"))
	s.says("w", workv1.WorkApplied, "False", "duplicate entries", "FOO")
}

func TestVersionRemovedFromCRDIsDroppedFromManagedFields(t *testing.T) {
	s := newScene(t)
	s.create(crd("Widget", "v1beta1", "v1alpha1"))
	s.place("w", nave(custom("Widget", "v1alpha1", "w", "a: one")))
	uid := s.uid(custom("Widget", "v1beta1", "w", ""))
	s.edit(crd("Widget"), `{spec: {versions: [{name: v1beta1, served: true, storage: true,
		schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`)
	s.Eventually(func() *unstructured.Unstructured { return s.live(custom("Widget", "v1alpha1", "w", "")) }).Should(BeNil())
	s.place("w", nave(custom("Widget", "v1beta1", "w", "a: two")))
	s.is(custom("Widget", "v1beta1", "w", ""), ".spec.a} {.metadata.uid", "two "+string(uid))
}

func TestDeploymentCanSwitchToRecreate(t *testing.T) {
	s := newScene(t)
	s.place("w", nave(deployment("d", "app:1", "")))
	uid := s.uid(deployment("d", "", ""))
	s.place("w", nave(deployment("d", "app:1", "strategy: {type: Recreate},"), "on-immutable=Replace"))
	s.is(deployment("d", "", ""), ".spec.strategy} {.metadata.uid", `{"type":"Recreate"} `+string(uid))
}

func TestRestartAnnotationRestartsOnce(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		d, revision := deployment("d", "app:1", ""), `.metadata.annotations.deployment\.kubernetes\.io/revision`
		s.place("w", nave(d, strategy, "restart=a"))
		s.is(d, revision, "1")
		s.place("w", nave(d, strategy, "restart=b"))
		s.is(d, revision, "2")
		s.restart()
		s.place("w", nave(deployment("d", "app:1", "minReadySeconds: 0,"), strategy))
		s.is(d, revision, "2")
	})
}

func TestAdoptionRestartsNothing(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		d := deployment("d", "app:1", "")
		s.create(d, client.FieldOwner("kubectl-client-side-apply"))
		s.edit(d, "{spec: {template: {metadata: {annotations: {kubectl.kubernetes.io/restartedAt: then}}}}}")
		template := s.field(d, ".spec.template")
		s.place("w", nave(d, strategy, "restart=a"))
		s.is(d, ".spec.template", template)
	})
}

func TestManifestsAsToolsWriteThem(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		exported := `{apiVersion: v1, kind: ConfigMap, data: {a: one, empty: null}, binaryData: null, metadata: {name: c, labels: {blank: null},
			uid: 3f0c5a52-5d0b-4d63-9a53-0d3f4f0f0a11, resourceVersion: "77", creationTimestamp: "2020-01-01T00:00:00Z", generation: 4, colour: red}}`
		role := "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID, namespace: stray}, rules: null}"
		s.place("w", nave(exported, strategy), nave(role, strategy))
		s.is(configMap("c", ""), ".data.a", "one")
		s.Expect(s.work("w").Status.ResourceStatus.Manifests[1].ResourceMeta.Namespace).To(BeEmpty())
		s.is(s.inventory("w"), ".status.appliedResources[*].namespace", "$ID ")
		s.rests()
		s.remove("w")
		s.gone(role)
	})
}

func TestNullMapValuesAreEmptyStrings(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ manifest, path string }{
		"ConfigMap":  {configMap("NAME", "a: null"), ".data"},
		"stringData": {"{apiVersion: v1, kind: Secret, metadata: {name: NAME}, stringData: {a: null}}", ".data"},
		"nodeSelector": {strings.Replace(deployment("NAME", "app:1", "replicas: 0,"), "containers:", "nodeSelector: {node-role.kubernetes.io/infra: null}, containers:", 1),
			".spec.template.spec.nodeSelector"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			direct, delivered := strings.ReplaceAll(tc.manifest, "NAME", "direct"), strings.ReplaceAll(tc.manifest, "NAME", "delivered")
			s.create(direct)
			s.place("w", nave(delivered))
			s.is(delivered, tc.path, s.field(direct, tc.path))
		})
	}
}

func TestOnePortNumberUnderTwoProtocols(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		service := "{apiVersion: v1, kind: Service, metadata: {name: dns}, spec: {ports: [{name: tcp, port: 53, protocol: TCP}%s]}}"
		both := fmt.Sprintf(service, ", {name: udp, port: 53, protocol: UDP}")
		s.place("w", nave(fmt.Sprintf(service, ""), strategy))
		s.place("w", nave(both, strategy))
		s.is(both, ".spec.ports[*].protocol", "TCP UDP")
	})
}

func TestStatefulSetCanSwitchToOnDelete(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		set := `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s}, spec: {%s replicas: 0, selector: {matchLabels: {a: b}},
			template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: app}]}}}}`
		s.place("w", nave(fmt.Sprintf(set, ""), strategy))
		s.deliver("w", nave(fmt.Sprintf(set, "updateStrategy: {type: OnDelete},"), strategy))
		s.says("w", workv1.WorkApplied, "True")
	})
}

func TestDroppedServiceAccountNameGoes(t *testing.T) {
	s := newScene(t)
	d := strings.Replace(deployment("d", "app:1", "replicas: 0,"), "containers:", "serviceAccountName: admin, containers:", 1)
	s.place("w", nave(d))
	s.place("w", nave(deployment("d", "app:1", "replicas: 0,")))
	s.is(d, ".spec.template.spec.serviceAccountName", "")
}
