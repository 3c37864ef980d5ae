package order

import (
	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
)

// RestartCommand returns "restart".
func RestartCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "restart NAME",
		Short: "Restart a placement's workloads",
		Long: `Make a new revision that restarts a placement's Deployments, StatefulSets and DaemonSets. It goes
through the same stages and budget as any other.`,
		Example: "  kubectl nave restart shop --wait",
	}
	c := newIssuer(s, command)
	c.wait.AddTo(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		object, err := s.GetPlacement(command.Context(), s.Owner(args[0]))
		if err != nil {
			return err
		}
		return c.orderAndFollow(command.Context(), object, v1alpha1.OrderSpec{Action: v1alpha1.ActionRestart})
	}
	return command
}
