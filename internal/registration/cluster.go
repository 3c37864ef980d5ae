package registration

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
)

// Admitted reports whether Works may be written to a cluster's namespace: it is accepted, and
// the namespace is not someone else's. For a member that has joined, the hub must have said so.
func Admitted(cluster *clusterv1.ManagedCluster) bool {
	if !cluster.Spec.HubAcceptsClient || Reserved(cluster.Name) {
		return false
	}
	verdict := meta.FindStatusCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted)
	if _, pinned := Pinned(cluster); pinned {
		return verdict != nil && verdict.Status == metav1.ConditionTrue
	}
	return verdict == nil || verdict.Reason != v1alpha1.ReasonNamespaceTaken && verdict.Reason != v1alpha1.ReasonNamespaceTerminating
}

// IsAdmissionPending reports whether a cluster that has joined lacks only the hub's condition to be Admitted, as all
// briefly do after the hub is restored without their status.
func IsAdmissionPending(cluster *clusterv1.ManagedCluster) bool {
	_, pinned := Pinned(cluster)
	return pinned && cluster.Spec.HubAcceptsClient && meta.FindStatusCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted) == nil
}

// Cluster is an unstructured ManagedCluster. A member can write a status that does not fit the Go type,
// and that must not keep the hub from timing it out, revoking it or removing it.
type Cluster struct{ *unstructured.Unstructured }

// NewCluster returns a ManagedCluster that has only a name.
func NewCluster(name string) Cluster {
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(schema.GroupVersion(clusterv1.GroupVersion).WithKind("ManagedCluster"))
	object.SetName(name)
	return Cluster{object}
}

// GetCluster reads a ManagedCluster. With an error, the result has only its name.
func GetCluster(ctx context.Context, reader client.Reader, name string) (Cluster, error) {
	cluster := NewCluster(name)
	if err := reader.Get(ctx, client.ObjectKey{Name: name}, cluster.Unstructured); err != nil {
		return NewCluster(name), fmt.Errorf("reading ManagedCluster %s: %w", name, err)
	}
	return cluster, nil
}

// Change calls change, and writes what it did to the spec and metadata, if anything. The write
// fails with a conflict if the ManagedCluster has changed since it was read.
func (c Cluster) Change(ctx context.Context, writer client.Writer, change func()) error {
	before := c.DeepCopy()
	change()
	if data, err := client.MergeFrom(before).Data(c.Unstructured); err != nil || string(data) == "{}" {
		return err
	}
	if err := writer.Patch(ctx, c.Unstructured, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{})); err != nil {
		return fmt.Errorf("changing ManagedCluster %s: %w", c.GetName(), err)
	}
	return nil
}

// Accepted returns spec.hubAcceptsClient.
func (c Cluster) Accepted() bool {
	return nested.Get[bool](c.Object, "spec", "hubAcceptsClient")
}

// DefaultHeartbeatInterval applies to a ManagedCluster that sets none.
const DefaultHeartbeatInterval = time.Minute

// HeartbeatInterval returns spec.leaseDurationSeconds, or the default.
func (c Cluster) HeartbeatInterval() time.Duration {
	seconds, _, _ := unstructured.NestedInt64(c.Object, "spec", "leaseDurationSeconds")
	// The cap lets callers multiply the result. Five times the schema's maximum would overflow.
	return cmp.Or(time.Duration(min(max(seconds, 0), 1<<30))*time.Second, DefaultHeartbeatInterval)
}

// AgentInfoOf returns what a ManagedCluster's agent has published, or the zero value if that is absent or unreadable.
func AgentInfoOf(cluster metav1.Object) v1alpha1.AgentInfo {
	var info v1alpha1.AgentInfo
	if json.Unmarshal([]byte(cluster.GetAnnotations()[v1alpha1.AnnotationAgent]), &info) != nil {
		return v1alpha1.AgentInfo{}
	}
	return info
}

// SetAccepted sets spec.hubAcceptsClient.
func (c Cluster) SetAccepted(accepted bool) {
	// This fails only if spec is not an object, which the schema rules out.
	_ = unstructured.SetNestedField(c.Object, accepted, "spec", "hubAcceptsClient")
}

// RunsNave reports whether the member's agent is known to be Nave's.
func (c Cluster) RunsNave() bool {
	identity, _ := Pinned(c)
	return keyedID.MatchString(identity.ID) || c.GetAnnotations()[v1alpha1.AnnotationAgent] != ""
}

// Conditions returns the conditions that can be read.
func (c Cluster) Conditions() []metav1.Condition {
	var conditions []metav1.Condition
	for _, fields := range nested.Maps(c.Object, "status", "conditions") {
		var condition metav1.Condition
		if runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &condition) == nil {
			conditions = append(conditions, condition)
		}
	}
	return conditions
}

// Condition returns the condition of a type, or the zero value.
func (c Cluster) Condition(kind string) metav1.Condition {
	return *cmp.Or(meta.FindStatusCondition(c.Conditions(), kind), &metav1.Condition{})
}

// Is reports whether the condition of a type is True.
func (c Cluster) Is(kind string) bool { return c.Condition(kind).Status == metav1.ConditionTrue }

// ConditionPatch returns a merge patch of the status that sets one condition. The patch fails with a
// conflict if the ManagedCluster has changed since it was read.
func (c Cluster) ConditionPatch(condition metav1.Condition) ([]byte, error) {
	conditions := c.Conditions()
	meta.SetStatusCondition(&conditions, condition)
	return json.Marshal(map[string]any{
		"metadata": map[string]string{"resourceVersion": c.GetResourceVersion()},
		"status":   map[string][]metav1.Condition{"conditions": conditions},
	})
}
