package placement

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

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
		return p.stallOn(v1alpha1.ReasonSourceUnreadable, fmt.Errorf("reading Namespace %s and its grants: %w", key.Name, err))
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
		return p.stallOn(v1alpha1.ReasonSourceUnreadable, err)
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
