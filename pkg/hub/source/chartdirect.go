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
// is as it was when a revision was stored, it uses that revision's chart or tree if the caller cannot fetch it.
type DirectFetcher struct {
	Client worker.FetchClient
	// PrefersStored has it use those without asking the repository.
	PrefersStored bool
	// Warn, if set, is told when what is stored stands in for what could not be fetched.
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
	mayStandIn, err := explainDirectFailure(err, request.Unreadable)
	if !mayStandIn || stored < 0 {
		return Chart{}, err
	}
	chart = request.Stored[stored]
	if d.Warn != nil {
		d.Warn(fmt.Sprintf("source %s: using %s %s as the hub last fetched it: %v", request.Source, chart.Name, chart.Version, err))
	}
	return chart, nil
}

// explainDirectFailure reports whether what is stored may stand in, since the hub may well get what the caller cannot.
func explainDirectFailure(err, unreadable error) (mayStandIn bool, explained error) {
	failure, isKnown := errors.AsType[*worker.FetchError](err)
	switch {
	case isKnown && (failure.IsInvalid || failure.IsForbidden || failure.IsUnverified):
		return false, err
	case unreadable != nil:
		// Without its login, a private repository may also look missing.
		return true, fmt.Errorf("%w, and without it: %w", unreadable, err)
	}
	return !isKnown || !failure.IsMissing, err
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
			if chart.Origin.Digest == located.Location.Digest && chart.Origin.IsVerifiedFor(located.Location) {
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

// FetchTree implements Fetcher.
func (d DirectFetcher) FetchTree(ctx context.Context, request TreeRequest) (Tree, error) {
	stored := slices.IndexFunc(request.Stored, func(tree Tree) bool { return tree.Origin.Request == request.ID })
	if stored >= 0 && d.PrefersStored {
		return request.Stored[stored], nil
	}
	tree, err := d.fetchTree(ctx, request)
	if err == nil || ctx.Err() != nil {
		return tree, err
	}
	mayStandIn, err := explainDirectFailure(err, request.Unreadable)
	if !mayStandIn || stored < 0 {
		return Tree{}, err
	}
	tree = request.Stored[stored]
	if d.Warn != nil {
		d.Warn(fmt.Sprintf("source %s: using %s as the hub last fetched it: %v", request.Source, tree.Origin.Digest, err))
	}
	return tree, nil
}

func (d DirectFetcher) fetchTree(ctx context.Context, request TreeRequest) (Tree, error) {
	result, err := d.Client.Locate(ctx, worker.LocateRequest{Repository: request.Repository, Charts: []worker.Wanted{request.Wanted}})
	if err != nil {
		return Tree{}, err
	}
	located := result.Charts[0]
	if located.Failure != nil {
		return Tree{}, located.Failure
	}
	for _, tree := range request.Stored {
		if tree.Origin.Request == request.ID && tree.Origin.Digest == located.Location.Digest && tree.Origin.IsVerifiedFor(located.Location) {
			tree.Version = located.Location.Version
			return tree, nil
		}
	}
	files, err := d.Client.Checkout(ctx, worker.CheckoutRequest{Repository: request.Repository, Location: located.Location})
	if err != nil {
		return Tree{}, err
	}
	selected, err := d.Client.Select(ctx, worker.SelectRequest{Repository: request.Repository, Tree: files, Selections: []worker.Selection{request.Selection}})
	if err != nil {
		return Tree{}, err
	}
	if err := PassingFailure(selected[0]); err != nil {
		return Tree{}, err
	}
	return Tree{
		Source: request.Source, Origin: NewOrigin(request.ID, files.Digest, time.Now()),
		Version: located.Location.Version, Subject: files.Subject, Selected: selected[0],
	}, nil
}
