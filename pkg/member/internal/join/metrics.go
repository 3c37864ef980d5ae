package join

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/log"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/internal/membership"
)

var (
	stateDesc   = prometheus.NewDesc("nave_member_join_state", "1 for the state that joining or leaving is in.", []string{"state"}, nil)
	expiryDesc  = prometheus.NewDesc("nave_member_credential_expiry_timestamp_seconds", "When the credential for the hub expires.", nil, nil)
	renewalDesc = prometheus.NewDesc("nave_member_credential_renewal_timestamp_seconds", "When the credential for the hub is due for renewal.", nil, nil)
	beatDesc    = prometheus.NewDesc("nave_member_last_heartbeat_timestamp_seconds", "When a heartbeat last reached the hub.", nil, nil)

	states = []membership.State{
		membership.Connecting, membership.Pending, membership.Refused, membership.Joined, membership.Suspended, membership.Leaving, membership.Left,
	}
)

// metrics is the Prometheus collector for the member's standing with its hub.
type metrics struct {
	agent           *Agent
	beats, renewals *prometheus.CounterVec
	lastBeat        atomic.Int64
}

func newMetrics(a *Agent) *metrics {
	m := &metrics{
		agent: a,
		beats: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "nave_member_heartbeats_total", Help: "Attempts to renew the Lease on the hub.",
		}, []string{"result"}),
		renewals: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "nave_member_credential_renewals_total", Help: "Attempts to renew the credential for the hub.",
		}, []string{"result"}),
	}
	for _, result := range []string{"success", "failure"} {
		m.beats.WithLabelValues(result)
		m.renewals.WithLabelValues(result)
	}
	return m
}

func resultOf(err error) string {
	if err != nil {
		return "failure"
	}
	return "success"
}

func (m *metrics) register(ctx context.Context) (unregister func()) {
	registry := prometheus.WrapRegistererWith(prometheus.Labels{"managed_cluster": m.agent.Works.ClusterName}, ctrlmetrics.Registry)
	if err := registry.Register(m); err != nil {
		log.FromContext(ctx).Error(err, "Serving no metrics about joining")
		return func() {}
	}
	return func() { registry.Unregister(m) }
}

func (m *metrics) beat(err error) {
	m.beats.WithLabelValues(resultOf(err)).Inc()
	if err == nil {
		m.lastBeat.Store(time.Now().Unix())
	}
}

// Describe implements prometheus.Collector.
func (m *metrics) Describe(out chan<- *prometheus.Desc) {
	m.beats.Describe(out)
	m.renewals.Describe(out)
	for _, desc := range []*prometheus.Desc{stateDesc, expiryDesc, renewalDesc, beatDesc} {
		out <- desc
	}
}

// Collect implements prometheus.Collector.
func (m *metrics) Collect(out chan<- prometheus.Metric) {
	m.beats.Collect(out)
	m.renewals.Collect(out)
	current := m.agent.store.Read().Current
	for desc, at := range map[*prometheus.Desc]int64{expiryDesc: current.Expires, renewalDesc: current.Renew, beatDesc: m.lastBeat.Load()} {
		if at != 0 {
			out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(at))
		}
	}
	present := m.agent.board.status().State
	if present == "" {
		return
	}
	for _, state := range states {
		var value float64
		if state == present {
			value = 1
		}
		out <- prometheus.MustNewConstMetric(stateDesc, prometheus.GaugeValue, value, strings.ToLower(string(state)))
	}
}
