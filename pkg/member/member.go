// Package member is Nave's member agent: it watches one cluster's Works on a hub, applies
// them to the cluster, keeps them so, and reports back. It serves Nave's hub and Open
// Cluster Management's alike.
package member

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/member/internal/works"
	"github.com/nave-fleet/nave/pkg/work/feedback"
)

// DefaultPruneDelay is the default of Options.PruneDelay.
const DefaultPruneDelay = 2 * time.Second

// Options configure the agent. Hub and ClusterName are required.
type Options struct {
	// Hub is the connection to the hub.
	Hub *rest.Config
	// Member is the connection to the cluster. The default is the manager's.
	Member *rest.Config
	// ClusterName is the cluster's name on the hub, and so the namespace of its Works.
	ClusterName string
	// Namespace, on the member, holds the agent's keys and its copies of Works. The default is nave-system.
	Namespace string
	// AgentID marks this agent's AppliedManifestWorks, and must stay the same when the hub's
	// address changes. The default is "<Namespace>/<ClusterName>".
	AgentID string
	// WorksOnly leaves the ManagedCluster to another agent: this one makes and publishes no sealing key.
	WorksOnly bool

	// PruneDelay is how long an object that a Work no longer wants is left for another Work to
	// claim. The default is DefaultPruneDelay; a negative value means not at all.
	PruneDelay time.Duration
	// EvictionGracePeriod, if set, is how long after a Work has vanished from the hub its
	// objects are deleted. By default they stay for good.
	EvictionGracePeriod *time.Duration
	// Feedback says which values feedback rules may report.
	Feedback feedback.Options
}

// AddToManager has the agent run under a manager, while that is the leader.
func AddToManager(mgr manager.Manager, options Options) error {
	if options.Hub == nil || options.ClusterName == "" {
		return errors.New("the member agent needs a hub and a cluster name")
	}
	namespace := cmp.Or(options.Namespace, "nave-system")
	agent, err := works.NewAgent(works.Config{
		Member:      cmp.Or(options.Member, mgr.GetConfig()),
		Hub:         options.Hub,
		ClusterName: options.ClusterName,
		Namespace:   namespace,
		AgentID:     cmp.Or(options.AgentID, namespace+"/"+options.ClusterName),
		PruneDelay:  max(cmp.Or(options.PruneDelay, DefaultPruneDelay), 0),
		Eviction:    options.EvictionGracePeriod,
		Feedback:    options.Feedback,
		WorksOnly:   options.WorksOnly,
		Logger:      mgr.GetLogger().WithName("member"),
	})
	if err != nil {
		return fmt.Errorf("creating member agent: %w", err)
	}
	return mgr.Add(agent)
}

// HubHash returns the digest of a hub's address with which the names of its AppliedManifestWorks start.
func HubHash(hub *rest.Config) string { return inventory.HubHash(hub.Host) }
