package apply

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/deletionguard"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/ownership"
	"github.com/nave-fleet/nave/pkg/work/internal/strategy"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/internal/write"
)

// OwnershipIndex is what replacing needs of the other sets.
type OwnershipIndex interface {
	InterestInside(live *unstructured.Unstructured) ownership.Interest
}

// Replacer decides whether an object whose update was refused may be deleted and created again.
type Replacer struct {
	Index OwnershipIndex
	Guard deletionguard.Guard
}

// deleteToReplace deletes an object if check allows that. It returns nil only once the object is gone.
func (r Replacer) deleteToReplace(ctx context.Context, w *write.Writer, request strategy.Request, cause error) error {
	if err := r.check(ctx, w, request, cause); err != nil {
		return err
	}
	propagation := metav1.DeletionPropagation(w.Policy.Propagation)
	if w.Ref.GroupKind() == kinds.StatefulSet {
		// Its pods and PersistentVolumeClaims are left for the new StatefulSet.
		propagation = metav1.DeletePropagationOrphan
	}
	terminating, err := w.Client.Delete(ctx, w.Ref, w.Live, propagation)
	if err != nil {
		return err
	}
	w.Retry.IsReplacing = true
	w.Entry.Content = ""
	w.Entry.Finished = ""
	w.SetLive(terminating)
	if terminating != nil {
		return target.WaitError("it is being replaced: " + cluster.DescribeTermination(terminating))
	}
	return nil
}

// check returns nil if an object whose update was refused for cause may be replaced. A field counts
// as immutable only if the manifest could be created as it is, and could not be written even in
// place of the object's whole content. Only then may anything be deleted.
func (r Replacer) check(ctx context.Context, w *write.Writer, request strategy.Request, cause error) error {
	isRecreatedByStrategy := errors.Is(cause, strategy.ErrRecreate)
	isRequested := w.Policy.OnImmutable == v1alpha1.ImmutableReplace || isRecreatedByStrategy
	switch err := w.ValidateCreate(ctx); {
	case err != nil && isRequested:
		return fmt.Errorf("not replaced, since the new object would be refused: %w", err)
	case err != nil:
		return cause
	}
	if !isRecreatedByStrategy && !errorclass.IsImmutable(cause) {
		switch err := request.DryRunReplace(ctx, w.Live); {
		case err == nil:
			return fmt.Errorf("the manifest clashes with a field that another manager has set; remove that field on the cluster: %w", cause)
		case !write.IsRefusedInPlace(err):
			return err
		}
	}

	description := write.DescribeImmutable(request, w.Live, cause)
	if !isRequested {
		return target.ImmutableError{Cause: cause, Message: description + "; " + adviceOnImmutable(w.Ref.GroupKind())}
	}
	reason, err := r.ReasonNotToDelete(ctx, w.Object, w.Hold)
	if err == nil && reason != "" {
		return target.ImmutableError{Cause: cause, Message: description + "; it is not replaced because " + reason}
	}
	return err
}

// ReasonNotToDelete says why deleting the object is not safe, or returns "".
func (r Replacer) ReasonNotToDelete(ctx context.Context, o *target.Object, hold string) (string, error) {
	kind := o.Ref.GroupKind()
	mayLoseData := o.Policy.OnDelete == v1alpha1.DeleteAlways
	address := nested.String(o.Desired.Object, "spec", "clusterIP")
	hasNewAddress := address != "" && address != corev1.ClusterIPNone && address != nested.String(o.Live.Object, "spec", "clusterIP")
	switch {
	case hold != "":
		return hold, nil
	case kind == kinds.Service && hasNewAddress:
		return "a dry run does not show whether its new clusterIP is free; delete it by hand", nil
	case deletionguard.MayHoldData(kind) && !mayLoseData:
		return "it may hold data, and onDelete is not Delete", nil
	}
	if owner := r.Index.InterestInside(o.Live).WantedBy; owner != "" {
		return owner + " wants objects that it holds", nil
	}
	// A StatefulSet is replaced without its dependents, so they are not at risk.
	if !mayLoseData && kind != kinds.StatefulSet {
		loss, err := r.Guard.NewChecker().FindLoss(ctx, o.Live, o.Policy.Manager)
		if err != nil {
			return "", fmt.Errorf("checking that it is safe to replace: %w", err)
		}
		if loss != "" {
			return loss, nil
		}
	}
	return r.Guard.Protect(ctx, o.Live)
}

// adviceOnImmutable says how to get past an immutable field, and what replacing the object would cost.
func adviceOnImmutable(kind schema.GroupKind) string {
	const replace = "set onImmutable to Replace, which deletes and recreates it"
	switch {
	case deletionguard.MayHoldData(kind):
		return "undo the change, or move the data to a new object: replacing this one would destroy its data"
	case kind == kinds.Job:
		return "give the Job a new name, or " + replace + " and so runs it again"
	case kind == kinds.StatefulSet:
		return "undo the change, or " + replace + " and keeps its pods and claims"
	case kind == kinds.Service:
		return "undo the change, or " + replace + " with new addresses"
	case kinds.IsWorkload(kind):
		return "undo the change, or " + replace + " and stops its pods"
	case kind == kinds.Secret, kind.String() == "ConfigMap":
		return "give it a new name, or " + replace + " and loses any data that is not in the manifest"
	case kinds.BuiltIn().IsGroupRegistered(kind.Group):
		return "undo the change, or " + replace
	}
	return "undo the change, or " + replace + " and may destroy data that its operator holds"
}
