package status

import (
	"context"
	"strings"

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
	// Current marks the one being rolled out, and Stable the last whose rollout finished.
	Current bool `json:"current,omitempty"`
	Stable  bool `json:"stable,omitempty"`
	// Clusters is how many have it. It is absent if the caller may not read Works.
	Clusters *int `json:"clusters,omitempty"`
}

// HistoryCommand returns "history".
func HistoryCommand(s *session.Session) *cobra.Command {
	var format terminal.Format
	command := &cobra.Command{
		Use:   "history NAME",
		Short: "List a placement's revisions",
		Long: `List the revisions of a placement that the hub keeps, newest first: why each was made, and how
many clusters have it. "current" is being rolled out; "stable" is the last whose rollout finished.`,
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
		if !fleet.IsHidden(view.ResourceWorks) {
			r.Clusters = new(clusters[kept.Revision])
		}
		h.Revisions = append(h.Revisions, r)
	}
	return h, nil
}

func (h *history) print(out *terminal.Printer, status string) {
	if len(h.Revisions) == 0 {
		out.Printf("There is no revision yet. To see why: %s\n", status)
		return
	}
	rows := [][]any{{"REVISION", "STATE", "CLUSTERS", "AGE", "CAUSE"}}
	for _, r := range h.Revisions {
		var marks []string
		if r.Current {
			marks = append(marks, "current")
		}
		if r.Stable {
			marks = append(marks, "stable")
		}
		row := []any{r.Revision, strings.Join(marks, ","), "?", age(r.Time.Time), r.Cause}
		if r.Clusters != nil {
			row[2] = *r.Clusters
		}
		rows = append(rows, row)
	}
	out.Table("", rows)
}
