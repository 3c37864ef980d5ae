package placement

import (
	"context"
	"errors"
	"fmt"
	"time"

	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/internal/version"
	"github.com/nave-fleet/nave/pkg/hub/internal/metrics"
)

var results = metrics.NewResults(ctrlmetrics.Registry)

func init() { ctrlmetrics.Registry.MustRegister(version.Metric("hub-agent")) }

type collector struct{ *reconciler }

// Start exports the gauges while this process leads, so that replicas never count twice, and
// once it has read the fleet, so that a start does not look like an empty one.
func (c *collector) Start(ctx context.Context) error {
	if errors.Join(c.works.WaitForSync(ctx), c.fleet.WaitForSync(ctx)) != nil {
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
	placements := c.tracker.forMetrics()
	freshness := c.fetcher.Freshness(time.Now())
	for i := range placements {
		placements[i].Works = c.works.Of(placements[i].Owner)
		if sources, isPolled := freshness[placements[i].Owner.String()]; isPolled {
			placements[i].Sources = &sources
		}
	}
	return metrics.Hub{
		Shard: c.shard, Placements: placements, Fleet: c.fleet.Snapshot(), Stranded: c.fleet.Stranded(),
		Works: c.works.Len(), SourceWatches: c.watcher.Watches(),
	}
}
