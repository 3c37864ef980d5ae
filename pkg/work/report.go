package work

import (
	"cmp"

	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/prune"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// report is the last step of a pass, however that ended. It saves the retry state, shows the other
// sets how this one was left, and returns the caller's Result.
func (s *steps) report(set target.Set, pruned []*prune.Dropped) Result {
	s.retryState.IsUnrecorded = s.recorder.IsUnrecorded
	s.retryState.Save()
	s.recorder.Publish(set)

	result := Result{
		Inventory:  exportInventory(s.recorder.Inventory.List()),
		HeldBack:   s.recorder.HasHold && (set.IsHeldBack || len(pruned) > 0),
		RetryAfter: s.schedule.Delay(),
	}
	for _, o := range set.Objects {
		result.Objects = append(result.Objects, reportObject(o))
	}
	for _, d := range pruned {
		if d.IsClaimed() {
			result.Pruned = append(result.Pruned, exportOutcome(d.Ref, d.Outcome, !d.IsGone))
		}
	}
	return result
}

func reportObject(o *target.Object) Outcome {
	if !o.Outcome.IsDecided() {
		o.Outcome = object.Wait("the pass stopped early")
	}
	outcome := exportOutcome(o.Ref, o.Outcome, o.Live != nil)
	outcome.Index = o.Index
	outcome.Unread = !o.IsRead
	outcome.Health = o.Health
	if isAssessed := o.Health.State != ""; isAssessed && !o.IsDenied {
		outcome.Object = cmp.Or(o.Live, o.Last)
	}
	return outcome
}

func exportOutcome(ref object.Ref, o object.Outcome, exists bool) Outcome {
	return Outcome{
		Ref: Ref(ref), Action: Action(o.Action), Reason: o.Reason, Message: o.Message, Err: o.Err,
		Changes: o.Changes, Drift: exportDrift(o.Drift), Exists: exists, WaitsForOthers: o.WaitsForOthers,
	}
}

func exportDrift(d *object.Drift) *Drift {
	if d == nil {
		return nil
	}
	return &Drift{
		Missing: d.Missing, Changes: d.Changes, Managers: d.Managers, Repaired: d.Repaired,
		Fighting: d.Fighting, Irreversible: d.Irreversible, Remaining: exportDrift(d.Remaining),
	}
}
