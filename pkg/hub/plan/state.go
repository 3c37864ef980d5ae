package plan

import (
	"cmp"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/copyto"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// State is how a placement is doing on one cluster.
type State string

// The states of a placement on a cluster.
const (
	// Healthy: it has the current revision, and every object is healthy.
	Healthy State = "Healthy"
	// Progressing: an object is not healthy yet.
	Progressing State = "Progressing"
	// Degraded: something has failed, or is past the progress deadline or a check's timeout.
	Degraded State = "Degraded"
	// Drifted: an object differs from its manifest, and is not repaired.
	Drifted State = "Drifted"
	// Held: an object has the annotation nave.dev/hold, so nothing is written to it.
	Held State = "Held"
	// Outdated: it runs an earlier revision, and its turn has not come.
	Outdated State = "Outdated"
	// Waiting: it has nothing yet, or waits for what the reason names.
	Waiting State = "Waiting"
	// Paused: a Pause order is in force, or the cluster is frozen.
	Paused State = "Paused"
	// Removing: the placement is no longer wanted there, and not yet gone.
	Removing State = "Removing"
	// Unreachable: the cluster has stopped answering, so nothing that it reported is current.
	Unreachable State = "Unreachable"
)

// Reasons of a ClusterState beside the API's. No status has them.
const (
	// ReasonAwaitingSlot: the update waits for maxUnavailable alone.
	ReasonAwaitingSlot = "AwaitingSlot"
	// ReasonDue: the hub is about to write the cluster's Works.
	ReasonDue = "Due"
	// ReasonStalled: no revision is being rolled out.
	ReasonStalled = "Stalled"
)

// UnreachableMessage is the message of the state Unreachable.
const UnreachableMessage = "the cluster has stopped answering"

// ClusterState is where a placement stands on one cluster, and why.
type ClusterState struct {
	Cluster string
	// Reason and Message are the cause of the State, and name the objects at fault. A cluster that
	// is simply Healthy has neither.
	State           State
	Reason, Message string

	// Outcome is the scheduler's, and is empty if that is not known.
	Outcome schedule.Outcome
	// Stage is empty if the placement has no stages.
	Stage string
	// Works are the placement's there, and Report is what their agent says.
	Works  works.Parts
	Report works.Report
	// Reachable is false if the cluster is known to have stopped answering.
	Reachable bool
	// Desired is the revision that it ends on if every gate opens: the newest, unless its stage has
	// one of its own. Updated is true if it has that one's content.
	Desired string
	Updated bool
	// Awaits is what keeps the current revision or a removal from it, whatever its State. It is nil
	// if there is nothing to do. AwaitedStage names the stage that this is about, if any.
	Awaits       *works.Blocked
	AwaitedStage string

	// severity is its rank among the status's problems.
	severity severity
	// blocksReady is set if the placement is not Ready until its Works there are gone.
	blocksReady bool
}

// Revision returns the one that the cluster's Works carry, if it has any.
func (c *ClusterState) Revision() string {
	if len(c.Works) == 0 {
		return ""
	}
	return c.Works[0].Revision
}

// severity orders problems, worst last.
type severity int

const (
	noProblem severity = iota
	notice
	waits
	fails
	stalls
)

// verdict is a State with its cause.
type verdict struct {
	state           State
	reason, message string
	severity        severity
}

// classifySelected returns the state of a cluster that is to have the placement. The first case that
// applies is the most pressing. overdue, waiting and pause are the hub's findings, and may be nil.
func classifySelected(c *ClusterState, overdue, waiting, pause *works.Blocked) verdict {
	report := c.Report
	hasWorks := len(c.Works) > 0
	switch {
	case overdue != nil:
		return verdictFor(overdue)
	case !c.Reachable && hasWorks && c.Works.IsDeleted():
		return removalByUnreachable(notice)
	case !c.Reachable:
		return verdict{Unreachable, v1alpha1.ReasonUnreachable, UnreachableMessage, notice}
	case waiting != nil && (verdictFor(waiting).severity > waits || !report.Degraded):
		return verdictFor(waiting)
	case report.Degraded:
		return verdict{Degraded, report.Reason, report.Message, fails}
	case report.HeldBack:
		return verdict{Held, report.Reason, report.Message, waits}
	case report.Held:
		return verdict{Held, report.Reason, report.Message, notice}
	case report.Drifted:
		return verdict{Drifted, report.Reason, report.Message, notice}
	case hasWorks && c.Works.IsDeleted():
		return verdict{Removing, v1alpha1.ReasonRemoving, removalMessage(report), noProblem}
	case hasWorks && !c.Works.Healthy():
		return verdict{Progressing, cmp.Or(report.Reason, v1alpha1.ReasonProgressing), cmp.Or(report.Message, "waiting for its agent"), noProblem}
	case pause != nil:
		return verdict{Paused, pause.Reason, pause.Message, noProblem}
	case c.Awaits != nil && hasWorks:
		return verdict{Outdated, c.Awaits.Reason, c.Awaits.Message, noProblem}
	case c.Awaits != nil:
		return verdict{Waiting, c.Awaits.Reason, c.Awaits.Message, noProblem}
	case !hasWorks:
		return verdict{Healthy, v1alpha1.ReasonNothingDelivered, "the overrides omit every object on this cluster", noProblem}
	case report.Assumed != "":
		return verdict{Healthy, v1alpha1.WorkAssumed, "health is assumed: " + report.Assumed, noProblem}
	case report.Uncopied != "":
		return verdict{Healthy, copyto.ConditionIncomplete, report.Uncopied, noProblem}
	}
	return verdict{state: Healthy}
}

// classifyUnselected returns the state of a cluster that has Works and is not to keep them.
func classifyUnselected(c *ClusterState, waiting *works.Blocked) verdict {
	rank := notice
	if c.blocksReady {
		rank = waits
	}
	switch {
	case waiting != nil:
		return verdict{verdictFor(waiting).state, waiting.Reason, waiting.Message, fails}
	case !c.Works.IsDeleted():
		return verdict{Removing, v1alpha1.ReasonRemoving, "the cluster is no longer selected, and keeps its objects for now", rank}
	case !c.Reachable:
		return removalByUnreachable(rank)
	}
	return verdict{Removing, v1alpha1.ReasonRemoving, removalMessage(c.Report), rank}
}

func removalByUnreachable(rank severity) verdict {
	return verdict{Removing, v1alpha1.ReasonUnreachable, UnreachableMessage + ", so its objects are not removed", rank}
}

func removalMessage(report works.Report) string {
	return cmp.Or(report.Message, "waiting for the cluster's agent to remove the objects")
}

// verdictFor returns the state of a cluster of which only a reason is known.
func verdictFor(cause *works.Blocked) verdict {
	result := verdict{state: StateForReason(cause.Reason), reason: cause.Reason, message: cause.Message, severity: waits}
	switch cause.Reason {
	case v1alpha1.ReasonRenderFailed, v1alpha1.ReasonTooLarge, v1alpha1.ReasonNotPermitted:
		result.severity = stalls
	case v1alpha1.ReasonWriteFailed, v1alpha1.ReasonProgressDeadlineExceeded, v1alpha1.ReasonCheckFailed, v1alpha1.ReasonCheckTimedOut:
		result.severity = fails
	}
	return result
}

// The reasons that members give.
var (
	failureReasons = []string{
		v1alpha1.ReasonDegraded, v1alpha1.ReasonApplyFailed, v1alpha1.ReasonPruneFailed, v1alpha1.ReasonOwnershipConflict,
		v1alpha1.ReasonAlreadyExists, v1alpha1.ReasonImmutable, v1alpha1.ReasonHubRegressed,
	}
	driftReasons = []string{v1alpha1.ReasonDrifted, v1alpha1.ReasonFighting}
)

func isReportedByMember(reason string) bool {
	return slices.Contains(failureReasons, reason) || slices.Contains(driftReasons, reason) || reason == v1alpha1.ReasonHeld
}

// StateForReason returns the state that goes with a reason in a placement's status.
func StateForReason(reason string) State {
	switch reason {
	case v1alpha1.ReasonProgressDeadlineExceeded, v1alpha1.ReasonRenderFailed, v1alpha1.ReasonTooLarge, v1alpha1.ReasonWriteFailed,
		v1alpha1.ReasonCheckFailed, v1alpha1.ReasonCheckTimedOut:
		return Degraded
	case v1alpha1.ReasonUnreachable:
		return Unreachable
	case v1alpha1.ReasonRemoving, v1alpha1.ReasonAwaitingDependents:
		return Removing
	case v1alpha1.ReasonHeld:
		return Held
	case v1alpha1.ReasonPaused, v1alpha1.ReasonFrozen:
		return Paused
	}
	switch {
	case slices.Contains(failureReasons, reason):
		return Degraded
	case slices.Contains(driftReasons, reason):
		return Drifted
	}
	return Waiting
}
