package taint

import (
	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// UnfreezeCommand returns "unfreeze".
func UnfreezeCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "unfreeze (CLUSTER... | -l SELECTOR)",
		Short: "Undo freeze",
		Long: `Take off the taint of "freeze". Each placement there catches up with its stage, within the budget and
the window, and removals that were waiting go ahead.`,
		Example: "  kubectl nave unfreeze berlin",
	}
	t := newTainter(s, command)
	t.explain = t.explainRemainingTaints
	command.RunE = t.runE("unfrozen", removeTaints(isFreeze))
	return command
}
