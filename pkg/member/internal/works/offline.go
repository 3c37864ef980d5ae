package works

import (
	"context"
	"time"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
)

// repairOffline keeps a Work's objects as they were last written, from a copy that may be out of date.
func (a *Agent) repairOffline(ctx context.Context, copied *workv1.ManifestWork, inv *inventory.Inventory) (time.Duration, error) {
	if copied == nil || inv.Leaving || !inv.IsStored() {
		return 0, nil
	}
	set := a.buildSet(copied, inv)
	set.Hold = "the hub has not answered since the agent started"
	set.Part = nil
	result, err := a.runApplier(ctx, a.applier.Apply, set, inv)
	if err != nil {
		return 0, err
	}
	return result.RetryAfter, inv.Save(ctx, nil)
}

func (a *Agent) loadCopies(ctx context.Context) {
	err := a.readWhenServerReady(ctx, func() (err error) {
		a.offline, err = a.copies.Load(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil {
		a.Logger.Error(err, "Nothing is repaired until the hub answers")
	}
}
