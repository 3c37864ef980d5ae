package retry

import (
	"time"

	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

const (
	// immediateRepairs in a row are made at once; each further one waits twice as long as the last.
	immediateRepairs = 5
	firstRepairDelay = time.Second
	maxRepairDelay   = 5 * time.Minute
	// resetAfter is how long, beyond its delay, a repair must last for the count to start again.
	resetAfter = time.Minute
)

// driftBackoff spaces out the repairs of an object that another writer keeps changing back.
type driftBackoff struct {
	repairs int
	// nextRepair is the earliest time for another repair, and last is what the last one undid.
	nextRepair time.Time
	last       object.Drift
}

func (s *State) hasDriftBackoffExpired() bool {
	return s.schedule.Now().After(s.drift.nextRepair.Add(resetAfter))
}

// IsRepairPaused reports whether drift is to be left in place for now.
func (s *State) IsRepairPaused() bool { return s.schedule.Now().Before(s.drift.nextRepair) }

// ScheduleRepair asks for a pass at the end of the pause.
func (s *State) ScheduleRepair() { s.schedule.RetryAt(s.drift.nextRepair) }

// RecordRepair counts a repair, and returns its drift marked as repaired.
func (s *State) RecordRepair(drift object.Drift) *object.Drift {
	if s.hasDriftBackoffExpired() {
		s.drift.repairs = 0
	}
	s.drift.repairs++
	s.drift.last = drift
	s.drift.nextRepair = s.schedule.Now()
	if excess := s.drift.repairs - immediateRepairs; excess >= 0 {
		s.drift.nextRepair = s.drift.nextRepair.Add(min(firstRepairDelay<<min(excess, 16), maxRepairDelay))
	}
	drift.Repaired = true
	return &drift
}

// DriftToReport returns found, which may be nil, unless repairs are being spaced out. It then
// returns the last repaired drift until the back-off expires, so that status does not flap with each round.
func (s *State) DriftToReport(found *object.Drift) *object.Drift {
	isBackingOff := s.drift.repairs > immediateRepairs || s.drift.repairs == immediateRepairs && found.IsUnrepaired()
	if !isBackingOff || s.hasDriftBackoffExpired() {
		return found
	}
	if found.IsUnrepaired() {
		s.ScheduleRepair()
	}
	s.schedule.RetryAt(s.drift.nextRepair.Add(resetAfter + time.Millisecond))
	drift := s.drift.last
	drift.Fighting = true
	drift.Repaired = found.IsRepaired()
	return &drift
}
