package member_test

import (
	"context"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"gomodules.xyz/jsonpatch/v2"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestDriftIsRepaired(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		cm := configMap("c", "a: one")
		s.place("w", nave(cm, strategy))
		uid := s.uid(cm)
		s.edit(cm, "{data: {a: edited}}")
		s.becomes(cm, ".data.a", "one")
		s.edit(cm, "{data: {a: null}}")
		s.becomes(cm, ".data.a", "one")
		s.edit(cm, "{metadata: {labels: null}}")
		s.becomes(cm, managedLabel, "true")
		s.Expect(s.uid(cm)).To(Equal(uid))
		s.delete(cm)
		s.becomes(cm, ".data.a", "one")
		s.Eventually(func() []string { return s.events("w") }).Should(ContainElements(
			"Applied: Created ConfigMap $ID/c", "Repaired: Updated ConfigMap $ID/c (changed by editor)", "Repaired: Created ConfigMap $ID/c"))
		s.Expect(s.logged()).To(MatchRegexp(`"changes"=".*data\.a.*edited.*one`))
		s.remove("w")
		s.gone(cm)
	})
}

func TestWhatTheManifestDoesNotSetIsNotDrift(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		cm, d := configMap("c", "a: one, mine: start"), deployment("d", "app:1", "")
		claims := `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s}, spec: {replicas: 0, selector: {matchLabels: {a: b}},
			template: {metadata: {creationTimestamp: null, labels: {a: b}}, spec: {containers: [{name: c, image: app}]}},
			volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}]}}`
		s.place("w", nave(cm, strategy, `ignore=["/data/mine"]`), nave(d, strategy), nave(claims, strategy))
		s.is(cm, ".data.mine", "start")
		s.settle()
		requests := s.record(s.member)
		s.edit(cm, "{data: {theirs: x}, metadata: {annotations: {theirs: x}}}")
		s.edit(d, "{spec: {minReadySeconds: 1}}")
		s.settle()
		s.Expect(requests()).To(BeEmpty())

		s.edit(cm, "{data: {mine: edited}}")
		s.place("w", nave(configMap("c", "a: two, mine: other"), strategy, `ignore=["/data/mine"]`), nave(d, strategy), nave(claims, strategy))
		s.is(cm, ".data.a} {.data.mine", "two edited")
		s.rests()
	})
}

func TestKeyAddedToAnAtomicMapIsDrift(t *testing.T) {
	s := newScene(t)
	service := "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {selector: {app: a}, ports: [{port: 80}]}}"
	s.place("w", nave(service))
	s.edit(service, "{spec: {selector: {extra: x}}}")
	s.becomes(service, ".spec.selector", `{"app":"a"}`)
}

func TestDriftIsReported(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		cm := configMap("c", "a: one")
		s.place("w", nave(cm, strategy, "on-drift=Report"))
		s.edit(cm, "{data: {a: edited}}")
		s.says("w", v1alpha1.WorkDrifted, "True Drifted", "ConfigMap $ID/c", ".data.a", "edited", "one", "changed by editor")
		s.says("w", workv1.WorkApplied, "True")
		s.metricBecomes("nave_member_drifted_objects", 1)
		s.restart()
		s.settle()
		s.is(cm, ".data.a", "edited")
		s.edit(cm, "{data: {a: one}}")
		s.says("w", v1alpha1.WorkDrifted, "absent")

		s.delete(cm)
		s.says("w", v1alpha1.WorkDrifted, "it is missing")
		s.gone(cm)
		s.place("w", nave(configMap("c", "a: two"), strategy, "on-drift=Report"))
		s.is(cm, ".data.a", "two")
	})
}

func TestMuchDriftGivesOneStableStatus(t *testing.T) {
	s := newScene(t)
	var manifests []string
	for i := range 20 {
		manifests = append(manifests, nave(configMap(fmt.Sprint("c", i), "a: one"), "on-drift=Report"))
	}
	s.place("w", manifests...)
	for _, manifest := range manifests {
		s.edit(manifest, "{data: {a: edited}}")
	}
	s.says("w", v1alpha1.WorkDrifted, "True Drifted: ConfigMap $ID/c0:", "and 15 more")
	s.settle()
	s.stop()
	onHub := s.record(s.hub)
	s.start()
	s.metricBecomes("nave_member_drifted_objects", 20)
	s.settle()
	s.Expect(onHub().Writes()).To(BeEmpty())
}

