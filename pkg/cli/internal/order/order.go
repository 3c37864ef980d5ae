// Package order implements the commands that create and delete PlacementOrders, each in a file of its name.
package order

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/submit"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// issuer creates orders, and reports whether the hub accepted them.
type issuer struct {
	*session.Session
	format terminal.Format
	submit submit.Flags
	// wait has no effect in a command that does not add its flags.
	wait follow.Flags
	// beforeWrite, if set, is called before an order is created or deleted. Its error ends the command.
	beforeWrite func(pendingWrite) error
	// answered is the last order whose answer was printed.
	answered *v1alpha1.PlacementOrder
}

// pendingWrite is an order that is about to be created or deleted.
type pendingWrite struct {
	spec v1alpha1.OrderSpec
	// dryRun asks the hub's API server whether it would allow that.
	dryRun func() error
}

func (c *issuer) checkWrite(spec v1alpha1.OrderSpec, dryRun func() error) error {
	if c.beforeWrite == nil {
		return nil
	}
	return c.beforeWrite(pendingWrite{spec: spec, dryRun: dryRun})
}

// newIssuer adds the shared flags and completion to a command whose first argument is a placement.
func newIssuer(s *session.Session, command *cobra.Command) *issuer {
	c := &issuer{Session: s}
	c.format.AddFlag(command)
	c.submit.AddTo(command)
	if command.Args == nil {
		command.Args = cobra.ExactArgs(1)
	}
	command.ValidArgsFunction = session.CompleteEach(s.CompletePlacements)
	return c
}

// stageFlag gives a command a flag that names one of the placement's stages.
func (c *issuer) stageFlag(command *cobra.Command, name, usage string) *string {
	stage := command.Flags().String(name, "", usage)
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, c.CompleteFrom(follow.StageNames)))
	return stage
}

// revisionFlag gives a command --revision.
func (c *issuer) revisionFlag(command *cobra.Command, usage string) *string {
	revision := command.Flags().String("revision", "", usage)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("revision", c.CompleteRevisions))
	return revision
}

func (c *issuer) messages() io.Writer { return c.format.MessageStream(c.IOStreams) }

// getObservedPlacement reads a placement for an order that depends on its status, and fails if that status stays stale.
func (c *issuer) getObservedPlacement(ctx context.Context, name string) (*view.Placement, error) {
	object, err := c.GetPlacement(ctx, c.Owner(name))
	if err != nil {
		return nil, err
	}
	object, isObserved := follow.Observation(ctx, c.Session, object, follow.StatusLag)
	if !isObserved {
		return nil, cmp.Or(ctx.Err(), follow.UnobservedError(c.Session, object))
	}
	return new(view.Summarize(object, nil)), nil
}

// findStage returns the status of the stage that a flag names.
func findStage(p *view.Placement, flag, name string) (*v1alpha1.StageStatus, error) {
	names := follow.StageNames(p.Object)
	switch {
	case len(names) == 0:
		return nil, failure.New("%s has no stages, so %s has none to name", p.Owner(), flag).
			Then(`Each revision goes to all its clusters; "%s" shows how far it is.`, suggest.On(p.Owner(), "status"))
	case name == "":
		return nil, failure.New("no stage of %s is named", p.Owner()).Then("Give %s %s.", flag, strings.Join(names, " or "))
	case !slices.Contains(names, name):
		return nil, failure.New("%s has no stage %q", p.Owner(), name).Then("Give %s %s.", flag, strings.Join(names, " or "))
	}
	return cmp.Or(view.StageNamed(p.Object.GetStatus(), name), &v1alpha1.StageStatus{Name: name}), nil
}

// createOrder creates an order, waits for the hub's answer and prints it.
func (c *issuer) createOrder(ctx context.Context, owner works.Owner, spec v1alpha1.OrderSpec) (*v1alpha1.PlacementOrder, error) {
	if err := c.checkWrite(spec, func() error { return c.submit.DryRun(ctx, c.Session, owner, spec) }); err != nil {
		return nil, err
	}
	order, err := c.submit.Order(ctx, c.Session, owner, spec)
	if err != nil {
		return nil, err
	}
	return order, c.printOrder(owner, order)
}

func (c *issuer) printOrder(owner works.Owner, order *v1alpha1.PlacementOrder) error {
	order.APIVersion = v1alpha1.GroupVersion.String()
	order.Kind = "PlacementOrder"
	order.ManagedFields = nil
	c.answered = order
	return c.format.Print(c.Out, order, func(out *terminal.Printer) { submit.PrintAnswer(out, owner, order) })
}

// orderAndFollow creates an order about the whole placement and, with --wait, follows the rollout that it starts or unblocks.
func (c *issuer) orderAndFollow(ctx context.Context, placement v1alpha1.Placement, spec v1alpha1.OrderSpec) error {
	return c.runAndFollow(ctx, placement, func() (string, error) {
		owner := works.OwnerOf(placement)
		order, err := c.createOrder(ctx, owner, spec)
		if err != nil || spec.Action != v1alpha1.ActionRestart {
			return placement.GetStatus().Revision, err
		}
		c.suggestFollowing(owner)
		return order.Status.Revision, nil
	})
}

func (c *issuer) suggestFollowing(owner works.Owner) {
	if !c.wait.Wanted() {
		terminal.New(c.messages()).Printf("To follow it: %s\n", c.Target.Line(suggest.On(owner, "status", "--watch")))
	}
}

// runAndFollow calls change and, with --wait, follows the rollout of the revision that it returns.
func (c *issuer) runAndFollow(ctx context.Context, placement v1alpha1.Placement, change func() (string, error)) error {
	if err := c.wait.Check(placement); err != nil {
		return err
	}
	if err := c.wait.Record(ctx, c.Session, works.OwnerOf(placement)); err != nil {
		return err
	}
	revision, err := change()
	if err != nil {
		return err
	}
	c.wait.IgnoresSources = true
	_, err = c.wait.Rollout(ctx, c.Session, c.messages(), placement, revision)
	return err
}
