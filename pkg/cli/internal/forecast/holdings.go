package forecast

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// Held is a manifest in a Work. Clusters that hold the same share one.
type Held struct {
	source.Object
	// sealedAt is the revision of a sealed Secret, whose JSON does not say what it holds.
	sealedAt string
}

// heldKey is a manifest's JSON or, since each cluster has its own ciphertext, what was sealed.
type heldKey struct {
	json, revision string
	id             source.ID
}

// AddWork takes in one of the placement's Works.
func (f *Facts) AddWork(work *workv1.ManifestWork) {
	observed := observe(f.Works, work)
	if observed.Deleting {
		return
	}
	for _, manifest := range work.Spec.Workload.Manifests {
		if held := f.share(manifest.Raw, observed.Revision); held != nil {
			f.Holdings[work.Namespace] = append(f.Holdings[work.Namespace], held)
		}
	}
}

func (f *Facts) share(raw []byte, revision string) *Held {
	key := heldKey{json: string(raw)}
	if held := f.shared[key]; held != nil {
		return held
	}
	object, err := source.Object{JSON: raw}.Decode()
	if err != nil {
		return nil
	}
	held := &Held{}
	if seal.KeyID(object) != "" {
		key, held.sealedAt = heldKey{id: source.IDOf(object), revision: revision}, revision
		if known := f.shared[key]; known != nil {
			return known
		}
	}
	unmark(object)
	if held.Object, err = source.Encode(object, ""); err != nil {
		return nil
	}
	f.shared[key] = held
	return held
}

// unmark takes off what packing adds to a manifest for Open Cluster Management's agent.
func unmark(object *unstructured.Unstructured) {
	if object.GetAnnotations()[v1alpha1.AnnotationContent] == "" {
		return
	}
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", v1alpha1.AnnotationContent)
	template := []string{"spec", "template", "metadata", "annotations"}
	if stamps, _, _ := unstructured.NestedStringMap(object.Object, template...); stamps[v1alpha1.AnnotationRestarted] != "" {
		if len(stamps) > 1 {
			template = append(template, v1alpha1.AnnotationRestarted)
		}
		unstructured.RemoveNestedField(object.Object, template...)
	}
}

// Has returns the manifests in a cluster's Works. A sealed Secret is given as its revision has
// it, and stays sealed if that cannot be read.
func (f *Forecast) Has(ctx context.Context, cluster string) ([]*source.Object, error) {
	objects := make([]*source.Object, len(f.Holdings[cluster]))
	rendered := map[string][]*render.Manifest{}
	for i, held := range f.Holdings[cluster] {
		objects[i] = &held.Object
		if _, chosen := f.Wanted[cluster]; held.sealedAt == "" || !chosen {
			continue
		}
		manifests, known := rendered[held.sealedAt]
		if !known {
			builder, err := f.builder(ctx, held.sealedAt)
			if err != nil {
				return nil, err
			}
			if builder != nil {
				if delivery, err := builder.Delivery(f.ByName[cluster]); err == nil {
					manifests = delivery.Manifests
				}
			}
			rendered[held.sealedAt] = manifests
		}
		if at, found := slices.BinarySearchFunc(manifests, held.ID, func(m *render.Manifest, id source.ID) int { return m.Compare(id) }); found {
			objects[i] = &manifests[at].Object
		}
	}
	return objects, nil
}
