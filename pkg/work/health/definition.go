package health

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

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

// NoStatusMessage says what to do about an object that lacks the conditions which its kind declares.
func NoStatusMessage(kind string) string {
	return fmt.Sprintf(`no status yet; check that its controller is running, or if this kind never reports, `+
		`add to the placement's health: {target: {kind: %s}, healthy: "true"}`, kind)
}
