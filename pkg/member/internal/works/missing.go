package works

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
)

// handleMissingWork handles a Work that is not on the hub. If it still has an inventory, it vanished
// without its finalizer being run, so its objects are stranded: they stay unless they are evicted.
func (a *Agent) handleMissingWork(ctx context.Context, name string, inv *inventory.Inventory) (time.Duration, error) {
	a.statuses.Forget(name)
	a.copies.Drop(name)
	a.content.ForgetCopy(name)
	applied := inv.Object()
	isOurs := a.ownsInventory(inv)

	var evictionStart *metav1.Time
	var untilEviction time.Duration
	if isOurs && a.Eviction != nil {
		evictionStart = new(inv.EvictionStart())
		untilEviction = time.Until(evictionStart.Add(*a.Eviction))
	}
	// What a check has made is of no use without its Work.
	isCheck := isOurs && checkwork.IsCheck(applied.Labels)
	shouldEvict := isCheck || evictionStart != nil && untilEviction <= 0
	if isOurs && applied.DeletionTimestamp != nil {
		isTerminating, err := isCRDTerminating(ctx, a.member.Discovery(), "appliedmanifestworks")
		if err != nil {
			return 0, err
		}
		if isTerminating {
			return 0, inv.Delete(ctx)
		}
		shouldEvict = true
	}
	if shouldEvict {
		return a.evict(ctx, emptySet(name, inv), inv, evictionStart)
	}
	if isOurs && inv.Surplus {
		if set, isSurplus := a.surplusSet(name, inv); isSurplus {
			a.stranded.set(name, 0)
			return a.evict(ctx, set, inv, nil)
		}
	} else {
		a.parts.unmarkDeleted(name)
	}

	// Every Work that is gone gets here, so drop all state that is keyed by its name.
	a.objects.UnsubscribeAll(name)
	a.events.forget(name)
	a.parts.forget(name)
	if applied == nil {
		inv.Record = inventory.Record{}
	}
	a.applier.Keep(name, inv.Entries)
	if !isOurs {
		a.stranded.set(name, 0)
		a.inventories.Close(name)
		return 0, nil
	}
	a.stranded.set(name, len(inv.Entries))
	return untilEviction, inv.SaveInPlace(ctx, evictionStart)
}

// surplusSet is for a surplus part whose finalizer was removed so that a rollback could create it again.
// If a later revision does not need the part either, no Work will replace it, and this set prunes its objects.
func (a *Agent) surplusSet(workName string, inv *inventory.Inventory) (set work.Set, isSurplus bool) {
	name, _ := parsePartName(workName)
	a.parts.markDeleted(workName, name.prefix)
	first := a.hub.Work(name.at(0))
	if first == nil || first.DeletionTimestamp != nil || partCount(first) > name.index {
		return work.Set{}, false
	}
	current := a.buildSet(first, inv)
	set = emptySet(workName, inv)
	set.Name = current.Name
	set.Removal = work.Removal{Surplus: true, Hold: a.parts.holdForHooks(first)}
	set.Retain = current.Retain
	set.HoldPrune = current.HoldPrune
	set.DeferPrune = a.parts.pruneDeferral(first)
	return set, true
}

// evict prunes stranded objects, because their grace period is over, someone has deleted their
// inventory, or their part is surplus.
func (a *Agent) evict(ctx context.Context, set work.Set, inv *inventory.Inventory, start *metav1.Time) (time.Duration, error) {
	a.applier.Declare(set)
	result, err := a.runApplier(ctx, a.applier.Remove, set, inv)
	if err != nil {
		return 0, err
	}
	if len(inv.Entries) > 0 {
		return result.RetryAfter, inv.SaveInPlace(ctx, start)
	}
	return 0, inv.Delete(ctx)
}

// strandedCounter counts the objects of Works that are not on the hub, for the metrics and the ManagedCluster.
type strandedCounter struct {
	hub     *hub.Works
	changed func()

	mu sync.Mutex
	// objects has the size of each Work's inventory, which counts while that Work is not on the hub.
	objects map[string]int
}

func (s *strandedCounter) set(name string, objects int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.objects[name] == objects {
		return
	}
	if s.objects[name] = objects; objects == 0 {
		delete(s.objects, name)
	}
	s.changed()
}

// count returns false until the hub's Works have been listed.
func (s *strandedCounter) count() (objects int, known bool) {
	if !s.hub.HasSynced() {
		return 0, false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, count := range s.objects {
		if s.hub.Work(name) == nil {
			objects += count
		}
	}
	return objects, true
}
