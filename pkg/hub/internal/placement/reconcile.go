package placement

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/summary"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// cacheLag is the wait after a write has shown that a cache is behind.
const cacheLag = 100 * time.Millisecond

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
	p, err := r.begin(ctx, owner, placement)
	if err != nil {
		return reconcile.Result{}, err
	}
	p.withholdPlainSecrets(ctx)
	if p.placement.GetDeletionTimestamp() != nil {
		err = p.tearDown(ctx)
	} else if err = p.setFinalizer(ctx, controllerutil.AddFinalizer); err == nil {
		err = p.deliver(ctx)
	}
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		// The placement has changed or gone, and the cache will say so shortly.
		p.written, err = nil, nil
		p.wake(cacheLag)
	}
	if ctx.Err() != nil {
		return reconcile.Result{}, nil
	}
	return reconcile.Result{}, errors.Join(err, p.retry)
}

// deliver takes a placement through every step, or as far as the first that stalls.
func (p *pass) deliver(ctx context.Context) error {
	chosen, stall := p.gather(ctx)
	if stall == nil {
		stall = p.revise(ctx)
	}
	if err := p.readOrders(ctx); err != nil {
		return err
	}
	var next *rollout.Plan
	if stall == nil && len(p.revisions.History()) == 0 {
		// The first revision waits for the edits of the dependencies.
		return p.report(ctx, summary.Input{Schedule: chosen})
	}
	if stall == nil {
		next, stall = p.roll(ctx)
	}
	if stall != nil {
		return p.standStill(ctx, chosen, stall)
	}
	return p.advance(ctx, next)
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

// advance takes the steps that the rollout allows, and reports.
func (p *pass) advance(ctx context.Context, next *rollout.Plan) error {
	current := p.revisions.History().Current()
	in := summary.Input{
		Schedule: p.decision.Result, Current: current, Wanted: p.desired[current.Name].Wanted,
		Rollout: next, Waiting: next.Waiting, Warnings: p.warnings(),
	}
	steps, guarded := p.guardRemovals(ctx, next.Steps)
	maps.Copy(in.Waiting, guarded)
	steps, unbound := p.withBinding(steps, tenancy.Situation{Terms: p.terms, Chosen: p.decision.Chosen})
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

// standStill reports a stall. It changes no Work, but for releasing those of clusters that are being deleted.
func (p *pass) standStill(ctx context.Context, chosen *schedule.Result, stall *works.Blocked) error {
	// A cluster may be ready meanwhile without the rollout seeing it.
	p.memory.Unready = nil
	p.droppingSince = time.Time{}
	p.tracker.followPlacements(p.owner, p.unread)
	for p.obeyOne(ctx, nil, stall) {
	}
	in := summary.Input{Schedule: chosen, Stall: stall}
	if chosen != nil {
		steps, _ := p.withBinding(rollout.Releases(chosen, p.existing), tenancy.Situation{})
		in.Waiting = p.execute(ctx, steps)
	}
	return p.report(ctx, in)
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

// stallOn is the stall for an error that may pass by itself, and so is tried again.
func (p *pass) stallOn(reason string, err error) *works.Blocked {
	p.retry = errors.Join(p.retry, err)
	return &works.Blocked{Reason: reason, Message: err.Error()}
}

// invalid is the stall that only an edit of the placement ends.
func invalid(err error) *works.Blocked {
	return &works.Blocked{Reason: v1alpha1.ReasonInvalidSpec, Message: err.Error()}
}
