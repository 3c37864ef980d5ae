package dryrun

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/preview"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// clusterPreview is what one member has said about the objects that it has, and that the hub cannot see.
type clusterPreview struct {
	existing map[source.ID]*preview.Existing
	// kept has the reason for each dropped object that would stay.
	kept map[source.ID]string
	// others are the objects that a takeover would prune without a manifest.
	others map[source.ID]*changes.Object
	// installed are the releases that it runs already. "" stands for the objects of no chart.
	installed sets.Set[string]
}

func newClusterPreview() *clusterPreview {
	return &clusterPreview{
		existing: map[source.ID]*preview.Existing{}, kept: map[source.ID]string{}, others: map[source.ID]*changes.Object{}, installed: sets.New[string](),
	}
}

// Installed returns the releases that each cluster runs already, for the clusters that run any. "" stands for the objects of no chart.
func (r *Report) Installed() map[string]sets.Set[string] {
	installed := map[string]sets.Set[string]{}
	for cluster, c := range r.previews {
		if c.installed.Len() > 0 {
			// For the hooks of no chart, any installed release makes the change an upgrade.
			installed[cluster] = c.installed.Clone().Insert("")
		}
	}
	return installed
}

// releaseKind is the kind under which a finding names a release.
const releaseKind = "Helm release"

func releaseID(release *preview.Release) source.ID {
	return source.ID{Kind: releaseKind, Namespace: release.Namespace, Name: release.Name}
}

// addOthers records the objects of a release that none of the placement's manifests names. The member has seen only those of one Work.
func (c *clusterPreview) addOthers(q *Request, release *preview.Release) {
	for _, other := range release.Others {
		id := source.ID{Group: other.Group, Kind: other.Kind, Namespace: other.Namespace, Name: other.Name}
		isWanted := slices.ContainsFunc(q.All, func(m *render.Manifest) bool {
			return m.GroupKind() == id.GroupKind() && m.Name == id.Name && (m.Namespace == id.Namespace || id.Namespace == "")
		})
		if isWanted || q.Kept.Has(id) {
			continue
		}
		object := &changes.Object{ID: id, Action: changes.Delete, Note: "of " + releaseID(release).String()}
		if other.KeptBecause != "" {
			object.Action = changes.Release
			object.Note += "; " + other.KeptBecause
		}
		c.others[id] = object
	}
}

// Amend returns the hub's forecast for a cluster, corrected by what the member has said. It does not change objects.
func (r *Report) Amend(cluster string, objects []*changes.Object) []*changes.Object {
	c := r.previews[cluster]
	if c == nil {
		return objects
	}
	var amended []*changes.Object
	for _, object := range objects {
		switch existing, kept := c.existing[object.ID], c.kept[object.ID]; {
		case object.Action.IsHook():
		case c.others[object.ID] != nil:
			continue
		case existing != nil:
			object = r.share(adoptionOf(object, existing))
		case kept != "" && object.Action == changes.Delete:
			object = r.share(&changes.Object{ID: object.ID, Action: changes.Release, Note: kept})
		}
		amended = append(amended, object)
	}
	for _, other := range c.others {
		amended = append(amended, r.share(other))
	}
	changes.Sort(amended)
	return amended
}

// adoptionOf describes an object that the cluster has already by how it differs from what runs.
func adoptionOf(forecast *changes.Object, existing *preview.Existing) *changes.Object {
	object := &changes.Object{ID: forecast.ID, Action: changes.Change, Note: "it exists, and is adopted"}
	for _, field := range existing.Fields {
		object.Fields = append(object.Fields, changes.Field(field))
	}
	switch {
	case !existing.IsCompared:
		object.Note = "it exists; see the dry run"
	case existing.More > 0:
		object.Note += fmt.Sprintf("; %s too large to show", words.Count(existing.More, "change"))
	case len(object.Fields) == 0:
		object.Action = changes.Adopt
		object.Note = ""
	}
	return object
}

// share returns one pointer for equal objects, by which clusters are grouped.
func (r *Report) share(object *changes.Object) *changes.Object {
	encoded, _ := json.Marshal(object) // It was decoded from JSON.
	key := sha256.Sum256(encoded)
	if r.shared[key] == nil {
		r.shared[key] = object
	}
	return r.shared[key]
}

// addProbes adds to the delivery a stand-in for each dropped object, to which the member answers whether it would keep that.
// A stand-in has no content, and its strategy writes nothing to an object that exists.
func (q *Request) addProbes() error {
	q.probes = sets.New[source.ID]()
	for _, dropped := range q.Dropped {
		if dropped.IsSecret() && !q.Delivery.Agent.CanSeal() {
			continue
		}
		current, err := dropped.Decode()
		if err != nil {
			return err
		}
		if current.GetAnnotations()[v1alpha1.AnnotationOnDelete] == string(v1alpha1.DeleteAlways) {
			continue
		}
		probe := &unstructured.Unstructured{}
		probe.SetGroupVersionKind(current.GroupVersionKind())
		probe.SetNamespace(current.GetNamespace())
		probe.SetName(current.GetName())
		probe.SetAnnotations(map[string]string{v1alpha1.AnnotationStrategy: string(v1alpha1.StrategyCreateOnly)})
		object, err := source.Encode(probe, dropped.Resource)
		if err != nil {
			return err
		}
		manifest := &render.Manifest{Object: object, Policy: render.Policy{Strategy: v1alpha1.StrategyCreateOnly}, Digest: sha256.Sum256(object.JSON)}
		q.Delivery.Manifests = append(slices.Clip(q.Delivery.Manifests), manifest)
		q.probes.Insert(object.ID)
	}
	slices.SortFunc(q.Delivery.Manifests, func(a, b *render.Manifest) int { return a.Compare(b.ID) })
	return nil
}
