package work_test

import (
	"encoding/base64"
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/test/build"
)

func webhookWith(clientConfig, fields string) build.Manifest {
	return build.Manifest(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $ID}, webhooks: [{name: a.example.com,
		sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: $ID, name: none}, %s}, %s}]}`).Format(clientConfig, fields)
}

func caBundleOf(names ...string) string {
	var text string
	for _, name := range names {
		text += "-----BEGIN CERTIFICATE-----\n" + name + "\n-----END CERTIFICATE-----\n"
	}
	return base64.StdEncoding.EncodeToString([]byte(text))
}

func TestControllersAdditionsStay(t *testing.T) {
	t.Parallel()
	const expressions = "namespaceSelector: {matchExpressions: [{key: ours, operator: Exists}]}"
	account := build.Manifest("{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}, imagePullSecrets: [{name: ours}]}")
	for name, tc := range map[string]struct {
		// In the manifest, a release changes "ours" to "newer", and the next drops the field, if there is a manifest without.
		manager           string
		manifest, without build.Manifest
		patch, show       string
	}{
		"a toleration": {
			"platform", deployment().PodSpec("tolerations: [{key: ours, operator: Exists}]"), deployment(),
			"[{op: add, path: /spec/template/spec/tolerations/-, value: {key: theirs, operator: Exists}}]", "{..tolerations[*].key}",
		},
		"a node selector": {
			"platform", deployment().PodSpec("nodeSelector: {a: ours}"), deployment(),
			"{spec: {template: {spec: {nodeSelector: {b: theirs}}}}}", "{..nodeSelector['a','b']}",
		},
		"a webhook's expression": {
			"admissionsenforcer", webhookWith("", expressions), webhookWith("", ""),
			"[{op: add, path: /webhooks/0/namespaceSelector/matchExpressions/-, value: {key: theirs, operator: DoesNotExist}}]", "{..matchExpressions[*].key}",
		},
		"an account's pull secret": {
			"Go-http-client", account, build.ServiceAccount("a"),
			"[{op: add, path: /imagePullSecrets/-, value: {name: theirs}}]", "{.imagePullSecrets[*].name}",
		},
		"a key of a Service's selector": {
			"rollouts-controller", build.Service("s", "selector: {a: ours}, ports: [{port: 80}]"), "",
			"{spec: {selector: {b: theirs}}}", "{.spec.selector['a','b']}",
		},
		"an argument": {
			"mesh-injector", deployment("args: [ours]"), deployment(),
			"[{op: add, path: /spec/template/spec/containers/0/args/-, value: theirs}]", "{..args[*]}",
		},
		"a variable": {
			"platform", deployment("env: [{name: A, value: ours}]"), "",
			"[{op: add, path: /spec/template/spec/containers/0/env/-, value: {name: B, value: theirs}}]", "{..env[*].value}",
		},
	} {
		for _, strategy := range []string{"strategy=ServerSideApply", "strategy=ThreeWayMerge"} {
			t.Run(name+"/"+strategy, func(t *testing.T) {
				s := newScenario(t)
				first := s.object(tc.manifest, strategy)
				s.applyUntilDone(first)
				s.patchAs(tc.manager, tc.manifest, tc.patch)
				s.Expect(s.outcomeOf(first).Drift).To(BeNil())
				s.ExpectField(tc.manifest, tc.show, "ours theirs")
				s.expectNoWrites(first)

				s.storeInventory()
				s.applyUntilDone(s.object(relabelled(tc.manifest), strategy))
				s.ExpectField(tc.manifest, tc.show, "ours theirs")
				next := s.object(tc.manifest.Replace("ours", "newer"), strategy)
				s.Expect(s.lastingDriftOf(next)).To(BeEmpty())
				s.ExpectField(tc.manifest, tc.show, "newer theirs")
				s.expectNoWrites(next)
				if tc.without != "" {
					s.applyUntilDone(s.object(tc.without, strategy))
					s.ExpectField(tc.manifest, tc.show, "theirs")
				}
			})
		}
	}
}

func TestAdditionToAnAtomicListIsNotWrittenOver(t *testing.T) {
	s := newScenario(t)
	hook := webhookWith("", "namespaceSelector: {matchExpressions: [{key: ours, operator: Exists}]}")
	s.applyUntilDone(s.object(hook))
	s.patchAs("admissionsenforcer", hook, "[{op: add, path: /webhooks/0/namespaceSelector/matchExpressions/0, value: {key: theirs, operator: Exists}}]")
	version := s.Field(hook, "{.metadata.resourceVersion}")
	for _, setting := range []string{"on-drift=Report", "on-conflict=Fail", "on-drift=Repair"} {
		s.Expect(s.lastingDriftOf(s.object(hook, setting))).To(BeEmpty())
	}
	s.ExpectField(hook, "{.metadata.resourceVersion}", version)

	s.patchAs("admissionsenforcer", hook, "[{op: remove, path: /webhooks/0/namespaceSelector/matchExpressions/1}]")
	s.Expect(s.outcomeOf(s.object(hook)).Drift).To(HaveField("Repaired", true))
	s.ExpectField(hook, "{..matchExpressions[*].key}", "ours theirs")
}

func TestControllerMaySortAListAsItAdds(t *testing.T) {
	s := newScenario(t)
	const account build.Manifest = "{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}, imagePullSecrets: [{name: c}, {name: a}]}"
	s.applyUntilDone(s.object(account))
	s.patchAs("platform", account, "{imagePullSecrets: [{name: a}, {name: b}, {name: c}]}")
	s.Expect(s.outcomeOf(s.object(account)).Drift).To(BeNil())
	s.applyUntilDone(s.object(relabelled(account)))
	s.ExpectField(account, "{.imagePullSecrets[*].name}", "a b c")
}

func TestAdditionThatCannotBeRemovedIsReported(t *testing.T) {
	s := newScenario(t)
	rule := `{rule: "!has(oldSelf.template.spec.locked) || has(self.template.spec.locked)"}`
	s.defineWidgets(validatedWidgets(rule).Replace("a: {type: integer}", `template: {type: object, properties: {spec: {type: object,
		properties: {locked: {type: boolean}, containers: {type: array, items: {type: string}}}}}}`))
	workload := widget("template: {spec: {containers: [app]}}")
	s.applyUntilDone(s.object(workload))
	s.patchAs("kubectl-edit", workload, "{spec: {template: {spec: {locked: true}}}}")
	s.Expect(s.lastingDriftOf(s.object(workload))).To(ContainSubstring(".spec.template.spec.locked: true -> (absent)"))
	s.expectNoWrites(s.object(workload))
	s.applyUntilDone(s.object(workload.Replace("[app]", "[next]")))
	s.ExpectField(workload, "{.spec.template.spec}", `{"containers":["next"],"locked":true}`)
}

func TestAdditionsThatKeepComingBackAreRepairedWithBackoff(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(deployment()))
	s.Eventually(func() *work.Drift {
		s.patchAs("kubectl-patch", deployment(), containerPatch("command: [sleep]"))
		return s.outcomeOf(s.object(deployment())).Drift
	}).Should(And(HaveField("Fighting", true), HaveField("Repaired", false)))
	s.Eventually(func() string {
		s.pass(s.object(deployment()))
		return s.Field(deployment(), "{..containers[0].command}")
	}).Should(BeEmpty())
}

func TestAdditionsWithinACustomKindsList(t *testing.T) {
	s := newScenario(t)
	definition := s.object(widgets)
	s.applyUntilDone(s.object(widget("routes: [{name: a, to: [x]}]")), definition)
	s.patchAs("manager", widget(), "{spec: {routes: [{name: canary}, {name: a, to: [x, theirs], weight: 5}]}}")
	s.Expect(s.outcomeOf(s.object(widget("routes: [{name: a, to: [x]}]")), definition).Drift).To(BeNil())
	s.applyUntilDone(s.object(widget("routes: [{name: a, to: [x]}, {name: b}]")), definition)
	s.ExpectField(widget(), "{.spec.routes}", `[{"name":"canary"},{"name":"a","to":["x","theirs"],"weight":5},{"name":"b"}]`)
}

func TestInjectedBundleStays(t *testing.T) {
	t.Parallel()
	hook := func(names ...string) build.Manifest { return webhookWith("caBundle: "+caBundleOf(names...), "") }
	asking := hook("ours").Replace("{name: $ID}", "{name: $ID, annotations: {cert-manager.io/inject-ca-from: a/b}}")
	for name, tc := range map[string]struct {
		manifest         build.Manifest
		manager, written string
		next             build.Manifest
		want             string
	}{
		"appended":               {hook("ours"), "trust-controller", caBundleOf("ours", "theirs"), hook("newer"), caBundleOf("newer", "theirs")},
		"replaced on request":    {asking, "platform", caBundleOf("theirs"), relabelled(asking), caBundleOf("theirs")},
		"but not a person's one": {asking, "kubectl-edit", caBundleOf("theirs"), asking, caBundleOf("ours")},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.applyUntilDone(s.object(tc.manifest))
			s.patchAs(tc.manager, tc.manifest, fmt.Sprintf("[{op: replace, path: /webhooks/0/clientConfig/caBundle, value: %q}]", tc.written))
			s.applyUntilDone(s.object(tc.manifest))
			s.applyUntilDone(s.object(tc.next))
			s.ExpectField(tc.manifest, "{..caBundle}", tc.want)
		})
	}
}

func TestAdditionThatGrantsAccessIsRepaired(t *testing.T) {
	t.Parallel()
	for _, manager := range []string{"kubectl-edit", "OpenAPI-Generator", "helm"} {
		t.Run(manager, func(t *testing.T) {
			s := newScenario(t)
			role := build.Manifest(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: r}, rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}`)
			s.applyUntilDone(s.object(role))
			s.patchAs(manager, role, "[{op: add, path: /rules/0/resources/-, value: secrets}]")
			s.applyUntilDone(s.object(role))
			s.ExpectField(role, "{.rules[*].resources[*]}", "pods")
		})
	}
}

