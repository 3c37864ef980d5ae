package hooks

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/hookplan"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/marks"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/prune"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// pollTerminating is how often an earlier object is read while it terminates, since it may lack the label that is watched.
const pollTerminating = time.Second

// advance takes a hook as far as it can go now, and reports whether it has ended.
func (p *Pass) advance(ctx context.Context, task hookplan.Task, record func(context.Context) error) (hasEnded bool, err error) {
	m := p.manifestOf(task)
	if m.outcome = p.outcomeIfUnusable(m); m.outcome.IsDecided() {
		return false, nil
	}
	note := m.note()
	state := &note.States[task.Stage]
	if *state == inventory.HookPending {
		p.begin(ctx, m, task)
	}
	if *state == inventory.HookPreparing && p.makeRoom(ctx, m) {
		*state = inventory.HookStarting
	}
	if *state == inventory.HookStarting {
		// The results of the hooks before it are stored too.
		if err := record(ctx); err != nil {
			return false, err
		}
		if err := p.write(ctx, m, record); err != nil {
			return false, err
		}
	}
	switch {
	case *state == inventory.HookRunning && ctx.Err() == nil:
		p.observe(ctx, m)
	case state.IsActive() && ctx.Err() == nil:
		p.checkDeadline(ctx, m, "could not be started", m.outcome.Message)
	}
	hasEnded = *state != inventory.HookPending && !state.IsActive()
	if hasEnded && hook.RunsToCompletion(m.Ref.GroupKind()) {
		// Another part may act on the result as soon as it is told.
		err = record(ctx)
	}
	return hasEnded, err
}

func (m *manifest) isUnserved() bool { return errors.Is(m.Problem, kinds.ErrNotServed) }

// outcomeIfUnusable is for a hook whose manifest is invalid, or whose object could not be claimed.
func (p *Pass) outcomeIfUnusable(m *manifest) object.Outcome {
	o := p.objectOf(m)
	switch {
	case errors.As(m.Problem, &resolve.UnmappedError{}):
		// An earlier hook, or another placement, may be defining its kind.
		o.Retry.BackOff(retry.MaxWaitingDelay)
		return object.Wait(m.Problem.Error())
	case m.Problem != nil:
		if errors.As(m.Problem, &resolve.DecryptError{}) {
			o.Retry.BackOff(retry.MaxFailureDelay)
		}
		return o.Failure(v1alpha1.ReasonApplyFailed, m.Problem)
	case o.Entry == nil && m.claimed.Outcome.IsDecided():
		return m.claimed.Outcome
	case o.Entry == nil:
		return object.Wait("it waits for the other manifest of its object")
	}
	return object.Outcome{}
}

// objectOf returns the hook as an object to write. It shares its entry with the claimed one.
func (p *Pass) objectOf(m *manifest) *target.Object {
	c := m.claimed
	return &target.Object{Manifest: m.Manifest, Entry: c.Entry, Retry: c.Retry, Reading: c.Reading, IsRead: c.IsRead}
}

// readAfresh asks the API server for a hook's object, which may be one that the watch does not show.
func (p *Pass) readAfresh(ctx context.Context, m *manifest) error {
	live, err := p.step.Client.GetUncached(ctx, m.Ref)
	if err == nil {
		m.claimed.SetLive(live)
	}
	return err
}

// begin starts a hook's time, unless it must not touch its object yet.
func (p *Pass) begin(ctx context.Context, m *manifest, task hookplan.Task) {
	o, note := p.objectOf(m), m.note()
	reasonToSkip, err := p.reasonToSkip(ctx, o)
	if err == nil && reasonToSkip == "" {
		err = p.checkStart(ctx, m)
	}
	if err != nil {
		m.outcome = o.HandleError(p.step.Client, "", err)
		if live := m.claimed.Live; live != nil && marks.HasHoldAnnotation(live) {
			m.outcome.Reason = v1alpha1.ReasonHeld
		}
		return
	}
	o.Retry.ResetBackoff()
	note.Stage = task.Stage
	note.Phase = string(task.Phase)
	note.Started = p.now().Unix()
	note.Timeout = int64(timeoutOf(&m.Manifest).Seconds())
	note.IsCleaned = false
	note.States[task.Stage] = inventory.HookPreparing
	if reasonToSkip != "" {
		note.States[task.Stage] = inventory.HookSkipped
		note.Message = fmt.Sprintf("%s hook was not run: %s", task.Phase, reasonToSkip)
	}
}

func (p *Pass) checkStart(ctx context.Context, m *manifest) error {
	if err := p.objectOf(m).Authorize(ctx, p.step.Apply.Authorize); err != nil {
		return err
	}
	if err := p.readAfresh(ctx, m); err != nil {
		return err
	}
	o := p.objectOf(m)
	if err := p.checkTestStart(o); err != nil {
		p.step.Client.Schedule.RetryAfter(cluster.PollUnwatched)
		return err
	}
	if err := p.step.Apply.Owner.CheckConflicts(o); err != nil || o.Live == nil {
		return err
	}
	if marks.HasHoldAnnotation(o.Live) {
		p.step.Client.Schedule.RetryAfter(cluster.PollUnwatched)
		return target.WaitError(marks.DescribeHold(o.Live))
	}
	if p.shouldWaitFor(o.Live, timeoutOf(&m.Manifest)) {
		return target.WaitError("its run for an earlier change has not ended")
	}
	return nil
}

