package forecast

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/seal"
)

// manifestIndex holds the manifests in a placement's Works. Clusters that have the same manifest share one copy.
type manifestIndex struct {
	byCluster map[string][]*deliveredManifest
	byKey     map[manifestKey]*deliveredManifest
}

type deliveredManifest struct {
	source.Object
	// sealedAt is the revision of a sealed object, whose JSON does not show its content.
	sealedAt string
	// isSalted is set for a chart's workload with a restart annotation, which may depend on a key in the charts' State.
	isSalted bool
}

// manifestKey is a manifest's JSON. For a sealed Secret, whose ciphertext differs on each cluster, it is the identity and revision.
type manifestKey struct {
	json, revision string
	id             source.ID
}

func newManifestIndex() manifestIndex {
	return manifestIndex{byCluster: map[string][]*deliveredManifest{}, byKey: map[manifestKey]*deliveredManifest{}}
}

func (x manifestIndex) add(cluster string, manifests []workv1.Manifest, revision string) {
	for _, manifest := range manifests {
		if shared := x.intern(manifest.Raw, revision); shared != nil {
			x.byCluster[cluster] = append(x.byCluster[cluster], shared)
		}
	}
}

// intern returns the shared copy of a manifest, or nil if it cannot be decoded.
func (x manifestIndex) intern(raw []byte, revision string) *deliveredManifest {
	key := manifestKey{json: string(raw)}
	if known := x.byKey[key]; known != nil {
		return known
	}
	object, err := source.Object{JSON: raw}.Decode()
	if err != nil {
		return nil
	}
	manifest := &deliveredManifest{}
	if seal.KeyID(object) != "" {
		key = manifestKey{id: source.IDOf(object), revision: revision}
		if known := x.byKey[key]; known != nil {
			return known
		}
		manifest.sealedAt = revision
	}
	annotations := object.GetAnnotations()
	manifest.isSalted = annotations[v1alpha1.AnnotationRestart] != "" && annotations[v1alpha1.AnnotationHelmRelease] != ""
	removeOCMAnnotations(object)
	if manifest.Object, err = source.Encode(object, ""); err != nil {
		return nil
	}
	x.byKey[key] = manifest
	return manifest
}

// removeOCMAnnotations removes what the hub adds to a manifest for Open Cluster Management's agent.
func removeOCMAnnotations(object *unstructured.Unstructured) {
	if object.GetAnnotations()[v1alpha1.AnnotationContent] == "" {
		return
	}
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", v1alpha1.AnnotationContent)
	path := []string{"spec", "template", "metadata", "annotations"}
	if annotations, _, _ := unstructured.NestedStringMap(object.Object, path...); annotations[v1alpha1.AnnotationRestarted] != "" {
		if len(annotations) > 1 {
			path = append(path, v1alpha1.AnnotationRestarted)
		}
		unstructured.RemoveNestedField(object.Object, path...)
	}
}

// CurrentManifests returns the manifests in a cluster's Works, except those that Input.Unread counts. A sealed object is replaced
// by its plain form, rendered from its revision. It stays sealed if that revision cannot be read or rendered.
func (f *Forecast) CurrentManifests(cluster string) []*source.Object {
	_, isSelected := f.Wanted[cluster]
	rendered := map[string][]*render.Manifest{}
	var objects []*source.Object
	for i, manifest := range f.Input.manifests.byCluster[cluster] {
		objects = append(objects, &manifest.Object)
		revision := manifest.sealedAt
		if revision == "" && manifest.isSalted && !f.Input.CanReadCharts() {
			// The forecast has made up a key, so only its own renderings can be compared.
			revision = f.Input.Works[cluster][0].Revision
		}
		if revision == "" || !isSelected {
			continue
		}
		if _, isTried := rendered[revision]; !isTried {
			rendered[revision] = nil
			if delivery, err := f.Delivery(cluster, revision); err == nil {
				rendered[revision] = delivery.Manifests
			}
		}
		plain := rendered[revision]
		if at, found := slices.BinarySearchFunc(plain, manifest.ID, func(m *render.Manifest, id source.ID) int { return m.Compare(id) }); found {
			objects[i] = &plain[at].Object
		}
	}
	return objects
}
