package work

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/refusal"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// dropped is an entry that the set no longer wants, on its way through a pass.
type dropped struct {
	*Entry
	memory *memory
	// notBefore is the earliest time to delete it, and after what must go first.
	notBefore time.Time
	after     string
	// awaitsContents is set for a container that others must not wait for in their turn.
	awaitsContents bool
	outcome        Outcome
}

// prune gives up the objects that the set no longer wants, last applied first.
func (p *pass) prune(ctx context.Context) {
	all := p.dropped(ctx)
	if len(all) == 0 {
		return
	}
	p.heldBack = p.heldBack || p.set.Hold != ""
	hold := p.pruneHold()
	siblings := p.ledger.whole(p.set.Owner, p.set.Part)

	var after string
	for _, step := range slices.Backward(order.Steps(all, (*dropped).position)) {
		if after == "" && siblings.removing != nil && step[0].position().Before(*siblings.removing) {
			after = "objects in another part"
		}
		each(p.Applier, step, func(d *dropped) {
			d.after = after
			if hold != "" {
				d.wait(hold)
				return
			}
			p.giveUp(ctx, d)
		})
		for _, d := range step {
			switch d.outcome.Action { //nolint:exhaustive // The rest leave the entry as it is.
			case Deleted, Released:
				delete(p.entries, d.Ref.key())
			case Waiting, Failed:
				if !d.awaitsContents {
					after = cmp.Or(after, d.Ref.String())
				}
			}
			if d.outcome.Ref = d.Ref; d.claims() {
				p.pruned = append(p.pruned, d.outcome)
			}
		}
	}
}

// dropped returns the entries that no manifest stands for.
func (p *pass) dropped(ctx context.Context) []*dropped {
	wanted := wantsOf(p.items)
	// A manifest of an unknown kind may be a typo for any object of its name.
	mapped, unmapped := map[key]bool{}, map[string]bool{}
	for _, it := range p.items {
		mapped[it.ref.key()] = true
		unmapped[it.ref.Name] = unmapped[it.ref.Name] || (it.ref.Resource == "" && !p.defines[it.ref.groupKind()])
	}
	var all []*dropped
	for k, e := range p.entries {
		if mapped[k] || unmapped[k.name] {
			continue
		}
		p.learnKind(ctx, e)
		if _, stillWanted := wanted.find(e.Ref); stillWanted {
			continue
		}
		m := cmp.Or(p.memories[k], &memory{})
		if m.droppedAt.IsZero() {
			m = &memory{droppedAt: time.Now()}
			if p.first {
				// It was dropped before this Applier looked, so other sets have had their time.
				m.droppedAt = m.droppedAt.Add(-p.options.PruneDelay)
			}
		}
		p.memories[k] = m
		all = append(all, &dropped{Entry: e, memory: m, notBefore: m.droppedAt.Add(p.options.PruneDelay)})
	}
	slices.SortFunc(all, func(a, b *dropped) int { return compareEntries(*a.Entry, *b.Entry) })
	return all
}

// learnKind completes an inherited entry, which names only its resource.
func (p *pass) learnKind(ctx context.Context, e *Entry) {
	if e.Ref.Kind != "" {
		return
	}
	// If this fails, so does reading the object, which says why.
	if kind, err := p.mapper.ByResource(ctx, e.Ref.GroupVersionResource().GroupResource()); err == nil {
		e.Ref.Kind = kind.Name
	}
}

// pruneHold says why nothing may be pruned yet, if so. The old objects stay until the new
// ones have had their turn, and for as long as it is unclear what the set wants.
func (p *pass) pruneHold() string {
	if reason := cmp.Or(p.hold, p.set.HoldPrune); reason != "" {
		return reason
	}
	if i := slices.IndexFunc(p.items, func(it *item) bool { return it.anonymous }); i >= 0 {
		return fmt.Sprintf("manifest %d does not say which object it is", p.items[i].index)
	}
	if len(p.items) > 0 && (p.next != order.End || p.siblings.next != order.End) {
		return "the set's new objects are applied first"
	}
	return ""
}

// giveUp deletes or releases one object, and books the next try if it cannot.
func (p *pass) giveUp(ctx context.Context, d *dropped) {
	m := d.memory
	if m.failures > 0 && m.basis == string(d.notes.OnDelete) && m.stands(p) {
		d.outcome = m.verdict
		return
	}

	p.removing.LockKey(d.Ref.key().String())
	defer p.removing.UnlockKey(d.Ref.key().String()) //nolint:errcheck // It always returns nil.
	live, err := p.findDropped(ctx, d)
	for races := 0; err == nil; races++ {
		if err = p.dispose(ctx, d, live); !refusal.Stale(err) || races == maxRaces {
			break
		}
		live, err = p.fetch(ctx, d.Ref)
	}
	if err != nil {
		err = redact.Error(err, live)
		d.outcome = Outcome{Action: Failed, Reason: v1alpha1.ReasonPruneFailed, Message: err.Error(), Err: err, Exists: true}
		ceiling := failureCeiling
		if m.bears(err) {
			d.wait(err.Error())
			ceiling = waitingCeiling
		}
		m.basis, m.verdict = string(d.notes.OnDelete), d.outcome
		m.backOff(p, ceiling)
		return
	}
	m.forgetVerdict()
	if d.outcome.Action == Deleted || d.outcome.Action == Released {
		p.ledger.release(p.set.Owner, d.Ref.key())
	}
}

func (d *dropped) wait(message string) {
	d.outcome = Outcome{Action: Waiting, Reason: v1alpha1.ReasonWaiting, Message: message, Exists: true}
}

// honourKeep keeps each object whose manifest says so, or gives a delete policy that cannot
// be read, even if the manifest is refused or held for another reason.
func (p *pass) honourKeep(items []*item) {
	var kept []*item
	for _, it := range items {
		value, given := annotationsOf(it.source)[v1alpha1.AnnotationOnDelete]
		if policy := v1alpha1.DeletePolicy(value); given && policy != v1alpha1.DeleteSafe && policy != v1alpha1.DeleteAlways {
			kept = append(kept, it)
		}
	}
	index := wantsOf(kept)
	for _, e := range p.entries {
		if _, keep := index.find(e.Ref); keep {
			e.notes.OnDelete = v1alpha1.DeleteKeep
		}
	}
}
