package tenancy

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

const someone = "{kind: ServiceAccount, name: default}"

func TestTheExecutorBoundsATenant(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	modest, greedy := roleBinding("modest", "view", someone), roleBinding("greedy", "cluster-admin", someone)
	s.apply(s.editor, placement("modest", manifests(modest)), placement("greedy", manifests(greedy)))
	s.says(placement("modest", ""), v1alpha1.ReasonApplyFailed, "system:serviceaccount:nave-tenants:$NS may not create")
	s.lacks(modest)

	s.runAs("deployer", "admin")
	s.says(placement("modest", ""), v1alpha1.ReasonHealthy)
	s.says(placement("greedy", ""), v1alpha1.ReasonApplyFailed, "system:serviceaccount:$NS:deployer may not escalate")
	s.lacks(greedy)
	s.Eventually(s.works).WithArguments(v1alpha1.LabelExecutorFor).Should(BeEmpty())

	s.Expect(s.patch(s.fleetAdmin, namespace("$NS"), `{"metadata": {"annotations": {"nave.dev/executor": "a:b"}}}`)).To(Succeed())
	s.says(placement("modest", ""), v1alpha1.ReasonNotPermitted, "annotation nave.dev/executor")
	s.uid(modest)
}

func TestNoPolicyReachesWhatTheExecutorCannot(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	const owned = ", ownerReferences: [{apiVersion: example.com/v1, kind: Operator, name: o, uid: '1'}]"
	// The role edit can neither read nor write a Role.
	role := func(name, metadata, value string) string {
		return fmt.Sprintf("{%skind: Role, metadata: {namespace: $NS, name: %s, annotations: {value: %q}%s}}", rbac, name, value, metadata)
	}
	policies := map[string]string{
		"adopt":     "apply: {onDelete: Delete, onForeignOwner: CoOwn}",
		"if-same":   "apply: {onExisting: AdoptIfSame, onForeignOwner: CoOwn}",
		"take-over": "apply: {onForeignOwner: TakeOver}",
		"report":    "apply: {strategy: ReportOnly}",
		"health":    "apply: {strategy: CreateOnly, onForeignOwner: CoOwn}, health: [{healthy: 'has(object.data) || {\"a\": true}[object.metadata.annotations.value]'}]",
	}
	versions := map[string]string{}
	for name, policy := range policies {
		s.apply(s.onMember, role(name, owned, hidden), strings.Replace(configMap("$NS", name, "ours"), "name: "+name, "name: "+name+owned, 1))
		before, err := s.get(s.onMember, role(name, "", ""))
		s.Expect(err).To(Succeed())
		versions[name] = before.GetResourceVersion()
		s.apply(s.editor, placement(name, manifests(role(name, "", "mine"))+", "+policy), placement(name+"-twin", manifests(configMap("", name, "ours"))+", "+policy))
	}
	for name := range policies {
		s.says(placement(name+"-twin", ""), v1alpha1.ReasonHealthy)
		s.Expect(s.says(placement(name, ""), v1alpha1.ReasonApplyFailed, "not allowed")).NotTo(ContainSubstring(hidden))
	}
	s.Expect(fmt.Sprint(s.works(v1alpha1.LabelPlacementNamespace))).NotTo(ContainSubstring(hidden))
	for name := range policies {
		s.Expect(fleet.Delete(t.Context(), s.editor, s.object(placement(name, "")))).To(Succeed())
	}
	for name := range policies {
		s.gone(s.editor, placement(name, ""))
		after, err := s.get(s.onMember, role(name, "", ""))
		s.Expect(err).To(Succeed())
		s.Expect(after.GetResourceVersion()).To(Equal(versions[name]), name)
	}

	// What it may read shows as drift, but for a Secret's values.
	s.apply(s.onMember, configMap("$NS", "shown", "visible"), secret("$NS", "password", hidden))
	s.apply(s.editor, secret("$NS", "password", "guess"))
	drifting := placement("drift", "apply: {strategy: ReportOnly}, resources: [{apiVersion: v1, kind: Secret, name: password}], "+manifests(configMap("", "shown", "")))
	s.apply(s.editor, drifting)
	s.Expect(s.says(drifting, v1alpha1.ReasonDrifted, "visible", "Secret $NS/password")).NotTo(Or(ContainSubstring(hidden), ContainSubstring("dGhlLW90aGVy")))
}

