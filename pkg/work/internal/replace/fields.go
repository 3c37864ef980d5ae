package replace

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// object is a JSON object. Manifests are not converted to API types, which would drop the
// fields that only a newer server knows.
type object = map[string]any

const (
	rbac         = ".rbac.authorization.k8s.io"
	admission    = ".admissionregistration.k8s.io"
	crd          = "CustomResourceDefinition.apiextensions.k8s.io"
	storageClass = "StorageClass.storage.k8s.io"
	csiDriver    = "CSIDriver.storage.k8s.io"
)

func kindOf(obj *unstructured.Unstructured) string {
	return obj.GroupVersionKind().GroupKind().String()
}

// child returns the object at path, or nil.
func child(parent object, path ...string) object {
	for _, key := range path {
		parent, _ = parent[key].(object)
	}
	return parent
}

func list(parent object, key string) []any {
	items, _ := parent[key].([]any)
	return items
}

// children returns the objects in a list.
func children(parent object, key string) []object {
	var out []object
	for _, item := range list(parent, key) {
		if fields, ok := item.(object); ok {
			out = append(out, fields)
		}
	}
	return out
}

func text(parent object, key string) string {
	value, _ := parent[key].(string)
	return value
}

func named(items []object, name string) object {
	for _, item := range items {
		if text(item, "name") == name {
			return item
		}
	}
	return nil
}

func isEmpty(value any) bool {
	switch v := value.(type) {
	case object:
		return len(v) == 0
	case []any:
		return len(v) == 0
	}
	return value == nil || value == "" || value == int64(0)
}

func dropEmpty(parent object, keys ...string) {
	for _, key := range keys {
		if isEmpty(parent[key]) {
			delete(parent, key)
		}
	}
}

// take gives to the value, or the absence, that from has for each key.
func take(to, from object, keys ...string) {
	for _, key := range keys {
		if value, ok := from[key]; !ok {
			delete(to, key)
		} else if to != nil {
			to[key] = value
		}
	}
}

// keep fills the keys that next leaves empty from live.
func keep(next, live object, keys ...string) {
	for _, key := range keys {
		if isEmpty(next[key]) && live[key] != nil {
			take(next, live, key)
		}
	}
}
