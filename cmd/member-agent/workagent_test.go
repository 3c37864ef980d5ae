package main

import (
	"crypto/tls"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

var cluster = fleet.Shared(fleet.ClusterOptions{HubCRDs: true, MemberCRDs: true, Workloads: true})

// klusterletArgs are those that Open Cluster Management's operator gives its work agent,
// and what stands in for the pod.
func klusterletArgs(c *harness.Cluster, name, listen string) []string {
	return []string{
		"agent", "--spoke-cluster-name=" + name, "--workload-source-driver=kube", "--workload-source-config=" + c.Kubeconfig,
		"--agent-id=" + name, "--feature-gates=RawFeedbackJsonString=true", "--feature-gates=ExecutorValidatingCaches=true",
		"--spoke-kubeconfig=" + c.Kubeconfig, "--status-sync-interval=1s", "--kube-api-qps=50", "--kube-api-burst=100",
		"--hub-kube-api-qps=50", "--hub-kube-api-burst=100", "--appliedmanifestwork-eviction-grace-period=1h",
		"--tls-min-version=VersionTLS13", "--tls-cipher-suites=TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256", "--v=2",
		"--kubeconfig=" + c.Kubeconfig, "--namespace=" + fleet.Namespace, "--listen=" + listen,
	}
}

func waitCondition(g *harness.Test, c *harness.Cluster, w *workv1.ManifestWork, name string, status metav1.ConditionStatus) {
	g.T.Helper()
	g.Eventually(harness.Read(c, w)).Should(HaveField("Status.Conditions", ContainElement(And(HaveField("Type", name), HaveField("Status", status)))))
}

func TestRunsInTheKlusterletsPod(t *testing.T) {
	g := harness.New(t, harness.OneAgent, "")
	c := g.On(cluster(t))
	listen, err := c.ReserveAddress()
	g.Expect(err).NotTo(HaveOccurred())
	mounted := filepath.Join(t.TempDir(), "kubeconfig")
	g.Expect(os.WriteFile(mounted, []byte("first"), 0o600)).To(Succeed())
	exited := make(chan error, 1)
	go func() {
		exited <- run(t.Context(), append(klusterletArgs(c, "pod", listen), "--terminate-on-files="+mounted))
	}()

	c.Create(build.Namespace("pod"))
	w := build.Work("pod", "pod").Manifests(build.ConfigMap("c").In("pod")).Obj()
	c.Create(w)
	waitCondition(g, c, w, workv1.WorkApplied, metav1.ConditionTrue)
	g.Expect(c.Client.Get(t.Context(), client.ObjectKey{Namespace: fleet.Namespace, Name: "work-agent-lock"}, &coordinationv1.Lease{})).To(Succeed())

	probe := func(maxVersion uint16) (*http.Response, error) {
		kubelet := http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true, MaxVersion: maxVersion}}}
		return kubelet.Get("https://" + listen + "/healthz")
	}
	g.Expect(probe(tls.VersionTLS13)).To(HaveHTTPStatus(http.StatusOK))                            //nolint:bodyclose // The server is about to go.
	g.Expect(probe(tls.VersionTLS12)).Error().To(MatchError(ContainSubstring("protocol version"))) //nolint:bodyclose // There is none.

	g.Expect(exited).NotTo(Receive())
	g.Expect(os.WriteFile(mounted, []byte("second"), 0o600)).To(Succeed())
	g.Eventually(exited).Should(Receive(Succeed()))
}

func TestBadFlagsAreNamed(t *testing.T) {
	for want, args := range map[string][]string{
		"--cluster-name is required":                        {"--cluster-name=a", "--hub-kubeconfig=a", "--bootstrap-kubeconfig=b"},
		"either --bootstrap-kubeconfig or --hub-kubeconfig": {"--cluster-name=a"},
		`unexpected argument "agnet"`:                       {"agnet"},
		"--spoke-cluster-name is required":                  {"agent"},
		"only kube is supported":                            {"agent", "--spoke-cluster-name=a", "--workload-source-driver=grpc"},
	} {
		NewWithT(t).Expect(run(t.Context(), args)).To(MatchError(ContainSubstring(want)))
	}
}

// TestTakesOverFromOCM needs NAVE_OCM_WORK to name Open Cluster Management's "work" binary.
func TestTakesOverFromOCM(t *testing.T) {
	theirs := os.Getenv("NAVE_OCM_WORK")
	if theirs == "" {
		t.Skip("NAVE_OCM_WORK names no binary")
	}
	g := harness.New(t, harness.OneAgent, "")
	c := g.On(cluster(t))
	deployment := func(name string) build.Manifest {
		return build.Deployment(name, "app").In("over").Spec("replicas: 1").Replace("metadata: {labels", "metadata: {creationTimestamp: null, labels")
	}
	c.Create(build.Namespace("over"))
	w := build.Work("over", "over").Manifests(deployment("updated"), deployment("applied"), deployment("ignoring"), build.Job("j", "app").In("over"),
		build.Service("s", "type: NodePort, ports: [{port: 80}]").In("over"), build.Secret("s", "a: b").In("over")).Obj()
	for name, ignored := range map[string][]workv1.IgnoreField{"applied": nil, "ignoring": {{Condition: workv1.IgnoreFieldsConditionOnSpokeChange, JSONPaths: []string{".spec.replicas"}}}} {
		w.Spec.ManifestConfigs = append(w.Spec.ManifestConfigs, workv1.ManifestConfigOption{
			ResourceIdentifier: workv1.ResourceIdentifier{Group: "apps", Resource: "deployments", Namespace: "over", Name: name},
			UpdateStrategy:     &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeServerSideApply, ServerSideApply: &workv1.ServerSideApplyConfig{IgnoreFields: ignored}},
		})
	}
	c.Create(w)
	start := func(name, path string) *fleet.Process {
		listen, err := c.ReserveAddress()
		g.Expect(err).NotTo(HaveOccurred())
		process, err := c.StartProcess(name, path, append(klusterletArgs(c, "over", listen), "--leader-election-retry-period=1s")...)
		g.Expect(err).NotTo(HaveOccurred())
		return process
	}
	uids := func() (found []types.UID) {
		for _, kind := range []string{"Pod", "Service", "Secret"} {
			list := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: kind + "List"}}
			g.Expect(c.Client.List(t.Context(), list, client.InNamespace("over"))).To(Succeed())
			for _, obj := range list.Items {
				found = append(found, obj.UID)
			}
		}
		return found
	}

	ocm := start("ocm", theirs)
	waitCondition(g, c, w, workv1.WorkAvailable, metav1.ConditionTrue)
	// Their hash of this manifest must be ours, or this change would be undone.
	c.Patch(deployment("ignoring"), "{spec: {replicas: 2}}")
	g.Eventually(uids).Should(HaveLen(7))
	before := uids()

	ours, err := fleet.Command(t.Context(), "member-agent")
	g.Expect(err).NotTo(HaveOccurred())
	nave := start("nave", ours)
	t.Cleanup(nave.Kill)
	g.Expect(ocm.Stop()).To(Succeed())
	waitCondition(g, c, w, workv1.WorkProgressing, metav1.ConditionFalse)
	g.Consistently(uids, 2*time.Second).Should(Equal(before))
	c.Delete(w)
	g.Eventually(uids).Should(BeEmpty())
}
