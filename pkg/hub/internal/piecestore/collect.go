package piecestore

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Collect deletes a placement's pieces that none of its Works names, and that no write has needed since a time. existing
// must be all of those Works, and no write of one may be under way. Nothing goes while a Work's pieces are unknown.
func (s *Store) Collect(ctx context.Context, prefix string, existing map[string]works.Parts, since time.Time) error {
	unnamed := s.piecesOf(prefix)
	seen := map[*works.SharedContent]bool{nil: true}
	for _, parts := range existing {
		for _, part := range parts {
			if part.IsUnread() {
				return nil
			}
			if !seen[part.Content] {
				seen[part.Content] = true
				for _, name := range part.Content.Pieces {
					delete(unnamed, name)
				}
			}
		}
	}

	var deletions errgroup.Group
	deletions.SetLimit(concurrentWrites)
	for name, piece := range unnamed {
		s.mu.Lock()
		isNeeded := !s.neededAt[name].Before(since)
		s.mu.Unlock()
		if !isNeeded {
			deletions.Go(func() error { return s.delete(ctx, piece) })
		}
	}
	return deletions.Wait()
}
