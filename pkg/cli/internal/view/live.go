package view

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"sync"
	"time"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Live is a scope that is kept current by watches. It is safe for concurrent use.
type Live struct {
	scope      Scope
	namespace  string
	clusters   *watchCache[Cluster]
	works      *watchCache[workRecord]
	placements []*watchCache[v1alpha1.Placement]
	orders     *watchCache[v1alpha1.PlacementOrder]
	caches     []anyCache
	// leases and heartbeats are nil unless the scope asks for the agents.
	leases     *leases
	heartbeats *heartbeats
	// skipped holds the placements whose Works were not read.
	skipped map[works.Owner]bool
	// agent is nil unless the scope is a tenant's.
	agent            *ask.Client
	placementChanged async.Signal
	// asked says whether the agent's answers are current.
	asked freshness.Tracker
	// isWatched is false for a single reading, which does not expire.
	isWatched bool

	mu sync.Mutex
	// next is closed at the next change. It is nil if fleet is out of date.
	next chan struct{}
	// building guards fleet and its overdue heartbeats, which are current until outdated is closed.
	building sync.Mutex
	fleet    *Fleet
	overdue  map[string]time.Time
	outdated <-chan struct{}
}

func (h *Hub) newLive(scope Scope) *Live {
	l := &Live{scope: scope, namespace: h.namespace, agent: h.agentFor(scope), placementChanged: async.NewSignal()}
	ours := v1alpha1.GroupVersion.String()
	tenants := scope.Namespace
	home := cmp.Or(scope.Namespace, h.namespace)
	if scope.All {
		tenants = ""
		home = ""
	}
	placements := func(resource, namespace string, empty func() v1alpha1.Placement) {
		t := &watchCache[v1alpha1.Placement]{
			query: query{h.client, ours, resource, namespace, scope.Selector, fieldSelector("metadata.name", scope.Name)},
			onChange: func() {
				l.placementChanged.Notify()
				l.notifyChanged()
			},
			transform: func(data []byte, _ *v1alpha1.Placement) (*v1alpha1.Placement, error) {
				placement := empty()
				err := utiljson.Unmarshal(data, placement)
				placement.SetManagedFields(nil)
				placement.GetSpec().Manifests = nil
				return &placement, err
			},
		}
		l.placements = append(l.placements, t)
		l.caches = append(l.caches, t)
	}
	if scope.All || scope.Namespace == "" {
		placements("clusterplacements", "", func() v1alpha1.Placement { return &v1alpha1.ClusterPlacement{} })
	}
	if scope.All || scope.Namespace != "" {
		placements("tenantplacements", tenants, func() v1alpha1.Placement { return &v1alpha1.TenantPlacement{} })
	}
	l.clusters = &watchCache[Cluster]{
		query:     query{h.client, clusterv1.GroupVersion.String(), ResourceClusters, "", "", fieldSelector("metadata.name", scope.Cluster)},
		transform: readCluster, optional: true, onChange: l.notifyChanged,
	}
	l.works = &watchCache[workRecord]{query: h.worksQuery(scope), transform: observeWork, optional: true, onChange: l.notifyChanged}
	l.orders = &watchCache[v1alpha1.PlacementOrder]{
		query: query{h.client, ours, ResourceOrders, home, "", fieldSelector("spec.placement.name", scope.Name)}, optional: true, onChange: l.notifyChanged,
		transform: readWhole[v1alpha1.PlacementOrder],
	}
	l.caches = append(l.caches, l.clusters, l.works, l.orders)
	return l
}

func (l *Live) notifyChanged() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.next != nil {
		close(l.next)
		l.next = nil
	}
}

// Fleet returns the current state of the scope.
func (l *Live) Fleet() *Fleet {
	fleet, _ := l.current()
	return fleet
}

// Freshness says whether the scope is current at this moment.
func (l *Live) Freshness() freshness.State {
	state := l.asked.State()
	for _, cache := range l.caches {
		state = state.And(cache.freshness())
	}
	return state
}

