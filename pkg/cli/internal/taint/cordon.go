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
	command.RunE = newTainter(s, command).runE("cordoned", addTaint(cordoned))
	return command
}
