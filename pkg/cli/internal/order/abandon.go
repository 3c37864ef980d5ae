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

--cluster may be left out if exactly one unreachable cluster holds up a removal.`,
		Example: "  kubectl nave abandon shop --cluster oslo",
	}
	c, cluster := newClerk(s, command), new(string)
	s.ClusterFlag(command, cluster, "The member cluster to give up on.")
	full := command.Flags().Bool("full", false, "Shorten no list of objects.")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if *cluster == "" {
			*cluster, err = c.lostCluster(command.Context(), args[0])
		}
		if err == nil {
			err = c.abandon(command.Context(), s.Owner(args[0]), *cluster, *full)
		}
		return err
	}
	return command
}

// abandon gives the order, and names the objects that it leaves to the cluster.
func (c *clerk) abandon(ctx context.Context, owner works.Owner, cluster string, full bool) error {
	scope := removal.ScopeOf(owner)
	scope.Cluster = cluster
	recorder, err := removal.Record(ctx, c.Session, scope, nil)
	if err != nil {
		return err
	}
	if _, err := c.give(ctx, owner, v1alpha1.OrderSpec{Action: v1alpha1.ActionAbandon, Cluster: cluster}); err != nil {
		return err
	}
	removal.Print(terminal.New(c.notes()), recorder.Result(ctx).Outcomes, full)
	return nil
}

// lostCluster returns the one unreachable cluster that holds up a placement's removal.
func (c *clerk) lostCluster(ctx context.Context, name string) (string, error) {
	_, p, err := view.ReadPlacement(ctx, c.Session, name)
	if err != nil {
		return "", err
	}
	var lost []string
	for _, d := range p.Deliveries {
		if d.State == view.Removing && d.Reason == v1alpha1.ReasonUnreachable {
			lost = append(lost, d.Cluster)
		}
	}
	switch len(lost) {
	case 0:
		return "", failure.New("no unreachable cluster is known to hold up a removal of %s", p.Owner()).
			Then(`Name one with --cluster; "%s" lists them.`, suggest.On(p.Owner(), "status"))
	case 1:
		return lost[0], nil
	}
	return "", failure.New("%d unreachable clusters hold up the removal of %s: %s", len(lost), p.Owner(), terminal.Some(lost)).Then("Name one with --cluster.")
}
