package placement

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// gather reads what the planner needs. An input that cannot be read enters the snapshot as a
// failure, so that the planner can go on without it where that is safe.
func (r *reconciler) gather(ctx context.Context, state *state, placement v1alpha1.Placement) (_ *plan.Snapshot, err error) {
	owner := works.OwnerOf(placement)
	s := &plan.Snapshot{
		Placement: placement, Fleet: r.fleet.Snapshot(), Revisions: plan.Revisions{History: state.revisions.History(), NewSuffix: rand.String(5)},
		Memory: state.memory, Cache: &state.cache,
	}
	if owner.Namespace != "" {
		if state.binding == nil {
			if state.binding, err = tenancy.NewBinding(owner); err != nil {
				return nil, err
			}
		}
		s.Tenant = plan.Tenant{HubNamespace: r.namespace, Binding: state.binding}
	}

	isDeleted := placement.GetDeletionTimestamp() != nil
	if !isDeleted && owner.Namespace != "" {
		s.Tenant.Namespace, s.Tenant.Grants, s.Tenant.Failure = r.gatherGrants(ctx, owner)
	}
	isDelivering := !isDeleted && plan.CheckPermitted(s) == nil
	if isDelivering {
		s.Policy = r.gatherPolicy(ctx, placement)
		s.Sources = r.gatherSources(ctx, state, placement, s.Policy)
		s.Decisions = r.gatherDecisions(ctx, state, placement)
		s.Dependencies = r.gatherDependencies(ctx, placement)
	} else {
		state.watches.closeSources()
		state.stopRendering()
	}

	// These come after the sources, which can take long to read.
	if s.Orders, err = state.orders.list(ctx); err != nil {
		return nil, err
	}
	s.Works = r.works.Of(owner)
	if owner.Namespace != "" {
		s.Tenant.Bound = r.works.Of(owner.Binding())
	}
	s.Now = time.Now()
	switch {
	case isDelivering:
		r.gatherRevisions(ctx, state, s)
		s.Charts = r.gatherCharts(ctx, state, s)
		s.Checks = r.gatherChecks(ctx, state, s)
	case isDeleted:
		return s, r.gatherDeletion(ctx, state, s)
	}
	return s, nil
}

// gatherGrants returns a tenant's Namespace, and the Works of the ClusterPlacements that grant it.
func (r *reconciler) gatherGrants(ctx context.Context, tenant works.Owner) (metav1.Object, []map[string]works.Parts, *works.Blocked) {
	namespace := &metav1.PartialObjectMetadata{}
	namespace.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Namespace"))
	key := client.ObjectKey{Name: tenant.Namespace}
	err := r.client.Get(ctx, key, namespace)
	if apierrors.IsNotFound(err) {
		err = r.live.Get(ctx, key, namespace)
	}
	var placements v1alpha1.ClusterPlacementList
	if err = errors.Join(err, r.client.List(ctx, &placements, client.UnsafeDisableDeepCopy)); err != nil {
		return nil, nil, unreadable(fmt.Errorf("reading Namespace %s and its grants: %w", key.Name, err))
	}

	var granting []works.Owner
	for i := range placements.Items {
		if tenancy.GrantsNamespace(&placements.Items[i], namespace) {
			granting = append(granting, works.OwnerOf(&placements.Items[i]))
		}
	}
	// Following comes before reading, so that no change falls between the two.
	r.tracker.followOthers(tenant, workstore.Grants, granting)
	if err := r.works.Follow(ctx, tenant, workstore.Grants, granting...); err != nil {
		return nil, nil, unreadable(err)
	}
	grants := make([]map[string]works.Parts, len(granting))
	for i, owner := range granting {
		grants[i] = r.works.Of(owner)
	}
	return namespace, grants, nil
}

// gatherPolicy returns the RolloutPolicy that a placement names, if any.
func (r *reconciler) gatherPolicy(ctx context.Context, placement v1alpha1.Placement) plan.Policy {
	key := client.ObjectKey{Name: placement.GetSpec().Rollout.Policy}
	if key.Name == "" {
		return plan.Policy{}
	}
	var policy v1alpha1.RolloutPolicy
	err := r.client.Get(ctx, key, &policy)
	if apierrors.IsNotFound(err) {
		// A policy that was created with the placement may not be in the cache yet.
		err = r.live.Get(ctx, key, &policy)
	}
	switch {
	case apierrors.IsNotFound(err) || meta.IsNoMatchError(err):
		return plan.Policy{}
	case err != nil:
		return plan.Policy{Failure: unreadable(fmt.Errorf("reading RolloutPolicy %s: %w", key.Name, err))}
	}
	return plan.Policy{Settings: &policy.Spec}
}

