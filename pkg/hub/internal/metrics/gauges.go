// Package metrics exports the hub's state of the fleet to Prometheus.
//
// A series is about the fleet, one placement or one cluster, and never about a pair of them.
// The label "placement" has a TenantPlacement's namespace and a slash before its name. A cluster's
// is "managed_cluster", since Prometheus servers commonly add a "cluster" of their own.
package metrics

import (
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/fetcher"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func describe(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc(name, help, labels, nil)
}

var (
	worksDesc    = describe("nave_works", "ManifestWorks that belong to placements.")
	watchesDesc  = describe("nave_source_watches", "Kinds that are watched as sources of placements.")
	clustersDesc = describe("nave_clusters", "Member clusters, by state.", "state")

	shardLeadingDesc    = describe("nave_shard_leading", "Always 1, from the leader of each shard.", "shard")
	shardWorksDesc      = describe("nave_shard_works", "ManifestWorks that a shard keeps a record of.", "shard")
	shardPlacementsDesc = describe("nave_shard_placements", "Placements that are labelled for a shard, by whether it holds them.", "shard", "state")

	placementsDesc = describe("nave_placements", "Placements, by state.", "state")
	awaitingDesc   = describe("nave_placements_awaiting", "Placements that wait for an order, by its action.", "action")

	placementInfoDesc     = describe("nave_placement_info", "Always 1. The labels describe a placement.", "placement", "kind", "placement_namespace", "revision")
	placementStateDesc    = describe("nave_placement_state", "Always 1. The labels give a placement's state and its reason.", "placement", "state", "reason")
	placementStageDesc    = describe("nave_placement_stage_state", "Always 1. The labels give the state of a rollout's stage.", "placement", "stage", "state")
	placementClustersDesc = describe("nave_placement_clusters", "A placement's clusters, as its status counts them.", "placement", "state")
	placementRolloutDesc  = describe("nave_placement_last_rollout_duration_seconds", "How long the last revision that got so far took.", "placement", "until")
	placementChecksDesc   = describe("nave_placement_checks", "A placement's checks that have failed or timed out, if its status lists any check.", "placement", "state")

	sourcesPolledDesc  = describe("nave_placement_sources_polled_timestamp_seconds", "The earliest of the last successful polls of a placement's sources.", "placement")
	sourcesOverdueDesc = describe("nave_placement_sources_overdue", "A placement's sources that have had no successful poll, or none in their interval.", "placement")

	clusterStateDesc      = describe("nave_cluster_state", "Always 1. The labels give a cluster's state.", "managed_cluster", "state")
	clusterPlacementsDesc = describe("nave_cluster_placements", "Placements with Works on a cluster, by their state there.", "managed_cluster", "state")
	clusterDriftDesc      = describe("nave_cluster_drifted_placements", "Placements with drift on a cluster that is not being repaired.", "managed_cluster")
	clusterStrandedDesc   = describe("nave_cluster_stranded_objects", "Objects left on a cluster by Works that vanished, as its agent last reported.", "managed_cluster")
)

// Hub is what the hub knows at one moment.
type Hub struct {
	// Shard is the agent's own. Only the shard "" exports the fleet-wide series.
	Shard      string
	Placements []Placement
	Fleet      *plan.Fleet
	// Stranded counts objects by cluster, for those whose agent reports that.
	Stranded             map[string]int
	Works, SourceWatches int
}

// Placement is what the hub knows of one placement.
type Placement struct {
	Owner works.Owner
	// Shard is the one that it is labelled for.
	Shard  string
	Spec   *v1alpha1.PlacementSpec
	Status *v1alpha1.PlacementStatus
	// Works are by cluster.
	Works       map[string]works.Parts
	LastRollout map[Milestone]time.Duration
	// Sources is nil unless this process polls a repository for it.
	Sources *fetcher.Freshness
}

// Gauges is a collector that reads the hub at each scrape, so that no series outlives its subject.
type Gauges func() Hub

