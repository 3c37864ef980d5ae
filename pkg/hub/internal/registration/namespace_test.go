package registration_test

import (
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/harness"
)

func labelled(name string) *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{clusterv1.ClusterNameLabelKey: name}}}
}

func memberBinding(cluster string) *rbacv1.RoleBinding {
	return &rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: cluster, Name: "nave:member"}}
}

func TestAJoiningClusterGetsNoNamespaceThatWasLabelledBeforehand(t *testing.T) {
	t.Parallel()
	for name, isDeclared := range map[string]bool{"early-label": false, "early-label-declared": true} {
		t.Run(name, func(t *testing.T) {
			h := parallel(t)
			namespace := labelled(name)
			namespace.Labels[registration.LabelMadeBy] = registration.HubAgent
			namespace.Annotations = map[string]string{v1alpha1.AnnotationManagedClusterUID: ""}
			h.Create(namespace)
			if isDeclared {
				cluster := build.Cluster(name).Accepted().Obj()
				h.Create(cluster)
				h.Eventually(h.Condition(name, hubAccepted)).Should(Equal("True ExistingNamespace"))
			}
			m := h.NewMember(name, true).Ask()
			h.Eventually(harness.Read(h.Cluster, m.Request)).Should(beAnnotated(v1alpha1.AnnotationRefusal, HavePrefix("NamespaceTaken: ")))
			h.Approve(m.Request)
			h.PatchCluster(name, accept)
			h.Eventually(h.Condition(name, hubAccepted)).Should(Equal("False NamespaceTaken"))
			placement := place(h, name, name)
			h.Eventually(harness.Read(h.Cluster, placement)).Should(HaveField("Status.Conditions", ContainElement(HaveField("Message", ContainSubstring("1 not accepted")))))
			h.Expect(worksIn(h, name)()).To(BeEmpty())
			h.ExpectGone(memberBinding(name))

			cluster := harness.Get(h.Cluster, build.Cluster(name).Obj())
			before := namespace.DeepCopy()
			registration.AssignNamespace(&namespace.ObjectMeta, cluster)
			h.Expect(h.Client.Patch(t.Context(), namespace, client.MergeFrom(before))).To(Succeed())
			m.Collect()
			h.Eventually(m.ReadWorks).Should(Succeed())
			m.Report(metav1.ConditionTrue)
			h.Eventually(worksIn(h, name)).Should(HaveLen(1))
		})
	}
}

// A restored ManagedCluster has a new UID and no status. An earlier release recorded no UID at all.
func TestARestoredClusterKeepsItsNamespace(t *testing.T) {
	h := parallel(t)
	for name, annotations := range map[string]map[string]string{"restored": {v1alpha1.AnnotationManagedClusterUID: "old"}, "upgraded": nil} {
		namespace, cluster := labelled(name), build.Cluster(name).Obj()
		namespace.Annotations = annotations
		cluster.Spec.HubAcceptsClient = true
		cluster.Finalizers = []string{registration.Finalizer}
		cluster.Annotations = map[string]string{v1alpha1.AnnotationIdentity: h.NewMember(name, false).User()}
		h.Create(namespace)
		h.Create(cluster)
		h.Eventually(h.Condition(name, hubAccepted)).Should(Equal("True HubClusterAdminAccepted"))
		h.ExpectPresent(memberBinding(name))
		h.Expect(harness.Get(h.Cluster, namespace)).To(HaveField("ObjectMeta.ResourceVersion", namespace.ResourceVersion))
	}
}

func TestOnlyAFleetsAdministratorMarksANamespace(t *testing.T) {
	h := parallel(t)
	user, err := h.AddUser("namespace-maker")
	h.Expect(err).To(Succeed())
	maker, err := user.NewClient()
	h.Expect(err).To(Succeed())
	grant(t, h, user.Name, user.Name, rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"namespaces"}, Verbs: []string{"create", "patch"}})
	refused := And(beForbidden(), MatchError(ContainSubstring("marking a namespace as a cluster's")))

	h.Expect(maker.Create(t.Context(), labelled("future"))).To(refused)
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "future"}}
	h.Expect(maker.Create(t.Context(), namespace)).To(Succeed())
	for _, mark := range []string{
		`{"metadata":{"labels":{"open-cluster-management.io/cluster-name":"future"}}}`,
		`{"metadata":{"annotations":{"nave.dev/managed-cluster-uid":"1"}}}`,
	} {
		h.Expect(maker.Patch(t.Context(), namespace, jointest.Merge(mark))).To(refused)
		h.Expect(h.Client.Patch(t.Context(), namespace, jointest.Merge(mark))).To(Succeed())
	}
	h.Expect(maker.Patch(t.Context(), namespace, jointest.Merge(`{"metadata":{"labels":{"team":"web"}}}`))).To(Succeed())
}

func TestLeavingDeletesOnlyANamespaceThatHoldsNothingElse(t *testing.T) {
	h := parallel(t)
	notes := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "holds-notes", Name: "notes"}}
	members := []*jointest.Member{h.Join(notes.Namespace, true), h.Join("holds-nothing", true)}
	h.Create(notes)
	for _, m := range members {
		h.Eventually(func() error { return m.Client.Delete(t.Context(), build.Cluster(m.Cluster).Obj()) }).Should(Succeed())
		h.WaitGone(build.Cluster(m.Cluster).Obj())
		h.Eventually(m.ReadWorks).Should(beShutOut())
	}
	h.WaitGone(labelled("holds-nothing"))
	h.Expect(harness.Get(h.Cluster, labelled(notes.Namespace))).To(HaveField("DeletionTimestamp", BeNil()))
	h.ExpectPresent(notes)
}
