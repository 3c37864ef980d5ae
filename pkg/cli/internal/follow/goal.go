package follow

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// A goal is the state of a rollout that a command waits for.
type goal struct {
	// placement is the one that was written.
	placement v1alpha1.Placement
	// revision, if set, is the earliest that satisfies the goal. Otherwise only the sources' current content does.
	revision string
	// stage, if set, is the last stage that must pass.
	stage          string
	agentNamespace string
	// ignoresSources is set if the goal is about a stored revision, which rolls out while a source is broken.
	ignoresSources bool
}

func hasObservedGeneration(placement v1alpha1.Placement) bool {
	return placement.GetStatus().ObservedGeneration >= placement.GetGeneration()
}

// isReflectedIn reports whether the status describes the awaited change, and not an earlier state.
func (g goal) isReflectedIn(now v1alpha1.Placement) bool {
	status := now.GetStatus()
	// Neither an edit of a source nor a move to another shard raises the generation.
	isCurrent := hasObservedGeneration(now) && readyCondition(status).Reason != v1alpha1.ReasonSourceChanged && now.GetLabels()[v1alpha1.LabelShard] == status.Shard
	return isCurrent && now.GetGeneration() >= g.placement.GetGeneration() && revision.Number(status.Revision) >= revision.Number(g.revision)
}

func readyCondition(status *v1alpha1.PlacementStatus) metav1.Condition {
	return *cmp.Or(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady), &metav1.Condition{})
}

// checkReached reports whether the goal is reached. An error means that further waiting cannot reach it.
func (g goal) checkReached(now v1alpha1.Placement) (bool, error) {
	status, owner := now.GetStatus(), works.OwnerOf(now)
	ready, rollback := readyCondition(status), g.supersedingRollback(status)
	on := func(verb string) suggest.Command { return suggest.On(owner, verb) }
	stop := func(code int, verdict, next string, commands ...any) (bool, error) {
		return false, failure.New("%s %s: %s", owner, verdict, terminal.Escape(ready.Message)).Exit(code).Then(next, commands...)
	}
	switch {
	case now.GetDeletionTimestamp() != nil:
		return false, failure.New("%s is being deleted", owner).Then("Find out who deleted it before you apply it again.")
	case now.GetGeneration() > g.placement.GetGeneration() && !slices.Equal(now.GetSpec().ManifestsFrom, g.placement.GetSpec().ManifestsFrom):
		return false, failure.New("someone has given %s other files since", owner).Then(`Run "%s" to see what came after yours.`, on("history"))
	case !g.isReflectedIn(now):
		return false, nil
	case ready.Reason == v1alpha1.ReasonRolledBack:
		return stop(failure.CodeFailed, "failed and was rolled back", `Fix the cause and apply again; "%s" shows the revisions.`, on("history"))
	case rollback != nil:
		return false, failure.New("%s does not deliver this change: revision %s %s", owner, rollback.Revision, terminal.Escape(rollback.Cause)).Exit(failure.CodeFailed).
			Then(`A rollback stays in effect until the files change. Fix them, or roll back to their revision; "%s" lists it.`, on("history"))
	case ready.Status == metav1.ConditionTrue || g.passedStage(status) != "":
		return true, nil
	case g.ignoresSources && slices.Contains(view.SourceStalls, ready.Reason) && !needsHelpBesidesSource(status):
		counts := status.Clusters
		return status.Rollout.Stable == status.Revision && counts.Healthy > 0 && counts.Healthy == counts.Selected-counts.Unreachable, nil
	case ready.Reason == v1alpha1.ReasonAwaitingApproval:
		return stop(failure.CodeWaiting, "waits for approval", `To let it go on, run "%s".`, on("approve"))
	case ready.Reason == v1alpha1.ReasonAwaitingConfirmation:
		return stop(failure.CodeWaiting, "waits for confirmation", `Undo the change, or let it go on with "%s".`, on("confirm"))
	case ready.Reason == v1alpha1.ReasonPaused:
		return stop(failure.CodeWaiting, "is paused", `To let it go on, run "%s".`, on("resume"))
	case ready.Reason == v1alpha1.ReasonNoClusters:
		return stop(failure.CodeFailed, "has no cluster", `Run "%s" to see why each was rejected.`, on("explain"))
	case ready.Reason == v1alpha1.ReasonNothingDelivered:
		return stop(failure.CodeFailed, "failed", `Correct the overrides that omit, with "%s".`, suggest.Edit(owner))
	case ready.Reason == v1alpha1.ReasonHalted || hasFailedAfterUpdatingAll(status):
		if stable := status.Rollout.Stable; stable != "" && stable != status.Revision {
			return stop(failure.CodeFailed, "failed", `Run "%s" for the cause, or "%s" to go back.`, on("status"), on("rollback"))
		}
		return stop(failure.CodeFailed, "failed", `Run "%s" for the cause, and apply a fix.`, on("status"))
	case meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionStalled):
		return stop(failure.CodeFailed, "is stalled", `Correct that and apply again; "%s" has the details.`, on("status"))
	}
	return false, nil
}

