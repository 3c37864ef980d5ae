package checkrunner

import (
	"context"
	"time"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/pkg/hub/checks"
)

// run is a goroutine that makes a request's attempts. The runner's lock guards its fields, and is held to cancel it.
type run struct {
	request *checks.Request
	cancel  context.CancelFunc
	// queuedAt is set while it waits for its turn at an Integration, and that is all that keeps it from a verdict.
	queuedAt time.Time
}

// canContinueAs reports whether an attempt that is under way would be the same under another request.
func (r *run) canContinueAs(next *checks.Request) bool {
	return r.request.ID == next.ID && r.request.OnMember == next.OnMember && r.request.Executor == next.Executor
}

// endedAttempt is an attempt with the times at which it was sent and answered.
type endedAttempt struct {
	probe.Attempt
	sentAt, endedAt time.Time
}

func (r *Runner) startRun(request *checks.Request, dueAt time.Time) *run {
	ctx, cancel := context.WithCancel(r.ctx)
	started := &run{request: request, cancel: cancel}
	attempt := r.attemptOnHub
	if request.OnMember {
		attempt = r.attemptOnMember
		r.onMembers.Insert(started)
	}
	r.running.Go(func() {
		defer r.releaseMember(started)
		for async.Sleep(ctx, time.Until(dueAt)) {
			ended := attempt(ctx, started, dueAt)
			r.record(ctx, started, ended)
			dueAt = ended.endedAt.Add(request.Interval)
		}
	})
	return started
}

// attemptOnHub calls the Integration, or shares a call that was sent at dueAt or later. Its result means nothing if ctx has ended.
func (r *Runner) attemptOnHub(ctx context.Context, run *run, dueAt time.Time) endedAttempt {
	request := r.enterQueue(ctx, run)
	service := r.pool.service(request.Integration)
	call := service.awaitCall(ctx, question{
		owner: request.Owner, query: request.Query, notBefore: dueAt, interval: request.Interval,
		send: func(ctx context.Context) reply { return r.pool.send(ctx, request) },
	})
	r.mu.Lock()
	r.leaveQueue(run, time.Now())
	r.mu.Unlock()
	if call == nil {
		return endedAttempt{}
	}
	hasEnded := async.WaitClosed(ctx, call.done)
	// Under the lock, all runs that stop together have been cancelled, so the call's place goes to none of them.
	r.mu.Lock()
	defer r.mu.Unlock()
	if service.release(call); !hasEnded {
		return endedAttempt{}
	}
	return endedAttempt{Attempt: call.reply.attemptOf(request), sentAt: call.sentAt, endedAt: call.endedAt}
}

// enterQueue stops a run's timeout, and returns its request. After an attempt that counted as nothing the timeout
// goes on, or a service that hangs, and so has a long queue, would never time a check out.
func (r *Runner) enterQueue(ctx context.Context, run *run) *checks.Request {
	r.mu.Lock()
	defer r.mu.Unlock()
	if last := r.results[run.request.Key]; ctx.Err() == nil && (last.Attempts == 0 || run.request.Counts(last.Outcome)) {
		run.queuedAt = time.Now()
	}
	return run.request
}

func (r *Runner) leaveQueue(run *run, now time.Time) {
	if result := r.results[run.request.Key]; !run.queuedAt.IsZero() && result.ID == run.request.ID {
		result.Queued += now.Sub(run.queuedAt)
		r.results[run.request.Key] = result
	}
	run.queuedAt = time.Time{}
}

// record adds an attempt to a run's result, and ends the run if that decides it.
func (r *Runner) record(ctx context.Context, run *run, ended endedAttempt) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if ctx.Err() != nil {
		return
	}
	request := run.request
	attemptCount.WithLabelValues(string(request.Type), string(ended.Outcome)).Inc()
	attemptDuration.WithLabelValues(string(request.Type)).Observe(ended.endedAt.Sub(ended.sentAt).Seconds())
	attempt := checks.Attempt{Outcome: checks.Outcome(ended.Outcome), Value: ended.Value, Series: ended.Series, Message: ended.Message}
	result := checks.Fold(request, r.results[request.Key], attempt, ended.endedAt)
	if !result.IsDecided() {
		r.results[request.Key] = result
		r.placement.Wake()
		if request.OnMember {
			// The next attempt removes this one from the member.
			r.saving.request(min(saveDelay(result, len(r.runs)), request.Interval/2))
		}
		return
	}
	run.cancel()
	delete(r.runs, request.Key)
	r.verdicts[request.Key] = result
	r.saving.request(saveDelay(result, len(r.runs)))
}
