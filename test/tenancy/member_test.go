package tenancy

import (
	"fmt"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
)

const someone = "{kind: ServiceAccount, name: default}"

func TestTheExecutorLimitsATenant(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	modest, greedy := build.RoleBinding("modest", "view", someone).In("$ID"), build.RoleBinding("greedy", "cluster-admin", someone).In("$ID")
	s.editor.Apply(placement("modest", build.Inline(modest)), placement("greedy", build.Inline(greedy)))
	s.waitReason(placement("modest", ""), v1alpha1.ReasonApplyFailed, "system:serviceaccount:nave-tenants:$ID may not create")
	s.onMember.ExpectGone(modest)

	s.runAs("deployer", "admin")
	s.waitReason(placement("modest", ""), v1alpha1.ReasonHealthy)
	s.waitReason(placement("greedy", ""), v1alpha1.ReasonApplyFailed, "system:serviceaccount:$ID:deployer may not escalate")
	s.onMember.ExpectGone(greedy)
	s.Eventually(s.works).WithArguments(v1alpha1.LabelExecutorFor).Should(BeEmpty())

	s.fleetAdmin.Patch(build.Namespace("$ID"), `{"metadata": {"annotations": {"nave.dev/executor": "a:b"}}}`)
	s.waitReason(placement("modest", ""), v1alpha1.ReasonNotPermitted, "annotation nave.dev/executor")
	s.onMember.ExpectPresent(modest)
}

func TestNoPolicyReachesWhatTheExecutorCannot(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	const owned = "ownerReferences: [{apiVersion: example.com/v1, kind: Operator, name: o, uid: '1'}]"
	// The role edit can neither read nor write a Role.
	role := func(name, value string) build.Manifest {
		return build.Object(rbac, "Role", name).In("$ID").Metadata(fmt.Sprintf("annotations: {value: %q}", value))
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
		s.onMember.Apply(role(name, hidden).Metadata(owned), configMap(name, "ours").In("$ID").Metadata(owned))
		versions[name] = s.onMember.Field(role(name, ""), ".metadata.resourceVersion")
		s.editor.Apply(placement(name, build.Inline(role(name, "mine"))+", "+policy), placement(name+"-twin", build.Inline(configMap(name, "ours"))+", "+policy))
	}
	for name := range policies {
		s.waitReason(placement(name+"-twin", ""), v1alpha1.ReasonHealthy)
		s.Expect(s.waitReason(placement(name, ""), v1alpha1.ReasonApplyFailed, "not allowed")).NotTo(ContainSubstring(hidden))
	}
	s.Expect(fmt.Sprint(s.works(v1alpha1.LabelPlacementNamespace))).NotTo(ContainSubstring(hidden))
	for name := range policies {
		s.Expect(fleet.Delete(t.Context(), s.editor.Client, s.Object(placement(name, "")))).To(Succeed())
	}
	for name := range policies {
		s.editor.WaitGone(placement(name, ""))
		s.onMember.ExpectField(role(name, ""), ".metadata.resourceVersion", versions[name])
	}

	// What it may read shows as drift, but for a Secret's values.
	s.onMember.Apply(configMap("shown", "visible").In("$ID"), secret("password", hidden).In("$ID"))
	s.editor.Apply(secret("password", "guess").In("$ID"))
	drifting := placement("drift", "apply: {strategy: ReportOnly}, resources: [{apiVersion: v1, kind: Secret, name: password}], "+build.Inline(configMap("shown", "")))
	s.editor.Apply(drifting)
	s.Expect(s.waitReason(drifting, v1alpha1.ReasonDrifted, "visible", "Secret $ID/password")).NotTo(Or(ContainSubstring(hidden), ContainSubstring("dGhlLW90aGVy")))
}

func TestReplacingNeedsTheRightToDelete(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	writer := func(verbs string) build.Manifest {
		return build.Object(rbac, "ClusterRole", "$ID").With("rules: [{apiGroups: [''], resources: [configmaps], verbs: [get, create, update, patch" + verbs + "]}]")
	}
	s.onMember.Apply(writer(""))
	s.runAs("writer", s.ID)
	fixed := func(value, policy string) build.Manifest {
		return placement("app", build.Inline(configMap("app", value).With("immutable: true"))+", apply: {onDelete: Keep"+policy+"}")
	}
	s.deliver(fixed("1", ""))
	s.editor.Apply(fixed("2", ", onImmutable: Replace"))
	s.waitReason(fixed("", ""), v1alpha1.ReasonApplyFailed, "may not delete")
	s.waitData(configMap("app", "1").In("$ID"))
	s.onMember.Apply(writer(", delete"))
	s.waitData(configMap("app", "2").In("$ID"))
}

