package watcher

import (
	"context"
	"fmt"
	"hash/fnv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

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
	// Spec passes over changes of status, where a kind's generation shows them for that.
	Spec Depth = false
	// SpecAndStatus passes over nothing.
	SpecAndStatus Depth = true
)

// Subscription follows whatever was read in its last Refresh. The watcher's lock guards it.
type Subscription struct {
	watcher *Watcher
	depth   Depth
	wake    func(after time.Duration)

	interests []*interest
	// first and last are the times of the changes since the last Refresh began.
	first, last time.Time
	// edited is set once one of those changes is known to touch content, and comparing while
	// a goroutine is finding out.
	edited, comparing bool
}

// interest is one query, and fingerprints of the objects that it returned, by name.
type interest struct {
	owner   *Subscription
	query   source.Query
	reading bool
	seen    map[string]uint64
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
	if s.first.IsZero() {
		return false
	}
	wait := min(time.Until(s.last.Add(quietPeriod)), time.Until(s.first.Add(longestBurst)))
	if wait > 0 {
		s.wake(wait)
	}
	return wait <= 0
}

// Refresh calls read, and from then on follows exactly what that has read.
func (s *Subscription) Refresh(read func(source.Reader)) {
	w := s.watcher
	w.mu.Lock()
	old := s.interests
	s.interests = nil
	s.first = time.Time{}
	s.edited = false
	w.mu.Unlock()

	defer func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		for _, in := range old {
			w.detach(in)
		}
	}()
	read((*reader)(s))
}

func (s *Subscription) touch() {
	if s.last = time.Now(); s.first.IsZero() {
		s.first = s.last
	}
	s.wake(quietPeriod)
}

// reader is a subscription during Refresh.
type reader Subscription

// Read starts watching before it reads, so that no change falls between the two.
func (r *reader) Read(ctx context.Context, query source.Query, visit func(*unstructured.Unstructured) error) error {
	s, w := (*Subscription)(r), r.watcher
	in := &interest{owner: s, query: query, reading: true, seen: map[string]uint64{}, changed: sets.New[string]()}
	w.mu.Lock()
	s.interests = append(s.interests, in)
	stream := w.attach(in)
	w.mu.Unlock()

	select {
	case <-stream.tried:
	case <-ctx.Done():
		return ctx.Err()
	}
	w.mu.Lock()
	err := stream.err
	w.mu.Unlock()
	if err != nil {
		return err
	}

	seen, contents := map[string]uint64{}, map[string]uint64{}
	err = w.live.Read(ctx, query, func(object *unstructured.Unstructured) error {
		seen[object.GetName()] = in.fingerprint(object)
		contents[object.GetName()] = contentFingerprint(query, object)
		return visit(object)
	})
	w.mu.Lock()
	defer w.mu.Unlock()
	in.seen = seen
	in.contents = contents
	in.reading = false
	s.startComparing()
	return err
}

// affectedBy reports whether the query would now give another result.
func (in *interest) affectedBy(object metav1.Object, gone bool) bool {
	if in.reading {
		return in.query.Name == "" || in.query.Name == object.GetName()
	}
	last, had := in.seen[object.GetName()]
	if gone || !in.query.Matches(object) {
		return had
	}
	return !had || last != in.fingerprint(object)
}

func (in *interest) fingerprint(object metav1.Object) uint64 {
	hash := fnv.New64a()
	if in.owner.depth == SpecAndStatus || !in.query.Kind.CountsEdits || object.GetGeneration() == 0 {
		_, _ = fmt.Fprint(hash, object.GetResourceVersion()) // A hash takes any write.
	} else {
		_, _ = fmt.Fprintf(hash, "%s %d %q %q %t", object.GetUID(), object.GetGeneration(),
			object.GetLabels(), object.GetAnnotations(), object.GetDeletionTimestamp() != nil)
	}
	return hash.Sum64()
}
