// Package join is a member's life with its hub: joining, renewing, being suspended, moving and
// leaving. It decides when, and against which hub, Works are served.
package join

import (
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/membership"
	"github.com/nave-fleet/nave/pkg/member/internal/background"
	"github.com/nave-fleet/nave/pkg/member/internal/credential"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/presence"
	"github.com/nave-fleet/nave/pkg/member/internal/works"
)

// requestLimit keeps a server that swallows requests from holding up a step for long.
const requestLimit = 20 * time.Second

// Config says how a member gets to its hub.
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
	kube    kubernetes.Interface
	board   *board
	store   *credential.Store
	metrics *metrics
	// orders is raised when the order to leave may have changed, and news for anything else.
	orders, news background.Signal
	// fail stops the agent.
	fail context.CancelCauseFunc
}

// NewAgent makes no request.
func NewAgent(config Config) (*Agent, error) {
	kube, err := kubernetes.NewForConfig(config.Works.Member)
	if err != nil {
		return nil, fmt.Errorf("creating the member's client: %w", err)
	}
	a := &Agent{Config: config, kube: kube, orders: background.NewSignal(), news: background.NewSignal()}
	a.board = newBoard(kube.CoreV1(), config.Works.Namespace, !a.joins(), a.orders.Raise)
	a.store = credential.NewStore(kube.CoreV1(), config.Works.Namespace, a.news.Raise)
	a.metrics = newMetrics(a)
	return a, nil
}

func (a *Agent) joins() bool { return a.Bootstrap != "" }

// Start is a member for as long as there is no order to leave.
func (a *Agent) Start(parent context.Context) error {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, fail := context.WithCancelCause(log.IntoContext(parent, a.Works.Logger))
	defer fail(nil)
	a.fail = fail
	defer a.metrics.register(ctx)()

	running.Go(func() { a.board.Run(ctx) })
	background.Await(ctx, a.board.Known())
	running.Go(func() { a.board.keepPosted(ctx) })
	if a.joins() {
		running.Go(func() { a.store.Run(ctx) })
		background.Await(ctx, a.store.Synced())
	}

	for ctx.Err() == nil {
		order := a.board.order()
		phase := background.Go(ctx, func(ctx context.Context) {
			switch {
			case order != "":
				a.leave(ctx, order == membership.Keep)
			case a.joins():
				a.keepJoined(ctx)
			default:
				a.serveReadyMade(ctx)
			}
		})
		for a.orders.Wait(ctx, 0) && a.board.order() == order {
		}
		phase.Stop()
	}
	if parent.Err() != nil {
		return nil
	}
	return context.Cause(ctx)
}

func (a *Agent) serveReadyMade(ctx context.Context) {
	a.board.post(membership.Status{})
	config := a.Works
	var err error
	if config.Cluster, err = hub.NewCluster(config.Hub, config.ClusterName, nil); err != nil {
		a.fail(err)
		return
	}
	defer background.Go(ctx, config.Cluster.Run).Stop()
	a.serve(ctx, config)
}

// serve serves Works until ctx ends and, unless offline, shows the member's presence.
func (a *Agent) serve(ctx context.Context, config works.Config) {
	if !config.Offline {
		p, err := presence.New(presence.Config{
			Member: config.Member, Hub: config.Hub, Cluster: config.Cluster, Optional: !a.joins(), Beat: a.metrics.beat, TokenExpiry: a.tokenExpiry,
		})
		if err != nil {
			a.fail(err)
			return
		}
		defer background.Go(ctx, p.Run).Stop()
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
