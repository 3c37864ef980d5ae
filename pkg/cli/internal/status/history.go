package status

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// history is what the command prints. Its JSON format is stable.
type history struct {
	Revisions []revision `json:"revisions"`
}

type revision struct {
	v1alpha1.RevisionStatus
	// Current marks the newest, and Stable the last whose rollout finished.
	Current bool `json:"current,omitempty"`
	Stable  bool `json:"stable,omitempty"`
	// RunBy names the stages that run it, TakenBy those that are taking it, and AwaitedBy those that it waits to enter.
	RunBy     []string `json:"runBy,omitempty"`
	TakenBy   []string `json:"takenBy,omitempty"`
	AwaitedBy []string `json:"awaitedBy,omitempty"`
	// Clusters is how many have it. It is absent if the caller may not read Works.
	Clusters *int `json:"clusters,omitempty"`
}

// HistoryCommand returns "history".
func HistoryCommand(s *session.Session) *cobra.Command {
	var format terminal.Format
	command := &cobra.Command{
		Use:   "history NAME",
		Short: "List a placement's revisions",
		Long: `List the revisions of a placement that the hub keeps, newest first: the version, the stages and the
number of clusters that have it, and why it was made. Under each are its message, and who ordered,
approved or confirmed what, when and why.

"current" is the newest; "stable" is the last whose rollout finished.`,
		Example:           "  kubectl nave history shop",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: session.CompleteEach(s.CompletePlacements),
		RunE: func(command *cobra.Command, args []string) error {
			h, err := readHistory(command.Context(), s, args[0])
			if err != nil {
				return err
			}
			return format.Print(s.Out, h, func(out *terminal.Printer) { h.print(out, s.Target.Line(suggest.On(s.Owner(args[0]), "status"))) })
		},
	}
	format.AddFlag(command)
	return command
}

func readHistory(ctx context.Context, s *session.Session, name string) (*history, error) {
	fleet, p, err := view.ReadPlacement(ctx, s, s.Owner(name), "")
	if err != nil {
		return nil, err
	}
	clusters := map[string]int{}
	for _, d := range p.Deliveries {
		clusters[d.Revision]++
	}
	status, h := p.Object.GetStatus(), &history{Revisions: []revision{}}
	for _, kept := range status.History {
		r := revision{RevisionStatus: kept, Current: kept.Revision == status.Revision, Stable: kept.Revision == status.Rollout.Stable}
		r.addStages(status.Stages)
		if !fleet.IsHidden(view.ResourceWorks) {
			r.Clusters = new(clusters[kept.Revision])
		}
		h.Revisions = append(h.Revisions, r)
	}
	return h, nil
}

func (r *revision) addStages(stages []v1alpha1.StageStatus) {
	for _, stage := range stages {
		switch {
		case stage.Clusters == 0:
		case stage.Revision == r.Revision:
			r.RunBy = append(r.RunBy, stage.Name)
		case stage.Target == r.Revision:
			r.TakenBy = append(r.TakenBy, stage.Name)
		case stage.Candidate == r.Revision:
			r.AwaitedBy = append(r.AwaitedBy, stage.Name)
		}
	}
}

func (h *history) print(out *terminal.Printer, status string) {
	if len(h.Revisions) == 0 {
		out.Printf("There is no revision yet. To see why: %s\n", status)
		return
	}
	const stagesColumn = "STAGES"
	rows := [][]any{{"REVISION", versionColumn, "STATE", stagesColumn, "CLUSTERS", "AGE", "CAUSE"}}
	for _, r := range h.Revisions {
		rows = append(rows, r.row())
	}
	// The details go between the table's lines, where they must not widen its columns.
	var table strings.Builder
	terminal.New(&table).Table("", withoutEmptyColumn(withoutEmptyColumn(rows, versionColumn), stagesColumn))
	lines := strings.Split(table.String(), "\n")
	out.Printf("%s\n", lines[0])
	for i, r := range h.Revisions {
		out.Printf("%s\n", lines[i+1])
		if r.Message != "" {
			out.Printf("  %s %s\n", terminal.Faint("Message:"), r.Message)
		}
		for _, order := range r.Orders {
			out.Printf("  %s  %s\n", terminal.Faint(order.Time.UTC().Format(time.RFC3339)), describeOrder(order))
		}
	}
}

func (r *revision) row() []any {
	var marks []string
	if r.Current {
		marks = append(marks, "current")
	}
	if r.Stable {
		marks = append(marks, "stable")
	}
	stages := slices.Clone(r.RunBy)
	for _, name := range r.TakenBy {
		stages = append(stages, name+" (taking)")
	}
	for _, name := range r.AwaitedBy {
		stages = append(stages, name+" (next)")
	}
	clusters := "?"
	if r.Clusters != nil {
		clusters = strconv.Itoa(*r.Clusters)
	}
	return []any{r.Revision, truncate(r.Version, versionWidth), strings.Join(marks, ","), strings.Join(stages, ", "), clusters, age(r.Time.Time), r.Cause}
}

// pastTenses say what an order did.
var pastTenses = map[v1alpha1.OrderAction]string{
	v1alpha1.ActionApprove: "approved", v1alpha1.ActionConfirm: "confirmed", v1alpha1.ActionPause: "paused", v1alpha1.ActionRollback: "rolled back",
	v1alpha1.ActionExpedite: "expedited", v1alpha1.ActionRetry: "retried", v1alpha1.ActionRestart: "restarted", v1alpha1.ActionAbandon: "abandoned",
}

// describeOrder returns, for example, "approved in stage prod by ops@example.com: CHG-12".
func describeOrder(order v1alpha1.OrderRecord) string {
	text := cmp.Or(pastTenses[order.Action], string(order.Action))
	if order.Stage != "" {
		text += " in stage " + order.Stage
	}
	if order.Cluster != "" {
		text += " on " + order.Cluster
	}
	if order.By != "" {
		text += " by " + order.By
	}
	if order.Confirmed != "" {
		text += " (" + order.Confirmed + ")"
	}
	if order.Reason != "" {
		text += ": " + order.Reason
	}
	return text
}
