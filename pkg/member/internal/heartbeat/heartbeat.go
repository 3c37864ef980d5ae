// Package heartbeat renews a member's Lease on the hub, and reports the cluster's version, size and claims
// in its ManagedCluster's status.
package heartbeat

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

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
)

// Config says which member reports to which hub.
type Config struct {
	Member, Hub *rest.Config
	Cluster     *hub.Cluster
	// Optional means that the hub may not have granted the rights. What it forbids is then
	// tried again only when the ManagedCluster changes.
	Optional bool
	// OnHeartbeat gets the result of each heartbeat.
	OnHeartbeat func(err error)
	// TokenExpiry returns when the member's token expires, which the hub cannot see, or zero.
	TokenExpiry func() time.Time
}

// Reporter sends the heartbeats and the status. It can run only once.
type Reporter struct {
	Config
	leases    coordinationclient.LeaseInterface
	collector *collector

	// isLeaseFresh is whether the last heartbeat succeeded. If not, the hub would revert any status written.
	isLeaseFresh  atomic.Bool
	statusChanged async.Signal
}

// New makes no request.
func New(config Config) (*Reporter, error) {
	protobuf := rest.CopyConfig(config.Member)
	protobuf.ContentType = runtime.ContentTypeProtobuf
	kube, kubeErr := kubernetes.NewForConfig(protobuf)
	claims, claimsErr := claimclient.NewForConfig(config.Member)
	leases, hubErr := coordinationclient.NewForConfig(config.Hub)
	if err := errors.Join(kubeErr, claimsErr, hubErr); err != nil {
		return nil, err
	}
	r := &Reporter{Config: config, leases: leases.Leases(config.Cluster.Name), statusChanged: async.NewSignal()}
	r.collector = newCollector(kube, claims.ClusterClaims(), r.statusChanged.Notify)
	return r, nil
}

// Run reports until ctx ends. It sends no request to the member before the first heartbeat has succeeded.
func (r *Reporter) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { r.runLeaseLoop(ctx) })
	if r.statusChanged.Wait(ctx, 0) {
		running.Go(func() { r.collector.nodes.Run(ctx) })
		running.Go(func() { r.collector.claims.Run(ctx) })
		r.runStatusLoop(ctx)
	}
}
