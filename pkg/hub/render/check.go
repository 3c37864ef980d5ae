package render

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// OverrideError says what is wrong with one of a placement's overrides on every cluster.
type OverrideError struct {
	Index int
	// Path leads from the override to the field, as far as it is known.
	Path []string
	Err  error
}

func (e *OverrideError) Error() string { return fmt.Sprintf("overrides[%d]: %v", e.Index, e.Err) }

// Unwrap returns the cause.
func (e *OverrideError) Unwrap() error { return e.Err }

// misreadError means that an override's result would be rejected or misread by a member.
type misreadError struct {
	message string
	path    []string
	// dependsOnValues is true if other values of the variables might give a valid result.
	dependsOnValues bool
}

func (e *misreadError) Error() string { return e.message }

// CheckOverrides finds the overrides that give an invalid result on every cluster that they select, so
// that such content is never delivered. known holds schemas of custom kinds. Errors that depend on a
// cluster's values, or on a combination of overrides with different selectors, are left to Render.
func CheckOverrides(content *Content, known map[schema.GroupKind]fields.Schemas) error {
	overrides, err := compileOverrides(content, known)
	if err != nil {
		return err
	}
	selectors := make([]string, len(overrides))
	for i, spec := range content.Overrides {
		if spec.Clusters != nil {
			data, _ := json.Marshal(spec.Clusters) // It came from JSON.
			selectors[i] = string(data)
		}
	}
	for _, selector := range slices.Compact(slices.Sorted(slices.Values(selectors))) {
		chain := slices.DeleteFunc(slices.Clone(overrides), func(o override) bool {
			// Keep every omit: an object that any of them omits may be absent, so an error on it is not certain.
			return !o.omit && selectors[o.index] != "" && selectors[o.index] != selector
		})
		if err := tryOverrides(chain, content.Objects); err != nil {
			return err
		}
	}
	return checkOverridesOfChoices(content, known)
}

// tryOverrides applies overrides with placeholders for their variables.
func tryOverrides(chain []override, objects []source.Object) error {
	drafts := make([]*draft, len(objects))
	for i, object := range objects {
		drafts[i] = &draft{Object: object, index: i}
	}
	expanded := make([]override, len(chain))
	for i, step := range chain {
		var err error
		if expanded[i], err = step.expand(nil); err != nil {
			return &OverrideError{Index: step.index, Err: err}
		}
	}
	growth := 0
	for step := range applyOrYield(expanded, &drafts, &growth, nil) {
		// Apply the override to copies, so that later overrides are still tried if it fails.
		tried := make([]*draft, len(drafts))
		for i, d := range drafts {
			tried[i] = new(*d)
		}
		tried, err := step.apply(tried, &growth)
		misread, isMisread := errors.AsType[*misreadError](err)
		switch {
		case err == nil:
			drafts = tried
		case isMisread && (!misread.dependsOnValues || len(step.values) == 0):
			return &OverrideError{Index: step.index, Path: misread.path, Err: err}
		}
	}
	return nil
}

// schemas finds the schemas of custom kinds, and parses each definition once.
type schemas struct {
	objects []source.Object
	parsed  map[schema.GroupKind]fields.Schemas
}

func newSchemas(objects []source.Object, known map[schema.GroupKind]fields.Schemas) *schemas {
	s := &schemas{objects: objects, parsed: map[schema.GroupKind]fields.Schemas{}}
	maps.Copy(s.parsed, known)
	return s
}

// lookup returns nil if the kind is built in, or its definition is not available.
func (s *schemas) lookup(kind schema.GroupVersionKind, resource string) *apiextensionsv1.JSONSchemaProps {
	found, isParsed := s.parsed[kind.GroupKind()]
	if !isParsed {
		name := resource + "." + kind.Group
		if i := slices.IndexFunc(s.objects, func(o source.Object) bool { return o.Name == name && o.IsDefinition() }); i >= 0 {
			found = fields.ParseSchemas(s.objects[i].JSON)
		}
		s.parsed[kind.GroupKind()] = found
	}
	return found[kind.Version]
}

