package placement

import (
	"context"
	"fmt"
	"maps"
	"path"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/wait"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/pkg/hub/internal/orders"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// catchUpTimeout is how long the watches get to reach one reading of the API server.
const catchUpTimeout = 10 * time.Second

// versions holds resource versions, by the object's namespace and name.
type versions = map[string]string

// catchUp returns once every watched input of a placement is as new as the API server had it
// at the call. Revisions and sources need no waiting for: a first pass reads them directly.
func (r *reconciler) catchUp(ctx context.Context, owner works.Owner) error {
	for _, owner := range ownersOfWorks(owner) {
		if err := r.awaitWorks(ctx, owner); err != nil {
			return err
		}
	}
	clusters, err := r.listVersions(ctx, schema.GroupVersion(clusterv1.GroupVersion).WithKind("ManagedCluster"))
	if err != nil {
		return err
	}
	if err := pollUntil(ctx, "ManagedClusters", func() bool { return clusters.reachedBy(r.fleet.Versions()) }); err != nil {
		return err
	}
	// These seldom change, so it is enough to ask until the cache and the server agree.
	var failure error
	err = pollUntil(ctx, "the placement's orders and namespace", func() bool {
		var live, cached versions
		if live, failure = r.orderVersions(ctx, r.live, owner); failure == nil {
			cached, failure = r.orderVersions(ctx, r.client, owner)
		}
		return failure != nil || maps.Equal(live, cached)
	})
	if failure != nil {
		return failure
	}
	return err
}

func (r *reconciler) awaitWorks(ctx context.Context, owner works.Owner) error {
	// Works that are not followed yet will be listed afresh.
	if !r.works.Holds(owner) {
		return nil
	}
	stored, err := r.listVersions(ctx, schema.GroupVersion(workv1.GroupVersion).WithKind("ManifestWork"), client.MatchingLabels(owner.Selector()))
	if err != nil {
		return err
	}
	prefix := owner.Prefix()
	maps.DeleteFunc(stored.items, func(key, _ string) bool { return (&works.Observed{Name: path.Base(key)}).Prefix() != prefix })
	return pollUntil(ctx, "the placement's Works", func() bool {
		cached := versions{}
		for _, parts := range r.works.Of(owner) {
			for _, part := range parts {
				cached[path.Join(part.Cluster, part.Name)] = part.ResourceVersion
			}
		}
		return stored.reachedBy(cached)
	})
}

// orderVersions returns the versions of a placement's orders, and of a tenant's Namespace.
func (r *reconciler) orderVersions(ctx context.Context, reader client.Reader, owner works.Owner) (versions, error) {
	given, err := orders.For(ctx, reader, r.namespace, owner)
	if err != nil {
		return nil, err
	}
	found := versions{}
	for _, order := range given {
		found[path.Join(order.Namespace, order.Name)] = order.ResourceVersion
	}
	if owner.Namespace != "" {
		namespace := &metav1.PartialObjectMetadata{}
		namespace.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind("Namespace"))
		if err := reader.Get(ctx, client.ObjectKey{Name: owner.Namespace}, namespace); client.IgnoreNotFound(err) != nil {
			return nil, fmt.Errorf("reading Namespace %s: %w", owner.Namespace, err)
		}
		found[owner.Namespace] = namespace.ResourceVersion
	}
	return found, nil
}

func pollUntil(ctx context.Context, what string, reached func() bool) error {
	err := wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, catchUpTimeout, true, func(context.Context) (bool, error) { return reached(), nil })
	if err != nil {
		return fmt.Errorf("waiting for the watch of %s to catch up: %w", what, err)
	}
	return nil
}

// listing is what the API server had at one version.
type listing struct {
	version string
	items   versions
}

func (r *reconciler) listVersions(ctx context.Context, kind schema.GroupVersionKind, options ...client.ListOption) (listing, error) {
	list := &metav1.PartialObjectMetadataList{}
	list.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
	if err := r.live.List(ctx, list, options...); err != nil {
		return listing{}, fmt.Errorf("listing %ss: %w", kind.Kind, err)
	}
	found := listing{version: list.ResourceVersion, items: versions{}}
	for i := range list.Items {
		item := &list.Items[i]
		found.items[path.Join(item.Namespace, item.Name)] = item.ResourceVersion
	}
	return found, nil
}

// reachedBy reports whether a copy has all that was listed, or later versions, and nothing that had gone by then.
func (l listing) reachedBy(cached versions) bool {
	older := func(a, b string) bool {
		order, err := resourceversion.CompareResourceVersion(a, b)
		return err != nil || order < 0
	}
	for key, version := range l.items {
		if older(cached[key], version) {
			return false
		}
	}
	for key, version := range cached {
		if _, listed := l.items[key]; !listed && !older(l.version, version) {
			return false
		}
	}
	return true
}
