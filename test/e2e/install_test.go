package e2e

import (
	"crypto/x509"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/cert"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// certificateLifetime leaves twelve seconds or more for a renewal. A machine that stalls for longer
// would also cost the agents their leases.
const certificateLifetime = time.Minute

// An installation is a scenario on empty clusters of its own, driven by the commands in the docs.
type installation struct {
	*scenario
	clusters []*fleet.Cluster
}

func newInstallation(t *testing.T) *installation {
	options := []fleet.ClusterOptions{
		{Name: fleet.HubName, Kubelet: true, CertificateLifetime: certificateLifetime},
		{Name: berlin, Kubelet: true},
		{Name: paris, Kubelet: true, NoSigner: true},
	}
	i := &installation{clusters: make([]*fleet.Cluster, len(options))}
	var group errgroup.Group
	for n := range options {
		group.Go(func() (err error) {
			if i.clusters[n], err = fleet.StartCluster(t.Context(), options[n]); err == nil {
				t.Cleanup(i.clusters[n].Stop)
			}
			return err
		})
	}
	group.Go(func() error {
		_, err := fleet.Command(t.Context(), fleet.Plugin)
		return err
	})
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	f := &fleet.Fleet{Hub: i.clusters[0], Members: []*fleet.Member{{Cluster: i.clusters[1]}, {Cluster: i.clusters[2]}}}
	i.scenario = scenarioOn(t, f)
	t.Cleanup(func() {
		for _, cluster := range i.clusters {
			if t.Failed() {
				t.Log(cluster.PodLogs(20))
			}
		}
	})
	return i
}

// join runs the command that init printed, and then the one that this prints.
func (i *installation) join(invitation, member, flags string) {
	i.T.Helper()
	request := i.on(member).Shell(strings.Replace(fleet.Suggested(invitation), "NAME", member+" "+flags, 1))
	i.hub.Shell(fleet.Suggested(request) + " --wait")
}

func (i *installation) certificate(member string) *x509.Certificate {
	i.T.Helper()
	secret := harness.Get(i.on(member), &corev1.Secret{ObjectMeta: build.Named(fleet.Namespace, membership.Secret)})
	certificates, err := cert.ParseCertsPEM(secret.Data[corev1.TLSCertKey])
	i.Expect(err).To(Succeed())
	return certificates[0]
}

func (i *installation) mayOnHub(user string, groups []string, what authorizationv1.ResourceAttributes) bool {
	i.T.Helper()
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user, Groups: append(groups, "system:authenticated"), ResourceAttributes: &what,
	}}
	i.hub.Create(review)
	return review.Status.Allowed
}

var databaseSecret = &corev1.Secret{ObjectMeta: build.Named("default", "database")}

// waitPassword waits for the example's Secret on a member, and returns its UID.
func (i *installation) waitPassword(member, password string) types.UID {
	i.T.Helper()
	var secret *corev1.Secret
	i.Eventually(func() (_ string, err error) {
		secret, err = harness.Read(i.on(member), databaseSecret)()
		return string(secret.Data["password"]), err
	}).Should(Equal(password))
	return secret.UID
}

func (i *installation) setPassword(password string) {
	i.T.Helper()
	i.hub.Patch(databaseSecret, `{"stringData": {"password": "`+password+`"}}`)
}

