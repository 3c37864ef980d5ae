package advice

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// IsHalted reports whether failures have stopped the rollout, in any stage.
func IsHalted(p *view.Placement) bool {
	return slices.ContainsFunc(p.Waits, func(wait v1alpha1.Wait) bool { return wait.Reason == v1alpha1.ReasonHalted })
}

func forHalt(p *view.Placement, wait v1alpha1.Wait) []Step {
	if view.TimedOutCheck(p.Object.GetStatus(), wait.Stage, wait.Revision) != nil {
		return forTimeout(p, wait)
	}
	steps := rollback(p, cmp.Or(wait.Stage, failedStage(p)))
	if steps == nil {
		steps = []Step{{"to see what failed; then fix the source", suggest.On(p.Owner(), "history")}}
	}
	return slices.Concat(steps, forIntegrations(p, wait), Retry(p, p.Causes()...))
}

// failedStage returns the first stage in which clusters have failed, or "".
func failedStage(p *view.Placement) string {
	if i := slices.IndexFunc(p.Stages, func(stage v1alpha1.StageStatus) bool { return stage.Failed > 0 }); i >= 0 {
		return p.Stages[i].Name
	}
	return ""
}

// rollback returns the step that takes a stage, or a placement without stages, off the revision that it is taking.
// There is none if it has nothing to go back to.
func rollback(p *view.Placement, stageName string) []Step {
	status := p.Object.GetStatus()
	forAll, noDefault := p.PreviousRevision()
	stage := view.StageNamed(status, stageName)
	if stage != nil {
		previous, err := p.PreviousRevisionIn(stage.Name)
		if err != nil {
			return nil
		}
		// A rollback of every stage would also undo what the others have, or what this one had before.
		isSameTarget := noDefault == nil && view.Origin(status, forAll.Revision) == view.Origin(status, previous.Revision)
		if failed := view.RunningRevision(stage); !isSameTarget || failed != view.LeadingRevision(status) || hasStageAheadOfStable(status, failed) {
			return []Step{{"to go back in that stage, or fix the source", suggest.Rollback(p.Owner(), stage.Name)}}
		}
	}
	if noDefault != nil {
		return nil
	}
	return []Step{{"to go back, or fix the source", suggest.Rollback(p.Owner(), "")}}
}

// hasStageAheadOfStable reports whether a stage has a revision that is neither the failed one nor the last that finished.
func hasStageAheadOfStable(status *v1alpha1.PlacementStatus, failed string) bool {
	return slices.ContainsFunc(status.Stages, func(stage v1alpha1.StageStatus) bool {
		has := view.RunningRevision(&stage)
		return stage.Clusters > 0 && has != failed && has != status.Rollout.Stable
	})
}

// RollbackFor returns the step that undoes the revision on which a cause's clusters are not healthy. There is
// none if that revision has finished its rollout, or if they had the same failure before it.
func RollbackFor(p *view.Placement, cause view.Cause) []Step {
	if cause.State != view.Degraded && cause.State != view.Progressing {
		return nil
	}
	status := p.Object.GetStatus()
	for _, cluster := range cause.Clusters {
		d := p.DeliveryTo(cluster)
		_, hasFailed := slices.BinarySearch(status.Rollout.Failed, cluster)
		// Pods that cannot start are not among the failed until the progress deadline.
		isAboutToFail := cause.State == view.Progressing && isTaking(status, d) && !hadFailureBefore(d)
		if hasFailed || isAboutToFail {
			return rollback(p, cmp.Or(d.Stage, failedStage(p)))
		}
	}
	return nil
}

// isTaking reports whether a cluster has a revision that has yet to pass its stage.
func isTaking(status *v1alpha1.PlacementStatus, d *view.Delivery) bool {
	if stage := view.StageNamed(status, d.Stage); stage != nil {
		return d.Revision == stage.Target
	}
	return d.Revision == status.Revision && d.Revision != status.Rollout.Stable
}

// hadFailureBefore reports whether the objects at fault were already failing when the cluster was written.
func hadFailureBefore(d *view.Delivery) bool {
	return len(d.Works) > 0 && d.Works[0].PriorFailure.Covers(d.Works.Report())
}

// Retry returns the step that runs the causes' failed Jobs and checks again, if they have any.
func Retry(p *view.Placement, causes ...view.Cause) []Step {
	var clusters []string
	purpose := "to run the failed Job again"
	for _, cause := range causes {
		if cause.Reason == v1alpha1.ReasonCheckFailed || cause.Reason == v1alpha1.ReasonCheckTimedOut {
			purpose = "to run the check again, if the revision was not the cause"
			clusters = append(clusters, cause.Clusters...)
		}
		// A Job that cannot be applied, or that is only slow, has no run to repeat.
		hasFailedObject := cause.State == view.Degraded && cause.Reason == v1alpha1.ReasonDegraded
		if hasFailedObject && slices.ContainsFunc(cause.Faults, func(f view.Fault) bool { return strings.HasPrefix(f.Object, "Job ") }) {
			clusters = append(clusters, cause.Clusters...)
		}
	}
	switch clusters = slices.Compact(clusters); len(clusters) {
	case 0:
		return nil
	case 1:
		return []Step{{purpose, suggest.On(p.Owner(), "retry", "--cluster", suggest.Name(clusters[0]))}}
	}
	return []Step{{purpose, suggest.On(p.Owner(), "retry")}}
}
