package hooks

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/hookplan"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/keep"
)

// deleteEarlier deletes the object that has a hook's name. A Job or Pod must go for the hook to run at all.
// Anything else goes only by the hook's delete policy, and is updated in place if that is not safe.
func (p *Pass) deleteEarlier(ctx context.Context, m *manifest) error {
	o := p.objectOf(m)
	isOurs := p.step.Apply.Owner.ClaimIfManaged(o)
	if !hook.RunsToCompletion(m.Ref.GroupKind()) {
		if !isOurs || !m.Policy.Hook.IsDeleted(hook.BeforeCreation) {
			return nil
		}
		if mayDelete, err := p.mayDeleteByPolicy(ctx, o); err != nil || !mayDelete {
			return err
		}
	} else if err := p.checkReplacement(ctx, o, isOurs); err != nil {
		return err
	}
	// Nothing is deleted that could not be made again.
	if authorize := p.step.Apply.AuthorizeDeletion; authorize != nil {
		if err := authorize(ctx, &o.Manifest); err != nil {
			return err
		}
	}
	if err := p.step.Client.ValidateCreate(ctx, o.Ref, o.Desired, o.Policy.Manager); errorclass.IsPermanent(err) {
		return target.PolicyError{Reason: v1alpha1.ReasonApplyFailed, Message: err.Error()}
	}
	return p.deleteObject(ctx, m)
}

// checkReplacement fails unless a Job or Pod is an earlier run of a hook, by us or by the tool that we replace.
func (p *Pass) checkReplacement(ctx context.Context, o *target.Object, isOurs bool) error {
	exists := func(why string) error {
		return target.PolicyError{Reason: v1alpha1.ReasonAlreadyExists, Message: "it already exists, and " + why}
	}
	isOwnedByOthers := len(p.step.Apply.Owner.ForeignOwners(&o.Manifest, o.Live)) > 0
	switch {
	case isOurs:
	case hook.Declared(o.Live.GetAnnotations()) == "":
		return exists("is not a hook")
	case o.Policy.OnExisting == v1alpha1.ExistingFail:
		return exists("onExisting is Fail")
	case isOwnedByOthers && o.Policy.OnForeignOwner != v1alpha1.ForeignOwnerTakeOver:
		return exists("has another owner")
	}
	reason, err := p.step.Apply.Replacer.ReasonNotToDelete(ctx, o, "")
	if err == nil && reason != "" {
		return exists("is not replaced because " + reason)
	}
	return err
}

// mayDeleteByPolicy reports whether a hook's delete policy applies to its object. It never
// deletes what pruning would not, nor an object that was there before it was a hook.
func (p *Pass) mayDeleteByPolicy(ctx context.Context, o *target.Object) (bool, error) {
	e := o.Entry
	isOwnCreation := e.Hook.IsCreator && e.Origin == inventory.Created && e.UID == o.Live.GetUID()
	isMarkedToKeep := e.OnDelete == v1alpha1.DeleteSafe && (e.Keep || keep.Marker(o.Live) != "")
	isKept := e.OnDelete == v1alpha1.DeleteKeep || isMarkedToKeep || marks.HasHoldAnnotation(o.Live)
	isShared := slices.ContainsFunc(p.step.Index.OtherClaimants(o.Ref), func(c ownership.Claimant) bool { return c.IsWanted })
	if !isOwnCreation || isKept || isShared || o.Ref.GroupKind() == kinds.CRD {
		return false, nil
	}
	reason, err := p.step.Apply.Replacer.ReasonNotToDelete(ctx, o, "")
	return err == nil && reason == "", err
}

func (p *Pass) deleteObject(ctx context.Context, m *manifest) error {
	c := m.claimed
	// Only the UID is a precondition, since a Job's status may change at any time.
	live := c.Live.DeepCopy()
	live.SetResourceVersion("")
	terminating, err := p.step.Client.Delete(ctx, m.Ref, live, cluster.Propagation(c.Entry.Foreground))
	if err != nil && !errorclass.IsGone(err) {
		return fmt.Errorf("deleting it: %w", err)
	}
	c.SetLive(terminating)
	return nil
}

// cleanUp carries out the delete policies of the tasks, up to the first of another part, and reports whether it has finished any.
func (p *Pass) cleanUp(ctx context.Context, tasks []hookplan.Task, record func(context.Context) error) (hasMoved bool, err error) {
	for _, task := range tasks {
		if task.Owner != p.step.Owner {
			break
		}
		// The results are stored before their objects can go.
		if !hasMoved {
			if err := record(ctx); err != nil {
				return false, err
			}
		}
		m := p.manifestOf(task)
		if err := p.cleanUpOne(ctx, m, task.State); err != nil {
			m.outcome = p.objectOf(m).HandleError(p.step.Client, "", err)
			return false, nil
		}
		m.note().IsCleaned = true
		hasMoved = true
	}
	return hasMoved, nil
}

func (p *Pass) cleanUpOne(ctx context.Context, m *manifest, state inventory.HookState) error {
	when := hook.OnSuccess
	if state == inventory.HookFailed {
		when = hook.OnFailure
	}
	isToBeDeleted := m.Policy.Hook.IsDeleted(when)
	hasTTL := m.Desired != nil && m.Ref.GroupKind() == kinds.Job && target.HasTTL(m.Desired)
	if m.Desired == nil || !isToBeDeleted && !hasTTL {
		return nil
	}
	if err := p.readAfresh(ctx, m); err != nil {
		return err
	}
	o := p.objectOf(m)
	// A hook that has failed before it was written has no object of its own.
	if o.Live == nil || o.IsTerminating() || o.Live.GetUID() != o.Entry.UID || o.Entry.Content != m.Content {
		return nil
	}
	if isToBeDeleted {
		mayDelete, err := p.mayDeleteByPolicy(ctx, o)
		if err != nil {
			return err
		}
		if mayDelete {
			return p.deleteObject(ctx, m)
		}
	}
	if !hasTTL {
		return nil
	}
	return p.restoreTTL(ctx, o)
}

// restoreTTL gives a Job the TTL that it was created without.
func (p *Pass) restoreTTL(ctx context.Context, o *target.Object) error {
	const field = "ttlSecondsAfterFinished"
	patch, err := json.Marshal(map[string]any{
		"metadata": map[string]any{"uid": o.Live.GetUID()},
		"spec":     map[string]any{field: nested.Get[any](o.Desired.Object, "spec", field)},
	})
	if err != nil {
		return fmt.Errorf("encoding patch: %w", err)
	}
	_, err = p.step.Client.Resource(o.Ref).Patch(ctx, o.Ref.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: o.Policy.Manager})
	if err != nil && !errorclass.IsGone(err) {
		return fmt.Errorf("setting its %s: %w", field, err)
	}
	return nil
}
