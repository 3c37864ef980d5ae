package query

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
)

// TrimCluster returns the part of a ManagedCluster that decides what a placement delivers there. A tenant
// can learn the same by writing selectors, overrides and charts. It has none of the annotations that variables read.
func TrimCluster(managed *clusterv1.ManagedCluster) *clusterv1.ManagedCluster {
	trimmed := &clusterv1.ManagedCluster{
		ObjectMeta: metav1.ObjectMeta{
			Name: managed.Name, Labels: managed.Labels, CreationTimestamp: managed.CreationTimestamp, DeletionTimestamp: managed.DeletionTimestamp,
		},
		Spec: clusterv1.ManagedClusterSpec{HubAcceptsClient: registration.Admitted(managed), Taints: managed.Spec.Taints},
		Status: clusterv1.ManagedClusterStatus{
			Version: managed.Status.Version, ClusterClaims: managed.Status.ClusterClaims,
			Capacity: managed.Status.Capacity, Allocatable: managed.Status.Allocatable,
		},
	}
	if managed.Annotations[v1alpha1.AnnotationAgent] != "" {
		agent := registration.AgentInfoOf(managed)
		encoded, _ := json.Marshal(v1alpha1.AgentInfo{Features: agent.Features, SealingKey: agent.SealingKey, Kinds: agent.Kinds}) // Strings always encode.
		trimmed.Annotations = map[string]string{v1alpha1.AnnotationAgent: string(encoded)}
	}
	for _, conditionType := range []string{clusterv1.ManagedClusterConditionJoined, clusterv1.ManagedClusterConditionAvailable} {
		if c := meta.FindStatusCondition(managed.Status.Conditions, conditionType); c != nil {
			trimmed.Status.Conditions = append(trimmed.Status.Conditions, metav1.Condition{Type: c.Type, Status: c.Status, LastTransitionTime: c.LastTransitionTime})
		}
	}
	return trimmed
}
