package fetcher

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Subscription follows the charts that one placement asked for in its last Refresh.
type Subscription struct {
	fetcher *Fetcher
	wake    func()

	// watches are by the source's name.
	watches map[string]*watch
	// dropped holds the charts of watches that a failed read did not renew, so that they need no second download.
	dropped map[string]source.Chart
	changes int64
}

// Subscribe returns a subscription that calls wake, which must not block, when one of its answers has changed.
func (f *Fetcher) Subscribe(wake func()) *Subscription {
	return &Subscription{fetcher: f, wake: wake, watches: map[string]*watch{}, dropped: map[string]source.Chart{}}
}

// Changes counts how often an answer has changed. Sources that were read at a lower count need reading again.
func (s *Subscription) Changes() int64 {
	s.fetcher.mu.Lock()
	defer s.fetcher.mu.Unlock()
	return s.changes
}

// Close stops the subscription, and the polls that only it needed.
func (s *Subscription) Close() {
	_ = s.Refresh(nil, func(source.Fetcher) error { return nil }) // Nothing is asked for, so nothing is unconfirmed.
}

// Refresh calls read with a Fetcher that never blocks, and from then on follows exactly what that has asked
// for. reported is the placement's status.sources.
//
// A chart that is known from a stored revision is given at once, although the repository may have moved on. If there was
// one, unconfirmed is ErrFetching with its name: such a chart may keep a revision, and must not make one.
func (s *Subscription) Refresh(reported []v1alpha1.SourceStatus, read func(source.Fetcher) error) (unconfirmed error) {
	current := &reading{Subscription: s, reported: reported, asked: sets.New[string]()}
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

func (s *Subscription) drop(name string, w *watch) {
	s.fetcher.detach(w)
	if w.chart != nil {
		s.dropped[name] = *w.chart
	}
}

// reading is a subscription during Refresh.
type reading struct {
	*Subscription
	reported    []v1alpha1.SourceStatus
	asked       sets.Set[string]
	unconfirmed error
}

// Fetch implements source.Fetcher.
func (r *reading) Fetch(_ context.Context, request source.ChartRequest) (source.Chart, error) {
	if request.Unreadable != nil {
		return source.Chart{}, request.Unreadable
	}
	key := keyOf(request)
	r.fetcher.mu.Lock()
	defer r.fetcher.mu.Unlock()
	r.asked.Insert(request.Source)
	w := r.watches[request.Source]
	if w == nil || w.key != key || w.requestID != request.ID || w.interval != request.Interval {
		w = r.replaceWatch(key, request)
	}
	switch {
	case w.err != nil:
		return source.Chart{}, w.err
	case w.chart == nil:
		return source.Chart{}, source.ErrFetching
	case !w.isConfirmed && r.unconfirmed == nil:
		r.unconfirmed = fmt.Errorf("source %s: %w", request.Source, source.ErrFetching)
	}
	return *w.chart, nil
}

func (r *reading) replaceWatch(key repositoryKey, request source.ChartRequest) *watch {
	w := &watch{
		subscription: r.Subscription, key: key, requestID: request.ID, wanted: request.Chart, interval: request.Interval,
		known: request.Stored, due: time.Now(),
	}
	if i := slices.IndexFunc(r.reported, func(status v1alpha1.SourceStatus) bool { return status.Name == request.Source }); i >= 0 {
		w.reported = r.reported[i]
	}
	before := r.watches[request.Source]
	if last, isKnown := r.dropped[request.Source]; isKnown {
		w.known = slices.Concat([]source.Chart{last}, w.known)
	}
	if before != nil && before.chart != nil {
		w.known = slices.Concat([]source.Chart{*before.chart}, w.known)
	}
	for _, chart := range w.known {
		// An archive on the hub cannot have changed. A repository's chart has, if the status has another digest.
		isLast := request.Archive != nil || w.reported.Digest == "" || w.reported.Digest == chart.Origin.Digest
		if isLast && chart.Origin.Request == request.ID {
			w.chart = w.withOrigin(chart)
			w.isConfirmed = request.Archive != nil
			break
		}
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
	r.watches[request.Source] = w
	return w
}

func (s *Subscription) markChanged() {
	s.changes++
	s.wake()
}

// FetchTree implements source.Fetcher.
func (r *reading) FetchTree(context.Context, source.TreeRequest) (source.Tree, error) {
	return source.Tree{}, source.ErrFetching
}
