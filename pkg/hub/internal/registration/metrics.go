package registration

import (
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	coordinationv1 "k8s.io/api/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
)

var (
	credentialExpiry = prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "nave_hub_cluster_credential_expiry_timestamp_seconds", Help: "When an accepted member's certificate or token expires.",
	}, []string{"managed_cluster", "credential"})
	lastHeartbeat = prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "nave_hub_cluster_heartbeat_timestamp_seconds", Help: "When this process last saw a member's heartbeat.",
	}, []string{"managed_cluster"})
	joinRequests = prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "nave_hub_join_requests", Help: "Requests to join that wait for an administrator, by state.",
	}, []string{"state"})
	renewals = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "nave_hub_certificate_renewals_total", Help: "Members' requests to renew a certificate, by result.",
	}, []string{"result"})
)

func init() { metrics.Registry.MustRegister(credentialExpiry, lastHeartbeat, joinRequests, renewals) }

func recordMetrics(cluster registration.Cluster, lease *coordinationv1.Lease, h heartbeat) {
	name := cluster.GetName()
	if !h.heard.IsZero() {
		lastHeartbeat.WithLabelValues(name).Set(float64(h.heard.Unix()))
	}
	holder, pinned := registration.Pinned(cluster)
	credential := "certificate"
	other := "token"
	annotations := cluster.GetAnnotations()
	if holder.Token {
		credential, other = other, credential
		annotations = lease.Annotations
	}
	credentialExpiry.DeleteLabelValues(name, other)
	if expires, err := time.Parse(time.RFC3339, annotations[v1alpha1.AnnotationCredentialExpires]); err == nil && pinned && cluster.Accepted() {
		credentialExpiry.WithLabelValues(name, credential).Set(float64(expires.Unix()))
	} else {
		credentialExpiry.DeleteLabelValues(name, credential)
	}
}

func deleteMetrics(cluster string) {
	lastHeartbeat.DeleteLabelValues(cluster)
	credentialExpiry.DeleteLabelValues(cluster, "certificate")
	credentialExpiry.DeleteLabelValues(cluster, "token")
}

// requestCount counts the requests for one name that wait for an administrator.
type requestCount struct{ pending, refused int }

// requestGauge keeps joinRequests at the sum of the counts for all names.
type requestGauge struct {
	mu     sync.Mutex
	byName map[string]requestCount
}

func newRequestGauge() *requestGauge {
	// Initialize the counters, because rate() misses the first increment of a new series.
	renewals.WithLabelValues("approved")
	renewals.WithLabelValues("denied")
	return &requestGauge{byName: map[string]requestCount{}}
}

func (g *requestGauge) set(name string, now requestCount) {
	g.mu.Lock()
	defer g.mu.Unlock()
	last := g.byName[name]
	joinRequests.WithLabelValues("pending").Add(float64(now.pending - last.pending))
	joinRequests.WithLabelValues("refused").Add(float64(now.refused - last.refused))
	if g.byName[name] = now; now == (requestCount{}) {
		delete(g.byName, name)
	}
}
