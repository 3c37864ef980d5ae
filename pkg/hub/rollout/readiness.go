package rollout

import (
	"cmp"
	"fmt"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// readiness is what a cluster's Works mean for the budget and the gates.
type readiness int

const (
	// ready: healthy for minReady.
	ready readiness = iota
	// progressing: changed by this rollout, and neither ready nor failed.
	progressing
	// failed: changed by this rollout, and not ready since it was degraded or past the deadline.
	failed
	// unready: not healthy, or without Works, for a cause other than this rollout.
	unready
)

// assessment is a cluster's readiness, and what it rests on.
type assessment struct {
	readiness readiness
	// overdue is set if it has failed by the progress deadline.
	overdue *works.Blocked
	// hasPriorFailure is set if it is unready because of a failure that it had before its revision.
	hasPriorFailure bool
	// recheckAt is when time alone may change the readiness.
	recheckAt time.Time
	// timer is nil if this rollout has not changed the cluster.
	timer *healthTimer
}

// healthTimer is what the hub has seen of one update. Its times are the hub's own, in microseconds
// since 1970, because a member's clock may be wrong by any amount.
type healthTimer struct {
	// written identifies the update.
	written int64
	healthy bool
	// transition is the member's time for its last change of health. It is never read as a time: a
	// different value only shows that the cluster lost and regained its health between two passes.
	transition int64
	// changedAt is when healthy took its value.
	changedAt int64
	// unreadySince is zero while the cluster is ready.
	unreadySince int64
	// wasHealthy is set once it has been healthy since the update, so that a later failure is a new one.
	wasHealthy bool
}

// watchedSince returns since when every change of health has been seen.
func (in *Input) watchedSince() time.Time { return cmp.Or(in.Previous.watchedSince, in.Now) }

// assessUpdate decides whether a cluster's last update is ready, has failed or is still in progress.
func assessUpdate(in *Input, c *cluster, chosen *schedule.Cluster, stage v1alpha1.StageStatus) assessment {
	switch {
	case c.current && len(c.parts) == 0:
		return assessment{readiness: ready}
	case c.isEmptying():
		// Deleted Works have no time of writing, so this timer runs from when they were first seen.
		timer, isRunning := in.Previous.timers[c.name]
		if !isRunning || timer.written != 0 {
			timer = healthTimer{changedAt: in.Now.UnixMicro()}
		}
		return assessment{readiness: unready, timer: &timer}
	case !c.writtenSinceSettled && c.healthy:
		return assessment{readiness: ready}
	case !c.writtenSinceSettled:
		return assessment{readiness: unready, hasPriorFailure: c.reachable && c.report.Reason != ""}
	}
	wentSilentWhileHealthy := !c.reachable && c.parts.Healthy()
	hasFailed := c.failedBefore || in.Previous.IsOverdue(c.name)
	if wentSilentWhileHealthy && c.settled == nil && !hasFailed {
		// The status does not say when the last rollout ended. A cluster that answered for longer
		// than the deadline after its update was not cut off by that update.
		if chosen.UnreachableSince().Sub(time.UnixMicro(c.stamp.Written)) > in.Rules.deadline {
			return assessment{readiness: unready}
		}
	}
	timer, isRunning := in.Previous.timers[c.name]
	if !isRunning || timer.written != c.stamp.Written {
		timer = startTimer(in, c, stage, isRunning)
	}
	timer = timer.observe(c, in.Now)
	isPriorFailure := c.reachable && !timer.wasHealthy && c.stamp.PriorFailure.Covers(c.report)
	if c.failedBefore || (!isPriorFailure && !c.isHeldBack()) {
		return applyDeadlines(in.Rules, c, timer, in.Now)
	}
	// The deadlines count from when this ends.
	timer.changedAt = 0
	timer.unreadySince = 0
	return assessment{readiness: unready, hasPriorFailure: isPriorFailure, timer: &timer}
}

// startTimer returns the timer of an update that is seen for the first time. What happened
// while the hub was not watching is known only from the stored status.
func startTimer(in *Input, c *cluster, stage v1alpha1.StageStatus, replacesTimer bool) healthTimer {
	now := in.Now.UnixMicro()
	written := min(c.stamp.Written, now)
	watchedSince := in.watchedSince().UnixMicro()
	timer := healthTimer{written: c.stamp.Written, healthy: c.healthy, transition: c.report.Since, changedAt: now, unreadySince: now}
	if !c.healthy {
		timer.changedAt = max(written, watchedSince)
	}
	if replacesTimer || written >= watchedSince {
		return timer
	}

	stageWasReady := stage.SoakingSince != nil || stage.Revision == c.stamp.Revision
	switch {
	case in.Previous.IsOverdue(c.name):
		// It stays failed until it has been ready, so a halt outlasts a restart.
		timer.unreadySince = written
		if !c.healthy {
			timer.changedAt = written
		}
	case c.healthy && stageWasReady && !c.failedBefore:
		// Waiting for minReady again would restart the stage's soak.
		timer.changedAt = written
	}
	return timer
}

// observe returns the timer after a look at the cluster's present health.
func (t healthTimer) observe(c *cluster, now time.Time) healthTimer {
	transition := c.report.Since
	if t.changedAt == 0 || c.healthy != t.healthy || (c.healthy && transition != t.transition) {
		t.changedAt = now.UnixMicro()
	}
	t.healthy = c.healthy
	t.wasHealthy = t.wasHealthy || c.healthy
	t.transition = transition
	t.unreadySince = cmp.Or(t.unreadySince, now.UnixMicro())
	return t
}

// applyDeadlines compares an update's timer with minReady and the progress deadline.
func applyDeadlines(rules *Rules, c *cluster, timer healthTimer, now time.Time) assessment {
	changedAt := time.UnixMicro(timer.changedAt)
	readyAt := changedAt.Add(rules.minReady)
	deadline := changedAt.Add(rules.deadline)
	// Each change of health restarts the deadline, so a cluster that flaps needs a limit of its own.
	flappingDeadline := time.UnixMicro(timer.unreadySince).Add(rules.deadline + rules.minReady)

	result := assessment{readiness: failed, timer: &timer}
	switch {
	case c.healthy && !now.Before(readyAt):
		result.readiness = ready
		timer.unreadySince = 0
	case c.report.Degraded:
		// It has failed, with no deadline to wait for.
	case c.memberRevision != "":
		// It waits for a confirmation, which has no deadline.
		result.readiness = progressing
	case !c.healthy && !now.Before(deadline):
		result.overdue = DeadlineExceeded(rules, c.parts, c.reachable)
	case !now.Before(flappingDeadline):
		result.overdue = flappedPastDeadline(rules)
	case c.healthy:
		result.readiness = progressing
		result.recheckAt = Earliest(now, readyAt, flappingDeadline)
	default:
		result.readiness = progressing
		result.recheckAt = Earliest(now, deadline, flappingDeadline)
	}
	if result.readiness == progressing && c.failedBefore {
		// Otherwise a cluster that is only starting again would end the halt.
		result.readiness = failed
	}
	return result
}

// DeadlineExceeded describes a cluster that is past the progress deadline.
func DeadlineExceeded(rules *Rules, parts works.Parts, reachable bool) *works.Blocked {
	cause := cmp.Or(parts.Report().Message, "its agent has not reported")
	switch {
	case !reachable:
		cause = "the cluster has stopped answering since"
	case parts.Healthy():
		return flappedPastDeadline(rules)
	}
	return &works.Blocked{
		Reason: v1alpha1.ReasonProgressDeadlineExceeded, Message: fmt.Sprintf("not healthy %s after its update: %s", rules.deadline, cause),
	}
}

func flappedPastDeadline(rules *Rules) *works.Blocked {
	return &works.Blocked{
		Reason:  v1alpha1.ReasonProgressDeadlineExceeded,
		Message: fmt.Sprintf("has not stayed healthy for minReady, %s, within the progress deadline of %s", rules.minReady, rules.deadline),
	}
}
