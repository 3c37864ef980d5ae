package member_test

import (
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/jsonpath"
	"k8s.io/client-go/util/retry"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/member"
	"github.com/nave-fleet/nave/pkg/member/internal/agenttest"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/test/fleet"
)

var (
	sharedHub    = fleet.Shared(fleet.ClusterOptions{Name: "hub", HubCRDs: true, Audit: true})
	sharedMember = fleet.Shared(fleet.ClusterOptions{Name: "member", MemberCRDs: true, Workloads: true, Audit: true})
	sequence     atomic.Int32
)

func TestMain(m *testing.M) {
	ctrllog.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
	os.Exit(m.Run())
}

// scene is one test's agent, on clusters that it shares with other tests. Its id is the
// cluster's name on the hub, the agent's user on both sides, a namespace on the member, and
// what $ID stands for in manifests.
type scene struct {
	*WithT
	t           *testing.T
	id          string
	hub, member *fleet.Cluster
	config      *rest.Config
	options     member.Options
	stop        func()
	log         agenttest.Log
}

// newScene starts an agent on the shared clusters.
func newScene(t *testing.T) *scene {
	t.Helper()
	t.Parallel()
	s := prepareScene(t, sharedHub(t), sharedMember(t))
	s.start()
	return s
}

func prepareScene(t *testing.T, hub, cluster *fleet.Cluster) *scene {
	t.Helper()
	s := &scene{WithT: NewWithT(t), t: t, id: fmt.Sprintf("t%d", sequence.Add(1)), member: cluster, stop: func() {}}
	s.SetDefaultEventuallyTimeout(time.Minute)
	s.SetDefaultEventuallyPollingInterval(40 * time.Millisecond)
	s.options = member.Options{ClusterName: s.id, PruneDelay: -1}
	s.useHub(hub)
	user, err := cluster.AddAdmin(s.id)
	s.Expect(err).NotTo(HaveOccurred())
	s.config = user.Config
	s.create("{apiVersion: v1, kind: Namespace, metadata: {name: $ID}}")
	t.Cleanup(func() {
		s.stop()
		if t.Failed() {
			t.Log("agent log:\n" + s.logged())
		}
	})
	return s
}

func (s *scene) useHub(hub *fleet.Cluster) {
	user, err := hub.AddAdmin(s.id)
	s.Expect(err).NotTo(HaveOccurred())
	s.hub, s.options.Hub = hub, user.Config
	s.Expect(hub.Client.Create(s.t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.id}})).To(Succeed())
}

func (s *scene) start() {
	s.t.Helper()
	s.stop = agenttest.Start(s.WithT, s.config, manager.Options{Logger: s.log.Logger()}, s.options)
}

func (s *scene) restart() {
	s.t.Helper()
	s.stop()
	s.start()
}

func (s *scene) logged() string { return s.log.String() }

// object parses a manifest. Its namespace, unless it names one, is the scene's; the server
// and the agent both drop that from cluster-scoped kinds.
func (s *scene) object(manifest string) *unstructured.Unstructured {
	s.t.Helper()
	data, err := yaml.YAMLToJSON([]byte(strings.ReplaceAll(manifest, "$ID", s.id)))
	s.Expect(err).NotTo(HaveOccurred())
	obj := &unstructured.Unstructured{}
	s.Expect(json.Unmarshal(data, &obj.Object)).To(Succeed())
	if obj.GetNamespace() == "" {
		obj.SetNamespace(s.id)
	}
	return obj
}

// nave gives a manifest Nave's annotations, written as "on-drift=Report", with the default strategy.
func nave(manifest string, settings ...string) string {
	obj := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(manifest), &obj.Object); err != nil {
		panic(err)
	}
	for _, setting := range append([]string{"strategy=ServerSideApply"}, settings...) {
		key, value, _ := strings.Cut(setting, "=")
		if err := unstructured.SetNestedField(obj.Object, value, "metadata", "annotations", "nave.dev/"+key); err != nil {
			panic(err)
		}
	}
	encoded, err := json.Marshal(obj.Object)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}

