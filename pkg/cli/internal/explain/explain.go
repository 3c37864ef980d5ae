// Package explain implements the command that shows the state of a placement on each cluster, and its reason.
package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/advice"
	"github.com/nave-fleet/nave/pkg/cli/internal/forecast"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// explanation is the result of explain. Its JSON is what -o prints.
type explanation struct {
	reporting.Subject
	// Revision is the newest, and Version what people call it.
	Revision string `json:"revision,omitempty"`
	Version  string `json:"version,omitempty"`
	// Choice says how many clusters each filter rejected.
	Choice string `json:"choice,omitempty"`
	// Stall is why the placement needs manual action.
	Stall *reporting.Problem `json:"stall,omitempty"`
	// Next is what would end the stall.
	Next []step `json:"next,omitempty"`
	// Waits are what the rollout waits for.
	Waits    []waitEntry    `json:"waits,omitempty"`
	Clusters []clusterEntry `json:"clusters"`
	Notes    []string       `json:"notes,omitempty"`

	status *v1alpha1.PlacementStatus
}

// waitEntry is a wait of the rollout, and what would end it.
type waitEntry struct {
	v1alpha1.Wait
	Next []step `json:"next,omitempty"`
}

// clusterEntry is the state of the placement on one cluster.
type clusterEntry struct {
	Cluster string `json:"cluster"`
	// Outcome, Reason and Why are the scheduler's verdict, if the caller may read the scheduler's input.
	Outcome schedule.Outcome `json:"outcome,omitempty"`
	Reason  schedule.Reason  `json:"reason,omitempty"`
	Why     string           `json:"why,omitempty"`
	// Score is the sum of the preferences, for a placement that has any.
	Score *float64 `json:"score,omitempty"`
	Stage string   `json:"stage,omitempty"`
	// Revision is the one that its Works carry, and Version what people call it.
	Revision string `json:"revision,omitempty"`
	Version  string `json:"version,omitempty"`
	// State and Message say how it is doing, or what it waits for.
	State   string `json:"state,omitempty"`
	Message string `json:"message,omitempty"`
	// Assumed names the objects that count as healthy without having reported a status.
	Assumed string `json:"assumed,omitempty"`
	// Checks are those that its stage has yet to decide on its revision, and those that have failed on it.
	Checks []view.Check `json:"checks,omitempty"`
	Next   []step       `json:"next,omitempty"`

	labels string
}

