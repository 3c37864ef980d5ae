package rollout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Dependency is a placement that another depends on.
type Dependency struct {
	Name  string
	Works map[string]works.Parts
}

// Referred returns the placement that another's dependsOn names: a ClusterPlacement, or a
// TenantPlacement of the same namespace.
func Referred(from works.Owner, reference v1alpha1.PlacementReference) works.Owner {
	if reference.Kind != v1alpha1.KindTenantPlacement {
		return works.OwnerNamed("", reference.Name)
	}
	return works.OwnerNamed(from.Namespace, reference.Name)
}

// CheckDependencies names a placement that this one depends on and that is missing, or a
// cycle that it is part of or leads to. It returns nil if there is neither. dependsOn
// returns a placement's dependencies, and false if it does not exist.
func CheckDependencies(placement works.Owner, dependsOn func(works.Owner) ([]v1alpha1.PlacementReference, bool)) *works.Blocked {
	cleared := map[works.Owner]bool{}
	var visit func(path []works.Owner) *works.Blocked
	visit = func(path []works.Owner) *works.Blocked {
		name := path[len(path)-1]
		if cleared[name] {
			return nil
		}
		if slices.Index(path, name) < len(path)-1 {
			names := make([]string, len(path))
			for i, step := range path {
				names[i] = step.String()
			}
			return &works.Blocked{Reason: v1alpha1.ReasonDependencyCycle, Message: "dependsOn goes in a circle: " + strings.Join(names, " -> ")}
		}
		references, exists := dependsOn(name)
		// One that is missing further down is named on the placement that refers to it.
		if !exists && len(path) == 2 {
			message := fmt.Sprintf("dependsOn names placement %s, which does not exist", name)
			if name.Namespace != placement.Namespace {
				message += "; for one in this namespace, set kind: TenantPlacement"
			}
			return &works.Blocked{Reason: v1alpha1.ReasonDependencyMissing, Message: message}
		}
		if name.Namespace != placement.Namespace {
			// No chain leads back to a tenant, and the rest of it is not theirs to see.
			references = nil
		}
		for _, reference := range references {
			if blocked := visit(append(path, Referred(name, reference))); blocked != nil {
				return blocked
			}
		}
		cleared[name] = exists
		return nil
	}
	return visit([]works.Owner{placement})
}
