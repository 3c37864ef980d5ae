package placement

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/internal/version"
	"github.com/nave-fleet/nave/pkg/hub/internal/metrics"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

var (
	results    = metrics.NewResults(ctrlmetrics.Registry)
	workWrites = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "nave_work_writes_total", Help: "Writes to ManifestWorks, by operation and result.",
	}, []string{"operation", "result"})
)

func init() {
	ctrlmetrics.Registry.MustRegister(workWrites, version.Metric("hub-agent"))
	for _, did := range []operation{created, updated, deleted, released} {
		for _, result := range []string{"success", "conflict", "error"} {
			workWrites.WithLabelValues(strings.ToLower(string(did)), result)
		}
	}
}

func count(did operation, err error) {
	result := "success"
	if apierrors.IsConflict(err) {
		result = "conflict"
	} else if err != nil {
		result = "error"
	}
	workWrites.WithLabelValues(strings.ToLower(string(did)), result).Inc()
}

// timeWrites starts the stopwatch for the steps that have just changed a cluster's Works.
func (p *pass) timeWrites(steps []rollout.Step, before map[string]works.Parts, began time.Time) {
	for _, step := range steps {
		if step.Action == rollout.Write {
			p.stopwatch.Wrote(step.Cluster, step.Stamp, before[step.Cluster], p.existing[step.Cluster], began)
		}
	}
}

type collector struct{ *reconciler }

// Start exports the gauges while this process leads, so that replicas never count twice, and
// once it has read the fleet, so that a start does not look like an empty one.
func (c *collector) Start(ctx context.Context) error {
	if errors.Join(c.store.WaitForSync(ctx), c.fleet.WaitForSync(ctx)) != nil {
		return nil // The manager is stopping.
	}
	gauges := metrics.Gauges(c.read)
	if err := ctrlmetrics.Registry.Register(gauges); err != nil {
		return fmt.Errorf("registering metrics: %w", err)
	}
	defer ctrlmetrics.Registry.Unregister(gauges)
	<-ctx.Done()
	return nil
}

func (c *collector) read() metrics.Hub {
	placements := c.tracker.summarised()
	for i := range placements {
		placements[i].Works = c.store.Of(placements[i].Owner)
	}
	return metrics.Hub{
		Shard: c.shard, Placements: placements, Clusters: c.fleet.Snapshot().Clusters, Stranded: c.fleet.Stranded(),
		Works: c.store.Len(), SourceWatches: c.watcher.Watches(),
	}
}

// summarised returns the placements that have a status, written or not, and other shards' as stored.
func (t *tracker) summarised() []metrics.Placement {
	t.mu.Lock()
	defer t.mu.Unlock()
	placements := make([]metrics.Placement, 0, len(t.placements))
	for owner, entry := range t.placements {
		if _, leaving := t.elsewhere[owner]; entry.status != nil && !leaving {
			placements = append(placements, metrics.Placement{
				Owner: owner, Shard: entry.status.Shard, Status: entry.status, LastRollout: entry.state.stopwatch.LastRollout(),
			})
		}
	}
	for _, other := range t.elsewhere {
		placements = append(placements, other.Placement)
	}
	return placements
}
