package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// KindTenantPlacement is the kind of a TenantPlacement.
const KindTenantPlacement = "TenantPlacement"

// Names through which a fleet's administrator sets a tenant's rights on members.
const (
	// AnnotationExecutor, on a hub Namespace, names the ServiceAccount on members whose rights
	// limit its TenantPlacements: NAME in that namespace, or NAMESPACE/NAME.
	AnnotationExecutor = "nave.dev/executor"
	// ExecutorNamespace is the namespace of the default executors, which are named after their tenant's
	// namespace. Neither it nor they need to exist.
	ExecutorNamespace = "nave-tenants"
	// LabelExecutorFor marks the ManifestWork that binds a default executor, and holds the tenant's namespace.
	LabelExecutorFor = "nave.dev/executor-for"
)

// TenantPlacement is a ClusterPlacement confined to its own namespace. It delivers only to
// clusters on which a ClusterPlacement has put that Namespace with contents: false.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=tpl,categories=nave
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Revision",type=string,JSONPath=`.status.revision`
// +kubebuilder:printcolumn:name="Selected",type=integer,JSONPath=`.status.clusters.selected`
// +kubebuilder:printcolumn:name="Updated",type=integer,JSONPath=`.status.clusters.updated`
// +kubebuilder:printcolumn:name="Healthy",type=integer,JSONPath=`.status.clusters.healthy`
// +kubebuilder:printcolumn:name="Degraded",type=integer,JSONPath=`.status.clusters.degraded`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,priority=1,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
type TenantPlacement struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what to deliver, where and how.
	// +kubebuilder:validation:XValidation:rule="!has(self.overrides) || self.overrides.all(o, !has(o.copyTo))",message="overrides: a TenantPlacement cannot have copyTo"
	// +kubebuilder:validation:XValidation:rule="!has(self.resources) || self.resources.all(o, !(o.apiVersion == 'v1' && o.kind in ['Namespace', 'Node', 'PersistentVolume']) && !(o.apiVersion == 'rbac.authorization.k8s.io/v1' && o.kind in ['ClusterRole', 'ClusterRoleBinding']) && o.apiVersion != 'apiextensions.k8s.io/v1' && o.apiVersion != 'admissionregistration.k8s.io/v1')",message="resources: a TenantPlacement cannot deliver a cluster-scoped kind"
	// +kubebuilder:validation:XValidation:rule="!has(self.manifests) || self.manifests.all(o, !(o.apiVersion == 'v1' && o.kind in ['Namespace', 'Node', 'PersistentVolume']) && !(o.apiVersion == 'rbac.authorization.k8s.io/v1' && o.kind in ['ClusterRole', 'ClusterRoleBinding']) && o.apiVersion != 'apiextensions.k8s.io/v1' && o.apiVersion != 'admissionregistration.k8s.io/v1')",message="manifests: a TenantPlacement cannot deliver a cluster-scoped kind"
	Spec PlacementSpec `json:"spec"`
	// Status summarizes the delivery. Detail for one cluster is on its ManifestWork.
	// +optional
	// +kubebuilder:default={"observedGeneration":-1}
	Status PlacementStatus `json:"status,omitzero"`
}

// TenantPlacementList is a list of TenantPlacements.
// +kubebuilder:object:root=true
type TenantPlacementList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	// Items are the TenantPlacements.
	Items []TenantPlacement `json:"items"`
}
