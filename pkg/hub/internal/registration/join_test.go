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
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/util/cert"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/jointest"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/fleet"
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

func beGone() types.GomegaMatcher { return MatchError(apierrors.IsNotFound, "IsNotFound") }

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
	work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "shop", Finalizers: []string{workv1.ManifestWorkFinalizer}}}
	work.Spec.Workload.Manifests = []workv1.Manifest{{RawExtension: runtime.RawExtension{
		Raw: []byte(`{"apiVersion":"v1","kind":"ConfigMap","metadata":{"namespace":"default","name":"settings"}}`),
	}}}
	return work
}

func place(t *testing.T, h *jointest.Hub, name string, clusters ...string) *v1alpha1.ClusterPlacement {
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: name}}
	h.Expect(yaml.Unmarshal([]byte("manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}]"), &placement.Spec)).To(Succeed())
	placement.Spec.Clusters.Names = clusters
	h.Expect(h.Client.Create(t.Context(), placement)).To(Succeed())
	return placement
}

func worksIn(t *testing.T, h *jointest.Hub, namespace string) func() ([]workv1.ManifestWork, error) {
	return func() ([]workv1.ManifestWork, error) {
		var works workv1.ManifestWorkList
		err := h.Client.List(t.Context(), &works, client.InNamespace(namespace))
		return works.Items, err
	}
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
		declared := jointest.Named(name)
		declared.Spec.HubAcceptsClient = true
		h.Expect(h.Client.Create(t.Context(), declared)).To(Succeed())
		m := h.NewMember(name, token).Ask()
		h.Eventually(h.Condition(name, hubAccepted)).Should(HavePrefix("True"))
		h.Eventually(metric(t, h, "nave_hub_join_requests", "pending")).Should(BeNumerically(">=", 1))
		h.Consistently(h.Read(m.Request), time.Second).Should(And(
			HaveField("Status.Conditions", BeEmpty()), Not(beAnnotated(v1alpha1.AnnotationSealedToken, Not(BeEmpty())))))

		h.Patch(name, revoke)
		h.Approve(m.Request)
		h.Eventually(h.Read(declared)).Should(And(beAnnotated(v1alpha1.AnnotationIdentity, m.User()), beAnnotated(v1alpha1.AnnotationClusterUID, m.UID)))
		h.Expect(h.Find(&rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "nave:member"}})()).To(beGone())

		h.Patch(name, accept)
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
	h.Eventually(h.Read(m.Request)).Should(beDenied(v1alpha1.ReasonNameTaken))
}

func TestARivalHasNoRightsUntilItReplacesTheHolder(t *testing.T) {
	bothCredentials(t, "rival", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		holder := h.Join(name, token)
		poser := h.NewMember(name, token)
		poser.UID = holder.UID
		h.Eventually(h.Read(poser.Ask().Request)).Should(beAnnotated(v1alpha1.AnnotationRefusal, HavePrefix("IdentityChanged: ")))

		rival := h.NewMember(name, false).Ask()
		h.Approve(rival.Request)
		rival.Collect()
		h.Eventually(h.Read(rival.Request)).Should(beAnnotated(v1alpha1.AnnotationRefusal, And(HavePrefix("NameTaken: "), ContainSubstring(holder.UID))))
		h.Eventually(metric(t, h, "nave_hub_join_requests", "refused")).Should(BeNumerically(">=", 2))
		h.Expect(rival.ReadWorks()).To(beForbidden())
		h.Expect(holder.ReadWorks()).To(Succeed())

		h.Patch(name, `{"metadata":{"annotations":{"nave.dev/identity":"`+rival.User()+`","nave.dev/cluster-uid":"`+rival.UID+`"}}}`)
		h.Eventually(rival.ReadWorks).Should(Succeed())
		h.Eventually(holder.ReadWorks).Should(beShutOut())
		h.Eventually(func() error {
			return holder.Client.Get(t.Context(), client.ObjectKey{Name: name}, jointest.Named(name))
		}).Should(beShutOut())
		h.Eventually(h.Find(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: holder.ID}})).Should(beGone())
	})
}

