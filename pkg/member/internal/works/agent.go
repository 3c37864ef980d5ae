// Package works is the Work reconciler. Agent.Start wires it up, and Agent.Reconcile picks what to do
// with one Work: apply it, remove it, strand its objects, repair them offline, or leave.
package works

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	workclientset "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/pkg/member/internal/background"
	"github.com/nave-fleet/nave/pkg/member/internal/copies"
	"github.com/nave-fleet/nave/pkg/member/internal/executor"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/member/internal/self"
	"github.com/nave-fleet/nave/pkg/member/internal/status"
	"github.com/nave-fleet/nave/pkg/member/internal/watches"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/feedback"
)

const (
	// workers is how many Works are applied at once, and writesByWork how many objects of each.
	workers      = 8
	writesByWork = 4
)

// Config is member.Options with the defaults filled in.
type Config struct {
	Member, Hub                     *rest.Config
	ClusterName, Namespace, AgentID string
	PruneDelay                      time.Duration
	Eviction                        *time.Duration
	Feedback                        feedback.Options
	WorksOnly                       bool
	Logger                          logr.Logger

	// Cluster is the ManagedCluster, on which the sealing key is published. It is nil for an agent
	// that only serves Works, or is offline.
	Cluster *hub.Cluster
	// Offline keeps the agent from the hub, of which it uses only the address, to find its copies.
	Offline bool
	// Departure is set for an agent that leaves.
	Departure *Departure
}

// Agent is a manager.Runnable that serves one cluster's Works.
type Agent struct {
	Config
	kube      kubernetes.Interface
	dynamic   dynamic.Interface
	metadata  metadata.Interface
	member    workclientset.Interface
	hubClient workclientset.Interface
	executor  *executor.Checker

	// The rest is set by Start.
	queue       workqueue.TypedRateLimitingInterface[string]
	applier     *work.Applier
	watches     *watches.Watches
	hub         *hub.Works
	inventories *inventory.Store
	statuses    *status.Writer
	copies      *copies.Store
	events      *events
	metrics     *metrics
	stranded    *stranded
	sealing     sealing
	healthy     healthyWorks
	// surplus holds, by name, the prefix of each deleted part that waits for the rest of its set.
	surplus sync.Map
	// visited holds the names of the Works that have had a pass since the agent started.
	visited sync.Map
	// offline holds the copies that stand in for the hub until it first answers.
	offline map[string]*workv1.ManifestWork
}

// NewAgent makes no request.
func NewAgent(config Config) (*Agent, error) {
	a := &Agent{Config: config}
	var errs [6]error
	a.kube, errs[0] = kubernetes.NewForConfig(config.Member)
	a.dynamic, errs[1] = dynamic.NewForConfig(config.Member)
	a.metadata, errs[2] = metadata.NewForConfig(config.Member)
	a.member, errs[3] = workclientset.NewForConfig(config.Member)
	a.hubClient, errs[4] = workclientset.NewForConfig(config.Hub)
	a.executor, errs[5] = executor.New(config.Member)
	return a, errors.Join(errs[:]...)
}

