// Package order implements the commands that create and delete PlacementOrders, each in a file of its name.
package order

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/follow"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// issuer creates orders, and reports whether the hub accepted them.
type issuer struct {
	*session.Session
	format  terminal.Format
	timeout time.Duration
	// wait has no effect in a command that does not add its flags.
	wait follow.Flags
}

// newIssuer adds the shared flags and completion to a command whose first argument is a placement.
func newIssuer(s *session.Session, command *cobra.Command) *issuer {
	c := &issuer{Session: s}
	c.format.AddFlag(command)
	command.Flags().DurationVar(&c.timeout, "order-timeout", time.Minute, "How long to wait for the hub to answer the order; 0 is for ever.")
	if command.Args == nil {
		command.Args = cobra.ExactArgs(1)
	}
	command.ValidArgsFunction = session.CompleteEach(s.CompletePlacements)
	return c
}

func (c *issuer) messages() io.Writer { return c.format.MessageStream(c.IOStreams) }

// getObservedPlacement reads a placement for an order that depends on its status, and fails if that status is stale.
func (c *issuer) getObservedPlacement(ctx context.Context, name string) (*view.Placement, error) {
	object, err := c.GetPlacement(ctx, c.Owner(name))
	if err != nil {
		return nil, err
	}
	p := new(view.Summarize(object, nil))
	if object.GetStatus().ObservedGeneration != object.GetGeneration() {
		return nil, failure.New("the hub has not yet seen the latest change to %s", p.Owner()).
			Then(`Run the command again. If this lasts, check the hub agent: "%s".`, suggest.Pods(c.NaveNamespace))
	}
	return p, nil
}

// createOrder creates an order, waits for the hub's answer and prints it.
func (c *issuer) createOrder(ctx context.Context, owner works.Owner, spec v1alpha1.OrderSpec) (*v1alpha1.PlacementOrder, error) {
	hub, err := c.Client()
	if err != nil {
		return nil, err
	}
	verb := strings.ToLower(string(spec.Action))
	spec.Placement = v1alpha1.PlacementReference{Kind: owner.Kind, Name: owner.Name}
	prefix := strings.TrimRight(owner.Name[:min(len(owner.Name), 40)], ".-") + "-" + verb + "-"
	order := &v1alpha1.PlacementOrder{ObjectMeta: metav1.ObjectMeta{Namespace: c.NamespaceFor(owner), GenerateName: prefix}, Spec: spec}
	if err := hub.Create(ctx, order); apierrors.IsForbidden(err) {
		return nil, failure.New("%w", err).Then("Ask the fleet's administrator for the verb %q on %s %s, and for the right to create PlacementOrders in namespace %s.",
			verb, owner.Kind, owner.Name, order.Namespace)
	} else if err != nil {
		return nil, fmt.Errorf("creating the order: %w", err)
	}
	if order, err = c.waitForAnswer(ctx, hub, order); err != nil {
		return nil, err
	}
	if order.Status.State == v1alpha1.OrderRejected {
		return nil, failure.New("the hub rejected order %s: %s", order.Name, terminal.Escape(order.Status.Message)).
			Then(`Nothing has changed. "%s" shows the current state.`, suggest.On(owner, "status"))
	}
	return order, c.printOrder(owner, order)
}

func (c *issuer) printOrder(owner works.Owner, order *v1alpha1.PlacementOrder) error {
	order.APIVersion = v1alpha1.GroupVersion.String()
	order.Kind = "PlacementOrder"
	order.ManagedFields = nil
	return c.format.Print(c.Out, order, func(out *terminal.Printer) {
		out.Printf("%s: %s %s\n", terminal.Strong(owner.String()), order.Status.Message, terminal.Faint("(order "+order.Name+")"))
	})
}

// waitForAnswer waits until the hub has answered an order.
func (c *issuer) waitForAnswer(ctx context.Context, hub client.WithWatch, order *v1alpha1.PlacementOrder) (*v1alpha1.PlacementOrder, error) {
	timeoutCtx, cancel := watchtools.ContextWithOptionalTimeout(ctx, c.timeout)
	defer cancel()
	source := &cache.ListWatch{WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
		return hub.Watch(ctx, &v1alpha1.PlacementOrderList{}, client.InNamespace(order.Namespace),
			client.MatchingFields{"metadata.name": order.Name}, &client.ListOptions{Raw: &options})
	}}
	_, err := watchtools.Until(timeoutCtx, order.ResourceVersion, source, func(event watch.Event) (bool, error) {
		now, isOrder := event.Object.(*v1alpha1.PlacementOrder)
		switch {
		case !isOrder:
			return false, apierrors.FromObject(event.Object)
		case event.Type == watch.Deleted:
			return false, errors.New("it was deleted")
		}
		order = now
		return order.Status.State != "", nil
	})
	const pendingHint = `The order stays until the hub answers it; "%s" withdraws it.`
	kubectl := func(verb string) suggest.Command {
		return suggest.Kubectl(verb, "placementorder", order.Name, "-n", order.Namespace)
	}
	switch {
	case err == nil:
		return order, nil
	case ctx.Err() != nil:
		return nil, failure.New("stopped waiting for the answer to order %s", order.Name).Exit(failure.CodeInterrupted).Then(pendingHint, kubectl("delete"))
	case timeoutCtx.Err() != nil:
		return nil, failure.New("the hub has not answered order %s in %s", order.Name, c.timeout).Exit(failure.CodeTimeout).
			Then(session.CheckAgent+" "+pendingHint, suggest.Pods(c.NaveNamespace), kubectl("delete"))
	}
	return nil, failure.New("order %s was created, but the hub's answer is unknown: %w", order.Name, err).Then(`Read it with "%s".`, kubectl("get"))
}

// orderAndFollow creates an order and, with --wait, follows the rollout that it starts or unblocks.
func (c *issuer) orderAndFollow(ctx context.Context, p *view.Placement, spec v1alpha1.OrderSpec) error {
	return c.runAndFollow(ctx, p.Object, func() (string, error) {
		out := terminal.New(c.messages())
		if spec.Action == v1alpha1.ActionRollback {
			out.Printf("Rolling %s back from revision %s to %s.\n", p.Owner(), p.Revision, spec.Revision)
		}
		order, err := c.createOrder(ctx, p.Owner(), spec)
		makesRevision := spec.Action == v1alpha1.ActionRollback || spec.Action == v1alpha1.ActionRestart
		if err != nil || !makesRevision {
			return p.Revision, err
		}
		if !c.wait.Wanted() {
			out.Printf("To follow it: %s\n", c.Target.Line(suggest.On(p.Owner(), "status", "--watch")))
		}
		return order.Status.Revision, nil
	})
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
