package desired

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/work/health"
)

// isForHub reports whether a cluster is the hub's own, and the placement asks to be on it. One that was there
// before the hub knew its own cluster does not ask, and is delivered as it always was.
func (b *Builder) isForHub(cluster *schedule.Cluster) bool {
	return cluster.IsHub() && b.in.Owner.Namespace == "" && b.in.Spec != nil && slices.ContainsFunc(b.in.Spec.Clusters.Tolerations, schedule.NamesHubTaint)
}

// adaptToHub returns a result as it goes to the hub's own cluster.
func (b *Builder) adaptToHub(result *render.Result) (*render.Result, error) {
	selected := sets.New[source.ID]()
	for _, object := range b.in.Content.AllObjects() {
		if object.IsHubObject() {
			selected.Insert(object.ID)
		}
	}
	own := source.ID{Group: v1alpha1.GroupVersion.Group, Kind: b.in.Owner.Kind, Name: b.in.Owner.Name}
	adapted := &render.Result{Manifests: slices.Clone(result.Manifests), Matches: result.Matches, OwnBytes: result.OwnBytes}
	for i, manifest := range adapted.Manifests {
		if selected.Has(manifest.ID) {
			// Repairing drift would undo each edit of the source before the hub has read it.
			return nil, fmt.Errorf("%s would be delivered over its own source, since this is the hub's own cluster: omit it there with an override", manifest.ID)
		}
		if manifest.ID == own {
			var err error
			if adapted.Manifests[i], err = adaptOwnManifest(manifest); err != nil {
				return nil, fmt.Errorf("%s: %w", manifest.ID, err)
			}
		}
	}
	return adapted, nil
}

// adaptOwnManifest sets the policy of the manifest by which a placement delivers itself. Its health and its deletion
// would each wait for the very Work that holds it. And if a commit breaks its source or its choice of clusters,
// no later commit arrives, so a correction by hand has to stay.
func adaptOwnManifest(manifest *render.Manifest) (*render.Manifest, error) {
	object, err := manifest.Decode()
	if err != nil {
		return nil, err
	}
	adapted := &render.Manifest{Policy: manifest.Policy}
	adapted.Policy.Health = health.Rule{Healthy: "true"}
	adapted.Policy.OnDelete = v1alpha1.DeleteKeep
	adapted.Policy.OnDrift = v1alpha1.DriftReport
	annotations := labels.Merge(object.GetAnnotations(), labels.Set{
		v1alpha1.AnnotationHealthy:  adapted.Policy.Health.Healthy,
		v1alpha1.AnnotationOnDelete: string(adapted.Policy.OnDelete),
		v1alpha1.AnnotationOnDrift:  string(adapted.Policy.OnDrift),
	})
	delete(annotations, v1alpha1.AnnotationFailed)
	object.SetAnnotations(annotations)
	if adapted.Object, err = source.Encode(object, manifest.Resource); err != nil {
		return nil, err
	}
	adapted.Sensitive = manifest.Sensitive
	adapted.Digest = sha256.Sum256(adapted.JSON)
	return adapted, nil
}
