package clusters

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/internal/registration"
)

// AddNamespaceController makes a manager create the namespace of each accepted cluster. It
// never changes or deletes a namespace that exists.
func AddNamespaceController(mgr manager.Manager) error {
	return builder.ControllerManagedBy(mgr).
		Named("cluster-namespace").
		For(registration.NewCluster("").Unstructured, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		WatchesMetadata(&corev1.Namespace{}, &handler.EnqueueRequestForObject{}).
		WithOptions(controller.Options{MaxConcurrentReconciles: 4}).
		Complete(&namespaceReconciler{client: mgr.GetClient(), cache: mgr.GetCache()})
}

type namespaceReconciler struct {
	client client.Client
	cache  client.Reader
}

func (n *namespaceReconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	cluster, err := registration.GetCluster(ctx, n.cache, request.Name)
	if err != nil || !cluster.Accepted() || cluster.GetDeletionTimestamp() != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	existing := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}}
	if err := n.client.Get(ctx, request.NamespacedName, existing); !apierrors.IsNotFound(err) {
		return reconcile.Result{}, err
	}
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: request.Name, Labels: map[string]string{registration.LabelMadeBy: registration.HubAgent}}}
	registration.AssignNamespace(&namespace.ObjectMeta, cluster)
	err = n.client.Create(ctx, namespace)
	switch {
	case err == nil:
		log.FromContext(ctx).Info("Created the cluster's namespace")
	case apierrors.IsInvalid(err):
		return reconcile.Result{}, reconcile.TerminalError(fmt.Errorf("the cluster's name cannot name a namespace: %w", err))
	case !apierrors.IsAlreadyExists(err):
		return reconcile.Result{}, fmt.Errorf("creating the cluster's namespace: %w", err)
	}
	return reconcile.Result{}, nil
}
