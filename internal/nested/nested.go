// Package nested reads the fields of decoded JSON without copying them. A field that is absent or
// of another type reads as the zero value.
package nested

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Get returns the value at a path of field names.
func Get[T any](value any, path ...string) T {
	for _, name := range path {
		fields, _ := value.(map[string]any)
		value = fields[name]
	}
	typed, _ := value.(T)
	return typed
}

// String returns the string at a path.
func String(value any, path ...string) string { return Get[string](value, path...) }

// Map returns the map at a path. Changing it changes value.
func Map(value any, path ...string) map[string]any { return Get[map[string]any](value, path...) }

// Maps returns the maps in the list at a path, and skips its other items.
func Maps(value any, path ...string) []map[string]any {
	var found []map[string]any
	for _, item := range Get[[]any](value, path...) {
		if fields, isMap := item.(map[string]any); isMap {
			found = append(found, fields)
		}
	}
	return found
}

// PodSpec returns the spec of a Pod or of an object's pod template, or nil if it has none with containers.
func PodSpec(obj *unstructured.Unstructured) map[string]any {
	for _, path := range [][]string{
		{"spec", "jobTemplate", "spec", "template", "spec"},
		{"spec", "template", "spec"},
		{"template", "spec"},
		{"spec"},
	} {
		if spec := Map(obj.Object, path...); spec["containers"] != nil {
			return spec
		}
	}
	return nil
}

// DefinedKind returns the kind that a CustomResourceDefinition defines.
func DefinedKind(crd *unstructured.Unstructured) schema.GroupKind {
	return schema.GroupKind{Group: String(crd.Object, "spec", "group"), Kind: String(crd.Object, "spec", "names", "kind")}
}
