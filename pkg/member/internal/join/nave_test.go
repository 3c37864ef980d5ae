package join_test

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/hub"
	"github.com/nave-fleet/nave/pkg/member"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
	"github.com/nave-fleet/nave/test/roundtrip"
)

// naveHub has the chart's roles and admission policies, and runs the hub agent.
var naveHub = sync.OnceValue(func() *fleet.Cluster {
	ctx := context.Background()
	c := must(fleet.StartCluster(ctx, fleet.ClusterOptions{Name: "hub", HubCRDs: true, Controllers: true, Audit: true}))
	mgr := must(manager.New(must(c.SecureHub(ctx)).Config, manager.Options{Scheme: fleet.Scheme, Metrics: metricsserver.Options{BindAddress: "0"}}))
	must(mgr, hub.AddToManager(mgr, hub.Options{Registration: true}))
	go func() { must(mgr, mgr.Start(ctx)) }()
	return c
})

func (s *scenario) accept(status membership.Status) {
	s.T.Helper()
	s.approve(status)
	s.await(membership.Joined, "")
}

// approve does what an administrator does, in place of any member that has the name.
func (s *scenario) approve(status membership.Status) {
	s.T.Helper()
	request := harness.Get(s.hub, &certificatesv1.CertificateSigningRequest{ObjectMeta: metav1.ObjectMeta{Name: status.Request}})
	parsed := must(registration.ParseRequest(request))
	s.Expect(parsed.Fingerprint).To(Equal(status.Fingerprint))
	s.Eventually(func() error {
		cluster, err := harness.Read(s.hub, s.record())()
		if err != nil {
			return err
		}
		parsed.Pin(cluster)
		cluster.Spec.HubAcceptsClient = true
		return s.hub.Client.Update(s.Ctx, cluster)
	}).Should(Succeed())
	s.Eventually(s.decide).WithArguments(status.Request, certificatesv1.CertificateApproved).Should(Succeed())
}

// join starts the agent, has it accepted through this address, and delivers "one".
func (s *scenario) join(server string) membership.Status {
	s.T.Helper()
	s.bootstrap(server, s.tokenOf(registration.BootstrapAccount))
	s.start()
	pending := s.await(membership.Pending, "")
	s.accept(pending)
	s.awaitAvailable()
	s.deliver("one")
	return pending
}

func TestJoinRenewAndRestart(t *testing.T) {
	t.Parallel()
	for kind, entry := range map[member.Credential]string{member.CredentialCertificate: "tls.crt", member.CredentialToken: "token"} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			s := newScenario(t, naveHub())
			s.options.Credential, s.options.CredentialLifetime = kind, 10*time.Hour
			id := registration.Identity{Cluster: s.ID, ID: s.join(s.hub.Config.Host).Fingerprint, Token: kind == member.CredentialToken}
			hoursUntil := func(metric string) float64 { return time.Until(time.Unix(int64(s.metric(metric)()), 0)).Hours() }
			s.Expect(hoursUntil("nave_member_credential_expiry_timestamp_seconds")).To(BeNumerically("~", 10, 0.2))
			s.Expect(hoursUntil("nave_member_credential_renewal_timestamp_seconds")).To(BeNumerically("~", 7.5, 0.7))
			s.Expect(s.metric("nave_member_join_state", "joined")()).To(Equal(1.0))
			s.Expect(metav1.HasAnnotation(harness.Get(s.hub, s.lease()).ObjectMeta, v1alpha1.AnnotationCredentialExpires)).To(Equal(id.Token))

			s.Expect(os.Remove(s.options.BootstrapKubeconfig)).To(Succeed())
			first, onHub := s.stored(entry)(), s.hub.RecordRequests(id.User())
			s.member.Patch(s.secret(), "metadata: {annotations: {nave.dev/rotate: now}}")
			s.Eventually(s.stored(entry)).ShouldNot(Equal(first))
			s.Expect(harness.Get(s.member, s.secret()).Annotations).To(BeEmpty())
			s.Eventually(func() fleet.Requests { return onHub().To("manifestworks") }).Should(ContainElement(HaveField("Verb", "watch")))
			s.deliver("two")

			onMember := s.member.RecordRequests(s.ID)
			s.start()
			s.awaitBeats(1)
			s.Eventually(s.metric("nave_member_hub_connected")).Should(Equal(1.0))
			s.Consistently(func() fleet.Requests { return onMember().Writes().Except("events") }, 2*time.Second, time.Second).Should(BeEmpty())
			s.deliver("three")
			s.Expect(s.logged()).NotTo(ContainSubstring(first))
		})
	}
}

