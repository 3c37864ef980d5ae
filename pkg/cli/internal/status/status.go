// Package status implements the commands that show the current state of the fleet: status and history.
package status

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// statusOptions is one run of the command.
type statusOptions struct {
	*session.Session
	scope  view.Scope
	format terminal.Format
	watch  bool
	limit  int
	full   bool
	wait   follow.Flags

	hub *view.Hub
	// contents caches the details of the Works in fetched, so that a watch reads them only after a change.
	contents view.Contents
	fetched  works.Parts
	// failingSince is the StaleSince of a watch's last report.
	failingSince time.Time
}

// report is what the command prints. Its JSON format is stable.
type report struct {
	Problems []problem `json:"problems"`
	// AgentDownSince is the earliest time among AgentsDown. The rest is then out of date.
	AgentDownSince time.Time `json:"agentDownSince,omitzero"`
	*view.Fleet
	// Contents is set for one placement on one cluster.
	view.Contents
}

// Command returns "status".
func Command(s *session.Session) *cobra.Command {
	run := &statusOptions{Session: s, scope: view.Scope{Agents: true}}
	command := &cobra.Command{
		Use:   "status [NAME]",
		Short: "Show what is wrong, where and why",
		Long: `Show the fleet, one placement, one cluster, or one placement's objects on one cluster.

Problems come first. Clusters that share a cause are one entry, which names the object at fault
and the command to run next. So is each thing that a rollout waits for. For one placement it shows
the revision and version of each stage and cluster, and each check with its query, value and bounds.

It exits with 0 whatever it finds, unless it is to --wait for a rollout.`,
		Example: `  kubectl nave status
  kubectl nave status shop --watch
  kubectl nave status shop --wait
  kubectl nave status shop --cluster berlin
  kubectl nave status --cluster berlin -A`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: session.CompleteEach(s.CompletePlacements),
		RunE:              func(command *cobra.Command, args []string) error { return run.run(command.Context(), args) },
	}
	flags := command.Flags()
	s.ClusterFlag(command, &run.scope.Cluster, "Show only this member cluster.")
	flags.StringVarP(&run.scope.Selector, "selector", "l", "", "Show only placements with these labels.")
	flags.BoolVarP(&run.scope.All, "all-namespaces", "A", false, "Show every namespace's TenantPlacements too.")
	flags.BoolVarP(&run.watch, "watch", "w", false, "Keep following: redraw on a terminal, and otherwise print a line for each change.")
	flags.IntVar(&run.limit, "limit", 20, "The most entries in a list or table; 0 is all. With -o there is no limit.")
	flags.BoolVar(&run.full, "full", false, "Shorten no list or table, as --limit=0.")
	command.MarkFlagsMutuallyExclusive("limit", "full")
	run.wait.AddTo(command)
	command.MarkFlagsMutuallyExclusive("watch", "wait")
	command.MarkFlagsMutuallyExclusive("watch", "until-stage")
	run.format.AddFlag(command)
	return command
}

func (s *statusOptions) run(ctx context.Context, args []string) (err error) {
	if err := s.parseArgs(args); err != nil {
		return err
	}
	if s.hub, err = view.Open(s.Session); err != nil {
		return err
	}
	if s.watch {
		return s.runWatch(ctx)
	}
	if !s.wait.Wanted() {
		return s.printOnce(ctx)
	}
	placement, err := s.GetPlacement(ctx, s.Owner(s.scope.Name))
	if err != nil {
		return err
	}
	if err := s.wait.Check(placement); err != nil {
		return err
	}
	s.wait.Full = s.limit == 0
	// The user asks for no particular content, so an active rollback is not a failure.
	_, err = s.wait.Rollout(ctx, s.Session, s.format.MessageStream(s.IOStreams), placement, placement.GetStatus().Revision)
	if s.format == "" || ctx.Err() != nil {
		return err
	}
	return errors.Join(err, s.printOnce(ctx))
}

