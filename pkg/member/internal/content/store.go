// Package content puts the manifests back into Works that name pieces. It downloads pieces in the background, so
// that a slow hub delays no repair, and keeps each Work's last complete version.
package content

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/member/internal/retryqueue"
)

const (
	// downloaders is how many Works' pieces are downloaded at once.
	downloaders   = 8
	maxRetryDelay = 30 * time.Second
)

// Why a Work's content is unavailable. None names a piece, since a tenant may read the message and a name gives access.
var (
	ErrPending     = errors.New("its content is being read from the hub")
	ErrUnreachable = errors.New("the hub has not answered a request for its content")
	ErrMissing     = errors.New("a piece of its content is missing from the hub, or damaged")
	ErrForbidden   = errors.New("the hub does not let the member get ContentPieces")
)

// Config is what a Store uses of the agent.
type Config struct {
	// Get downloads a piece, and IsHubReady reports whether the hub's API server has finished starting.
	Get        pieces.Getter
	IsHubReady func(ctx context.Context) bool
	// Declare gets each new spec of a Work. If that still names pieces, it later gets the Work with all its manifests.
	// The Store calls the result, in that order and with itself locked, unless the spec has changed meanwhile.
	Declare func(work *workv1.ManifestWork) (commit func())
	// Enqueue is called when Resolve has a new answer for a Work that has not changed.
	Enqueue func(name string)
}

// Version is a Work whose content is complete.
type Version struct {
	// Work has all the manifests. Stored is that Work as the hub has it, and Pieces are all that it names.
	Work, Stored *workv1.ManifestWork
	Pieces       []*v1alpha1.ContentPiece

	// content is nil if the Work names no pieces, and key is otherwise its reference's.
	content *pieces.Content
	key     string
}

// withWork returns the version for another state of the Work, if that needs no other pieces.
func (v Version) withWork(work *workv1.ManifestWork) (Version, bool) {
	reference, own := pieces.ReferenceOf(work)
	if reference == nil {
		return Version{Work: work, Stored: work}, true
	}
	if reference.Key() != v.key {
		return Version{}, false
	}
	manifests, err := v.content.Merge(own)
	if err != nil {
		return Version{}, false
	}
	v.Stored = work
	v.Work = new(*work)
	v.Work.Spec.Workload.Manifests = manifests
	return v, true
}

// entry is what is known of the Work of one name.
type entry struct {
	// current is the Work on the hub, or nil if the hub has not shown it.
	current *workv1.ManifestWork
	// last is the last complete version, if any. It is current's unless cause says why not.
	last  Version
	cause error
	// spare has pieces for a version that is not complete, so that no retry downloads them again.
	spare map[string]*v1alpha1.ContentPiece
}

// Store is safe for concurrent use.
type Store struct {
	config    Config
	downloads *retryqueue.Queue

	mu           sync.Mutex
	entries      map[string]entry
	wasForbidden bool
}

// NewStore returns a Store that downloads once it runs.
func NewStore(config Config) *Store {
	s := &Store{config: config, entries: map[string]entry{}}
	s.downloads = retryqueue.New("content", downloaders, maxRetryDelay, s.download)
	return s
}

// Run downloads pieces until ctx ends.
func (s *Store) Run(ctx context.Context) { s.downloads.Run(ctx) }

// Observe must get every change of a Work before Resolve does. It returns why the Work's content is unavailable, or nil.
func (s *Store) Observe(work *workv1.ManifestWork) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.entries[work.Name]
	isNew := !hasSameSpec(e.current, work)
	declared := work
	switch version, isComplete := e.last.withWork(work); {
	case isComplete:
		// A restored copy can complete a spec that was declared without its manifests.
		isNew = isNew || e.cause != nil
		e = entry{last: version}
		declared = version.Work
	case isNew:
		e.cause = ErrPending
		s.downloads.Add(work.Name)
	case !maps.Equal(e.current.Annotations, work.Annotations) || !maps.Equal(e.current.Labels, work.Labels):
		// The hub changes an annotation once it has stored lost pieces again.
		s.downloads.Add(work.Name)
	}
	e.current = work
	s.entries[work.Name] = e
	if isNew {
		s.config.Declare(declared)()
	}
	return e.cause
}

// hasSameSpec also tells a deleted Work from a live one. before may be nil.
func hasSameSpec(before, after *workv1.ManifestWork) bool {
	if before == nil || before.UID != after.UID || before.Generation != after.Generation {
		return false
	}
	return before.DeletionTimestamp.Equal(after.DeletionTimestamp)
}

// Forget drops a Work that has gone from the hub.
func (s *Store) Forget(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.entries, name)
}

// ForgetCopy drops what was restored for a Work, unless the hub has that Work.
func (s *Store) ForgetCopy(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.entries[name].current == nil {
		delete(s.entries, name)
	}
}

func (s *Store) entryOf(name string) entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.entries[name]
}

// Resolve returns a Work with its content, or one of this package's errors. It makes no request.
func (s *Store) Resolve(work *workv1.ManifestWork) (Version, error) {
	e := s.entryOf(work.Name)
	if version, isComplete := e.last.withWork(work); isComplete {
		return version, nil
	}
	if e.cause == nil || !hasSameSpec(e.current, work) {
		// The Work has changed since the caller read it, or has gone.
		return Version{}, ErrPending
	}
	return Version{}, e.cause
}

// Last returns the last complete version of a Work with all its manifests, or nil.
func (s *Store) Last(name string) *workv1.ManifestWork { return s.entryOf(name).last.Work }

// Incomplete returns the names of the hub's Works whose content is unavailable.
func (s *Store) Incomplete() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Keys(s.entries)), func(name string) bool { return s.entries[name].cause == nil })
}

// WasForbidden reports whether the hub has denied this Store a piece.
func (s *Store) WasForbidden() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.wasForbidden
}
