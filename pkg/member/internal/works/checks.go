package works

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/pkg/member/internal/checks"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work"
)

// runCheck runs the hooks of a check's Work. It takes over no Helm release, and stores no copy, since a hook is never repaired.
func (a *Agent) runCheck(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory) (time.Duration, error) {
	a.stranded.set(w.Name, 0)
	if err := a.hub.AddFinalizer(ctx, w); err != nil {
		return 0, err
	}
	previous := a.statuses.Previous(w)
	hasEnded := checkwork.ReplyIn(previous).HasEnded()
	set := a.buildSet(w, inv)
	if hasEnded && len(inv.Entries) == 0 {
		// The inventory was lost, and the hooks would run again.
		set.Hold = "the check has ended"
	}
	var result work.Result
	err := prepareInventory(ctx, w, inv).storeErr
	if err == nil {
		result, err = a.runApplier(ctx, a.applier.Apply, set, inv)
	}
	if err == nil {
		// The results are stored before the hub learns of them.
		err = inv.Save(ctx, w.Labels)
	}
	switch {
	case hasEnded, ctx.Err() != nil:
	case err == nil:
		a.statuses.Set(w, checks.ReplyFor(result.Objects).Status(w, previous))
	case !inv.HasTransientError() && !apierrors.IsConflict(err):
		a.statuses.Set(w, checkwork.Reply{Message: err.Error()}.Status(w, previous))
	}
	return result.RetryAfter, err
}

// removeCheck prunes what a check has made, and then removes its Work's finalizer. Nobody waits for a report.
func (a *Agent) removeCheck(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory) (time.Duration, error) {
	inv.Leaving = true
	set := a.buildSet(w, inv)
	set.Removal.SkipHooks = true
	result, err := a.runApplier(ctx, a.applier.Remove, set, inv)
	if err != nil {
		return 0, err
	}
	if len(inv.Entries) > 0 {
		return result.RetryAfter, inv.SaveInPlace(ctx, nil)
	}
	if err := inv.Delete(ctx); err != nil {
		return 0, err
	}
	return 0, a.hub.RemoveFinalizer(ctx, w)
}
