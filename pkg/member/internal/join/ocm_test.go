package join_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	authenticationv1 "k8s.io/api/authentication/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// ocmHub has no agent. Tests do what Open Cluster Management's hub does, and grant the rights that it grants.
var ocmHub = fleet.Shared(fleet.ClusterOptions{Name: "ocm", HubCRDs: true, MemberCRDs: true, Controllers: true, Audit: true, CertificateLifetime: 30 * time.Second})

func rule(group, resources, verbs string, names ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{group}, Resources: strings.Fields(resources), Verbs: strings.Fields(verbs), ResourceNames: names}
}

// grant gives rights on the hub, in one namespace or in all.
func (s *scenario) grant(name, namespace string, subject rbacv1.Subject, rules ...rbacv1.PolicyRule) {
	s.T.Helper()
	name = s.ID + "-" + name
	role, subjects := rbacv1.RoleRef{Kind: "ClusterRole", Name: name}, []rbacv1.Subject{subject}
	var binding client.Object = &rbacv1.ClusterRoleBinding{ObjectMeta: metav1.ObjectMeta{Name: name}, RoleRef: role, Subjects: subjects}
	if namespace != "" {
		binding = &rbacv1.RoleBinding{ObjectMeta: s.own(name), RoleRef: role, Subjects: subjects}
	}
	s.hub.Create(&rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: name}, Rules: rules})
	s.hub.Create(binding)
}

func (s *scenario) tokenOf(account string) string {
	s.T.Helper()
	request := &authenticationv1.TokenRequest{}
	owner := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Namespace, Name: account}}
	s.Expect(s.hub.Client.SubResource("token").Create(s.Ctx, owner, request)).To(Succeed())
	return request.Status.Token
}

func (s *scenario) ocmToken() string {
	s.T.Helper()
	s.hub.Create(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Namespace, Name: s.ID}})
	s.grant("bootstrap", "", rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Namespace: fleet.Namespace, Name: s.ID},
		rule(certificatesv1.GroupName, "certificatesigningrequests", "create get list watch"), rule(clusterv1.GroupName, "managedclusters", "create get list watch"))
	return s.tokenOf(s.ID)
}

func (s *scenario) decide(name string, decision certificatesv1.RequestConditionType) error {
	request, err := harness.Read(s.hub, &certificatesv1.CertificateSigningRequest{ObjectMeta: metav1.ObjectMeta{Name: name}})()
	if err != nil {
		return err
	}
	request.Status.Conditions = []certificatesv1.CertificateSigningRequestCondition{{Type: decision, Status: corev1.ConditionTrue, Message: "by the test"}}
	return s.hub.Client.SubResource("approval").Update(s.Ctx, request)
}

func (s *scenario) requests() []certificatesv1.CertificateSigningRequest {
	var list certificatesv1.CertificateSigningRequestList
	_ = s.hub.Client.List(s.Ctx, &list, client.MatchingLabels{clusterv1.ClusterNameLabelKey: s.ID}) // Callers poll.
	return list.Items
}

var (
	workRules  = []rbacv1.PolicyRule{rule("work.open-cluster-management.io", "manifestworks", "get list watch update patch"), rule("work.open-cluster-management.io", "manifestworks/status", "patch update")}
	leaseRules = []rbacv1.PolicyRule{rule(coordinationv1.GroupName, "leases", "get list watch update")}
)

func (s *scenario) lease() *coordinationv1.Lease {
	return &coordinationv1.Lease{ObjectMeta: s.own(registration.LeaseName)}
}

func (s *scenario) ocmAccept() {
	s.T.Helper()
	group := rbacv1.Subject{Kind: rbacv1.GroupKind, Name: "system:open-cluster-management:" + s.ID}
	s.hub.Create(s.namespace())
	s.grant("cluster", "", group, rule(certificatesv1.GroupName, "certificatesigningrequests", "create get list watch"),
		rule(clusterv1.GroupName, "managedclusters", "get list watch update", s.ID), rule(clusterv1.GroupName, "managedclusters/status", "patch update", s.ID))
	s.grant("registration", s.ID, group, leaseRules...)
	s.grant("work", s.ID, group, workRules...)
	s.hub.Create(s.lease())
	s.hub.Patch(s.record(), "spec: {hubAcceptsClient: true}")
	harness.EditStatus(s.hub, s.record(), func(cluster *clusterv1.ManagedCluster) {
		meta.SetStatusCondition(&cluster.Status.Conditions, metav1.Condition{
			Type: clusterv1.ManagedClusterConditionHubAccepted, Status: metav1.ConditionTrue, Reason: "HubClusterAdminAccepted",
		})
	})
}

func (s *scenario) approveRenewals() {
	onHub := &scenario{Test: s.Test, hub: s.hub}
	task := async.Go(s.Ctx, func(ctx context.Context) {
		for async.Sleep(ctx, 200*time.Millisecond) {
			for _, request := range onHub.requests() {
				if parsed, err := registration.ParseRequest(&request); err == nil && parsed.Renewal && len(request.Status.Conditions) == 0 {
					_ = onHub.decide(request.Name, certificatesv1.CertificateApproved) // The next round tries again.
				}
			}
		}
	})
	s.T.Cleanup(task.Stop)
}

