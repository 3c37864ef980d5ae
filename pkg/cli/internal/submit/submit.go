// Package submit creates PlacementOrders in the caller's name, and waits for the hub's answers.
package submit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"
	authenticationv1 "k8s.io/api/authentication/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// MaxReason is the most characters that an order's reason may have.
const MaxReason = 256

// Flags are those of every command that gives an order.
type Flags struct {
	// Reason is given with each order that has none of its own.
	Reason string
	// Timeout is how long the hub has to answer.
	Timeout time.Duration
}

// AddTo gives a command --reason and --order-timeout.
func (f *Flags) AddTo(command *cobra.Command) {
	command.Flags().StringVar(&f.Reason, "reason", "", `Why, such as a ticket. "history" shows it with your name.`)
	command.Flags().DurationVar(&f.Timeout, "order-timeout", time.Minute, "How long to wait for the hub to answer the order; 0 is for ever.")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("reason", cobra.NoFileCompletions))
}

// rejection is the hub's answer to an order that it did not carry out.
type rejection struct{ order, message string }

func (r *rejection) Error() string {
	return fmt.Sprintf("the hub rejected order %s: %s", r.order, terminal.Escape(r.message))
}

// alreadyDone matches the start of a message alone, since others go on to quote a member or a source,
// as in "port is already allocated".
var alreadyDone = regexp.MustCompile(`^(stage \S+|every stage|revision \S+) already `)

// AlreadyDone returns the hub's message if an order was rejected only because its effect is there already, and otherwise "".
func AlreadyDone(err error) string {
	if rejected, is := errors.AsType[*rejection](err); is && alreadyDone.MatchString(rejected.message) {
		return rejected.message
	}
	return ""
}

// Order creates an order and returns it once the hub has answered. A rejection is an error.
func (f *Flags) Order(ctx context.Context, s *session.Session, owner works.Owner, spec v1alpha1.OrderSpec) (*v1alpha1.PlacementOrder, error) {
	order, err := f.create(ctx, s, owner, spec)
	if err != nil {
		return nil, err
	}
	if order, err = f.waitForAnswer(ctx, s, order); err != nil {
		return nil, err
	}
	if order.Status.State == v1alpha1.OrderRejected {
		return nil, failure.New("%w", &rejection{order: order.Name, message: order.Status.Message}).
			Then(`Nothing has changed. "%s" shows the current state.`, suggest.On(owner, "status"))
	}
	return order, nil
}

// DryRun fails if the API server would refuse an order. The hub agent never sees it.
func (f *Flags) DryRun(ctx context.Context, s *session.Session, owner works.Owner, spec v1alpha1.OrderSpec) error {
	_, err := f.create(ctx, s, owner, spec, client.DryRunAll)
	return err
}

// PrintAnswer prints the hub's answer to an order.
func PrintAnswer(out *terminal.Printer, owner works.Owner, order *v1alpha1.PlacementOrder) {
	out.Printf("%s: %s %s\n", terminal.Strong(owner.String()), order.Status.Message, terminal.Faint("(order "+order.Name+")"))
}

// CheckExpedite fails if the caller could not expedite a revision. Call it before making the revision.
func (f *Flags) CheckExpedite(ctx context.Context, s *session.Session, owner works.Owner, reason string) error {
	// A dry run asks RBAC and the admission policies alike.
	spec := v1alpha1.OrderSpec{Action: v1alpha1.ActionExpedite, Revision: "0-check", Reason: reason}
	err := f.DryRun(ctx, s, owner, spec)
	if apierrors.IsForbidden(err) {
		return failure.New("--now is not allowed: %w", err).
			Then("Nothing has been changed. Leave out --now, or ask the fleet's administrator for the verb \"expedite\" on %s %s.", owner.Kind, owner.Name)
	}
	return err
}

// Expedite is the second step of --now, for the revision that the first has made. It returns the revision
// to follow, which is another if the hub has issued that one again.
func (f *Flags) Expedite(ctx context.Context, s *session.Session, out io.Writer, owner works.Owner, revision, stage, reason string) (string, error) {
	order, err := f.Order(ctx, s, owner, v1alpha1.OrderSpec{Action: v1alpha1.ActionExpedite, Revision: revision, Stage: stage, Reason: reason})
	if message := AlreadyDone(err); message != "" {
		terminal.New(out).Printf("%s: %s\n", terminal.Strong(owner.String()), message)
		return revision, nil
	}
	if err != nil {
		return "", failure.New("revision %s is made, but may not be expedited: %w", revision, err).Exit(failure.Code(err)).
			Then(`Until it is, it takes the usual gates. "%s" shows where it is, and "%s" tries again.`,
				suggest.On(owner, "status"), ExpediteCommand(owner, revision, stage))
	}
	PrintAnswer(terminal.New(out), owner, order)
	return RevisionOf(order), nil
}