func (r *reconciler) gatherSources(ctx context.Context, state *state, placement v1alpha1.Placement, policy plan.Policy) plan.Sources {
	placement, failure := plan.WithPolicy(placement, policy)
	if failure != nil {
		// No one would notice that a tenant may no longer poll a repository.
		state.watches.closeFetching()
		return plan.Sources{Failure: failure}
	}
	// The current revision says by which rules the sources are read.
	if err := state.revisions.Load(ctx); err != nil {
		return plan.Sources{Failure: revisionUnavailable(err)}
	}
	read := func(ctx context.Context, reader source.Reader, kinds *source.Kinds) (*revision.Reading, error) {
		return r.readWithFetched(ctx, state, revision.Reader{Hub: reader, Kinds: kinds, Revisions: state.revisions, Memory: &state.watches.sourceMemory}, placement)
	}
	request := r.watchRequest(state, placement, watcher.Spec)
	request.restartsOnConfigChange = ptr.Deref(placement.GetSpec().Rollout.RestartOnConfigChange, false)
	request.fetchedChanges = r.followSources(state, placement).Changes()
	reading, failure := state.watches.sources.get(ctx, request, read)
	if stall := state.watches.fetching.earlierStall(placement, failure); stall != nil {
		return plan.Sources{Failure: stall}
	}
	return plan.Sources{Reading: reading, Failure: failure, HasUnreadEdit: state.watches.sources.hasUnreadEdit()}
}

func (r *reconciler) gatherDecisions(ctx context.Context, state *state, placement v1alpha1.Placement) plan.Decisions {
	if placement.GetSpec().Clusters.DecisionsFrom == nil {
		state.watches.decisions.close()
		return plan.Decisions{}
	}
	read := func(ctx context.Context, reader source.Reader, kinds *source.Kinds) (plan.Decisions, error) {
		return readDecisions(ctx, reader, kinds, placement)
	}
	decisions, failure := state.watches.decisions.get(ctx, r.watchRequest(state, placement, watcher.SpecAndStatus), read)
	decisions.Failure = failure
	return decisions
}

func readDecisions(ctx context.Context, reader source.Reader, kinds *source.Kinds, placement v1alpha1.Placement) (decisions plan.Decisions, err error) {
	from := placement.GetSpec().Clusters.DecisionsFrom
	decisions.ReadAt = time.Now()
	if decisions.Placement, err = source.DecidingPlacement(ctx, reader, kinds, from); err != nil {
		return decisions, err
	}
	decisions.Pages, err = source.Decisions(ctx, reader, kinds, from)
	return decisions, err
}

func (r *reconciler) gatherDependencies(ctx context.Context, placement v1alpha1.Placement) plan.Dependencies {
	owners := plan.DependsOn(placement)
	if err := r.works.Follow(ctx, works.OwnerOf(placement), workstore.Dependencies, owners...); err != nil {
		return plan.Dependencies{Failure: unreadable(err)}
	}
	dependencies := plan.Dependencies{Works: map[works.Owner]map[string]works.Parts{}}
	for _, owner := range owners {
		dependencies.Works[owner] = r.works.Of(owner)
	}
	dependencies.Placements = plan.FindDependencies(placement, func(owner works.Owner) v1alpha1.Placement {
		other := v1alpha1.NewPlacement(owner.Namespace, owner.Name)
		if r.client.Get(ctx, client.ObjectKeyFromObject(other), other, client.UnsafeDisableDeepCopy) != nil {
			return nil
		}
		return other
	})
	return dependencies
}

// gatherRevisions sets a snapshot's Revisions, and frees the contents that it does not need.
func (r *reconciler) gatherRevisions(ctx context.Context, state *state, s *plan.Snapshot) {
	store := state.revisions
	err := store.Load(ctx)
	if err == nil {
		err = s.RestoreMemory(ctx, store.History(), state.backup.Load)
	}
	if err == nil {
		err = s.LoadRevisions(ctx, store)
	}
	if err != nil {
		s.Revisions.Failure = revisionUnavailable(err)
		return
	}
	store.Retain(func(name string) bool { return s.Revisions.Contents[name] != nil })
	if s.HasSecrets() {
		if s.Revisions.DigestKey, err = r.digestKey.get(ctx); err != nil {
			s.Revisions.Failure = &works.Blocked{Reason: v1alpha1.ReasonWriteFailed, Message: err.Error()}
		}
	}
}

func unreadable(err error) *works.Blocked {
	return &works.Blocked{Reason: v1alpha1.ReasonSourceUnreadable, Message: err.Error()}
}

func revisionUnavailable(err error) *works.Blocked {
	return &works.Blocked{Reason: v1alpha1.ReasonRevisionUnavailable, Message: err.Error()}
}
