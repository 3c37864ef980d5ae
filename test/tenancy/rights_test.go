package tenancy

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// userWith returns a client of someone who may list the tenant's placements, and has these rules too.
func (s *scene) userWith(name, rules string) client.Client {
	s.t.Helper()
	s.apply(s.fleetAdmin, "{"+rbac+"kind: ClusterRole, metadata: {name: $NS-"+name+"}, rules: ["+rules+
		", {apiGroups: [nave.dev], resources: [tenantplacements], verbs: [list]}]}")
	return s.user(s.ns + "-" + name)
}

func TestAnAuthorMustReadSecrets(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	const writes = "{apiGroups: [nave.dev], resources: [tenantplacements], verbs: [create, patch]}, "
	partial := s.userWith("partial", writes+"{apiGroups: [''], resources: [secrets], resourceNames: [one], verbs: [get]}")
	reader := s.userWith("reader", writes+"{apiGroups: [''], resources: [secrets], verbs: [get]}")
	refused := MatchError(ContainSubstring("needs the verb get on all secrets in namespace " + s.ns))

	app, change := placement("app", manifests(configMap("", "app", "1"))), `{"spec": {"resources": [{"apiVersion": "v1", "kind": "Secret", "name": "two"}]}}`
	s.Expect(s.try(partial, app)).To(refused)
	s.Expect(s.try(reader, app)).To(Succeed())
	s.Expect(s.patch(partial, app, `{"metadata": {"labels": {"a": "b"}}}`)).To(Succeed())
	s.Expect(s.patch(partial, app, change)).To(refused)
	s.Expect(s.patch(reader, app, change)).To(Succeed())
}

func TestATenantCannotChooseItsExecutor(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	owner := s.userWith("owner", "{apiGroups: [''], resources: [namespaces, namespaces/status], verbs: [patch]}")
	refused := MatchError(ContainSubstring("nave.dev/executor needs the verb create on clusterplacements"))
	annotate := func(key, value string) string { return `{"metadata": {"annotations": {"` + key + `": ` + value + `}}}` }
	home := namespace("$NS")

	s.Expect(s.patch(owner, home, annotate("note", `"mine"`))).To(Succeed())
	s.Expect(s.patch(owner, home, annotate(v1alpha1.AnnotationExecutor, `"root"`))).To(refused)
	byStatus := client.RawPatch(types.MergePatchType, []byte(annotate(v1alpha1.AnnotationExecutor, `"root"`)))
	s.Expect(owner.Status().Patch(t.Context(), s.object(home), byStatus)).To(refused)
	s.Expect(s.patch(s.fleetAdmin, home, annotate(v1alpha1.AnnotationExecutor, `"modest"`))).To(Succeed())
	s.Expect(s.patch(owner, home, annotate(v1alpha1.AnnotationExecutor, `"root"`))).To(refused)
	s.Expect(s.patch(owner, home, annotate(v1alpha1.AnnotationExecutor, "null"))).To(refused)
	s.Expect(s.patch(owner, home, annotate("note", "null"))).To(Succeed())

	s.apply(s.fleetAdmin, "{"+rbac+"kind: ClusterRole, metadata: {name: $NS}, rules: [{apiGroups: [''], resources: [namespaces], verbs: [create]}]}",
		"{"+rbac+"kind: ClusterRoleBinding, metadata: {name: $NS}, subjects: [{kind: User, name: $NS-edit}], "+
			"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: $NS}}")
	s.Eventually(func() error { return s.editor.Create(t.Context(), s.object(namespace("$NS-new")), client.DryRunAll) }).Should(Succeed())
	s.Expect(s.editor.Create(t.Context(), s.object(namespace("$NS-new, annotations: {nave.dev/executor: root}")), client.DryRunAll)).To(refused)
}

func TestATenantCannotLabelItsNamespace(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	const patches = "{apiGroups: [''], resources: [namespaces, namespaces/status], verbs: [patch]}"
	tenant := s.userWith("tenant", patches+", {apiGroups: [nave.dev], resources: [tenantplacements], verbs: [create]}")
	refused := MatchError(ContainSubstring("a tenant cannot change the labels of its Namespace"))
	const label = `{"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "privileged"}}}`
	home := namespace("$NS")

	s.Expect(s.patch(tenant, home, `{"metadata": {"annotations": {"note": "mine"}}}`)).To(Succeed())
	s.Expect(s.patch(tenant, home, label)).To(refused)
	s.Expect(tenant.Status().Patch(t.Context(), s.object(home), client.RawPatch(types.MergePatchType, []byte(label)))).To(refused)
	s.Expect(s.patch(s.userWith("caretaker", patches), home, label)).To(Succeed())
	s.Expect(s.patch(s.fleetAdmin, home, `{"metadata": {"labels": {"team": "web"}}}`)).To(Succeed())
}

