package schedule

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/internal/registration"
)

// Cluster is the part of a ManagedCluster that scheduling needs. It is immutable, so every placement
// can share it.
type Cluster struct {
	Name   string
	Labels map[string]string
	// Annotations are those that KeepsAnnotation accepts, or nil. Only variables read them, and no tenant may.
	Annotations map[string]string
	// Taints are sorted. A cluster whose Available condition is not True has the taint
	// that says so, whether or not the hub has set it yet.
	Taints      []Taint
	Accepted    bool
	Terminating bool
	Created     time.Time
	// AcceptancePending is true while spec.hubAcceptsClient is set and the hub has not reported its acceptance yet.
	AcceptancePending bool
	// AcceptanceReported is true once a hub that registers members has reported whether it accepts the cluster.
	AcceptanceReported bool
	// NamespaceUnlabelled is true if the hub has a namespace of the cluster's name that is not labelled as
	// the cluster's.
	NamespaceUnlabelled bool
	// Joined is true once an agent has written to the ManagedCluster.
	Joined bool
	// AvailableSince is when the Available condition became True, or else zero.
	AvailableSince time.Time

	// The remaining fields are reported by the member, and not verified. Resources are in cores, bytes or
	// units.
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

// String formats the taint as kubectl does.
func (t Taint) String() string {
	if t.Value == "" {
		return t.Key + ":" + string(t.Effect)
	}
	return t.Key + "=" + t.Value + ":" + string(t.Effect)
}

// isUnreachable reports whether the taint means that the cluster is not responding.
func (t Taint) isUnreachable() bool {
	return t.Key == clusterv1.ManagedClusterTaintUnreachable || t.Key == clusterv1.ManagedClusterTaintUnavailable
}

// NewCluster copies from a ManagedCluster what decisions need.
func NewCluster(mc *clusterv1.ManagedCluster) *Cluster {
	c := &Cluster{
		Name:              mc.Name,
		Labels:            maps.Clone(mc.Labels),
		Annotations:       keptAnnotations(mc.Annotations),
		Accepted:          registration.Admitted(mc),
		AcceptancePending: registration.IsAdmissionPending(mc),
		Terminating:       mc.DeletionTimestamp != nil,
		Created:           mc.CreationTimestamp.UTC(),
		Version:           mc.Status.Version.Kubernetes,
		Claims:            make(map[string]string, len(mc.Status.ClusterClaims)),
		Capacity:          resourceAmounts(mc.Status.Capacity),
		Allocatable:       resourceAmounts(mc.Status.Allocatable),
	}
	for _, claim := range mc.Status.ClusterClaims {
		c.Claims[claim.Name] = claim.Value
	}

	c.Joined = hasJoined(mc)
	c.AcceptanceReported = meta.FindStatusCondition(mc.Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted) != nil

	available := meta.FindStatusCondition(mc.Status.Conditions, clusterv1.ManagedClusterConditionAvailable)
	for _, t := range mc.Spec.Taints {
		taint := Taint{Key: t.Key, Value: t.Value, Effect: t.Effect, Added: t.TimeAdded.UTC()}
		isDown := available != nil && available.Status != metav1.ConditionTrue
		if isDown && taint.isUnreachable() && taint.Added.IsZero() {
			taint.Added = available.LastTransitionTime.UTC()
		}
		c.Taints = append(c.Taints, taint)
	}
	switch {
	case available == nil:
	case available.Status == metav1.ConditionTrue:
		c.AvailableSince = available.LastTransitionTime.UTC()
	case c.IsReachable():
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

// KeepsAnnotation reports whether a Cluster holds the annotation with this key. Nave's own and kubectl's
// are large, or change without anyone editing the cluster.
func KeepsAnnotation(key string) bool {
	return !strings.HasPrefix(key, "nave.dev/") && key != corev1.LastAppliedConfigAnnotation
}

func keptAnnotations(all map[string]string) map[string]string {
	var kept map[string]string
	for key, value := range all {
		if !KeepsAnnotation(key) {
			continue
		}
		if kept == nil {
			kept = map[string]string{}
		}
		kept[key] = value
	}
	return kept
}

func hasJoined(mc *clusterv1.ManagedCluster) bool {
	return mc.Annotations[v1alpha1.AnnotationAgent] != "" ||
		meta.IsStatusConditionTrue(mc.Status.Conditions, clusterv1.ManagedClusterConditionJoined) ||
		meta.IsStatusConditionTrue(mc.Status.Conditions, clusterv1.ManagedClusterConditionAvailable)
}

func resourceAmounts(list clusterv1.ResourceList) map[string]float64 {
	out := make(map[string]float64, len(list))
	for name, quantity := range list {
		switch rough := quantity.AsApproximateFloat64(); {
		case quantity.IsZero():
			out[string(name)] = 0
		case math.IsInf(rough, 0):
			// The exact conversion would compute every digit of 1e999999999.
			out[string(name)] = rough
		default:
			// The exact conversion makes 700m equal to the literal 0.7 in an expression.
			out[string(name)] = quantity.AsFloat64Slow()
		}
	}
	return out
}

// lacksNamespace reports whether the namespace of the cluster's name appears to belong to someone else.
func (c *Cluster) lacksNamespace() bool {
	return c.NamespaceUnlabelled && !c.AcceptanceReported && !c.Joined
}

// IsFrozen reports whether the cluster has the taint that keeps its Works from changing.
func (c *Cluster) IsFrozen() bool {
	return slices.ContainsFunc(c.Taints, func(t Taint) bool { return t.Key == v1alpha1.TaintFrozen })
}

// IsHub reports whether the cluster has the taint of the hub's own cluster.
func (c *Cluster) IsHub() bool {
	return slices.ContainsFunc(c.Taints, func(t Taint) bool { return t.Key == v1alpha1.TaintHub })
}

// IsReachable reports whether the cluster has no unreachable or unavailable taint.
func (c *Cluster) IsReachable() bool {
	return !slices.ContainsFunc(c.Taints, Taint.isUnreachable)
}

// UnreachableSince returns when an unreachable cluster stopped responding. That is never before its
// ManagedCluster was created, so restoring a hub restarts the failover timer.
func (c *Cluster) UnreachableSince() time.Time {
	var since time.Time
	for _, t := range c.Taints {
		if t.isUnreachable() && (since.IsZero() || t.Added.Before(since)) {
			since = t.Added
		}
	}
	if since.Before(c.Created) {
		return c.Created
	}
	return since
}

// HasReported is false while the member's status is empty, as it is before the first report and after
// the hub is restored from a backup.
func (c *Cluster) HasReported() bool {
	return c.Version != "" || len(c.Claims)+len(c.Capacity)+len(c.Allocatable) > 0
}

// Equal reports whether every decision is the same for both. Either may be nil.
func (c *Cluster) Equal(other *Cluster) bool {
	return c.EqualIgnoringResources(other) &&
		(c == nil || maps.Equal(c.Capacity, other.Capacity) && maps.Equal(c.Allocatable, other.Allocatable))
}

// EqualIgnoringResources is Equal without capacity and allocatable, which change whenever a node is
// added or removed and which only CEL can read.
func (c *Cluster) EqualIgnoringResources(other *Cluster) bool {
	if c == nil || other == nil {
		return c == other
	}
	sameIdentity := c.Name == other.Name && c.Created.Equal(other.Created) && c.Terminating == other.Terminating
	sameAcceptance := c.Accepted == other.Accepted && c.AcceptancePending == other.AcceptancePending && c.lacksNamespace() == other.lacksNamespace()
	sameAvailability := c.Joined == other.Joined && c.AvailableSince.Equal(other.AvailableSince) && slices.Equal(c.Taints, other.Taints)
	sameProperties := c.Version == other.Version && maps.Equal(c.Labels, other.Labels) && maps.Equal(c.Claims, other.Claims)
	return sameIdentity && sameAcceptance && sameAvailability && sameProperties && maps.Equal(c.Annotations, other.Annotations)
}

// longExponent matches a quantity that could take practically forever to parse.
var longExponent = regexp.MustCompile(`[eE][-+]?\d{3}`)

// ConvertManagedCluster converts a ManagedCluster to its Go type, which rejects some values that the schema
// admits. An unreadable status, which the member wrote, is treated as empty.
func ConvertManagedCluster(ctx context.Context, object *unstructured.Unstructured) (*clusterv1.ManagedCluster, error) {
	cluster, err := convertCluster(object.Object)
	if err == nil {
		return cluster, nil
	}
	rest := maps.Clone(object.Object)
	delete(rest, "status")
	cluster, restErr := convertCluster(rest)
	if restErr == nil {
		log.FromContext(ctx).Error(err, "Ignoring a ManagedCluster's unreadable status", "cluster", cluster.Name)
	}
	return cluster, restErr
}

func convertCluster(fields map[string]any) (*clusterv1.ManagedCluster, error) {
	for _, list := range []string{"capacity", "allocatable"} {
		for name, amount := range nested.Map(fields, "status", list) {
			if text, _ := amount.(string); longExponent.MatchString(text) {
				return nil, fmt.Errorf("%s of %q is out of range", list, name)
			}
		}
	}
	cluster := &clusterv1.ManagedCluster{}
	return cluster, runtime.DefaultUnstructuredConverter.FromUnstructured(fields, cluster)
}
