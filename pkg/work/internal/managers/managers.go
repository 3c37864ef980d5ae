// Package managers reads which field manager owns what in an object.
package managers

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Entry is one of an object's managedFields, sharing its memory.
type Entry struct {
	Manager, Operation, Subresource string
	// Fields is the tree of "f:name" keys.
	Fields map[string]any
}

// Of reads an object's managedFields without the re-encoding of GetManagedFields.
func Of(obj *unstructured.Unstructured) []Entry {
	raw, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "metadata", "managedFields")
	list, _ := raw.([]any)
	entries := make([]Entry, len(list))
	for i, item := range list {
		fields, _ := item.(map[string]any)
		entries[i].Manager, _ = fields["manager"].(string)
		entries[i].Operation, _ = fields["operation"].(string)
		entries[i].Subresource, _ = fields["subresource"].(string)
		entries[i].Fields, _ = fields["fieldsV1"].(map[string]any)
	}
	return entries
}

// MayOwn follows a path through the object and the entry's fields together. It gives up,
// saying yes, at a list, whose items the fields name by key rather than by index.
func (e Entry) MayOwn(obj *unstructured.Unstructured, path []string) bool {
	fields, value := e.Fields, any(obj.Object)
	for _, name := range path {
		object, isMap := value.(map[string]any)
		if !isMap || len(fields) == 0 {
			return true
		}
		var owned bool
		if fields, owned = fields["f:"+name].(map[string]any); !owned {
			return false
		}
		value = object[name]
	}
	return true
}
