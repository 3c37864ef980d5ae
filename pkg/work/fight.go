package work

import "time"

const (
	// freeRepairs in a row are made at once; each further one waits twice as long as the last.
	freeRepairs  = 5
	firstPause   = time.Second
	longestPause = 5 * time.Minute
	// truce is how long, beyond its pause, a repair must last for the count to start again.
	truce = time.Minute
)

// fight counts the repairs of one object that did not last.
type fight struct {
	repairs int
	last    time.Time
	// drift is what the last repair undid.
	drift Drift
}

func (f *fight) pause() time.Duration {
	if f.repairs < freeRepairs {
		return 0
	}
	return min(firstPause<<min(f.repairs-freeRepairs, 16), longestPause)
}

func (f *fight) nextRepair() time.Time { return f.last.Add(f.pause()) }
func (f *fight) pausing() bool         { return time.Now().Before(f.nextRepair()) }
func (f *fight) end() time.Time        { return f.nextRepair().Add(truce) }
func (f *fight) over() bool            { return time.Now().After(f.end()) }

func (it *item) repaired(drift *Drift) {
	f := &it.memory.fight
	if f.over() {
		f.repairs = 0
	}
	f.repairs++
	f.last, f.drift = time.Now(), *drift
	drift.Repaired = true
	it.outcome.Drift = drift
}

// showFight keeps a fight in the outcome until it is over, so that status does not flap with each round.
func (p *pass) showFight(it *item) {
	f := &it.memory.fight
	found := it.outcome.Drift
	unrepaired := found != nil && !found.Repaired
	fighting := f.repairs > freeRepairs || (f.repairs == freeRepairs && unrepaired)
	if !fighting || f.over() {
		return
	}
	drift := f.drift
	drift.Fighting, drift.Repaired = true, found != nil && found.Repaired
	if unrepaired {
		p.retryBy(f.nextRepair())
	}
	it.outcome.Drift = &drift
	p.retryBy(f.end().Add(time.Millisecond))
}