func TestFightBacksOffAndNamesTheRival(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "a: one")
	s.place("w", nave(cm))
	requests := s.record(s.member)
	s.Eventually(func() *metav1.Condition {
		s.edit(cm, "{data: {a: theirs}}")
		return meta.FindStatusCondition(s.work("w").Status.Conditions, v1alpha1.WorkDrifted)
	}).Should(And(Not(BeNil()), HaveField("Reason", v1alpha1.ReasonFighting), HaveField("Message", ContainSubstring("changed by editor"))))
	// However often it is undone from here on, pauses of 1, 2, 4, 8 s and more allow few repairs.
	for range 40 {
		s.edit(cm, "{data: {a: theirs}}")
	}
	s.Expect(len(requests().To("configmaps").Writes().Where(func(r fleet.Request) bool { return !strings.Contains(r.URI, "dryRun") }))).To(BeNumerically("<", 12))
	s.becomes(cm, ".data.a", "one")
}

func TestHoldStopsAllWrites(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "a: one")
	s.place("w", nave(cm))
	s.edit(cm, "{metadata: {annotations: {nave.dev/hold: debugging}}, data: {a: edited}}")
	s.says("w", v1alpha1.WorkHeld, "True", "ConfigMap $ID/c")
	s.deliver("w", nave(configMap("c", "a: two")))
	s.says("w", workv1.WorkApplied, "False", v1alpha1.AnnotationHold)
	s.withdraw("w")
	s.says("w", workv1.WorkDeleting, "True", v1alpha1.AnnotationHold)
	s.is(cm, ".data.a", "edited")
	s.edit(cm, "{metadata: {annotations: {nave.dev/hold: null}}}")
	s.withdrawn("w")
	s.gone(cm)
}

func TestReplicasAreCededToAnAutoscaler(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		d := deployment("d", "app:1", "replicas: 2,")
		autoscaler := `{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: h},
			spec: {minReplicas: 3, maxReplicas: 9, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}}}`
		s.place("w", nave(d, strategy))
		s.create(autoscaler)
		s.edit(d, "{spec: {replicas: 3}}")
		s.place("w", nave(deployment("d", "app:2", "replicas: 2,"), strategy))
		s.is(d, ".spec.replicas", "3")
		s.delete(autoscaler)
		s.becomes(d, ".spec.replicas", "2")
		// Dropping the field must not scale it to one.
		s.place("w", nave(deployment("d", "app:2", ""), strategy))
		s.is(d, ".spec.replicas", "2")
	})
}

func TestFieldsThatControllersFillInAreNoFight(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		aggregate := `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID, labels: {v: %s}},
			aggregationRule: {clusterRoleSelectors: [{matchLabels: {into: $ID}}]}, rules: []}`
		piece := `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID-piece, labels: {into: $ID}},
			rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}`
		webhook := `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $ID, labels: {v: %s}},
			webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {caBundle: Cg==, url: "https://127.0.0.1:1"}}]}`
		account := "{apiVersion: v1, kind: ServiceAccount, metadata: {name: a, labels: {v: %s}}}"
		volume := `{apiVersion: v1, kind: PersistentVolume, metadata: {name: $ID, labels: {v: %s}}, spec: {capacity: {storage: 1Gi},
			accessModes: [ReadWriteOnce], hostPath: {path: /x}, claimRef: {namespace: $ID, name: c}}}`
		claim := `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c, labels: {v: %s}},
			spec: {volumeName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`
		at := func(version string) (manifests []string) {
			for _, manifest := range []string{aggregate, webhook, account, volume, claim} {
				manifests = append(manifests, nave(fmt.Sprintf(manifest, version), strategy))
			}
			return append(manifests, nave(piece))
		}
		first := at("one")
		s.place("w", first...)
		s.becomes(first[0], ".rules[0].verbs[0]", "get")
		s.becomes(first[4], ".status.phase", "Bound")
		s.edit(first[1], `{webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1],
			clientConfig: {caBundle: Y2E=, url: "https://127.0.0.1:1"}}]}`)
		s.edit(first[2], "{secrets: [{name: token}]}")

		s.place("w", at("two")...)
		s.is(first[0], ".rules[0].verbs[0]", "get")
		s.is(first[1], ".webhooks[0].clientConfig.caBundle", "Y2E=")
		s.is(first[2], ".secrets[0].name", "token")
		s.is(first[3], ".spec.claimRef.uid", string(s.uid(first[4])))
		s.is(first[4], ".spec.volumeName", "$ID")
		s.rests()
	})
}

