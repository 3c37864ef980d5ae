package registration_test

import (
	"crypto/x509/pkix"
	"errors"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"github.com/onsi/gomega/types"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

const (
	hubAccepted = clusterv1.ManagedClusterConditionHubAccepted
	available   = clusterv1.ManagedClusterConditionAvailable
	accept      = `{"spec":{"hubAcceptsClient":true}}`
	revoke      = `{"spec":{"hubAcceptsClient":false}}`
)

func parallel(t *testing.T) *jointest.Hub {
	t.Parallel()
	return jointest.Shared(t)
}

// bothCredentials runs a test for a member with a certificate and for one with a token.
func bothCredentials(t *testing.T, prefix string, test func(t *testing.T, h *jointest.Hub, name string, token bool)) {
	t.Parallel()
	for kind, token := range map[string]bool{"certificate": false, "token": true} {
		t.Run(kind, func(t *testing.T) { test(t, parallel(t), prefix+"-"+kind, token) })
	}
}

func beForbidden() types.GomegaMatcher { return MatchError(apierrors.IsForbidden, "IsForbidden") }

func beShutOut() types.GomegaMatcher {
	return Or(beForbidden(), MatchError(apierrors.IsUnauthorized, "IsUnauthorized"))
}

func beAnnotated(key string, value any) types.GomegaMatcher {
	return HaveField("ObjectMeta.Annotations", HaveKeyWithValue(key, value))
}

func beDenied(reason string) types.GomegaMatcher {
	return HaveField("Status.Conditions", ConsistOf(And(HaveField("Type", certificatesv1.CertificateDenied), HaveField("Reason", reason))))
}

func newWork(namespace string) *workv1.ManifestWork {
	work := build.Work(namespace, "shop").Manifests(build.Object("v1", "ConfigMap", "settings").In("default")).Obj()
	work.Finalizers = []string{workv1.ManifestWorkFinalizer}
	return work
}

func place(h *jointest.Hub, name string, clusters ...string) *v1alpha1.ClusterPlacement {
	placement := build.As[v1alpha1.ClusterPlacement](build.ClusterPlacement(name).OnClusters(clusters...).Manifests(build.Object("v1", "ConfigMap", "settings")))
	h.Create(placement)
	return placement
}

func worksIn(h *jointest.Hub, namespace string) func() []workv1.ManifestWork {
	return func() []workv1.ManifestWork { return h.Works(client.InNamespace(namespace)) }
}

// metric returns a function for Eventually that gives the series with a label of this value.
func metric(t *testing.T, h *jointest.Hub, name, labelValue string) func() (float64, error) {
	return func() (float64, error) {
		families, err := h.Agent.Metrics(t.Context())
		for _, series := range families[name].GetMetric() {
			for _, label := range series.GetLabel() {
				if label.GetValue() == labelValue {
					return series.GetGauge().GetValue() + series.GetCounter().GetValue(), nil
				}
			}
		}
		return 0, errors.Join(errors.New("no such series"), err)
	}
}

// requestFor returns a request in the member's name with any subject.
func requestFor(h *jointest.Hub, m *jointest.Member, commonName string, groups ...string) *certificatesv1.CertificateSigningRequest {
	key, err := registration.NewKey()
	h.Expect(err).To(Succeed())
	request, err := registration.NewRequest(m.Identity, m.UID, key, 0)
	h.Expect(err).To(Succeed())
	request.Spec.Request, err = cert.MakeCSR(key, &pkix.Name{CommonName: commonName, Organization: groups}, nil, nil)
	h.Expect(err).To(Succeed())
	return request
}

func TestAMemberNeedsBothApprovalAndAcceptance(t *testing.T) {
	bothCredentials(t, "join", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		declared := build.Cluster(name).Accepted().Obj()
		h.Create(declared)
		m := h.NewMember(name, token).Ask()
		h.Eventually(h.Condition(name, hubAccepted)).Should(HavePrefix("True"))
		h.Eventually(metric(t, h, "nave_hub_join_requests", "pending")).Should(BeNumerically(">=", 1))
		h.Consistently(harness.Read(h.Cluster, m.Request), time.Second).Should(And(
			HaveField("Status.Conditions", BeEmpty()), Not(beAnnotated(v1alpha1.AnnotationSealedToken, Not(BeEmpty())))))

		h.PatchCluster(name, revoke)
		h.Approve(m.Request)
		h.Eventually(harness.Read(h.Cluster, declared)).Should(And(beAnnotated(v1alpha1.AnnotationIdentity, m.User()), beAnnotated(v1alpha1.AnnotationClusterUID, m.UID)))
		h.ExpectGone(&rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "nave:member"}})

		h.PatchCluster(name, accept)
		m.Collect()
		h.Eventually(m.ReadWorks).Should(Succeed())
		expires := time.Now().Add(time.Hour)
		if token {
			patch := `{"metadata":{"annotations":{"nave.dev/credential-expires":"` + expires.Format(time.RFC3339) + `"}}}`
			h.Expect(m.Client.Patch(t.Context(), m.Lease(), jointest.Merge(patch))).To(Succeed())
		}
		h.Eventually(metric(t, h, "nave_hub_cluster_credential_expiry_timestamp_seconds", name)).Should(BeNumerically("~", expires.Unix(), 600))
	})
}

