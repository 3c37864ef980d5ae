// Package explain holds the command that says where each cluster stands with a placement, and why.
package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// explanation is what explain says. Its JSON is what -o prints.
type explanation struct {
	reporting.Subject
	Revision string `json:"revision,omitempty"`
	// Choice says how many clusters each filter turned away.
	Choice string `json:"choice,omitempty"`
	// Stall is why no cluster changes at all.
	Stall *reporting.Problem `json:"stall,omitempty"`
	// Next is what would end the stall.
	Next     []step         `json:"next,omitempty"`
	Clusters []clusterEntry `json:"clusters"`
	Notes    []string       `json:"notes,omitempty"`
}

// clusterEntry is where one cluster stands with a placement.
type clusterEntry struct {
	Cluster string `json:"cluster"`
	// Outcome, Reason and Why are the scheduler's verdict, if the caller may read what it goes by.
	Outcome schedule.Outcome `json:"outcome,omitempty"`
	Reason  schedule.Reason  `json:"reason,omitempty"`
	Why     string           `json:"why,omitempty"`
	// Score is the sum of the preferences, for a placement that has any.
	Score *float64 `json:"score,omitempty"`
	Stage string   `json:"stage,omitempty"`
	// Revision is the one that its Works carry.
	Revision string `json:"revision,omitempty"`
	// State and Message say how it is doing, or what it waits for.
	State   string `json:"state,omitempty"`
	Message string `json:"message,omitempty"`
	// Assumed names the objects that count as healthy without having reported a status.
	Assumed string `json:"assumed,omitempty"`
	Next    []step `json:"next,omitempty"`

	labels string
}

// step is something that a person can do.
type step struct {
	Purpose string `json:"purpose"`
	Command string `json:"command"`
}

// Command returns "explain".
func Command(s *session.Session) *cobra.Command {
	var (
		format terminal.Format
		full   bool
	)
	command := &cobra.Command{
		Use:   "explain NAME [--cluster CLUSTER]",
		Short: "Say why a cluster was or was not chosen, and what it is waiting for",
		Long: `Say why a cluster was or was not chosen, what it is waiting for, and which command would move it on.
Without a cluster, it groups all clusters by reason. The cluster may also follow NAME, without the flag.`,
		Example: `  kubectl nave explain shop
  kubectl nave explain shop --cluster paris`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: session.CompleteEach(s.CompletePlacements, s.CompleteClusters),
	}
	format.AddFlag(command)
	s.ClusterFlag(command, new(string), "Explain only this member cluster.")
	command.Flags().BoolVar(&full, "full", false, "Name every cluster.")
	command.RunE = func(command *cobra.Command, args []string) error {
		cluster, err := session.FlagOrSecondArg(command, "cluster", args)
		if err != nil {
			return err
		}
		placement, err := s.Placement(command.Context(), s.Owner(args[0]))
		if err != nil {
			return err
		}
		e, err := explain(command.Context(), s, placement, cluster)
		if err != nil {
			return err
		}
		return format.Print(s.Out, e, func(out *terminal.Printer) { e.print(&reporting.Printer{Printer: out, Full: full}, cluster) })
	}
	return command
}

