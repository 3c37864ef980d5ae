package dashboard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/cli/internal/order"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	testToken      = "TOKEN"
	testOrderToken = "ORDERS"
)

// Simulation feeds the page with generated records, for fleets too large to load into an API server.
type Simulation struct {
	// URL is the page's address, once it is served.
	URL string

	allowsOrders bool
	timing       freshness.Timing
	isSuspended  atomic.Bool
	// Comparisons counts the differences that were asked for.
	Comparisons atomic.Int32

	mu      sync.Mutex
	given   []order.Request
	fleet   *view.Fleet
	changed chan struct{}
}

// WithOrders is an option of Serve, as --allow-orders.
func WithOrders(s *Simulation) { s.allowsOrders = true }

// Quick is an option of Serve, with which the page expires in three seconds.
func Quick(s *Simulation) { s.timing = freshness.Timing{Renew: time.Second, Limit: 3 * time.Second} }

// Serve serves a fleet until the test ends.
func Serve(tb testing.TB, fleet *view.Fleet, options ...func(*Simulation)) *Simulation {
	s := &Simulation{fleet: fleet, changed: make(chan struct{}), timing: freshness.TimingOf(tb.Context())}
	for _, option := range options {
		option(s)
	}
	server := httptest.NewUnstartedServer(s.handler())
	server.Config.BaseContext = func(net.Listener) context.Context { return freshness.WithTiming(tb.Context(), s.timing) }
	server.Start()
	tb.Cleanup(func() {
		_ = server.Config.Close()
		server.Close()
	})
	s.URL = server.URL + "/" + testToken + "/"
	return s
}

func (s *Simulation) handler() http.Handler {
	site := s.site()
	if s.allowsOrders {
		site.about.OrderToken = testOrderToken
		site.orders = newOrderHandler(s, s, suggest.Target{})
	}
	return guard(testToken, site.about.OrderToken, site.routes())
}

// Suspend has every stream stay open and send nothing, until the function that it returns is called.
func (s *Simulation) Suspend() (resume func()) {
	s.isSuspended.Store(true)
	return func() { s.isSuspended.Store(false) }
}

func (s *Simulation) Freshness() freshness.State {
	if stale := s.Fleet().Stale; stale != "" {
		return freshness.State{Confirmed: now, Cause: errors.New(stale)}
	}
	return freshness.State{Confirmed: time.Now()}
}

func (s *Simulation) Preview(_ context.Context, _ works.Owner, request order.Request, _ order.Precondition) (*order.Preview, error) {
	return &order.Preview{Request: &request, Summary: "This is simulated."}, nil
}

func (s *Simulation) Give(_ context.Context, owner works.Owner, request order.Request, check order.Precondition) (string, error) {
	if err := check(s.Fleet().Placement(owner).Object); err != nil {
		return "", err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.given = append(s.given, request)
	return "it is simulated", nil
}

// Orders returns those that were given.
func (s *Simulation) Orders() []order.Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.given)
}

func (s *Simulation) site() *server {
	var advice advisor
	return &server{fleet: s, contents: s.contents, hooks: s.hooks, compare: s.compare, about: about{
		Hub: "simulated-hub", Apply: advice.firstPlacement(works.OwnerNamed("", "shop")), Invite: advice.firstCluster(),
		CheckHub: "kubectl cluster-info", CheckAgents: "kubectl get pods -n nave-system",
	}}
}

// Set replaces the fleet.
func (s *Simulation) Set(fleet *view.Fleet) {
	s.mu.Lock()
	defer s.mu.Unlock()
	close(s.changed)
	s.fleet, s.changed = fleet, make(chan struct{})
}

func (s *Simulation) current() (*view.Fleet, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.fleet, s.changed
}

func (s *Simulation) Fleet() *view.Fleet {
	fleet, _ := s.current()
	return fleet
}

func (s *Simulation) Changes(ctx context.Context, _ time.Duration) iter.Seq[*view.Fleet] {
	return func(yield func(*view.Fleet) bool) {
		for fleet, changed := s.current(); ctx.Err() == nil && (s.isSuspended.Load() || yield(fleet)); fleet, changed = s.current() {
			select {
			case <-ctx.Done():
			case <-changed:
			}
		}
	}
}

