package health

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
)

// DeclaredStatus reports whether a CustomResourceDefinition gives a version of its kind a status
// subresource, and whether its schema has status.conditions. With conditions, a controller is expected to report.
func DeclaredStatus(crd *unstructured.Unstructured, version string) (hasSubresource, hasConditions bool) {
	for _, fields := range nested.Maps(crd.Object, "spec", "versions") {
		if fields["name"] == version {
			conditions := nested.Get[any](fields, "schema", "openAPIV3Schema", "properties", "status", "properties", "conditions")
			return nested.Get[any](fields, "subresources", "status") != nil, conditions != nil
		}
	}
	return false, false
}

// NoStatusMessage says what to do about an object that lacks the conditions which its kind declares.
func NoStatusMessage(kind string) string {
	return fmt.Sprintf(`no status yet; check that its controller is running, or if this kind never reports, `+
		`add to the placement's health: {target: {kind: %s}, healthy: "true"}`, kind)
}
