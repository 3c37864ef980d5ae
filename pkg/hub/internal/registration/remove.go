package registration

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
)

// How long a member that still answers keeps its rights, to let go of its objects in good order.
// Nave's agent leaves them in place in any case. Open Cluster Management's does only if it has
// applied the released Works.
const (
	naveFarewell = 15 * time.Second
	ocmFarewell  = 5 * time.Minute
)

// ocmCleanup is the finalizer with which an Open Cluster Management hub has Works deleted. On a
// cluster that was taken over from one, nothing else would remove it.
const ocmCleanup = "cluster.open-cluster-management.io/resource-cleanup"

// remove cleans up after a ManagedCluster that is being deleted, and leaves the member's objects in place.
func (r *registrar) remove(ctx context.Context, c *candidate) (reconcile.Result, error) {
	if !controllerutil.ContainsFinalizer(c.Unstructured, registration.Finalizer) {
		return reconcile.Result{}, r.withdraw(ctx, c.GetName())
	}
	if r.mayStillAnswer(c) {
		if left, err := r.eachWork(ctx, c, r.release); err != nil {
			return reconcile.Result{}, err
		} else if left > 0 {
			return reconcile.Result{RequeueAfter: 2 * time.Second}, nil
		}
	}
	if err := errors.Join(r.withdraw(ctx, c.GetName()), r.withdrawInherited(ctx, c.GetName())); err != nil {
		return reconcile.Result{}, err
	}
	if err := r.vacate(ctx, c); err != nil {
		return reconcile.Result{}, err
	}
	if err := r.giveUpNamespace(ctx, c); err != nil {
		return reconcile.Result{}, err
	}
	for _, request := range c.requests {
		// An approved request would give the name back to this member, were the ManagedCluster made again.
		if request.approved {
			if err := r.drop(ctx, request.object, "", request.object.Name); err != nil {
				return reconcile.Result{}, err
			}
		}
	}
	err := c.Change(ctx, r.live, func() {
		controllerutil.RemoveFinalizer(c.Unstructured, registration.Finalizer)
		controllerutil.RemoveFinalizer(c.Unstructured, ocmCleanup)
	})
	if err == nil {
		log.FromContext(ctx).Info("Removed the cluster")
	}
	return reconcile.Result{}, client.IgnoreNotFound(err)
}

// vacate deletes the cluster's Works and leaves their objects in place. In a namespace that is
// being deleted they would otherwise wait for ever on a member whose rights have gone with it.
func (r *registrar) vacate(ctx context.Context, c *candidate) error {
	_, err := r.eachWork(ctx, c, r.abandon)
	return err
}

// giveUpNamespace deletes the namespace if the hub made it and it holds nothing of anyone else's. A
// member brings this about by itself when it leaves.
func (r *registrar) giveUpNamespace(ctx context.Context, c *candidate) error {
	switch {
	case !c.housed():
		return nil
	case c.namespace.Labels[registration.LabelMadeBy] != registration.HubAgent:
		return r.keepAccount(ctx, registration.Identity{Cluster: c.GetName()})
	}
	if reason := r.reasonToKeep(ctx, c.GetName()); reason != "" {
		log.FromContext(ctx).Info("Keeping the cluster's namespace", "reason", reason)
		r.warn(c, "NamespaceKept", "Kept the namespace "+c.GetName()+": "+reason)
		return r.keepAccount(ctx, registration.Identity{Cluster: c.GetName()})
	}
	if err := r.live.Delete(ctx, c.namespace, client.Preconditions{UID: &c.namespace.UID}); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("deleting the cluster's namespace: %w", err)
	}
	// A Work that was on its way would hold the namespace for ever.
	return r.vacate(ctx, c)
}

// reasonToKeep returns "" if a cluster's namespace can go. An error is such a reason: the agent
// may never be allowed to read every kind, and the cluster's removal must not wait for that.
func (r *registrar) reasonToKeep(ctx context.Context, namespace string) string {
	other, err := findOtherObject(ctx, r.kinds, r.live, namespace)
	switch {
	case err != nil:
		return "what it holds is unknown: " + err.Error()
	case other != "":
		return "it holds " + other
	}
	return ""
}

