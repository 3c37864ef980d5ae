package work

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

const heldMessage = "it carries the annotation " + v1alpha1.AnnotationHold + ", which stops all writes to it"

// marks are what Nave puts on an object beside its manifest. They are created with it, and
// afterwards changed only by a patch of their own, so they never cause a conflict or drift.
type marks struct {
	managed, released bool
	// deliverers are the names in the nave.dev/placements annotation, sorted.
	deliverers []string
	owners     []metav1.OwnerReference
}

func metadataValue(obj *unstructured.Unstructured, field, name string) (string, bool) {
	value, found, _ := unstructured.NestedString(obj.Object, "metadata", field, name)
	return value, found
}

func isManaged(obj *unstructured.Unstructured) bool {
	value, _ := metadataValue(obj, "labels", v1alpha1.LabelManaged)
	return value == "true"
}

// isMarked reports whether an object shows that Nave has it: by the label, or, if someone has taken that
// off, by the annotation together with the entry's field manager, which a copy of the object would lack.
func (e *Entry) isMarked(obj *unstructured.Unstructured) bool {
	return isManaged(obj) || len(deliverers(obj)) > 0 && writtenBy(obj, e.notes.Manager)
}

func isHeld(obj *unstructured.Unstructured) bool {
	value, found := metadataValue(obj, "annotations", v1alpha1.AnnotationHold)
	return found && value != "false"
}

func deliverers(obj *unstructured.Unstructured) []string {
	value, _ := metadataValue(obj, "annotations", v1alpha1.AnnotationPlacements)
	return strings.FieldsFunc(value, func(r rune) bool { return r == ',' })
}

func marksOf(obj *unstructured.Unstructured) marks {
	_, released := metadataValue(obj, "labels", v1alpha1.LabelReleased)
	return marks{isManaged(obj), released, deliverers(obj), obj.GetOwnerReferences()}
}

// claimed returns the marks that obj is to have as the item's object.
func (p *pass) claimed(it *item, obj *unstructured.Unstructured) marks {
	m := marksOf(obj)
	m.managed, m.released = true, false
	if !it.policy.Plain && !slices.Contains(m.deliverers, p.set.Name) {
		m.deliverers = slices.Sorted(slices.Values(append(m.deliverers, p.set.Name)))
	}

	var foreign []metav1.OwnerReference
	if it.policy.OnForeignOwner == v1alpha1.ForeignOwnerTakeOver {
		foreign = p.foreignOwners(it, obj)
	}
	own := p.reference(it)
	isOwn := func(ref metav1.OwnerReference) bool { return own != nil && ref.UID == own.UID }
	m.owners = slices.DeleteFunc(m.owners, func(ref metav1.OwnerReference) bool {
		return (p.set.Work.owns(ref) && !isOwn(ref)) ||
			slices.ContainsFunc(foreign, func(f metav1.OwnerReference) bool { return f.UID == ref.UID })
	})
	if own != nil && !slices.ContainsFunc(m.owners, isOwn) {
		m.owners = append(m.owners, *own)
	}
	return m
}

// markForWrite puts our marks on a new object. On one that exists it repeats those that are
// there, which a server-side apply would otherwise remove.
func (p *pass) markForWrite(it *item, obj, live *unstructured.Unstructured) {
	var m marks
	if live == nil {
		m = p.claimed(it, obj)
	} else {
		m = marksOf(live)
		m.owners = slices.DeleteFunc(m.owners, func(ref metav1.OwnerReference) bool {
			return !isInventory(ref) || slices.ContainsFunc(obj.GetOwnerReferences(), func(own metav1.OwnerReference) bool { return own.UID == ref.UID })
		})
		m.owners = append(obj.GetOwnerReferences(), m.owners...)
	}
	// Normalisation has made sure that labels and annotations are maps.
	if m.managed {
		_ = unstructured.SetNestedField(obj.Object, "true", "metadata", "labels", v1alpha1.LabelManaged)
	}
	if len(m.deliverers) > 0 {
		_ = unstructured.SetNestedField(obj.Object, strings.Join(m.deliverers, ","), "metadata", "annotations", v1alpha1.AnnotationPlacements)
	}
	if len(m.owners) > 0 {
		obj.SetOwnerReferences(m.owners)
	}
}

// mark brings the marks on an item's object up to date.
func (p *pass) mark(ctx context.Context, it *item) error {
	want := p.claimed(it, it.live)
	if want.equal(marksOf(it.live)) {
		return nil
	}
	if err := p.authorize(ctx, it); err != nil {
		return err
	}
	obj, err := p.patchMarks(ctx, it.ref, it.live, want, it.policy.Manager)
	if err != nil {
		return err
	}
	inStep := it.entry.notes.Baseline == p.baseline(ctx, it)
	it.live = obj
	if inStep {
		it.entry.notes.Baseline = p.baseline(ctx, it)
	}
	if it.outcome.Action == Unchanged {
		it.outcome.Action = Updated
	}
	return nil
}

func (m marks) equal(other marks) bool {
	return m.managed == other.managed && m.released == other.released && slices.Equal(m.deliverers, other.deliverers) &&
		slices.EqualFunc(m.owners, other.owners, func(a, b metav1.OwnerReference) bool { return reflect.DeepEqual(a, b) })
}

func (p *pass) patchMarks(
	ctx context.Context, ref Ref, live *unstructured.Unstructured, m marks, manager string,
) (*unstructured.Unstructured, error) {
	valueIf := func(set bool, value string) *string {
		if !set {
			return nil
		}
		return &value
	}
	type metadata struct {
		ResourceVersion string                  `json:"resourceVersion"`
		Labels          map[string]*string      `json:"labels"`
		Annotations     map[string]*string      `json:"annotations"`
		OwnerReferences []metav1.OwnerReference `json:"ownerReferences"`
	}
	patch, err := json.Marshal(map[string]metadata{"metadata": {
		ResourceVersion: live.GetResourceVersion(),
		Labels:          map[string]*string{v1alpha1.LabelManaged: valueIf(m.managed, "true"), v1alpha1.LabelReleased: valueIf(m.released, "true")},
		Annotations:     map[string]*string{v1alpha1.AnnotationPlacements: valueIf(len(m.deliverers) > 0, strings.Join(m.deliverers, ","))},
		OwnerReferences: m.owners,
	}})
	if err != nil {
		return nil, fmt.Errorf("encoding patch: %w", err)
	}
	obj, err := p.resource(ref).Patch(ctx, ref.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: manager})
	if err != nil {
		return nil, err
	}
	p.saw(ref, obj)
	return obj, nil
}
