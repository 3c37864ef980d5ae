// Package integration implements the command that has the hub try an Integration.
package integration

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

const (
	// verb is the first argument.
	verb         = "test"
	pollInterval = 250 * time.Millisecond
)

type testOptions struct {
	*session.Session
	format  terminal.Format
	cluster string
	timeout time.Duration
}

// Command returns "integration".
func Command(s *session.Session) *cobra.Command {
	t := &testOptions{Session: s}
	command := &cobra.Command{
		Use:   "integration test NAME [--cluster CLUSTER]",
		Short: "Try an Integration, and say whether it works",
		Long: `Have the hub agent try an Integration with its own credentials, and say whether it works.

Prometheus gets a trivial query, Slack a test message, and a Webhook an event of the type dev.nave.Test.
GitHub and GitLab are asked whose the token is. An Integration with callFrom: Member is tried by the
member that --cluster names. The exit code is 2 if the test fails.`,
		Example: `  kubectl nave integration test slack
  kubectl nave integration test local-metrics --cluster berlin`,
		Args:              cobra.MatchAll(checkVerb, cobra.ExactArgs(2)),
		ValidArgsFunction: session.CompleteEach(cobra.FixedCompletions([]string{verb}, cobra.ShellCompDirectiveNoFileComp), s.CompleteIntegrations),
		RunE:              func(command *cobra.Command, args []string) error { return t.run(command.Context(), args[1]) },
	}
	t.format.AddFlag(command)
	s.ClusterFlag(command, &t.cluster, "The member that tries an Integration with callFrom: Member.")
	command.Flags().DurationVar(&t.timeout, "timeout", time.Minute, "How long to wait for the outcome; 0 is for ever.")
	return command
}

func checkVerb(_ *cobra.Command, args []string) error {
	if len(args) == 0 || args[0] != verb {
		return failure.New("the first argument must be %s", verb).
			Then(`Run "%s", or list the Integrations with "%s".`, suggest.Nave("integration", verb, "NAME"), suggest.Kubectl("get", "integrations"))
	}
	return nil
}

func (t *testOptions) run(ctx context.Context, name string) error {
	hub, err := t.Client()
	if err != nil {
		return err
	}
	tried, err := read(ctx, hub, name)
	if err != nil {
		return err
	}
	if err := t.checkCluster(ctx, hub, tried); err != nil {
		return err
	}
	request := rand.Text()
	if t.cluster != "" {
		request += "/" + t.cluster
	}
	patch := client.MergeFrom(tried.DeepCopy())
	tried.Annotations = labels.Merge(tried.Annotations, labels.Set{v1alpha1.AnnotationTest: request})
	if err := hub.Patch(ctx, tried, patch); err != nil {
		return fmt.Errorf("annotating Integration %s: %w", name, err)
	}
	outcome, err := t.await(ctx, hub, name, request)
	if err != nil {
		return err
	}
	err = t.format.Print(t.Out, outcome, func(p *terminal.Printer) {
		if outcome.Succeeded {
			p.Printf("Integration %s %s: %s\n", name, terminal.Good("works"), outcome.Message)
		}
	})
	if err != nil || outcome.Succeeded {
		return err
	}
	return failure.New("%s", terminal.Escape(outcome.Message)).Exit(failure.CodeFailed).
		Then(`Correct its Secret, or the Integration with "%s", and test it again.`, suggest.Kubectl("edit", "integration", name))
}

func read(ctx context.Context, hub client.Client, name string) (*v1alpha1.Integration, error) {
	missing := failure.New("there is no Integration %q", name).Then(`"%s" lists those that exist.`, suggest.Kubectl("get", "integrations"))
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return nil, missing
	}
	found := &v1alpha1.Integration{}
	switch err := hub.Get(ctx, client.ObjectKey{Name: name}, found); {
	case apierrors.IsNotFound(err):
		return nil, missing
	case meta.IsNoMatchError(err):
		return nil, failure.New("this cluster has no CustomResourceDefinition for Integrations").
			Then(`Choose the hub with --context, or install the definition with "%s".`, suggest.Nave("init"))
	case err != nil:
		return nil, fmt.Errorf("reading Integration %s: %w", name, err)
	}
	return found, nil
}

func (t *testOptions) checkCluster(ctx context.Context, hub client.Client, tried *v1alpha1.Integration) error {
	switch isFromMember := tried.Spec.CallFrom == v1alpha1.CallFromMember; {
	case isFromMember && t.cluster == "":
		return failure.New("members call Integration %s", tried.Name).
			Then(`Choose one to try it: "%s".`, suggest.Nave("integration", verb, tried.Name, "--cluster", "CLUSTER"))
	case !isFromMember && t.cluster != "":
		return failure.New("the hub calls Integration %s, and no member does", tried.Name).Then("Leave out --cluster.")
	case !isFromMember:
		return nil
	case len(validation.IsDNS1123Label(t.cluster)) > 0:
		return session.NoCluster(t.cluster)
	}
	cluster := &metav1.PartialObjectMetadata{}
	cluster.SetGroupVersionKind(session.ClusterKind)
	// A caller who may not read clusters learns of a wrong name from the hub agent.
	if err := hub.Get(ctx, client.ObjectKey{Name: t.cluster}, cluster); apierrors.IsNotFound(err) {
		return session.NoCluster(t.cluster)
	}
	return nil
}

func (t *testOptions) await(ctx context.Context, hub client.Client, name, request string) (outcome *v1alpha1.IntegrationTest, err error) {
	waiting := ctx
	if t.timeout > 0 {
		var cancel context.CancelFunc
		waiting, cancel = context.WithTimeout(ctx, t.timeout)
		defer cancel()
	}
	err = wait.PollUntilContextCancel(waiting, pollInterval, false, func(ctx context.Context) (bool, error) {
		latest, err := read(ctx, hub, name)
		if err != nil {
			return false, err
		}
		if outcome = latest.Status.Test; outcome != nil && outcome.Request == request {
			return true, nil
		}
		if latest.Annotations[v1alpha1.AnnotationTest] != request {
			return false, failure.New("another test of Integration %s has taken the place of this one", name).Then("Run the command again.")
		}
		return false, nil
	})
	if err != nil && waiting.Err() != nil && ctx.Err() == nil {
		return nil, failure.New("the test of Integration %s has no outcome after %s", name, t.timeout).Exit(failure.CodeTimeout).
			Then(session.CheckAgent, suggest.Pods(t.NaveNamespace))
	}
	return outcome, err
}
