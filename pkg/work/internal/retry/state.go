package retry

import (
	"cmp"
	"time"

	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// maxTransientTries is how often a busy or unreachable server is waited for before an object
// fails, which halts or rolls back a rollout. The tries take about 30 seconds.
const maxTransientTries = 8

// State is kept for an object that is failing, waiting or drifting, so that a pass made for
// another object does not repeat this one's requests. One goroutine uses it at a time.
type State struct {
	schedule *Schedule

	// Last is the result of the last try, and Failures counts the tries in a row that failed.
	Last     Result
	Failures int
	retryAt  time.Time
	drift    driftBackoff

	// IsWatchedByName is set while the object may lack our label, which the usual watch selects by.
	IsWatchedByName bool
	// Authorized is the digest of what Set.Authorize last allowed.
	Authorized string
	// IsReplacing is set from the deletion of an object that is being replaced until its creation.
	IsReplacing bool
	// StartedJob is the digest of the Job whose creation this process has recorded beforehand.
	StartedJob string
	// HasCheckedAdditions stands in for the entry's Additions.Checked while there is nothing else
	// to store, so that an upgrade writes no inventory.
	HasCheckedAdditions bool

	PodDiagnosis PodDiagnosis
	StatusWait   StatusWait
	Edit         *Edit

	// DeleteAfter is set for a dropped object: it is when Options.PruneDelay ends.
	DeleteAfter time.Time
}

// Result is an outcome that later passes may repeat without a request.
type Result struct {
	// Basis is the digest of all that the outcome depends on. It is empty if there is no result.
	Basis    string
	Outcome  object.Outcome
	IsDenied bool
}

// PodDiagnosis is what is known of why one generation of a workload is not healthy.
type PodDiagnosis struct {
	Generation      int64
	Since, NextRead time.Time
	Cause           string
}

// StatusWait is the wait for a custom resource's first status. It runs by this process's clock and
// not from the object's creation, so that neither a skewed clock nor a restart cuts it short.
type StatusWait struct {
	Since time.Time
	// Schema is kept once the CRD has been read, so that later passes make no request.
	Schema *StatusSchema
}

// StatusSchema is what a kind's definition declares of its status.
type StatusSchema struct{ HasSubresource, HasConditions bool }

// Edit is a change that the Applier made to a custom resource's spec.
type Edit struct {
	At           time.Time
	StatusBefore any
}

// RecordEdit notes that the object's spec has just been changed, while it had this status.
func (s *State) RecordEdit(status any) { s.Edit = &Edit{At: s.schedule.Now(), StatusBefore: status} }

// CanReuseLast reports whether the last result has this basis and is not due for another try. If
// so, it schedules that try.
func (s *State) CanReuseLast(basis string) bool {
	isDue := !s.retryAt.IsZero() && (s.schedule.HasChangedCluster || !s.schedule.Now().Before(s.retryAt))
	if s.Last.Basis != basis || isDue {
		return false
	}
	s.schedule.RetryAt(s.retryAt)
	return true
}

// ReuseUntilChanged keeps a result that only a change of its basis can alter.
func (s *State) ReuseUntilChanged(result Result) {
	s.Last = result
	s.retryAt = time.Time{}
}

// BackOff schedules the next try. A try that was made before it was due does not count as a
// failure, or passes in quick succession would use up maxTransientTries within a moment.
func (s *State) BackOff(maxDelay time.Duration) {
	now := s.schedule.Now()
	next := now.Add(min(FirstDelay<<min(s.Failures, 16), maxDelay))
	switch {
	case !now.Before(s.retryAt):
		s.retryAt = next
		s.Failures++
	case next.Before(s.retryAt):
		s.retryAt = next
	}
	s.schedule.RetryAt(s.retryAt)
}

// ResetBackoff forgets the last result and the failures.
func (s *State) ResetBackoff() {
	s.ReuseUntilChanged(Result{})
	s.Failures = 0
}

// ShouldRetry reports whether to wait out an error, and not yet fail the object for it.
func (s *State) ShouldRetry(err error) bool {
	return s.Failures < maxTransientTries && errorclass.IsTransient(err)
}

func (s *State) isEmpty() bool {
	hasResult := s.Last.Basis != "" || s.Failures != 0
	hasAccess := s.IsWatchedByName || s.Authorized != ""
	hasNotes := s.HasCheckedAdditions || s.StartedJob != ""
	isChanging := s.IsReplacing || !s.DeleteAfter.IsZero()
	isAwaited := !s.PodDiagnosis.Since.IsZero() || s.StatusWait != (StatusWait{}) || s.Edit != nil
	return !cmp.Or(hasResult, hasAccess, hasNotes, isChanging, isAwaited) && s.hasDriftBackoffExpired()
}
