package hooks

import (
	"context"
	"fmt"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/hookplan"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/prune"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// Claimer is the claim step.
type Claimer interface {
	Claim(ctx context.Context, manifests []resolve.Manifest, entries inventory.Inventory) target.Set
}

func isDeleteHook(m resolve.Manifest) bool {
	return m.Policy.Hook.RunsIn(hook.PreDelete, hook.PostDelete)
}

// BeginRemoval is Begin for a set that is being removed, and claims its delete hooks. manifests have their policies
// resolved. With isSkipped, none of this part's delete hooks runs, now or later.
func (s Step) BeginRemoval(ctx context.Context, claimer Claimer, manifests []resolve.Manifest, entries inventory.Inventory, isSkipped bool) *Pass {
	last := entries.NewestRun()
	isOver := last.Operation == inventory.Delete && last.Done
	deleteHooks := slices.DeleteFunc(slices.Clone(manifests), func(m resolve.Manifest) bool { return !isDeleteHook(m) })
	// A set that has no entries has delivered nothing, or has been removed already.
	if isSkipped || isOver || len(entries) == 0 || len(deleteHooks) == 0 && s.Parts <= 1 {
		if !isOver && (last.ID != "" || len(deleteHooks) > 0) {
			// The lowest serial keeps other parts from taking this for the record of the whole set.
			entries.SetRun(inventory.Run{RunKey: inventory.RunKey{ID: "skipped"}, Operation: inventory.Delete, Done: true})
		}
		p := &Pass{step: s, entries: entries, contents: hookplan.Contents{IsRemoval: true, IsOut: true}}
		s.Index.UpdateHooks(true, func(own *hookplan.Part, _ []*hookplan.Part) { *own = hookplan.Part{Contents: p.contents} })
		return p
	}

	releases := s.findRemoved(manifests, entries)
	claimable, variants := Split(s.Resolve.ResolveContents(ctx, deleteHooks))
	// An ordinary object that shares its name with a delete hook keeps its own policy and role.
	ordinary := map[object.Key]inventory.Notes{}
	for _, m := range manifests {
		if e := entries[m.Ref.Key()]; e != nil && !isHook(m) {
			ordinary[m.Ref.Key()] = e.Notes
		}
	}
	p := s.newPass(ctx, claimer.Claim(ctx, claimable, entries).Objects, variants, entries)
	for _, m := range p.hooks {
		if before, isOrdinary := ordinary[m.Ref.Key()]; isOrdinary {
			m.claimed.Entry.OnDelete = before.OnDelete
			m.claimed.Entry.Keep = before.Keep
			m.claimed.Entry.Hook.Role = ""
		}
	}
	p.contents.IsRemoval = true
	p.contents.Releases = releases
	p.exchange(nil)
	return p
}

// findRemoved says of each release whether its objects are about to be deleted, or stay.
func (s Step) findRemoved(manifests []resolve.Manifest, entries inventory.Inventory) map[string]hookplan.Facts {
	releases := map[string]hookplan.Facts{}
	for _, m := range manifests {
		goes, stays, moves := hookplan.OtherGoes, hookplan.OtherStays, hookplan.OtherStays
		if keepsRunning(m.Ref.GroupKind()) {
			goes = hookplan.WorkloadGoes
			stays = hookplan.WorkloadStays
			moves = hookplan.WorkloadMoves
		}
		var facts hookplan.Facts
		switch e := entries[m.Ref.Key()]; {
		case isHook(m), m.Ref.IsContainer(), !e.IsClaimed(), e.Origin == inventory.Pending && e.Content == "":
		case s.willMove(e):
			facts = moves
		case e.OnDelete == v1alpha1.DeleteKeep, e.OnDelete == v1alpha1.DeleteSafe && e.Origin == inventory.Adopted:
			facts = stays
		default:
			facts = goes
		}
		releases[releaseOf(&m)] |= facts
	}
	return releases
}

// willMove reports whether an object passes to another placement.
func (s Step) willMove(e *inventory.Entry) bool {
	_, isRetained := s.Retained.SuccessorOf(e.Ref)
	isTaken := slices.ContainsFunc(s.Index.OtherClaimants(e.Ref), func(other ownership.Claimant) bool { return other.Name != s.Name })
	return isRetained || isTaken || s.Index.InterestIn(e.Ref) != ownership.Interest{}
}

// reasonToSkip says why a delete hook can never be created, or returns "". To wait for it would only block the removal.
func (p *Pass) reasonToSkip(ctx context.Context, o *target.Object) (string, error) {
	if !p.contents.IsRemoval {
		return "", nil
	}
	if o.Ref.Namespace != "" {
		namespace, err := p.step.Client.GetUncached(ctx, object.Ref{Version: "v1", Resource: "namespaces", Name: o.Ref.Namespace})
		if err == nil && (namespace == nil || namespace.GetDeletionTimestamp() != nil) {
			return "its namespace has been deleted", nil
		}
	}
	// Whoever has taken a tenant's rights away wants it gone. Rights that it never had failed its delivery.
	err := o.Authorize(ctx, p.step.Apply.Authorize)
	if err != nil && !errorclass.IsTransient(err) && ctx.Err() == nil {
		return o.Redact(err.Error()), nil
	}
	return "", err
}

// skipIfUnableToEnd skips a delete hook that has begun or failed, once it has lost its namespace or its rights. It
// could then not run again, and a tenant could otherwise keep its objects on a cluster by failing it.
func (p *Pass) skipIfUnableToEnd(ctx context.Context) {
	if !p.contents.IsRemoval || !p.isDecided {
		return
	}
	for _, m := range p.hooks {
		note := m.note()
		state := &note.States[note.Stage]
		isBlocking := state.IsActive() || *state == inventory.HookFailed
		if !isBlocking || m.Desired == nil || p.writerOf(m.claimed) != m {
			continue
		}
		// After an error the hook stays as it is, until the next pass.
		if reason, _ := p.reasonToSkip(ctx, p.objectOf(m)); reason != "" {
			*state = inventory.HookSkipped
			note.Message = fmt.Sprintf("%s hook did not succeed, and was skipped: %s", note.Phase, reason)
		} else {
			// Neither rights nor the namespace are watched.
			p.step.Client.Schedule.RetryAfter(retry.MaxFailureDelay)
		}
	}
}

// IsUnderWay reports whether the removal has hooks that have not all run.
func (p *Pass) IsUnderWay() bool { return !p.contents.IsOut && p.hasHooks && !p.planned.Done }

// ReasonToSpare says why an object must not be pruned yet, or returns "". That is so for the delete hooks, and for the
// Namespaces, kinds and rights that they may need.
func (p *Pass) ReasonToSpare(e *inventory.Entry) string {
	if !p.IsUnderWay() {
		return ""
	}
	isRight := e.Ref.Group == rbacv1.GroupName || e.Ref.Group == "" && e.Ref.Kind == rbacv1.ServiceAccountKind
	isDeleteHook := slices.ContainsFunc(p.hooks, func(m *manifest) bool { return m.claimed.Entry == e })
	// A delete hook may use what an earlier hook has left, as it can under Helm.
	if isDeleteHook || isRight || e.Ref.IsContainer() || e.Hook.Role == inventory.HookLasting {
		return "it is deleted after the delete hooks have run"
	}
	return ""
}

// StateOfRemoval sums up the ordinary objects after they have been pruned.
func (p *Pass) StateOfRemoval(pruned []*prune.Dropped) hookplan.Objects {
	isLeft := func(d *prune.Dropped) bool { return !d.Outcome.IsApplied() && p.ReasonToSpare(d.Entry) == "" }
	isPruning := p.gate.Reason == ""
	return hookplan.Objects{IsPrepared: true, IsApplying: isPruning, IsSettled: isPruning && !slices.ContainsFunc(pruned, isLeft)}
}
