package claim

import (
	"context"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// Publisher shows a set's state to the other sets.
type Publisher interface {
	Publish(s ownership.Snapshot)
}

// Recorder makes a set's claims durable, and visible to the other sets.
type Recorder struct {
	Inventory inventory.Inventory
	// Store is work.Set's Record, and Stored is what it last stored.
	Store  func(ctx context.Context, entries []inventory.Entry) error
	Stored []inventory.Entry
	// IsUnrecorded is set while the last call of Store, perhaps in an earlier pass, has failed.
	IsUnrecorded bool

	Index    Publisher
	Retained inventory.Retained
	// ReasonToSpare is the prune step's.
	ReasonToSpare func(*inventory.Entry) string
	// HasHold and HasHoldPrune say whether work.Set's Hold and HoldPrune are set.
	IsTenant, HasHold, HasHoldPrune bool
}

// Record stores the inventory if it has changed, and then publishes it.
func (r *Recorder) Record(ctx context.Context, set target.Set) error {
	entries := r.Inventory.List()
	if r.IsUnrecorded || !slices.Equal(entries, r.Stored) {
		err := r.Store(ctx, entries)
		if r.IsUnrecorded = err != nil; r.IsUnrecorded {
			return fmt.Errorf("recording inventory: %w", err)
		}
	}
	r.Stored = entries
	r.Publish(set)
	return nil
}

// Publish shows the other sets what this one wants and has claimed.
func (r *Recorder) Publish(set target.Set) {
	snapshot := ownership.Snapshot{
		Wants: ownership.Wants{}, Claims: map[object.Key]ownership.Claim{}, IsFrozen: r.HasHold || r.HasHoldPrune, Progress: set.Progress,
	}
	for key, e := range r.Inventory {
		if e.IsClaimed() {
			c := ownership.ClaimOf(e, "")
			_, c.IsRetained = r.Retained.SuccessorOf(e.Ref)
			c.IsRetained = c.IsRetained || !set.IsRemoval && e.Hook.Role == inventory.HookLasting
			c.IsSpared = r.ReasonToSpare != nil && r.ReasonToSpare(e) != ""
			snapshot.Claims[key] = c
		}
	}
	for _, o := range set.Objects {
		// A tenant's manifest counts only once it is authorised and claimed. Otherwise a tenant
		// could keep a binding from being revoked just by naming it.
		isUnauthorized := r.IsTenant && (!o.Entry.IsClaimed() || o.IsDenied)
		snapshot.Wants.Add(o.Ref, o.Policy.IsObserveOnly() || o.Policy.IsTest() || isUnauthorized)
		if o.Entry.IsClaimed() && !r.HasHold {
			snapshot.Claims[o.Ref.Key()] = ownership.ClaimOf(o.Entry, o.Content)
		}
	}
	r.Index.Publish(snapshot)
}
