// Package works is the Work reconciler. Agent.Start sets it up, and Agent.Reconcile picks what to do with
// one Work: apply it, remove it, handle its absence from the hub, repair its objects offline, or remove
// them because the member leaves.
package works

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/go-logr/logr"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	workclientset "open-cluster-management.io/api/client/work/clientset/versioned"
	"open-cluster-management.io/api/client/work/clientset/versioned/scheme"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/internal/apiclient"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/pkg/member/internal/checks"
	"github.com/nave-fleet/nave/pkg/member/internal/content"
	"github.com/nave-fleet/nave/pkg/member/internal/executor"
	"github.com/nave-fleet/nave/pkg/member/internal/hub"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
	"github.com/nave-fleet/nave/pkg/member/internal/objectcache"
	"github.com/nave-fleet/nave/pkg/member/internal/offlinecopy"
	"github.com/nave-fleet/nave/pkg/member/internal/questions"
	"github.com/nave-fleet/nave/pkg/member/internal/selfprotect"
	"github.com/nave-fleet/nave/pkg/member/internal/status"
	"github.com/nave-fleet/nave/pkg/member/internal/takeover"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/feedback"
)

const (
	// workers is how many Works are applied at once, and writesPerWork how many objects of each.
	workers       = 8
	writesPerWork = 4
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
	// Offline keeps the agent from contacting the hub. It uses only the hub's address, to find its copies.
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
	objects     *objectcache.Cache
	hub         *hub.Works
	inventories *inventory.Store
	statuses    *status.Writer
	questions   *questions.Answerer
	calls       *checks.Caller
	takeovers   *takeover.Manager
	copies      *offlinecopy.Store
	events      *eventRecorder
	metrics     *metrics
	stranded    *strandedCounter
	sealing     sealing
	parts       *partTracker
	content     *content.Store
}

// NewAgent makes no request.
func NewAgent(config Config) (*Agent, error) {
	a := &Agent{Config: config}
	var errs [6]error
	a.kube, errs[0] = kubernetes.NewForConfig(config.Member)
	a.dynamic, errs[1] = apiclient.NewDynamic(config.Member)
	a.metadata, errs[2] = metadata.NewForConfig(config.Member)
	a.member, errs[3] = newWorkClient[workv1.AppliedManifestWork](config.Member, "AppliedManifestWork")
	a.hubClient, errs[4] = newWorkClient[workv1.ManifestWork](config.Hub, "ManifestWork")
	a.executor, errs[5] = executor.New(config.Member)
	return a, errors.Join(errs[:]...)
}

// newWorkClient returns a clientset that serves only version v1 and discovery, and expects one kind.
func newWorkClient[T any, P apiclient.Object[T]](config *rest.Config, kind string) (workclientset.Interface, error) {
	client, err := apiclient.NewForKind[T, P](config, schema.GroupVersion(workv1.GroupVersion).WithKind(kind), scheme.Codecs.WithoutConversion())
	return workclientset.New(client), err
}

// Start serves Works until ctx ends.
func (a *Agent) Start(ctx context.Context) error {
	var running sync.WaitGroup
	// The controller returns when ctx ends, also while its source is still starting components.
	var starting sync.Mutex
	defer func() {
		starting.Lock()
		defer starting.Unlock()
		running.Wait()
	}()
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
	// No Work is reconciled until this returns, by which time every set's claims are known.
	err = c.Watch(source.TypedFunc[string](func(_ context.Context, queue workqueue.TypedRateLimitingInterface[string]) error {
		starting.Lock()
		defer starting.Unlock()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		a.queue = queue
		return a.startComponents(ctx, &running)
	}))
	if err != nil {
		return fmt.Errorf("adding source: %w", err)
	}
	if err := c.Start(ctx); ctx.Err() == nil {
		return err
	}
	return nil
}

