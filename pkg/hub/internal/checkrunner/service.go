package checkrunner

import (
	"container/list"
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These hold for each Integration.
const (
	// callsPerSecond lets 1,000 clusters with a query each keep the default interval.
	callsPerSecond = 50
	// Once busyCalls are under way, only a placement that has none starts another. So those whose calls hang keep no other waiting.
	maxPlacementCalls = 8
	busyCalls         = 32
	maxCalls          = 128
	// maxQuerySpacing is how long a query is not sent again, unless its interval is shorter. Clusters that come due in that time share the next call.
	maxQuerySpacing = 5 * time.Second
	maxRetryAfter   = time.Minute
)

// question is what an attempt wants of a service.
type question struct {
	owner works.Owner
	// query is "" for a call that cannot be shared. Otherwise any call with it will do that was sent at notBefore or later.
	query     string
	notBefore time.Time
	interval  time.Duration
	send      func(context.Context) reply
}

// call is one request to a service.
type call struct {
	query  string
	sentAt time.Time
	cancel context.CancelFunc
	// listeners counts the attempts that wait for it. The service's lock guards it.
	listeners int

	// reply and endedAt are set before done is closed.
	done    chan struct{}
	reply   reply
	endedAt time.Time
}

// waiter is a question in a queue.
type waiter struct {
	question
	ctx     context.Context
	queue   *queue
	element *list.Element
	// call is set before isSent is closed.
	call   *call
	isSent chan struct{}
}

// queue has one placement's waiters, oldest first.
type queue struct {
	owner   works.Owner
	waiters list.List
	calls   int
}

// service limits the calls to one Integration. Placements take turns.
type service struct {
	ctx context.Context

	mu      sync.Mutex
	limiter *rate.Limiter
	// pausedUntil is from the service's Retry-After.
	pausedUntil time.Time
	// timer is set while only time keeps a call from starting.
	timer *time.Timer
	calls int
	// queues are those with waiters or calls. turns has the same, and the one that has gone longest without a call first.
	queues map[works.Owner]*queue
	turns  []*queue
	// waiting and lastCalls are by query. A call stays for maxQuerySpacing after its end.
	waiting   map[string]sets.Set[*waiter]
	lastCalls map[string]*call
}

func newService(ctx context.Context) *service {
	return &service{
		ctx: ctx, limiter: rate.NewLimiter(callsPerSecond, maxPlacementCalls),
		queues: map[works.Owner]*queue{}, waiting: map[string]sets.Set[*waiter]{}, lastCalls: map[string]*call{},
	}
}

// awaitCall returns the call that answers a question, once that has been sent, or nil if ctx ends first. Pass it to release.
func (s *service) awaitCall(ctx context.Context, q question) *call {
	queuedAttempts.Inc()
	defer queuedAttempts.Dec()
	for {
		w, wait := s.enqueue(ctx, q)
		if w != nil {
			async.WaitClosed(ctx, w.isSent)
			s.mu.Lock()
			defer s.mu.Unlock()
			s.dequeue(w)
			return w.call
		}
		if !async.Sleep(ctx, wait) {
			return nil
		}
	}
}

// release notes that an attempt no longer waits for a call, and cancels that if none does.
func (s *service) release(c *call) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.listeners--; c.listeners == 0 && c.endedAt.IsZero() {
		c.cancel()
		s.forget(c)
	}
}

// enqueue returns a waiter, or how long to wait first because the same query has just been sent.
func (s *service) enqueue(ctx context.Context, q question) (*waiter, time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	w := &waiter{question: q, ctx: ctx, isSent: make(chan struct{})}
	if last := s.lastCalls[q.query]; last != nil {
		if !last.sentAt.Before(q.notBefore) {
			w.listenTo(last)
			return w, 0
		}
		if wait := time.Until(last.sentAt.Add(min(q.interval, maxQuerySpacing))); wait > 0 {
			return nil, wait
		}
	}
	if w.queue = s.queues[q.owner]; w.queue == nil {
		w.queue = &queue{owner: q.owner}
		s.queues[q.owner] = w.queue
		s.turns = append(s.turns, w.queue)
	}
	w.element = w.queue.waiters.PushBack(w)
	if q.query != "" {
		if s.waiting[q.query] == nil {
			s.waiting[q.query] = sets.New[*waiter]()
		}
		s.waiting[q.query].Insert(w)
	}
	s.dispatch()
	return w, 0
}

func (w *waiter) listenTo(c *call) {
	c.listeners++
	w.call = c
	close(w.isSent)
}

// dequeue takes a waiter out of its queue, if it is in one.
func (s *service) dequeue(w *waiter) {
	if w.element == nil {
		return
	}
	w.queue.waiters.Remove(w.element)
	w.element = nil
	if s.waiting[w.query].Delete(w).Len() == 0 {
		delete(s.waiting, w.query)
	}
	s.dropIfIdle(w.queue)
}

func (s *service) dropIfIdle(q *queue) {
	if q.calls+q.waiters.Len() == 0 {
		delete(s.queues, q.owner)
		s.turns = slices.DeleteFunc(s.turns, func(other *queue) bool { return other == q })
	}
}

// dispatch starts all the calls that the limits allow.
func (s *service) dispatch() {
	for s.timer == nil && s.calls < maxCalls {
		i := slices.IndexFunc(s.turns, s.canStart)
		if i < 0 {
			return
		}
		next := s.turns[i]
		w := next.waiters.Front().Value.(*waiter)
		if w.ctx.Err() != nil {
			s.dequeue(w)
			continue
		}
		if now := time.Now(); now.Before(s.pausedUntil) || !s.limiter.AllowN(now, 1) {
			s.timer = time.AfterFunc(max(s.pausedUntil.Sub(now), time.Second/callsPerSecond), s.resume)
			return
		}
		s.turns = append(slices.Delete(s.turns, i, i+1), next)
		s.start(w)
	}
}

func (s *service) canStart(q *queue) bool {
	return q.waiters.Len() > 0 && (q.calls == 0 || (q.calls < maxPlacementCalls && s.calls < busyCalls))
}

func (s *service) resume() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.timer = nil
	s.dispatch()
}

// start sends a waiter's question, for it and for all that wait with the same query.
func (s *service) start(w *waiter) {
	ctx, cancel := context.WithCancel(s.ctx)
	c := &call{query: w.query, sentAt: time.Now(), cancel: cancel, done: make(chan struct{})}
	s.calls++
	w.queue.calls++
	listeners := []*waiter{w}
	if w.query != "" {
		s.lastCalls[w.query] = c
		listeners = s.waiting[w.query].UnsortedList()
	}
	for _, listener := range listeners {
		s.dequeue(listener)
		listener.listenTo(c)
	}
	go func() {
		defer cancel()
		s.finish(c, w.queue, w.send(ctx))
	}()
}

func (s *service) finish(c *call, from *queue, result reply) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.reply = result
	c.endedAt = time.Now()
	close(c.done)
	if until := c.endedAt.Add(min(result.attempt.RetryAfter, maxRetryAfter)); until.After(s.pausedUntil) {
		s.pausedUntil = until
	}
	if c.query != "" {
		time.AfterFunc(maxQuerySpacing, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.forget(c)
		})
	}
	s.calls--
	from.calls--
	s.dropIfIdle(from)
	s.dispatch()
}

// forget keeps further attempts from sharing a call.
func (s *service) forget(c *call) {
	if s.lastCalls[c.query] == c {
		delete(s.lastCalls, c.query)
	}
}
