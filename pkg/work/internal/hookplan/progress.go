package hookplan

import (
	"cmp"
	"math"
	"slices"

	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
)

// Progress is how far a part, or all parts together, have come with one attempt.
type Progress struct {
	Run     inventory.RunKey
	Tasks   []Task
	Objects Objects
}

// Objects is the state of the ordinary objects. The zero value is for one that is not known yet.
type Objects struct {
	// IsPrepared is set once the Namespaces and CRDs that the first hooks need are there.
	IsPrepared bool
	// EarlierHook names a Job or Pod that is at work, which before a run's first hook is one of an earlier run.
	EarlierHook string
	// IsApplying is set once the first hooks no longer hold the objects back. The fields below need it.
	IsApplying bool
	// IsApplied is set if all have been written.
	IsApplied bool
	// NextWave is the first with new content that has not been tried, and UnhealthyWave the first that is not healthy.
	NextWave, UnhealthyWave int
	// IsSettled is set if all are healthy and what was dropped has been pruned, or in a removal if all have gone.
	IsSettled bool
	HasFailed bool
}

// JoinProgress returns that of all parts, with the tasks in order. It is not known while a part is at another attempt.
func JoinProgress(run inventory.Run, parts []Part) (joined Progress, isKnown bool) {
	all := Objects{IsPrepared: true, IsApplying: true, IsApplied: true, NextWave: math.MaxInt, UnhealthyWave: math.MaxInt, IsSettled: true}
	joined.Run = run.RunKey
	for _, part := range parts {
		if part.Progress.Run != run.RunKey {
			return Progress{}, false
		}
		joined.Tasks = append(joined.Tasks, part.Progress.Tasks...)
		own := part.Progress.Objects
		all.IsPrepared = all.IsPrepared && own.IsPrepared
		all.IsApplying = all.IsApplying && own.IsApplying
		all.EarlierHook = cmp.Or(all.EarlierHook, own.EarlierHook)
		all.IsApplied = all.IsApplied && own.IsApplied
		all.IsSettled = all.IsSettled && own.IsSettled
		all.HasFailed = all.HasFailed || own.HasFailed
		all.NextWave = min(all.NextWave, own.NextWave)
		all.UnhealthyWave = min(all.UnhealthyWave, own.UnhealthyWave)
	}
	slices.SortFunc(joined.Tasks, compareTasks)
	joined.Objects = all
	return joined, true
}

// Step is what is to be done next. At most one field is set.
type Step struct {
	// Task is to be started, or is under way.
	Task *Task
	// Cleanup are the tasks whose delete policies are to be carried out, last first.
	Cleanup []Task
	// Waiting says what the hooks that have not begun wait for, if that is not another hook's turn.
	Waiting string
	IsDone  bool
}

// Next returns the next step. Hooks run one at a time, and are cleaned up only when their whole stage has ended,
// since a Job may need the rights that an earlier hook has granted.
func (p Progress) Next(run inventory.Run) Step {
	if step, isNeeded := p.nextAfterFailure(); isNeeded {
		return step
	}
	for _, stage := range []inventory.Stage{inventory.Pre, inventory.Sync, inventory.Post} {
		if task := p.firstUnpassed(stage); task != nil {
			if reason := p.reasonToWait(run, task); reason != "" {
				return Step{Waiting: reason}
			}
			return Step{Task: task}
		}
		if cleanup := p.cleanupOf(stage); len(cleanup) > 0 {
			return Step{Cleanup: cleanup}
		}
	}
	return Step{IsDone: run.Operation == inventory.Delete || p.Objects.IsSettled || p.hasBegun(inventory.Post)}
}

// nextAfterFailure runs the stage Fail once a hook or an object has failed. An object may recover, and the run then goes on.
func (p Progress) nextAfterFailure() (step Step, isNeeded bool) {
	failed := p.find(func(t Task) bool { return t.Stage != inventory.Fail && t.State == inventory.HookFailed })
	isBusy := p.find(func(t Task) bool { return t.Stage != inventory.Fail && t.State.IsActive() }) != nil
	isDue := failed != nil || p.Objects.HasFailed && !isBusy || p.hasBegun(inventory.Fail)
	if !isDue {
		return Step{}, false
	}
	if task := p.firstUnpassed(inventory.Fail); task != nil && task.State != inventory.HookFailed {
		return Step{Task: task}, true
	}
	cleanup := p.cleanupOf(inventory.Fail)
	if failed != nil {
		cleanup = append(cleanup, p.cleanupOf(failed.Stage)...)
	}
	switch {
	case len(cleanup) > 0:
		return Step{Cleanup: cleanup}, true
	case failed != nil:
		return Step{Waiting: failed.String() + " has failed"}, true
	}
	return Step{}, false
}