// explain explains one cluster, or all if that is "".
func explain(ctx context.Context, s *session.Session, placement v1alpha1.Placement, cluster string) (*explanation, error) {
	owner, status := works.OwnerOf(placement), placement.GetStatus()
	e := &explanation{Subject: reporting.Subject(owner), Revision: status.Revision, Clusters: []clusterEntry{}}
	a := &advisor{target: s.Target, owner: owner, placement: placement}
	hub, err := forecast.Open(s)
	if err != nil {
		return nil, err
	}
	if status.ObservedGeneration != placement.GetGeneration() {
		e.Notes = append(e.Notes, "The hub has not yet seen the latest change. If that lasts, see whether its agent runs.")
	}
	facts, err := hub.Gather(ctx, placement)
	switch {
	case placement.GetDeletionTimestamp() != nil:
		e.Notes = append(e.Notes, "It is being deleted.")
		return e, e.fromReports(ctx, s, a, cluster, nil)
	case apierrors.IsForbidden(err):
		e.Notes = append(e.Notes, "You may not read the fleet, so this is only what the placement's status says.")
		return e, e.fromReports(ctx, s, a, cluster, nil)
	case err != nil:
		return nil, err
	}
	a.facts = facts
	if cluster != "" && facts.Barred == nil && facts.ByName[cluster] == nil && facts.Works[cluster] == nil && !slices.Contains(placement.GetSpec().Clusters.Names, cluster) {
		return nil, session.NoCluster(cluster)
	}
	sources, err := hub.Resolve(ctx, placement)
	if facts.Revisions == nil || err != nil {
		e.Notes = append(e.Notes, "You cannot read the placement's content, so what a cluster waits for is taken from its status.")
		// If the choice fails, the status says why.
		choice, _ := facts.Choose(time.Now())
		return e, e.fromReports(ctx, s, a, cluster, choice)
	}
	next, err := facts.Decide(ctx, sources, time.Now())
	if err != nil {
		return nil, err
	}
	e.fromForecast(next, a, cluster)
	return e, nil
}

func (e *explanation) fromForecast(f *forecast.Forecast, a *advisor, only string) {
	if f.Stall != nil {
		e.Stall = &reporting.Problem{Reason: f.Stall.Reason, Message: f.Stall.Message}
	} else if f.New {
		e.Notes = append(e.Notes, "The hub has yet to make a revision of what the sources now hold.")
	}
	switch c := meta.FindStatusCondition(f.Status.Conditions, v1alpha1.ConditionStalled); {
	case c == nil:
	case c.Reason == v1alpha1.ReasonRolledBack:
		e.Notes = append(e.Notes, "Until the source changes, it stays "+f.Target.Cause)
	case c.Reason == v1alpha1.ReasonNothingDelivered:
		e.Stall = &reporting.Problem{Reason: c.Reason, Message: c.Message}
		e.Next = a.stepsForStall(c.Reason)
	}
	if f.Schedule == nil {
		return
	}
	e.Choice = f.Schedule.Message
	for _, verdict := range f.Schedule.Verdicts {
		if only != "" && verdict.Cluster != only {
			continue
		}
		entry, turn := a.newEntry(verdict), f.Rollout.Turns[verdict.Cluster]
		if len(f.Placement.GetSpec().Rollout.Stages) > 0 {
			entry.Stage = turn.Stage
		}
		entry.State, entry.Message = stateOf(f, verdict)
		entry.Next = a.nextSteps(entry, turn.Behind)
		e.Clusters = append(e.Clusters, entry)
	}
}

// stateOf says how a cluster is doing, or what it waits for. Both are empty if it has nothing and is to get nothing.
func stateOf(f *forecast.Forecast, verdict schedule.Verdict) (state, message string) {
	name := verdict.Cluster
	parts, turn, report := f.Works[name], f.Rollout.Turns[name], f.Works[name].Report()
	chosen, silent := verdict.Outcome == schedule.Chosen, f.ByName[name] != nil && !f.ByName[name].Reachable()
	for _, p := range f.Placement.GetStatus().Problems {
		if p.Cluster == name && slices.Contains(unforeseen, p.Reason) {
			return p.Reason, p.Message
		}
	}
	switch awaited, overdue, waiting := f.Rollout.Confirmation, f.Rollout.Overdue[name], f.Rollout.Waiting[name]; {
	case !chosen && len(parts) == 0:
		return "", ""
	case verdict.Outcome == schedule.Keep:
		return stateKept, "it keeps what it has, and gets no updates"
	case f.Stall != nil && (chosen || !parts.Leaving()):
		return stateStalled, "nothing changes while the placement is stalled"
	case awaited != nil && slices.Contains(awaited.Leaving, name):
		return v1alpha1.ReasonAwaitingConfirmation, "the brake holds: the placement " + awaited.Message
	case overdue != nil:
		return overdue.Reason, overdue.Message
	case silent:
		return v1alpha1.ReasonUnreachable, view.UnreachableMessage
	case !chosen && waiting != nil:
		return waiting.Reason, waiting.Message
	case !chosen:
		return v1alpha1.ReasonRemoving, cmp.Or(report.Message, "waiting for the cluster's agent to remove the objects")
	case turn.Awaits != nil:
		return turn.Awaits.Reason, turn.Awaits.Message
	case f.Unbound[name] != nil:
		return f.Unbound[name].Reason, f.Unbound[name].Message
	case !turn.Current:
		return stateDue, "the hub is about to update it"
	case len(parts) == 0:
		return v1alpha1.ReasonNothingDelivered, "the overrides omit every object on this cluster"
	case report.Healthy && !report.Drifted && !report.Held:
		return v1alpha1.ReasonHealthy, "it has the current revision"
	}
	return cmp.Or(report.Reason, v1alpha1.ReasonProgressing), cmp.Or(report.Message, "waiting for its agent")
}

