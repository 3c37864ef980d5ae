package order

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
)

// RollbackCommand returns "rollback".
func RollbackCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "rollback NAME [REVISION]",
		Short: "Return to an earlier revision",
		Long: `Make a new revision with an earlier one's content. It stays current until the source next changes.

REVISION is one that "history" lists, or its number. The default is the last whose rollout
finished, or if that is the current one, the one before it.`,
		Example: `  kubectl nave rollback shop --wait
  kubectl nave rollback shop 5`,
		Args: cobra.RangeArgs(1, 2),
	}
	c := newIssuer(s, command)
	c.wait.AddTo(command)
	command.ValidArgsFunction = session.CompleteEach(s.CompletePlacements, s.CompleteRevisions)
	command.Flags().String("revision", "", "The same as REVISION.")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("revision", s.CompleteRevisions))
	command.RunE = func(command *cobra.Command, args []string) error {
		named, err := session.FlagOrSecondArg(command, "revision", args)
		if err != nil {
			return err
		}
		return c.rollback(command.Context(), args[0], named)
	}
	return command
}

func (c *issuer) rollback(ctx context.Context, name, revision string) error {
	p, err := c.getObservedPlacement(ctx, name)
	if err != nil {
		return err
	}
	target, err := p.PreviousRevision()
	if revision != "" {
		target, err = p.FindRevision(revision)
	}
	if err != nil {
		return err
	}
	if target.Revision == p.Revision {
		return failure.New("revision %s is the current one", target.Revision).Then(`"%s" lists the earlier ones.`, suggest.On(p.Owner(), "history"))
	}
	return c.orderAndFollow(ctx, p, v1alpha1.OrderSpec{Action: v1alpha1.ActionRollback, Revision: target.Revision})
}
