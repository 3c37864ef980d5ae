// Package session holds what every command shares: kubectl's flags, the streams, and the
// connection to the cluster.
package session

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Scheme knows Kubernetes' kinds, Open Cluster Management's and ours.
var Scheme = runtime.NewScheme()

func init() {
	utilruntime.Must(errors.Join(clientgoscheme.AddToScheme(Scheme), apiextensionsv1.AddToScheme(Scheme),
		clusterv1.Install(Scheme), workv1.Install(Scheme), v1alpha1.AddToScheme(Scheme)))
	// Commands report their own errors.
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
}

// Session is one run of the program.
type Session struct {
	genericiooptions.IOStreams
	// Flags are kubectl's.
	Flags *genericclioptions.ConfigFlags
	// NaveNamespace is where the agent runs.
	NaveNamespace string
	// Target spells the commands that the output suggests.
	Target suggest.Target
	// Client returns the connection to the chosen cluster. It has no cache.
	Client func() (client.WithWatch, error)
}

// New adds the shared flags to the root command.
func New(streams genericiooptions.IOStreams, root *cobra.Command) *Session {
	s := &Session{IOStreams: streams, Flags: genericclioptions.NewConfigFlags(true)}
	// It would take the name of the commands' own --cluster, which means a member.
	s.Flags.ClusterName = nil
	s.Flags.WithWrapConfigFn(func(config *rest.Config) *rest.Config {
		config.QPS, config.WarningHandlerWithContext = -1, rest.NoWarnings{}
		return config
	})
	flags := root.PersistentFlags()
	root.PersistentPreRunE = func(command *cobra.Command, args []string) error {
		s.Target = suggest.TargetOf(flags)
		return refuseBlanks(command, args)
	}
	s.Flags.AddFlags(flags)
	flags.Lookup("namespace").Usage = "The namespace of a TenantPlacement. Without it, a placement is a ClusterPlacement."
	flags.StringVar(&s.NaveNamespace, "nave-namespace", "nave-system", "The namespace in which Nave's agent runs.")
	s.Client = sync.OnceValues(func() (client.WithWatch, error) {
		config, err := s.Config()
		if err != nil {
			return nil, err
		}
		return client.NewWithWatch(config, client.Options{Scheme: Scheme, FieldOwner: "kubectl-nave"})
	})
	return s
}

// Config returns the way to the chosen cluster.
func (s *Session) Config() (*rest.Config, error) {
	config, err := s.Flags.ToRESTConfig()
	if err != nil {
		return nil, failure.New("%w", err).
			Then(`Choose the cluster with --kubeconfig and --context; "%s" lists the contexts.`, suggest.Kubectl("config", "get-contexts"))
	}
	return config, nil
}

// Printer prints to standard output.
func (s *Session) Printer() *terminal.Printer { return terminal.New(s.Out) }

// Tenant returns the namespace that -n names, or "" when placements are ClusterPlacements. A
// context's namespace does not count, or one command line would mean two things.
func (s *Session) Tenant() string {
	if *s.Flags.Namespace == s.NaveNamespace {
		return ""
	}
	return *s.Flags.Namespace
}

// Owner returns the placement that a name on the command line means.
func (s *Session) Owner(name string) works.Owner { return works.OwnerNamed(s.Tenant(), name) }

// OwnerOf returns a placement's identity.
func OwnerOf(placement v1alpha1.Placement) works.Owner {
	return works.OwnerNamed(placement.GetNamespace(), placement.GetName())
}

// Home returns the namespace of a placement's orders and stored files.
func (s *Session) Home(owner works.Owner) string {
	if owner.Namespace != "" {
		return owner.Namespace
	}
	return s.NaveNamespace
}

// Placement reads a placement.
func (s *Session) Placement(ctx context.Context, owner works.Owner) (v1alpha1.Placement, error) {
	if len(validation.IsDNS1123Subdomain(owner.Name)) > 0 {
		return nil, NoPlacement(owner)
	}
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	placement := v1alpha1.NewPlacement(owner.Namespace, owner.Name)
	err = hub.Get(ctx, client.ObjectKeyFromObject(placement), placement)
	if apierrors.IsNotFound(err) {
		return nil, NoPlacement(owner)
	} else if err != nil {
		return nil, fmt.Errorf("reading %s %s: %w", owner.Kind, owner, err)
	}
	return placement, nil
}

// Orders reads a placement's orders.
func (s *Session) Orders(ctx context.Context, owner works.Owner) ([]v1alpha1.PlacementOrder, error) {
	hub, err := s.Client()
	if err != nil {
		return nil, err
	}
	var orders v1alpha1.PlacementOrderList
	if err := hub.List(ctx, &orders, client.InNamespace(s.Home(owner)), client.MatchingFields{"spec.placement.name": owner.Name}); err != nil {
		return nil, fmt.Errorf("listing PlacementOrders: %w", err)
	}
	return rollout.OrdersOf(owner, orders.Items), nil
}

// Sources returns a reader of the hub's objects, and the kinds that it serves.
func (s *Session) Sources() (source.Live, *source.Kinds, error) {
	var live source.Live
	config, err := s.Config()
	if err != nil {
		return live, nil, err
	}
	if live.Client, err = dynamic.NewForConfig(config); err != nil {
		return live, nil, err
	}
	// kubectl's cache of kinds may be hours old, which the hub's is not.
	server, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return live, nil, err
	}
	kinds, err := source.Discover(server)
	return live, kinds, err
}

// PlacementList returns an empty list of a namespace's TenantPlacements, or of ClusterPlacements if that is "".
func PlacementList(namespace string) client.ObjectList {
	if namespace == "" {
		return &v1alpha1.ClusterPlacementList{}
	}
	return &v1alpha1.TenantPlacementList{}
}
