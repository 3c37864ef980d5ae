package rollout

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Dependency is a placement that another depends on.
type Dependency struct {
	Name  string
	Works map[string]works.Parts
	// History lists its revisions, newest first.
	History []v1alpha1.RevisionStatus
	// AwaitingHandover holds the clusters on which its update waits for another placement to take an object over.
	AwaitingHandover []string
}

// revisionFor returns the number of the dependency's revision that a revision waits for, or 0.
func (d Dependency) revisionFor(next revision.Revision) int64 {
	name := next.Dependencies[d.Name]
	if len(d.History) == 0 {
		return revision.Number(name)
	}
	newest := revision.Number(d.History[0].Revision)
	number := revision.Number(name)
	isReused := func(r v1alpha1.RevisionStatus) bool {
		return revision.Number(r.Revision) == number && r.Revision != name
	}
	if number > newest || slices.ContainsFunc(d.History, isReused) {
		// The dependency has been deleted and created again since, and numbers its revisions from 1.
		return 0
	}
	return number
}

// awaitsHandoverTo reports whether the dependency's update of a cluster waits for the dependent to
// take an object over. The two would then wait for each other.
func (d Dependency) awaitsHandoverTo(cluster string, own works.Parts, wanted works.Wanted) bool {
	if !slices.Contains(d.AwaitingHandover, cluster) {
		return false
	}
	added := sets.New(wanted.Identities().Without(own.Objects())...)
	return slices.ContainsFunc(d.Works[cluster], func(part *works.Observed) bool { return added.HasAny(part.Keys()...) })
}

// awaitDependencies says why a cluster cannot be given a revision yet, or returns nil. Each
// dependency must be healthy there, at the revision that it had when this one was made or a later one.
func awaitDependencies(dependencies []Dependency, cluster string, own works.Parts, next revision.Revision, wanted works.Wanted) *works.Blocked {
	if len(dependencies) == 0 || (next.Rollback && !own.IsDeleted()) {
		// A rollback is usually ordered because something is unhealthy, which may be a dependency.
		return nil
	}
	isNewRevision := stampOf(own).Revision != next.Name
	for _, dependency := range dependencies {
		parts := dependency.Works[cluster]
		needed := dependency.revisionFor(next)
		var state string
		switch {
		case len(parts) == 0:
			state = "is not delivered"
		case !parts.Healthy():
			state = "is not healthy"
		case isNewRevision && revision.Number(stampOf(parts).Revision) < needed && !dependency.awaitsHandoverTo(cluster, own, wanted):
			state = fmt.Sprintf("has not reached revision %d", needed)
		default:
			continue
		}
		return &works.Blocked{
			Reason:  v1alpha1.ReasonDependencyNotReady,
			Message: fmt.Sprintf("waiting for placement %s, which %s on this cluster", dependency.Name, state),
		}
	}
	return nil
}

// AwaitDependencies says why a cluster's dependencies keep a revision from it, whatever that holds, or returns nil.
func AwaitDependencies(dependencies []Dependency, cluster string, own works.Parts, next revision.Revision) *works.Blocked {
	return awaitDependencies(dependencies, cluster, own, next, works.Wanted{})
}

// HasUnreadEdit reports whether a placement or its sources have changed, and a hub agent is about
// to make a revision of that. It is false while no agent serves the placement.
func HasUnreadEdit(placement v1alpha1.Placement) bool {
	status := placement.GetStatus()
	if status.Shard == v1alpha1.ShardNone || placement.GetDeletionTimestamp() != nil {
		return false
	}
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	// A revision that could not be stored is tried again.
	isPending := ready != nil && slices.Contains([]string{v1alpha1.ReasonSourceChanged, v1alpha1.ReasonFetching, v1alpha1.ReasonRevisionUnavailable}, ready.Reason)
	return status.ObservedGeneration != placement.GetGeneration() || isPending
}

// ResolveReference returns the placement that another's dependsOn names: a ClusterPlacement, or a
// TenantPlacement of the same namespace.
func ResolveReference(from works.Owner, reference v1alpha1.PlacementReference) works.Owner {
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
			// No chain leads back to a tenant, and a tenant may not see the rest of it.
			references = nil
		}
		for _, reference := range references {
			if blocked := visit(append(path, ResolveReference(name, reference))); blocked != nil {
				return blocked
			}
		}
		cleared[name] = exists
		return nil
	}
	return visit([]works.Owner{placement})
}
