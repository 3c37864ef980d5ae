// Package queries answers TenantQueries. It trusts only a query's namespace, which the API server has
// authorised. Every name in a query is looked up within that namespace and its grants.
//
//	controller.go  the pass over one namespace
//	queue.go       which query is next, and when each is deleted
//	respond.go     a query's way to its status, and the pages of an answer
//	read.go        the answers that only read
//	dryrun.go      the checks and bounds of a dry run
package queries

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	utilcache "k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/workqueue"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	ctrlsource "sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/placement"
	"github.com/nave-fleet/nave/pkg/hub/query"
)

const (
	// workers is how many namespaces are served at once. A pass answers one query, so they take turns.
	workers = 4
	// maxDeletions bounds the queries that one pass deletes.
	maxDeletions = 32
	// maxRetryDelay caps the wait after a failed pass.
	maxRetryDelay = 10 * time.Second
)

type reconciler struct {
	*placement.Shared
	// queries has only their metadata, and cached is the manager's cache.
	queries, cached client.Reader
	live            client.Reader
	client          client.Client
	workLister      rest.Interface
	workClient      client.WithWatch
	// namespace holds the revisions.
	namespace string

	key query.Key
	// maskKey is for callers who may not know the key of their masks.
	maskKey []byte
	// pages holds the answers of more than one page.
	pages   *utilcache.LRUExpireCache
	dryRuns *semaphore.Weighted

	// queues holds a *queue for each namespace that has queries.
	queues sync.Map
	// wake asks for a pass over a namespace.
	wake func(namespace string)
}

func queryMetadata() *metav1.PartialObjectMetadata {
	return &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindTenantQuery}}
}

// AddController has a manager answer queries, from when the hub serves their kind. Only the main agent may call it.
func AddController(mgr manager.Manager, namespace string, shared *placement.Shared) error {
	config, httpClient, scheme := mgr.GetConfig(), mgr.GetHTTPClient(), runtime.NewScheme()
	schemeErr := workv1.Install(scheme)
	workClient, clientErr := client.NewWithWatch(config, client.Options{HTTPClient: httpClient, Scheme: scheme, Mapper: mgr.GetRESTMapper()})
	workLister, listerErr := workclient.NewForConfigAndClient(config, httpClient)
	queries, cacheErr := cache.New(config, cache.Options{HTTPClient: httpClient, Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper(), DefaultTransform: keepIdentity})
	key, keyErr := query.NewKey()
	if err := errors.Join(schemeErr, clientErr, listerErr, cacheErr, keyErr); err != nil {
		return fmt.Errorf("creating clients: %w", err)
	}
	if err := mgr.Add(queries); err != nil {
		return err
	}
	r := &reconciler{
		Shared: shared, queries: queries, cached: mgr.GetCache(), live: mgr.GetAPIReader(), client: mgr.GetClient(),
		workLister: workLister.RESTClient(), workClient: boundedWriter{workClient, semaphore.NewWeighted(maxDryRunWrites)}, namespace: namespace,
		key: key, maskKey: []byte(rand.Text()), pages: utilcache.NewLRUExpireCache(maxPagedAnswers), dryRuns: semaphore.NewWeighted(maxDryRuns),
	}
	return builder.ControllerManagedBy(mgr).Named("tenant-query").
		WatchesRawSource(r.source(queries)).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: workers,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](50*time.Millisecond, maxRetryDelay),
		}).
		Complete(r)
}

// keepIdentity keeps a tenant from filling the cache with annotations.
func keepIdentity(object any) (any, error) {
	if q, isMetadata := object.(*metav1.PartialObjectMetadata); isMetadata {
		q.ObjectMeta = metav1.ObjectMeta{Namespace: q.Namespace, Name: q.Name, UID: q.UID, ResourceVersion: q.ResourceVersion, DeletionTimestamp: q.DeletionTimestamp}
	}
	return object, nil
}

// source starts once the hub serves the kind. An upgraded hub may lack its definition, and a plain watch would then stop the manager.
func (r *reconciler) source(queries cache.Cache) ctrlsource.Source {
	requestFor := func(namespace string) reconcile.Request {
		return reconcile.Request{NamespacedName: types.NamespacedName{Namespace: namespace}}
	}
	return ctrlsource.Func(func(ctx context.Context, requests workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
		r.wake = func(namespace string) { requests.Add(requestFor(namespace)) }
		go func() {
			if !r.AwaitKind(ctx, v1alpha1.KindTenantQuery) || r.Works.WaitForSync(ctx) != nil {
				return
			}
			events := ctrlsource.Kind[client.Object](queries, queryMetadata(), handler.EnqueueRequestsFromMapFunc(func(_ context.Context, q client.Object) []reconcile.Request {
				return []reconcile.Request{requestFor(q.GetNamespace())}
			}))
			err := events.Start(ctx, requests)
			if err == nil {
				err = events.WaitForSync(ctx)
			}
			if err != nil && ctx.Err() == nil {
				log.FromContext(ctx).Error(err, "TenantQueries are not being watched")
			}
		}()
		return nil
	})
}

// Reconcile deletes a namespace's surplus and expired queries, and answers its oldest open one.
func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(v1alpha1.KindTenantQuery + "List"))
	if err := r.queries.List(ctx, list, client.InNamespace(request.Namespace), client.UnsafeDisableDeepCopy); err != nil {
		return reconcile.Result{}, err
	}
	stored, _ := r.queues.LoadOrStore(request.Namespace, &queue{})
	waiting := stored.(*queue)
	unwanted := waiting.update(list.Items, time.Now())
	for _, q := range unwanted[:min(len(unwanted), maxDeletions)] {
		target := queryMetadata()
		target.Namespace = q.Namespace
		target.Name = q.Name
		// Each deletion asks for another pass.
		if err := r.client.Delete(ctx, target, client.Preconditions{UID: &q.UID}); err != nil && !isStale(err) {
			return reconcile.Result{}, fmt.Errorf("deleting query %s: %w", q.Name, err)
		}
	}
	if next := waiting.next(time.Now()); next != nil {
		began := time.Now()
		err := r.respond(ctx, waiting, next)
		waiting.charge(began, time.Now())
		if err != nil {
			return reconcile.Result{}, err
		}
	}
	wait, isIdle := waiting.untilDue(time.Now())
	if isIdle {
		r.queues.Delete(request.Namespace)
		return reconcile.Result{}, nil
	}
	return reconcile.Result{RequeueAfter: wait}, nil
}
