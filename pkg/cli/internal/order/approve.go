package order

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// ApproveCommand returns "approve".
func ApproveCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "approve NAME",
		Short: "Open the stage that waits for approval",
		Long: `Open a stage to the revision that waits to enter it, and to no later one.

Without flags it approves the first stage that is waiting. --stage names another, which if nothing
waits there is approved ahead of its turn, for the newest revision. --revision makes sure that what
you approve is what you looked at. If the stage has that revision already, nothing is ordered and
the command succeeds.`,
		Example: `  kubectl nave approve shop
  kubectl nave approve shop --stage prod --revision 7`,
	}
	c := newIssuer(s, command)
	c.wait.AddTo(command)
	stage := command.Flags().String("stage", "", "The stage. The default is the first that is waiting.")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("stage", s.CompleteFrom(stagesWithApproval)))
	named := c.revisionFlag(command, "The revision, or its number. The default is the one that is waiting.")
	command.RunE = func(command *cobra.Command, args []string) error {
		return c.approve(command.Context(), args[0], *stage, *named)
	}
	return command
}

// stagesWithApproval returns the stages that need approval. After a rollback, one without the setting may wait for it too.
func stagesWithApproval(placement v1alpha1.Placement) (names []string) {
	for _, stage := range v1alpha1.RolloutInForce(placement).Stages {
		if stage.Approval {
			names = append(names, stage.Name)
		}
	}
	for _, stage := range placement.GetStatus().Stages {
		if stage.State == v1alpha1.StageAwaitingApproval && !slices.Contains(names, stage.Name) {
			names = append(names, stage.Name)
		}
	}
	return names
}

func (c *issuer) approve(ctx context.Context, name, stageName, named string) error {
	p, err := c.getObservedPlacement(ctx, name)
	if err != nil {
		return err
	}
	if named != "" {
		found, err := p.FindRevision(named)
		if err != nil {
			return err
		}
		named = found.Revision
	}
	stage, err := stageToApprove(p, stageName, named)
	if err != nil {
		return err
	}
	for _, other := range stagesAwaitingApproval(p) {
		if stageName == "" && other.Name != stage.Name {
			terminal.New(c.messages()).Printf("Stage %s waits too, with revision %s, and is not approved by this: %s\n", other.Name,
				view.RevisionNamed(p.Object.GetStatus(), awaitedRevision(p, &other)), c.Target.Line(suggest.On(p.Owner(), "promote", "--to", suggest.Name(other.Name))))
		}
	}
	c.wait.FromStage(stage.Name)
	return c.admit(ctx, p, stage, cmp.Or(named, awaitedRevision(p, stage), stage.Desired, p.Revision))
}

// awaitedRevision returns the revision that waits to enter a stage, or "".
func awaitedRevision(p *view.Placement, stage *v1alpha1.StageStatus) string {
	if stage.Candidate == "" && isTargetUnapproved(p, stage) {
		return stage.Target
	}
	return stage.Candidate
}

// isTargetUnapproved reports whether a stage has come to need approval since it began to take a revision, and so has stopped.
func isTargetUnapproved(p *view.Placement, stage *v1alpha1.StageStatus) bool {
	isAwaited := slices.ContainsFunc(p.Waits, func(wait v1alpha1.Wait) bool {
		return wait.Reason == v1alpha1.ReasonAwaitingApproval && wait.Stage == stage.Name && wait.Revision == stage.Target
	})
	// If a newer revision waits there too, the wait is about that one, and only the state tells.
	return stage.Target != "" && (isAwaited || stage.State == v1alpha1.StageAwaitingApproval)
}

// stagesAwaitingApproval includes a stage that is still taking one revision, while the next waits for approval.
func stagesAwaitingApproval(p *view.Placement) []v1alpha1.StageStatus {
	return slices.DeleteFunc(slices.Clone(p.Stages), func(stage v1alpha1.StageStatus) bool {
		return stage.State != v1alpha1.StageAwaitingApproval && !slices.ContainsFunc(p.Waits, func(wait v1alpha1.Wait) bool {
			return wait.Reason == v1alpha1.ReasonAwaitingApproval && wait.Stage == stage.Name
		})
	})
}

// stageToApprove returns the named stage, or else the first that waits: with the revision, if one is given.
func stageToApprove(p *view.Placement, name, revision string) (*v1alpha1.StageStatus, error) {
	waiting := stagesAwaitingApproval(p)
	if name == "" && len(waiting) > 0 {
		return &waiting[max(slices.IndexFunc(waiting, func(stage v1alpha1.StageStatus) bool { return awaitedRevision(p, &stage) == revision }), 0)], nil
	}
	stages, status := stagesWithApproval(p.Object), suggest.On(p.Owner(), "status")
	switch {
	case len(stages) == 0:
		return nil, failure.New("%s has no stage that needs approval", p.Owner()).Then(`"%s" shows what it waits for.`, status)
	case name == "":
		return nil, failure.New("no stage of %s is waiting for approval", p.Owner()).
			Then(`"%s" shows what it waits for. To approve ahead, give --stage: %s.`, status, strings.Join(stages, " or "))
	case !slices.Contains(stages, name):
		return nil, failure.New("%s has no stage %q that needs approval", p.Owner(), name).Then("Give --stage %s.", strings.Join(stages, " or "))
	}
	return findStage(p, "--stage", name)
}
