package order

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/submit"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// ExpediteCommand returns "expedite".
func ExpediteCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "expedite NAME --reason TEXT",
		Short: "Send a revision past approvals, soaks and windows",
		Long: `Have a revision skip earlier stages, approvals, soaks and windows, in every stage or in one. The
budget, pauses and frozen clusters still hold, and a revision that fails still halts.

It needs the verb expedite on the placement, and a reason, which is kept with the revision.`,
		Example: `  kubectl nave expedite shop --reason INC-123 --wait
  kubectl nave expedite shop --revision 8 --stage prod --reason "checkout is down"`,
	}
	c := newIssuer(s, command)
	c.wait.AddTo(command)
	stage := c.stageFlag(command, "stage", "The one stage that it is to enter. The default is all of them.")
	named := c.revisionFlag(command, "The revision, or its number. The default is the newest that is meant for the stage, or for the first.")
	command.Flags().Lookup("reason").Usage = `Why the gates are skipped. It is required, and "history" shows it with your name.`
	command.RunE = func(command *cobra.Command, args []string) error {
		return c.expedite(command.Context(), args[0], *stage, *named)
	}
	return command
}

func (c *issuer) expedite(ctx context.Context, name, stageName, named string) error {
	if c.submit.Reason == "" {
		return failure.New("skipping the gates needs a reason").Then("Give one with --reason, such as the incident's number. It is kept with the revision.")
	}
	p, err := c.getObservedPlacement(ctx, name)
	if err != nil {
		return err
	}
	status := p.Object.GetStatus()
	newest := view.LeadingRevision(status)
	if stageName != "" {
		stage, err := findStage(p, "--stage", stageName)
		if err != nil {
			return err
		}
		newest = cmp.Or(stage.Desired, p.Revision)
		c.wait.OnlyStage(stageName)
	}
	wanted, err := p.FindRevision(cmp.Or(named, newest))
	if err != nil {
		return err
	}
	return c.runAndFollow(ctx, p.Object, func() (string, error) {
		out := terminal.New(c.messages())
		out.Printf("Expediting revision %s of %s.\n", view.RevisionNamed(status, wanted.Revision), p.Owner())
		printMoves(out, status, wanted, stageName, false)
		order, err := c.createOrder(ctx, p.Owner(), v1alpha1.OrderSpec{Action: v1alpha1.ActionExpedite, Revision: wanted.Revision, Stage: stageName})
		if err != nil {
			return "", err
		}
		c.suggestFollowing(p.Owner())
		return submit.RevisionOf(order), nil
	})
}
