package stored

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

// quiet is how long nothing must change for the scene to be over. A member pauses 5 s between reports.
const quiet = 6 * time.Second

// record plays the scene with the checkout's binaries, and writes what they leave to a new folder.
func record(t *testing.T, folder string) {
	g := NewWithT(t)
	_, err := os.Stat(folder)
	g.Expect(err).To(MatchError(fs.ErrNotExist), "%s is never recorded again", folder)
	authority := newAuthority(g)
	s := newSite(t, authority)
	bare := map[*fleet.Cluster]census{s.hub: s.census(s.hub), s.member: s.census(s.member)}
	// Its UID is the member's identity.
	delete(bare[s.member], "namespaces/"+metav1.NamespaceSystem)
	added := func(cluster *fleet.Cluster) census {
		objects := s.census(cluster)
		maps.DeleteFunc(objects, func(key string, _ *unstructured.Unstructured) bool { return bare[cluster][key] != nil })
		return objects
	}

	s.create(s.member, "member.yaml")
	s.create(s.hub, "first.yaml")
	s.start(mainHub, shardHub, berlin, lisbon, tokyo, oslo)
	s.accept(berlin, authority)
	s.accept(tokyo, authority)
	s.playSilence()
	s.playStranding()
	s.playRotation()
	s.create(s.hub, "placements.yaml")
	s.playPolicies()
	s.playRollouts()
	s.playMove()
	s.playCommandLine()

	var last string
	s.Eventually(func() bool {
		now := versions(added(s.hub)) + versions(added(s.member))
		defer func() { last = now }()
		return now == last
	}).WithPolling(quiet).Should(BeTrue(), "the agents do not come to rest")
	s.stop(berlin, lisbon, oslo, shardHub, mainHub)
	s.cutIntoChunks(s.status("shop").History[3].Revision)

	files := map[string][]byte{hubFile: s.encode(added(s.hub)), memberFile: s.encode(added(s.member)), authorityFile: authority}
	s.Expect(os.Mkdir(folder, 0o750)).To(Succeed())
	for name, content := range files {
		s.Expect(os.WriteFile(filepath.Join(folder, name), content, 0o600)).To(Succeed())
	}
}

// versions changes when any object but a Lease does.
func versions(objects census) string {
	found := map[string]string{}
	for key, object := range objects {
		if object.GetKind() != "Lease" {
			found[key] = object.GetResourceVersion()
		}
	}
	return fmt.Sprint(found)
}

func (s *site) create(cluster *fleet.Cluster, file string) {
	s.t.Helper()
	for _, object := range s.load(filepath.Join("scene", file)) {
		s.Expect(cluster.Client.Create(s.ctx, object)).To(Succeed(), object.GetName())
	}
}

// newAuthority returns a certificate and its key in PEM.
func newAuthority(g Gomega) []byte {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	g.Expect(err).To(Succeed())
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "throwaway test hub"},
		NotBefore: time.Unix(0, 0), NotAfter: time.Now().AddDate(100, 0, 0),
		IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	g.Expect(err).To(Succeed())
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	g.Expect(err).To(Succeed())
	return append(pem.EncodeToMemory(&pem.Block{Type: certutil.CertificateBlockType, Bytes: der}), keyPEM...)
}

// accept plays the hub's administrator, and a signer whose certificates last as long as its own.
func (s *site) accept(member string, authority []byte) {
	s.t.Helper()
	var requests certificatesv1.CertificateSigningRequestList
	s.Eventually(func() ([]certificatesv1.CertificateSigningRequest, error) {
		err := s.hub.Client.List(s.ctx, &requests, client.MatchingLabels{clusterv1.ClusterNameLabelKey: member})
		return requests.Items, err
	}).Should(HaveLen(1))
	request := &requests.Items[0]
	request.Status.Conditions = []certificatesv1.CertificateSigningRequestCondition{{Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue}}
	s.Expect(s.hub.Client.SubResource("approval").Update(s.ctx, request)).To(Succeed())
	s.patch(s.hub, managedCluster(member), `{"spec": {"hubAcceptsClient": true}}`)

	if request.Spec.SignerName != v1alpha1.SignerToken {
		signer, err := tls.X509KeyPair(authority, authority)
		s.Expect(err).To(Succeed())
		block, _ := pem.Decode(request.Spec.Request)
		asked, err := x509.ParseCertificateRequest(block.Bytes)
		s.Expect(err).To(Succeed())
		der, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{
			Subject: asked.Subject, NotBefore: signer.Leaf.NotBefore, NotAfter: signer.Leaf.NotAfter,
			KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth},
		}, signer.Leaf, asked.PublicKey, signer.PrivateKey)
		s.Expect(err).To(Succeed())
		request.Status.Certificate = pem.EncodeToMemory(&pem.Block{Type: certutil.CertificateBlockType, Bytes: der})
		s.Expect(s.hub.Client.Status().Update(s.ctx, request)).To(Succeed())
	}
	s.Eventually(read(s, s.hub, managedCluster(member))).Should(And(
		HaveField("Annotations", HaveKey(v1alpha1.AnnotationAgent)),
		HaveField("Spec.Taints", BeEmpty()),
		HaveField("Status.Conditions", ContainElement(HaveField("Type", clusterv1.ManagedClusterConditionClockSynced)))))
}

