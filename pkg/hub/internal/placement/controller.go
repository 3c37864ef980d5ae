// Package placement reconciles placements. A pass gathers a plan.Snapshot, has plan.Compute decide,
// and acts on the result. It makes no decision of its own.
//
//	reconcile.go                                  the pass
//	gather.go, watched.go, deletion.go, peers.go  read the snapshot
//	fetch.go, charts.go                           have sources fetched and charts rendered in the background
//	checks.go                                     have checks run in the background
//	records.go, status.go, orders.go, steps.go    write the result
//	pieces.go                                     deletes the pieces that no Work names
//	state.go                                      what a pass leaves for the next
//	watches.go, tracker.go                        when a pass runs
//	shard.go, catchup.go                          which hub agent may run it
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
	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/shard"
	"github.com/nave-fleet/nave/pkg/hub/internal/checkrunner"
	"github.com/nave-fleet/nave/pkg/hub/internal/clusters"
	"github.com/nave-fleet/nave/pkg/hub/internal/fetcher"
	"github.com/nave-fleet/nave/pkg/hub/internal/piecestore"
	"github.com/nave-fleet/nave/pkg/hub/internal/receiver"
	"github.com/nave-fleet/nave/pkg/hub/internal/rendering"
	"github.com/nave-fleet/nave/pkg/hub/internal/retention"
	"github.com/nave-fleet/nave/pkg/hub/internal/watcher"
	"github.com/nave-fleet/nave/pkg/hub/internal/workstore"
	"github.com/nave-fleet/nave/pkg/hub/internal/workwriter"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/worker"
)

const (
	// workers is how many placements are worked on at once. They share the slots for writes.
	workers = 16
	// maxRetryDelay caps the wait after a failed pass.
	maxRetryDelay = 30 * time.Second
)

// Options configure the controller.
type Options struct {
	// Namespace holds the hub's own objects.
	Namespace string
	// ConcurrentWrites bounds the clusters whose Works are being written, over all placements.
	ConcurrentWrites int
	// Shard is the value of the shard label on the placements to serve.
	Shard string
	// SourceWorker fetches and renders sources.
	SourceWorker worker.Command
	// Integrations are the services that checks call.
	Integrations integration.Directory
	// Members runs the checks that the hub does not.
	Members checkrunner.Members
}

// reconciler holds what all placements share.
type reconciler struct {
	client   client.Client
	live     client.Reader
	recorder events.EventRecorder
	// namespace holds revisions and orders.
	namespace string
	shard     string
	leases    *shard.Leases

	works     *workstore.View
	pieces    *piecestore.Store
	writer    workwriter.Writer
	fleet     *clusters.Fleet
	watcher   *watcher.Watcher
	digestKey *digestKey
	fetcher   *fetcher.Fetcher
	renderers *rendering.Pool
	// checkRunners call the integrations.
	checkRunners *checkrunner.Pool
	integrations integration.Directory
	// questions is for the Works in which members answer charts' lookups.
	questions client.WithWatch
	// sourceReader reads hub objects without following them.
	sourceReader source.Reader
	// peerObjects knows the objects of other placements' waiting revisions.
	peerObjects retention.Index
	// slots are for writes: first come, first served. A pass waits for one at a time, so
	// placements take turns however large they are.
	slots   *semaphore.Weighted
	tracker *tracker
}

