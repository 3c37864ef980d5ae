package works

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
)

// namedBlockers is how many objects a Departure's progress names for each Work, and how many Works.
const namedBlockers = 5

// Departure has an Agent give up every object instead of serving Works, without the hub.
type Departure struct {
	// Keep releases the objects. Otherwise each is pruned under its own policy.
	Keep bool
	// Progress is told what is still to go, and "" once nothing is.
	Progress func(remaining string)

	mu sync.Mutex
	// remaining holds what each Work that has an inventory waits for.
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

// startLeaving says of every Work at once that it wants nothing, so that none keeps another's Namespace.
func (a *Agent) startLeaving(ctx context.Context) error {
	if err := a.copies.DeleteAll(ctx); err != nil {
		return err
	}
	d := a.Departure
	d.remaining = map[string]string{}
	for _, name := range a.inventories.Works() {
		d.remaining[name] = "the objects of Work " + name
		if inv, err := a.inventories.Open(name); err == nil && a.owns(inv) {
			a.applier.Declare(leavingSet(name, inv))
		}
		a.queue.Add(name)
	}
	d.note("", "")
	return nil
}

func (a *Agent) owns(inv *inventory.Inventory) bool {
	applied := inv.Object()
	return applied != nil && applied.Spec.AgentID == a.AgentID
}

func leavingSet(name string, inv *inventory.Inventory) work.Set {
	return work.Set{Owner: name, Name: placementOf(inv.Object(), name), Inventory: inv.Entries, Work: &work.Work{Inventories: inv.Names()}}
}

// leave makes one pass at giving up a Work's objects, and then its inventory.
func (a *Agent) leave(ctx context.Context, name string, inv *inventory.Inventory) (retryAfter time.Duration, err error) {
	var blockers []string
	defer func() {
		if err != nil {
			blockers = []string{fmt.Sprintf("Work %s: %v", name, err)}
		}
		if ctx.Err() == nil {
			a.Departure.note(name, summarize(blockers))
		}
	}()
	if !a.owns(inv) {
		return 0, nil
	}

	set := leavingSet(name, inv)
	if a.Departure.Keep {
		set.Work.DeleteOption = &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}
	}
	result, err := a.pass(ctx, a.applier.Remove, set, inv)
	a.Departure.addToReport(settledIn(result))
	if err != nil {
		return 0, err
	}
	passedOver := 0
	for _, o := range result.Pruned {
		switch {
		case a.Departure.Keep && o.Reason == v1alpha1.ReasonHeld && a.outlives(ctx, o.Ref, inv):
			passedOver++
			a.Departure.addToReport(prunereport.Report{Kept: []prunereport.Object{{Name: o.Ref.String(), Reason: o.Message}}})
		case !o.Applied():
			blockers = append(blockers, o.Ref.String()+": "+o.Message)
		}
	}
	if len(inv.Entries) == passedOver {
		return 0, inv.Delete(ctx)
	}
	if len(blockers) == 0 {
		blockers = []string{"the objects of Work " + name}
	}
	return result.RetryAfter, inv.SaveInPlace(ctx, nil)
}

// outlives reports whether the garbage collector will leave an object alone when its inventory goes.
func (a *Agent) outlives(ctx context.Context, ref work.Ref, inv *inventory.Inventory) bool {
	obj, err := a.metadata.Resource(ref.GroupVersionResource()).Namespace(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	return err == nil && !slices.ContainsFunc(obj.OwnerReferences, func(r metav1.OwnerReference) bool { return slices.Contains(inv.Names(), r.Name) })
}

// note records what a Work waits for, or with "" that it has gone.
func (d *Departure) note(name, blockers string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.remaining[name] = blockers; blockers == "" {
		delete(d.remaining, name)
	}
	d.Progress(summarize(slices.Sorted(maps.Values(d.remaining))))
}

func summarize(items []string) string {
	if extra := len(items) - namedBlockers; extra > 0 {
		items = append(items[:namedBlockers:namedBlockers], fmt.Sprintf("and %d more", extra))
	}
	return strings.Join(items, "; ")
}