func TestTheMemberRefusesAClusterScopedKindThatTheHubDoesNotKnow(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	s.onMember.Apply(build.CRD("$ID.example.com", "Wide").ClusterScoped(), build.CRD("$ID.example.com", "Narrow"))
	// The kind is refused even if the executor is a cluster administrator.
	s.onMember.Apply(build.ClusterRoleBinding("$ID", "cluster-admin", "{kind: ServiceAccount, namespace: $ID, name: root}"))
	s.runAs("root", "view")
	object := func(kind string) build.Manifest { return build.Object("$ID.example.com/v1", kind, "a").In("$ID") }
	s.deliver(placement("narrow", build.Inline(object("Narrow"))))
	s.editor.Apply(placement("wide", build.Inline(object("Wide"))))
	s.waitReason(placement("wide", ""), v1alpha1.ReasonApplyFailed, "a tenant delivers only namespaced objects")
	s.onMember.ExpectGone(object("Wide"))

	// Nor does naming the object keep its owner from deleting it.
	owner := clusterPlacement("$ID-wide", build.Inline(object("Wide")))
	s.fleetAdmin.Apply(owner)
	s.waitReason(owner, v1alpha1.ReasonHealthy)
	s.remove(s.fleetAdmin, owner)
	s.onMember.ExpectGone(object("Wide"))
}

func TestATenantLosesToAClusterPlacement(t *testing.T) {
	t.Parallel()
	for _, first := range []string{"tenant", "administrator"} {
		t.Run(first, func(t *testing.T) {
			t.Parallel()
			s := newTenant(t)
			ours, theirs := configMap("settings", "tenant").In("$ID"), configMap("settings", "administrator").In("$ID")
			marked := ours.Metadata("annotations: {nave.dev/hold: 'true', nave.dev/placements: $ID-rival}")
			app := placement("app", build.Inline(marked)+", apply: {onForeignOwner: TakeOver, onDelete: Delete}")
			rival := clusterPlacement("$ID-rival", build.Inline(theirs))
			if first == "tenant" {
				s.deliver(app)
			}
			s.fleetAdmin.Apply(rival)
			s.waitReason(rival, v1alpha1.ReasonHealthy)
			s.editor.Apply(app)
			s.waitReason(app, v1alpha1.ReasonOwnershipConflict, "$ID-rival")
			s.waitData(theirs)

			uid := s.onMember.UID(theirs)
			s.remove(s.editor, app)
			s.Expect(s.onMember.UID(theirs)).To(Equal(uid))

			// The same content is no conflict, and passes to the tenant as it is.
			s.deliver(placement("app", build.Inline(theirs)))
			s.remove(s.fleetAdmin, rival)
			s.deliver(app)
			s.waitData(ours)
			s.Expect(s.onMember.UID(ours)).To(Equal(uid))
		})
	}
}

func TestATenantCannotKeepABindingFromBeingRevoked(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	lent := build.RoleBinding("lent", "cluster-admin", someone).In("$ID")
	lender := clusterPlacement("$ID-lender", build.Inline(lent))
	revoke := func(claim build.Manifest, reason string) {
		t.Helper()
		s.fleetAdmin.Apply(lender)
		s.waitReason(lender, v1alpha1.ReasonHealthy)
		uid := s.onMember.UID(lent)
		s.editor.Apply(placement("app", build.Inline(claim)))
		s.waitReason(placement("app", ""), reason)
		s.remove(s.fleetAdmin, lender)
		s.Expect(s.onMember.Find(lent)).To(Or(BeNil(), HaveField("GetUID()", Not(Equal(uid)))))
	}
	revoke(lent, v1alpha1.ReasonApplyFailed)
	// This executor may write a binding of that name, though not that binding.
	s.runAs("deployer", "admin")
	revoke(build.RoleBinding("lent", "view", someone).In("$ID"), v1alpha1.ReasonOwnershipConflict)
	s.waitReason(placement("app", ""), v1alpha1.ReasonHealthy)
}
