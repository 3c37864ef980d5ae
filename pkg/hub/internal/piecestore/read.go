package piecestore

import (
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// readTimeout bounds the attempts to read one content, for which the watch of all Works waits.
	readTimeout = 30 * time.Second
	// unreadableFor is how long a failure stands for the other Works that name the same content.
	unreadableFor = time.Minute
)

func isGone(err error) bool { return apierrors.IsNotFound(err) || apierrors.IsConflict(err) }

// Observe returns the record of a Work. It reads the pieces unless another record has their content.
func (s *Store) Observe(ctx context.Context, work *workv1.ManifestWork, last *works.Observed) *works.Observed {
	return works.ObserveShared(work, last, func(reference *pieces.Reference) *works.SharedContent { return s.read(ctx, reference) })
}

// read returns nil if the content cannot be read. Its Works are then written again from their revision.
func (s *Store) read(ctx context.Context, reference *pieces.Reference) *works.SharedContent {
	if known := s.contents.Find(reference); known != nil {
		return known
	}
	s.mu.Lock()
	failedAt := s.unreadable[reference.Key()]
	s.mu.Unlock()
	if time.Since(failedAt) < unreadableFor {
		return nil
	}

	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	for backoff := async.NewBackoff(2 * time.Second); ; {
		content, err := pieces.Read(ctx, s.Get, reference)
		if err == nil {
			return s.contents.Add(reference, content)
		}
		if pieces.IsLost(err) || apierrors.IsForbidden(err) || !async.Sleep(ctx, backoff()) {
			log.FromContext(ctx).V(1).Info("Cannot read a Work's content", "cause", err.Error())
			s.mu.Lock()
			defer s.mu.Unlock()
			s.unreadable[reference.Key()] = time.Now()
			return nil
		}
	}
}

// Get returns a piece if it is whole.
func (s *Store) Get(ctx context.Context, name string) (*v1alpha1.ContentPiece, error) {
	piece, err := pieces.FromHub(s.config.REST)(ctx, name)
	if err == nil {
		_, err = pieces.Open(name, piece)
	}
	if err != nil {
		return nil, err
	}
	s.recordWhole(piece)
	return piece, nil
}

// has reports whether a piece is stored and whole. It reads one that it has not checked yet, and deletes it if it is damaged.
func (s *Store) has(ctx context.Context, name string) (bool, error) {
	piece := s.informer.Get("", name)
	s.mu.Lock()
	isChecked := piece != nil && s.checked[name] == piece.version
	s.mu.Unlock()
	if piece == nil || isChecked {
		return isChecked, nil
	}
	switch _, err := s.Get(ctx, name); {
	case errors.Is(err, pieces.ErrDamaged):
		log.FromContext(ctx).Info("Replacing a damaged ContentPiece", "name", name)
		return false, s.delete(ctx, piece)
	case apierrors.IsNotFound(err):
		return false, nil
	default:
		return err == nil, err
	}
}

// Lost returns the clusters whose Works name a piece that is missing or damaged.
func (s *Store) Lost(ctx context.Context, existing map[string]works.Parts) (sets.Set[string], error) {
	var failure error
	lost, isWhole := sets.New[string](), map[*works.SharedContent]bool{nil: true}
	for cluster, parts := range existing {
		for _, part := range parts {
			if _, isKnown := isWhole[part.Content]; !isKnown {
				var err error
				isWhole[part.Content], err = s.hasAll(ctx, part.Content.Pieces)
				failure = errors.Join(failure, err)
			}
			if !part.Deleting && (part.IsUnread() || !isWhole[part.Content]) {
				lost.Insert(cluster)
			}
		}
	}
	return lost, failure
}

// hasAll is false only if a piece is known to be lost.
func (s *Store) hasAll(ctx context.Context, names []string) (bool, error) {
	if !s.isWatching(ctx) {
		// The pieces have gone with their CRD, unless the hub agent merely cannot list them.
		return s.config.IsServed(), nil
	}
	for _, name := range names {
		if has, err := s.has(ctx, name); !has {
			return err != nil, err
		}
	}
	return true, nil
}
