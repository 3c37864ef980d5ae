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
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member"
	"github.com/nave-fleet/nave/pkg/member/internal/agenttest"
	"github.com/nave-fleet/nave/pkg/work/seal"
	"github.com/nave-fleet/nave/test/fleet"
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

// scene is one test's agent, on clusters that it shares with other tests. Its id is the cluster's
// name, and on the member both the agent's user and the namespace of the agent and its objects.
type scene struct {
	*WithT
	t           *testing.T
	ctx         context.Context
	id          string
	hub, member *fleet.Cluster
	options     member.Options
	stop        func()
	// workLabels are those of the Work that deliver sends.
	workLabels map[string]string
	log        agenttest.Log
}

func newScene(t *testing.T, hub *fleet.Cluster) *scene {
	t.Helper()
	s := &scene{WithT: NewWithT(t), t: t, ctx: t.Context(), id: fmt.Sprintf("m%d", sequence.Add(1)), hub: hub, member: sharedMember(t), stop: func() {}}
	s.SetDefaultEventuallyTimeout(2 * time.Minute)
	s.SetDefaultEventuallyPollingInterval(100 * time.Millisecond)
	s.options = member.Options{ClusterName: s.id, Namespace: s.id, PruneDelay: -1, BootstrapKubeconfig: filepath.Join(t.TempDir(), "kubeconfig")}
	s.Expect(s.member.Client.Create(s.ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.id}})).To(Succeed())
	t.Cleanup(func() {
		s.stop()
		if t.Failed() {
			t.Log("agent log:\n" + s.logged())
		}
	})
	return s
}

func (s *scene) logged() string { return s.log.String() }

// start starts the agent, or restarts it.
func (s *scene) start() {
	s.t.Helper()
	s.stop()
	s.stop = s.run(manager.Options{})
}

func (s *scene) run(options manager.Options) (stop func()) {
	options.Logger = s.log.Logger()
	return agenttest.Start(s.WithT, must(s.member.AddAdmin(s.id)).Config, options, s.options)
}

// bootstrap replaces the bootstrap kubeconfig, as the kubelet would.
func (s *scene) bootstrap(server, token string) {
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
func (s *scene) relay(cluster *fleet.Cluster) (server string, cut func()) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cut := context.WithCancel(s.ctx)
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

func (s *scene) own(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: s.id, Name: name}
}

// get fills in an object that has its name.
func get[T client.Object](s *scene, cluster *fleet.Cluster, obj T) (T, error) {
	return obj, cluster.Client.Get(s.ctx, client.ObjectKeyFromObject(obj), obj)
}

func (s *scene) exists(cluster *fleet.Cluster, obj client.Object) func() bool {
	return func() bool {
		_, err := get(s, cluster, obj)
		return !apierrors.IsNotFound(err)
	}
}

func (s *scene) patch(cluster *fleet.Cluster, obj client.Object, patch string) {
	s.t.Helper()
	s.Expect(cluster.Client.Patch(s.ctx, obj, client.RawPatch(types.MergePatchType, must(yaml.YAMLToJSON([]byte(patch)))))).To(Succeed())
}

func (s *scene) status() membership.Status {
	object, _ := get(s, s.member, &corev1.ConfigMap{ObjectMeta: s.own(membership.ConfigMap)})
	return membership.Read(object.Data)
}

func (s *scene) await(state membership.State, message string) membership.Status {
	s.t.Helper()
	var status membership.Status
	s.Eventually(func() membership.Status { status = s.status(); return status }).
		Should(And(HaveField("State", state), HaveField("Message", ContainSubstring(message))))
	return status
}

func (s *scene) order(value string) {
	s.t.Helper()
	s.patch(s.member, &corev1.ConfigMap{ObjectMeta: s.own(membership.ConfigMap)}, fmt.Sprintf("metadata: {annotations: {%s: %s}}", membership.AnnotationLeave, value))
}

func (s *scene) secret() *corev1.Secret { return &corev1.Secret{ObjectMeta: s.own(membership.Secret)} }

func (s *scene) stored(entry string) func() string {
	return func() string {
		secret, _ := get(s, s.member, s.secret())
		return string(secret.Data[entry])
	}
}

func (s *scene) record() *clusterv1.ManagedCluster {
	return &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: s.id}}
}

func (s *scene) namespace() *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.id}}
}

func (s *scene) reported() (clusterv1.ManagedClusterStatus, error) {
	cluster, err := get(s, s.hub, s.record())
	return cluster.Status, err
}

func (s *scene) awaitAvailable() {
	s.t.Helper()
	s.Eventually(s.reported).Should(HaveField("Conditions", ContainElements(
		And(HaveField("Type", clusterv1.ManagedClusterConditionJoined), HaveField("Status", metav1.ConditionTrue)),
		And(HaveField("Type", clusterv1.ManagedClusterConditionAvailable), HaveField("Status", metav1.ConditionTrue)),
	)))
}

