package rollout

import (
	"cmp"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// writeRetryPeriod is how long a stage waits for a cluster whose Works cannot be written, so that a
// brief error of the API server does not take the cluster out of its stage's evidence.
const writeRetryPeriod = 30 * time.Second

// cluster is a chosen cluster as the rollout sees it.
type cluster struct {
	name   string
	parts  works.Parts
	report works.Report
	stamp  works.Stamp
	// stage is the index of its stage, which is a guess if stageUnknown is set.
	stage        int
	stageUnknown bool
	reachable    bool

	// revision is the one that it is judged by: its stage's own, unless it has a later one.
	revision string
	// current is set if its Works have that revision's content.
	current bool
	// emptied is set if it is to have no object at that revision, and has no more than deleted Works.
	emptied bool
	// countsForRevision is set if its readiness is evidence about that revision.
	countsForRevision bool
	// failedBefore is set if that revision had failed on it at the last call of Next.
	failedBefore bool

	paused bool
	// postponed is set if the caller will not take its step now.
	postponed bool

	// healthy is set if it answers and reports healthy now, whether or not it has for minReady.
	healthy bool
	// settled is when the last rollout in its stage finished, and writtenSinceSettled is set if its Works have changed since.
	settled             *metav1.MicroTime
	writtenSinceSettled bool
	// hasPassedRevision is set if the revision that its Works carry has passed its stage.
	hasPassedRevision bool
	// isNewerThanHub is set if its Works carry a revision that none of the hub's can follow, as they
	// do when the placement has been restored from before that revision.
	isNewerThanHub bool
	// memberRevision is the revision that its member has, if the member refuses the Works as older than that.
	memberRevision string

	// blocked is why it cannot be updated now, for a cause of its own.
	blocked *works.Blocked
	// writeFailure is set if its last step failed.
	writeFailure *WriteFailure
	// passOverAt is when the rollout stops waiting for a write that fails, or for its Works to go. It is zero otherwise.
	passOverAt time.Time

	assessment
	// checks is nil unless those of its stage bear on it.
	checks clusterChecks

	// hasDesired is set if it has the content of the revision that its stage ends on. desiredBlocked is why it cannot get that.
	hasDesired     bool
	desiredBlocked *works.Blocked
}

// isAbsent reports whether the cluster has no Works, or only deleted ones.
func (c *cluster) isAbsent() bool { return c.parts.IsDeleted() }

// isFirstDelivery reports whether its Works have not changed since they were created.
func (c *cluster) isFirstDelivery() bool { return c.stamp.Written == c.stamp.Delivered }

// isUpdating reports whether it is taking up a change to Works that it already had.
func (c *cluster) isUpdating() bool {
	return c.readiness == progressing && !c.isFirstDelivery() && c.memberRevision == ""
}

// isHalfWritten reports whether its update to a revision has begun and takes further writes, as one of several parts can.
func (c *cluster) isHalfWritten(revision string) bool {
	return c.stamp.Revision == revision && c.writtenSinceSettled && !c.parts.IsComplete()
}

// isEmptying reports whether it is to have no object, and its agent has yet to remove them.
func (c *cluster) isEmptying() bool { return c.emptied && len(c.parts) > 0 }

// isHeldBack reports whether a person's hold on an object keeps its member from finishing.
func (c *cluster) isHeldBack() bool { return c.reachable && c.report.HeldBack }

// isStuck reports whether its passOverAt has come.
func (c *cluster) isStuck(now time.Time) bool {
	return !c.passOverAt.IsZero() && !now.Before(c.passOverAt)
}

// isPassedOver reports whether it cannot be given its revision now, so that its stage does not wait for it.
func (c *cluster) isPassedOver(now time.Time) bool {
	isUnavailable := !c.reachable || c.paused
	return isUnavailable || c.isStuck(now) || (c.blocked != nil && !c.blocked.IsRendering())
}

// awaitsDesired reports whether only the rollout keeps it from the revision that its stage ends on.
func (c *cluster) awaitsDesired() bool {
	isBlocked := c.desiredBlocked != nil && !c.desiredBlocked.IsRendering()
	return !c.hasDesired && !isBlocked && c.reachable && !c.paused
}

// observeCluster reads a chosen cluster's Works, and assesses its update.
func observeCluster(in *Input, m member, s *stage) *cluster {
	c := readCluster(m.Cluster, in.Works[m.Name], in.History.Current().Name)
	c.stage = s.index
	c.paused = in.Pauses[c.name] != ""
	c.postponed = in.Postponed.Has(c.name)
	c.hasPassedRevision = revision.Number(c.stamp.Revision) <= revision.Number(s.status.Revision)
	c.settled = in.Previous.Settled
	if c.hasPassedRevision {
		c.settled = latest(c.settled, s.status.Settled)
	}
	c.writtenSinceSettled = !c.isAbsent() && (c.settled == nil || c.stamp.Written > c.settled.UnixMicro())
	c.revision = s.ownRevision()
	switch {
	case c.isNewerThanHub:
		c.revision = in.History.Base().Name
	case revision.Number(c.stamp.Revision) > revision.Number(c.revision):
		c.revision = c.stamp.Revision
	}
	if wanted, known := in.Wanted[c.revision][c.name]; known {
		r, _ := in.History.Find(c.revision)
		c.current = c.has(wanted)
		c.emptied = wanted.Blocked == nil && wanted.Objects == 0 && c.isAbsent()
		_, c.blocked = actionFor(c.name, c.parts, wanted, r, in.Dependencies)
	}
	if m.stageErr != nil {
		c.blocked = &works.Blocked{Reason: v1alpha1.ReasonRenderFailed, Message: m.stageErr.Error()}
		c.stageUnknown = true
	}
	if failure, found := in.WriteFailures[c.name]; found {
		c.writeFailure = &failure
		c.passOverAt = failure.Since.Add(min(writeRetryPeriod, in.Rules.deadline))
	}

	// A new revision ends a failure, unless it changes nothing on the cluster and the failed one had yet to pass.
	hasRevision := c.stamp.Revision == c.revision
	isSameRelease := hasRevision || (c.current && !c.hasPassedRevision)
	c.failedBefore = isSameRelease && c.writtenSinceSettled && in.Previous.hasFailed(c.name)
	c.assessment = assessUpdate(in, c, m.Cluster, s.status)
	if c.current && !isSameRelease && c.readiness == failed {
		c.readiness = unready
		c.hasPriorFailure = true
	}
	// A cluster that joins after the revision has finished does not count toward maxFailures:
	// the revision is known to work, so the fault is probably the cluster's. That does not hold in a stage whose checks it has yet to pass.
	joinedLate := c.isFirstDelivery() && in.Previous.Stable == c.revision && !s.checks.isRunning
	c.countsForRevision = (c.current || c.isHalfWritten(c.revision) || c.failedBefore) && !joinedLate
	if c.isEmptying() {
		c.passOverAt = time.UnixMicro(c.timer.changedAt).Add(in.Rules.deadline)
	}
	return c
}

func (c *cluster) has(wanted works.Wanted) bool {
	return wanted.Blocked == nil && c.parts.Match(wanted) && c.memberRevision == ""
}

// compareWithDesired sets hasDesired and desiredBlocked.
func (c *cluster) compareWithDesired(in *Input, desired revision.Revision) {
	wanted, known := in.Wanted[desired.Name][c.name]
	switch {
	case desired.Name == c.revision:
		c.hasDesired = c.current
		c.desiredBlocked = c.blocked
	case !known:
	case c.has(wanted):
		c.hasDesired = true
	case !c.isNewerThanHub && revision.Number(c.stamp.Revision) > revision.Number(desired.Name):
		c.desiredBlocked = &works.Blocked{
			Reason:  v1alpha1.ReasonAheadOfStage,
			Message: fmt.Sprintf("it has revision %s from another stage and cannot go back to %s, so it waits for the next", c.stamp.Revision, desired.Name),
		}
	default:
		_, c.desiredBlocked = actionFor(c.name, c.parts, wanted, desired, in.Dependencies)
	}
}

// readCluster fills in what a cluster's Works say by themselves. newest is the hub's newest revision.
func readCluster(chosen *schedule.Cluster, parts works.Parts, newest string) *cluster {
	c := &cluster{
		name: chosen.Name, reachable: chosen.IsReachable(), parts: parts, report: parts.Report(), stamp: stampOf(parts),
		memberRevision: parts.NewerAppliedRevision(),
	}
	c.healthy = c.reachable && parts.IsComplete() && c.report.Healthy
	number := revision.Number(c.stamp.Revision)
	c.isNewerThanHub = c.stamp.Revision != newest && number >= revision.Number(newest)
	if number > revision.Number(c.memberRevision) {
		// The Works have been numbered above the member's revision since, and the member has yet to answer.
		c.memberRevision = ""
	}
	return c
}

// stampOf joins the stamps of a cluster's parts, which differ while they are being written.
func stampOf(parts works.Parts) (stamp works.Stamp) {
	for _, part := range parts {
		if part.Deleting {
			continue
		}
		if revision.Number(part.Revision) > revision.Number(stamp.Revision) {
			stamp.Revision = part.Revision
		}
		if part.Written >= stamp.Written {
			stamp.Written = part.Written
			stamp.PriorFailure = part.PriorFailure
		}
		stamp.Delivered = max(stamp.Delivered, part.Delivered)
	}
	return stamp
}

// latest returns the later of two times, either of which may be nil.
func latest(a, b *metav1.MicroTime) *metav1.MicroTime {
	if a != nil && b != nil && a.Before(b) {
		return b
	}
	return cmp.Or(a, b)
}
