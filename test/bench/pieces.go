package main

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"sync"

	"k8s.io/client-go/rest"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/pieces"
)

var piecesPath = path.Join("/apis", pieces.Resource.Group, pieces.Resource.Version, pieces.Resource.Resource)

// createPiece takes the client of any API group.
func createPiece(ctx context.Context, client rest.Interface, piece *v1alpha1.ContentPiece) error {
	typed := *piece
	typed.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(v1alpha1.KindContentPiece))
	body, err := json.Marshal(&typed)
	if err != nil {
		return err
	}
	return client.Post().AbsPath(piecesPath).SetHeader("Content-Type", "application/json").Body(body).Do(ctx).Error()
}

// moveToPieces stores all of a Work's manifests in pieces of its own, and has it name those.
func moveToPieces(ctx context.Context, client rest.Interface, work *workv1.ManifestWork) error {
	var manifests [][]byte
	for _, manifest := range work.Spec.Workload.Manifests {
		manifests = append(manifests, manifest.Raw)
	}
	reference, all := pieces.Cut([]byte(work.Name), manifests)
	reference.Objects = len(manifests)
	work.Spec.Workload.Manifests = reference.Manifests()
	for _, piece := range all {
		object, err := piece.Object()
		if err == nil {
			err = createPiece(ctx, client, object)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A pieceCache keeps the pieces that it has read from a hub. It is safe for concurrent use.
type pieceCache struct {
	client rest.Interface
	byName sync.Map
}

// fetch always asks the hub.
func (c *pieceCache) fetch(ctx context.Context, name string) (*v1alpha1.ContentPiece, error) {
	piece, err := pieces.FromHub(c.client)(ctx, name)
	if err == nil {
		c.byName.Store(name, piece)
	}
	return piece, err
}

func (c *pieceCache) get(ctx context.Context, name string) (*v1alpha1.ContentPiece, error) {
	if piece, isKept := c.byName.Load(name); isKept {
		return piece.(*v1alpha1.ContentPiece), nil
	}
	return c.fetch(ctx, name)
}

// expand gives Works all their manifests, from the pieces that the hub has now.
func (t *hubTrial) expand(ctx context.Context, works []workv1.ManifestWork) error {
	cache := &pieceCache{client: t.rest}
	for i := range works {
		expanded, err := pieces.Expand(ctx, cache.get, &works[i])
		if err != nil {
			return fmt.Errorf("the Work %s/%s: %w", works[i].Namespace, works[i].Name, err)
		}
		works[i] = *expanded
	}
	return nil
}

// listExpandedWorks is listWorks with all the manifests.
func (t *hubTrial) listExpandedWorks(ctx context.Context) ([]workv1.ManifestWork, error) {
	works, err := t.listWorks(ctx)
	if err != nil {
		return nil, err
	}
	return works, t.expand(ctx, works)
}
