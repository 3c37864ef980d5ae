package build

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// ClusterPlacement returns a ClusterPlacement with these fields in its spec.
func ClusterPlacement(name string, spec ...string) Manifest {
	return withMap(v1alpha1.GroupVersion.String(), v1alpha1.KindClusterPlacement, name, "spec").Spec(spec...)
}

// TenantPlacement returns a TenantPlacement with these fields in its spec.
func TenantPlacement(namespace, name string, spec ...string) Manifest {
	return withMap(v1alpha1.GroupVersion.String(), v1alpha1.KindTenantPlacement, name, "spec").In(namespace).Spec(spec...)
}

// PlacementNamed returns a typed placement that has only a name: the ClusterPlacement "name", or the
// TenantPlacement "namespace/name".
func PlacementNamed(name string) v1alpha1.Placement {
	if namespace, rest, found := strings.Cut(name, "/"); found {
		return v1alpha1.NewPlacement(namespace, rest)
	}
	return v1alpha1.NewPlacement("", name)
}

// OnClusters has a placement select clusters by name.
func (m Manifest) OnClusters(names ...string) Manifest {
	return m.Spec("clusters: {names: [" + strings.Join(names, ", ") + "]}")
}

// Manifests gives a placement inline manifests.
func (m Manifest) Manifests(manifests ...Manifest) Manifest { return m.Spec(Inline(manifests...)) }

// Inline returns the field of a placement's spec that lists manifests.
func Inline(manifests ...Manifest) string {
	var items []string
	for _, m := range manifests {
		items = append(items, string(m))
	}
	return "manifests: [" + strings.Join(items, ", ") + "]"
}

// A ClusterBuilder builds a ManagedCluster.
type ClusterBuilder struct{ cluster *clusterv1.ManagedCluster }

// Cluster starts a ManagedCluster that has only a name.
func Cluster(name string) ClusterBuilder {
	return ClusterBuilder{&clusterv1.ManagedCluster{ObjectMeta: Named("", name)}}
}

// Obj returns the ManagedCluster.
func (b ClusterBuilder) Obj() *clusterv1.ManagedCluster { return b.cluster }

// Accepted has the hub accept the cluster.
func (b ClusterBuilder) Accepted() ClusterBuilder {
	b.cluster.Spec.HubAcceptsClient = true
	return b
}

// Label sets a label.
func (b ClusterBuilder) Label(key, value string) ClusterBuilder {
	metav1.SetMetaDataLabel(&b.cluster.ObjectMeta, key, value)
	return b
}

// Annotation sets an annotation.
func (b ClusterBuilder) Annotation(key, value string) ClusterBuilder {
	metav1.SetMetaDataAnnotation(&b.cluster.ObjectMeta, key, value)
	return b
}

// Taint adds a taint with the effect NoSelect.
func (b ClusterBuilder) Taint(key string) ClusterBuilder {
	b.cluster.Spec.Taints = append(b.cluster.Spec.Taints, clusterv1.Taint{Key: key, Effect: clusterv1.TaintEffectNoSelect})
	return b
}

// A WorkBuilder builds or changes a ManifestWork.
type WorkBuilder struct{ work *workv1.ManifestWork }

// Work starts an empty Work for a cluster.
func Work(cluster, name string) WorkBuilder {
	return EditWork(&workv1.ManifestWork{ObjectMeta: Named(cluster, name)})
}

// EditWork changes an existing Work in place.
func EditWork(work *workv1.ManifestWork) WorkBuilder { return WorkBuilder{work} }

// Obj returns the Work.
func (b WorkBuilder) Obj() *workv1.ManifestWork { return b.work }

// Label sets a label.
func (b WorkBuilder) Label(key, value string) WorkBuilder {
	metav1.SetMetaDataLabel(&b.work.ObjectMeta, key, value)
	return b
}

