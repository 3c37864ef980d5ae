package rendering

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

const (
	// Outcomes are stored together: once none has come for quietTime, or the first is maxBatchTime old.
	quietTime    = 100 * time.Millisecond
	maxBatchTime = 2 * time.Second
	// saveTimeout bounds a save, which Close waits for.
	saveTimeout = 30 * time.Second
)

// Placement is what a Queue needs of one.
type Placement struct {
	Store *charts.Store
	Ask   charts.Ask
	Kinds func() (*source.Kinds, error)
	// Wake is called when there is a new State.
	Wake func()
}

// Queue renders one placement's charts. It runs nothing while there are no requests.
type Queue struct {
	placement Placement
	process   *process
	ctx       context.Context
	cancel    context.CancelFunc
	running   sync.WaitGroup

	mu sync.Mutex
	// state is nil until it is loaded.
	state *charts.State
	usage *charts.Usage
	// waiting have not been started. busy holds the releases from the start of a request until its outcome is in the state.
	waiting []*charts.Request
	busy    sets.Set[charts.Release]
	// more tells run of new requests. It is nil while that does not run.
	more chan struct{}
}

// NewQueue returns an empty queue.
func (p *Pool) NewQueue(placement Placement) *Queue {
	q := &Queue{placement: placement, process: &process{pool: p}, busy: sets.New[charts.Release]()}
	q.ctx, q.cancel = context.WithCancel(p.ctx)
	return q
}

// State returns what is stored, with the failures since it was loaded.
func (q *Queue) State(ctx context.Context) (_ *charts.State, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.state == nil {
		// Nothing runs before the first Set.
		q.state, err = q.placement.Store.Load(ctx)
	}
	return q.state, err
}

// Set replaces the requests that have not been started. They were made from a state, and if that is no longer the
// queue's they are dropped: some may have been carried out, and the placement has been woken to make them again.
func (q *Queue) Set(from *charts.State, requests []*charts.Request, usage *charts.Usage) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if from == nil || from != q.state {
		return
	}
	q.usage = usage
	q.waiting = slices.DeleteFunc(slices.Clone(requests), func(request *charts.Request) bool { return q.busy.Has(request.Release) })
	switch {
	case len(q.waiting) == 0:
	case q.more == nil:
		more := make(chan struct{}, 1)
		q.more = more
		q.running.Go(func() { q.run(more) })
	default:
		select {
		case q.more <- struct{}{}:
		default:
		}
	}
}

// Close returns once nothing more is rendered or stored.
func (q *Queue) Close() {
	q.cancel()
	q.running.Wait()
}

// run starts requests and stores their outcomes, until there are none.
func (q *Queue) run(more <-chan struct{}) {
	defer q.process.Close()
	renderer := &charts.Renderer{Process: q.process, Ask: q.placement.Ask, Kinds: q.placement.Kinds}
	outcomes := make(chan charts.Outcome, charts.Concurrency)
	var (
		started int
		batch   []charts.Outcome
		due     <-chan time.Time
		latest  time.Time
	)
	for {
		state, requests := q.take(charts.Concurrency - started)
		for _, request := range requests {
			started++
			q.running.Go(func() { outcomes <- renderer.RenderOne(q.ctx, state, request) })
		}
		if started == 0 && len(batch) > 0 {
			due = time.After(0)
		}
		if started+len(batch) == 0 && q.finish() {
			return
		}
		select {
		case <-q.ctx.Done():
			return
		case <-more:
		case outcome := <-outcomes:
			started--
			if batch = append(batch, outcome); len(batch) == 1 {
				latest = time.Now().Add(maxBatchTime)
			}
			due = time.After(min(quietTime, time.Until(latest)))
		case <-due:
			renderer.Forget(q.save(batch))
			batch = nil
			due = nil
		}
	}
}

// take starts up to some number of the waiting requests.
func (q *Queue) take(limit int) (*charts.State, []*charts.Request) {
	q.mu.Lock()
	defer q.mu.Unlock()
	taken := q.waiting[:min(limit, len(q.waiting))]
	q.waiting = q.waiting[len(taken):]
	for _, request := range taken {
		q.busy.Insert(request.Release)
	}
	return q.state, taken
}

// finish notes that run ends, unless there is a request after all.
func (q *Queue) finish() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 {
		q.waiting = nil
		q.more = nil
	}
	return q.more == nil
}

// save stores the state after some outcomes, and only then lets the planner see it.
func (q *Queue) save(batch []charts.Outcome) *charts.State {
	q.mu.Lock()
	last, usage := q.state, q.usage
	q.mu.Unlock()
	if q.ctx.Err() != nil {
		return last
	}
	next := last.With(batch, usage, time.Now())
	if slices.ContainsFunc(batch, charts.Outcome.HasVersion) {
		// A write that was cancelled could still arrive after the placement's Secrets have been deleted.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(q.ctx), saveTimeout)
		defer cancel()
		if err := q.placement.Store.Save(ctx, next); err != nil {
			next = q.afterFailedSave(ctx, last, batch, err)
		}
	}

	q.mu.Lock()
	q.state = next
	for _, outcome := range batch {
		q.busy.Delete(outcome.Release())
	}
	q.mu.Unlock()
	q.placement.Wake()
	return next
}

// afterFailedSave returns the state after a save has failed. It may have happened all the same, or another agent may have saved.
func (q *Queue) afterFailedSave(ctx context.Context, last *charts.State, batch []charts.Outcome, cause error) *charts.State {
	if stored, err := q.placement.Store.Load(ctx); err == nil {
		last = last.ReplacedBy(stored)
	}
	failures := make([]charts.Outcome, len(batch))
	for i, outcome := range batch {
		failures[i] = outcome.Unstored(cause)
	}
	return last.With(failures, nil, time.Now())
}
