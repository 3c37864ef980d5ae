package apply

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

type deleteOptions struct {
	*session.Session
	selector                     string
	wait, dryRun, ignoreNotFound bool
	orphan, full                 bool
	timeout                      time.Duration
	format                       terminal.Format
}

// deleteResult is what -o prints. Its format is stable.
type deleteResult struct {
	Placements []placementDeletion `json:"placements"`
}

// placementDeletion is the progress of deleting one placement.
type placementDeletion struct {
	reporting.Subject
	// Clusters is the number of clusters that it was on.
	Clusters int `json:"clusters"`
	// Deleted is set once the hub has accepted the deletion, and Removed once every cluster has reported
	// that it no longer manages the objects. Outcomes says which of them were deleted.
	Deleted bool `json:"deleted"`
	Removed bool `json:"removed"`
	// Orphaned is set if its objects stay, under deletionPolicy Orphan.
	Orphaned bool `json:"orphaned,omitempty"`
	// Forecast is there with --dry-run, and Outcomes after a wait.
	Forecast []removal.Forecast `json:"forecast,omitempty"`
	Outcomes []removal.Outcome  `json:"outcomes,omitempty"`
	// Files says what became of its stored files on the hub.
	Files prunereport.Report `json:"files,omitzero"`

	placement v1alpha1.Placement
	// gone is set once the placement is seen to be gone from the hub.
	gone bool
}

func (d placementDeletion) owner() works.Owner { return works.Owner(d.Subject) }

// DeleteCommand returns "delete".
func DeleteCommand(s *session.Session) *cobra.Command {
	d := &deleteOptions{Session: s}
	command := &cobra.Command{
		Use:   "delete (NAME... | -l SELECTOR)",
		Short: "Delete placements, and their objects on every cluster",
		Long: `Delete placements, and their objects on every cluster.

It sets deletionPolicy to Delete, or with --orphan to Orphan, and deletes the placement. One whose
deletionPolicy is Orphan already is orphaned: its objects, Works, revisions and files stay.

It waits for the clusters, and prints what each deleted, what it kept and why. At the timeout it
names what blocks and exits 4.`,
		Example: `  # Delete a placement and its objects
  kubectl nave delete shop

  # Delete a placement, and leave its objects for another of that name to take over
  kubectl nave delete shop --orphan

  # See what deleting by a label would do, and then do it
  kubectl nave delete -l team=web --dry-run
  kubectl nave delete -l team=web --timeout 5m`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: s.CompletePlacements,
		RunE:              func(command *cobra.Command, args []string) error { return d.run(command.Context(), args) },
	}
	flags := command.Flags()
	flags.StringVarP(&d.selector, "selector", "l", "", "The placements to delete, by their labels.")
	flags.BoolVar(&d.orphan, "orphan", false, "Leave the objects on the clusters, for a placement of the same name to take over.")
	flags.BoolVar(&d.wait, "wait", true, "Wait for the clusters, and print what each deleted and kept.")
	flags.DurationVar(&d.timeout, "timeout", time.Minute, "How long to wait; 0 is for ever.")
	flags.BoolVar(&d.dryRun, "dry-run", false, "Only list what would be deleted and kept.")
	flags.BoolVar(&d.ignoreNotFound, "ignore-not-found", false, "Skip a name that no placement has.")
	flags.BoolVar(&d.full, "full", false, "Shorten no list.")
	d.format.AddFlag(command)
	return command
}

func (d *deleteOptions) run(ctx context.Context, names []string) error {
	placements, err := d.findPlacements(ctx, names)
	if err != nil {
		return err
	}
	all := []placementDeletion{}
	for _, placement := range dependentsFirst(placements) {
		policy, err := policyFor(placement, d.orphan)
		if err != nil {
			return err
		}
		if err := checkNotDelivered(ctx, d.Session, placement); err != nil {
			return err
		}
		counts := placement.GetStatus().Clusters
		all = append(all, placementDeletion{
			Subject:   reporting.Subject(works.OwnerOf(placement)),
			Clusters:  int(counts.Selected + counts.Removing),
			Orphaned:  policy == v1alpha1.DeletionOrphan,
			placement: placement,
		})
	}
	switch {
	case len(all) == 0:
		d.messages().Printf("No placement matches.\n")
	case d.dryRun:
		err = d.printDryRun(ctx, all)
	case d.wait:
		err = d.deleteAndWait(ctx, all)
	default:
		err = d.delete(ctx, all)
		for _, one := range all {
			if one.Deleted && !one.Orphaned && one.Clusters > 0 {
				d.messages().Printf("Nothing of %s is seen to be removed yet. To wait for the clusters' reports: %s\n",
					one.owner(), d.Target.Line(suggest.On(one.owner(), "delete")))
			}
		}
	}
	return errors.Join(err, d.format.Print(d.Out, deleteResult{all}, nil))
}

func (d *deleteOptions) messages() *terminal.Printer {
	return terminal.New(d.format.MessageStream(d.IOStreams))
}

