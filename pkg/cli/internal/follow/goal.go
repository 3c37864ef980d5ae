package follow

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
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
	// firstStage, if set, is the stage that an order has sent the revision to. stage, if set, is the last that must pass.
	firstStage, stage string
	agentNamespace    string
	// ignoresSources is set if the goal is about a stored revision, which rolls out while a source is broken.
	ignoresSources bool
	// hasFiles is set if the command gave the files that are to be delivered.
	hasFiles bool
	// sources is Flags.Sources.
	sources []string

	// own is the revision that is followed, once a status has shown which that is.
	own string
}

func hasObservedGeneration(placement v1alpha1.Placement) bool {
	return placement.GetStatus().ObservedGeneration >= placement.GetGeneration()
}

// isObserved reports whether the status is about the placement and its sources as they are.
func isObserved(placement v1alpha1.Placement) bool {
	// An edit of a source does not raise the generation, and the revision of a chart is made only once that is fetched.
	reason := readyCondition(placement.GetStatus()).Reason
	return hasObservedGeneration(placement) && reason != v1alpha1.ReasonSourceChanged && reason != v1alpha1.ReasonFetching
}

// isFetching reports whether the hub has seen the placement as it is, and waits for a chart.
func isFetching(placement v1alpha1.Placement) bool {
	return hasObservedGeneration(placement) && readyCondition(placement.GetStatus()).Reason == v1alpha1.ReasonFetching
}

// isReflectedIn reports whether the status describes the awaited change, and not an earlier state.
func (g *goal) isReflectedIn(now v1alpha1.Placement) bool {
	status := now.GetStatus()
	isCurrent := isObserved(now) && now.GetLabels()[v1alpha1.LabelShard] == status.Shard
	return isCurrent && now.GetGeneration() >= g.placement.GetGeneration() && revision.Number(status.Revision) >= revision.Number(g.revision)
}

func readyCondition(status *v1alpha1.PlacementStatus) metav1.Condition {
	return *cmp.Or(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady), &metav1.Condition{})
}

// routeIn returns the way of the revision that is followed. Unless an order has named that, it is the one that the
// sources gave last when the hub first showed the change.
func (g *goal) routeIn(status *v1alpha1.PlacementStatus) route {
	if g.own == "" {
		g.own = cmp.Or(g.revision, status.Revision)
		if i := slices.IndexFunc(status.History, view.IsFromSources); i >= 0 && !g.ignoresSources {
			if latest := status.History[i].Revision; revision.Number(latest) > revision.Number(g.revision) {
				g.own = latest
			}
		}
	}
	return routeOf(status, g.own, g.firstStage, g.stage)
}

// checkReached reports whether the goal is reached. An error means that further waiting cannot reach it.
func (g *goal) checkReached(now v1alpha1.Placement) (bool, error) {
	status, owner := now.GetStatus(), works.OwnerOf(now)
	isEdited := now.GetGeneration() > g.placement.GetGeneration()
	hasOtherFiles := isEdited && !hasSameFilesAndCharts(now.GetSpec(), g.placement.GetSpec())
	// With stages, a revision that is known can go on while a later one follows it.
	canGoOn := len(status.Stages) > 0 && (g.own != "" || g.ignoresSources)
	const seeHistory = `Run "%s" to see what came after yours.`
	switch {
	case now.GetDeletionTimestamp() != nil:
		return false, failure.New("%s is being deleted", owner).Then("Find out who deleted it before you apply it again.")
	case hasOtherFiles && !canGoOn:
		return false, failure.New("someone has given %s other files or sources since", owner).Then(seeHistory, suggest.On(owner, "history"))
	case !g.isReflectedIn(now):
		return false, nil
	}

	ready, r := readyCondition(status), g.routeIn(status)
	// A stored revision rolls out while a source is broken, and a rollback while the spec is too.
	isStalled := hasBadInput(status)
	isStored := g.ignoresSources || hasOtherFiles
	if goesOn := slices.Contains(view.SourceStalls, ready.Reason) || view.RollbackTarget(r.own) != ""; isStalled && (!isStored || !goesOn) {
		return false, stalledError(owner, ready)
	}
	if err := g.checkNotUndone(owner, r); err != nil {
		return false, err
	}
	if later, stage := r.replacement(); later != "" && (hasOtherFiles || g.firstStage != "") {
		return false, failure.New("revision %s of %s has taken the place of %s in stage %s", later, owner, g.own, stage).Then(seeHistory, suggest.On(owner, "history"))
	}
	// The placement's readiness is then about more than the goal.
	isPartial := g.stage != "" || isStalled || (isStored && hasEditedGates(status)) || g.sharesRollout(r)
	if ready.Status == metav1.ConditionTrue || (isPartial && r.isComplete() && ready.Reason != v1alpha1.ReasonNothingDelivered) {
		return true, nil
	}
	if err := g.checkWaits(now, r); err != nil {
		return false, err
	}
	return false, g.checkClusters(now, r, isPartial)
}

