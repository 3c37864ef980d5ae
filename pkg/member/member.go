package member

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/internal/throttle"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/member/internal/join"
	"github.com/nave-fleet/nave/pkg/member/internal/works"
	"github.com/nave-fleet/nave/pkg/work/feedback"
)

// The defaults of Options.
const (
	DefaultPruneDelay         = 2 * time.Second
	DefaultCredentialLifetime = 30 * 24 * time.Hour
)

// shortestLifetime is the least that an API server lets anyone ask for.
const shortestLifetime = 10 * time.Minute

// Credential is the kind of credential that a member asks its hub for.
type Credential string

const (
	// CredentialCertificate is a client certificate.
	CredentialCertificate Credential = "certificate"
	// CredentialToken is a ServiceAccount token, for hubs that sign no client certificates.
	CredentialToken Credential = "token"
)

// Options configure the agent. ClusterName is required, and one of Hub and BootstrapKubeconfig.
type Options struct {
	// ClusterName is the cluster's name on the hub, and so the namespace of its Works.
	ClusterName string
	// Hub is the connection to the hub, with ready-made credentials. If the hub has no
	// ManagedCluster of the cluster's name, the agent simply serves Works.
	Hub *rest.Config
	// BootstrapKubeconfig is the path of a kubeconfig with which the agent asks a hub to let it
	// join. The file is followed as it changes, and is not needed once the agent has joined.
	BootstrapKubeconfig string
	// Credential is what the agent asks for when it joins. The default is CredentialCertificate.
	Credential Credential
	// CredentialLifetime is for how long it asks, from ten minutes to a year. The hub may give
	// less. The default is DefaultCredentialLifetime.
	CredentialLifetime time.Duration

	// Member is the connection to the cluster. The default is the manager's. A client-side rate
	// limit in it is kept, and none is needed: the agent bounds its concurrency and obeys a 429.
	Member *rest.Config
	// Namespace, on the member, holds the agent's credentials, keys and copies of Works, and must
	// exist. The default is "nave-system".
	Namespace string
	// AgentID marks this agent's AppliedManifestWorks. If it stays the same when the hub's address
	// changes, they are carried over. The default is "<Namespace>/<ClusterName>", or with WorksOnly
	// that of Open Cluster Management's work agent, which is a hash of the hub's address.
	AgentID string
	// WorksOnly leaves the ManagedCluster to another agent: this one sends no heartbeats, and has
	// no sealing key. It needs Hub.
	WorksOnly bool

	// PruneDelay is how long an object that a Work no longer wants is left for another Work to
	// claim. The default is DefaultPruneDelay; a negative value means not at all.
	PruneDelay time.Duration
	// EvictionGracePeriod, if set, is how long after a Work has vanished from the hub its
	// objects are deleted. By default they stay for good.
	EvictionGracePeriod *time.Duration
	// Feedback says which values a Work's feedback rules may report. By default these are
	// integers, strings and booleans.
	Feedback feedback.Options
}

// AddToManager has the agent run under a manager, while that is the leader. It makes no request,
// and the agent waits for a hub or a cluster that is away. The agent logs to the manager's logger
// and serves its metrics from controller-runtime's registry, but uses neither the manager's scheme
// nor its cache. One process can run agents for several cluster names.
func AddToManager(mgr manager.Manager, options Options) error {
	options.Namespace = cmp.Or(options.Namespace, "nave-system")
	options.Credential = cmp.Or(options.Credential, CredentialCertificate)
	options.CredentialLifetime = cmp.Or(options.CredentialLifetime, DefaultCredentialLifetime)
	if err := options.validate(); err != nil {
		return err
	}
	agent, err := options.newAgent(mgr)
	if err != nil {
		return fmt.Errorf("creating member agent: %w", err)
	}
	return mgr.Add(agent)
}

func (o Options) validate() error {
	switch joins := o.BootstrapKubeconfig != ""; {
	case o.ClusterName == "":
		return errors.New("the member agent needs a cluster name")
	case !joins && o.Hub == nil:
		return errors.New("the member agent needs a connection to its hub, or a bootstrap kubeconfig")
	case !joins:
		return nil
	case o.Hub != nil || o.WorksOnly:
		return errors.New("an agent that has ready-made credentials, or only serves Works, takes no bootstrap kubeconfig")
	case o.Credential != CredentialCertificate && o.Credential != CredentialToken:
		return fmt.Errorf("the credential is %q, and must be %s or %s", o.Credential, CredentialCertificate, CredentialToken)
	case o.CredentialLifetime < shortestLifetime || o.CredentialLifetime > registration.MaxTokenLifetime:
		return fmt.Errorf("the credential's lifetime is %s, and must be from %s to %s", o.CredentialLifetime, shortestLifetime, registration.MaxTokenLifetime)
	}
	return registration.ValidateName(o.ClusterName)
}

func (o Options) newAgent(mgr manager.Manager) (manager.Runnable, error) {
	config := works.Config{
		Member:      new(throttle.Gate).Config(cmp.Or(o.Member, mgr.GetConfig())),
		ClusterName: o.ClusterName,
		Namespace:   o.Namespace,
		AgentID:     cmp.Or(o.AgentID, o.Namespace+"/"+o.ClusterName),
		PruneDelay:  max(cmp.Or(o.PruneDelay, DefaultPruneDelay), 0),
		Eviction:    o.EvictionGracePeriod,
		Feedback:    o.Feedback,
		WorksOnly:   o.WorksOnly,
		Logger:      mgr.GetLogger().WithName("member"),
	}
	if o.Hub != nil {
		config.Hub = (&throttle.Gate{Shared: true}).Config(o.Hub)
	}
	if o.WorksOnly {
		config.AgentID = cmp.Or(o.AgentID, inventory.HubHash(o.Hub.Host))
		return works.NewAgent(config)
	}
	return join.NewAgent(join.Config{
		Works: config, Bootstrap: o.BootstrapKubeconfig, Token: o.Credential == CredentialToken, Lifetime: o.CredentialLifetime,
	})
}