// AddController makes a manager reconcile placements of both kinds.
func AddController(mgr manager.Manager, options Options) (*Shared, error) {
	config, httpClient := mgr.GetConfig(), mgr.GetHTTPClient()
	workClient, workErr := workclient.NewForConfigAndClient(config, httpClient)
	metadataClient, metadataErr := metadata.NewForConfigAndClient(config, httpClient)
	discoveryClient, discoveryErr := discovery.NewDiscoveryClientForConfigAndClient(config, httpClient)
	dynamicClient, dynamicErr := dynamic.NewForConfigAndClient(config, httpClient)
	questions, questionsErr := client.NewWithWatch(config, client.Options{HTTPClient: httpClient, Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper()})
	if err := errors.Join(workErr, metadataErr, discoveryErr, dynamicErr, questionsErr); err != nil {
		return nil, fmt.Errorf("creating clients: %w", err)
	}
	tracker := newTracker()
	r := &reconciler{
		client: mgr.GetClient(), live: mgr.GetAPIReader(), namespace: options.Namespace,
		recorder:  mgr.GetEventRecorder("nave-hub"),
		shard:     options.Shard,
		leases:    &shard.Leases{Reader: mgr.GetAPIReader(), Namespace: options.Namespace},
		fleet:     clusters.NewFleet(mgr.GetCache(), tracker.fleetChanged),
		watcher:   watcher.New(metadataClient, discoveryClient, source.Live{Client: dynamicClient}),
		digestKey: &digestKey{reader: mgr.GetAPIReader(), writer: mgr.GetClient(), namespace: options.Namespace},
		slots:     semaphore.NewWeighted(int64(options.ConcurrentWrites)),
		tracker:   tracker,
		fetcher:   fetcher.New(worker.NewFetchClient(options.SourceWorker)),
		renderers: rendering.NewPool(options.SourceWorker),
		questions: questions,

		sourceReader: source.Live{Client: dynamicClient},
		checkRunners: checkrunner.NewPool(options.Integrations, options.Members),
		integrations: options.Integrations,
	}
	sweeper := &pieceSweeper{reconciler: r, queue: workqueue.NewTypedDelayingQueue[string]()}
	changed := func(prefix string) {
		tracker.worksChanged(prefix)
		sweeper.recheck(prefix)
	}
	r.pieces = r.newPieceStore(workClient.RESTClient(), metadataClient, changed)
	r.works = workstore.NewView(workClient, r.pieces.Observe, changed, options.Shard != "")
	r.writer = workwriter.Writer{Client: workClient, Store: r.works, Pieces: r.pieces, Live: mgr.GetAPIReader()}
	for _, runnable := range []manager.Runnable{r.works, r.pieces, sweeper, r.fleet, r.watcher, r.fetcher, r.renderers, r.checkRunners, &collector{r}} {
		if err := mgr.Add(runnable); err != nil {
			return nil, err
		}
	}
	if err := receiver.AddListener(mgr, options.Namespace, r.fetcher); err != nil {
		return nil, err
	}
	shared := &Shared{Works: r.works, Kinds: r.watcher.Kinds, AwaitKind: r.awaitKind}
	return shared, builder.ControllerManagedBy(mgr).
		Named("placement").
		For(&v1alpha1.ClusterPlacement{}, builder.WithPredicates(predicate.Funcs{UpdateFunc: r.shouldReconcile})).
		WatchesRawSource(r.tenantPlacementSource(mgr.GetCache())).
		WatchesRawSource(r.policySource(mgr.GetCache())).
		WatchesRawSource(r.integrationSource(mgr.GetCache())).
		Watches(&v1alpha1.ClusterPlacement{}, handler.EnqueueRequestsFromMapFunc(r.wakeGrantees), builder.WithPredicates(predicate.Funcs{UpdateFunc: isEditedByOthers})).
		Watches(&v1alpha1.ClusterPlacement{}, handler.EnqueueRequestsFromMapFunc(r.wakePeers)).
		WatchesMetadata(&corev1.Namespace{}, handler.EnqueueRequestsFromMapFunc(r.wakeTenantsOf)).
		Watches(&v1alpha1.PlacementOrder{}, handler.EnqueueRequestsFromMapFunc(placementOfOrder), builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		WatchesRawSource(ctrlsource.Func(func(_ context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
			tracker.setQueue(queue)
			return nil
		})).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: workers,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](50*time.Millisecond, maxRetryDelay),
		}).
		Complete(r)
}
