// Package managers reads which field manager owns what in an object, and what each manager is.
package managers

import (
	"bytes"
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/nave-fleet/nave/internal/nested"
)

// Entry is one of an object's managedFields, sharing its memory.
type Entry struct {
	Manager, Operation, Subresource string
	// Fields is the tree of "f:name" keys.
	Fields map[string]any
}

// Of reads an object's managedFields without the re-encoding of GetManagedFields.
func Of(obj *unstructured.Unstructured) []Entry {
	list := nested.Get[[]any](obj.Object, "metadata", "managedFields")
	entries := make([]Entry, len(list))
	for i, item := range list {
		entries[i] = Entry{nested.String(item, "manager"), nested.String(item, "operation"), nested.String(item, "subresource"), nested.Map(item, "fieldsV1")}
	}
	return entries
}

// IsApply reports whether the entry is that of a server-side apply.
func (e Entry) IsApply() bool { return e.Operation == "Apply" }

// Set returns the entry's fields. It is empty if they are in a form that is not known.
func (e Entry) Set() *fieldpath.Set {
	set := fieldpath.NewSet()
	if encoded, err := json.Marshal(e.Fields); err != nil || set.FromJSON(bytes.NewReader(encoded)) != nil {
		return fieldpath.NewSet()
	}
	return set
}

// Union returns the fields of the chosen entries together.
func Union(entries []Entry, isChosen func(Entry) bool) *fieldpath.Set {
	set := fieldpath.NewSet()
	for _, entry := range entries {
		if isChosen(entry) {
			set = set.Union(entry.Set())
		}
	}
	return set
}

// MayOwn follows a path through the object and the entry's fields together. At a list it
// returns true without looking further, since managedFields name items by key or not at all.
func (e Entry) MayOwn(obj *unstructured.Unstructured, path []string) bool {
	fields, value, owned := e.Fields, any(obj.Object), true
	for _, name := range path {
		if _, isList := value.([]any); isList {
			return true
		}
		object, isMap := value.(map[string]any)
		if !isMap || owned && len(fields) == 0 {
			return owned
		}
		fields, owned = fields["f:"+name].(map[string]any)
		value = object[name]
	}
	return owned
}
