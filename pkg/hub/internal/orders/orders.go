// Package orders reads and answers PlacementOrders, and handles those that the placement controller never sees.
package orders

import (
	"cmp"
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// retention is how long a finished order is kept.
	retention = 7 * 24 * time.Hour
	// recheckInterval is how often an unanswered order is checked for whether its placement still exists. A
	// placement that no shard serves can be deleted without answering, and a new one of its name must not run the order.
	recheckInterval = 10 * time.Second
	// placementField is both a selectable field of the resource and an index of the cache.
	placementField = "spec.placement.name"
)

// For returns a placement's orders, oldest first. An order that had finished before it was restored
// from a backup is returned with that final state. hubNamespace holds the orders for ClusterPlacements.
func For(ctx context.Context, reader client.Reader, hubNamespace string, owner works.Owner) ([]v1alpha1.PlacementOrder, error) {
	var list v1alpha1.PlacementOrderList
	namespace := cmp.Or(owner.Namespace, hubNamespace)
	if err := reader.List(ctx, &list, client.InNamespace(namespace), client.MatchingFields{placementField: owner.Name}); err != nil {
		return nil, fmt.Errorf("listing orders: %w", err)
	}
	return rollout.OrdersOf(owner, list.Items), nil
}

// Answer writes an order's status, unless the order has changed since it was read, and logs it for an audit.
func Answer(ctx context.Context, c client.Client, order *v1alpha1.PlacementOrder) error {
	if err := c.Status().Update(ctx, order.DeepCopy()); err != nil {
		return fmt.Errorf("answering order %s: %w", order.Name, err)
	}
	spec, status := order.Spec, order.Status
	log.FromContext(ctx).Info("Answered an order",
		"order", order.Name, "placement", rollout.PlacementOf(order).String(), "action", spec.Action, "by", spec.By, "reason", spec.Reason,
		"revision", cmp.Or(status.Revision, spec.Revision), "stage", spec.Stage, "cluster", spec.Cluster, "state", status.State, "answer", status.Message)
	return nil
}

// AddIndex lets For read from a manager's cache.
func AddIndex(mgr manager.Manager) error {
	err := mgr.GetFieldIndexer().IndexField(context.Background(), &v1alpha1.PlacementOrder{}, placementField, func(order client.Object) []string {
		return []string{order.(*v1alpha1.PlacementOrder).Spec.Placement.Name}
	})
	if err != nil {
		return fmt.Errorf("indexing orders: %w", err)
	}
	return nil
}

// AddController has a manager reject the orders that no placement will see, mark spent ones
// so that a restore does not revive them, and delete those after a week.
func AddController(mgr manager.Manager, namespace string) error {
	reconciler := &controller{client: mgr.GetClient(), live: mgr.GetAPIReader(), namespace: namespace}
	return builder.ControllerManagedBy(mgr).Named("order").For(&v1alpha1.PlacementOrder{}).Complete(reconcile.AsReconciler(mgr.GetClient(), reconciler))
}

type controller struct {
	client    client.Client
	live      client.Reader
	namespace string
}

func (c *controller) Reconcile(ctx context.Context, order *v1alpha1.PlacementOrder) (result reconcile.Result, err error) {
	switch state := order.Status.State; {
	case state == "":
		if err = c.answerIfObvious(ctx, order); err == nil && order.Status.State == "" {
			result.RequeueAfter = recheckInterval
		}
	case state == v1alpha1.OrderActive:
	case order.Annotations[v1alpha1.AnnotationSpent] == "":
		metav1.SetMetaDataAnnotation(&order.ObjectMeta, v1alpha1.AnnotationSpent, string(state))
		err = c.client.Update(ctx, order)
	default:
		spent := cmp.Or(order.Status.Time, &metav1.MicroTime{Time: order.CreationTimestamp.Time})
		if result.RequeueAfter = time.Until(spent.Add(retention)); result.RequeueAfter <= 0 {
			return reconcile.Result{}, client.IgnoreNotFound(c.client.Delete(ctx, order, client.Preconditions{UID: &order.UID}))
		}
	}
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		// The cache is stale, and the watch will requeue the order if it still exists.
		return reconcile.Result{}, nil
	}
	return result, err
}

// answerIfObvious answers a new order if the answer does not depend on the placement's state.
func (c *controller) answerIfObvious(ctx context.Context, order *v1alpha1.PlacementOrder) error {
	answer := func(state v1alpha1.OrderState, format string, args ...any) error {
		now := metav1.NewMicroTime(time.Now().Truncate(time.Microsecond))
		order.Status = v1alpha1.OrderStatus{State: state, Message: fmt.Sprintf(format, args...), Time: &now}
		return Answer(ctx, c.client, order)
	}
	subject := rollout.PlacementOf(order)
	switch {
	case subject.Namespace == "" && order.Namespace != c.namespace:
		return answer(v1alpha1.OrderRejected, "an order for a ClusterPlacement belongs in namespace %s; for a TenantPlacement, set placement.kind", c.namespace)
	case rollout.StateBeforeRestore(order) != "":
		return answer(rollout.StateBeforeRestore(order), "it was spent before it was restored, and is not carried out again")
	case order.Spec.Action == v1alpha1.ActionPause:
		// A pause applies even to a placement that is yet to be created or restored.
		return answer(v1alpha1.OrderActive, "no Work of %s changes on %s until this order is deleted", subject, cmp.Or(order.Spec.Cluster, "any cluster"))
	}
	placement := v1alpha1.NewPlacement(subject.Namespace, subject.Name)
	err := c.live.Get(ctx, client.ObjectKeyFromObject(placement), placement)
	if apierrors.IsNotFound(err) || meta.IsNoMatchError(err) {
		return answer(v1alpha1.OrderRejected, "there is no %s %s", subject.Kind, subject)
	}
	return err
}
