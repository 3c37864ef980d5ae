package placement

import (
	"context"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

var crdKind = schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"}

// gatherDeletion sets whether a deleted placement's CRD or namespace is being deleted too. It asks
// the API server, since a cache may not show that yet.
func (r *reconciler) gatherDeletion(ctx context.Context, state *state, s *plan.Snapshot) (err error) {
	crd := strings.ToLower(s.Owner().Kind) + "s." + v1alpha1.GroupVersion.Group
	r.watchCRD(ctx, state, s.Placement, crd)
	if len(works.Placed(s.Works))+len(works.Placed(s.Tenant.Bound)) == 0 {
		// Every Work has been deleted, so the answers would change nothing.
		return nil
	}
	if s.DeletedWithCRD, err = isTerminating(ctx, r.live, crdKind, crd); err != nil {
		return err
	}
	if namespace := s.Placement.GetNamespace(); namespace != "" {
		s.DeletedWithNamespace, err = isTerminating(ctx, r.live, corev1.SchemeGroupVersion.WithKind("Namespace"), namespace)
	}
	return err
}

// watchCRD has the deletion of the CRD wake a placement whose deletion Protect blocks. Deleting that
// placement a second time changes nothing in it, so the CRD would wait for ever.
func (r *reconciler) watchCRD(ctx context.Context, state *state, placement v1alpha1.Placement, crd string) {
	if (rollout.Deletion{Placement: placement}).Policy() != v1alpha1.DeletionProtect {
		state.watches.definition.close()
		return
	}
	read := func(ctx context.Context, reader source.Reader, kinds *source.Kinds) (struct{}, error) {
		kind, _ := kinds.Lookup(crdKind)
		return struct{}{}, reader.Read(ctx, source.Query{Kind: kind, Name: crd}, func(*unstructured.Unstructured) error { return nil })
	}
	if _, failure := state.watches.definition.get(ctx, r.watchRequest(state, placement, watcher.Spec), read); failure != nil {
		// That is no reason to keep the status back.
		state.wake(maxRetryDelay)
	}
}

func isTerminating(ctx context.Context, reader client.Reader, kind schema.GroupVersionKind, name string) (bool, error) {
	object := &metav1.PartialObjectMetadata{}
	object.SetGroupVersionKind(kind)
	if err := reader.Get(ctx, client.ObjectKey{Name: name}, object); err != nil {
		return false, fmt.Errorf("reading %s %s: %w", kind.Kind, name, err)
	}
	return object.DeletionTimestamp != nil, nil
}
