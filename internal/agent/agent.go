// Package agent holds what the hub and member commands share: flags, logging and the
// set-up of a controller manager.
//
// A command registers the shared flags beside its own, and then starts a manager:
//
//	var shared agent.Options
//	shared.AddFlags(flags)
//	... parse ...
//	shared.SetLogger()
//	config, err := shared.Config()
//	mgr, err := shared.NewManager(config, manager.Options{Scheme: s, LeaderElectionID: "name"})
package agent

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/internal/throttle"
	"github.com/nave-fleet/nave/internal/version"
)

// DefaultNamespace is where an agent keeps its own objects unless told otherwise.
const DefaultNamespace = "nave-system"

// Options are the values of the flags that both agents take.
type Options struct {
	// Kubeconfig is the file that names the agent's own cluster.
	Kubeconfig string
	// Namespace holds the agent's own objects, such as its leader lease.
	Namespace string
	// LeaderElect lets only the replica that has the lease work.
	LeaderElect bool
	// MetricsAddress is where Prometheus metrics are served; "0" serves none.
	MetricsAddress string
	// ProbeAddress is where /healthz and /readyz are served; "0" serves neither.
	ProbeAddress string
	// PprofAddress is where Go's profiles are served; "0" serves none.
	PprofAddress string

	zap zap.Options
}

// AddFlags registers the shared flags, zap's among them.
func (o *Options) AddFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.Kubeconfig, "kubeconfig", "",
		"Kubeconfig of the agent's own cluster. Without it: $KUBECONFIG, ~/.kube/config, then the pod's service account.")
	flags.StringVar(&o.Namespace, "namespace", DefaultNamespace, "Namespace for the agent's own objects. It must exist.")
	flags.BoolVar(&o.LeaderElect, "leader-elect", false, "Work only while holding a lease, so that several replicas can run.")
	flags.StringVar(&o.MetricsAddress, "metrics-bind-address", ":8080", `Address for Prometheus metrics, or "0" for none.`)
	flags.StringVar(&o.ProbeAddress, "health-probe-bind-address", ":8081", `Address for /healthz and /readyz, or "0" for none.`)
	flags.StringVar(&o.PprofAddress, "pprof-bind-address", "0",
		`Address for Go's profiles at /debug/pprof/, or "0" for none. It asks for no credentials, so bind it to 127.0.0.1.`)
	flags.BoolFunc("version", "Print the version and exit.", func(string) error {
		fmt.Print(version.Line(flags.Name()))
		os.Exit(0)
		return nil
	})

	zapFlags := flag.NewFlagSet("zap", flag.ContinueOnError)
	o.zap.BindFlags(zapFlags)
	flags.AddGoFlagSet(zapFlags)
}

// SetLogger sends the logs of controller-runtime and client-go to zap, as the flags set it up.
func (o *Options) SetLogger() {
	logger := zap.New(zap.UseFlagOptions(&o.zap))
	log.SetLogger(logger)
	klog.SetLogger(logger.WithName("client-go"))
}

// Config returns the connection to the agent's own cluster.
func (o *Options) Config() (*rest.Config, error) {
	return LoadConfig(o.Kubeconfig)
}

// LoadConfig reads a kubeconfig file, or looks where kubectl would if path is empty. The
// result has no client-side rate limit: the agents bound their concurrency and leave
// fairness to the API server.
func LoadConfig(path string) (*rest.Config, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = path
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{}).ClientConfig()
	if err != nil {
		return nil, fmt.Errorf("loading kubeconfig: %w", err)
	}
	config.QPS = -1
	return config, nil
}

// NewManager makes a manager from a command's own options (scheme, cache, LeaderElectionID)
// and the shared flags. It answers /healthz, and /readyz once its caches have synced. Adding a
// controller waits for an API server that is away. The process must exit when the manager stops,
// because it gives up its lease at that point.
func (o *Options) NewManager(config *rest.Config, options manager.Options) (manager.Manager, error) {
	options.LeaderElection = o.LeaderElect
	options.LeaderElectionNamespace = o.Namespace
	options.LeaderElectionReleaseOnCancel = true
	options.Metrics.BindAddress = o.MetricsAddress
	options.HealthProbeBindAddress = o.ProbeAddress
	options.PprofBindAddress = o.PprofAddress

	// Leader election bypasses the throttle, or a leader could lose its lease while backing off.
	options.LeaderElectionConfig = cmp.Or(options.LeaderElectionConfig, config)

	mapper := &retryingMapper{}
	options.MapperProvider = mapper.provide

	mgr, err := manager.New(new(throttle.Gate).Config(config), options)
	if err != nil {
		return nil, fmt.Errorf("creating manager: %w", err)
	}
	if err := mgr.AddHealthzCheck("ping", healthz.Ping); err != nil {
		return nil, fmt.Errorf("adding liveness check: %w", err)
	}
	if err := mgr.AddReadyzCheck("caches", cachesSynced(mgr, time.Second)); err != nil {
		return nil, fmt.Errorf("adding readiness check: %w", err)
	}
	return mapperManager{mgr, mapper}, nil
}

// cachesSynced passes once the manager's caches have had their first list.
func cachesSynced(mgr manager.Manager, timeout time.Duration) healthz.Checker {
	return func(request *http.Request) error {
		ctx, cancel := context.WithTimeout(request.Context(), timeout)
		defer cancel()
		if !mgr.GetCache().WaitForCacheSync(ctx) {
			return errors.New("caches have not synced")
		}
		return nil
	}
}
