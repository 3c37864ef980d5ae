package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Rollout says how a change reaches the clusters. Changing it makes no new revision, except
// for restartOnConfigChange.
type Rollout struct {
	// MaxUnavailable is how many clusters may be updating at once: a number, or a percentage
	// of the selected clusters, rounded up. Unset, it is 25%.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=4
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 1 : self.matches('^(100|[1-9][0-9]?)%$')",message="give a number from 1, or a percentage from 1% to 100%"
	MaxUnavailable *intstr.IntOrString `json:"maxUnavailable,omitempty"`

	// MinReady is how long an updated cluster must stay healthy before it stops counting toward maxUnavailable.
	// Unset, it is 0s.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$')",message="give a duration such as 90s, 5m or 1h30m"
	MinReady *metav1.Duration `json:"minReady,omitempty"`

	// ProgressDeadline is how long an updated cluster has to become healthy before it counts
	// as failed. Unset, it is 10m.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$') && self.matches('[1-9]')",message="give a duration above zero, such as 90s, 5m or 1h30m"
	ProgressDeadline *metav1.Duration `json:"progressDeadline,omitempty"`

	// MaxFailures is how many clusters may fail before onFailure applies: a number, or a
	// percentage of the selected clusters, rounded down. Unset, it is 0.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=4
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 0 : self.matches('^(100|[1-9]?[0-9])%$')",message="give a number from 0, or a percentage up to 100%"
	MaxFailures *intstr.IntOrString `json:"maxFailures,omitempty"`

	// OnFailure says what happens when maxFailures is exceeded. Halt starts no more updates. Rollback also
	// returns to the last revision that finished. Continue keeps updating. Unset, it is Halt.
	// +optional
	OnFailure FailurePolicy `json:"onFailure,omitempty"`

	// MaxRemovals is the share of its clusters or of its objects that a placement may lose
	// without a Confirm order. Fewer than three clusters or ten objects need none, unless
	// that is all of them. Unset, it is 50%; 100% turns the check off.
	// +optional
	// +kubebuilder:validation:Pattern=`^(100|[1-9]?[0-9])%$`
	MaxRemovals string `json:"maxRemovals,omitempty"`

	// RestartOnConfigChange restarts a workload when a ConfigMap or Secret that its pods use,
	// and that the placement delivers, changes. Unset, it is false.
	// +optional
	RestartOnConfigChange bool `json:"restartOnConfigChange,omitempty"`

	// Stages are updated one after another. A cluster is in the first that matches it, and
	// the others are in a last stage named "rest". Unset, all clusters are one stage.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=20
	Stages []Stage `json:"stages,omitempty"`
}

// FailurePolicy says what a rollout does when too many clusters have failed.
// +kubebuilder:validation:Enum=Halt;Rollback;Continue
type FailurePolicy string

const (
	// FailureHalt starts no more updates until the clusters recover or there is a new revision.
	FailureHalt FailurePolicy = "Halt"
	// FailureRollback creates a revision with the content of the last one that finished, once.
	FailureRollback FailurePolicy = "Rollback"
	// FailureContinue keeps updating the other clusters.
	FailureContinue FailurePolicy = "Continue"
)

// RestStage is the name of the stage that holds the clusters that match no other.
const RestStage = "rest"

