package changes

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// FromSources returns the objects of a source or a revision, as Compare takes them.
func FromSources(objects []source.Object) []*source.Object {
	all := make([]*source.Object, len(objects))
	for i := range objects {
		all[i] = &objects[i]
	}
	return all
}

// FromDelivery returns the objects of a delivery, which may be nil, as Compare takes them.
func FromDelivery(delivery *works.Delivery) []*source.Object {
	if delivery == nil {
		return nil
	}
	objects := make([]*source.Object, len(delivery.Manifests))
	for i, manifest := range delivery.Manifests {
		objects[i] = &manifest.Object
	}
	return objects
}

// WithoutSecretPatches drops the patches of overrides that target Secrets. The hub rejects a patch
// that sets a Secret's value, but the plan would print it first.
func WithoutSecretPatches(overrides []v1alpha1.Override) []v1alpha1.Override {
	overrides = slices.Clone(overrides)
	for i := range overrides {
		if o := &overrides[i]; o.Target.Kind == "Secret" {
			o.Patch = nil
			o.JSONPatch = nil
		}
	}
	return overrides
}
