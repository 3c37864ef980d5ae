package background

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// Signal wakes one loop. Any number of calls to Raise while it is busy count as one.
type Signal chan struct{}

// NewSignal returns a Signal that is not raised.
func NewSignal() Signal { return make(Signal, 1) }

// Raise never blocks.
func (s Signal) Raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// Wait returns when the signal is raised or, if limit is not zero, after that long. It
// reports whether ctx is still alive. A nil Signal is never raised.
func (s Signal) Wait(ctx context.Context, limit time.Duration) bool {
	var timeout <-chan time.Time
	if limit != 0 {
		timeout = time.After(limit)
	}
	select {
	case <-s:
	case <-timeout:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// Await waits for a channel to be closed, and reports whether ctx is still alive.
func Await(ctx context.Context, closed <-chan struct{}) bool {
	select {
	case <-closed:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// Pause waits, and reports whether ctx is still alive.
func Pause(ctx context.Context, length time.Duration) bool {
	return Signal(nil).Wait(ctx, max(length, 1))
}

// Retries returns growing delays, each between one and two times its step, so that members
// that failed together do not come back together.
func Retries(ceiling time.Duration) wait.DelayFunc {
	return wait.Backoff{Duration: 250 * time.Millisecond, Factor: 2, Jitter: 1, Steps: 64, Cap: ceiling}.DelayFunc()
}

// Task is a goroutine that can be stopped. A nil Task has stopped.
type Task struct {
	cancel context.CancelFunc
	done   chan struct{}
}

// Go starts a Task.
func Go(ctx context.Context, run func(context.Context)) *Task {
	ctx, cancel := context.WithCancel(ctx)
	t := &Task{cancel, make(chan struct{})}
	go func() {
		defer close(t.done)
		run(ctx)
	}()
	return t
}

// Stop returns once the goroutine has.
func (t *Task) Stop() {
	if t != nil {
		t.cancel()
		<-t.done
	}
}