// printDryRun says what deleting the placements would do.
func (d *deleteOptions) printDryRun(ctx context.Context, all []placementDeletion) error {
	out := d.messages()
	for i, one := range all {
		name, clusters := resourceName(one.owner()), words.Count(one.Clusters, "cluster")
		if one.Orphaned {
			out.Printf("%s would be deleted, and its objects would stay on %s\n", name, clusters)
			continue
		}
		out.Printf("%s would be deleted from %s\n", name, clusters)
		fleet, _, err := view.ReadPlacement(ctx, d.Session, one.owner(), "")
		if err != nil {
			return err
		}
		if fleet.IsHidden(view.ResourceWorks) {
			out.Printf("%s\n", removal.HiddenNote)
			continue
		}
		if all[i].Forecast, err = removal.Predict(ctx, d.Session, fleet, view.ScopeOf(one.owner()), nil); err != nil {
			return err
		}
		removal.PrintForecasts(out, all[i].Forecast, d.full)
	}
	return nil
}

// delete deletes the placements, stopping at the first failure, and then the stored files that are no longer referenced.
func (d *deleteOptions) delete(ctx context.Context, all []placementDeletion) error {
	hub, err := d.Client()
	if err != nil {
		return err
	}
	out := d.messages()
	var orphaned []v1alpha1.Placement
	for i, one := range all {
		var policy v1alpha1.DeletionPolicy
		if policy, err = deletePlacement(ctx, hub, one.placement, d.orphan); err != nil {
			break
		}
		all[i].Deleted = true
		all[i].Orphaned = policy == v1alpha1.DeletionOrphan
		out.Printf("%s deleted\n", resourceName(one.owner()))
		if all[i].Orphaned {
			out.Printf("Its objects %s, since its deletionPolicy is Orphan.\n", terminal.Notable("stay on the clusters"))
			orphaned = append(orphaned, one.placement)
		}
	}
	for i, one := range all {
		if !one.Deleted {
			break
		}
		if one.Orphaned {
			all[i].Files = keptForTakeover(d.Session, one.placement)
		} else {
			all[i].Files = cleanUpFiles(ctx, d.Session, one.placement, orphaned...)
		}
		if !all[i].Files.IsEmpty() {
			out.Printf("%s on the hub:\n", terminal.Strong(one.owner().String()))
			removal.PrintReport(&reporting.Printer{Printer: out, Full: d.full}, all[i].Files)
		}
	}
	return err
}

func (d *deleteOptions) deleteAndWait(ctx context.Context, all []placementDeletion) error {
	recorder, err := d.startRecorder(ctx, all)
	if err != nil {
		return err
	}
	// After a failure, still wait for and report on the placements that were deleted before it.
	err = d.delete(ctx, all)
	if i := slices.IndexFunc(all, func(one placementDeletion) bool { return !one.Deleted }); i >= 0 {
		all = all[:i]
	}
	timeoutCtx, cancel := watchtools.ContextWithOptionalTimeout(ctx, d.timeout)
	defer cancel()
	var orphaned []works.Owner
	for i, one := range all {
		removalErr := follow.Removal(timeoutCtx, d.Session, d.format.MessageStream(d.IOStreams), one.placement)
		err = errors.Join(err, removalErr)
		all[i].gone = removalErr == nil
		if all[i].gone && one.Orphaned {
			orphaned = append(orphaned, one.owner())
		}
	}
	result, out := recorder.Result(ctx, orphaned...), d.messages()
	for i, one := range all {
		all[i].Outcomes = result.Of(one.owner())
		all[i].Removed = one.gone && !one.Orphaned && !result.Unfinished.Has(one.owner())
		removal.Print(out, all[i].Outcomes, d.full)
		if one.gone {
			out.Printf("%s\n", summarizeDeletion(all[i], recorder.Hidden()))
		}
	}
	if recorder.Hidden() {
		out.Printf("%s\n", removal.HiddenNote)
	}
	return err
}

// startRecorder follows the Works of all the placements with one watch.
func (d *deleteOptions) startRecorder(ctx context.Context, all []placementDeletion) (*removal.Recorder, error) {
	scope, owners := view.ScopeOf(all[0].owner()), sets.New[works.Owner]()
	for _, one := range all {
		owners.Insert(one.owner())
	}
	if len(all) > 1 {
		scope.Name = ""
	}
	return removal.Record(ctx, d.Session, scope, func(owner works.Owner, _ string) bool { return owners.Has(owner) })
}

// summarizeDeletion sums up a placement that is gone from the hub. It claims only what the outcomes show.
func summarizeDeletion(one placementDeletion, hidden bool) string {
	text := one.owner().String() + " is gone from the hub."
	switch {
	case hidden:
		return text
	case len(one.Outcomes) == 0:
		return text + " No cluster had objects of it."
	}
	return text + " " + removal.Total(one.Outcomes)
}

// findPlacements reads all the placements first, so that a mistyped name deletes nothing.
func (d *deleteOptions) findPlacements(ctx context.Context, names []string) ([]v1alpha1.Placement, error) {
	if (len(names) == 0) == (d.selector == "") {
		return nil, failure.New("give either names or -l").Then(`"%s" lists the placements.`, suggest.Nave("status"))
	}
	if len(names) == 0 {
		selector, err := session.ParseSelector(d.selector)
		if err != nil {
			return nil, err
		}
		return d.ListPlacements(ctx, d.Tenant(), client.MatchingLabelsSelector{Selector: selector})
	}
	var placements []v1alpha1.Placement
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		placement, err := d.GetPlacement(ctx, d.Owner(name))
		if err == nil {
			placements = append(placements, placement)
		} else if !d.ignoreNotFound || !apierrors.IsNotFound(err) {
			return nil, err
		}
	}
	return placements, nil
}
