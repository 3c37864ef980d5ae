package placement

import (
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/metrics"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// passInterval is the least time between passes that changes of Works and clusters cause. It is
	// what makes the cost of one Work's status change independent of the size of the fleet.
	passInterval = time.Second
	// intervalPerCluster is each cluster's share of that interval, so that a small placement rolls out quickly.
	intervalPerCluster = 10 * time.Millisecond
	// coalesceTime lets events that come together share a pass.
	coalesceTime = 20 * time.Millisecond
)

// tracked is what other goroutines may know of a placement. The tracker's lock guards it.
type tracked struct {
	// state belongs to the placement's passes, which never overlap.
	state *state

	// spec has no manifests.
	spec       *v1alpha1.PlacementSpec
	generation int64
	// prefixes are those of the Works that it follows: its own, and its dependencies'.
	prefixes []string
	// others are those of the Works that it follows for a time: a tenant's grants, and its peers'.
	others  map[workstore.Interest][]string
	usesCEL bool
	// integrations are those that its checks name.
	integrations []string
	// lastPass is when the last pass began, and woken whether another has been asked for since.
	lastPass time.Time
	woken    bool
	status   *v1alpha1.PlacementStatus
}

// minInterval returns the least time between two passes that events cause.
func (e *tracked) minInterval() time.Duration {
	if e.status == nil {
		return passInterval
	}
	return min(passInterval, time.Duration(e.status.Clusters.Selected+e.status.Clusters.Removing)*intervalPerCluster)
}

// observed returns the prefixes of all the other Works that it follows.
func (e *tracked) observed() []string {
	return slices.Concat(e.others[workstore.Grants], e.others[workstore.Peers])
}

// tracker knows the placements, and turns events into coalesced passes.
type tracker struct {
	// backlogs is a set of placements. It is apart from the lock, since wake is called with and without that.
	backlogs sync.Map

	mu         sync.Mutex
	queue      workqueue.TypedDelayingInterface[reconcile.Request]
	placements map[works.Owner]*tracked
	// followers holds the placements that follow each prefix.
	followers ownersByPrefix
	// observers does the same for others.
	observers ownersByPrefix
	// awaitingPeers holds the placements that any change of another placement wakes.
	awaitingPeers sets.Set[works.Owner]
	// unserved holds the placements that this agent does not serve, or has yet to compute a status for.
	unserved map[works.Owner]unservedPlacement
}

// ownersByPrefix holds placements by the prefix of some Works.
type ownersByPrefix map[string]sets.Set[works.Owner]

func (a ownersByPrefix) replace(owner works.Owner, before, after []string) {
	for _, prefix := range before {
		if a[prefix].Delete(owner).Len() == 0 {
			delete(a, prefix)
		}
	}
	for _, prefix := range after {
		if a[prefix] == nil {
			a[prefix] = sets.New[works.Owner]()
		}
		a[prefix].Insert(owner)
	}
}

func newTracker() *tracker {
	return &tracker{
		placements: map[works.Owner]*tracked{}, followers: ownersByPrefix{}, observers: ownersByPrefix{},
		awaitingPeers: sets.New[works.Owner](), unserved: map[works.Owner]unservedPlacement{},
	}
}

// setQueue is called before the first pass, and so before there is anyone to wake.
func (t *tracker) setQueue(queue workqueue.TypedDelayingInterface[reconcile.Request]) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.queue = queue
}

// beginPass notes the start of a pass, and returns the placement's state.
func (t *tracker) beginPass(placement v1alpha1.Placement, newState func() *state) *state {
	owner := works.OwnerOf(placement)
	t.mu.Lock()
	defer t.mu.Unlock()
	entry := t.placements[owner]
	if entry == nil {
		entry = &tracked{state: newState(), others: map[workstore.Interest][]string{}}
		t.placements[owner] = entry
	}
	entry.lastPass = time.Now()
	entry.woken = false
	// A policy's stages change without a new generation.
	entry.usesCEL = plan.UsesCEL(placement)
	if entry.generation == placement.GetGeneration() {
		return entry.state
	}
	entry.generation = placement.GetGeneration()
	entry.spec = withoutManifests(placement.GetSpec())
	var prefixes []string
	for _, own := range ownersOfWorks(owner) {
		prefixes = append(prefixes, own.Prefix())
	}
	for _, dependency := range plan.DependsOn(placement) {
		prefixes = append(prefixes, dependency.Prefix())
	}
	t.follow(owner, entry, prefixes)
	return entry.state
}

// state returns a placement's state, or nil.
func (t *tracker) state(owner works.Owner) *state {
	t.mu.Lock()
	defer t.mu.Unlock()
	if entry := t.placements[owner]; entry != nil {
		return entry.state
	}
	return nil
}

// forget drops a placement that is gone.
func (t *tracker) forget(owner works.Owner) {
	t.setBacklog(owner, false)
	t.mu.Lock()
	entry := t.placements[owner]
	if entry != nil {
		delete(t.placements, owner)
		t.follow(owner, entry, nil)
		t.observers.replace(owner, entry.observed(), nil)
		t.awaitingPeers.Delete(owner)
	}
	t.mu.Unlock()
	if entry != nil {
		entry.state.watches.close()
		entry.state.stopRendering()
		entry.state.stopChecks()
	}
}

// follow sets the prefixes of a placement that has come, changed or gone. That may make or
// break a chain of dependencies, so all that lead to it are woken.
func (t *tracker) follow(owner works.Owner, entry *tracked, prefixes []string) {
	t.followers.replace(owner, entry.prefixes, prefixes)
	entry.prefixes = prefixes
	seen := sets.New(owner)
	for pending := []works.Owner{owner}; len(pending) > 0; pending = pending[1:] {
		for dependent := range t.followers[pending[0].Prefix()] {
			if !seen.Has(dependent) {
				pending = append(pending, dependent)
				seen.Insert(dependent)
				t.wakeSoon(dependent, passInterval)
			}
		}
	}
}

