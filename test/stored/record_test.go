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
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// quietPeriod is how long nothing must change for the scene to be over. A member pauses 5 s between reports.
const quietPeriod = 6 * time.Second

// record plays the scene with the checkout's binaries, and writes what they leave to a new folder.
func record(t *testing.T, folder string) {
	g := NewWithT(t)
	_, err := os.Stat(folder)
	g.Expect(err).To(MatchError(fs.ErrNotExist), "%s is never recorded again", folder)
	authority := newAuthority(g)
	s := newScenario(t, authority)
	bare := map[*harness.Cluster]objectsByKey{s.hub: s.listEverything(s.hub), s.member: s.listEverything(s.member)}
	// Its UID is the member's identity.
	delete(bare[s.member], "namespaces/"+metav1.NamespaceSystem)
	added := func(cluster *harness.Cluster) objectsByKey {
		objects := s.listEverything(cluster)
		maps.DeleteFunc(objects, func(key string, _ *unstructured.Unstructured) bool { return bare[cluster][key] != nil })
		return objects
	}

	s.create(s.member, "member.yaml")
	s.create(s.hub, "first.yaml")
	s.start(mainHub, shardHub, berlin, lisbon, tokyo, oslo)
	s.accept(berlin, authority)
	s.accept(tokyo, authority)
	s.playUnreachableMember()
	s.playRefusal()
	s.playStranding()
	s.playRotation()
	s.create(s.hub, "placements.yaml")
	s.playPolicies()
	s.playRollouts()
	s.playStages()
	s.playMove()
	s.playCommandLine()
	s.playLostPiece()
	s.playGit()
	s.playChecks()
	s.applyChart("1")
	s.applyChart("2")

	var last string
	s.Eventually(func() bool {
		now := versions(added(s.hub)) + versions(added(s.member))
		defer func() { last = now }()
		return now == last
	}).WithPolling(quietPeriod).Should(BeTrue(), "the agents do not become idle")
	s.stop(berlin, lisbon, oslo, shardHub, mainHub)
	s.cutIntoChunks(s.status("shop").History[3].Revision)
	s.cutRenderingsInTwo()

	files := map[string][]byte{hubFile: s.encode(added(s.hub)), memberFile: s.encode(added(s.member)), authorityFile: authority}
	s.Expect(os.Mkdir(folder, 0o750)).To(Succeed())
	for name, content := range files {
		s.Expect(os.WriteFile(filepath.Join(folder, name), content, 0o600)).To(Succeed())
	}
}

// versions changes when any object but a Lease does.
func versions(objects objectsByKey) string {
	found := map[string]string{}
	for key, object := range objects {
		if object.GetKind() != "Lease" {
			found[key] = object.GetResourceVersion()
		}
	}
	return fmt.Sprint(found)
}

