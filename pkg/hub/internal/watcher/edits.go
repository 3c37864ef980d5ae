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

// noteChange has an object compared with what was read. Its metadata, which is all that the watch
// shows, does not tell an edit of a Service or a ConfigMap from a write that changes no content.
// The caller holds the watcher's lock.
func (in *interest) noteChange(name string) {
	if in.query.Content != nil && !in.owner.edited {
		in.changed.Insert(name)
		in.owner.startComparing()
	}
}

// startComparing starts the subscription's one goroutine for comparing, if there is work for it.
// The caller holds the watcher's lock.
func (s *Subscription) startComparing() {
	if s.comparing {
		return
	}
	if in, name := s.nextChange(); in != nil {
		s.comparing = true
		go s.compare(s.watcher.ctx, in, name)
	}
}

// nextChange takes an object off those that are yet to be compared. One edit is enough to know of.
func (s *Subscription) nextChange() (*interest, string) {
	for _, in := range s.interests {
		if s.edited || in.reading {
			continue
		}
		if name, found := in.changed.PopAny(); found {
			return in, name
		}
	}
	return nil, ""
}

// compare reads one changed object, and goes on to the next. A failed read is left to the Refresh
// that is due anyway.
func (s *Subscription) compare(ctx context.Context, in *interest, name string) {
	ctx, cancel := context.WithTimeout(ctx, longestBurst)
	defer cancel()
	var now uint64
	one := source.Query{Kind: in.query.Kind, Namespace: in.query.Namespace, Name: name}
	err := s.watcher.live.Read(ctx, one, func(object *unstructured.Unstructured) error {
		if in.query.Matches(object) {
			now = contentFingerprint(in.query, object)
		}
		return nil
	})

	s.watcher.mu.Lock()
	defer s.watcher.mu.Unlock()
	// A Refresh that began meanwhile has replaced the interests, and reads the edit itself.
	if err == nil && now != in.contents[name] && slices.Contains(s.interests, in) {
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
