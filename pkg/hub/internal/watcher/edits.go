package watcher

import (
	"context"
	"encoding/json"
	"hash/fnv"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

// HasUnreadEdit reports whether an object has changed since the last Refresh began, in a part
// that its query counts as content. Wake is called without delay when that becomes true.
func (s *Subscription) HasUnreadEdit() bool {
	s.watcher.mu.Lock()
	defer s.watcher.mu.Unlock()
	return s.edited
}

// queueComparison schedules a comparison of an object with what was read. The watch shows only metadata,
// which does not tell an edit of a Service or a ConfigMap from a write that changes no content. The caller
// holds the watcher's lock.
func (q *watchedQuery) queueComparison(name string) {
	if q.query.Content != nil && !q.subscription.edited {
		q.changed.Insert(name)
		q.subscription.startComparing()
	}
}

// startComparing starts the subscription's one goroutine for comparing, if there is work for it.
// The caller holds the watcher's lock.
func (s *Subscription) startComparing() {
	if s.comparing {
		return
	}
	if q, name := s.popChange(); q != nil {
		s.comparing = true
		go s.compareContent(s.watcher.ctx, q, name)
	}
}

// popChange removes and returns an object that is yet to be compared. It returns none once an edit is known.
func (s *Subscription) popChange() (*watchedQuery, string) {
	for _, q := range s.queries {
		if s.edited || q.reading {
			continue
		}
		if name, found := q.changed.PopAny(); found {
			return q, name
		}
	}
	return nil, ""
}

// compareContent reads one changed object, and then starts on the next. It ignores a failed read, because
// a Refresh is due anyway.
func (s *Subscription) compareContent(ctx context.Context, q *watchedQuery, name string) {
	ctx, cancel := context.WithTimeout(ctx, longestBurst)
	defer cancel()
	var current uint64
	one := source.Query{Kind: q.query.Kind, Namespace: q.query.Namespace, Name: name}
	err := s.watcher.live.Read(ctx, one, func(object *unstructured.Unstructured) error {
		if q.query.Matches(object) {
			current = contentFingerprint(q.query, object)
		}
		return nil
	})

	s.watcher.mu.Lock()
	defer s.watcher.mu.Unlock()
	// A Refresh that began meanwhile has replaced the queries, and reads the edit itself.
	if err == nil && current != q.contents[name] && slices.Contains(s.queries, q) {
		s.edited = true
		s.wake(0)
	}
	s.comparing = false
	s.startComparing()
}

// contentFingerprint returns 0 for an object that adds nothing to the content, as a missing one does.
func contentFingerprint(query source.Query, object *unstructured.Unstructured) uint64 {
	if query.Content == nil {
		return 0
	}
	content := query.Content(object)
	if content == nil {
		return 0
	}
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(content) // It came from JSON, and a hash takes any write.
	return hash.Sum64()
}
