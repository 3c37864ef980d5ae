// Package join manages a member's relation to its hub: joining, renewing, being suspended, moving and
// leaving. It decides when, and against which hub, Works are served.
package join

import (
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
	"github.com/nave-fleet/nave/pkg/member/internal/heartbeat"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/works"
)

// requestTimeout keeps a server that does not respond from blocking a step for long.
const requestTimeout = 20 * time.Second

// Config says how a member connects to its hub.
type Config struct {
	// Works has the hub's connection only if the credentials are ready-made.
	Works works.Config
	// Bootstrap is the path of the bootstrap kubeconfig, if they are not.
	Bootstrap string
	// Token asks for a token instead of a certificate, and Lifetime for how long.
	Token    bool
	Lifetime time.Duration
}

// Agent is a manager.Runnable.
type Agent struct {
	Config
	kube      kubernetes.Interface
	configMap *membershipConfigMap
	store     *credential.Store
	metrics   *metrics
	// leaveOrderChanged is notified when the order to leave may have changed, and stateChanged
	// when the credentials or the ManagedCluster have.
	leaveOrderChanged, stateChanged async.Signal
	// fail stops the agent.
	fail context.CancelCauseFunc
}

// NewAgent makes no request.
func NewAgent(config Config) (*Agent, error) {
	kube, err := kubernetes.NewForConfig(config.Works.Member)
	if err != nil {
		return nil, fmt.Errorf("creating the member's client: %w", err)
	}
	a := &Agent{Config: config, kube: kube, leaveOrderChanged: async.NewSignal(), stateChanged: async.NewSignal()}
	a.configMap = newMembershipConfigMap(kube.CoreV1(), config.Works.Namespace, !a.hasBootstrap(), a.leaveOrderChanged.Notify)
	a.store = credential.NewStore(kube.CoreV1(), config.Works.Namespace, a.stateChanged.Notify)
	a.metrics = newMetrics(a.store, a.configMap)
	return a, nil
}

func (a *Agent) hasBootstrap() bool { return a.Bootstrap != "" }

// Start joins and serves Works until ctx ends, and leaves the hub for as long as the ConfigMap orders that.
func (a *Agent) Start(parent context.Context) error {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, fail := context.WithCancelCause(log.IntoContext(parent, a.Works.Logger))
	defer fail(nil)
	a.fail = fail
	defer works.RegisterMetrics(ctx, a.Works.ClusterName, a.metrics)()

	running.Go(func() { a.configMap.Run(ctx) })
	async.WaitClosed(ctx, a.configMap.SyncedOrDenied())
	running.Go(func() { a.configMap.runWriter(ctx) })
	if a.hasBootstrap() {
		running.Go(func() { a.store.Run(ctx) })
		async.WaitClosed(ctx, a.store.Synced())
	}

	for ctx.Err() == nil {
		order := a.configMap.leaveOrder()
		phase := async.Go(ctx, func(ctx context.Context) {
			switch {
			case order != "":
				a.leave(ctx, order == membership.Keep)
			case a.hasBootstrap():
				a.runLifecycle(ctx)
			default:
				a.serveReadyMade(ctx)
			}
		})
		for a.leaveOrderChanged.Wait(ctx, 0) && a.configMap.leaveOrder() == order {
		}
		phase.Stop()
	}
	if parent.Err() != nil {
		return nil
	}
	return context.Cause(ctx)
}

func (a *Agent) serveReadyMade(ctx context.Context) {
	a.configMap.setStatus(membership.Status{})
	config := a.Works
	var err error
	if config.Cluster, err = hub.NewCluster(config.Hub, config.ClusterName, nil); err != nil {
		a.fail(err)
		return
	}
	defer async.Go(ctx, config.Cluster.Run).Stop()
	a.serve(ctx, config)
}

// serve serves Works until ctx ends and, unless offline, sends heartbeats.
func (a *Agent) serve(ctx context.Context, config works.Config) {
	if !config.Offline {
		p, err := heartbeat.New(heartbeat.Config{
			Member: config.Member, Hub: config.Hub, Cluster: config.Cluster, Optional: !a.hasBootstrap(), OnHeartbeat: a.metrics.recordHeartbeat, TokenExpiry: a.tokenExpiry,
		})
		if err != nil {
			a.fail(err)
			return
		}
		defer async.Go(ctx, p.Run).Stop()
	}
	if err := runWorks(ctx, config); err != nil {
		a.fail(err)
	}
}

func runWorks(ctx context.Context, config works.Config) error {
	agent, err := works.NewAgent(config)
	if err != nil {
		return err
	}
	return agent.Start(ctx)
}

func (a *Agent) tokenExpiry() time.Time {
	if current := a.store.Read().Current; current.IsToken {
		return time.Unix(current.Expires, 0)
	}
	return time.Time{}
}