// Stage is a group of clusters that a revision must pass before it reaches the next.
type Stage struct {
	// Name is what status and Approve orders call the stage.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +kubebuilder:validation:XValidation:rule="self != 'rest'",message="the name rest is kept for the clusters that match no stage"
	Name string `json:"name"`

	// Clusters selects among the placement's clusters.
	Clusters ClusterSelector `json:"clusters"`

	// Approval keeps the stage closed to each revision until an Approve order names both.
	// Unset, it is false.
	// +optional
	Approval bool `json:"approval,omitempty"`

	// Soak is how long the whole stage must be healthy before it has passed. Unset, it is 0s.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$')",message="give a duration such as 90s, 5m or 1h30m"
	Soak *metav1.Duration `json:"soak,omitempty"`

	// MaxUnavailable is how many of the stage's clusters may be updating at once: a number, or a
	// percentage of the stage's clusters, rounded up. Unset, it is the rollout's.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=4
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 1 : self.matches('^(100|[1-9][0-9]?)%$')",message="give a number from 1, or a percentage from 1% to 100%"
	MaxUnavailable *intstr.IntOrString `json:"maxUnavailable,omitempty"`

	// MinReachable is how many of the stage's clusters the revision must reach for it to pass:
	// a number, or a percentage, rounded up. Unset, it is 1.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=4
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 1 : self.matches('^(100|[1-9][0-9]?)%$')",message="give a number from 1, or a percentage from 1% to 100%"
	MinReachable *intstr.IntOrString `json:"minReachable,omitempty"`

	// Window is when updates may start. Unset, they may at any time.
	// +optional
	Window *Window `json:"window,omitempty"`
}

// Window is a recurring period.
type Window struct {
	// Schedule is when the window opens, as the five fields of cron. Sunday is 0 or 7. A time that a clock
	// change skips opens the window when the gap ends, and one that it repeats opens it both times.
	// +kubebuilder:validation:MaxLength=256
	// +kubebuilder:validation:Pattern=`^\S+( +\S+){4}$`
	Schedule string `json:"schedule"`

	// Duration is how long it stays open, in elapsed time.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$') && self.matches('[1-9]')",message="give a duration above zero, such as 90s, 5m or 1h30m"
	Duration metav1.Duration `json:"duration"`

	// TimeZone is the schedule's time zone, such as Europe/Berlin. Unset, it is UTC.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	TimeZone string `json:"timeZone,omitempty"`
}

// RevisionStatus describes one revision.
type RevisionStatus struct {
	// Revision is a number and a random suffix.
	Revision string `json:"revision"`
	// Time is when it was created.
	Time metav1.Time `json:"time"`
	// Cause says why it was created.
	Cause string `json:"cause"`
}

// StageState is a stage's progress with the current revision.
type StageState string

// The states of a stage.
const (
	// StagePending: an earlier stage has not passed.
	StagePending StageState = "Pending"
	// StageAwaitingApproval: the earlier stages have passed, and no Approve order names this stage and the
	// revision.
	StageAwaitingApproval StageState = "AwaitingApproval"
	// StageAwaitingWindow: clusters are waiting for the window to open.
	StageAwaitingWindow StageState = "AwaitingWindow"
	// StageUpdating: clusters are being updated.
	StageUpdating StageState = "Updating"
	// StageAwaitingClusters: the revision has reached no cluster, or fewer than minReachable.
	StageAwaitingClusters StageState = "AwaitingClusters"
	// StageSoaking: the clusters are healthy, and the soak time is running.
	StageSoaking StageState = "Soaking"
	// StageFailed: too many clusters have failed.
	StageFailed StageState = "Failed"
	// StagePassed: the revision may go on to the next stage.
	StagePassed StageState = "Passed"
	// StageEmpty: the stage has no clusters, and does not block later stages.
	StageEmpty StageState = "Empty"
)

// StageStatus describes one stage.
type StageStatus struct {
	// Name is the stage's name, or "rest".
	Name string `json:"name"`
	// State is Pending, AwaitingApproval, AwaitingWindow, Updating, AwaitingClusters, Soaking, Failed, Passed or Empty.
	State StageState `json:"state"`
	// Revision is the last revision that passed the stage. A cluster that joins the stage gets it until
	// the stage opens for a newer one.
	// +optional
	Revision string `json:"revision,omitempty"`
	// Approved is the last revision that was approved for the stage.
	// +optional
	Approved string `json:"approved,omitempty"`
	// SoakingSince is when the soak time began.
	// +optional
	SoakingSince *metav1.MicroTime `json:"soakingSince,omitempty"`
	// Clusters is how many are in the stage.
	// +optional
	Clusters int32 `json:"clusters"`
	// Updated is how many of them have the current content.
	// +optional
	Updated int32 `json:"updated"`
	// Healthy is how many of those have been healthy for minReady.
	// +optional
	Healthy int32 `json:"healthy"`
	// Failed is how many of those are degraded or past the progress deadline.
	// +optional
	Failed int32 `json:"failed"`
}

