package hub

import (
	"cmp"
	"errors"
	"fmt"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/rest"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/shard"
	"github.com/nave-fleet/nave/pkg/hub/internal/clusters"
	"github.com/nave-fleet/nave/pkg/hub/internal/dryruns"
	"github.com/nave-fleet/nave/pkg/hub/internal/integrations"
	"github.com/nave-fleet/nave/pkg/hub/internal/membercheck"
	"github.com/nave-fleet/nave/pkg/hub/internal/notifier"
	"github.com/nave-fleet/nave/pkg/hub/internal/orders"
	"github.com/nave-fleet/nave/pkg/hub/internal/placement"
	"github.com/nave-fleet/nave/pkg/hub/internal/queries"
	"github.com/nave-fleet/nave/pkg/hub/internal/receiver"
	"github.com/nave-fleet/nave/pkg/hub/internal/registration"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// DefaultConcurrentWrites is the default of Options.ConcurrentWrites.
const DefaultConcurrentWrites = 16

// DefaultReceiverSecret is the default of Options.ReceiverSecret.
const DefaultReceiverSecret = "nave-receiver"

// Options configure the hub agent. The zero value delivers every placement that is labelled for no shard.
type Options struct {
	// Namespace holds the agent's own objects and the orders for ClusterPlacements. It must exist,
	// and be the same for all shards. The default is "nave-system".
	Namespace string
	// ConcurrentWrites is how many clusters' Works may be written at once, over all
	// placements. The default is DefaultConcurrentWrites.
	ConcurrentWrites int
	// Registration lets members join: the agent gives accepted ones their rights, renews their
	// certificates and times their heartbeats. The default is off, as it must be beside an Open
	// Cluster Management hub.
	Registration bool
	// Shard has the agent serve only the placements with this value of the label nave.dev/shard,
	// and run nothing fleet-wide, whatever Registration says. It needs ElectLeader. The default
	// is none, which makes this the main agent. Every hub needs one of those.
	Shard string
	// SourceWorker is the program that fetches and renders sources, with its arguments. The default is
	// source-worker, beside the running program or else on PATH.
	SourceWorker []string
	// ReceiverAddress is where the push events of GitHub, GitLab and Gitea are taken, over plain HTTP, whether or
	// not the manager leads. One agent's receiver serves all shards. The default, like "0", is none.
	ReceiverAddress string
	// ReceiverSecret names the Secret in Namespace whose keys that start with "token" hold what
	// the events are signed with. The default is DefaultReceiverSecret.
	ReceiverSecret string

	// elected is set by ElectLeader.
	elected bool
}

func (o *Options) namespace() string { return cmp.Or(o.Namespace, "nave-system") }

func (o *Options) receiverSecret() string { return cmp.Or(o.ReceiverSecret, DefaultReceiverSecret) }

func (o *Options) sourceWorker() worker.Command {
	if len(o.SourceWorker) == 0 {
		return worker.DefaultCommand()
	}
	return o.SourceWorker
}

// ElectLeader sets a manager's options to elect a leader by the Lease that shards know this agent by.
// Make the manager with the connection that it returns, which refuses every write once the lease has
// run out, since another shard may then have taken over. A main agent need not call it, but without
// it no shard can take a placement from that agent while it is down.
func (o *Options) ElectLeader(config *rest.Config, options *manager.Options) *rest.Config {
	fence, election, fenced := &shard.Fence{}, rest.CopyConfig(config), rest.CopyConfig(config)
	election.Wrap(fence.Election)
	fenced.Wrap(fence.Writes)
	options.LeaderElection = true
	options.LeaderElectionConfig = election
	options.LeaderElectionNamespace = o.namespace()
	options.LeaderElectionID = shard.Lease(o.Shard)
	options.LeaseDuration = new(shard.LeaseDuration)
	o.elected = true
	return fenced
}

func (o *Options) validate() error {
	if err := shard.Validate(o.Shard); err != nil {
		return err
	}
	switch problems := validation.IsDNS1123Label(o.namespace()); {
	case len(problems) > 0:
		return fmt.Errorf("%q cannot name a namespace: %s", o.Namespace, problems[0])
	case len(validation.IsDNS1123Subdomain(o.receiverSecret())) > 0:
		return fmt.Errorf("%q cannot name the receiver's Secret", o.ReceiverSecret)
	case o.ConcurrentWrites < 0:
		return fmt.Errorf("concurrent writes must be positive, not %d", o.ConcurrentWrites)
	case o.Shard != "" && !o.elected:
		return errors.New("a shard needs Options.ElectLeader, or other shards take it for dead and write beside it")
	}
	return nil
}

// AddToScheme registers the kinds that the hub agent needs in its manager's scheme.
func AddToScheme(scheme *runtime.Scheme) error {
	return errors.Join(corev1.AddToScheme(scheme), coordinationv1.AddToScheme(scheme), clusterv1.Install(scheme), workv1.Install(scheme), v1alpha1.AddToScheme(scheme))
}

// AddToManager adds the hub agent's controllers to a manager whose scheme has been through
// AddToScheme. They run only while the manager leads, and one process runs one hub agent.
//
// The manager's cache must not be narrowed to some namespaces or labels, or the agent would miss
// clusters and orders. Its connection is best left without a client-side rate limit, since the agent
// bounds its own requests. Metrics go to controller-runtime's registry.
func AddToManager(mgr manager.Manager, options Options) error {
	if err := options.validate(); err != nil {
		return err
	}
	if err := orders.AddIndex(mgr); err != nil {
		return err
	}
	namespace := options.namespace()
	if options.Shard == "" {
		if err := addFleetWide(mgr, namespace, options.Registration); err != nil {
			return err
		}
	}
	if options.ReceiverAddress != "" && options.ReceiverAddress != "0" {
		if err := receiver.AddServer(mgr, receiver.Options{Address: options.ReceiverAddress, Namespace: namespace, Secret: options.receiverSecret()}); err != nil {
			return fmt.Errorf("adding the receiver: %w", err)
		}
	}
	directory, err := integrations.NewDirectory(mgr, namespace)
	if err != nil {
		return err
	}
	members, err := membercheck.Add(mgr, options.Shard == "")
	if err != nil {
		return err
	}
	shared, err := placement.AddController(mgr, placement.Options{
		Integrations:     directory,
		Members:          members,
		Namespace:        namespace,
		Shard:            options.Shard,
		SourceWorker:     options.sourceWorker(),
		ConcurrentWrites: cmp.Or(options.ConcurrentWrites, DefaultConcurrentWrites),
	})
	if err != nil {
		return fmt.Errorf("adding the placement controller: %w", err)
	}
	err = integrations.AddController(mgr, directory, integrations.Options{WritesStatus: options.Shard == "", AwaitKind: shared.AwaitKind, TestOnMember: members.Test})
	if err != nil {
		return fmt.Errorf("adding the integration controller: %w", err)
	}
	// The main agent alone knows every Work, so it answers for the placements of all shards.
	if options.Shard != "" {
		return nil
	}
	if err := queries.AddController(mgr, namespace, shared); err != nil {
		return fmt.Errorf("adding the query controller: %w", err)
	}
	if err := notifier.Add(mgr, notifier.Options{Namespace: namespace, Integrations: directory, Works: shared.Works, AwaitKind: shared.AwaitKind}); err != nil {
		return fmt.Errorf("adding the notifier: %w", err)
	}
	return nil
}

// addFleetWide adds the controllers that one agent runs for all shards.
func addFleetWide(mgr manager.Manager, namespace string, withRegistration bool) error {
	if err := clusters.AddNamespaceController(mgr); err != nil {
		return fmt.Errorf("adding the cluster namespace controller: %w", err)
	}
	if withRegistration {
		if err := registration.AddControllers(mgr, namespace); err != nil {
			return fmt.Errorf("adding the registration controllers: %w", err)
		}
	}
	if err := orders.AddController(mgr, namespace); err != nil {
		return fmt.Errorf("adding the order controller: %w", err)
	}
	if err := dryruns.AddController(mgr); err != nil {
		return fmt.Errorf("adding the dry-run controller: %w", err)
	}
	return nil
}