func TestAdmissionMutationIsNotDrift(t *testing.T) {
	s := newScene(t)
	server := httptest.NewTLSServer(&admission.Webhook{Handler: admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
		return admission.Patched("", jsonpatch.NewOperation("replace", "/data/image", "mirror/app"))
	})})
	t.Cleanup(server.Close)
	bundle := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	s.create(fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: $ID},
		webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {caBundle: %s, url: %q},
			objectSelector: {matchLabels: {mutate: $ID}}, rules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE]}]}]}`,
		base64.StdEncoding.EncodeToString(bundle), server.URL))
	mutated := func(name string) string {
		return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, labels: {mutate: $ID}}, data: {image: upstream/app}}", name)
	}
	s.Eventually(func() any { return s.create(mutated("probe"), client.DryRunAll).Object["data"] }).Should(HaveKeyWithValue("image", "mirror/app"))

	var manifests []string
	for _, strategy := range writingStrategies {
		manifests = append(manifests, nave(mutated(strings.ToLower(strategy)), "strategy="+strategy))
	}
	s.place("w", append(manifests, mutated("plain"), nave(mutated("reported"), "on-drift=Report"))...)
	s.is(mutated("reported"), ".data.image", "mirror/app")
	s.rests()
	s.says("w", v1alpha1.WorkDrifted, "absent")
}

func TestCollectedJobIsNotRunAgain(t *testing.T) {
	s := newScene(t)
	requests := s.record(s.member)
	runs := func() fleet.Requests { return requests().To("jobs").Writes() }
	collected := []string{nave(job("j", "app:1", "ttlSecondsAfterFinished: 0,")), job("plain", "app:1", "ttlSecondsAfterFinished: 0,")}
	s.place("w", collected...)
	s.becomes(collected[0], ".kind", "missing")
	s.becomes(collected[1], ".kind", "missing")
	s.rests()
	s.healthy("w")
	s.Expect(runs()).To(HaveLen(2))

	s.deliver("w", nave(job("j", fleet.FailingImage, "ttlSecondsAfterFinished: 0, backoffLimit: 0,")))
	s.says("w", workv1.WorkDegraded, "True", "Job $ID/j: the Job failed and has been collected")
	s.Expect(runs()).To(HaveLen(3))
}

func TestDeletedRunningJobIsRunAgain(t *testing.T) {
	s := newScene(t)
	running := nave(job("j", fleet.BrokenImage, "ttlSecondsAfterFinished: 0,"))
	s.deliver("w", running)
	s.says("w", workv1.WorkProgressing, "True Progressing", "Job $ID/j")
	uid := s.uid(running)
	s.delete(running)
	s.Eventually(func() string { return s.field(running, ".metadata.uid") }).ShouldNot(BeElementOf("missing", string(uid)))
}

func TestWatchesFollowWhatIsInUse(t *testing.T) {
	s := newScene(t)
	s.place("a", nave(configMap("a", "")), nave(configMap("b", "")))
	s.place("b", nave(configMap("c", "")), nave(deployment("d", "app:1", "")))
	s.metricBecomes("nave_member_watches", 2)
	s.place("b", nave(configMap("c", "")))
	s.metricBecomes("nave_member_watches", 1)
	s.remove("a")
	s.remove("b")
	s.metricBecomes("nave_member_watches", 0)
}

func TestCollectedJobIsNotRunAgainByAnotherWork(t *testing.T) {
	s := newScene(t)
	requests := s.record(s.member)
	j := nave(job("j", "app:1", "ttlSecondsAfterFinished: 0,"))
	s.deliverWith("p-0", part("one"), j)
	s.deliverWith("p-1", part("one"), nave(configMap("c", "")))
	s.healthy("p-0")
	s.becomes(j, ".kind", "missing")
	s.settle()
	s.deliverWith("p-1", part("two"), j)
	s.deliverWith("p-0", part("two"), nave(configMap("c", "")))
	s.healthy("p-1")
	s.Expect(requests().To("jobs").Writes()).To(HaveLen(1))
}

func TestDriftToAnotherMemberOfAUnionIsRepairedInPlace(t *testing.T) {
	s := newScene(t)
	d := strings.Replace(deployment("d", "app:1", "replicas: 0,"), "name: app,", "name: app, livenessProbe: {httpGet: {port: 80}},", 1)
	s.place("w", nave(d, "on-immutable=Replace"))
	uid := s.uid(d)
	s.Expect(s.member.Client.Patch(t.Context(), s.object(d), client.RawPatch("application/strategic-merge-patch+json", []byte(
		`{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"httpGet":null,"tcpSocket":{"port":80}}}]}}}}`)))).To(Succeed())
	s.becomes(d, ".spec.template.spec.containers[0].livenessProbe.httpGet.port", "80")
	s.Expect(s.uid(d)).To(Equal(uid))
}

func TestRepairKeepsAnothersRestartStamp(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		d := deployment("d", "app:1", "replicas: 0,")
		s.place("w", nave(d, strategy))
		s.edit(d, "{spec: {template: {metadata: {annotations: {reloader.stakater.com/last-reloaded-from: abc}}}}}")
		s.settle()
		template := s.field(d, ".spec.template")
		s.edit(d, "{spec: {replicas: 1}}")
		s.becomes(d, ".spec.replicas", "0")
		s.is(d, ".spec.template", template)
	})
}

func TestIgnoredIndexDoesNotCopyASidecarsImage(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		d := deployment("d", "app:1", "replicas: 0,")
		s.place("w", nave(d, strategy, `ignore=["/spec/template/spec/containers/0/image"]`))
		s.Expect(s.member.Client.Patch(s.t.Context(), s.object(d), client.RawPatch("application/json-patch+json",
			[]byte(`[{"op":"add","path":"/spec/template/spec/containers/0","value":{"name":"proxy","image":"proxy:1"}}]`)))).To(Succeed())
		s.settle()
		s.is(d, `.spec.template.spec.containers[?(@.name=="app")].image`, "app:1")
	})
}

func TestNewWebhookDoesNotTakeItsNeighboursBundle(t *testing.T) {
	s := newScene(t)
	hook := `{name: %s.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {namespace: $ID, name: %[1]s}}}`
	config := "{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $ID}, webhooks: [%s]}"
	one, two := fmt.Sprintf(config, fmt.Sprintf(hook, "b")), fmt.Sprintf(config, fmt.Sprintf(hook, "a")+", "+fmt.Sprintf(hook, "b"))
	s.place("w", nave(one, "strategy=ThreeWayMerge"))
	s.Expect(s.member.Client.Patch(t.Context(), s.object(one), client.RawPatch("application/json-patch+json",
		[]byte(`[{"op":"add","path":"/webhooks/0/clientConfig/caBundle","value":"Yg=="}]`)))).To(Succeed())
	s.settle()
	s.place("w", nave(two, "strategy=ThreeWayMerge"))
	s.is(two, `.webhooks[?(@.name=="b.example.com")].clientConfig.caBundle`, "Yg==")
	s.is(two, `.webhooks[?(@.name=="a.example.com")].clientConfig.caBundle`, "")
}
