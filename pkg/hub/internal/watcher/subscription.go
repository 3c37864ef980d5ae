package watcher

import (
	"context"
	"fmt"
	"hash/fnv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// A burst of edits counts as one: it ends after quietPeriod without another, or at longestBurst.
const (
	quietPeriod  = 200 * time.Millisecond
	longestBurst = 2 * time.Second
)

// Depth says which changes of an object matter.
type Depth bool

const (
	// Spec ignores changes of status, for kinds whose generation tells them from edits.
	Spec Depth = false
	// SpecAndStatus ignores nothing.
	SpecAndStatus Depth = true
)

// Subscription watches whatever was read in its last Refresh. The watcher's lock guards it.
type Subscription struct {
	watcher *Watcher
	depth   Depth
	wake    func(after time.Duration)

	queries []*watchedQuery
	// firstChange and lastChange span the changes since the last Refresh began.
	firstChange, lastChange time.Time
	// edited is set once one of those changes is known to touch content, and comparing while
	// a goroutine is finding out.
	edited, comparing bool
}

// watchedQuery is one query, and fingerprints of the objects that it returned, by name.
type watchedQuery struct {
	subscription *Subscription
	query        source.Query
	reading      bool
	seen         map[string]uint64
	// contents holds the fingerprints of what the query's Content gave.
	contents map[string]uint64
	// changed holds the objects that have changed and are yet to be compared with contents.
	changed sets.Set[string]
}

// Subscribe returns a subscription that calls wake, which must not block, at each change.
func (w *Watcher) Subscribe(depth Depth, wake func(after time.Duration)) *Subscription {
	s := &Subscription{watcher: w, depth: depth, wake: wake}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.subscriptions[s] = true
	return s
}

// Close stops the subscription, and the watches that only it needed.
func (s *Subscription) Close() {
	s.Refresh(func(source.Reader) {})
	s.watcher.mu.Lock()
	defer s.watcher.mu.Unlock()
	delete(s.watcher.subscriptions, s)
}

// Due reports whether something has changed and the burst is over. If it is not over yet,
// wake is called for when it may be.
func (s *Subscription) Due() bool {
	s.watcher.mu.Lock()
	defer s.watcher.mu.Unlock()
	if s.firstChange.IsZero() {
		return false
	}
	wait := min(time.Until(s.lastChange.Add(quietPeriod)), time.Until(s.firstChange.Add(longestBurst)))
	if wait > 0 {
		s.wake(wait)
	}
	return wait <= 0
}

// Refresh calls read, and from then on watches exactly what that has read.
func (s *Subscription) Refresh(read func(source.Reader)) {
	w := s.watcher
	w.mu.Lock()
	old := s.queries
	s.queries = nil
	s.firstChange = time.Time{}
	s.edited = false
	w.mu.Unlock()

	defer func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		for _, q := range old {
			w.detach(q)
		}
	}()
	read((*reader)(s))
}

func (s *Subscription) markChanged() {
	if s.lastChange = time.Now(); s.firstChange.IsZero() {
		s.firstChange = s.lastChange
	}
	s.wake(quietPeriod)
}

// reader is a subscription during Refresh.
type reader Subscription

// Read starts watching before it reads, so that no change falls between the two.
func (r *reader) Read(ctx context.Context, query source.Query, visit func(*unstructured.Unstructured) error) error {
	s, w := (*Subscription)(r), r.watcher
	q := &watchedQuery{subscription: s, query: query, reading: true, seen: map[string]uint64{}, changed: sets.New[string]()}
	w.mu.Lock()
	s.queries = append(s.queries, q)
	watch := w.attach(q)
	w.mu.Unlock()

	if !async.WaitClosed(ctx, watch.attempted) {
		return ctx.Err()
	}
	w.mu.Lock()
	err := watch.err
	w.mu.Unlock()
	if err != nil {
		return err
	}

	seen, contents := map[string]uint64{}, map[string]uint64{}
	err = w.live.Read(ctx, query, func(object *unstructured.Unstructured) error {
		seen[object.GetName()] = q.fingerprint(object)
		contents[object.GetName()] = contentFingerprint(query, object)
		return visit(object)
	})
	w.mu.Lock()
	defer w.mu.Unlock()
	q.seen = seen
	q.contents = contents
	q.reading = false
	s.startComparing()
	return err
}

// isAffectedBy reports whether the query would now give another result.
func (q *watchedQuery) isAffectedBy(object metav1.Object, isDeleted bool) bool {
	if q.reading {
		return q.query.Name == "" || q.query.Name == object.GetName()
	}
	last, wasRead := q.seen[object.GetName()]
	if isDeleted || !q.query.Matches(object) {
		return wasRead
	}
	return !wasRead || last != q.fingerprint(object)
}

func (q *watchedQuery) fingerprint(object metav1.Object) uint64 {
	hash := fnv.New64a()
	if q.subscription.depth == SpecAndStatus || !q.query.Kind.HasGeneration || object.GetGeneration() == 0 {
		_, _ = fmt.Fprint(hash, object.GetResourceVersion()) // A hash takes any write.
	} else {
		_, _ = fmt.Fprintf(hash, "%s %d %q %q %t", object.GetUID(), object.GetGeneration(),
			object.GetLabels(), object.GetAnnotations(), object.GetDeletionTimestamp() != nil)
	}
	return hash.Sum64()
}
