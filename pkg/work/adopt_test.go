package work_test

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/test/build"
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
				s := newScenario(t)
				first := relabelled(build.ConfigMap("c", "a: one, b: two"))
				if isApplied {
					s.By(manager).Apply(first)
				} else {
					s.By(manager).CreateWithRetry(first)
				}
				s.patchAs("cainjector", first, "{data: {injected: x}}")
				s.patchAs("Go-http-client", first, "{data: {other: x}}")
				s.Expect(s.lastingDriftOf(s.object(first, onExisting))).To(BeEmpty())
				s.Expect(s.lastingDriftOf(s.object(build.ConfigMap("c", "a: one"), onExisting))).To(BeEmpty())
				s.ExpectField(first, "{.data}{.metadata.labels.release}", `{"a":"one","injected":"x","other":"x"}`)
			})
		}
	}
}

func TestStructDroppedAfterAdoptionGoesWithItsDefaults(t *testing.T) {
	t.Parallel()
	for _, manager := range []string{"helm", "kubectl-create", "acme-shipit"} {
		t.Run(manager, func(t *testing.T) {
			s := newScenario(t)
			first := deployment("env: [{name: A, value: a}], ports: [{containerPort: 80}], livenessProbe: {httpGet: {port: 80}}")
			s.By(manager).CreateWithRetry(first)
			s.patchAs("sidecar-injector", first, containerPatch("env: [{name: B, value: b}]"))
			spec := s.Field(first, "{.spec}")
			s.Expect(s.lastingDriftOf(s.object(first))).To(BeEmpty())
			s.ExpectField(first, "{.spec}", spec)

			s.Expect(s.lastingDriftOf(s.object(deployment()))).To(BeEmpty())
			s.ExpectField(first, "{..containers[0].env[*].name}{..containers[0].ports}{..containers[0].livenessProbe}", "B")
		})
	}
}

func TestAdoptionRemovesNothingThatTheManifestNeverHad(t *testing.T) {
	t.Parallel()
	workload := deployment("command: [theirs]").Spec("minReadySeconds: 5")
	for name, tc := range map[string]struct {
		theirs, ours build.Manifest
		show, want   string
	}{
		"a key":      {build.ConfigMap("c", "a: one, roles: theirs"), build.ConfigMap("c", "a: one"), "{.data.roles}", "theirs"},
		"a template": {workload, deployment(), "{..containers[0].command[0]} {.spec.minReadySeconds}", "theirs 5"},
		"a type":     {build.Service("s", "type: LoadBalancer, ports: [{port: 80}]"), build.Service("s", "ports: [{port: 80}]"), "{.spec.type}", "LoadBalancer"},
	} {
		for _, manager := range []string{"helm", "Terraform", "kubectl-create"} {
			t.Run(name+"/"+manager, func(t *testing.T) {
				s := newScenario(t)
				s.By(manager).CreateWithRetry(tc.theirs)
				for _, manifest := range []build.Manifest{tc.ours, relabelled(tc.ours)} {
					s.Expect(s.lastingDriftOf(s.object(manifest))).To(BeEmpty())
					s.ExpectField(tc.ours, tc.show, tc.want)
					s.expectNoWrites(s.object(manifest))
				}
			})
		}
	}
}

func TestTakeOverOfWhatAToolSetAndTheManifestLacks(t *testing.T) {
	t.Parallel()
	claim := build.Claim("c", "1Gi")
	for name, tc := range map[string]struct {
		theirs, ours build.Manifest
		show, want   string
	}{
		"goes": {deployment("command: [old]"), deployment(), "{..containers[0].command}", ""},
		"stays if it is a mark": {
			"{apiVersion: v1, kind: ConfigMap, metadata: {name: c, annotations: {helm.sh/resource-policy: keep}}, data: {a: one}}", build.ConfigMap("c", "a: one"),
			`{.metadata.annotations.helm\.sh/resource-policy}`, "keep",
		},
		"stays if it is a Secret's value": {
			"{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {a: eA==, generated: eA==}}", "{apiVersion: v1, kind: Secret, metadata: {name: s}, data: {a: eA==}}",
			"{.data.generated}", "eA==",
		},
		"stays if it is immutable": {claim.Spec("storageClassName: fast"), claim, "{.spec.storageClassName}", "fast"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.By("helm").CreateWithRetry(tc.theirs)
			s.applyUntilDone(s.object(tc.ours, "on-foreign-owner=TakeOver"))
			s.applyUntilDone(s.object(relabelled(tc.ours), "on-foreign-owner=TakeOver"))
			s.ExpectField(tc.ours, tc.show, tc.want)
		})
	}
}

// An earlier release adopted an object by applying over it, and so shares its fields with the tool.
func TestKeyDroppedAfterAnEarlierReleaseAdoptedGoes(t *testing.T) {
	s := newScenario(t)
	first := build.ConfigMap("c", "a: one, b: two")
	s.By("helm").CreateWithRetry(first)
	s.By("nave").Apply(first)
	s.applyUntilDone(s.object(first))
	s.applyUntilDone(s.object(build.ConfigMap("c", "a: one")))
	s.ExpectField(first, "{.data}", `{"a":"one"}`)
}

func TestDroppedKeyStaysWhileAControllerWantsIt(t *testing.T) {
	t.Parallel()
	for _, manager := range []string{"config-operator", "Go-http-client"} {
		t.Run(manager, func(t *testing.T) {
			s := newScenario(t)
			s.applyUntilDone(s.object(build.ConfigMap("c", "a: one, b: two")))
			s.By(manager).Apply(build.ConfigMap("c", "b: two"))
			s.applyUntilDone(s.object(build.ConfigMap("c", "a: one")))
			s.ExpectField(build.ConfigMap("c"), "{.data.b}", "two")
		})
	}
}

func TestReportOnlyShowsWhatATakeOverWouldRemove(t *testing.T) {
	s := newScenario(t)
	s.createAsDeliveredBy(kubeFleet, deployment("workingDir: /old"))
	drift := s.lastingDriftOf(s.object(deployment(), "strategy=ReportOnly", "on-foreign-owner=TakeOver"))
	s.Expect(drift).To(And(ContainSubstring(`.workingDir: "/old" -> (absent)`), Not(ContainSubstring("dnsPolicy"))))
	s.ExpectField(deployment(), "{..workingDir}", "/old")
}
