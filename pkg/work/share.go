package work

import (
	"fmt"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/policy"
)

// Declare says which objects a set wants now, ahead of its next pass, so that no other set
// deletes one in between. It makes no request, and may be called during a pass. After the first
// call for an owner, make one for every change of its objects.
func (a *Applier) Declare(set Set) {
	a.ledger.declare(set.Owner, wantsOf(expand(set)))
}

// Keep says that a set's objects are unknown, and that no other set may delete what its
// inventory holds. It lasts until the set is declared or applied. Call it for every stored
// inventory before the Applier's first pass, or sets that share an object will not know of
// each other. With an empty inventory it forgets the set.
func (a *Applier) Keep(owner string, inventory []Entry) {
	a.ledger.keep(owner, inventory)
}

func wantsOf(items []*item) wants {
	w := make(wants, len(items))
	for _, it := range items {
		w.add(it.ref, it.policy.Observes())
	}
	return w
}

// claimedWants is what other sets are to respect. For a tenant that is only what it has been
// allowed to hold, or naming a binding would keep it from being revoked.
func (p *pass) claimedWants() wants {
	w := make(wants, len(p.items))
	for _, it := range p.items {
		unclaimed := p.set.Tenant != "" && (!it.entry.claims() || it.denied)
		w.add(it.ref, it.policy.Observes() || unclaimed)
	}
	return w
}

// checkRivals fails an item whose object an earlier owner wants otherwise.
func (p *pass) checkRivals(it *item) error {
	mine := it.entry.notes
	for _, other := range p.ledger.others(p.set.Owner, it.ref) {
		later := mine.Origin != observed && (other.rank > mine.Rank || (other.rank == mine.Rank && other.owner > p.set.Owner))
		if later && !p.outrankedBy(other) {
			continue
		}
		if err := p.yieldTo(it, other); err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) outrankedBy(other holder) bool { return p.set.Tenant != "" && !other.tenant }

// yieldTo fails unless the item can share its object with an earlier owner, or one that outranks it.
func (p *pass) yieldTo(it *item, other holder) error {
	// A tenant gives way even to a set that is stranded, and has no fields of its own beside it.
	outranked := p.outrankedBy(other)
	switch {
	case p.set.Tenant == "" && other.tenant, (policy.Policy{Strategy: other.strategy}).Observes():
		return nil
	case !outranked && (!other.wanted || other.content == ""):
		return nil
	}
	sameStrategy := other.strategy == it.policy.Strategy
	ownFields := it.policy.Strategy == v1alpha1.StrategyServerSideApply && other.manager != it.policy.Manager && !outranked
	if !sameStrategy || (other.content != it.content && !ownFields) {
		return refusedError{v1alpha1.ReasonOwnershipConflict,
			fmt.Sprintf("%s owns it, and wants other content or another strategy", other)}
	}
	return nil
}
