package main

import (
	"context"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/fleet"
)

// floor is the cheapest possible hub: one write for each Work and each piece. It is handed those
// that Nave wrote, reads nothing and reports nothing.
type floor struct {
	delivered, edited snapshot
	// stored is what the server answered, by placement.
	stored map[string][]*workv1.ManifestWork
	client *workv1client.WorkV1Client
}

// A snapshot is a hub's Works and pieces, without what the server has added.
type snapshot struct {
	works  map[client.ObjectKey]*workv1.ManifestWork
	pieces map[string]*v1alpha1.ContentPiece
}

// takeFrom returns a step that fills the snapshot.
func (s *snapshot) takeFrom(t *hubTrial) step {
	written := func(m metav1.ObjectMeta) metav1.ObjectMeta {
		result := metav1.ObjectMeta{Namespace: m.Namespace, Name: m.Name, Labels: m.Labels, Annotations: m.Annotations, Finalizers: m.Finalizers}
		if len(m.ManagedFields) == 0 {
			// Nave has had the server drop them, which takes this.
			result.ManagedFields = []metav1.ManagedFieldsEntry{{}}
		}
		return result
	}
	return func(ctx context.Context) error {
		works, err := t.listWorks(ctx)
		if err != nil {
			return err
		}
		*s = snapshot{works: map[client.ObjectKey]*workv1.ManifestWork{}, pieces: map[string]*v1alpha1.ContentPiece{}}
		for _, work := range works {
			work.ObjectMeta = written(work.ObjectMeta)
			s.works[client.ObjectKeyFromObject(&work)] = &work
		}
		var list v1alpha1.ContentPieceList
		err = t.hub.Client.List(ctx, &list)
		for _, piece := range list.Items {
			piece.ObjectMeta = written(piece.ObjectMeta)
			s.pieces[piece.Name] = &piece
		}
		return err
	}
}

// piecesNotIn returns copies of a placement's pieces that another snapshot lacks.
func (s *snapshot) piecesNotIn(other *snapshot, placement string) (found []*v1alpha1.ContentPiece) {
	for name, piece := range s.pieces {
		if other.pieces[name] == nil && (workKey{name: piece.Labels[v1alpha1.LabelContentFor]}).placement() == placement {
			found = append(found, piece.DeepCopy())
		}
	}
	return found
}

func (*floor) needs() (fleet.ClusterOptions, schema.GroupVersionResource) {
	return fleet.ClusterOptions{HubCRDs: true}, manifestWorks
}

func (f *floor) start(ctx context.Context, t *hubTrial) (err error) {
	if f.client, err = workv1client.NewForConfig(t.hub.user.Config); err != nil {
		return err
	}
	// The server starts a kind's storage at the first request, which Nave too has sent before the clock starts.
	if err := t.hub.Client.List(ctx, &v1alpha1.ContentPieceList{}); err != nil {
		return err
	}
	return addNamespaces(ctx, t)
}

func addNamespaces(ctx context.Context, t *hubTrial) error {
	return inParallel(ctx, t.clusters, func(ctx context.Context, i int) error {
		return t.hub.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: clusterNamed(i)}})
	})
}

func (f *floor) createPieces(ctx context.Context, all []*v1alpha1.ContentPiece) error {
	return inParallel(ctx, len(all), func(ctx context.Context, i int) error { return createPiece(ctx, f.client.RESTClient(), all[i]) })
}

func (f *floor) place(ctx context.Context, _ *hubTrial, _ []string) error {
	if err := f.createPieces(ctx, slices.Collect(maps.Values(f.delivered.pieces))); err != nil {
		return err
	}
	works := slices.Collect(maps.Values(f.delivered.works))
	err := inParallel(ctx, len(works), func(ctx context.Context, i int) (err error) {
		works[i], err = f.client.ManifestWorks(works[i].Namespace).Create(ctx, works[i], metav1.CreateOptions{})
		return err
	})
	if err != nil {
		return err
	}
	f.stored = map[string][]*workv1.ManifestWork{}
	for _, work := range works {
		placement := workKey{name: work.Name}.placement()
		f.stored[placement] = append(f.stored[placement], work)
	}
	return nil
}

// edit needs no value, since Nave was given the same one.
func (f *floor) edit(ctx context.Context, _ *hubTrial, placement, _ string) error {
	if err := f.createPieces(ctx, f.edited.piecesNotIn(&f.delivered, placement)); err != nil {
		return err
	}
	works := f.stored[placement]
	err := inParallel(ctx, len(works), func(ctx context.Context, i int) error {
		edited := f.edited.works[client.ObjectKeyFromObject(works[i])]
		works[i].Annotations = edited.Annotations
		works[i].ManagedFields = edited.ManagedFields
		works[i].Spec = edited.Spec
		_, err := f.client.ManifestWorks(works[i].Namespace).Update(ctx, works[i], metav1.UpdateOptions{})
		return err
	})
	if err != nil {
		return err
	}
	unnamed := f.delivered.piecesNotIn(&f.edited, placement)
	return inParallel(ctx, len(unnamed), func(ctx context.Context, i int) error {
		return f.client.RESTClient().Delete().AbsPath(piecesPath, unnamed[i].Name).Do(ctx).Error()
	})
}