func order(home, name, kind, fields string) string {
	return "{apiVersion: nave.dev/v1alpha1, kind: PlacementOrder, metadata: {namespace: " + home + ", name: " + name +
		"}, spec: {placement: {kind: " + kind + ", name: $NS}, " + fields + "}}"
}

// give creates an order, and waits for its state.
func (s *scene) give(c client.Client, text string, state v1alpha1.OrderState) {
	s.t.Helper()
	s.Expect(c.Create(s.t.Context(), s.object(text))).To(Succeed())
	s.Eventually(func() (any, error) {
		answered, err := s.get(s.fleetAdmin, text)
		return answered.Object["status"], err
	}).Should(HaveKeyWithValue("state", string(state)), text)
}

// The tenant's placement, its neighbour's and the grant have one name.
func TestOrdersStayInTheirNamespace(t *testing.T) {
	t.Parallel()
	s := newTenant(t)
	admin, viewer := s.user("admin"), s.user("view")
	const tenant, cluster = v1alpha1.KindTenantPlacement, v1alpha1.KindClusterPlacement
	app := placement("$NS", manifests(configMap("", "app", "1"))+", rollout: {stages: [{name: prod, clusters: {labelSelector: {}}, approval: true}]}")
	s.Expect(s.try(viewer, app)).To(Satisfy(apierrors.IsForbidden))
	s.apply(s.editor, app)
	s.says(app, v1alpha1.ReasonAwaitingApproval)
	s.Expect(s.works(v1alpha1.LabelExecutorFor)).To(BeEmpty())
	current := &v1alpha1.TenantPlacement{}
	s.Expect(viewer.Get(t.Context(), client.ObjectKey{Namespace: s.ns, Name: s.ns}, current)).To(Succeed())
	s.Expect(admin.Status().Update(t.Context(), current)).To(Satisfy(apierrors.IsForbidden))
	approve := "action: Approve, stage: prod, revision: " + current.Status.Revision

	create := func(c client.Client, text string) error { return c.Create(t.Context(), s.object(text)) }
	s.Expect(create(viewer, order("$NS", "a", tenant, "action: Pause"))).To(Satisfy(apierrors.IsForbidden))
	s.Expect(create(s.editor, order("$NS", "a", tenant, approve))).To(MatchError(ContainSubstring("the verb approve on tenantplacements")))
	s.Expect(create(admin, order("$NS", "a", cluster, "action: Pause"))).To(MatchError(ContainSubstring("the verb pause on clusterplacements")))
	s.Expect(create(admin, order("$OTHER", "a", tenant, "action: Pause"))).To(Satisfy(apierrors.IsForbidden))

	// Whoever gives them, these pauses hold nothing up but the neighbour.
	s.give(s.fleetAdmin, order("$NS", "cluster", cluster, "action: Pause"), v1alpha1.OrderRejected)
	s.give(s.fleetAdmin, order("$OTHER", "pause", tenant, "action: Pause"), v1alpha1.OrderActive)
	s.give(s.fleetAdmin, order("nave-system", "$NS", tenant, "action: Pause"), v1alpha1.OrderActive)
	s.give(s.fleetAdmin, order("$OTHER", "approve", tenant, approve), v1alpha1.OrderRejected)
	s.lacks(configMap("$NS", "app", ""))
	s.give(admin, order("$NS", "approve", tenant, approve), v1alpha1.OrderDone)
	s.holds(configMap("$NS", "app", "1"))

	pause := order("$NS", "pause", tenant, "action: Pause")
	s.give(s.editor, pause, v1alpha1.OrderActive)
	s.apply(s.editor, placement("$NS", manifests(configMap("", "app", "2"))))
	s.says(app, v1alpha1.ReasonPaused)
	s.apply(s.fleetAdmin, strings.Replace(grant, "resources:", manifests(configMap("$NS", "theirs", "1"))+", resources:", 1))
	s.holds(configMap("$NS", "theirs", "1"))
	s.holds(configMap("$NS", "app", "1"))
	s.remove(s.editor, pause)
	s.holds(configMap("$NS", "app", "2"))

	// A rollback finds only the tenant's own revisions.
	granting := &v1alpha1.ClusterPlacement{}
	s.Expect(s.fleetAdmin.Get(t.Context(), client.ObjectKey{Name: s.ns}, granting)).To(Succeed())
	s.give(s.editor, order("$NS", "theirs", tenant, "action: Rollback, revision: "+granting.Status.Revision), v1alpha1.OrderRejected)
	s.give(s.editor, order("$NS", "ours", tenant, "action: Rollback, revision: "+current.Status.Revision), v1alpha1.OrderDone)
	s.holds(configMap("$NS", "app", "1"))
}
