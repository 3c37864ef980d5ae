package works

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
)

// strand handles a Work that is not on the hub. If it left objects behind, it did not pass
// its finalizer, and its absence is no order to delete them.
func (a *Agent) strand(ctx context.Context, name string, inv *inventory.Inventory) (time.Duration, error) {
	a.statuses.Forget(name)
	a.copies.Drop(name)
	applied := inv.Object()
	ours := a.owns(inv)

	var evictionStart *metav1.Time
	var untilEviction time.Duration
	if ours && a.Eviction != nil {
		evictionStart = new(inv.EvictionStart())
		untilEviction = time.Until(evictionStart.Add(*a.Eviction))
	}
	ordered := evictionStart != nil && untilEviction <= 0
	if ours && applied.DeletionTimestamp != nil {
		going, err := kindIsGoing(ctx, a.member.Discovery(), "appliedmanifestworks")
		if err != nil {
			return 0, err
		}
		if going {
			return 0, inv.Delete(ctx)
		}
		ordered = true
	}
	if ordered {
		return a.evict(ctx, leavingSet(name, inv), inv, evictionStart)
	}
	if ours && inv.Surplus {
		if set, isSurplus := a.surplusSet(name, inv); isSurplus {
			a.stranded.set(name, 0)
			return a.evict(ctx, set, inv, nil)
		}
	} else {
		a.surplus.Delete(name)
	}

	// Every Work ends here, so this is where all that is kept by its name is dropped.
	a.watches.Drop(name)
	a.events.forget(name)
	a.healthy.forget(name)
	a.visited.Delete(name)
	if applied == nil {
		inv.Record = inventory.Record{}
	}
	a.applier.Keep(name, inv.Entries)
	if !ours {
		a.stranded.set(name, 0)
		a.inventories.Close(name)
		return 0, nil
	}
	a.stranded.set(name, len(inv.Entries))
	return untilEviction, inv.SaveInPlace(ctx, evictionStart)
}

// evict prunes stranded objects, because their grace period is over, someone has deleted their
// inventory, or their part is surplus.
func (a *Agent) evict(ctx context.Context, set work.Set, inv *inventory.Inventory, start *metav1.Time) (time.Duration, error) {
	a.applier.Declare(set)
	result, err := a.pass(ctx, a.applier.Remove, set, inv)
	if err != nil {
		return 0, err
	}
	if len(inv.Entries) > 0 {
		return result.RetryAfter, inv.SaveInPlace(ctx, start)
	}
	return 0, inv.Delete(ctx)
}

// stranded counts the objects of Works that are not on the hub, for the metrics and the ManagedCluster.
type stranded struct {
	hub     *hub.Works
	changed func()

	mu sync.Mutex
	// objects holds, by Work, how many are stranded if it is not on the hub.
	objects map[string]int
}

func (s *stranded) set(name string, objects int) {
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

// count is unknown until the hub has said which Works exist.
func (s *stranded) count() (objects int, known bool) {
	if !s.hub.HasSynced() {
		return 0, false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, held := range s.objects {
		if s.hub.Work(name) == nil {
			objects += held
		}
	}
	return objects, true
}
