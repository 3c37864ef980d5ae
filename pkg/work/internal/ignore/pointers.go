// Package ignore takes the fields that are left to others out of a manifest.
package ignore

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// RemovePointers removes, in place, what the JSON pointers name. Every index refers to the list as
// it was before, and an absent target is no error. On error obj is unchanged.
func RemovePointers(obj *unstructured.Unstructured, pointers []string) error {
	return Copy(&unstructured.Unstructured{}, obj, pointers)
}

// Copy gives `to` the value that `from` has at each JSON pointer, and removes it where `from`
// has none. An index refers to `to`; in `from` it means the item of the same name, if the item
// has one. Missing maps on the way are created, but no list item is made up to contain a field.
func Copy(from, to *unstructured.Unstructured, pointers []string) error {
	paths, err := parsePointers(pointers)
	if err != nil {
		return err
	}
	var absent [][]string
	for _, path := range paths {
		source := alignPath(to.Object, from.Object, path)
		if _, found := lookup(from.Object, source); !found {
			absent = append(absent, path)
		} else if root, ok := copyValue(to.Object, from.Object, path, source); ok {
			to.Object = root.(map[string]any)
		}
	}
	// Last index first, so that a removal shifts nothing that is yet to be removed.
	for _, path := range slices.Backward(absent) {
		removeValue(to.Object, path)
	}
	return nil
}

var (
	validPointer = regexp.MustCompile(`^(/([^/~]|~[01])*)+$`)
	escape       = strings.NewReplacer("~", "~0", "/", "~1")
	unescape     = strings.NewReplacer("~1", "/", "~0", "~")
)

// Pointer returns the JSON pointer for a path.
func Pointer(path []string) string {
	var pointer strings.Builder
	for _, step := range path {
		pointer.WriteString("/" + escape.Replace(step))
	}
	return pointer.String()
}

// Path is the reverse of Pointer.
func Path(pointer string) []string {
	path := strings.Split(pointer, "/")[1:]
	for i := range path {
		path[i] = unescape.Replace(path[i])
	}
	return path
}

// parsePointers returns distinct paths, with the indices of any one list in ascending order.
func parsePointers(pointers []string) ([][]string, error) {
	var paths [][]string
	for _, pointer := range pointers {
		if !validPointer.MatchString(pointer) {
			return nil, fmt.Errorf("%q is not a JSON pointer to a field, such as /spec/replicas", pointer)
		}
		paths = append(paths, Path(pointer))
	}
	slices.SortFunc(paths, func(a, b []string) int {
		return slices.CompareFunc(a, b, func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	})
	return slices.CompactFunc(paths, slices.Equal), nil
}

func parseIndex(step string, length int) (int, bool) {
	i, err := strconv.Atoi(step)
	return i, err == nil && 0 <= i && i < length && strconv.Itoa(i) == step
}

func lookup(node any, path []string) (any, bool) {
	if len(path) == 0 {
		return node, true
	}
	switch n := node.(type) {
	case map[string]any:
		if child, ok := n[path[0]]; ok {
			return lookup(child, path[1:])
		}
	case []any:
		if i, ok := parseIndex(path[0], len(n)); ok {
			return lookup(n[i], path[1:])
		}
	}
	return nil, false
}

// copyValue returns node with, at path, the value that source has at sourcePath.
func copyValue(node, source any, path, sourcePath []string) (any, bool) {
	if len(path) == 0 {
		return runtime.DeepCopyJSONValue(source), true
	}
	if items, isList := source.([]any); isList {
		list, _ := node.([]any)
		i, _ := strconv.Atoi(path[0])
		j, _ := strconv.Atoi(sourcePath[0])
		if i == len(list) && len(path) == 1 {
			list = append(list, nil)
		}
		if i >= len(list) {
			return nil, false
		}
		child, ok := copyValue(list[i], items[j], path[1:], sourcePath[1:])
		if ok {
			list[i] = child
		}
		return list, ok
	}
	fields, _ := node.(map[string]any)
	if fields == nil {
		fields = map[string]any{}
	}
	child, ok := copyValue(fields[path[0]], source.(map[string]any)[path[0]], path[1:], sourcePath[1:])
	if ok {
		fields[path[0]] = child
	}
	return fields, ok
}

func removeValue(node any, path []string) any {
	switch n := node.(type) {
	case map[string]any:
		if len(path) == 1 {
			delete(n, path[0])
		} else if child, ok := n[path[0]]; ok {
			n[path[0]] = removeValue(child, path[1:])
		}
	case []any:
		if i, ok := parseIndex(path[0], len(n)); ok && len(path) == 1 {
			return slices.Delete(n, i, i+1)
		} else if ok {
			n[i] = removeValue(n[i], path[1:])
		}
	}
	return node
}

// Set puts a value at a path, and creates the maps on the way. Any list item on the way must exist.
func Set(obj *unstructured.Unstructured, path []string, value any) {
	var node any = obj.Object
	for i, step := range path {
		fields, isMap := node.(map[string]any)
		switch {
		case isMap && i == len(path)-1:
			fields[step] = runtime.DeepCopyJSONValue(value)
		case isMap && fields[step] == nil:
			fields[step] = map[string]any{}
		}
		node, _ = lookup(node, path[i:i+1])
	}
}