// unforeseen are the reasons that only the hub knows: a failed write of its own, and what other placements need.
var unforeseen = []string{v1alpha1.ReasonWriteFailed, v1alpha1.ReasonAwaitingDependents, v1alpha1.ReasonAwaitingHandover}

// States beside the API's reasons.
const (
	stateDue     = "Due"
	stateKept    = "Kept"
	stateStalled = "Stalled"
)

// fromReports goes by the placement's status and Works, and by the choice of clusters if that is known.
func (e *explanation) fromReports(ctx context.Context, s *session.Session, a *advisor, only string, choice *schedule.Result) error {
	_, p, err := view.ReadPlacement(ctx, s, a.owner, only)
	if err != nil {
		return err
	}
	if c := meta.FindStatusCondition(p.Object.GetStatus().Conditions, v1alpha1.ConditionScheduled); c != nil && p.Object.GetDeletionTimestamp() == nil {
		e.Choice = c.Message
	}
	if p.State == view.Stalled {
		e.Stall = &reporting.Problem{Reason: p.Reason, Message: p.Message}
		e.Next = a.stepsForStall(p.Reason)
	}
	if choice == nil && p.Assumed != "" {
		e.Notes = append(e.Notes, "Its "+p.Assumed)
	}
	var verdicts []schedule.Verdict
	if choice != nil {
		verdicts = choice.Verdicts
	} else {
		e.Notes = append(e.Notes, fmt.Sprintf("It is %s: %s.", p.State, p.Message))
		for _, d := range p.Deliveries {
			verdicts = append(verdicts, schedule.Verdict{Cluster: d.Cluster})
		}
	}
	for _, verdict := range verdicts {
		if only != "" && verdict.Cluster != only {
			continue
		}
		entry := a.newEntry(verdict)
		if d := p.DeliveryTo(verdict.Cluster); d != nil {
			entry.Stage, entry.Revision, entry.State, entry.Message = d.Stage, d.Revision, cmp.Or(d.Reason, string(d.State)), d.Message
			if entry.Assumed = d.Assumed; d.Reason == view.ReasonAssumed {
				entry.State = v1alpha1.ReasonHealthy
				entry.Message = ""
			}
		}
		entry.Next = a.nextSteps(entry, entry.Stage)
		e.Clusters = append(e.Clusters, entry)
	}
	if only != "" && len(e.Clusters) == 0 {
		e.Notes = append(e.Notes, "It names no problem on "+only+".")
	}
	return nil
}

func (a *advisor) newEntry(verdict schedule.Verdict) clusterEntry {
	entry := clusterEntry{Cluster: verdict.Cluster, Outcome: verdict.Outcome, Reason: verdict.Reason, Why: verdict.Message}
	if a.facts == nil {
		return entry
	}
	if parts := a.facts.Works[entry.Cluster]; len(parts) > 0 {
		entry.Revision = parts[0].Revision
		entry.Assumed = parts.Report().Assumed
	}
	if cluster := a.facts.ByName[entry.Cluster]; cluster != nil {
		entry.labels = labels.Set(cluster.Labels).String()
	}
	ranked := entry.Outcome == schedule.Chosen || entry.Reason == schedule.ReasonOutranked || entry.Reason == schedule.ReasonSpread
	if ranked && len(a.placement.GetSpec().Clusters.Prefer) > 0 {
		entry.Score = &verdict.Score
	}
	return entry
}