// Manifests replaces the Work's manifests.
func (b WorkBuilder) Manifests(manifests ...Manifest) WorkBuilder {
	b.work.Spec.Workload.Manifests = nil
	for _, m := range manifests {
		b.work.Spec.Workload.Manifests = append(b.work.Spec.Workload.Manifests, workv1.Manifest{RawExtension: m.Raw()})
	}
	return b
}

// Condition sets a condition about the Work's current generation.
func (b WorkBuilder) Condition(conditionType string, status metav1.ConditionStatus, reason, message string) WorkBuilder {
	meta.SetStatusCondition(&b.work.Status.Conditions, metav1.Condition{
		Type: conditionType, Status: status, Reason: reason, Message: message, ObservedGeneration: b.work.Generation,
	})
	return b
}

// Healthy sets the conditions with which Nave's agent reports a healthy Work.
func (b WorkBuilder) Healthy() WorkBuilder {
	return b.Condition(workv1.WorkApplied, metav1.ConditionTrue, "AppliedManifestWorkComplete", "").
		Condition(workv1.WorkProgressing, metav1.ConditionFalse, v1alpha1.ReasonHealthy, "").
		Condition(workv1.WorkDegraded, metav1.ConditionFalse, v1alpha1.ReasonHealthy, "")
}

// Degraded reports a Work that is applied and has failed.
func (b WorkBuilder) Degraded(message string) WorkBuilder {
	return b.Condition(workv1.WorkApplied, metav1.ConditionTrue, "AppliedManifestWorkComplete", "").
		Condition(workv1.WorkProgressing, metav1.ConditionFalse, v1alpha1.ReasonHealthy, "").
		Condition(workv1.WorkDegraded, metav1.ConditionTrue, v1alpha1.ReasonDegraded, message)
}

// An OrderBuilder builds a PlacementOrder. Each method returns a changed copy.
type OrderBuilder struct{ order v1alpha1.PlacementOrder }

// Order starts an order. For names its placement.
func Order(action v1alpha1.OrderAction) OrderBuilder {
	return OrderBuilder{v1alpha1.PlacementOrder{Spec: v1alpha1.OrderSpec{Action: action}}}
}

// Obj returns the order. Unless it is named, it gets a generated name in the namespace nave-system.
func (b OrderBuilder) Obj() *v1alpha1.PlacementOrder {
	if b.order.Name == "" {
		b.order.Namespace = "nave-system"
		b.order.GenerateName = b.order.Spec.Placement.Name + "-"
	}
	return &b.order
}

// Named sets the order's own namespace and name.
func (b OrderBuilder) Named(namespace, name string) OrderBuilder {
	b.order.ObjectMeta = Named(namespace, name)
	return b
}

// For sets the name of the placement.
func (b OrderBuilder) For(placement string) OrderBuilder {
	b.order.Spec.Placement.Name = placement
	return b
}

// Kind sets the kind of the placement.
func (b OrderBuilder) Kind(kind string) OrderBuilder {
	b.order.Spec.Placement.Kind = kind
	return b
}

// Revision sets the revision to approve or to roll back to.
func (b OrderBuilder) Revision(revision string) OrderBuilder {
	b.order.Spec.Revision = revision
	return b
}

// Stage sets the stage to approve.
func (b OrderBuilder) Stage(stage string) OrderBuilder {
	b.order.Spec.Stage = stage
	return b
}

// Reason sets why the order is given.
func (b OrderBuilder) Reason(reason string) OrderBuilder {
	b.order.Spec.Reason = reason
	return b
}

// By sets the user in whose name the order is given.
func (b OrderBuilder) By(user string) OrderBuilder {
	b.order.Spec.By = user
	return b
}

// Token sets the token to confirm.
func (b OrderBuilder) Token(token string) OrderBuilder {
	b.order.Spec.Token = token
	return b
}

// Cluster sets the cluster to pause or to abandon.
func (b OrderBuilder) Cluster(cluster string) OrderBuilder {
	b.order.Spec.Cluster = cluster
	return b
}
