package hooks

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// Report gives each claimed hook its outcome and health, and returns objects that stand for the variants.
func (p *Pass) Report() (variants []*target.Object) {
	reported := make([]*target.Object, len(p.hooks))
	for i, m := range p.hooks {
		o := p.objectOf(m)
		o.IsDenied = m.claimed.IsDenied
		o.Outcome, o.HookStatus = p.statusOf(m)
		o.Health = healthOf(o.Outcome, o.HookStatus)
		reported[i] = o
	}
	// The claimed objects change only now, since a variant's status depends on how their claims ended.
	for i, m := range p.hooks {
		if m.isVariant {
			variants = append(variants, reported[i])
			continue
		}
		*m.claimed = *reported[i]
		if note := m.note(); m.claimed.Entry != nil && m.claimed.IsRead && m.claimed.Live == nil && !note.States[note.Stage].IsActive() {
			m.claimed.Entry.UID = ""
		}
	}
	return variants
}

// Objects returns those that were claimed.
func (p *Pass) Objects() []*target.Object { return p.objects }

func healthOf(outcome object.Outcome, status *object.HookStatus) health.Status {
	switch {
	case outcome.Action == object.Failed:
		return health.Status{State: health.Failed, Message: outcome.Message}
	case outcome.Action == object.Waiting:
		return health.Status{State: health.Progressing, Message: outcome.Message}
	case status.Reason == v1alpha1.ReasonHookRunning:
		return health.Status{State: health.Progressing, Message: status.Message}
	}
	return health.Status{State: health.Healthy}
}

func (p *Pass) statusOf(m *manifest) (object.Outcome, *object.HookStatus) {
	settled := object.Outcome{Action: object.Unchanged}
	if m.outcome.IsApplied() {
		settled = m.outcome
	}
	blocked := m.outcome
	if !blocked.IsDecided() || blocked.IsApplied() {
		blocked = p.outcomeIfInvalid(m)
	}
	stage, phase, state := p.currentStage(m)
	status := func(reason, format string, args ...any) *object.HookStatus {
		return &object.HookStatus{Reason: reason, Message: fmt.Sprintf(format, args...)}
	}

	switch note := m.note(); {
	case state == inventory.HookFailed && stage != inventory.Fail:
		return object.Fail(v1alpha1.ReasonHookFailed, errors.New(note.Message)), status(v1alpha1.ReasonHookFailed, "%s", note.Message)
	case blocked.IsDecided():
		blocked.Message = fmt.Sprintf("%s hook: %s", cmp.Or(string(phase), describePhases(m.Policy.Hook)), blocked.Message)
		return blocked, status(v1alpha1.ReasonHookPending, "%s", blocked.Message)
	case !p.isDecided:
		waiting := object.WaitForOthers(cmp.Or(p.step.Hold, p.currentGate().Reason))
		return waiting, status(v1alpha1.ReasonHookPending, "%s", waiting.Message)
	case state == inventory.HookFailed:
		// What made it run has failed the set already, or has recovered.
		return settled, status(v1alpha1.ReasonHookFailed, "%s", note.Message)
	case state.IsActive():
		return settled, status(v1alpha1.ReasonHookRunning, "%s", joinCauses(string(phase)+" hook is running", p.objectOf(m).Redact(m.detail)))
	case state == inventory.HookSucceeded:
		return settled, status(v1alpha1.ReasonHookSucceeded, "%s hook has succeeded", phase)
	case state == inventory.HookSkipped:
		return settled, status(v1alpha1.ReasonHookNotRun, "%s", note.Message)
	case phase == "":
		return settled, status(v1alpha1.ReasonHookNotRun, "%s hook, which this change has not run", describePhases(m.Policy.Hook))
	}
	waiting := object.WaitForOthers(fmt.Sprintf("%s hook has not run yet: %s", phase, p.describeTurn()))
	return waiting, status(v1alpha1.ReasonHookPending, "%s", waiting.Message)
}

// outcomeIfInvalid reports a hook that could never run, without waiting for its turn. That of a delete hook
// would come too late to fix it. A kind that is not served may be by then.
func (p *Pass) outcomeIfInvalid(m *manifest) object.Outcome {
	if errors.As(m.Problem, &resolve.UnmappedError{}) || m.Problem == nil && m.isVariant {
		return object.Outcome{}
	}
	if m.Problem != nil {
		return p.outcomeIfUnusable(m)
	}
	return m.claimed.Outcome
}

// currentStage returns the stage to report a hook by: the first that it has not passed, or else its last. The phase
// is empty if the hook has no part in the run.
func (p *Pass) currentStage(m *manifest) (stage inventory.Stage, phase hook.Phase, state inventory.HookState) {
	if !p.isDecided {
		return 0, "", inventory.HookPending
	}
	for candidate := range inventory.Stages {
		in := p.phaseIn(m, candidate)
		var at inventory.HookState
		if note := m.note(); note.Run == p.run.RunKey {
			at = note.States[candidate]
		}
		isDue := at != inventory.HookPending || candidate != inventory.Fail && !p.run.Done
		if in == "" || !isDue {
			continue
		}
		if !at.IsPassed() {
			return candidate, in, at
		}
		stage = candidate
		phase = in
		state = at
	}
	return stage, phase, state
}

func (p *Pass) describeTurn() string {
	if !p.hasProgress {
		return cmp.Or(p.step.Hold, "it waits for another part")
	}
	next := p.progress.Next(p.run)
	if next.Task != nil {
		return cmp.Or(p.step.Hold, "it waits for "+next.Task.String())
	}
	return cmp.Or(p.step.Hold, next.Waiting, "earlier hooks are being deleted")
}

func describePhases(mark *hook.Mark) string {
	names := make([]string, len(mark.Phases))
	for i, phase := range mark.Phases {
		names[i] = string(phase)
	}
	return strings.Join(names, ", ")
}
