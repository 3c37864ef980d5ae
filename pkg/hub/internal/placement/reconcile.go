package placement

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/desired"
	"github.com/nave-fleet/nave/pkg/hub/internal/clusters"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/summary"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// cacheLag is the wait after a write has shown that a cache is behind.
const cacheLag = 100 * time.Millisecond

// pass is one reconciliation of one placement.
type pass struct {
	*reconciler
	*state
	placement v1alpha1.Placement
	owner     works.Owner
	clusters  *clusters.Snapshot
	existing  map[string]works.Parts
	orders    []v1alpha1.PlacementOrder
	// builders are by revision.
	builders map[string]*desired.Builder
	// issued is set once the pass has made a revision.
	issued bool
	// retry is an error that may pass by itself. The pass goes on as far as it can.
	retry error
}

// Reconcile makes one pass.
func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	if err := errors.Join(r.store.WaitForSync(ctx), r.fleet.WaitForSync(ctx), r.watcher.WaitForSync(ctx)); err != nil {
		return reconcile.Result{}, err
	}
	owner, placement := works.OwnerNamed(request.Namespace, request.Name), v1alpha1.NewPlacement(request.Namespace, request.Name)
	if err := r.client.Get(ctx, request.NamespacedName, placement); err != nil {
		// Works whose placement is missing stay: it may be yet to be restored.
		if apierrors.IsNotFound(err) || meta.IsNoMatchError(err) {
			r.drop(owner)
			r.tracker.setElsewhere(owner, nil)
			err = nil
		}
		return reconcile.Result{}, err
	}
	if held, err := r.hold(ctx, owner, placement); !held {
		return reconcile.Result{}, err
	}
	p := r.begin(owner, placement)
	err := p.findUnanswered(ctx)
	if err != nil {
		return reconcile.Result{}, err
	}
	if owner.Namespace != "" && p.binding == nil {
		if p.binding, err = tenancy.NewBinding(owner); err != nil {
			return reconcile.Result{}, err
		}
	}
	if p.placement.GetDeletionTimestamp() != nil {
		err = p.tearDown(ctx)
	} else if err = p.setFinalizer(ctx, controllerutil.AddFinalizer); err == nil {
		err = p.deliver(ctx)
	}
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		// The placement has changed or gone, and the cache will say so shortly.
		p.written = nil
		p.wake(cacheLag)
		err = nil
	}
	if ctx.Err() != nil {
		return reconcile.Result{}, nil
	}
	return reconcile.Result{}, errors.Join(err, p.retry)
}

func (r *reconciler) begin(owner works.Owner, placement v1alpha1.Placement) *pass {
	s := r.tracker.begin(owner, placement, func() *state {
		return &state{
			uid: placement.GetUID(), wake: func(after time.Duration) { r.tracker.wake(owner, after) }, started: time.Now(),
			revisions: &revision.Store{Reader: r.live, Writer: r.client, Namespace: r.namespace, Owner: owner},
			desired:   map[string]rendered{}, memory: rollout.MemoryIn(placement.GetStatus().DeepCopy()),
		}
	})
	if s.written != nil {
		order, err := resourceversion.CompareResourceVersion(s.written.GetResourceVersion(), placement.GetResourceVersion())
		if err == nil && order > 0 {
			placement = clone(s.written)
		} else {
			s.written = nil
		}
	}
	return &pass{
		reconciler: r, state: s, placement: placement, owner: owner,
		clusters: r.fleet.Snapshot(), existing: r.store.Of(owner), builders: map[string]*desired.Builder{},
	}
}

