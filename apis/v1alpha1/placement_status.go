package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// PlacementStatus summarizes a placement. It stays small at any fleet size.
type PlacementStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes, or -1
	// before the hub has seen the placement.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// Revision is the newest revision: a number and a random suffix. Each stage has its own under stages.
	// +optional
	Revision string `json:"revision,omitempty"`
	// Shard is the hub agent that serves the placement: the one with that --shard, or if this is absent
	// the one without. It is "<none>" while no agent does.
	// +optional
	Shard string `json:"shard,omitempty"`
	// History lists the revisions that are kept, newest first: up to 50, and older ones that a stage names.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=160
	History []RevisionStatus `json:"history,omitempty"`
	// Sources says what was last fetched for each entry of spec.sources.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=20
	Sources []SourceStatus `json:"sources,omitempty"`
	// Stages gives the state of each stage, if the placement has any.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=21
	Stages []StageStatus `json:"stages,omitempty"`
	// Confirmation is present while something waits for a Confirm order.
	// +optional
	Confirmation *Confirmation `json:"confirmation,omitempty"`
	// Rollout is the state of the rollout that the hub persists.
	// +optional
	Rollout RolloutStatus `json:"rollout,omitzero"`
	// Clusters counts clusters by their state.
	// +optional
	Clusters ClusterCounts `json:"clusters"`
	// Problems names up to 20 clusters that need attention or are waiting, worst first.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=20
	Problems []Problem `json:"problems,omitempty"`
	// Warnings are up to 10 things that look unintended but block nothing, such as an
	// override that matches no object.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=10
	Warnings []string `json:"warnings,omitempty"`
	// Conditions are Scheduled, Applied, Healthy and Ready, and while they are True,
	// Reconciling or Stalled.
	// +optional
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// ClusterCounts counts a placement's clusters. All but removing are among the selected.
type ClusterCounts struct {
	// Selected clusters should have the objects.
	// +optional
	Selected int32 `json:"selected"`
	// Updated clusters have Works with the current content.
	// +optional
	Updated int32 `json:"updated"`
	// Applied clusters have written all of the current content.
	// +optional
	Applied int32 `json:"applied"`
	// Healthy clusters are reachable and report all of the current content healthy, and no check has failed or timed out there.
	// +optional
	Healthy int32 `json:"healthy"`
	// Degraded clusters report an object that failed or could not be applied, or a check has failed or timed out there.
	// +optional
	Degraded int32 `json:"degraded"`
	// Drifted clusters report a change that is not repaired.
	// +optional
	Drifted int32 `json:"drifted"`
	// Held clusters have an object with the annotation nave.dev/hold.
	// +optional
	Held int32 `json:"held,omitempty"`
	// Unreachable clusters have stopped responding.
	// +optional
	Unreachable int32 `json:"unreachable"`
	// Removing clusters are no longer selected and still have a Work.
	// +optional
	Removing int32 `json:"removing"`
}

// Problem says what is wrong on one cluster, or what it waits for.
type Problem struct {
	// Cluster is the cluster's name.
	Cluster string `json:"cluster"`
	// Reason is the kind of problem, in one word.
	Reason string `json:"reason"`
	// Message names the objects and the cause.
	Message string `json:"message"`
}

// Condition types of a placement.
const (
	// ConditionScheduled is True when the placement has as many clusters as it asks for.
	// Its message says how many clusters each filter rejected.
	ConditionScheduled = "Scheduled"
	// ConditionApplied is True when every selected cluster has written the current content.
	ConditionApplied = "Applied"
	// ConditionHealthy is True when the current content is healthy on every selected cluster.
	ConditionHealthy = "Healthy"
	// ConditionReady is True when delivery is finished on every reachable cluster, and there is one.
	ConditionReady = "Ready"
	// ConditionReconciling is present while the placement is progressing toward Ready.
	ConditionReconciling = "Reconciling"
	// ConditionStalled is present while the placement cannot become Ready without intervention.
	ConditionStalled = "Stalled"
)

// Reasons on a placement's conditions and problems, in addition to those that members report.
const (
	// ReasonApplied: every selected cluster has written the current content.
	ReasonApplied = "Applied"
	// ReasonInvalidSpec: a selector, expression or override of the placement cannot be used.
	ReasonInvalidSpec = "InvalidSpec"
	// ReasonNotPermitted: a TenantPlacement refers to something outside its namespace, or is in a
	// namespace that may not have tenants.
	ReasonNotPermitted = "NotPermitted"
	// ReasonNotGranted: no ClusterPlacement puts a TenantPlacement's Namespace on the cluster with contents: false.
	ReasonNotGranted = "NotGranted"
	// ReasonSourceMissing: a named source is missing or terminating, or its kind is unknown.
	ReasonSourceMissing = "SourceMissing"
	// ReasonSourceUnreadable: a source could not be read from the hub's API server.
	ReasonSourceUnreadable = "SourceUnreadable"
	// ReasonSourceInvalid: a source does not parse, exceeds a limit, or conflicts with another.
	ReasonSourceInvalid = "SourceInvalid"
	// ReasonSourceEmpty: one entry of manifestsFrom holds no object, or all sources hold none and no cluster has any.
	ReasonSourceEmpty = "SourceEmpty"
	// ReasonTooLarge: an object does not fit in any Work.
	ReasonTooLarge = "TooLarge"
	// ReasonRenderFailed: an override cannot be applied for the cluster, whose Works stay as they were.
	ReasonRenderFailed = "RenderFailed"
	// ReasonUnsupported: the cluster's agent lacks a feature that the placement asks for.
	ReasonUnsupported = "Unsupported"
	// ReasonNoSealingKey: the placement has Secrets and the cluster publishes no usable key.
	ReasonNoSealingKey = "NoSealingKey"
	// ReasonWriteFailed: the hub's API server refused a change to the cluster's Works.
	ReasonWriteFailed = "WriteFailed"
	// ReasonDependencyMissing: dependsOn names a placement that does not exist.
	ReasonDependencyMissing = "DependencyMissing"
	// ReasonDependencyCycle: the placements' dependsOn form a cycle.
	ReasonDependencyCycle = "DependencyCycle"
	// ReasonDependencyNotReady: a placement in dependsOn is not healthy on the cluster.
	ReasonDependencyNotReady = "DependencyNotReady"
	// ReasonUnreachable: the cluster has stopped responding.
	ReasonUnreachable = "Unreachable"
	// ReasonRemoving: the objects are being removed from the cluster.
	ReasonRemoving = "Removing"
)

// Names that the hub keeps its own records under.
const (
	// FinalizerWorks blocks the deletion of a placement until its Works are gone.
	FinalizerWorks = "nave.dev/works"
	// AnnotationChecksum on a ManifestWork is a hash of the spec as the hub wrote it, by
	// which the hub notices an edit.
	AnnotationChecksum = "nave.dev/checksum"
	// AnnotationContent on an object delivered by Open Cluster Management's agent is a hash
	// of its manifest, by which its health rule distinguishes the new object from the old.
	AnnotationContent = "nave.dev/content"
	// LabelInternal marks an object that Nave keeps for itself. No placement can select it.
	LabelInternal = "nave.dev/internal"
)