func TestTheHubRenewsOnlyForTheSameCluster(t *testing.T) {
	h := parallel(t)
	m := h.Join("renew", false)
	m.Renew()
	m.Collect()
	h.Expect(m.ReadWorks()).To(Succeed())
	h.Eventually(metric(t, h, "nave_hub_certificate_renewals_total", "approved")).Should(BeNumerically(">=", 1))

	m.UID = "restored-elsewhere"
	m.Renew()
	h.Eventually(harness.Read(h.Cluster, m.Request)).Should(beDenied(v1alpha1.ReasonNameTaken))
}

func TestARivalHasNoRightsUntilItReplacesTheHolder(t *testing.T) {
	bothCredentials(t, "rival", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		holder := h.Join(name, token)
		poser := h.NewMember(name, token)
		poser.UID = holder.UID
		h.Eventually(harness.Read(h.Cluster, poser.Ask().Request)).Should(beAnnotated(v1alpha1.AnnotationRefusal, HavePrefix("IdentityChanged: ")))

		rival := h.NewMember(name, false).Ask()
		h.Approve(rival.Request)
		rival.Collect()
		h.Eventually(harness.Read(h.Cluster, rival.Request)).Should(beAnnotated(v1alpha1.AnnotationRefusal, And(HavePrefix("NameTaken: "), ContainSubstring(holder.UID))))
		h.Eventually(metric(t, h, "nave_hub_join_requests", "refused")).Should(BeNumerically(">=", 2))
		h.Expect(rival.ReadWorks()).To(beForbidden())
		h.Expect(holder.ReadWorks()).To(Succeed())

		h.PatchCluster(name, `{"metadata":{"annotations":{"nave.dev/identity":"`+rival.User()+`","nave.dev/cluster-uid":"`+rival.UID+`"}}}`)
		h.Eventually(rival.ReadWorks).Should(Succeed())
		h.Eventually(holder.ReadWorks).Should(beShutOut())
		h.Eventually(func() error {
			return holder.Client.Get(t.Context(), client.ObjectKey{Name: name}, build.Cluster(name).Obj())
		}).Should(beShutOut())
		h.WaitGone(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: holder.ID}})
	})
}

func TestRevokingCutsAccessAndLeavesWorks(t *testing.T) {
	bothCredentials(t, "revoke", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		m := h.Join(name, token)
		m.Report(metav1.ConditionTrue)
		place(h, name, name)
		h.Eventually(worksIn(h, name)).Should(HaveLen(1))

		h.PatchCluster(name, revoke)
		h.Eventually(h.Condition(name, hubAccepted)).Should(Equal("False HubClusterAdminDenied"))
		h.Eventually(m.ReadWorks).Should(beForbidden())
		h.Eventually(func() error { return m.Client.Delete(t.Context(), build.Cluster(name).Obj(), client.DryRunAll) }).Should(beForbidden())
		h.Expect(m.Beat(time.Now())).To(beForbidden())
		h.Expect(m.Client.Get(t.Context(), client.ObjectKey{Name: name}, build.Cluster(name).Obj())).To(Succeed())
		h.Consistently(worksIn(h, name), time.Second).Should(ConsistOf(And(HaveField("DeletionTimestamp", BeNil()), HaveField("Generation", int64(1)))))

		h.PatchCluster(name, accept)
		h.Eventually(m.ReadWorks).Should(Succeed())
	})
}