// shouldWaitFor reports whether a Job or Pod of an earlier change may go on, and if so asks for a pass when its time is up.
// To disturb a migration halfway would do more harm than waiting for it. A rollback waits for nothing. live may be nil.
func (p *Pass) shouldWaitFor(live *unstructured.Unstructured, timeout time.Duration) bool {
	if live == nil || !isAtWork(live) || p.run.Operation == inventory.Rollback {
		return false
	}
	deadline := live.GetCreationTimestamp().Add(timeout)
	if !p.now().Before(deadline) {
		return false
	}
	p.step.Client.Schedule.RetryAt(deadline)
	p.step.Client.PollIfUncached()
	if !marks.IsManaged(live) {
		p.step.Client.Schedule.RetryAfter(retry.MaxWaitingDelay)
	}
	return true
}

// findEarlierHook names a hook that was started for an earlier change and is still at work, or returns "".
func (p *Pass) findEarlierHook(ctx context.Context, dropped []*prune.Dropped) string {
	if !p.hasHooks || p.run.Done {
		return ""
	}
	for _, m := range p.hooks {
		if note := m.note(); note.IsCreator && note.Started == 0 && p.shouldWaitFor(m.claimed.Live, timeoutOf(&m.Manifest)) {
			return m.Ref.String()
		}
	}
	for _, d := range dropped {
		if d.IsGone || !d.Hook.IsCreator || !hook.RunsToCompletion(d.Ref.GroupKind()) {
			continue
		}
		// One that cannot be read is not waited for, since nothing would end the wait.
		reading, _ := p.step.Client.Get(ctx, d.Ref, true)
		if p.shouldWaitFor(reading.Live, time.Duration(d.Hook.Timeout)*time.Second) {
			return d.Ref.String()
		}
	}
	return ""
}

// makeRoom deletes the earlier object of a hook's name, if that must go and may, and reports whether the hook can be written.
func (p *Pass) makeRoom(ctx context.Context, m *manifest) bool {
	err := p.readAfresh(ctx, m)
	if live := m.claimed.Live; err == nil && live != nil && live.GetDeletionTimestamp() == nil {
		err = p.deleteEarlier(ctx, m)
	}
	if err == nil && m.claimed.IsTerminating() {
		p.step.Client.Schedule.RetryAfter(pollTerminating)
		err = target.WaitError("its earlier object is being deleted: " + cluster.DescribeTermination(m.claimed.Live))
	}
	o := p.objectOf(m)
	if err != nil {
		m.outcome = o.HandleError(p.step.Client, "", err)
		if _, isForbidden := errors.AsType[target.PolicyError](err); isForbidden && !m.Policy.IsTest() {
			p.fail(m, "could not be started", m.outcome.Message)
		}
		return false
	}

	e := o.Entry
	// It is new content, whatever was written before.
	e.Content = ""
	e.Finished = ""
	if o.Live == nil {
		e.UID = ""
		e.Hook.IsCreator = e.Hook.Role != ""
		p.step.Apply.Owner.ClaimAs(o, inventory.Pending)
	}
	return true
}

// write creates a hook's object, or updates the one that had to stay.
func (p *Pass) write(ctx context.Context, m *manifest, record func(context.Context) error) error {
	o := p.objectOf(m)
	if o.Ref.GroupKind() == kinds.Job && target.HasTTL(o.Desired) {
		// The Job gets its TTL once its result is stored, or it could vanish while no agent watches.
		o.Desired = o.Desired.DeepCopy()
		unstructured.RemoveNestedField(o.Desired.Object, "spec", "ttlSecondsAfterFinished")
	}
	err := p.step.Apply.Apply(ctx, []*target.Object{o}, "", record)
	m.claimed.Reading = o.Reading
	m.outcome = o.Outcome
	switch note := m.note(); {
	case err != nil:
		return err
	case o.Outcome.IsApplied() && o.Live != nil:
		note.States[note.Stage] = inventory.HookRunning
		note.Started = p.now().Unix()
		p.step.Client.Schedule.HasChangedCluster = true
		if o.Ref.GroupKind() == kinds.CRD {
			p.step.Client.Mapper.Invalidate()
		}
	case o.Outcome.Action == object.Failed && errorclass.IsPermanent(o.Outcome.Err) && !m.Policy.IsTest():
		// Other errors may pass, and since the hook has not run, it is tried again until its time is up. So is a
		// test, whose refusal says nothing about what it tests.
		p.fail(m, "was refused", o.Outcome.Message)
	case !o.Outcome.IsDecided():
		p.step.Client.Schedule.RetryAfter(retry.FirstDelay)
	}
	return nil
}
