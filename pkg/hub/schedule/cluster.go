package schedule

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
)

// Cluster is what decisions need to know of a ManagedCluster. It is never changed once
// made, so every placement can share it.
type Cluster struct {
	Name   string
	Labels map[string]string
	// Taints are sorted. A cluster whose Available condition is not True has the taint
	// that says so, whether or not the hub has set it yet.
	Taints      []Taint
	Accepted    bool
	Terminating bool
	Created     time.Time
	// Unjudged is set while the hub has yet to say that it is Accepted.
	Unjudged bool
	// Judged is set once a hub that registers members has said whether it accepts the cluster.
	Judged bool
	// NamespaceUnlabelled is set if the hub has a namespace of its name that is not labelled as its own.
	NamespaceUnlabelled bool
	// Joined is set once an agent has said anything on the ManagedCluster.
	Joined bool
	// AvailableSince is when the Available condition became True, or else zero.
	AvailableSince time.Time

	// The rest is the member's own word. Resources are in cores, bytes or pieces.
	Version     string
	Claims      map[string]string
	Capacity    map[string]float64
	Allocatable map[string]float64
}

// Taint is a ManagedCluster's taint.
type Taint struct {
	Key, Value string
	Effect     clusterv1.TaintEffect
	Added      time.Time
}

// String spells the taint as kubectl does.
func (t Taint) String() string {
	if t.Value == "" {
		return t.Key + ":" + string(t.Effect)
	}
	return t.Key + "=" + t.Value + ":" + string(t.Effect)
}

// silence tells the taints that mean a cluster is not answering.
func (t Taint) silence() bool {
	return t.Key == clusterv1.ManagedClusterTaintUnreachable || t.Key == clusterv1.ManagedClusterTaintUnavailable
}

// NewCluster copies from a ManagedCluster what decisions need.
func NewCluster(mc *clusterv1.ManagedCluster) *Cluster {
	c := &Cluster{
		Name:        mc.Name,
		Labels:      maps.Clone(mc.Labels),
		Accepted:    registration.Admitted(mc),
		Unjudged:    registration.Unjudged(mc),
		Terminating: mc.DeletionTimestamp != nil,
		Created:     mc.CreationTimestamp.UTC(),
		Version:     mc.Status.Version.Kubernetes,
		Claims:      make(map[string]string, len(mc.Status.ClusterClaims)),
		Capacity:    amounts(mc.Status.Capacity),
		Allocatable: amounts(mc.Status.Allocatable),
	}
	for _, claim := range mc.Status.ClusterClaims {
		c.Claims[claim.Name] = claim.Value
	}

	c.Joined = hasJoined(mc)
	c.Judged = meta.FindStatusCondition(mc.Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted) != nil

	available := meta.FindStatusCondition(mc.Status.Conditions, clusterv1.ManagedClusterConditionAvailable)
	for _, t := range mc.Spec.Taints {
		taint := Taint{Key: t.Key, Value: t.Value, Effect: t.Effect, Added: t.TimeAdded.UTC()}
		if taint.silence() && taint.Added.IsZero() && available != nil && available.Status != metav1.ConditionTrue {
			taint.Added = available.LastTransitionTime.UTC()
		}
		c.Taints = append(c.Taints, taint)
	}
	switch {
	case available == nil:
	case available.Status == metav1.ConditionTrue:
		c.AvailableSince = available.LastTransitionTime.UTC()
	case c.Reachable():
		key := clusterv1.ManagedClusterTaintUnreachable
		if available.Status == metav1.ConditionFalse {
			key = clusterv1.ManagedClusterTaintUnavailable
		}
		c.Taints = append(c.Taints, Taint{Key: key, Effect: clusterv1.TaintEffectNoSelect, Added: available.LastTransitionTime.UTC()})
	}
	slices.SortFunc(c.Taints, func(a, b Taint) int {
		return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Value, b.Value), cmp.Compare(a.Effect, b.Effect), a.Added.Compare(b.Added))
	})
	return c
}

func hasJoined(mc *clusterv1.ManagedCluster) bool {
	return mc.Annotations[v1alpha1.AnnotationAgent] != "" ||
		meta.IsStatusConditionTrue(mc.Status.Conditions, clusterv1.ManagedClusterConditionJoined) ||
		meta.IsStatusConditionTrue(mc.Status.Conditions, clusterv1.ManagedClusterConditionAvailable)
}

func amounts(list clusterv1.ResourceList) map[string]float64 {
	out := make(map[string]float64, len(list))
	for name, quantity := range list {
		switch rough := quantity.AsApproximateFloat64(); {
		case quantity.IsZero():
			out[string(name)] = 0
		case math.IsInf(rough, 0):
			// The exact way would work out every digit of 1e999999999.
			out[string(name)] = rough
		default:
			// Going through the decimal makes 700m the very number that 0.7 is in an expression.
			out[string(name)] = quantity.AsFloat64Slow()
		}
	}
	return out
}

// lacksNamespace reports whether the namespace of the cluster's name is someone else's, for all that is known.
func (c *Cluster) lacksNamespace() bool { return c.NamespaceUnlabelled && !c.Judged && !c.Joined }

// Reachable reports whether nothing says that the cluster has stopped answering.
func (c *Cluster) Reachable() bool {
	return !slices.ContainsFunc(c.Taints, Taint.silence)
}

// SilentSince returns when an unreachable cluster stopped answering. That is never before
// its ManagedCluster was created, so a restored hub starts the clock again.
func (c *Cluster) SilentSince() time.Time {
	var since time.Time
	for _, t := range c.Taints {
		if t.silence() && (since.IsZero() || t.Added.Before(since)) {
			since = t.Added
		}
	}
	if since.Before(c.Created) {
		return c.Created
	}
	return since
}

// reported tells a member that has said something about itself from one whose status is
// empty, as it is before the first report and after the hub is restored from a backup.
func (c *Cluster) reported() bool {
	return c.Version != "" || len(c.Claims)+len(c.Capacity)+len(c.Allocatable) > 0
}

// Equal reports whether every decision is the same for both. Either may be nil.
func (c *Cluster) Equal(other *Cluster) bool {
	return c.EqualButForResources(other) &&
		(c == nil || maps.Equal(c.Capacity, other.Capacity) && maps.Equal(c.Allocatable, other.Allocatable))
}

// EqualButForResources is Equal without capacity and allocatable, which change with every
// node that comes or goes and which only CEL can read.
func (c *Cluster) EqualButForResources(other *Cluster) bool {
	if c == nil || other == nil {
		return c == other
	}
	return c.Name == other.Name && c.Accepted == other.Accepted && c.Unjudged == other.Unjudged && c.Terminating == other.Terminating &&
		c.lacksNamespace() == other.lacksNamespace() && c.Joined == other.Joined &&
		c.Version == other.Version && c.Created.Equal(other.Created) && c.AvailableSince.Equal(other.AvailableSince) &&
		maps.Equal(c.Labels, other.Labels) && maps.Equal(c.Claims, other.Claims) && slices.Equal(c.Taints, other.Taints)
}
