package order

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// ResumeCommand returns "resume".
func ResumeCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "resume NAME",
		Short: "End a pause",
		Long: `End the pause of a whole placement, or with --cluster that of one cluster. Other pauses stay, unless
--all is given.`,
		Example: `  kubectl nave resume shop
  kubectl nave resume shop --cluster berlin`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: session.CompleteEach(s.CompletePlacements),
	}
	cluster := new(string)
	s.ClusterFlag(command, cluster, "End the pause of this member cluster.")
	all := command.Flags().Bool("all", false, "End every pause of the placement.")
	command.MarkFlagsMutuallyExclusive("cluster", "all")
	command.RunE = func(command *cobra.Command, args []string) error {
		return resume(command.Context(), s, s.Owner(args[0]), *cluster, *all)
	}
	return command
}

func resume(ctx context.Context, s *session.Session, owner works.Owner, cluster string, all bool) error {
	pauses, err := pausesOf(ctx, s, owner)
	if err != nil {
		return err
	}
	out := s.Printer()
	if len(pauses) == 0 {
		if _, err = s.Placement(ctx, owner); err == nil {
			out.Printf("%s is not paused.\n", owner)
		}
		return err
	}
	hub, err := s.Client()
	if err != nil {
		return err
	}
	var remaining []string
	for _, order := range pauses {
		if !all && order.Spec.Cluster != cluster {
			remaining = append(remaining, order.Spec.Cluster)
			continue
		}
		if err := hub.Delete(ctx, &order, client.Preconditions{UID: &order.UID}); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("deleting order %s: %w", order.Name, err)
		}
		out.Printf("%s: the pause on %s has ended %s\n", terminal.Strong(owner.String()), where(order.Spec.Cluster), terminal.Faint("(order "+order.Name+")"))
		follow.Released(ctx, s, owner, func(status *v1alpha1.PlacementStatus) bool {
			return slices.ContainsFunc(status.Conditions, func(c metav1.Condition) bool {
				return c.Reason == v1alpha1.ReasonPaused && strings.Contains(c.Message, order.Name)
			})
		})
	}
	if len(remaining) == 0 {
		return nil
	}
	ended := len(remaining) < len(pauses)
	slices.Sort(remaining)
	next := suggest.Resume(owner, remaining[0])
	remaining[0] = where(remaining[0])
	if !ended {
		return failure.New("%s has no pause for %s, and is paused on %s", owner, where(cluster), terminal.Some(remaining)).
			Then(`Run "%s", or end every pause with --all.`, next)
	}
	out.Printf("It is still paused on %s. To end that: %s\n", terminal.Some(remaining), s.Target.Line(next))
	return nil
}

func where(cluster string) string { return cmp.Or(cluster, "all clusters") }