const (
	overdue = "progress deadline exceeded: 1/3 pods are ready"
	scaled  = "differs (live, then wanted): .spec.replicas: 1 -> 3; changed by kubectl"
)

func (s *Simulation) contents(_ context.Context, owner works.Owner, cluster string) (view.Contents, error) {
	var objects []view.Object
	for _, kind := range []string{"Deployment", "Service", "ConfigMap", "ServiceAccount"} {
		objects = append(objects, view.Object{Kind: kind, Namespace: owner.Name, Name: "web", State: view.Healthy})
	}
	switch d, o := s.Fleet().Placement(owner).DeliveryTo(cluster), &objects[0]; d.State {
	case view.Degraded:
		o.State, o.Reason, o.Message = d.State, d.Reason, overdue
	case view.Healthy:
		o.Reason, o.Message = d.Reason, d.Message
	case view.Drifted:
		o.State, o.Reason, o.Message = d.State, d.Reason, scaled
		o.Drift = &view.Drift{Changes: []view.Change{{Path: ".spec.replicas", Live: "1", Wanted: "3"}}, Managers: []string{"kubectl"}}
	}
	return view.Contents{Objects: objects}, nil
}

var (
	now          = time.Now()
	regions      = []string{"eu-west", "eu-north", "us-east", "us-west", "ap-south", "sa-east"}
	applications = []string{
		"checkout", "ingress", "search", "log-shipper", "cert-manager", "inventory", "network-policy", "node-exporter", "pricing", "loyalty",
		"external-dns", "gpu-operator",
	}
)

// Generate makes a fleet with every placement on every cluster, the same each time. Its first four
// placements are halted, drifted, awaiting approval and rolling out, and one cluster in 601 is unreachable.
func Generate(clusters, placements int) *view.Fleet {
	fleet := &view.Fleet{}
	for i := range clusters {
		region := regions[i%len(regions)]
		c := view.Cluster{
			Name: fmt.Sprintf("%s-%04d", region, i), State: view.Reachable, Since: now.Add(-72 * time.Hour), Version: "v1.34.1", Agent: "Nave",
			Labels: map[string]string{"region": region, "ring": "prod"},
		}
		if i%50 == 0 {
			c.Labels["ring"] = "canary"
		} else if i%5 == 1 {
			c.Labels["ring"] = "early"
		}
		if i%601 == 600 {
			c.State, c.Message = view.Unreachable, "the cluster has stopped answering"
		}
		fleet.Clusters = append(fleet.Clusters, c)
	}
	slices.SortFunc(fleet.Clusters, func(a, b view.Cluster) int { return cmp.Compare(a.Name, b.Name) })
	for i := range placements {
		fleet.Placements = append(fleet.Placements, generatePlacement(i, fleet.Clusters))
	}
	slices.SortFunc(fleet.Placements, func(a, b view.Placement) int { return cmp.Compare(a.Name, b.Name) })
	return fleet
}

