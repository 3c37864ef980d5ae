package install

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/charts"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

type leaveOptions struct {
	removeWorkloads, force bool
	timeout                time.Duration
}

// LeaveCommand returns "leave".
func LeaveCommand(s *session.Session) *cobra.Command {
	var o leaveOptions
	command := &cobra.Command{
		Use:   "leave",
		Short: "Take a member out of its fleet, and uninstall its agent",
		Long: `Take a member out of its fleet, and uninstall its agent.

Run it against the member. What was delivered keeps running, unless you ask for its removal. The
agent tells the hub if it can, and leaves even if it cannot. The CRDs and the agent's namespace stay.
It prints what the agent deleted and kept.`,
		Example: `  # Leave, and keep everything running
  kubectl nave leave --context berlin

  # Leave, and delete what was delivered, as each placement's delete policy says
  kubectl nave leave --context berlin --remove-workloads`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, _ []string) error { return o.run(command.Context(), s) },
	}
	flags := command.Flags()
	flags.BoolVar(&o.removeWorkloads, "remove-workloads", false, "Delete what was delivered.")
	flags.BoolVar(&o.force, "force", false, "Uninstall an agent that does not run. The hub is not told, and the workloads and their inventories stay.")
	flags.DurationVar(&o.timeout, "timeout", defaultTimeout, "How long to wait for the agent.")
	command.MarkFlagsMutuallyExclusive("remove-workloads", "force")
	return command
}

func (o *leaveOptions) run(ctx context.Context, s *session.Session) error {
	member, err := newInstaller(s, charts.Member)
	if err != nil {
		return err
	}
	configMap, err := member.getMembership(ctx)
	if err != nil {
		return err
	}
	installed, err := member.releases.settings()
	if err != nil {
		return err
	}
	if !member.releases.isInstalled() && configMap.UID == "" {
		return failure.New("this cluster has no member agent in namespace %s", member.namespace).
			Then(`Choose the member with --context. On the hub, "kubectl nave remove" takes a member out without its help.`)
	}
	name, out := cmp.Or(installed.ClusterName, membership.Read(configMap.Data).Cluster), s.Printer()
	if o.force {
		if err := o.uninstall(ctx, member); err != nil {
			return err
		}
		out.Printf("The agent is gone and the workloads are kept. Run this against the hub:\n\n  kubectl nave remove %s\n", suggest.Quote(name))
		return nil
	}
	if err := o.requestLeave(ctx, out, member, name); err != nil {
		return err
	}
	if !member.releases.isInstalled() {
		out.Printf("The agent is not a Helm release. Uninstall it the way it came, and then delete ConfigMap %s/%s.\n", member.namespace, membership.ConfigMap)
		return nil
	}
	return o.uninstall(ctx, member)
}

// requestLeave tells the agent to leave, and waits until it has.
func (o *leaveOptions) requestLeave(ctx context.Context, out *terminal.Printer, member *installer, name string) error {
	workloads := membership.Keep
	if o.removeWorkloads {
		workloads = membership.Remove
	}
	order := corev1ac.ConfigMap(membership.ConfigMap, member.namespace).
		WithLabels(map[string]string{v1alpha1.LabelInternal: "true"}).
		WithAnnotations(map[string]string{membership.AnnotationLeave: workloads})
	if err := member.Apply(ctx, order, client.ForceOwnership); err != nil {
		return fmt.Errorf("telling the agent to leave: %w", err)
	}
	var status membership.Status
	err := member.poll(ctx, o.timeout, "the agent to leave", func(ctx context.Context) (bool, string, error) {
		configMap, err := member.getMembership(ctx)
		if err != nil {
			return false, "", err
		}
		status = membership.Read(configMap.Data)
		if status.State == membership.Leaving {
			return false, status.Message, nil
		}
		return status.State == membership.Left, "", nil
	})
	if timeout, ok := errors.AsType[*failure.Error](err); ok {
		if status.State == membership.Leaving {
			return timeout.Then("The agent goes on trying. Run the command again to wait, or without --remove-workloads to keep what is left.")
		}
		return timeout.Then("The agent has not answered, and leaves when it next runs. To uninstall it without its help, add --force.")
	} else if err != nil {
		return err
	}
	for line := range strings.Lines(status.Pruned) {
		out.Printf("  %s\n", strings.TrimSuffix(line, "\n"))
	}
	out.Printf("%s has left. %s\n", name, status.Message)
	return nil
}

// uninstall removes the release, the credentials, and last the ConfigMap with the request to leave.
// Without that request, an agent that is still running would join again.
func (o *leaveOptions) uninstall(ctx context.Context, member *installer) error {
	if member.releases.isInstalled() {
		if err := member.releases.uninstall(); err != nil {
			return err
		}
		member.progress.Printf("Uninstalled the Helm release %s.\n", member.releases.name())
	}
	if !o.force {
		err := member.poll(ctx, o.timeout, "the agent's pods to end", func(ctx context.Context) (bool, string, error) {
			pods, err := member.listPods(ctx)
			return err == nil && len(pods) == 0, "", err
		})
		if err != nil {
			return err
		}
	}
	named := func(name string) metav1.ObjectMeta { return metav1.ObjectMeta{Namespace: member.namespace, Name: name} }
	for _, object := range []client.Object{
		&corev1.Secret{ObjectMeta: named(bootstrapSecret)},
		&corev1.Secret{ObjectMeta: named(membership.Secret)},
		&corev1.ConfigMap{ObjectMeta: named(membership.ConfigMap)},
	} {
		if err := member.Delete(ctx, object); client.IgnoreNotFound(err) != nil {
			return fmt.Errorf("deleting %s: %w", object.GetName(), err)
		}
	}
	return nil
}