func TestAdditionByHandToAPodTemplateIsRepaired(t *testing.T) {
	t.Parallel()
	workload := deployment("env: [{name: A, value: a}]").PodSpec("tolerations: [{key: ours, operator: Exists}]")
	for name, tc := range map[string]struct{ manager, patch string }{
		"a command":          {"kubectl-patch", containerPatch("command: [sleep]")},
		"a variable":         {"kubectl-set", containerPatch("env: [{name: DEBUG, value: x}]")},
		"a probe":            {"kubectl-edit", containerPatch("readinessProbe: {httpGet: {port: 80}}")},
		"a changed default":  {"k9s", containerPatch("imagePullPolicy: Never")},
		"privileges":         {"kubectl-client-side-apply", containerPatch("securityContext: {privileged: true}")},
		"a container":        {"Mozilla", "{spec: {template: {spec: {containers: [{name: debug, image: x, volumeMounts: [{name: v, mountPath: /v}]}], volumes: [{name: v}]}}}}"},
		"a label and a note": {"kubectl-patch", "{spec: {template: {metadata: {labels: {x: x}, annotations: {x: x}}}}}"},
		"a toleration":       {"kubectl-patch", "[{op: add, path: /spec/template/spec/tolerations/-, value: {operator: Exists}}]"},
	} {
		for _, strategy := range mergingStrategies {
			t.Run(name+"/"+strategy, func(t *testing.T) {
				s := newScenario(t)
				s.applyUntilDone(s.object(workload, strategy))
				template := s.Field(workload, "{.spec.template}")
				s.patchAs(tc.manager, workload, tc.patch)
				s.Expect(s.outcomeOf(s.object(workload, strategy)).Drift).To(And(
					HaveField("Repaired", true), HaveField("Managers", ConsistOf(tc.manager)), HaveField("Remaining", BeNil())))
				s.ExpectField(workload, "{.spec.template}", template)
				s.expectNoWrites(s.object(workload, strategy))
			})
		}
	}
}

