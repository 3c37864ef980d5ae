// Package prune is the step of a pass that deals with the objects that a set no longer wants. Step
// decides which those are and when each has its turn. Pruner decides whether one is deleted, released
// or left for another set.
package prune

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// PartsIndex is what ordering needs of the set's other parts.
type PartsIndex interface {
	Siblings() ownership.Siblings
	Obstacles() sets.Set[object.Key]
}

// RetryStates keeps the state of dropped objects between passes.
type RetryStates interface {
	ForDropped(key object.Key, pruneDelay time.Duration) *retry.State
	Forget(key object.Key)
}

// Step prunes the dropped objects of one set.
type Step struct {
	Client      *cluster.Client
	Parts       PartsIndex
	RetryStates RetryStates
	Pruner      Pruner
	// The rest are the fields of work.Set and work.Options.
	HoldPrune, DeferPrune string
	IsRollback            bool
	PruneDelay            time.Duration
	Concurrency           int
	// ReasonToSpare says why an object waits for the set's delete hooks, or returns "". It may be nil.
	ReasonToSpare func(*inventory.Entry) string
}

// Dropped is an entry that no manifest stands for, and what became of its object.
type Dropped struct {
	*inventory.Entry
	Outcome object.Outcome
	// IsGone is set if the object is known not to exist.
	IsGone bool

	retry *retry.State
	// isPassedOver is set for an object that later groups must not wait for: a Namespace or CRD that waits for
	// its contents, or what the delete hooks need.
	isPassedOver bool
	// isDelayed is set while the object is left for another set to claim.
	isDelayed bool
}

// IsPostponed reports whether the object's deletion has not been tried yet, and soon will be.
func (d *Dropped) IsPostponed() bool {
	return d.isDelayed || d.Outcome.Action == object.Waiting && d.Outcome.Reason == v1alpha1.ReasonProgressing
}

// Prune deletes or releases what the inventory lists and the set does not want, in the reverse of
// the order of applying. It removes those entries, and returns every dropped one with its outcome.
func (s Step) Prune(ctx context.Context, set target.Set, entries inventory.Inventory) (pruned []*Dropped) {
	all := s.findDropped(ctx, set.Objects, entries)
	if len(all) == 0 {
		return nil
	}
	hold := s.reasonToPruneNothing(set)
	siblings := s.Parts.Siblings()
	deferred := s.deferralOf(set, siblings.Progress)
	var urgent sets.Set[object.Key]
	if hold == "" && deferred != (deferral{}) {
		urgent = s.findUrgent(ctx, all)
	}

	// waitingFor names what must be gone before the present group is deleted.
	var waitingFor string
	for _, group := range slices.Backward(order.Groups(all, (*Dropped).Position)) {
		if siblings.LastPruning != nil && group[0].Position().Before(*siblings.LastPruning) {
			waitingFor = cmp.Or(waitingFor, "objects in another part")
		}
		checker := s.Pruner.Guard.NewChecker()
		order.InParallel(s.Concurrency, group, func(d *Dropped) {
			switch reason := deferred.reasonFor(d.Entry); {
			case hold != "":
				d.Outcome = object.Wait(hold)
			case s.ReasonToSpare != nil && s.ReasonToSpare(d.Entry) != "":
				d.isPassedOver = true
				d.Outcome = object.WaitForOthers(s.ReasonToSpare(d.Entry))
			case urgent.Has(d.Ref.Key()):
				// It does not wait for earlier groups either, since those are deferred.
				d.Outcome = s.Pruner.pruneObject(ctx, d, turn{set: set, checker: checker})
			case reason != "":
				d.Outcome = object.Outcome{Action: object.Waiting, Reason: v1alpha1.ReasonProgressing, Message: reason, WaitsForOthers: true}
			default:
				d.Outcome = s.Pruner.pruneObject(ctx, d, turn{set: set, checker: checker, waitingFor: waitingFor})
			}
		})
		for _, d := range group {
			switch {
			case hasLeftSet(d.Outcome):
				delete(entries, d.Ref.Key())
				s.RetryStates.Forget(d.Ref.Key())
			case d.Outcome.Action != object.Retained && !d.isPassedOver:
				waitingFor = cmp.Or(waitingFor, d.Ref.String())
			}
		}
		pruned = append(pruned, group...)
	}
	return pruned
}

func hasLeftSet(outcome object.Outcome) bool {
	return outcome.Action == object.Deleted || outcome.Action == object.Released
}

// findDropped returns the entries that no manifest stands for, sorted. An original stands for its copies.
func (s Step) findDropped(ctx context.Context, objects []*target.Object, entries inventory.Inventory) []*Dropped {
	definedKinds := sets.New[schema.GroupKind]()
	for _, o := range objects {
		if o.Ref.GroupKind() == kinds.CRD && !o.Policy.IsObserveOnly() && o.DuplicateOf == nil {
			definedKinds.Insert(nested.DefinedKind(o.Source))
		}
	}
	wants, wantedKeys, unknownNames := ownership.Wants{}, sets.New[object.Key](), sets.New[string]()
	originals := sets.New[object.KindAndName]()
	for _, o := range objects {
		if o.IsOriginal() {
			originals.Insert(o.Ref.KindAndName())
		}
		wants.Add(o.Ref, false)
		wantedKeys.Insert(o.Ref.Key())
		// A manifest of an unknown kind may be a typo for any object of its name.
		if o.Ref.Resource == "" && !definedKinds.Has(o.Ref.GroupKind()) {
			unknownNames.Insert(o.Ref.Name)
		}
	}

	var all []*Dropped
	for key, e := range entries {
		hasOriginal := e.CopyOf != "" && originals.Has(e.Ref.KindAndName())
		if wantedKeys.Has(key) || unknownNames.Has(key.Name) || hasOriginal {
			continue
		}
		// An entry from another agent names only its resource. If this fails, so does reading the object, which says why.
		if e.Ref.Kind == "" {
			kind, _ := s.Client.Mapper.ByResource(ctx, e.Ref.GroupVersionResource().GroupResource())
			e.Ref.Kind = kind.Name
		}
		if !wants.Has(e.Ref) {
			all = append(all, &Dropped{Entry: e, retry: s.RetryStates.ForDropped(key, s.PruneDelay)})
		}
	}
	slices.SortFunc(all, func(a, b *Dropped) int { return inventory.Compare(*a.Entry, *b.Entry) })
	return all
}

// reasonToPruneNothing is not empty if the set is held, or if it is unclear what it wants.
func (s Step) reasonToPruneNothing(set target.Set) string {
	reason := cmp.Or(set.Hold, s.HoldPrune)
	if i := slices.IndexFunc(set.Objects, func(o *target.Object) bool { return o.IsUnidentified }); i >= 0 && reason == "" {
		return fmt.Sprintf("manifest %d does not say which object it is", set.Objects[i].Index)
	}
	return reason
}
