package checkrunner

import (
	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/probe"
)

var (
	attemptCount = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "nave_hub_check_attempts_total",
		Help: "Attempts of checks, by type and by outcome: Success, Failure, NoData or Unavailable. Clusters that share a query count one each.",
	}, []string{"type", "outcome"})
	attemptDuration = prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name:    "nave_hub_check_attempt_duration_seconds",
		Help:    "Time from asking a service or a member to its answer, by the check's type.",
		Buckets: []float64{0.01, 0.05, 0.25, 1, 5, 30, 120, 600, 1800},
	}, []string{"type"})
	queuedAttempts = prometheus.NewGauge(prometheus.GaugeOpts{
		Name: "nave_hub_check_attempts_queued",
		Help: "Attempts that are due, and wait for their turn to call an Integration.",
	})

	outcomes = []probe.Outcome{probe.Success, probe.Failure, probe.NoData, probe.Unavailable}
)

func init() {
	metrics.Registry.MustRegister(attemptCount, attemptDuration, queuedAttempts)
	// The series exist from the start, so that a rate sees the first attempt.
	for _, kind := range []v1alpha1.CheckType{v1alpha1.CheckPrometheus, v1alpha1.CheckJob, v1alpha1.CheckHelmTest, v1alpha1.CheckWebhook} {
		attemptDuration.WithLabelValues(string(kind))
		for _, outcome := range outcomes {
			attemptCount.WithLabelValues(string(kind), string(outcome))
		}
	}
}
