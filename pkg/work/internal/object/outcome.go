package object

import (
	"cmp"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/diff"
)

// Action is what a pass did with an object. It is empty until that is decided.
type Action string

// The values of work.Action.
const (
	Created   Action = "Created"
	Updated   Action = "Updated"
	Replaced  Action = "Replaced"
	Unchanged Action = "Unchanged"
	Waiting   Action = "Waiting"
	Failed    Action = "Failed"
	Deleted   Action = "Deleted"
	Released  Action = "Released"
	Retained  Action = "Retained"
)

// Outcome is the part of a work.Outcome that applying or pruning decides.
type Outcome struct {
	Action          Action
	Reason, Message string
	Err             error
	Changes         []diff.Change
	Drift           *Drift
	WaitsForOthers  bool
}

// HookStatus is work.HookStatus.
type HookStatus struct{ Reason, Message string }

// Wait returns the outcome of an object that waits for the reason in message.
func Wait(message string) Outcome {
	return Outcome{Action: Waiting, Reason: v1alpha1.ReasonWaiting, Message: message}
}

// WaitForOthers returns the outcome of an object that waits only for other objects of its set.
func WaitForOthers(message string) Outcome {
	outcome := Wait(message)
	outcome.WaitsForOthers = true
	return outcome
}

// Fail returns the outcome of an object that failed. The caller has redacted err.
func Fail(reason string, err error) Outcome {
	return Outcome{Action: Failed, Reason: reason, Message: err.Error(), Err: err}
}

// IsDecided reports whether some step has given the object its outcome.
func (o Outcome) IsDecided() bool { return o.Action != "" }

// IsApplied reports whether the manifest has been acted on in full.
func (o Outcome) IsApplied() bool { return o.IsDecided() && o.Action != Waiting && o.Action != Failed }

// MayUnblockOthers reports whether new content was written, which may be what another object lacked.
func (o Outcome) MayUnblockOthers() bool {
	isNewUpdate := o.Action == Updated && !o.Drift.IsRepaired()
	return isNewUpdate || o.Action == Created || o.Action == Replaced
}

// Drift is how an object differs from its manifest.
type Drift struct {
	Missing, Repaired, Fighting, Irreversible bool
	Changes                                   []diff.Change
	Managers                                  []string
	Remaining                                 *Drift
}

// IsRepaired reports whether there was drift, and this pass undid it.
func (d *Drift) IsRepaired() bool { return d != nil && d.Repaired }

// IsUnrepaired reports whether there is drift that this pass left in place.
func (d *Drift) IsUnrepaired() bool { return d != nil && !d.Repaired }

// JoinDrift returns both drifts as one, and changes neither. Either may be nil.
func JoinDrift(a, b *Drift) *Drift {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	joined := *a
	joined.Irreversible = a.Irreversible || b.Irreversible
	joined.Managers = slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.Managers, b.Managers))))
	joined.Changes = slices.Concat(a.Changes, b.Changes)
	slices.SortStableFunc(joined.Changes, func(x, y diff.Change) int { return cmp.Compare(x.Path, y.Path) })
	joined.Changes = slices.CompactFunc(joined.Changes, func(x, y diff.Change) bool { return x.Path == y.Path })
	return &joined
}