// check returns the faults of a manifest whose kind has that resource.
func (s *schemas) check(manifest *unstructured.Unstructured, resource string) []fields.Fault {
	return fields.Check(manifest, s.lookup(manifest.GroupVersionKind(), resource))
}

// applyCheckedPatch patches an object, and rejects the faults that the patch introduces.
func (o *override) applyCheckedPatch(object *unstructured.Unstructured, original source.Object) error {
	if err := checkReadsNoSecret(object, o.patch, original.Sensitive); err != nil {
		return err
	}
	if err := o.applyPatch(object, func() error { return patchByLibrary(object, o.patch) }); err != nil || !o.isStrict {
		return err
	}
	check := func(manifest *unstructured.Unstructured) []fields.Fault {
		return o.schemas.check(manifest, original.Resource)
	}
	// Check the patch too: a misspelt field that it sets to null removes nothing, and leaves no trace in
	// the result.
	var inPatch []fields.Fault
	if patch, isMerge := o.patch.(map[string]any); isMerge {
		inPatch = check(asManifest(patch, object))
	}
	inResult := check(object)
	if len(inPatch)+len(inResult) == 0 {
		return nil
	}
	before, err := original.Decode()
	if err != nil {
		return err
	}
	// A hub that is newer than Nave has objects with fields that Nave does not know.
	old := check(before)
	if faults := newFaults(inPatch, old); len(faults) > 0 {
		return o.newMisreadError(faults, slices.Concat([]string{"patch"}, faults[0].Path))
	}
	if faults := newFaults(inResult, old); len(faults) > 0 {
		return o.newMisreadError(faults, nil)
	}
	return nil
}

func (o *override) newMisreadError(faults []fields.Fault, path []string) error {
	isCertain := func(fault fields.Fault) bool {
		// The type of a JSON value is known only for a cluster.
		return fault.Problem == fields.Unknown || fault.Problem == fields.WrongType && !o.hasJSON
	}
	return &misreadError{message: fields.Join(faults), path: path, dependsOnValues: !slices.ContainsFunc(faults, isCertain)}
}

var listIndex = regexp.MustCompile(`\[\d+\]`)

// newFaults returns the faults that are not among the old ones. It ignores list indexes, which a patch
// may change.
func newFaults(faults, old []fields.Fault) []fields.Fault {
	known := map[string]bool{}
	for _, fault := range old {
		known[listIndex.ReplaceAllString(fault.Message, "")] = true
	}
	return slices.DeleteFunc(faults, func(fault fields.Fault) bool { return known[listIndex.ReplaceAllString(fault.Message, "")] })
}

// asManifest gives a merge patch the type and the nave.dev/newer-fields annotation of its result, so
// that it can be checked.
func asManifest(patch map[string]any, result *unstructured.Unstructured) *unstructured.Unstructured {
	manifest := &unstructured.Unstructured{Object: withoutDirectives(patch).(map[string]any)}
	manifest.SetGroupVersionKind(result.GroupVersionKind())
	if newer := result.GetAnnotations()[v1alpha1.AnnotationNewerFields]; newer != "" {
		// This fails only for metadata of the wrong type, which the check then reports.
		_ = unstructured.SetNestedField(manifest.Object, newer, "metadata", "annotations", v1alpha1.AnnotationNewerFields)
	}
	return manifest
}

// withoutDirectives returns a copy of a strategic merge patch without keys such as $patch.
func withoutDirectives(value any) any {
	switch value := value.(type) {
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = withoutDirectives(item)
		}
		return items
	case map[string]any:
		kept := make(map[string]any, len(value))
		for key, item := range value {
			if !strings.HasPrefix(key, "$") {
				kept[key] = withoutDirectives(item)
			}
		}
		return kept
	}
	return value
}
