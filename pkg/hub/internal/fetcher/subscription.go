package fetcher

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// statusSpacing is the time between the wakes of placements of which only the status is to change. So one that a
// commit does change waits behind none of the hundreds that it does not, and commits that come together share a write.
const statusSpacing = 20 * time.Millisecond

// Subscription follows the sources that one placement asked for in its last Refresh.
type Subscription struct {
	// Placement names it in Freshness. It is set before the first Refresh.
	Placement string

	fetcher *Fetcher
	wake    func(after time.Duration)

	// watches are by the source's name.
	watches map[string]*watch
	// dropped holds the items of watches that a failed read did not renew, so that they need no second download.
	dropped map[string]item
	// presumed holds the watches to which the last Refresh gave a stored tree under the name of a later commit.
	presumed []*watch
	changes  int64
	// statusTurn is when it is woken for a change of its status alone.
	statusTurn time.Time
}

// Reported is what a placement's status says of its sources.
type Reported struct {
	Sources []v1alpha1.SourceStatus
	// IsCurrent is set if the status is about the spec as it is, and shows no edit that is still being read.
	IsCurrent bool
	// IsStalled is set if the placement is. Sources may then be those of an earlier spec.
	IsStalled bool
}

// Subscribe returns a subscription that calls wake, which must not block, when one of its answers has changed.
func (f *Fetcher) Subscribe(wake func(after time.Duration)) *Subscription {
	return &Subscription{fetcher: f, wake: wake, watches: map[string]*watch{}, dropped: map[string]item{}}
}

// Changes counts how often an answer has changed. Sources that were read at a lower count need reading again.
func (s *Subscription) Changes() int64 {
	s.fetcher.mu.Lock()
	defer s.fetcher.mu.Unlock()
	return s.changes
}

// Close stops the subscription, and the polls that only it needed.
func (s *Subscription) Close() {
	_ = s.Refresh(Reported{}, func(source.Fetcher) error { return nil }) // Nothing is asked for, so nothing is unconfirmed.
}

// Poll has the subscription's repositories polled at once, and what was found to be of no use downloaded again.
func (s *Subscription) Poll() {
	s.fetcher.mu.Lock()
	defer s.fetcher.mu.Unlock()
	for _, w := range s.watches {
		if r := s.fetcher.repositories[w.key]; r != nil {
			w.isTargetInvalid = false
			r.prompt()
		}
	}
}

// Refresh calls read with a Fetcher that never blocks, and from then on follows exactly what that has asked for.
//
// What is known from a stored revision is given at once, although the repository may have moved on. If there was such a
// source, unconfirmed is ErrFetching with its name: it may keep a revision, and must not make one.
//
// The status names a commit once the newest revision has its content, also if it made no revision. A stored tree is
// then presumed to be that commit's. The caller must call DropPresumed unless read has come to that revision's content.
func (s *Subscription) Refresh(reported Reported, read func(source.Fetcher) error) (unconfirmed error) {
	current := &reading{Subscription: s, reported: reported, asked: sets.New[string]()}
	s.presumed = nil
	err := read(current)
	s.fetcher.mu.Lock()
	defer s.fetcher.mu.Unlock()
	maps.DeleteFunc(s.watches, func(name string, w *watch) bool {
		if !current.asked.Has(name) {
			s.drop(name, w)
		}
		return !current.asked.Has(name)
	})
	if err == nil {
		clear(s.dropped)
	}
	return current.unconfirmed
}

// DropPresumed has the trees that the last Refresh presumed checked out after all, and reports whether there were any.
func (s *Subscription) DropPresumed() bool {
	s.fetcher.mu.Lock()
	defer s.fetcher.mu.Unlock()
	for _, w := range s.presumed {
		w.current = nil
		w.isConfirmed = false
		w.isShareable = false
		w.due = time.Now()
		s.fetcher.repositories[w.key].reschedule()
	}
	return len(s.presumed) > 0
}

func (s *Subscription) drop(name string, w *watch) {
	s.fetcher.detach(w)
	if w.current != nil {
		s.dropped[name] = *w.current
	}
}

// reading is a subscription during Refresh.
type reading struct {
	*Subscription
	reported    Reported
	asked       sets.Set[string]
	unconfirmed error
}

