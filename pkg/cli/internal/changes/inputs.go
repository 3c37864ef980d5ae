package changes

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// OfSources returns the objects of a source or a revision, as Compare takes them.
func OfSources(objects []source.Object) []*source.Object {
	all := make([]*source.Object, len(objects))
	for i := range objects {
		all[i] = &objects[i]
	}
	return all
}

// OfDelivery returns the objects of a delivery, which may be nil, as Compare takes them.
func OfDelivery(delivery *works.Delivery) []*source.Object {
	if delivery == nil {
		return nil
	}
	objects := make([]*source.Object, len(delivery.Manifests))
	for i, manifest := range delivery.Manifests {
		objects[i] = &manifest.Object
	}
	return objects
}

// Discreet leaves out the patches of Secrets. One that sets a value is refused, and must not be printed first.
func Discreet(overrides []v1alpha1.Override) []v1alpha1.Override {
	overrides = slices.Clone(overrides)
	for i := range overrides {
		if o := &overrides[i]; o.Target.Kind == "Secret" {
			o.Patch, o.JSONPatch = nil, nil
		}
	}
	return overrides
}
