package notifier

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
)

var (
	sentTotal = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "nave_notifications_sent_total", Help: "Notifications that a service has taken.",
	}, []string{"integration"})
	failedTotal = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "nave_notifications_failed_total", Help: "Calls to send notifications that have failed.",
	}, []string{"integration"})
	droppedTotal = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "nave_notifications_dropped_total", Help: "Notifications that were given up, by reason: overflow, expired or rejected.",
	}, []string{"integration", "reason"})

	backlogDesc = prometheus.NewDesc("nave_notifications_backlog", "Notifications that wait to be sent.", []string{"integration"}, nil)
	oldestDesc  = prometheus.NewDesc("nave_notifications_oldest_age_seconds", "How long the oldest unsent notification has waited, or 0.", []string{"integration"}, nil)
)

func init() { ctrlmetrics.Registry.MustRegister(sentTotal, failedTotal, droppedTotal) }

// startMetrics exports an Integration's counters at 0, so that their first increase shows.
func startMetrics(name string) {
	sentTotal.WithLabelValues(name)
	failedTotal.WithLabelValues(name)
	for _, reason := range []dropReason{dropOverflow, dropExpired, dropRejected} {
		droppedTotal.WithLabelValues(name, string(reason))
	}
}

func forgetMetrics(name string) {
	for _, counter := range []*prometheus.CounterVec{sentTotal, failedTotal, droppedTotal} {
		counter.DeletePartialMatch(prometheus.Labels{"integration": name})
	}
}

// backlogGauges reads the backlogs at each scrape.
type backlogGauges struct{ *notifier }

// Describe implements prometheus.Collector.
func (backlogGauges) Describe(descs chan<- *prometheus.Desc) {
	descs <- backlogDesc
	descs <- oldestDesc
}

// Collect implements prometheus.Collector.
func (g backlogGauges) Collect(metrics chan<- prometheus.Metric) {
	for _, w := range g.listWorkers() {
		if length, age, isKnown := w.measureBacklog(time.Now()); isKnown {
			metrics <- prometheus.MustNewConstMetric(backlogDesc, prometheus.GaugeValue, float64(length), w.integration.Name)
			metrics <- prometheus.MustNewConstMetric(oldestDesc, prometheus.GaugeValue, age.Seconds(), w.integration.Name)
		}
	}
}

func (w *worker) measureBacklog(now time.Time) (length int, age time.Duration, isKnown bool) {
	w.lock.Lock()
	defer w.lock.Unlock()
	if w.state == nil {
		return 0, 0, false
	}
	if len(w.state.Backlog) > 0 {
		age = max(now.Sub(w.state.Backlog[0].Time), 0)
	}
	return len(w.state.Backlog), age, true
}
