package decode

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const maxListDepth = 32

var errNotObject = errors.New("not an object with apiVersion and kind")

// Flatten returns the objects in a list, or obj itself if it is none. A list is a v1 List, or
// a nameless object with items whose kind ends in "List". Items of the latter may leave out
// their apiVersion and kind. Lists may be nested 32 deep. obj is not changed, but the results
// share its memory.
func Flatten(obj *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	return flatten(nil, obj, 0)
}

func flatten(out []*unstructured.Unstructured, obj *unstructured.Unstructured, depth int) ([]*unstructured.Unstructured, error) {
	if !isList(obj) {
		return append(out, obj), nil
	}
	if depth == maxListDepth {
		return nil, fmt.Errorf("%w of %d nested lists", ErrLimit, maxListDepth)
	}
	items, ok := obj.Object["items"].([]any)
	if !ok && obj.Object["items"] != nil {
		return nil, errors.New("items is not a list")
	}
	for i, value := range items {
		item, err := itemOf(obj, value)
		if err == nil {
			out, err = flatten(out, item, depth+1)
		}
		if err != nil {
			return nil, fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return out, nil
}

func isList(obj *unstructured.Unstructured) bool {
	if obj.GetKind() == "List" && obj.GetAPIVersion() == "v1" {
		return true
	}
	_, hasItems := obj.Object["items"]
	return hasItems && strings.HasSuffix(obj.GetKind(), "List") && obj.GetName() == "" && obj.GetGenerateName() == ""
}

func itemOf(list *unstructured.Unstructured, value any) (*unstructured.Unstructured, error) {
	fields, ok := value.(map[string]any)
	if !ok {
		return nil, errNotObject
	}
	item := &unstructured.Unstructured{Object: maps.Clone(fields)}
	if kind := strings.TrimSuffix(list.GetKind(), "List"); kind != "" {
		if item.GetKind() == "" {
			item.SetKind(kind)
		}
		if item.GetAPIVersion() == "" && item.GetKind() == kind {
			item.SetAPIVersion(list.GetAPIVersion())
		}
	}
	return item, checkType(item)
}

func checkType(obj *unstructured.Unstructured) error {
	switch {
	case obj.GetKind() == "":
		return errors.New("kind is missing")
	case obj.GetAPIVersion() == "":
		return errors.New("apiVersion is missing")
	case obj.GroupVersionKind().Version == "":
		return errors.New("apiVersion is neither a version nor group/version")
	}
	return nil
}