// ExpediteCommand returns the command that expedites a revision, to one stage unless that is "".
func ExpediteCommand(owner works.Owner, revision, stage string) suggest.Command {
	args := []string{"--revision", suggest.Name(revision)}
	if stage != "" {
		args = append(args, "--stage", suggest.Name(stage))
	}
	return suggest.On(owner, "expedite", append(args, "--reason", "REASON")...)
}

// RevisionOf returns the revision that an answered order has made or acted on, if any.
func RevisionOf(order *v1alpha1.PlacementOrder) string {
	return cmp.Or(order.Status.Revision, order.Spec.Revision)
}

func (f *Flags) create(ctx context.Context, s *session.Session, owner works.Owner, spec v1alpha1.OrderSpec, options ...client.CreateOption) (*v1alpha1.PlacementOrder, error) {
	if length := utf8.RuneCountInString(f.Reason); length > MaxReason {
		return nil, failure.New("--reason has %d characters, and may have %d", length, MaxReason).Then("Shorten it. Nothing has been changed.")
	}
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	spec.Reason = cmp.Or(spec.Reason, f.Reason)
	spec.Placement = v1alpha1.PlacementReference{Kind: owner.Kind, Name: owner.Name}
	if spec.By, err = UserName(ctx, s); err != nil {
		return nil, err
	}
	prefix := strings.TrimRight(owner.Name[:min(len(owner.Name), 40)], ".-") + "-" + strings.ToLower(string(spec.Action)) + "-"
	order := &v1alpha1.PlacementOrder{ObjectMeta: metav1.ObjectMeta{Namespace: s.NamespaceFor(owner), GenerateName: prefix}, Spec: spec}
	if err := hub.Create(ctx, order, options...); apierrors.IsForbidden(err) {
		return nil, failure.New("%w", err).Then("Ask the fleet's administrator for the verb %q on %s %s, and for the right to create PlacementOrders in namespace %s.",
			verbFor(spec), owner.Kind, owner.Name, order.Namespace)
	} else if err != nil {
		return nil, fmt.Errorf("creating the order: %w", err)
	}
	return order, nil
}

// UserName returns the caller's name as the hub knows it. It is "" on a hub that has withdrawn the right to ask,
// or whose proxy does not pass the question on: that must not keep anyone from rolling back.
func UserName(ctx context.Context, s *session.Session) (string, error) {
	hub, err := s.Client()
	if err != nil {
		return "", err
	}
	review := &authenticationv1.SelfSubjectReview{}
	err = hub.Create(ctx, review)
	if err != nil && !apierrors.IsForbidden(err) && !apierrors.IsNotFound(err) {
		return "", fmt.Errorf("asking the hub for your user name: %w", err)
	}
	return review.Status.UserInfo.Username, nil
}

// verbFor returns the verb that the chart's admission policy asks of an order's author.
func verbFor(spec v1alpha1.OrderSpec) string {
	if v1alpha1.IsGatesToken(spec.Token) {
		return "approve"
	}
	return strings.ToLower(string(spec.Action))
}

// waitForAnswer waits until the hub has answered an order.
func (f *Flags) waitForAnswer(ctx context.Context, s *session.Session, order *v1alpha1.PlacementOrder) (*v1alpha1.PlacementOrder, error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	timeoutCtx, cancel := watchtools.ContextWithOptionalTimeout(ctx, f.Timeout)
	defer cancel()
	source := &cache.ListWatch{WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
		return hub.Watch(ctx, &v1alpha1.PlacementOrderList{}, client.InNamespace(order.Namespace),
			client.MatchingFields{"metadata.name": order.Name}, &client.ListOptions{Raw: &options})
	}}
	_, err = watchtools.Until(timeoutCtx, order.ResourceVersion, source, func(event watch.Event) (bool, error) {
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
		return nil, failure.New("the hub has not answered order %s in %s", order.Name, f.Timeout).Exit(failure.CodeTimeout).
			Then(session.CheckAgent+" "+pendingHint, suggest.Pods(s.NaveNamespace), kubectl("delete"))
	}
	return nil, failure.New("order %s was created, but the hub's answer is unknown: %w", order.Name, err).Then(`Read it with "%s".`, kubectl("get"))
}
