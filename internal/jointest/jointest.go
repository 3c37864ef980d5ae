// Package jointest runs a hub as its chart sets it up, and lets tests play its members step by step.
package jointest

import (
	"context"
	"crypto/ecdsa"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	authenticationv1 "k8s.io/api/authentication/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/keyutil"
	"k8s.io/client-go/util/retry"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// Hub is a cluster with the chart's RBAC and policies, and an agent that has only the chart's rights.
type Hub struct {
	*harness.Test
	*harness.Cluster
	Agent *fleet.Agent
	// Bootstrap acts with a bootstrap token.
	Bootstrap client.Client
}

var shared = sync.OnceValues(func() (*Hub, error) {
	log.SetLogger(logr.Discard())
	ctx := context.Background()
	cluster, err := fleet.StartCluster(ctx, fleet.ClusterOptions{HubCRDs: true, Controllers: true, Audit: true})
	if err != nil {
		return nil, err
	}
	user, err := cluster.SecureHub(ctx)
	if err != nil {
		return nil, err
	}
	h := &Hub{Cluster: &harness.Cluster{Cluster: cluster, Client: cluster.Client}}
	if h.Agent, err = cluster.StartAgent(ctx, fleet.HubAgent, "--kubeconfig="+user.Kubeconfig); err != nil {
		return nil, err
	}
	h.Agent.User = user
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: fleet.Namespace, Name: registration.BootstrapAccount}}
	token := &authenticationv1.TokenRequest{}
	if err := cluster.Client.SubResource("token").Create(ctx, account, token); err != nil {
		return nil, err
	}
	if h.Bootstrap, err = h.connect(func(config *rest.Config) { config.BearerToken = token.Status.Token }); err != nil {
		return nil, err
	}
	return h, h.Agent.WaitReady(ctx)
})

// Shared returns the one hub of a test binary.
func Shared(t testing.TB) *Hub {
	t.Helper()
	started, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	h := *started
	h.Test = harness.New(t, harness.OneAgent, "")
	h.Cluster = h.On(started.Cluster.Cluster)
	return &h
}

func (h *Hub) connect(authenticate func(*rest.Config)) (client.WithWatch, error) {
	config := rest.AnonymousClientConfig(h.Config)
	authenticate(config)
	return client.NewWithWatch(config, client.Options{Scheme: fleet.Scheme, Mapper: h.Client.RESTMapper()})
}

// Member is a cluster that a test plays.
type Member struct {
	registration.Identity
	// UID stands for that of its kube-system.
	UID string
	// Key signed Request, which is its latest.
	Key     *ecdsa.PrivateKey
	Request *certificatesv1.CertificateSigningRequest
	// Client acts with its credential, once Collect has returned.
	Client client.WithWatch

	hub *Hub
}

// NewMember returns a member that has a key and has sent nothing.
func (h *Hub) NewMember(name string, token bool) *Member {
	h.T.Helper()
	m := &Member{hub: h, UID: string(uuid.NewUUID())}
	var err error
	m.Key, err = registration.NewKey()
	h.Expect(err).To(Succeed())
	m.Identity, err = registration.NewIdentity(name, m.Key, token)
	h.Expect(err).To(Succeed())
	return m
}

// Join takes a new member all the way to having its rights.
func (h *Hub) Join(name string, token bool) *Member {
	h.T.Helper()
	m := h.NewMember(name, token).Ask()
	h.Approve(m.Request)
	h.PatchCluster(name, `{"spec":{"hubAcceptsClient":true}}`)
	m.Collect()
	h.Eventually(m.ReadWorks).Should(Succeed())
	h.Eventually(h.Condition(name, clusterv1.ManagedClusterConditionHubAccepted)).Should(Equal("True HubClusterAdminAccepted"))
	return m
}

// Approve does what "kubectl certificate approve" does.
func (h *Hub) Approve(request *certificatesv1.CertificateSigningRequest) {
	h.T.Helper()
	h.Expect(ApproveAs(h.Ctx, h.Client, request)).To(Succeed())
}

// ApproveAs is Hub.Approve for any user.
func ApproveAs(ctx context.Context, user client.Client, request *certificatesv1.CertificateSigningRequest) error {
	return retry.RetryOnConflict(retry.DefaultBackoff, func() error {
		latest := &certificatesv1.CertificateSigningRequest{}
		if err := user.Get(ctx, client.ObjectKeyFromObject(request), latest); err != nil {
			return err
		}
		latest.Status.Conditions = append(latest.Status.Conditions, certificatesv1.CertificateSigningRequestCondition{
			Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue,
		})
		return user.SubResource("approval").Update(ctx, latest)
	})
}