// Start serves Works until ctx ends.
func (a *Agent) Start(ctx context.Context) error {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(log.IntoContext(ctx, a.Logger))
	defer stop()

	c, err := controller.NewTypedUnmanaged("work", controller.TypedOptions[string]{
		Reconciler:              a,
		MaxConcurrentReconciles: workers,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[string](20*time.Millisecond, 30*time.Second),
		SkipNameValidation:      new(true),
		CacheSyncTimeout:        100 * 365 * 24 * time.Hour, // The member's API server may be away for any time.
		LogConstructor: func(name *string) logr.Logger {
			if name == nil {
				return a.Logger
			}
			return a.Logger.WithValues("work", *name)
		},
	})
	if err != nil {
		return fmt.Errorf("creating controller: %w", err)
	}
	// No Work is reconciled until this returns, by when every set's claims are known.
	err = c.Watch(source.TypedFunc[string](func(_ context.Context, queue workqueue.TypedRateLimitingInterface[string]) error {
		a.queue = queue
		return a.load(ctx, &running)
	}))
	if err != nil {
		return fmt.Errorf("adding source: %w", err)
	}
	if err := c.Start(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

// load starts everything that the reconciler uses: first what the member holds, then what the hub wants.
func (a *Agent) load(ctx context.Context, running *sync.WaitGroup) error {
	hubHash := inventory.HubHash(a.Hub.Host)
	a.watches = watches.New(ctx, a.dynamic, a.queue.Add)
	a.hub = hub.NewWorks(a.hubClient.WorkV1(), a.ClusterName, a.workChanged)
	a.statuses = status.NewWriter(a.hub)
	a.events = newEvents(ctx, a.kube.CoreV1())
	a.copies = copies.NewStore(copies.Config{
		Secrets: a.kube.CoreV1(), Metadata: a.metadata, Namespace: a.Namespace, AgentID: a.AgentID, HubHash: hubHash, Cluster: a.ClusterName,
	})
	a.inventories = inventory.NewStore(inventory.Config{
		Client: a.member.WorkV1().AppliedManifestWorks(), HubHash: hubHash, AgentID: a.AgentID, Changed: a.queue.Add,
		// No Work's name has a space.
		Foreign: func(name string, entries []work.Entry) { a.applier.Keep("AppliedManifestWork "+name, entries) },
	})
	a.stranded = &stranded{hub: a.hub, changed: a.sealing.recheck, objects: map[string]int{}}
	a.metrics = a.registerMetrics(ctx, running)
	running.Go(func() { a.statuses.Run(ctx) })
	running.Go(func() { a.copies.Run(ctx) })

	if err := a.recall(ctx, running); err != nil {
		return err
	}
	switch {
	case a.Departure != nil:
		return a.startLeaving(ctx)
	case a.Offline:
		a.loadCopies(ctx)
	default:
		a.follow(ctx, running)
	}
	return nil
}

// recall sets up the applier with what the member has stored: the keys, and what every Work holds.
func (a *Agent) recall(ctx context.Context, running *sync.WaitGroup) error {
	var digestKey []byte
	err := a.readStored(ctx, func() (err error) {
		digestKey, err = a.copies.DigestKey(ctx)
		return errors.Join(err, a.copies.Survey(ctx))
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		a.Logger.Error(err, "Going on without the agent's stored state")
	}
	a.applier, err = work.NewApplier(a.Member, work.Options{
		FieldManager: workv1.DefaultFieldManager, Concurrency: writesByWork, PruneDelay: a.PruneDelay, DigestKey: digestKey,
		Cache: a.watches, Wake: a.queue.Add, Protect: self.Guard{Client: a.kube, Namespace: a.Namespace}.Protect,
	})
	if err != nil {
		return err
	}

	a.startSealing(ctx, running)

	running.Go(func() { a.inventories.Run(ctx) })
	if !background.Await(ctx, a.inventories.Synced()) {
		return ctx.Err()
	}
	for _, name := range a.inventories.Works() {
		// One that cannot be read is reported by its pass.
		if inv, err := a.inventories.Open(name); err == nil {
			a.applier.Keep(name, inv.Entries)
			if a.owns(inv) {
				// So the count is right as soon as the hub answers, and a restart publishes no other on the way.
				a.stranded.set(name, len(inv.Entries))
			}
		}
	}
	return nil
}

// readStored reads something that the agent reads only at its start, and can do without. A
// failure counts only if it comes again once the cluster serves the inventories, without which
// nothing can be done anyway.
func (a *Agent) readStored(ctx context.Context, read func() error) error {
	if read() == nil {
		return nil
	}
	for retries := background.Retries(5 * time.Second); background.Pause(ctx, retries()); {
		_, err := a.member.WorkV1().AppliedManifestWorks().List(ctx, metav1.ListOptions{Limit: 1})
		if err == nil {
			return read()
		}
		a.Logger.Error(err, "Waiting for the cluster to serve AppliedManifestWorks")
	}
	return ctx.Err()
}
