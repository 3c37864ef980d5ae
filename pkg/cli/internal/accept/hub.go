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
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// checkAgentHint is the next step when the hub agent does not respond. Its argument is agentLogCommand.
const checkAgentHint = `Check that the hub agent is running with registration on: "%s".`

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

// poll calls step until it returns neither error. While step is still waiting, it returns as
// timeoutErr the error to report if the timeout passes. Write conflicts are retried too.
func (h *hub) poll(ctx context.Context, step func(context.Context) (timeoutErr *failure.Error, err error)) error {
	var last error
	notice := freshness.Notice{Out: h.out}
	err := wait.PollUntilContextTimeout(ctx, 250*time.Millisecond, h.timeout, true, func(context.Context) (bool, error) {
		var timeoutErr *failure.Error
		hasAnswered, err := notice.Poll(ctx, func(ctx context.Context) (err error) {
			timeoutErr, err = step(ctx)
			return err
		})
		switch {
		case !hasAnswered:
			last = notice.TimeoutError()
		case apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err):
			last = err
		case err != nil || timeoutErr == nil:
			return true, err
		default:
			last = timeoutErr.Exit(failure.CodeTimeout)
		}
		return false, nil
	})
	if errors.Is(err, context.DeadlineExceeded) && last != nil {
		return last
	}
	return err
}

// getCluster reads a ManagedCluster that must exist.
func (h *hub) getCluster(ctx context.Context, name string) (registration.Cluster, error) {
	cluster, err := registration.GetCluster(ctx, h, name)
	if apierrors.IsNotFound(err) {
		return cluster, session.NoCluster(name)
	}
	return cluster, err
}

// newClusterCommand adds the argument, --timeout and RunE to a command that acts on one cluster.
func newClusterCommand(s *session.Session, run func(*hub, context.Context, string) error, command *cobra.Command) *cobra.Command {
	timeout := command.Flags().Duration("timeout", 2*time.Minute, "How long to wait for the hub agent.")
	command.Args = cobra.ExactArgs(1)
	command.ValidArgsFunction = s.CompleteClusters
	command.RunE = func(command *cobra.Command, names []string) error {
		h, err := connect(s, *timeout, names)
		if err != nil {
			return err
		}
		return run(h, command.Context(), names[0])
	}
	return command
}

func (h *hub) agentLogCommand() suggest.Command {
	return suggest.Kubectl("logs", "-n", h.namespace, "deployment/"+registration.HubAgent)
}
