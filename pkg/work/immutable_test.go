package work_test

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"net/http/httptest"
	"testing"

	. "github.com/onsi/gomega"
	"gomodules.xyz/jsonpatch/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
)

func TestClashesOfMergingAreResolvedInPlace(t *testing.T) {
	t.Parallel()
	const container = "{.spec.template.spec.containers[0]"
	probe := deployment("livenessProbe: {httpGet: {port: 80}}")
	env := deployment("env: [{name: A, value: ours}]")
	volume := deployment("volumeMounts: [{name: v, mountPath: /v}]").PodSpec("volumes: [{name: v, configMap: {name: c}}]")
	for name, tc := range map[string]struct {
		// The member's patch, if any, comes between the manifest and the next, if any.
		manifest   build.Manifest
		patch      string
		next       build.Manifest
		show, want string
	}{
		"the number of a named port": {
			manifest: build.Service("s", "ports: [{name: web, port: 80}, {name: admin, port: 90}]"),
			patch:    "[{op: replace, path: /spec/ports/0/port, value: 81}]",
			show:     "{.spec.ports[*].port}", want: "80 90",
		},
		"the number of the only port": {
			manifest: build.Service("s", "ports: [{port: 80}]"), patch: "[{op: replace, path: /spec/ports/0/port, value: 81}]",
			show: "{.spec.ports[*].port}", want: "80",
		},
		"the protocol of a port, beside a port that was added": {
			manifest: build.Service("s", "ports: [{name: web, port: 80, protocol: TCP}]"),
			patch:    "[{op: replace, path: /spec/ports/0/protocol, value: UDP}, {op: add, path: /spec/ports/-, value: {name: theirs, port: 9}}]",
			show:     "{.spec.ports[*].protocol} {.spec.ports[*].name}", want: "TCP TCP web theirs",
		},
		"the number of a container's port": {
			manifest: deployment("ports: [{name: web, containerPort: 80}]"),
			patch:    "[{op: replace, path: /spec/template/spec/containers/0/ports/0/containerPort, value: 81}]",
			show:     container + ".ports[*].containerPort}", want: "80",
		},
		"a probe's handler": {
			manifest: probe, patch: containerPatch("livenessProbe: {httpGet: null, tcpSocket: {port: 80}}"),
			show: container + ".livenessProbe.httpGet.port}" + container + ".livenessProbe.tcpSocket}", want: "80",
		},
		"a variable's source, beside a variable that was added": {
			manifest: env, patch: containerPatch("env: [{name: A, value: null, valueFrom: {fieldRef: {fieldPath: metadata.name}}}, {name: B, value: theirs}]"),
			show: container + ".env[*].value}" + container + ".env[*].valueFrom}", want: "ours theirs",
		},
		"a volume's source": {
			manifest: volume, patch: "{spec: {template: {spec: {volumes: [{name: v, configMap: null, emptyDir: {}}]}}}}",
			show: "{..volumes[0].configMap.name}{..volumes[0].emptyDir}", want: "c",
		},
		"two at once": {
			manifest: deployment("env: [{name: A, value: ours}], livenessProbe: {httpGet: {port: 80}}"),
			patch:    containerPatch("livenessProbe: {httpGet: null, exec: {command: [x]}}, env: [{name: A, value: null, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]"),
			show:     container + ".env[0].value}" + container + ".livenessProbe.exec}", want: "ours",
		},
		"a release that chooses Recreate": {
			manifest: deployment(), next: deployment().Spec("strategy: {type: Recreate}"),
			show: "{.spec.strategy}", want: `{"type":"Recreate"}`,
		},
		"Recreate changed to RollingUpdate": {
			manifest: deployment().Spec("strategy: {type: Recreate}"), patch: "{spec: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 2}}}}",
			show: "{.spec.strategy}", want: `{"type":"Recreate"}`,
		},
		"a Service made a load balancer": {
			manifest: build.Service("s", "type: ClusterIP, ports: [{port: 80}]"),
			patch:    "{spec: {type: LoadBalancer, externalTrafficPolicy: Local, loadBalancerSourceRanges: [10.0.0.0/8]}}",
			show:     "{.spec.type}{.spec.loadBalancerSourceRanges}{.spec.ports[0].nodePort}", want: "ClusterIP",
		},
		"a release that makes a Service external": {
			manifest: build.Service("s", "type: NodePort, ports: [{port: 80}]"), next: build.Service("s", "type: ExternalName, externalName: example.com, ports: [{port: 80}]"),
			show: "{.spec.type}{.spec.clusterIP}", want: "ExternalName",
		},
		"a request above a limit that was added": {
			manifest: deployment("resources: {requests: {cpu: 1}}"), patch: containerPatch("resources: {limits: {cpu: 1}}"),
			next: deployment("resources: {requests: {cpu: 2}}"),
			show: container + ".resources}", want: `{"requests":{"cpu":"2"}}`,
		},
	} {
		for _, strategy := range mergingStrategies {
			t.Run(name+"/"+strategy, func(t *testing.T) {
				s := newScenario(t)
				s.applyUntilDone(s.object(tc.manifest, strategy))
				uid := s.Field(tc.manifest, "{.metadata.uid}")
				if tc.patch != "" {
					s.patchAs("someone", tc.manifest, tc.patch)
				}
				last := s.object(cmp.Or(tc.next, tc.manifest), strategy, "on-immutable=Replace")
				s.applyUntilDone(last)
				s.ExpectField(tc.manifest, tc.show+" {.metadata.uid}", tc.want+" "+uid)
				s.Expect(s.lastingDriftOf(last)).To(BeEmpty())
				s.expectNoWrites(last)
			})
		}
	}
}

