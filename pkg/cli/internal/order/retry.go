package order

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// RetryCommand returns "retry".
func RetryCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "retry NAME",
		Short: "Run a placement's failed Jobs and checks again",
		Long: `Run a placement's failed Jobs again, and start its failed or timed-out checks afresh, on every cluster
or on one. It makes no new revision, and a rollout that they have halted goes on once they succeed.
A revision that has been rolled back is not checked again.`,
		Example: `  kubectl nave retry shop
  kubectl nave retry shop --cluster berlin --reason "the database is back"`,
	}
	c, cluster := newIssuer(s, command), new(string)
	s.ClusterFlag(command, cluster, "Retry only on this member cluster.")
	command.RunE = func(command *cobra.Command, args []string) error {
		return c.retry(command.Context(), s.Owner(args[0]), *cluster)
	}
	return command
}

func (c *issuer) retry(ctx context.Context, owner works.Owner, cluster string) error {
	if _, err := c.GetPlacement(ctx, owner); err != nil {
		return err
	}
	if err := c.checkCluster(ctx, cluster); err != nil {
		return err
	}
	if _, err := c.createOrder(ctx, owner, v1alpha1.OrderSpec{Action: v1alpha1.ActionRetry, Cluster: cluster}); err != nil {
		return err
	}
	c.suggestFollowing(owner)
	return nil
}