func (s *scenario) create(cluster *harness.Cluster, file string) {
	s.T.Helper()
	for _, object := range s.load(filepath.Join("scene", file)) {
		s.Expect(cluster.Client.Create(s.Ctx, object)).To(Succeed(), object.GetName())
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
func (s *scenario) accept(member string, authority []byte) {
	s.T.Helper()
	request := s.hub.AcceptMember(member)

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
		s.Expect(s.hub.Client.Status().Update(s.Ctx, request)).To(Succeed())
	}
	s.Eventually(harness.Read(s.hub, build.Cluster(member).Obj())).Should(And(
		HaveField("Annotations", HaveKey(v1alpha1.AnnotationAgent)),
		HaveField("Spec.Taints", BeEmpty()),
		HaveField("Status.Conditions", ContainElement(HaveField("Type", clusterv1.ManagedClusterConditionClockSynced)))))
}

// waitReason waits until a placement has a revision number and a reason for Ready. Meanwhile it plays
// the controller of the member's Deployments.
func (s *scenario) waitReason(name string, revision int, reason string) *v1alpha1.PlacementStatus {
	s.T.Helper()
	s.Eventually(func(g Gomega) {
		var deployments appsv1.DeploymentList
		g.Expect(s.member.Client.List(s.Ctx, &deployments)).To(Succeed())
		for _, d := range deployments.Items {
			if n := *d.Spec.Replicas; d.Status.ObservedGeneration != d.Generation {
				d.Status = appsv1.DeploymentStatus{
					ObservedGeneration: d.Generation, Replicas: n, UpdatedReplicas: n, ReadyReplicas: n, AvailableReplicas: n,
					Conditions: []appsv1.DeploymentCondition{
						{Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue},
						{Type: appsv1.DeploymentProgressing, Status: corev1.ConditionTrue, Reason: "NewReplicaSetAvailable"},
					},
				}
				g.Expect(s.member.Client.Status().Update(s.Ctx, &d)).To(Succeed())
			}
		}
		g.Expect(s.hub.ReadStatus(build.PlacementNamed(name))()).To(And(harness.HaveRevision(revision), harness.HaveReason(reason)))
	}).Should(Succeed())
	return s.status(name)
}

// edit takes the first manifest of a placement to version 2.
func (s *scenario) edit(name string) {
	s.T.Helper()
	s.hub.Patch(build.PlacementNamed(name), `[{"op": "replace", "path": "/spec/manifests/0/data/version", "value": "2"}]`)
}

func (s *scenario) playUnreachableMember() {
	s.waitReason("silent", 1, v1alpha1.ReasonHealthy)
	s.stop(tokyo)
	s.hub.Patch(build.Cluster(tokyo).Obj(), `{"spec": {"leaseDurationSeconds": 1}}`)
	s.Eventually(harness.Read(s.hub, build.Cluster(tokyo).Obj())).Should(HaveField("Spec.Taints", HaveLen(1)))
}

// playStranding has a Work vanish without passing its finalizer.
func (s *scenario) playStranding() {
	s.create(s.hub, "works.yaml")
	s.Eventually(harness.Read(s.member, configMap("default", "stranded"))).ShouldNot(BeNil())
	work := &workv1.ManifestWork{ObjectMeta: build.Named(berlin, "stranded")}
	s.Eventually(harness.Read(s.hub, work)).Should(HaveField("Status.Conditions", Not(BeEmpty())))
	s.stop(berlin)
	s.hub.Patch(work, `{"metadata": {"finalizers": null}}`)
	s.hub.Delete(work)
	s.start(berlin)
}

// playRotation leaves berlin with two keys, since a paused Work is still sealed to the old one.
func (s *scenario) playRotation() {
	s.waitReason("paused", 1, v1alpha1.ReasonHealthy)
	s.order("pause", "paused", build.Order(v1alpha1.ActionPause))
	s.Eventually(harness.Read(s.hub, &v1alpha1.PlacementOrder{ObjectMeta: build.Named(fleet.Namespace, "pause")})).Should(HaveField("Status.State", v1alpha1.OrderActive))
	s.edit("paused")
	s.waitReason("paused", 2, v1alpha1.ReasonPaused)

	s.Eventually(harness.Read(s.hub, build.Cluster(berlin).Obj())).Should(HaveField("Annotations", HaveKeyWithValue(v1alpha1.AnnotationAgent, ContainSubstring("stranded"))))
	before := harness.Get(s.hub, build.Cluster(berlin).Obj()).Annotations[v1alpha1.AnnotationAgent]
	s.member.Patch(secret(fleet.Namespace, "nave-sealing-keys"), `{"metadata": {"annotations": {"nave.dev/rotate": "now"}}}`)
	s.Eventually(harness.Read(s.hub, build.Cluster(berlin).Obj())).ShouldNot(HaveField("Annotations", HaveKeyWithValue(v1alpha1.AnnotationAgent, before)))
}

func (s *scenario) playPolicies() {
	job := &batchv1.Job{ObjectMeta: build.Named("default", "finished")}
	s.Eventually(harness.Read(s.member, job)).ShouldNot(BeNil())
	s.member.PatchStatus(job, fmt.Sprintf(`{"status": {
		"succeeded": 1, "startTime": %[1]q, "completionTime": %[1]q,
		"conditions": [{"type": "SuccessCriteriaMet", "status": "True"}, {"type": "Complete", "status": "True"}]}}`,
		time.Now().UTC().Format(time.RFC3339)))
	s.waitReason("policies", 1, v1alpha1.ReasonHealthy)
	s.member.Delete(job, client.PropagationPolicy(metav1.DeletePropagationBackground))
	s.hub.Patch(build.PlacementNamed("policies"), `[{"op": "remove", "path": "/spec/manifests/0"}]`)
	s.waitReason("policies", 2, v1alpha1.ReasonHealthy)

	for _, name := range []string{"touched", "stores", "sharded", "tenants", "web/site", "api/site"} {
		s.waitReason(name, 1, v1alpha1.ReasonHealthy)
	}
	s.member.Patch(configMap("default", "held"), `{"metadata": {"annotations": {"nave.dev/hold": "debugging"}}, "data": {"version": "local"}}`)
	s.member.Patch(configMap("default", "drifted"), `{"data": {"version": "local"}}`)
	s.member.Patch(configMap("default", "ignored"), `{"data": {"version": "local"}}`)
}

func (s *scenario) playRollouts() {
	s.waitReason("shop", 1, v1alpha1.ReasonHealthy)
	s.hub.Patch(secret("shop", "password"), `{"stringData": {"version": "2"}}`)
	second := s.waitReason("shop", 2, v1alpha1.ReasonHealthy).Revision
	s.order("restart", "shop", build.Order(v1alpha1.ActionRestart))
	s.waitReason("shop", 3, v1alpha1.ReasonHealthy)
	s.order("rollback", "shop", build.Order(v1alpha1.ActionRollback).Revision(second))
	s.waitReason("shop", 4, v1alpha1.ReasonHealthy)
	s.order("rejected", "shop", build.Order(v1alpha1.ActionRollback).Revision("9-bcdfg"))

	first := s.waitReason("approval", 1, v1alpha1.ReasonAwaitingApproval).Revision
	s.order("approve", "approval", build.Order(v1alpha1.ActionApprove).Revision(first).Stage("prod"))
	for _, name := range []string{"approval", "rolled-back", "halted", "leaving", "shrinking", "moved"} {
		s.waitReason(name, 1, v1alpha1.ReasonHealthy)
	}
	s.edit("approval")
	s.edit("rolled-back")
	s.edit("halted")
	s.hub.Patch(build.PlacementNamed("leaving"), `{"spec": {"clusters": {"names": ["nowhere"]}}}`)
	s.hub.Patch(build.PlacementNamed("shrinking"), `[{"op": "replace", "path": "/spec/manifests/0/metadata/name", "value": "renamed"}]`)
	s.hub.Patch(build.PlacementNamed("moved"), `{"spec": {"clusters": {"names": ["lisbon"]}}}`)
	token := s.waitReason("moved", 1, v1alpha1.ReasonAwaitingConfirmation).Confirmation.Token
	s.order("confirm", "moved", build.Order(v1alpha1.ActionConfirm).Token(token))

	s.waitReason("moved", 1, v1alpha1.ReasonHealthy)
	s.waitReason("approval", 2, v1alpha1.ReasonAwaitingApproval)
	s.waitReason("rolled-back", 3, v1alpha1.ReasonRolledBack)
	s.waitReason("halted", 2, v1alpha1.ReasonHalted)
	s.waitReason("leaving", 1, v1alpha1.ReasonAwaitingConfirmation)
	s.waitReason("shrinking", 2, v1alpha1.ReasonAwaitingConfirmation)
	s.waitReason("soaking", 1, v1alpha1.ReasonSoaking)
}

// playStages leaves each stage of one placement on a revision of its own, and another's cluster failing since before its revision.
func (s *scenario) playStages() {
	first := s.waitReason("promoted", 1, v1alpha1.ReasonAwaitingApproval).Revision
	s.order("promote", "promoted", build.Order(v1alpha1.ActionApprove).Revision(first).Stage("prod").By("admin").Reason("CHG-12"))
	s.waitReason("promoted", 1, v1alpha1.ReasonHealthy)
	s.edit("promoted")
	second := s.waitReason("promoted", 2, v1alpha1.ReasonAwaitingApproval).Revision
	s.order("expedite", "promoted", build.Order(v1alpha1.ActionExpedite).Revision(second).Reason("INC-1"))
	s.waitReason("promoted", 2, v1alpha1.ReasonHealthy)
	s.order("roll-back-prod", "promoted", build.Order(v1alpha1.ActionRollback).Revision(first).Stage("prod"))
	s.waitReason("promoted", 3, v1alpha1.ReasonHealthy)
	const third = `[{"op": "replace", "path": "/spec/manifests/0/data/version", "value": "3"}]`
	s.hub.Patch(build.PlacementNamed("promoted"), third)
	s.waitReason("promoted", 4, v1alpha1.ReasonAwaitingApproval)

	s.waitReason("failing", 1, v1alpha1.ReasonHealthy)
	s.edit("failing")
	s.waitReason("failing", 2, v1alpha1.ReasonDegraded)
	s.hub.Patch(build.PlacementNamed("failing"), third)
	s.waitReason("failing", 3, v1alpha1.ReasonDegraded)
	s.order("retry", "failing", build.Order(v1alpha1.ActionRetry))
}

// playMove leaves an object retained for a revision that waits.
func (s *scenario) playMove() {
	s.waitReason("giving", 1, v1alpha1.ReasonHealthy)
	s.waitReason("taking", 1, v1alpha1.ReasonHealthy)
	s.hub.Patch(build.PlacementNamed("taking"), `{"spec": {
		"rollout": {"stages": [{"name": "prod", "clusters": {"names": ["berlin"]}, "approval": true}]},
		"manifests": [
			{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "taking"}, "data": {"version": "1"}},
			{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "moving"}, "data": {"version": "2"}}]}}`)
	s.waitReason("taking", 2, v1alpha1.ReasonAwaitingApproval)
	s.hub.Patch(build.PlacementNamed("giving"), `[{"op": "remove", "path": "/spec/manifests/1"}]`)
	s.waitReason("giving", 2, v1alpha1.ReasonHealthy)
}

// playCommandLine delivers files that need two Works, and taints clusters.
func (s *scenario) playCommandLine() {
	command, err := fleet.Shell(s.Ctx, s.hub.Kubeconfig, `
		kubectl nave apply large -f - --clusters berlin
		kubectl nave cordon tokyo
		kubectl nave drain oslo
		kubectl nave freeze oslo`)
	s.Expect(err).To(Succeed())
	const large = "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: large-%d}, data: {filler: %s}}\n"
	var files string
	for i := range 14 {
		files += fmt.Sprintf(large, i, filler)
	}
	command.Stdin = strings.NewReader(files)
	output, err := command.CombinedOutput()
	s.Expect(err).To(Succeed(), "%s", output)
	s.waitReason("large", 1, v1alpha1.ReasonHealthy)
	s.Expect(s.hub.WorksOf("large")).To(HaveLen(2))
}

// cutIntoChunks stores a revision as the hub does one that is too large to keep in testdata.
func (s *scenario) cutIntoChunks(revision string) {
	s.T.Helper()
	var chunks corev1.SecretList
	s.Expect(s.hub.Client.List(s.Ctx, &chunks,
		client.MatchingLabels{v1alpha1.LabelRevision: revision}, client.MatchingFields{"type": "nave.dev/revision-chunk.v1"})).To(Succeed())
	s.Expect(chunks.Items).To(HaveLen(1))
	whole := &chunks.Items[0]
	s.hub.Delete(whole)
	for key, data := range whole.Data {
		for i, piece := range slices.Collect(slices.Chunk(data, len(data)/3+1)) {
			chunk := whole.DeepCopy()
			chunk.Name = strings.TrimSuffix(whole.Name, "0") + strconv.Itoa(i)
			chunk.ResourceVersion = ""
			chunk.Data[key] = piece
			s.hub.Create(chunk)
		}
	}
}
