package managers

import (
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/value"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/ignore"
)

// Locate follows a path through an object as far as it exists. It returns the names and indices
// on the way, and the value at the end of the whole path, or nil.
func Locate(obj *unstructured.Unstructured, path fieldpath.Path) (steps []string, found any) {
	found = obj.Object
	for _, element := range path {
		var step string
		if step, found = locateElement(found, element); found == nil {
			break
		}
		steps = append(steps, step)
	}
	return steps, found
}

func locateElement(parent any, element fieldpath.PathElement) (step string, found any) {
	if element.FieldName != nil {
		return *element.FieldName, nested.Get[any](parent, *element.FieldName)
	}
	items, _ := parent.([]any)
	i := slices.IndexFunc(items, func(item any) bool {
		if element.Value != nil {
			return value.Equals(*element.Value, value.NewValueInterface(item))
		}
		return element.Key != nil && hasKey(item, *element.Key)
	})
	if i < 0 {
		return "", nil
	}
	return strconv.Itoa(i), items[i]
}

// hasKey allows for a manifest that leaves a part of an item's key to the server's default.
func hasKey(item any, key value.FieldList) bool {
	matched := false
	for _, part := range key {
		given := nested.Get[any](item, part.Name)
		if given == nil && part.Name == "protocol" {
			given = "TCP"
		}
		if given == nil {
			continue
		}
		if matched = value.Equals(part.Value, value.NewValueInterface(given)); !matched {
			return false
		}
	}
	return matched
}

// Without returns a copy of the object that lacks the fields.
func Without(obj *unstructured.Unstructured, paths []fieldpath.Path) *unstructured.Unstructured {
	var pointers []string
	for _, path := range paths {
		if steps, found := Locate(obj, path); found != nil {
			pointers = append(pointers, ignore.Pointer(steps))
		}
	}
	obj = obj.DeepCopy()
	// Only a malformed pointer is an error.
	_ = ignore.RemovePointers(obj, pointers)
	return obj
}

// Touches reports whether the set has the field, or anything in it.
func Touches(set *fieldpath.Set, path fieldpath.Path) bool {
	if set.Has(path) {
		return true
	}
	for _, element := range path {
		set = set.WithPrefix(element)
	}
	return !set.Empty()
}

// IsMetadata reports whether the path is in the object's own metadata.
func IsMetadata(path fieldpath.Path) bool { return isField(path[0], "metadata") }

func isStringMap(path fieldpath.Path) bool {
	if len(path) == 1 {
		return isField(path[0], "data", "binaryData")
	}
	return isField(path[len(path)-2], "metadata") && isField(path[len(path)-1], "labels", "annotations")
}

func isField(element fieldpath.PathElement, names ...string) bool {
	return element.FieldName != nil && slices.Contains(names, *element.FieldName)
}

// Overlaps reports whether the entry owns something that the manifest sets too, beyond its metadata.
// The manager that made an object from an earlier manifest does, and one that only added to it does not.
func (e Entry) Overlaps(manifest *unstructured.Unstructured) bool {
	overlaps := false
	e.Set().Iterate(func(path fieldpath.Path) {
		if !overlaps && !IsMetadata(path) {
			_, found := Locate(manifest, path)
			overlaps = found != nil
		}
	})
	return overlaps
}

// Beyond returns the fields that the entry owns and the manifest lacks, other than those of the
// set to spare. A struct or a list item that is the entry's as a whole is one field.
func (e Entry) Beyond(manifest *unstructured.Unstructured, spare *fieldpath.Set) []fieldpath.Path {
	own, beyond := e.Set(), fieldpath.NewSet()
	isWhole := func(path, next fieldpath.Path) bool {
		last := path[len(path)-1]
		switch {
		case isStringMap(path), len(next) > 0 && (next[0].FieldName == nil || isField(last, "metadata")):
			// The entries of a map or a list are independent, so each counts by itself.
			return false
		case last.Key != nil:
			return own.Has(path) && !spare.Has(path)
		}
		// An apply does not list the structs that contain its fields.
		return (e.IsApply() || own.Has(path)) && !Touches(spare, path)
	}
	own.Leaves().Iterate(func(path fieldpath.Path) {
		present, _ := Locate(manifest, path)
		for depth := len(present) + 1; depth <= len(path); depth++ {
			if isWhole(path[:depth], path[depth:]) {
				beyond.Insert(path[:depth].Copy())
				return
			}
		}
	})
	var paths []fieldpath.Path
	beyond.Iterate(func(path fieldpath.Path) { paths = append(paths, path.Copy()) })
	return paths
}
