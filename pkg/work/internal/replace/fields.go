package replace

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
)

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

func findByName(items []object, name string) object {
	for _, item := range items {
		if nested.String(item, "name") == name {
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

// copyFields copies the keys from one object to another, and deletes those that from lacks.
func copyFields(to, from object, keys ...string) {
	for _, key := range keys {
		if value, ok := from[key]; !ok {
			delete(to, key)
		} else if to != nil {
			to[key] = value
		}
	}
}

// fillEmpty fills the keys that next leaves empty from live.
func fillEmpty(next, live object, keys ...string) {
	for _, key := range keys {
		if isEmpty(next[key]) && live[key] != nil {
			copyFields(next, live, key)
		}
	}
}
