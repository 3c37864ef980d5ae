// Package rendering carries out the planner's requests for charts in the background, and stores what comes of them.
package rendering

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	// maxProcesses bounds the memory of all placements' workers. A chart that hangs holds one.
	maxProcesses = 2
	// A placement gives up its worker after turnLength, so that others get a turn, or after idleTime without a request.
	turnLength = 2 * time.Second
	idleTime   = 250 * time.Millisecond
)

var renders = prometheus.NewCounterVec(prometheus.CounterOpts{
	Name: "nave_hub_chart_renders_total",
	Help: "Charts rendered, by result: success or error. Clusters with equal inputs share one.",
}, []string{"result"})

func init() { metrics.Registry.MustRegister(renders) }

// Pool is what the placements' queues share.
type Pool struct {
	command worker.Command
	// slots are first come, first served.
	slots *semaphore.Weighted
	// ctx outlasts the passes that fill the queues, and ends with Start.
	ctx  context.Context
	stop context.CancelFunc
}

// NewPool returns a pool whose workers run a command.
func NewPool(command worker.Command) *Pool {
	p := &Pool{command: command, slots: semaphore.NewWeighted(maxProcesses)}
	p.ctx, p.stop = context.WithCancel(context.Background())
	return p
}

// Start ends all rendering when ctx ends.
func (p *Pool) Start(ctx context.Context) error {
	<-ctx.Done()
	p.stop()
	return nil
}

// process is one placement's turns at a worker. No worker serves two placements.
type process struct {
	pool *Pool

	mu sync.Mutex
	// worker is nil between turns.
	worker *worker.Process
	endsAt time.Time
	idle   *time.Timer
}

// Render implements charts.Process.
func (p *process) Render(ctx context.Context, request worker.RenderRequest) (*worker.Rendering, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.worker == nil {
		if err := p.pool.slots.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		p.worker = worker.NewProcess(p.pool.command)
		p.endsAt = time.Now().Add(turnLength)
		p.idle = time.AfterFunc(time.Hour, p.Close)
	}
	p.idle.Stop()
	rendering, err := p.worker.Render(ctx, request)
	if err != nil {
		renders.WithLabelValues("error").Inc()
	} else {
		renders.WithLabelValues("success").Inc()
	}
	if time.Now().Before(p.endsAt) {
		p.idle.Reset(idleTime)
	} else {
		p.endTurn()
	}
	return rendering, err
}

// Close ends the turn, if there is one.
func (p *process) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.endTurn()
}

func (p *process) endTurn() {
	if p.worker != nil {
		p.worker.Close()
		p.worker = nil
		p.pool.slots.Release(1)
	}
}
