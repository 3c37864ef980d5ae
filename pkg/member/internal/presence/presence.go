// Package presence shows the hub that a member is alive, and what it has: it renews the
// member's Lease and keeps its ManagedCluster's status.
package presence

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/rest"
	claimclient "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1alpha1"

	"github.com/nave-fleet/nave/pkg/member/internal/background"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
)

// Config says whose presence is shown to whom.
type Config struct {
	Member, Hub *rest.Config
	Cluster     *hub.Cluster
	// Optional means that the hub may not have granted the rights. What it forbids is then
	// tried again only when the ManagedCluster changes.
	Optional bool
	// Beat is told the result of each heartbeat.
	Beat func(err error)
	// TokenExpiry returns when the member's token expires, which the hub cannot see, or zero.
	TokenExpiry func() time.Time
}

// Presence runs once.
type Presence struct {
	Config
	leases coordinationclient.LeaseInterface
	facts  *facts

	// alive is whether the last heartbeat arrived. Without one the hub would only undo the status.
	alive atomic.Bool
	stale background.Signal
}

// New makes no request.
func New(config Config) (*Presence, error) {
	compact := rest.CopyConfig(config.Member)
	compact.ContentType = runtime.ContentTypeProtobuf
	kube, kubeErr := kubernetes.NewForConfig(compact)
	claims, claimsErr := claimclient.NewForConfig(config.Member)
	leases, hubErr := coordinationclient.NewForConfig(config.Hub)
	if err := errors.Join(kubeErr, claimsErr, hubErr); err != nil {
		return nil, err
	}
	p := &Presence{Config: config, leases: leases.Leases(config.Cluster.Name), stale: background.NewSignal()}
	p.facts = newFacts(kube, claims.ClusterClaims(), p.stale.Raise)
	return p, nil
}

// Run works until ctx ends. It asks nothing of the member before the first heartbeat has arrived.
func (p *Presence) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { p.keepBeating(ctx) })
	if p.stale.Wait(ctx, 0) {
		running.Go(func() { p.facts.nodes.Run(ctx) })
		running.Go(func() { p.facts.claims.Run(ctx) })
		p.keepReporting(ctx)
	}
}
