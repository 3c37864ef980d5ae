package member_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

var writingStrategies = []string{"ServerSideApply", "ThreeWayMerge", "Merge", "Update"}

// forEachStrategy runs a test for each strategy that updates objects.
func forEachStrategy(t *testing.T, test func(s *scenario, strategy string)) {
	t.Helper()
	t.Parallel()
	for _, strategy := range writingStrategies {
		t.Run(strategy, func(t *testing.T) { test(newScenario(t), "strategy="+strategy) })
	}
}

func TestStrategiesUpdateAndKeepOthersMetadata(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		cm, widget := build.ConfigMap("c", "a: one, b: two"), build.Custom(group+"/v1", "Widget", "w", "a: one, b: two")
		s.deliver("w", nave(build.CRD(group, "Widget")), nave(cm, strategy), nave(widget, strategy))
		s.member.ExpectField(cm, ".metadata.ownerReferences", "")
		s.member.ExpectField(cm, managedLabel, "true")
		s.member.ExpectField(cm, placements, "$ID-w")
		s.member.ExpectField(cm, `.metadata.annotations.nave\.dev/strategy`, "")
		s.editor.Patch(cm, "{metadata: {labels: {theirs: x}}}")

		s.deliver("w", nave(build.CRD(group, "Widget")), nave(build.ConfigMap("c", "a: new"), strategy), nave(build.Custom(group+"/v1", "Widget", "w", "a: new"), strategy))
		want := `{"a":"new"}`
		if strategy == "strategy=Merge" {
			want = `{"a":"new","b":"two"}`
		}
		s.member.ExpectField(cm, ".data", want)
		s.member.ExpectField(widget, ".spec", want)
		s.member.ExpectField(cm, ".metadata.labels.theirs", "x")
		_, annotated := s.member.Find(cm).GetAnnotations()[corev1.LastAppliedConfigAnnotation]
		s.Expect(annotated).To(Equal(strategy == "strategy=ThreeWayMerge"))
		s.expectIdle()
	})
}

func TestStrategiesKeepWhatTheServerAssigned(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		service := func(port int) build.Manifest {
			return build.Manifest(`{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {type: NodePort, clusterIP: "",
				selector: {v: "%d"}, ports: [{name: web, port: 80, targetPort: %[1]d}]}}`).Format(port)
		}
		s.deliver("w", nave(service(8080), strategy))
		assigned := s.member.Field(service(0), "{.spec.clusterIP}:{.spec.ports[0].nodePort}")
		s.deliver("w", nave(service(9090), strategy))
		s.member.ExpectField(service(0), "{.spec.clusterIP}:{.spec.ports[0].nodePort}:{.spec.ports[0].targetPort}", assigned+":9090")
	})
}

func TestMergesSendNoEmptyPatch(t *testing.T) {
	s := newScenario(t)
	s.member.CreateWithRetry(build.ConfigMap("c", "a: one, b: two"))
	requests := s.member.RecordRequests(s.ID)
	s.deliver("w", nave(build.ConfigMap("c", "a: one"), "strategy=Merge"))
	s.deliver("w", nave(build.ConfigMap("c", "b: two"), "strategy=Merge"))
	// The attempt to create it, and the patch that labels it.
	s.Expect(requests().To("configmaps").Writes()).To(HaveExactElements(HaveField("Code", 409), HaveField("Verb", "patch")))
}

func TestLargeObjectsAndSecretsGetNoLastApplied(t *testing.T) {
	s := newScenario(t)
	big := strings.Repeat("x", 300<<10)

	s.deliver("w", nave(build.ConfigMap("c", "a: "+big), "strategy=ThreeWayMerge"), nave(build.Secret("s", "a: "+big+", b: two"), "strategy=ThreeWayMerge"))
	for _, manifest := range []build.Manifest{build.ConfigMap("c"), build.Secret("s")} {
		s.Expect(s.member.Find(manifest).GetAnnotations()).NotTo(HaveKey(corev1.LastAppliedConfigAnnotation))
	}
	s.deliver("w", nave(build.Secret("s", "b: two"), "strategy=ThreeWayMerge"))
	s.member.ExpectField(build.Secret("s"), ".data", `{"b":"dHdv"}`)
	s.expectIdle()
}

func TestCreateOnlyLeavesAloneAndRecreates(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "a: one")
	s.deliver("w", nave(cm, "strategy=CreateOnly"))
	s.editor.Patch(cm, "{data: {a: theirs}}")
	s.deliver("w", nave(build.ConfigMap("c", "a: two"), "strategy=CreateOnly"))
	s.member.ExpectField(cm, ".data.a", "theirs")
	s.member.Delete(cm)
	s.member.WaitField(cm, ".data.a", "two")
}

