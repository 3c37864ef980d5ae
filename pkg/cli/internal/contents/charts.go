package contents

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// maxFailures is on how many clusters a chart may fail before no other is tried as its example.
const maxFailures = 3

// Clusters returns the names of those that the placement selects now.
func (r *Reader) Clusters(ctx context.Context) (names []string, err error) {
	if err := r.gather(ctx); err != nil {
		return nil, err
	}
	if selected := plan.SelectClusters(r.input.Snapshot); selected != nil {
		for _, cluster := range selected.Chosen {
			names = append(names, cluster.Name)
		}
	}
	slices.Sort(names)
	return names, nil
}

// ChartObjects returns what a revision's charts come to on each of some clusters, before replicas and overrides.
func (r *Reader) ChartObjects(ctx context.Context, of *Revision, clusters []string) (map[string]forecast.Rendered, error) {
	return r.input.Render(ctx, of.Name, withOnly(of.Content, of.Content.Charts), clusters)
}

func withOnly(content *render.Content, charts []source.Chart) *render.Content {
	return &render.Content{Charts: charts, Apply: v1alpha1.ApplyPolicy{Hooks: content.Apply.Hooks}, Secrets: content.Secrets, Rules: content.Rules}
}

// ChartExamples returns the objects of each of a revision's charts on one cluster, which has that revision if any has.
// The notes name those clusters.
func (r *Reader) ChartExamples(ctx context.Context, of *Revision) (objects []*source.Object, notes []string, err error) {
	if len(of.Content.Charts) == 0 {
		return nil, nil, nil
	}
	clusters, err := r.Clusters(ctx)
	if err != nil {
		return nil, nil, err
	}
	lacksRevision := func(cluster string) int {
		if parts := r.input.Works[cluster]; len(parts) > 0 && parts.IsAtRevision(of.Name) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(clusters, func(a, b string) int { return lacksRevision(a) - lacksRevision(b) })
	for _, chart := range of.Content.Charts {
		example, cluster, err := r.example(ctx, of, chart, clusters)
		if err != nil {
			return nil, nil, err
		}
		objects = append(objects, example...)
		note := fmt.Sprintf("Chart %s %s is shown as rendered for %s, without overrides. For another cluster, give --cluster.", chart.Name, chart.Version, cluster)
		if cluster == "" {
			note = fmt.Sprintf("Chart %s %s is not shown, since it is for none of the selected clusters.", chart.Name, chart.Version)
		}
		notes = append(notes, note)
	}
	return objects, notes, nil
}

// example returns a chart's objects on the first cluster that gets any, and that cluster, or "" if there is none.
func (r *Reader) example(ctx context.Context, of *Revision, chart source.Chart, clusters []string) ([]*source.Object, string, error) {
	var first error
	failures := 0
	for _, cluster := range clusters {
		byCluster, err := r.input.Render(ctx, of.Name, withOnly(of.Content, []source.Chart{chart}), []string{cluster})
		if err != nil {
			return nil, "", err
		}
		rendered := byCluster[cluster]
		if objects := changes.FromDelivery(rendered.Delivery); len(objects) > 0 {
			return objects, cluster, nil
		}
		if rendered.Err != nil {
			first = cmp.Or(first, renderError(of, cluster, rendered.Err))
			if failures++; failures == maxFailures {
				break
			}
		}
	}
	return nil, "", first
}

func renderError(of *Revision, cluster string, err error) error {
	next := "Leave out --cluster for the objects as they were given."
	if len(of.Content.Charts) > 0 {
		next = "Name a cluster that has had the revision with --cluster."
	}
	return failure.New("rendering revision %s for %s: %w", of.Name, cluster, err).Then("%s", next)
}

// Caveats says what the objects that have been rendered so far rest on, other than what the hub has stored.
func (r *Reader) Caveats() []string {
	switch {
	case r.input == nil:
	case !r.input.CanReadCharts():
		return []string{"You may not read what the hub has rendered, so the charts are rendered here, with made-up values for those that are hidden from you."}
	case r.input.Charts.State.ClustersWithAssumedAnswers().Len() > 0:
		return []string{"The hub has no rendering of this, so the chart's lookups are taken to find what they last found."}
	}
	return nil
}
