// Package patching applies patches to decoded JSON, in place, with the results that the libraries strategicpatch and
// json-patch give. Those decode and encode the whole object for each patch, or take quadratic time for a list.
//
// An error does not mean that a patch is wrong, only that a library has to decide. The object is then half patched.
// A patch is never changed, and no part of it becomes a part of the object.
package patching

import (
	"errors"

	"k8s.io/apimachinery/pkg/runtime"
)

var errUndecided = errors.New("the patch does not plainly apply")

// Merge applies a JSON merge patch.
func Merge(object, patch map[string]any) {
	for key, value := range patch {
		current, isMap := object[key].(map[string]any)
		switch fields, patchesMap := value.(map[string]any); {
		case value == nil:
			delete(object, key)
		case isMap && patchesMap:
			Merge(current, fields)
		case isMap:
			// The library keeps the nulls of a list that replaces a map.
			object[key] = runtime.DeepCopyJSONValue(value)
		default:
			object[key] = withoutNulls(value)
		}
	}
}

// withoutNulls returns a copy of a value whose maps have no null fields.
func withoutNulls(value any) any {
	switch value := value.(type) {
	case map[string]any:
		kept := make(map[string]any, len(value))
		for key, field := range value {
			if field != nil {
				kept[key] = withoutNulls(field)
			}
		}
		return kept
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = withoutNulls(item)
		}
		return items
	}
	return value
}
