package taint

import (
	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// UncordonCommand returns "uncordon".
func UncordonCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "uncordon (CLUSTER... | -l SELECTOR)",
		Short: "Undo cordon and drain",
		Long: `Take off the taints of "cordon" and "drain". Placements that select the clusters return, except those
with a count that has been filled elsewhere. A frozen cluster stays frozen.`,
		Example: "  kubectl nave uncordon berlin",
	}
	t := newTainter(s, command)
	t.explain = t.explainRemainingTaints
	command.RunE = t.runE("uncordoned", removeTaints(isCordonOrDrain))
	return command
}
