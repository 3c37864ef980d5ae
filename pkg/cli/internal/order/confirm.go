package order

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"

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
		Short: "Let a large removal, weaker gates or an empty stage go ahead",
		Long: `Show what waits for confirmation, and let exactly that go ahead: a removal that the brake holds, an
edit that weakens the rollout's gates, or a revision that would pass a stage without clusters. What
skips an approval needs the verb approve in place of confirm.

On a terminal it asks. Elsewhere it exits with 3 and prints a token, to be given with --token. A
token stands for what was shown with it, and is refused if that has changed since. With --wait it
prints what the clusters then deleted and kept.

In this command --token is not kubectl's bearer token, so credentials must come from the kubeconfig.`,
		Example: `  kubectl nave confirm shop
  kubectl nave confirm shop --token xqmbdtkw`,
	}
	c := newIssuer(s, command)
	c.wait.AddTo(command)
	// No completion: it would fill in a token for something that the user has not reviewed.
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
	subject, otherwise := "the removal that", "undo the change"
	switch stage := stageAwaitingConfirmation(p); {
	case stage != nil:
		subject = "what"
		otherwise = "give the stage a cluster"
		printEmptyStage(terminal.New(out), p, stage)
	case v1alpha1.IsGatesToken(p.Confirmation.Token):
		subject = "the edit that"
		err = printWeakerGates(terminal.New(out), p)
	default:
		err = c.printPendingRemoval(ctx, terminal.New(out), fleet, p, c.wait.Full)
	}
	if err != nil {
		return err
	}
	const ifMeant = `If that is what you want, run "%s". Otherwise %s.`
	again := suggest.On(p.Owner(), "confirm", "--token", suggest.Name(p.Confirmation.Token))
	switch {
	case token == p.Confirmation.Token:
	case token != "":
		return failure.New("the token does not match %s is waiting now", subject).Then(ifMeant, again, otherwise)
	case prompt == nil:
		return failure.New("nothing is confirmed without a token or a terminal").Exit(failure.CodeWaiting).Then(ifMeant, again, otherwise)
	default:
		declined := failure.New("nothing is confirmed").Exit(failure.CodeWaiting).Then("Run the command again and answer yes, or %s.", otherwise)
		if err := prompt.Confirm(ctx, declined); err != nil {
			return err
		}
	}
	return c.orderAndFollow(ctx, p.Object, v1alpha1.OrderSpec{Action: v1alpha1.ActionConfirm, Token: p.Confirmation.Token})
}

// stageAwaitingConfirmation returns the empty stage that the placement's confirmation is about, or nil.
func stageAwaitingConfirmation(p *view.Placement) *v1alpha1.StageStatus {
	for _, wait := range p.Waits {
		// A confirmation about the whole placement is listed first, and is asked for first.
		if wait.Reason == v1alpha1.ReasonAwaitingConfirmation {
			return view.StageNamed(p.Object.GetStatus(), wait.Stage)
		}
	}
	return nil
}

func printEmptyStage(out *terminal.Printer, p *view.Placement, stage *v1alpha1.StageStatus) {
	out.Printf("%s waits for confirmation: %s\n", terminal.Strong(p.Owner().String()), p.Confirmation.Message)
	out.Printf("Once confirmed, revision %s goes on without having run in stage %s.\n",
		view.RevisionNamed(p.Object.GetStatus(), cmp.Or(stage.Candidate, stage.Target, p.Revision)), stage.Name)
}

// printWeakerGates also prints the settings in force, since the spec no longer has them.
func printWeakerGates(out *terminal.Printer, p *view.Placement) error {
	out.Printf("%s waits for confirmation: %s\n", terminal.Strong(p.Owner().String()), p.Confirmation.Message)
	settings := p.Object.GetStatus().Rollout.Settings
	if settings == nil {
		return nil
	}
	text, err := yaml.Marshal(settings)
	if err != nil {
		return fmt.Errorf("printing the settings in force: %w", err)
	}
	out.Printf("Until it is confirmed, the rollout goes on under these settings:\n")
	for line := range strings.Lines(string(text)) {
		out.Printf("  %s\n", strings.TrimSuffix(line, "\n"))
	}
	return nil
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