func TestWorkloadsOutlastTheHubsFavour(t *testing.T) {
	t.Parallel()
	s := newScenario(t, naveHub())
	first := s.join(s.hub.Config.Host)
	before := s.workloads()

	s.hub.Patch(s.record(), "spec: {hubAcceptsClient: false}")
	s.await(membership.Suspended, "does not accept")
	s.Eventually(s.metric("nave_member_hub_connected")).Should(BeZero())
	s.expectRepair("one")
	s.hub.Patch(s.record(), "spec: {hubAcceptsClient: true}")
	s.Expect(s.await(membership.Joined, "").Fingerprint).To(Equal(first.Fingerprint))
	s.deliver("two")

	s.member.Delete(s.secret())
	refused := s.await(membership.Refused, v1alpha1.ReasonIdentityChanged)
	s.start()
	s.expectRepair("two")
	s.accept(refused)
	s.deliver("three")
	s.Expect(s.workloads()).To(Equal(before))

	s.hub.Delete(s.record())
	again := s.await(membership.Pending, "removed from the hub")
	s.hub.WaitGone(s.namespace())
	s.Expect(s.workloads()).To(HaveKeyWithValue("settings", before["settings"]))
	s.accept(again)
	s.deliver("four")
	s.Expect(s.workloads()).To(Equal(before))
}

// Each write of the Secret is first lost with the agent, and then made with only its answer lost.
func TestCrashAroundEveryWriteOfTheSecret(t *testing.T) {
	t.Parallel()
	s := newScenario(t, naveHub())
	s.bootstrap(s.hub.Config.Host, s.tokenOf(registration.BootstrapAccount))
	var writes atomic.Int32
	crashes := make(chan struct{}, 1)
	s.options.Member = must(s.member.AddAdmin(s.ID)).Config
	s.options.Member.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundtrip.Func(func(request *http.Request) (*http.Response, error) {
			if !strings.Contains(request.URL.Path, "/secrets") || request.ContentLength == 0 ||
				!bytes.Contains(must(io.ReadAll(must(request.GetBody()))), []byte(membership.Secret)) {
				return next.RoundTrip(request)
			}
			if writes.Add(1)%2 == 0 {
				response, err := next.RoundTrip(request)
				if err == nil {
					_ = response.Body.Close()
				}
			}
			crashes <- struct{}{}
			<-request.Context().Done()
			return nil, request.Context().Err()
		})
	})
	crash := func(times int) {
		for range times {
			s.Eventually(crashes).Should(Receive())
			s.start()
		}
	}
	s.start()
	crash(2) // The key.
	s.approve(s.await(membership.Pending, ""))
	crash(4) // The certificate, and its becoming the current one.
	s.await(membership.Joined, "")
	s.deliver("one")
	s.Expect(s.requests()).To(HaveLen(1))
}

func TestAnotherReplicaCarriesOn(t *testing.T) {
	t.Parallel()
	s := newScenario(t, naveHub())
	s.bootstrap(s.hub.Config.Host, s.tokenOf(registration.BootstrapAccount))
	election := manager.Options{
		LeaderElection: true, LeaderElectionNamespace: s.ID, LeaderElectionID: "agent", LeaderElectionReleaseOnCancel: true,
		LeaseDuration: new(2 * time.Minute), RenewDeadline: new(time.Minute),
	}
	stopFirst := s.run(election)
	t.Cleanup(stopFirst)
	pending := s.await(membership.Pending, "")
	s.stop = s.run(election)
	stopFirst()
	s.accept(pending)
	s.deliver("one")
	s.Expect(s.requests()).To(HaveLen(1))
}

func TestCredentialRestoredIntoAnotherClusterIsNotUsed(t *testing.T) {
	t.Parallel()
	s := newScenario(t, naveHub())
	first := s.join(s.hub.Config.Host)
	s.stop()
	restored := s.secret()
	restored.Data = harness.Get(s.member, s.secret()).Data

	s.member = s.On(ocmHub(t))
	s.member.Create(s.namespace())
	s.member.Create(restored)
	s.start()
	s.Expect(s.await(membership.Refused, v1alpha1.ReasonNameTaken).Fingerprint).NotTo(Equal(first.Fingerprint))

	// Leaving must not remove the cluster that has the name.
	s.order(membership.Keep)
	s.await(membership.Left, "the agent has no credential")
	s.Expect(harness.Read(s.hub, s.record())()).To(HaveField("DeletionTimestamp", BeNil()))
}