// startComponents starts everything that the reconciler uses. It reads the member's state before the hub's.
func (a *Agent) startComponents(ctx context.Context, running *sync.WaitGroup) error {
	hubHash := inventory.HubHash(a.Hub.Host)
	a.objects = objectcache.New(ctx, a.dynamic, a.queue.Add)
	a.hub = hub.NewWorks(a.hubClient.WorkV1(), a.ClusterName, a.onWorkChange)
	a.content = a.newContentStore()
	a.parts = &partTracker{getWork: a.expandedWork, enqueue: a.queue.Add}
	a.statuses = status.NewWriter(a.hub)
	a.questions = questions.New(questions.Config{Hub: a.hub, Member: a.Member, Discovery: a.kube.Discovery(), Namespace: a.Namespace})
	a.calls = checks.NewCaller(checks.Config{Work: a.hub.Work, Statuses: a.statuses, Secrets: a.kube.CoreV1(), Namespace: a.Namespace})
	a.events = newEventRecorder(ctx, a.kube.CoreV1())
	a.inventories = inventory.NewStore(inventory.Config{
		Client: a.member.WorkV1().AppliedManifestWorks(), HubHash: hubHash, AgentID: a.AgentID, OnChange: a.queue.Add,
		// A Work's name has no space, so this owner cannot collide with one.
		OnForeignChange: func(name string, entries []work.Entry) { a.applier.Keep("AppliedManifestWork "+name, entries) },
	})
	a.copies = offlinecopy.NewStore(offlinecopy.Config{
		Secrets: a.kube.CoreV1(), Metadata: a.metadata, Namespace: a.Namespace, AgentID: a.AgentID, HubHash: hubHash, Cluster: a.ClusterName,
		Inventories: a.inventories, OnMoved: a.queue.Add,
	})
	a.stranded = &strandedCounter{hub: a.hub, changed: a.sealing.recheck, objects: map[string]int{}}
	a.metrics = newMetrics(a.statuses, a.objects, a.hub, a.stranded)
	unregister := RegisterMetrics(ctx, a.ClusterName, a.metrics)
	running.Go(func() {
		<-ctx.Done()
		unregister()
	})
	running.Go(func() { a.statuses.Run(ctx) })
	running.Go(func() { a.questions.Run(ctx) })
	running.Go(func() { a.calls.Run(ctx) })
	running.Go(func() { a.copies.Run(ctx) })

	// The store's queue ends only with Run, which must wait for the stored pieces.
	defer running.Go(func() { a.content.Run(ctx) })

	if err := a.restoreState(ctx, running); err != nil {
		return err
	}
	switch {
	case a.Departure != nil:
		return a.startLeaving(ctx)
	case a.Offline:
		a.restoreAllCopies(ctx)
	default:
		a.watchHub(ctx, running)
	}
	return nil
}

// restoreState sets up the applier with what the member has stored: the keys, and every Work's inventory.
func (a *Agent) restoreState(ctx context.Context, running *sync.WaitGroup) error {
	var digestKey []byte
	err := a.readWhenServerReady(ctx, func() (err error) {
		digestKey, err = a.copies.DigestKey(ctx)
		return errors.Join(err, a.copies.LoadVersions(ctx))
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		a.Logger.Error(err, "Continuing without the agent's stored state")
	}
	a.applier, err = work.NewApplier(a.Member, work.Options{
		FieldManager: workv1.DefaultFieldManager, Concurrency: writesPerWork, PruneDelay: a.PruneDelay, DigestKey: digestKey,
		Cache: a.objects, CopyCache: a.objects.ForCopies(), Wake: a.queue.Add, Protect: selfprotect.Guard{Client: a.kube, Namespace: a.Namespace}.Protect,
	})
	if err != nil {
		return err
	}
	if a.takeovers, err = a.newTakeovers(); err != nil {
		return err
	}

	a.startSealing(ctx, running)

	running.Go(func() { a.inventories.Run(ctx) })
	if !async.WaitClosed(ctx, a.inventories.Synced()) {
		return ctx.Err()
	}
	for _, name := range a.inventories.Works() {
		// An inventory that cannot be read is reported when its Work is reconciled.
		if inv, err := a.inventories.Open(name); err == nil {
			a.applier.Keep(name, inv.Entries)
			if a.ownsInventory(inv) {
				// Seed the count, so that it is right as soon as the hub responds and a restart never publishes a wrong one.
				a.stranded.set(name, len(inv.Entries))
			}
		}
	}
	return nil
}

// readWhenServerReady is for optional state that the agent reads only at its start. After a failure it
// waits until the cluster serves AppliedManifestWorks, without which the agent can do nothing anyway, and
// tries once more.
func (a *Agent) readWhenServerReady(ctx context.Context, read func() error) error {
	if read() == nil {
		return nil
	}
	for backoff := async.NewBackoff(5 * time.Second); async.Sleep(ctx, backoff()); {
		_, err := a.member.WorkV1().AppliedManifestWorks().List(ctx, metav1.ListOptions{Limit: 1})
		if err == nil {
			return read()
		}
		a.Logger.Error(err, "Waiting for the cluster to serve AppliedManifestWorks")
	}
	return ctx.Err()
}
