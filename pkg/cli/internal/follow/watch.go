package follow

import (
	"context"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// watchUntil watches one placement, across lost connections, until done returns true or an error. done
// gets nil once the placement is gone, even if another has taken its name, and never a state that is out of date.
func watchUntil(ctx context.Context, s *session.Session, notice *freshness.Notice, placement v1alpha1.Placement, done func(v1alpha1.Placement) (bool, error)) error {
	hub, err := view.Open(s)
	if err != nil {
		return err
	}
	return hub.FollowPlacement(ctx, works.OwnerOf(placement), notice, func(now v1alpha1.Placement) (bool, error) {
		if now != nil && now.GetUID() != placement.GetUID() {
			return done(nil)
		}
		return done(now)
	})
}