func TestRevokingCutsAccessAndLeavesWorks(t *testing.T) {
	bothCredentials(t, "revoke", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		m := h.Join(name, token)
		m.Report(metav1.ConditionTrue)
		place(t, h, name, name)
		h.Eventually(worksIn(t, h, name)).Should(HaveLen(1))

		h.Patch(name, revoke)
		h.Eventually(h.Condition(name, hubAccepted)).Should(Equal("False HubClusterAdminDenied"))
		h.Eventually(m.ReadWorks).Should(beForbidden())
		h.Eventually(func() error { return m.Client.Delete(t.Context(), jointest.Named(name), client.DryRunAll) }).Should(beForbidden())
		h.Expect(m.Beat(time.Now())).To(beForbidden())
		h.Expect(m.Client.Get(t.Context(), client.ObjectKey{Name: name}, jointest.Named(name))).To(Succeed())
		h.Consistently(worksIn(t, h, name), time.Second).Should(ConsistOf(And(HaveField("DeletionTimestamp", BeNil()), HaveField("Generation", int64(1)))))

		h.Patch(name, accept)
		h.Eventually(m.ReadWorks).Should(Succeed())
	})
}

func TestAMemberThatLeavesIsForgotten(t *testing.T) {
	bothCredentials(t, "leave", func(t *testing.T, h *jointest.Hub, name string, token bool) {
		m := h.Join(name, token)
		m.Report(metav1.ConditionTrue)
		place(t, h, name, name)
		h.Expect(h.Client.Create(t.Context(), newWork(name))).To(Succeed())
		h.Eventually(worksIn(t, h, name)).Should(HaveLen(2))
		watch, err := h.Client.Watch(t.Context(), &workv1.ManifestWorkList{}, client.InNamespace(name))
		h.Expect(err).To(Succeed())
		defer watch.Stop()

		m.Report(metav1.ConditionFalse)
		h.Expect(m.Client.Delete(t.Context(), jointest.Named(name))).To(Succeed())
		h.Eventually(h.Find(jointest.Named(name))).Should(beGone())
		h.Expect(worksIn(t, h, name)()).To(BeEmpty())
		for range 2 {
			h.Eventually(watch.ResultChan()).WithPolling(time.Millisecond).Should(Receive(And(HaveField("Type", BeEquivalentTo("DELETED")),
				HaveField("Object.Spec.DeleteOption.PropagationPolicy", workv1.DeletePropagationPolicyTypeOrphan))))
		}
		h.Eventually(h.Find(&rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: "nave:member:" + name}})).Should(beGone())

		// GitOps declares the cluster again, which must not let the old credential back in.
		declared := jointest.Named(name)
		declared.Spec.HubAcceptsClient = true
		h.Expect(h.Client.Create(t.Context(), declared)).To(Succeed())
		h.Eventually(h.Condition(name, hubAccepted)).Should(HavePrefix("True"))
		h.Expect(h.Read(declared)()).To(HaveField("ObjectMeta.Annotations", BeEmpty()))
		h.Expect(m.ReadWorks()).To(beShutOut())
	})
}

// Open Cluster Management's agent deletes a Work's objects unless it has applied the Work as released.
func TestALiveMemberOfOCMsGetsToReleaseItsObjects(t *testing.T) {
	h := parallel(t)
	m := h.NewMember("farewell", false)
	m.ID, m.UID = "x7k2p", ""
	h.Approve(m.Ask().Request)
	h.Patch(m.Cluster, accept)
	m.Collect()
	m.Report(metav1.ConditionTrue)
	m.Renew()
	m.Collect()
	work := newWork(m.Cluster)
	h.Eventually(m.ReadWorks).Should(Succeed())
	h.Expect(h.Client.Create(t.Context(), work)).To(Succeed())

	h.Expect(h.Client.Delete(t.Context(), jointest.Named(m.Cluster))).To(Succeed())
	h.Eventually(h.Read(work)).Should(HaveField("Spec.DeleteOption", Not(BeNil())))
	h.Consistently(h.Read(work), time.Second).Should(HaveField("DeletionTimestamp", BeNil()))
	h.Expect(m.Client.Status().Patch(t.Context(), work, jointest.Merge(`{"status":{"conditions":[{"type":"Applied","status":"True",
		"reason":"Applied","message":"","observedGeneration":2,"lastTransitionTime":"2026-01-01T00:00:00Z"}]}}`))).To(Succeed())
	h.Eventually(h.Read(work)).Should(HaveField("DeletionTimestamp", Not(BeNil())))
	h.Expect(m.Client.Patch(t.Context(), work, jointest.Merge(`{"metadata":{"finalizers":null}}`))).To(Succeed())
	h.Eventually(h.Find(jointest.Named(m.Cluster))).Should(beGone())
}

