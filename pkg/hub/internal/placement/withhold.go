package placement

import (
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// withholdPlainSecrets empties the plain Secrets in the Works of a placement that no longer allows
// them. That changes nothing on a member, so it waits for no gate, pause or stall.
func (p *pass) withholdPlainSecrets(ctx context.Context) {
	if p.placement.GetSpec().Secrets == v1alpha1.SecretsPlaintext {
		return
	}
	exposed := withPlainSecrets(p.existing)
	if len(exposed) == 0 {
		return
	}
	var writes errgroup.Group
	for _, part := range exposed {
		if p.slots.Acquire(ctx, 1) != nil {
			break
		}
		writes.Go(func() error {
			defer p.slots.Release(1)
			return p.writer.WithholdSecrets(ctx, part)
		})
	}
	if err := writes.Wait(); err != nil {
		p.tryAgain(err)
	}
	p.existing = p.store.Of(p.owner)
}

func withPlainSecrets(existing map[string]works.Parts) []*works.Observed {
	var exposed []*works.Observed
	for _, parts := range existing {
		for _, part := range parts {
			if part.HasPlainSecrets() {
				exposed = append(exposed, part)
			}
		}
	}
	return exposed
}
