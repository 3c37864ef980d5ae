// Package accept implements the hub's commands for adding and removing members: accept, revoke and remove.
package accept

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

type options struct {
	fingerprint   string
	labels        map[string]string
	replace, wait bool
	useNamespace  bool
	dryRun, full  bool
	timeout       time.Duration
	format        terminal.Format
}

// Command returns "accept".
func Command(s *session.Session) *cobra.Command {
	var o options
	command := &cobra.Command{
		Use:   "accept [CLUSTER...]",
		Short: "Accept clusters that ask to join the fleet, or list those that are waiting",
		Long: `Accept clusters that ask to join the fleet. With no name, list those that are waiting.

Anyone with a bootstrap token can ask for any name. Pass the fingerprint that "kubectl nave join"
printed, and only that cluster's request is accepted. Without it, accept shows the request's
fingerprint and asks, or exits 3 if there is no terminal. A request that has not arrived yet is waited for.

To give an existing member's name to another cluster, a rebuilt one, or one that has lost its
credential, add --replace. The old credential then has no rights. For a member that was
revoked, accept restores its access.

--dry-run changes nothing. It shows each placement that would select the cluster, with the stage,
the revision and the objects. The cluster need not have asked to join yet.`,
		Example: `  kubectl nave accept
  kubectl nave accept berlin --label env=prod --dry-run
  kubectl nave accept berlin --fingerprint nave-4kq2xw7hbm3zt5dr6ycf2nla --label env=prod --wait
  kubectl nave accept berlin --fingerprint nave-4kq2xw7hbm3zt5dr6ycf2nla --replace`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: s.CompleteClusters,
		RunE:              func(command *cobra.Command, names []string) error { return o.run(command.Context(), s, names) },
	}
	flags := command.Flags()
	flags.StringVar(&o.fingerprint, "fingerprint", "", "Accept only the request with this fingerprint.")
	flags.StringToStringVar(&o.labels, "label", nil, "A label for the clusters, as key=value. It can be repeated.")
	flags.BoolVar(&o.replace, "replace", false, "Give the name to the cluster that asks, and cut off the one that has it.")
	flags.BoolVar(&o.useNamespace, "use-namespace", false,
		"Give the cluster the hub's existing namespace of its name. Whoever has rights there can read and write its Works.")
	flags.BoolVar(&o.wait, "wait", false, "Wait until the clusters have joined and are available.")
	flags.BoolVar(&o.dryRun, "dry-run", false, "Show what the clusters would get, and accept nothing.")
	flags.BoolVar(&o.full, "full", false, "With --dry-run, shorten nothing, and show the content of the objects.")
	command.MarkFlagsMutuallyExclusive("dry-run", "wait")
	flags.DurationVar(&o.timeout, "timeout", 2*time.Minute, "How long to wait for each request, and for each cluster to join.")
	o.format.AddFlag(command)
	return command
}

func (o *options) run(ctx context.Context, s *session.Session, names []string) error {
	if err := o.validate(names); err != nil {
		return err
	}
	h, err := connect(s, o.timeout, names)
	if err != nil {
		return err
	}
	if o.dryRun {
		return o.runDryRun(ctx, s, h, names)
	}
	if len(names) > 0 {
		return o.acceptAll(ctx, h, names, terminal.NewPrompt(s.IOStreams, s.Out))
	}
	pending, err := h.listPendingClusters(ctx)
	if err != nil {
		return err
	}
	return o.format.Print(s.Out, pending, func(out *terminal.Printer) { printPendingClusters(out, pending) })
}

func (o *options) validate(names []string) error {
	hasAcceptFlags := o.fingerprint != "" || len(o.labels) > 0 || cmp.Or(o.replace, o.useNamespace, o.wait, o.dryRun)
	switch {
	case len(names) == 0 && hasAcceptFlags:
		return failure.New("these flags need the name of a cluster").Then(`"%s" lists the clusters that wait.`, suggest.Nave("accept"))
	case o.full && !o.dryRun:
		return failure.New("--full is for --dry-run").Then("Add that, or leave out the flag.")
	case len(names) > 0 && o.format != "" && !o.dryRun:
		return failure.New("--output is for the list of clusters that wait, and for --dry-run").Then("Leave out the names, or the flag.")
	case len(names) > 1 && o.fingerprint != "":
		return failure.New("--fingerprint applies to only one cluster").Then("Accept the clusters one at a time.")
	}
	if problems := metav1validation.ValidateLabels(o.labels, field.NewPath("--label")); len(problems) > 0 {
		return failure.New("%w", problems[0]).Then("Correct the label and run the command again.")
	}
	return nil
}

// acceptAll tries every cluster even if one fails, and only then waits for the accepted ones to join.
func (o *options) acceptAll(ctx context.Context, h *hub, names []string, prompt *terminal.Prompt) error {
	var (
		accepted []*acceptance
		errs     []error
	)
	for _, name := range names {
		a := &acceptance{hub: h, options: o, name: name, prompt: prompt}
		if err := h.poll(ctx, func(ctx context.Context) (*failure.Error, error) { return a.accept(ctx) }); err != nil {
			if ctx.Err() != nil {
				return err
			}
			errs = append(errs, err)
		} else if o.wait {
			accepted = append(accepted, a)
		}
	}
	for _, a := range accepted {
		if err := h.poll(ctx, func(ctx context.Context) (*failure.Error, error) { return a.checkJoined(ctx) }); err != nil {
			errs = append(errs, err)
		} else {
			h.out.Printf("%s %s\n", a.name, terminal.Good("has joined"))
		}
	}
	return errors.Join(errs...)
}