// printOnce prints the scope once.
func (s *statusOptions) printOnce(ctx context.Context) error {
	read := s.hub.Read
	if s.isFleetWide() {
		read = s.hub.ReadUnhealthy
	}
	fleet, err := read(ctx, s.scope)
	if err == nil {
		err = s.checkExists(fleet)
	}
	if err != nil {
		return err
	}
	r, err := s.buildReport(ctx, fleet)
	if err != nil {
		return err
	}
	return s.format.Print(s.Out, r, s.textOutput(r))
}

func (s *statusOptions) parseArgs(args []string) error {
	s.scope.Namespace = s.Tenant()
	if len(args) > 0 {
		s.scope.Name = args[0]
	}
	if s.full {
		s.limit = 0
	}
	switch {
	case len(args) > 0 && (s.scope.All || s.scope.Selector != ""):
		return failure.New("a name cannot be combined with -A or -l").Then("Give one or the other. A TenantPlacement is named with -n.")
	case s.wait.Wanted() && (len(args) == 0 || s.scope.Cluster != ""):
		return failure.New("--wait applies to one placement on all its clusters").Then("Give NAME, and leave out --cluster.")
	case s.limit < 0:
		return failure.New("--limit is negative").Then("Give a number of entries, or 0 for all.")
	}
	return nil
}

// isFleetWide reports whether the scope is many placements on many clusters.
func (s *statusOptions) isFleetWide() bool { return s.scope.Name == "" && s.scope.Cluster == "" }

// checkExists returns an error if the command names something that is not there.
func (s *statusOptions) checkExists(fleet *view.Fleet) error {
	if s.scope.Name != "" && len(fleet.Placements) == 0 {
		return session.NoPlacement(s.Owner(s.scope.Name))
	}
	// Works can outlive their ManagedCluster.
	hasDeliveries := slices.ContainsFunc(fleet.Placements, func(p view.Placement) bool { return len(p.Deliveries) > 0 })
	lacksCluster := len(fleet.Clusters) == 0 && !fleet.IsHidden(view.ResourceClusters)
	if s.scope.Cluster != "" && lacksCluster && !hasDeliveries {
		return session.NoCluster(s.scope.Cluster)
	}
	return nil
}

func (s *statusOptions) buildReport(ctx context.Context, fleet *view.Fleet) (*report, error) {
	shown := *fleet
	shown.Placements = slices.Clone(fleet.Placements)
	r := &report{Fleet: &shown, Problems: advisor{s.scope, s.Target, s.NaveNamespace}.findProblems(fleet)}
	if len(fleet.AgentsDown) > 0 {
		r.AgentDownSince = slices.MinFunc(fleet.AgentsDown, func(a, b view.AgentDown) int { return a.Since.Compare(b.Since) }).Since
	}
	switch {
	case s.isFleetWide():
		for i := range shown.Placements {
			shown.Placements[i].Deliveries = nil
		}
	case s.scope.Name == "":
		shown.Placements = slices.DeleteFunc(shown.Placements, func(p view.Placement) bool { return len(p.Deliveries) == 0 })
	case len(fleet.Placements) == 0:
	case s.scope.Cluster == "":
		shown.Clusters = slices.DeleteFunc(slices.Clone(fleet.Clusters), func(c view.Cluster) bool { return fleet.Placements[0].DeliveryTo(c.Name) == nil })
	case len(fleet.Placements[0].Deliveries) > 0:
		parts := fleet.Placements[0].Deliveries[0].Works
		// Lost pieces come back without a change of the Works.
		if isOutdated := !slices.Equal(parts, s.fetched) || s.contents.Unread.Cause != ""; isOutdated && fleet.Stale == "" {
			contents, err := s.hub.Contents(ctx, s.Owner(s.scope.Name), s.scope.Cluster)
			if err != nil {
				return r, err
			}
			s.contents = contents
			s.fetched = parts
		}
		r.Contents = s.contents
	}
	return r, nil
}
