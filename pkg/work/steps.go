package work

import (
	"cmp"

	"github.com/nave-fleet/nave/pkg/work/internal/apply"
	"github.com/nave-fleet/nave/pkg/work/internal/assess"
	"github.com/nave-fleet/nave/pkg/work/internal/claim"
	"github.com/nave-fleet/nave/pkg/work/internal/copies"
	"github.com/nave-fleet/nave/pkg/work/internal/hooks"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/prune"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/settled"
)

// steps are the steps of one pass, each given what it needs of the Set and the Options.
type steps struct {
	resolve   resolve.Step
	claim     claim.Step
	recorder  *claim.Recorder
	hooks     hooks.Step
	apply     apply.Step
	assess    *assess.Step
	obstacles *assess.ObstacleFinder
	copies    copies.Step
	prune     prune.Step
	// settled is nil unless the pass may skip objects.
	settled *settled.Step

	index      ownership.Handle
	schedule   *retry.Schedule
	retryState *retry.SetState
}

// newSteps returns the steps for a pass over a set, and the inventory that they work on.
func (a *Applier) newSteps(set Set) (*steps, inventory.Inventory) {
	options, work := a.options, cmp.Or(set.Work, &Work{})
	entries := importInventory(set.Inventory)
	retained := inventory.NewRetained(set.Retain).WithCopies(entries)
	index := ownership.Handle{Index: a.index, Owner: set.Owner, Name: set.name(), Part: (*ownership.Part)(set.Part)}
	schedule := &retry.Schedule{PassiveClock: a.clock}
	state := a.retryStates.Load(set.Owner, schedule)
	if set.Retry {
		state.ResetBackoffs()
	}
	client := a.newClient(set.Owner, schedule)
	owner := claim.Owner{
		Index: index, ID: set.Owner, Name: set.name(), IsTenant: set.Tenant != "", AppliedWorks: work.Inventories, Reference: work.Reference,
	}
	s := &steps{
		index: index, schedule: schedule, retryState: state,
		resolve: resolve.Step{
			Mapper: a.mapper, Tenant: set.Tenant, FieldManager: options.FieldManager, DigestKey: options.DigestKey,
			Open: set.Open, WorkPolicy: set.Work.policyFor,
		},
		claim: claim.Step{
			Client: client, Owner: owner, RetryStates: state,
			Authorize: set.authorizer(), IsComplete: work.isComplete, Actor: set.Actor, Hold: set.Hold, IsRetry: set.Retry,
			Concurrency: options.Concurrency,
		},
		recorder: &claim.Recorder{
			Inventory: entries, Store: set.storeInventory, Stored: entries.List(), IsUnrecorded: state.IsUnrecorded,
			Index: index, Retained: retained, IsTenant: set.Tenant != "", HasHold: set.Hold != "", HasHoldPrune: set.HoldPrune != "",
		},
		apply: apply.Step{
			Client: client, Owner: owner, Replacer: apply.Replacer{Index: index, Guard: a.guard},
			Authorize: set.authorizer(), AuthorizeDeletion: set.deletionAuthorizer(),
			Actor: set.Actor, FieldManager: options.FieldManager, IsRollback: set.Rollback, Concurrency: options.Concurrency,
		},
		assess:    &assess.Step{Client: client, Schedule: schedule, StatusGrace: a.statusGrace, EditGrace: a.editGrace},
		obstacles: &assess.ObstacleFinder{Client: client, Schedule: schedule, Index: index, StalledAfter: a.stalledAfter},
		prune: prune.Step{
			Client: client, Parts: index, RetryStates: state,
			HoldPrune: set.HoldPrune, DeferPrune: set.DeferPrune, IsRollback: set.Rollback, PruneDelay: options.PruneDelay, Concurrency: options.Concurrency,
			Pruner: prune.Pruner{
				Client: client, Index: index, Schedule: schedule, Guard: a.guard, Locks: a.pruneLocks,
				Retained: retained, AppliedWorks: work.Inventories, Name: set.name(), FieldManager: options.FieldManager,
				IsSurplus: set.Removal.Surplus,
			},
		},
	}
	s.hooks = hooks.Step{
		Client: client, Index: index, Resolve: s.resolve, Apply: s.apply, Assess: s.assess,
		Owner: set.Owner, Name: set.name(), Version: set.Version, Revision: set.Revision, Hold: set.Hold,
		IsRollback: set.Rollback, IsRetry: set.Retry, Installed: set.Installed, Retained: retained,
	}
	if set.Part != nil {
		s.hooks.Parts = set.Part.Count
	}
	s.copies = a.newCopiesStep(set, s)
	return s, entries
}
