package retry

import (
	"testing"
	"time"

	clocktesting "k8s.io/utils/clock/testing"

	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// passes starts the passes of one set on a fake clock.
type passes struct {
	store Store
	clock *clocktesting.FakeClock
	last  *SetState
}

func newPasses() *passes { return &passes{clock: clocktesting.NewFakeClock(time.Unix(1e9, 0))} }

func (p *passes) next(after time.Duration) *SetState {
	if p.last != nil {
		p.last.Save()
	}
	p.clock.Step(after)
	p.last = p.store.Load("shop", &Schedule{PassiveClock: p.clock})
	return p.last
}

var key = object.Key{Resource: "configmaps", Name: "web"}

func TestPruneDelayStartsAgainWhenAnObjectIsDroppedAgain(t *testing.T) {
	p := newPasses()
	p.next(0).ForWanted(key)
	first := p.next(0).ForDropped(key, time.Minute).DeleteAfter
	if got := p.next(time.Second).ForDropped(key, time.Minute).DeleteAfter; !got.Equal(first) {
		t.Errorf("a second pass moved the deletion from %v to %v", first, got)
	}

	// While it is wanted again, it has some other state that is kept.
	p.next(time.Second).ForWanted(key).IsWatchedByName = true
	got := p.next(time.Hour).ForDropped(key, time.Minute).DeleteAfter
	if want := p.clock.Now().Add(time.Minute); !got.Equal(want) {
		t.Errorf("it may be deleted at %v, want %v", got, want)
	}
}

func TestFirstPassDoesNotDelayPruning(t *testing.T) {
	p := newPasses()
	if got := p.next(0).ForDropped(key, time.Minute).DeleteAfter; got.After(p.clock.Now()) {
		t.Errorf("it may be deleted only at %v", got)
	}
}

func TestBackOff(t *testing.T) {
	p := newPasses()
	var delay time.Duration
	for _, want := range []time.Duration{FirstDelay, 2 * FirstDelay, 4 * FirstDelay, time.Second, time.Second} {
		set := p.next(delay)
		state := set.ForWanted(key)
		if state.CanReuseLast("basis") {
			t.Fatalf("the result is reused after its delay of %v", delay)
		}
		state.Last = Result{Basis: "basis", IsDenied: true}
		state.BackOff(time.Second)
		if delay = set.schedule.Delay(); delay != want {
			t.Errorf("the delay is %v, want %v", delay, want)
		}
		if !p.next(0).ForWanted(key).CanReuseLast("basis") {
			t.Error("the result is not reused before its delay ends")
		}
	}

	// A denial must not outlive its result, or the next one that is reused would hide the object.
	state := p.next(delay).ForWanted(key)
	if state.ResetBackoff(); state.Last.IsDenied || !state.isEmpty() {
		t.Errorf("a reset leaves %+v", state)
	}
}

func TestRepairsAreSpacedOut(t *testing.T) {
	p := newPasses()
	state := p.next(0).ForWanted(key)
	for range immediateRepairs {
		if state.IsRepairPaused() {
			t.Fatal("an early repair is paused")
		}
		state.RecordRepair(object.Drift{Missing: true})
	}
	if drift := state.DriftToReport(&object.Drift{}); !state.IsRepairPaused() || !drift.Fighting {
		t.Errorf("repairs go on, and the drift is %+v", drift)
	}
	if p.next(firstRepairDelay).ForWanted(key).IsRepairPaused() {
		t.Error("the pause does not end")
	}
	if !p.next(resetAfter + time.Second).ForWanted(key).isEmpty() {
		t.Error("the back-off does not expire")
	}
}
