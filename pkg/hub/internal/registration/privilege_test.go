package registration_test

import (
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/capabilities"
	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const anOwner = `[{"apiVersion":"v1","kind":"Namespace","name":"gone","uid":"1"}]`

// grant gives a user one right, and waits until it holds.
func grant(t *testing.T, h *jointest.Hub, user, name string, rule rbacv1.PolicyRule) {
	named := metav1.ObjectMeta{Name: name}
	h.Create(&rbacv1.ClusterRole{ObjectMeta: named, Rules: []rbacv1.PolicyRule{rule}})
	h.Expect(h.Client.Create(t.Context(), &rbacv1.ClusterRoleBinding{
		ObjectMeta: named, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: name}, Subjects: []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: user}},
	})).To(Succeed())
	h.Eventually(func() (bool, error) {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: rule.Verbs[0], Group: rule.APIGroups[0], Resource: rule.Resources[0]},
		}}
		err := h.Client.Create(t.Context(), review)
		return review.Status.Allowed, err
	}).Should(BeTrue())
}

// onlyAdministratorsMay shows that each patch is refused for who sends it, and not for what it is.
func onlyAdministratorsMay(t *testing.T, h *jointest.Hub, m *jointest.Member, object client.Object, patches ...string) {
	t.Helper()
	for _, patch := range patches {
		try := func(as client.Client) error {
			return as.Patch(t.Context(), object.DeepCopyObject().(client.Object), jointest.Merge(patch), client.DryRunAll)
		}
		h.Expect(try(m.Client)).To(And(beForbidden(), MatchError(ContainSubstring("a member can"))), patch)
		h.Expect(try(h.Client)).To(Succeed(), patch)
	}
}

func TestAMemberReadsOnlyWhatIsItsOwn(t *testing.T) {
	bothCredentials(t, "read", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		m, other, ctx := h.Join(name, token), h.Join(name+"-other", token), t.Context()
		for _, namespace := range []string{name, other.Cluster} {
			h.Create(newWork(namespace))
		}
		for _, try := range []func(cluster string) error{
			func(c string) error { return m.Client.List(ctx, &workv1.ManifestWorkList{}, client.InNamespace(c)) },
			func(c string) error { return m.Client.Get(ctx, client.ObjectKeyFromObject(newWork(c)), newWork(c)) },
			func(c string) error { return m.Client.Status().Patch(ctx, newWork(c), jointest.Merge(`{}`)) },
			func(c string) error { return m.Client.Get(ctx, client.ObjectKey{Name: c}, build.Cluster(c).Obj()) },
			func(c string) error { return m.Client.Get(ctx, client.ObjectKey{Name: c}, &corev1.Namespace{}) },
			func(c string) error {
				return m.Client.List(ctx, &clusterv1.ManagedClusterList{}, client.MatchingFields{"metadata.name": c})
			},
			func(c string) error {
				return m.Client.Status().Patch(ctx, build.Cluster(c).Obj(), jointest.Merge(`{}`))
			},
			func(c string) error { return m.Client.Delete(ctx, build.Cluster(c).Obj(), client.DryRunAll) },
			func(c string) error { return m.Client.Patch(ctx, h.NewMember(c, token).Lease(), jointest.Merge(`{}`)) },
		} {
			h.Expect(try(name)).To(Succeed())
			h.Expect(try(other.Cluster)).To(beForbidden())
		}
		for _, list := range []client.ObjectList{&workv1.ManifestWorkList{}, &clusterv1.ManagedClusterList{}, &v1alpha1.ClusterPlacementList{}} {
			h.Expect(m.Client.List(ctx, list)).To(beForbidden())
		}
		h.Expect(m.Client.List(ctx, &corev1.SecretList{}, client.InNamespace(name))).To(beForbidden())
	})
}

func TestAMemberGetsOnlyThePiecesWhoseNamesItKnows(t *testing.T) {
	bothCredentials(t, "pieces", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		m, ctx := h.Join(name, token), t.Context()
		piece := &v1alpha1.ContentPiece{ObjectMeta: build.Named("", name), Salt: []byte("salt"), Data: []byte("data")}
		h.Create(piece)
		h.Expect(m.Client.Get(ctx, client.ObjectKeyFromObject(piece), &v1alpha1.ContentPiece{})).To(Succeed())
		h.Expect(m.Client.List(ctx, &v1alpha1.ContentPieceList{})).To(beForbidden())
		_, err := m.Client.Watch(ctx, &v1alpha1.ContentPieceList{})
		h.Expect(err).To(beForbidden())
		h.Expect(m.Client.Delete(ctx, piece)).To(beForbidden())
		h.Expect(h.Bootstrap.Get(ctx, client.ObjectKeyFromObject(piece), piece)).To(beForbidden())
	})
}