func TestRepairedPortKeepsItsNodePort(t *testing.T) {
	s := newScenario(t)
	service := build.Service("s", "type: NodePort, ports: [{name: web, port: 80}]")
	s.applyUntilDone(s.object(service))
	spec := s.Field(service, "{.spec}")
	s.patchAs("kubectl-edit", service, "[{op: replace, path: /spec/ports/0/port, value: 81}]")
	s.Expect(s.lastingDriftOf(s.object(service, "on-drift=Report"))).To(ContainSubstring(".spec.ports[name=web].port: 81 -> 80"))
	s.Expect(s.outcomeOf(s.object(service)).Drift).To(HaveField("Repaired", true))
	s.ExpectField(service, "{.spec}", spec)
}

func TestClashInACustomKind(t *testing.T) {
	t.Parallel()
	prepare := func(s *scenario, manager string) {
		s.defineWidgets(validatedWidgets(`{rule: "has(self.a) != has(self.b)"}`), "a: 1")
		s.applyUntilDone(s.object(widget("a: 1")))
		s.patchAs(manager, widget(), "{spec: {a: null, b: 2, c: 3}}")
	}
	t.Run("removes only the field that clashes", func(t *testing.T) {
		s := newScenario(t)
		prepare(s, "someone")
		s.applyUntilDone(s.object(widget("a: 1")))
		s.ExpectField(widget(), "{.spec}", `{"a":1,"c":3}`)
	})
	t.Run("with a controller's field is not immutable", func(t *testing.T) {
		s := newScenario(t)
		prepare(s, "widget-operator")
		outcome := s.outcomeOf(s.object(widget("a: 2"), "on-immutable=Replace"))
		s.Expect(outcome.Reason).To(Equal(v1alpha1.ReasonApplyFailed))
		s.Expect(outcome.Message).To(ContainSubstring("clashes with a field that another manager has set"))
		s.ExpectField(widget(), "{.spec}", `{"b":2,"c":3}`)
	})
}

func TestImmutableNamesTheFieldAndWhatToDo(t *testing.T) {
	t.Parallel()
	claim := build.Claim("c", "1Gi").Spec("storageClassName: none")
	secret := build.Manifest("{apiVersion: v1, kind: Secret, metadata: {name: s}, immutable: true, stringData: {a: hunter2}}")
	pod := build.Manifest("{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: app, image: app, workingDir: /a}]}}")
	for name, tc := range map[string]struct {
		before                      build.Manifest
		old, changed, field, advice string
	}{
		"Job":         {suspendedJob, `image: "app"`, "image: next", `.spec.template.spec.containers[name=app].image: "app" -> "next";`, "give the Job a new name"},
		"selector":    {deployment(), "{app: d}", "{app: e}", `.spec.selector.matchLabels.app: "d" -> "e";`, "stops its pods"},
		"StatefulSet": {statefulSetWith("1Gi"), "1Gi", "2Gi", `storage: "1Gi" -> "2Gi";`, "keeps its pods and claims"},
		"claim":       {claim, "Once", "Many", `.spec.accessModes[0]: "ReadWriteOnce" -> "ReadWriteMany";`, "would destroy its data"},
		"Secret":      {secret, "hunter2", "hunter3", ".data.a: changed;", "loses any data"},
		"Pod":         {pod, "Dir: /a", "Dir: /b", `.workingDir: "/a" -> "/b";`, "stops its pods"},
		"headless":    {build.Service("s", "ports: [{port: 80}]"), "ports", "clusterIP: None, ports", "spec.clusterIP", "new addresses"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.Eventually(func() bool { return s.pass(s.object(tc.before)).Objects[0].Applied() }).Should(BeTrue())
			outcome := s.outcomeOf(s.object(tc.before.ReplaceAll(tc.old, tc.changed)))
			t.Log(outcome.Message)
			s.Expect(outcome.Reason).To(Equal(v1alpha1.ReasonImmutable))
			s.Expect(outcome.Message).To(And(ContainSubstring(tc.field), ContainSubstring(tc.advice), Not(MatchRegexp(`[{\n]|hunter|aHVudGVy`))))
			s.Expect(len(outcome.Message)).To(BeNumerically("<", 400))
		})
	}
}

