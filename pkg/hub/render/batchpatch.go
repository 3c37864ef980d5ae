package render

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/internal/patching"
)

// preparedPatch is an override's patch for the length of a batch.
type preparedPatch struct {
	// decoded is the patch as it comes back from JSON, where 1.0 is an integer. size is the length of that JSON.
	decoded any
	size    int
	// fits holds the kinds as one of which a merge patch has no faults.
	fits map[checkKey]bool
}

type kindKey struct{ apiVersion, kind string }

func kindKeyOf(object *unstructured.Unstructured) kindKey {
	return kindKey{nested.String(object.Object, "apiVersion"), nested.String(object.Object, "kind")}
}

// checkKey is all of an object that decides which faults a merge patch of it has.
type checkKey struct {
	kindKey
	resource, newerFields string
}

func prepare(patch any) (*preparedPatch, error) {
	data, err := json.Marshal(patch)
	if err != nil {
		return nil, err
	}
	prepared := &preparedPatch{size: len(data), fits: map[checkKey]bool{}}
	return prepared, utiljson.Unmarshal(data, &prepared.decoded)
}

// patch is applyCheckedPatch for an open draft. It leaves the check of the result to close.
func (b *batch) patch(o *override, d *draft) error {
	object := d.open.object
	if err := checkReadsNoSecret(object, o.patch, d.Sensitive); err != nil {
		return err
	}
	if err := o.applyPatch(object, func() error { return b.patchDecoded(object, o.prepared) }); err != nil || !o.isStrict {
		return err
	}
	d.open.schemas = o.schemas
	patch, isMerge := o.patch.(map[string]any)
	if !isMerge {
		return nil
	}
	key := checkKey{kindKeyOf(object), d.Resource, nested.String(object.Object, "metadata", "annotations", v1alpha1.AnnotationNewerFields)}
	if !o.prepared.fits[key] && len(o.schemas.check(asManifest(patch, object), d.Resource)) > 0 {
		return errInBatch
	}
	o.prepared.fits[key] = true
	return nil
}

// patchDecoded is patchToJSON in place.
func (b *batch) patchDecoded(object *unstructured.Unstructured, prepared *preparedPatch) (err error) {
	b.addedBytes += prepared.size
	switch patch := prepared.decoded.(type) {
	case []any:
		copied, err := patching.Operations(object.Object, patch, copiedBytes)
		b.addedBytes += copied
		return err
	case map[string]any:
		key := kindKeyOf(object)
		schema, isKnown := b.kinds[key]
		if !isKnown {
			if typed := strategicType(object); typed != nil {
				if schema, err = patching.NewSchema(typed); err != nil {
					return err
				}
			}
			b.kinds[key] = schema
		}
		if schema == nil {
			patching.Merge(object.Object, patch)
		} else {
			object.Object, err = schema.Merge(object.Object, patch)
		}
		return err
	}
	return errInBatch
}
