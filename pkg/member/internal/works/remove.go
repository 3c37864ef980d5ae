package works

import (
	"context"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/apiserver"
	"github.com/nave-fleet/nave/pkg/member/internal/inventory"
)

// remove prunes a deleted Work's objects, and then removes its finalizer. unavailable is set if the Work still names pieces.
func (a *Agent) remove(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory, unavailable error) (time.Duration, error) {
	// Mark the part before reading the other parts, so that no change of theirs is missed.
	if part := partOf(w); part != nil {
		a.parts.markDeleted(w.Name, part.Of)
	}
	first, isSurplus := a.parts.firstPart(w)
	// If the rest of a waiting surplus part's set is deleted too, check again for a cascading deletion.
	hasLostItsSet := inv.Surplus && first == nil
	if (!inv.Leaving || hasLostItsSet) && len(inv.Entries) > 0 {
		switch isTerminating, err := a.isCascadingDeletion(ctx); {
		case err != nil:
			return 0, err
		case isTerminating:
			log.FromContext(ctx).Info("The Work is deleted with its CRD, its namespace or its ManagedCluster; leaving the Work's objects in place")
			a.applier.Keep(w.Name, inv.Entries)
			return 0, a.hub.RemoveFinalizer(ctx, w)
		}
	}

	removal, delay := a.parts.removalOf(w, isSurplus)
	if delay > 0 {
		return delay, nil
	}

	if unavailable != nil {
		if a.shouldAwaitContent(w, inv, removal, unavailable) {
			return 0, nil
		}
		w = withoutReference(w)
	}

	a.copies.Drop(w.Name)
	if inv.Surplus && first != nil && !isSurplus {
		log.FromContext(ctx).Info("The set needs this part again; leaving its objects for the Work that takes its place")
		a.applier.Keep(w.Name, inv.Entries)
		return 0, a.hub.RemoveFinalizer(ctx, w)
	}

	inv.Leaving = true
	inv.Surplus = isSurplus
	set := a.buildSet(w, inv)
	set.Hold = describeRegression(w, inv.Revision)
	set.Removal = removal
	set.Retry = acceptRetry(w, inv)
	if isSurplus {
		set.Rollback = false
		set.DeferPrune = a.parts.pruneDeferral(first)
		set.Removal.Hold = a.parts.holdForHooks(first)
	}
	result, err := a.runApplier(ctx, a.applier.Remove, set, inv)
	recordFinalOutcomes(w, inv, result)
	if err != nil {
		return 0, err
	}
	adviseOnDeleteHooks(w, result)
	report := a.statusBuilder(w, set, result)
	report.Pruned = prunedMessage(w, inv, result)
	if len(inv.Entries) > 0 {
		a.statuses.Set(w, report.Deleting())
		return result.RetryAfter, inv.SaveInPlace(ctx, nil)
	}
	if report.Pruned != "" {
		a.statuses.Set(w, report.Deleting())
		if left := finalReportDelay(ctx, w, inv, report.Pruned); left > 0 {
			return left, nil
		}
	}
	if err := inv.Delete(ctx); err != nil {
		return 0, err
	}
	return 0, a.hub.RemoveFinalizer(ctx, w)
}

// isCascadingDeletion reports whether Works are being deleted with their CRD, namespace or ManagedCluster.
func (a *Agent) isCascadingDeletion(ctx context.Context) (bool, error) {
	isTerminating, err := isCRDTerminating(ctx, a.hubClient.Discovery(), "manifestworks")
	if isTerminating || err != nil || a.Cluster == nil {
		return isTerminating, err
	}
	return a.Cluster.IsBeingDeleted(ctx)
}

// isCRDTerminating reports whether the CRD of Works or inventories is being deleted. That deletes them
// all, and is not a request to delete their objects. It uses discovery, which everybody may read, and
// which stops offering "create" for a terminating CRD.
func isCRDTerminating(ctx context.Context, client discovery.DiscoveryInterface, resource string) (bool, error) {
	if isTerminating, err := lacksCreateVerb(ctx, client, resource); err != nil || !isTerminating {
		return false, err
	}
	if !apiserver.Ready(ctx, client.RESTClient()) {
		return false, fmt.Errorf("discovering %s: the API server is not ready, and may not list every kind yet", resource)
	}
	return lacksCreateVerb(ctx, client, resource)
}

func lacksCreateVerb(ctx context.Context, client discovery.DiscoveryInterface, resource string) (bool, error) {
	var list metav1.APIResourceList
	err := client.RESTClient().Get().AbsPath("/apis", workv1.GroupVersion.String()).Timeout(20 * time.Second).Do(ctx).Into(&list)
	if err != nil && !apierrors.IsNotFound(err) {
		return false, fmt.Errorf("discovering %s: %w", resource, err)
	}
	return !slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool {
		return r.Name == resource && slices.Contains(r.Verbs, "create")
	}), nil
}