func configMap(name, data string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {%s}}", name, data)
}

func deployment(name, image, spec string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s}, spec: {%s
		selector: {matchLabels: {app: %[1]s}},
		template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: app, image: %[3]q, resources: {requests: {cpu: "0.001"}}}]}}}}`,
		name, spec, image)
}

func job(name, image, spec string) string {
	return fmt.Sprintf(`{apiVersion: batch/v1, kind: Job, metadata: {name: %s}, spec: {%s
		template: {spec: {restartPolicy: Never, containers: [{name: run, image: %q}]}}}}`, name, spec, image)
}

func namespace(name string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}", name)
}

// in moves a manifest made by one of the functions above to a namespace.
func in(namespace, manifest string) string {
	return strings.Replace(manifest, "metadata: {name:", "metadata: {namespace: "+namespace+", name:", 1)
}

// crd defines a kind in the scene's own group, with the given versions; the first is stored.
func crd(kind string, versions ...string) string {
	var served []string
	for i, version := range versions {
		served = append(served, fmt.Sprintf(`{name: %s, served: true, storage: %t,
			schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}`, version, i == 0))
	}
	return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %ss.$ID.example.com},
		spec: {group: $ID.example.com, scope: Namespaced, names: {kind: %s, plural: %[1]ss}, versions: [%[3]s]}}`,
		strings.ToLower(kind), kind, strings.Join(served, ", "))
}

func custom(kind, version, name, spec string) string {
	return fmt.Sprintf("{apiVersion: $ID.example.com/%s, kind: %s, metadata: {name: %s}, spec: {%s}}", version, kind, name, spec)
}

func (s *scene) key(work string) client.ObjectKey {
	return client.ObjectKey{Namespace: s.id, Name: s.id + "-" + work}
}

// deliver creates or updates a Work.
func (s *scene) deliver(name string, manifests ...string) {
	s.t.Helper()
	s.deliverWith(name, func(*workv1.ManifestWork) {}, manifests...)
}

func (s *scene) deliverWith(name string, change func(*workv1.ManifestWork), manifests ...string) {
	s.t.Helper()
	s.Expect(retry.RetryOnConflict(wait.Backoff{Steps: 50, Duration: 10 * time.Millisecond}, func() error {
		w := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: s.id, Name: s.key(name).Name}}
		_, err := controllerutil.CreateOrUpdate(s.t.Context(), s.hub.Client, w, func() error {
			w.Spec.Workload.Manifests = nil
			for _, manifest := range manifests {
				w.Spec.Workload.Manifests = append(w.Spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Object: s.object(manifest)}})
			}
			change(w)
			return nil
		})
		return err
	})).To(Succeed())
}

func (s *scene) work(name string) *workv1.ManifestWork {
	s.t.Helper()
	w := &workv1.ManifestWork{}
	s.Expect(s.hub.Client.Get(s.t.Context(), s.key(name), w)).To(Succeed())
	return w
}

// says waits for a Work's condition, at its generation, to contain each text. A condition
// reads "True Reason: message", or "absent".
func (s *scene) says(name, condition string, texts ...string) {
	s.t.Helper()
	var w *workv1.ManifestWork
	matchers := []OmegaMatcher{Not(HavePrefix("stale"))}
	for _, text := range texts {
		matchers = append(matchers, ContainSubstring(strings.ReplaceAll(text, "$ID", s.id)))
	}
	s.Eventually(func() string {
		w = s.work(name)
		if available := meta.FindStatusCondition(w.Status.Conditions, workv1.WorkAvailable); w.DeletionTimestamp == nil &&
			(available == nil || available.ObservedGeneration != w.Generation) && !meta.IsStatusConditionTrue(w.Status.Conditions, workv1.WorkDegraded) {
			return "stale"
		}
		switch c := meta.FindStatusCondition(w.Status.Conditions, condition); {
		case c == nil:
			return "absent"
		case c.ObservedGeneration != w.Generation:
			return "stale"
		default:
			return fmt.Sprintf("%s %s: %s", c.Status, c.Reason, c.Message)
		}
	}).Should(And(matchers...), func() string { return fmt.Sprintf("%s of Work %s, among %+v", condition, name, w.Status.Conditions) })
}