func (t *tracker) setStatus(owner works.Owner, status *v1alpha1.PlacementStatus) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.placements[owner].status = status
	delete(t.unserved, owner)
}

func (t *tracker) worksChanged(prefix string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner := range t.followers[prefix] {
		t.wakeSoon(owner, t.placements[owner].minInterval())
	}
	for owner := range t.observers[prefix] {
		t.wakeSoon(owner, passInterval)
	}
}

// placementChanged wakes the placements that wait on their peers, and have this one among them.
func (t *tracker) placementChanged(changed works.Owner) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner := range t.awaitingPeers {
		if owner != changed && (changed.Namespace == "" || changed.Namespace == owner.Namespace) {
			t.wakeSoon(owner, t.placements[owner].minInterval())
		}
	}
}

func (t *tracker) fleetChanged(resourcesOnly bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner, entry := range t.placements {
		if entry.usesCEL || !resourcesOnly {
			t.wakeSoon(owner, passInterval)
		}
	}
}

func (t *tracker) wakeSoon(owner works.Owner, interval time.Duration) {
	if entry := t.placements[owner]; !entry.woken {
		entry.woken = true
		t.wake(owner, max(coalesceTime, time.Until(entry.lastPass.Add(interval))))
	}
}

// wake asks for a pass no later than after this long. A placement with a backlog comes after
// all others, or enough of them would keep a small one waiting for many turns.
func (t *tracker) wake(owner works.Owner, after time.Duration) {
	request := reconcile.Request{NamespacedName: types.NamespacedName{Namespace: owner.Namespace, Name: owner.Name}}
	queue, ranked := t.queue.(priorityqueue.PriorityQueue[reconcile.Request])
	if _, isBehind := t.backlogs.Load(owner); isBehind && ranked {
		queue.AddWithOpts(priorityqueue.AddOpts{After: after, Priority: new(handler.LowPriority)}, request)
		return
	}
	t.queue.AddAfter(request, after)
}

// setBacklog notes whether a placement has steps that it has yet to start.
func (t *tracker) setBacklog(owner works.Owner, isBehind bool) {
	if isBehind {
		t.backlogs.Store(owner, nil)
	} else {
		t.backlogs.Delete(owner)
	}
}

// followOthers has a placement woken by the Works of others, in place of those that it last gave for that interest.
func (t *tracker) followOthers(owner works.Owner, interest workstore.Interest, others []works.Owner) {
	var prefixes []string
	for _, other := range others {
		prefixes = append(prefixes, other.Prefix())
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	entry := t.placements[owner]
	before := entry.observed()
	entry.others[interest] = prefixes
	t.observers.replace(owner, before, entry.observed())
}

// followPlacements says whether any change of another placement wakes this one.
func (t *tracker) followPlacements(owner works.Owner, follows bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if follows {
		t.awaitingPeers.Insert(owner)
	} else {
		t.awaitingPeers.Delete(owner)
	}
}

// wakeTenants asks for a pass of each TenantPlacement in a namespace, or in all if that is "".
func (t *tracker) wakeTenants(namespace string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner := range t.placements {
		if owner.Namespace != "" && (namespace == "" || namespace == owner.Namespace) {
			t.wakeSoon(owner, passInterval)
		}
	}
}

// wakeUsersOf wakes the placements that name a RolloutPolicy.
func (t *tracker) wakeUsersOf(policy string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner, entry := range t.placements {
		if entry.spec != nil && entry.spec.Rollout.Policy == policy {
			t.wakeSoon(owner, 0)
		}
	}
}

// unservedPlacement is one that another agent serves or is to serve.
type unservedPlacement struct {
	metrics.Placement
	generation int64
}

// setUnserved notes such a placement, or with nil that it has gone. It may be a link in a
// chain of dependencies that the tracker cannot see, so all that have any are woken.
func (t *tracker) setUnserved(owner works.Owner, placement v1alpha1.Placement) {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.unserved[owner].generation
	if delete(t.unserved, owner); placement != nil {
		status := placement.GetStatus().DeepCopy()
		described := metrics.Placement{Owner: owner, Shard: shardLabel(placement), Spec: withoutManifests(placement.GetSpec()), Status: status}
		t.unserved[owner] = unservedPlacement{described, placement.GetGeneration()}
	}
	if before == t.unserved[owner].generation {
		return
	}
	for dependent, entry := range t.placements {
		if len(entry.spec.DependsOn) > 0 {
			t.wakeSoon(dependent, passInterval)
		}
	}
}

// forMetrics returns the placements that have a status, written or not, and other shards' as stored.
func (t *tracker) forMetrics() []metrics.Placement {
	t.mu.Lock()
	defer t.mu.Unlock()
	placements := make([]metrics.Placement, 0, len(t.placements))
	for owner, entry := range t.placements {
		if _, leaving := t.unserved[owner]; entry.status != nil && !leaving {
			placements = append(placements, metrics.Placement{
				Owner: owner, Shard: entry.status.Shard, Spec: entry.spec, Status: entry.status, LastRollout: entry.state.stopwatch.LastRollout(),
			})
		}
	}
	for _, other := range t.unserved {
		placements = append(placements, other.Placement)
	}
	return placements
}

// withoutManifests returns a spec that is small enough to keep for every placement.
func withoutManifests(spec *v1alpha1.PlacementSpec) *v1alpha1.PlacementSpec {
	small := *spec
	small.Manifests = nil
	return &small
}
