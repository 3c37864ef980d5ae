package placement

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	ctrlsource "sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// tenantPlacements is a source that starts once the hub serves the kind. An upgraded hub may
// lack its definition, and a plain watch would then keep the controller from starting.
func (r *reconciler) tenantPlacements(informers cache.Cache) ctrlsource.Source {
	return ctrlsource.Func(func(ctx context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
		go func() {
			if !r.awaitKind(ctx, v1alpha1.KindTenantPlacement) {
				return
			}
			events := ctrlsource.Kind[client.Object](informers, &v1alpha1.TenantPlacement{}, &handler.EnqueueRequestForObject{}, predicate.Funcs{UpdateFunc: r.concerns})
			err := events.Start(ctx, queue)
			if err == nil {
				err = events.WaitForSync(ctx)
			}
			if err != nil && ctx.Err() == nil {
				log.FromContext(ctx).Error(err, "TenantPlacements are not being watched")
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
	for told := false; ; told = true {
		if kinds, err := r.watcher.Kinds(); err == nil {
			if _, served := kinds.Lookup(v1alpha1.GroupVersion.WithKind(kind)); served {
				return true
			}
		}
		if !told {
			log.FromContext(ctx).Info("Going on without a kind until its CustomResourceDefinition is installed", "kind", kind)
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return false
		}
	}
}

// grantees wakes the tenants that a ClusterPlacement could give a namespace, or take one from.
func (r *reconciler) grantees(_ context.Context, placement client.Object) []reconcile.Request {
	if tenancy.GrantsAny(placement.(v1alpha1.Placement).GetSpec()) {
		r.tracker.wakeTenants("")
	}
	return nil
}

// residents wakes the tenants of a Namespace.
func (r *reconciler) residents(_ context.Context, namespace client.Object) []reconcile.Request {
	r.tracker.wakeTenants(namespace.GetName())
	return nil
}

// admit brings a tenant's terms up to date, and says why the placement may not act, if so.
func (p *pass) admit(ctx context.Context) *works.Blocked {
	if stall := tenancy.CheckReferences(p.placement); stall != nil || p.owner.Namespace == "" {
		return stall
	}
	namespace, placements := &metav1.PartialObjectMetadata{}, &v1alpha1.ClusterPlacementList{}
	namespace.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Namespace"))
	key := client.ObjectKey{Name: p.owner.Namespace}
	err := p.client.Get(ctx, key, namespace)
	if apierrors.IsNotFound(err) {
		err = p.live.Get(ctx, key, namespace)
	}
	if err = errors.Join(err, p.client.List(ctx, placements, client.UnsafeDisableDeepCopy)); err != nil {
		return p.unreadable(fmt.Errorf("reading Namespace %s and its grants: %w", key.Name, err))
	}
	executor, stall := tenancy.Admit(namespace, p.namespace, p.clusters.ByName[key.Name])
	if stall != nil {
		return stall
	}

	var granting []works.Owner
	for i := range placements.Items {
		if tenancy.Grants(&placements.Items[i], namespace) {
			granting = append(granting, works.OwnerNamed("", placements.Items[i].Name))
		}
	}
	// Following comes before reading, so that no change falls between the two.
	p.tracker.followGrants(p.owner, granting)
	if err := p.store.Follow(ctx, p.owner, workstore.Grants, granting...); err != nil {
		return p.unreadable(err)
	}
	grants := make([]map[string]works.Parts, len(granting))
	for i, owner := range granting {
		grants[i] = p.store.Of(owner)
	}
	terms := tenancy.Terms{Executor: executor, Granted: tenancy.Granted(key.Name, p.existing, grants...)}
	if p.terms.Granted == nil || terms.Executor != p.terms.Executor || !terms.Granted.Equal(p.terms.Granted) {
		// What each cluster should have is worked out again with each new decision.
		p.terms, p.decision = terms, decision{}
	}
	return nil
}

// unreadable is the stall for an input that could not be read, which is tried again.
func (p *pass) unreadable(err error) *works.Blocked {
	p.retry = errors.Join(p.retry, err)
	return &works.Blocked{Reason: v1alpha1.ReasonSourceUnreadable, Message: err.Error()}
}

// bound returns the Works of a tenant's binding by cluster.
func (p *pass) bound() map[string]works.Parts {
	if p.owner.Namespace == "" {
		return nil
	}
	return p.store.Of(p.owner.Binding())
}

// withBinding amends a tenant's steps for its executor's binding, and says which clusters wait for that.
func (p *pass) withBinding(steps []rollout.Step, s tenancy.Situation) ([]rollout.Step, map[string]*works.Blocked) {
	if p.binding == nil {
		return steps, nil
	}
	s.Works, s.Bound, s.Agents, s.Pauses = p.existing, p.bound(), p.clusters.Agents, p.pauses
	return p.binding.Amend(steps, s)
}

// followGrants has a tenant woken by the Works of the placements that grant it its namespace.
func (t *tracker) followGrants(tenant works.Owner, granting []works.Owner) {
	var prefixes []string
	for _, owner := range granting {
		prefixes = append(prefixes, owner.Prefix())
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	entry := t.placements[tenant]
	t.grantees.replace(tenant, entry.grants, prefixes)
	entry.grants = prefixes
}

// wakeTenants asks for a pass of each TenantPlacement in a namespace, or in all if that is "".
func (t *tracker) wakeTenants(namespace string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for owner := range t.placements {
		if owner.Namespace != "" && (namespace == "" || namespace == owner.Namespace) {
			t.wakeSoon(owner, passInterval)
		}
	}
}
