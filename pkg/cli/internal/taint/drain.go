package taint

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

type drainOptions struct {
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

A placement with a count is removed once its replacement is healthy. One that tolerates the taint
stays, and the brake holds one that would lose too many of its clusters. Nothing leaves a frozen
cluster until "unfreeze".`,
		Example: `  kubectl nave drain berlin --dry-run
  kubectl nave drain berlin --wait
  kubectl nave drain -l region=eu --yes`,
	}
	d := &drainOptions{tainter: newTainter(s, command)}
	command.Flags().BoolVar(&d.wait, "wait", false, "Wait until the clusters are empty. Exits 3 if what remains needs manual action, and 4 at the timeout.")
	command.Flags().DurationVar(&d.timeout, "timeout", 15*time.Minute, "How long to wait; 0 is for ever.")
	command.Flags().BoolVarP(&d.yes, "yes", "y", false, "Do not ask on a terminal.")
	command.Flags().BoolVar(&d.full, "full", false, "Shorten no list of objects.")
	command.MarkFlagsMutuallyExclusive("wait", "dry-run")
	command.RunE = func(command *cobra.Command, args []string) error { return d.run(command.Context(), args) }
	return command
}

func (d *drainOptions) run(ctx context.Context, args []string) (err error) {
	if d.names, err = d.resolveClusters(ctx, args); err != nil {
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
	if fleet.IsHidden(view.ResourceWorks) {
		return failure.New("you may not read ManifestWorks, so what would be removed cannot be shown").Then("Ask the fleet's administrator for that right.")
	}
	d.report.Placements = d.impacts(fleet, true)
	if d.report.Forecast, err = removal.Predict(ctx, d.Session, fleet, scope, removalFilter(d.report.Placements)); err != nil {
		return err
	}
	if err := d.printAndConfirm(ctx, fleet); err != nil {
		return d.printReport(err)
	}
	if d.wait {
		return d.printReport(d.taintAndWait(ctx, hub, scope))
	}
	return d.printReport(d.taint(ctx))
}

// printAndConfirm prints what the drain would do and, on a terminal, asks whether to go ahead.
func (d *drainOptions) printAndConfirm(ctx context.Context, fleet *view.Fleet) error {
	messages := d.format.MessageStream(d.IOStreams)
	prompt := terminal.NewPrompt(d.IOStreams, messages)
	isNew := slices.ContainsFunc(d.names, func(name string) bool { return !hasDrainTaint(fleet.Cluster(name)) })
	shouldAsk := prompt != nil && isNew && !cmp.Or(d.yes, d.dryRun)
	if shouldAsk {
		messages = prompt.Out
	}
	out := terminal.New(messages)
	if len(d.report.Placements) == 0 {
		out.Printf("No placement is there.\n")
	} else {
		printImpacts(out, d.report.Placements)
		removal.PrintForecasts(out, d.report.Forecast, d.full)
	}
	d.printWarnings(out, fleet)
	if !shouldAsk {
		return nil
	}
	out.Printf("This drains %s. ", terminal.Strong(terminal.Some(d.names)))
	return prompt.Confirm(ctx, failure.New("nothing is drained").Exit(failure.CodeWaiting).Then("Run the command again and answer yes, or add --yes."))
}

// printWarnings says what holds the drain back, and what it will hold back.
func (d *drainOptions) printWarnings(out *terminal.Printer, fleet *view.Fleet) {
	if names := slices.DeleteFunc(slices.Clone(d.names), func(name string) bool { return !isFrozen(fleet.Cluster(name)) }); len(names) > 0 {
		out.Warnf("Nothing leaves a frozen cluster until you run: %s", d.Target.Line(suggest.Nave(append([]string{"unfreeze"}, names...)...)))
	}
	for i := range fleet.Placements {
		p := &fleet.Placements[i]
		unless := "unless the stage has a cluster again by then"
		if p.Object.GetSpec().Clusters.Count != nil {
			unless = "unless a replacement is in that stage"
		}
		for _, stage := range d.emptiedStages(p, fleet) {
			out.Warnf(`This empties stage %s of %s. Its next revision will wait for "%s", %s.`, stage, p.Owner(), d.Target.Line(suggest.On(p.Owner(), "confirm")), unless)
		}
	}
}

func hasDrainTaint(cluster *view.Cluster) bool {
	return cluster != nil && slices.ContainsFunc(cluster.Scheduling.Taints, func(t schedule.Taint) bool {
		return t.Key == drained.Key && t.Effect == drained.Effect
	})
}

func (d *drainOptions) taint(ctx context.Context) error {
	return d.editClusters(ctx, d.names, "marked as drained", addTaint(drained))
}

// taintAndWait also prints what the clusters have deleted and kept by the time the wait ends.
func (d *drainOptions) taintAndWait(ctx context.Context, hub *view.Hub, scope view.Scope) error {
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
	err = d.waitUntilDrained(ctx, hub, scope)
	out := d.messages()
	d.report.Outcomes = recorder.Result(ctx).Outcomes
	if len(d.report.Outcomes) > 0 {
		removal.Print(out, d.report.Outcomes, d.full)
		out.Printf("%s\n", removal.Total(d.report.Outcomes))
	}
	if err == nil {
		out.Printf("%s %s\n", terminal.Some(d.names), terminal.Good("drained"))
	}
	return err
}

func (d *drainOptions) waitUntilDrained(ctx context.Context, hub *view.Hub, scope view.Scope) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	live, err := hub.Watch(ctx, scope)
	if err != nil {
		return err
	}
	timeoutCtx, cancel := watchtools.ContextWithOptionalTimeout(ctx, d.timeout)
	defer cancel()
	var (
		out     = d.messages()
		notice  = freshness.Notice{Out: out}
		impacts []placementImpact
	)
	for fleet := range live.Changes(timeoutCtx, 250*time.Millisecond) {
		if fleet.Stale != "" {
			notice.Update(freshness.State{Confirmed: fleet.StaleSince, Cause: errors.New(fleet.Stale)})
			continue
		}
		notice.Update(freshness.State{})
		before := impacts
		impacts = d.impacts(fleet, false)
		d.report.Remaining = impacts
		for _, was := range before {
			if !slices.ContainsFunc(impacts, func(f placementImpact) bool { return f.Placement == was.Placement }) {
				out.Printf("%s has left\n", was.Placement)
			}
		}
		switch {
		case len(impacts) == 0:
			return nil
		case !slices.ContainsFunc(impacts, func(f placementImpact) bool { return f.Next == "" }):
			printImpacts(out, impacts)
			return failure.New("%s cannot leave without help", words.Count(len(impacts), "placement")).Exit(failure.CodeWaiting).
				Then(`Do what the table says, and run the command again. "%s" cancels the drain.`, d.uncordonCommand())
		}
	}
	if err := cmp.Or(ctx.Err(), notice.TimeoutError()); err != nil {
		return err
	}
	printImpacts(out, impacts)
	return failure.New("%s had not left after %s", words.Count(len(impacts), "placement"), d.timeout).Exit(failure.CodeTimeout).
		Then(`The drain continues. Follow it with "%s".`, suggest.Nave("status", "--cluster", d.names[0], "-A", "--watch"))
}

func (d *drainOptions) uncordonCommand() suggest.Command {
	if d.selector != "" {
		return suggest.Nave("uncordon", "-l", d.selector)
	}
	return suggest.Nave(append([]string{"uncordon"}, d.names...)...)
}
