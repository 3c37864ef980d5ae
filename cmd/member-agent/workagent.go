package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/flowcontrol"
	cliflag "k8s.io/component-base/cli/flag"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/internal/agent"
	"github.com/nave-fleet/nave/internal/agent/klusterlet"
	"github.com/nave-fleet/nave/pkg/member"
)

const (
	podNamespaceFile = "/var/run/secrets/kubernetes.io/serviceaccount/namespace"
	// neverEvict is the grace period from which Open Cluster Management turns eviction off.
	neverEvict = 100 * 365 * 24 * time.Hour
	// debugVerbosity is the lowest -v that turns debug logs on.
	debugVerbosity = 4
)

// workAgentFlags are those of Open Cluster Management's "work agent".
type workAgentFlags struct {
	shared   agent.Options
	health   klusterlet.Health
	election manager.Options
	options  member.Options

	driver, sourceConfig, spokeConfig string
	memberRate, hubRate               rate
	eviction                          time.Duration
	gates                             map[string]bool
	terminateOn                       []string
	noElection                        bool
	verbosity                         int
}

// rate is a client-side limit. There is none unless a flag asks for one.
type rate struct {
	qps   float32
	burst int
}

func (r rate) limit(config *rest.Config) {
	if r.qps > 0 {
		config.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(r.qps, cmp.Or(max(r.burst, 0), 100))
	}
}

func (f *workAgentFlags) register(flags *pflag.FlagSet) {
	f.shared.AddFlags(flags)
	namespace, _ := os.ReadFile(podNamespaceFile) // Outside a pod there is none.
	for name, value := range map[string]string{
		"namespace":            cmp.Or(strings.TrimSpace(string(namespace)), "open-cluster-management-agent"),
		"leader-elect":         "true",
		"metrics-bind-address": "0", "health-probe-bind-address": "0",
	} {
		flag := flags.Lookup(name)
		flag.DefValue = value
		_ = flag.Value.Set(value) // These values are valid.
	}

	for _, name := range []string{"spoke-cluster-name", "cluster-name"} {
		flags.StringVar(&f.options.ClusterName, name, "", "This cluster's name on the hub.")
	}
	flags.StringVar(&f.options.AgentID, "agent-id", "", "Marks this agent's inventories. The default is the hash of the hub's address.")
	flags.StringVar(&f.spokeConfig, "spoke-kubeconfig", "", "Kubeconfig of the cluster to apply Works to, if not that of --kubeconfig.")
	flags.StringVar(&f.driver, "workload-source-driver", "kube", "Only kube is supported.")
	flags.StringVar(&f.sourceConfig, "workload-source-config", filepath.FromSlash("/spoke/hub-kubeconfig/kubeconfig"), "Kubeconfig of the hub.")
	flags.Float32Var(&f.memberRate.qps, "kube-api-qps", 0, "Requests a second to the cluster. The default is no limit.")
	flags.IntVar(&f.memberRate.burst, "kube-api-burst", 100, "Burst for --kube-api-qps.")
	flags.Float32Var(&f.hubRate.qps, "hub-kube-api-qps", 0, "Requests a second to the hub. The default is no limit.")
	flags.IntVar(&f.hubRate.burst, "hub-kube-api-burst", 100, "Burst for --hub-kube-api-qps.")
	flags.DurationVar(&f.eviction, "appliedmanifestwork-eviction-grace-period", neverEvict,
		"Delete the objects of a Work this long after it has vanished from the hub. The default is never.")
	flags.IntVar(&f.options.Feedback.MaxRawLength, "max-json-raw-length", 1024, "Longest JsonRaw feedback value.")
	flags.Var(cliflag.NewMapStringBool(&f.gates), "feature-gates", "RawFeedbackJsonString=true allows JsonRaw feedback. Other gates have no effect.")
	flags.StringArrayVar(&f.terminateOn, "terminate-on-files", nil, "Exit when this file changes. May be repeated.")
	flags.IntVarP(&f.verbosity, "v", "v", 0, "4 or more turns debug logs on.")

	// The lease is the one that Open Cluster Management's agent holds, so the two never run together.
	f.election.LeaderElectionID = "work-agent-lock"
	flags.BoolVar(&f.noElection, "disable-leader-election", false, "Work without holding the lease.")
	f.election.LeaseDuration = flags.Duration("leader-election-lease-duration", 137*time.Second, "How long a lease lasts.")
	f.election.RenewDeadline = flags.Duration("leader-election-renew-deadline", 107*time.Second, "How long the leader tries to renew it.")
	f.election.RetryPeriod = flags.Duration("leader-election-retry-period", 26*time.Second, "Time between tries.")
	f.health.AddFlags(flags)

	for _, name := range []string{
		"status-sync-interval", "max-feedback-watch", "workload-agent-workers", "hub-kubeconfig", "hub-kubeconfig-dir",
		"cloudevents-client-id", "cloudevents-client-codecs", "log-flush-frequency", "vmodule",
	} {
		flags.String(name, "", "Accepted for compatibility, and has no effect.")
	}
}

// resolve checks the flags and fills in the agent's options, returning the connection for leader election.
func (f *workAgentFlags) resolve(flags *pflag.FlagSet) (*rest.Config, error) {
	switch {
	case flags.NArg() > 0:
		return nil, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case f.driver != "kube":
		return nil, fmt.Errorf("--workload-source-driver is %q, and only kube is supported", f.driver)
	case f.options.ClusterName == "":
		return nil, errors.New("--spoke-cluster-name is required")
	}
	if f.verbosity >= debugVerbosity && !flags.Changed("zap-log-level") {
		if err := flags.Set("zap-log-level", "debug"); err != nil {
			return nil, err
		}
	}
	f.shared.LeaderElect = f.shared.LeaderElect && !f.noElection

	config, err := f.shared.Config()
	if err != nil {
		return nil, err
	}
	o := &f.options
	if o.Member = rest.CopyConfig(config); f.spokeConfig != "" {
		if o.Member, err = agent.LoadConfig(f.spokeConfig); err != nil {
			return nil, fmt.Errorf("--spoke-kubeconfig: %w", err)
		}
	}
	if o.Hub, err = agent.LoadConfig(f.sourceConfig); err != nil {
		return nil, fmt.Errorf("--workload-source-config: %w", err)
	}
	f.memberRate.limit(o.Member)
	f.hubRate.limit(o.Hub)

	o.Namespace = f.shared.Namespace
	o.WorksOnly = true
	raw, given := f.gates["RawFeedbackJsonString"]
	o.Feedback.RawJSON = raw || (!given && f.gates["AllAlpha"])
	if f.eviction < neverEvict {
		o.EvictionGracePeriod = &f.eviction
	}
	return config, nil
}

// runAsWorkAgent stands in for Open Cluster Management's work agent, in the pod that its operator makes.
func runAsWorkAgent(ctx context.Context, args []string) error {
	var f workAgentFlags
	flags := pflag.NewFlagSet("member-agent agent", pflag.ContinueOnError)
	f.register(flags)
	if err := flags.Parse(args); err != nil {
		return err
	}
	// The files are read before they are used, so that no change can be missed.
	ctx, stop := klusterlet.UntilChanged(ctx, f.terminateOn)
	defer stop()
	config, err := f.resolve(flags)
	if err != nil {
		return err
	}
	f.shared.SetLogger()
	if err := f.health.Start(ctx); err != nil {
		return err
	}
	return serve(ctx, f.shared, config, f.election, f.options)
}
