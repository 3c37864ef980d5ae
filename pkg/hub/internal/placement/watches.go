package placement

import (
	"context"
	"time"

	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	ctrlsource "sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// isEditedByOthers is false for the controller's own writes to a placement.
func isEditedByOthers(update event.UpdateEvent) bool {
	before, after := update.ObjectOld, update.ObjectNew
	return before.GetUID() != after.GetUID() || before.GetGeneration() != after.GetGeneration() ||
		len(after.GetFinalizers()) < len(before.GetFinalizers())
}

// shouldReconcile is also true for every change of a placement that another hub agent serves or is to serve.
func (r *reconciler) shouldReconcile(update event.UpdateEvent) bool {
	asksForRefresh := update.ObjectOld.GetAnnotations()[v1alpha1.AnnotationRefresh] != update.ObjectNew.GetAnnotations()[v1alpha1.AnnotationRefresh]
	return isEditedByOthers(update) || asksForRefresh || !r.isServed(update.ObjectOld) || !r.isServed(update.ObjectNew)
}

func placementOfOrder(_ context.Context, order client.Object) []reconcile.Request {
	owner := rollout.PlacementOf(order.(*v1alpha1.PlacementOrder))
	return []reconcile.Request{{NamespacedName: client.ObjectKey{Namespace: owner.Namespace, Name: owner.Name}}}
}

// wakeGrantees wakes the tenants that a ClusterPlacement could give a namespace, or take one from.
func (r *reconciler) wakeGrantees(_ context.Context, placement client.Object) []reconcile.Request {
	if tenancy.GrantsAny(placement.(v1alpha1.Placement).GetSpec()) {
		r.tracker.wakeTenants("")
	}
	return nil
}

// wakePeers wakes the placements that wait on what others do, at any change of a placement or its status.
func (r *reconciler) wakePeers(_ context.Context, object client.Object) []reconcile.Request {
	placement := object.(v1alpha1.Placement)
	if placement.GetDeletionTimestamp() != nil || !hasWaitingRevision(placement.GetStatus()) {
		r.peerObjects.Forget(works.OwnerOf(placement))
	}
	r.tracker.placementChanged(works.OwnerOf(placement))
	if len(plan.ClustersAwaitingHandover(placement.GetStatus())) > 0 {
		// Its dependents follow its Works, which will not change until one of them goes ahead.
		r.tracker.worksChanged(works.OwnerOf(placement).Prefix())
	}
	return nil
}

// wakeTenantsOf wakes the tenants of a Namespace.
func (r *reconciler) wakeTenantsOf(_ context.Context, namespace client.Object) []reconcile.Request {
	r.tracker.wakeTenants(namespace.GetName())
	return nil
}

// wakeUsersOf wakes the placements that name a RolloutPolicy.
func (r *reconciler) wakeUsersOf(_ context.Context, policy client.Object) []reconcile.Request {
	r.tracker.wakeUsersOf(policy.GetName())
	return nil
}

func (r *reconciler) tenantPlacementSource(informers cache.Cache) ctrlsource.Source {
	return r.onceServed(v1alpha1.KindTenantPlacement,
		ctrlsource.Kind[client.Object](informers, &v1alpha1.TenantPlacement{}, &handler.EnqueueRequestForObject{}, predicate.Funcs{UpdateFunc: r.shouldReconcile}),
		ctrlsource.Kind[client.Object](informers, &v1alpha1.TenantPlacement{}, handler.EnqueueRequestsFromMapFunc(r.wakePeers)))
}

func (r *reconciler) policySource(informers cache.Cache) ctrlsource.Source {
	return r.onceServed(v1alpha1.KindRolloutPolicy,
		ctrlsource.Kind[client.Object](informers, &v1alpha1.RolloutPolicy{}, handler.EnqueueRequestsFromMapFunc(r.wakeUsersOf)))
}

// onceServed is a source that starts others once the hub serves their kind. An upgraded hub may
// lack its definition, and a plain watch would then keep the controller from starting.
func (r *reconciler) onceServed(kind string, sources ...ctrlsource.SyncingSource) ctrlsource.Source {
	return ctrlsource.Func(func(ctx context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
		go func() {
			if !r.awaitKind(ctx, kind) {
				return
			}
			for _, source := range sources {
				err := source.Start(ctx, queue)
				if err == nil {
					err = source.WaitForSync(ctx)
				}
				if err != nil && ctx.Err() == nil {
					log.FromContext(ctx).Error(err, "A kind is not being watched", "kind", kind)
				}
			}
		}()
		return nil
	})
}

// awaitKind waits until the hub serves one of Nave's kinds, and returns false if the context ends first.
func (r *reconciler) awaitKind(ctx context.Context, kind string) bool {
	if r.watcher.WaitForSync(ctx) != nil {
		return false
	}
	changed := make(chan struct{}, 1)
	subscription := r.watcher.Subscribe(watcher.Spec, func(time.Duration) {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	defer subscription.Close()
	for isLogged := false; ; isLogged = true {
		if kinds, err := r.watcher.Kinds(); err == nil {
			if _, served := kinds.Lookup(v1alpha1.GroupVersion.WithKind(kind)); served {
				return true
			}
		}
		if !isLogged {
			log.FromContext(ctx).Info("Going on without a kind until its CustomResourceDefinition is installed", "kind", kind)
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return false
		}
	}
}
