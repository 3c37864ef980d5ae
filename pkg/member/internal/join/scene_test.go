package join_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member"
	"github.com/nave-fleet/nave/pkg/member/internal/agenttest"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

var (
	sharedMember = fleet.Shared(fleet.ClusterOptions{Name: "member", MemberCRDs: true, Audit: true})
	sequence     atomic.Int32
)

func TestMain(m *testing.M) {
	ctrllog.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	// These tests mostly wait for clocks.
	must(m, flag.Set("test.parallel", "16"))
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// scenario is one test's agent, on clusters that it shares with other tests. Its id is the cluster's
// name, and on the member both the agent's user and the namespace of the agent and its objects.
type scenario struct {
	*harness.Test
	hub, member *harness.Cluster
	options     member.Options
	stop        func()
	// workLabels are those of the Work that deliver sends.
	workLabels map[string]string
	log        agenttest.Log
}

func newScenario(t *testing.T, hub *fleet.Cluster) *scenario {
	t.Helper()
	s := &scenario{Test: harness.New(t, harness.Fleet, fmt.Sprintf("m%d", sequence.Add(1))), stop: func() {}}
	s.Namespace = s.ID
	s.hub = s.On(hub)
	s.member = s.On(sharedMember(t))
	s.options = member.Options{ClusterName: s.ID, Namespace: s.ID, PruneDelay: -1, BootstrapKubeconfig: filepath.Join(t.TempDir(), "kubeconfig")}
	s.member.Create(s.namespace())
	t.Cleanup(func() {
		s.stop()
		if t.Failed() {
			t.Log("agent log:\n" + s.logged())
		}
	})
	return s
}

func (s *scenario) logged() string { return s.log.String() }

// start starts the agent, or restarts it.
func (s *scenario) start() {
	s.T.Helper()
	s.stop()
	s.stop = s.run(manager.Options{})
}

func (s *scenario) run(options manager.Options) (stop func()) {
	options.Logger = s.log.Logger()
	return agenttest.Start(s.WithT, must(s.member.AddAdmin(s.ID)).Config, options, s.options)
}

// bootstrap replaces the bootstrap kubeconfig, as the kubelet would.
func (s *scenario) bootstrap(server, token string) {
	content := must(clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"hub": {Server: server, CertificateAuthorityData: s.hub.Config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"hub": {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{"hub": {Cluster: "hub", AuthInfo: "hub"}},
		CurrentContext: "hub",
	}))
	path := s.options.BootstrapKubeconfig
	s.Expect(os.WriteFile(path+".new", content, 0o600)).To(Succeed())
	s.Expect(os.Rename(path+".new", path)).To(Succeed())
}

// relay gives a cluster a second address, which cut takes away.
func (s *scenario) relay(cluster *harness.Cluster) (server string, cut func()) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cut := context.WithCancel(s.Ctx)
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	target := strings.TrimPrefix(cluster.Config.Host, "https://")
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			context.AfterFunc(ctx, func() { _ = near.Close() })
			if far, err := net.Dial("tcp", target); err == nil {
				go func() { _, _ = io.Copy(far, near); _ = far.Close() }()
				go func() { _, _ = io.Copy(near, far); _ = near.Close() }()
			}
		}
	}()
	return "https://" + listener.Addr().String(), cut
}

func (s *scenario) own(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: s.ID, Name: name}
}

func (s *scenario) status() membership.Status {
	object, _ := harness.Read(s.member, &corev1.ConfigMap{ObjectMeta: s.own(membership.ConfigMap)})()
	return membership.Read(object.Data)
}

func (s *scenario) await(state membership.State, message string) membership.Status {
	s.T.Helper()
	var status membership.Status
	s.Eventually(func() membership.Status { status = s.status(); return status }).
		Should(And(HaveField("State", state), HaveField("Message", ContainSubstring(message))))
	return status
}

func (s *scenario) order(value string) {
	s.T.Helper()
	s.member.Patch(&corev1.ConfigMap{ObjectMeta: s.own(membership.ConfigMap)}, fmt.Sprintf("metadata: {annotations: {%s: %s}}", membership.AnnotationLeave, value))
}

func (s *scenario) secret() *corev1.Secret {
	return &corev1.Secret{ObjectMeta: s.own(membership.Secret)}
}

func (s *scenario) stored(entry string) func() string {
	return func() string {
		secret, _ := harness.Read(s.member, s.secret())()
		return string(secret.Data[entry])
	}
}

func (s *scenario) record() *clusterv1.ManagedCluster {
	return build.Cluster(s.ID).Obj()
}

func (s *scenario) namespace() *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.ID}}
}

func (s *scenario) reported() (clusterv1.ManagedClusterStatus, error) {
	cluster, err := harness.Read(s.hub, s.record())()
	return cluster.Status, err
}