func TestAdditionByHandToACronJobsTemplateIsRepaired(t *testing.T) {
	s := newScenario(t)
	cron := build.Manifest(`{apiVersion: batch/v1, kind: CronJob, metadata: {name: c}, spec: {schedule: "@yearly",
		jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}}}`)
	s.applyUntilDone(s.object(cron))
	s.patchAs("kubectl-patch", cron, "{spec: {suspend: true, jobTemplate: "+containerPatch("command: [sleep]")+"}}")
	s.Expect(s.lastingDriftOf(s.object(cron))).To(ContainSubstring("): .spec.suspend: true -> (absent);"))
	s.ExpectField(cron, "{.spec.suspend}{..containers[0].command}", "true")
}

func TestReportedAdditionGoesWithTheNextReleaseInOneRollout(t *testing.T) {
	s := newScenario(t)
	// Unlike a Deployment's, its generation counts nothing but changes of its spec.
	set := statefulSetWith("1Gi")
	first := s.object(set, "on-drift=Report")
	s.applyUntilDone(first)
	s.patchAs("kubectl-patch", set, containerPatch("command: [sleep]"))
	s.Expect(s.lastingDriftOf(first)).To(HaveSuffix(`): .spec.template.spec.containers[name=app].command[0]: "sleep" -> (absent); changed by kubectl-patch`))
	s.expectNoWrites(first)
	s.ExpectField(set, "{.metadata.generation}", "2")

	s.Expect(s.lastingDriftOf(s.object(reimaged(set), "on-drift=Report"))).To(BeEmpty())
	s.ExpectField(set, "{..containers[0].image}{..containers[0].command} {.metadata.generation}", "next 3")
}

func TestRestartByHandIsNoDrift(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(deployment()))
	s.patchAs("kubectl-rollout", deployment(), "{spec: {template: {metadata: {annotations: {kubectl.kubernetes.io/restartedAt: then}}}}}")
	s.patchAs("kubectl-patch", deployment(), `{spec: {template: {metadata: {annotations: {date: "1767225600"}}}}}`)
	s.patchAs("kubectl-annotate", deployment(), "{metadata: {annotations: {kubernetes.io/change-cause: why, nave.dev/hold: 'false'}}}")
	template := s.Field(deployment(), "{.spec.template}")
	s.Expect(s.outcomeOf(s.object(deployment())).Drift).To(BeNil())
	s.Expect(s.lastingDriftOf(s.object(relabelled(deployment())))).To(BeEmpty())
	s.ExpectField(deployment(), "{.spec.template}", template)
}

