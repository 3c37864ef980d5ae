package view

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// TaintDrained is the key of the taint that "drain" sets. Placements name it in their tolerations.
const TaintDrained = "nave.dev/drained"

func readCluster(data []byte, _ *Cluster) (*Cluster, error) {
	object := &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(data, &object.Object); err != nil {
		return nil, err
	}
	// The context would only carry a logger.
	managed, err := schedule.ConvertManagedCluster(context.Background(), object)
	if err != nil {
		return nil, err
	}
	cluster := clusterOf(managed)
	cluster.heartbeatInterval = registration.Cluster{Unstructured: object}.HeartbeatInterval()
	return cluster, nil
}

func clusterOf(managed *clusterv1.ManagedCluster) *Cluster {
	s := schedule.NewCluster(managed)
	c := &Cluster{Name: s.Name, State: Reachable, Since: s.AvailableSince, Labels: s.Labels, Version: s.Version, Agent: "OCM", Scheduling: s}
	c.Features = works.AgentOf(managed)
	if c.Features.Nave {
		c.Agent = "Nave"
	}
	c.Stranded = registration.AgentInfoOf(managed).StrandedObjects
	for _, taint := range s.Taints {
		c.Taints = append(c.Taints, taint.String())
		if taint.Effect == clusterv1.TaintEffectPreferNoSelect || taint.Key == v1alpha1.TaintHub || c.State == Drained {
			continue
		}
		c.setState(Cordoned, "it has the taint "+taint.String(), taint.Added)
		if taint.Key == TaintDrained && taint.Effect == clusterv1.TaintEffectNoSelect {
			c.State = Drained
		}
	}
	switch frozen := slices.IndexFunc(s.Taints, func(t schedule.Taint) bool { return t.Key == v1alpha1.TaintFrozen }); {
	case s.Terminating:
		c.setState(Removing, "its ManagedCluster is being deleted", managed.DeletionTimestamp.UTC())
	case !s.Accepted:
		c.setState(Pending, "the hub has not accepted it", s.Created)
	case !s.IsReachable():
		c.setState(Unreachable, plan.UnreachableMessage, s.UnreachableSince())
	case frozen >= 0:
		c.setState(Frozen, "no placement changes anything on it", s.Taints[frozen].Added)
	}
	return c
}

func (c *Cluster) setState(state State, message string, since time.Time) {
	c.State = state
	c.Message = message
	c.Since = since
}