func hasSameFilesAndCharts(a, b *v1alpha1.PlacementSpec) bool {
	return slices.Equal(a.ManifestsFrom, b.ManifestsFrom) && equality.Semantic.DeepEqual(a.Sources, b.Sources)
}

// sharesRollout reports whether the stages have other revisions to take, which are not the command's concern.
func (g *goal) sharesRollout(r route) bool {
	isForLaterStages := g.firstStage != "" && len(r.own.Stages) > 0
	return len(r.status.Stages) > 0 && (isForLaterStages || !view.Delivers(r.status, r.status.Revision, g.own))
}

// specStalls are the reasons of a placement whose spec the hub cannot act on.
var specStalls = []string{v1alpha1.ReasonInvalidSpec, v1alpha1.ReasonPolicyMissing, v1alpha1.ReasonNotPermitted, v1alpha1.ReasonDependencyCycle}

// hasBadInput reports whether the placement is stalled by its spec or a source, and not by a cluster or its rollout.
func hasBadInput(status *v1alpha1.PlacementStatus) bool {
	reason := readyCondition(status).Reason
	return slices.Contains(view.SourceStalls, reason) || (slices.Contains(specStalls, reason) && !isOfWorstProblem(status))
}

// isOfWorstProblem reports whether the Ready condition describes one cluster.
func isOfWorstProblem(status *v1alpha1.PlacementStatus) bool {
	return len(status.Problems) > 0 && status.Problems[0].Reason == readyCondition(status).Reason
}

// hasEditedGates reports whether the confirmation that is asked for is that of an edit, which holds no revision back.
func hasEditedGates(status *v1alpha1.PlacementStatus) bool {
	isOfStage := slices.ContainsFunc(status.Stages, func(stage v1alpha1.StageStatus) bool { return stage.State == v1alpha1.StageAwaitingConfirmation })
	return status.Confirmation != nil && v1alpha1.IsGatesToken(status.Confirmation.Token) && !isOfStage
}

// checkNotUndone fails if a rollback keeps what the command wants from the clusters.
func (g *goal) checkNotUndone(owner works.Owner, r route) error {
	ready, history := readyCondition(r.status), suggest.On(owner, "history")
	undoing := r.overrulingRevision()
	if restoring := view.RestoringRevision(r.status); undoing == nil && g.revision == "" {
		// A revision that the sources made after the rollback has the command's change, unless that is in restored files.
		if restoring == nil || !view.IsFromSources(*restoring) || g.isRestoredBy(restoring) {
			undoing = view.ActiveRollback(r.status)
		}
	}
	isAboutAll := g.firstStage == "" && revision.Number(g.own) <= revision.Number(view.LeadingRevision(r.status))
	switch {
	case ready.Reason == v1alpha1.ReasonRolledBack && (undoing != nil || isAboutAll && !g.hasLeftFailureBehind(r)):
		return failure.New("%s failed and was rolled back: %s", owner, terminal.Escape(ready.Message)).Exit(failure.CodeFailed).
			Then(`Fix the cause and apply again; "%s" shows the revisions.`, history)
	case undoing == nil:
		return nil
	}
	err := failure.New("%s does not deliver this change: revision %s %s", owner, undoing.Revision, terminal.Escape(undoing.Cause)).Exit(failure.CodeFailed)
	if len(undoing.Stages) > 0 {
		return err.Then(`Apply a fix or, to ship it there after all, run "%s".`,
			suggest.On(owner, "promote", "--to", suggest.Name(undoing.Stages[0]), "--revision", suggest.Name(g.own)))
	}
	return err.Then(`A rollback stays in effect until the files change. Fix them, or roll back to their revision; "%s" lists it.`, history)
}

