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
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// passInterval is the least time between passes that Works and clusters set off. It is
	// what keeps the cost of one Work's status change apart from the size of the fleet.
	passInterval = time.Second
	// paceByCluster is each cluster's share of that interval, so that a small placement's rollout is brisk.
	paceByCluster = 10 * time.Millisecond
	// gatherTime lets events that come together share a pass.
	gatherTime = 20 * time.Millisecond
)

// tracked is what other goroutines may know of a placement. The tracker's lock guards it.
type tracked struct {
	// state belongs to the placement's passes, which never overlap.
	state *state

	generation int64
	// prefixes are those of the Works that it follows: its own, and its dependencies'.
	prefixes []string
	// others are those of the Works that it follows for a time: a tenant's grants, and its peers'.
	others  map[workstore.Interest][]string
	usesCEL bool
	// depends is whether it has any dependsOn.
	depends bool
	// lastPass is when the last pass began, and woken whether another has been asked for since.
	lastPass time.Time
	woken    bool
	status   *v1alpha1.PlacementStatus
}

// pace returns the least time between two passes that events set off.
func (e *tracked) pace() time.Duration {
	if e.status == nil {
		return passInterval
	}
	return min(passInterval, time.Duration(e.status.Clusters.Selected+e.status.Clusters.Removing)*paceByCluster)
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
	followers audience
	// observers does the same for others.
	observers audience
	// awaitingPeers holds the placements that any change of another placement wakes.
	awaitingPeers sets.Set[works.Owner]
	// elsewhere holds the placements that this agent does not serve, or has yet to sum up.
	elsewhere map[works.Owner]elsewhere
}

// audience holds placements by the prefix of some Works.
type audience map[string]sets.Set[works.Owner]

func (a audience) replace(owner works.Owner, before, after []string) {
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
		placements: map[works.Owner]*tracked{}, followers: audience{}, observers: audience{},
		awaitingPeers: sets.New[works.Owner](), elsewhere: map[works.Owner]elsewhere{},
	}
}

// setQueue is called before the first pass, and so before there is anyone to wake.
func (t *tracker) setQueue(queue workqueue.TypedDelayingInterface[reconcile.Request]) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.queue = queue
}

// begin notes the start of a pass, and returns the placement's state.
func (t *tracker) begin(owner works.Owner, placement v1alpha1.Placement, newState func() *state) *state {
	t.mu.Lock()
	defer t.mu.Unlock()
	entry := t.placements[owner]
	if entry == nil {
		entry = &tracked{state: newState(), others: map[workstore.Interest][]string{}}
		t.placements[owner] = entry
	}
	entry.lastPass, entry.woken = time.Now(), false
	if entry.generation == placement.GetGeneration() {
		return entry.state
	}
	entry.generation, entry.usesCEL = placement.GetGeneration(), usesCEL(placement.GetSpec())
	entry.depends = len(placement.GetSpec().DependsOn) > 0
	var prefixes []string
	for _, own := range ownersOfWorks(owner) {
		prefixes = append(prefixes, own.Prefix())
	}
	for _, dependency := range placement.GetSpec().DependsOn {
		prefixes = append(prefixes, rollout.Referred(owner, dependency).Prefix())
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
		entry.state.close()
	}
}

// follow sets the prefixes of a placement that has come, changed or gone. That may make or
// break a chain of dependencies, so all that lead to it take another look.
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
	delete(t.elsewhere, owner)
}

func (t *tracker) worksChanged(prefix string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner := range t.followers[prefix] {
		t.wakeSoon(owner, t.placements[owner].pace())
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
			t.wakeSoon(owner, t.placements[owner].pace())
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
		t.wake(owner, max(gatherTime, time.Until(entry.lastPass.Add(interval))))
	}
}

// wake asks for a pass no later than after this long. A placement with a backlog comes after
// all others, or enough of them would keep a small one waiting for many turns.
func (t *tracker) wake(owner works.Owner, after time.Duration) {
	request := reconcile.Request{NamespacedName: types.NamespacedName{Namespace: owner.Namespace, Name: owner.Name}}
	queue, ranked := t.queue.(priorityqueue.PriorityQueue[reconcile.Request])
	if _, behind := t.backlogs.Load(owner); behind && ranked {
		queue.AddWithOpts(priorityqueue.AddOpts{After: after, Priority: new(handler.LowPriority)}, request)
		return
	}
	t.queue.AddAfter(request, after)
}

// setBacklog notes whether a placement has steps that it has yet to start.
func (t *tracker) setBacklog(owner works.Owner, behind bool) {
	if behind {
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

// followGrants has a tenant woken by the Works of the placements that grant it its namespace.
func (t *tracker) followGrants(tenant works.Owner, granting []works.Owner) {
	t.followOthers(tenant, workstore.Grants, granting)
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

// elsewhere is a placement that another agent holds or should hold.
type elsewhere struct {
	metrics.Placement
	generation int64
}

// setElsewhere notes such a placement, or with nil that it has gone. It may be a link in a
// chain of dependencies that the tracker cannot see, so all that have any take another look.
func (t *tracker) setElsewhere(owner works.Owner, placement v1alpha1.Placement) {
	t.mu.Lock()
	defer t.mu.Unlock()
	before := t.elsewhere[owner].generation
	if delete(t.elsewhere, owner); placement != nil {
		status := placement.GetStatus().DeepCopy()
		t.elsewhere[owner] = elsewhere{metrics.Placement{Owner: owner, Status: status, Shard: labelledFor(placement)}, placement.GetGeneration()}
	}
	if before == t.elsewhere[owner].generation {
		return
	}
	for dependent, entry := range t.placements {
		if entry.depends {
			t.wakeSoon(dependent, passInterval)
		}
	}
}

// summarised returns the placements that have a status, written or not, and other shards' as stored.
func (t *tracker) summarised() []metrics.Placement {
	t.mu.Lock()
	defer t.mu.Unlock()
	placements := make([]metrics.Placement, 0, len(t.placements))
	for owner, entry := range t.placements {
		if _, leaving := t.elsewhere[owner]; entry.status != nil && !leaving {
			placements = append(placements, metrics.Placement{
				Owner: owner, Shard: entry.status.Shard, Status: entry.status, LastRollout: entry.state.stopwatch.LastRollout(),
			})
		}
	}
	for _, other := range t.elsewhere {
		placements = append(placements, other.Placement)
	}
	return placements
}
