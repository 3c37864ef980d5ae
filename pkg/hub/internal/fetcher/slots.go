package fetcher

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// freshCalls is how many calls may be in their first patience at once. One that takes longer is waiting for a
	// server and not for the processor, so it lets the next begin, up to maxCalls.
	freshCalls = 4
	patience   = time.Second
	maxCalls   = 32
	// hangingCalls is how many repositories that hung last time are tried again at once, beside the others.
	hangingCalls = 4
)

// slots bound the child processes, in such a way that repositories which hang take no turn from those that answer.
type slots struct {
	fresh, all, hanging *semaphore.Weighted
}

func newSlots() *slots {
	return &slots{fresh: semaphore.NewWeighted(freshCalls), all: semaphore.NewWeighted(maxCalls), hanging: semaphore.NewWeighted(hangingCalls)}
}

// do makes a call in its turn, and reports whether it hung: it failed, and took its time.
func (s *slots) do(ctx context.Context, hungBefore bool, call func() error) (hung bool, err error) {
	lane := s.all
	if hungBefore {
		lane = s.hanging
	}
	if err := lane.Acquire(ctx, 1); err != nil {
		return false, err
	}
	defer lane.Release(1)
	if !hungBefore {
		if err := s.fresh.Acquire(ctx, 1); err != nil {
			return false, err
		}
		release := sync.OnceFunc(func() { s.fresh.Release(1) })
		defer release()
		defer time.AfterFunc(patience, release).Stop()
	}
	began := time.Now()
	err = call()
	return err != nil && time.Since(began) > hangTime, err
}

// hangTime is longer than a refusal takes on a busy machine.
const hangTime = 10 * time.Second
