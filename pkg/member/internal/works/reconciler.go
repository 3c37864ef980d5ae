package works

import (
	"cmp"
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/pieces"
	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/member/internal/content"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/member/internal/status"
	"github.com/nave-fleet/nave/pkg/work"
)

// Reconcile handles the Work of this name, or the inventory that it has left behind.
func (a *Agent) Reconcile(ctx context.Context, name string) (reconcile.Result, error) {
	online := a.hub.HasSynced()
	w := a.hub.Work(name)
	if question.IsIn(w) || checkwork.IsCall(w) {
		return reconcile.Result{}, nil
	}
	// From here on the Work has all its manifests, unless its content is unavailable.
	var version content.Version
	var unavailable error
	if w != nil {
		version, unavailable = a.content.Resolve(w)
		w = cmp.Or(version.Work, w)
	}
	if online && w != nil && !errors.Is(unavailable, content.ErrPending) {
		defer a.parts.markReconciled(w)
	}
	inv, err := a.inventories.Open(name)
	if err != nil {
		if w != nil {
			a.reportRejected(w, err)
		}
		if a.Departure != nil {
			a.Departure.setBlockers(name, err.Error())
		}
		return reconcile.Result{}, reconcile.TerminalError(err)
	}

	var retryAfter time.Duration
	switch {
	case a.Departure != nil:
		retryAfter, err = a.leave(ctx, name, inv)
	case !online:
		retryAfter, err = a.repairLastVersion(ctx, name, inv, "the hub has not answered since the agent started")
	case w == nil:
		retryAfter, err = a.handleMissingWork(ctx, name, inv)
	case checkwork.IsCheck(w.Labels) && w.DeletionTimestamp != nil:
		retryAfter, err = a.removeCheck(ctx, withoutReference(w), inv)
	case w.DeletionTimestamp != nil:
		retryAfter, err = a.remove(ctx, w, inv, unavailable)
	case unavailable != nil:
		retryAfter, err = a.awaitContent(ctx, w, inv, unavailable)
	case checkwork.IsCheck(w.Labels):
		retryAfter, err = a.runCheck(ctx, w, inv)
	default:
		retryAfter, err = a.apply(ctx, version, inv)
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

// conflictDelay gives the watch time to deliver the version that a write conflicted with.
const conflictDelay = 100 * time.Millisecond

// runApplier calls Apply or Remove, updates the inventory in memory, and records Events and metrics.
func (a *Agent) runApplier(
	ctx context.Context, run func(context.Context, work.Set) (work.Result, error), set work.Set, inv *inventory.Inventory,
) (work.Result, error) {
	result, err := run(ctx, set)
	inv.Entries = result.Inventory
	a.objects.UnsubscribeUnread(set.Owner)
	if ctx.Err() == nil {
		a.metrics.count(a.events.recordOutcomes(ctx, set.Owner, inv.Object(), result))
	}
	return result, err
}

// reportRejected sets the status of a Work that cannot be applied at all.
func (a *Agent) reportRejected(w *workv1.ManifestWork, cause error) {
	a.statuses.Set(w, a.statusBuilder(w, work.Set{}, work.Result{}).Rejected(cause))
}

func (a *Agent) statusBuilder(w *workv1.ManifestWork, set work.Set, result work.Result) status.Builder {
	previous := a.statuses.Previous(w)
	if pieces.IsReportedAsObject(previous) {
		// Whatever kept those entries would tell the hub that this agent cannot read pieces.
		previous.ResourceStatus.Manifests = nil
	}
	return status.Builder{
		Work: w, Previous: previous, Result: result, Config: set.Work.Config, Feedback: a.Feedback, Now: status.Now(),
		ReadsContent: metav1.HasAnnotation(w.ObjectMeta, v1alpha1.AnnotationFullManifests) && !a.content.WasForbidden(),
		IsPlain: func(index int) bool {
			var header struct {
				Metadata struct {
					Annotations map[string]any `json:"annotations"`
				} `json:"metadata"`
			}
			_ = json.Unmarshal(set.Encoded[index], &header) // A malformed manifest counts as plain.
			_, native := header.Metadata.Annotations[v1alpha1.AnnotationStrategy]
			return !native
		},
	}
}