// watchClock notifies of the changes that come with no event: the view expires or is confirmed again, or an agent's
// Lease lapses or is renewed again. It sends no request, and returns when the context ends.
func (l *Live) watchClock(ctx context.Context) {
	for async.Sleep(ctx, freshness.TimingOf(ctx).Poll()) {
		l.building.Lock()
		built, overdue := l.fleet, l.overdue
		l.building.Unlock()
		hasChanged := built == nil || (built.Stale == "") != (l.Freshness().Cause == nil)
		if l.scope.Agents {
			hasLapsed := l.leases.updateLapsed()
			hasChanged = hasChanged || hasLapsed || built.HeartbeatsUnknown != l.heartbeats.unknownBecause() || !maps.Equal(overdue, l.heartbeats.overdue(l.clusters))
		}
		if hasChanged {
			l.notifyChanged()
		}
	}
}

// Changes yields the current state, and then the state after each change, at most once per interval,
// until the context ends. Two consecutive values may be equal.
func (l *Live) Changes(ctx context.Context, interval time.Duration) iter.Seq[*Fleet] {
	return func(yield func(*Fleet) bool) {
		for {
			fleet, outdated := l.current()
			if !yield(fleet) {
				return
			}
			due := time.Now().Add(interval)
			if !async.WaitClosed(ctx, outdated) || !async.Sleep(ctx, time.Until(due)) {
				return
			}
		}
	}
}

func (l *Live) current() (*Fleet, <-chan struct{}) {
	l.building.Lock()
	defer l.building.Unlock()
	l.mu.Lock()
	isCurrent := l.next != nil
	if !isCurrent {
		l.next = make(chan struct{})
		l.outdated = l.next
	}
	l.mu.Unlock()
	if !isCurrent {
		l.fleet = l.buildFleet()
	}
	return l.fleet, l.outdated
}

func (l *Live) buildFleet() *Fleet {
	fleet := &Fleet{Clusters: []Cluster{}, Placements: []Placement{}}
	for _, s := range l.caches {
		s.reportHidden(fleet)
	}
	if state := l.Freshness(); l.isWatched && state.Cause != nil {
		fleet.Stale = state.Cause.Error()
		fleet.StaleSince = state.Confirmed.UTC().Truncate(time.Second)
	}
	if l.heartbeats != nil {
		fleet.HeartbeatsUnknown = l.heartbeats.unknownBecause()
		l.overdue = l.heartbeats.overdue(l.clusters)
	}
	for cluster := range l.clusters.all {
		shown := *cluster
		shown.LastHeard = l.overdue[cluster.Name]
		fleet.Clusters = append(fleet.Clusters, shown)
	}
	slices.SortFunc(fleet.Clusters, func(a, b Cluster) int { return cmp.Compare(a.Name, b.Name) })
	clusters := &plan.Fleet{}
	for _, cluster := range fleet.Clusters {
		clusters.Add(cluster.Scheduling, cluster.Features)
	}

	byOwner := map[string]map[string]works.Parts{}
	for work := range l.works.all {
		prefix := work.Prefix()
		if byOwner[prefix] == nil {
			byOwner[prefix] = map[string]works.Parts{}
		}
		AddPart(byOwner[prefix], work.Observed)
	}
	orders := map[works.Owner][]v1alpha1.PlacementOrder{}
	for order := range l.orders.all {
		if owner := rollout.PlacementOf(order); order.Namespace == cmp.Or(owner.Namespace, l.namespace) {
			orders[owner] = append(orders[owner], *order)
		}
	}
	for _, t := range l.placements {
		for _, object := range slices.Collect(t.all) {
			owner := works.OwnerOf(*object)
			p := Summarize(*object, orders[owner])
			if !l.skipped[owner] {
				snapshot := &plan.Snapshot{Placement: *object, Fleet: clusters, Works: byOwner[owner.Prefix()], Orders: orders[owner], Now: time.Now()}
				states := plan.Observe(snapshot, plan.Scope{Cluster: l.scope.Cluster, WorksHidden: fleet.IsHidden(ResourceWorks)})
				p.Deliveries = deliveriesOf(states, fleet, (*object).GetStatus())
				if l.scope.Name != "" {
					p.ClusterStates = states
				}
			}
			fleet.Placements = append(fleet.Placements, p)
		}
	}
	slices.SortFunc(fleet.Placements, func(a, b Placement) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	if l.leases != nil {
		fleet.AgentsDown = l.leases.agentsDown(fleet.Shards())
	}
	return fleet
}
