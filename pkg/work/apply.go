package work

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
)

// Apply makes one pass over a set: it creates, updates and repairs its objects in order,
// and prunes those that the set has dropped. It waits for nothing but the server's answers.
//
// An object's failure is in its Outcome, and stops only what depends on that object. The error
// is for a Set with an unusable name, or is Set.Record's or the context's. Keep the Result's
// Inventory even then.
func (a *Applier) Apply(ctx context.Context, set Set) (Result, error) {
	if err := set.validate(); err != nil {
		return Result{Inventory: set.Inventory}, err
	}
	p := a.newPass(set)
	p.prepare(ctx)
	if err := p.claim(ctx); err != nil {
		return p.finish(), err
	}
	if err := p.applySteps(ctx); err != nil {
		return p.finish(), err
	}
	p.prune(ctx)
	return p.finish(), ctx.Err()
}

// applySteps converges the objects position by position.
func (p *pass) applySteps(ctx context.Context) error {
	p.siblings = p.ledger.whole(p.set.Owner, p.set.Part)
	if part := p.set.Part; part != nil && p.siblings.parts < part.Count {
		p.hold = cmp.Or(p.hold, fmt.Sprintf("%d of the set's %d parts have arrived", p.siblings.parts, part.Count))
	}

	gates := newGates(p)
	var tried []*item
	for _, step := range order.Steps(p.items, (*item).position) {
		open := slices.DeleteFunc(slices.Clone(step), func(it *item) bool { return !gates.admit(it) })
		tried = append(tried, open...)
		if err := p.announceJobs(ctx, open); err != nil {
			return err
		}
		each(p.Applier, open, func(it *item) { p.converge(ctx, it) })

		// Adopting an object is recorded first, or after a crash it would count as created.
		adopting := slices.DeleteFunc(open, func(it *item) bool { return it.outcome.Action != "" })
		if len(adopting) > 0 {
			if err := p.record(ctx); err != nil {
				return err
			}
			each(p.Applier, adopting, func(it *item) { p.converge(ctx, it) })
		}
		for _, it := range step {
			p.conclude(ctx, it)
			gates.learn(it)
		}
	}
	p.next, p.unhealthy = gates.next, gates.unhealthy
	p.healthy = !slices.ContainsFunc(p.items, func(it *item) bool { return it.outcome.Health.State != health.Healthy })
	p.findObstacles(ctx, tried)
	return nil
}

// conclude completes an item's outcome and entry from the state that it was left in.
func (p *pass) conclude(ctx context.Context, it *item) {
	if it.twin != nil {
		it.followTwin()
	}
	it.excuse()
	o := &it.outcome
	if o.Action == "" {
		it.wait("it changed while it was being adopted")
		p.retryIn(firstRetry)
	}
	if e := it.entry; !o.Applied() && it.read && e != nil && e.UID != "" {
		// It was not written to, so it may only seem missing for lack of our label.
		it.read = p.confirm(ctx, it) == nil
	}
	o.Exists, o.Unread = it.live != nil, !it.read
	if !it.denied {
		o.Object = cmp.Or(it.live, it.last)
	}
	if e := it.entry; e != nil && it.read {
		it.noteFinished()
		if ctx.Err() == nil {
			e.notes.Starting = ""
		}
		if it.live == nil {
			e.UID = ""
		} else if e.notes.Origin == observed || e.UID == "" && e.owned() && e.isMarked(it.live) {
			e.UID = it.live.GetUID()
		}
	}
	p.assess(ctx, it)
	it.failUnseenJob()
	isRepair := o.Drift != nil && o.Drift.Repaired
	p.advanced = p.advanced || o.Action == Created || o.Action == Replaced || (o.Action == Updated && !isRepair)
	if o.Applied() && o.Health.State == health.Progressing && p.options.Cache == nil {
		p.retryIn(pollHealth)
	}
}

// followTwin gives a repeated manifest the outcome of its first appearance, if they agree.
func (it *item) followTwin() {
	first := it.twin
	it.live, it.read, it.denied = first.live, first.read, first.denied
	if it.problem == nil && it.content == first.content && it.policy.Strategy == first.policy.Strategy {
		it.outcome = first.outcome
		if first.outcome.Applied() {
			it.outcome = Outcome{Action: Unchanged}
		}
		return
	}
	it.fail("", fmt.Errorf("manifest %d gives the same object with other content, and is the one applied", first.index))
}
