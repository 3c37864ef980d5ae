package taint

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// FreezeCommand returns "freeze".
func FreezeCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "freeze (CLUSTER... | -l SELECTOR)",
		Short: "Keep every change off clusters",
		Long: `Keep every placement from changing, adding or removing anything on clusters, until "unfreeze". That
goes for rollbacks and expedited revisions too. The taint is nave.dev/frozen:NoSelectIfNew, and no
toleration overrides it.

Updates that the clusters already have go on, and they still repair drift. Rollouts pass over a
frozen cluster, unless its stage has no other. The command lists the placements that it holds.`,
		Example: `  kubectl nave freeze berlin
  kubectl nave freeze -l region=eu --dry-run`,
	}
	t := newTainter(s, command)
	command.RunE = func(command *cobra.Command, args []string) error { return t.freeze(command.Context(), args) }
	return command
}

func (t *tainter) freeze(ctx context.Context, args []string) error {
	names, err := t.resolveClusters(ctx, args)
	if err != nil {
		return err
	}
	// The taint comes first, since reading a large fleet takes time that an incident does not have.
	if err := t.editClusters(ctx, names, "frozen", addTaint(frozen)); err != nil {
		return t.printReport(err)
	}
	undo := suggest.Nave(append([]string{"unfreeze"}, names...)...)
	if t.selector != "" {
		undo = suggest.Nave("unfreeze", "-l", t.selector)
	}
	out := t.messages()
	out.Printf("No placement changes, adds or removes anything there, even to roll back. Drift is still repaired.\n")
	if t.report.Placements, err = t.readFreezeImpacts(ctx, names); err != nil {
		out.Warnf("the placements there cannot be listed: %s", err)
	} else if len(t.report.Placements) > 0 {
		printImpacts(out, t.report.Placements)
	}
	if !t.dryRun {
		out.Printf("To end it: %s\n", t.Target.Line(undo))
	}
	return t.printReport(nil)
}

func (t *tainter) readFreezeImpacts(ctx context.Context, names []string) (impacts []placementImpact, err error) {
	hub, err := view.Open(t.Session)
	if err != nil {
		return nil, err
	}
	scope := view.Scope{All: true}
	if len(names) == 1 {
		scope.Cluster = names[0]
	}
	fleet, err := hub.Read(ctx, scope)
	if err != nil {
		return nil, err
	}
	if fleet.IsHidden(view.ResourceWorks) {
		return nil, fmt.Errorf("you may not read %s", view.ResourceWorks)
	}
	for i := range fleet.Placements {
		impacts = append(impacts, freezeImpacts(&fleet.Placements[i], names)...)
	}
	return impacts, nil
}

// freezeImpacts says what freezing some clusters holds back of one placement.
func freezeImpacts(p *view.Placement, names []string) (impacts []placementImpact) {
	there := slices.DeleteFunc(slices.Clone(p.Deliveries), func(d view.Delivery) bool { return !slices.Contains(names, d.Cluster) || len(d.Works) == 0 })
	frozenIn := map[string]int32{}
	for _, delivery := range there {
		if delivery.State != view.Removing {
			frozenIn[delivery.Stage]++
		}
	}
	status := p.Object.GetStatus()
	for _, delivery := range there {
		outcome := fmt.Sprintf("stays on revision %s", view.RevisionNamed(status, delivery.Revision))
		switch {
		case delivery.Works.IsDeleted():
			outcome = "is leaving already"
		case delivery.State == view.Removing:
			outcome += ", and is not removed"
		case delivery.Desired != "" && !view.Delivers(status, delivery.Desired, delivery.Revision):
			outcome += fmt.Sprintf(", and does not get %s", view.RevisionNamed(status, delivery.Desired))
		}
		if stage := view.StageNamed(status, delivery.Stage); stage != nil && stage.Clusters > 0 && frozenIn[stage.Name] == stage.Clusters {
			outcome += fmt.Sprintf("; no new revision can pass stage %s, which has no other cluster", stage.Name)
		}
		i := slices.IndexFunc(impacts, func(other placementImpact) bool { return other.Outcome == outcome })
		if i < 0 {
			i = len(impacts)
			impacts = append(impacts, placementImpact{Placement: p.Owner().String(), Outcome: outcome})
		}
		impacts[i].Clusters = append(impacts[i].Clusters, delivery.Cluster)
	}
	return impacts
}
