package apply

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// refreshManager is not apply's field manager, from whose last write the hub tells which revision a message is about.
const refreshManager = v1alpha1.FieldManagerCLI + "-refresh"

// RefreshCommand returns "refresh".
func RefreshCommand(s *session.Session) *cobra.Command {
	var format terminal.Format
	command := &cobra.Command{
		Use:   "refresh NAME",
		Short: "Have the hub fetch a placement's sources now",
		Long: `Have the hub fetch a placement's Git repositories, artifacts and charts now, and not at their next interval.

It sets the annotation nave.dev/refresh, and does not wait. What has changed makes a revision, which
takes the usual stages. To wait for a commit, give it to "apply --ref COMMIT --wait".`,
		Example:           "  git push && kubectl nave refresh shop",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: session.CompleteEach(s.CompletePlacements),
		RunE: func(command *cobra.Command, args []string) error {
			owner := s.Owner(args[0])
			placement, err := refresh(command.Context(), s, owner)
			if err != nil {
				return err
			}
			terminal.New(format.MessageStream(s.IOStreams)).Printf("%s refresh requested\n", resourceName(owner))
			return printPlacement(s.Out, format, placement, func(p *terminal.Printer) {
				p.Printf("Follow it with: %s\n", s.Target.Line(suggest.On(owner, "status", "--watch")))
			})
		},
	}
	format.AddFlag(command)
	return command
}

func refresh(ctx context.Context, s *session.Session, owner works.Owner) (v1alpha1.Placement, error) {
	placement, err := s.GetPlacement(ctx, owner)
	if err != nil {
		return nil, err
	}
	isFetched := func(source v1alpha1.Source) bool {
		return view.TreeOf(source) != nil || source.Chart != nil && source.Chart.Repository != ""
	}
	if !slices.ContainsFunc(placement.GetSpec().Sources, isFetched) {
		return nil, failure.New("%s %s fetches nothing from a repository", owner.Kind, owner).
			Then(`The hub sees a change of its own objects at once. To deliver other files, run "%s".`, suggest.On(owner, "apply", "-f", "FILE"))
	}
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	patch := client.MergeFrom(placement.DeepCopyObject().(v1alpha1.Placement))
	placement.SetAnnotations(labels.Merge(placement.GetAnnotations(), labels.Set{v1alpha1.AnnotationRefresh: time.Now().UTC().Format(time.RFC3339Nano)}))
	if err := hub.Patch(ctx, placement, patch, client.FieldOwner(refreshManager)); err != nil {
		return nil, fmt.Errorf("annotating %s %s: %w", owner.Kind, owner, err)
	}
	return placement, nil
}
