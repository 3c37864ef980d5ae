package membercheck

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// sweepInterval is how often the caches are searched for abandoned Works, which makes no request unless there is one.
const sweepInterval = time.Minute

// Prune implements checkrunner.Members. It does not wait for the members.
func (c *Client) Prune(ctx context.Context, owner works.Owner, kept sets.Set[string]) error {
	if err := c.store.waitForSync(ctx); err != nil {
		return err
	}
	return c.deleteAll(ctx, c.store.ofOtherRuns(owner, kept))
}

func (c *Client) deleteAll(ctx context.Context, records []*record) error {
	var group errgroup.Group
	// This leaves slots for the attempts that begin meanwhile.
	group.SetLimit(concurrentWrites / 2)
	for _, r := range records {
		if !r.isDeleting {
			group.Go(func() error { return c.deleteWork(ctx, r) })
		}
	}
	return group.Wait()
}

func (c *Client) deleteWork(ctx context.Context, r *record) error {
	if err := c.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.slots.Release(1)
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	err := c.works.ManifestWorks(r.key.Namespace).Delete(ctx, r.key.Name, metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &r.uid}})
	if client.IgnoreNotFound(err) != nil && !apierrors.IsConflict(err) {
		return fmt.Errorf("deleting ManifestWork %s: %w", r.key, err)
	}
	c.store.markDeleting(r)
	return nil
}

// deleteAbandoned deletes the Works of placements that have gone without a Prune, as when someone removed a finalizer.
func (c *Client) deleteAbandoned(ctx context.Context) error {
	for isRunning := c.store.waitForSync(ctx) == nil; isRunning; isRunning = async.Sleep(ctx, sweepInterval) {
		for _, owner := range c.store.owners() {
			records := c.store.ofOtherRuns(owner, nil)
			isDeleted := true
			for _, r := range records {
				isDeleted = isDeleted && r.isDeleting
			}
			if owner.Name == "" || isDeleted || !isGone(ctx, c.cached, owner) || !isGone(ctx, c.live, owner) {
				continue
			}
			if err := c.deleteAll(ctx, records); err != nil && ctx.Err() == nil {
				log.FromContext(ctx).Error(err, "The checks of a deleted placement remain", "placement", owner.String())
			}
		}
	}
	return nil
}

// isGone is false if the placement cannot be read.
func isGone(ctx context.Context, reader client.Reader, owner works.Owner) bool {
	var placement client.Object = &v1alpha1.ClusterPlacement{}
	if owner.Namespace != "" {
		placement = &v1alpha1.TenantPlacement{}
	}
	ctx, cancel := context.WithTimeout(ctx, writeTimeout)
	defer cancel()
	return apierrors.IsNotFound(reader.Get(ctx, client.ObjectKey{Namespace: owner.Namespace, Name: owner.Name}, placement))
}
