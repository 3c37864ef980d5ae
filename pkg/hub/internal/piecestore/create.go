package piecestore

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/pkg/hub/works"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

const concurrentWrites = 8

// Ensure creates those of a content's pieces that are not stored and whole. Its error goes into the
// placement's status, so a tenant's does not name them.
func (s *Store) Ensure(ctx context.Context, owner works.Owner, content works.NamedContent) error {
	err := s.ensure(ctx, owner.Prefix(), content)
	if owner.Namespace != "" {
		return redact.ErrorWithout(err, content.Pieces)
	}
	return err
}

func (s *Store) ensure(ctx context.Context, prefix string, content works.NamedContent) error {
	s.creating.LockKey(prefix)
	defer s.creating.UnlockKey(prefix) //nolint:errcheck // It always returns nil.

	missing := sets.New[string]()
	for _, name := range content.Pieces {
		has, err := s.has(ctx, name)
		if err != nil {
			return err
		}
		if !has {
			missing.Insert(name)
		}
	}
	now := time.Now()
	s.mu.Lock()
	for _, name := range content.Pieces {
		s.neededAt[name] = now
	}
	s.mu.Unlock()
	if missing.Len() == 0 {
		return nil
	}

	var writes errgroup.Group
	writes.SetLimit(concurrentWrites)
	for _, piece := range content.Cut() {
		// A text may have the same piece twice.
		if missing.Has(piece.Name) {
			missing.Delete(piece.Name)
			writes.Go(func() error { return s.create(ctx, prefix, piece) })
		}
	}
	return writes.Wait()
}

func (s *Store) create(ctx context.Context, prefix string, piece pieces.Piece) error {
	object, err := piece.Object()
	if err != nil {
		return err
	}
	object.Labels = map[string]string{v1alpha1.LabelContentFor: prefix}
	body, err := json.Marshal(object)
	if err != nil {
		return err
	}
	created := &metav1.PartialObjectMetadata{}
	result := s.config.REST.Post().AbsPath("/apis", pieces.Resource.Group, pieces.Resource.Version, pieces.Resource.Resource).
		SetHeader("Content-Type", "application/json").SetHeader("Accept", "application/json").Body(body).Do(ctx)
	if err = result.Error(); apierrors.IsAlreadyExists(err) {
		// The watch has yet to show it.
		_, err = s.Get(ctx, piece.Name)
	} else if err == nil {
		answer, _ := result.Raw() // Its error is the one above.
		if err = json.Unmarshal(answer, created); err == nil {
			s.recordWhole(created)
		}
	}
	if err != nil {
		return fmt.Errorf("creating ContentPiece %s: %w", piece.Name, err)
	}
	return nil
}