// Describe implements prometheus.Collector.
func (Gauges) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{
		worksDesc, watchesDesc, clustersDesc, placementsDesc, awaitingDesc, shardLeadingDesc, shardWorksDesc, shardPlacementsDesc,
		placementInfoDesc, placementStateDesc, placementStageDesc, placementClustersDesc, placementRolloutDesc,
		placementChecksDesc, sourcesPolledDesc, sourcesOverdueDesc,
		clusterStateDesc, clusterPlacementsDesc, clusterDriftDesc, clusterStrandedDesc,
	} {
		out <- desc
	}
}

// Collect implements prometheus.Collector.
func (g Gauges) Collect(out chan<- prometheus.Metric) {
	hub := g()
	s := scrape(out)
	s.gauge(shardLeadingDesc, 1, hub.Shard)
	s.gauge(shardWorksDesc, hub.Works, hub.Shard)
	s.gauge(watchesDesc, hub.SourceWatches)
	for _, p := range hub.Placements {
		for until, took := range p.LastRollout {
			s <- prometheus.MustNewConstMetric(placementRolloutDesc, prometheus.GaugeValue, took.Seconds(), p.Owner.String(), string(until))
		}
		s.collectSources(p)
	}
	if hub.Shard != "" {
		return
	}
	s.gauge(worksDesc, hub.Works)
	s.collectShards(hub.Placements)
	s.collectPlacements(hub.Placements)
	s.collectClusters(hub)
}

type scrape chan<- prometheus.Metric

func (s scrape) gauge(desc *prometheus.Desc, value int, labels ...string) {
	s <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(value), labels...)
}

func (s scrape) gaugeByLabel(desc *prometheus.Desc, values map[string]int) {
	for label, value := range values {
		s.gauge(desc, value, label)
	}
}

func (s scrape) collectShards(placements []Placement) {
	labelled := map[string]int{"": 0}
	held := map[string]int{}
	for _, p := range placements {
		if labelled[p.Shard]++; p.Status.Shard == p.Shard {
			held[p.Shard]++
		}
	}
	for shard, count := range labelled {
		s.gauge(shardPlacementsDesc, held[shard], shard, "held")
		s.gauge(shardPlacementsDesc, count-held[shard], shard, "waiting")
	}
}

func (s scrape) collectPlacements(placements []Placement) {
	states := map[string]int{"ready": 0, "reconciling": 0, "stalled": 0}
	awaiting := map[string]int{"approve": 0, "confirm": 0}
	for _, p := range placements {
		name := p.Owner.String()
		counts := p.Status.Clusters
		state, reason := placementState(p.Status)
		states[state]++
		if p.Status.Confirmation != nil {
			awaiting["confirm"]++
		}
		if slices.ContainsFunc(p.Status.Stages, func(stage v1alpha1.StageStatus) bool { return stage.State == v1alpha1.StageAwaitingApproval }) {
			awaiting["approve"]++
		}

		s.gauge(placementInfoDesc, 1, name, p.Owner.Kind, p.Owner.Namespace, p.Status.Revision)
		s.gauge(placementStateDesc, 1, name, state, reason)
		s.collectChecks(name, p.Status.Stages)
		// The stages may be those of a stored status, and one series given twice fails the whole scrape.
		given := map[string]bool{}
		for _, stage := range p.Status.Stages {
			if !given[stage.Name] {
				given[stage.Name] = true
				s.gauge(placementStageDesc, 1, name, stage.Name, string(stage.State))
			}
		}
		for state, clusters := range map[string]int32{
			"selected": counts.Selected, "updated": counts.Updated, "applied": counts.Applied, "healthy": counts.Healthy,
			"degraded": counts.Degraded, "drifted": counts.Drifted, "held": counts.Held, "unreachable": counts.Unreachable, "removing": counts.Removing,
		} {
			s.gauge(placementClustersDesc, int(clusters), name, state)
		}
	}
	s.gaugeByLabel(placementsDesc, states)
	s.gaugeByLabel(awaitingDesc, awaiting)
}