func (r *reading) get(request request) (item, error) {
	key := request.key()
	r.fetcher.mu.Lock()
	defer r.fetcher.mu.Unlock()
	r.asked.Insert(request.source)
	w := r.watches[request.source]
	if w == nil || w.key != key || w.requestID != request.id || w.interval != request.interval {
		w = r.replaceWatch(key, request)
	}
	switch {
	case w.err != nil:
		return item{}, w.err
	case w.current == nil:
		return item{}, source.ErrFetching
	case !w.isConfirmed && r.unconfirmed == nil:
		r.unconfirmed = fmt.Errorf("source %s: %w", request.source, source.ErrFetching)
	}
	return *w.current, nil
}

func (r *reading) replaceWatch(key repositoryKey, request request) *watch {
	w := &watch{
		subscription: r.Subscription, key: key, requestID: request.id, wanted: request.wanted, interval: request.interval,
		isTree: request.repository.Kind != worker.KindCharts, selection: request.selection, selectionKey: fmt.Sprintf("%#v", request.selection),
		known: request.stored, due: time.Now(),
	}
	if i := slices.IndexFunc(r.reported.Sources, func(status v1alpha1.SourceStatus) bool { return status.Name == request.source }); i >= 0 {
		w.reported = r.reported.Sources[i]
	}
	before := r.watches[request.source]
	last, wasDropped := r.dropped[request.source]
	if wasDropped {
		w.known = slices.Concat([]item{last}, w.known)
	}
	if before != nil && before.current != nil {
		w.known = slices.Concat([]item{*before.current}, w.known)
	}
	for _, known := range w.known {
		// An archive on the hub cannot have changed. What a repository holds has, if the status has another digest.
		isLast := request.archive != nil || w.reported.Digest == "" || w.reported.Digest == known.origin.Digest
		if isLast && known.origin.Request == request.id {
			w.current = w.withOrigin(known)
			w.isConfirmed = request.archive != nil
			break
		}
	}
	// Other keys end a stall only once they have been tried.
	if before != nil && before.requestID == request.id && isUnverified(before.err) {
		w.err = before.err
	}
	isFirst := before == nil && !wasDropped
	if w.isTree && isFirst {
		r.resumeTree(w)
	}
	if w.isConfirmed {
		w.known = nil
	} else {
		r.fetcher.attach(w, request)
	}
	// This comes second, so that a poll which both need goes on.
	if before != nil {
		r.fetcher.detach(before)
	}
	r.watches[request.source] = w
	return w
}

// resumeTree has a new watch start from what the status says, which may be later than any stored tree.
func (r *reading) resumeTree(w *watch) {
	if w.reported.Fetched == nil || len(w.known) == 0 {
		return
	}
	if w.current == nil {
		newest := slices.MaxFunc(w.known, func(a, b item) int { return a.origin.Fetched.Compare(b.origin.Fetched) })
		// A new ref with the same files makes no revision either, so the stored tree may answer another request.
		isForThisSpec := r.reported.IsCurrent && (newest.origin.Request == w.requestID || !r.reported.IsStalled)
		if !isForThisSpec || newest.origin.Fetched.After(w.reported.Fetched.Time) {
			return
		}
		// An edit of the keys' Secret leaves no trace in the status, and other keys may open other files.
		w.mayHaveOtherKeys = len(w.selection.Keys) > 0 && newest.origin.Request != w.requestID
		newest.origin.Digest = w.reported.Digest
		// The status does not say which keys that commit has passed.
		newest.origin.Verification = ""
		newest.subject = w.reported.Message
		w.current = w.withOrigin(newest)
		r.presumed = append(r.presumed, w)
	}
	w.current.version = w.reported.Version
}

func (s *Subscription) markChanged() {
	s.changes++
	s.wake(0)
}

// markStatusChanged is for an answer that has the same files as the last.
func (s *Subscription) markStatusChanged() {
	s.changes++
	if now := time.Now(); s.statusTurn.Before(now) {
		s.statusTurn = now.Add(max(s.fetcher.lastStatusTurn.Sub(now), 0) + statusSpacing)
		s.fetcher.lastStatusTurn = s.statusTurn
	}
	s.wake(time.Until(s.statusTurn))
}
