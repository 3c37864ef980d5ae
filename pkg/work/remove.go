package work

import (
	"context"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Remove makes one pass at pruning everything in the set's inventory, under the delete
// policies that its objects have now. Objects may be left out, and the policies are then
// those of the last pass. The set is gone once the Result's Inventory is empty. Errors are as
// for Apply.
//
// A caller who uses Declare first declares the set with no Objects, and in the end calls Keep
// with no inventory.
func (a *Applier) Remove(ctx context.Context, set Set) (Result, error) {
	if err := set.validate(); err != nil {
		return Result{Inventory: set.Inventory}, err
	}
	p := a.newPass(set)
	p.refreshDeletePolicies(ctx)
	a.ledger.record(p.snapshot())
	a.ledger.setObstacles(set.Owner, nil)
	p.prune(ctx)
	result := p.finish()
	a.ledger.retire(set.Owner)
	return result, ctx.Err()
}

// refreshDeletePolicies gives the entries the delete policies of the set as it stands, which
// may be newer than its last pass, and then drops every manifest.
func (p *pass) refreshDeletePolicies(ctx context.Context) {
	p.begin()
	items := expand(p.set)
	for _, it := range items {
		if it.problem != nil || p.set.Hold != "" || p.identify(ctx, it) != nil {
			continue
		}
		// Nothing is authorised here, so a set that needs authority gains no right to delete.
		if e := p.entries[it.ref.key()]; e != nil && (p.set.Authorize == nil || !it.gainsDeletion(e)) {
			e.setPolicy(it.policy)
		}
	}
	p.honourKeep(slices.Concat(items, p.opened(ctx, items)))
	for _, e := range p.entries {
		if said := p.set.Work.says(e.Ref); said != nil && said.OrphanAll {
			e.notes.OnDelete = v1alpha1.DeleteKeep
		}
	}
	p.leaving, p.hold, p.set.Hold = true, "", ""
}

// opened returns the encrypted manifests in the clear, since a mark to keep the object is inside.
// For one that cannot be opened, the last pass's note stands.
func (p *pass) opened(ctx context.Context, items []*item) (opened []*item) {
	if p.set.Open == nil {
		return nil
	}
	for _, it := range items {
		if source, err := p.set.Open(ctx, it.source); err == nil && source != it.source {
			opened = append(opened, &item{ref: it.ref, source: source})
		}
	}
	return opened
}
