package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// PlacementOrder is a manual operation on a placement. It is a separate object so that GitOps does not
// undo it. An order for a ClusterPlacement lives in the hub agent's namespace, and one for a
// TenantPlacement in that placement's namespace. A finished order is deleted after a week.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=plo,categories=nave
// +kubebuilder:subresource:status
// +kubebuilder:selectablefield:JSONPath=`.spec.placement.name`
// +kubebuilder:printcolumn:name="Placement",type=string,JSONPath=`.spec.placement.name`
// +kubebuilder:printcolumn:name="Action",type=string,JSONPath=`.spec.action`
// +kubebuilder:printcolumn:name="By",type=string,priority=1,JSONPath=`.spec.by`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.message`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type PlacementOrder struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is the order. It cannot be changed.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="an order cannot be changed: create another"
	Spec OrderSpec `json:"spec"`
	// Status reports the outcome.
	// +optional
	Status OrderStatus `json:"status,omitzero"`
}

// PlacementOrderList is a list of PlacementOrders.
// +kubebuilder:object:root=true
type PlacementOrderList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	// Items are the PlacementOrders.
	Items []PlacementOrder `json:"items"`
}

// OrderAction is what an order does. In lower case it is the verb that its author needs on the placement.
// +kubebuilder:validation:Enum=Approve;Confirm;Pause;Rollback;Expedite;Retry;Restart;Abandon
type OrderAction string

const (
	// ActionApprove lets one revision enter a stage, once it has passed the stage before. One that is numbered below
	// the stage's own is issued again.
	ActionApprove OrderAction = "Approve"
	// ActionConfirm allows exactly what status.confirmation listed.
	ActionConfirm OrderAction = "Confirm"
	// ActionPause keeps the Works of one cluster, or of all, from changing until the order is deleted.
	ActionPause OrderAction = "Pause"
	// ActionRollback creates a revision with an earlier one's content. That goes at once to each stage
	// that the content has ever passed. Each source stays restored until it next changes.
	ActionRollback OrderAction = "Rollback"
	// ActionExpedite has a revision skip earlier stages, approvals, soaks, checks and windows. The budget, pauses
	// and halting still hold.
	ActionExpedite OrderAction = "Expedite"
	// ActionRetry runs failed hooks, Jobs and checks again, on one cluster or on all.
	ActionRetry OrderAction = "Retry"
	// ActionRestart makes a new revision that restarts the workloads.
	ActionRestart OrderAction = "Restart"
	// ActionAbandon deletes the Works of a cluster that no longer responds. Its objects stay on the cluster.
	ActionAbandon OrderAction = "Abandon"
)

// OrderSpec is an action and its arguments.
//
// +kubebuilder:validation:XValidation:rule="has(self.revision) == (self.action in ['Approve', 'Rollback', 'Expedite'])",message="Approve, Rollback and Expedite, and only they, take a revision"
// +kubebuilder:validation:XValidation:rule="self.action in ['Rollback', 'Expedite'] || has(self.stage) == (self.action == 'Approve')",message="Approve needs a stage, Rollback and Expedite may have one, and no other action takes one"
// +kubebuilder:validation:XValidation:rule="has(self.token) == (self.action == 'Confirm')",message="Confirm, and only it, takes a token"
// +kubebuilder:validation:XValidation:rule="self.action in ['Pause', 'Retry'] || has(self.cluster) == (self.action == 'Abandon')",message="Abandon needs a cluster, Pause and Retry may have one, and no other action takes one"
// +kubebuilder:validation:XValidation:rule="self.action != 'Expedite' || has(self.reason)",message="Expedite needs a reason"
type OrderSpec struct {
	// Placement is the placement that the order applies to.
	Placement PlacementReference `json:"placement"`
	// Action is what to do.
	Action OrderAction `json:"action"`
	// Revision is what Approve or Expedite lets through, or Rollback returns to, as in the placement's
	// status: 7-k3f9x, for example.
	// +optional
	// +kubebuilder:validation:Pattern=`^[0-9]{1,18}-[a-z0-9]{5}$`
	Revision string `json:"revision,omitempty"`
	// Stage names the stage that the revision is to enter. Unset, a Rollback or Expedite applies to all stages.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Stage string `json:"stage,omitempty"`
	// Token is what Confirm confirms: the placement's status.confirmation.token.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Token string `json:"token,omitempty"`
	// Cluster names the ManagedCluster to Abandon, Pause or Retry. Unset, a Pause or Retry applies to all clusters.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Cluster string `json:"cluster,omitempty"`
	// Reason says why, and is kept with the revision. Expedite needs one.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Reason string `json:"reason,omitempty"`
	// By is the user who gives the order, and is kept with the revision. The chart's admission policy refuses
	// any name but the caller's, unless the caller may impersonate that user.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	By string `json:"by,omitempty"`
}

// OrderState is the outcome of an order.
type OrderState string

const (
	// OrderDone means that it was carried out.
	OrderDone OrderState = "Done"
	// OrderRejected means that it was not carried out, and will not be retried.
	OrderRejected OrderState = "Rejected"
	// OrderActive means that a Pause is in force.
	OrderActive OrderState = "Active"
)

// AnnotationSpent on an order repeats its final state, so that one which is restored from
// a backup without its status is not carried out again.
const AnnotationSpent = "nave.dev/spent"

// OrderStatus reports the outcome of an order.
type OrderStatus struct {
	// State is Done, Rejected, or Active for a Pause. It is empty until the hub has seen the order.
	// +optional
	State OrderState `json:"state,omitempty"`
	// Message says what was done, or why not.
	// +optional
	Message string `json:"message,omitempty"`
	// Time is when the state was reached.
	// +optional
	Time *metav1.MicroTime `json:"time,omitempty"`
	// Revision is the revision that the order created or acted on, and with which it is recorded.
	// +optional
	Revision string `json:"revision,omitempty"`
	// Leaving lists the clusters from which a Confirm allows the placement to be removed.
	// +optional
	// +listType=atomic
	Leaving []string `json:"leaving,omitempty"`
	// Shrinking lists the clusters on which a Confirm lets objects be dropped.
	// +optional
	// +listType=atomic
	Shrinking []string `json:"shrinking,omitempty"`
}