func (s *scenario) awaitAvailable() {
	s.T.Helper()
	s.Eventually(s.reported).Should(HaveField("Conditions", ContainElements(
		And(HaveField("Type", clusterv1.ManagedClusterConditionJoined), HaveField("Status", metav1.ConditionTrue)),
		And(HaveField("Type", clusterv1.ManagedClusterConditionAvailable), HaveField("Status", metav1.ConditionTrue)),
	)))
}

// deliver has the hub send a ConfigMap with this value, a Deployment, a sealed Secret, and a
// ConfigMap that is a plain manifest, and waits until they are applied.
func (s *scenario) deliver(value string) {
	s.T.Helper()
	var info v1alpha1.AgentInfo
	s.Eventually(func() error {
		return json.Unmarshal([]byte(harness.Get(s.hub, s.record()).Annotations[v1alpha1.AnnotationAgent]), &info)
	}).Should(Succeed())
	sealer := seal.Sealer{Cluster: s.ID, Key: must(seal.ParsePublicKey(info.SealingKey)), DigestKey: []byte(s.hub.Config.Host)}
	const strategy = "strategy=ServerSideApply"
	manifests := build.Work(s.ID, s.ID).Manifests(
		build.ConfigMap("settings", "value: "+value).In(s.ID).Policy(strategy),
		build.ConfigMap("plain").In(s.ID),
		build.Deployment("web", "example.com/web").In(s.ID).Policy(strategy),
		build.From(must(sealer.Seal(s.Object(build.Secret("password", "it: swordfish").Policy(strategy)), nil))),
	).Obj().Spec.Workload.Manifests
	s.Eventually(func() error {
		work, err := harness.Read(s.hub, s.work())()
		if work.Labels, work.Spec.Workload.Manifests = s.workLabels, manifests; err != nil {
			return s.hub.Client.Create(s.Ctx, work)
		}
		return s.hub.Client.Update(s.Ctx, work)
	}).Should(Succeed())
	s.Eventually(func() (*metav1.Condition, error) {
		work, err := harness.Read(s.hub, s.work())()
		if applied := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkApplied); applied != nil && applied.ObservedGeneration == work.Generation {
			return applied, err
		}
		return &metav1.Condition{}, err
	}).Should(HaveField("Status", metav1.ConditionTrue))
	s.Expect(s.value()).To(Equal(value))
	s.Eventually(s.copies).Should(ConsistOf(HaveField("Annotations", HaveKeyWithValue("nave.dev/copy-of",
		HaveSuffix("%s/%d", harness.Get(s.hub, s.work()).UID, harness.Get(s.hub, s.work()).Generation)))))
}

func (s *scenario) work() *workv1.ManifestWork { return &workv1.ManifestWork{ObjectMeta: s.own(s.ID)} }

func (s *scenario) settings() *corev1.ConfigMap {
	return &corev1.ConfigMap{ObjectMeta: s.own("settings")}
}

func (s *scenario) value() string {
	settings, _ := harness.Read(s.member, s.settings())()
	return settings.Data["value"]
}

func (s *scenario) expectRepair(value string) {
	s.T.Helper()
	s.member.Patch(s.settings(), "data: {value: drifted}")
	s.Eventually(s.value).Should(Equal(value))
}

func (s *scenario) objects() []client.Object {
	return []client.Object{
		s.settings(), &corev1.ConfigMap{ObjectMeta: s.own("plain")}, &appsv1.Deployment{ObjectMeta: s.own("web")}, &corev1.Secret{ObjectMeta: s.own("password")},
	}
}

// workloads returns the UID and generation of each delivered object that exists.
func (s *scenario) workloads() map[string]string {
	all := map[string]string{}
	for _, obj := range s.objects() {
		if obj, err := harness.Read(s.member, obj)(); err == nil {
			all[obj.GetName()] = fmt.Sprintf("%s/%d", obj.GetUID(), obj.GetGeneration())
		}
	}
	return all
}

func (s *scenario) copies() ([]corev1.Secret, error) {
	var list corev1.SecretList
	err := s.member.Client.List(s.Ctx, &list, client.InNamespace(s.ID), client.HasLabels{"nave.dev/copy-for"})
	return list.Items, err
}

func (s *scenario) inventories() (names []string) {
	var list workv1.AppliedManifestWorkList
	s.Expect(s.member.Client.List(s.Ctx, &list)).To(Succeed())
	for _, applied := range list.Items {
		if applied.Spec.ManifestWorkName == s.ID {
			names = append(names, applied.Name)
		}
	}
	return names
}

// metric returns the agent's series that has these label values, or -1.
func (s *scenario) metric(name string, values ...string) func() float64 {
	return func() float64 { return agenttest.Metric(s.WithT, name, append([]string{s.ID}, values...)...) }
}
