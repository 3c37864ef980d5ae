// Command member-agent applies a cluster's Works, keeps them so, and reports to the hub.
// As "member-agent agent" it takes the flags of Open Cluster Management's "work agent".
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/nave-fleet/nave/internal/agent"
	"github.com/nave-fleet/nave/pkg/member"
	"github.com/nave-fleet/nave/pkg/work/feedback"
)

// gcPercent trades a little processor time for memory, of which every member pays its own.
const gcPercent = 30

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if err := run(signals.SetupSignalHandler(), os.Args[1:]); err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "member-agent:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) > 0 && args[0] == "agent" {
		return runAsWorkAgent(ctx, args[1:])
	}
	var (
		shared        agent.Options
		hubKubeconfig string
		options       = member.Options{Feedback: feedback.Options{RawJSON: true}}
	)
	flags := pflag.NewFlagSet("member-agent", pflag.ContinueOnError)
	shared.AddFlags(flags)
	flags.StringVar(&options.ClusterName, "cluster-name", "", "This cluster's name on the hub. Required.")
	flags.StringVar(&hubKubeconfig, "hub-kubeconfig", "", "Kubeconfig with ready-made credentials for the hub.")
	flags.StringVar(&options.BootstrapKubeconfig, "bootstrap-kubeconfig", "",
		"Kubeconfig with a token to ask the hub to join. It may change, or go once the cluster has joined.")
	flags.StringVar((*string)(&options.Credential), "credential", string(member.CredentialCertificate),
		`What to ask the hub for: "certificate", or "token" if it signs no client certificates.`)
	flags.DurationVar(&options.CredentialLifetime, "credential-lifetime", member.DefaultCredentialLifetime,
		"How long each credential should last, from 10m to 8760h. The hub may give less.")
	flags.StringVar(&options.AgentID, "agent-id", "",
		`Marks this agent's inventories; keep it when the hub's address changes. (default "<namespace>/<cluster-name>")`)
	flags.DurationVar(&options.PruneDelay, "prune-delay", member.DefaultPruneDelay,
		"How long an object that a Work no longer wants is left for another Work to claim.")
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case options.ClusterName == "" || (hubKubeconfig == "") == (options.BootstrapKubeconfig == ""):
		return errors.New("--cluster-name is required, and either --bootstrap-kubeconfig or --hub-kubeconfig")
	case options.PruneDelay == 0:
		options.PruneDelay = -1
	}
	shared.SetLogger()

	config, err := shared.Config()
	if err != nil {
		return err
	}
	if hubKubeconfig != "" {
		if options.Hub, err = agent.LoadConfig(hubKubeconfig); err != nil {
			return fmt.Errorf("--hub-kubeconfig: %w", err)
		}
	}
	options.Member = config
	options.Namespace = shared.Namespace
	return serve(ctx, shared, config, manager.Options{LeaderElectionID: "nave-member-agent"}, options)
}

// serve runs the agent until ctx ends.
func serve(ctx context.Context, shared agent.Options, config *rest.Config, election manager.Options, options member.Options) error {
	mgr, err := shared.NewManager(config, election)
	if err != nil {
		return err
	}
	if err := member.AddToManager(mgr, options); err != nil {
		return err
	}
	return mgr.Start(ctx)
}