// Confirmation is something that waits for a Confirm order.
type Confirmation struct {
	// Token identifies exactly what is waiting, and changes when that does.
	Token string `json:"token"`
	// Message says what would happen.
	Message string `json:"message"`
}

// RolloutStatus is the state of a rollout that the hub cannot derive from the Works.
type RolloutStatus struct {
	// Stable is the last revision whose rollout finished, and the target of an automatic rollback.
	// +optional
	Stable string `json:"stable,omitempty"`
	// Settled is the last time at which no cluster was being updated. Only Works written since can fail a
	// rollout.
	// +optional
	Settled *metav1.MicroTime `json:"settled,omitempty"`
	// Failed names, in order, every cluster on which the current revision has failed and that has not been
	// healthy for minReady since. They count toward maxFailures until then.
	// +optional
	// +listType=atomic
	Failed []string `json:"failed,omitempty"`
	// Overdue names every cluster that is past the progress deadline, in order, so that a halt outlasts a
	// restart of the hub agent.
	// +optional
	// +listType=atomic
	Overdue []string `json:"overdue,omitempty"`
	// LostClusters is the baseline from which maxRemovals counts removed clusters.
	// +optional
	LostClusters *BrakeBaseline `json:"lostClusters,omitempty"`
	// LostObjects is the baseline from which maxRemovals counts removed objects.
	// +optional
	LostObjects *BrakeBaseline `json:"lostObjects,omitempty"`
}

// BrakeBaseline is the state before a series of removals, which maxRemovals counts together.
type BrakeBaseline struct {
	// Since is when the series began, or when it last exceeded maxRemovals.
	Since metav1.MicroTime `json:"since"`
	// Last is approximately when the last removal was made. The series ends an hour later. It is unset
	// while removals wait for a Confirm order.
	// +optional
	Last *metav1.Time `json:"last,omitempty"`
	// Clusters is the largest number of clusters that had the placement during the series.
	// +optional
	Clusters int32 `json:"clusters,omitempty"`
	// Revision is the revision against which removed objects are counted.
	// +optional
	Revision string `json:"revision,omitempty"`
}

// Reasons on a placement that come from its rollout.
const (
	// ReasonAwaitingApproval: a stage waits for an Approve order.
	ReasonAwaitingApproval = string(StageAwaitingApproval)
	// ReasonAwaitingWindow: a stage waits for its window.
	ReasonAwaitingWindow = string(StageAwaitingWindow)
	// ReasonAwaitingClusters: a stage has reached too few clusters to pass.
	ReasonAwaitingClusters = string(StageAwaitingClusters)
	// ReasonSoaking: a stage's soak time is running.
	ReasonSoaking = string(StageSoaking)
	// ReasonAwaitingConfirmation: status.confirmation waits for a Confirm order.
	ReasonAwaitingConfirmation = "AwaitingConfirmation"
	// ReasonPaused: a Pause order keeps Works from changing.
	ReasonPaused = "Paused"
	// ReasonHalted: too many clusters have failed, so no update is started.
	ReasonHalted = "Halted"
	// ReasonRolledBack: the source's content failed, and the clusters are returned to an earlier one.
	ReasonRolledBack = "RolledBack"
	// ReasonProgressDeadlineExceeded: an updated cluster did not become healthy in time.
	ReasonProgressDeadlineExceeded = "ProgressDeadlineExceeded"
	// ReasonRevisionUnavailable: a revision could not be stored or read.
	ReasonRevisionUnavailable = "RevisionUnavailable"
)

// Annotations on a ManifestWork, holding times by the hub's clock.
const (
	// AnnotationDelivered is when the placement was first delivered to the cluster.
	AnnotationDelivered = "nave.dev/delivered"
	// AnnotationWritten is when the hub last began to change the cluster's Works.
	AnnotationWritten = "nave.dev/written"
)
