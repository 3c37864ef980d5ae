package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// Rollout says how a change reaches the clusters. Changing it makes no new revision, except
// for restartOnConfigChange. A change that would let a cluster be written past fewer approvals or checks
// waits for a Confirm order.
type Rollout struct {
	// Policy names a RolloutPolicy that gives the fields which are not set here. While it is missing,
	// the placement stalls. Unset, there is none.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Policy string `json:"policy,omitempty"`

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
	// returns the stages that the revision has reached to what each ran before. Continue keeps updating. Unset, it is Halt.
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
	RestartOnConfigChange *bool `json:"restartOnConfigChange,omitempty"`

	// Stages each run a revision of their own, which must have passed the stage before. A cluster is in the
	// first that matches it, and the others are in a last stage named "rest". Unset, all clusters are one stage.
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
	// FailureRollback returns the stages that the failed revision has reached to what each ran before, once.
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
	// a number, or a percentage, rounded up. If it is set, a stage without clusters waits for a
	// Confirm order, unless it is 0. Unset, it is 1.
	// +optional
	// +kubebuilder:validation:XIntOrString
	// +kubebuilder:validation:MaxLength=4
	// +kubebuilder:validation:XValidation:rule="type(self) == int ? self >= 0 : self.matches('^(100|[1-9][0-9]?)%$')",message="give a number from 0, or a percentage from 1% to 100%"
	MinReachable *intstr.IntOrString `json:"minReachable,omitempty"`

	// Window is when updates may start. Unset, they may at any time.
	// +optional
	Window *Window `json:"window,omitempty"`

	// Checks must pass, on every cluster that a revision has reached, before it has passed the stage. Unset, there are none.
	// +optional
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=10
	Checks []Check `json:"checks,omitempty"`

	// OnNewRevision says what the stage does when a newer revision may enter it while it is still taking one.
	// Replace takes the newer one at once. Wait lets the present one pass or fail first, so that frequent
	// changes cannot keep its soak and checks from ending. Unset, it is Replace.
	// +optional
	OnNewRevision NewRevisionPolicy `json:"onNewRevision,omitempty"`
}

// NewRevisionPolicy says whether a newer revision interrupts the one that a stage is taking.
// +kubebuilder:validation:Enum=Replace;Wait
type NewRevisionPolicy string

const (
	// NewRevisionReplace takes the newer revision at once.
	NewRevisionReplace NewRevisionPolicy = "Replace"
	// NewRevisionWait takes it once the present one has passed or failed.
	NewRevisionWait NewRevisionPolicy = "Wait"
)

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

// Annotations on a ManifestWork, holding times by the hub's clock.
const (
	// AnnotationDelivered is when the placement was first delivered to the cluster.
	AnnotationDelivered = "nave.dev/delivered"
	// AnnotationWritten is when the hub last began to change the cluster's Works.
	AnnotationWritten = "nave.dev/written"
)

// AnnotationPriorFailure on a ManifestWork says that its cluster was already failing when the Work was last
// written. It holds a hash of the objects at fault, whose failure does not count against the revision.
const AnnotationPriorFailure = "nave.dev/prior-failure"

// TaintFrozen on a ManagedCluster keeps every placement's Works there from changing, and new placements off it.
// No toleration overrides it.
const TaintFrozen = "nave.dev/frozen"

// AnnotationChangeCause on a placement becomes the message of its next revision.
const AnnotationChangeCause = "kubernetes.io/change-cause"

// FieldManagerCLI is the field manager of what "kubectl nave" writes on the hub.
const FieldManagerCLI = "kubectl-nave"
