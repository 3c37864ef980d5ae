package main

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/test/fleet"
)

var manifestWorks = schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks")

// naveHub is hub-agent with its default flags.
type naveHub struct {
	// allAtOnce lifts the rollout's budget.
	allAtOnce bool
	agent     *fleet.Agent
}

func (*naveHub) needs() (fleet.ClusterOptions, schema.GroupVersionResource) {
	return fleet.ClusterOptions{HubCRDs: true}, manifestWorks
}

func (n *naveHub) start(ctx context.Context, t *hubTrial) error {
	if err := addManagedClusters(ctx, t); err != nil {
		return err
	}
	args, err := t.profiler.addAgent(&t.hub)
	if err != nil {
		return err
	}
	if n.agent, err = t.hub.RunAgent(fleet.HubAgent, t.options.naveHub, t.hub.user, args...); err != nil {
		return err
	}
	t.processes = []*fleet.Process{n.agent.Process}
	if err := awaitClusters(ctx, t, clusterv1.ManagedClusterConditionHubAccepted, func(context.Context, int) error { return nil }); err != nil {
		return err
	}
	heartbeat := func(ctx context.Context, i int) error { return sendHeartbeat(ctx, t, i) }
	if err := inParallel(ctx, t.clusters, heartbeat); err != nil {
		return err
	}
	// A heartbeat from before the hub first saw the Lease says nothing of the clock.
	return awaitClusters(ctx, t, clusterv1.ManagedClusterConditionClockSynced, heartbeat)
}

// awaitClusters waits until every ManagedCluster has a condition. Each poll calls lacking with the first that has not.
func awaitClusters(ctx context.Context, t *hubTrial, kind string, lacking func(ctx context.Context, cluster int) error) error {
	next := 0
	return t.until(ctx, "the clusters' condition "+kind, func(ctx context.Context) (bool, error) {
		for ; next < t.clusters; next++ {
			var cluster clusterv1.ManagedCluster
			if err := t.hub.Client.Get(ctx, client.ObjectKey{Name: clusterNamed(next)}, &cluster); err != nil {
				return false, err
			}
			if !meta.IsStatusConditionTrue(cluster.Status.Conditions, kind) {
				return false, lacking(ctx, next)
			}
		}
		return true, nil
	})
}

func (n *naveHub) place(ctx context.Context, t *hubTrial, placements []string) error {
	return inParallel(ctx, len(placements), func(ctx context.Context, i int) error {
		return t.hub.Client.Create(ctx, clusterPlacement(placements[i], n.allAtOnce))
	})
}

func (*naveHub) edit(ctx context.Context, t *hubTrial, placement, value string) error {
	return editSource(ctx, t.hub.Client, placement, value)
}

// clusterPlacement sends the Namespace of its name, with what is in it, to the clusters named, or else to all.
func clusterPlacement(name string, allAtOnce bool, clusters ...string) *v1alpha1.ClusterPlacement {
	placement := &v1alpha1.ClusterPlacement{ObjectMeta: metav1.ObjectMeta{Name: name}}
	placement.Spec.Resources = []v1alpha1.ResourceSelector{{APIVersion: "v1", Kind: "Namespace", Name: name}}
	placement.Spec.Clusters.LabelSelector = &metav1.LabelSelector{}
	placement.Spec.Clusters.Names = clusters
	if allAtOnce {
		placement.Spec.Rollout.MaxUnavailable = new(intstr.FromString("100%"))
	}
	return placement
}

// dropReady drops placements from the front of a list while they are Ready and healthy at their nth revision.
func dropReady(ctx context.Context, hub *fleet.Cluster, n int, placements []string) ([]string, error) {
	for ; len(placements) > 0; placements = placements[1:] {
		var placement v1alpha1.ClusterPlacement
		err := hub.Client.Get(ctx, client.ObjectKey{Name: placements[0]}, &placement)
		status := &placement.Status
		isHealthy := status.Clusters.Healthy >= status.Clusters.Selected && meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady)
		if err != nil || revision.Number(status.Revision) < int64(n) || !isHealthy {
			return placements, err
		}
	}
	return nil, nil
}