func TestAMemberWritesOnlyAWorksStatusAndItsFinalizer(t *testing.T) {
	bothCredentials(t, "works", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		m, work, ctx := h.Join(name, token), newWork(name), t.Context()
		work.Labels, work.Annotations = map[string]string{"team": "a"}, map[string]string{"note": "a"}
		work.Finalizers = append(work.Finalizers, "example.com/backup")
		h.Create(work)

		onlyAdministratorsMay(t, h, m, work,
			`{"spec":{"deleteOption":{"propagationPolicy":"Orphan"}}}`,
			`{"spec":{"workload":{"manifests":[{"apiVersion":"v1","kind":"ConfigMap","metadata":{"namespace":"default","name":"other"}}]}}}`,
			`{"metadata":{"labels":{"nave.dev/placement":"shop"}}}`,
			`{"metadata":{"labels":null}}`,
			`{"metadata":{"annotations":{"note":"b"}}}`,
			`{"metadata":{"finalizers":null}}`,
			`{"metadata":{"finalizers":["example.com/backup","example.com/forever"]}}`,
			`{"metadata":{"ownerReferences":`+anOwner+`}}`)
		h.Expect(m.Client.Delete(ctx, work)).To(beForbidden())
		another := newWork(name)
		another.Name = "another"
		h.Expect(m.Client.Create(ctx, another)).To(beForbidden())

		h.Expect(m.Client.Patch(ctx, work, jointest.Merge(`{"metadata":{"finalizers":["example.com/backup"]}}`))).To(Succeed())
		work.Finalizers = append(work.Finalizers, workv1.ManifestWorkFinalizer)
		h.Expect(m.Client.Update(ctx, work)).To(Succeed())

		h.Expect(m.Client.Status().Patch(ctx, work, jointest.Merge(`{
			"metadata":{"labels":{"team":"b"},"finalizers":null},"spec":{"deleteOption":{"propagationPolicy":"Orphan"}},
			"status":{"conditions":[{"type":"Applied","status":"True","reason":"A","message":"","lastTransitionTime":"2026-01-01T00:00:00Z"}]}}`))).To(Succeed())
		h.Expect(harness.Get(h.Cluster, work)).To(And(HaveField("Status.Conditions", HaveLen(1)), HaveField("Spec.DeleteOption", BeNil()),
			HaveField("ObjectMeta.Labels", HaveKeyWithValue("team", "a")), HaveField("Finalizers", HaveLen(2))))
	})
}

func TestAMemberCannotChangeItsStanding(t *testing.T) {
	bothCredentials(t, "standing", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		m, cluster, ctx := h.Join(name, token), build.Cluster(name).Obj(), t.Context()
		h.PatchCluster(name, `{"metadata":{"labels":{"env":"test"}}}`)
		h.Eventually(harness.Read(h.Cluster, cluster)).Should(HaveField("Spec.Taints", HaveLen(1)))

		onlyAdministratorsMay(t, h, m, cluster,
			`{"metadata":{"labels":{"env":"prod"}}}`,
			`{"metadata":{"labels":null}}`,
			`{"spec":{"taints":null}}`,
			`{"spec":{"taints":[{"key":"busy","effect":"NoSelect"}]}}`,
			revoke,
			`{"spec":{"leaseDurationSeconds":86400}}`,
			`{"metadata":{"annotations":{"nave.dev/identity":"system:open-cluster-management:`+name+`:friend"}}}`,
			`{"metadata":{"annotations":{"nave.dev/cluster-uid":null}}}`,
			`{"metadata":{"annotations":{"nave.dev/credential-expires":"2999-01-01T00:00:00Z"}}}`,
			`{"metadata":{"annotations":null}}`,
			`{"metadata":{"finalizers":null}}`,
			`{"metadata":{"ownerReferences":`+anOwner+`}}`)
		onlyAdministratorsMay(t, h, m, m.Lease(), `{"metadata":{"finalizers":["example.com/forever"]}}`)
		condition := `{"type":"TYPE","status":"False","reason":"A","message":"","lastTransitionTime":"2026-01-01T00:00:00Z"}`
		add := func(kind string) client.Patch {
			return client.RawPatch(types.JSONPatchType, []byte(`[{"op":"add","path":"/status/conditions/0","value":`+strings.Replace(condition, "TYPE", kind, 1)+`}]`))
		}
		reword := client.RawPatch(types.JSONPatchType, []byte(`[{"op":"replace","path":"/status/conditions/0/reason","value":"Mine"}]`))
		for _, patch := range []client.Patch{reword, add(clockSynced), jointest.Merge(`{"status":null}`)} {
			h.Expect(m.Client.Status().Patch(ctx, cluster, patch)).To(MatchError(ContainSubstring("conditions that the hub sets")))
		}

		h.Expect(m.Client.Status().Patch(ctx, cluster, add(clusterv1.ManagedClusterConditionJoined))).To(Succeed())
		h.Expect(m.Client.Status().Patch(ctx, cluster, jointest.Merge(
			`{"metadata":{"labels":{"env":"prod"}},"spec":{"taints":null},"status":{"version":{"kubernetes":"v1.37.0"}}}`))).To(Succeed())
		h.Expect(cluster).To(And(HaveField("Status.Version.Kubernetes", "v1.37.0"),
			HaveField("ObjectMeta.Labels", HaveKeyWithValue("env", "test")), HaveField("Spec.Taints", HaveLen(1))))
		h.Expect(m.Beat(time.Now())).To(Succeed())
		h.Eventually(func() error {
			h.Expect(m.Client.Get(ctx, client.ObjectKey{Name: name}, cluster)).To(Succeed())
			cluster.Annotations[v1alpha1.AnnotationAgent] = `{"features":[],"kinds":"` + strings.Repeat("k", capabilities.MaxEncoded) + `"}`
			return m.Client.Update(ctx, cluster)
		}).Should(Succeed())

		h.PatchCluster(name, revoke)
		h.Eventually(h.Condition(name, hubAccepted)).Should(HavePrefix("False"))
		h.Expect(m.Client.Patch(ctx, cluster, jointest.Merge(accept))).To(beForbidden())
	})
}

