package order

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// ConfirmCommand returns "confirm".
func ConfirmCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "confirm NAME",
		Short: "Let a removal that the brake holds go ahead",
		Long: `Show what the brake holds back, and let exactly that go ahead.

On a terminal it asks. Elsewhere it exits with 3 and prints a token, to be given with --token. A
token stands for what was shown with it, and is refused if that has changed since. With --wait it
prints what the clusters then deleted and kept.

In this command --token is not kubectl's bearer token, so credentials must come from the kubeconfig.`,
		Example: `  kubectl nave confirm shop
  kubectl nave confirm shop --token xqmbdtkw`,
	}
	c := newIssuer(s, command)
	c.wait.AddTo(command)
	// No completion: it would fill in a token for a removal that the user has not reviewed.
	token := command.Flags().String("token", "", "The token that was printed with what is held back. It is not a bearer token.")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("token", cobra.NoFileCompletions))
	command.RunE = func(command *cobra.Command, args []string) error {
		return c.confirm(command.Context(), args[0], *token)
	}
	return command
}

func (c *issuer) confirm(ctx context.Context, name, token string) error {
	fleet, p, err := view.ReadPlacement(ctx, c.Session, c.Owner(name), "")
	if err != nil {
		return err
	}
	if p.Confirmation == nil {
		return failure.New("%s has nothing waiting for confirmation", p.Owner()).Then(`"%s" shows its state.`, suggest.On(p.Owner(), "status"))
	}
	out, prompt := c.messages(), terminal.NewPrompt(c.IOStreams, c.messages())
	if prompt != nil && token == "" {
		out = prompt.Out
	}
	if err := c.printPendingRemoval(ctx, terminal.New(out), fleet, p, c.wait.Full); err != nil {
		return err
	}
	const ifMeant = `If that is what you want, run "%s". Otherwise undo the change.`
	again := suggest.On(p.Owner(), "confirm", "--token", suggest.Name(p.Confirmation.Token))
	switch {
	case token == p.Confirmation.Token:
	case token != "":
		return failure.New("the token does not match the removal that is waiting now").Then(ifMeant, again)
	case prompt == nil:
		return failure.New("nothing is confirmed without a token or a terminal").Exit(failure.CodeWaiting).Then(ifMeant, again)
	default:
		declined := failure.New("nothing is confirmed").Exit(failure.CodeWaiting).Then("Undo the change, or run the command again and answer yes.")
		if err := prompt.Confirm(ctx, declined); err != nil {
			return err
		}
	}
	return c.orderAndFollow(ctx, p, v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: p.Confirmation.Token})
}

// printPendingRemoval prints all that a confirmation would remove, since the hub's message names only five clusters.
func (c *issuer) printPendingRemoval(ctx context.Context, out *terminal.Printer, fleet *view.Fleet, p *view.Placement, full bool) error {
	out.Printf("%s is held: %s\n", terminal.Strong(p.Owner().String()), p.Confirmation.Message)
	var leaving []string
	for _, d := range p.Deliveries {
		if d.IsRemovalPending() {
			leaving = append(leaving, d.Cluster)
		}
	}
	if len(leaving) > 0 {
		out.Printf("It is no longer selected on:\n")
		for line := range slices.Chunk(leaving, 8) {
			out.Printf("  %s\n", terminal.Bad(strings.Join(line, " ")))
		}
	}
	if status := p.Object.GetStatus(); status.Rollout.LostObjects != nil && status.Rollout.LostObjects.Last == nil && len(status.History) > 0 {
		out.Printf("Revision %s: %s\n", status.History[0].Revision, status.History[0].Cause)
		out.Printf("To see every object: %s\n", c.Target.Line(suggest.On(p.Owner(), "diff", "--from", suggest.Name(status.Rollout.LostObjects.Revision))))
	}
	if len(leaving) == 0 || fleet.IsHidden(view.ResourceWorks) {
		return nil
	}
	forecasts, err := removal.Predict(ctx, c.Session, fleet, view.ScopeOf(p.Owner()), func(_ works.Owner, cluster string) bool {
		_, isLeaving := slices.BinarySearch(leaving, cluster)
		return isLeaving
	})
	removal.PrintForecasts(out, forecasts, full)
	return err
}
