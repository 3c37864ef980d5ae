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
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/retry"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/pkg/member"
	"github.com/nave-fleet/nave/pkg/member/internal/agenttest"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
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

// scenario is one test's agent, on clusters that it shares with other tests. Its ID is the
// cluster's name on the hub, the agent's user on both sides, and a namespace on the member.
type scenario struct {
	*harness.Test
	hub, member *harness.Cluster
	// editor changes objects on the member, as the field manager "editor".
	editor  *harness.Cluster
	config  *rest.Config
	options member.Options
	stop    func()
	log     agenttest.Log
}

// newScenario starts an agent on the shared clusters.
func newScenario(t *testing.T) *scenario {
	t.Helper()
	t.Parallel()
	s := prepareScenario(t, sharedHub(t), sharedMember(t))
	s.start()
	return s
}

func prepareScenario(t testing.TB, hub, cluster *fleet.Cluster) *scenario {
	t.Helper()
	s := &scenario{Test: harness.New(t, harness.InProcess, fmt.Sprintf("t%d", sequence.Add(1))), stop: func() {}}
	s.Namespace = s.ID
	s.member = s.On(cluster)
	s.editor = s.member.By("editor")
	s.options = member.Options{ClusterName: s.ID, PruneDelay: -1}
	s.useHub(hub)
	user, err := cluster.AddAdmin(s.ID)
	s.Expect(err).NotTo(HaveOccurred())
	s.config = user.Config
	s.member.CreateWithRetry(build.Namespace("$ID"))
	t.Cleanup(func() {
		s.stop()
		if t.Failed() {
			t.Log("agent log:\n" + s.logged())
		}
	})
	return s
}

func (s *scenario) useHub(hub *fleet.Cluster) {
	user, err := hub.AddAdmin(s.ID)
	s.Expect(err).NotTo(HaveOccurred())
	s.hub = s.On(hub)
	s.options.Hub = user.Config
	s.hub.Create(build.Namespace("$ID"))
	// A server turns away the first watch of a kind while it fills its cache. The agent would repeat
	// that one a second later, when a test may already expect it to be idle.
	clusters, err := hub.Client.Watch(s.Ctx, &clusterv1.ManagedClusterList{})
	s.Expect(err).NotTo(HaveOccurred())
	clusters.Stop()
}

func (s *scenario) start() {
	s.T.Helper()
	s.stop = agenttest.Start(s.WithT, s.config, manager.Options{Logger: s.log.Logger()}, s.options)
}

func (s *scenario) restart() {
	s.T.Helper()
	s.stop()
	s.start()
}

func (s *scenario) logged() string { return s.log.String() }

// nave gives a manifest the annotations that Nave's hub would: the default strategy, and settings
// such as "on-drift=Report". A manifest without them is a plain one, as Open Cluster Management sends.
func nave(manifest build.Manifest, settings ...string) build.Manifest {
	return manifest.Policy(append([]string{"strategy=ServerSideApply"}, settings...)...)
}

// background deletes a workload's pods too, which is not the default for a Job.
var background = client.PropagationPolicy(metav1.DeletePropagationBackground)

// deployment has a quantity that the server rewrites, which must not count as drift.
func deployment(name, image string) build.Manifest {
	return build.Deployment(name, image).Container(`resources: {requests: {cpu: "0.001"}}`)
}

// group is the API group of the scenario's custom kinds.
const group = "$ID.example.com"

func (s *scenario) workNamed(name string) *workv1.ManifestWork {
	return build.Work(s.ID, s.ID+"-"+name).Obj()
}

// applyWork creates or updates a Work.
func (s *scenario) applyWork(name string, manifests ...build.Manifest) {
	s.T.Helper()
	s.applyWorkWith(name, func(*workv1.ManifestWork) {}, manifests...)
}

func (s *scenario) applyWorkWith(name string, change func(*workv1.ManifestWork), manifests ...build.Manifest) {
	s.T.Helper()
	s.Expect(retry.RetryOnConflict(wait.Backoff{Steps: 50, Duration: 10 * time.Millisecond}, func() error {
		w := s.workNamed(name)
		_, err := controllerutil.CreateOrUpdate(s.Ctx, s.hub.Client, w, func() error {
			w.Spec.Workload.Manifests = nil
			for _, manifest := range manifests {
				w.Spec.Workload.Manifests = append(w.Spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Object: s.Object(manifest)}})
			}
			change(w)
			return nil
		})
		return err
	})).To(Succeed())
}

func (s *scenario) work(name string) *workv1.ManifestWork {
	s.T.Helper()
	return harness.Get(s.hub, s.workNamed(name))
}

