package rollout

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Deletion is how a placement came to be deleted.
type Deletion struct {
	Placement v1alpha1.Placement
	// WithCRD is true if the placement's CustomResourceDefinition is being deleted, and
	// WithNamespace if its namespace is.
	WithCRD, WithNamespace bool
}

// Policy returns the policy that decides what becomes of the placement's Works.
func (d Deletion) Policy() v1alpha1.DeletionPolicy {
	given := d.Placement.GetSpec().DeletionPolicy
	switch {
	case d.WithCRD || given == v1alpha1.DeletionOrphan:
		return v1alpha1.DeletionOrphan
	case d.WithNamespace || (given == "" && hasRemovalBegun(d.Placement)):
		return v1alpha1.DeletionDelete
	}
	return cmp.Or(given, v1alpha1.DeletionProtect)
}

// hasRemovalBegun reports whether a hub has seen this very deletion and gone ahead with it, as
// one that knew no deletionPolicy did. Deleting an object raises its generation.
func hasRemovalBegun(placement v1alpha1.Placement) bool {
	// Unlike Ready, this condition is left as it is when the placement moves to another shard.
	scheduled := meta.FindStatusCondition(placement.GetStatus().Conditions, v1alpha1.ConditionScheduled)
	return scheduled != nil && scheduled.ObservedGeneration == placement.GetGeneration() && scheduled.Reason != v1alpha1.ReasonDeletionProtected
}

// DeletionProtected returns the stall of a placement that was deleted under Protect.
func DeletionProtected(owner works.Owner) *works.Blocked {
	command := "kubectl nave delete " + owner.Name
	if owner.Namespace != "" {
		command += " -n " + owner.Namespace
	}
	return &works.Blocked{
		Reason: v1alpha1.ReasonDeletionProtected,
		Message: `the placement was deleted, but its deletionPolicy is Protect, so its objects stay on the clusters. To remove them, run "` +
			command + `" or set spec.deletionPolicy to Delete. To leave them running, run "` + command + ` --orphan" or set it to Orphan`,
	}
}

// DeletionSteps returns the steps for a placement that has been deleted, and why each other
// cluster has none. The user has asked for the deletion, so only a pause delays it, and no brake or window.
func DeletionSteps(existing map[string]works.Parts, pauses Pauses) ([]Step, map[string]*works.Blocked) {
	var steps []Step
	waiting := map[string]*works.Blocked{}
	for _, step := range removalSteps(slices.Sorted(maps.Keys(existing)), existing) {
		if paused := pauses.On(step.Cluster); paused != nil {
			waiting[step.Cluster] = paused
		} else {
			steps = append(steps, step)
		}
	}
	return steps, waiting
}
