// Package forecast works out what the hub would decide for a placement. It gathers the planner's
// snapshot with the caller's permissions, or for a tenant from the hub agent, and calls plan.Compute as the hub does.
package forecast

import (
	"context"
	"slices"

	"github.com/nave-fleet/nave/pkg/cli/internal/ask"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Forecast is the planner's result for a placement, with the input that it was computed from.
type Forecast struct {
	*plan.Result
	Input *Input
	// EarlierCharts are those of the newest stored revision.
	EarlierCharts []source.Chart
	// HasCharts is set if the sources, or any revision in use, have one.
	HasCharts bool
}

// Compute runs the planner on the input and the given sources. It reads the contents of the stored revisions in use,
// and renders the charts for which the hub has stored no rendering.
func (in *Input) Compute(ctx context.Context, sources plan.Sources) (_ *Forecast, err error) {
	snapshot := *in.Snapshot
	snapshot.Sources = sources
	stored := in.revisions
	masked, isMasked := stored.(*ask.Revisions)
	if isMasked && sources.Reading != nil {
		if stored, err = masked.Unmask(sources.Reading); err != nil {
			return nil, err
		}
	}
	if stored == nil {
		// The status has the revisions' names, which is enough to number the next one.
		for _, r := range slices.Backward(in.Placement.GetStatus().History) {
			snapshot.Revisions.History = append(snapshot.Revisions.History, revision.Revision{Name: r.Revision, Digest: r.Revision, From: r.From, Stages: r.Stages})
		}
	} else if err := snapshot.LoadRevisions(ctx, stored); err != nil {
		return nil, err
	}
	f := &Forecast{Input: in}
	if content := snapshot.Revisions.Contents[snapshot.Revisions.History.Base().Name]; content != nil {
		f.EarlierCharts = content.Charts
	}
	if f.HasCharts = snapshot.HasCharts(); f.HasCharts {
		if err := in.loadCharts(ctx); err != nil {
			return nil, err
		}
	}
	err = in.renderUntilDone(ctx, func() []*charts.Request {
		snapshot.Charts = in.Charts
		f.Result = plan.Compute(&snapshot)
		return f.RenderRequests
	})
	if err != nil || !isMasked {
		return f, err
	}
	if existing, isChanged := f.withForecastSets(); isChanged {
		snapshot.Works = existing
		f.Result = plan.Compute(&snapshot)
	}
	return f, nil
}
