package order

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// AbandonCommand returns "abandon".
func AbandonCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "abandon NAME",
		Short: "Stop waiting for a cluster that will not answer",
		Long: `Drop a placement's Works on a cluster without waiting for its agent, so that a removal can finish.
The objects stay on that cluster, and nothing manages them.

--cluster may be left out if exactly one unreachable cluster blocks a removal.`,
		Example: "  kubectl nave abandon shop --cluster oslo",
	}
	c, cluster := newIssuer(s, command), new(string)
	s.ClusterFlag(command, cluster, "The member cluster to stop waiting for.")
	full := command.Flags().Bool("full", false, "Shorten no list of objects.")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if *cluster == "" {
			*cluster, err = c.findBlockingCluster(command.Context(), args[0])
		}
		if err == nil {
			err = c.abandon(command.Context(), s.Owner(args[0]), *cluster, *full)
		}
		return err
	}
	return command
}

// abandon creates the order, and lists the objects that stay on the cluster.
func (c *issuer) abandon(ctx context.Context, owner works.Owner, cluster string, full bool) error {
	scope := view.ScopeOf(owner)
	scope.Cluster = cluster
	recorder, err := removal.Record(ctx, c.Session, scope, nil)
	if err != nil {
		return err
	}
	if _, err := c.createOrder(ctx, owner, v1alpha1.OrderSpec{Action: v1alpha1.ActionAbandon, Cluster: cluster}); err != nil {
		return err
	}
	removal.Print(terminal.New(c.messages()), recorder.Result(ctx).Outcomes, full)
	return nil
}

// findBlockingCluster returns the one unreachable cluster that blocks a placement's removal.
func (c *issuer) findBlockingCluster(ctx context.Context, name string) (string, error) {
	_, p, err := view.ReadPlacement(ctx, c.Session, c.Owner(name), "")
	if err != nil {
		return "", err
	}
	var blocking []string
	for _, d := range p.Deliveries {
		if d.State == view.Removing && d.Reason == v1alpha1.ReasonUnreachable {
			blocking = append(blocking, d.Cluster)
		}
	}
	switch len(blocking) {
	case 0:
		return "", failure.New("no unreachable cluster is known to block a removal of %s", p.Owner()).
			Then(`Name one with --cluster; "%s" lists them.`, suggest.On(p.Owner(), "status"))
	case 1:
		return blocking[0], nil
	}
	return "", failure.New("%d unreachable clusters block the removal of %s: %s", len(blocking), p.Owner(), terminal.Some(blocking)).Then("Name one with --cluster.")
}
