package member_test

import (
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
)

func TestImmutableFieldsFailUntilReplacementIsAllowed(t *testing.T) {
	t.Parallel()
	statefulSet := build.StatefulSet("s", "app").Spec("replicas: 0",
		"volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: %s}}}}]")
	binding := build.ClusterRoleBinding("$ID", "%s")
	frozen := build.ConfigMap("c", "a: %s").With("immutable: true")
	d := deployment("d", "app:1")
	for name, tc := range map[string]struct {
		before, after build.Manifest
		field         string
	}{
		"Job template":    {build.Job("j", "app:1"), build.Job("j", "app:2"), "spec.template"},
		"selector":        {d, d.ReplaceAll("{app: d}", "{app: d, tier: web}"), "spec.selector"},
		"claim templates": {statefulSet.Format("3Gi"), statefulSet.Format("6Gi"), "spec"},
		"roleRef":         {binding.Format("view"), binding.Format("edit"), "roleRef"},
		"ConfigMap":       {frozen.Format("one"), frozen.Format("two"), "data"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t)
			s.deliver("w", nave(tc.before))
			uid := s.member.UID(tc.before)
			s.applyWork("w", nave(tc.after))
			s.waitCondition("w", workv1.WorkDegraded, "True Immutable", tc.field)
			s.waitCondition("w", workv1.WorkApplied, "False")
			s.Expect(s.member.UID(tc.before)).To(Equal(uid))
			s.deliver("w", nave(tc.after, "on-immutable=Replace"))
			s.Expect(s.member.UID(tc.after)).NotTo(Equal(uid))
			s.Eventually(s.events).WithArguments("w").Should(ContainElement(HavePrefix("Applied: Replaced")))
		})
	}
}

func TestReplacingAStatefulSetKeepsItsPods(t *testing.T) {
	s := newScenario(t)
	set := build.StatefulSet("s", "app").Spec("serviceName: a, podManagementPolicy: %s")
	pod := build.Object("v1", "Pod", "s-0")
	s.deliver("w", nave(set.Format("OrderedReady")))
	uid := s.member.UID(pod)
	s.deliver("w", nave(set.Format("Parallel"), "on-immutable=Replace"))
	s.Expect(s.member.UID(pod)).To(Equal(uid))
}

func TestInvalidManifestReplacesNothing(t *testing.T) {
	forEachStrategy(t, func(s *scenario, strategy string) {
		d := deployment("d", "app:1")
		s.deliver("w", nave(d, strategy, "on-immutable=Replace"))
		uid := s.member.UID(d)
		s.applyWork("w", nave(deployment("d", "app:1").Spec("replicas: -1").ReplaceAll("{app: d}", "{app: other}"), strategy, "on-immutable=Replace"))
		s.waitCondition("w", workv1.WorkDegraded, "True ApplyFailed", "not replaced", "spec.replicas")
		s.Expect(s.member.UID(d)).To(Equal(uid))
	})
}

func TestReplacementDoesNotBypassAnAdmissionPolicy(t *testing.T) {
	s := newScenario(t)
	cm := build.ConfigMap("c", "a: one")
	s.deliver("w", nave(cm, "on-immutable=Replace"))
	uid := s.member.UID(cm)
	s.deny("UPDATE", func() error { return s.member.Client.Update(t.Context(), s.member.Find(cm), client.DryRunAll) })
	s.applyWork("w", nave(build.ConfigMap("c", "a: two"), "on-immutable=Replace"))
	s.waitCondition("w", workv1.WorkDegraded, "True ApplyFailed", "ValidatingAdmissionPolicy")
	s.Expect(s.member.UID(cm)).To(Equal(uid))
}

// deny refuses an operation on the scenario's ConfigMaps, waits until probe is refused, and returns the binding that does it.
func (s *scenario) deny(operation string, probe func() error) build.Manifest {
	s.member.CreateWithRetry(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: $ID}, spec: {
		matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [` + operation + `]}]},
		validations: [{expression: "request.namespace != '$ID'"}]}}`)
	binding := build.Manifest(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $ID},
		spec: {policyName: $ID, validationActions: [Deny]}}`)
	s.member.CreateWithRetry(binding)
	s.Eventually(probe).Should(MatchError(ContainSubstring("ValidatingAdmissionPolicy")))
	return binding
}

func TestSafeNeverReplacesAClaim(t *testing.T) {
	s := newScenario(t)
	claim := build.Manifest("{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c}, spec: {accessModes: [%s], resources: {requests: {storage: 1Gi}}}}")
	s.applyWork("w", nave(claim.Format("ReadWriteOnce")))
	s.waitCondition("w", workv1.WorkApplied, "True")
	uid := s.member.UID(claim.Format(""))
	s.applyWork("w", nave(claim.Format("ReadWriteMany"), "on-immutable=Replace"))
	s.waitCondition("w", workv1.WorkDegraded, "True Immutable", "may hold data")
	s.Expect(s.member.UID(claim.Format(""))).To(Equal(uid))
}

func TestImmutableObjectRecreatedWithOtherData(t *testing.T) {
	s := newScenario(t)
	frozen := build.ConfigMap("c", "a: %s").With("immutable: true")
	ours := frozen.Format("ours")
	s.deliver("w", nave(ours))
	s.stop()
	s.member.Delete(ours)
	s.member.CreateWithRetry(frozen.Format("theirs"))
	s.start()
	s.waitCondition("w", workv1.WorkDegraded, "True Immutable")
	s.deliver("w", nave(ours, "on-immutable=Replace"))
	s.member.ExpectField(ours, ".data.a", "ours")
}

func TestServiceReplacement(t *testing.T) {
	t.Parallel()
	service := build.Service("%s", "%s ports: [{port: 80}]")
	t.Run("with a taken address deletes nothing", func(t *testing.T) {
		s := newScenario(t)
		other, ours := service.Format("other", ""), service.Format("s", "")
		s.member.CreateWithRetry(other)
		s.deliver("w", nave(ours))
		uid := s.member.UID(ours)
		s.applyWork("w", nave(service.Format("s", "clusterIP: "+s.member.Field(other, ".spec.clusterIP")+","), "on-immutable=Replace"))
		s.waitCondition("w", workv1.WorkDegraded, "True")
		s.Expect(s.member.UID(ours)).To(Equal(uid))
	})
	t.Run("keeping its own node port", func(t *testing.T) {
		s := newScenario(t)
		balanced := build.Service("s", "type: LoadBalancer, loadBalancerClass: example.com/%s, ports: [{port: 80, nodePort: 30053}]")
		s.applyWork("w", nave(balanced.Format("a")))
		s.waitCondition("w", workv1.WorkApplied, "True")
		s.applyWork("w", nave(balanced.Format("b"), "on-immutable=Replace"))
		s.waitCondition("w", workv1.WorkApplied, "True")
	})
}