// isRestoredBy reports whether a revision has earlier content in place of what the command gave.
func (g *goal) isRestoredBy(r *v1alpha1.RevisionStatus) bool {
	return g.hasFiles && r.RestoresFiles() || slices.ContainsFunc(g.sources, func(name string) bool { return slices.Contains(r.Restored, name) })
}

// hasLeftFailureBehind reports whether an automatic rollback is of a later revision than the one that is followed, and goes back to that.
func (g *goal) hasLeftFailureBehind(r route) bool {
	return len(r.status.Stages) > 0 && r.own.From == "" && r.status.Revision != g.own && view.Delivers(r.status, r.status.Revision, g.own)
}

// checkWaits fails if the revision has halted, or waits for a person.
func (g *goal) checkWaits(now v1alpha1.Placement, r route) error {
	status, owner := now.GetStatus(), works.OwnerOf(now)
	stop := func(verdict, message string) *failure.Error {
		return failure.New("%s %s: %s", owner, verdict, terminal.Escape(message)).Exit(failure.CodeWaiting)
	}
	const goOn = `To let it go on, run "%s".`
	for _, wait := range view.Summarize(now, nil).Waits {
		switch {
		case !r.isHeldBy(wait), g.goesOnWithout(wait, status):
		case wait.Reason == v1alpha1.ReasonAwaitingConfirmation && wait.Stage != "":
			return stop("waits for confirmation", wait.Message).Then(`Give stage %s a cluster, or let it go on with "%s".`, wait.Stage, suggest.On(owner, "confirm"))
		case wait.Reason == v1alpha1.ReasonAwaitingConfirmation:
			return stop("waits for confirmation", wait.Message).Then(`Undo the change, or let it go on with "%s".`, suggest.On(owner, "confirm"))
		case wait.Reason == v1alpha1.ReasonAwaitingApproval:
			promote := suggest.On(owner, "promote", "--to", suggest.Name(wait.Stage), "--revision", suggest.Name(wait.Revision))
			return stop("waits for approval", wait.Message).Then(goOn, promote)
		case wait.Reason == v1alpha1.ReasonPaused:
			return stop("is paused", wait.Message).Then(goOn, suggest.On(owner, "resume"))
		case wait.Reason == v1alpha1.ReasonHalted:
			return g.failedError(now, wait.Stage, wait.Message)
		}
	}
	if stage := r.failedStage(); stage != nil {
		return g.failedError(now, stage.Name, "revision "+view.RunningRevision(stage)+" failed in stage "+stage.Name)
	}
	return nil
}

// goesOnWithout reports whether a wait is for a confirmation that the goal can be reached without.
func (g *goal) goesOnWithout(wait v1alpha1.Wait, status *v1alpha1.PlacementStatus) bool {
	if wait.Reason != v1alpha1.ReasonAwaitingConfirmation {
		return false
	}
	if hasEditedGates(status) {
		// A stage that only the edit has cannot pass before that is confirmed.
		return g.ignoresSources || view.StageNamed(status, g.stage) != nil
	}
	lost := status.Rollout.LostClusters
	isAboutLeaving := wait.Revision == "" && lost != nil && lost.Last == nil
	return isAboutLeaving && g.firstStage != "" && g.stage != ""
}

