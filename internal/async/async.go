// Package async has the signals, waits, back-off and stoppable goroutines that control loops are
// built from. Every wait ends with its context.
package async

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// Signal wakes one loop. Any number of calls to Notify while the loop is busy count as one.
type Signal chan struct{}

// NewSignal returns a Signal with no notification pending.
func NewSignal() Signal { return make(Signal, 1) }

// Notify never blocks.
func (s Signal) Notify() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// Wait returns at the next notification or, if limit is not zero, after that long. It returns
// false if ctx has ended.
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

// WaitClosed waits for a channel to be closed. It returns false if ctx has ended.
func WaitClosed(ctx context.Context, closed <-chan struct{}) bool {
	select {
	case <-closed:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// Sleep waits for a time. It returns false if ctx has ended.
func Sleep(ctx context.Context, length time.Duration) bool {
	return Signal(nil).Wait(ctx, max(length, 1))
}

// NewBackoff returns delays that double from 250 ms up to ceiling. Each is stretched at random by up
// to as much again, so that agents that failed together do not retry together.
func NewBackoff(ceiling time.Duration) wait.DelayFunc {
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

// Stop cancels the goroutine's context and waits for it to return.
func (t *Task) Stop() {
	if t != nil {
		t.cancel()
		<-t.done
	}
}