// Merge returns a JSON merge patch.
func Merge(patch string) client.Patch { return client.RawPatch(types.MergePatchType, []byte(patch)) }

// PatchCluster changes a ManagedCluster as an administrator.
func (h *Hub) PatchCluster(name, patch string) {
	h.T.Helper()
	h.Patch(registration.NewCluster(name).Unstructured, patch)
}

// Condition returns a function for Eventually that gives a condition's status and reason.
func (h *Hub) Condition(name, kind string) func() (string, error) {
	return func() (string, error) {
		cluster, err := registration.GetCluster(h.Ctx, h.Client, name)
		condition := cluster.Condition(kind)
		return string(condition.Status) + " " + condition.Reason, err
	}
}

// Ask creates the ManagedCluster, if there is none, and the request to join.
func (m *Member) Ask() *Member {
	h := m.hub
	h.T.Helper()
	h.Expect(client.IgnoreAlreadyExists(h.Bootstrap.Create(h.Ctx, build.Cluster(m.Cluster).Obj()))).To(Succeed())
	m.send(h.Bootstrap)
	return m
}

// Renew asks for a certificate for a new key.
func (m *Member) Renew() {
	m.hub.T.Helper()
	var err error
	m.Key, err = registration.NewKey()
	m.hub.Expect(err).To(Succeed())
	m.send(m.Client)
}

func (m *Member) send(as client.Client) {
	m.hub.T.Helper()
	var err error
	m.Request, err = registration.NewRequest(m.Identity, m.UID, m.Key, time.Hour)
	m.hub.Expect(err).To(Succeed())
	m.hub.Expect(as.Create(m.hub.Ctx, m.Request)).To(Succeed())
}

// Collect waits for the answer to the latest request, and connects with it.
func (m *Member) Collect() {
	h := m.hub
	h.T.Helper()
	h.Eventually(func() (string, error) {
		err := h.Bootstrap.Get(h.Ctx, client.ObjectKeyFromObject(m.Request), m.Request)
		return string(m.Request.Status.Certificate) + m.Request.Annotations[v1alpha1.AnnotationSealedToken], err
	}).ShouldNot(BeEmpty())
	var err error
	m.Client, err = h.connect(func(config *rest.Config) {
		if m.Token {
			token, err := registration.OpenToken(m.Identity, m.Key, m.Request.Annotations[v1alpha1.AnnotationSealedToken])
			h.Expect(err).To(Succeed())
			config.BearerToken = token.Token
			return
		}
		key, err := keyutil.MarshalPrivateKeyToPEM(m.Key)
		h.Expect(err).To(Succeed())
		config.CertData, config.KeyData = m.Request.Status.Certificate, key
	})
	h.Expect(err).To(Succeed())
}

// ReadWorks lists the member's Works.
func (m *Member) ReadWorks() error {
	return m.Client.List(m.hub.Ctx, &workv1.ManifestWorkList{}, client.InNamespace(m.Cluster))
}

// Lease returns the member's Lease with only its name.
func (m *Member) Lease() *coordinationv1.Lease {
	return &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: m.Cluster, Name: registration.LeaseName}}
}

// Beat sends a heartbeat by a clock that says now.
func (m *Member) Beat(now time.Time) error {
	return m.Client.Patch(m.hub.Ctx, m.Lease(), Merge(`{"spec":{"renewTime":"`+now.UTC().Format(metav1.RFC3339Micro)+`"}}`))
}

// Report sets the conditions that are a member's, with Available as given.
func (m *Member) Report(available metav1.ConditionStatus) {
	h := m.hub
	h.T.Helper()
	h.Eventually(func() error {
		cluster := build.Cluster(m.Cluster).Obj()
		if err := m.Client.Get(h.Ctx, client.ObjectKeyFromObject(cluster), cluster); err != nil {
			return err
		}
		meta.SetStatusCondition(&cluster.Status.Conditions, metav1.Condition{Type: clusterv1.ManagedClusterConditionJoined, Status: metav1.ConditionTrue, Reason: "Reported"})
		meta.SetStatusCondition(&cluster.Status.Conditions, metav1.Condition{Type: clusterv1.ManagedClusterConditionAvailable, Status: available, Reason: "Reported"})
		return m.Client.Status().Update(h.Ctx, cluster)
	}).Should(Succeed())
}