func TestJoinsAnOCMHubAndRenewsInTime(t *testing.T) {
	t.Parallel()
	s := newScenario(t, ocmHub(t))
	token := s.ocmToken()
	s.bootstrap(s.hub.Config.Host, token)
	s.start()
	pending := s.await(membership.Pending, "waits for an administrator")
	user := fmt.Sprintf("system:open-cluster-management:%s:%s", s.ID, pending.Fingerprint)
	s.Expect(harness.Get(s.hub, s.record()).Spec.HubAcceptsClient).To(BeFalse())
	s.Expect(s.decide(pending.Request, certificatesv1.CertificateApproved)).To(Succeed())
	s.await(membership.Pending, "not accepted yet")
	s.ocmAccept()
	s.approveRenewals()
	s.await(membership.Joined, "")
	s.awaitAvailable()
	s.deliver("one")

	// Only the clock starts this renewal, and the bootstrap token has no part in it.
	s.bootstrap(s.hub.Config.Host, "expired")
	recording := s.hub.RecordRequests(user)
	first, expiry := s.stored("tls.key")(), s.metric("nave_member_credential_expiry_timestamp_seconds")()
	s.Eventually(s.stored("tls.key")).ShouldNot(Equal(first))
	s.Eventually(func() fleet.Requests { return recording().To("manifestworks") }).Should(ContainElement(HaveField("Verb", "watch")))
	s.Eventually(func() int64 { return time.Now().Unix() }).Should(BeNumerically(">", expiry))
	s.deliver("two")
	s.Expect(s.metric("nave_member_credential_renewals_total", "success")()).To(BeNumerically(">=", 1))
	s.Expect(s.logged()).NotTo(ContainSubstring(token))

	s.order(membership.Keep)
	s.await(membership.Left, "the hub was not told")
	s.Expect(harness.Get(s.hub, s.work()).Finalizers).To(BeEmpty())
}

func TestExpiredCredentialGivesWayToANewRequest(t *testing.T) {
	t.Parallel()
	s := newScenario(t, ocmHub(t))
	s.bootstrap(s.hub.Config.Host, s.ocmToken())
	s.start()
	pending := s.await(membership.Pending, "")
	s.ocmAccept()
	s.Expect(s.decide(pending.Request, certificatesv1.CertificateApproved)).To(Succeed())
	s.deliver("one")
	before := s.workloads()
	s.bootstrap(s.hub.Config.Host, "expired")
	s.await(membership.Connecting, "the credential has expired; the hub does not know the bootstrap token")
	s.expectRepair("one")
	s.bootstrap(s.hub.Config.Host, s.tokenOf(s.ID))
	again := s.await(membership.Pending, "waits for an administrator")
	s.Expect(again.Fingerprint).NotTo(Equal(pending.Fingerprint))
	s.approveRenewals()
	s.Expect(s.decide(again.Request, certificatesv1.CertificateApproved)).To(Succeed())
	s.await(membership.Joined, "")
	s.deliver("two")
	s.Expect(s.workloads()).To(Equal(before))

	// This hub deletes the Works of a ManagedCluster that is being deleted, and waits for them to go.
	s.hub.Patch(s.record(), "metadata: {finalizers: ["+registration.Finalizer+"]}")
	s.hub.Delete(s.record())
	s.hub.Delete(s.work())
	s.hub.WaitGone(s.work())
	s.Expect(s.workloads()).To(Equal(before))
}

func TestSaysWhatIsInTheWayOfARequest(t *testing.T) {
	t.Parallel()
	s := newScenario(t, ocmHub(t))
	s.start()
	s.await(membership.Connecting, "no such file")
	server, cut := s.relay(s.hub)
	cut()
	token := s.ocmToken()
	s.bootstrap(server, token)
	s.await(membership.Connecting, "connection refused")
	s.bootstrap(s.hub.Config.Host, token)
	pending := s.await(membership.Pending, "")

	// What vanishes from the hub is made again, and a restart makes nothing twice.
	s.start()
	s.hub.Delete(&s.requests()[0])
	s.Eventually(s.requests).Should(ConsistOf(HaveField("Name", pending.Request)))
	s.hub.Delete(s.record())
	s.Eventually(harness.Read(s.hub, s.record())).ShouldNot(BeNil())

	s.Expect(s.decide(pending.Request, certificatesv1.CertificateDenied)).To(Succeed())
	s.await(membership.Refused, "Denied: by the test")
	s.bootstrap(s.hub.Config.Host, s.tokenOf(s.ID))
	s.Expect(s.await(membership.Pending, "").Fingerprint).NotTo(Equal(pending.Fingerprint))
	s.Expect(s.requests()).To(HaveLen(2))
}
