package health

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// field returns the zero value for a field that is absent or of another type.
func field[T any](fields map[string]any, path ...string) T {
	value, _, _ := unstructured.NestedFieldNoCopy(fields, path...)
	typed, _ := value.(T)
	return typed
}

func number(obj *unstructured.Unstructured, path ...string) int64 {
	return field[int64](obj.Object, path...)
}

func text(obj *unstructured.Unstructured, path ...string) string {
	return field[string](obj.Object, path...)
}

func flag(obj *unstructured.Unstructured, path ...string) bool {
	return field[bool](obj.Object, path...)
}

func replicas(obj *unstructured.Unstructured) int64 {
	if n, found, _ := unstructured.NestedInt64(obj.Object, "spec", "replicas"); found {
		return n
	}
	return 1
}