func TestAMemberGetsNoCertificateButItsOwn(t *testing.T) {
	h := parallel(t)
	m, victim, ctx := h.Join("asker", false), h.Join("asked-for", false), t.Context()
	const group = "system:open-cluster-management:asker"

	for _, request := range []*certificatesv1.CertificateSigningRequest{
		requestFor(h, m, victim.User(), "system:open-cluster-management:asked-for"),
		requestFor(h, m, group+":friend", group),
		requestFor(h, m, "admin", group),
		requestFor(h, m, m.User(), group, "system:open-cluster-management:asked-for"),
		requestFor(h, m, m.User(), group, "fleet-admins"),
	} {
		h.Expect(m.Client.Create(ctx, request)).To(Succeed())
		h.Expect(jointest.ApproveAs(ctx, m.Client, request)).To(beForbidden())
		h.Eventually(harness.Read(h.Cluster, request)).Should(beDenied(v1alpha1.ReasonInvalidRequest))
	}
	h.Expect(m.Client.Create(ctx, requestFor(h, m, m.User(), group, "system:masters"))).To(beForbidden())
	h.Expect(m.Client.Create(ctx, requestFor(h, victim, victim.User()))).To(MatchError(ContainSubstring("only in its own name")))
	h.Expect(askForToken(t, m.Client, "asker", "default", time.Hour)).To(beForbidden())

	own := requestFor(h, m, m.User(), group)
	h.Expect(m.Client.Create(ctx, own)).To(Succeed())
	h.Eventually(harness.Read(h.Cluster, own)).Should(HaveField("Status.Certificate", Not(BeEmpty())))
}

func askForToken(t *testing.T, as client.Client, namespace, name string, lifetime time.Duration) error {
	return as.SubResource("token").Create(t.Context(), &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}},
		&authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(lifetime.Seconds()))}})
}

func TestAMemberGetsNoTokenButItsOwn(t *testing.T) {
	h := parallel(t)
	m, victim := h.Join("minter", true), h.Join("minted-for", true)
	namesake := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: m.ID}}
	h.Create(namesake)

	h.Expect(askForToken(t, m.Client, m.Cluster, m.ID, registration.MaxTokenLifetime)).To(Succeed())
	h.Expect(askForToken(t, m.Client, m.Cluster, m.ID, registration.MaxTokenLifetime+time.Second)).To(beForbidden())
	h.Expect(askForToken(t, m.Client, victim.Cluster, victim.ID, time.Hour)).To(beForbidden())
	h.Expect(askForToken(t, m.Client, m.Cluster, "default", time.Hour)).To(beForbidden())
	h.Expect(askForToken(t, m.Client, "default", m.ID, time.Hour)).To(beForbidden())
	h.Expect(askForToken(t, m.Client, fleet.Namespace, registration.BootstrapAccount, time.Hour)).To(beForbidden())
	h.Expect(m.Client.Create(t.Context(), requestFor(h, m, m.User()))).To(beForbidden())
}

