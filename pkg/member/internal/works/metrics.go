package works

import (
	"context"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/version"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/objectcache"
	"github.com/nave-fleet/nave/pkg/member/internal/status"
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
	statuses *status.Writer
	objects  *objectcache.Cache
	hub      *hub.Works
	stranded *strandedCounter

	actions *prometheus.CounterVec
	repairs prometheus.Counter
}

// RegisterMetrics serves a collector's metrics with the cluster's name as a label, so that one process
// can run agents for several clusters.
func RegisterMetrics(ctx context.Context, clusterName string, collector prometheus.Collector) (unregister func()) {
	registry := prometheus.WrapRegistererWith(prometheus.Labels{"managed_cluster": clusterName}, ctrlmetrics.Registry)
	if err := registry.Register(collector); err != nil {
		log.FromContext(ctx).Error(err, "Cannot register metrics")
		return func() {}
	}
	return func() { registry.Unregister(collector) }
}

func newMetrics(statuses *status.Writer, objects *objectcache.Cache, works *hub.Works, stranded *strandedCounter) *metrics {
	m := &metrics{
		statuses: statuses, objects: objects, hub: works, stranded: stranded,
		actions: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "nave_member_object_actions_total", Help: "What passes did to objects. A failure that repeats is counted once.",
		}, []string{"action"}),
		repairs: prometheus.NewCounter(prometheus.CounterOpts{Name: "nave_member_drift_repairs_total", Help: "Times that drift was undone."}),
	}
	for _, action := range []work.Action{work.Created, work.Updated, work.Replaced, work.Deleted, work.Released, work.Failed} {
		m.actions.WithLabelValues(strings.ToLower(string(action)))
	}
	return m
}

func (m *metrics) count(outcomes []work.Outcome) {
	for _, o := range outcomes {
		m.actions.WithLabelValues(strings.ToLower(string(o.Action))).Inc()
		if isRepair(o) {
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
	m.statuses.Each(func(status workv1.ManifestWorkStatus) {
		if checkwork.HasReply(status) {
			return
		}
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
	gauge(watchesDesc, m.objects.WatchCount())

	connected := 0
	if m.hub.IsConnected() {
		connected = 1
	}
	gauge(connectedDesc, connected)
	strandedObjects, _ := m.stranded.count()
	gauge(strandedDesc, strandedObjects)
}

func stateOf(status workv1.ManifestWorkStatus) string {
	for _, condition := range []string{workv1.WorkDeleting, workv1.WorkDegraded, workv1.WorkProgressing} {
		if meta.IsStatusConditionTrue(status.Conditions, condition) {
			return strings.ToLower(condition)
		}
	}
	return "healthy"
}
