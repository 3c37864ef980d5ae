package metrics

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Milestone is how far a change has come.
type Milestone string

// The milestones, in the order in which a change passes them.
const (
	Applied Milestone = "applied"
	Healthy Milestone = "healthy"
)

// Results are what the stopwatches of all placements have measured.
type Results struct {
	deliveries, rollouts *prometheus.HistogramVec
	applies              *prometheus.CounterVec
	commits              prometheus.Histogram
}

// NewResults registers the results. Every series starts at zero, so that Prometheus sees its first increase.
func NewResults(registry prometheus.Registerer) *Results {
	r := &Results{
		deliveries: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "nave_delivery_duration_seconds", Help: "Time from the hub's change to a cluster's Works until the cluster reported them applied, or healthy.",
			Buckets: []float64{0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600, 1800, 3600},
		}, []string{"until"}),
		rollouts: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "nave_rollout_duration_seconds", Help: "Time from a new revision until it was applied, or healthy, on every reachable cluster.",
			Buckets: []float64{0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 4 * 3600, 24 * 3600, 7 * 24 * 3600},
		}, []string{"until"}),
		applies: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "nave_apply_results_total", Help: "Changes to a cluster's Works that it applied, or failed to. Each counts once for each result.",
		}, []string{"result"}),
		commits: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name: "nave_commit_to_fleet_duration_seconds", Help: "Time from the hub's first fetch of a Git commit until the revision that it caused passed the last stage.",
			Buckets: []float64{1, 2.5, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 4 * 3600, 24 * 3600, 7 * 24 * 3600},
		}),
	}
	for _, until := range []Milestone{Applied, Healthy} {
		r.deliveries.WithLabelValues(string(until))
		r.rollouts.WithLabelValues(string(until))
	}
	r.applies.WithLabelValues("applied")
	r.applies.WithLabelValues("failed")
	registry.MustRegister(r.deliveries, r.rollouts, r.applies, r.commits)
	return r
}

// Stopwatch times one placement's changes, by the hub's clock alone. It times only those that
// it saw begin, so what another process began is neither counted twice nor given a made-up start.
//
// The zero value is ready. Only LastRollout may be called beside another method.
type Stopwatch struct {
	// deliveries holds the clusters that have been written to and have yet to report healthy.
	deliveries map[string]*timed
	// rollout times the newest revision until that is healthy, and wrote says whether it has changed any Work.
	rollout  *timed
	revision string
	wrote    bool
	// fetched holds when the commits of unfinished revisions were first fetched. Stages can run several at once.
	fetched map[string]time.Time

	mu   sync.Mutex
	last map[Milestone]time.Duration
}

type timed struct {
	began           time.Time
	applied, failed bool
}

// Issued starts timing a new revision, and stops timing an unfinished earlier one.
func (s *Stopwatch) Issued(name string, at time.Time) {
	s.rollout = &timed{began: at}
	s.revision = name
	s.wrote = false
}

// Fetched starts timing the commits that have caused a new revision.
func (s *Stopwatch) Fetched(name string, at time.Time) {
	if s.fetched == nil {
		s.fetched = map[string]time.Time{}
	}
	s.fetched[name] = at
}

// Wrote notes an attempt, begun at a time, to give a cluster's Works a stamp. It counts only
// if it changed a spec, since nothing else makes a member act.
func (s *Stopwatch) Wrote(cluster string, stamp works.Stamp, before, after works.Parts, at time.Time) {
	changed := func(part *works.Observed) bool {
		same := func(old *works.Observed) bool { return old.UID == part.UID && old.Generation == part.Generation }
		return !part.Deleting && part.Stamp == stamp && !slices.ContainsFunc(before, same)
	}
	if !slices.ContainsFunc(after, changed) {
		return
	}
	s.wrote = s.wrote || stamp.Revision == s.revision
	// A set of several parts can take several attempts, which share a stamp.
	if slices.ContainsFunc(before, func(old *works.Observed) bool { return old.Written == stamp.Written }) {
		return
	}
	if s.deliveries == nil {
		s.deliveries = map[string]*timed{}
	}
	s.deliveries[cluster] = &timed{began: at}
}

// Read adds to the results whatever has passed a milestone since it was last called.
func (s *Stopwatch) Read(result *plan.Result, now time.Time, results *Results) {
	maps.DeleteFunc(s.deliveries, func(cluster string, delivery *timed) bool {
		state := result.StateOf(cluster)
		return state == nil || delivery.read(state.Works, now, results)
	})
	if len(s.deliveries) == 0 {
		// An emptied map keeps the memory of its largest size.
		s.deliveries = nil
	}
	s.readCommits(&result.Status, now, results)
	// While no revision is rolled out, nothing says when a milestone is passed.
	isTimed := result.Rollout != nil && result.Target.Name == s.revision
	if s.rollout != nil && (!isTimed || s.readRollout(result.Clusters, now, results)) {
		s.rollout = nil
	}
}

// readCommits times the revision that has finished, and forgets those that never will.
func (s *Stopwatch) readCommits(status *v1alpha1.PlacementStatus, now time.Time, results *Results) {
	stable := status.Rollout.Stable
	if fetched, isTimed := s.fetched[stable]; isTimed {
		results.commits.Observe(max(now.Sub(fetched), 0).Seconds())
	}
	maps.DeleteFunc(s.fetched, func(name string, _ time.Time) bool {
		isKept := slices.ContainsFunc(status.History, func(kept v1alpha1.RevisionStatus) bool { return kept.Revision == name })
		return !isKept || revision.Number(name) <= revision.Number(stable)
	})
}

// read reports whether there is nothing more to time.
func (t *timed) read(parts works.Parts, now time.Time, results *Results) (over bool) {
	if parts.IsDeleted() {
		return true
	}
	if !parts.IsComplete() {
		return false
	}
	report := parts.Report()
	took := now.Sub(t.began).Seconds()
	switch {
	case t.applied:
	case report.Applied:
		t.applied = true
		results.applies.WithLabelValues("applied").Inc()
		results.deliveries.WithLabelValues(string(Applied)).Observe(took)
	case report.Degraded && !t.failed:
		t.failed = true
		results.applies.WithLabelValues("failed").Inc()
	}
	if report.Healthy {
		results.deliveries.WithLabelValues(string(Healthy)).Observe(took)
	}
	return report.Healthy
}

func (s *Stopwatch) readRollout(states []plan.ClusterState, now time.Time, results *Results) (over bool) {
	reachable := 0
	healthy := true
	for _, state := range states {
		if state.Outcome != schedule.Chosen || !state.Reachable {
			continue
		}
		if !state.Updated || !state.Report.Applied {
			return false
		}
		reachable++
		healthy = healthy && state.Report.Healthy
	}
	if !s.wrote {
		// The revision changed no Work, or has no cluster. Time spent waiting for a first cluster is not rollout time.
		return true
	}
	if reachable == 0 {
		return false
	}
	took := now.Sub(s.rollout.began)
	if !s.rollout.applied {
		s.rollout.applied = true
		s.observeMilestone(Applied, took, results)
	}
	if healthy {
		s.observeMilestone(Healthy, took, results)
	}
	return healthy
}

func (s *Stopwatch) observeMilestone(until Milestone, took time.Duration, results *Results) {
	results.rollouts.WithLabelValues(string(until)).Observe(took.Seconds())
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.last == nil {
		s.last = map[Milestone]time.Duration{}
	}
	s.last[until] = took
}

// LastRollout returns, for each milestone, how long the last revision to pass it took.
func (s *Stopwatch) LastRollout() map[Milestone]time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.last)
}
