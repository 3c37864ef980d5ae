// Package piecestore keeps the hub's ContentPieces: it reads those that Works name, creates those
// that a Work is about to name, finds those that are lost, and deletes those that no Work names.
package piecestore

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/keymutex"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/informer"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// listTimeout is how long a first delivery waits for the list of pieces before it goes out with full manifests.
const listTimeout = time.Minute

// Config says how a Store reaches the hub.
type Config struct {
	// REST is the client of any API group.
	REST     rest.Interface
	Metadata metadata.Interface
	// Key returns the hub's digest key.
	Key func(context.Context) ([]byte, error)
	// IsServed reports whether the hub has the kind, and AwaitKind waits for that until the context ends.
	IsServed  func() bool
	AwaitKind func(context.Context) bool
	// Changed is called with the prefix of a placement whose pieces someone else has changed. It must not block.
	Changed func(prefix string)
}

// record is what the watch keeps of a piece.
type record struct {
	name, prefix, version string
	uid                   types.UID
}

func recordOf(piece metav1.Object) *record {
	return &record{name: piece.GetName(), prefix: piece.GetLabels()[v1alpha1.LabelContentFor], version: piece.GetResourceVersion(), uid: piece.GetUID()}
}

// Store is safe for concurrent use.
type Store struct {
	config   Config
	informer *informer.Informer[*record]
	contents works.SharedContents
	// creating has one write of a placement create the pieces that all of them need.
	creating keymutex.KeyMutex

	mu sync.Mutex
	// byPrefix holds each placement's pieces by name.
	byPrefix map[string]map[string]*record
	// checked holds the resource version at which a piece was found to be whole.
	checked map[string]string
	// neededAt holds when a piece was last needed for a write.
	neededAt map[string]time.Time
	// unreadable holds when reading a reference last failed, until any piece comes.
	unreadable map[string]time.Time
}

// New returns a Store that can read at once, and write once it runs.
func New(config Config) *Store {
	s := &Store{
		config: config, creating: keymutex.NewHashed(256),
		byPrefix: map[string]map[string]*record{}, checked: map[string]string{}, neededAt: map[string]time.Time{}, unreadable: map[string]time.Time{},
	}
	client := config.Metadata.Resource(pieces.Resource)
	s.informer = informer.New(informer.Config[*record]{
		Name: pieces.Resource.Resource, List: informer.ListFunc(client.List), Watch: client.Watch, OnChange: s.onChange,
		Transform: func(piece runtime.Object, _ *record) (*record, error) { return recordOf(piece.(metav1.Object)), nil },
	})
	return s
}

// Start watches the pieces' metadata until the context ends.
func (s *Store) Start(ctx context.Context) error {
	if s.config.AwaitKind(ctx) {
		s.informer.Run(ctx)
	}
	return nil
}

func (s *Store) onChange(change informer.Change[*record]) {
	name := change.Key.Name
	s.mu.Lock()
	if old := change.Old; old != nil {
		if delete(s.byPrefix[old.prefix], name); len(s.byPrefix[old.prefix]) == 0 {
			delete(s.byPrefix, old.prefix)
		}
	}
	if piece := change.New; piece != nil {
		if s.byPrefix[piece.prefix] == nil {
			s.byPrefix[piece.prefix] = map[string]*record{}
		}
		s.byPrefix[piece.prefix][name] = piece
		clear(s.unreadable)
	} else {
		delete(s.checked, name)
		delete(s.neededAt, name)
	}
	s.mu.Unlock()
	if piece := cmp.Or(change.New, change.Old); piece != nil && change.Origin != informer.FromCaller {
		s.config.Changed(piece.prefix)
	}
}

// isWatching reports whether the store knows which pieces there are. It is false without their CRD, or the right to list them.
func (s *Store) isWatching(ctx context.Context) bool {
	return s.config.IsServed() && s.informer.WaitForList(ctx, listTimeout) == nil
}

// Sharing returns what a delivery needs to name pieces, or nil if the hub cannot store any.
func (s *Store) Sharing(ctx context.Context) (*works.Sharing, error) {
	if !s.isWatching(ctx) {
		return nil, nil
	}
	key, err := s.config.Key(ctx)
	if err != nil {
		return nil, err
	}
	return &works.Sharing{Key: key, Contents: &s.contents}, nil
}

// piecesOf returns a placement's pieces by name.
func (s *Store) piecesOf(prefix string) map[string]*record {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.byPrefix[prefix])
}

// recordWhole notes a piece that was just written, or read and checked.
func (s *Store) recordWhole(piece metav1.Object) {
	s.mu.Lock()
	s.checked[piece.GetName()] = piece.GetResourceVersion()
	s.mu.Unlock()
	s.informer.RecordResponse(&informer.Item[*record]{Key: cache.MetaObjectToName(piece), ResourceVersion: piece.GetResourceVersion(), Record: recordOf(piece)})
}

// delete deletes a piece unless another has taken its place.
func (s *Store) delete(ctx context.Context, piece *record) error {
	options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(piece.uid))}
	err := s.config.Metadata.Resource(pieces.Resource).Delete(ctx, piece.name, options)
	// Even a failed request may have deleted it, and the next write must not rely on it before the watch shows that.
	s.informer.Modify(cache.NewObjectName("", piece.name), func(cached *record) *record {
		if cached != nil && cached.uid == piece.uid && (err == nil || isGone(err)) {
			return nil
		}
		return cached
	})
	s.mu.Lock()
	delete(s.checked, piece.name)
	s.mu.Unlock()
	if err != nil && !isGone(err) {
		return fmt.Errorf("deleting ContentPiece %s: %w", piece.name, err)
	}
	return nil
}