func (r *registrar) mayStillAnswer(c *candidate) bool {
	farewell := ocmFarewell
	if c.RunsNave() {
		farewell = naveFarewell
	}
	return c.Accepted() && c.Is(clusterv1.ManagedClusterConditionAvailable) &&
		min(time.Since(c.GetDeletionTimestamp().Time), time.Since(r.started)) < farewell
}

// eachWork calls do with the cluster's Works, and counts them. In a namespace that is not
// labelled as the cluster's, only placements' Works are.
func (r *registrar) eachWork(ctx context.Context, c *candidate, do func(context.Context, *unstructured.Unstructured) error) (int, error) {
	works := &unstructured.UnstructuredList{}
	works.SetGroupVersionKind(schema.GroupVersion(workv1.GroupVersion).WithKind("ManifestWorkList"))
	options := []client.ListOption{client.InNamespace(c.GetName())}
	if c.foreign != nil {
		options = append(options, client.HasLabels{v1alpha1.LabelPlacement})
	}
	if err := r.live.List(ctx, works, options...); err != nil {
		return 0, fmt.Errorf("listing the cluster's Works: %w", err)
	}
	if len(works.Items) > 0 && c.namespace != nil && c.namespace.DeletionTimestamp != nil {
		// It may have gone and been made again since it was read, and then these Works are new.
		now := c.namespace.DeepCopy()
		if err := r.live.Get(ctx, client.ObjectKeyFromObject(now), now); client.IgnoreNotFound(err) != nil {
			return 0, fmt.Errorf("reading the cluster's namespace: %w", err)
		} else if now.UID != c.namespace.UID {
			return 0, nil
		}
	}
	for _, work := range works.Items {
		if err := do(ctx, &work); client.IgnoreNotFound(err) != nil {
			return 0, fmt.Errorf("releasing ManifestWork %s: %w", work.GetName(), err)
		}
	}
	return len(works.Items), nil
}

// release deletes a Work once its agent has seen that the objects are to stay. One that was
// being deleted already goes on as it was ordered to.
func (r *registrar) release(ctx context.Context, work *unstructured.Unstructured) error {
	if work.GetDeletionTimestamp() != nil {
		return nil
	}
	if err := r.orphan(ctx, work); err != nil {
		return err
	}
	conditions, _, _ := unstructured.NestedSlice(work.Object, "status", "conditions")
	if !slices.ContainsFunc(conditions, func(item any) bool {
		condition, _ := item.(map[string]any)
		return condition["type"] == workv1.WorkApplied && condition["status"] == string(metav1.ConditionTrue) &&
			condition["observedGeneration"] == work.GetGeneration()
	}) {
		return nil
	}
	return r.deleteReleased(ctx, work)
}

// abandon deletes a Work without its agent. Others' finalizers stay.
func (r *registrar) abandon(ctx context.Context, work *unstructured.Unstructured) error {
	if err := r.orphan(ctx, work); err != nil {
		return err
	}
	if before := work.DeepCopy(); controllerutil.RemoveFinalizer(work, workv1.ManifestWorkFinalizer) {
		if err := r.live.Patch(ctx, work, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{})); err != nil {
			return err
		}
	}
	return r.deleteReleased(ctx, work)
}

// deleteReleased deletes a Work only as it was seen. An agent that has yet to hear of the cluster's
// deletion, as a shard may, takes the release for an edit and undoes it.
func (r *registrar) deleteReleased(ctx context.Context, work *unstructured.Unstructured) error {
	return r.live.Delete(ctx, work, client.Preconditions{UID: new(work.GetUID()), ResourceVersion: new(work.GetResourceVersion())})
}

func (r *registrar) orphan(ctx context.Context, work *unstructured.Unstructured) error {
	const orphan = string(workv1.DeletePropagationPolicyTypeOrphan)
	if policy, _, _ := unstructured.NestedString(work.Object, "spec", "deleteOption", "propagationPolicy"); policy == orphan {
		return nil
	}
	return r.live.Patch(ctx, work, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"deleteOption":{"propagationPolicy":"`+orphan+`"}}}`)))
}
