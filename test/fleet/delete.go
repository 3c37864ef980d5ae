package fleet

import (
	"context"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Delete deletes an object. A placement is first given the deletionPolicy Delete, so that its
// objects leave the members.
func Delete(ctx context.Context, c client.Client, object client.Object) error {
	kind, err := c.GroupVersionKindFor(object)
	if err != nil {
		return err
	}
	if kind.Group == v1alpha1.GroupVersion.Group && kind.Kind == v1alpha1.PlacementKind(object.GetNamespace()) {
		patch := client.RawPatch(types.MergePatchType, []byte(`{"spec": {"deletionPolicy": "Delete"}}`))
		if err := c.Patch(ctx, v1alpha1.NewPlacement(object.GetNamespace(), object.GetName()), patch); err != nil {
			return err
		}
	}
	return c.Delete(ctx, object)
}