func TestReportOnlyWritesNothing(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "a: wanted")
	version := s.member.By("someone").CreateWithRetry(build.ConfigMap("c", "a: live")).GetResourceVersion()
	s.applyWork("w", nave(cm, "strategy=ReportOnly"), nave(build.ConfigMap("absent"), "strategy=ReportOnly"),
		nave(deployment("bad", "app:1").Spec("replicas: -1"), "strategy=ReportOnly"))
	s.waitCondition("w", v1alpha1.WorkDrifted, "True", ".data.a", "live", "wanted", "changed by someone", "ConfigMap $ID/absent: it is missing")
	s.waitCondition("w", workv1.WorkDegraded, "True", "Deployment $ID/bad", "spec.replicas")
	s.member.ExpectField(cm, ".metadata.resourceVersion", version)
	s.member.ExpectGone(build.ConfigMap("absent"))

	s.deliver("w", nave(cm, "strategy=ReportOnly"))
	s.editor.Patch(cm, "{data: {a: wanted}}")
	s.waitCondition("w", v1alpha1.WorkDrifted, "absent")
	s.expectIdle()
	s.removeWork("w")
	s.member.ExpectField(cm, ".metadata.labels", "")
}

func TestUnforcedConflictFailsUntilForced(t *testing.T) {
	s := newScenario(t)
	s.member.By("someone").CreateWithRetry(build.ConfigMap("c", "a: theirs"))
	s.applyWork("w", nave(build.ConfigMap("c", "a: ours"), "on-conflict=Fail"))
	s.waitCondition("w", workv1.WorkApplied, "False", "someone", ".data.a")
	s.member.ExpectField(build.ConfigMap("c"), ".data.a", "theirs")
	s.deliver("w", nave(build.ConfigMap("c", "a: ours")))
	s.member.ExpectField(build.ConfigMap("c"), ".data.a", "ours")
}

func TestServerSideApplyTakesOverClientSideFields(t *testing.T) {
	s := newScenario(t)
	s.member.By("kubectl-client-side-apply").CreateWithRetry(build.ConfigMap("c", "a: one, b: two"))
	s.deliver("w", nave(build.ConfigMap("c", "a: one, b: two")))
	s.deliver("w", nave(build.ConfigMap("c", "a: one")))
	s.member.ExpectField(build.ConfigMap("c"), ".data", `{"a":"one"}`)
}

func TestChangingStrategyStillDropsFields(t *testing.T) {
	s := newScenario(t)
	s.deliver("w", nave(build.ConfigMap("c", "a: one, b: two"), "strategy=ThreeWayMerge"))
	s.deliver("w", nave(build.ConfigMap("c", "a: one")))
	s.member.ExpectField(build.ConfigMap("c"), "{.data}{.metadata.annotations}", `{"a":"one"}{"nave.dev/placements":"$ID-w"}`)
}

func TestDuplicateListKeysAreKept(t *testing.T) {
	s := newScenario(t)
	twice := func(image string) build.Manifest {
		return deployment("d", image).Container("env: [{name: FOO, value: a}, {name: FOO, value: b}]")
	}
	s.deliver("w", nave(twice("app:1")))
	s.deliver("w", nave(twice("app:2")))
	s.member.ExpectField(twice(""), "{.spec.template.spec.containers[0].env[*].value} {.spec.template.spec.containers[0].image}", "a b app:2")
	s.applyWork("w", nave(twice("app:3"), "on-conflict=Fail"))
	s.waitCondition("w", workv1.WorkApplied, "False", "duplicate entries", "FOO")
}

func TestVersionRemovedFromCRDIsDroppedFromManagedFields(t *testing.T) {
	s := newScenario(t)
	s.member.CreateWithRetry(build.CRD(group, "Widget", "v1beta1", "v1alpha1"))
	s.deliver("w", nave(build.Custom(group+"/v1alpha1", "Widget", "w", "a: one")))
	uid := s.member.UID(build.Custom(group+"/v1beta1", "Widget", "w"))
	s.editor.Patch(build.CRD(group, "Widget"), `{spec: {versions: [{name: v1beta1, served: true, storage: true,
		schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`)
	s.Eventually(func() *unstructured.Unstructured {
		return s.member.Find(build.Custom(group+"/v1alpha1", "Widget", "w"))
	}).Should(BeNil())
	s.deliver("w", nave(build.Custom(group+"/v1beta1", "Widget", "w", "a: two")))
	s.member.ExpectField(build.Custom(group+"/v1beta1", "Widget", "w"), "{.spec.a} {.metadata.uid}", "two "+string(uid))
}

