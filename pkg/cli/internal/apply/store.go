package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// storeChange uploads the files, and only then writes the placement that names them.
func storeChange(ctx context.Context, s *session.Session, change *files.Change) (v1alpha1.Placement, error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	for i, secret := range change.Secrets {
		if err := hub.Create(ctx, secret); err != nil {
			deleteUploads(ctx, s, change.Owner, change.Secrets[:i+1])
			return nil, fmt.Errorf("storing the files: %w", err)
		}
	}
	placement, err := writePlacement(ctx, hub, change)
	if err != nil {
		// Delete the uploads only after a definite rejection. After any other error the write may have succeeded.
		if status, ok := errors.AsType[*apierrors.StatusError](err); ok && status.Status().Code < 500 {
			deleteUploads(ctx, s, change.Owner, change.Secrets)
		}
		return nil, fmt.Errorf("writing %s %s: %w", change.Owner.Kind, change.Owner, err)
	}
	before := change.Current
	if before == nil {
		before = v1alpha1.NewPlacement(change.Owner.Namespace, change.Owner.Name)
	}
	if !slices.Equal(files.Holders(before.GetSpec()), files.Holders(placement.GetSpec())) {
		for _, kept := range cleanUpFiles(ctx, s, before).Kept {
			isStillUsed := slices.ContainsFunc(referencedSecrets(s, placement), func(key client.ObjectKey) bool { return kept.Name == secretTitle(key) })
			if !isStillUsed {
				terminal.New(s.ErrOut).Printf("The earlier files stay in %s: %s.\n", kept.Name, kept.Reason)
			}
		}
	}
	return placement, nil
}

// writePlacement fails if anyone has changed the spec since it was read. Conflicts with the hub's own
// writes, of the status and its finalizer, are retried.
func writePlacement(ctx context.Context, hub client.Client, change *files.Change) (v1alpha1.Placement, error) {
	if change.Current == nil {
		err := hub.Create(ctx, change.Placement)
		if apierrors.IsAlreadyExists(err) {
			err = failure.New("%w", err).Then("Someone created it at the same time. Run the command again to replace their files.")
		}
		return change.Placement, err
	}
	// A patch, unlike an update, keeps the fields that only a newer hub knows.
	placement, base := change.Placement, change.Current.DeepCopyObject().(v1alpha1.Placement)
	return placement, retry.OnError(retry.DefaultBackoff, func(err error) bool {
		latest := v1alpha1.NewPlacement(change.Owner.Namespace, change.Owner.Name)
		if !apierrors.IsConflict(err) || hub.Get(ctx, client.ObjectKeyFromObject(latest), latest) != nil {
			return false
		}
		base.SetResourceVersion(latest.GetResourceVersion())
		return latest.GetUID() == base.GetUID() && latest.GetGeneration() == base.GetGeneration()
	}, func() error {
		return hub.Patch(ctx, placement, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}))
	})
}

// resourceName names a placement as kubectl does.
func resourceName(owner works.Owner) string {
	return strings.ToLower(owner.Kind) + "." + v1alpha1.GroupVersion.Group + "/" + owner.Name
}