// needsHelpBesidesSource reports whether a rollout has failed or waits for an order, which the reason of a broken source hides.
func needsHelpBesidesSource(status *v1alpha1.PlacementStatus) bool {
	awaitsApproval := slices.ContainsFunc(status.Stages, func(stage v1alpha1.StageStatus) bool { return stage.State == v1alpha1.StageAwaitingApproval })
	return awaitsApproval || status.Confirmation != nil || len(status.Rollout.Failed) > 0
}

// supersedingRollback returns the rollback that has replaced the awaited revision, or nil.
func (g goal) supersedingRollback(status *v1alpha1.PlacementStatus) *v1alpha1.RevisionStatus {
	if g.revision == "" {
		// While the sources cannot be read, the history describes the previous files.
		if meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionStalled) {
			return nil
		}
		return view.ActiveRollback(status)
	}
	for i, r := range status.History {
		if view.RollbackTarget(r) != "" && revision.Number(r.Revision) > revision.Number(g.revision) {
			return &status.History[i]
		}
	}
	return nil
}

// passedStage returns the goal's stage once it and all earlier stages have passed, and otherwise "". An
// empty stage does not test the revision, so if all of those are empty, the first later stage with
// clusters must pass, and is returned.
func (g goal) passedStage(status *v1alpha1.PlacementStatus) string {
	// A stalled placement's stages may be those of the revision before.
	isStalled := readyCondition(status).Reason != v1alpha1.ReasonHalted && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionStalled)
	if isStalled || status.Clusters.Healthy == 0 {
		return ""
	}
	var isReached, isProven bool
	for _, stage := range status.Stages {
		if stage.State != v1alpha1.StagePassed && stage.State != v1alpha1.StageEmpty {
			return ""
		}
		isReached = isReached || stage.Name == g.stage
		isProven = isProven || stage.State == v1alpha1.StagePassed
		if isReached && isProven {
			return stage.Name
		}
	}
	return ""
}

// hasFailedAfterUpdatingAll reports a failure after every cluster has been updated. The hub does not
// report that as Halted, since no update is left to stop.
func hasFailedAfterUpdatingAll(status *v1alpha1.PlacementStatus) bool {
	counts, reason := status.Clusters, readyCondition(status).Reason
	isAllUpdated := counts.Updated >= counts.Selected-counts.Unreachable
	if !isAllUpdated || len(status.Problems) == 0 || status.Problems[0].Reason != reason {
		return false
	}
	// Degraded also counts the last reports of unreachable clusters.
	isDegraded := counts.Degraded > 0 && reason != v1alpha1.ReasonRemoving && reason != v1alpha1.ReasonUnreachable
	return isDegraded || reason == v1alpha1.ReasonProgressDeadlineExceeded
}

func (g goal) describeProgress(now v1alpha1.Placement) step {
	status := now.GetStatus()
	if !g.isReflectedIn(now) {
		return step{}
	}
	counts := status.Clusters
	text := fmt.Sprintf("revision %s: %d of %d updated, %d healthy", status.Revision, counts.Updated, counts.Selected, counts.Healthy)
	if counts.Degraded > 0 {
		text += fmt.Sprintf(", %d degraded", counts.Degraded)
	}
	if counts.Unreachable > 0 {
		text += fmt.Sprintf(", %d unreachable", counts.Unreachable)
	}
	for _, stage := range status.Stages {
		if stage.State != v1alpha1.StagePassed && stage.State != v1alpha1.StageEmpty {
			text += fmt.Sprintf("; stage %s is %s", stage.Name, stage.State)
			break
		}
	}
	// The message starts with the counts, and then says what is awaited.
	_, detail, _ := strings.Cut(readyCondition(status).Message, "; ")
	return step{text: text, detail: detail, counts: counts}
}

func (g goal) successMessage(last v1alpha1.Placement) string {
	status := last.GetStatus()
	ready := readyCondition(status)
	if stage := g.passedStage(status); ready.Status != metav1.ConditionTrue && stage != "" {
		return fmt.Sprintf("Revision %s of %s has passed stage %s.", status.Revision, works.OwnerOf(last), stage)
	}
	text := fmt.Sprintf("Revision %s of %s is healthy on %s.", status.Revision, works.OwnerOf(last), words.Count(status.Clusters.Healthy, "cluster"))
	if unreachable := status.Clusters.Unreachable; unreachable > 0 {
		text += fmt.Sprintf(" It has not reached %s that stopped answering.", words.Count(unreachable, "cluster"))
	}
	if ready.Status != metav1.ConditionTrue {
		text += " Its source still needs a fix: " + terminal.Escape(ready.Message)
	}
	return text
}

func (g goal) timeoutError(last v1alpha1.Placement, timeout time.Duration) error {
	owner := works.OwnerOf(last)
	if !g.isReflectedIn(last) {
		return failure.New("after %s the hub agent has not processed the change to %s", timeout, owner).Exit(failure.CodeTimeout).
			Then(session.CheckAgent, suggest.Pods(g.agentNamespace))
	}
	return failure.New("%s is not ready after %s: %s", owner, timeout, terminal.Escape(readyCondition(last.GetStatus()).Message)).Exit(failure.CodeTimeout).
		Then(`The rollout goes on. Run "%s" to see what it waits for.`, suggest.On(owner, "status"))
}