func TestLeaveKeepingTheWorkloads(t *testing.T) {
	t.Parallel()
	s := newScenario(t, naveHub())
	s.join(s.hub.Config.Host)
	s.order("keep")
	s.await(membership.Joined, "neither Keep nor Remove")
	s.member.Patch(s.settings(), "metadata: {annotations: {nave.dev/hold: debugging}}")

	s.order(membership.Keep)
	s.Expect(s.await(membership.Left, "the hub was told").Pruned).To(And(ContainSubstring("Kept ConfigMap "+s.ID+"/settings"), Not(ContainSubstring("Deleted"))))
	for _, obj := range s.objects() {
		s.Expect(harness.Read(s.member, obj)()).To(HaveField("OwnerReferences", BeEmpty()))
	}
	s.Expect(s.inventories()).To(BeEmpty())
	s.Expect(s.copies()).To(BeEmpty())
	s.member.ExpectGone(s.secret())
	s.hub.WaitGone(s.record())

	s.start()
	s.Consistently(s.member.CheckGone, 2*time.Second).WithArguments(s.secret()).Should(Succeed())
	s.await(membership.Left, "the hub was told")
	s.order("null")
	s.await(membership.Pending, "")
}

func TestLeaveRemovingTheWorkloadsWithTheHubDown(t *testing.T) {
	t.Parallel()
	s := newScenario(t, naveHub())
	server, cut := s.relay(s.hub)
	s.join(server)
	cut()
	s.member.Patch(s.settings(), "metadata: {finalizers: [example.com/slow]}")

	s.order(membership.Remove)
	s.await(membership.Leaving, "ConfigMap "+s.ID+"/settings: it is being deleted: waiting for finalizer example.com/slow")
	s.start()
	s.member.Patch(s.settings(), "metadata: {finalizers: null}")
	s.Expect(s.await(membership.Left, "the hub was not told").Pruned).To(ContainSubstring("Deleted ConfigMap " + s.ID + "/settings"))
	s.Expect(s.workloads()).To(BeEmpty())
	s.Expect(s.inventories()).To(BeEmpty())
}

func TestMoveToAnotherHub(t *testing.T) {
	t.Parallel()
	s := newScenario(t, naveHub())
	first := s.join(s.hub.Config.Host)
	before, password := s.workloads(), harness.Get(s.member, &corev1.Secret{ObjectMeta: s.own("password")})

	// The same hub at another address needs no new request, and so no token.
	server, _ := s.relay(s.hub)
	s.bootstrap(server, "expired")
	s.Eventually(s.status).Should(Equal(membership.Status{State: membership.Joined, Hub: server, Cluster: s.ID, Fingerprint: first.Fingerprint}))

	old := s.hub
	s.hub = s.On(ocmHub(t))
	s.bootstrap(s.hub.Config.Host, s.ocmToken())
	pending := s.await(membership.Pending, "")
	s.hub, s.workLabels = old, map[string]string{v1alpha1.LabelRevision: "7-old"}
	s.deliver("two")

	s.hub = s.On(ocmHub(t))
	s.ocmAccept()
	s.approveRenewals()
	s.Expect(s.decide(pending.Request, certificatesv1.CertificateApproved)).To(Succeed())
	s.Expect(s.await(membership.Joined, "").Hub).To(Equal(s.hub.Config.Host))
	old.Delete(s.work())
	// The new hub numbers its revisions afresh, and seals the Secret anew.
	s.workLabels[v1alpha1.LabelRevision] = "1-new"
	s.deliver("two")
	s.workLabels[v1alpha1.LabelRevision] = "2-new"
	s.deliver("three")
	s.start()
	s.expectRepair("three")
	s.Eventually(s.inventories).Should(ConsistOf(inventory.HubHash(s.hub.Config.Host) + "-" + s.ID))
	s.Expect(s.workloads()).To(Equal(before))
	s.Expect(harness.Read(s.member, password.DeepCopy())()).To(HaveField("ResourceVersion", password.ResourceVersion))
}

func TestDeletingTheClustersNamespaceDeletesNoWorkload(t *testing.T) {
	t.Parallel()
	s := newScenario(t, naveHub())
	s.join(s.hub.Config.Host)
	before, first := s.workloads(), harness.Get(s.hub, s.namespace()).UID

	s.hub.Delete(s.namespace())
	s.Eventually(harness.Read(s.hub, s.namespace())).Should(HaveField("UID", Not(Equal(first))))
	s.deliver("two")
	s.Expect(s.workloads()).To(Equal(before))
}

func TestAsksAgainIfTheHubForgetsARequestThatItAnswered(t *testing.T) {
	t.Parallel()
	s := newScenario(t, naveHub())
	s.bootstrap(s.hub.Config.Host, s.tokenOf(registration.BootstrapAccount))
	s.start()
	first := s.await(membership.Pending, "")
	s.Eventually(s.decide).WithArguments(first.Request, certificatesv1.CertificateApproved).Should(Succeed())
	s.await(membership.Pending, "does not accept")

	s.hub.Delete(s.record())
	again := s.await(membership.Pending, "waits for an administrator")
	s.Expect(again.Fingerprint).To(Equal(first.Fingerprint))
	s.accept(again)
}