func TestDeploymentCanSwitchToRecreate(t *testing.T) {
	s := newScenario(t)
	s.deliver("w", nave(deployment("d", "app:1")))
	uid := s.member.UID(deployment("d", ""))
	s.deliver("w", nave(deployment("d", "app:1").Spec("strategy: {type: Recreate}"), "on-immutable=Replace"))
	s.member.ExpectField(deployment("d", ""), "{.spec.strategy} {.metadata.uid}", `{"type":"Recreate"} `+string(uid))
}

func TestRestartAnnotationRestartsOnce(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		d, revision := deployment("d", "app:1"), `.metadata.annotations.deployment\.kubernetes\.io/revision`
		s.deliver("w", nave(d, strategy, "restart=a"))
		s.member.ExpectField(d, revision, "1")
		s.deliver("w", nave(d, strategy, "restart=b"))
		s.member.ExpectField(d, revision, "2")
		s.restart()
		s.deliver("w", nave(deployment("d", "app:1").Spec("minReadySeconds: 0"), strategy))
		s.member.ExpectField(d, revision, "2")
	})
}

func TestAdoptionRestartsNothing(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		d := deployment("d", "app:1")
		s.member.By("kubectl-client-side-apply").CreateWithRetry(d)
		s.editor.Patch(d, "{spec: {template: {metadata: {annotations: {kubectl.kubernetes.io/restartedAt: then}}}}}")
		template := s.member.Field(d, ".spec.template")
		s.deliver("w", nave(d, strategy, "restart=a"))
		s.member.ExpectField(d, ".spec.template", template)
	})
}

func TestManifestsAsToolsWriteThem(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		exported := build.Manifest(`{apiVersion: v1, kind: ConfigMap, data: {a: one, empty: null}, binaryData: null, metadata: {name: c, labels: {blank: null},
			uid: 3f0c5a52-5d0b-4d63-9a53-0d3f4f0f0a11, resourceVersion: "77", creationTimestamp: "2020-01-01T00:00:00Z", generation: 4, colour: red}}`)
		role := build.Manifest("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID, namespace: stray}, rules: null}")
		s.deliver("w", nave(exported, strategy), nave(role, strategy))
		s.member.ExpectField(build.ConfigMap("c"), ".data.a", "one")
		s.Expect(s.work("w").Status.ResourceStatus.Manifests[1].ResourceMeta.Namespace).To(BeEmpty())
		s.Expect(s.recorded("w")).To(And(HaveKey(s.ID+"/c"), HaveKey("/"+s.ID)))
		s.expectIdle()
		s.removeWork("w")
		s.member.ExpectGone(role)
	})
}

func TestNullMapValuesAreEmptyStrings(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		manifest build.Manifest
		path     string
	}{
		"ConfigMap":  {build.ConfigMap("NAME", "a: null"), ".data"},
		"stringData": {"{apiVersion: v1, kind: Secret, metadata: {name: NAME}, stringData: {a: null}}", ".data"},
		"nodeSelector": {deployment("NAME", "app:1").Spec("replicas: 0").PodSpec("nodeSelector: {node-role.kubernetes.io/infra: null}"),
			".spec.template.spec.nodeSelector"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			direct, delivered := tc.manifest.ReplaceAll("NAME", "direct"), tc.manifest.ReplaceAll("NAME", "delivered")
			s.member.CreateWithRetry(direct)
			s.deliver("w", nave(delivered))
			s.member.ExpectField(delivered, tc.path, s.member.Field(direct, tc.path))
		})
	}
}

func TestOnePortNumberUnderTwoProtocols(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		service := build.Service("dns", "ports: [{name: tcp, port: 53, protocol: TCP}%s]")
		both := service.Format(", {name: udp, port: 53, protocol: UDP}")
		s.deliver("w", nave(service.Format(""), strategy))
		s.deliver("w", nave(both, strategy))
		s.member.ExpectField(both, ".spec.ports[*].protocol", "TCP UDP")
	})
}

func TestStatefulSetCanSwitchToOnDelete(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		set := build.StatefulSet("s", "app").Spec("replicas: 0")
		s.deliver("w", nave(set, strategy))
		s.applyWork("w", nave(set.Spec("updateStrategy: {type: OnDelete}"), strategy))
		s.waitCondition("w", workv1.WorkApplied, "True")
	})
}

func TestDroppedServiceAccountNameGoes(t *testing.T) {
	s := newScenario(t)
	d := deployment("d", "app:1").Spec("replicas: 0").PodSpec("serviceAccountName: admin")
	s.deliver("w", nave(d))
	s.deliver("w", nave(deployment("d", "app:1").Spec("replicas: 0")))
	s.member.ExpectField(d, ".spec.template.spec.serviceAccountName", "")
}
