package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// KindTenantQuery is the kind of a TenantQuery.
const KindTenantQuery = "TenantQuery"

// TenantQuery asks the hub agent about the TenantPlacements of its namespace, for someone who may not read
// the fleet. "kubectl nave" creates one, reads the answer and deletes it. The hub deletes it a minute after
// answering. Its encoded fields are private to the two programs, and may change in any release.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=tq
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Subject",type=string,JSONPath=`.spec.subject`
// +kubebuilder:printcolumn:name="Placement",type=string,JSONPath=`.spec.placement`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type TenantQuery struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is the question. It cannot be changed.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a query cannot be changed"
	Spec TenantQuerySpec `json:"spec"`
	// Status is the answer.
	// +optional
	Status TenantQueryStatus `json:"status,omitzero"`
}

// TenantQueryList is a list of TenantQueries.
// +kubebuilder:object:root=true
type TenantQueryList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	// Items are the TenantQueries.
	Items []TenantQuery `json:"items"`
}

// QuerySubject is what a TenantQuery asks for.
// +kubebuilder:validation:Enum=Clusters;Works;History;Revision;Inputs;DryRun
type QuerySubject string

const (
	// QueryClusters asks for the clusters that are granted to the namespace, or still have its objects.
	QueryClusters QuerySubject = "Clusters"
	// QueryWorks asks for the ManifestWorks of a placement, or of all in the namespace.
	QueryWorks QuerySubject = "Works"
	// QueryHistory asks for the list of a placement's revisions.
	QueryHistory QuerySubject = "History"
	// QueryRevision asks for the content of one revision.
	QueryRevision QuerySubject = "Revision"
	// QueryInputs asks for the rest of what a plan depends on: grants, executor, dependencies and RolloutPolicy.
	QueryInputs QuerySubject = "Inputs"
	// QueryDryRun has granted clusters try the manifests in the sealed part, as the namespace's executor.
	QueryDryRun QuerySubject = "DryRun"
)

// TenantQuerySpec is a question. Every name in it is looked up within the query's own namespace.
//
// +kubebuilder:validation:XValidation:rule="has(self.placement) || self.subject in ['Clusters', 'Works']",message="this subject needs a placement"
// +kubebuilder:validation:XValidation:rule="has(self.revision) == (self.subject == 'Revision')",message="revision goes with the subject Revision"
// +kubebuilder:validation:XValidation:rule="has(self.placement) || !has(self.sealed)",message="sealed needs a placement"
type TenantQuerySpec struct {
	// Subject says what is asked for.
	Subject QuerySubject `json:"subject"`
	// Placement names a TenantPlacement.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`
	Placement string `json:"placement,omitempty"`
	// Cluster narrows Clusters and Works to one cluster.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Cluster string `json:"cluster,omitempty"`
	// Revision names one of the placement's revisions.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Revision string `json:"revision,omitempty"`
	// Sealed describes a planned change, encrypted to the status.key of an earlier answer. The chart's admission
	// policy admits it only from those who may write the placement.
	// +optional
	// +kubebuilder:validation:MaxLength=700000
	Sealed []byte `json:"sealed,omitempty"`
	// Continue asks for the next page of an answer. It is the status.continue of the page before.
	// +optional
	// +kubebuilder:validation:MaxLength=128
	Continue string `json:"continue,omitempty"`
}

// QueryState is the outcome of a TenantQuery.
type QueryState string

const (
	// QueryAnswered means that the status has the answer.
	QueryAnswered QueryState = "Answered"
	// QueryFailed means that there will be no answer.
	QueryFailed QueryState = "Failed"
	// QueryNotPermitted means that the namespace cannot have tenants.
	QueryNotPermitted QueryState = "NotPermitted"
)

// TenantQueryStatus is an answer. It never has the value of a Secret.
type TenantQueryStatus struct {
	// State is Answered, Failed or NotPermitted. It is empty until the hub is done.
	// +optional
	State QueryState `json:"state,omitempty"`
	// Message says why there is no answer.
	// +optional
	Message string `json:"message,omitempty"`
	// Answer is one page of gzipped JSON.
	// +optional
	Answer []byte `json:"answer,omitempty"`
	// Continue is set if there is another page.
	// +optional
	Continue string `json:"continue,omitempty"`
	// Key is the hub agent's public key. It changes when the agent restarts.
	// +optional
	Key []byte `json:"key,omitempty"`
}