func generatePlacement(i int, clusters []view.Cluster) view.Placement {
	random, object := rand.New(rand.NewPCG(uint64(i), 1)), &v1alpha1.ClusterPlacement{}
	p := view.Placement{
		Kind: "ClusterPlacement", Name: applications[i%len(applications)], State: view.Healthy, Ready: true, Object: object,
		Revision: fmt.Sprintf("%d-k3f9x", 7+i%9), Since: now.Add(-12 * time.Minute),
	}
	if i >= len(applications) {
		p.Name += fmt.Sprintf("-%d", 1+i/len(applications))
	}
	old := fmt.Sprintf("%d-w8c2d", 6+i%9)
	stages := []v1alpha1.StageStatus{{Name: "canary"}, {Name: "early"}, {Name: "prod"}}
	for n, c := range clusters {
		d := view.Delivery{Cluster: c.Name, State: view.Healthy, Revision: p.Revision, Stage: c.Labels["ring"], Works: works.Parts{{ResourceVersion: "1"}}}
		switch chance := random.Float64(); {
		case c.State == view.Unreachable:
			d.State, d.Reason, d.Message = c.State, v1alpha1.ReasonUnreachable, c.Message
		case i == 0 && d.Stage == "canary" && (chance < 0.12 || len(clusters) < 50):
			d.State, d.Reason, d.Message = view.Degraded, v1alpha1.ReasonDegraded, "Deployment checkout/web: "+overdue
		case i == 0 && d.Stage != "canary":
			d.State, d.Revision, d.Reason, d.Message = view.Outdated, old, v1alpha1.ReasonHalted, "the rollout is stalled"
		case i == 1 && (chance < 0.002 || n == 1):
			d.State, d.Reason, d.Message = view.Drifted, v1alpha1.ReasonDrifted, "Deployment ingress/web: "+scaled
		case i == 2 && d.Stage == "prod":
			d.State, d.Revision, d.Reason, d.Message = view.Outdated, old, v1alpha1.ReasonAwaitingApproval, "stage prod waits for approval"
		case i == 3 && (chance < 0.06 || n == 0):
			d.State, d.Reason, d.Message = view.Progressing, v1alpha1.ReasonProgressing, "DaemonSet log-shipper/web: 2/3 pods are ready"
		}
		stage := &stages[slices.IndexFunc(stages, func(s v1alpha1.StageStatus) bool { return s.Name == d.Stage })]
		stage.Clusters++
		p.Counts.Selected++
		if d.Revision == p.Revision && d.State != view.Unreachable {
			stage.Updated++
			p.Counts.Updated++
		}
		switch d.State {
		case view.Healthy, view.Drifted:
			stage.Healthy++
			p.Counts.Healthy++
		case view.Degraded:
			stage.Failed++
		}
		p.Deliveries = append(p.Deliveries, d)
	}
	staged := func(state view.State, reason, message string, states ...v1alpha1.StageState) {
		p.State, p.Ready, p.Reason, p.Message, p.Stages = state, false, reason, message, stages
		for i := range stages {
			stages[i].State = states[i]
			stages[i].Revision = old
			switch states[i] {
			case v1alpha1.StagePassed:
				stages[i].Revision = p.Revision
			case v1alpha1.StageFailed:
				stages[i].Target = p.Revision
				p.Waits = []v1alpha1.Wait{{Reason: reason, Message: message, Stage: stages[i].Name, Revision: p.Revision}}
			case v1alpha1.StageAwaitingApproval:
				stages[i].Candidate = p.Revision
				p.Waits = []v1alpha1.Wait{{Reason: reason, Message: message, Stage: stages[i].Name, Revision: p.Revision}}
			}
		}
		p.Revisions = []view.Revision{{Name: p.Revision, Version: "web:1.2"}, {Name: old, Version: "web:1.1"}}
		object.Status.Revision = p.Revision
		object.Status.History = []v1alpha1.RevisionStatus{{Revision: p.Revision}, {Revision: old}}
		object.Status.Stages = stages
		object.Status.Rollout.Stable = old
		object.Spec.Rollout.Stages = []v1alpha1.Stage{
			{Name: "canary", Soak: &metav1.Duration{Duration: 10 * time.Minute}}, {Name: "early"}, {Name: "prod", Approval: true},
		}
	}
	switch i {
	case 0:
		staged(view.Stalled, v1alpha1.ReasonHalted, "too many clusters have failed in stage canary",
			v1alpha1.StageFailed, v1alpha1.StagePending, v1alpha1.StagePending)
	case 1:
		p.State = view.Drifted
	case 2:
		staged(view.Waiting, v1alpha1.ReasonAwaitingApproval, "stage prod waits for approval of revision "+p.Revision,
			v1alpha1.StagePassed, v1alpha1.StagePassed, v1alpha1.StageAwaitingApproval)
	case 3:
		p.State, p.Ready, p.Reason, p.Message = view.Progressing, false, v1alpha1.ReasonProgressing, "clusters are being updated"
	}
	return p
}