func TestReplacingNeedsTheRightToDelete(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	writer := func(verbs string) string {
		return "{" + rbac + "kind: ClusterRole, metadata: {name: $NS}, rules: [{apiGroups: [''], resources: [configmaps], verbs: [get, create, update, patch" + verbs + "]}]}"
	}
	s.apply(s.onMember, writer(""))
	s.runAs("writer", s.ns)
	fixed := func(value, policy string) string {
		return placement("app", manifests(strings.Replace(configMap("", "app", value), " data:", " immutable: true, data:", 1))+", apply: {onDelete: Keep"+policy+"}")
	}
	s.deliver(fixed("1", ""))
	s.apply(s.editor, fixed("2", ", onImmutable: Replace"))
	s.says(fixed("", ""), v1alpha1.ReasonApplyFailed, "may not delete")
	s.holds(configMap("$NS", "app", "1"))
	s.apply(s.onMember, writer(", delete"))
	s.holds(configMap("$NS", "app", "2"))
}

func TestTheMemberRefusesAClusterScopedKindThatTheHubDoesNotKnow(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	for kind, scope := range map[string]string{"Wide": "Cluster", "Narrow": "Namespaced"} {
		s.apply(s.onMember, fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[1]ss.$NS.example.com},
			spec: {group: $NS.example.com, scope: %[3]s, names: {kind: %[2]s, plural: %[1]ss},
			versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`, strings.ToLower(kind), kind, scope))
	}
	// Not even an executor that may do anything gets out.
	s.apply(s.onMember, strings.Replace(roleBinding("$NS", "cluster-admin", "{kind: ServiceAccount, namespace: $NS, name: root}"),
		"RoleBinding, metadata: {namespace: $NS,", "ClusterRoleBinding, metadata: {", 1))
	s.runAs("root", "view")
	object := func(kind string) string {
		return "{apiVersion: $NS.example.com/v1, kind: " + kind + ", metadata: {namespace: $NS, name: a}}"
	}
	s.deliver(placement("narrow", manifests(object("Narrow"))))
	s.apply(s.editor, placement("wide", manifests(object("Wide"))))
	s.says(placement("wide", ""), v1alpha1.ReasonApplyFailed, "a tenant delivers only namespaced objects")
	s.lacks(object("Wide"))

	// Nor does naming the object keep its owner from deleting it.
	owner := clusterPlacement("$NS-wide", manifests(object("Wide")))
	s.apply(s.fleetAdmin, owner)
	s.says(owner, v1alpha1.ReasonHealthy)
	s.remove(s.fleetAdmin, owner)
	s.lacks(object("Wide"))
}

func TestATenantLosesToAClusterPlacement(t *testing.T) {
	t.Parallel()
	for _, first := range []string{"tenant", "administrator"} {
		t.Run(first, func(t *testing.T) {
			t.Parallel()
			s := newTenant(t)
			ours, theirs := configMap("$NS", "settings", "tenant"), configMap("$NS", "settings", "administrator")
			marked := strings.Replace(ours, "name: settings", "name: settings, annotations: {nave.dev/hold: 'true', nave.dev/placements: $NS-rival}", 1)
			app := placement("app", manifests(marked)+", apply: {onForeignOwner: TakeOver, onDelete: Delete}")
			rival := clusterPlacement("$NS-rival", manifests(theirs))
			if first == "tenant" {
				s.deliver(app)
			}
			s.apply(s.fleetAdmin, rival)
			s.says(rival, v1alpha1.ReasonHealthy)
			s.apply(s.editor, app)
			s.says(app, v1alpha1.ReasonOwnershipConflict, "$NS-rival")
			s.holds(theirs)

			uid := s.uid(theirs)
			s.remove(s.editor, app)
			s.Expect(s.uid(theirs)).To(Equal(uid))

			// The same content is no conflict, and passes to the tenant as it is.
			s.deliver(placement("app", manifests(theirs)))
			s.remove(s.fleetAdmin, rival)
			s.deliver(app)
			s.holds(ours)
			s.Expect(s.uid(ours)).To(Equal(uid))
		})
	}
}

func TestATenantCannotKeepABindingFromBeingRevoked(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	lent := roleBinding("lent", "cluster-admin", someone)
	lender := clusterPlacement("$NS-lender", manifests(lent))
	revoke := func(claim, reason string) {
		t.Helper()
		s.apply(s.fleetAdmin, lender)
		s.says(lender, v1alpha1.ReasonHealthy)
		uid := s.uid(lent)
		s.apply(s.editor, placement("app", manifests(claim)))
		s.says(placement("app", ""), reason)
		s.remove(s.fleetAdmin, lender)
		after, _ := s.get(s.onMember, lent)
		s.Expect(after.GetUID()).NotTo(Equal(uid))
	}
	revoke(lent, v1alpha1.ReasonApplyFailed)
	// This executor may write a binding of that name, though not that binding.
	s.runAs("deployer", "admin")
	revoke(roleBinding("lent", "view", someone), v1alpha1.ReasonOwnershipConflict)
	s.says(placement("app", ""), v1alpha1.ReasonHealthy)
}
