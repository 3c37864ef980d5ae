package plan

import (
	"context"
	"slices"

	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan/dryrun"
)

// dryRunOnMembers returns the members' results, and the diffs as corrected by what they have said.
func (p *planOptions) dryRunOnMembers(ctx context.Context, f *forecast.Forecast, diffs []clusterDiff) (*liveReport, []clusterDiff, error) {
	requests, notAsked, err := dryRunRequests(f, diffs)
	if err != nil {
		return nil, nil, err
	}
	hub, err := p.Client()
	if err != nil {
		return nil, nil, err
	}
	results, err := dryrun.Run(ctx, hub, requests, p.timeout)
	if err != nil {
		return nil, nil, err
	}
	live := &liveReport{Report: results, NotAsked: notAsked}
	live.addSilent(f, diffs)

	if installed := results.Installed(); len(installed) > 0 {
		// What the cluster runs already gets the hooks of an upgrade.
		if diffs, err = diffClusters(ctx, f, p.full, installed); err != nil {
			return nil, nil, err
		}
		diffs = p.keepShown(diffs)
	}
	for i, diff := range diffs {
		diffs[i].objects = results.Amend(diff.cluster, diff.objects)
	}
	return live, diffs, nil
}

// keepShown removes the clusters that --only leaves out.
func (p *planOptions) keepShown(diffs []clusterDiff) []clusterDiff {
	return slices.DeleteFunc(diffs, func(diff clusterDiff) bool { return len(p.only) > 0 && !slices.Contains(p.only, diff.cluster) })
}