// waitCondition waits for a Work's condition, at its generation, to contain each text. A condition
// reads "True Reason: message", or "absent".
func (s *scenario) waitCondition(name, condition string, texts ...string) {
	s.T.Helper()
	var w *workv1.ManifestWork
	matchers := []OmegaMatcher{Not(HavePrefix("stale"))}
	for _, text := range texts {
		matchers = append(matchers, ContainSubstring(s.Expand(text)))
	}
	s.Eventually(func() string {
		w = s.work(name)
		available := meta.FindStatusCondition(w.Status.Conditions, workv1.WorkAvailable)
		isObserved := available != nil && available.ObservedGeneration == w.Generation
		if !isObserved && w.DeletionTimestamp == nil && !meta.IsStatusConditionTrue(w.Status.Conditions, workv1.WorkDegraded) {
			return "stale"
		}
		c := meta.FindStatusCondition(w.Status.Conditions, condition)
		if c != nil && c.ObservedGeneration != w.Generation {
			return "stale"
		}
		return harness.ConditionText(c)
	}).Should(And(matchers...), func() string { return fmt.Sprintf("%s of Work %s, among %+v", condition, name, w.Status.Conditions) })
}

func (s *scenario) waitHealthy(name string) {
	s.T.Helper()
	s.waitCondition(name, workv1.WorkProgressing, "False Healthy")
}

// deliver applies a Work and waits until it is healthy.
func (s *scenario) deliver(name string, manifests ...build.Manifest) {
	s.T.Helper()
	s.applyWork(name, manifests...)
	s.waitHealthy(name)
}

func (s *scenario) deleteWork(name string) {
	s.T.Helper()
	s.hub.Delete(s.workNamed(name))
}

func (s *scenario) waitWorkGone(name string) {
	s.T.Helper()
	s.hub.WaitGone(s.workNamed(name))
}

// removeWork deletes a Work and waits until it has gone.
func (s *scenario) removeWork(name string) {
	s.T.Helper()
	s.deleteWork(name)
	s.waitWorkGone(name)
}

// forceDeleteWork removes a Work and its finalizer while the agent is stopped.
func (s *scenario) forceDeleteWork(name string) {
	s.T.Helper()
	s.stop()
	s.hub.RemoveFinalizers(s.workNamed(name))
	s.removeWork(name)
	s.start()
}

// inventory is a manifest that names a Work's AppliedManifestWork.
func (s *scenario) inventory(work string) build.Manifest {
	name := inventory.HubHash(s.options.Hub.Host) + "-" + s.workNamed(work).Name
	return build.Object(workv1.GroupVersion.String(), "AppliedManifestWork", name)
}

// waitIdle waits until the agent has gone half a second without a request to the member. It counts
// polls and not time, so that a stall of this process, agent included, is not mistaken for idleness.
func (s *scenario) waitIdle() {
	s.T.Helper()
	requests, count := s.member.RecordRequests(s.ID), 0
	s.Eventually(func() fleet.Requests {
		fresh := requests()[count:]
		count += len(fresh)
		return fresh
	}).WithPolling(50 * time.Millisecond).MustPassRepeatedly(11).Should(BeEmpty())
}

// expectIdle asserts that the agent, once idle, makes no request to either side, and writes
// nothing and reads no single object when it is restarted.
func (s *scenario) expectIdle() {
	s.T.Helper()
	s.waitIdle()
	onMember, onHub := s.member.RecordRequests(s.ID), s.hub.RecordRequests(s.ID)
	s.Consistently(func() fleet.Requests { return append(onMember(), onHub()...) }, time.Second, 250*time.Millisecond).Should(BeEmpty())

	served := strings.Count(s.logged(), "Serving Works")
	s.restart()
	s.Eventually(func() int { return strings.Count(s.logged(), "Serving Works") }).Should(BeNumerically(">", served))
	s.waitIdle()
	s.Expect(append(onMember(), onHub()...).Writes()).To(BeEmpty())
	s.Expect(onMember().Where(func(r fleet.Request) bool {
		return r.Verb == "get" && r.Name != "" && r.Namespace != fleet.Namespace
	})).To(BeEmpty())
}

// events returns the notes of the Events on a Work's AppliedManifestWork.
func (s *scenario) events(work string) []string {
	var notes []string
	for _, event := range s.member.Events(s.Object(s.inventory(work)).GetName()) {
		notes = append(notes, strings.ReplaceAll(event, s.ID, "$ID"))
	}
	return notes
}

// metric returns one of this agent's gauges.
func (s *scenario) metric(name string) float64 { return agenttest.Metric(s.WithT, name, s.ID) }

func (s *scenario) waitMetric(name string, want float64) {
	s.T.Helper()
	s.Eventually(func() float64 { return s.metric(name) }).Should(Equal(want), name)
}

const (
	managedLabel = `.metadata.labels.nave\.dev/managed`
	placements   = `.metadata.annotations.nave\.dev/placements`
)
