package placement

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/summary"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// tearDown does with a deleted placement's Works what its deletionPolicy says, and then lets it go.
func (p *pass) tearDown(ctx context.Context) error {
	p.sources.close()
	p.choices.close()
	// Without the finalizer it was either never delivered or let go by hand.
	if !controllerutil.ContainsFinalizer(p.placement, v1alpha1.FinalizerWorks) {
		return nil
	}
	if err := p.readOrders(ctx); err != nil {
		return err
	}
	for p.obeyOne(ctx, nil, &works.Blocked{Message: "it is being deleted"}) {
	}
	p.followDefinition(ctx)
	policy, err := p.deletionPolicy(ctx)
	if err != nil {
		return err
	}
	steps, waiting := rollout.Teardown(p.existing, p.orders)
	switch hasWorks := len(steps)+len(waiting) > 0; {
	case policy == v1alpha1.DeletionOrphan:
		log.FromContext(ctx).Info("Leaving the deleted placement's Works and revisions in place")
		p.answerOrders(ctx)
		return p.setFinalizer(ctx, controllerutil.RemoveFinalizer)
	case policy == v1alpha1.DeletionProtect && hasWorks:
		return p.report(ctx, summary.Input{Deleting: true, Stall: rollout.Protected(p.owner)})
	}
	steps, guarded := p.guardRemovals(ctx, steps)
	maps.Copy(waiting, guarded)
	steps, _ = p.withBinding(steps, tenancy.Situation{Deleting: true})
	maps.Copy(waiting, p.execute(ctx, steps))
	// A cluster that is no longer registered has no one to wait for.
	awaited := slices.ContainsFunc(slices.Collect(maps.Keys(p.existing)), func(cluster string) bool {
		return p.clusters.ByName[cluster] != nil || !p.existing[cluster].Leaving()
	})
	for _, parts := range p.bound() {
		awaited = awaited || !parts.Leaving()
	}
	if awaited {
		return p.report(ctx, summary.Input{Deleting: true, Waiting: waiting})
	}
	p.answerOrders(ctx)
	if err := p.revisions.Delete(ctx, ""); err != nil {
		return err
	}
	return p.setFinalizer(ctx, controllerutil.RemoveFinalizer)
}

// deletionPolicy returns the policy in force. It asks the API server whether the placement is being
// deleted along with its CRD or its namespace, since a cache may not show that yet.
func (p *pass) deletionPolicy(ctx context.Context) (v1alpha1.DeletionPolicy, error) {
	deletion := rollout.Deletion{Placement: p.placement}
	if len(works.Placed(p.existing))+len(works.Placed(p.bound())) == 0 {
		// Every Work has been deleted, so the answers would change nothing.
		return deletion.Policy(), nil
	}
	var err error
	if deletion.WithCRD, err = isTerminating(ctx, p.live, definitionKind, p.definitionName()); err != nil {
		return "", err
	}
	if p.owner.Namespace != "" {
		deletion.WithNamespace, err = isTerminating(ctx, p.live, corev1.SchemeGroupVersion.WithKind("Namespace"), p.owner.Namespace)
	}
	return deletion.Policy(), err
}

var definitionKind = schema.GroupVersionKind{Group: "apiextensions.k8s.io", Version: "v1", Kind: "CustomResourceDefinition"}

func (p *pass) definitionName() string {
	return strings.ToLower(p.owner.Kind) + "s." + v1alpha1.GroupVersion.Group
}

// followDefinition has the deletion of the CRD wake a placement that Protect holds. Deleting that
// placement a second time changes nothing in it, so the CRD would wait for ever.
func (p *pass) followDefinition(ctx context.Context) {
	if (rollout.Deletion{Placement: p.placement}).Policy() != v1alpha1.DeletionProtect {
		p.definition.close()
		return
	}
	// A failed read is tried again, and is no reason to hold back the status.
	_ = p.definition.refresh(ctx, p, watcher.Spec, func(ctx context.Context, reader source.Reader, kinds *source.Kinds) (struct{}, error) {
		kind, _ := kinds.Lookup(definitionKind)
		return struct{}{}, reader.Read(ctx, source.Query{Kind: kind, Name: p.definitionName()}, func(*unstructured.Unstructured) error { return nil })
	})
}

func isTerminating(ctx context.Context, reader client.Reader, kind schema.GroupVersionKind, name string) (bool, error) {
	object := &metav1.PartialObjectMetadata{}
	object.SetGroupVersionKind(kind)
	if err := reader.Get(ctx, client.ObjectKey{Name: name}, object); err != nil {
		return false, fmt.Errorf("reading %s %s: %w", kind.Kind, name, err)
	}
	return object.DeletionTimestamp != nil, nil
}
