package work

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/deletionguard"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
)

// refusedInPlace reports whether an update failed in a way that replacing the object might get round.
func refusedInPlace(err error) bool {
	return errors.Is(err, strategy.ErrRecreate) || errorclass.IsFieldInvalid(err)
}

// replace deletes and recreates an object whose update validation refused, if it may.
func (p *pass) replace(ctx context.Context, it *item, r strategy.Request, cause error) error {
	if err := p.mayReplace(ctx, it, r, cause); err != nil {
		return err
	}

	// A StatefulSet's pods and claims are left for its successor.
	propagation := metav1.DeletionPropagation(it.policy.Propagation)
	if it.ref.groupKind() == kinds.StatefulSet {
		propagation = metav1.DeletePropagationOrphan
	}
	remains, err := p.delete(ctx, it.ref, it.live, propagation)
	if err != nil {
		return err
	}
	it.memory.replacing = true
	it.entry.notes.Content, it.entry.notes.Finished = "", ""
	it.setLive(remains, remains != nil, true)
	if remains != nil {
		return waitError("it is being replaced: " + blocker(remains))
	}
	return p.create(ctx, it)
}

// mayReplace judges an update that validation refused. A field is immutable only if the manifest
// could be created as it is, and could not be written even in place of the object's whole content.
// Only then may anything be deleted.
func (p *pass) mayReplace(ctx context.Context, it *item, r strategy.Request, cause error) error {
	isRecreated := errors.Is(cause, strategy.ErrRecreate)
	wanted := it.policy.OnImmutable == v1alpha1.ImmutableReplace || isRecreated
	switch err := p.tryCreate(ctx, it); {
	case err != nil && wanted:
		return fmt.Errorf("not replaced, since the new object would be refused: %w", err)
	case err != nil:
		return cause
	}
	if !isRecreated && !errorclass.IsImmutable(cause) {
		switch err := r.TryWhole(ctx, it.live); {
		case err == nil:
			return fmt.Errorf("the manifest clashes with a field that another manager has set; remove that field on the cluster: %w", cause)
		case !refusedInPlace(err):
			return err
		}
	}

	description := describeImmutable(r, it.live, cause)
	if !wanted {
		return immutableError{cause, description + "; " + adviceOnImmutable(it.ref.groupKind())}
	}
	objection, err := p.objectionToReplacing(ctx, it)
	if err != nil {
		return err
	}
	if objection != "" {
		return immutableError{cause, description + "; it is not replaced because " + objection}
	}
	return nil
}

// tryCreate returns why the item's manifest would be refused if its object did not exist.
func (p *pass) tryCreate(ctx context.Context, it *item) error {
	_, err := p.resource(it.ref).Create(ctx, withoutAllocations(it.desired, it.live), metav1.CreateOptions{
		DryRun: []string{metav1.DryRunAll}, FieldValidation: metav1.FieldValidationStrict, FieldManager: it.policy.Manager,
	})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

func (p *pass) objectionToReplacing(ctx context.Context, it *item) (string, error) {
	if p.hold != "" {
		return p.hold, nil
	}
	if address := clusterIP(it.desired); address != "" && address != corev1.ClusterIPNone && address != clusterIP(it.live) {
		return "a dry run does not show whether its new clusterIP is free; delete it by hand", nil
	}
	if deletionguard.MayHoldData(it.ref.groupKind()) && it.policy.OnDelete != v1alpha1.DeleteAlways {
		return "it may hold data, and onDelete is not Delete", nil
	}
	if inside := contents(it.live); inside != nil {
		if found := p.ledger.interestInside(p.set.Owner, inside); found.keeper != "" {
			return found.keeper + " wants objects that it holds", nil
		}
	}
	if loss, err := p.lossByReplacing(ctx, it); loss != "" || err != nil {
		return loss, err
	}
	return p.protected(ctx, it.live)
}

func clusterIP(obj *unstructured.Unstructured) string {
	if obj.GroupVersionKind().GroupKind() != kinds.Service {
		return ""
	}
	address, _, _ := unstructured.NestedString(obj.Object, "spec", "clusterIP")
	return address
}

// withoutAllocations returns a copy of the manifest without the node ports that the live
// object holds, over which a dry run would collide with it.
func withoutAllocations(desired, live *unstructured.Unstructured) *unstructured.Unstructured {
	probe := desired.DeepCopy()
	if probe.GroupVersionKind().GroupKind() != kinds.Service {
		return probe
	}
	ports := func(obj *unstructured.Unstructured) []any {
		raw, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "spec", "ports")
		list, _ := raw.([]any)
		return list
	}
	for _, held := range ports(live) {
		number, _, _ := unstructured.NestedInt64(held.(map[string]any), "nodePort")
		for _, port := range ports(probe) {
			if fields, _ := port.(map[string]any); fields["nodePort"] == number {
				delete(fields, "nodePort")
			}
		}
	}
	return probe
}
