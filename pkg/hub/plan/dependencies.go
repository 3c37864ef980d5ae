package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// CheckDependencies names a placement that this one depends on and that is missing, or a
// cycle that it is part of or leads to. It returns nil if there is neither. dependsOn
// returns a placement's dependencies, and false if it does not exist.
func CheckDependencies(placement string, dependsOn func(name string) ([]v1alpha1.PlacementReference, bool)) *works.Blocked {
	cleared := map[string]bool{}
	var visit func(path []string) *works.Blocked
	visit = func(path []string) *works.Blocked {
		name := path[len(path)-1]
		if cleared[name] {
			return nil
		}
		if slices.Index(path, name) < len(path)-1 {
			return &works.Blocked{Reason: v1alpha1.ReasonDependencyCycle, Message: "dependsOn goes in a circle: " + strings.Join(path, " -> ")}
		}
		references, exists := dependsOn(name)
		// One that is missing further down is named on the placement that refers to it.
		if !exists && len(path) == 2 {
			return &works.Blocked{Reason: v1alpha1.ReasonDependencyMissing, Message: fmt.Sprintf("dependsOn names placement %s, which does not exist", name)}
		}
		for _, reference := range references {
			if blocked := visit(append(path, reference.Name)); blocked != nil {
				return blocked
			}
		}
		cleared[name] = exists
		return nil
	}
	return visit([]string{placement})
}
