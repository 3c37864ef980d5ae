// Package notifier sends notifications. The main agent's leader runs it for the placements of all shards. It reads
// their status from the cache as any watcher would, so it can delay no rollout.
//
// Each Integration has goroutines, a backlog and a Secret of its own. That Secret holds what has been noticed and what
// has yet to be sent, which change in one write. After a crash, what came later is derived again, with the same IDs.
//
//	notifier.go          starts and stops each Integration's worker
//	worker.go, store.go  one Integration's state, and its Secret
//	follow.go            turns changes into items of the backlog, with commits.go for GitHub and GitLab
//	backlog.go           which item is next, and when one is given up
//	send.go              the calls, which slack.go, webhook.go and githost.go make
package notifier

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"
	toolscache "k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/pkg/hub/internal/clusters"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
)

// Options configure the notifier.
type Options struct {
	// Namespace holds the hub's own objects.
	Namespace string
	// Integrations are the services.
	Integrations integration.Directory
	// Works has those of every placement.
	Works *workstore.View
	// AwaitKind waits until the hub serves one of Nave's kinds, and returns false if the context ends first.
	AwaitKind func(ctx context.Context, kind string) bool
}

// notifier holds what all Integrations share.
type notifier struct {
	Options
	cache    cache.Cache
	live     client.Reader
	writer   client.Writer
	recorder events.EventRecorder
	// fleet is started by the first worker that tells of clusters.
	fleet      *clusters.Fleet
	startFleet func()

	mu      sync.Mutex
	workers map[string]*worker
}

// Add makes a manager send notifications while it leads.
func Add(mgr manager.Manager, options Options) error {
	n := &notifier{
		Options: options, cache: mgr.GetCache(), live: mgr.GetAPIReader(), writer: mgr.GetClient(),
		recorder: mgr.GetEventRecorder("nave-hub"), workers: map[string]*worker{},
	}
	n.fleet = clusters.NewFleet(mgr.GetCache(), n.fleetChanged)
	return mgr.Add(n)
}

// Start keeps a worker for each Integration until the context ends, and then waits until they have stored their state.
func (n *notifier) Start(ctx context.Context) error {
	ctx = log.IntoContext(ctx, log.FromContext(ctx).WithName("notifier"))
	changed := async.NewSignal()
	_, isWatching := n.watch(ctx, v1alpha1.KindIntegration, &v1alpha1.Integration{}, toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(any) { changed.Notify() },
		UpdateFunc: func(_, _ any) { changed.Notify() },
		DeleteFunc: func(any) { changed.Notify() },
	})
	if !isWatching {
		return nil
	}
	if err := ctrlmetrics.Registry.Register(backlogGauges{n}); err != nil {
		return fmt.Errorf("registering metrics: %w", err)
	}
	defer ctrlmetrics.Registry.Unregister(backlogGauges{n})

	var running sync.WaitGroup
	defer running.Wait()
	n.startFleet = sync.OnceFunc(func() {
		if err := n.fleet.Start(ctx); err != nil && ctx.Err() == nil {
			log.FromContext(ctx).Error(err, "Nobody is told of clusters that stop responding")
		}
	})
	for changed.Wait(ctx, 0) {
		var list v1alpha1.IntegrationList
		if err := n.cache.List(ctx, &list); err != nil {
			// The cache has been filled, so it is stopping.
			continue
		}
		n.updateWorkers(ctx, &running, list.Items)
	}
	return nil
}

// updateWorkers replaces the worker of each Integration that is new, has another spec or is gone. It waits for none.
func (n *notifier) updateWorkers(ctx context.Context, running *sync.WaitGroup, integrations []v1alpha1.Integration) {
	n.mu.Lock()
	defer n.mu.Unlock()
	replace := func(next *v1alpha1.Integration) {
		last := n.workers[next.Name]
		if last != nil {
			last.stop()
		}
		w := newWorker(n, next)
		n.workers[next.Name] = w
		workerCtx, stop := context.WithCancel(log.IntoContext(ctx, log.FromContext(ctx).WithValues("integration", next.Name)))
		w.stop = stop
		running.Go(func() {
			defer stop()
			w.run(workerCtx, last)
			n.removeIfGone(w)
		})
	}
	present := sets.New[string]()
	for i := range integrations {
		next := &integrations[i]
		present.Insert(next.Name)
		if last := n.workers[next.Name]; last == nil || last.integration.UID != next.UID || last.integration.Generation != next.Generation {
			replace(next)
		}
	}
	for name, w := range n.workers {
		if !present.Has(name) && w.integration.UID != "" {
			// An Integration that is gone is like one that is told of nothing.
			gone := &v1alpha1.Integration{}
			gone.Name = name
			replace(gone)
		}
	}
}

func (n *notifier) removeIfGone(w *worker) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.workers[w.integration.Name] == w && w.integration.UID == "" {
		delete(n.workers, w.integration.Name)
	}
}

func (n *notifier) fleetChanged(resourcesOnly bool) {
	if resourcesOnly {
		return
	}
	for _, w := range n.listWorkers() {
		w.clustersChanged.Notify()
	}
}

func (n *notifier) listWorkers() []*worker {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Collect(maps.Values(n.workers))
}

// watch passes the objects of a kind to a handler, once the hub serves it. It returns when the handler has had all that
// exist, with a function that ends the watch, or with false if ctx ends first.
func (n *notifier) watch(ctx context.Context, kind string, object client.Object, handler toolscache.ResourceEventHandler) (stop func(), isWatching bool) {
	stop = func() {}
	// Every hub serves ClusterPlacements, and a new Integration's baseline should not wait.
	if kind != v1alpha1.KindClusterPlacement && !n.AwaitKind(ctx, kind) {
		return stop, false
	}
	for backoff := async.NewBackoff(maxStoreDelay); ; {
		informer, err := n.cache.GetInformer(ctx, object)
		var registration toolscache.ResourceEventHandlerRegistration
		if err == nil {
			registration, err = informer.AddEventHandler(handler)
		}
		if err == nil {
			// It fails only for another informer's registration.
			return func() { _ = informer.RemoveEventHandler(registration) }, toolscache.WaitForCacheSync(ctx.Done(), registration.HasSynced)
		}
		if !async.Sleep(ctx, backoff()) {
			return stop, false
		}
		log.FromContext(ctx).Error(err, "A kind is not being watched yet", "kind", kind)
	}
}
