package plan

import (
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// chartsInput returns what a charts.Resolver needs but for the revisions. As that runs, it adds to
// awaitingBinding the clusters on which a tenant's executor must be bound first.
func chartsInput(s *Snapshot, selected *selection, awaitingBinding sets.Set[string]) charts.Input {
	var dependencies []rollout.Dependency
	blocked := checkDependencies(s.Placement, s.Dependencies)
	if blocked == nil {
		dependencies = directDependencies(s.Placement, s.Dependencies)
	}
	// Answers are fixed once given, so none is asked for while what a chart looks up may be yet to come.
	whyNotAsk := func(cluster string, r revision.Revision) *works.Blocked {
		switch {
		case !s.Fleet.isAnswering(cluster):
			return &works.Blocked{Reason: v1alpha1.ReasonUnreachable, Message: "the chart needs an answer from the cluster, which is not reachable"}
		case blocked != nil && !r.Rollback:
			return blocked
		}
		if waiting := rollout.AwaitDependencies(dependencies, cluster, s.Works[cluster], r); waiting != nil {
			return waiting
		}
		waiting := s.Tenant.Binding.Await(selected.terms, s.Tenant.Bound[cluster])
		if waiting != nil {
			awaitingBinding.Insert(cluster)
		}
		return waiting
	}
	return charts.Input{
		State: s.Charts.State, Owner: s.Owner(), Executor: selected.terms.ExecutorOf(s.Owner()), Agents: s.Fleet.Agents, Works: s.Works,
		WhyNotAsk: whyNotAsk, Now: s.Now,
	}
}

// addChartRequests adds to a result what its renderer has found missing.
func (r *renderer) addChartRequests(result *Result, s *Snapshot) {
	if !s.HasCharts() {
		return
	}
	result.RenderRequests = r.resolver.Requests()
	result.ChartUsage = r.resolver.Usage(s.Fleet.Clusters)
	result.RecheckAt = rollout.Earliest(s.Now, result.RecheckAt, r.resolver.RetryAt)
}

// sourcesStatus says what was last fetched. While the sources cannot be read, the stored list stays. A commit is
// named only once the newest revision has been made of its content, since a restart does not fetch it again.
func sourcesStatus(sources Sources, newest revision.Revision, stored []v1alpha1.SourceStatus) (shown []v1alpha1.SourceStatus) {
	if sources.Reading == nil {
		return stored
	}
	for _, chart := range sources.Charts {
		if !slices.ContainsFunc(sources.Trees, func(tree source.Tree) bool { return tree.Source == chart.Source }) {
			shown = append(shown, sourceStatus(chart.Source, chart.Version, chart.Origin))
		}
	}
	for _, tree := range sources.Trees {
		if newest.Source == sources.Digest {
			status := sourceStatus(tree.Source, tree.Version, tree.Origin)
			status.Message = revision.ClipMessage(tree.Subject)
			shown = append(shown, status)
		} else if i := slices.IndexFunc(stored, func(status v1alpha1.SourceStatus) bool { return status.Name == tree.Source }); i >= 0 {
			shown = append(shown, stored[i])
		}
	}
	return shown
}

func sourceStatus(name, version string, origin source.Origin) v1alpha1.SourceStatus {
	status := v1alpha1.SourceStatus{Name: name, Version: version, Digest: origin.Digest}
	if !origin.Fetched.IsZero() {
		status.Fetched = new(metav1.NewTime(origin.Fetched).Rfc3339Copy())
	}
	return status
}

// ObjectsOf returns, by cluster, what one of a placement's revisions holds. It needs the snapshot's Placement, Fleet,
// Works, Charts and Revisions.History. A cluster whose charts are being rendered has nil, and one that cannot get the revision is left out.
func ObjectsOf(s *Snapshot, name string, content *render.Content, clusters []*schedule.Cluster) map[string]retention.Objects {
	if content == nil {
		return nil
	}
	// Dividing replicas changes no object's identity.
	undivided := *content
	undivided.Replicas = nil
	input := desired.Input{Owner: s.Owner(), Content: &undivided, Chosen: clusters, Agents: s.Fleet.Agents, Works: s.Works}
	input.Revision, _ = s.Revisions.History.Find(name)
	input.Charts = charts.NewResolver(charts.Input{
		State: s.Charts.State, Agents: s.Fleet.Agents, Works: s.Works, History: s.Revisions.History, Now: s.Now,
		WhyNotAsk: func(string, revision.Revision) *works.Blocked { return nil },
	})
	builder, err := desired.NewBuilder(input)
	if err != nil {
		return nil
	}
	byCluster := map[string]retention.Objects{}
	for _, cluster := range clusters {
		delivery, err := builder.Delivery(cluster)
		if blocked, _ := errors.AsType[*works.Blocked](err); blocked.IsRendering() && !isKnownToBeBlocked(s.Placement.GetStatus(), cluster.Name) {
			byCluster[cluster.Name] = nil
		} else if err == nil {
			byCluster[cluster.Name] = retention.ObjectsIn(delivery.Manifests)
		}
	}
	return byCluster
}

// isKnownToBeBlocked reports whether a status names a cluster as one whose rendering is not about to come. The
// stored renderings do not say so, since they lack the failures.
func isKnownToBeBlocked(status *v1alpha1.PlacementStatus, cluster string) bool {
	reasons := []string{v1alpha1.ReasonRenderFailed, v1alpha1.ReasonUnsupported, v1alpha1.ReasonUnreachable}
	return slices.ContainsFunc(status.Problems, func(problem v1alpha1.Problem) bool {
		return problem.Cluster == cluster && slices.Contains(reasons, problem.Reason)
	})
}
