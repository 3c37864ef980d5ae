package taint

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

type drain struct {
	*tainter
	wait    bool
	timeout time.Duration
	// names are sorted.
	names []string
}

// DrainCommand returns "drain".
func DrainCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "drain (CLUSTER... | -l SELECTOR)",
		Short: "Take every placement off clusters",
		Long: `Take every placement and its objects off clusters, with the taint nave.dev/drained:NoSelect, until
"uncordon". It first lists the placements there, and what will become of each.

A placement with a count leaves once its replacement is healthy. One that tolerates the taint
stays, and the brake holds one that would lose too many of its clusters.`,
		Example: `  kubectl nave drain berlin --dry-run
  kubectl nave drain berlin --wait`,
	}
	d := &drain{tainter: newTainter(s, command)}
	command.Flags().BoolVar(&d.wait, "wait", false, "Wait until the clusters are empty. Exits 3 if what remains needs a person, and 4 at the timeout.")
	command.Flags().DurationVar(&d.timeout, "timeout", 15*time.Minute, "How long to wait; 0 is for ever.")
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
	if d.report.Placements = d.fates(fleet, true); len(d.report.Placements) > 0 {
		printFates(d.notes(), d.report.Placements)
	} else {
		d.notes().Printf("No placement is there.\n")
	}
	if err := d.change(ctx, d.names, "marked as drained", adding(drained)); err != nil || !d.wait {
		return d.finish(err)
	}
	return d.finish(d.await(ctx, hub, scope))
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
		case len(fates) == 0:
			out.Printf("%s %s\n", terminal.Some(d.names), terminal.Good("drained"))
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