func TestABootstrapTokenGetsNothingButARequest(t *testing.T) {
	h := parallel(t)
	member, ctx := h.Join("established", false), t.Context()
	create := func(as client.Client, fields string) error {
		cluster := build.Cluster("newcomer").Obj()
		h.Expect(yaml.Unmarshal([]byte(fields), cluster)).To(Succeed())
		return as.Create(ctx, cluster, client.DryRunAll)
	}
	for _, fields := range []string{
		`spec: {hubAcceptsClient: true}`,
		`spec: {taints: [{key: busy, effect: NoSelect}]}`,
		`spec: {leaseDurationSeconds: 601}`,
		`metadata: {labels: {env: prod}}`,
		`metadata: {annotations: {nave.dev/identity: "system:open-cluster-management:newcomer:me"}}`,
		`metadata: {annotations: {nave.dev/agent: "{}"}}`,
		`metadata: {finalizers: [example.com/forever]}`,
		`metadata: {ownerReferences: ` + anOwner + `}`,
	} {
		h.Expect(create(h.Bootstrap, fields)).To(MatchError(ContainSubstring("a cluster that asks to join can")), fields)
		h.Expect(create(h.Client, fields)).To(Succeed(), fields)
	}
	h.Expect(create(h.Bootstrap, `{metadata: {annotations: {agent.open-cluster-management.io/zone: a}}, spec: {leaseDurationSeconds: 600}}`)).To(Succeed())

	m := h.NewMember("newcomer", false).Ask()
	h.Expect(h.Bootstrap.Patch(ctx, build.Cluster("newcomer").Obj(), jointest.Merge(accept))).To(beForbidden())
	h.Expect(jointest.ApproveAs(ctx, h.Bootstrap, m.Request)).To(beForbidden())
	h.Expect(h.Bootstrap.Delete(ctx, m.Request)).To(beForbidden())
	h.Expect(h.Bootstrap.Delete(ctx, build.Cluster("established").Obj())).To(beForbidden())
	h.Expect(h.Bootstrap.List(ctx, &workv1.ManifestWorkList{}, client.InNamespace("established"))).To(beForbidden())
	h.Expect(h.Bootstrap.List(ctx, &corev1.SecretList{}, client.InNamespace(fleet.Namespace))).To(beForbidden())
	h.Expect(askForToken(t, h.Bootstrap, fleet.Namespace, registration.BootstrapAccount, time.Hour)).To(beForbidden())

	node := requestFor(h, m, "system:node:a", "system:nodes")
	node.Spec.SignerName = certificatesv1.KubeAPIServerClientKubeletSignerName
	h.Expect(h.Bootstrap.Create(ctx, node)).To(beForbidden())
	copied := requestFor(h, member, member.User(), "system:open-cluster-management:established")
	h.Expect(h.Bootstrap.Create(ctx, copied)).To(Succeed())
	h.Eventually(harness.Read(h.Cluster, copied)).Should(beDenied(v1alpha1.ReasonInvalidRequest))
}

func TestEditingAPlacementIsNotApprovingIt(t *testing.T) {
	h := parallel(t)
	placement, ctx := place(h, "gated", "nowhere"), t.Context()
	user, err := h.AddUser("editor")
	h.Expect(err).To(Succeed())
	editor, err := user.NewClient()
	h.Expect(err).To(Succeed())
	may := func(resource string, verbs ...string) {
		grant(t, h, "editor", "editor-"+resource+"-"+verbs[0], rbacv1.PolicyRule{APIGroups: []string{"nave.dev"}, Resources: []string{resource}, Verbs: verbs})
	}
	approve := func() error {
		return editor.Create(ctx, build.Order(v1alpha1.ActionApprove).For("gated").Revision("1-k3f9x").Stage("prod").Obj())
	}
	may("clusterplacements", "get", "create", "update", "patch", "delete")
	may("placementorders", "create")

	h.Expect(editor.Patch(ctx, placement, jointest.Merge(`{"spec":{"revisionHistoryLimit":3}}`))).To(Succeed())
	h.Expect(editor.Status().Patch(ctx, placement, jointest.Merge(`{"status":{"stages":null}}`))).To(beForbidden())
	h.Expect(approve()).To(And(beForbidden(), MatchError(ContainSubstring("approve"))))
	may("clusterplacements", "approve")
	h.Eventually(approve).Should(Succeed())
}
