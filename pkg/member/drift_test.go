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
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

func TestDriftIsRepaired(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		cm := build.ConfigMap("c", "a: one")
		s.deliver("w", nave(cm, strategy))
		uid := s.member.UID(cm)
		s.editor.Patch(cm, "{data: {a: edited}}")
		s.member.WaitField(cm, ".data.a", "one")
		s.editor.Patch(cm, "{data: {a: null}}")
		s.member.WaitField(cm, ".data.a", "one")
		s.editor.Patch(cm, "{metadata: {labels: null}}")
		s.member.WaitField(cm, managedLabel, "true")
		s.Expect(s.member.UID(cm)).To(Equal(uid))
		s.member.Delete(cm)
		s.member.WaitField(cm, ".data.a", "one")
		s.Eventually(s.events).WithArguments("w").Should(ContainElements(
			"Repaired: Updated ConfigMap $ID/c (changed by editor)", "Repaired: Created ConfigMap $ID/c"))
		s.Expect(s.logged()).To(MatchRegexp(`"changes"=".*data\.a.*edited.*one`))
		s.removeWork("w")
		s.member.ExpectGone(cm)
	})
}

func TestWhatTheManifestDoesNotSetIsNotDrift(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		cm, d := build.ConfigMap("c", "a: one, mine: start"), deployment("d", "app:1")
		claims := build.Manifest(`{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s}, spec: {replicas: 0, selector: {matchLabels: {a: b}},
			template: {metadata: {creationTimestamp: null, labels: {a: b}}, spec: {containers: [{name: c, image: app}]}},
			volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}]}}`)
		s.deliver("w", nave(cm, strategy, `ignore=["/data/mine"]`), nave(d, strategy), nave(claims, strategy))
		s.member.ExpectField(cm, ".data.mine", "start")
		s.waitIdle()
		requests := s.member.RecordRequests(s.ID)
		s.editor.Patch(cm, "{data: {theirs: x}, metadata: {annotations: {theirs: x}}}")
		s.editor.Patch(d, "{spec: {minReadySeconds: 1}}")
		s.waitIdle()
		s.Expect(requests()).To(BeEmpty())

		s.editor.Patch(cm, "{data: {mine: edited}}")
		s.deliver("w", nave(build.ConfigMap("c", "a: two, mine: other"), strategy, `ignore=["/data/mine"]`), nave(d, strategy), nave(claims, strategy))
		s.member.ExpectField(cm, "{.data.a} {.data.mine}", "two edited")
		s.expectIdle()
	})
}

func TestKeyAddedToAnAtomicMapIsDrift(t *testing.T) {
	s := newScenario(t)
	service := build.Service("s", "selector: {app: a}, ports: [{port: 80}]")
	s.deliver("w", nave(service))
	s.editor.Patch(service, "{spec: {selector: {extra: x}}}")
	s.member.WaitField(service, ".spec.selector", `{"app":"a"}`)
}

func TestDriftIsReported(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		cm := build.ConfigMap("c", "a: one")
		s.deliver("w", nave(cm, strategy, "on-drift=Report"))
		s.editor.Patch(cm, "{data: {a: edited}}")
		s.waitCondition("w", v1alpha1.WorkDrifted, "True Drifted", "ConfigMap $ID/c", ".data.a", "edited", "one", "changed by editor")
		s.waitCondition("w", workv1.WorkApplied, "True")
		s.waitMetric("nave_member_drifted_objects", 1)
		s.restart()
		s.waitIdle()
		s.member.ExpectField(cm, ".data.a", "edited")
		s.editor.Patch(cm, "{data: {a: one}}")
		s.waitCondition("w", v1alpha1.WorkDrifted, "absent")

		s.member.Delete(cm)
		s.waitCondition("w", v1alpha1.WorkDrifted, "it is missing")
		s.member.ExpectGone(cm)
		s.deliver("w", nave(build.ConfigMap("c", "a: two"), strategy, "on-drift=Report"))
		s.member.ExpectField(cm, ".data.a", "two")
	})
}

func TestMuchDriftGivesOneStableStatus(t *testing.T) {
	s := newScenario(t)
	var manifests []build.Manifest
	for i := range 20 {
		manifests = append(manifests, nave(build.ConfigMap(fmt.Sprint("c", i), "a: one"), "on-drift=Report"))
	}
	s.deliver("w", manifests...)
	for _, manifest := range manifests {
		s.editor.Patch(manifest, "{data: {a: edited}}")
	}
	s.waitCondition("w", v1alpha1.WorkDrifted, "True Drifted: ConfigMap $ID/c0:", "and 15 more")
	s.waitIdle()
	s.stop()
	onHub := s.hub.RecordRequests(s.ID)
	s.start()
	s.waitMetric("nave_member_drifted_objects", 20)
	s.waitIdle()
	s.Expect(onHub().Writes()).To(BeEmpty())
}

