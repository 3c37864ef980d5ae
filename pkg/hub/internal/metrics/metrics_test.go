package metrics

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/fetcher"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

var (
	unanswered = works.Report{}
	applied    = works.Report{Applied: true, Reason: "Progressing"}
	healthy    = works.Report{Applied: true, Healthy: true}
	refused    = works.Report{Degraded: true}
	silent     = []schedule.Taint{{Key: clusterv1.ManagedClusterTaintUnreachable}}
)

// gather returns every series by its name and its label values, which are in the order of
// their names. A histogram gives its count and its sum.
func gather(t *testing.T, registry prometheus.Gatherer) map[string]float64 {
	t.Helper()
	families, err := registry.Gather()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]float64{}
	for _, family := range families {
		for _, series := range family.GetMetric() {
			name := strings.TrimPrefix(family.GetName(), "nave_")
			for _, label := range series.GetLabel() {
				name += " " + label.GetValue()
			}
			if histogram := series.GetHistogram(); histogram != nil {
				all[name+" count"], all[name+" sum"] = float64(histogram.GetSampleCount()), histogram.GetSampleSum()
			} else {
				all[name] = series.GetGauge().GetValue() + series.GetCounter().GetValue()
			}
		}
	}
	return all
}

func expectNonZero(t *testing.T, registry prometheus.Gatherer, want map[string]float64) {
	t.Helper()
	got := map[string]float64{}
	for name, value := range gather(t, registry) {
		if value != 0 {
			got[name] = value
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func serving(hub *Hub) prometheus.Gatherer {
	registry := prometheus.NewPedanticRegistry()
	registry.MustRegister(Gauges(func() Hub { return *hub }))
	return registry
}

func fleetOf(clusters ...*schedule.Cluster) *plan.Fleet {
	fleet := &plan.Fleet{}
	for _, cluster := range clusters {
		fleet.Add(cluster, works.Agent{})
	}
	return fleet
}

func reporting(report works.Report) works.Parts {
	return works.Parts{{Count: 1, Set: "s", Report: report}}
}

func TestGauges(t *testing.T) {
	stage := v1alpha1.StageStatus{Name: "prod", State: v1alpha1.StageAwaitingApproval}
	hub := &Hub{
		Fleet:    fleetOf(&schedule.Cluster{Name: "a", Accepted: true}, &schedule.Cluster{Name: "b", Accepted: true, Taints: silent}, &schedule.Cluster{Name: "c"}),
		Stranded: map[string]int{"a": 4, "gone": 1},
		Placements: []Placement{{
			Owner: works.OwnerNamed("", "shop"), Spec: &v1alpha1.PlacementSpec{},
			Status: &v1alpha1.PlacementStatus{
				Revision: "2-x", Stages: []v1alpha1.StageStatus{stage, stage}, Clusters: v1alpha1.ClusterCounts{Selected: 2},
				Conditions: []metav1.Condition{{Type: "Ready", Status: "False", Reason: "AwaitingApproval"}},
			},
			Works: map[string]works.Parts{
				"a": reporting(works.Report{Applied: true, Healthy: true, Drifted: true}), "b": reporting(unanswered),
				"c": reporting(applied), "gone": reporting(healthy),
			},
			LastRollout: map[Milestone]time.Duration{Applied: 1500 * time.Millisecond},
		}, {
			Owner: works.OwnerNamed("team", "shop"), Spec: &v1alpha1.PlacementSpec{},
			Status: &v1alpha1.PlacementStatus{
				Revision: "1-y", Confirmation: &v1alpha1.Confirmation{},
				Conditions: []metav1.Condition{{Type: "Ready", Status: "False", Reason: "AwaitingConfirmation"}, {Type: "Stalled", Status: "True"}},
			},
			Works: map[string]works.Parts{"a": reporting(refused), "b": {{Deleting: true}}, "c": reporting(applied)},
		}},
	}
	registry := serving(hub)
	expectNonZero(t, registry, map[string]float64{
		"clusters reachable": 1, "clusters unreachable": 1, "clusters pending": 1,
		"cluster_state a reachable": 1, "cluster_state b unreachable": 1, "cluster_state c pending": 1,
		"cluster_placements a healthy": 1, "cluster_placements a degraded": 1, "cluster_drifted_placements a": 1,
		"cluster_placements b unanswered": 1, "cluster_placements b removing": 1, "cluster_placements c progressing": 1, "cluster_placements c removing": 1,
		"cluster_stranded_objects a": 4, "shard_leading ": 1, "shard_placements  held": 2,

		"placements reconciling": 1, "placements stalled": 1, "placements_awaiting approve": 1, "placements_awaiting confirm": 1,
		"placement_info ClusterPlacement shop  2-x": 1, "placement_info TenantPlacement team/shop team 1-y": 1,
		"placement_state shop AwaitingApproval reconciling": 1, "placement_state team/shop AwaitingConfirmation stalled": 1,
		"placement_stage_state shop prod AwaitingApproval": 1, "placement_clusters shop selected": 2,
		"placement_last_rollout_duration_seconds shop applied": 1.5,
	})

	hub.Fleet = fleetOf()
	hub.Placements = nil
	for name := range gather(t, registry) {
		if strings.HasPrefix(name, "cluster_") || strings.HasPrefix(name, "placement_") {
			t.Errorf("%s has outlived its subject", name)
		}
	}
}

// everywhere returns a hub whose every placement is on every cluster.
func everywhere(placements, clusters int) *Hub {
	hub, delivered := &Hub{Fleet: fleetOf(), Stranded: map[string]int{}}, map[string]works.Parts{}
	for i := range clusters {
		name := fmt.Sprint("c", i)
		hub.Fleet.Clusters = append(hub.Fleet.Clusters, &schedule.Cluster{Name: name, Accepted: true})
		hub.Stranded[name], delivered[name] = i, reporting([]works.Report{unanswered, applied, healthy, refused}[i%4])
	}
	for i := range placements {
		hub.Placements = append(hub.Placements, Placement{
			Owner: works.OwnerNamed("", fmt.Sprint("p", i)), Spec: &v1alpha1.PlacementSpec{}, Status: &v1alpha1.PlacementStatus{}, Works: delivered,
			LastRollout: map[Milestone]time.Duration{Applied: 1, Healthy: 2},
		})
	}
	return hub
}

func TestSeriesGrowWithPlacementsPlusClusters(t *testing.T) {
	fixed := len(gather(t, serving(&Hub{Fleet: fleetOf()})))
	for _, size := range [][2]int{{1, 1}, {100, 1}, {1, 300}, {100, 300}} {
		placements, clusters := size[0], size[1]
		// docs/monitoring.md gives these factors.
		if got, want := len(gather(t, serving(everywhere(placements, clusters)))), fixed+13*placements+8*clusters; got != want {
			t.Errorf("%d placements on %d clusters have %d series, want %d", placements, clusters, got, want)
		}
	}
}

func TestGaugesOfChecksAndSources(t *testing.T) {
	checks := []v1alpha1.CheckStatus{{State: v1alpha1.CheckFailed}, {State: v1alpha1.CheckPassed}}
	hub := everywhere(2, 0)
	hub.Placements[0].Status.Stages = []v1alpha1.StageStatus{{Name: "a", Checks: checks}, {Name: "b", Checks: append(checks, v1alpha1.CheckStatus{State: v1alpha1.CheckTimedOut})}}
	hub.Placements[0].Sources = &fetcher.Freshness{Confirmed: at(70)}
	hub.Placements[1].Sources = &fetcher.Freshness{Overdue: 1}
	got := gather(t, serving(hub))
	maps.DeleteFunc(got, func(name string, _ float64) bool {
		return !strings.HasPrefix(name, "placement_checks") && !strings.HasPrefix(name, "placement_sources")
	})
	want := map[string]float64{
		"placement_checks p0 failed": 2, "placement_checks p0 timed_out": 1,
		"placement_sources_polled_timestamp_seconds p0": 70, "placement_sources_overdue p0": 0, "placement_sources_overdue p1": 1,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestACommitIsTimedOnceWhenItsOwnRevisionFinishes(t *testing.T) {
	registry := prometheus.NewPedanticRegistry()
	results := NewResults(registry)
	var watch Stopwatch
	result := &plan.Result{}
	result.Status.History = []v1alpha1.RevisionStatus{{Revision: "5-e"}, {Revision: "4-d"}, {Revision: "3-c"}, {Revision: "2-b"}, {Revision: "1-a"}}
	// 1-a is from before a restart, 3-c is overtaken, and 6-f is no longer kept.
	for name, fetched := range map[string]int{"2-b": 100, "3-c": 110, "4-d": 120, "6-f": 130} {
		watch.Fetched(name, at(fetched))
	}
	for i, stable := range []string{"1-a", "2-b", "2-b", "4-d", "5-e"} {
		result.Status.Rollout.Stable = stable
		watch.Read(result, at(200+i), results)
	}
	expectNonZero(t, registry, map[string]float64{"commit_to_fleet_duration_seconds count": 2, "commit_to_fleet_duration_seconds sum": 101 + 83})
	if len(watch.fetched) > 0 {
		t.Errorf("it still holds %v", watch.fetched)
	}
}

func BenchmarkScrape(b *testing.B) {
	registry := serving(everywhere(100, 2000))
	for b.Loop() {
		if _, err := registry.Gather(); err != nil {
			b.Fatal(err)
		}
	}
}

// race is a placement on the clusters a and b, and its stopwatch. Times are in seconds.
type race struct {
	Stopwatch
	in      plan.Facts
	results *Results
}

func at(seconds int) time.Time { return time.Unix(int64(seconds), 0) }

func (r *race) issue(name string, now int) {
	r.in.Target = revision.Revision{Name: name}
	r.in.Wanted = map[string]works.Wanted{"a": {Set: name, Objects: 1}, "b": {Set: name, Objects: 1}}
	r.Issued(name, at(now))
}

// write gives a cluster the current revision, in a new generation.
func (r *race) write(cluster string, now int) {
	before, stamp := r.in.Works[cluster], works.Stamp{Revision: r.in.Target.Name, Written: at(now).UnixMicro()}
	r.in.Works[cluster] = works.Parts{{Count: 1, Set: stamp.Revision, Generation: int64(now), Stamp: stamp}}
	r.Wrote(cluster, stamp, before, r.in.Works[cluster], at(now))
	r.pass(now)
}

func (r *race) report(cluster string, report works.Report, now int) {
	r.in.Works[cluster][0].Report = report
	r.pass(now)
	r.pass(now + 1)
}

func (r *race) pass(now int) {
	r.in.Now = at(now)
	r.Read(&plan.Result{Rollout: r.in.Rollout, Target: r.in.Target, Clusters: r.in.ClusterStates()}, r.in.Now, r.results)
}

func TestStopwatch(t *testing.T) {
	const (
		delivery = "delivery_duration_seconds "
		whole    = "rollout_duration_seconds "
	)
	for name, c := range map[string]struct {
		play func(*race)
		want map[string]float64
	}{
		"each milestone counts once": {
			func(r *race) {
				r.issue("1", 100)
				r.write("a", 101)
				r.report("a", refused, 102)
				r.report("a", applied, 104)
				r.report("a", healthy, 110)
				r.write("b", 120)
				r.report("b", applied, 122)
				r.report("b", healthy, 130)
				r.report("b", refused, 140)
				r.report("b", healthy, 150)
			},
			map[string]float64{
				"apply_results_total applied": 2, "apply_results_total failed": 1,
				delivery + "applied count": 2, delivery + "applied sum": 3 + 2, delivery + "healthy count": 2, delivery + "healthy sum": 9 + 10,
				whole + "applied count": 1, whole + "applied sum": 22, whole + "healthy count": 1, whole + "healthy sum": 30,
			},
		},
		"a restart times nothing that began before it": {
			func(r *race) {
				r.issue("1", 100)
				r.write("a", 101)
				r.Stopwatch = Stopwatch{}
				r.report("a", healthy, 110)
				r.write("b", 120)
				r.report("b", healthy, 122)
			},
			map[string]float64{
				"apply_results_total applied": 1,
				delivery + "applied count":    1, delivery + "applied sum": 2, delivery + "healthy count": 1, delivery + "healthy sum": 2,
			},
		},
		"an overtaken change is not timed, nor a silent cluster waited for": {
			func(r *race) {
				r.in.Fleet.ByName["b"].Taints = silent
				r.issue("1", 100)
				r.write("a", 101)
				r.issue("2", 200)
				r.write("a", 201)
				r.report("a", applied, 205)
			},
			map[string]float64{
				"apply_results_total applied": 1,
				delivery + "applied count":    1, delivery + "applied sum": 4, whole + "applied count": 1, whole + "applied sum": 5,
			},
		},
		"a write that changes no spec is no delivery": {
			func(r *race) {
				r.issue("2", 100)
				stamp := works.Stamp{Revision: "2", Written: 1}
				for _, cluster := range []string{"a", "b"} {
					r.in.Works[cluster] = works.Parts{{Count: 1, Set: "2", Generation: 7, Stamp: stamp, Report: healthy}}
					r.Wrote(cluster, stamp, works.Parts{{Generation: 7}}, r.in.Works[cluster], at(100))
				}
				r.pass(101)
			},
			map[string]float64{},
		},
		"the wait for a first cluster is no rollout": {
			func(r *race) {
				chosen := r.in.Schedule.Chosen
				r.issue("1", 100)
				r.in.Schedule.Chosen = nil
				r.pass(100)
				r.in.Schedule.Chosen = chosen[:1]
				r.write("a", 9000)
				r.report("a", applied, 9001)
			},
			map[string]float64{"apply_results_total applied": 1, delivery + "applied count": 1, delivery + "applied sum": 1},
		},
		"a rollout that may have ended during a stall is not timed": {
			func(r *race) {
				r.in.Schedule.Chosen = r.in.Schedule.Chosen[:1]
				r.issue("1", 100)
				r.write("a", 101)
				r.in.Rollout = nil
				r.report("a", applied, 102)
				r.in.Rollout = &rollout.Plan{}
				r.pass(9000)
			},
			map[string]float64{"apply_results_total applied": 1, delivery + "applied count": 1, delivery + "applied sum": 1},
		},
		"a cluster that is left is not timed": {
			func(r *race) {
				r.issue("1", 100)
				r.write("a", 101)
				delete(r.in.Works, "a")
				r.pass(102)
			},
			map[string]float64{},
		},
	} {
		t.Run(name, func(t *testing.T) {
			registry := prometheus.NewPedanticRegistry()
			c.play(&race{results: NewResults(registry), in: plan.Facts{
				Fleet:    fleetOf(&schedule.Cluster{Name: "a"}, &schedule.Cluster{Name: "b"}),
				Schedule: &schedule.Result{Chosen: []*schedule.Cluster{{Name: "a"}, {Name: "b"}}},
				Works:    map[string]works.Parts{}, Rollout: &rollout.Plan{},
			}})
			expectNonZero(t, registry, c.want)
		})
	}
}
