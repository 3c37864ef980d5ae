package keep

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// IsRestriction reports whether a kind is a network policy or configures admission. Such an object
// holds no data and goes on acting once it is dropped, so it is never kept out of mere caution.
func IsRestriction(kind schema.GroupKind) bool {
	switch kind.Group {
	case "admissionregistration.k8s.io", "constraints.gatekeeper.sh", "mutations.gatekeeper.sh", "policies.kyverno.io":
		return true
	case "kyverno.io", "policies.kubewarden.io":
		return strings.HasSuffix(kind.Kind, "Policy")
	case "":
		return kind.Kind == "ResourceQuota" || kind.Kind == "LimitRange"
	case "security.istio.io":
		return kind.Kind == "AuthorizationPolicy"
	}
	return strings.HasSuffix(kind.Kind, "NetworkPolicy")
}
