// Package copies is the step of a pass that keeps a copy of an object, its original, in each namespace that its
// manifest selects. Copies are claimed, written and pruned by the steps for other objects. They are no part of the
// set's health, order or hooks, since namespaces come and go without any change of the set.
package copies

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/apply"
	"github.com/nave-fleet/nave/pkg/work/internal/claim"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/fingerprint"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/prune"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// Namespace is work.Namespace.
type Namespace struct {
	Name          string
	Labels        map[string]string
	IsTerminating bool
}

// OwnershipIndex is what copying needs of the other sets, beside their claims.
type OwnershipIndex interface {
	InterestIn(ref object.Ref) ownership.Interest
}

// Step keeps the copies of one set.
type Step struct {
	// Client is also that of the three steps.
	Client *cluster.Client
	Index  OwnershipIndex
	// Claim has no Hold.
	Claim claim.Step
	Apply apply.Step
	Prune prune.Step
	// Namespaces is nil if the set may make no copies. Those that it has then stay as they are.
	Namespaces func(context.Context) ([]Namespace, error)
	Limit      int
}

// original is an object whose manifest asks for copies.
type original struct {
	*target.Object
	selector copyto.Selector
}

// Sync brings the copies of an applied set to their originals, and sets each original's Copies. isHeldBack is set if
// the set's Hold keeps other namespaces from being selected. record stores the inventory, and the error is its.
func (s Step) Sync(ctx context.Context, set target.Set, entries inventory.Inventory, record func(context.Context) error) (isHeldBack bool, err error) {
	groups := groupOriginals(set)
	if len(groups) == 0 || s.Namespaces == nil {
		return false, nil
	}
	originals, existing := slices.Concat(groups...), entries.CopiesByName()
	isHeldBack = set.Hold != "" && slices.ContainsFunc(originals, func(o original) bool { return o.reasonNotToWrite() == "" && !o.isSelectorInForce() })
	namespaces, err := s.Namespaces(ctx)
	if err != nil {
		s.Client.Schedule.RetryAfter(retry.MaxWaitingDelay)
		for _, o := range originals {
			o.reportUnread(err, existing[o.Ref.KindAndName()])
		}
		return isHeldBack, nil
	}
	slices.SortFunc(namespaces, func(a, b Namespace) int { return cmp.Compare(a.Name, b.Name) })

	p := s.newPlan(set, entries, existing)
	for _, group := range groups {
		if acceptSelectors(group, set.Hold) {
			p.addGroup(ctx, group, namespaces, existing[group[0].Ref.KindAndName()])
		}
	}
	if err := s.write(ctx, p, record); err != nil {
		return isHeldBack, err
	}
	for _, d := range s.Prune.PruneCopies(ctx, set, p.stale, entries) {
		if copies := p.originals[d.Ref.Key()].Copies; d.IsClaimed() {
			copies.Pruned = append(copies.Pruned, target.Copy{Ref: d.Ref, Outcome: d.Outcome, Exists: !d.IsGone})
		}
	}
	return isHeldBack, nil
}

// groupOriginals groups the originals by kind and name, since those of one group compete for the same copies.
// It also clears the selector in the entry of an object that is no longer one.
func groupOriginals(set target.Set) (groups [][]original) {
	positions := map[object.KindAndName]int{}
	for _, o := range set.Objects {
		if !o.IsOriginal() && o.Entry != nil && set.Hold == "" {
			o.Entry.CopyTo = ""
		}
		if !o.IsOriginal() || o.DuplicateOf != nil {
			continue
		}
		at, found := positions[o.Ref.KindAndName()]
		if !found {
			at = len(groups)
			positions[o.Ref.KindAndName()] = at
			groups = append(groups, nil)
		}
		selector, _ := copyto.Parse(o.Policy.CopyTo) // The error is the manifest's Problem.
		groups[at] = append(groups[at], original{o, selector})
	}
	return groups
}

// acceptSelectors notes the selectors of the originals that have been written, and reports whether all are in force.
// A new selector is new content, and so waits for a hold. One that is in force is followed also under a hold.
func acceptSelectors(group []original, hold string) bool {
	for _, o := range group {
		if hold == "" && o.reasonNotToWrite() == "" {
			o.Entry.CopyTo = o.selectorDigest()
		}
	}
	isInForce := !slices.ContainsFunc(group, func(o original) bool { return !o.isSelectorInForce() })
	for _, o := range group {
		o.Copies = &target.Copies{Hold: o.reasonNotToWrite()}
		if !isInForce {
			o.Copies.Hold = cmp.Or(o.Copies.Hold, hold, "another object of its name is not applied")
		}
		if o.Ref.Namespace == "" {
			o.Copies.Err = errors.New("its kind is cluster-scoped")
		}
	}
	return isInForce && group[0].Ref.Namespace != ""
}

func (o original) selectorDigest() string { return fingerprint.Of(nil, o.Policy.CopyTo) }

func (o original) isSelectorInForce() bool {
	return o.Entry != nil && o.Ref.Resource != "" && o.Entry.CopyTo == o.selectorDigest()
}

// reasonNotToWrite is empty if the original has been written as its manifest now is. Copies thus wait for whatever it does.
func (o original) reasonNotToWrite() string {
	switch {
	case o.Policy.IsObserveOnly():
		return "its strategy is " + string(o.Policy.Strategy)
	case o.Problem != nil, o.IsDenied, o.HasNewContent(), o.Entry.HasOtherPolicy(o.Policy):
		return "the object itself is not applied"
	}
	return ""
}

// reportUnread is for a pass that could not read the namespaces. The original is not healthy while a change of it
// has not reached the copies, or a rollout would go on without them.
func (o original) reportUnread(cause error, existing []*inventory.Entry) {
	o.Copies = &target.Copies{Err: fmt.Errorf("the namespaces cannot be read: %w", cause)}
	isOutdated := func(e *inventory.Entry) bool {
		return e.CopyOf == o.Ref.Namespace && e.Content != "" && e.Content != o.Content
	}
	hasChange := !o.isSelectorInForce() || slices.ContainsFunc(existing, isOutdated)
	if hasChange && o.reasonNotToWrite() == "" && o.Health.State == health.Healthy {
		o.Health = health.Status{State: health.Progressing, Message: "its copies wait, since " + o.Copies.Err.Error()}
	}
}

// write claims the planned copies, stores that, and applies them.
func (s Step) write(ctx context.Context, p *plan, record func(context.Context) error) error {
	claimed := s.Claim.Claim(ctx, p.wanted, p.entries).Objects
	if err := record(ctx); err != nil {
		return err
	}
	for _, group := range order.Groups(claimed, (*target.Object).Position) {
		admitted := slices.DeleteFunc(slices.Clone(group), func(o *target.Object) bool { return o.Outcome.IsDecided() })
		if err := s.Apply.Apply(ctx, admitted, "", record); err != nil {
			return err
		}
		for _, o := range group {
			s.Apply.Finish(ctx, o)
			// The namespace has gone since it was read, so it lacks nothing.
			if copies := p.originals[o.Ref.Key()].Copies; !errorclass.IsNamespaceMissing(o.Outcome.Err) {
				copies.Wanted = append(copies.Wanted, target.Copy{Ref: o.Ref, Outcome: o.Outcome, Exists: o.Live != nil})
			}
		}
	}
	return nil
}
