package join

import (
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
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

// metrics is the Prometheus collector for the member's relation to its hub.
type metrics struct {
	store           *credential.Store
	configMap       *membershipConfigMap
	beats, renewals *prometheus.CounterVec
	lastBeat        atomic.Int64
}

func newMetrics(store *credential.Store, configMap *membershipConfigMap) *metrics {
	m := &metrics{
		store: store, configMap: configMap,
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

func (m *metrics) recordHeartbeat(err error) {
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
	current := m.store.Read().Current
	for desc, at := range map[*prometheus.Desc]int64{expiryDesc: current.Expires, renewalDesc: current.Renew, beatDesc: m.lastBeat.Load()} {
		if at != 0 {
			out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(at))
		}
	}
	present := m.configMap.status().State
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