func (s scrape) collectSources(p Placement) {
	if p.Sources == nil {
		return
	}
	s.gauge(sourcesOverdueDesc, p.Sources.Overdue, p.Owner.String())
	if !p.Sources.Confirmed.IsZero() {
		s <- prometheus.MustNewConstMetric(sourcesPolledDesc, prometheus.GaugeValue, float64(p.Sources.Confirmed.Unix()), p.Owner.String())
	}
}

func (s scrape) collectChecks(placement string, stages []v1alpha1.StageStatus) {
	byState := map[v1alpha1.CheckState]int{}
	for _, stage := range stages {
		for _, check := range stage.Checks {
			byState[check.State]++
		}
	}
	if len(byState) > 0 {
		s.gauge(placementChecksDesc, byState[v1alpha1.CheckFailed], placement, "failed")
		s.gauge(placementChecksDesc, byState[v1alpha1.CheckTimedOut], placement, "timed_out")
	}
}

func placementState(status *v1alpha1.PlacementStatus) (state, reason string) {
	if ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady); ready != nil {
		reason = ready.Reason
	}
	switch {
	case meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady):
		return "ready", reason
	case meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionStalled):
		return "stalled", reason
	}
	return "reconciling", reason
}

// placementCounts counts the placements on one cluster. All but drifted exclude each other.
type placementCounts struct{ healthy, progressing, degraded, unanswered, removing, drifted int }

// add counts a placement's state under the label that covers it. There are fewer labels than states,
// since each costs a series for every cluster: the states of waiting count as what the cluster runs meanwhile.
func (p *placementCounts) add(state *plan.ClusterState) {
	if state.Report.Drifted {
		p.drifted++
	}
	switch {
	case state.State == plan.Removing || state.Works.IsDeleted():
		p.removing++
	case state.State == plan.Degraded:
		p.degraded++
	case state.State == plan.Unreachable || slices.ContainsFunc(state.Works, isUnanswered):
		p.unanswered++
	case state.Works.Healthy():
		p.healthy++
	default:
		p.progressing++
	}
}

func isUnanswered(part *works.Observed) bool { return !part.Deleting && part.Report == works.Report{} }

func (s scrape) collectClusters(hub Hub) {
	counts := make(map[string]*placementCounts, len(hub.Fleet.Clusters))
	for _, cluster := range hub.Fleet.Clusters {
		counts[cluster.Name] = &placementCounts{}
	}
	for _, p := range hub.Placements {
		placement := v1alpha1.NewPlacement(p.Owner.Namespace, p.Owner.Name)
		*placement.GetSpec() = *p.Spec
		*placement.GetStatus() = *p.Status
		states := plan.Observe(&plan.Snapshot{Placement: placement, Fleet: hub.Fleet, Works: p.Works, Now: time.Now()}, plan.Scope{})
		for i, state := range states {
			if onCluster := counts[state.Cluster]; onCluster != nil && len(state.Works) > 0 {
				onCluster.add(&states[i])
			}
		}
	}

	states := map[string]int{"pending": 0, "reachable": 0, "unreachable": 0}
	for _, cluster := range hub.Fleet.Clusters {
		state := availabilityOf(cluster)
		onCluster := counts[cluster.Name]
		states[state]++
		s.gauge(clusterStateDesc, 1, cluster.Name, state)
		s.gauge(clusterDriftDesc, onCluster.drifted, cluster.Name)
		for state, placements := range map[string]int{
			"healthy": onCluster.healthy, "progressing": onCluster.progressing, "degraded": onCluster.degraded, "unanswered": onCluster.unanswered, "removing": onCluster.removing,
		} {
			s.gauge(clusterPlacementsDesc, placements, cluster.Name, state)
		}
		if objects, reported := hub.Stranded[cluster.Name]; reported {
			s.gauge(clusterStrandedDesc, objects, cluster.Name)
		}
	}
	s.gaugeByLabel(clustersDesc, states)
}

func availabilityOf(cluster *schedule.Cluster) string {
	switch {
	case !cluster.Accepted:
		return "pending"
	case cluster.IsReachable():
		return "reachable"
	}
	return "unreachable"
}
