package placement

import (
	"context"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// A revision waits for the revisions that its dependencies had when it was made. So that edits
// which are made together count as one, whichever arrives first, it is made a little late.
const (
	// dependencySettle is how long a dependency's edit may follow the dependent's.
	dependencySettle = time.Second
	// longestDependencyRead bounds the wait for the hub to make a revision of that edit.
	longestDependencyRead = 30 * time.Second
)

// awaitsDependencyEdits reports whether the next revision is not to be made yet.
func (p *pass) awaitsDependencyEdits(ctx context.Context) bool {
	others := p.dependencyOwners()
	if len(others) == 0 || p.checkDependencies(ctx) != nil {
		return false
	}
	if p.editedAt.IsZero() {
		p.editedAt = time.Now()
	}
	p.tracker.followPlacements(p.owner, true)
	wait := time.Until(p.editedAt.Add(dependencySettle))
	hasUnreadEdit := func(other works.Owner) bool {
		placement, exists := p.cached(ctx, other)
		return exists && rollout.HasUnreadEdit(placement)
	}
	if wait <= 0 && slices.ContainsFunc(others, hasUnreadEdit) {
		wait = time.Until(p.editedAt.Add(longestDependencyRead))
	}
	if wait > 0 {
		p.wake(wait)
	}
	return wait > 0
}

// dependencies returns the placements that this one waits for, or why it would wait for ever.
func (p *pass) dependencies(ctx context.Context) ([]rollout.Dependency, *works.Blocked) {
	others := p.dependencyOwners()
	if err := p.store.Follow(ctx, p.owner, workstore.Dependencies, others...); err != nil {
		return nil, p.stallOn(v1alpha1.ReasonSourceUnreadable, err)
	}
	if len(others) == 0 {
		return nil, nil
	}
	var dependencies []rollout.Dependency
	for _, other := range others {
		placement, _ := p.cached(ctx, other)
		status := placement.GetStatus()
		dependencies = append(dependencies, rollout.Dependency{
			Name: other.String(), Works: p.store.Of(other), History: status.History, AwaitingHandover: clustersAwaitingHandover(status),
		})
	}
	return dependencies, p.checkDependencies(ctx)
}

// dependencyRevisions returns the newest revision of each dependency that has one.
func (p *pass) dependencyRevisions(ctx context.Context) map[string]string {
	revisions := map[string]string{}
	for _, other := range p.dependencyOwners() {
		placement, _ := p.cached(ctx, other)
		if history := placement.GetStatus().History; len(history) > 0 {
			revisions[other.String()] = history[0].Revision
		}
	}
	return revisions
}

// clustersAwaitingHandover returns those that a status has room for. The rest follow as these move on.
func clustersAwaitingHandover(status *v1alpha1.PlacementStatus) (clusters []string) {
	for _, problem := range status.Problems {
		if problem.Reason == v1alpha1.ReasonAwaitingHandover {
			clusters = append(clusters, problem.Cluster)
		}
	}
	return clusters
}

func (p *pass) dependencyOwners() []works.Owner {
	var others []works.Owner
	for _, reference := range p.placement.GetSpec().DependsOn {
		others = append(others, rollout.Referred(p.owner, reference))
	}
	return others
}

func (p *pass) checkDependencies(ctx context.Context) *works.Blocked {
	return rollout.CheckDependencies(p.owner, func(owner works.Owner) ([]v1alpha1.PlacementReference, bool) {
		placement, exists := p.cached(ctx, owner)
		return placement.GetSpec().DependsOn, exists
	})
}

// cached returns the cache's own copy of a placement, or an empty one and false.
func (r *reconciler) cached(ctx context.Context, owner works.Owner) (v1alpha1.Placement, bool) {
	placement := v1alpha1.NewPlacement(owner.Namespace, owner.Name)
	err := r.client.Get(ctx, client.ObjectKeyFromObject(placement), placement, client.UnsafeDisableDeepCopy)
	return placement, err == nil
}