func (s *scene) healthy(name string) {
	s.t.Helper()
	s.says(name, workv1.WorkProgressing, "False Healthy")
}

// place delivers a Work and waits until it is healthy.
func (s *scene) place(name string, manifests ...string) {
	s.t.Helper()
	s.deliver(name, manifests...)
	s.healthy(name)
}

func (s *scene) withdraw(name string) {
	s.t.Helper()
	s.Expect(s.hub.Client.Delete(s.t.Context(), s.work(name))).To(Succeed())
}

func (s *scene) withdrawn(name string) {
	s.t.Helper()
	w := &workv1.ManifestWork{}
	s.Eventually(func() error { return s.hub.Client.Get(s.t.Context(), s.key(name), w) }).
		Should(Satisfy(apierrors.IsNotFound), func() string { return fmt.Sprint(w.Status.Conditions) })
}

// remove deletes a Work and waits until it has gone.
func (s *scene) remove(name string) {
	s.t.Helper()
	s.withdraw(name)
	s.withdrawn(name)
}

// vanish takes a Work away without its finalizer being passed.
func (s *scene) vanish(name string) {
	s.t.Helper()
	s.stop()
	s.Expect(s.hub.Client.Patch(s.t.Context(), s.work(name), client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`)))).To(Succeed())
	s.remove(name)
	s.start()
}

// inventory is a manifest that names a Work's AppliedManifestWork.
func (s *scene) inventory(work string) string {
	return fmt.Sprintf("{apiVersion: work.open-cluster-management.io/v1, kind: AppliedManifestWork, metadata: {name: %s-%s}}",
		inventory.HubHash(s.options.Hub.Host), s.key(work).Name)
}

// create makes an object on the member, as someone other than the agent.
func (s *scene) create(manifest string, options ...client.CreateOption) *unstructured.Unstructured {
	s.t.Helper()
	obj := s.object(manifest)
	s.Eventually(func() error { return s.member.Client.Create(s.t.Context(), obj, options...) }).Should(Succeed())
	return obj
}

// edit merges a patch into a manifest's object, as the field manager "editor".
func (s *scene) edit(manifest, patch string) {
	s.t.Helper()
	data, err := yaml.YAMLToJSON([]byte(strings.ReplaceAll(patch, "$ID", s.id)))
	s.Expect(err).NotTo(HaveOccurred())
	s.Expect(s.member.Client.Patch(s.t.Context(), s.object(manifest), client.RawPatch(types.MergePatchType, data), client.FieldOwner("editor"))).To(Succeed())
}

func (s *scene) delete(manifest string) {
	s.t.Helper()
	s.Expect(s.member.Client.Delete(s.t.Context(), s.object(manifest), client.PropagationPolicy(metav1.DeletePropagationBackground))).To(Succeed())
}

// live returns a manifest's object on the member, or nil.
func (s *scene) live(manifest string) *unstructured.Unstructured {
	s.t.Helper()
	obj := s.object(manifest)
	err := s.member.Client.Get(s.t.Context(), client.ObjectKeyFromObject(obj), obj)
	if apierrors.IsNotFound(err) || meta.IsNoMatchError(err) {
		return nil
	}
	s.Expect(err).NotTo(HaveOccurred())
	return obj
}

// uid returns the UID of an object that must exist and not be terminating.
func (s *scene) uid(manifest string) types.UID {
	s.t.Helper()
	obj := s.live(manifest)
	s.Expect(obj).NotTo(BeNil(), "%s does not exist", manifest)
	s.Expect(obj.GetDeletionTimestamp()).To(BeNil(), "%s is terminating", manifest)
	return obj.GetUID()
}

// field evaluates a JSONPath such as ".data.a" on a manifest's object, which reads "missing" if there is none.
func (s *scene) field(manifest, path string) string {
	s.t.Helper()
	obj := s.live(manifest)
	if obj == nil {
		return "missing"
	}
	query := jsonpath.New("").AllowMissingKeys(true)
	s.Expect(query.Parse("{" + path + "}")).To(Succeed())
	var out strings.Builder
	s.Expect(query.Execute(&out, obj.Object)).To(Succeed())
	return out.String()
}

func (s *scene) is(manifest, path, want string) {
	s.t.Helper()
	s.Expect(s.field(manifest, path)).To(Equal(strings.ReplaceAll(want, "$ID", s.id)), path)
}

func (s *scene) becomes(manifest, path, want string) {
	s.t.Helper()
	s.Eventually(func() string { return s.field(manifest, path) }).Should(Equal(strings.ReplaceAll(want, "$ID", s.id)), path)
}

func (s *scene) gone(manifests ...string) {
	s.t.Helper()
	for _, manifest := range manifests {
		s.Expect(s.live(manifest)).To(BeNil())
	}
}

// record returns what the agent has asked of a cluster since the call.
func (s *scene) record(c *fleet.Cluster) func() fleet.Requests {
	recording, err := c.Record(s.id)
	s.Expect(err).NotTo(HaveOccurred())
	return func() fleet.Requests {
		requests, err := recording.Requests()
		s.Expect(err).NotTo(HaveOccurred())
		return requests
	}
}

// settle waits until the agent has gone half a second without a request to the member. It counts
// polls and not time, so that a stall of this process, agent included, does not pass for quiet.
func (s *scene) settle() {
	s.t.Helper()
	requests, count := s.record(s.member), 0
	s.Eventually(func() fleet.Requests {
		fresh := requests()[count:]
		count += len(fresh)
		return fresh
	}).WithPolling(50 * time.Millisecond).MustPassRepeatedly(11).Should(BeEmpty())
}

// rests asserts that the agent, once settled, makes no request to either side, and writes
// nothing and reads no single object when it is restarted.
func (s *scene) rests() {
	s.t.Helper()
	s.settle()
	onMember, onHub := s.record(s.member), s.record(s.hub)
	s.Consistently(func() fleet.Requests { return append(onMember(), onHub()...) }, time.Second, 250*time.Millisecond).Should(BeEmpty())

	served := strings.Count(s.logged(), "Serving Works")
	s.restart()
	s.Eventually(func() int { return strings.Count(s.logged(), "Serving Works") }).Should(BeNumerically(">", served))
	s.settle()
	s.Expect(append(onMember(), onHub()...).Writes()).To(BeEmpty())
	s.Expect(onMember().Where(func(r fleet.Request) bool {
		return r.Verb == "get" && r.Name != "" && r.Namespace != fleet.Namespace
	})).To(BeEmpty())
}

// events returns the notes of the Events on a Work's AppliedManifestWork.
func (s *scene) events(work string) []string {
	var list corev1.EventList
	s.Expect(s.member.Client.List(s.t.Context(), &list, client.MatchingFields{"involvedObject.name": s.object(s.inventory(work)).GetName()})).To(Succeed())
	var notes []string
	for _, event := range list.Items {
		notes = append(notes, event.Reason+": "+strings.ReplaceAll(event.Message, s.id, "$ID"))
	}
	return notes
}

// metric returns one of this agent's gauges.
func (s *scene) metric(name string) float64 { return agenttest.Metric(s.WithT, name, s.id) }

func (s *scene) metricBecomes(name string, want float64) {
	s.t.Helper()
	s.Eventually(func() float64 { return s.metric(name) }).Should(Equal(want), name)
}

const (
	managedLabel = `.metadata.labels.nave\.dev/managed`
	placements   = `.metadata.annotations.nave\.dev/placements`
)

func clusterScoped(crd string) string {
	return strings.Replace(crd, "scope: Namespaced", "scope: Cluster", 1)
}
