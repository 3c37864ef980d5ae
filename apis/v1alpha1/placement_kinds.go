package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Placement is a ClusterPlacement or a TenantPlacement. Only the latter has a namespace.
// Other types must not implement it, because it may gain methods.
// +kubebuilder:object:generate=false
type Placement interface {
	metav1.Object
	runtime.Object
	// GetSpec returns the placement's own spec, not a copy.
	GetSpec() *PlacementSpec
	// GetStatus returns the placement's own status, not a copy.
	GetStatus() *PlacementStatus
}

// NewPlacement returns an empty TenantPlacement in a namespace, or a ClusterPlacement if that is "".
func NewPlacement(namespace, name string) Placement {
	metadata := metav1.ObjectMeta{Namespace: namespace, Name: name}
	if namespace == "" {
		return &ClusterPlacement{ObjectMeta: metadata}
	}
	return &TenantPlacement{ObjectMeta: metadata}
}

// PlacementKind returns the kind of the placements in a namespace, which is "" for ClusterPlacements.
func PlacementKind(namespace string) string {
	if namespace == "" {
		return KindClusterPlacement
	}
	return KindTenantPlacement
}

// GetSpec implements Placement.
func (p *ClusterPlacement) GetSpec() *PlacementSpec { return &p.Spec }

// GetStatus implements Placement.
func (p *ClusterPlacement) GetStatus() *PlacementStatus { return &p.Status }

// GetSpec implements Placement.
func (p *TenantPlacement) GetSpec() *PlacementSpec { return &p.Spec }

// GetStatus implements Placement.
func (p *TenantPlacement) GetStatus() *PlacementStatus { return &p.Status }
