package works

import (
	"context"
	"strings"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/version"
	"github.com/nave-fleet/nave/pkg/work"
)

var (
	worksDesc = prometheus.NewDesc("nave_member_works", "Works by state.", []string{"state"}, nil)
	driftDesc = prometheus.NewDesc("nave_member_drifted_objects", "Objects that differ from their manifests and are not being repaired.", nil, nil)

	strandedDesc  = prometheus.NewDesc("nave_member_stranded_objects", "Objects left in place by Works that vanished from the hub.", nil, nil)
	connectedDesc = prometheus.NewDesc("nave_member_hub_connected", "1 if the last attempt to watch the hub succeeded.", nil, nil)
	watchesDesc   = prometheus.NewDesc("nave_member_watches", "Open watches on the member's objects.", nil, nil)
)

func init() { ctrlmetrics.Registry.MustRegister(version.Metric("member-agent")) }

// metrics is the agent's Prometheus collector.
type metrics struct {
	agent   *Agent
	actions *prometheus.CounterVec
	repairs prometheus.Counter
}

// registerMetrics serves the metrics until ctx ends. They carry the cluster's name, so that
// one process can run an agent for each of several.
func (a *Agent) registerMetrics(ctx context.Context, running *sync.WaitGroup) *metrics {
	m := &metrics{
		agent: a,
		actions: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "nave_member_object_actions_total", Help: "What passes did to objects. A failure that repeats is counted once.",
		}, []string{"action"}),
		repairs: prometheus.NewCounter(prometheus.CounterOpts{Name: "nave_member_drift_repairs_total", Help: "Times that drift was undone."}),
	}
	for _, action := range []work.Action{work.Created, work.Updated, work.Replaced, work.Deleted, work.Released, work.Failed} {
		m.actions.WithLabelValues(strings.ToLower(string(action)))
	}
	registry := prometheus.WrapRegistererWith(prometheus.Labels{"managed_cluster": a.ClusterName}, ctrlmetrics.Registry)
	if err := registry.Register(m); err != nil {
		a.Logger.Error(err, "Serving no metrics")
		return m
	}
	running.Go(func() {
		<-ctx.Done()
		registry.Unregister(m)
	})
	return m
}

func (m *metrics) count(news []work.Outcome) {
	for _, o := range news {
		m.actions.WithLabelValues(strings.ToLower(string(o.Action))).Inc()
		if o.Drift != nil && o.Drift.Repaired {
			m.repairs.Inc()
		}
	}
}

// Describe implements prometheus.Collector.
func (m *metrics) Describe(out chan<- *prometheus.Desc) { prometheus.DescribeByCollect(m, out) }

// Collect implements prometheus.Collector.
func (m *metrics) Collect(out chan<- prometheus.Metric) {
	m.actions.Collect(out)
	m.repairs.Collect(out)
	gauge := func(desc *prometheus.Desc, value int, labels ...string) {
		out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(value), labels...)
	}

	states, drifted := map[string]int{"healthy": 0, "progressing": 0, "degraded": 0, "deleting": 0}, 0
	m.agent.statuses.Each(func(status workv1.ManifestWorkStatus) {
		states[stateOf(status)]++
		for _, manifest := range status.ResourceStatus.Manifests {
			if meta.IsStatusConditionTrue(manifest.Conditions, v1alpha1.WorkDrifted) {
				drifted++
			}
		}
	})
	for state, n := range states {
		gauge(worksDesc, n, state)
	}
	gauge(driftDesc, drifted)
	gauge(watchesDesc, m.agent.watches.Count())

	connected := 0
	if m.agent.hub.Connected() {
		connected = 1
	}
	gauge(connectedDesc, connected)
	stranded, _ := m.agent.stranded.count()
	gauge(strandedDesc, stranded)
}

func stateOf(status workv1.ManifestWorkStatus) string {
	for _, condition := range []string{workv1.WorkDeleting, workv1.WorkDegraded, workv1.WorkProgressing} {
		if meta.IsStatusConditionTrue(status.Conditions, condition) {
			return strings.ToLower(condition)
		}
	}
	return "healthy"
}