func (s *scene) manifest(text string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	s.Expect(yaml.Unmarshal([]byte(text), &obj.Object)).To(Succeed())
	obj.SetNamespace(s.id)
	return obj
}

const native = "annotations: {nave.dev/strategy: ServerSideApply}"

// deliver has the hub send a ConfigMap with this value, a Deployment, a sealed Secret, and a
// ConfigMap that is a plain manifest, and waits until they are applied.
func (s *scene) deliver(value string) {
	s.t.Helper()
	var info v1alpha1.AgentInfo
	s.Eventually(func() error {
		return json.Unmarshal([]byte(must(get(s, s.hub, s.record())).Annotations[v1alpha1.AnnotationAgent]), &info)
	}).Should(Succeed())
	sealer := seal.Sealer{Cluster: s.id, Key: must(seal.ParsePublicKey(info.SealingKey)), DigestKey: []byte(s.hub.Config.Host)}
	var manifests []workv1.Manifest
	for _, obj := range []*unstructured.Unstructured{
		s.manifest("{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, " + native + "}, data: {value: " + value + "}}"),
		s.manifest("{apiVersion: v1, kind: ConfigMap, metadata: {name: plain}}"),
		s.manifest("{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, " + native + `}, spec: {selector: {matchLabels: {app: web}},
			template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: example.com/web}]}}}}`),
		must(sealer.Seal(s.manifest("{apiVersion: v1, kind: Secret, metadata: {name: password, "+native+"}, stringData: {it: swordfish}}"), nil)),
	} {
		manifests = append(manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Raw: must(obj.MarshalJSON())}})
	}
	s.Eventually(func() error {
		work, err := get(s, s.hub, s.work())
		if work.Labels, work.Spec.Workload.Manifests = s.workLabels, manifests; err != nil {
			return s.hub.Client.Create(s.ctx, work)
		}
		return s.hub.Client.Update(s.ctx, work)
	}).Should(Succeed())
	s.Eventually(func() (*metav1.Condition, error) {
		work, err := get(s, s.hub, s.work())
		if applied := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkApplied); applied != nil && applied.ObservedGeneration == work.Generation {
			return applied, err
		}
		return &metav1.Condition{}, err
	}).Should(HaveField("Status", metav1.ConditionTrue))
	s.Expect(s.value()).To(Equal(value))
	s.Eventually(s.copies).Should(ConsistOf(HaveField("Annotations", HaveKeyWithValue("nave.dev/copy-of",
		HaveSuffix("%s/%d", must(get(s, s.hub, s.work())).UID, must(get(s, s.hub, s.work())).Generation)))))
}

func (s *scene) work() *workv1.ManifestWork { return &workv1.ManifestWork{ObjectMeta: s.own(s.id)} }

func (s *scene) settings() *corev1.ConfigMap { return &corev1.ConfigMap{ObjectMeta: s.own("settings")} }

func (s *scene) value() string {
	settings, _ := get(s, s.member, s.settings())
	return settings.Data["value"]
}

func (s *scene) expectRepair(value string) {
	s.t.Helper()
	s.patch(s.member, s.settings(), "data: {value: drifted}")
	s.Eventually(s.value).Should(Equal(value))
}

func (s *scene) objects() []client.Object {
	return []client.Object{
		s.settings(), &corev1.ConfigMap{ObjectMeta: s.own("plain")}, &appsv1.Deployment{ObjectMeta: s.own("web")}, &corev1.Secret{ObjectMeta: s.own("password")},
	}
}

// workloads returns the UID and generation of each delivered object that exists.
func (s *scene) workloads() map[string]string {
	all := map[string]string{}
	for _, obj := range s.objects() {
		if _, err := get(s, s.member, obj); err == nil {
			all[obj.GetName()] = fmt.Sprintf("%s/%d", obj.GetUID(), obj.GetGeneration())
		}
	}
	return all
}

func (s *scene) copies() ([]corev1.Secret, error) {
	var list corev1.SecretList
	err := s.member.Client.List(s.ctx, &list, client.InNamespace(s.id), client.HasLabels{"nave.dev/copy-for"})
	return list.Items, err
}

func (s *scene) inventories() (names []string) {
	var list workv1.AppliedManifestWorkList
	s.Expect(s.member.Client.List(s.ctx, &list)).To(Succeed())
	for _, applied := range list.Items {
		if applied.Spec.ManifestWorkName == s.id {
			names = append(names, applied.Name)
		}
	}
	return names
}

// metric returns the agent's series that has these label values, or -1.
func (s *scene) metric(name string, values ...string) func() float64 {
	return func() float64 { return agenttest.Metric(s.WithT, name, append([]string{s.id}, values...)...) }
}
