package order

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

type resumeOptions struct {
	issuer
	cluster string
	all     bool
}

// resumeResult is what -o prints. Its format is stable.
type resumeResult struct {
	Ended     []view.Pause `json:"ended"`
	Remaining []view.Pause `json:"remaining"`
}

// ResumeCommand returns "resume".
func ResumeCommand(s *session.Session) *cobra.Command {
	r := &resumeOptions{issuer: issuer{Session: s}}
	command := &cobra.Command{
		Use:   "resume NAME",
		Short: "End a pause",
		Long: `End the pause of a whole placement, or with --cluster that of one cluster. Other pauses stay, unless
--all is given.`,
		Example: `  kubectl nave resume shop
  kubectl nave resume shop --cluster berlin`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: session.CompleteEach(s.CompletePlacements),
		RunE: func(command *cobra.Command, args []string) error {
			return r.run(command.Context(), s.Owner(args[0]))
		},
	}
	s.ClusterFlag(command, &r.cluster, "End the pause of this member cluster.")
	command.Flags().BoolVar(&r.all, "all", false, "End every pause of the placement.")
	command.MarkFlagsMutuallyExclusive("cluster", "all")
	r.wait.AddTo(command)
	r.format.AddFlag(command)
	return command
}

func (r *resumeOptions) run(ctx context.Context, owner works.Owner) error {
	if !r.wait.Wanted() {
		return r.endPauses(ctx, owner)
	}
	placement, err := r.GetPlacement(ctx, owner)
	if err != nil {
		return err
	}
	return r.runAndFollow(ctx, placement, func() (string, error) {
		return placement.GetStatus().Revision, r.endPauses(ctx, owner)
	})
}

func (r *resumeOptions) endPauses(ctx context.Context, owner works.Owner) error {
	pauses, err := listPauses(ctx, r.Session, owner)
	if err != nil {
		return err
	}
	out := terminal.New(r.messages())
	result := resumeResult{Ended: []view.Pause{}, Remaining: []view.Pause{}}
	slices.SortStableFunc(pauses, func(a, b v1alpha1.PlacementOrder) int { return cmp.Compare(a.Spec.Cluster, b.Spec.Cluster) })
	var stillPaused []string
	for _, order := range pauses {
		pause := view.PauseOf(&order)
		if !r.all && pause.Cluster != r.cluster {
			result.Remaining = append(result.Remaining, pause)
			stillPaused = append(stillPaused, pauseScope(pause.Cluster))
			continue
		}
		if err := r.deletePause(ctx, owner, &order); err != nil {
			return err
		}
		result.Ended = append(result.Ended, pause)
		out.Printf("%s: the pause on %s has ended %s\n", terminal.Strong(owner.String()), pauseScope(pause.Cluster), terminal.Faint("(order "+order.Name+")"))
	}
	switch {
	case len(pauses) == 0:
		if _, err := r.GetPlacement(ctx, owner); err != nil {
			return err
		}
		out.Printf("%s is not paused.\n", owner)
	case len(result.Ended) == 0:
		return failure.New("%s has no pause for %s, and is paused on %s", owner, pauseScope(r.cluster), terminal.Some(stillPaused)).
			Then(`Run "%s", or end every pause with --all.`, suggest.Resume(owner, result.Remaining[0].Cluster))
	case len(stillPaused) > 0:
		out.Printf("It is still paused on %s. To end that: %s\n", terminal.Some(stillPaused), r.Target.Line(suggest.Resume(owner, result.Remaining[0].Cluster)))
	}
	return r.format.Print(r.Out, result, nil)
}

// deletePause deletes a Pause order.
func (r *resumeOptions) deletePause(ctx context.Context, owner works.Owner, order *v1alpha1.PlacementOrder) error {
	hub, err := r.Client()
	if err != nil {
		return err
	}
	remove := func(options ...client.DeleteOption) error {
		if err := hub.Delete(ctx, order, append(options, client.Preconditions{UID: &order.UID})...); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("deleting order %s: %w", order.Name, err)
		}
		return nil
	}
	if err := r.checkWrite(order.Spec, func() error { return remove(client.DryRunAll) }); err != nil {
		return err
	}
	if err := remove(); err != nil {
		return err
	}
	follow.Resumption(ctx, r.Session, owner, order.Name)
	return nil
}

func pauseScope(cluster string) string { return cmp.Or(cluster, "all clusters") }
