package v1alpha1

import (
	"strings"

	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// RevisionStatus describes one revision.
type RevisionStatus struct {
	// Revision is a number and a random suffix.
	Revision string `json:"revision"`
	// Time is when it was created.
	Time metav1.Time `json:"time"`
	// Cause says why it was created.
	Cause string `json:"cause"`
	// Version is what a person would call it, such as the images that it changed.
	// +optional
	Version string `json:"version,omitempty"`
	// Message is what its author said of it, in the annotation kubernetes.io/change-cause.
	// +optional
	Message string `json:"message,omitempty"`
	// From is the revision whose content it has, if a rollback or a promotion issued that again.
	// +optional
	From string `json:"from,omitempty"`
	// Stages are the only ones that it may enter. Unset, it may enter all.
	// +optional
	// +listType=atomic
	Stages []string `json:"stages,omitempty"`
	// Restored names the sources and fields that a rollback has restored, and that have not changed since, such as
	// "files" or "overrides". Only the revision that the next change builds on has it.
	// +optional
	// +listType=atomic
	Restored []string `json:"restored,omitempty"`

	RevisionProgress `json:",inline"`
}

// Names in RevisionStatus.Restored.
const (
	// RestoredFiles stands for all the files that "kubectl nave apply" has stored.
	RestoredFiles = "files"
	// RestoredSources stands for sources that cannot be named, since an earlier release stored the revision.
	RestoredSources = "sources"
)

// RestoresFiles reports whether a rollback may keep the files of "kubectl nave apply" from being delivered.
func (r RevisionStatus) RestoresFiles() bool {
	return slices.Contains(r.Restored, RestoredFiles) || slices.Contains(r.Restored, RestoredSources)
}

// RevisionProgress is what has happened to a revision since it was created.
type RevisionProgress struct {
	// Passed names the stages that it has passed. One that is issued again starts with those that its content has.
	// +optional
	// +listType=atomic
	Passed []string `json:"passed,omitempty"`
	// Approved names the stages that it is approved for.
	// +optional
	// +listType=atomic
	Approved []string `json:"approved,omitempty"`
	// Expedited names the stages that it enters without their gates.
	// +optional
	// +listType=atomic
	Expedited []string `json:"expedited,omitempty"`
	// Orders are those that made it or acted on it, oldest first. A placement keeps its last 50 pauses and retries, and 150 others.
	// +optional
	// +listType=atomic
	Orders []OrderRecord `json:"orders,omitempty"`
}

// OrderRecord says who ordered what, when and why. It outlasts the order.
type OrderRecord struct {
	// Action is what was ordered.
	Action OrderAction `json:"action"`
	// Stage is the stage that it was about, if any.
	// +optional
	Stage string `json:"stage,omitempty"`
	// Cluster is the cluster that it was about, if any.
	// +optional
	Cluster string `json:"cluster,omitempty"`
	// Confirmed is what a Confirm order allowed.
	// +optional
	Confirmed string `json:"confirmed,omitempty"`
	// By is the user who gave it, if the order said.
	// +optional
	By string `json:"by,omitempty"`
	// Reason is why, if the order said.
	// +optional
	Reason string `json:"reason,omitempty"`
	// Time is when the hub carried it out.
	Time metav1.Time `json:"time"`
	// UID is the PlacementOrder's.
	UID string `json:"uid"`
}

// StageState is a stage's progress with its target or, if it has none, with the next revision.
type StageState string

// The states of a stage.
const (
	// StagePending: a newer revision has yet to pass an earlier stage, or has halted in another.
	StagePending StageState = "Pending"
	// StageAwaitingApproval: its candidate needs an Approve order.
	StageAwaitingApproval StageState = "AwaitingApproval"
	// StageAwaitingWindow: clusters are waiting for the window to open.
	StageAwaitingWindow StageState = "AwaitingWindow"
	// StageUpdating: clusters are being updated.
	StageUpdating StageState = "Updating"
	// StageAwaitingClusters: the revision has reached no cluster, or fewer than minReachable.
	StageAwaitingClusters StageState = "AwaitingClusters"
	// StageChecking: the clusters are healthy, and checks are undecided.
	StageChecking StageState = "Checking"
	// StageSoaking: the clusters are healthy, and the soak time is running.
	StageSoaking StageState = "Soaking"
	// StageFailed: too many clusters have failed.
	StageFailed StageState = "Failed"
	// StagePassed: its revision may go on to the next stage, and no newer one is on its way.
	StagePassed StageState = "Passed"
	// StageEmpty: the stage has no clusters, and does not block later stages.
	StageEmpty StageState = "Empty"
	// StageAwaitingConfirmation: the stage has no clusters but should, so its candidate needs a Confirm order to go on untested.
	StageAwaitingConfirmation StageState = "AwaitingConfirmation"
)

// StageStatus describes one stage.
type StageStatus struct {
	// Name is the stage's name, or "rest".
	Name string `json:"name"`
	// State is Pending, AwaitingApproval, AwaitingWindow, Updating, AwaitingClusters, Checking, Soaking, Failed, Passed, Empty or
	// AwaitingConfirmation.
	State StageState `json:"state"`
	// Revision is the last revision that passed the stage. A cluster that joins the stage gets it until
	// the stage has a target.
	// +optional
	Revision string `json:"revision,omitempty"`
	// Previous is the revision that the stage ran before that one, and can be rolled back to.
	// +optional
	Previous string `json:"previous,omitempty"`
	// Target is the revision that the stage is taking, and that has not passed it yet.
	// +optional
	Target string `json:"target,omitempty"`
	// Candidate is the newest revision that has passed the stage before, and waits to enter this one.
	// +optional
	Candidate string `json:"candidate,omitempty"`
	// Desired is the revision that the stage ends on if every gate opens. It is given only if that is not
	// the placement's newest, as after a rollback of one stage.
	// +optional
	Desired string `json:"desired,omitempty"`
	// Approved is the last revision that was approved for the stage.
	// +optional
	Approved string `json:"approved,omitempty"`
	// SoakingSince is when the soak time began.
	// +optional
	SoakingSince *metav1.MicroTime `json:"soakingSince,omitempty"`
	// Settled is as rollout.settled, for a stage that has finished while another goes on.
	// +optional
	Settled *metav1.MicroTime `json:"settled,omitempty"`
	// Emptied is true if the stage has lost its last cluster since a revision last finished.
	// +optional
	Emptied bool `json:"emptied,omitempty"`
	// Clusters is how many are in the stage.
	// +optional
	Clusters int32 `json:"clusters"`
	// Updated is how many of them have the content of its target or, if it has none, of the desired revision.
	// +optional
	Updated int32 `json:"updated"`
	// Healthy is how many of those have been healthy for minReady.
	// +optional
	Healthy int32 `json:"healthy"`
	// Failed is how many of those are degraded, are past the progress deadline, or have failed a check.
	// +optional
	Failed int32 `json:"failed"`
	// Checks has the state of each of the stage's checks.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=10
	Checks []CheckStatus `json:"checks,omitempty"`
}

// Confirmation is something that waits for a Confirm order.
type Confirmation struct {
	// Token identifies exactly what is waiting, and changes when that does. One that begins with "gates-"
	// lets clusters be written past fewer approvals or checks, so its order needs the verb approve.
	Token string `json:"token"`
	// Message says what would happen.
	Message string `json:"message"`
}

// GatesTokenPrefix begins the token of a Confirmation whose order needs the verb approve in place of confirm.
const GatesTokenPrefix = "gates-"

// IsGatesToken reports whether a token has GatesTokenPrefix.
func IsGatesToken(token string) bool { return strings.HasPrefix(token, GatesTokenPrefix) }

// Wait is something that a rollout waits for.
type Wait struct {
	// Reason is AwaitingApproval, AwaitingWindow, AwaitingClusters, Checking, Soaking, AwaitingConfirmation, Halted or Paused.
	Reason string `json:"reason"`
	// Message says what is awaited.
	Message string `json:"message"`
	// Stage is the stage that waits. Unset, all do.
	// +optional
	Stage string `json:"stage,omitempty"`
	// Revision is the revision that waits, if it is about one.
	// +optional
	Revision string `json:"revision,omitempty"`
	// Until is when the wait ends by itself, if it does.
	// +optional
	Until *metav1.Time `json:"until,omitempty"`
}

// RolloutStatus is the state of a rollout that the hub cannot derive from the Works.
type RolloutStatus struct {
	// Stable is the last revision whose rollout finished: it has passed the last stage that has clusters.
	// +optional
	Stable string `json:"stable,omitempty"`
	// Previous is the revision that finished before that one, if the placement has no stages.
	// +optional
	Previous string `json:"previous,omitempty"`
	// Settings are those in force, with the fields of spec.rollout, if the placement has stages or a policy.
	// While an edit waits for confirmation, they are those from before it.
	// +optional
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:validation:Type=object
	// +kubebuilder:pruning:PreserveUnknownFields
	Settings *Rollout `json:"settings,omitempty"`
	// Waits lists what the rollout waits for: first what holds every stage, and then each stage's own.
	// +optional
	// +listType=atomic
	Waits []Wait `json:"waits,omitempty"`
	// Settled is the last time at which no cluster was being updated. Only Works written since can fail a
	// rollout.
	// +optional
	Settled *metav1.MicroTime `json:"settled,omitempty"`
	// Failed names, in order, every cluster on which its stage's revision has failed and that has not been
	// healthy for minReady since. They count toward maxFailures until then.
	// +optional
	// +listType=atomic
	Failed []string `json:"failed,omitempty"`
	// Overdue names every cluster that is past the progress deadline, in order, so that a halt outlasts a
	// restart of the hub agent.
	// +optional
	// +listType=atomic
	Overdue []string `json:"overdue,omitempty"`
	// Unchecked names every cluster on which a check has timed out, or cannot run for a cause of that cluster's.
	// +optional
	// +listType=atomic
	Unchecked []UncheckedClusters `json:"unchecked,omitempty"`
	// LostClusters is the baseline from which maxRemovals counts removed clusters.
	// +optional
	LostClusters *BrakeBaseline `json:"lostClusters,omitempty"`
	// LostObjects is the baseline from which maxRemovals counts removed objects.
	// +optional
	LostObjects *BrakeBaseline `json:"lostObjects,omitempty"`
}

// UncheckedClusters are those on which one check has no verdict, for one reason.
type UncheckedClusters struct {
	// Check is the check's name.
	Check string `json:"check"`
	// Reason is that of the clusters' problem, such as CheckTimedOut or Unsupported.
	Reason string `json:"reason"`
	// Clusters are their names, in order.
	// +listType=atomic
	Clusters []string `json:"clusters"`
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
	ReasonAwaitingConfirmation = string(StageAwaitingConfirmation)
	// ReasonPaused: a Pause order keeps Works from changing.
	ReasonPaused = "Paused"
	// ReasonFrozen: the cluster has the taint nave.dev/frozen, which keeps its Works from changing.
	ReasonFrozen = "Frozen"
	// ReasonAheadOfStage: the cluster has moved to a stage whose revision is numbered below its own, and waits for the next.
	ReasonAheadOfStage = "AheadOfStage"
	// ReasonPolicyMissing: rollout.policy names a RolloutPolicy that does not exist.
	ReasonPolicyMissing = "PolicyMissing"
	// ReasonHalted: too many clusters have failed, so no update is started.
	ReasonHalted = "Halted"
	// ReasonRolledBack: the source's content failed, and the clusters are returned to an earlier one.
	ReasonRolledBack = "RolledBack"
	// ReasonProgressDeadlineExceeded: an updated cluster did not become healthy in time.
	ReasonProgressDeadlineExceeded = "ProgressDeadlineExceeded"
	// ReasonRevisionUnavailable: a revision could not be stored or read.
	ReasonRevisionUnavailable = "RevisionUnavailable"
)
