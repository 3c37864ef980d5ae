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
	// While requests are under way, outcomes are stored together once the first is batchTime old. A save writes the
	// whole state, so the next also waits for saveSpacing times as long as it took.
	batchTime   = 500 * time.Millisecond
	saveSpacing = 10
	// cleanUpRetry is the wait before what is no longer needed is dropped, after a save has failed.
	cleanUpRetry = time.Minute
	// saveTimeout bounds a save, which Close waits for.
	saveTimeout = 30 * time.Second
)

// Store keeps a placement's state. A charts.Store is one.
type Store interface {
	Load(context.Context) (*charts.State, error)
	Save(context.Context, *charts.State) error
}

// Placement is what a Queue needs of one.
type Placement struct {
	Store Store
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
	// needsCleanUp is set if the state has more than usage needs.
	needsCleanUp bool
	// nextSave is the earliest time for a save that can wait, and failedAt that of the last one that has failed.
	nextSave, failedAt time.Time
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
	q.needsCleanUp = time.Since(q.failedAt) > cleanUpRetry && q.state.HasUnneeded(usage, time.Now())
	switch {
	case len(q.waiting) == 0 && !q.needsCleanUp:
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
		firstAt time.Time
	)
	for {
		state, requests := q.take(charts.Concurrency - started)
		for _, request := range requests {
			started++
			q.running.Go(func() { outcomes <- renderer.RenderOne(q.ctx, state, request) })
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
				firstAt = time.Now()
			}
		case <-q.whenToSave(len(batch) > 0, started > 0, firstAt):
			renderer.Forget(q.save(batch))
			batch = nil
		}
	}
}

// whenToSave returns nil if there is nothing to save. firstAt is when the first outcome came.
func (q *Queue) whenToSave(hasOutcomes, isRendering bool, firstAt time.Time) <-chan time.Time {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case hasOutcomes && isRendering:
		return time.After(max(time.Until(firstAt.Add(batchTime)), time.Until(q.nextSave)))
	case hasOutcomes:
		return time.After(0)
	case q.needsCleanUp || !isRendering:
		return time.After(time.Until(q.nextSave))
	}
	return nil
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

// finish notes that run ends, unless there is more to do.
func (q *Queue) finish() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) == 0 && !q.needsCleanUp {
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
	began := time.Now()
	next := last.With(batch, usage, began)
	var err error
	if slices.ContainsFunc(batch, charts.Outcome.HasVersion) || last.HasUnneeded(usage, began) {
		// A write that was cancelled could still arrive after the placement's Secrets have been deleted.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(q.ctx), saveTimeout)
		defer cancel()
		if err = q.placement.Store.Save(ctx, next); err != nil {
			next = q.afterFailedSave(ctx, last, batch, err)
		}
	}

	q.mu.Lock()
	q.state = next
	q.needsCleanUp = false
	q.nextSave = time.Now().Add(min(saveSpacing*time.Since(began), saveTimeout))
	if err != nil {
		q.failedAt = time.Now()
	}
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
