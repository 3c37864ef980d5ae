package accept

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// checkTheAgent is the next step when the hub agent does not do its part. It takes agentLog.
const checkTheAgent = `Check that the hub agent is running with registration on: "%s".`

// hub is one command's connection.
type hub struct {
	client.Client
	out *terminal.Printer
	// namespace is the agent's.
	namespace string
	timeout   time.Duration
}

func connect(s *session.Session, timeout time.Duration, names []string) (*hub, error) {
	if timeout <= 0 {
		return nil, failure.New("--timeout must be positive, not %s", timeout)
	}
	if i := slices.IndexFunc(names, func(name string) bool { return len(validation.IsDNS1123Subdomain(name)) > 0 }); i >= 0 {
		return nil, failure.New("%q cannot name a cluster", names[i]).Then(`"%s" lists the clusters.`, suggest.Kubectl("get", "managedclusters"))
	}
	c, err := s.Client()
	return &hub{Client: c, out: s.Printer(), namespace: s.NaveNamespace, timeout: timeout}, err
}

// await calls step until it has nothing left to wait for, or the timeout has passed. step returns
// the error to report in that case. It is called again if someone else's write got in its way.
func (h *hub) await(ctx context.Context, step func() (unmet *failure.Error, err error)) error {
	var last error
	err := wait.PollUntilContextTimeout(ctx, 250*time.Millisecond, h.timeout, true, func(context.Context) (bool, error) {
		unmet, err := step()
		switch {
		case apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err):
			last = err
		case err != nil || unmet == nil:
			return true, err
		default:
			last = unmet.Exit(failure.CodeTimeout)
		}
		return false, nil
	})
	if errors.Is(err, context.DeadlineExceeded) && last != nil {
		return last
	}
	return err
}

// cluster reads a ManagedCluster that must exist.
func (h *hub) cluster(ctx context.Context, name string) (registration.Cluster, error) {
	cluster, err := registration.GetCluster(ctx, h, name)
	if apierrors.IsNotFound(err) {
		return cluster, session.NoCluster(name)
	}
	return cluster, err
}

// onCluster completes a command that acts on one cluster.
func onCluster(s *session.Session, run func(*hub, context.Context, string) error, command *cobra.Command) *cobra.Command {
	timeout := command.Flags().Duration("timeout", 2*time.Minute, "How long to wait for the hub agent.")
	command.Args, command.ValidArgsFunction = cobra.ExactArgs(1), s.CompleteClusters
	command.RunE = func(command *cobra.Command, names []string) error {
		h, err := connect(s, *timeout, names)
		if err != nil {
			return err
		}
		return run(h, command.Context(), names[0])
	}
	return command
}

func (h *hub) agentLog() suggest.Command {
	return suggest.Kubectl("logs", "-n", h.namespace, "deployment/"+registration.HubAgent)
}
