package plan

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// A revision waits for the revisions that its dependencies had when it was made. It is made a
// little late, so that edits which are made together count as one, whichever arrives first.
const (
	// dependencyEditWindow is how long a dependency's edit may follow the dependent's.
	dependencyEditWindow = time.Second
	// maxDependencyEditWait bounds the wait for the hub to make a revision of that edit.
	maxDependencyEditWait = 30 * time.Second
)

// DependsOn returns the placements that a placement's dependsOn names.
func DependsOn(placement v1alpha1.Placement) []works.Owner {
	var owners []works.Owner
	for _, reference := range placement.GetSpec().DependsOn {
		owners = append(owners, rollout.ResolveReference(works.OwnerOf(placement), reference))
	}
	return owners
}

// checkDependencies says why a placement would wait for its dependencies for ever, or returns nil.
func checkDependencies(placement v1alpha1.Placement, dependencies Dependencies) *works.Blocked {
	if dependencies.Failure != nil {
		return dependencies.Failure
	}
	self := works.OwnerOf(placement)
	return rollout.CheckDependencies(self, func(owner works.Owner) ([]v1alpha1.PlacementReference, bool) {
		other := dependencies.Placements[owner]
		switch {
		case owner == self:
			return placement.GetSpec().DependsOn, true
		case other == nil:
			return nil, false
		}
		return other.GetSpec().DependsOn, true
	})
}

// directDependencies returns the placements that a rollout waits for. checkDependencies has found that they exist.
func directDependencies(placement v1alpha1.Placement, dependencies Dependencies) []rollout.Dependency {
	var direct []rollout.Dependency
	for _, owner := range DependsOn(placement) {
		status := dependencies.Placements[owner].GetStatus()
		direct = append(direct, rollout.Dependency{
			Name: owner.String(), Works: dependencies.Works[owner], History: status.History, AwaitingHandover: ClustersAwaitingHandover(status),
		})
	}
	return direct
}

// ClustersAwaitingHandover returns those that a status has room for. The rest appear as these move on.
func ClustersAwaitingHandover(status *v1alpha1.PlacementStatus) (clusters []string) {
	for _, problem := range status.Problems {
		if problem.Reason == v1alpha1.ReasonAwaitingHandover {
			clusters = append(clusters, problem.Cluster)
		}
	}
	return clusters
}

// awaitDependencyEdits defers the revision of an edit that was first seen at seenAt, while a dependency
// may be about to get a revision too. Otherwise it records in it which of theirs it waits for.
func awaitDependencyEdits(e edit, placement v1alpha1.Placement, dependencies Dependencies, seenAt, now time.Time) edit {
	if e.revision == nil {
		return e
	}
	var until time.Time
	newest := map[string]string{}
	for _, owner := range DependsOn(placement) {
		other := dependencies.Placements[owner]
		if other == nil {
			continue
		}
		until = rollout.Earliest(now, until, seenAt.Add(dependencyEditWindow))
		// A failed read of its sources may have been that of an edit.
		ready := meta.FindStatusCondition(other.GetStatus().Conditions, v1alpha1.ConditionReady)
		if rollout.HasUnreadEdit(other) || (ready != nil && ready.Reason == v1alpha1.ReasonSourceUnreadable) {
			until = rollout.Earliest(now, until, seenAt.Add(maxDependencyEditWait))
		}
		// A revision for some stages alone never reaches the other clusters.
		history := other.GetStatus().History
		if i := slices.IndexFunc(history, func(r v1alpha1.RevisionStatus) bool { return len(r.Stages) == 0 }); i >= 0 {
			newest[owner.String()] = history[i].Revision
		}
	}
	if !until.IsZero() && checkDependencies(placement, dependencies) == nil {
		return edit{deferredUntil: until, seenAt: seenAt, holdsOrders: true}
	}
	added := *e.revision
	added.Dependencies = newest
	return edit{revision: &added}
}
