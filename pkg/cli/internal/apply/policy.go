package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// policyFor returns the deletionPolicy under which the command deletes a placement.
func policyFor(placement v1alpha1.Placement, orphan bool) (v1alpha1.DeletionPolicy, error) {
	switch owner := works.OwnerOf(placement); {
	case placement.GetSpec().DeletionPolicy == v1alpha1.DeletionOrphan:
		return v1alpha1.DeletionOrphan, nil
	case !orphan:
		return v1alpha1.DeletionDelete, nil
	case isBeingRemoved(placement):
		return "", failure.New("%s cannot be orphaned, since the removal of its objects has begun", owner).
			Then(`"%s" shows where it still is, and "%s" leaves a cluster what it still has.`,
				suggest.On(owner, "status"), suggest.On(owner, "abandon", "--cluster", "NAME"))
	}
	return v1alpha1.DeletionOrphan, nil
}

// isBeingRemoved reports whether the placement is deleted and the hub is removing its objects.
// That includes a deletion that began under a hub without deletionPolicy.
func isBeingRemoved(placement v1alpha1.Placement) bool {
	return placement.GetDeletionTimestamp() != nil && rollout.Deletion{Placement: placement}.Policy() == v1alpha1.DeletionDelete
}

// deletePlacement sets a placement's deletionPolicy, deletes it, and returns the policy. If the
// deletion fails, it restores the previous policy.
func deletePlacement(ctx context.Context, hub client.Client, placement v1alpha1.Placement, orphan bool) (v1alpha1.DeletionPolicy, error) {
	owner, before := works.OwnerOf(placement), placement.GetSpec().DeletionPolicy
	var (
		policy    v1alpha1.DeletionPolicy
		isPatched bool
	)
	// Both writes are conditional on the resourceVersion that was read. So a concurrent change to Orphan
	// is never overwritten, and the delete fails if a GitOps tool has reverted our Orphan.
	err := retryOnLatest(ctx, hub, placement, func(latest v1alpha1.Placement) (err error) {
		if policy, err = policyFor(latest, orphan); err != nil {
			return err
		}
		if given := latest.GetSpec().DeletionPolicy; given != policy {
			if err := setPolicy(ctx, hub, latest, policy); err != nil {
				return fmt.Errorf("setting its deletionPolicy: %w", err)
			}
			before = given
			isPatched = true
		}
		switch {
		case policy == v1alpha1.DeletionOrphan && latest.GetSpec().DeletionPolicy != policy:
			// An older CRD drops the field, and its hub would remove the objects.
			return failure.New("this hub does not know deletionPolicy, so it cannot orphan").
				Then(`Upgrade the hub with "%s". Nothing has been deleted.`, suggest.Nave("init"))
		case latest.GetDeletionTimestamp() != nil:
			return nil
		}
		return hub.Delete(ctx, latest, client.Preconditions{UID: new(latest.GetUID()), ResourceVersion: new(latest.GetResourceVersion())})
	})
	switch {
	case err == nil:
		return policy, nil
	case apierrors.IsNotFound(err):
		return policyFor(placement, orphan)
	case isPatched:
		err = errors.Join(err, restorePolicy(ctx, hub, placement, before))
	}
	return "", fmt.Errorf("deleting %s %s: %w", owner.Kind, owner, err)
}

// restorePolicy undoes setPolicy, unless the deletion succeeded despite the error.
func restorePolicy(ctx context.Context, hub client.Client, placement v1alpha1.Placement, before v1alpha1.DeletionPolicy) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTimeout)
	defer cancel()
	err := retryOnLatest(ctx, hub, placement, func(latest v1alpha1.Placement) error {
		if latest.GetDeletionTimestamp() != nil {
			return nil
		}
		return setPolicy(ctx, hub, latest, before)
	})
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("putting its deletionPolicy back: %w", err)
	}
	return nil
}

// retryOnLatest calls write with the latest state of a placement, and again after a conflict. The
// error is NotFound if the placement is gone or has been recreated.
func retryOnLatest(ctx context.Context, hub client.Reader, placement v1alpha1.Placement, write func(v1alpha1.Placement) error) error {
	// During a rollout the hub writes the status often, so allow many conflicts in a row.
	backoff := retry.DefaultRetry
	backoff.Steps = 20
	return retry.RetryOnConflict(backoff, func() error {
		latest := v1alpha1.NewPlacement(placement.GetNamespace(), placement.GetName())
		if err := hub.Get(ctx, client.ObjectKeyFromObject(latest), latest); err != nil {
			return err
		}
		if latest.GetUID() != placement.GetUID() {
			return session.NoPlacement(works.OwnerOf(placement))
		}
		return write(latest)
	})
}

// setPolicy patches deletionPolicy, and updates placement to what the API server stored.
func setPolicy(ctx context.Context, hub client.Writer, placement v1alpha1.Placement, policy v1alpha1.DeletionPolicy) error {
	base := placement.DeepCopyObject().(v1alpha1.Placement)
	placement.GetSpec().DeletionPolicy = policy
	patch, err := client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}).Data(placement)
	if err != nil {
		return err
	}
	// Clear the field first: the response is decoded into the object, and an older CRD omits the field.
	placement.GetSpec().DeletionPolicy = ""
	return hub.Patch(ctx, placement, client.RawPatch(types.MergePatchType, patch))
}

// dependentsFirst sorts placements so that each comes before its dependencies. The hub delays a
// removal only for dependents that are already being deleted.
func dependentsFirst(placements []v1alpha1.Placement) (ordered []v1alpha1.Placement) {
	visited := make([]bool, len(placements))
	var visit func(int)
	visit = func(i int) {
		if visited[i] {
			return
		}
		visited[i] = true
		for j, other := range placements {
			if dependsOn(other, works.OwnerOf(placements[i])) {
				visit(j)
			}
		}
		ordered = append(ordered, placements[i])
	}
	for i := range placements {
		visit(i)
	}
	return ordered
}

func dependsOn(placement v1alpha1.Placement, dependency works.Owner) bool {
	return slices.ContainsFunc(placement.GetSpec().DependsOn, func(reference v1alpha1.PlacementReference) bool {
		return rollout.ResolveReference(works.OwnerOf(placement), reference) == dependency
	})
}