func TestFromEmptyClustersToAFleetAndBack(t *testing.T) {
	t.Parallel()
	i := newInstallation(t)
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: build.Named("", "secrets")}

	t.Log("init, join and accept")
	invitation := i.hub.Shell("kubectl nave init --set image.registry=registry.example.com")
	i.join(invitation, berlin, "--set replicas=1 --set rbac.clusterRole=edit")
	first := i.certificate(berlin)
	i.join(invitation, paris, "--set replicas=1 --credential token")
	i.hub.Shell("kubectl create -f examples/secrets.yaml")
	i.waitReady(placement, berlin, paris)
	uid := i.waitPassword(berlin, "an-example-password")
	i.waitPassword(paris, "an-example-password")

	t.Log("no agent is an administrator of the hub, and the token is in no log")
	works := func(cluster string) authorizationv1.ResourceAttributes {
		return authorizationv1.ResourceAttributes{Verb: "list", Group: workv1.GroupName, Resource: "manifestworks", Namespace: cluster}
	}
	i.Expect(i.mayOnHub(first.Subject.CommonName, first.Subject.Organization, works(berlin))).To(BeTrue())
	i.Expect(i.mayOnHub(first.Subject.CommonName, first.Subject.Organization, works(paris))).To(BeFalse())
	i.Expect(i.mayOnHub("system:serviceaccount:nave-system:nave-bootstrap", nil, works(berlin))).To(BeFalse())
	i.Expect(i.mayOnHub("system:serviceaccount:nave-system:nave-hub-agent", nil, authorizationv1.ResourceAttributes{Verb: "create", Resource: "pods"})).To(BeFalse())
	words := strings.Fields(invitation)
	for _, cluster := range i.clusters {
		i.Expect(cluster.PodLogs(1000)).NotTo(ContainSubstring(words[len(words)-1]))
	}

	t.Log("a member leaves, and removes its workloads")
	i.Expect(i.on(paris).Shell("kubectl nave leave --remove-workloads")).To(ContainSubstring("Deleted Secret default/database"))
	i.on(paris).WaitGone(databaseSecret)
	i.on(paris).WaitGone(&appsv1.Deployment{ObjectMeta: build.Named(fleet.Namespace, "nave-member-agent")})
	i.hub.WaitGone(build.Cluster(paris).Obj())
	i.on(paris).Shell("kubectl nave init --set replicas=0")

	i.deliverPlacementsFromGit(invitation)

	t.Log("delivery goes on after the first certificate has expired, in the same process")
	pid := i.on(berlin).Pods(fleet.MemberAgent)[0].PID()
	i.Eventually(time.Now).Should(BeTemporally(">", first.NotAfter))
	i.Expect(i.certificate(berlin).NotAfter).To(BeTemporally(">", first.NotAfter))
	i.setPassword("renewed")
	i.waitPassword(berlin, "renewed")
	i.waitReady(placement, berlin)
	i.Expect(i.on(berlin).Pods(fleet.MemberAgent)).To(ConsistOf(HaveField("Process.PID()", pid)))

	t.Log("the hub is restored on a cluster that signs no certificates, and the member moves there")
	backup := "cd " + filepath.ToSlash(t.TempDir()) + "\n"
	i.hub.Shell(backup + `
		kubectl get namespaces -l open-cluster-management.io/cluster-name -o yaml > 1-namespaces.yaml
		kubectl -n nave-system get secrets -l nave.dev/internal -o yaml > 2-revisions.yaml
		kubectl get managedclusters,manifestworks,contentpieces,clusterplacements,tenantplacements,rolloutpolicies,integrations,placementorders -A -o yaml > 3-fleet.yaml
		kubectl -n default get secret database -o yaml > 4-sources.yaml`)
	i.hub = i.on(paris)
	i.hub.Shell("kubectl -n nave-system delete secrets -l nave.dev/internal") // They are from its time as a member.
	i.hub.Shell(backup + "kubectl create -f .")
	invitation = i.hub.Shell("kubectl nave init --set replicas=1")
	request := i.on(berlin).Shell(strings.Replace(fleet.Suggested(invitation), "NAME", berlin+" --credential token", 1) + " || true")
	// join asks for --replace only if the hub agent has judged the request by then. accept always does.
	accept := strings.TrimSuffix(fleet.Suggested(request), " --replace")
	i.Expect(i.hub.Shell("! " + accept)).To(ContainSubstring("--replace --fingerprint"))
	i.hub.Shell(accept + " --replace --wait")
	i.waitReady(placement, berlin)
	i.setPassword("moved")
	i.Expect(i.waitPassword(berlin, "moved")).To(Equal(uid))

	t.Log("a member leaves, and keeps its workloads")
	i.on(berlin).Shell("kubectl nave leave")
	i.hub.WaitGone(build.Cluster(berlin).Obj())
	i.Expect(i.on(berlin).Shell("kubectl get appliedmanifestworks -o name")).To(BeEmpty())
	i.Expect(i.waitPassword(berlin, "moved")).To(Equal(uid))
}
