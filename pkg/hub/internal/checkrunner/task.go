package checkrunner

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/async"
)

const (
	maxRetryDelay = 15 * time.Second
	// taskTimeout bounds one try.
	taskTimeout = 30 * time.Second
)

// task calls a function when it is asked to, and again until that succeeds. It has no goroutine in between.
type task struct {
	ctx     context.Context
	running *sync.WaitGroup
	do      func(context.Context) error

	mu sync.Mutex
	// dueAt is zero if nothing is asked for.
	dueAt time.Time
	// isSooner is nil while there is no goroutine.
	isSooner async.Signal
}

// request asks for a call that begins no later than after this long, unless the last one has failed.
func (t *task) request(after time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if at := time.Now().Add(after); t.dueAt.IsZero() || at.Before(t.dueAt) {
		t.dueAt = at
	}
	if t.isSooner == nil {
		signal := async.NewSignal()
		t.isSooner = signal
		t.running.Go(func() { t.run(signal) })
	}
	t.isSooner.Notify()
}

func (t *task) run(isSooner async.Signal) {
	var backoff wait.DelayFunc
	for t.ctx.Err() == nil {
		left, isAsked := t.take()
		if !isAsked {
			return
		}
		if left > 0 {
			isSooner.Wait(t.ctx, left)
			continue
		}
		ctx, cancel := context.WithTimeout(t.ctx, taskTimeout)
		err := t.do(ctx)
		cancel()
		if err == nil || t.ctx.Err() != nil {
			backoff = nil
			continue
		}
		log.FromContext(t.ctx).Error(err, "Trying again for the placement's checks")
		if backoff == nil {
			backoff = async.NewBackoff(maxRetryDelay)
		}
		async.Sleep(t.ctx, backoff())
		t.request(0)
	}
}

// take returns the time until a call is due. It takes a request that is due, and notes that run ends if there is none.
func (t *task) take() (left time.Duration, isAsked bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.dueAt.IsZero() {
		t.isSooner = nil
		return 0, false
	}
	if left = time.Until(t.dueAt); left <= 0 {
		t.dueAt = time.Time{}
	}
	return left, true
}
