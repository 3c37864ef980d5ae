// Package view reads the fleet from the hub, once or continuously, into values that commands
// and the web page show. It keeps a small record of each Work; Objects fetches the detail.
//
// Names and messages are untrusted text. Every value is shared and must not be changed.
package view

import (
	"cmp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Fleet is a scope at one moment.
type Fleet struct {
	// Clusters are sorted by name.
	Clusters []Cluster `json:"clusters"`
	// Placements are sorted by namespace and name, so ClusterPlacements come first.
	Placements []Placement `json:"placements"`
	// Hidden names the resources that the caller may not read, such as "manifestworks".
	// Without Works, deliveries are only the problems that a placement's status names.
	Hidden []string `json:"hidden,omitempty"`
	// Stale, if set, says why this may be out of date. StaleSince is then when it was last known to be current.
	Stale      string    `json:"stale,omitempty"`
	StaleSince time.Time `json:"staleSince,omitzero"`
	// HeartbeatsUnknown, if set, says why a cluster that has stopped may have no LastHeard.
	HeartbeatsUnknown string `json:"heartbeatsUnknown,omitempty"`
	// AgentsDown are the agents of its Shards that are known to have stopped. It is set only with Scope.Agents.
	AgentsDown []AgentDown `json:"agentsDown,omitempty"`
}

// Placement returns a placement, or nil.
func (f *Fleet) Placement(owner works.Owner) *Placement {
	return findSorted(f.Placements, func(p Placement) int {
		return cmp.Or(cmp.Compare(p.Namespace, owner.Namespace), cmp.Compare(p.Name, owner.Name))
	})
}

// Cluster returns a cluster, or nil.
func (f *Fleet) Cluster(name string) *Cluster {
	return findSorted(f.Clusters, func(c Cluster) int { return cmp.Compare(c.Name, name) })
}

// IsHidden reports whether the caller may not read a resource.
func (f *Fleet) IsHidden(resource string) bool { return slices.Contains(f.Hidden, resource) }

func findSorted[T any](sorted []T, order func(T) int) *T {
	i, found := slices.BinarySearchFunc(sorted, 0, func(item T, _ int) int { return order(item) })
	if !found {
		return nil
	}
	return &sorted[i]
}

// Resources that may be hidden.
const (
	ResourceWorks    = "manifestworks"
	ResourceClusters = "managedclusters"
	ResourceOrders   = "placementorders"
)

// State is how a cluster, placement, delivery or object is doing.
type State string

// The planner's states of a placement on a cluster. They also describe placements, clusters and objects.
const (
	Healthy     = State(plan.Healthy)
	Progressing = State(plan.Progressing)
	Degraded    = State(plan.Degraded)
	Drifted     = State(plan.Drifted)
	Held        = State(plan.Held)
	Outdated    = State(plan.Outdated)
	Waiting     = State(plan.Waiting)
	Paused      = State(plan.Paused)
	Removing    = State(plan.Removing)
	Unreachable = State(plan.Unreachable)
)

// The states that only a cluster, a whole placement or an object can have.
const (
	// Reachable: the cluster is accepted and answering.
	Reachable State = "Reachable"
	// Pending: the cluster is not accepted.
	Pending State = "Pending"
	// Cordoned: the cluster answers, and a taint keeps new placements off it.
	Cordoned State = "Cordoned"
	// Drained: the cluster answers, and the taint of "drain" takes placements off it.
	Drained State = "Drained"
	// Frozen: the cluster answers, and the taint of "freeze" keeps every change off it.
	Frozen State = "Frozen"

	// Stalled: the placement cannot progress without manual action.
	Stalled State = "Stalled"
	// Applied: the object is written. Its agent names only the first few that are not healthy,
	// and this one may be among the rest.
	Applied State = "Applied"
)

var worstFirst = []State{
	Stalled, Degraded, Unreachable, Drifted, Held, Waiting, Pending, Removing, Progressing, Paused, Frozen, Drained, Cordoned,
	Outdated, Applied, Reachable, Healthy,
}

// Compare orders states, worst first.
func (s State) Compare(other State) int {
	return cmp.Compare(slices.Index(worstFirst, s), slices.Index(worstFirst, other))
}

// Cluster is a member.
type Cluster struct {
	Name string `json:"name"`
	// State is Reachable, Pending, Unreachable, Frozen, Drained, Cordoned or Removing.
	State   State  `json:"state"`
	Message string `json:"message,omitempty"`
	// Since is when it reached that state, if that is known.
	Since   time.Time         `json:"since,omitzero"`
	Labels  map[string]string `json:"labels,omitempty"`
	Taints  []string          `json:"taints,omitempty"`
	Version string            `json:"version,omitempty"`
	// Agent is "Nave" or "OCM".
	Agent string `json:"agent"`
	// Stranded counts the objects that stayed on the cluster when their Works disappeared from the hub.
	Stranded int `json:"strandedObjects,omitempty"`
	// LastHeard is when its last heartbeat came, if the next is overdue. It is set only with Scope.Agents.
	LastHeard time.Time `json:"lastHeard,omitzero"`
	// Features are what its agent can do.
	Features works.Agent `json:"-"`
	// Scheduling is the cluster as the scheduler sees it.
	Scheduling *schedule.Cluster `json:"-"`

	heartbeatInterval time.Duration
}

// Placement is a ClusterPlacement or a TenantPlacement.
type Placement struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// State is Healthy, Progressing, Waiting, Paused, Held, Drifted, Unreachable, Degraded, Stalled or Removing.
	State State `json:"state"`
	// Ready, Reason and Message are its Ready condition, once the hub has seen the latest spec.
	Ready   bool   `json:"ready"`
	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
	// Since is when it last became ready or ceased to be.
	Since        time.Time              `json:"since,omitzero"`
	Revision     string                 `json:"revision,omitempty"`
	Counts       v1alpha1.ClusterCounts `json:"counts"`
	Stages       []v1alpha1.StageStatus `json:"stages,omitempty"`
	Confirmation *v1alpha1.Confirmation `json:"confirmation,omitempty"`
	Warnings     []string               `json:"warnings,omitempty"`
	Pauses       []Pause                `json:"pauses,omitempty"`
	// Version is that of Revision, the newest. Revisions has that one and the others that stages name, newest first.
	Version   string     `json:"version,omitempty"`
	Revisions []Revision `json:"revisions,omitempty"`
	// Sources are its charts, Git repositories and artifacts.
	Sources []Source `json:"sources,omitempty"`
	// Waits are what its rollout waits for.
	Waits []v1alpha1.Wait `json:"waits,omitempty"`
	// Assumed is set if some objects count as healthy without having reported a status. It names
	// those of one cluster.
	Assumed string `json:"assumed,omitempty"`
	// Deliveries are sorted by cluster. There is one for each cluster that has Works of the
	// placement or is known to be waiting for them.
	Deliveries []Delivery `json:"deliveries,omitempty"`
	// ClusterStates are what the Deliveries were made from. They are kept only for a scope of one placement.
	ClusterStates []plan.ClusterState `json:"-"`
	// Object is the placement itself, without its inline manifests.
	Object v1alpha1.Placement `json:"-"`
}

// Owner returns the placement's identity.
func (p *Placement) Owner() works.Owner { return works.OwnerNamed(p.Namespace, p.Name) }

// DeliveryTo returns the placement's delivery to a cluster, or nil.
func (p *Placement) DeliveryTo(cluster string) *Delivery {
	return findSorted(p.Deliveries, func(d Delivery) int { return cmp.Compare(d.Cluster, cluster) })
}

// Pause is a Pause order in force.
type Pause struct {
	Order string `json:"order"`
	// Cluster is empty if the pause applies to every cluster.
	Cluster string      `json:"cluster,omitempty"`
	Since   metav1.Time `json:"since"`
}

// PauseOf describes a Pause order.
func PauseOf(order *v1alpha1.PlacementOrder) Pause {
	return Pause{Order: order.Name, Cluster: order.Spec.Cluster, Since: order.CreationTimestamp}
}
