package hooks

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work/internal/hookplan"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// noteRole records whether an object is a hook.
func (s Step) noteRole(o *target.Object) {
	if o.Entry == nil || o.Problem != nil {
		return
	}
	note, runsToCompletion := &o.Entry.Hook, hook.RunsToCompletion(o.Ref.GroupKind())
	isBinding := o.Ref.Group == rbacv1.GroupName && (o.Ref.Kind == "RoleBinding" || o.Ref.Kind == "ClusterRoleBinding")
	switch {
	case o.Policy.IsTest():
		note.Role = inventory.HookTest
	case o.IsHook() && (runsToCompletion || isBinding || o.Policy.Hook.IsDeleted(hook.OnSuccess)):
		note.Role = inventory.HookTemporary
	case o.IsHook():
		note.Role = inventory.HookLasting
	case note.Role != "" && runsToCompletion && o.HasNewContent():
		// What a hook has left must not block the ordinary Job of its name, as in a rollback to earlier rules.
		o.Policy.OnImmutable = v1alpha1.ImmutableReplace
	case note.Role != "":
		*note = inventory.Hook{}
	}
}

// inheritNote copies the record of a hook that has moved here from another part.
func (s Step) inheritNote(e *inventory.Entry) {
	if e.Hook.Run.ID != "" {
		return
	}
	for _, other := range s.Index.OtherClaimants(e.Ref) {
		// A set that has had no pass since the start has no name. The record then only counts if its run is ours.
		if other.Hook.Run.ID != "" && (other.Name == s.Name || other.Name == "") {
			role := e.Hook.Role
			e.Hook = other.Hook
			e.Hook.Role = role
		}
	}
}

// failedStage returns the stage in which a hook has failed, if that stops its run.
func failedStage(note *inventory.Hook) (stage inventory.Stage, hasFailed bool) {
	i := slices.Index(note.States[:inventory.Fail], inventory.HookFailed)
	return inventory.Stage(i), i >= 0
}

// requestRetry notes the request beside each failed hook, so that it is stored with the caller's record of having made it.
func (p *Pass) requestRetry() {
	if !p.step.IsRetry || p.step.Hold != "" {
		return
	}
	for _, m := range p.hooks {
		if _, hasFailed := failedStage(m.note()); hasFailed {
			m.note().WantsRetry = true
		}
	}
}

// noteFailure puts this part's failed hook in its contents.
func (p *Pass) noteFailure() {
	p.contents.Failed = inventory.RunKey{}
	p.contents.WantsRetry = false
	for _, m := range p.hooks {
		note := m.note()
		if stage, hasFailed := failedStage(note); hasFailed {
			p.contents.Failed = note.Run
			p.contents.FailedStage = stage
			p.contents.WantsRetry = note.WantsRetry
			return
		}
	}
}

// adoptRun brings the entries to the run that has been decided.
func (p *Pass) adoptRun() {
	p.entries.SetRun(p.run)
	for _, m := range p.hooks {
		switch note := m.note(); {
		case note.Run == p.run.RunKey:
		case note.Run.ID != p.run.ID:
			*note = inventory.Hook{Role: note.Role, IsCreator: note.IsCreator, Timeout: note.Timeout, Run: p.run.RunKey}
		default:
			p.resetForRetry(m)
		}
	}
}

// resetForRetry has a failed hook run again, and with it those of its stage that were deleted and that it may need.
// A Job that has succeeded does not run again.
func (p *Pass) resetForRetry(m *manifest) {
	note, stage, live := m.note(), p.run.Retried, m.claimed.Live
	note.Run = p.run.RunKey
	note.WantsRetry = false
	note.Message = ""
	note.States[inventory.Fail] = inventory.HookPending
	runsToCompletion := hook.RunsToCompletion(m.Ref.GroupKind())
	isOwnRun := live != nil && note.Stage == stage && live.GetUID() == m.claimed.Entry.UID && !m.claimed.IsTerminating()
	switch state := note.States[stage]; {
	case state == inventory.HookFailed && isOwnRun && runsToCompletion && m.claimed.Entry.Content == m.Content && (isAtWork(live) || hasSucceeded(live)):
		// It has only run out of time, and starting over would interrupt it or repeat it.
		note.States[stage] = inventory.HookRunning
		note.Started = p.now().Unix()
		note.IsCleaned = false
	case state == inventory.HookFailed, state == inventory.HookSucceeded && !runsToCompletion && (live == nil || m.claimed.IsTerminating()):
		note.States[stage] = inventory.HookPending
	}
}

// phaseIn returns the phase in which a hook runs in a stage of the present run, or "".
func (p *Pass) phaseIn(m *manifest, stage inventory.Stage) hook.Phase {
	if m.Policy.IsTest() && stage == inventory.Pre && p.run.Operation != inventory.Delete {
		return hook.Test
	}
	if phase := hookplan.PhaseOf(p.run, m.Policy.Release, stage); m.Policy.Hook.RunsIn(phase) {
		return phase
	}
	return ""
}

// tasks returns this part's. An object has at most one in each stage.
func (p *Pass) tasks() (tasks []hookplan.Task) {
	if !p.isDecided {
		return nil
	}
	for _, m := range p.hooks {
		for stage := range inventory.Stages {
			phase := p.phaseIn(m, stage)
			if phase == "" || p.manifestFor(m.claimed, phase) != m {
				continue
			}
			task := hookplan.Task{
				Owner: p.step.Owner, Ref: m.Ref, Stage: stage, Phase: phase, Weight: m.Policy.Hook.Weight, IsArgo: m.Policy.Hook.IsArgo,
			}
			if note := m.note(); note.Run == p.run.RunKey {
				task.State = note.States[stage]
				hasEnded := task.State == inventory.HookSucceeded || task.State == inventory.HookFailed
				task.NeedsCleanup = hasEnded && note.Stage == stage && !note.IsCleaned
			}
			if p.contents.IsRemoval && m.claimed.Entry == nil && m.isUnserved() {
				task.State = inventory.HookSkipped
			}
			tasks = append(tasks, task)
		}
	}
	return tasks
}

// manifestFor returns the first of an object's hooks that has a phase, or nil.
func (p *Pass) manifestFor(claimed *target.Object, phase hook.Phase) *manifest {
	for _, m := range p.hooks {
		if m.claimed == claimed && m.Policy.Hook.RunsIn(phase) {
			return m
		}
	}
	return nil
}

// writerOf returns the hook that last wrote an object, or nil if the set no longer has it.
func (p *Pass) writerOf(claimed *target.Object) *manifest {
	return p.manifestFor(claimed, hook.Phase(claimed.Entry.Hook.Phase))
}

func (p *Pass) manifestOf(task hookplan.Task) *manifest {
	i := slices.IndexFunc(p.hooks, func(m *manifest) bool { return m.Ref == task.Ref && m.Policy.Hook.RunsIn(task.Phase) })
	return p.hooks[i]
}
