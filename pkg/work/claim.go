package work

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/order"
)

// claim reads every object and enters it in the inventory, which is stored before any write.
func (p *pass) claim(ctx context.Context) error {
	claimable := slices.DeleteFunc(slices.Clone(p.items), func(it *item) bool { return it.memory == nil })
	each(p.Applier, claimable, func(it *item) {
		if err := p.look(ctx, it); err != nil {
			p.failed(it, "", err)
		}
	})

	p.estimateProgress()
	for _, it := range p.items {
		switch {
		case it.twin != nil:
		case it.problem == nil && it.outcome.Action == "":
			p.enter(it)
		case p.set.Hold != "":
			// There is no telling what it would change.
			p.heldBack = true
		}
	}
	p.honourKeep(p.items)
	p.recoverJobs(ctx)
	return p.record(ctx)
}

// estimateProgress says how far the set has come before anything is applied, for its other parts to go by.
func (p *pass) estimateProgress() {
	for _, it := range p.items {
		if it.twin == nil && it.isNew() && it.position().Before(p.next) {
			p.next = it.position()
		}
		if it.policy.Wave != order.FirstWave {
			p.unhealthy = min(p.unhealthy, it.policy.Wave)
		}
	}
	if p.set.Part != nil {
		last := p.ledger.resume(p.set.Owner, p.progress())
		p.next, p.unhealthy, p.healthy = last.next, last.unhealthy, last.healthy
	}
}

// look reads an object, and asks whether the set may have one that it does not hold yet.
func (p *pass) look(ctx context.Context, it *item) error {
	if err := p.read(ctx, it); err != nil {
		return err
	}
	held := it.entry.claims() && !it.policy.Observes()
	// An object that is never asked about is not shown either.
	it.denied = it.problem != nil && !held && p.set.Authorize != nil
	if it.problem != nil || (held && !it.gainsDeletion(it.entry)) {
		return nil
	}
	return p.authorizeOnce(ctx, it)
}

// enter makes or updates an item's entry.
func (p *pass) enter(it *item) {
	if p.set.Hold != "" {
		// The manifest may be older than the entry, so it changes nothing in it.
		if e := it.entry; e != nil && e.notes.Policy != "" && e.notes.Policy != policyDigest(it.policy) {
			p.heldBack = true
			it.wait(p.set.Hold)
		}
		return
	}
	if it.entry == nil {
		it.entry = &Entry{notes: notes{Origin: observed}}
		p.entries[it.ref.key()] = it.entry
	}
	e := it.entry
	e.Ref, e.notes.Tenant = it.ref, p.set.Tenant != ""
	e.setPolicy(it.policy)
	e.notes.Complete = p.set.Work != nil && p.set.Work.Complete != nil && p.set.Work.Complete(it.ref)
	switch {
	case it.policy.Observes() || e.notes.Complete:
	case it.live != nil:
		p.recognise(it)
	case !e.owned():
		p.inheritRun(it)
		p.takeAs(it, pending)
	}
}

// recognise reports whether the live object is already Nave's, and if so notes how it came to be.
func (p *pass) recognise(it *item) bool {
	e, live := it.entry, it.live
	from := p.originOf(e, live)
	if from == observed {
		return false
	}
	p.takeAs(it, from)
	e.UID = live.GetUID()
	return true
}

// originOf says how an object came to be Nave's, or observed if it is not. A marked object
// with another UID is the same one, restored from a backup.
func (p *pass) originOf(e *Entry, live *unstructured.Unstructured) origin {
	managed := e.isMarked(live)
	if e.owned() && (managed || e.UID == live.GetUID()) {
		return e.notes.Origin
	}
	shared := observed
	for _, other := range p.ledger.others(p.set.Owner, e.Ref) {
		if (managed || other.uid == live.GetUID()) && (other.origin == adopted || (other.origin == created && shared != adopted)) {
			shared = other.origin
		}
	}
	switch {
	case shared != observed:
		return shared
	case e.notes.Origin == pending && managed && writtenBy(live, e.notes.Manager), slices.ContainsFunc(live.GetOwnerReferences(), p.set.Work.owns):
		return created
	case managed && slices.Contains(deliverers(live), p.set.Name):
		// The inventory was lost, and with it any proof that we made the object.
		return adopted
	}
	return observed
}

// takeAs sets an entry's origin, queueing it behind the object's other holders if it had no claim.
func (p *pass) takeAs(it *item, from origin) {
	e := it.entry
	unclaimed := e.notes.Origin == observed
	e.notes.Origin = from
	if unclaimed {
		e.notes.Rank = p.ledger.claim(p.set.Owner, holdOf(e, it.content))
	}
}