// await waits as reached does, and meanwhile plays the controller of the member's Deployments.
func (s *site) await(name string, revision int, reason string) *v1alpha1.PlacementStatus {
	s.t.Helper()
	s.Eventually(func(g Gomega) {
		var deployments appsv1.DeploymentList
		g.Expect(s.member.Client.List(s.ctx, &deployments)).To(Succeed())
		for _, d := range deployments.Items {
			if n := *d.Spec.Replicas; d.Status.ObservedGeneration != d.Generation {
				d.Status = appsv1.DeploymentStatus{
					ObservedGeneration: d.Generation, Replicas: n, UpdatedReplicas: n, ReadyReplicas: n, AvailableReplicas: n,
					Conditions: []appsv1.DeploymentCondition{
						{Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue},
						{Type: appsv1.DeploymentProgressing, Status: corev1.ConditionTrue, Reason: "NewReplicaSetAvailable"},
					},
				}
				g.Expect(s.member.Client.Status().Update(s.ctx, &d)).To(Succeed())
			}
		}
		g.Expect(s.reached(name, revision, reason)()).To(Succeed())
	}).Should(Succeed())
	return s.status(name)
}

// edit takes the first manifest of a placement to version 2.
func (s *site) edit(name string) {
	s.t.Helper()
	s.patch(s.hub, placement(name), `[{"op": "replace", "path": "/spec/manifests/0/data/version", "value": "2"}]`)
}

func (s *site) playSilence() {
	s.await("silent", 1, v1alpha1.ReasonHealthy)
	s.stop(tokyo)
	s.patch(s.hub, managedCluster(tokyo), `{"spec": {"leaseDurationSeconds": 1}}`)
	s.Eventually(read(s, s.hub, managedCluster(tokyo))).Should(HaveField("Spec.Taints", HaveLen(1)))
}

// playStranding has a Work vanish without passing its finalizer.
func (s *site) playStranding() {
	s.create(s.hub, "works.yaml")
	s.Eventually(read(s, s.member, configMap("default", "stranded"))).ShouldNot(BeNil())
	work := &workv1.ManifestWork{ObjectMeta: named(berlin, "stranded")}
	s.Eventually(read(s, s.hub, work)).Should(HaveField("Status.Conditions", Not(BeEmpty())))
	s.stop(berlin)
	s.patch(s.hub, work, `{"metadata": {"finalizers": null}}`)
	s.Expect(s.hub.Client.Delete(s.ctx, work)).To(Succeed())
	s.start(berlin)
}

// playRotation leaves berlin with two keys, since a paused Work is still sealed to the old one.
func (s *site) playRotation() {
	s.await("paused", 1, v1alpha1.ReasonHealthy)
	s.order("pause", "paused", v1alpha1.OrderSpec{Action: v1alpha1.ActionPause})
	s.Eventually(read(s, s.hub, &v1alpha1.PlacementOrder{ObjectMeta: named(fleet.Namespace, "pause")})).Should(HaveField("Status.State", v1alpha1.OrderActive))
	s.edit("paused")
	s.await("paused", 2, v1alpha1.ReasonPaused)

	s.Eventually(read(s, s.hub, managedCluster(berlin))).Should(HaveField("Annotations", HaveKeyWithValue(v1alpha1.AnnotationAgent, ContainSubstring("stranded"))))
	before := get(s, s.hub, managedCluster(berlin)).Annotations[v1alpha1.AnnotationAgent]
	s.patch(s.member, secret(fleet.Namespace, "nave-sealing-keys"), `{"metadata": {"annotations": {"nave.dev/rotate": "now"}}}`)
	s.Eventually(read(s, s.hub, managedCluster(berlin))).ShouldNot(HaveField("Annotations", HaveKeyWithValue(v1alpha1.AnnotationAgent, before)))
}

