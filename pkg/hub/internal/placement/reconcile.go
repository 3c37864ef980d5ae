package placement

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// cacheLag is the wait after a write has shown that a cache is behind.
const cacheLag = 100 * time.Millisecond

// Reconcile makes one pass over a placement that this agent serves.
func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	if err := errors.Join(r.works.WaitForSync(ctx), r.fleet.WaitForSync(ctx), r.watcher.WaitForSync(ctx)); err != nil {
		return reconcile.Result{}, err
	}
	owner := works.OwnerNamed(request.Namespace, request.Name)
	placement := v1alpha1.NewPlacement(request.Namespace, request.Name)
	if err := r.client.Get(ctx, request.NamespacedName, placement); err != nil {
		// Works whose placement is missing stay: it may be yet to be restored.
		if apierrors.IsNotFound(err) || meta.IsNoMatchError(err) {
			r.forget(owner)
			r.tracker.setUnserved(owner, nil)
			err = nil
		}
		return reconcile.Result{}, err
	}
	if isServed, err := r.reconcileShard(ctx, owner, placement); !isServed {
		return reconcile.Result{}, err
	}

	state := r.tracker.beginPass(placement, func() *state { return r.newState(placement) })
	err := r.reconcilePlacement(ctx, state, state.status.latest(placement))
	if ctx.Err() != nil {
		return reconcile.Result{}, nil
	}
	return reconcile.Result{}, err
}

// reconcilePlacement gathers, computes and acts. Every decision is the planner's.
func (r *reconciler) reconcilePlacement(ctx context.Context, state *state, placement v1alpha1.Placement) (err error) {
	if err := state.steps.recoverUnanswered(ctx); err != nil {
		return err
	}
	secretsErr := state.retryQuietlyIfStale(state.steps.withholdPlainSecrets(ctx, placement))
	if placement.GetDeletionTimestamp() == nil {
		if placement, err = r.setFinalizer(ctx, state, placement, controllerutil.AddFinalizer); err != nil {
			return state.retryQuietlyIfStale(err)
		}
	} else if !controllerutil.ContainsFinalizer(placement, v1alpha1.FinalizerWorks) {
		// It was either never delivered, or its finalizer was removed by hand.
		state.watches.close()
		state.stopRendering()
		state.stopChecks()
		return secretsErr
	}

	snapshot, err := r.gather(ctx, state, placement)
	if err != nil {
		return state.retryQuietlyIfStale(err)
	}
	var piecesErr error
	snapshot.LostContent, piecesErr = r.pieces.Lost(ctx, snapshot.Works)
	result, recordsErr := r.compute(ctx, state, snapshot)
	actErr := r.act(ctx, state, snapshot, result)
	return errors.Join(secretsErr, piecesErr, recordsErr, actErr, transientFailure(snapshot))
}

// compute returns a result whose records are written. It computes again, from the same memory,
// when the planner asks about other placements or a record cannot be written.
func (r *reconciler) compute(ctx context.Context, state *state, snapshot *plan.Snapshot) (result *plan.Result, failures error) {
	for {
		result = plan.Compute(snapshot)
		if result.PeerQuery != nil && snapshot.Peers == nil {
			snapshot.Peers = r.gatherPeers(ctx, snapshot, result.PeerQuery)
			continue
		}
		err := r.writeRecords(ctx, state, snapshot, result.Records)
		if err == nil {
			return result, failures
		}
		failures = errors.Join(failures, state.retryQuietlyIfStale(err))
		// Without that record there may be other steps, which the answer about the peers does not cover.
		snapshot.Peers = nil
	}
}

