// Package retry is what one pass leaves in memory for the next, and when that pass is due. None of
// it is stored: after a restart, objects are only tried again sooner and waited for again.
package retry

import (
	"sync"
	"time"

	"k8s.io/utils/clock"
)

// Retries start at FirstDelay, and double up to a limit that depends on the cause.
const (
	FirstDelay        = 200 * time.Millisecond
	MaxWaitingDelay   = 10 * time.Second
	MaxFailureDelay   = time.Minute
	MaxPermanentDelay = 10 * time.Minute
)

// Schedule is the clock of one pass, and collects the earliest time at which the next is needed.
type Schedule struct {
	clock.PassiveClock
	// HasChangedCluster is set once the pass has written new content, which may be what a later
	// object lacked. Back-offs are then skipped. It is written only while no object is being applied.
	HasChangedCluster bool

	mu   sync.Mutex
	next time.Time
}

// RetryAfter asks for a pass within delay.
func (s *Schedule) RetryAfter(delay time.Duration) { s.RetryAt(s.Now().Add(delay)) }

// RetryAt asks for a pass no later than at. The zero time asks for none.
func (s *Schedule) RetryAt(at time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !at.IsZero() && (s.next.IsZero() || at.Before(s.next)) {
		s.next = at
	}
}

// Delay returns the time until the next pass, or zero if none was asked for.
func (s *Schedule) Delay() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next.IsZero() {
		return 0
	}
	return max(s.next.Sub(s.Now()), time.Millisecond)
}
