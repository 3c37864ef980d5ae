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
	"github.com/nave-fleet/nave/internal/checkwork"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/internal/registration"
)

// How long a reachable member keeps its access after its ManagedCluster is deleted, so that it can
// release its objects. Nave's agent leaves them in place in any case. Open Cluster Management's does
// only if it has applied the released Works.
const (
	naveReleaseGrace = 15 * time.Second
	ocmReleaseGrace  = 5 * time.Minute
)

// ocmCleanup is the finalizer with which an Open Cluster Management hub deletes a cluster's Works. On
// a cluster that migrated from such a hub, nothing else would remove it.
const ocmCleanup = "cluster.open-cluster-management.io/resource-cleanup"

// finalizeCluster cleans up after a ManagedCluster that is being deleted, and leaves the member's
// objects in place.
func (r *registrar) finalizeCluster(ctx context.Context, c *candidate) (reconcile.Result, error) {
	if !controllerutil.ContainsFinalizer(c.Unstructured, registration.Finalizer) {
		return reconcile.Result{}, r.revokeAccess(ctx, c.GetName())
	}
	if r.isWithinReleaseGrace(c) {
		if left, err := r.forEachWork(ctx, c, r.releaseWork); err != nil {
			return reconcile.Result{}, err
		} else if left > 0 {
			return reconcile.Result{RequeueAfter: 2 * time.Second}, nil
		}
	}
	if err := errors.Join(r.revokeAccess(ctx, c.GetName()), r.deleteOCMBindings(ctx, c.GetName())); err != nil {
		return reconcile.Result{}, err
	}
	if err := r.abandonWorks(ctx, c); err != nil {
		return reconcile.Result{}, err
	}
	if err := r.cleanUpNamespace(ctx, c); err != nil {
		return reconcile.Result{}, err
	}
	for _, request := range c.requests {
		// If the ManagedCluster were recreated, an approved request would give the name back to this member.
		if request.approved {
			if err := r.deleteIfExists(ctx, request.object, "", request.object.Name); err != nil {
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

// abandonWorks deletes the cluster's Works and leaves their objects in place. In a namespace that is
// being deleted they would otherwise wait forever for a member whose RoleBinding is gone.
func (r *registrar) abandonWorks(ctx context.Context, c *candidate) error {
	_, err := r.forEachWork(ctx, c, r.abandonWork)
	return err
}

// cleanUpNamespace deletes the namespace if the hub created it and it contains no one else's objects.
// A member can trigger this by leaving.
func (r *registrar) cleanUpNamespace(ctx context.Context, c *candidate) error {
	switch {
	case !c.hasNamespace():
		return nil
	case c.namespace.Labels[registration.LabelMadeBy] != registration.HubAgent:
		return r.reconcileAccounts(ctx, registration.Identity{Cluster: c.GetName()})
	}
	if reason := r.reasonToKeep(ctx, c.GetName()); reason != "" {
		log.FromContext(ctx).Info("Keeping the cluster's namespace", "reason", reason)
		r.recordWarning(c, "NamespaceKept", "Kept the namespace "+c.GetName()+": "+reason)
		return r.reconcileAccounts(ctx, registration.Identity{Cluster: c.GetName()})
	}
	if err := r.live.Delete(ctx, c.namespace, client.Preconditions{UID: &c.namespace.UID}); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("deleting the cluster's namespace: %w", err)
	}
	// A Work that was created in the meantime would block the namespace's deletion forever.
	return r.abandonWorks(ctx, c)
}

// reasonToKeep returns "" if a cluster's namespace can be deleted. An error counts as a reason to keep
// it: the agent may never be allowed to read every kind, and the cluster's removal must not wait for
// that.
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

func (r *registrar) isWithinReleaseGrace(c *candidate) bool {
	grace := ocmReleaseGrace
	if c.RunsNave() {
		grace = naveReleaseGrace
	}
	isReachable := c.Accepted() && c.Is(clusterv1.ManagedClusterConditionAvailable)
	return isReachable && min(time.Since(c.GetDeletionTimestamp().Time), time.Since(r.started)) < grace
}

// forEachWork calls do with each of the cluster's Works, and counts them. In a namespace that is not
// labelled as the cluster's, it takes only the Works of placements and checks.
func (r *registrar) forEachWork(ctx context.Context, c *candidate, do func(context.Context, *unstructured.Unstructured) error) (int, error) {
	works := &unstructured.UnstructuredList{}
	works.SetGroupVersionKind(schema.GroupVersion(workv1.GroupVersion).WithKind("ManifestWorkList"))
	if err := r.live.List(ctx, works, client.InNamespace(c.GetName())); err != nil {
		return 0, fmt.Errorf("listing the cluster's Works: %w", err)
	}
	if c.foreign != nil {
		works.Items = slices.DeleteFunc(works.Items, func(work unstructured.Unstructured) bool {
			_, isPlacements := work.GetLabels()[v1alpha1.LabelPlacement]
			return !isPlacements && !checkwork.IsCheck(work.GetLabels())
		})
	}
	if len(works.Items) > 0 && c.namespace != nil && c.namespace.DeletionTimestamp != nil {
		// The namespace may have been deleted and recreated since it was read, and then these Works are new.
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

// releaseWork deletes a Work once its agent has seen that the objects are to stay. A Work that was
// already being deleted is left to finish.
func (r *registrar) releaseWork(ctx context.Context, work *unstructured.Unstructured) error {
	if work.GetDeletionTimestamp() != nil {
		return nil
	}
	if checkwork.IsCheck(work.GetLabels()) {
		// What a check has made is not to stay, and its Work is never reported as applied.
		return r.deleteReleased(ctx, work)
	}
	if err := r.setOrphanPolicy(ctx, work); err != nil {
		return err
	}
	isApplied := func(condition map[string]any) bool {
		isCurrent := condition["observedGeneration"] == work.GetGeneration()
		return isCurrent && condition["type"] == workv1.WorkApplied && condition["status"] == string(metav1.ConditionTrue)
	}
	if !slices.ContainsFunc(nested.Maps(work.Object, "status", "conditions"), isApplied) {
		return nil
	}
	return r.deleteReleased(ctx, work)
}

// abandonWork deletes a Work without waiting for its agent. Other controllers' finalizers stay.
func (r *registrar) abandonWork(ctx context.Context, work *unstructured.Unstructured) error {
	if err := r.setOrphanPolicy(ctx, work); err != nil {
		return err
	}
	if err := r.removeWorkFinalizer(ctx, work); err != nil {
		return err
	}
	return r.deleteReleased(ctx, work)
}

func (r *registrar) removeWorkFinalizer(ctx context.Context, object client.Object) error {
	before := object.DeepCopyObject().(client.Object)
	if !controllerutil.RemoveFinalizer(object, workv1.ManifestWorkFinalizer) {
		return nil
	}
	return r.live.Patch(ctx, object, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
}

// deleteReleased deletes a Work only if it is unchanged. A hub agent that has not seen the cluster's
// deletion yet, such as another shard, treats the release as an edit and undoes it.
func (r *registrar) deleteReleased(ctx context.Context, work *unstructured.Unstructured) error {
	return r.live.Delete(ctx, work, client.Preconditions{UID: new(work.GetUID()), ResourceVersion: new(work.GetResourceVersion())})
}

func (r *registrar) setOrphanPolicy(ctx context.Context, work *unstructured.Unstructured) error {
	const orphan = string(workv1.DeletePropagationPolicyTypeOrphan)
	if nested.String(work.Object, "spec", "deleteOption", "propagationPolicy") == orphan {
		return nil
	}
	return r.live.Patch(ctx, work, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"deleteOption":{"propagationPolicy":"`+orphan+`"}}}`)))
}
