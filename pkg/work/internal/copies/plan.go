package copies

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/claim"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// plan says which copies one pass writes, and which it prunes. Any other stays as it is.
type plan struct {
	step    Step
	entries inventory.Inventory
	// named are the set's own objects, and room is how many more copies it may have.
	named sets.Set[object.Key]
	room  int

	wanted []resolve.Manifest
	stale  []*inventory.Entry
	// originals has the original that reports on each of those.
	originals map[object.Key]*target.Object
}

func (s Step) newPlan(set target.Set, entries inventory.Inventory, existing map[object.KindAndName][]*inventory.Entry) *plan {
	p := &plan{step: s, entries: entries, named: sets.New[object.Key](), room: s.Limit, originals: map[object.Key]*target.Object{}}
	for _, o := range set.Objects {
		p.named.Insert(o.Ref.Key())
	}
	// Copies that are about to be pruned count too, since it is the inventory that must fit.
	for _, copies := range existing {
		p.room -= len(copies)
	}
	return p
}

// addGroup plans the copies of one kind and name. A namespace gets that of the first original which selects it.
func (p *plan) addGroup(ctx context.Context, group []original, namespaces []Namespace, existing []*inventory.Entry) {
	kept := sets.New[string]()
	for _, namespace := range namespaces {
		ref := group[0].Ref
		ref.Namespace = namespace.Name
		first := slices.IndexFunc(group, func(o original) bool { return o.selector.Matches(namespace.Name, namespace.Labels) })
		switch {
		case first < 0, p.named.Has(ref.Key()):
		case namespace.IsTerminating, group[first].Copies.Hold != "", p.addCopy(ctx, group[first].Object, namespace.Name):
			kept.Insert(namespace.Name)
		}
	}
	for _, e := range existing {
		if !kept.Has(e.Ref.Namespace) && !p.named.Has(e.Ref.Key()) {
			p.stale = append(p.stale, e)
			p.originals[e.Ref.Key()] = group[0].Object
		}
	}
}

// addCopy plans a copy, or reports why the namespace is skipped. It returns false if the set is to give up any copy that it has there.
func (p *plan) addCopy(ctx context.Context, o *target.Object, namespace string) (isKept bool) {
	ref := o.Ref
	ref.Namespace = namespace
	e := p.entries[ref.Key()]
	isNew := e == nil || e.CopyOf == ""
	if isNew && p.room <= 0 {
		o.Copies.OverLimit++
		return true
	}
	skip := func(reason, message string, exists bool) {
		outcome := object.Outcome{Action: object.Waiting, Reason: reason, Message: message}
		o.Copies.Wanted = append(o.Copies.Wanted, target.Copy{Ref: ref, Outcome: outcome, Exists: exists})
	}

	// The read is by name, so that the set also learns when someone else's object goes.
	reading, err := p.step.Client.Get(ctx, ref, false)
	if err != nil {
		p.step.Client.Schedule.RetryAfter(retry.MaxWaitingDelay)
		skip(v1alpha1.ReasonWaiting, o.Redact(err.Error()), false)
		return true
	}
	owner, exists := p.step.Claim.Owner, reading.Live != nil
	if rival, found := owner.FindRivalOfCopy(ref, e); found {
		skip(v1alpha1.ReasonOwnershipConflict, claim.DescribeRival(rival), exists)
		// The claim tells a set that delivers the object by name that it replaces a copy, so it lasts until that set has written.
		return !rival.IsCopy && rival.Written == ""
	}
	switch {
	case isNew && e != nil && (e.Origin != inventory.Created || e.Hook.Role != ""):
		// The set had it by name, and may not simply keep it. The prune step decides.
		skip(v1alpha1.ReasonWaiting, "an object that the set has dropped is still there", exists)
		return true
	case exists && !owner.IsOwnCopy(e, reading.Live, o.Policy.Manager):
		skip(v1alpha1.ReasonAlreadyExists, "another object has that name", true)
		if !isNew {
			delete(p.entries, ref.Key())
		}
		return true
	case e == nil:
		interest := p.step.Index.InterestIn(ref)
		if other := cmp.Or(interest.WantedBy, interest.PendingOn); other != "" {
			skip(v1alpha1.ReasonOwnershipConflict, other+" delivers it by name", exists)
			return true
		}
	}
	if isNew {
		p.room--
	}
	p.wanted = append(p.wanted, o.CopyFor(namespace))
	p.originals[ref.Key()] = o
	return true
}
