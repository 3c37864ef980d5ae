// Command hub-agent delivers placements to member clusters, as ManifestWorks on the hub.
package main

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/agent"
	"github.com/nave-fleet/nave/internal/shard"
	"github.com/nave-fleet/nave/pkg/hub"
)

// gcPercent trades a little processor time for memory, most of which is a record of each Work or one cluster's manifests.
const gcPercent = 75

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "hub-agent:", err)
		os.Exit(1)
	}
}

func run() error {
	var (
		shared  agent.Options
		options hub.Options
	)
	flags := pflag.NewFlagSet("hub-agent", pflag.ExitOnError)
	shared.AddFlags(flags)
	flags.IntVar(&options.ConcurrentWrites, "concurrent-writes", hub.DefaultConcurrentWrites,
		"How many clusters' Works may be written at once.")
	flags.BoolVar(&options.Registration, "registration", true,
		"Let members join, renew their certificates and time their heartbeats. Turn it off beside an Open Cluster Management hub.")
	flags.StringVar(&options.Shard, "shard", "",
		"Serve only the placements with this value of the label nave.dev/shard. It implies --leader-elect. One agent must run without it.")
	flags.StringVar(&options.ReceiverAddress, "receiver-bind-address", "0",
		`Address for the push events of GitHub, GitLab and Gitea, or "0" for none.`)
	flags.StringVar(&options.ReceiverSecret, "receiver-secret", hub.DefaultReceiverSecret,
		`Secret in --namespace whose keys that start with "token" hold what push events are signed with.`)
	if err := flags.Parse(os.Args[1:]); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	if err := shard.Validate(options.Shard); err != nil {
		return fmt.Errorf("--shard: %w", err)
	}
	// A shard's lease is how the others know that it runs.
	shared.LeaderElect = shared.LeaderElect || options.Shard != ""
	shared.SetLogger()
	options.Namespace = shared.Namespace

	config, err := shared.Config()
	if err != nil {
		return err
	}
	// Sources are read in every kind that the hub serves, deprecated or not.
	config.WarningHandlerWithContext = rest.NoWarnings{}
	scheme := runtime.NewScheme()
	if err := hub.AddToScheme(scheme); err != nil {
		return err
	}
	managerOptions := manager.Options{Scheme: scheme, Cache: cache.Options{DefaultTransform: stripManagedFields}}
	config = options.ElectLeader(config, &managerOptions)
	// This turns the election off again without --leader-elect.
	mgr, err := shared.NewManager(config, managerOptions)
	if err != nil {
		return err
	}
	if err := hub.AddToManager(mgr, options); err != nil {
		return err
	}
	return mgr.Start(signals.SetupSignalHandler())
}

// stripManagedFields saves the cache's memory. A placement with a change cause keeps them, since they say when that was written.
func stripManagedFields(object any) (any, error) {
	if placement, ok := object.(v1alpha1.Placement); ok && placement.GetAnnotations()[v1alpha1.AnnotationChangeCause] != "" {
		return object, nil
	}
	return cache.TransformStripManagedFields()(object)
}