func (s *site) playPolicies() {
	job := &batchv1.Job{ObjectMeta: named("default", "finished")}
	s.Eventually(read(s, s.member, job)).ShouldNot(BeNil())
	s.Expect(s.member.Client.Status().Patch(s.ctx, job, client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"status": {
		"succeeded": 1, "startTime": %[1]q, "completionTime": %[1]q,
		"conditions": [{"type": "SuccessCriteriaMet", "status": "True"}, {"type": "Complete", "status": "True"}]}}`,
		time.Now().UTC().Format(time.RFC3339))))).To(Succeed())
	s.await("policies", 1, v1alpha1.ReasonHealthy)
	s.Expect(s.member.Client.Delete(s.ctx, job, client.PropagationPolicy(metav1.DeletePropagationBackground))).To(Succeed())
	s.patch(s.hub, placement("policies"), `[{"op": "remove", "path": "/spec/manifests/0"}]`)
	s.await("policies", 2, v1alpha1.ReasonHealthy)

	for _, name := range []string{"touched", "stores", "sharded", "tenants", "web/site", "api/site"} {
		s.await(name, 1, v1alpha1.ReasonHealthy)
	}
	s.patch(s.member, configMap("default", "held"), `{"metadata": {"annotations": {"nave.dev/hold": "debugging"}}, "data": {"version": "local"}}`)
	s.patch(s.member, configMap("default", "drifted"), `{"data": {"version": "local"}}`)
	s.patch(s.member, configMap("default", "ignored"), `{"data": {"version": "local"}}`)
}

func (s *site) playRollouts() {
	s.await("shop", 1, v1alpha1.ReasonHealthy)
	s.patch(s.hub, secret("shop", "password"), `{"stringData": {"version": "2"}}`)
	second := s.await("shop", 2, v1alpha1.ReasonHealthy).Revision
	s.order("restart", "shop", v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})
	s.await("shop", 3, v1alpha1.ReasonHealthy)
	s.order("rollback", "shop", v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: second})
	s.await("shop", 4, v1alpha1.ReasonHealthy)
	s.order("rejected", "shop", v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: "9-bcdfg"})

	first := s.await("approval", 1, v1alpha1.ReasonAwaitingApproval).Revision
	s.order("approve", "approval", v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Revision: first, Stage: "prod"})
	for _, name := range []string{"approval", "rolled-back", "halted", "leaving", "shrinking", "moved"} {
		s.await(name, 1, v1alpha1.ReasonHealthy)
	}
	s.edit("approval")
	s.edit("rolled-back")
	s.edit("halted")
	s.patch(s.hub, placement("leaving"), `{"spec": {"clusters": {"names": ["nowhere"]}}}`)
	s.patch(s.hub, placement("shrinking"), `[{"op": "replace", "path": "/spec/manifests/0/metadata/name", "value": "renamed"}]`)
	s.patch(s.hub, placement("moved"), `{"spec": {"clusters": {"names": ["lisbon"]}}}`)
	token := s.await("moved", 1, v1alpha1.ReasonAwaitingConfirmation).Confirmation.Token
	s.order("confirm", "moved", v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: token})

	s.await("moved", 1, v1alpha1.ReasonHealthy)
	s.await("approval", 2, v1alpha1.ReasonAwaitingApproval)
	s.await("rolled-back", 3, v1alpha1.ReasonRolledBack)
	s.await("halted", 2, v1alpha1.ReasonHalted)
	s.await("leaving", 1, v1alpha1.ReasonAwaitingConfirmation)
	s.await("shrinking", 2, v1alpha1.ReasonAwaitingConfirmation)
	s.await("soaking", 1, v1alpha1.ReasonSoaking)
}

// playMove leaves an object retained for a revision that waits.
func (s *site) playMove() {
	s.await("giving", 1, v1alpha1.ReasonHealthy)
	s.await("taking", 1, v1alpha1.ReasonHealthy)
	s.patch(s.hub, placement("taking"), `{"spec": {
		"rollout": {"stages": [{"name": "prod", "clusters": {"names": ["berlin"]}, "approval": true}]},
		"manifests": [
			{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "taking"}, "data": {"version": "1"}},
			{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "moving"}, "data": {"version": "2"}}]}}`)
	s.await("taking", 2, v1alpha1.ReasonAwaitingApproval)
	s.patch(s.hub, placement("giving"), `[{"op": "remove", "path": "/spec/manifests/1"}]`)
	s.await("giving", 2, v1alpha1.ReasonHealthy)
}

// playCommandLine delivers files that need two Works, and taints clusters.
func (s *site) playCommandLine() {
	command, err := fleet.Shell(s.ctx, s.hub.Kubeconfig, `
		kubectl nave apply large -f - --clusters berlin
		kubectl nave cordon tokyo
		kubectl nave drain oslo`)
	s.Expect(err).To(Succeed())
	const large = "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {filler: %s}}\n"
	command.Stdin = strings.NewReader(fmt.Sprintf(large+large, "large-0", filler, "large-1", filler))
	output, err := command.CombinedOutput()
	s.Expect(err).To(Succeed(), "%s", output)
	s.await("large", 1, v1alpha1.ReasonHealthy)
}

// cutIntoChunks stores a revision as the hub does one that is too large to keep in testdata.
func (s *site) cutIntoChunks(revision string) {
	s.t.Helper()
	var chunks corev1.SecretList
	s.Expect(s.hub.Client.List(s.ctx, &chunks,
		client.MatchingLabels{v1alpha1.LabelRevision: revision}, client.MatchingFields{"type": "nave.dev/revision-chunk.v1"})).To(Succeed())
	s.Expect(chunks.Items).To(HaveLen(1))
	whole := &chunks.Items[0]
	s.Expect(s.hub.Client.Delete(s.ctx, whole)).To(Succeed())
	for key, data := range whole.Data {
		for i, piece := range slices.Collect(slices.Chunk(data, len(data)/3+1)) {
			chunk := whole.DeepCopy()
			chunk.Name, chunk.ResourceVersion, chunk.Data[key] = strings.TrimSuffix(whole.Name, "0")+strconv.Itoa(i), "", piece
			s.Expect(s.hub.Client.Create(s.ctx, chunk)).To(Succeed())
		}
	}
}
