package work

import (
	"cmp"
	"context"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/apply"
	"github.com/nave-fleet/nave/pkg/work/internal/hooks"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/prune"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// Apply makes one pass over a set: it creates, updates and repairs its objects in order,
// and prunes those that the set has dropped. It waits for nothing but the server's answers.
//
// An object's failure is in its Outcome, and stops only what depends on that object. The error
// is for a Set with an unusable name, or is Set.Record's or the context's. Keep the Result's
// Inventory even then.
func (a *Applier) Apply(ctx context.Context, set Set) (Result, error) {
	if err := set.validate(); err != nil {
		return Result{Inventory: set.Inventory}, err
	}
	steps, entries := a.newSteps(set)
	steps.settled = a.newSettledStep(set, steps)

	// Resolve: which object each manifest means, and what to send.
	manifests, variants := hooks.Split(steps.resolveManifests(ctx, set, entries))

	// Claim: read the objects and enter them in the inventory, which is stored before any write.
	claimed := steps.claim.Claim(ctx, manifests, entries)
	entries.ProtectCopies()
	hookPass := steps.hooks.Begin(ctx, claimed, variants, entries)
	record := func(ctx context.Context) error { return steps.recorder.Record(ctx, claimed) }
	if err := record(ctx); err != nil {
		claimed.Variants = hookPass.Report()
		return steps.report(claimed, nil), err
	}

	// A set that is split waits until all its parts have arrived.
	siblings := steps.index.Siblings()
	claimed.Hold = cmp.Or(claimed.Hold, siblings.Hold)

	// Hooks: those that come first keep new content from being written, while drift is still repaired.
	gate, isHeldBack := hookPass.Plan(ctx)
	claimed.IsHeldBack = claimed.IsHeldBack || isHeldBack

	// Apply and assess: write the objects and judge their health, group by group.
	applied, err := steps.applyAndAssess(ctx, claimed, apply.NewGates(claimed.Hold, gate, siblings.Progress), record)
	if gate.HoldsAll {
		applied.Hold = cmp.Or(applied.Hold, gate.Reason)
	}
	applied.Progress.IsHealthy = applied.Progress.IsHealthy && gate.Reason == ""

	if err == nil {
		// Copy: bring the copies in other namespaces to the objects that have been written.
		isHeldBack, err = steps.copies.Sync(ctx, applied, entries, record)
		applied.IsHeldBack = applied.IsHeldBack || isHeldBack
	}

	var pruned []*prune.Dropped
	if err == nil {
		// Prune: delete or release what the inventory lists and the set no longer wants.
		pruned = steps.prune.Prune(ctx, applied, entries)
		// Hooks: start those whose turn has come, given the state of the objects.
		err = hookPass.Run(ctx, hookPass.StateOf(ctx, applied, pruned), func(ctx context.Context) error { return steps.recorder.Record(ctx, applied) })
	}
	applied.Variants = hookPass.Report()
	result := steps.report(applied, pruned)
	result.AwaitsHooks = gate.HoldsAll
	if steps.settled != nil && err == nil && ctx.Err() == nil {
		steps.settled.Remember(applied.Objects)
	}
	return result, cmp.Or(err, ctx.Err())
}

// applyAndAssess returns the set with an outcome and a health for each ordinary object. The two steps
// alternate, since a wave waits for the health of those before it. The error is Set.Record's.
func (s *steps) applyAndAssess(ctx context.Context, claimed target.Set, gates *apply.Gates, record func(context.Context) error) (target.Set, error) {
	applied := claimed
	ordinary := slices.DeleteFunc(slices.Clone(claimed.Objects), (*target.Object).IsHook)

	var tried []*target.Object
	for _, group := range order.Groups(ordinary, (*target.Object).Position) {
		admitted := gates.Admit(group)
		applied.IsHeldBack = claimed.IsHeldBack || gates.IsHeldBack
		if err := s.apply.Apply(ctx, admitted, claimed.Hold, record); err != nil {
			return applied, err
		}
		for _, o := range group {
			s.apply.Finish(ctx, o)
			o.Health = s.assess.Assess(ctx, o, s.schedule.HasChangedCluster)
			gates.NoteResult(o)
			s.schedule.HasChangedCluster = s.schedule.HasChangedCluster || o.Outcome.MayUnblockOthers()
		}
		// Under a hold nothing is pruned, so no object is told to wait for that.
		if claimed.Hold == "" {
			tried = append(tried, admitted...)
		}
	}
	applied.Progress = gates.Progress
	s.retryState.Blocked = s.obstacles.Find(ctx, tried, s.retryState.Blocked)
	return applied, nil
}

// Remove makes one pass at pruning everything in the set's inventory, under the delete
// policies that its objects have now. Objects may be left out, and the policies are then
// those of the last pass, and no delete hook runs. The set is gone once the Result's Inventory is
// empty. Errors are as for Apply.
//
// A caller who uses Declare first declares the set with no Objects, and in the end calls Keep
// with no inventory.
func (a *Applier) Remove(ctx context.Context, set Set) (Result, error) {
	if err := set.validate(); err != nil {
		return Result{Inventory: set.Inventory}, err
	}
	// Set.Hold does not stop a removal. It only says that the manifests may be older than the inventory.
	mayBeOutdated := set.Hold != ""
	set.Hold = ""
	a.memories.Delete(set.Owner)
	steps, entries := a.newSteps(set)
	steps.index.BeginPass(ownership.Wants{})

	// The manifests serve to bring the delete policies up to date, and have the delete hooks.
	manifests := set.expand()
	if !mayBeOutdated {
		manifests = steps.resolve.ResolvePolicies(ctx, manifests)
	}
	claimable, _ := hooks.Split(manifests)
	steps.claim.RefreshDeletePolicies(claimable, steps.resolve.Decrypt(ctx, claimable), entries)
	entries.ProtectCopies()
	if mayBeOutdated {
		manifests = steps.resolve.ResolvePolicies(ctx, manifests)
	}
	if set.Work.orphansAll() {
		for _, e := range entries {
			e.OnDelete = v1alpha1.DeleteKeep
		}
	}

	// From here on the set wants nothing.
	empty := target.Set{Progress: ownership.Unassessed(), IsRemoval: true, Hold: set.Removal.Hold}
	isSkipped := set.Removal.SkipHooks || set.Removal.Surplus || set.Work.orphansAll()
	steps.hooks.Parts = set.Removal.Parts
	result, err := steps.pruneBetweenHooks(ctx, empty, steps.hooks.BeginRemoval(ctx, steps.claim, manifests, entries, isSkipped))
	if a.index.ForgetIfEmpty(set.Owner) {
		a.retryStates.Forget(set.Owner)
	}
	return result, cmp.Or(err, ctx.Err())
}

// pruneBetweenHooks prunes a set that is being removed, after its pre-delete hooks and before its post-delete hooks.
// The error is Set.Record's.
func (s *steps) pruneBetweenHooks(ctx context.Context, empty target.Set, hookPass *hooks.Pass) (Result, error) {
	gate, _ := hookPass.Plan(ctx)
	empty.Hold = cmp.Or(empty.Hold, gate.Reason)
	s.prune.ReasonToSpare = hookPass.ReasonToSpare
	s.recorder.ReasonToSpare = hookPass.ReasonToSpare
	s.recorder.Publish(empty)
	s.index.SetObstacles(nil)
	record := func(ctx context.Context) error { return s.recorder.Record(ctx, empty) }

	var pruned []*prune.Dropped
	var err error
	if hookPass.IsUnderWay() {
		// Which hooks run is decided from the objects, so it is stored before any of those goes.
		err = record(ctx)
	}
	if err == nil {
		pruned = s.prune.Prune(ctx, empty, s.recorder.Inventory)
		err = hookPass.Run(ctx, hookPass.StateOfRemoval(pruned), record)
	}
	variants := hookPass.Report()
	result := s.report(empty, pruned)
	result.Pruned = reportDeleteHooks(slices.Concat(hookPass.Objects(), variants), result.Pruned)
	return result, err
}

// Declare says which objects a set wants now, ahead of its next pass, so that no other set
// deletes one in between. It makes no request, and may be called during a pass. After the first
// call for an owner, make one for every change of its objects.
func (a *Applier) Declare(set Set) {
	a.index.Declare(set.Owner, wantsOf(set.expand()))
}

// SetPending says whether a set has changed to objects that are not known yet. Meanwhile no set prunes an object
// that may be moving to it: any or, for a Tenant, one in its namespace, a Namespace or a CRD. Declare the set's
// objects before ending that. It reads only Owner and Tenant, and makes no request.
func (a *Applier) SetPending(set Set, isPending bool) {
	a.index.SetPending(set.Owner, set.Tenant, isPending)
}

// Keep says that a set's objects are unknown, and that no other set may delete what its
// inventory holds. It lasts until the set is declared or applied. Call it for every stored
// inventory before the Applier's first pass, or sets that share an object will not know of
// each other. With an empty inventory it forgets the set.
func (a *Applier) Keep(owner string, inventory []Entry) {
	a.retryStates.Reset(owner)
	a.memories.Delete(owner)
	if a.index.Keep(owner, importInventory(inventory)) {
		a.retryStates.Forget(owner)
	}
}

func wantsOf(manifests []resolve.Manifest) ownership.Wants {
	wants := make(ownership.Wants, len(manifests))
	for _, m := range manifests {
		wants.Add(m.Ref, false)
	}
	return wants
}
