// Package placement reconciles placements. Each pass gathers a placement's inputs, has the
// pure packages decide, makes the writes that they return, and records the summary.
//
// reconcile.go lists the steps, and each has a file of its name: source, schedule, revision, render,
// rollout, orders, works and summary, or teardown for a deleted placement. tenant.go has what a
// TenantPlacement adds to them, and peers.go what other placements have to say about a removal.
// Around the passes, watches.go and tracker.go decide when one runs,
// state.go is what it keeps for the next, and handover.go settles which shard may make it.
package placement

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/semaphore"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/events"
	"k8s.io/client-go/util/workqueue"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	ctrlsource "sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/shard"
	"github.com/nave-fleet/nave/pkg/hub/internal/clusters"
	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/internal/workwriter"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

const (
	// workers is how many placements are worked on at once. They share the slots for writes.
	workers = 16
	// longestRetry caps the wait after a failed pass.
	longestRetry = 30 * time.Second
)

// Options configure the controller.
type Options struct {
	// Namespace holds the hub's own objects.
	Namespace string
	// ConcurrentWrites bounds the clusters whose Works are being written, over all placements.
	ConcurrentWrites int
	// Shard is the value of the shard label on the placements to serve.
	Shard string
}

type reconciler struct {
	client   client.Client
	live     client.Reader
	recorder events.EventRecorder
	// namespace holds revisions and orders.
	namespace string
	shard     string
	leases    *shard.Leases

	store     *workstore.View
	writer    workwriter.Writer
	fleet     *clusters.Fleet
	watcher   *watcher.Watcher
	digestKey *digestKey
	// sourceReader reads hub objects without following them.
	sourceReader source.Reader
	// identities knows the objects of the revisions that are waiting.
	identities retention.Index
	// slots are for writes: first come, first served. A pass waits for one at a time, so
	// placements take turns however large they are.
	slots   *semaphore.Weighted
	tracker *tracker
}

// AddController makes a manager reconcile placements of both kinds.
func AddController(mgr manager.Manager, options Options) error {
	config, httpClient := mgr.GetConfig(), mgr.GetHTTPClient()
	workClient, workErr := workclient.NewForConfigAndClient(config, httpClient)
	metadataClient, metadataErr := metadata.NewForConfigAndClient(config, httpClient)
	discoveryClient, discoveryErr := discovery.NewDiscoveryClientForConfigAndClient(config, httpClient)
	dynamicClient, dynamicErr := dynamic.NewForConfigAndClient(config, httpClient)
	if err := errors.Join(workErr, metadataErr, discoveryErr, dynamicErr); err != nil {
		return fmt.Errorf("creating clients: %w", err)
	}
	tracker := newTracker()
	store := workstore.NewView(workClient, tracker.worksChanged, options.Shard != "")
	r := &reconciler{
		client: mgr.GetClient(), live: mgr.GetAPIReader(), namespace: options.Namespace,
		recorder:  mgr.GetEventRecorder("nave-hub"),
		store:     store,
		writer:    workwriter.Writer{Client: workClient, Store: store, Live: mgr.GetAPIReader()},
		shard:     options.Shard,
		leases:    &shard.Leases{Reader: mgr.GetAPIReader(), Namespace: options.Namespace},
		fleet:     clusters.NewFleet(mgr.GetCache(), tracker.fleetChanged),
		watcher:   watcher.New(metadataClient, discoveryClient, source.Live{Client: dynamicClient}),
		digestKey: &digestKey{reader: mgr.GetAPIReader(), writer: mgr.GetClient(), namespace: options.Namespace},
		slots:     semaphore.NewWeighted(int64(options.ConcurrentWrites)),
		tracker:   tracker,

		sourceReader: source.Live{Client: dynamicClient},
	}
	if err := errors.Join(mgr.Add(r.store), mgr.Add(r.fleet), mgr.Add(r.watcher), mgr.Add(&collector{r})); err != nil {
		return err
	}
	return builder.ControllerManagedBy(mgr).
		Named("placement").
		For(&v1alpha1.ClusterPlacement{}, builder.WithPredicates(predicate.Funcs{UpdateFunc: r.concerns})).
		WatchesRawSource(r.tenantPlacements(mgr.GetCache())).
		Watches(&v1alpha1.ClusterPlacement{}, handler.EnqueueRequestsFromMapFunc(r.grantees), builder.WithPredicates(predicate.Funcs{UpdateFunc: needsPass})).
		Watches(&v1alpha1.ClusterPlacement{}, handler.EnqueueRequestsFromMapFunc(r.wakePeers)).
		WatchesMetadata(&corev1.Namespace{}, handler.EnqueueRequestsFromMapFunc(r.residents)).
		Watches(&v1alpha1.PlacementOrder{}, handler.EnqueueRequestsFromMapFunc(orderedPlacement), builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		WatchesRawSource(ctrlsource.Func(func(_ context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
			tracker.setQueue(queue)
			return nil
		})).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: workers,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](50*time.Millisecond, longestRetry),
		}).
		Complete(r)
}
