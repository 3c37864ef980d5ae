package rollout

import (
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// writeRetryPeriod is how long a stage waits for a cluster whose Works cannot be written, so that a
// brief error of the API server does not take the cluster out of its stage's evidence.
const writeRetryPeriod = 30 * time.Second

// cluster is a chosen cluster as the rollout sees it. observeClusters makes it, and no later step changes it.
type cluster struct {
	name      string
	reachable bool
	parts     works.Parts
	stamp     works.Stamp
	// stage is the index of its stage, which is a guess if stageUnknown is set.
	stage        int
	stageUnknown bool

	// healthy is set if it answers and reports healthy now, whether or not it has for minReady.
	healthy bool
	// current is set if its Works have the target's content.
	current bool
	// emptied is set if it is to have no object at the target, and has no more than deleted Works.
	emptied bool
	// writtenSinceSettled is set if its Works have changed since the last rollout finished.
	writtenSinceSettled bool
	// newerThanTarget is set if its Works carry a revision that the target cannot follow, as they
	// do when the placement has been restored from before that revision.
	newerThanTarget bool
	// memberRevision is the revision that its member has, if the member refuses the Works as older than that.
	memberRevision string
	// countsForTarget is set if its readiness is evidence about the target.
	countsForTarget bool
	// failedBefore is set if the target had failed on it at the last call of Next.
	failedBefore bool

	// blocked is why it cannot be updated now, for a cause of its own.
	blocked *works.Blocked
	paused  bool
	// postponed is set if the caller will not take its step now.
	postponed bool
	// writeFailure is set if its last step failed.
	writeFailure *WriteFailure
	// passOverAt is when the rollout stops waiting for a write that fails, or for its Works to go. It is zero otherwise.
	passOverAt time.Time

	assessment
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

// isStuck reports whether its passOverAt has come.
func (c *cluster) isStuck(now time.Time) bool {
	return !c.passOverAt.IsZero() && !now.Before(c.passOverAt)
}

// isPassedOver reports whether it cannot be given the target now, so that its stage does not wait for it.
func (c *cluster) isPassedOver(now time.Time) bool {
	isUnavailable := !c.reachable || c.paused
	return isUnavailable || c.isStuck(now) || c.blocked != nil
}

// observeClusters reads each chosen cluster's Works, and assesses its update.
func observeClusters(in *Input) []*cluster {
	target := in.target()
	pauses := PausesIn(in.Orders)
	clusters := make([]*cluster, len(in.Schedule.Chosen))
	for i, chosen := range in.Schedule.Chosen {
		c := readCluster(chosen, in.Works[chosen.Name], target.Name, in.Previous.RolloutStatus)
		c.paused = pauses[c.name] != ""
		c.postponed = in.Postponed.Has(c.name)
		if wanted, known := in.Wanted[target.Name][c.name]; known {
			c.current = wanted.Blocked == nil && c.parts.Match(wanted) && c.memberRevision == ""
			c.emptied = wanted.Blocked == nil && wanted.Objects == 0 && c.isAbsent()
			_, c.blocked = actionFor(c.name, c.parts, wanted, target, in.Dependencies)
		}
		var err error
		if c.stage, err = in.Rules.stageOf(chosen); err != nil {
			c.blocked = &works.Blocked{Reason: v1alpha1.ReasonRenderFailed, Message: err.Error()}
			c.stageUnknown = true
		}
		if failure, found := in.WriteFailures[c.name]; found {
			c.writeFailure = &failure
			c.passOverAt = failure.Since.Add(min(writeRetryPeriod, in.Rules.deadline))
		}
		// A new revision ends a failure, unless it changes nothing on the cluster.
		isSameTarget := in.Previous.Revision == target.Name || c.current
		c.failedBefore = isSameTarget && c.writtenSinceSettled && in.Previous.hasFailed(c.name)
		// A cluster that joins after the revision has finished does not count toward maxFailures:
		// the revision is known to work, so the fault is probably the cluster's.
		joinedLate := c.isFirstDelivery() && in.Previous.Stable == target.Name
		hasTarget := c.current || c.isHalfWritten(target.Name) || c.failedBefore
		c.countsForTarget = hasTarget && !joinedLate
		c.assessment = assessUpdate(in, c, chosen)
		if c.isEmptying() {
			c.passOverAt = time.UnixMicro(c.timer.changedAt).Add(in.Rules.deadline)
		}
		clusters[i] = c
	}
	return clusters
}

// readCluster fills in what a cluster's Works say by themselves.
func readCluster(chosen *schedule.Cluster, parts works.Parts, target string, previous v1alpha1.RolloutStatus) *cluster {
	c := &cluster{name: chosen.Name, reachable: chosen.IsReachable(), parts: parts, stamp: stampOf(parts), memberRevision: parts.NewerAppliedRevision()}
	c.healthy = c.reachable && parts.Healthy()
	c.writtenSinceSettled = !c.isAbsent() && (previous.Settled == nil || c.stamp.Written > previous.Settled.UnixMicro())
	number := revision.Number(c.stamp.Revision)
	c.newerThanTarget = c.stamp.Revision != target && number >= revision.Number(target)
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
		stamp.Delivered = max(stamp.Delivered, part.Delivered)
		stamp.Written = max(stamp.Written, part.Written)
	}
	return stamp
}
