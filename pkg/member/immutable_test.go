package member_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func TestImmutableFieldsFailUntilReplacementIsAllowed(t *testing.T) {
	t.Parallel()
	statefulSet := `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s}, spec: {replicas: 0, selector: {matchLabels: {a: b}},
		template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: app}]}},
		volumeClaimTemplates: [{metadata: {name: v}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: %s}}}}]}}`
	binding := `{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: $ID},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %s}}`
	frozen := "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, immutable: true, data: {a: %s}}"
	d := deployment("d", "app:1", "")
	for name, tc := range map[string]struct{ before, after, field string }{
		"Job template":    {job("j", "app:1", ""), job("j", "app:2", ""), "spec.template"},
		"selector":        {d, strings.ReplaceAll(d, "{app: d}", "{app: d, tier: web}"), "spec.selector"},
		"claim templates": {fmt.Sprintf(statefulSet, "3Gi"), fmt.Sprintf(statefulSet, "6Gi"), "spec"},
		"roleRef":         {fmt.Sprintf(binding, "view"), fmt.Sprintf(binding, "edit"), "roleRef"},
		"ConfigMap":       {fmt.Sprintf(frozen, "one"), fmt.Sprintf(frozen, "two"), "data"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.place("w", nave(tc.before))
			uid := s.uid(tc.before)
			s.deliver("w", nave(tc.after))
			s.says("w", workv1.WorkDegraded, "True Immutable", tc.field)
			s.says("w", workv1.WorkApplied, "False")
			s.Expect(s.uid(tc.before)).To(Equal(uid))
			s.place("w", nave(tc.after, "on-immutable=Replace"))
			s.Expect(s.uid(tc.after)).NotTo(Equal(uid))
			s.Eventually(func() []string { return s.events("w") }).Should(ContainElement(HavePrefix("Applied: Replaced")))
		})
	}
}

func TestReplacingAStatefulSetKeepsItsPods(t *testing.T) {
	s := newScene(t)
	set := `{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: s}, spec: {serviceName: a, podManagementPolicy: %s, selector: {matchLabels: {a: b}},
		template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: app}]}}}}`
	pod := "{apiVersion: v1, kind: Pod, metadata: {name: s-0}}"
	s.place("w", nave(fmt.Sprintf(set, "OrderedReady")))
	uid := s.uid(pod)
	s.place("w", nave(fmt.Sprintf(set, "Parallel"), "on-immutable=Replace"))
	s.Expect(s.uid(pod)).To(Equal(uid))
}

func TestInvalidManifestReplacesNothing(t *testing.T) {
	forEachStrategy(t, func(s *scene, strategy string) {
		d := deployment("d", "app:1", "")
		s.place("w", nave(d, strategy, "on-immutable=Replace"))
		uid := s.uid(d)
		s.deliver("w", nave(strings.ReplaceAll(deployment("d", "app:1", "replicas: -1,"), "{app: d}", "{app: other}"), strategy, "on-immutable=Replace"))
		s.says("w", workv1.WorkDegraded, "True ApplyFailed", "not replaced", "spec.replicas")
		s.Expect(s.uid(d)).To(Equal(uid))
	})
}

func TestAdmissionPolicyIsNotGotRoundByReplacing(t *testing.T) {
	s := newScene(t)
	cm := configMap("c", "a: one")
	s.place("w", nave(cm, "on-immutable=Replace"))
	uid := s.uid(cm)
	s.deny("UPDATE", func() error { return s.member.Client.Update(t.Context(), s.live(cm), client.DryRunAll) })
	s.deliver("w", nave(configMap("c", "a: two"), "on-immutable=Replace"))
	s.says("w", workv1.WorkDegraded, "True ApplyFailed", "ValidatingAdmissionPolicy")
	s.Expect(s.uid(cm)).To(Equal(uid))
}

// deny refuses an operation on the scene's ConfigMaps, waits until probe is refused, and returns the binding that does it.
func (s *scene) deny(operation string, probe func() error) string {
	s.create(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: $ID}, spec: {
		matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [configmaps], operations: [` + operation + `]}]},
		validations: [{expression: "request.namespace != '$ID'"}]}}`)
	binding := `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $ID},
		spec: {policyName: $ID, validationActions: [Deny]}}`
	s.create(binding)
	s.Eventually(probe).Should(MatchError(ContainSubstring("ValidatingAdmissionPolicy")))
	return binding
}

func TestSafeNeverReplacesAClaim(t *testing.T) {
	s := newScene(t)
	claim := "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: c}, spec: {accessModes: [%s], resources: {requests: {storage: 1Gi}}}}"
	s.deliver("w", nave(fmt.Sprintf(claim, "ReadWriteOnce")))
	s.says("w", workv1.WorkApplied, "True")
	uid := s.uid(fmt.Sprintf(claim, ""))
	s.deliver("w", nave(fmt.Sprintf(claim, "ReadWriteMany"), "on-immutable=Replace"))
	s.says("w", workv1.WorkDegraded, "True Immutable", "may hold data")
	s.Expect(s.uid(fmt.Sprintf(claim, ""))).To(Equal(uid))
}

func TestImmutableObjectRecreatedWithOtherData(t *testing.T) {
	s := newScene(t)
	frozen := "{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, immutable: true, data: {a: %s}}"
	ours := fmt.Sprintf(frozen, "ours")
	s.place("w", nave(ours))
	s.stop()
	s.delete(ours)
	s.create(fmt.Sprintf(frozen, "theirs"))
	s.start()
	s.says("w", workv1.WorkDegraded, "True Immutable")
	s.place("w", nave(ours, "on-immutable=Replace"))
	s.is(ours, ".data.a", "ours")
}

func TestServiceReplacement(t *testing.T) {
	t.Parallel()
	service := "{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {%s ports: [{port: 80}]}}"
	t.Run("with a taken address deletes nothing", func(t *testing.T) {
		s := newScene(t)
		other, ours := fmt.Sprintf(service, "other", ""), fmt.Sprintf(service, "s", "")
		s.create(other)
		s.place("w", nave(ours))
		uid := s.uid(ours)
		s.deliver("w", nave(fmt.Sprintf(service, "s", "clusterIP: "+s.field(other, ".spec.clusterIP")+","), "on-immutable=Replace"))
		s.says("w", workv1.WorkDegraded, "True")
		s.Expect(s.uid(ours)).To(Equal(uid))
	})
	t.Run("keeping its own node port", func(t *testing.T) {
		s := newScene(t)
		balanced := "{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {type: LoadBalancer, loadBalancerClass: example.com/%s, ports: [{port: 80, nodePort: 30053}]}}"
		s.deliver("w", nave(fmt.Sprintf(balanced, "a")))
		s.says("w", workv1.WorkApplied, "True")
		s.deliver("w", nave(fmt.Sprintf(balanced, "b"), "on-immutable=Replace"))
		s.says("w", workv1.WorkApplied, "True")
	})
}