// act writes the status, answers the orders whose effect it shows, and takes the steps.
func (r *reconciler) act(ctx context.Context, state *state, snapshot *plan.Snapshot, result *plan.Result) error {
	owner := snapshot.Owner()
	state.memory = result.Memory
	state.orders.remember(result.Answers)
	r.followResult(ctx, owner, result)
	if state.rendering != nil {
		state.rendering.Set(snapshot.Charts.State, result.RenderRequests, result.ChartUsage)
	}
	// The status is copied, or the tracker would keep the whole result and its manifests.
	r.tracker.setStatus(owner, new(result.Status))
	state.stopwatch.Read(result, snapshot.Now, results)

	placement := snapshot.Placement
	// No Work is written on the strength of a decision that a crash would lose.
	mustStoreFirst := len(result.Steps) > 0 && result.Memory.Rollout.MustBeStoredFirst(rollout.MemoryFromStatus(placement.GetStatus()))
	var statusErr, ordersErr error
	if !result.RemoveFinalizer {
		placement, statusErr = state.status.write(ctx, placement, &result.Status, mustStoreFirst || state.orders.hasUnreportedChange)
	}
	if statusErr != nil && (mustStoreFirst || isStale(statusErr)) {
		return state.retryQuietlyIfStale(statusErr)
	}
	if statusErr == nil {
		// The results of a placement that is about to go stay or go with its revisions.
		if !result.RemoveFinalizer {
			r.checkRunner(state, owner).Set(result.Checks)
		}
		ordersErr = state.orders.sendAnswers(ctx, placement)
	}

	steps, pauseErr := state.orders.withoutPaused(ctx, snapshot, result)
	stepsErr := r.takeSteps(ctx, state, snapshot, result, steps)
	stepsErr = errors.Join(stepsErr, r.collectPieces(ctx, state, owner, snapshot.Now))
	err := errors.Join(statusErr, ordersErr, pauseErr, stepsErr)
	if result.RemoveFinalizer && stepsErr == nil && pauseErr == nil {
		return errors.Join(err, r.finalize(ctx, state, placement, result.DeleteRevisions))
	}
	if result.Rollout != nil {
		err = errors.Join(err, state.retryQuietlyIfStale(saveBackup(ctx, state.backup, result.Memory.Rollout, snapshot.Placement.GetStatus())))
		err = errors.Join(err, trimRevisions(ctx, state.revisions, placement, result.Memory, snapshot.Works))
		if len(state.revisions.History()) < len(snapshot.Revisions.History) {
			// The status still lists what was trimmed.
			state.wake(rollout.NextPassDelay)
		}
	}
	return err
}

// followResult arranges the next pass: at the time that the result names, and at a change of what it waits for.
func (r *reconciler) followResult(ctx context.Context, owner works.Owner, result *plan.Result) {
	if !result.RecheckAt.IsZero() {
		r.tracker.wake(owner, time.Until(result.RecheckAt))
	}
	r.tracker.followPlacements(owner, result.PeerQuery != nil || result.EditDeferred)
	if result.PeerQuery == nil {
		_ = r.followPeers(ctx, owner, nil) // Following nothing cannot fail.
	}
}

// finalize lets a deleted placement go.
func (r *reconciler) finalize(ctx context.Context, state *state, placement v1alpha1.Placement, deleteRevisions bool) error {
	state.stopChecks()
	if err := r.checkRunners.PruneAll(ctx, works.OwnerOf(placement)); err != nil {
		return err
	}
	if !deleteRevisions {
		log.FromContext(ctx).Info("Leaving the deleted placement's Works and revisions in place")
	} else if err := state.revisions.Delete(ctx, ""); err != nil {
		return err
	}
	_, err := r.setFinalizer(ctx, state, placement, controllerutil.RemoveFinalizer)
	return state.retryQuietlyIfStale(err)
}

// setFinalizer returns the placement after a change of its finalizers, which it writes if there is one.
func (r *reconciler) setFinalizer(ctx context.Context, state *state, placement v1alpha1.Placement, change func(client.Object, string) bool) (v1alpha1.Placement, error) {
	changed := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Finalizers: slices.Clone(placement.GetFinalizers())}}
	if !change(changed, v1alpha1.FinalizerWorks) {
		return placement, nil
	}
	written := clone(placement)
	written.SetFinalizers(changed.Finalizers)
	if err := r.client.Patch(ctx, written, client.MergeFromWithOptions(placement, client.MergeFromWithOptimisticLock{})); err != nil {
		state.status.written = nil
		return nil, fmt.Errorf("setting the placement's finalizers: %w", err)
	}
	state.status.written = written
	return written, nil
}

// transientFailure returns the failures of the snapshot's reads that a retry may get past.
func transientFailure(s *plan.Snapshot) (err error) {
	failures := []*works.Blocked{s.Tenant.Failure, s.Policy.Failure, s.Sources.Failure, s.Revisions.Failure, s.Charts.Failure, s.Checks.Failure, s.Decisions.Failure, s.Dependencies.Failure}
	if s.Peers != nil {
		failures = append(failures, s.Peers.Failure)
	}
	for _, failure := range failures {
		if failure != nil && plan.IsTransient(failure) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

// isStale reports whether a write failed because its object has changed or gone, which a cache will show shortly.
func isStale(err error) bool { return apierrors.IsConflict(err) || apierrors.IsNotFound(err) }

func clone(placement v1alpha1.Placement) v1alpha1.Placement {
	return placement.DeepCopyObject().(v1alpha1.Placement)
}
