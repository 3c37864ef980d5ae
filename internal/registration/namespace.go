package registration

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// AssignNamespace marks a hub namespace as that of one ManagedCluster, which must have its UID.
func AssignNamespace(namespace *metav1.ObjectMeta, cluster metav1.Object) {
	metav1.SetMetaDataLabel(namespace, clusterv1.ClusterNameLabelKey, cluster.GetName())
	metav1.SetMetaDataAnnotation(namespace, v1alpha1.AnnotationManagedClusterUID, string(cluster.GetUID()))
}

// IsLabelled reports whether a hub namespace is labelled as that of the cluster of its name.
func IsLabelled(namespace metav1.Object) bool {
	return !Reserved(namespace.GetName()) && namespace.GetLabels()[clusterv1.ClusterNameLabelKey] == namespace.GetName()
}

// NamespaceConflict says why a member that joins cannot be given the hub namespace of its name, or
// returns nil. Whoever has rights in that namespace can read and write the member's Works, so a
// label that was there beforehand is not enough.
func (c Cluster) NamespaceConflict(namespace metav1.Object) *Refusal {
	name := namespace.GetName()
	switch {
	case !IsLabelled(namespace):
		return &Refusal{v1alpha1.ReasonNamespaceTaken, unlabelledMessage(name)}
	case c.ownsNamespace(namespace):
		return nil
	case namespace.GetDeletionTimestamp() != nil:
		// Nothing is put in it, and the hub makes another once it has gone.
		return nil
	}
	return &Refusal{v1alpha1.ReasonNamespaceTaken, fmt.Sprintf(
		"the hub has a namespace %s that it did not make for this cluster, and whoever has rights in it could read and write the cluster's Works", name)}
}

// unlabelledMessage is stored in the condition HubAcceptedManagedCluster, and read back from it.
func unlabelledMessage(name string) string {
	return fmt.Sprintf("the hub has a namespace %s that is not labelled %s=%s", name, clusterv1.ClusterNameLabelKey, name)
}

// ownsNamespace reports whether a labelled namespace is the cluster's, by evidence that the namespace's
// creator could not have forged beforehand.
func (c Cluster) ownsNamespace(namespace metav1.Object) bool {
	if uid := string(c.GetUID()); uid != "" && namespace.GetAnnotations()[v1alpha1.AnnotationManagedClusterUID] == uid {
		return true
	}
	switch verdict := c.Condition(clusterv1.ManagedClusterConditionHubAccepted); verdict.Reason {
	case v1alpha1.ReasonNamespaceTaken:
		// The label has been set in answer to the refusal, which the chart's policy lets only an administrator do.
		return verdict.Message == unlabelledMessage(namespace.GetName())
	case v1alpha1.ReasonHubClusterAdminAccepted, v1alpha1.ReasonHubClusterAdminDenied:
		return true
	}
	// A restore keeps no status and no UID. The finalizer shows that a hub, Nave's or Open Cluster
	// Management's, had taken the cluster in.
	return slices.Contains(c.GetFinalizers(), Finalizer) || c.HasBeenMember()
}

// HasBeenMember reports whether an agent has had access to the ManagedCluster.
func (c Cluster) HasBeenMember() bool {
	return c.GetAnnotations()[v1alpha1.AnnotationAgent] != "" || c.Is(clusterv1.ManagedClusterConditionJoined)
}
