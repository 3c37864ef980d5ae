// Package marks reads and writes the labels, annotations and owner references that Nave puts on
// an object in addition to its manifest.
package marks

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/work/internal/managers"
)

// longestHoldNote is how many bytes of a hold annotation's value are shown.
const longestHoldNote = 100

// Marks are created with an object, and afterwards changed only by a patch of their own, so that
// they never cause a conflict or drift.
type Marks struct {
	IsManaged, IsReleased bool
	// Placements are the names in the nave.dev/placements annotation, sorted.
	Placements []string
	Owners     []metav1.OwnerReference
}

// Of returns the marks that an object has.
func Of(obj *unstructured.Unstructured) Marks {
	_, isReleased := nested.Map(obj.Object, "metadata", "labels")[v1alpha1.LabelReleased]
	return Marks{IsManaged(obj), isReleased, Placements(obj), obj.GetOwnerReferences()}
}

// IsManaged reports whether an object has the label nave.dev/managed.
func IsManaged(obj *unstructured.Unstructured) bool {
	return nested.String(obj.Object, "metadata", "labels", v1alpha1.LabelManaged) == "true"
}

// Placements returns the names in an object's nave.dev/placements annotation.
func Placements(obj *unstructured.Unstructured) []string {
	value := nested.String(obj.Object, "metadata", "annotations", v1alpha1.AnnotationPlacements)
	return strings.FieldsFunc(value, func(r rune) bool { return r == ',' })
}

// IsMarked reports whether an object shows that Nave manages it. If someone has removed the label,
// the annotation counts together with our field manager, which a copy of the object would lack.
func IsMarked(obj *unstructured.Unstructured, manager string) bool {
	return IsManaged(obj) || len(Placements(obj)) > 0 && IsWrittenBy(obj, manager)
}

// IsWrittenBy reports whether a field manager has written an object. That tells our object from a
// copy of it, which has our label too.
func IsWrittenBy(obj *unstructured.Unstructured, manager string) bool {
	return slices.ContainsFunc(managers.Of(obj), func(e managers.Entry) bool { return e.Manager == manager })
}

// HasHoldAnnotation reports whether someone on the cluster has asked for an object to be left alone.
func HasHoldAnnotation(obj *unstructured.Unstructured) bool {
	value, found := nested.Map(obj.Object, "metadata", "annotations")[v1alpha1.AnnotationHold]
	return found && value != "false"
}

// DescribeHold returns the message for a held object, with the note that its annotation has as a value.
func DescribeHold(obj *unstructured.Unstructured) string {
	annotation := v1alpha1.AnnotationHold
	if note := nested.String(obj.Object, "metadata", "annotations", annotation); note != "" && note != "true" {
		annotation += "=" + strconv.Quote(words.Clip(note, longestHoldNote))
	}
	return "it carries the annotation " + annotation + ", which stops all writes to it"
}

// Equal reports whether two objects have the same marks.
func (m Marks) Equal(other Marks) bool {
	hasSameLabels := m.IsManaged == other.IsManaged && m.IsReleased == other.IsReleased
	return hasSameLabels && slices.Equal(m.Placements, other.Placements) &&
		slices.EqualFunc(m.Owners, other.Owners, func(a, b metav1.OwnerReference) bool { return reflect.DeepEqual(a, b) })
}

// AddTo puts the marks on a normalised manifest.
func (m Marks) AddTo(obj *unstructured.Unstructured) {
	// These cannot fail: normalisation has made sure that labels and annotations are maps.
	if m.IsManaged {
		_ = unstructured.SetNestedField(obj.Object, "true", "metadata", "labels", v1alpha1.LabelManaged)
	}
	if len(m.Placements) > 0 {
		_ = unstructured.SetNestedField(obj.Object, strings.Join(m.Placements, ","), "metadata", "annotations", v1alpha1.AnnotationPlacements)
	}
	if len(m.Owners) > 0 {
		obj.SetOwnerReferences(m.Owners)
	}
}

// MergePatch returns the patch that gives an object these marks, if it is still at resourceVersion.
func (m Marks) MergePatch(resourceVersion string) ([]byte, error) {
	valueIf := func(isSet bool, value string) *string {
		if !isSet {
			return nil
		}
		return &value
	}
	type objectMeta struct {
		ResourceVersion string                  `json:"resourceVersion"`
		Labels          map[string]*string      `json:"labels"`
		Annotations     map[string]*string      `json:"annotations"`
		OwnerReferences []metav1.OwnerReference `json:"ownerReferences"`
	}
	return json.Marshal(map[string]objectMeta{"metadata": {
		ResourceVersion: resourceVersion,
		Labels:          map[string]*string{v1alpha1.LabelManaged: valueIf(m.IsManaged, "true"), v1alpha1.LabelReleased: valueIf(m.IsReleased, "true")},
		Annotations:     map[string]*string{v1alpha1.AnnotationPlacements: valueIf(len(m.Placements) > 0, strings.Join(m.Placements, ","))},
		OwnerReferences: m.Owners,
	}})
}

// AppliedWorks names the AppliedManifestWorks whose owner references count as one set's.
type AppliedWorks []string

// Has reports whether an owner reference is to one of them.
func (w AppliedWorks) Has(ref metav1.OwnerReference) bool {
	return IsAppliedWork(ref) && slices.Contains(w, ref.Name)
}

// IsAppliedWork reports whether an owner reference is to an AppliedManifestWork, of any set or agent.
func IsAppliedWork(ref metav1.OwnerReference) bool {
	return ref.Kind == "AppliedManifestWork" && ref.APIVersion == workv1.GroupVersion.String()
}

// HasOwner reports whether the references name the owner with this UID.
func HasOwner(refs []metav1.OwnerReference, uid types.UID) bool {
	return slices.ContainsFunc(refs, func(ref metav1.OwnerReference) bool { return ref.UID == uid })
}
