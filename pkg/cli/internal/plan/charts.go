package plan

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/files"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// checkFetchTimeout is how long apply waits for a repository before it leaves the chart to the hub.
const checkFetchTimeout = 20 * time.Second

// addCharts says how the charts change, and what the plan has had to assume or leave open about them.
func (r *report) addCharts(f *forecast.Forecast, diffs []clusterDiff, change *files.Change) {
	if len(f.Revisions) > 0 {
		after := f.Revisions[len(f.Revisions)-1].Content.Charts
		if f.Input.CanReadRevisions() {
			r.Charts = changes.CompareCharts(f.EarlierCharts, after)
		} else {
			r.Charts = compareWithStatus(change.Current, after)
		}
	}
	var unknown reporting.Causes
	var assumed []string
	withAssumedAnswers := f.Input.Charts.State.ClustersWithAssumedAnswers()
	for _, diff := range diffs {
		if diff.unknown != nil {
			unknown.Add(diff.cluster, v1alpha1.ReasonRendering, diff.unknown.Message)
		} else if withAssumedAnswers.Has(diff.cluster) {
			assumed = append(assumed, diff.cluster)
		}
	}
	r.Unknown = unknown.List()
	switch {
	case !f.Input.CanReadCharts():
		r.Notes = append(r.Notes, "You may not read what the hub has rendered, so the charts are rendered here with made-up passwords and without a member's answers.")
	case len(r.Unknown) > 0 && f.Input.Asking == nil:
		r.Notes = append(r.Notes, "The objects of the clusters under Unknown are not shown. With --live, their members answer what the chart looks up.")
	}
	isFirstChance := len(r.Clusters.Gained) > 0 || !takesOverReleases(change.Current)
	if f.HasCharts && takesOverReleases(change.Placement) && isFirstChance && f.Input.Asking == nil {
		r.Notes = append(r.Notes, "Where Helm has installed the release, this is an upgrade of it, and prunes its other objects. Only --live shows that.")
	}
	if len(assumed) > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("The chart's lookups are taken to find what they last found, or the release has delivered, on %s. The hub asks again, and so does --live.", terminal.Some(assumed)))
	}
}

// takesOverReleases reports whether a placement, which may be nil, has charts that it would take over from Helm.
func takesOverReleases(placement v1alpha1.Placement) bool {
	return placement != nil && placement.GetSpec().Apply.OnForeignOwner == v1alpha1.ForeignOwnerTakeOver && len(placement.GetSpec().Sources) > 0
}

// compareWithStatus is for a caller who may not read the revisions, and so knows only the versions. current may be nil.
func compareWithStatus(current v1alpha1.Placement, after []source.Chart) []changes.Chart {
	var before []source.Chart
	if current != nil {
		for _, fetched := range current.GetStatus().Sources {
			if isTree(current, fetched.Name) {
				// The status has the commit, and not the versions of the charts in it.
				before = append(before, slices.DeleteFunc(slices.Clone(after), func(c source.Chart) bool { return c.Source != fetched.Name })...)
				continue
			}
			chart := source.Chart{Source: fetched.Name}
			if at := slices.IndexFunc(after, func(c source.Chart) bool { return c.Source == fetched.Name }); at >= 0 {
				chart = after[at]
			}
			chart.Version = fetched.Version
			before = append(before, chart)
		}
	}
	return changes.CompareCharts(before, after)
}

func isTree(placement v1alpha1.Placement, name string) bool {
	return slices.ContainsFunc(placement.GetSpec().Sources, func(entry v1alpha1.Source) bool { return entry.Name == name && view.TreeOf(entry) != nil })
}

// addFetched says which commits and artifacts differ from those that the hub has.
func (r *report) addFetched(change *files.Change, after forecast.Sources) {
	if after.Reading == nil {
		return
	}
	var before []source.Tree
	for _, fetched := range change.Placement.GetStatus().Sources {
		before = append(before, source.Tree{Source: fetched.Name, Origin: source.Origin{Digest: fetched.Digest}})
	}
	r.Fetched = changes.CompareTrees(before, after.Trees)
}

// asksForOtherSources reports whether a change fetches anything from elsewhere, in another version or with other credentials.
func asksForOtherSources(change *files.Change) bool {
	return change.Current == nil || !slices.EqualFunc(change.Current.GetSpec().Sources, change.Placement.GetSpec().Sources, func(a, b v1alpha1.Source) bool {
		a.Helm = b.Helm
		a.Clusters = b.Clusters
		return equality.Semantic.DeepEqual(a, b)
	})
}

// warnOfFetchFailure says that the hub cannot fetch what this machine may have, since it then makes no revision.
func (r *report) warnOfFetchFailure(change *files.Change) {
	if asksForOtherSources(change) {
		return
	}
	if c := meta.FindStatusCondition(change.Current.GetStatus().Conditions, v1alpha1.ConditionStalled); c != nil && c.Reason == v1alpha1.ReasonFetchFailed {
		r.Warnings = append(r.Warnings, "the hub makes no revision until it can fetch: "+c.Message)
	}
}

// addSilent adds the members that have not answered a chart's question to those that have not answered the dry run.
func (l *liveReport) addSilent(f *forecast.Forecast, diffs []clusterDiff) {
	for _, diff := range diffs {
		if f.Input.IsSilent(diff.cluster) {
			l.Silent = append(l.Silent, diff.cluster)
		}
	}
	l.Silent = slices.Compact(slices.Sorted(slices.Values(l.Silent)))
}