func TestAMemberOfAnOCMHubBecomesTheHolderAtItsRenewal(t *testing.T) {
	h := parallel(t)
	m := h.NewMember("migrated", false)
	m.ID, m.UID = "x7k2p", ""
	cluster := jointest.Named(m.Cluster)
	cluster.Spec.HubAcceptsClient = true
	user, err := h.AddUser(m.User(), "system:open-cluster-management:migrated")
	h.Expect(err).To(Succeed())
	m.Client, err = user.NewClient()
	h.Expect(err).To(Succeed())
	h.Expect(h.Client.Create(t.Context(), cluster)).To(Succeed())
	h.Eventually(h.Condition(m.Cluster, hubAccepted)).Should(HavePrefix("True"))

	grant(t, h, user.Name, "migrated-requests", rbacv1.PolicyRule{APIGroups: []string{"certificates.k8s.io"}, Resources: []string{"certificatesigningrequests"}, Verbs: []string{"create"}})
	m.Renew()
	h.Eventually(h.Read(m.Request)).Should(beDenied("HubClusterAdminDenied"))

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
		h.Expect(h.Client.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})).To(Succeed())
	}
	m := h.NewMember("team-a", true).Ask()
	h.Eventually(h.Read(m.Request)).Should(beAnnotated(v1alpha1.AnnotationRefusal, HavePrefix("NamespaceTaken: ")))
	h.Approve(m.Request)
	h.Patch("team-a", accept)
	for _, name := range []string{"kube-system", fleet.Namespace, "hand-made"} {
		cluster := jointest.Named(name)
		cluster.Spec.HubAcceptsClient = true
		h.Expect(h.Client.Create(t.Context(), cluster)).To(Succeed())
	}
	taken := []string{"team-a", "kube-system", fleet.Namespace, "hand-made"}
	for _, name := range taken {
		h.Eventually(h.Condition(name, hubAccepted)).Should(Equal("False NamespaceTaken"))
	}
	place(t, h, "anywhere", taken...)
	for _, name := range taken {
		h.Consistently(worksIn(t, h, name), 300*time.Millisecond).Should(BeEmpty())
		h.Expect(h.Find(&rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "nave:member"}})()).To(beGone())
	}
	h.Expect(h.Find(m.Lease())()).To(beGone())
	h.Expect(h.Find(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: "team-a", Name: m.ID}})()).To(beGone())

	h.Patch("hand-made", `{"metadata":{"annotations":{"nave.dev/agent":"{}"}}}`)
	h.Eventually(worksIn(t, h, "hand-made")).Should(HaveLen(1), "an agent with ready-made credentials shows that the namespace is meant for it")
	h.Patch("hand-made", `{"metadata":{"finalizers":["`+registration.Finalizer+`"]}}`)
	h.Expect(h.Client.Delete(t.Context(), jointest.Named("hand-made"))).To(Succeed())
	h.Eventually(h.Find(jointest.Named("hand-made"))).Should(beGone())
	h.Expect(h.Read(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "hand-made"}})()).To(HaveField("DeletionTimestamp", BeNil()))

	label := jointest.Merge(`{"metadata":{"labels":{"open-cluster-management.io/cluster-name":"team-a"}}}`)
	h.Expect(h.Client.Patch(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "team-a"}}, label)).To(Succeed())
	m.Collect()
	h.Eventually(m.ReadWorks).Should(Succeed())
	m.Report(metav1.ConditionTrue)
	h.Eventually(worksIn(t, h, "team-a")).Should(HaveLen(1))
}

func TestLeavingDeletesNoNamespaceThatTheHubDidNotMake(t *testing.T) {
	h := parallel(t)
	cluster, namespace := jointest.Named("lodger"), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "lodger"}}
	h.Expect(h.Client.Create(t.Context(), cluster)).To(Succeed())
	registration.AssignNamespace(&namespace.ObjectMeta, cluster)
	h.Expect(h.Client.Create(t.Context(), namespace)).To(Succeed())
	m := h.Join("lodger", true)
	h.Eventually(func() error { return m.Client.Delete(t.Context(), jointest.Named("lodger")) }).Should(Succeed())
	h.Eventually(h.Find(jointest.Named("lodger"))).Should(beGone())
	h.Expect(h.Read(namespace)()).To(HaveField("DeletionTimestamp", BeNil()))
	h.Expect(h.Find(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: "lodger", Name: m.ID}})()).To(beGone())
}
