package placement

import (
	"context"
	"errors"
	"fmt"
	"time"

	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/internal/version"
	"github.com/nave-fleet/nave/pkg/hub/internal/metrics"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

var results = metrics.NewResults(ctrlmetrics.Registry)

func init() { ctrlmetrics.Registry.MustRegister(version.Metric("hub-agent")) }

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
