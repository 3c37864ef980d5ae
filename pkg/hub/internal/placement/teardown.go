package placement

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/summary"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// tearDown removes a deleted placement's Works, and lets it go once they are gone.
func (p *pass) tearDown(ctx context.Context) error {
	p.close()
	// Without the finalizer it was either never delivered or let go by hand.
	if !controllerutil.ContainsFinalizer(p.placement, v1alpha1.FinalizerWorks) {
		return nil
	}
	if err := p.readOrders(ctx); err != nil {
		return err
	}
	for p.obeyOne(ctx, nil, &works.Blocked{Message: "it is being deleted"}) {
	}
	steps, paused := rollout.Teardown(p.existing, p.orders)
	steps, _ = p.withBinding(steps, tenancy.Situation{Deleting: true})
	if len(steps)+len(paused) > 0 {
		uninstalling, err := p.uninstalling(ctx)
		if err != nil {
			return err
		}
		if uninstalling {
			log.FromContext(ctx).Info("Leaving the Works in place, since the CustomResourceDefinition is being deleted")
			return p.setFinalizer(ctx, controllerutil.RemoveFinalizer)
		}
	}
	maps.Copy(paused, p.execute(ctx, steps))
	// A cluster that is no longer registered has no one to wait for.
	awaited := slices.ContainsFunc(slices.Collect(maps.Keys(p.existing)), func(cluster string) bool {
		return p.clusters.ByName[cluster] != nil || !p.existing[cluster].Leaving()
	})
	for _, parts := range p.bound() {
		awaited = awaited || !parts.Leaving()
	}
	if awaited {
		return p.report(ctx, summary.Input{Deleting: true, Waiting: paused})
	}
	p.answerOrders(ctx)
	if err := p.revisions.Delete(ctx, ""); err != nil {
		return err
	}
	return p.setFinalizer(ctx, controllerutil.RemoveFinalizer)
}

// uninstalling reports whether placements are being deleted because their kind is, which is
// no order to empty the fleet.
func (p *pass) uninstalling(ctx context.Context) (bool, error) {
	definition := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition"}}
	if err := p.live.Get(ctx, client.ObjectKey{Name: strings.ToLower(p.owner.Kind) + "s." + v1alpha1.GroupVersion.Group}, definition); err != nil {
		return false, fmt.Errorf("reading the placement's CustomResourceDefinition: %w", err)
	}
	return definition.DeletionTimestamp != nil, nil
}