// checkClusters fails for what the Ready condition says beside the rollout's waits. With isPartial, a
// problem of single clusters may be in a stage that the goal is not about.
func (g *goal) checkClusters(now v1alpha1.Placement, r route, isPartial bool) error {
	status, owner := now.GetStatus(), works.OwnerOf(now)
	ready := readyCondition(status)
	stop := func(code int, verdict, next string, command suggest.Command) error {
		return failure.New("%s %s: %s", owner, verdict, terminal.Escape(ready.Message)).Exit(code).Then(next, command)
	}
	isOfClusters := isOfWorstProblem(status)
	isElsewhere := isPartial && len(status.Stages) > 0 && (g.firstStage != "" || g.sharesRollout(r))
	isJudged := hasBadInput(status) ||
		slices.Contains([]string{v1alpha1.ReasonHalted, v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonRolledBack}, ready.Reason)
	switch {
	case isElsewhere && isOfClusters:
	case ready.Reason == v1alpha1.ReasonPaused:
		return stop(failure.CodeWaiting, "is paused", `To let it go on, run "%s".`, suggest.On(owner, "resume"))
	case ready.Reason == v1alpha1.ReasonFrozen && isOfClusters:
		return stop(failure.CodeWaiting, "waits for a frozen cluster", `To let it go on there, run "%s".`, suggest.Nave("unfreeze", suggest.Name(status.Problems[0].Cluster)))
	case ready.Reason == v1alpha1.ReasonHeld && isOfClusters:
		return stop(failure.CodeWaiting, "waits for a held object", `"%s" shows how to release it.`,
			suggest.On(owner, "status", "--cluster", suggest.Name(status.Problems[0].Cluster)))
	case ready.Reason == v1alpha1.ReasonNoClusters:
		return stop(failure.CodeFailed, "has no cluster", `Run "%s" to see why each was rejected.`, suggest.On(owner, "explain"))
	case ready.Reason == v1alpha1.ReasonNothingDelivered:
		return stop(failure.CodeFailed, "failed", `Correct the overrides that omit, with "%s".`, suggest.Edit(owner))
	case !isElsewhere && hasFailedAfterUpdatingAll(status):
		return g.failedError(now, "", ready.Message)
	case !isJudged && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionStalled):
		return stalledError(owner, ready)
	}
	return nil
}

func stalledError(owner works.Owner, ready metav1.Condition) error {
	stalled := failure.New("%s is stalled: %s", owner, terminal.Escape(ready.Message)).Exit(failure.CodeFailed)
	if ready.Reason == v1alpha1.ReasonFetchFailed || ready.Reason == v1alpha1.ReasonVerificationFailed {
		// Applying the same spec again fetches nothing.
		return stalled.Then(`Correct the placement, or correct the repository and run "%s".`, suggest.On(owner, "refresh"))
	}
	return stalled.Then(`Correct that and apply again; "%s" has the details.`, suggest.On(owner, "status"))
}

// failedError is the error for a revision that has failed, in a stage unless that is "".
func (g *goal) failedError(now v1alpha1.Placement, stage, message string) error {
	p, owner := view.Summarize(now, nil), works.OwnerOf(now)
	err := failure.New("%s failed: %s", owner, terminal.Escape(message)).Exit(failure.CodeFailed)
	if check := view.TimedOutCheck(now.GetStatus(), stage, g.own); check != nil {
		return err.Then(`Fix what keeps check %s from being decided, and run "%s"; "%s" has the other ways on.`,
			suggest.Name(check.Name), suggest.On(owner, "retry"), suggest.On(owner, "status"))
	}
	const orGoBack = `Run "%s" for the cause, or "%s" to go back.`
	isLeading := view.LeadingRevision(now.GetStatus()) == g.own
	if _, none := p.PreviousRevisionIn(stage); none == nil && (g.firstStage != "" || !isLeading) {
		return err.Then(orGoBack, suggest.On(owner, "status"), suggest.On(owner, "rollback", "--stage", suggest.Name(stage)))
	}
	if p.HasUnfinishedRevision() && view.RollbackTarget(view.HistoryEntry(now.GetStatus(), g.own)) == "" {
		return err.Then(orGoBack, suggest.On(owner, "status"), suggest.On(owner, "rollback"))
	}
	return err.Then(`Run "%s" for the cause, and apply a fix.`, suggest.On(owner, "status"))
}

// hasFailedAfterUpdatingAll reports a failure after every cluster has been updated. The hub does not
// report that as Halted, since no update is left to stop.
func hasFailedAfterUpdatingAll(status *v1alpha1.PlacementStatus) bool {
	counts, reason := status.Clusters, readyCondition(status).Reason
	switch isAllUpdated := counts.Updated >= counts.Selected-counts.Unreachable; {
	case !isAllUpdated:
		return false
	case hasBadInput(status), hasEditedGates(status):
		return len(status.Rollout.Failed) > 0
	case !isOfWorstProblem(status):
		return false
	}
	// Degraded also counts the last reports of unreachable clusters.
	isDegraded := counts.Degraded > 0 && reason != v1alpha1.ReasonRemoving && reason != v1alpha1.ReasonUnreachable
	return isDegraded || reason == v1alpha1.ReasonProgressDeadlineExceeded
}
