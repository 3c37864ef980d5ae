package works

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
)

// namedBlockers is how many objects a Departure's progress names for each Work, and how many Works.
const namedBlockers = 5

// Departure makes an Agent remove or release every object instead of serving Works. It needs no hub.
type Departure struct {
	// Keep releases the objects. Otherwise each is pruned under its own policy.
	Keep bool
	// Progress is called with what remains to be removed, and with "" once nothing does.
	Progress func(remaining string)

	mu sync.Mutex
	// remaining has the blockers of each Work that still has an inventory.
	remaining map[string]string
	report    prunereport.Report
}

// Report returns what has been deleted and kept since the agent started. Do not call it from Progress.
func (d *Departure) Report() prunereport.Report {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.report
}

func (d *Departure) addToReport(later prunereport.Report) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.report = d.report.Merge(later)
}

// startLeaving declares every Work empty before any is removed, so that no Work's objects block the
// deletion of another's Namespace.
func (a *Agent) startLeaving(ctx context.Context) error {
	if err := a.copies.DeleteAll(ctx); err != nil {
		return err
	}
	d := a.Departure
	d.remaining = map[string]string{}
	for _, name := range a.inventories.Works() {
		d.remaining[name] = "the objects of Work " + name
		if inv, err := a.inventories.Open(name); err == nil && a.ownsInventory(inv) {
			a.applier.Declare(emptySet(name, inv))
		}
		a.queue.Add(name)
	}
	d.setBlockers("", "")
	return nil
}

func (a *Agent) ownsInventory(inv *inventory.Inventory) bool {
	applied := inv.Object()
	return applied != nil && applied.Spec.AgentID == a.AgentID
}

func emptySet(name string, inv *inventory.Inventory) work.Set {
	return work.Set{Owner: name, Name: placementOf(inv.Object(), name), Inventory: inv.Entries, Work: &work.Work{Inventories: inv.Names()}}
}

// leave prunes or releases a Work's objects and, once none is left, deletes its inventory.
func (a *Agent) leave(ctx context.Context, name string, inv *inventory.Inventory) (retryAfter time.Duration, err error) {
	var blockers []string
	defer func() {
		if err != nil {
			blockers = []string{fmt.Sprintf("Work %s: %v", name, err)}
		}
		if ctx.Err() == nil {
			a.Departure.setBlockers(name, words.Join(blockers, "; ", namedBlockers))
		}
	}()
	if !a.ownsInventory(inv) {
		return 0, nil
	}

	set := emptySet(name, inv)
	if a.Departure.Keep && !checkwork.IsCheck(inv.Object().Labels) {
		set.Work.DeleteOption = &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}
	}
	result, err := a.runApplier(ctx, a.applier.Remove, set, inv)
	a.Departure.addToReport(finalOutcomes(result))
	if err != nil {
		return 0, err
	}
	leftInPlace := 0
	for _, o := range result.Pruned {
		switch {
		case a.Departure.Keep && o.Reason == v1alpha1.ReasonHeld && a.survivesInventory(ctx, o.Ref, inv):
			leftInPlace++
			a.Departure.addToReport(prunereport.Report{Kept: []prunereport.Object{{Name: o.Ref.String(), Reason: o.Message}}})
		case !o.Applied():
			blockers = append(blockers, o.Ref.String()+": "+o.Message)
		}
	}
	if len(inv.Entries) == leftInPlace {
		return 0, inv.Delete(ctx)
	}
	if len(blockers) == 0 {
		blockers = []string{"the objects of Work " + name}
	}
	return result.RetryAfter, inv.SaveInPlace(ctx, nil)
}

// survivesInventory reports whether the garbage collector will keep an object when its inventory is deleted.
func (a *Agent) survivesInventory(ctx context.Context, ref work.Ref, inv *inventory.Inventory) bool {
	obj, err := a.metadata.Resource(ref.GroupVersionResource()).Namespace(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	return err == nil && !hasOwnerNamed(obj, inv.Names())
}

// setBlockers records what a Work waits for, or with "" that it has been removed.
func (d *Departure) setBlockers(name, blockers string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.remaining[name] = blockers; blockers == "" {
		delete(d.remaining, name)
	}
	d.Progress(words.Join(slices.Sorted(maps.Values(d.remaining)), "; ", namedBlockers))
}
