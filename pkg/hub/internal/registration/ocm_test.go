package registration_test

import (
	"testing"

	. "github.com/onsi/gomega"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
)

// inherit leaves what an Open Cluster Management hub does of a member, and returns that member.
func inherit(t *testing.T, h *jointest.Hub, name string) *jointest.Member {
	m, group := h.NewMember(name, false), "system:open-cluster-management:"+name
	m.ID, m.UID = "x7k2p", ""
	user, err := h.AddUser(m.User(), group)
	h.Expect(err).To(Succeed())
	m.Client, err = user.NewClient()
	h.Expect(err).To(Succeed())

	namespace, cluster, binding := labelled(name), build.Cluster(name).Obj(), registration.OCMBinding(name)
	cluster.Spec.HubAcceptsClient = true
	cluster.Finalizers = []string{registration.Finalizer}
	subjects := []rbacv1.Subject{{Kind: rbacv1.GroupKind, Name: group}}
	for _, object := range []client.Object{
		namespace,
		&rbacv1.ClusterRole{
			ObjectMeta: metav1.ObjectMeta{Name: binding + ":work"},
			Rules:      []rbacv1.PolicyRule{{APIGroups: []string{workv1.GroupName}, Resources: []string{"manifestworks"}, Verbs: []string{"list"}}},
		},
		&rbacv1.ClusterRoleBinding{
			ObjectMeta: metav1.ObjectMeta{Name: binding, Labels: namespace.Labels},
			RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: binding}, Subjects: subjects,
		},
		&rbacv1.RoleBinding{
			ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: binding + ":work", Labels: namespace.Labels, Finalizers: []string{workv1.ManifestWorkFinalizer}},
			RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: binding + ":work"}, Subjects: subjects,
		},
		cluster,
	} {
		h.Create(object)
	}
	h.Eventually(h.Condition(name, hubAccepted)).Should(Equal("True HubClusterAdminAccepted"))
	h.Eventually(m.ReadWorks).Should(Succeed())
	return m
}

func TestRevokingCutsTheRightsThatAnOCMHubGave(t *testing.T) {
	h := parallel(t)
	m := inherit(t, h, "inherited-revoked")
	for range 2 {
		h.PatchCluster(m.Cluster, revoke)
		h.Eventually(h.Condition(m.Cluster, hubAccepted)).Should(Equal("False HubClusterAdminDenied"))
		h.Eventually(m.ReadWorks).Should(beForbidden())
		h.PatchCluster(m.Cluster, accept)
		h.Eventually(h.Condition(m.Cluster, hubAccepted)).Should(HavePrefix("True"))
		h.Eventually(m.ReadWorks).Should(Succeed())
	}
}

func TestANewHolderEndsTheRightsThatAnOCMHubGave(t *testing.T) {
	h := parallel(t)
	old := inherit(t, h, "inherited-replaced")
	h.Join(old.Cluster, false)
	h.Eventually(old.ReadWorks).Should(beForbidden())
	h.WaitGone(&rbacv1.ClusterRoleBinding{ObjectMeta: metav1.ObjectMeta{Name: registration.OCMBinding(old.Cluster)}})
}
