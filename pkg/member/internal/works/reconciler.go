package works

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/member/internal/status"
	"github.com/nave-fleet/nave/pkg/work"
)

// Reconcile makes one pass over the Work of this name, or over what it has left behind. Each case has a file.
func (a *Agent) Reconcile(ctx context.Context, name string) (reconcile.Result, error) {
	online := a.hub.HasSynced()
	w := a.hub.Work(name)
	if online && w != nil {
		defer a.noteVisit(w)
	}
	inv, err := a.inventories.Open(name)
	if err != nil {
		if w != nil {
			a.refuse(w, err)
		}
		if a.Departure != nil {
			a.Departure.note(name, err.Error())
		}
		return reconcile.Result{}, reconcile.TerminalError(err)
	}

	var retryAfter time.Duration
	switch {
	case a.Departure != nil:
		retryAfter, err = a.leave(ctx, name, inv)
	case !online:
		retryAfter, err = a.repairOffline(ctx, a.offline[name], inv)
	case w == nil:
		retryAfter, err = a.strand(ctx, name, inv)
	case w.DeletionTimestamp != nil:
		retryAfter, err = a.remove(ctx, w, inv)
	default:
		retryAfter, err = a.apply(ctx, w, inv)
	}

	switch {
	case ctx.Err() != nil:
		return reconcile.Result{}, nil //nolint:nilerr // The agent is stopping.
	case apierrors.IsConflict(err):
		return reconcile.Result{RequeueAfter: conflictDelay}, nil
	case err != nil:
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: retryAfter}, nil
}

// conflictDelay gives a watch time to bring what a write conflicted with.
const conflictDelay = 100 * time.Millisecond

// pass runs the applier, and tells of what it did.
func (a *Agent) pass(
	ctx context.Context, run func(context.Context, work.Set) (work.Result, error), set work.Set, inv *inventory.Inventory,
) (work.Result, error) {
	result, err := run(ctx, set)
	inv.Entries = result.Inventory
	a.watches.Sweep(set.Owner)
	if ctx.Err() == nil {
		a.metrics.count(a.events.tell(ctx, set.Owner, inv.Object(), result))
	}
	return result, err
}

// refuse reports a Work that no pass can be made over.
func (a *Agent) refuse(w *workv1.ManifestWork, cause error) {
	a.statuses.Set(w, a.statusPass(w, work.Set{}, work.Result{}).Refused(cause))
}

func (a *Agent) statusPass(w *workv1.ManifestWork, set work.Set, result work.Result) status.Pass {
	return status.Pass{
		Work: w, Previous: a.statuses.Previous(w), Result: result, Config: set.Work.Config, Feedback: a.Feedback, Now: status.Now(),
		Plain: func(index int) bool {
			_, native := set.Objects[index].GetAnnotations()[v1alpha1.AnnotationStrategy]
			return !native
		},
	}
}
