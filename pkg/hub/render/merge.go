package render

import (
	"bytes"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strings"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// plainPatch is an override whose merge patch only sets fields. If it is valid alone, and so is an object, then
// so is their merge. Many of them can thus be merged into an object that is decoded, checked and encoded once.
type plainPatch struct {
	override
	// fields is the patch as it comes back from JSON, and size is the length of that JSON.
	fields map[string]any
	size   int
	labels map[string]string
	// fits says, for each kind that was tried, whether the patch has no faults as one of that kind.
	fits map[schema.GroupVersionKind]bool
	// hasMatched is set once it has selected an object.
	hasMatched bool
}

// asPlainPatch returns nil for any other override.
func asPlainPatch(o override) *plainPatch {
	if _, isMerge := o.patch.(map[string]any); !isMerge || o.omit || o.namespace != "" || o.copyTo != nil || o.images != nil {
		return nil
	}
	data, err := json.Marshal(o.patch)
	p := &plainPatch{override: o, size: len(data), fits: map[schema.GroupVersionKind]bool{}}
	if err != nil || utiljson.Unmarshal(data, &p.fields) != nil || !onlySets(p.fields) || p.fields["apiVersion"] != nil || p.fields["kind"] != nil {
		return nil
	}
	if p.fields["metadata"] == nil {
		return p
	}
	metadata := maps.Clone(nested.Map(p.fields, "metadata"))
	maps.DeleteFunc(metadata, func(key string, _ any) bool { return key != "labels" && key != "annotations" })
	isOnlyThose := len(metadata) > 0 && len(metadata) == len(nested.Map(p.fields, "metadata"))
	// That annotation changes which fields are valid.
	if !isOnlyThose || nested.Map(metadata, "annotations")[v1alpha1.AnnotationNewerFields] != nil {
		return nil
	}
	metadata["name"] = "any"
	sample := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata}}
	if source.Normalize(sample) != nil {
		return nil
	}
	p.labels = sample.GetLabels()
	return p
}

// onlySets reports whether a patch has no null, no directive such as $patch, and no list but of maps. The order in
// which the library merges other lists can depend on a slice's capacity.
func onlySets(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			if strings.HasPrefix(key, "$") || !onlySets(field) {
				return false
			}
		}
	case []any:
		return len(value) > 0 && !slices.ContainsFunc(value, func(item any) bool { return nested.Map(item) == nil || !onlySets(item) })
	}
	return value != nil
}

func (p *plainPatch) fitsKind(kind schema.GroupVersionKind) bool {
	fits, isTried := p.fits[kind]
	if !isTried {
		manifest := &unstructured.Unstructured{Object: maps.Clone(p.fields)}
		manifest.SetGroupVersionKind(kind)
		fits = len(fields.Check(manifest, nil)) == 0
		p.fits[kind] = fits
	}
	return fits
}

// mergeOrYield goes through steps in order. It applies consecutive plain patches to the drafts itself, unless one might
// fail. It yields all other steps for the caller to apply, which alone decides what is an error. matches may be nil.
func mergeOrYield(steps []override, drafts *[]*draft, growth *int, matches map[int]bool) iter.Seq[override] {
	return func(yield func(override) bool) {
		for rest := steps; len(rest) > 0; {
			patches := leadingPlainPatches(rest)
			next := rest[:max(len(patches), 1)]
			rest = rest[len(next):]
			if len(patches) > 0 && mergeAll(patches, *drafts, growth, matches) {
				continue
			}
			for _, step := range next {
				if !yield(step) {
					return
				}
			}
		}
	}
}

func leadingPlainPatches(steps []override) (patches []*plainPatch) {
	for _, step := range steps {
		patch := asPlainPatch(step)
		if patch == nil {
			break
		}
		patches = append(patches, patch)
	}
	return patches
}

