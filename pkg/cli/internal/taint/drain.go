package taint

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

type drain struct {
	*tainter
	wait, yes, full bool
	timeout         time.Duration
	// names are sorted.
	names []string
}

// DrainCommand returns "drain".
func DrainCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "drain (CLUSTER... | -l SELECTOR)",
		Short: "Take every placement off clusters",
		Long: `Take every placement and its objects off clusters, with the taint nave.dev/drained:NoSelect, until
"uncordon". It first lists the placements there, and the objects that would be deleted and kept.
On a terminal it then asks. With --wait it prints what the clusters deleted and kept.

A placement with a count leaves once its replacement is healthy. One that tolerates the taint
stays, and the brake holds one that would lose too many of its clusters.`,
		Example: `  kubectl nave drain berlin --dry-run
  kubectl nave drain berlin --wait
  kubectl nave drain -l region=eu --yes`,
	}
	d := &drain{tainter: newTainter(s, command)}
	command.Flags().BoolVar(&d.wait, "wait", false, "Wait until the clusters are empty. Exits 3 if what remains needs a person, and 4 at the timeout.")
	command.Flags().DurationVar(&d.timeout, "timeout", 15*time.Minute, "How long to wait; 0 is for ever.")
	command.Flags().BoolVarP(&d.yes, "yes", "y", false, "Do not ask on a terminal.")
	command.Flags().BoolVar(&d.full, "full", false, "Shorten no list of objects.")
	command.MarkFlagsMutuallyExclusive("wait", "dry-run")
	command.RunE = func(command *cobra.Command, args []string) error { return d.run(command.Context(), args) }
	return command
}

func (d *drain) run(ctx context.Context, args []string) (err error) {
	if d.names, err = d.clusters(ctx, args); err != nil {
		return err
	}
	slices.Sort(d.names)
	hub, err := view.Open(d.Session)
	if err != nil {
		return err
	}
	scope := view.Scope{All: true}
	if len(d.names) == 1 {
		scope.Cluster = d.names[0]
	}
	fleet, err := hub.Read(ctx, scope)
	if err != nil {
		return err
	}
	if fleet.Hides(view.ResourceWorks) {
		return failure.New("you may not read ManifestWorks, so what would leave cannot be shown").Then("Ask the fleet's administrator for that right.")
	}
	d.report.Placements = d.fates(fleet, true)
	if d.report.Forecast, err = removal.Foresee(ctx, d.Session, fleet, scope, leaving(d.report.Placements)); err != nil {
		return err
	}
	if err := d.announce(ctx, fleet); err != nil {
		return d.finish(err)
	}
	if d.wait {
		return d.finish(d.taintAndWait(ctx, hub, scope))
	}
	return d.finish(d.taint(ctx))
}

// announce shows what the drain would do, and asks whether to go on if a person is there.
func (d *drain) announce(ctx context.Context, fleet *view.Fleet) error {
	notes := d.format.Notes(d.IOStreams)
	prompt := terminal.NewPrompt(d.IOStreams, notes)
	isNew := slices.ContainsFunc(d.names, func(name string) bool { return !hasDrainTaint(fleet.Cluster(name)) })
	shouldAsk := prompt != nil && isNew && !d.yes && !d.dryRun
	if shouldAsk {
		notes = prompt.Out
	}
	out := terminal.New(notes)
	if len(d.report.Placements) == 0 {
		out.Printf("No placement is there.\n")
	} else {
		printFates(out, d.report.Placements)
		removal.PrintForecasts(out, d.report.Forecast, d.full)
	}
	if !shouldAsk {
		return nil
	}
	out.Printf("This drains %s. ", terminal.Strong(terminal.Some(d.names)))
	if prompt.Confirm(ctx) {
		return nil
	}
	return cmp.Or(ctx.Err(), error(failure.New("nothing is drained").Exit(failure.CodeWaiting).Then("Run the command again and answer yes, or add --yes.")))
}

func hasDrainTaint(cluster *view.Cluster) bool {
	return cluster != nil && slices.ContainsFunc(cluster.Scheduling.Taints, func(t schedule.Taint) bool {
		return t.Key == drained.Key && t.Effect == drained.Effect
	})
}

func (d *drain) taint(ctx context.Context) error {
	return d.change(ctx, d.names, "marked as drained", adding(drained))
}

// taintAndWait also prints what the clusters have deleted and kept by the time the wait ends.
func (d *drain) taintAndWait(ctx context.Context, hub *view.Hub, scope view.Scope) error {
	recorder, err := removal.Record(ctx, d.Session, scope, func(_ works.Owner, cluster string) bool {
		_, isNamed := slices.BinarySearch(d.names, cluster)
		return isNamed
	})
	if err != nil {
		return err
	}
	if err := d.taint(ctx); err != nil {
		return err
	}
	err = d.await(ctx, hub, scope)
	out := d.notes()
	if d.report.Outcomes = recorder.Result(ctx).Outcomes; len(d.report.Outcomes) > 0 {
		removal.Print(out, d.report.Outcomes, d.full)
		out.Printf("%s\n", removal.Total(d.report.Outcomes))
	}
	if err == nil {
		out.Printf("%s %s\n", terminal.Some(d.names), terminal.Good("drained"))
	}
	return err
}

func (d *drain) await(ctx context.Context, hub *view.Hub, scope view.Scope) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	live, err := hub.Watch(ctx, scope)
	if err != nil {
		return err
	}
	limited, cancel := watchtools.ContextWithOptionalTimeout(ctx, d.timeout)
	defer cancel()
	var (
		out   = d.notes()
		fates []fate
	)
	for fleet := range live.Changes(limited, 250*time.Millisecond) {
		before := fates
		fates = d.fates(fleet, false)
		d.report.Remaining = fates
		for _, was := range before {
			if !slices.ContainsFunc(fates, func(f fate) bool { return f.Placement == was.Placement }) {
				out.Printf("%s has left\n", was.Placement)
			}
		}
		switch {
		case len(fates) == 0 && fleet.Stale == "":
			return nil
		case fleet.Stale == "" && !slices.ContainsFunc(fates, func(f fate) bool { return f.Next == "" }):
			printFates(out, fates)
			return failure.New("%s cannot leave without help", terminal.Count(len(fates), "placement")).Exit(failure.CodeWaiting).
				Then(`Do what the table says, and run the command again. "%s" calls the drain off.`, d.undo())
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	printFates(out, fates)
	return failure.New("%s had not left after %s", terminal.Count(len(fates), "placement"), d.timeout).Exit(failure.CodeTimeout).
		Then(`The drain goes on. Follow it with "%s".`, suggest.Nave("status", "--cluster", d.names[0], "-A", "--watch"))
}

func (d *drain) undo() suggest.Command {
	if d.selector != "" {
		return suggest.Nave("uncordon", "-l", d.selector)
	}
	return suggest.Nave(append([]string{"uncordon"}, d.names...)...)
}