// deliver takes a placement through every step. A step that stalls changes no Work.
func (p *pass) deliver(ctx context.Context) error {
	var in summary.Input
	in.Schedule, in.Stall = p.gather(ctx)
	if in.Stall == nil {
		in.Stall = p.revise(ctx)
	}
	if err := p.readOrders(ctx); err != nil {
		return err
	}
	var dependencies []rollout.Dependency
	if in.Stall == nil {
		dependencies, in.Stall = p.dependencies(ctx)
	}
	if in.Stall == nil {
		in.Rollout, in.Stall = p.roll(ctx, dependencies)
	}
	if in.Stall != nil {
		// A cluster may be ready meanwhile without the rollout seeing it.
		p.memory.Unready = nil
		for p.obeyOne(ctx, nil, in.Stall) {
		}
		if in.Schedule != nil {
			steps, _ := p.withBinding(rollout.Releases(in.Schedule, p.existing), tenancy.Situation{})
			in.Waiting = p.execute(ctx, steps)
		}
		return p.report(ctx, in)
	}

	in.Current = p.revisions.History().Current()
	in.Wanted, in.Waiting, in.Warnings = p.desired[in.Current.Name].Wanted, in.Rollout.Waiting, p.warnings()
	steps, unbound := p.withBinding(in.Rollout.Steps, tenancy.Situation{Terms: p.terms, Chosen: in.Schedule.Chosen})
	maps.Copy(in.Waiting, unbound)
	if len(steps) > 0 && (p.urgent || p.memory.MustReplace(rollout.MemoryIn(p.placement.GetStatus()))) {
		// No Work is written on the strength of what a crash would lose.
		p.urgent = true
		if err := p.report(ctx, in); err != nil {
			return err
		}
	}
	maps.Copy(in.Waiting, p.execute(ctx, steps))
	p.trim(ctx)
	return p.report(ctx, in)
}

// gather brings the content and the choice of clusters up to date. The choice is returned,
// if there is one, even with a stall.
func (p *pass) gather(ctx context.Context) (*schedule.Result, *works.Blocked) {
	if stall := p.admit(ctx); stall != nil {
		p.close()
		p.decision = decision{}
		return nil, stall
	}
	stall := p.resolve(ctx)
	if stall := p.decide(ctx); stall != nil {
		return nil, stall
	}
	return p.decision.Result, stall
}

// dependencies returns the placements that this one waits for, or why it would wait for ever.
func (p *pass) dependencies(ctx context.Context) ([]rollout.Dependency, *works.Blocked) {
	var others []works.Owner
	for _, reference := range p.placement.GetSpec().DependsOn {
		others = append(others, rollout.Referred(p.owner, reference))
	}
	if err := p.store.Follow(ctx, p.owner, workstore.Dependencies, others...); err != nil {
		return nil, p.unreadable(err)
	}
	if len(others) == 0 {
		return nil, nil
	}
	var dependencies []rollout.Dependency
	for _, other := range others {
		dependencies = append(dependencies, rollout.Dependency{Name: other.String(), Works: p.store.Of(other)})
	}
	return dependencies, rollout.CheckDependencies(p.owner, func(owner works.Owner) ([]v1alpha1.PlacementReference, bool) {
		other := v1alpha1.NewPlacement(owner.Namespace, owner.Name)
		err := p.client.Get(ctx, client.ObjectKeyFromObject(other), other, client.UnsafeDisableDeepCopy)
		return other.GetSpec().DependsOn, err == nil
	})
}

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

func (p *pass) setFinalizer(ctx context.Context, change func(client.Object, string) bool) error {
	changed := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Finalizers: slices.Clone(p.placement.GetFinalizers())}}
	if !change(changed, v1alpha1.FinalizerWorks) {
		return nil
	}
	written := clone(p.placement)
	written.SetFinalizers(changed.Finalizers)
	if err := p.client.Patch(ctx, written, client.MergeFromWithOptions(p.placement, client.MergeFromWithOptimisticLock{})); err != nil {
		return fmt.Errorf("setting the placement's finalizers: %w", err)
	}
	p.placement, p.written = written, written
	return nil
}

func clone(placement v1alpha1.Placement) v1alpha1.Placement {
	return placement.DeepCopyObject().(v1alpha1.Placement)
}

// tryAgain asks for another pass after an error, without a word if a cache was only behind.
func (p *pass) tryAgain(err error) {
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		p.wake(cacheLag)
	} else {
		p.retry = errors.Join(p.retry, err)
	}
}
