package revision

import (
	"context"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// fetch reads spec.sources, and offers the fetcher the charts and trees that are stored.
func (r Reader) fetch(ctx context.Context, placement v1alpha1.Placement, history History) (source.Fetched, error) {
	sources := placement.GetSpec().Sources
	if len(sources) == 0 {
		return source.Fetched{}, nil
	}
	var stored source.Fetched
	for _, name := range lastFromSources(history) {
		content, err := r.Revisions.Content(ctx, name)
		if err != nil {
			return source.Fetched{}, err
		}
		if content != nil {
			stored.Charts = append(stored.Charts, content.Charts...)
		}
	}
	if name := lastMade(history); name != "" && slices.ContainsFunc(sources, func(entry v1alpha1.Source) bool { return entry.Chart == nil }) {
		content, err := r.Revisions.Content(ctx, name)
		if err != nil {
			return source.Fetched{}, err
		}
		if content != nil {
			stored.Trees = content.Trees
		}
	}
	return r.Charts.Read(ctx, r.Hub, placement, stored)
}

// lastFromSources names the revisions that can have the charts as they were last fetched, the likeliest first.
// After a rollback, the newest revision has older ones than that.
func lastFromSources(history History) []string {
	current := history.Current()
	if current.Name == "" {
		return nil
	}
	var names []string
	for _, stored := range slices.Backward(history) {
		if stored.Digest == stored.Source {
			names = append(names, stored.Name)
			break
		}
	}
	return slices.Compact(append(names, current.Name))
}

// lastMade names the revision that was made when the sources last changed, or else the oldest since. Unlike its
// charts, its trees are never restored ones. Those that follow it only issue an earlier content again.
func lastMade(history History) (name string) {
	for _, stored := range slices.Backward(history) {
		if stored.Source != history.Current().Source {
			break
		}
		name = stored.Name
	}
	return name
}
