package source

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
)

// isFromCluster reports whether an object was read or exported from a cluster, as opposed to written
// by a person.
func isFromCluster(object *unstructured.Unstructured) bool {
	metadata := nested.Map(object.Object, "metadata")
	return metadata["uid"] != nil || metadata["resourceVersion"] != nil
}

// crossReferences say what the rest of a placement relies on in an object.
type crossReferences struct {
	// autoscaled holds the targets of the autoscalers among the objects.
	autoscaled sets.Set[ID]
	// targeted holds the tracking labels that the placement's own rules select by, and selected
	// those that its custom resources do.
	targeted, selected sets.Set[string]
}

// findCrossReferences may read only the fields that entry.shrink keeps.
func findCrossReferences(spec *v1alpha1.PlacementSpec, entries []entry) crossReferences {
	refs := crossReferences{autoscaled: sets.New[ID](), selected: sets.New[string]()}
	var targets []v1alpha1.Target
	for _, override := range spec.Overrides {
		targets = append(targets, override.Target)
	}
	for _, rule := range spec.Health {
		targets = append(targets, rule.Target)
	}
	for _, rule := range spec.Apply.Ignore {
		targets = append(targets, rule.Target)
	}
	refs.targeted = sets.New(trackingLabelsIn(targets)...)
	for _, found := range entries {
		object := found.object
		if target := nested.Map(object.Object, "spec", "scaleTargetRef"); target != nil {
			// KEDA's ScaledObject may leave out the type of a Deployment.
			kind := schema.FromAPIVersionAndKind(cmp.Or(nested.String(target, "apiVersion"), "apps/v1"), cmp.Or(nested.String(target, "kind"), "Deployment"))
			refs.autoscaled.Insert(ID{Group: kind.Group, Kind: kind.Kind, Namespace: object.GetNamespace(), Name: nested.String(target, "name")})
		}
		if selector := nested.Map(object.Object, "spec", "selector"); selector != nil && strings.Contains(object.GroupVersionKind().Group, ".") {
			refs.selected.Insert(trackingLabelsIn(selector)...)
		}
	}
	return refs
}

// trackingLabelsIn returns the tracking labels that selectors name.
func trackingLabelsIn(selectors any) []string {
	data, _ := json.Marshal(selectors) // They came from JSON.
	return slices.DeleteFunc(slices.Clone(trackingLabels), func(label string) bool { return !bytes.Contains(data, []byte(`"`+label+`"`)) })
}

// removeHubAdditions removes what the controllers, the platform and the GitOps tool of an object's
// cluster have added to it.
func removeHubAdditions(object *unstructured.Unstructured, refs crossReferences) {
	if !isFromCluster(object) {
		return
	}
	removePlatformFields(object)
	removeControllerWrites(object, refs.autoscaled.Has(IDOf(object)))
	removeTrackingMarks(object, func(label string) bool {
		// A ServiceMonitor, for example, finds Services by their labels.
		return refs.targeted.Has(label) || object.GetKind() == "Service" && refs.selected.Has(label)
	})
}

// deliveredContent is a Query's Content for objects that are delivered unless skip says otherwise.
func deliveredContent(skip func(*unstructured.Unstructured) bool) func(*unstructured.Unstructured) any {
	return func(object *unstructured.Unstructured) any {
		if object.GetDeletionTimestamp() != nil || skip(object) {
			return nil
		}
		object = object.DeepCopy()
		removeHubAdditions(object, crossReferences{autoscaled: sets.New(IDOf(object))})
		removeServerFields(object)
		// Any error is reported when the sources are read.
		_ = Normalize(object)
		return object.Object
	}
}

// filesContent is a Query's Content for a ConfigMap or Secret that holds files.
func filesContent(holder *unstructured.Unstructured) any {
	if holder.GetDeletionTimestamp() != nil {
		return nil
	}
	return []any{holder.Object["data"], holder.Object["binaryData"], holder.GetAnnotations()[v1alpha1.AnnotationContinued]}
}
