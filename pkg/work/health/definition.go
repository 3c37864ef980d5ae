package health

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// DeclaredStatus reports whether a CustomResourceDefinition gives a version of its kind a status
// subresource, and whether its schema has status.conditions. With conditions, a controller is expected to report.
func DeclaredStatus(crd *unstructured.Unstructured, version string) (hasSubresource, hasConditions bool) {
	for _, item := range field[[]any](crd.Object, "spec", "versions") {
		if fields, _ := item.(map[string]any); fields["name"] == version {
			conditions := field[any](fields, "schema", "openAPIV3Schema", "properties", "status", "properties", "conditions")
			return field[any](fields, "subresources", "status") != nil, conditions != nil
		}
	}
	return false, false
}
