// Package registration is the hub's side of joining. One controller answers requests and keeps each
// member's RBAC in line with its ManagedCluster; another monitors heartbeats.
package registration

import (
	"context"
	"errors"
	"fmt"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/nave-fleet/nave/internal/registration"
)

const (
	workers    = 8
	fieldOwner = "nave-hub"
	// byCluster indexes by the label that names a cluster.
	byCluster = "cluster"
)

// clients are shared by both controllers.
type clients struct {
	// live has no cache.
	live client.Client
	// shared is the manager's cache, which has the ManagedClusters and the namespaces' metadata.
	shared client.Reader
	// labelled caches only the requests, Leases, accounts and RBAC objects that belong to a cluster.
	labelled cache.Cache
	// kinds has no cache either.
	kinds discovery.DiscoveryInterface
}

// AddControllers makes a manager register members, once it has the permissions to. namespace is the
// hub agent's own.
func AddControllers(mgr manager.Manager, namespace string) error {
	reviews, err := authorizationclient.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return fmt.Errorf("creating a client: %w", err)
	}
	return mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		if !waitForPermissions(log.IntoContext(ctx, mgr.GetLogger()), reviews.SelfSubjectAccessReviews()) {
			return nil
		}
		if err := addControllers(mgr, namespace); err != nil && ctx.Err() == nil {
			return fmt.Errorf("starting to register members: %w", err)
		}
		return nil
	}))
}

func addControllers(mgr manager.Manager, namespace string) error {
	h, err := newClients(mgr)
	if err != nil {
		return err
	}
	members := &registrar{clients: h, namespace: namespace, recorder: mgr.GetEventRecorder("nave-hub"), requestGauge: newRequestGauge()}
	labelled := handler.EnqueueRequestsFromMapFunc(func(_ context.Context, object client.Object) []reconcile.Request {
		return []reconcile.Request{{NamespacedName: client.ObjectKey{Name: object.GetLabels()[clusterv1.ClusterNameLabelKey]}}}
	})
	inNamespace := handler.EnqueueRequestsFromMapFunc(func(_ context.Context, object client.Object) []reconcile.Request {
		return []reconcile.Request{{NamespacedName: client.ObjectKey{Name: object.GetNamespace()}}}
	})
	watch := func(kind client.Object, to handler.EventHandler, only ...predicate.Predicate) source.Source {
		return source.Kind(h.labelled, kind, to, only...)
	}
	notHeartbeats := predicate.Funcs{UpdateFunc: func(event.UpdateEvent) bool { return false }}
	return errors.Join(
		newController(mgr, "registration").
			WatchesMetadata(&corev1.Namespace{}, &handler.EnqueueRequestForObject{}).
			WatchesRawSource(watch(&certificatesv1.CertificateSigningRequest{}, labelled)).
			WatchesRawSource(watch(&rbacv1.ClusterRole{}, labelled)).
			WatchesRawSource(watch(&rbacv1.ClusterRoleBinding{}, labelled)).
			WatchesRawSource(watch(&rbacv1.RoleBinding{}, labelled)).
			WatchesRawSource(watch(&corev1.ServiceAccount{}, labelled)).
			WatchesRawSource(watch(&coordinationv1.Lease{}, inNamespace, notHeartbeats)).
			Complete(retryConflicts(members)),
		newController(mgr, "heartbeat").
			WatchesRawSource(watch(&coordinationv1.Lease{}, inNamespace)).
			Complete(retryConflicts(&monitor{clients: h, heartbeats: map[string]heartbeat{}})),
	)
}

func newClients(mgr manager.Manager) (*clients, error) {
	live, err := client.New(mgr.GetConfig(), client.Options{
		HTTPClient: mgr.GetHTTPClient(), Mapper: mgr.GetRESTMapper(), Scheme: clientgoscheme.Scheme, FieldOwner: fieldOwner,
	})
	if err != nil {
		return nil, fmt.Errorf("creating a client: %w", err)
	}
	labelled, err := labels.Parse(clusterv1.ClusterNameLabelKey)
	if err != nil {
		return nil, err
	}
	own, err := cache.New(mgr.GetConfig(), cache.Options{
		HTTPClient: mgr.GetHTTPClient(), Mapper: mgr.GetRESTMapper(), Scheme: clientgoscheme.Scheme,
		DefaultLabelSelector: labelled, DefaultTransform: cache.TransformStripManagedFields(),
		ByObject: map[client.Object]cache.ByObject{&coordinationv1.Lease{}: {
			Label: labels.Everything(), Field: fields.OneTermEqualSelector("metadata.name", registration.LeaseName),
		}},
	})
	if err != nil {
		return nil, fmt.Errorf("creating a cache: %w", err)
	}
	err = own.IndexField(context.Background(), &certificatesv1.CertificateSigningRequest{}, byCluster, func(object client.Object) []string {
		return []string{object.GetLabels()[clusterv1.ClusterNameLabelKey]}
	})
	if err != nil {
		return nil, fmt.Errorf("indexing requests: %w", err)
	}
	kinds, err := discovery.NewDiscoveryClientForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return nil, fmt.Errorf("creating a client: %w", err)
	}
	return &clients{live: live, shared: mgr.GetCache(), labelled: own, kinds: kinds}, mgr.Add(own)
}

func newController(mgr manager.Manager, name string) *builder.Builder {
	return builder.ControllerManagedBy(mgr).Named(name).For(registration.NewCluster("").Unstructured).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: workers,
			RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](50*time.Millisecond, 30*time.Second),
		})
}

// retryConflicts requeues after a conflict without logging it, since it only means that a cache was stale.
func retryConflicts(inner reconcile.Reconciler) reconcile.Func {
	return func(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
		result, err := inner.Reconcile(ctx, request)
		if apierrors.IsConflict(err) {
			return reconcile.Result{RequeueAfter: time.Second}, nil
		}
		return result, err
	}
}

// setCondition writes a condition unless it has that status and reason already.
func (h *clients) setCondition(ctx context.Context, cluster registration.Cluster, condition metav1.Condition) error {
	if last := cluster.Condition(condition.Type); last.Status == condition.Status && last.Reason == condition.Reason {
		return nil
	}
	patch, err := cluster.ConditionPatch(condition)
	if err == nil {
		err = h.live.Status().Patch(ctx, cluster.Unstructured, client.RawPatch(types.MergePatchType, patch))
	}
	if err != nil {
		return fmt.Errorf("setting the condition %s: %w", condition.Type, err)
	}
	return nil
}

func labelsOf(cluster string) map[string]string {
	return map[string]string{clusterv1.ClusterNameLabelKey: cluster}
}
