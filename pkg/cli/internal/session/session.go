// Package session holds what every command shares: kubectl's flags, the streams, and the
// connection to the cluster.
package session

import (
	"cmp"
	"errors"
	"sync"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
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
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// scheme knows Kubernetes' kinds, Open Cluster Management's and ours.
var scheme = runtime.NewScheme()

func init() {
	utilruntime.Must(errors.Join(clientgoscheme.AddToScheme(scheme), apiextensionsv1.AddToScheme(scheme),
		clusterv1.Install(scheme), workv1.Install(scheme), v1alpha1.AddToScheme(scheme)))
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
	// Target formats the commands that the output suggests.
	Target suggest.Target
	// Client returns the connection to the chosen cluster. It has no cache.
	Client func() (client.WithWatch, error)

	// tenant, if set, takes the place of -n.
	tenant *string
	// agents holds the *ask.Client of each namespace.
	agents sync.Map
}

// New adds the shared flags to the root command.
func New(streams genericiooptions.IOStreams, root *cobra.Command) *Session {
	s := &Session{IOStreams: streams, Flags: genericclioptions.NewConfigFlags(true)}
	// Drop kubectl's --cluster: our commands use that flag to name a member.
	s.Flags.ClusterName = nil
	s.Flags.WithWrapConfigFn(func(config *rest.Config) *rest.Config {
		config.QPS = -1
		config.WarningHandlerWithContext = rest.NoWarnings{}
		return config
	})
	flags := root.PersistentFlags()
	root.PersistentPreRunE = func(command *cobra.Command, args []string) error {
		s.Target = suggest.TargetOf(flags)
		return rejectEmptyValues(command, args)
	}
	s.Flags.AddFlags(flags)
	flags.Lookup("namespace").Usage = "The namespace of a TenantPlacement. Without it, a placement is a ClusterPlacement."
	flags.StringVar(&s.NaveNamespace, "nave-namespace", "nave-system", "The namespace in which Nave's agent runs.")
	s.Client = sync.OnceValues(func() (client.WithWatch, error) {
		config, err := s.Config()
		if err != nil {
			return nil, err
		}
		return client.NewWithWatch(config, client.Options{Scheme: scheme, FieldOwner: v1alpha1.FieldManagerCLI})
	})
	return s
}

// For returns a session on the same connection, as if its -n were a placement's namespace, and with other streams.
func (s *Session) For(owner works.Owner, streams genericiooptions.IOStreams) *Session {
	return &Session{IOStreams: streams, Flags: s.Flags, NaveNamespace: s.NaveNamespace, Target: s.Target, Client: s.Client, tenant: &owner.Namespace}
}

// Config returns the REST config of the chosen cluster.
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

// Tenant returns the namespace that -n names, or "" when placements are ClusterPlacements. The
// context's namespace is ignored, so that a command line means the same kind under every kubeconfig.
func (s *Session) Tenant() string {
	if s.tenant != nil {
		return *s.tenant
	}
	if *s.Flags.Namespace == s.NaveNamespace {
		return ""
	}
	return *s.Flags.Namespace
}

// Owner returns the placement that a name on the command line means.
func (s *Session) Owner(name string) works.Owner { return works.OwnerNamed(s.Tenant(), name) }

// NamespaceFor returns the namespace of a placement's orders and stored files.
func (s *Session) NamespaceFor(owner works.Owner) string {
	return cmp.Or(owner.Namespace, s.NaveNamespace)
}