func (p Progress) reasonToWait(run inventory.Run, task *Task) string {
	objects := p.Objects
	isWaveReached := objects.IsApplying && objects.NextWave > task.Weight && objects.UnhealthyWave >= task.Weight
	switch {
	case task.State != inventory.HookPending:
	case objects.EarlierHook != "" && p.find(func(t Task) bool { return t.State != inventory.HookPending }) == nil:
		// The first hooks may replace the rights that it runs with, and its successor may have another name.
		return "the hook " + objects.EarlierHook + " of an earlier change has not ended"
	case task.Stage == inventory.Pre && !objects.IsPrepared:
		return "the Namespaces and CustomResourceDefinitions that the hooks need are applied first"
	case task.Stage == inventory.Sync && !isWaveReached:
		return "the objects of the waves up to the hook's are applied first"
	case task.Stage == inventory.Post && !objects.IsSettled:
		return p.reasonToWaitForObjects(run, task)
	}
	return ""
}

// reasonToWaitForObjects holds a hook of the last stage back. Once one has begun, those that wait for the same go on.
func (p Progress) reasonToWaitForObjects(run inventory.Run, task *Task) string {
	hasBegun := p.hasBegun(inventory.Post)
	hasArgoBegun := p.find(func(t Task) bool { return t.Stage == inventory.Post && t.IsArgo && t.State != inventory.HookPending }) != nil
	switch {
	case run.Operation == inventory.Delete:
		if !hasBegun {
			return "the objects are deleted first"
		}
	case task.IsArgo && !hasArgoBegun:
		return "the objects must be healthy first"
	case !p.Objects.IsApplied && !hasBegun:
		// Helm does not wait for health either, and some charts' pods need such a hook to become ready.
		return "the objects are applied first"
	}
	return ""
}

func (p Progress) find(matches func(Task) bool) *Task {
	if i := slices.IndexFunc(p.Tasks, matches); i >= 0 {
		return &p.Tasks[i]
	}
	return nil
}

func (p Progress) firstUnpassed(stage inventory.Stage) *Task {
	return p.find(func(t Task) bool { return t.Stage == stage && !t.State.IsPassed() })
}

// haveAllStarted reports whether every hook outside the stage Fail is running or has passed.
func (p Progress) haveAllStarted() bool {
	return p.find(func(t Task) bool {
		return t.Stage != inventory.Fail && t.State != inventory.HookRunning && !t.State.IsPassed()
	}) == nil
}

func (p Progress) hasBegun(stage inventory.Stage) bool {
	return p.find(func(t Task) bool { return t.Stage == stage && t.State != inventory.HookPending }) != nil
}

func (p Progress) cleanupOf(stage inventory.Stage) (cleanup []Task) {
	for _, t := range slices.Backward(p.Tasks) {
		if t.Stage == stage && t.NeedsCleanup {
			cleanup = append(cleanup, t)
		}
	}
	return cleanup
}

// Gate says which objects wait for a hook. The zero value holds none back.
type Gate struct {
	// Reason is why new content waits.
	Reason string
	// HoldsAll is set until the first hooks have run. Nothing is pruned then either.
	HoldsAll bool
	// Wave is the last that may be written, unless HoldsAll is set.
	Wave int
}

// Gate returns what the unfinished hooks hold back.
func (p Progress) Gate() Gate {
	if task := p.firstUnpassed(inventory.Pre); task != nil {
		return Gate{Reason: describeWait(task), HoldsAll: true}
	}
	if cleanup := p.cleanupOf(inventory.Pre); len(cleanup) > 0 {
		return Gate{Reason: describeWait(&cleanup[0]), HoldsAll: true}
	}
	if task := p.firstUnpassed(inventory.Sync); task != nil {
		return Gate{Reason: describeWait(task), Wave: task.Weight}
	}
	return Gate{}
}

func describeWait(task *Task) string {
	if task.State == inventory.HookFailed {
		return task.String() + " has failed"
	}
	return "it waits for " + task.String()
}

// ReasonToWait says why new content of a wave is not written, or returns "".
func (g Gate) ReasonToWait(wave int) string {
	if g.HoldsAll || wave > g.Wave {
		return g.Reason
	}
	return ""
}