func TestAMemberThatLeavesIsForgotten(t *testing.T) {
	bothCredentials(t, "leave", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		m := h.Join(name, token)
		m.Report(metav1.ConditionTrue)
		place(h, name, name)
		h.Create(newWork(name))
		h.Eventually(worksIn(h, name)).Should(HaveLen(2))
		watch, err := h.Client.Watch(t.Context(), &workv1.ManifestWorkList{}, client.InNamespace(name))
		h.Expect(err).To(Succeed())
		defer watch.Stop()

		m.Report(metav1.ConditionFalse)
		h.Expect(m.Client.Delete(t.Context(), build.Cluster(name).Obj())).To(Succeed())
		h.WaitGone(build.Cluster(name).Obj())
		h.Expect(worksIn(h, name)()).To(BeEmpty())
		for range 2 {
			h.Eventually(watch.ResultChan()).WithPolling(time.Millisecond).Should(Receive(And(HaveField("Type", BeEquivalentTo("DELETED")),
				HaveField("Object.Spec.DeleteOption.PropagationPolicy", workv1.DeletePropagationPolicyTypeOrphan))))
		}
		h.WaitGone(&rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: "nave:member:" + name}})

		// GitOps declares the cluster again, which must not let the old credential back in.
		declared := build.Cluster(name).Accepted().Obj()
		h.Create(declared)
		h.Eventually(h.Condition(name, hubAccepted)).Should(HavePrefix("True"))
		h.Expect(harness.Get(h.Cluster, declared)).To(HaveField("ObjectMeta.Annotations", BeEmpty()))
		h.Expect(m.ReadWorks()).To(beShutOut())
	})
}

// Open Cluster Management's agent deletes a Work's objects unless it has applied the Work as released.
func TestALiveMemberOfOCMsGetsToReleaseItsObjects(t *testing.T) {
	h := parallel(t)
	m := h.NewMember("farewell", false)
	m.ID, m.UID = "x7k2p", ""
	h.Approve(m.Ask().Request)
	h.PatchCluster(m.Cluster, accept)
	m.Collect()
	m.Report(metav1.ConditionTrue)
	m.Renew()
	m.Collect()
	work := newWork(m.Cluster)
	h.Eventually(m.ReadWorks).Should(Succeed())
	h.Create(work)

	h.Delete(build.Cluster(m.Cluster).Obj())
	h.Eventually(harness.Read(h.Cluster, work)).Should(HaveField("Spec.DeleteOption", Not(BeNil())))
	h.Consistently(harness.Read(h.Cluster, work), time.Second).Should(HaveField("DeletionTimestamp", BeNil()))
	h.Expect(m.Client.Status().Patch(t.Context(), work, jointest.Merge(`{"status":{"conditions":[{"type":"Applied","status":"True",
		"reason":"Applied","message":"","observedGeneration":2,"lastTransitionTime":"2026-01-01T00:00:00Z"}]}}`))).To(Succeed())
	h.Eventually(harness.Read(h.Cluster, work)).Should(HaveField("DeletionTimestamp", Not(BeNil())))
	h.Expect(m.Client.Patch(t.Context(), work, jointest.Merge(`{"metadata":{"finalizers":null}}`))).To(Succeed())
	h.WaitGone(build.Cluster(m.Cluster).Obj())
}

