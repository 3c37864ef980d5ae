package fetcher

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// step is the part of a fetch that one child process does.
type step string

const (
	stepPoll     step = "poll"
	stepDownload step = "download"

	// pollAllowance is how long a poll and its download may take before the source counts as overdue.
	pollAllowance = time.Minute
)

var (
	fetchCount = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "nave_hub_source_fetches_total", Help: "Polls of repositories and downloads from them, by result. Placements that share a repository share these.",
	}, []string{"type", "step", "result"})
	fetchDuration = prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "nave_hub_source_fetch_duration_seconds", Help: "How long a poll or a download took, without the wait for its turn.",
		Buckets: []float64{0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300},
	}, []string{"type", "step"})

	typeLabels = map[worker.RepositoryKind]string{worker.KindCharts: "chart", worker.KindGit: "git", worker.KindArtifact: "oci"}
)

func init() {
	ctrlmetrics.Registry.MustRegister(fetchCount, fetchDuration)
	// The series exist from the start, so that a rate sees the first fetch.
	for _, kind := range typeLabels {
		for _, step := range []step{stepPoll, stepDownload} {
			fetchDuration.WithLabelValues(kind, string(step))
			fetchCount.WithLabelValues(kind, string(step), "success")
			fetchCount.WithLabelValues(kind, string(step), "error")
		}
	}
}

// fetch calls the repository once a slot is free, and measures that.
func (r *repository) fetch(step step, hungBefore bool, call func() error) (hung bool, err error) {
	return r.fetcher.slots.do(r.ctx, hungBefore, func() error {
		began := time.Now()
		err := call()
		// A call that was stopped says nothing of the repository, and an archive on the hub has none.
		if r.ctx.Err() != nil || r.archive != nil {
			return err
		}
		kind, result := typeLabels[r.access.Kind], "success"
		if err != nil {
			result = "error"
		}
		fetchCount.WithLabelValues(kind, string(step), result).Inc()
		fetchDuration.WithLabelValues(kind, string(step)).Observe(time.Since(began).Seconds())
		return err
	})
}

// Freshness says how current the sources of one placement are known to be.
type Freshness struct {
	// Confirmed is the earliest of their last successful polls. It is zero until each has had one.
	Confirmed time.Time
	// Overdue counts those that have had none, or none in their interval.
	Overdue int
}

// Freshness describes each placement that has a repository polled, by its subscription's Placement.
func (f *Fetcher) Freshness(now time.Time) map[string]Freshness {
	f.mu.Lock()
	defer f.mu.Unlock()
	all := map[string]Freshness{}
	for _, r := range f.repositories {
		if r.archive != nil {
			continue
		}
		for w := range r.watches {
			freshness, hasOthers := all[w.subscription.Placement]
			if !hasOthers || w.confirmedAt.Before(freshness.Confirmed) {
				freshness.Confirmed = w.confirmedAt
			}
			longestWait := w.interval + time.Duration(jitter*float64(w.interval))
			if now.Sub(w.confirmedAt) > longestWait+pollAllowance {
				freshness.Overdue++
			}
			all[w.subscription.Placement] = freshness
		}
	}
	return all
}
