package health

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// maxSpecDepth reaches a state in the spec of an embedded object.
const maxSpecDepth = 4

// IsSuspended reports whether a custom resource asks its controller to stop, or to leave it alone.
func IsSuspended(obj *unstructured.Unstructured) bool {
	if obj == nil || obj.GetDeletionTimestamp() != nil || !kinds.IsCustom(obj.GroupVersionKind().Group) {
		return false
	}
	for key, value := range obj.GetAnnotations() {
		_, name, _ := strings.Cut(key, "/")
		if slices.Contains([]string{"paused", "pause-reconciliation", "hibernation"}, name) && (value == "true" || value == "on") {
			return true
		}
	}
	isSet := func(key string) bool { return nested.Get[bool](obj.Object, "spec", key) }
	return slices.ContainsFunc([]string{"suspend", "suspended", "pause", "paused"}, isSet) || isHaltedMachine(obj) ||
		hasIdleState(nested.Map(obj.Object, "spec"), 1)
}

// hasIdleState reports whether a spec names a stopped state as the one wanted, as with "state: suspended".
func hasIdleState(spec map[string]any, depth int) bool {
	for key, value := range spec {
		switch value := value.(type) {
		case string:
			isWanted := key == "state" || key == "desiredState" || key == "desiredPhase"
			if isWanted && slices.Contains([]string{"paused", "suspended", "stopped"}, strings.ToLower(value)) {
				return true
			}
		case map[string]any:
			if depth < maxSpecDepth && hasIdleState(value, depth+1) {
				return true
			}
		}
	}
	return false
}

// isOnlyPaused reports whether an object's phase is Paused while all else in its status is well.
// A release that is paused half way says so in a condition too, or in its counts.
func isOnlyPaused(obj *unstructured.Unstructured, all findings) bool {
	isPausedHalfWay := condition.Of(obj, "Paused").IsTrue() || nested.Get[any](obj.Object, "status", "pauseConditions") != nil
	conditions := readConditions(obj, condition.All(nested.Get[any](obj.Object, "status", "conditions")))
	isOtherwiseHealthy := conditions.has(levelHealthy) && len(all.problems()) == 1
	return nested.String(obj.Object, "status", "phase") == "Paused" && !isPausedHalfWay && isOtherwiseHealthy
}