func TestRepeatedDriftBacksOffAndNamesTheOtherManager(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "a: one")
	s.deliver("w", nave(cm))
	requests := s.member.RecordRequests(s.ID)
	s.Eventually(func() *metav1.Condition {
		s.editor.Patch(cm, "{data: {a: theirs}}")
		return meta.FindStatusCondition(s.work("w").Status.Conditions, v1alpha1.WorkDrifted)
	}).Should(And(Not(BeNil()), HaveField("Reason", v1alpha1.ReasonFighting), HaveField("Message", ContainSubstring("changed by editor"))))
	// However often it is undone from here on, pauses of 1, 2, 4, 8 s and more allow few repairs.
	for range 40 {
		s.editor.Patch(cm, "{data: {a: theirs}}")
	}
	s.Expect(len(requests().To("configmaps").Writes().Where(func(r fleet.Request) bool { return !strings.Contains(r.URI, "dryRun") }))).To(BeNumerically("<", 12))
	s.member.WaitField(cm, ".data.a", "one")

	s.editor.Patch(cm, "{metadata: {annotations: {nave.dev/hold: mine}}, data: {a: theirs}}")
	s.waitCondition("w", v1alpha1.WorkHeld, "True")
	s.Expect(meta.FindStatusCondition(s.work("w").Status.Conditions, v1alpha1.WorkDrifted)).To(BeNil())
}

func TestHoldStopsAllWrites(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "a: one")
	s.deliver("w", nave(cm))
	s.editor.Patch(cm, "{metadata: {annotations: {nave.dev/hold: debugging}}, data: {a: edited}}")
	s.waitCondition("w", v1alpha1.WorkHeld, "True", `ConfigMap $ID/c: it carries the annotation nave.dev/hold="debugging", which`)
	s.waitCondition("w", v1alpha1.WorkDrifted, "absent")
	s.applyWork("w", nave(build.ConfigMap("c", "a: two")), nave(build.ConfigMap("later"), "wave=1"))
	s.waitCondition("w", workv1.WorkApplied, "False", v1alpha1.AnnotationHold)
	s.waitCondition("w", workv1.WorkProgressing, "True Held", "debugging")
	s.waitCondition("w", workv1.WorkDegraded, "False")
	s.editor.Patch(cm, `{metadata: {annotations: {nave.dev/hold: "true"}}}`)
	s.waitCondition("w", v1alpha1.WorkHeld, "nave.dev/hold, which")
	s.deleteWork("w")
	s.waitCondition("w", workv1.WorkDeleting, "True", v1alpha1.AnnotationHold)
	s.member.ExpectField(cm, ".data.a", "edited")
	s.editor.Patch(cm, "{metadata: {annotations: {nave.dev/hold: null}}}")
	s.waitWorkGone("w")
	s.member.ExpectGone(cm)
}

func TestReplicasAreLeftToAnAutoscaler(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		d := deployment("d", "app:1").Spec("replicas: 2")
		autoscaler := build.Manifest(`{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: h},
			spec: {minReplicas: 3, maxReplicas: 9, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: d}}}`)
		s.deliver("w", nave(d, strategy))
		s.member.CreateWithRetry(autoscaler)
		s.editor.Patch(d, "{spec: {replicas: 3}}")
		s.deliver("w", nave(deployment("d", "app:2").Spec("replicas: 2"), strategy))
		s.member.ExpectField(d, ".spec.replicas", "3")
		s.member.Delete(autoscaler)
		s.member.WaitField(d, ".spec.replicas", "2")
		// Dropping the field must not scale it to one.
		s.deliver("w", nave(deployment("d", "app:2"), strategy))
		s.member.ExpectField(d, ".spec.replicas", "2")
	})
}

