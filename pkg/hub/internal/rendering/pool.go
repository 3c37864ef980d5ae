// Package rendering carries out the planner's requests for charts in the background, and stores what comes of them.
package rendering

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/semaphore"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	// These bound the memory of all placements' workers. A rendering that outlasts a turn moves to a
	// slow slot once one is free, so that a chart which hangs keeps nobody waiting.
	maxProcesses     = 2
	maxSlowProcesses = 2
	// A placement gives up its worker after turnLength if others wait for a turn, or after idleTime without a request.
	turnLength = 2 * time.Second
	idleTime   = 250 * time.Millisecond
)

var renders = prometheus.NewCounterVec(prometheus.CounterOpts{
	Name: "nave_hub_chart_renders_total",
	Help: "Charts rendered, by result: success or error. Clusters with equal inputs share one.",
}, []string{"result"})

// Both series exist from the start, so that a rate sees the first render.
var successfulRenders, failedRenders = renders.WithLabelValues("success"), renders.WithLabelValues("error")

func init() { metrics.Registry.MustRegister(renders) }

// renderWorker is a worker.Process.
type renderWorker interface {
	charts.Process
	Close()
}

// Pool is what the placements' queues share.
type Pool struct {
	newWorker func() renderWorker
	// slots are first come, first served.
	slots, slowSlots *semaphore.Weighted
	// ctx outlasts the passes that fill the queues, and ends with Start.
	ctx  context.Context
	stop context.CancelFunc
}

// NewPool returns a pool whose workers run a command.
func NewPool(command worker.Command) *Pool {
	return newPool(func() renderWorker { return worker.NewProcess(command) })
}

func newPool(newWorker func() renderWorker) *Pool {
	p := &Pool{newWorker: newWorker, slots: semaphore.NewWeighted(maxProcesses), slowSlots: semaphore.NewWeighted(maxSlowProcesses)}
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
	// worker is nil between turns, and otherwise holds one of slots.
	worker renderWorker
	slots  *semaphore.Weighted
	endsAt time.Time
	idle   *time.Timer
}

// Render implements charts.Process.
func (p *process) Render(ctx context.Context, request worker.RenderRequest) (*worker.Rendering, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.worker != nil {
		p.idle.Stop()
	} else if err := p.beginTurn(ctx); err != nil {
		return nil, err
	}
	untilRendered, cancel := context.WithCancel(ctx)
	moved := make(chan struct{})
	slow := time.AfterFunc(turnLength, func() {
		defer close(moved)
		if p.pool.slowSlots.Acquire(untilRendered, 1) == nil {
			p.slots.Release(1)
			p.slots = p.pool.slowSlots
		}
	})
	rendering, err := p.worker.Render(ctx, request)
	cancel()
	if !slow.Stop() {
		<-moved
	}
	if err != nil {
		failedRenders.Inc()
	} else {
		successfulRenders.Inc()
	}
	if time.Now().Before(p.endsAt) || p.extendTurn() {
		p.idle = time.AfterFunc(idleTime, p.Close)
	}
	return rendering, err
}

func (p *process) beginTurn(ctx context.Context) error {
	if err := p.pool.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	p.slots = p.pool.slots
	p.worker = p.pool.newWorker()
	p.endsAt = time.Now().Add(turnLength)
	return nil
}

// extendTurn keeps the worker for another turn if no other placement waits, and otherwise ends it.
func (p *process) extendTurn() bool {
	p.slots.Release(1)
	p.slots = p.pool.slots
	p.endsAt = time.Now().Add(turnLength)
	if !p.slots.TryAcquire(1) {
		p.worker.Close()
		p.worker = nil
	}
	return p.worker != nil
}

// Close ends the turn, if there is one.
func (p *process) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.worker != nil {
		p.worker.Close()
		p.worker = nil
		p.slots.Release(1)
	}
}