// step is a command that the user can run.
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
		Long: `Say why a cluster was or was not chosen, what it is waiting for, and which command would unblock it.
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
		placement, err := s.GetPlacement(command.Context(), s.Owner(args[0]))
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

// explain explains one cluster, or all if cluster is "".
func explain(ctx context.Context, s *session.Session, placement v1alpha1.Placement, cluster string) (*explanation, error) {
	owner := works.OwnerOf(placement)
	status := placement.GetStatus()
	a := &advisor{target: s.Target, owner: owner, placement: placement, summary: new(view.Summarize(placement, nil))}
	e := &explanation{Subject: reporting.Subject(owner), Revision: status.Revision, Version: a.summary.Version, Clusters: []clusterEntry{}, status: status}
	for _, wait := range advice.Waits(a.summary) {
		e.Waits = append(e.Waits, waitEntry{wait, a.stepsForWait(wait)})
	}
	if status.ObservedGeneration != placement.GetGeneration() {
		e.Notes = append(e.Notes, "The hub has not yet seen the latest change. If that lasts, check that its agent is running.")
	}
	e.Notes = append(e.Notes, notesOnCopies(placement.GetSpec().Overrides)...)
	hub, err := forecast.Open(s)
	if err != nil {
		return nil, err
	}
	input, err := hub.Gather(ctx, placement)
	switch {
	case placement.GetDeletionTimestamp() != nil:
		e.Notes = append(e.Notes, "It is being deleted.")
		return e, e.addFromStatus(ctx, s, a, cluster, nil)
	case apierrors.IsForbidden(err):
		e.Notes = append(e.Notes, "You may not read the fleet, so this is only what the placement's status says.")
		return e, e.addFromStatus(ctx, s, a, cluster, nil)
	case err != nil:
		return nil, err
	}
	if cluster != "" && !slices.Contains(placement.GetSpec().Clusters.Names, cluster) {
		if err := input.CheckCluster(cluster); err != nil {
			return nil, err
		}
	}
	a.snapshot = input.Snapshot
	e.Notes = append(e.Notes, input.NotesOnOthers()...)
	// This is about what the hub has, so nothing is fetched or rendered here.
	hub.FetchesNothing = true
	input.RendersNothing = true
	if reason := a.summary.Reason; reason == v1alpha1.ReasonFetching || reason == v1alpha1.ReasonFetchFailed || reason == v1alpha1.ReasonVerificationFailed {
		if reason == v1alpha1.ReasonFetching {
			e.Notes = append(e.Notes, "The hub has yet to make a revision of the current sources: "+a.summary.Message+".")
		}
		return e, e.addFromStatus(ctx, s, a, cluster, plan.SelectClusters(input.Snapshot))
	}
	sources, err := hub.ReadSources(ctx, placement)
	if err != nil || !input.CanReadRevisions() || len(input.Unread) > 0 {
		e.Notes = append(e.Notes, "You cannot read the placement's content, so what a cluster waits for is taken from its status.")
		return e, e.addFromStatus(ctx, s, a, cluster, plan.SelectClusters(input.Snapshot))
	}
	result, err := input.Compute(ctx, sources.Sources)
	if err != nil {
		return nil, err
	}
	if len(result.RenderRequests) > 0 {
		// Only the status says why a chart has not been rendered.
		return e, e.addFromStatus(ctx, s, a, cluster, result.Schedule)
	}
	e.addFromResult(result.Result, a, cluster)
	return e, nil
}

// addFromResult fills in the explanation from the planner's result.
func (e *explanation) addFromResult(result *plan.Result, a *advisor, only string) {
	if result.Stall != nil {
		e.Stall = &reporting.Problem{Reason: result.Stall.Reason, Message: result.Stall.Message}
		e.Next = a.stepsForStall(result.Stall.Reason)
	} else if len(result.Revisions) > 0 {
		e.Notes = append(e.Notes, "The hub has yet to make a revision of the current sources.")
	}
	switch c := meta.FindStatusCondition(result.Status.Conditions, v1alpha1.ConditionStalled); {
	case c == nil:
	case c.Reason == v1alpha1.ReasonRolledBack:
		e.Notes = append(e.Notes, "Until the source changes, it stays "+view.HistoryEntry(&result.Status, view.LeadingRevision(&result.Status)).Cause)
	case c.Reason == v1alpha1.ReasonNothingDelivered:
		e.Stall = &reporting.Problem{Reason: c.Reason, Message: c.Message}
		e.Next = a.stepsForStall(c.Reason)
	}
	if result.Schedule != nil {
		e.Choice = result.Schedule.Message
		e.Clusters = a.newEntries(result.Schedule.Verdicts, result.Clusters, only)
	}
}

// addFromStatus fills in the explanation from the placement's stored status and its Works, as "status"
// does. selected is nil if the scheduler's verdicts are not known.
func (e *explanation) addFromStatus(ctx context.Context, s *session.Session, a *advisor, only string, selected *schedule.Result) error {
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
	var verdicts []schedule.Verdict
	if selected != nil {
		verdicts = selected.Verdicts
	} else {
		if p.Assumed != "" {
			e.Notes = append(e.Notes, "Its "+p.Assumed)
		}
		e.Notes = append(e.Notes, fmt.Sprintf("It is %s: %s.", p.State, p.Message))
		for _, d := range p.Deliveries {
			verdicts = append(verdicts, schedule.Verdict{Cluster: d.Cluster})
		}
	}
	e.Clusters = a.newEntries(verdicts, p.ClusterStates, only)
	if only != "" && len(e.Clusters) == 0 {
		e.Notes = append(e.Notes, "Its status names no problem on "+only+".")
	}
	return nil
}

// newEntries returns an entry for each verdict, or only for one cluster's.
func (a *advisor) newEntries(verdicts []schedule.Verdict, states []plan.ClusterState, only string) []clusterEntry {
	byName := make(map[string]plan.ClusterState, len(states))
	for _, state := range states {
		byName[state.Cluster] = state
	}
	entries := []clusterEntry{}
	for _, verdict := range verdicts {
		if only == "" || verdict.Cluster == only {
			entries = append(entries, a.newEntry(verdict, byName[verdict.Cluster]))
		}
	}
	return entries
}

// newEntry joins the scheduler's verdict with the planner's state, which is zero for a cluster that has and gets nothing.
func (a *advisor) newEntry(verdict schedule.Verdict, state plan.ClusterState) clusterEntry {
	entry := clusterEntry{
		Cluster: verdict.Cluster, Outcome: verdict.Outcome, Reason: verdict.Reason, Why: verdict.Message,
		Stage: state.Stage, Revision: state.Revision(), Assumed: state.Report.Assumed,
	}
	entry.Version = view.HistoryEntry(a.placement.GetStatus(), entry.Revision).Version
	entry.State, entry.Message = describeState(&state)
	entry.addChecks(a.placement.GetStatus())
	if verdict.Reason == schedule.ReasonLabelMismatch {
		entry.labels = labels.Set(a.snapshot.Fleet.ByName[verdict.Cluster].Labels).String()
	}
	isRanked := verdict.Outcome == schedule.Chosen || verdict.Reason == schedule.ReasonOutranked || verdict.Reason == schedule.ReasonSpread
	if isRanked && len(a.placement.GetSpec().Clusters.Prefer) > 0 {
		entry.Score = &verdict.Score
	}
	entry.Next = a.nextSteps(entry, state.AwaitedStage)
	return entry
}

// stateKept is shown for a cluster that the scheduler neither selects nor removes the placement from.
const stateKept = "Kept"

// describeState picks the part of a ClusterState to show: what the cluster waits for, and otherwise the reason for its state.
func describeState(c *plan.ClusterState) (state, message string) {
	switch {
	case c.Outcome == schedule.Keep:
		return stateKept, "it keeps what it has, and gets no updates"
	case c.Awaits != nil && c.Reason != v1alpha1.ReasonProgressDeadlineExceeded:
		return c.Awaits.Reason, c.Awaits.Message
	case c.State == plan.Healthy && c.Report.Uncopied != "":
		return v1alpha1.ReasonHealthy, c.Report.Uncopied
	case c.State == plan.Healthy && len(c.Works) > 0 && c.Stage != "":
		return v1alpha1.ReasonHealthy, "it has the current revision of its stage"
	case c.State == plan.Healthy && len(c.Works) > 0:
		return v1alpha1.ReasonHealthy, "it has the current revision"
	}
	return c.Reason, c.Message
}
