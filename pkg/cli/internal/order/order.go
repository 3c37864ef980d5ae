// Package order holds the commands that give and withdraw PlacementOrders, each in a file of its name.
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

// clerk gives orders, and reports the hub's verdict.
type clerk struct {
	*session.Session
	format  terminal.Format
	timeout time.Duration
}

// newClerk completes a command whose first argument is a placement.
func newClerk(s *session.Session, command *cobra.Command) *clerk {
	c := &clerk{Session: s}
	c.format.AddFlag(command)
	command.Flags().DurationVar(&c.timeout, "order-timeout", time.Minute, "How long to wait for the hub's verdict on the order; 0 is for ever.")
	if command.Args == nil {
		command.Args = cobra.ExactArgs(1)
	}
	command.ValidArgsFunction = session.CompleteEach(s.CompletePlacements)
	return c
}

func (c *clerk) notes() io.Writer { return c.format.Notes(c.IOStreams) }

// current reads a placement whose status is about to decide what is ordered.
func (c *clerk) current(ctx context.Context, name string) (*view.Placement, error) {
	object, err := c.Placement(ctx, c.Owner(name))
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

// give creates an order, waits for the verdict and prints it.
func (c *clerk) give(ctx context.Context, owner works.Owner, spec v1alpha1.OrderSpec) (*v1alpha1.PlacementOrder, error) {
	hub, err := c.Client()
	if err != nil {
		return nil, err
	}
	verb := strings.ToLower(string(spec.Action))
	spec.Placement = v1alpha1.PlacementReference{Kind: owner.Kind, Name: owner.Name}
	prefix := strings.TrimRight(owner.Name[:min(len(owner.Name), 40)], ".-") + "-" + verb + "-"
	order := &v1alpha1.PlacementOrder{ObjectMeta: metav1.ObjectMeta{Namespace: c.Home(owner), GenerateName: prefix}, Spec: spec}
	if err := hub.Create(ctx, order); apierrors.IsForbidden(err) {
		return nil, failure.New("%w", err).Then("Ask the fleet's administrator for the verb %q on %s %s, and for the right to create PlacementOrders in namespace %s.",
			verb, owner.Kind, owner.Name, order.Namespace)
	} else if err != nil {
		return nil, fmt.Errorf("creating the order: %w", err)
	}
	if order, err = c.verdict(ctx, hub, order); err != nil {
		return nil, err
	}
	if order.Status.State == v1alpha1.OrderRejected {
		return nil, failure.New("the hub rejected order %s: %s", order.Name, terminal.Escape(order.Status.Message)).
			Then(`Nothing has changed. "%s" shows how things stand.`, suggest.On(owner, "status"))
	}
	return order, c.print(owner, order)
}

func (c *clerk) print(owner works.Owner, order *v1alpha1.PlacementOrder) error {
	order.APIVersion, order.Kind, order.ManagedFields = v1alpha1.GroupVersion.String(), "PlacementOrder", nil
	return c.format.Print(c.Out, order, func(out *terminal.Printer) {
		out.Printf("%s: %s %s\n", terminal.Strong(owner.String()), order.Status.Message, terminal.Faint("(order "+order.Name+")"))
	})
}

// verdict waits until the hub has answered an order.
func (c *clerk) verdict(ctx context.Context, hub client.WithWatch, order *v1alpha1.PlacementOrder) (*v1alpha1.PlacementOrder, error) {
	limited, cancel := watchtools.ContextWithOptionalTimeout(ctx, c.timeout)
	defer cancel()
	source := &cache.ListWatch{WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
		return hub.Watch(ctx, &v1alpha1.PlacementOrderList{}, client.InNamespace(order.Namespace),
			client.MatchingFields{"metadata.name": order.Name}, &client.ListOptions{Raw: &options})
	}}
	_, err := watchtools.Until(limited, order.ResourceVersion, source, func(event watch.Event) (bool, error) {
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
	const stands = `The order stands until the hub answers it; "%s" withdraws it.`
	kubectl := func(verb string) suggest.Command {
		return suggest.Kubectl(verb, "placementorder", order.Name, "-n", order.Namespace)
	}
	switch {
	case err == nil:
		return order, nil
	case ctx.Err() != nil:
		return nil, failure.New("stopped waiting for the verdict on order %s", order.Name).Exit(failure.CodeInterrupted).Then(stands, kubectl("delete"))
	case limited.Err() != nil:
		return nil, failure.New("the hub has not answered order %s in %s", order.Name, c.timeout).Exit(failure.CodeTimeout).
			Then(session.CheckAgent+" "+stands, suggest.Pods(c.NaveNamespace), kubectl("delete"))
	}
	return nil, failure.New("order %s was given, but its verdict is unknown: %w", order.Name, err).Then(`Read it with "%s".`, kubectl("get"))
}

// revise gives an order that makes a revision, and follows that if asked to.
func (c *clerk) revise(ctx context.Context, p *view.Placement, wait *follow.Flags, spec v1alpha1.OrderSpec) error {
	if err := c.prepare(ctx, p, wait); err != nil {
		return err
	}
	notes := terminal.New(c.notes())
	if spec.Revision != "" {
		notes.Printf("Rolling %s back from revision %s to %s.\n", p.Owner(), p.Revision, spec.Revision)
	}
	order, err := c.give(ctx, p.Owner(), spec)
	if err != nil {
		return err
	}
	if !wait.Wanted() {
		notes.Printf("To follow it: %s\n", c.Target.Line(suggest.On(p.Owner(), "status", "--watch")))
	}
	_, err = wait.Rollout(ctx, c.Session, c.notes(), p.Object, order.Status.Revision)
	return err
}

// prepare does what must come before an order whose rollout may be followed.
func (c *clerk) prepare(ctx context.Context, p *view.Placement, wait *follow.Flags) error {
	if err := wait.Check(p.Object); err != nil {
		return err
	}
	return wait.Record(ctx, c.Session, p.Owner())
}

// proceed gives an order that lets the current revision go on, and follows that if asked to.
func (c *clerk) proceed(ctx context.Context, p *view.Placement, wait *follow.Flags, spec v1alpha1.OrderSpec) error {
	if err := c.prepare(ctx, p, wait); err != nil {
		return err
	}
	if _, err := c.give(ctx, p.Owner(), spec); err != nil {
		return err
	}
	_, err := wait.Rollout(ctx, c.Session, c.notes(), p.Object, p.Revision)
	return err
}
