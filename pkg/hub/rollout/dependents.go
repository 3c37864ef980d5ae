package rollout

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Dependent is a placement that depends on the one being removed. Its objects may need the
// other's controllers to finalize them, so where both are leaving it goes first.
type Dependent struct {
	Name  string
	Works map[string]works.Parts
	// Deleted is true if the placement is being deleted.
	Deleted bool
	// Leaving holds the clusters that it is no longer scheduled to.
	Leaving sets.Set[string]
}

// DeselectedClusters returns the clusters that a decision takes a placement off, now or once it has a replacement.
func DeselectedClusters(decided *schedule.Result) sets.Set[string] {
	left := sets.New(decided.Remove...)
	for _, cluster := range decided.Keep {
		verdict, _ := decided.Verdict(cluster)
		if verdict.Reason != schedule.ReasonClusterMissing && verdict.Reason != schedule.ReasonNotAccepted {
			left.Insert(cluster)
		}
	}
	return left
}

// AwaitDependents returns the steps without the removals that wait for a dependent, and says why
// each of those waits. Placements that are deleted together reach the hub one by one, so while
// settling is true a removal waits for any dependent on the cluster, leaving or not.
func AwaitDependents(steps []Step, dependents []Dependent, settling bool) ([]Step, map[string]*works.Blocked) {
	waiting := map[string]*works.Blocked{}
	allowed := slices.DeleteFunc(slices.Clone(steps), func(step Step) bool {
		if step.Action != Remove || step.KeepsObjects {
			return false
		}
		for _, dependent := range dependents {
			parts := dependent.Works[step.Cluster]
			isLeaving := dependent.Deleted || dependent.Leaving.Has(step.Cluster) || parts.IsDeleted()
			switch {
			case len(parts) == 0:
			case isLeaving:
				waiting[step.Cluster] = awaitingDependent("waiting for placement %s, which depends on this one, to leave the cluster first", dependent)
				return true
			case settling:
				waiting[step.Cluster] = awaitingDependent("waiting a moment to see whether placement %s, which depends on this one, leaves too", dependent)
			}
		}
		return waiting[step.Cluster] != nil
	})
	return allowed, waiting
}

func awaitingDependent(format string, dependent Dependent) *works.Blocked {
	return &works.Blocked{Reason: v1alpha1.ReasonAwaitingDependents, Message: fmt.Sprintf(format, dependent.Name)}
}

// DependentsOf returns those of the placements that a removal of owner waits for: the ones that depend
// on it, also through others. It leaves out any that owner depends on in turn, which would wait for ever.
func DependentsOf(owner works.Owner, placements []v1alpha1.Placement) []v1alpha1.Placement {
	dependsOn := map[works.Owner][]works.Owner{}
	neededBy := map[works.Owner][]works.Owner{}
	for _, placement := range placements {
		from := works.OwnerOf(placement)
		for _, reference := range placement.GetSpec().DependsOn {
			to := ResolveReference(from, reference)
			dependsOn[from] = append(dependsOn[from], to)
			neededBy[to] = append(neededBy[to], from)
		}
	}
	dependents := reachableFrom(owner, neededBy).Difference(reachableFrom(owner, dependsOn))
	return slices.DeleteFunc(slices.Clone(placements), func(placement v1alpha1.Placement) bool { return !dependents.Has(works.OwnerOf(placement)) })
}

// reachableFrom returns start, and every placement that edges lead to from it.
func reachableFrom(start works.Owner, edges map[works.Owner][]works.Owner) sets.Set[works.Owner] {
	found := sets.New(start)
	for pending := []works.Owner{start}; len(pending) > 0; pending = pending[1:] {
		for _, next := range edges[pending[0]] {
			if !found.Has(next) {
				found.Insert(next)
				pending = append(pending, next)
			}
		}
	}
	return found
}