// mergeAll applies the patches object by object. If it returns false, it has changed nothing.
func mergeAll(patches []*plainPatch, drafts []*draft, growth *int, matches map[int]bool) bool {
	m := &merger{patches: patches, growthBound: *growth}
	merged := make([]draft, len(drafts))
	for i, d := range drafts {
		merged[i] = *d
		if !m.mergeAtOnce(&merged[i]) && !m.applyInTurn(&merged[i]) || m.growthBound > maxGrowth {
			return false
		}
	}
	for i, d := range drafts {
		*growth += len(merged[i].JSON) - len(d.JSON)
		*d = merged[i]
	}
	if matches != nil {
		for _, patch := range patches {
			matches[patch.index] = patch.hasMatched
		}
	}
	return true
}

// merger applies consecutive plain patches to one draft at a time.
type merger struct {
	patches []*plainPatch
	// growthBound is at least what the overrides have added at any point, in whichever order the drafts are patched.
	growthBound int
}

// selecting returns the patches for a draft and their size. Each selects by the labels that the earlier ones leave.
func (m *merger) selecting(d *draft) (patches []*plainPatch, size int) {
	object := d.Object
	for _, patch := range m.patches {
		if !patch.target.matches(object) {
			continue
		}
		if len(patches) == 0 {
			object.Labels = map[string]string{}
			maps.Copy(object.Labels, d.Labels)
		}
		maps.Copy(object.Labels, patch.labels)
		patches = append(patches, patch)
		size += patch.size
	}
	return patches, size
}

// mergeAtOnce leaves the draft as it is, and returns false, unless the result is certain to be that of applyInTurn.
func (m *merger) mergeAtOnce(d *draft) bool {
	patches, size := m.selecting(d)
	if len(patches) == 0 {
		return true
	}
	object := decodeIfValid(d.Object, size)
	if object == nil || !mergeInto(object, patches) || source.Normalize(object) != nil {
		return false
	}
	for _, patch := range patches {
		patch.hasMatched = true
	}
	edited, err := source.Encode(object, d.Resource)
	if err != nil {
		return false
	}
	if bytes.Equal(edited.JSON, d.JSON) {
		// One patch may have undone another, and the draft then counts as changed.
		return len(patches) == 1
	}
	edited.Sensitive = d.Sensitive
	d.Object = edited
	d.changed = true
	m.growthBound += size
	return true
}

func (m *merger) applyInTurn(d *draft) bool {
	for _, patch := range m.patches {
		patch.hasMatched = patch.hasMatched || patch.matches(d)
		growth := 0
		if _, err := patch.apply([]*draft{d}, &growth); err != nil {
			return false
		}
		m.growthBound += max(growth, 0)
	}
	return true
}

// decodeIfValid decodes an object that takes a strategic merge patch, has no faults, is as an edit would leave it,
// and has room for some bytes more of annotations. It returns nil for any other.
func decodeIfValid(stored source.Object, room int) *unstructured.Unstructured {
	if stored.IsSecret() || stored.IsDefinition() {
		return nil
	}
	object, err := stored.Decode()
	if err != nil || !fields.IsBuiltIn(object.GroupVersionKind()) || len(fields.Check(object, nil)) > 0 || source.Normalize(object) != nil {
		return nil
	}
	for key, value := range object.GetAnnotations() {
		room += len(key) + len(value)
	}
	again, err := source.Encode(object, stored.Resource)
	isSame := err == nil && again.ID == stored.ID && maps.Equal(again.Labels, stored.Labels) && bytes.Equal(again.JSON, stored.JSON)
	if !isSame || room > apivalidation.TotalAnnotationSizeLimitB {
		return nil
	}
	return object
}

// mergeInto reports whether every patch fits the object's kind, and was merged into it.
func mergeInto(object *unstructured.Unstructured, patches []*plainPatch) (isMerged bool) {
	// The library panics on some values, which patchToJSON then reports.
	defer func() { _ = recover() }()
	kind := object.GroupVersionKind()
	typed, err := fields.NewBuiltIn(kind)
	if err != nil {
		return false
	}
	for _, patch := range patches {
		if !patch.fitsKind(kind) {
			return false
		}
		// The library changes the patch, and makes parts of it parts of the object.
		if object.Object, err = strategicpatch.StrategicMergeMapPatch(object.Object, runtime.DeepCopyJSON(patch.fields), typed); err != nil {
			return false
		}
	}
	return true
}
