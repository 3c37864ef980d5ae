package source

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// DirectFetcher is a Fetcher that fetches while its caller waits, as the command line does. For a request that
// is as it was when a revision was stored, it uses that revision's chart if the caller cannot fetch it.
type DirectFetcher struct {
	Client worker.FetchClient
	// PrefersStored has it use such a chart without asking the repository.
	PrefersStored bool
	// Warn, if set, is told when a stored chart stands in for one that could not be fetched.
	Warn func(message string)
}

// Fetch implements Fetcher.
func (d DirectFetcher) Fetch(ctx context.Context, request ChartRequest) (Chart, error) {
	stored := slices.IndexFunc(request.Stored, func(chart Chart) bool { return chart.Origin.Request == request.ID })
	if stored >= 0 && (d.PrefersStored || request.Archive != nil) {
		return request.Stored[stored], nil
	}
	chart, err := d.fetch(ctx, request)
	if err == nil || ctx.Err() != nil {
		return chart, err
	}
	failure, isKnown := errors.AsType[*worker.FetchError](err)
	if isKnown && (failure.IsInvalid || failure.IsForbidden) {
		return Chart{}, err
	}
	if request.Unreadable != nil {
		// Without its login, a private chart may also look missing.
		err = fmt.Errorf("%w, and without it: %w", request.Unreadable, err)
	} else if isKnown && failure.IsMissing {
		return Chart{}, err
	}
	if stored < 0 {
		return Chart{}, err
	}
	chart = request.Stored[stored]
	if d.Warn != nil {
		d.Warn(fmt.Sprintf("source %s: using %s %s as the hub last fetched it: %v", request.Source, chart.Name, chart.Version, err))
	}
	return chart, nil
}

func (d DirectFetcher) fetch(ctx context.Context, request ChartRequest) (Chart, error) {
	pack := worker.PackRequest{Repository: request.Repository, Archive: request.Archive}
	if request.Archive == nil {
		result, err := d.Client.Locate(ctx, worker.LocateRequest{Repository: request.Repository, Charts: []worker.Wanted{request.Chart}})
		if err != nil {
			return Chart{}, err
		}
		located := result.Charts[0]
		if located.Failure != nil {
			return Chart{}, located.Failure
		}
		// The hub too keeps the dependencies that it fetched with a chart for as long as that is unchanged.
		for _, chart := range request.Stored {
			if chart.Origin.Digest == located.Location.Digest {
				chart.Origin.Request = request.ID
				return chart, nil
			}
		}
		pack.Location = &located.Location
	}
	artifact, err := d.Client.Pack(ctx, pack)
	if err != nil {
		return Chart{}, err
	}
	return NewChart(artifact, request.ID, time.Now()), nil
}
