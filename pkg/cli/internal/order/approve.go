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
)

// ApproveCommand returns "approve".
func ApproveCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "approve NAME",
		Short: "Open the stage that waits for approval",
		Long: `Open a stage to a placement's current revision, and to no later one.

Without flags it approves the stage that is waiting. --stage approves one ahead of its turn.
--revision makes sure that what you approve is what you looked at.`,
		Example: `  kubectl nave approve shop
  kubectl nave approve shop --stage prod --revision 7`,
	}
	c := newIssuer(s, command)
	c.wait.AddTo(command)
	stage := command.Flags().String("stage", "", "The stage. The default is the one that is waiting.")
	revision := command.Flags().String("revision", "", "The revision, or its number. The default is the current one.")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("stage", s.CompleteFrom(stagesWithApproval)))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("revision", s.CompleteRevisions))
	command.RunE = func(command *cobra.Command, args []string) error {
		return c.approve(command.Context(), args[0], *stage, *revision)
	}
	return command
}

// stagesWithApproval returns the stages that need approval.
func stagesWithApproval(placement v1alpha1.Placement) (names []string) {
	for _, stage := range placement.GetSpec().Rollout.Stages {
		if stage.Approval {
			names = append(names, stage.Name)
		}
	}
	return names
}

func (c *issuer) approve(ctx context.Context, name, stage, revision string) error {
	p, err := c.getObservedPlacement(ctx, name)
	if err != nil {
		return err
	}
	stages, status := stagesWithApproval(p.Object), suggest.On(p.Owner(), "status")
	if i := slices.IndexFunc(p.Stages, func(s v1alpha1.StageStatus) bool { return s.State == v1alpha1.StageAwaitingApproval }); i >= 0 {
		stage = cmp.Or(stage, p.Stages[i].Name)
	}
	switch {
	case len(stages) == 0:
		return failure.New("%s has no stage that needs approval", p.Owner()).Then(`"%s" shows what it waits for.`, status)
	case stage == "":
		return failure.New("no stage of %s is waiting for approval", p.Owner()).
			Then(`"%s" shows what it waits for. To approve ahead, give --stage: %s.`, status, strings.Join(stages, " or "))
	case !slices.Contains(stages, stage):
		return failure.New("%s has no stage %q that needs approval", p.Owner(), stage).Then("Give --stage %s.", strings.Join(stages, " or "))
	}
	target, err := p.FindRevision(cmp.Or(revision, p.Revision))
	if err != nil {
		return err
	}
	return c.orderAndFollow(ctx, p, v1alpha1.OrderSpec{Action: v1alpha1.ActionApprove, Stage: stage, Revision: target.Revision})
}
