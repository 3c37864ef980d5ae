package follow

import (
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

func (g *goal) describeProgress(now v1alpha1.Placement) step {
	status := now.GetStatus()
	if isFetching(now) {
		return step{text: readyCondition(status).Message}
	}
	if !g.isReflectedIn(now) {
		return step{}
	}
	r := g.routeIn(status)
	remaining := r.remaining()
	if g.isAboutSomeStages(r) {
		if len(remaining) == 0 {
			return step{}
		}
		return describeStage(r, remaining[0])
	}
	counts := status.Clusters
	text := fmt.Sprintf("revision %s: %d of %d updated, %d healthy", status.Revision, counts.Updated, counts.Selected, counts.Healthy)
	if counts.Degraded > 0 {
		text += fmt.Sprintf(", %d degraded", counts.Degraded)
	}
	if counts.Unreachable > 0 {
		text += fmt.Sprintf(", %d unreachable", counts.Unreachable)
	}
	if len(remaining) > 0 {
		text += fmt.Sprintf("; stage %s is %s", remaining[0].Name, remaining[0].State)
	}
	// The message starts with the counts, and then says what is awaited.
	_, detail, _ := strings.Cut(readyCondition(status).Message, "; ")
	return step{text: text, detail: detail, counts: counts}
}

// isAboutSomeStages reports whether the placement's own counts and condition would describe another revision or stage.
func (g *goal) isAboutSomeStages(r route) bool {
	return g.sharesRollout(r) || (g.firstStage != "" && g.stage != "" && len(r.status.Stages) > 0)
}

func describeStage(r route, stage v1alpha1.StageStatus) step {
	described := step{text: fmt.Sprintf("revision %s: stage %s is %s", r.own.Revision, stage.Name, stage.State), detail: waitMessage(r, stage)}
	switch stage.Target {
	case r.own.Revision:
		described.text += fmt.Sprintf(": %d of %d updated, %d healthy", stage.Updated, stage.Clusters, stage.Healthy)
		described.counts = v1alpha1.ClusterCounts{Selected: stage.Clusters, Updated: stage.Updated, Healthy: min(stage.Healthy, stage.Updated)}
	case "":
	default:
		described.text += " with revision " + stage.Target
	}
	return described
}

// waitMessage returns what a stage waits for first, or "".
func waitMessage(r route, stage v1alpha1.StageStatus) string {
	if i := slices.IndexFunc(r.status.Rollout.Waits, func(wait v1alpha1.Wait) bool { return wait.Stage == stage.Name }); i >= 0 {
		return r.status.Rollout.Waits[i].Message
	}
	return ""
}

func (g *goal) successMessage(last v1alpha1.Placement) string {
	status, owner := last.GetStatus(), works.OwnerOf(last)
	ready, r := readyCondition(status), g.routeIn(status)
	text := fmt.Sprintf("Revision %s of %s is healthy on %s.", status.Revision, owner, words.Count(status.Clusters.Healthy, "cluster"))
	if len(r.required) > 0 && (g.isAboutSomeStages(r) || (g.stage != "" && ready.Status != metav1.ConditionTrue)) {
		stage, passed := r.required[len(r.required)-1], g.own
		if !slices.Contains(r.own.Passed, stage.Name) {
			passed = stage.Revision
		}
		text = fmt.Sprintf("Revision %s of %s has passed stage %s.", view.RevisionNamed(status, passed), owner, stage.Name)
	} else if unreachable := status.Clusters.Unreachable; unreachable > 0 {
		text += fmt.Sprintf(" It has not reached %s that stopped answering.", words.Count(unreachable, "cluster"))
	}
	if slices.Contains(view.SourceStalls, ready.Reason) {
		text += " Its source still needs a fix: " + terminal.Escape(ready.Message)
	} else if hasBadInput(status) {
		text += " Its spec still needs a fix: " + terminal.Escape(ready.Message)
	}
	return text
}

// checksToShow returns the checks that have run on the followed revision. After a failure it adds those that have failed
// on another, since the revision that is followed may be their rollback.
func (g *goal) checksToShow(status *v1alpha1.PlacementStatus, hasFailed bool) []view.Check {
	return slices.DeleteFunc(view.ChecksIn(status, ""), func(check view.Check) bool {
		hasNews := check.State != v1alpha1.CheckPending || check.Message != ""
		isShown := check.Revision == g.own && hasNews || hasFailed && check.HasFailed()
		return !isShown
	})
}

// notes returns what a success must not hide.
func (g *goal) notes(status *v1alpha1.PlacementStatus) (notes []string) {
	if assumed := view.Assumption(status); assumed != "" {
		notes = append(notes, assumed)
	}
	if restoring := view.RestoringRevision(status); restoring != nil && g.revision == "" {
		notes = append(notes, "these stay as a rollback restored them, until they next change: "+terminal.Some(restoring.Restored))
	}
	if hasEditedGates(status) {
		notes = append(notes, "an edit still waits for confirmation: "+status.Confirmation.Message)
	}
	return notes
}

func (g *goal) timeoutError(last v1alpha1.Placement, timeout time.Duration) error {
	owner := works.OwnerOf(last)
	if !g.isReflectedIn(last) && !isFetching(last) {
		return failure.New("after %s the hub agent has not processed the change to %s", timeout, owner).Exit(failure.CodeTimeout).
			Then(session.CheckAgent, suggest.Pods(g.agentNamespace))
	}
	state := readyCondition(last.GetStatus()).Message
	if progress := g.describeProgress(last); progress.text != "" && !isFetching(last) && g.isAboutSomeStages(g.routeIn(last.GetStatus())) {
		state = strings.TrimSuffix(progress.text+"; "+progress.detail, "; ")
	}
	return failure.New("%s is not ready after %s: %s", owner, timeout, terminal.Escape(state)).Exit(failure.CodeTimeout).
		Then(`The rollout goes on. Run "%s" to see what it waits for.`, suggest.On(owner, "status"))
}
