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
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/test/fleet"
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

// run runs a script against a cluster, and returns all that it printed.
func (i *installation) run(cluster *fleet.Cluster, script string) string {
	i.t.Helper()
	cmd, err := fleet.Shell(i.t.Context(), cluster.Kubeconfig, script)
	i.Expect(err).To(Succeed())
	out, err := cmd.CombinedOutput()
	i.Expect(err).To(Succeed(), "%.100s\n%s", script, out)
	return string(out)
}

// join runs the command that init printed, and then the one that this prints.
func (i *installation) join(invitation, member, flags string) {
	i.t.Helper()
	request := i.run(i.on(member), strings.Replace(fleet.Suggested(invitation), "NAME", member+" "+flags, 1))
	i.run(i.Hub, fleet.Suggested(request)+" --wait")
}

func (i *installation) certificate(member string) *x509.Certificate {
	i.t.Helper()
	secret, err := read(i.scenario, i.on(member), &corev1.Secret{ObjectMeta: objectNamed(fleet.Namespace, membership.Secret)})()
	i.Expect(err).To(Succeed())
	certificates, err := cert.ParseCertsPEM(secret.Data[corev1.TLSCertKey])
	i.Expect(err).To(Succeed())
	return certificates[0]
}

func (i *installation) mayOnHub(user string, groups []string, what authorizationv1.ResourceAttributes) bool {
	i.t.Helper()
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user, Groups: append(groups, "system:authenticated"), ResourceAttributes: &what,
	}}
	i.Expect(i.hub.Create(i.ctx, review)).To(Succeed())
	return review.Status.Allowed
}

var databaseSecret = &corev1.Secret{ObjectMeta: objectNamed("default", "database")}

// expectPassword waits for the example's Secret on a member, and returns its UID.
func (i *installation) expectPassword(member, password string) types.UID {
	i.t.Helper()
	var secret *corev1.Secret
	i.Eventually(func() (_ string, err error) {
		secret, err = read(i.scenario, i.on(member), databaseSecret)()
		return string(secret.Data["password"]), err
	}).Should(Equal(password))
	return secret.UID
}

func (i *installation) setPassword(password string) {
	i.t.Helper()
	i.mergePatch(i.Hub, databaseSecret, `{"stringData": {"password": "`+password+`"}}`)
}

func TestFromEmptyClustersToAFleetAndBack(t *testing.T) {
	t.Parallel()
	i := newInstallation(t)
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: objectNamed("", "secrets")}

	t.Log("init, join and accept")
	invitation := i.run(i.Hub, "kubectl nave init --set image.registry=registry.example.com")
	i.join(invitation, berlin, "--set replicas=1 --set rbac.clusterRole=edit")
	first := i.certificate(berlin)
	i.join(invitation, paris, "--set replicas=1 --credential token")
	i.run(i.Hub, "kubectl create -f examples/secrets.yaml")
	i.expectReady(placement, berlin, paris)
	uid := i.expectPassword(berlin, "an-example-password")
	i.expectPassword(paris, "an-example-password")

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
	i.Expect(i.run(i.on(paris), "kubectl nave leave --remove-workloads")).To(ContainSubstring("Deleted Secret default/database"))
	i.expectGone(i.on(paris), databaseSecret)
	i.expectGone(i.on(paris), &appsv1.Deployment{ObjectMeta: objectNamed(fleet.Namespace, "nave-member-agent")})
	i.expectGone(i.Hub, &clusterv1.ManagedCluster{ObjectMeta: objectNamed("", paris)})
	i.run(i.on(paris), "kubectl nave init --set replicas=0")

	t.Log("delivery goes on after the first certificate has expired, in the same process")
	pid := i.on(berlin).Pods(fleet.MemberAgent)[0].PID()
	i.Eventually(time.Now).Should(BeTemporally(">", first.NotAfter))
	i.Expect(i.certificate(berlin).NotAfter).To(BeTemporally(">", first.NotAfter))
	i.setPassword("renewed")
	i.expectPassword(berlin, "renewed")
	i.expectReady(placement, berlin)
	i.Expect(i.on(berlin).Pods(fleet.MemberAgent)).To(ConsistOf(HaveField("Process.PID()", pid)))

	t.Log("the hub is restored on a cluster that signs no certificates, and the member moves there")
	backup := "cd " + filepath.ToSlash(t.TempDir()) + "\n"
	i.run(i.Hub, backup+`
		kubectl get namespaces -l open-cluster-management.io/cluster-name -o yaml > 1-namespaces.yaml
		kubectl -n nave-system get secrets -l nave.dev/internal -o yaml > 2-revisions.yaml
		kubectl get managedclusters,manifestworks,clusterplacements,tenantplacements,placementorders -A -o yaml > 3-fleet.yaml
		kubectl -n default get secret database -o yaml > 4-sources.yaml`)
	i.Hub, i.hub = i.on(paris), i.on(paris).Client
	i.run(i.Hub, "kubectl -n nave-system delete secrets -l nave.dev/internal") // They are from its time as a member.
	i.run(i.Hub, backup+"kubectl create -f .")
	invitation = i.run(i.Hub, "kubectl nave init --set replicas=1")
	request := i.run(i.on(berlin), strings.Replace(fleet.Suggested(invitation), "NAME", berlin+" --credential token", 1)+" || true")
	// join asks for --replace only if the hub agent has judged the request by then. accept always does.
	accept := strings.TrimSuffix(fleet.Suggested(request), " --replace")
	i.Expect(i.run(i.Hub, "! "+accept)).To(ContainSubstring("--replace --fingerprint"))
	i.run(i.Hub, accept+" --replace --wait")
	i.expectReady(placement, berlin)
	i.setPassword("moved")
	i.Expect(i.expectPassword(berlin, "moved")).To(Equal(uid))

	t.Log("a member leaves, and keeps its workloads")
	i.run(i.on(berlin), "kubectl nave leave")
	i.expectGone(i.Hub, &clusterv1.ManagedCluster{ObjectMeta: objectNamed("", berlin)})
	i.Expect(i.run(i.on(berlin), "kubectl get appliedmanifestworks -o name")).To(BeEmpty())
	i.Expect(i.expectPassword(berlin, "moved")).To(Equal(uid))
}
