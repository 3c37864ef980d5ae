package tenancy

import (
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

// userWith returns a client of someone who may list the tenant's placements, and has these rules too.
func (s *scenario) userWith(name, rules string) *harness.Cluster {
	s.T.Helper()
	s.fleetAdmin.Apply(build.Object(rbac, "ClusterRole", "$ID-"+name).With("rules: [" + rules +
		", {apiGroups: [nave.dev], resources: [tenantplacements], verbs: [list]}]"))
	return s.user(s.ID + "-" + name)
}

func TestAnAuthorMustReadSecrets(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	const writes = "{apiGroups: [nave.dev], resources: [tenantplacements], verbs: [create, patch]}, "
	partial := s.userWith("partial", writes+"{apiGroups: [''], resources: [secrets], resourceNames: [one], verbs: [get]}")
	reader := s.userWith("reader", writes+"{apiGroups: [''], resources: [secrets], verbs: [get]}")
	refused := MatchError(ContainSubstring("needs the verb get on all secrets in namespace " + s.ID))

	app, change := placement("app", build.Inline(configMap("app", "1"))), `{"spec": {"resources": [{"apiVersion": "v1", "kind": "Secret", "name": "two"}]}}`
	s.Expect(partial.TryApply(app)).To(refused)
	s.Expect(reader.TryApply(app)).To(Succeed())
	partial.Patch(app, `{"metadata": {"labels": {"a": "b"}}}`)
	s.Expect(partial.TryPatch(app, change)).To(refused)
	reader.Patch(app, change)
}

func TestATenantCannotChooseItsExecutorOrSources(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	owner := s.userWith("owner", "{apiGroups: [''], resources: [namespaces, namespaces/status], verbs: [patch]}")
	refused := MatchError(ContainSubstring("nave.dev/executor needs the verb create on clusterplacements"))
	annotate := func(key, value string) string { return `{"metadata": {"annotations": {"` + key + `": ` + value + `}}}` }
	home := build.Namespace("$ID")

	owner.Patch(home, annotate("note", `"mine"`))
	s.Expect(owner.TryPatch(home, annotate(v1alpha1.AnnotationExecutor, `"root"`))).To(refused)
	s.Expect(owner.TryPatchStatus(home, annotate(v1alpha1.AnnotationExecutor, `"root"`))).To(refused)
	s.fleetAdmin.Patch(home, annotate(v1alpha1.AnnotationExecutor, `"modest"`))
	s.Expect(owner.TryPatch(home, annotate(v1alpha1.AnnotationExecutor, `"root"`))).To(refused)
	s.Expect(owner.TryPatch(home, annotate(v1alpha1.AnnotationExecutor, "null"))).To(refused)
	s.Expect(owner.TryPatch(home, annotate(v1alpha1.AnnotationAllowedSources, `"https://charts.example.com"`))).To(refused)
	s.fleetAdmin.Patch(home, annotate(v1alpha1.AnnotationAllowedSources, `"https://charts.example.com/web"`))
	s.Expect(owner.TryPatchStatus(home, annotate(v1alpha1.AnnotationAllowedSources, `"https://charts.example.com"`))).To(refused)
	owner.Patch(home, annotate("note", "null"))

	s.fleetAdmin.Apply(build.Object(rbac, "ClusterRole", "$ID").With("rules: [{apiGroups: [''], resources: [namespaces], verbs: [create]}]"),
		build.ClusterRoleBinding("$ID", "$ID", "{kind: User, name: $ID-edit}"))
	s.Eventually(func() error { return s.editor.TryCreate(build.Namespace("$ID-new"), client.DryRunAll) }).Should(Succeed())
	s.Expect(s.editor.TryCreate(build.Namespace("$ID-new").Metadata("annotations: {nave.dev/executor: root}"), client.DryRunAll)).To(refused)
}

func TestATenantCannotLabelItsNamespace(t *testing.T) {
	t.Parallel()
	s := newScenario(t)
	const patches = "{apiGroups: [''], resources: [namespaces, namespaces/status], verbs: [patch]}"
	tenant := s.userWith("tenant", patches+", {apiGroups: [nave.dev], resources: [tenantplacements], verbs: [create]}")
	refused := MatchError(ContainSubstring("a tenant cannot change the labels of its Namespace"))
	const label = `{"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "privileged"}}}`
	home := build.Namespace("$ID")

	tenant.Patch(home, `{"metadata": {"annotations": {"note": "mine"}}}`)
	s.Expect(tenant.TryPatch(home, label)).To(refused)
	s.Expect(tenant.TryPatchStatus(home, label)).To(refused)
	s.userWith("caretaker", patches).Patch(home, label)
	s.fleetAdmin.Patch(home, `{"metadata": {"labels": {"team": "web"}}}`)
}

// order starts an order for the TenantPlacement that is named as the tenant's namespace.
func (s *scenario) order(namespace, name string, builder build.OrderBuilder) build.OrderBuilder {
	return builder.Named(s.Expand(namespace), s.Expand(name)).For(s.ID).Kind(v1alpha1.KindTenantPlacement)
}

// giveOrder creates an order, and waits for its state.
func (s *scenario) giveOrder(c *harness.Cluster, order build.OrderBuilder, state v1alpha1.OrderState) {
	s.T.Helper()
	c.Create(order.Obj())
	s.Expect(s.fleetAdmin.WaitOrder(order.Obj(), string(state)+":").Status.State).To(Equal(state))
}

// The tenant's placement, its neighbour's and the grant have one name.
func TestOrdersStayInTheirNamespace(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	admin, viewer := s.user("admin"), s.user("view")
	pause, rollback := build.Order(v1alpha1.ActionPause), build.Order(v1alpha1.ActionRollback)
	const gated = ", rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, approval: true}]}"
	app := placement("$ID", build.Inline(configMap("app", "1"))+gated)
	s.Expect(viewer.TryApply(app)).To(Satisfy(apierrors.IsForbidden))
	s.editor.Apply(app)
	s.waitReason(app, v1alpha1.ReasonAwaitingApproval)
	s.Expect(s.works(v1alpha1.LabelExecutorFor)).To(BeEmpty())
	current := harness.Get(viewer, &v1alpha1.TenantPlacement{ObjectMeta: build.Named(s.ID, s.ID)})
	s.Expect(admin.Client.Status().Update(t.Context(), current)).To(Satisfy(apierrors.IsForbidden))
	approve := build.Order(v1alpha1.ActionApprove).Stage("prod").Revision(current.Status.Revision)

	s.Expect(viewer.TryCreate(s.order("$ID", "a", pause).Obj())).To(Satisfy(apierrors.IsForbidden))
	s.Expect(s.editor.TryCreate(s.order("$ID", "a", approve).Obj())).To(MatchError(ContainSubstring("the verb approve on tenantplacements")))
	s.Expect(admin.TryCreate(s.order("$ID", "a", pause).Kind(v1alpha1.KindClusterPlacement).Obj())).To(MatchError(ContainSubstring("the verb pause on clusterplacements")))
	s.Expect(admin.TryCreate(s.order("$ID-other", "a", pause).Obj())).To(Satisfy(apierrors.IsForbidden))

	// Even from an administrator, these orders do not affect the tenant's placement.
	s.giveOrder(s.fleetAdmin, s.order("$ID", "cluster", pause).Kind(v1alpha1.KindClusterPlacement), v1alpha1.OrderRejected)
	s.giveOrder(s.fleetAdmin, s.order("$ID-other", "pause", pause), v1alpha1.OrderActive)
	s.giveOrder(s.fleetAdmin, s.order("nave-system", "$ID", pause), v1alpha1.OrderActive)
	s.giveOrder(s.fleetAdmin, s.order("$ID-other", "approve", approve), v1alpha1.OrderRejected)
	s.onMember.ExpectGone(configMap("app", "").In("$ID"))
	s.giveOrder(admin, s.order("$ID", "approve", approve), v1alpha1.OrderDone)
	s.waitData(configMap("app", "1").In("$ID"))

	ownPause := s.order("$ID", "pause", pause)
	s.giveOrder(s.editor, ownPause, v1alpha1.OrderActive)
	s.editor.Apply(placement("$ID", build.Inline(configMap("app", "2"))+gated))
	second := s.editor.WaitPlacement(app, harness.HaveRevision(2), harness.HaveReason(v1alpha1.ReasonPaused)).Revision
	s.giveOrder(admin, s.order("$ID", "approve-second", approve.Revision(second)), v1alpha1.OrderDone)
	s.fleetAdmin.Apply(grant.Spec(build.Inline(configMap("theirs", "1").In("$ID"))))
	s.waitData(configMap("theirs", "1").In("$ID"))
	s.waitData(configMap("app", "1").In("$ID"))
	s.editor.Delete(ownPause.Obj())
	s.fleetAdmin.WaitGone(ownPause.Obj())
	s.waitData(configMap("app", "2").In("$ID"))

	// A rollback finds only the tenant's own revisions.
	granting := harness.Get(s.fleetAdmin, &v1alpha1.ClusterPlacement{ObjectMeta: build.Named("", s.ID)})
	s.giveOrder(s.editor, s.order("$ID", "theirs", rollback.Revision(granting.Status.Revision)), v1alpha1.OrderRejected)
	s.giveOrder(s.editor, s.order("$ID", "ours", rollback.Revision(current.Status.Revision)), v1alpha1.OrderDone)
	s.waitData(configMap("app", "1").In("$ID"))
}
