package fleet

import (
	"bytes"
	"context"
	"net/http"

	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/nave-fleet/nave/test/fleet/internal/process"
	"github.com/nave-fleet/nave/test/fleet/internal/programs"
)

// A Process is a program that ends with its cluster. It has Stop (SIGTERM, and an error unless
// it exits cleanly), Kill, Start (again, with the same arguments), Running, PID, Log and Tail.
type Process = process.Process

// An Agent is a process of hub-agent or member-agent.
type Agent struct {
	*Process
	// User is who the agent is on its own cluster.
	User *User
	// MetricsAddress and ProbeAddress are host:port, and stay the same across restarts.
	MetricsAddress, ProbeAddress string
}

// Command builds one of the checkout's commands, such as "hub-agent", and returns its path.
func Command(ctx context.Context, name string) (string, error) { return programs.Command(ctx, name) }

// Kubectl returns the path of a kubectl that suits the clusters.
func Kubectl(ctx context.Context) (string, error) { return programs.Kubectl.Path(ctx) }

// Root returns the root of the checkout.
func Root() (string, error) { return programs.Root() }

// StartProcess runs any program until it is stopped or the cluster is.
func (c *Cluster) StartProcess(name, path string, args ...string) (*Process, error) {
	return c.group.Start(name, path, args...)
}

// ReserveAddress returns a loopback host:port that is the caller's until the cluster stops.
func (c *Cluster) ReserveAddress() (string, error) { return c.group.ReserveAddress() }

// StartAgent builds "hub-agent" or "member-agent" and runs it on this cluster, as an
// administrator named after the command, with metrics and probes on ports of its own. The
// arguments come last, so they can replace these. Call WaitReady to wait for it.
func (c *Cluster) StartAgent(ctx context.Context, command string, args ...string) (*Agent, error) {
	path, err := Command(ctx, command)
	if err != nil {
		return nil, err
	}
	user, err := c.AddAdmin(command)
	if err != nil {
		return nil, err
	}
	return c.RunAgent(command, path, user, args...)
}

// RunAgent is StartAgent with a binary and a user of the caller's.
func (c *Cluster) RunAgent(command, path string, user *User, args ...string) (agent *Agent, err error) {
	agent = &Agent{User: user}
	if agent.MetricsAddress, err = c.ReserveAddress(); err != nil {
		return nil, err
	}
	if agent.ProbeAddress, err = c.ReserveAddress(); err != nil {
		return nil, err
	}
	agent.Process, err = c.StartProcess(command, path, append([]string{
		"--kubeconfig=" + agent.User.Kubeconfig,
		"--metrics-bind-address=" + agent.MetricsAddress,
		"--health-probe-bind-address=" + agent.ProbeAddress,
	}, args...)...)
	if err != nil {
		return nil, err
	}
	return agent, nil
}

// Probe returns nil if the agent answers 200 on a path such as "/healthz".
func (a *Agent) Probe(ctx context.Context, path string) error {
	return answers(http.DefaultClient, "http://"+a.ProbeAddress+path)(ctx)
}

// WaitReady waits until the agent's readiness probe passes. It fails if the agent exits.
func (a *Agent) WaitReady(ctx context.Context) error {
	return process.Await(ctx, func(ctx context.Context) error { return a.Probe(ctx, "/readyz") }, a.Process)
}

// Restart stops the agent cleanly if it is running, starts it again and waits until it is ready.
func (a *Agent) Restart(ctx context.Context) error {
	if a.Running() {
		if err := a.Stop(); err != nil {
			return err
		}
	}
	if err := a.Start(); err != nil {
		return err
	}
	return a.WaitReady(ctx)
}

// Metrics scrapes the agent, and returns its metrics by name.
func (a *Agent) Metrics(ctx context.Context) (map[string]*dto.MetricFamily, error) {
	body, err := get(ctx, http.DefaultClient, "http://"+a.MetricsAddress+"/metrics")
	if err != nil {
		return nil, err
	}
	parser := expfmt.NewTextParser(model.LegacyValidation)
	return parser.TextToMetricFamilies(bytes.NewReader(body))
}
