package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// KindIntegration is the kind of an Integration.
const KindIntegration = "Integration"

// Integration is a service that Nave calls, for checks or to notify. It is cluster-scoped, so only administrators
// give the hub an address to call or a credential to use.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=nave
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Type",type=string,JSONPath=`.spec.type`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Integration struct {
	metav1.TypeMeta `json:",inline"`
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what is called, and for whom.
	Spec IntegrationSpec `json:"spec"`
	// Status says whether it works.
	// +optional
	Status IntegrationStatus `json:"status,omitzero"`
}

// IntegrationList is a list of Integrations.
// +kubebuilder:object:root=true
type IntegrationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	// Items are the Integrations.
	Items []Integration `json:"items"`
}

// IntegrationSpec is a service's address, its credentials, and who may use it.
//
// +kubebuilder:validation:XValidation:rule="has(self.url) || has(self.secretRef)",message="give url, or a secretRef whose Secret has the key url"
// +kubebuilder:validation:XValidation:rule="!has(self.url) || self.url.startsWith('https://') || has(self.insecure) && self.insecure",message="a plain HTTP url needs insecure: true"
// +kubebuilder:validation:XValidation:rule="self.type != 'Prometheus' || !has(self.notify)",message="notify is not for Prometheus"
// +kubebuilder:validation:XValidation:rule="!has(self.callFrom) || self.callFrom == 'Hub' || self.type in ['Prometheus', 'Webhook'] && !has(self.notify)",message="callFrom: Member is for checks: Prometheus, or Webhook without notify"
type IntegrationSpec struct {
	// Type is Prometheus, Webhook, Slack, GitHub or GitLab.
	Type IntegrationType `json:"type"`
	// URL is the address to call: Prometheus's base, a webhook, Slack's incoming webhook, or the base of GitHub's or
	// GitLab's API. Credentials belong in secretRef. Unset, it is that Secret's key url.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	// +kubebuilder:validation:Pattern=`^https?://[^/@?#\s]+([/?][^#\s]*)?$`
	URL string `json:"url,omitempty"`
	// SecretRef names a Secret in the namespace of the agent that calls.
	// +optional
	SecretRef *SecretReference `json:"secretRef,omitempty"`
	// Insecure allows plain HTTP. Unset, it is false.
	// +optional
	Insecure bool `json:"insecure,omitempty"`
	// CallFrom says who calls. With Member each member does, as for a Prometheus of its own. Unset, it is Hub.
	// +optional
	CallFrom Caller `json:"callFrom,omitempty"`
	// Tenants are the hub Namespaces whose placements may use it, or be told of through it. Unset, there are none.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=1000
	// +kubebuilder:validation:items:MaxLength=63
	// +kubebuilder:validation:items:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Tenants []string `json:"tenants,omitempty"`
	// Notify says what the service is told of. Unset, a Webhook is told nothing, and serves only checks; Slack, GitHub and GitLab are told of all.
	// +optional
	Notify *Notify `json:"notify,omitempty"`
}

// IntegrationType says which protocol a service speaks.
// +kubebuilder:validation:Enum=Prometheus;Webhook;Slack;GitHub;GitLab
type IntegrationType string

const (
	// IntegrationPrometheus answers queries.
	IntegrationPrometheus IntegrationType = "Prometheus"
	// IntegrationWebhook answers checks, or gets CloudEvents.
	IntegrationWebhook IntegrationType = "Webhook"
	// IntegrationSlack gets messages.
	IntegrationSlack IntegrationType = "Slack"
	// IntegrationGitHub gets the status of a source's commit.
	IntegrationGitHub IntegrationType = "GitHub"
	// IntegrationGitLab gets the status of a source's commit.
	IntegrationGitLab IntegrationType = "GitLab"
)

// Caller is the side that calls a service.
// +kubebuilder:validation:Enum=Hub;Member
type Caller string

const (
	// CallFromHub has the hub agent call.
	CallFromHub Caller = "Hub"
	// CallFromMember has each member's agent call.
	CallFromMember Caller = "Member"
)

// Notify selects the events that a service is told of.
type Notify struct {
	// Placements matches the placements' labels. With it, only their own clusters' silence is told of. Unset, all match.
	// +optional
	Placements *metav1.LabelSelector `json:"placements,omitempty"`
	// Events are those to send. Unset, all are.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=11
	Events []EventType `json:"events,omitempty"`
}

// EventType is something that people are told of.
// +kubebuilder:validation:Enum=Started;AwaitingApproval;AwaitingConfirmation;StagePassed;Finished;Halted;RolledBack;Stalled;Ordered;ClusterUnreachable;ClusterReachable
type EventType string

// The events.
const (
	// EventStarted: a revision has begun to roll out.
	EventStarted EventType = "Started"
	// EventAwaitingApproval: a stage waits for an Approve order.
	EventAwaitingApproval EventType = "AwaitingApproval"
	// EventAwaitingConfirmation: something waits for a Confirm order.
	EventAwaitingConfirmation EventType = "AwaitingConfirmation"
	// EventStagePassed: a revision has passed a stage.
	EventStagePassed EventType = "StagePassed"
	// EventFinished: a revision has passed the last stage that has clusters.
	EventFinished EventType = "Finished"
	// EventHalted: too many clusters have failed, or a check has timed out.
	EventHalted EventType = "Halted"
	// EventRolledBack: clusters are being returned to an earlier revision.
	EventRolledBack EventType = "RolledBack"
	// EventStalled: a placement cannot go on without intervention.
	EventStalled EventType = "Stalled"
	// EventOrdered: an order has been carried out.
	EventOrdered EventType = "Ordered"
	// EventClusterUnreachable: clusters have stopped responding.
	EventClusterUnreachable EventType = "ClusterUnreachable"
	// EventClusterReachable: they respond again.
	EventClusterReachable EventType = "ClusterReachable"
)

// IntegrationStatus says whether a service works.
type IntegrationStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// Conditions has Ready, which says how the last call ended. It is Unknown until there has been one.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
	// Test is the outcome of the last test that the annotation nave.dev/test asked for.
	// +optional
	Test *IntegrationTest `json:"test,omitempty"`
}

// IntegrationTest is the outcome of a call that was made only to try a service.
type IntegrationTest struct {
	// Request is the value of the annotation that asked for it.
	Request string `json:"request"`
	// Succeeded is true if the service answered as it should.
	Succeeded bool `json:"succeeded"`
	// Message says what was tried, and how that ended.
	Message string `json:"message"`
	// Time is when it ended.
	Time metav1.Time `json:"time"`
}

// AnnotationTest on an Integration has the hub try the service whenever its value changes. For one that members call,
// the value ends in a slash and a cluster's name.
const AnnotationTest = "nave.dev/test"

// Reasons on an Integration's condition Ready.
const (
	// ReasonNotCalled: nothing has needed the service yet.
	ReasonNotCalled = "NotCalled"
	// ReasonCallSucceeded: the last call succeeded.
	ReasonCallSucceeded = "CallSucceeded"
	// ReasonCallFailed: the last call failed.
	ReasonCallFailed = "CallFailed"
	// ReasonSecretInvalid: the Secret is missing, or cannot be used.
	ReasonSecretInvalid = "SecretInvalid"
)
