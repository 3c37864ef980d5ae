package work

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/pkg/work/internal/order"
)

// pass is one call of Apply or Remove. Goroutines share it, each changing only its own item and entry.
type pass struct {
	*Applier
	set   Set
	items []*item
	// entries is the inventory as it stands, and recorded the last that was stored.
	entries  map[key]*Entry
	recorded []Entry
	carried
	pruned []Outcome
	// leaving is set when the whole set is being removed, and first if it has had no pass before.
	leaving, first bool

	// siblings is the state of the set's other parts, and hold why it may write nothing new.
	siblings whole
	hold     string
	heldBack bool
	// next, unhealthy and healthy are this set's own progress.
	next      order.Position
	unhealthy int
	healthy   bool
	// retained says, for each object in Set.Retain, who is to take it over.
	retained map[objectID]string
	// defines holds the kinds whose CRDs are in the set.
	defines map[schema.GroupKind]bool
	// definitions holds the CRDs that this pass has read, with nil for one that it may not read.
	definitions map[schema.GroupResource]*unstructured.Unstructured
	// advanced is set once a step has changed something, which may be what a later one lacked.
	advanced bool

	mu      sync.Mutex
	retryAt time.Time
}

func (a *Applier) newPass(set Set) *pass {
	set.Name = cmp.Or(set.Name, set.Owner)
	p := &pass{Applier: a, set: set, entries: map[key]*Entry{}, hold: set.Hold, next: order.End, unhealthy: order.End.Wave}
	p.defines = map[schema.GroupKind]bool{}
	p.retained = indexRetained(set.Retain)
	for _, e := range set.Inventory {
		p.entries[e.Ref.key()] = &e
	}
	p.recorded = p.inventory()
	return p
}

// begin tells the other sets that a pass has started.
func (p *pass) begin() {
	p.carried = p.ledger.begin(p.set.Owner, wantsOf(p.items))
	if p.first = p.memories == nil; p.first {
		p.memories, p.announced = map[key]*memory{}, map[key]string{}
	}
}

// record stores the inventory if it has changed, and then shows it to the other sets.
func (p *pass) record(ctx context.Context) error {
	inventory := p.inventory()
	if p.set.Record != nil && (p.unrecorded || !slices.Equal(inventory, p.recorded)) {
		err := p.set.Record(ctx, inventory)
		if p.unrecorded = err != nil; p.unrecorded {
			return fmt.Errorf("recording inventory: %w", err)
		}
	}
	p.recorded = inventory
	p.ledger.record(p.snapshot())
	return nil
}

func (p *pass) inventory() []Entry {
	inventory := make([]Entry, 0, len(p.entries))
	for _, e := range p.entries {
		if e.claims() || e.UID != "" {
			inventory = append(inventory, *e)
		}
	}
	slices.SortFunc(inventory, compareEntries)
	return inventory
}

func (p *pass) snapshot() snapshot {
	s := snapshot{owner: p.set.Owner, name: p.set.Name, wants: p.claimedWants(), holds: map[key]hold{}}
	s.frozen = p.set.Hold != "" || p.set.HoldPrune != ""
	for k, e := range p.entries {
		if e.claims() {
			h := holdOf(e, "")
			_, h.retained = p.retained[idOf(e.Ref)]
			s.holds[k] = h
		}
	}
	for _, it := range p.items {
		if it.entry.claims() && p.set.Hold == "" {
			s.holds[it.ref.key()] = holdOf(it.entry, it.content)
		}
	}
	if p.set.Part != nil {
		s.progress = p.progress()
	}
	return s
}

func (p *pass) progress() progress {
	return progress{part: *p.set.Part, next: p.next, unhealthy: p.unhealthy, healthy: p.healthy}
}

func (p *pass) finish() Result {
	result := Result{Pruned: p.pruned, Inventory: p.inventory(), HeldBack: p.heldBack}
	memories := map[key]*memory{}
	for _, it := range p.items {
		if it.outcome.Action == "" {
			it.wait("the pass stopped early")
			it.outcome.Exists, it.outcome.Unread = it.live != nil, !it.read
		}
		it.outcome.Ref, it.outcome.Index = it.ref, it.index
		result.Objects = append(result.Objects, it.outcome)
		if it.memory != nil && !it.memory.empty() {
			memories[it.memoryKey()] = it.memory
		}
	}
	for _, o := range p.pruned {
		if k := o.Ref.key(); p.entries[k] != nil {
			memories[k] = p.memories[k]
		}
	}
	maps.DeleteFunc(p.announced, func(k key, _ string) bool { return p.entries[k] == nil })
	next := p.carried
	next.memories = memories
	p.ledger.remember(p.set.Owner, next)
	p.ledger.record(p.snapshot())
	if !p.retryAt.IsZero() {
		result.RetryAfter = max(time.Until(p.retryAt), time.Millisecond)
	}
	return result
}

func (p *pass) retryIn(delay time.Duration) { p.retryBy(time.Now().Add(delay)) }

func (p *pass) retryBy(at time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !at.IsZero() && (p.retryAt.IsZero() || at.Before(p.retryAt)) {
		p.retryAt = at
	}
}
