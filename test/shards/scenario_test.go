package shards

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/util/rand"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/test/build"
	"github.com/nave-fleet/nave/test/fleet"
	"github.com/nave-fleet/nave/test/harness"
)

// The tests mostly wait, so more of them run at once than there are processors.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	m.Run()
}

// blue is the shard that all tests share, beside the agent without one.
const blue = "blue"

// An agent is a hub agent that is a user of its own, with the rights that the chart gives.
type agent struct {
	*fleet.Agent
	audit *fleet.Recording
}

type environment struct {
	hub        *fleet.Cluster
	main, blue *agent
}

var shared = sync.OnceValues(func() (w *environment, err error) {
	log.SetLogger(logr.Discard())
	w = &environment{}
	ctx := context.Background()
	if w.hub, err = fleet.StartCluster(ctx, fleet.ClusterOptions{Name: fleet.HubName, HubCRDs: true, Audit: true}); err != nil {
		return nil, err
	}
	if _, err = w.hub.SecureHub(ctx, "--set=shards={blue,doomed,retired,late,pressed}"); err != nil {
		return nil, err
	}
	const agents = "{kind: Group, name: agents}"
	for _, binding := range []build.Manifest{
		build.ClusterRoleBinding("agents", "nave-hub-agent", agents),
		build.RoleBinding("agents", "nave-hub-agent", agents).In(fleet.Namespace).Replace("kind: ClusterRole,", "kind: Role,"),
	} {
		if err := w.hub.Client.Create(ctx, binding.Obj()); err != nil {
			return nil, err
		}
	}
	if w.main, err = w.start(ctx, "", nil, "--registration=false", "--leader-elect"); err != nil {
		return nil, err
	}
	w.blue, err = w.start(ctx, blue, nil)
	return w, err
})

// start runs an agent. connect, if given, returns the kubeconfig to use in place of the user's.
func (w *environment) start(ctx context.Context, shard string, connect func(*fleet.User) string, args ...string) (*agent, error) {
	user, err := w.hub.AddUser("agent-"+shard+"-"+rand.String(5), "agents")
	if err != nil {
		return nil, err
	}
	a, kubeconfig := &agent{}, user.Kubeconfig
	if connect != nil {
		kubeconfig = connect(user)
	}
	if a.audit, err = w.hub.Record(user.Name); err != nil {
		return nil, err
	}
	a.Agent, err = w.hub.StartAgent(ctx, fleet.HubAgent, append(args, "--kubeconfig="+kubeconfig, "--shard="+shard)...)
	return a, err
}

// A scenario is one test's clusters, whose names start with its ID.
type scenario struct {
	*harness.Test
	*environment
	admin *harness.Cluster
}

func newScenario(t *testing.T, clusters int) *scenario {
	t.Helper()
	t.Parallel()
	w, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	s := &scenario{Test: harness.New(t, harness.FleetSlowPoll, "s"+rand.String(6)), environment: w}
	s.admin = s.On(w.hub)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("The main agent's log ends:\n%s\nThe blue one's:\n%s", w.main.Tail(6), w.blue.Tail(6))
		}
	})
	for i := range clusters {
		name := fmt.Sprint(s.ID, "-", i)
		s.admin.Apply(build.Namespace(name).Metadata("labels: {open-cluster-management.io/cluster-name: " + name + "}"))
		s.admin.Create(build.Cluster(name).Accepted().Label("scenario", s.ID).Obj())
	}
	return s
}

func (s *scenario) startShard(name string, connect func(*fleet.User) string, args ...string) *agent {
	s.T.Helper()
	a, err := s.start(s.Ctx, name, connect, args...)
	s.Expect(err).To(Succeed())
	s.T.Cleanup(func() { a.Kill() })
	return a
}

func colored(color string) string { return build.Inline(build.ConfigMap("settings", "color: "+color)) }

func placementOf(p works.Owner) v1alpha1.Placement { return v1alpha1.NewPlacement(p.Namespace, p.Name) }

// place applies a ClusterPlacement for all the scenario's clusters.
func (s *scenario) place(name, shard, spec string) works.Owner {
	s.T.Helper()
	s.admin.Apply(build.ClusterPlacement(name, "clusters: {labelSelector: {matchLabels: {scenario: $ID}}}", spec).
		Metadata(fmt.Sprintf("labels: {nave.dev/shard: %q}", shard)))
	return works.OwnerNamed("", s.Expand(name))
}

// setShard with "" removes the label.
func (s *scenario) setShard(p works.Owner, shard string) {
	s.T.Helper()
	s.admin.Patch(placementOf(p), "{metadata: {labels: {nave.dev/shard: "+shard+" }}}")
}

func (s *scenario) status(p works.Owner) *v1alpha1.PlacementStatus {
	return harness.Get(s.admin, placementOf(p)).GetStatus()
}

// move relabels a placement, and waits until its new shard has made a pass.
func (s *scenario) move(p works.Owner, shard string) {
	s.T.Helper()
	s.setShard(p, shard)
	s.Eventually(s.status).WithArguments(p).Should(And(HaveField("Shard", shard), Not(harness.HaveReason(v1alpha1.ReasonAwaitingShard))))
}

func (s *scenario) works(p works.Owner) []workv1.ManifestWork {
	return s.admin.Works(client.MatchingLabels(p.Selector()))
}

// countWithColor counts a placement's Works that have a color.
func (s *scenario) countWithColor(p works.Owner, color string) (count int) {
	for _, work := range s.works(p) {
		if strings.Contains(string(work.Spec.Workload.Manifests[0].Raw), `"`+color+`"`) {
			count++
		}
	}
	return count
}

// answerAsMembers does what healthy members would: they report, and remove the finalizers of deleted Works.
func (s *scenario) answerAsMembers(owners ...works.Owner) {
	for _, p := range owners {
		for _, work := range s.works(p) {
			// After a conflict the caller's polling answers again.
			if work.DeletionTimestamp != nil {
				work.Finalizers = nil
				_ = s.hub.Client.Update(s.Ctx, &work)
				continue
			}
			if healthy := build.EditWork(work.DeepCopy()).Healthy().Obj(); !slices.Equal(healthy.Status.Conditions, work.Status.Conditions) {
				_ = s.hub.Client.Status().Update(s.Ctx, healthy)
			}
		}
	}
}

// answerUntil has members answer until a placement's Ready condition has a reason.
func (s *scenario) answerUntil(p works.Owner, want string) {
	s.T.Helper()
	s.Eventually(func() (*v1alpha1.PlacementStatus, error) {
		s.answerAsMembers(p, p.Binding())
		return s.admin.ReadStatus(placementOf(p))()
	}).Should(harness.HaveReason(want))
}

// requests returns an agent's requests about the scenario's objects of some resources.
func (s *scenario) requests(a *agent, resources ...string) fleet.Requests {
	all, err := a.audit.Requests()
	s.Expect(err).To(Succeed())
	return all.To(resources...).Where(func(r fleet.Request) bool { return strings.Contains(r.Namespace+r.Name+r.URI, s.ID) })
}

// deliveries returns an agent's attempts to change the scenario's Works and revisions.
func (s *scenario) deliveries(a *agent) fleet.Requests {
	return s.requests(a, "manifestworks", "secrets").Writes()
}

// gauge returns the value of one series, whose label values are given in the order of their names, or -1.
func (s *scenario) gauge(a *agent, name string, labels ...string) float64 {
	families, _ := a.Metrics(s.Ctx)
	return harness.MetricValue(families[name], labels...)
}