func TestFieldsThatControllersFillInAreNotDrift(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		aggregate := build.Manifest(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID, labels: {v: %s}},
			aggregationRule: {clusterRoleSelectors: [{matchLabels: {into: $ID}}]}, rules: []}`)
		piece := build.Manifest(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $ID-piece, labels: {into: $ID}},
			rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}`)
		webhook := build.Manifest(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $ID, labels: {v: %s}},
			webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {caBundle: Cg==, url: "https://127.0.0.1:1"}}]}`)
		account := build.Manifest("{apiVersion: v1, kind: ServiceAccount, metadata: {name: a, labels: {v: %s}}}")
		volume := build.Manifest(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: $ID, labels: {v: %s}}, spec: {capacity: {storage: 1Gi},
			accessModes: [ReadWriteOnce], hostPath: {path: /x}, claimRef: {namespace: $ID, name: c}}}`)
		claim := build.Manifest(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c, labels: {v: %s}},
			spec: {volumeName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}`)
		at := func(version string) (manifests []build.Manifest) {
			for _, manifest := range []build.Manifest{aggregate, webhook, account, volume, claim} {
				manifests = append(manifests, nave(manifest.Format(version), strategy))
			}
			return append(manifests, nave(piece))
		}
		first := at("one")
		s.deliver("w", first...)
		s.member.WaitField(first[0], ".rules[0].verbs[0]", "get")
		s.member.WaitField(first[4], ".status.phase", "Bound")
		s.editor.Patch(first[1], `{webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1],
			clientConfig: {caBundle: Y2E=, url: "https://127.0.0.1:1"}}]}`)
		s.editor.Patch(first[2], "{secrets: [{name: token}]}")

		s.deliver("w", at("two")...)
		s.member.ExpectField(first[0], ".rules[0].verbs[0]", "get")
		s.member.ExpectField(first[1], ".webhooks[0].clientConfig.caBundle", "Y2E=")
		s.member.ExpectField(first[2], ".secrets[0].name", "token")
		s.member.ExpectField(first[3], ".spec.claimRef.uid", string(s.member.UID(first[4])))
		s.member.ExpectField(first[4], ".spec.volumeName", "$ID")
		s.expectIdle()
	})
}

func TestAdmissionMutationIsNotDrift(t *testing.T) {
	s := newScenario(t)
	server := httptest.NewTLSServer(&admission.Webhook{Handler: admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
		return admission.Patched("", jsonpatch.NewOperation("replace", "/data/image", "mirror/app"))
	})})
	t.Cleanup(server.Close)
	bundle := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	s.member.CreateWithRetry(build.Manifest(`{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: $ID},
		webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {caBundle: %s, url: %q},
			objectSelector: {matchLabels: {mutate: $ID}}, rules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [CREATE, UPDATE]}]}]}`).Format(
		base64.StdEncoding.EncodeToString(bundle), server.URL))
	mutated := func(name string) build.Manifest {
		return build.Manifest("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, labels: {mutate: $ID}}, data: {image: upstream/app}}").Format(name)
	}
	s.Eventually(func() any { return s.member.CreateWithRetry(mutated("probe"), client.DryRunAll).Object["data"] }).Should(HaveKeyWithValue("image", "mirror/app"))

	var manifests []build.Manifest
	for _, strategy := range writingStrategies {
		manifests = append(manifests, nave(mutated(strings.ToLower(strategy)), "strategy="+strategy))
	}
	s.deliver("w", append(manifests, mutated("plain"), nave(mutated("reported"), "on-drift=Report"))...)
	s.member.ExpectField(mutated("reported"), ".data.image", "mirror/app")
	s.expectIdle()
	s.waitCondition("w", v1alpha1.WorkDrifted, "absent")
}

func TestCollectedJobIsNotRunAgain(t *testing.T) {
	s := newScenario(t)
	requests := s.member.RecordRequests(s.ID)
	runs := func() fleet.Requests { return requests().To("jobs").Writes() }
	collected := []build.Manifest{nave(build.Job("j", "app:1").Spec("ttlSecondsAfterFinished: 0")), build.Job("plain", "app:1").Spec("ttlSecondsAfterFinished: 0")}
	s.deliver("w", collected...)
	s.member.WaitGone(collected[0])
	s.member.WaitGone(collected[1])
	s.expectIdle()
	s.waitHealthy("w")
	s.Expect(runs()).To(HaveLen(2))

	s.applyWork("w", nave(build.Job("j", fleet.FailingImage).Spec("ttlSecondsAfterFinished: 0, backoffLimit: 0")))
	s.waitCondition("w", workv1.WorkDegraded, "True", "Job $ID/j: the Job failed and has been collected")
	s.Expect(runs()).To(HaveLen(3))
}

func TestDeletedRunningJobIsRunAgain(t *testing.T) {
	s := newScenario(t)
	running := nave(build.Job("j", fleet.BrokenImage).Spec("ttlSecondsAfterFinished: 0"))
	s.applyWork("w", running)
	s.waitCondition("w", workv1.WorkProgressing, "True Progressing", "Job $ID/j")
	uid := s.member.UID(running)
	s.member.Delete(running, background)
	s.Eventually(s.member.ReadField(running, ".metadata.uid")).ShouldNot(Equal(string(uid)))
}

func TestWatchesFollowWhatIsInUse(t *testing.T) {
	s := newScenario(t)
	s.deliver("a", nave(build.ConfigMap("a")), nave(build.ConfigMap("b")))
	s.deliver("b", nave(build.ConfigMap("c")), nave(deployment("d", "app:1")))
	s.waitMetric("nave_member_watches", 2)
	s.deliver("b", nave(build.ConfigMap("c")))
	s.waitMetric("nave_member_watches", 1)
	s.removeWork("a")
	s.removeWork("b")
	s.waitMetric("nave_member_watches", 0)
}

func TestCollectedJobIsNotRunAgainByAnotherWork(t *testing.T) {
	s := newScenario(t)
	requests := s.member.RecordRequests(s.ID)
	j := nave(build.Job("j", "app:1").Spec("ttlSecondsAfterFinished: 0"))
	s.applyWorkWith("p-0", asOneOfTwoParts("one"), j)
	s.applyWorkWith("p-1", asOneOfTwoParts("one"), nave(build.ConfigMap("c")))
	s.waitHealthy("p-0")
	s.member.WaitGone(j)
	s.waitIdle()
	s.applyWorkWith("p-1", asOneOfTwoParts("two"), j)
	s.applyWorkWith("p-0", asOneOfTwoParts("two"), nave(build.ConfigMap("c")))
	s.waitHealthy("p-1")
	s.Expect(requests().To("jobs").Writes()).To(HaveLen(1))
}

func TestDriftToAnotherMemberOfAUnionIsRepairedInPlace(t *testing.T) {
	s := newScenario(t)
	d := deployment("d", "app:1").Spec("replicas: 0").Container("livenessProbe: {httpGet: {port: 80}}")
	s.deliver("w", nave(d, "on-immutable=Replace"))
	uid := s.member.UID(d)
	s.member.StrategicPatch(d, `{"spec":{"template":{"spec":{"containers":[{"name":"app","livenessProbe":{"httpGet":null,"tcpSocket":{"port":80}}}]}}}}`)
	s.member.WaitField(d, ".spec.template.spec.containers[0].livenessProbe.httpGet.port", "80")
	s.Expect(s.member.UID(d)).To(Equal(uid))
}

func TestRepairKeepsAnothersRestartStamp(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		d := deployment("d", "app:1").Spec("replicas: 0")
		s.deliver("w", nave(d, strategy))
		s.editor.Patch(d, "{spec: {template: {metadata: {annotations: {reloader.stakater.com/last-reloaded-from: abc}}}}}")
		s.waitIdle()
		template := s.member.Field(d, ".spec.template")
		s.editor.Patch(d, "{spec: {replicas: 1}}")
		s.member.WaitField(d, ".spec.replicas", "0")
		s.member.ExpectField(d, ".spec.template", template)
	})
}

func TestIgnoredIndexDoesNotCopyASidecarsImage(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		d := deployment("d", "app:1").Spec("replicas: 0")
		s.deliver("w", nave(d, strategy, `ignore=["/spec/template/spec/containers/0/image"]`))
		s.member.Patch(d, `[{"op":"add","path":"/spec/template/spec/containers/0","value":{"name":"proxy","image":"proxy:1"}}]`)
		s.waitIdle()
		s.member.ExpectField(d, `.spec.template.spec.containers[?(@.name=="app")].image`, "app:1")
	})
}

func TestNewWebhookDoesNotTakeItsNeighboursBundle(t *testing.T) {
	s := newScenario(t)
	hook := `{name: %s.example.com, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {service: {namespace: $ID, name: %[1]s}}}`
	config := build.Manifest("{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $ID}, webhooks: [%s]}")
	one, two := config.Format(fmt.Sprintf(hook, "b")), config.Format(fmt.Sprintf(hook, "a")+", "+fmt.Sprintf(hook, "b"))
	s.deliver("w", nave(one, "strategy=ThreeWayMerge"))
	s.member.Patch(one, `[{"op":"add","path":"/webhooks/0/clientConfig/caBundle","value":"Yg=="}]`)
	s.waitIdle()
	s.deliver("w", nave(two, "strategy=ThreeWayMerge"))
	s.member.ExpectField(two, `.webhooks[?(@.name=="b.example.com")].clientConfig.caBundle`, "Yg==")
	s.member.ExpectField(two, `.webhooks[?(@.name=="a.example.com")].clientConfig.caBundle`, "")
}
