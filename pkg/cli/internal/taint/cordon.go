package taint

import (
	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// CordonCommand returns "cordon".
func CordonCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "cordon (CLUSTER... | -l SELECTOR)",
		Short: "Keep new placements off clusters",
		Long: `Keep new placements off clusters, with the taint nave.dev/cordoned:NoSelectIfNew. Placements that
are there stay, and are still updated.`,
		Example: `  kubectl nave cordon berlin
  kubectl nave cordon -l region=eu`,
	}
	command.RunE = newTainter(s, command).run("cordoned", adding(cordoned))
	return command
}

// UncordonCommand returns "uncordon".
func UncordonCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "uncordon (CLUSTER... | -l SELECTOR)",
		Short: "Undo cordon and drain",
		Long: `Take off the taints of "cordon" and "drain". Placements that select the clusters return, except those
with a count that has been filled elsewhere.`,
		Example: "  kubectl nave uncordon berlin",
	}
	command.RunE = newTainter(s, command).run("uncordoned", removingOurs)
	return command
}

func (t *tainter) run(done string, change edit) func(*cobra.Command, []string) error {
	return func(command *cobra.Command, args []string) error {
		names, err := t.clusters(command.Context(), args)
		if err != nil {
			return err
		}
		return t.finish(t.change(command.Context(), names, done, change))
	}
}
