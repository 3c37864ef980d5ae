package content

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
)

// requestTimeout keeps a hub that does not respond from blocking a downloader for long.
const requestTimeout = 20 * time.Second

var errNotStored = errors.New("the piece is not stored on the member")

// reader reads one Work's content from the pieces at hand, and asks for the others.
type reader struct {
	// ask is nil if there is nobody to ask.
	ask pieces.Getter

	mu     sync.Mutex
	atHand map[string]*v1alpha1.ContentPiece
}

func newReader(e entry, ask pieces.Getter) *reader {
	r := &reader{ask: ask, atHand: map[string]*v1alpha1.ContentPiece{}}
	maps.Copy(r.atHand, e.spare)
	for _, piece := range e.last.Pieces {
		r.atHand[piece.Name] = piece
	}
	return r
}

func (r *reader) get(ctx context.Context, name string) (*v1alpha1.ContentPiece, error) {
	r.mu.Lock()
	piece := r.atHand[name]
	r.mu.Unlock()
	switch {
	case piece != nil:
		return piece, nil
	case r.ask == nil:
		return nil, errNotStored
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	piece, err := r.ask(ctx, name)
	if err != nil {
		return nil, err
	}
	// Its metadata can be larger than its data.
	piece = &v1alpha1.ContentPiece{ObjectMeta: metav1.ObjectMeta{Name: name}, Salt: piece.Salt, Data: piece.Data}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.atHand[name] = piece
	return piece, nil
}

// read checks every piece that it uses. After it has met a damaged one, none of those at hand is damaged.
func (r *reader) read(ctx context.Context, work *workv1.ManifestWork) (Version, error) {
	var version Version
	if reference, _ := pieces.ReferenceOf(work); reference != nil {
		content, err := pieces.Read(ctx, r.get, reference)
		if err != nil {
			r.dropDamaged()
			return Version{}, err
		}
		version = Version{content: content, key: reference.Key()}
		for _, name := range content.Pieces {
			version.Pieces = append(version.Pieces, r.atHand[name])
		}
	}
	version, isComplete := version.withWork(work)
	if !isComplete {
		return Version{}, fmt.Errorf("the Work's list of manifests does not fit its pieces: %w", pieces.ErrDamaged)
	}
	return version, nil
}

func (r *reader) dropDamaged() {
	maps.DeleteFunc(r.atHand, func(name string, piece *v1alpha1.ContentPiece) bool {
		_, err := pieces.Open(name, piece)
		return err != nil
	})
}

// download completes a Work's content from the hub.
func (s *Store) download(ctx context.Context, name string) error {
	e := s.entryOf(name)
	if e.cause == nil {
		return nil
	}
	r := newReader(e, s.config.Get)
	version, err := r.read(ctx, e.current)
	cause := causeOf(err)
	if isLasting(cause) {
		// A server that is starting denies everybody, and serves no custom kinds. It may have become ready just now.
		cause = ErrUnreachable
		if s.config.IsHubReady(ctx) {
			version, err = r.read(ctx, e.current)
			cause = causeOf(err)
		}
	}
	if err == nil {
		s.complete(version)
	} else {
		s.fail(e.current, cause, r.atHand)
	}
	return err
}

func causeOf(err error) error {
	switch {
	case err == nil:
		return nil
	case pieces.IsLost(err):
		return ErrMissing
	case apierrors.IsForbidden(err):
		return ErrForbidden
	}
	return ErrUnreachable
}

func isLasting(cause error) bool {
	return errors.Is(cause, ErrMissing) || errors.Is(cause, ErrForbidden)
}

// complete makes a version the last complete one, if it still is the hub's.
func (s *Store) complete(version Version) {
	name := version.Work.Name
	commit := s.config.Declare(version.Work)
	s.mu.Lock()
	defer s.mu.Unlock()
	e, exists := s.entries[name]
	switch {
	case !exists || e.cause == nil:
	case hasSameSpec(e.current, version.Stored):
		s.entries[name] = entry{current: e.current, last: version}
		commit()
		s.config.Enqueue(name)
	default:
		// The newer spec, whose download is queued, probably has most of these pieces.
		e.spare = newReader(entry{last: version}, nil).atHand
		s.entries[name] = e
	}
}

func (s *Store) fail(work *workv1.ManifestWork, cause error, spare map[string]*v1alpha1.ContentPiece) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wasForbidden = s.wasForbidden || errors.Is(cause, ErrForbidden)
	e := s.entries[work.Name]
	if e.cause == nil {
		return
	}
	e.spare = spare
	// A hub that does not answer says nothing about a piece that was missing.
	isNews := !errors.Is(e.cause, cause) && (isLasting(cause) || !isLasting(e.cause))
	if isNews && hasSameSpec(e.current, work) {
		e.cause = cause
		s.config.Enqueue(work.Name)
	}
	s.entries[work.Name] = e
}

// RestorePieces takes in the pieces that the member has stored for a Work, and completes the hub's Work if they
// are enough. Call it before Run, and once at a time for a name.
func (s *Store) RestorePieces(ctx context.Context, name string, stored map[string]*v1alpha1.ContentPiece) {
	e := s.entryOf(name)
	r := newReader(entry{spare: stored}, nil)
	if e.cause != nil {
		if version, err := r.read(ctx, e.current); err == nil {
			s.complete(version)
			return
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if e = s.entries[name]; e.last.Work == nil {
		e.spare = r.atHand
		s.entries[name] = e
	}
}

// RestoreCopy makes the member's copy of a Work its last complete version, unless it has one. It follows
// RestorePieces, and fails if the copy's pieces are missing or damaged.
func (s *Store) RestoreCopy(ctx context.Context, copied *workv1.ManifestWork) error {
	e := s.entryOf(copied.Name)
	if e.last.Work != nil {
		return nil
	}
	r := newReader(e, nil)
	version, err := r.read(ctx, copied)
	s.mu.Lock()
	defer s.mu.Unlock()
	if e = s.entries[copied.Name]; e.last.Work == nil {
		e.last = version
		e.spare = r.atHand
		s.entries[copied.Name] = e
	}
	return err
}