func TestOtherAdditionsByHandAreReportedAndLeft(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		manifest                    build.Manifest
		patch, reported, show, undo string
	}{
		"a key": {build.ConfigMap("c", "a: one"), "{data: {b: theirs}}", `.data.b: "theirs" -> (absent)`, "{.data.b}", "{data: {b: null}}"},
		"a label": {
			deployment(), "{metadata: {labels: {b: theirs}}}", `.metadata.labels.b: "theirs" -> (absent)`, "{.metadata.labels.b}", "{metadata: {labels: {b: null}}}",
		},
		"a port": {
			build.Service("s", "ports: [{name: web, port: 80}]"), "[{op: add, path: /spec/ports/-, value: {name: theirs, port: 9}}]",
			".spec.ports[name=theirs]", "{.spec.ports[?(@.port==9)].name}", "[{op: remove, path: /spec/ports/1}]",
		},
		"an item of an atomic list": {
			"{apiVersion: v1, kind: ServiceAccount, metadata: {name: a}, imagePullSecrets: [{name: ours}]}", "[{op: add, path: /imagePullSecrets/-, value: {name: theirs}}]",
			".imagePullSecrets[name=theirs]", "{.imagePullSecrets[1].name}", "[{op: remove, path: /imagePullSecrets/1}]",
		},
	} {
		for _, manager := range []string{"kubectl-edit", "kubectl-client-side-apply"} {
			t.Run(name+"/"+manager, func(t *testing.T) {
				s := newScenario(t)
				s.applyUntilDone(s.object(tc.manifest))
				s.patchAs(manager, tc.manifest, tc.patch)
				reported := And(ContainSubstring(tc.reported), HaveSuffix("changed by "+manager))
				s.Expect(s.lastingDriftOf(s.object(tc.manifest))).To(reported)
				next := s.object(relabelled(tc.manifest))
				s.Expect(s.lastingDriftOf(next)).To(reported)
				s.ExpectField(tc.manifest, tc.show, "theirs")
				s.expectNoWrites(next)
				s.patchAs(manager, tc.manifest, tc.undo)
				s.Expect(s.lastingDriftOf(next)).To(BeEmpty())
			})
		}
	}
}

func TestAdditionByHandToASecretIsMasked(t *testing.T) {
	s := newScenario(t)
	secret := build.Object("v1", "Secret", "s")
	s.applyUntilDone(s.object(secret))
	s.patchAs("kubectl-edit", secret, "{stringData: {b: hunter2}}")
	s.Expect(s.lastingDriftOf(s.object(secret))).To(HaveSuffix("): .data.b: *** -> (absent); changed by kubectl-edit"))
}

func TestAdditionThatWasThereAlreadyRestartsNothing(t *testing.T) {
	t.Parallel()
	for name, begin := range map[string]func(*scenario){
		"at adoption": func(s *scenario) { s.By("helm").CreateWithRetry(deployment()) },
		"at an upgrade": func(s *scenario) {
			s.applyUntilDone(s.object(deployment()))
			s.storeInventory("additions")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			begin(s)
			s.patchAs("kubectl-patch", deployment(), containerPatch("command: [sleep]"))
			template := s.Field(deployment(), "{.spec.template}")
			for _, manifest := range []build.Manifest{deployment(), relabelled(deployment())} {
				s.Expect(s.lastingDriftOf(s.object(manifest))).To(ContainSubstring(".command[0]"))
				s.storeInventory()
				s.patchAs("kubectl-set", deployment(), containerPatch("env: [{name: NEW, value: x}]"))
				s.applyUntilDone(s.object(manifest))
				s.ExpectField(deployment(), "{.spec.template}", template)
			}
			s.Expect(s.lastingDriftOf(s.object(reimaged(deployment())))).To(BeEmpty())
			s.ExpectField(deployment(), "{..containers[0].image}{..containers[0].command}", "next")
		})
	}
}

func TestUpgradeStoresNothingAndRepairsLaterAdditions(t *testing.T) {
	s := newScenario(t)
	s.applyUntilDone(s.object(deployment()))
	s.storeInventory("additions")
	stored := s.set.Inventory
	s.Expect(s.pass(s.object(deployment())).Inventory).To(Equal(stored))
	s.patchAs("kubectl-patch", deployment(), containerPatch("command: [sleep]"))
	s.applyUntilDone(s.object(deployment()))
	s.ExpectField(deployment(), "{..containers[0].command}", "")
}
