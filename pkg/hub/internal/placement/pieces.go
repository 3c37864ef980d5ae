package placement

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/piecestore"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// sweepDelay is how long pieces that seem to have no placement are kept, for the caches to show one that is new.
const sweepDelay = 10 * time.Second

func (r *reconciler) newPieceStore(client rest.Interface, metadata metadata.Interface, changed func(prefix string)) *piecestore.Store {
	return piecestore.New(piecestore.Config{
		REST: client, Metadata: metadata, Key: r.digestKey.get, Changed: changed,
		AwaitKind: func(ctx context.Context) bool { return r.awaitKind(ctx, v1alpha1.KindContentPiece) },
		IsServed: func() bool {
			kinds, err := r.watcher.Kinds()
			if err != nil {
				return true // Only a discovery that has succeeded shows that a kind is gone.
			}
			_, isServed := kinds.Lookup(v1alpha1.GroupVersion.WithKind(v1alpha1.KindContentPiece))
			return isServed
		},
	})
}

// collectPieces ends a pass that began at a time. A write that went unanswered may yet name what looks unused.
func (r *reconciler) collectPieces(ctx context.Context, state *state, owner works.Owner, began time.Time) error {
	if len(state.steps.unanswered) > 0 {
		return nil
	}
	return r.pieces.Collect(ctx, owner.Prefix(), r.works.Of(owner), began)
}

// pieceSweeper deletes the pieces that no pass will, since their placement has gone: those of orphaned Works, once
// these have gone too. Only the main agent runs it, which alone knows every Work.
type pieceSweeper struct {
	*reconciler
	queue workqueue.TypedDelayingInterface[string]
}

// recheck is called when a placement's Works or pieces change. A piece without its label has no prefix, and any Work may name it.
func (s *pieceSweeper) recheck(prefix string) {
	if s.shard == "" && prefix != "" && !s.tracker.isServing(prefix) {
		s.queue.AddAfter(prefix, sweepDelay)
	}
}

// Start sweeps until the context ends.
func (s *pieceSweeper) Start(ctx context.Context) error {
	context.AfterFunc(ctx, s.queue.ShutDown)
	if s.works.WaitForSync(ctx) != nil {
		return nil //nolint:nilerr // The manager is stopping.
	}
	for {
		prefix, isStopped := s.queue.Get()
		if isStopped {
			return nil
		}
		if err := s.sweep(ctx, prefix); err != nil && ctx.Err() == nil {
			log.FromContext(ctx).Error(err, "Cannot delete the ContentPieces of a placement that has gone", "works", prefix)
			s.queue.AddAfter(prefix, sweepDelay)
		}
		s.queue.Done(prefix)
	}
}

func (s *pieceSweeper) sweep(ctx context.Context, prefix string) error {
	began := time.Now()
	if s.works.HasPrefix(prefix) || s.tracker.isServing(prefix) {
		return nil
	}
	var shared v1alpha1.ClusterPlacementList
	var tenants v1alpha1.TenantPlacementList
	for _, list := range []client.ObjectList{&shared, &tenants} {
		if err := s.client.List(ctx, list, client.UnsafeDisableDeepCopy); err != nil && !meta.IsNoMatchError(err) {
			return err
		}
	}
	isShared := func(placement v1alpha1.ClusterPlacement) bool { return works.OwnerOf(&placement).Prefix() == prefix }
	isTenants := func(placement v1alpha1.TenantPlacement) bool { return works.OwnerOf(&placement).Prefix() == prefix }
	if slices.ContainsFunc(shared.Items, isShared) || slices.ContainsFunc(tenants.Items, isTenants) {
		return nil
	}
	return s.pieces.Collect(ctx, prefix, nil, began)
}

// isServing reports whether this agent makes the passes over the placement that has a prefix.
func (t *tracker) isServing(prefix string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner := range t.followers[prefix] {
		if t.placements[owner].prefixes[0] == prefix {
			return true
		}
	}
	return false
}
