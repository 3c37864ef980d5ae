package work_test

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestKeyDroppedAfterAdoptionGoes(t *testing.T) {
	t.Parallel()
	for manager, isApplied := range map[string]bool{
		"helm": false, "helm-controller": false, "kubectl-create": false, "kubectl-client-side-apply": false, "argocd-application-controller": false,
		"kubectl": true, "argocd-controller": true, "kustomize-controller": true, "Terraform": true,
		"acme-shipit": false, "acme-applier": true,
	} {
		for _, onExisting := range []string{"on-existing=Adopt", "on-existing=AdoptIfSame"} {
			t.Run(manager+"/"+onExisting, func(t *testing.T) {
				s := newScene(t)
				first := relabelled(configMap("c", "a: one, b: two"))
				if isApplied {
					s.Expect(s.force(s.object(first), manager)).To(Succeed())
				} else {
					s.create(first, manager)
				}
				s.patchAs("cainjector", first, "{data: {injected: x}}")
				s.patchAs("Go-http-client", first, "{data: {other: x}}")
				s.Expect(s.lastingDriftOf(s.object(first, onExisting))).To(BeEmpty())
				s.Expect(s.lastingDriftOf(s.object(configMap("c", "a: one"), onExisting))).To(BeEmpty())
				s.Expect(s.show(first, "{.data}{.metadata.labels.release}")).To(Equal(`{"a":"one","injected":"x","other":"x"}`))
			})
		}
	}
}

func TestStructDroppedAfterAdoptionGoesWithItsDefaults(t *testing.T) {
	t.Parallel()
	for _, manager := range []string{"helm", "kubectl-create", "acme-shipit"} {
		t.Run(manager, func(t *testing.T) {
			s := newScene(t)
			first := deployment("env: [{name: A, value: a}], ports: [{containerPort: 80}], livenessProbe: {httpGet: {port: 80}}")
			s.create(first, manager)
			s.patchAs("sidecar-injector", first, containerPatch("env: [{name: B, value: b}]"))
			spec := s.show(first, "{.spec}")
			s.Expect(s.lastingDriftOf(s.object(first))).To(BeEmpty())
			s.Expect(s.show(first, "{.spec}")).To(Equal(spec))

			s.Expect(s.lastingDriftOf(s.object(deployment("")))).To(BeEmpty())
			s.Expect(s.show(first, "{..containers[0].env[*].name}{..containers[0].ports}{..containers[0].livenessProbe}")).To(Equal("B"))
		})
	}
}

func TestAdoptionRemovesNothingThatTheManifestNeverHad(t *testing.T) {
	t.Parallel()
	workload := withSpecFields(deployment("command: [theirs]"), "minReadySeconds: 5")
	for name, tc := range map[string]struct{ theirs, ours, show, want string }{
		"a key":      {configMap("c", "a: one, roles: theirs"), configMap("c", "a: one"), "{.data.roles}", "theirs"},
		"a template": {workload, deployment(""), "{..containers[0].command[0]} {.spec.minReadySeconds}", "theirs 5"},
		"a type":     {serviceWith("type: LoadBalancer, ports: [{port: 80}]"), serviceWith("ports: [{port: 80}]"), "{.spec.type}", "LoadBalancer"},
	} {
		for _, manager := range []string{"helm", "Terraform", "kubectl-create"} {
			t.Run(name+"/"+manager, func(t *testing.T) {
				s := newScene(t)
				s.create(tc.theirs, manager)
				for _, manifest := range []string{tc.ours, relabelled(tc.ours)} {
					s.Expect(s.lastingDriftOf(s.object(manifest))).To(BeEmpty())
					s.Expect(s.show(tc.ours, tc.show)).To(Equal(tc.want))
					s.expectNoWrites(s.object(manifest))
				}
			})
		}
	}
}

func TestTakeOverOfWhatAToolSetAndTheManifestLacks(t *testing.T) {
	t.Parallel()
	const claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}"
	for name, tc := range map[string]struct{ theirs, ours, show, want string }{
		"goes": {deployment("command: [old]"), deployment(""), "{..containers[0].command}", ""},
		"stays if it is a mark": {
			"{apiVersion: v1, kind: ConfigMap, metadata: {name: c, annotations: {helm.sh/resource-policy: keep}}, data: {a: one}}", configMap("c", "a: one"),
			`{.metadata.annotations.helm\.sh/resource-policy}`, "keep",
		},
		"stays if it is a Secret's value": {
			"{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {a: eA==, generated: eA==}}", "{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {a: eA==}}",
			"{.data.generated}", "eA==",
		},
		"stays if it is immutable": {withSpecFields(claim, "storageClassName: fast"), claim, "{.spec.storageClassName}", "fast"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.create(tc.theirs, "helm")
			s.apply(s.object(tc.ours, "on-foreign-owner=TakeOver"))
			s.apply(s.object(relabelled(tc.ours), "on-foreign-owner=TakeOver"))
			s.Expect(s.show(tc.ours, tc.show)).To(Equal(tc.want))
		})
	}
}

// An earlier release adopted an object by applying over it, and so shares its fields with the tool.
func TestKeyDroppedAfterAnEarlierReleaseAdoptedGoes(t *testing.T) {
	s := newScene(t)
	first := configMap("c", "a: one, b: two")
	s.create(first, "helm")
	s.Expect(s.force(s.object(first), "nave")).To(Succeed())
	s.apply(s.object(first))
	s.apply(s.object(configMap("c", "a: one")))
	s.Expect(s.show(first, "{.data}")).To(Equal(`{"a":"one"}`))
}

func TestDroppedKeyStaysWhileAControllerWantsIt(t *testing.T) {
	t.Parallel()
	for _, manager := range []string{"config-operator", "Go-http-client"} {
		t.Run(manager, func(t *testing.T) {
			s := newScene(t)
			s.apply(s.object(configMap("c", "a: one, b: two")))
			s.Expect(s.force(s.object(configMap("c", "b: two")), manager)).To(Succeed())
			s.apply(s.object(configMap("c", "a: one")))
			s.Expect(s.show(configMap("c", ""), "{.data.b}")).To(Equal("two"))
		})
	}
}

func TestReportOnlyShowsWhatATakeOverWouldRemove(t *testing.T) {
	s := newScene(t)
	s.deliveredBy(kubeFleet, deployment("workingDir: /old"))
	drift := s.lastingDriftOf(s.object(deployment(""), "strategy=ReportOnly", "on-foreign-owner=TakeOver"))
	s.Expect(drift).To(And(ContainSubstring(`.workingDir: "/old" -> (absent)`), Not(ContainSubstring("dnsPolicy"))))
	s.Expect(s.show(deployment(""), "{..workingDir}")).To(Equal("/old"))
}
