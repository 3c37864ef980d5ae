package view

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Hub reads one hub.
type Hub struct {
	client clients
	// namespace holds the orders of ClusterPlacements.
	namespace string
	// ask is Session.Ask, or nil.
	ask      func(namespace string) *ask.Client
	expander *works.Expander
}

// Open returns the session's hub. It sends no request.
func Open(s *session.Session) (*Hub, error) {
	config, err := s.Config()
	if err != nil {
		return nil, err
	}
	hub, err := New(config, s.NaveNamespace)
	if err != nil {
		return nil, err
	}
	hub.ask = s.Ask
	return hub, nil
}

// New returns a hub whose agent runs in a namespace.
func New(config *rest.Config, namespace string) (*Hub, error) {
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	unlimited := *httpClient
	unlimited.Timeout = 0
	lists, listErr := discovery.NewDiscoveryClientForConfigAndClient(config, httpClient)
	watches, watchErr := discovery.NewDiscoveryClientForConfigAndClient(config, &unlimited)
	if err := cmp.Or(listErr, watchErr); err != nil {
		return nil, err
	}
	expander := works.NewExpander(pieces.FromHub(lists.RESTClient()), "you")
	return &Hub{client: clients{lists: lists.RESTClient(), watches: watches.RESTClient()}, namespace: namespace, expander: expander}, nil
}

// load lists a scope, with its Works or without.
func (h *Hub) load(ctx context.Context, scope Scope, withWorks bool) (*Live, error) {
	if err := scope.validate(); err != nil {
		return nil, err
	}
	live := h.newLive(scope)
	caches := slices.DeleteFunc(slices.Clone(live.caches), func(f anyCache) bool { return f == live.works && !withWorks })
	if scope.Agents {
		live.leases = h.newLeases()
		live.heartbeats = h.newHeartbeats(ctx, scope.Cluster)
		caches = append(caches, live.leases, live.heartbeats)
		defer live.leases.updateLapsed()
	}
	if err := listAll(ctx, caches...); err != nil {
		return nil, err
	}
	if err := live.askOnce(ctx); err != nil {
		return nil, err
	}
	return live, live.checkGranted()
}

// Read reads a scope once.
func (h *Hub) Read(ctx context.Context, scope Scope) (*Fleet, error) {
	live, err := h.load(ctx, scope, true)
	if err != nil {
		return nil, err
	}
	return live.Fleet(), nil
}

// maxSelectorValues is the most placements to name in one label selector.
const maxSelectorValues = 50

// ReadUnhealthy is like Read, but omits the deliveries of placements whose status shows no problem on
// a reachable cluster. That avoids listing their Works, which are most of a hub's data.
func (h *Hub) ReadUnhealthy(ctx context.Context, scope Scope) (*Fleet, error) {
	live, err := h.load(ctx, scope, false)
	if err != nil {
		return nil, err
	}
	live.skipped = map[works.Owner]bool{}
	unhealthy := sets.New[string]()
	for _, t := range live.placements {
		for object := range t.all {
			p, problems := Summarize(*object, nil), (*object).GetStatus().Problems
			if p.State == Healthy && !slices.ContainsFunc(problems, func(p v1alpha1.Problem) bool { return p.Reason != v1alpha1.ReasonUnreachable }) {
				live.skipped[p.Owner()] = true
			} else {
				unhealthy.Insert(p.Owner().Label())
			}
		}
	}
	if unhealthy.Len() == 0 {
		return live.Fleet(), nil
	}
	if unhealthy.Len() <= maxSelectorValues {
		live.works.labels += "," + v1alpha1.LabelPlacement + " in (" + strings.Join(sets.List(unhealthy), ",") + ")"
	}
	if err := listAll(ctx, live.works); err != nil {
		return nil, err
	}
	if err := live.askOnce(ctx); err != nil {
		return nil, err
	}
	return live.Fleet(), nil
}

// Watch reads a scope and keeps it current until the context ends. If the connection fails or goes
// silent it keeps retrying, and meanwhile the fleet is Stale.
func (h *Hub) Watch(ctx context.Context, scope Scope) (*Live, error) {
	live, err := h.load(ctx, scope, true)
	if err != nil {
		return nil, err
	}
	live.isWatched = true
	for _, s := range live.caches {
		go s.run(ctx)
	}
	if live.agent != nil {
		go live.keepAsking(ctx)
	}
	if scope.Agents {
		go live.leases.run(ctx)
		go live.heartbeats.run(ctx)
	}
	// The first lists of a large hub have expired by the time that the last one ends. Their watches confirm them in a moment.
	timing := freshness.TimingOf(ctx)
	starting, cancel := context.WithTimeout(ctx, timing.Renew)
	defer cancel()
	for isWaiting := true; isWaiting && live.Freshness().Cause != nil; {
		isWaiting = async.Sleep(starting, timing.Poll())
	}
	go live.watchClock(ctx)
	return live, nil
}

// ReadPlacement reads one placement, on one cluster or on all if cluster is "".
func ReadPlacement(ctx context.Context, s *session.Session, owner works.Owner, cluster string) (*Fleet, *Placement, error) {
	hub, err := Open(s)
	if err != nil {
		return nil, nil, err
	}
	fleet, err := hub.Read(ctx, Scope{Namespace: owner.Namespace, Name: owner.Name, Cluster: cluster})
	if err != nil {
		return nil, nil, err
	}
	if p := fleet.Placement(owner); p != nil {
		return fleet, p, nil
	}
	return nil, nil, session.NoPlacement(owner)
}

func listAll(ctx context.Context, caches ...anyCache) error {
	errs := make([]error, len(caches))
	var group sync.WaitGroup
	for i, s := range caches {
		group.Go(func() { errs[i] = s.list(ctx) })
	}
	group.Wait()
	err := cmp.Or(errs...)
	if apierrors.IsNotFound(err) {
		return failure.New("this cluster is not a Nave hub: %w", err).Then(`Choose the hub with --context, or make it one with "%s".`, suggest.Nave("init"))
	}
	return err
}
