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

// remove prunes a deleted Work's objects and then lets it go.
func (a *Agent) remove(ctx context.Context, w *workv1.ManifestWork, inv *inventory.Inventory) (time.Duration, error) {
	// The name is entered before the other parts are looked at, so that no change of theirs is missed.
	if part := partOf(w); part != nil {
		a.surplus.Store(w.Name, part.Of)
	}
	first, isSurplus := a.firstPart(w)
	// A surplus part that has waited is asked about again when the rest of its set goes.
	hasLostItsSet := inv.Surplus && first == nil
	if (!inv.Leaving || hasLostItsSet) && len(inv.Entries) > 0 {
		switch going, err := a.sweptAway(ctx); {
		case err != nil:
			return 0, err
		case going:
			log.FromContext(ctx).Info("The Work is deleted with its CRD, its namespace or its ManagedCluster; leaving the Work's objects in place")
			a.applier.Keep(w.Name, inv.Entries)
			return 0, a.hub.RemoveFinalizer(ctx, w)
		}
	}

	a.copies.Drop(w.Name)
	if inv.Surplus && first != nil && !isSurplus {
		log.FromContext(ctx).Info("The set needs this part again; leaving its objects for the Work that takes its place")
		a.applier.Keep(w.Name, inv.Entries)
		return 0, a.hub.RemoveFinalizer(ctx, w)
	}

	inv.Leaving, inv.Surplus = true, isSurplus
	set := a.setOf(w, inv)
	set.Hold = regression(w, inv.Revision)
	if isSurplus {
		set.Rollback, set.DeferPrune = false, a.surplusDeferral(first)
	}
	result, err := a.pass(ctx, a.applier.Remove, set, inv)
	noteSettled(w, inv, result)
	if err != nil {
		return 0, err
	}
	report := a.statusPass(w, set, result)
	report.Pruned = prunedMessage(w, inv, result)
	if len(inv.Entries) > 0 {
		a.statuses.Set(w, report.Deleting())
		return result.RetryAfter, inv.SaveInPlace(ctx, nil)
	}
	if report.Pruned != "" {
		a.statuses.Set(w, report.Deleting())
		if left := awaitReport(ctx, w, inv, report.Pruned); left > 0 {
			return left, nil
		}
	}
	if err := inv.Delete(ctx); err != nil {
		return 0, err
	}
	return 0, a.hub.RemoveFinalizer(ctx, w)
}

// sweptAway reports whether Works are being deleted along with something else.
func (a *Agent) sweptAway(ctx context.Context) (bool, error) {
	going, err := kindIsGoing(ctx, a.hubClient.Discovery(), "manifestworks")
	if going || err != nil || a.Cluster == nil {
		return going, err
	}
	return a.Cluster.Going(ctx)
}

// kindIsGoing reports whether the CRD of Works or inventories is being deleted, which
// deletes them all without anyone asking for that of their objects. It goes by discovery,
// which everybody may read, and which stops offering "create" for a terminating CRD.
func kindIsGoing(ctx context.Context, client discovery.DiscoveryInterface, resource string) (bool, error) {
	if going, err := lacksCreate(ctx, client, resource); err != nil || !going {
		return false, err
	}
	if !apiserver.Ready(ctx, client.RESTClient()) {
		return false, fmt.Errorf("discovering %s: the API server is not ready, and may not list every kind yet", resource)
	}
	return lacksCreate(ctx, client, resource)
}

func lacksCreate(ctx context.Context, client discovery.DiscoveryInterface, resource string) (bool, error) {
	var list metav1.APIResourceList
	err := client.RESTClient().Get().AbsPath("/apis", workv1.GroupVersion.String()).Timeout(20 * time.Second).Do(ctx).Into(&list)
	if err != nil && !apierrors.IsNotFound(err) {
		return false, fmt.Errorf("discovering %s: %w", resource, err)
	}
	return !slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool {
		return r.Name == resource && slices.Contains(r.Verbs, "create")
	}), nil
}
