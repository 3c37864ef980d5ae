package placement

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// withholdPlainSecrets empties the plain Secrets in the Works of a placement that no longer allows
// them. That changes nothing on a member, so it waits for no gate, pause or stall.
func (s *stepRunner) withholdPlainSecrets(ctx context.Context, placement v1alpha1.Placement) error {
	if placement.GetSpec().Secrets == v1alpha1.SecretsPlaintext {
		return nil
	}
	var writes errgroup.Group
	for _, parts := range s.writer.Store.Of(works.OwnerOf(placement)) {
		for _, part := range parts {
			if !part.HasPlainSecrets() || s.slots.Acquire(ctx, 1) != nil {
				continue
			}
			writes.Go(func() error {
				defer s.slots.Release(1)
				return s.writer.WithholdSecrets(ctx, part)
			})
		}
	}
	return writes.Wait()
}
