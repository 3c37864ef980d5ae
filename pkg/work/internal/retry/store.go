package retry

import (
	"cmp"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// Store keeps each set's state between passes. The zero value is usable, and safe for concurrent use.
type Store struct {
	// sets maps an owner to its SetState.
	sets sync.Map
}

// SetState is the state of one set during a pass. Its methods are not for concurrent use.
type SetState struct {
	// IsUnrecorded is set while the inventory is ahead of what Set.Record last stored, since that failed.
	IsUnrecorded bool
	// Blocked are the objects that waited for a dropped one to be pruned.
	Blocked sets.Set[object.Key]

	store    *Store
	owner    string
	schedule *Schedule
	// previous is nil in a set's first pass. An object's state lasts only if each pass asks for it.
	previous, current map[object.Key]*State
}

func (s *Store) get(owner string) SetState {
	value, _ := s.sets.Load(owner)
	set, _ := value.(SetState)
	return set
}

// Load returns what the set's last pass saved, for a pass with this schedule.
func (s *Store) Load(owner string, schedule *Schedule) *SetState {
	set := s.get(owner)
	set.store = s
	set.owner = owner
	set.schedule = schedule
	set.current = map[object.Key]*State{}
	return &set
}

// Reset makes the set's next pass like its first, except that an inventory which could not be stored is stored then.
func (s *Store) Reset(owner string) {
	s.sets.Store(owner, SetState{IsUnrecorded: s.get(owner).IsUnrecorded})
}

// Forget drops all of a set's state.
func (s *Store) Forget(owner string) { s.sets.Delete(owner) }

// Save keeps the state for the set's next pass.
func (s *SetState) Save() {
	// A map does not shrink, and most objects have no state, so the rest are copied.
	kept := map[object.Key]*State{}
	for key, state := range s.current {
		if !state.isEmpty() {
			kept[key] = state
		}
	}
	s.store.sets.Store(s.owner, SetState{IsUnrecorded: s.IsUnrecorded, Blocked: s.Blocked, previous: kept})
}

// ResetBackoffs has every object that failed or waits tried in this pass, however recent its last try.
func (s *SetState) ResetBackoffs() {
	for _, state := range s.previous {
		state.ResetBackoff()
	}
}

// ForWanted returns the state of an object that the set wants.
func (s *SetState) ForWanted(key object.Key) *State {
	state := cmp.Or(s.previous[key], &State{})
	state.schedule = s.schedule
	// If the object is dropped again, its delay starts again.
	state.DeleteAfter = time.Time{}
	s.current[key] = state
	return state
}

// ForDropped returns the state of an object that the set no longer wants. One that is newly
// dropped starts afresh, and may be deleted after pruneDelay.
func (s *SetState) ForDropped(key object.Key, pruneDelay time.Duration) *State {
	state := s.previous[key]
	switch {
	case s.previous == nil:
		// It was dropped before this Applier saw the set, so other sets have had time to claim it.
		state = &State{DeleteAfter: s.schedule.Now()}
	case state == nil || state.DeleteAfter.IsZero():
		state = &State{DeleteAfter: s.schedule.Now().Add(pruneDelay)}
	}
	state.schedule = s.schedule
	s.current[key] = state
	return state
}

// Forget drops the state of an object that has left the inventory.
func (s *SetState) Forget(key object.Key) { delete(s.current, key) }
