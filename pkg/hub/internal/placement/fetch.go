package placement

import (
	"context"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/fetcher"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// subscribeToCharts returns the subscription through which a placement's charts are fetched.
func (r *reconciler) subscribeToCharts(state *state) *fetcher.Subscription {
	if state.watches.charts == nil {
		state.watches.charts = r.fetcher.Subscribe(func() { state.wake(coalesceTime) })
	}
	return state.watches.charts
}

// readWithCharts reads a placement's sources, with its charts as they were last fetched.
func (r *reconciler) readWithCharts(ctx context.Context, state *state, reader revision.Reader, placement v1alpha1.Placement) (reading *revision.Reading, err error) {
	unconfirmed := r.subscribeToCharts(state).Refresh(placement.GetStatus().Sources, func(charts source.Fetcher) error {
		reader.Charts = source.ChartReader{Fetcher: charts, HubNamespace: r.namespace}
		reading, err = reader.Read(ctx, placement)
		return err
	})
	// A stored chart can be older than the last that was fetched, as after a rollback. A revision made of it would be wrong.
	if err == nil && unconfirmed != nil && reading.Digest != state.revisions.History().Current().Source {
		return nil, unconfirmed
	}
	return reading, err
}
