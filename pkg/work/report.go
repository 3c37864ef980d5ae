package work

import (
	"cmp"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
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
	for _, o := range set.Variants {
		result.Objects = append(result.Objects, reportObject(o))
	}
	slices.SortStableFunc(result.Objects, func(a, b Outcome) int { return cmp.Compare(a.Index, b.Index) })
	for _, d := range pruned {
		isAbsentHook := d.Hook.Role != "" && d.UID == "" && (d.IsGone || d.Outcome.Action == object.Waiting)
		if d.IsGone && slices.Contains(d.Hook.States[:], inventory.HookSkipped) {
			d.Outcome.Message = d.Hook.Message
		} else if !d.IsClaimed() || isAbsentHook {
			continue
		}
		result.Pruned = append(result.Pruned, exportOutcome(d.Ref, d.Outcome, !d.IsGone))
	}
	return result
}

// reportDeleteHooks puts the hooks that a removal waits for before the other outcomes, in place of their own among those.
func reportDeleteHooks(objects []*target.Object, pruned []Outcome) []Outcome {
	var active, waiting []Outcome
	for _, o := range objects {
		if o.Health.State == health.Healthy {
			continue
		}
		outcome := reportObject(o)
		if outcome.Applied() {
			outcome.Action = Waiting
			outcome.Reason = v1alpha1.ReasonWaiting
			outcome.Message = o.Health.Message
		}
		pruned = slices.DeleteFunc(pruned, func(other Outcome) bool { return other.Ref == outcome.Ref && other.Action == Waiting })
		if outcome.WaitsForOthers {
			waiting = append(waiting, outcome)
		} else {
			active = append(active, outcome)
		}
	}
	return slices.Concat(active, pruned, waiting)
}

func reportObject(o *target.Object) Outcome {
	if !o.Outcome.IsDecided() {
		o.Outcome = object.Wait("the pass stopped early")
	}
	outcome := exportOutcome(o.Ref, o.Outcome, o.Live != nil)
	outcome.Index = o.Index
	outcome.Unread = !o.IsRead
	outcome.IsAdopted = o.Entry != nil && o.Entry.Native && o.Entry.Origin == inventory.Adopted
	outcome.Health = o.Health
	outcome.Hook = (*HookStatus)(o.HookStatus)
	outcome.Copies = exportCopies(o)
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
