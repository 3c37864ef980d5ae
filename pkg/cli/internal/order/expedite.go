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
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// ExpediteCommand returns "expedite".
func ExpediteCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "expedite NAME --reason TEXT",
		Short: "Send a revision past approvals, soaks and windows",
		Long: `Have a revision skip earlier stages, approvals, soaks and windows, in every stage or in one. The
budget, pauses and frozen clusters still hold, and a revision that fails still halts.

If the default revision would undo a stage's rollback, you must name one with --revision.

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
	if stageName != "" {
		if _, err := findStage(p, "--stage", stageName); err != nil {
			return err
		}
		c.wait.OnlyStage(stageName)
	}
	if named == "" {
		if named, err = revisionToExpedite(p, stageName); err != nil {
			return err
		}
	}
	wanted, err := p.FindRevision(named)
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

// revisionToExpedite returns the newest revision that is meant for a stage, or with "" for the first. It fails if that
// would undo a rollback, which may be the very thing that is to be hurried.
func revisionToExpedite(p *view.Placement, stageName string) (string, error) {
	status := p.Object.GetStatus()
	newest := view.LeadingRevision(status)
	if stageName != "" {
		newest = cmp.Or(cmp.Or(view.StageNamed(status, stageName), &v1alpha1.StageStatus{}).Desired, p.Revision)
	}
	for _, stage := range status.Stages {
		running := view.RunningRevision(&stage)
		isMeant := stage.Clusters > 0 && cmp.Or(stageName, stage.Name) == stage.Name && view.MayEnter(view.HistoryEntry(status, newest), stage.Name)
		if !isMeant || view.Origin(status, running) == view.Origin(status, newest) {
			continue
		}
		wasTakenBack := revision.Number(running) > revision.Number(newest) && revision.Number(view.Origin(status, running)) < revision.Number(view.Origin(status, newest))
		// A later rollback goes further back, and undoes none.
		isNewestRollback := view.RollbackTarget(view.HistoryEntry(status, newest)) != "" && revision.Number(newest) > revision.Number(running)
		shipNewest := submit.ExpediteCommand(p.Owner(), newest, stageName)
		switch {
		case stage.Target != "" && (wasTakenBack || view.IsGoingBack(status, &stage) && !isNewestRollback):
			return "", failure.New("stage %s is going back to %s, and the newest revision is %s", stage.Name, describe(status, running), describe(status, newest)).
				Then(`To hurry it back, run "%s". To ship the newest in its place, run "%s".`, submit.ExpediteCommand(p.Owner(), running, stage.Name), shipNewest)
		case wasTakenBack:
			return "", failure.New("stage %s went back to %s after revision %s was made", stage.Name, describe(status, running), describe(status, newest)).
				Then(`To ship that there all the same, run "%s". To leave the stage alone, name another with --stage.`, shipNewest)
		}
	}
	return newest, nil
}