func statefulSetWith(size string) build.Manifest {
	return build.StatefulSet("s", "app").Spec("replicas: 0",
		"volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "+size+"}}}}]")
}

// expandableClaim makes a volume, and returns a function that gives the manifest of a claim for it.
func (s *scenario) expandableClaim() func(size string) build.Manifest {
	s.CreateWithRetry("{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: $ID}, provisioner: example.com/none, allowVolumeExpansion: true}")
	s.CreateWithRetry(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: $ID},
		spec: {storageClassName: $ID, capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /a}}}`)
	return func(size string) build.Manifest { return build.Claim("c", size).Spec("storageClassName: $ID") }
}

func TestExpandedClaimHaltsNoRelease(t *testing.T) {
	t.Parallel()
	const state = "{.spec.resources.requests.storage} {.metadata.labels.release} {.metadata.uid}"
	for _, strategy := range append([]string{"strategy=Update"}, mergingStrategies...) {
		for _, isSeenFirst := range []bool{true, false} {
			t.Run(fmt.Sprint(strategy, ", seen before the release: ", isSeenFirst), func(t *testing.T) {
				s := newScenario(t)
				claim, settings := s.expandableClaim(), []string{strategy, "on-immutable=Replace", "on-delete=Delete"}
				s.applyUntilDone(s.object(claim("1Gi"), settings...))
				s.WaitField(claim("1Gi"), "{.status.phase}", "Bound")
				uid := s.Field(claim("1Gi"), "{.metadata.uid}")
				s.patchAs("kubectl-patch", claim("1Gi"), "{spec: {resources: {requests: {storage: 5Gi}}}}")
				reported := And(ContainSubstring("cannot move back"), ContainSubstring(`.spec.resources.requests.storage: "5Gi" -> "1Gi"; changed by kubectl-patch`))
				if isSeenFirst {
					s.Expect(s.lastingDriftOf(s.object(claim("1Gi"), settings...))).To(reported)
				}
				next := s.object(relabelled(claim("1Gi")), settings...)
				s.Expect(s.lastingDriftOf(next)).To(reported)
				s.ExpectField(claim("1Gi"), state, "5Gi next "+uid)
				s.storeInventory()
				s.expectNoWrites(next)
				s.Expect(s.lastingDriftOf(next)).To(reported)
				s.Expect(s.lastingDriftOf(s.object(claim("5Gi"), settings...))).To(BeEmpty())
			})
		}
	}
}

func TestShrinkingAClaimFailsExceptInARollback(t *testing.T) {
	s := newScenario(t)
	claim := s.expandableClaim()
	s.applyUntilDone(s.object(claim("2Gi")))
	s.WaitField(claim("2Gi"), "{.status.phase}", "Bound")
	outcome := s.outcomeOf(s.object(claim("1Gi")))
	s.Expect(outcome.Reason).To(Equal(v1alpha1.ReasonImmutable))
	s.Expect(outcome.Message).To(And(ContainSubstring("would destroy its data"), Not(ContainSubstring("onImmutable"))))

	s.applyUntilDone(s.object(claim("3Gi")))
	s.set.Rollback = true
	s.Expect(s.lastingDriftOf(s.object(claim("2Gi")))).To(ContainSubstring(`"3Gi" -> "2Gi"`))
	s.set.Rollback = false
	s.Expect(s.lastingDriftOf(s.object(relabelled(claim("2Gi"))))).To(ContainSubstring(`"3Gi" -> "2Gi"`))
}

func TestAdoptingAnExpandedClaim(t *testing.T) {
	s := newScenario(t)
	claim := s.expandableClaim()
	s.By("helm").CreateWithRetry(claim("2Gi"))
	s.WaitField(claim("2Gi"), "{.status.phase}", "Bound")
	s.Expect(s.lastingDriftOf(s.object(claim("1Gi")))).To(ContainSubstring(`"2Gi" -> "1Gi"`))
}

func TestOnlyTheFieldThatCannotMoveBackIsLeft(t *testing.T) {
	s := newScenario(t)
	s.defineWidgets(validatedWidgets(`{rule: "self.a >= oldSelf.a", message: "not allowed"}`), "a: 1")
	s.applyUntilDone(s.object(widget("a: 1, b: 1")))
	s.patchAs("widget-operator", widget(), "{spec: {a: 5, b: 5}}")
	s.Expect(s.lastingDriftOf(s.object(widget("a: 1, b: 1")))).To(ContainSubstring(": .spec.a: 5 -> 1; changed by widget-operator"))
	s.applyUntilDone(s.object(widget("a: 1, b: 2")))
	s.ExpectField(widget(), "{.spec}", `{"a":5,"b":2}`)

	s.applyUntilDone(s.object(widget("a: 6, b: 2")))
	outcome := s.outcomeOf(s.object(widget("a: 4, b: 2")))
	s.Expect(outcome.Reason).To(Equal(v1alpha1.ReasonImmutable))
	s.Expect(outcome.Message).To(And(ContainSubstring(".spec.a: 6 -> 4"), ContainSubstring("may destroy data")))
}

// This is how a StatefulSet's claims are expanded by hand.
func TestStatefulSetRecreatedWithLargerClaims(t *testing.T) {
	s := newScenario(t)
	set := statefulSetWith("1Gi")
	s.applyUntilDone(s.object(set))
	larger := s.object(statefulSetWith("5Gi"))
	larger.SetLabels(map[string]string{v1alpha1.LabelManaged: "true"})
	s.Delete(set)
	s.By("kubectl-create").Create(larger)

	s.Expect(s.lastingDriftOf(s.object(set))).To(HaveSuffix(`wanted): .spec.volumeClaimTemplates[0].spec.resources.requests.storage: "5Gi" -> "1Gi"; changed by kubectl-create`))
	s.applyUntilDone(s.object(reimaged(set)))
	s.ExpectField(set, "{..containers[0].image} {..requests.storage}", "next 5Gi")
	s.Expect(s.outcomeOf(s.object(statefulSetWith("9Gi"))).Reason).To(Equal(v1alpha1.ReasonImmutable))
}

func TestImmutableFieldMutatedAtCreationHaltsNoRelease(t *testing.T) {
	s := newScenario(t)
	server := httptest.NewTLSServer(&admission.Webhook{Handler: admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
		return admission.Patched("",
			jsonpatch.NewOperation("replace", "/spec/template/spec/containers/0/image", "mirror/app"),
			jsonpatch.NewOperation("add", "/spec/template/spec/tolerations/-", map[string]string{"key": "theirs", "operator": "Exists"}))
	})})
	t.Cleanup(server.Close)
	bundle := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	s.CreateWithRetry(build.Manifest(`{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: $ID},
		webhooks: [{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {caBundle: %s, url: %q},
			namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $ID}},
			rules: [{apiGroups: [batch], apiVersions: [v1], resources: [jobs], operations: [CREATE]}]}]}`).Format(
		base64.StdEncoding.EncodeToString(bundle), server.URL))
	job := suspendedJob.PodSpec("tolerations: [{key: ours, operator: Exists}]")
	s.Eventually(func() (string, error) {
		probe := s.object(job)
		err := s.Client.Create(s.Ctx, probe, client.DryRunAll)
		return fmt.Sprint(probe.Object["spec"]), err
	}).Should(ContainSubstring("mirror/app"))

	s.applyUntilDone(s.object(job))
	uid := s.Field(job, "{.metadata.uid}")
	s.Expect(s.lastingDriftOf(s.object(relabelled(job), "on-immutable=Replace"))).To(BeEmpty())
	s.ExpectField(job, "{.metadata.labels.release} {..containers[0].image} {.metadata.uid}", "next mirror/app "+uid)
	s.Expect(s.outcomeOf(s.object(reimaged(job))).Reason).To(Equal(v1alpha1.ReasonImmutable))
}

func TestUnknownFieldIsRefusedByEveryStrategy(t *testing.T) {
	t.Parallel()
	for _, strategy := range append([]string{"strategy=Update"}, mergingStrategies...) {
		t.Run(strategy, func(t *testing.T) {
			s := newScenario(t)
			s.defineWidgets(validatedWidgets(`{rule: "true"}`), "a: 1")
			isRefused := And(HaveField("Action", work.Failed), HaveField("Reason", v1alpha1.ReasonApplyFailed),
				HaveField("Message", And(ContainSubstring("spec.typo"), Not(ContainSubstring("managedFields")))))
			s.Expect(s.outcomeOf(s.object(widget("a: 1, typo: 1"), strategy))).To(isRefused)
			s.applyUntilDone(s.object(widget("a: 1"), strategy))
			s.Expect(s.outcomeOf(s.object(widget("a: 2, typo: 1"), strategy))).To(isRefused)
			s.ExpectField(widget(), "{.spec}", `{"a":1}`)
		})
	}
}
