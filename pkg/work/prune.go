package work

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/deletionguard"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/keep"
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
	survey         *deletionguard.Survey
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
	deferred := p.deferral(siblings)
	var urgent sets.Set[key]
	if hold == "" && deferred != (deferral{}) {
		urgent = p.urgent(ctx, all)
	}

	var after string
	for _, step := range slices.Backward(order.Steps(all, (*dropped).position)) {
		if after == "" && siblings.removing != nil && step[0].position().Before(*siblings.removing) {
			after = "objects in another part"
		}
		survey := p.inspector.NewSurvey(p.ledger.isWanted)
		each(p.Applier, step, func(d *dropped) {
			d.survey = survey
			switch reason := deferred.of(d.Entry); {
			case hold != "":
				d.wait(hold)
			case urgent.Has(d.Ref.key()):
				// It does not wait for its turn either, since those before it are deferred.
				p.giveUp(ctx, d)
			case reason != "":
				d.wait(reason)
				d.outcome.Reason = v1alpha1.ReasonProgressing
			default:
				d.after = after
				p.giveUp(ctx, d)
			}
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

// pruneHold says why nothing at all may be pruned, as when it is unclear what the set wants.
func (p *pass) pruneHold() string {
	if reason := cmp.Or(p.hold, p.set.HoldPrune); reason != "" {
		return reason
	}
	if i := slices.IndexFunc(p.items, func(it *item) bool { return it.anonymous }); i >= 0 {
		return fmt.Sprintf("manifest %d does not say which object it is", p.items[i].index)
	}
	return ""
}

// giveUp deletes or releases one object, and books the next try if it cannot.
func (p *pass) giveUp(ctx context.Context, d *dropped) {
	m := d.memory
	basis := fmt.Sprint(d.notes.OnDelete, d.notes.Keep, p.retained[idOf(d.Ref)])
	if m.failures > 0 && m.basis == basis && m.stands(p) {
		d.outcome = m.verdict
		return
	}

	p.removing.LockKey(d.Ref.key().String())
	defer p.removing.UnlockKey(d.Ref.key().String()) //nolint:errcheck // It always returns nil.
	live, err := p.findDropped(ctx, d)
	for races := 0; err == nil; races++ {
		if err = p.dispose(ctx, d, live); !errorclass.IsStale(err) || races == maxRaces {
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
		m.basis, m.verdict = basis, d.outcome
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

// honourKeep keeps each object whose manifest says so, in Nave's words or another tool's, or gives
// a delete policy that cannot be read, even if the manifest is refused or held for another reason.
func (p *pass) honourKeep(items []*item) {
	var kept, marked []*item
	for _, it := range items {
		switch {
		case keep.Marker(it.source) == "":
			if it.entry != nil && it.problem == nil && p.set.Hold == "" {
				it.entry.notes.Keep = false
			}
		case it.live == nil || keep.Marker(it.live) == "":
			// An object that has the mark speaks for itself, so an upgrade changes no inventory.
			marked = append(marked, it)
		}
		value, given := annotationsOf(it.source)[v1alpha1.AnnotationOnDelete]
		if policy := v1alpha1.DeletePolicy(value); given && policy != v1alpha1.DeleteSafe && policy != v1alpha1.DeleteAlways {
			kept = append(kept, it)
		}
	}
	byPolicy, byMark := wantsOf(kept), wantsOf(marked)
	for _, e := range p.entries {
		if _, found := byPolicy.find(e.Ref); found {
			e.notes.OnDelete = v1alpha1.DeleteKeep
		}
		if _, found := byMark.find(e.Ref); found {
			e.notes.Keep = true
		}
	}
}
