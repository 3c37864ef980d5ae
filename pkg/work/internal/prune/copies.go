package prune

import (
	"context"

	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// PruneCopies is Prune for the copies that a namespace is no longer to have, while their original stays. Nothing
// takes their place, so they wait neither for health nor for other objects.
func (s Step) PruneCopies(ctx context.Context, set target.Set, stale []*inventory.Entry, entries inventory.Inventory) []*Dropped {
	all := make([]*Dropped, len(stale))
	for i, e := range stale {
		all[i] = &Dropped{Entry: e, retry: s.RetryStates.ForDropped(e.Ref.Key(), s.PruneDelay)}
	}
	checker := s.Pruner.Guard.NewChecker()
	order.InParallel(s.Concurrency, all, func(d *Dropped) {
		if s.HoldPrune != "" {
			d.Outcome = object.Wait(s.HoldPrune)
		} else {
			d.Outcome = s.Pruner.pruneObject(ctx, d, turn{set: set, checker: checker})
		}
	})
	for _, d := range all {
		if hasLeftSet(d.Outcome) {
			delete(entries, d.Ref.Key())
			s.RetryStates.Forget(d.Ref.Key())
		}
	}
	return all
}
