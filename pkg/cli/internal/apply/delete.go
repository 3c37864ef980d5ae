package apply

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/brief"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

type deletion struct {
	*session.Session
	selector                     string
	wait, dryRun, ignoreNotFound bool
	timeout                      time.Duration
	format                       terminal.Format
}

// deleted is what -o prints, a promised format.
type deleted struct {
	Placements []departure `json:"placements"`
}

// departure is how far the deletion of one placement has come.
type departure struct {
	brief.Subject
	// Clusters counts those that it was on.
	Clusters int `json:"clusters"`
	// Deleted is set once the hub has taken the deletion, and Removed once the objects are seen to be gone.
	Deleted bool `json:"deleted"`
	Removed bool `json:"removed"`

	placement v1alpha1.Placement
}

// DeleteCommand returns "delete".
func DeleteCommand(s *session.Session) *cobra.Command {
	d := &deletion{Session: s}
	command := &cobra.Command{
		Use:   "delete (NAME... | -l SELECTOR)",
		Short: "Delete placements, and their objects on every cluster",
		Long: `Delete placements, and their objects on every cluster.

It waits until the objects are gone, and at the timeout names what blocks and exits 4. What the
placement's onDelete policy keeps, such as volume claims, stays on the clusters.`,
		Example: `  # Delete a placement
  kubectl nave delete shop

  # See which placements a label selects, and then delete them
  kubectl nave delete -l team=web --dry-run
  kubectl nave delete -l team=web --timeout 5m`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: s.CompletePlacements,
		RunE:              func(command *cobra.Command, args []string) error { return d.run(command.Context(), args) },
	}
	flags := command.Flags()
	flags.StringVarP(&d.selector, "selector", "l", "", "The placements to delete, by their labels.")
	flags.BoolVar(&d.wait, "wait", true, "Wait until the objects are gone from the clusters.")
	flags.DurationVar(&d.timeout, "timeout", time.Minute, "How long to wait; 0 is for ever.")
	flags.BoolVar(&d.dryRun, "dry-run", false, "Only list what would be deleted.")
	flags.BoolVar(&d.ignoreNotFound, "ignore-not-found", false, "Pass over a name that no placement has.")
	d.format.AddFlag(command)
	return command
}

func (d *deletion) run(ctx context.Context, names []string) error {
	placements, err := d.find(ctx, names)
	if err != nil {
		return err
	}
	all := []departure{}
	for _, placement := range placements {
		counts := placement.GetStatus().Clusters
		all = append(all, departure{Subject: brief.Subject(session.OwnerOf(placement)), Clusters: int(counts.Selected + counts.Removing), placement: placement})
	}
	switch out := d.notes(); {
	case len(all) == 0:
		out.Printf("No placement matches.\n")
	case d.dryRun:
		for _, one := range all {
			out.Printf("%s would be deleted from %s\n", resourceName(works.Owner(one.Subject)), terminal.Count(one.Clusters, "cluster"))
		}
	default:
		if err = d.delete(ctx, all); err == nil && d.wait {
			err = d.await(ctx, all)
		}
	}
	return errors.Join(err, d.format.Print(d.Out, deleted{all}, nil))
}

func (d *deletion) notes() *terminal.Printer { return terminal.New(d.format.Notes(d.IOStreams)) }

func (d *deletion) delete(ctx context.Context, all []departure) error {
	hub, err := d.Client()
	if err != nil {
		return err
	}
	for i, one := range all {
		owner := works.Owner(one.Subject)
		if err := hub.Delete(ctx, one.placement, client.Preconditions{UID: new(one.placement.GetUID())}); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("deleting %s %s: %w", owner.Kind, owner, err)
		}
		all[i].Deleted = true
		d.notes().Printf("%s deleted\n", resourceName(owner))
		sweep(ctx, d.Session, owner, one.placement.GetSpec().ManifestsFrom, nil)
	}
	return nil
}

func (d *deletion) await(ctx context.Context, all []departure) (err error) {
	ctx, cancel := watchtools.ContextWithOptionalTimeout(ctx, d.timeout)
	defer cancel()
	for i, one := range all {
		remains := follow.Removal(ctx, d.Session, d.format.Notes(d.IOStreams), one.placement)
		all[i].Removed, err = remains == nil, errors.Join(err, remains)
	}
	if err == nil {
		d.notes().Printf("%s\n", terminal.Good("Removed from every cluster."))
	}
	return err
}

// find reads all the placements first, so that a mistyped name deletes nothing.
func (d *deletion) find(ctx context.Context, names []string) ([]v1alpha1.Placement, error) {
	if (len(names) == 0) == (d.selector == "") {
		return nil, failure.New("give either names or -l").Then(`"%s" lists the placements.`, suggest.Nave("status"))
	}
	if len(names) == 0 {
		return d.selected(ctx)
	}
	var placements []v1alpha1.Placement
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		placement, err := d.Placement(ctx, d.Owner(name))
		if err == nil {
			placements = append(placements, placement)
		} else if !d.ignoreNotFound || !apierrors.IsNotFound(err) {
			return nil, err
		}
	}
	return placements, nil
}

func (d *deletion) selected(ctx context.Context) ([]v1alpha1.Placement, error) {
	selector, err := session.Selector(d.selector)
	if err != nil {
		return nil, err
	}
	hub, err := d.Client()
	if err != nil {
		return nil, err
	}
	list := session.PlacementList(d.Tenant())
	if err := hub.List(ctx, list, client.InNamespace(d.Tenant()), client.MatchingLabelsSelector{Selector: selector}); err != nil {
		return nil, fmt.Errorf("listing placements: %w", err)
	}
	var placements []v1alpha1.Placement
	err = meta.EachListItem(list, func(item runtime.Object) error {
		placements = append(placements, item.(v1alpha1.Placement))
		return nil
	})
	return placements, err
}
