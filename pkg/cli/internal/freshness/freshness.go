// Package freshness tells when what a command has read may be out of date.
//
// A watch with no events looks the same as one whose connection has gone silent. So the server is asked
// to end each watch after a few seconds, and only that end, which follows all its events, counts as
// proof. A watch that may have ended with events still to send is none.
// Unlike a ping, the end also passes through any proxy, and covers the stream and not only the socket.
package freshness

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// Timing says how quickly silence is noticed.
type Timing struct {
	// Renew is how long each watch lasts, in whole seconds.
	Renew time.Duration
	// Limit is how long a reading counts as current.
	Limit time.Duration
}

// Poll returns how often to check for something that the passing of time alone changes.
func (t Timing) Poll() time.Duration { return t.Limit / 24 }

type timingKey struct{}

// WithTiming returns a context under which commands go by another Timing than the default.
func WithTiming(ctx context.Context, timing Timing) context.Context {
	return context.WithValue(ctx, timingKey{}, timing)
}

// TimingOf returns the Timing of a context.
func TimingOf(ctx context.Context) Timing {
	if timing, isSet := ctx.Value(timingKey{}).(Timing); isSet {
		return timing
	}
	return Timing{Renew: 5 * time.Second, Limit: 12 * time.Second}
}

// ErrSilent means that an answer is overdue.
var ErrSilent = errors.New("the API server is not answering")

// ErrBehind means that changes come faster than the connection carries them.
var ErrBehind = errors.New("the connection is too slow for the changes on the hub")

// State says whether a reading is current.
type State struct {
	// Confirmed is the last time at which it is known to have been. It is zero if nothing is followed.
	Confirmed time.Time
	// Cause says why it is out of date, and is nil if it is not.
	Cause error
}

// And returns the state of a view that is made of two readings.
func (s State) And(other State) State {
	if s.Confirmed.IsZero() || !other.Confirmed.IsZero() && other.Confirmed.Before(s.Confirmed) {
		s.Confirmed = other.Confirmed
	}
	if s.Cause == nil {
		s.Cause = other.Cause
	}
	return s
}

// Age returns the time since t. The monotonic clock stands still while a laptop sleeps, and the wall
// clock can be set back, so it takes the longer of the two.
func Age(t time.Time) time.Duration { return max(time.Since(t), time.Since(t.Round(0))) }

// Tracker holds the State of one reading. The zero value is current until it is first told otherwise.
// It is safe for concurrent use.
type Tracker struct {
	mu    sync.Mutex
	state State
	limit time.Duration
	// isBehind is set while the last watch may have ended with events still to send.
	isBehind atomic.Bool
}

// State returns the state as of now.
func (t *Tracker) State() State {
	t.mu.Lock()
	defer t.mu.Unlock()
	state := t.state
	if state.Cause == nil && !state.Confirmed.IsZero() && Age(state.Confirmed) > t.limit {
		state.Cause = ErrSilent
		if t.isBehind.Load() {
			state.Cause = ErrBehind
		}
	}
	return state
}

// Read records a reading that began at a time, and which expires unless a Watch confirms it. It ends no
// failure, so that a server which answers lists and not watches is not shown as live after each list.
func (t *Tracker) Read(ctx context.Context, began time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.limit = TimingOf(ctx).Limit
	if t.state.Cause == nil {
		t.state.Confirmed = began
	}
}

// Fail makes the reading out of date, until a Watch confirms it or it is Reset.
func (t *Tracker) Fail(cause error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.state.Cause = cause
}

// Reset makes the reading current, with no expiry.
func (t *Tracker) Reset() { t.confirm(time.Time{}) }

func (t *Tracker) confirm(at time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.state = State{Confirmed: at}
}
