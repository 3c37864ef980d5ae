// Package replace works out what the Update strategy sends. With ocm set it follows Open
// Cluster Management's rules for each kind; otherwise it replaces the content of every kind.
package replace

import (
	"fmt"
	"maps"
	"reflect"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
)

// Result is the update that brings a live object to its manifest.
type Result struct {
	// Object is what to PUT. It has the live resourceVersion, owners, finalizers and status.
	Object *unstructured.Unstructured
	// Changed is whether Object differs from the live object. A manifest that leaves fields to
	// the server's defaults differs, though the server will find nothing to store.
	Changed bool
	// Recreate is whether Open Cluster Management makes this change by deleting the object and
	// creating it again. It is never set without ocm.
	Recreate bool
}

// Create returns what to POST for desired, which is not changed. It has no owner references.
func Create(desired *unstructured.Unstructured, ocm bool) (*unstructured.Unstructured, error) {
	obj, err := prepareManifest(desired, ocm)
	if err != nil {
		return nil, err
	}
	obj.SetLabels(mergeMetadata(nil, obj.GetLabels()))
	obj.SetAnnotations(mergeMetadata(nil, obj.GetAnnotations()))
	for _, field := range []string{
		"uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp",
		"deletionGracePeriodSeconds", "managedFields", "ownerReferences", "selfLink",
	} {
		unstructured.RemoveNestedField(obj.Object, "metadata", field)
	}
	return obj, nil
}

// Next returns the update from live to desired. Neither is changed.
func Next(desired, live *unstructured.Unstructured, ocm bool) (Result, error) {
	next, err := prepareManifest(desired, ocm)
	if err != nil {
		return Result{}, err
	}
	old := live.DeepCopy()
	labels, annotations := mergeMetadata(old.GetLabels(), next.GetLabels()), mergeMetadata(old.GetAnnotations(), next.GetAnnotations())
	next.Object["metadata"] = maps.Clone(nested.Map(old.Object, "metadata"))
	next.SetLabels(labels)
	next.SetAnnotations(annotations)
	copyFields(next.Object, old.Object, "status")
	keepAssigned(next, old)
	recreate := ocm && followOCM(next, old)
	return Result{Object: next, Changed: !reflect.DeepEqual(next.Object, live.Object), Recreate: recreate}, nil
}

// RecreatesOnImmutable reports whether Open Cluster Management deletes and recreates obj when
// the server refuses a change as immutable.
func RecreatesOnImmutable(obj *unstructured.Unstructured) bool {
	return kindOf(obj) == "Secret"
}

// prepareManifest returns a copy of desired, spelt as the server would store it where that matters.
func prepareManifest(desired *unstructured.Unstructured, ocm bool) (*unstructured.Unstructured, error) {
	obj := desired.DeepCopy()
	for _, field := range []string{"labels", "annotations"} {
		// GetLabels and GetAnnotations would drop every key for one bad value.
		if _, _, err := unstructured.NestedNullCoercingStringMap(obj.Object, "metadata", field); err != nil {
			return nil, fmt.Errorf("metadata.%s must map strings to strings", field)
		}
	}
	switch kindOf(obj) {
	case "Secret":
		return obj, prepareSecret(obj, ocm)
	case "ConfigMap":
		dropEmpty(obj.Object, "data", "binaryData")
	case "RoleBinding" + rbac, "ClusterRoleBinding" + rbac:
		defaultAPIGroups(obj.Object)
	case storageClass:
		fillEmpty(obj.Object, object{"reclaimPolicy": "Delete", "volumeBindingMode": "Immediate"}, "reclaimPolicy", "volumeBindingMode")
		dropEmpty(obj.Object, "parameters", "mountOptions", "allowedTopologies")
	}
	if ocm {
		return obj, annotateSpecHash(obj)
	}
	return obj, nil
}

// mergeMetadata lays wanted over live, which it may change. A key that ends in "-" removes that key.
func mergeMetadata(live, wanted map[string]string) map[string]string {
	if live == nil {
		live = map[string]string{}
	}
	maps.Copy(live, wanted)
	for key := range wanted {
		if name, removal := strings.CutSuffix(key, "-"); removal {
			delete(live, key)
			delete(live, name)
		}
	}
	if len(live) == 0 {
		return nil
	}
	return live
}