func TestAMemberOfAnOCMHubBecomesTheHolderAtItsRenewal(t *testing.T) {
	h := parallel(t)
	m := h.NewMember("migrated", false)
	m.ID, m.UID = "x7k2p", ""
	cluster := build.Cluster(m.Cluster).Accepted().Obj()
	user, err := h.AddUser(m.User(), "system:open-cluster-management:migrated")
	h.Expect(err).To(Succeed())
	m.Client, err = user.NewClient()
	h.Expect(err).To(Succeed())
	h.Create(cluster)
	h.Eventually(h.Condition(m.Cluster, hubAccepted)).Should(HavePrefix("True"))

	grant(t, h, user.Name, "migrated-requests", rbacv1.PolicyRule{APIGroups: []string{"certificates.k8s.io"}, Resources: []string{"certificatesigningrequests"}, Verbs: []string{"create"}})
	m.Renew()
	h.Eventually(harness.Read(h.Cluster, m.Request)).Should(beDenied("HubClusterAdminDenied"))

	grant(t, h, user.Name, "migrated-renewal", rbacv1.PolicyRule{
		APIGroups: []string{"register.open-cluster-management.io"}, Resources: []string{"managedclusters/clientcertificates"}, Verbs: []string{"renew"},
	})
	m.Renew()
	m.Collect()
	h.Eventually(m.ReadWorks).Should(Succeed())
}

func TestNothingLandsInANamespaceThatIsNotTheClusters(t *testing.T) {
	h := parallel(t)
	for _, name := range []string{"team-a", "hand-made"} {
		h.Create(build.Namespace(name))
	}
	m := h.NewMember("team-a", true).Ask()
	h.Eventually(harness.Read(h.Cluster, m.Request)).Should(beAnnotated(v1alpha1.AnnotationRefusal, HavePrefix("NamespaceTaken: ")))
	h.Approve(m.Request)
	h.PatchCluster("team-a", accept)
	for _, name := range []string{"kube-system", fleet.Namespace, "hand-made"} {
		h.Create(build.Cluster(name).Accepted().Obj())
	}
	taken := []string{"team-a", "kube-system", fleet.Namespace, "hand-made"}
	for _, name := range taken {
		h.Eventually(h.Condition(name, hubAccepted)).Should(Equal("False NamespaceTaken"))
	}
	place(h, "anywhere", taken...)
	for _, name := range taken {
		h.Consistently(worksIn(h, name), 300*time.Millisecond).Should(BeEmpty())
		h.ExpectGone(&rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "nave:member"}})
	}
	h.ExpectGone(m.Lease())
	h.ExpectGone(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: "team-a", Name: m.ID}})

	h.PatchCluster("hand-made", `{"metadata":{"annotations":{"nave.dev/agent":"{}"}}}`)
	h.Eventually(worksIn(h, "hand-made")).Should(HaveLen(1), "an agent with ready-made credentials shows that the namespace is meant for it")
	h.PatchCluster("hand-made", `{"metadata":{"finalizers":["`+registration.Finalizer+`"]}}`)
	h.Delete(build.Cluster("hand-made").Obj())
	h.WaitGone(build.Cluster("hand-made").Obj())
	h.Expect(harness.Get(h.Cluster, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "hand-made"}})).To(HaveField("DeletionTimestamp", BeNil()))

	label := jointest.Merge(`{"metadata":{"labels":{"open-cluster-management.io/cluster-name":"team-a"}}}`)
	h.Expect(h.Client.Patch(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "team-a"}}, label)).To(Succeed())
	m.Collect()
	h.Eventually(m.ReadWorks).Should(Succeed())
	m.Report(metav1.ConditionTrue)
	h.Eventually(worksIn(h, "team-a")).Should(HaveLen(1))
}

func TestLeavingDeletesNoNamespaceThatTheHubDidNotMake(t *testing.T) {
	h := parallel(t)
	cluster, namespace := build.Cluster("lodger").Obj(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "lodger"}}
	h.Create(cluster)
	registration.AssignNamespace(&namespace.ObjectMeta, cluster)
	h.Create(namespace)
	m := h.Join("lodger", true)
	h.Eventually(func() error { return m.Client.Delete(t.Context(), build.Cluster("lodger").Obj()) }).Should(Succeed())
	h.WaitGone(build.Cluster("lodger").Obj())
	h.Expect(harness.Get(h.Cluster, namespace)).To(HaveField("DeletionTimestamp", BeNil()))
	h.ExpectGone(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: "lodger", Name: m.ID}})
}
