package ask

import (
	"context"
	"crypto/sha256"
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/dryrun"
	"github.com/nave-fleet/nave/pkg/hub/query"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// values returns the values of an answer.
func values[T any](ctx context.Context, c *Client, spec v1alpha1.TenantQuerySpec, change *query.Change, wait time.Duration) (all []T, err error) {
	data, err := c.answer(ctx, spec, change, wait)
	if err != nil {
		return nil, err
	}
	err = query.Decode(data, func(value T) error {
		all = append(all, value)
		return nil
	})
	return all, err
}

// value returns the one value of an answer.
func value[T any](ctx context.Context, c *Client, spec v1alpha1.TenantQuerySpec, change *query.Change) (only T, err error) {
	all, err := values[T](ctx, c, spec, change, 0)
	if len(all) > 0 {
		only = all[0]
	}
	return only, err
}

// Clusters returns the namespace's clusters, sorted by name. With a name it returns at most that one.
func (c *Client) Clusters(ctx context.Context, name string) ([]*clusterv1.ManagedCluster, error) {
	return values[*clusterv1.ManagedCluster](ctx, c, v1alpha1.TenantQuerySpec{Subject: v1alpha1.QueryClusters, Cluster: name}, nil, 0)
}

// EachWork visits the Works of a placement on a cluster. Either may be "" for all. Their Secrets are sealed forms without content.
func (c *Client) EachWork(ctx context.Context, placement, cluster string, visit func(*workv1.ManifestWork)) error {
	data, err := c.answer(ctx, v1alpha1.TenantQuerySpec{Subject: v1alpha1.QueryWorks, Placement: placement, Cluster: cluster}, nil, 0)
	if err != nil {
		return err
	}
	return query.DecodeWorks(data, visit)
}

// Inputs returns the inputs of a plan. With references, it is Forbidden to a caller who may not write the
// placement. With nil they are the stored placement's.
func (c *Client) Inputs(ctx context.Context, placement string, references *query.References) (query.Inputs, error) {
	var change *query.Change
	if references != nil {
		change = &query.Change{References: *references}
	}
	return value[query.Inputs](ctx, c, v1alpha1.TenantQuerySpec{Subject: v1alpha1.QueryInputs, Placement: placement}, change)
}

// DryRun has the agent call dryrun.Run. Of the deliveries, it takes only the clusters and manifests.
func (c *Client) DryRun(ctx context.Context, placement string, deliveries []works.Delivery, wait time.Duration) ([]*dryrun.Answer, error) {
	run := query.DryRun{Clusters: map[string][]int{}, TimeoutSeconds: wait.Seconds()}
	indexes := map[[sha256.Size]byte]int{}
	for _, delivery := range deliveries {
		for _, manifest := range delivery.Manifests {
			if _, isKnown := indexes[manifest.Digest]; !isKnown {
				indexes[manifest.Digest] = len(run.Manifests)
				run.Manifests = append(run.Manifests, manifest.JSON)
			}
			run.Clusters[delivery.Cluster] = append(run.Clusters[delivery.Cluster], indexes[manifest.Digest])
		}
	}
	return values[*dryrun.Answer](ctx, c, v1alpha1.TenantQuerySpec{Subject: v1alpha1.QueryDryRun, Placement: placement}, &query.Change{DryRun: run}, wait)
}
