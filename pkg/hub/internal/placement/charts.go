package placement

import (
	"context"

	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/internal/rendering"
	"github.com/nave-fleet/nave/pkg/hub/lookup"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func (r *reconciler) chartStore(owner works.Owner) *charts.Store {
	return &charts.Store{Reader: r.live, Writer: r.client, Namespace: r.namespace, Owner: owner}
}

// gatherCharts returns what has been rendered for a placement. It needs the snapshot's Sources and Revisions.
func (r *reconciler) gatherCharts(ctx context.Context, state *state, s *plan.Snapshot) plan.Charts {
	if !s.HasCharts() {
		state.stopRendering()
		return plan.Charts{}
	}
	if state.rendering == nil {
		ask := func(ctx context.Context, target lookup.Target, q question.Question) (*question.Answer, error) {
			return lookup.Ask(ctx, r.questions, target, q)
		}
		state.rendering = r.renderers.NewQueue(rendering.Placement{Store: r.chartStore(s.Owner()), Ask: ask, Kinds: r.watcher.Kinds, Wake: func() { state.wake(0) }})
	}
	rendered, err := state.rendering.State(ctx)
	if err != nil {
		return plan.Charts{Failure: revisionUnavailable(err)}
	}
	return plan.Charts{State: rendered}
}

// stopRendering returns once nothing more is written for the placement's charts.
func (s *state) stopRendering() {
	if s.rendering != nil {
		s.rendering.Close()
		s.rendering = nil
	}
}
