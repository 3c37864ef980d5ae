package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Check is a test that a revision must pass on every cluster that it has reached in a stage. It starts on a cluster
// once that is healthy at the revision. A cluster on which it fails has failed, so maxFailures and onFailure apply.
//
// +kubebuilder:validation:XValidation:rule="[has(self.prometheus), has(self.job), has(self.helmTest), has(self.webhook)].exists_one(given, given)",message="give exactly one of prometheus, job, helmTest and webhook"
// +kubebuilder:validation:XValidation:rule="has(self.prometheus) || !has(self.onNoData)",message="onNoData is for prometheus"
type Check struct {
	// Name tells the check from the stage's others.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Name string `json:"name"`
	// Prometheus compares the result of a query with bounds.
	// +optional
	Prometheus *PrometheusCheck `json:"prometheus,omitempty"`
	// Job is the spec of a Job, which runs in defaultNamespace on each cluster, and must complete. Its strings may use the
	// cluster's variables.
	// +optional
	// +kubebuilder:pruning:PreserveUnknownFields
	Job *runtime.RawExtension `json:"job,omitempty"`
	// HelmTest runs the test hooks of the placement's charts on each cluster, as "helm test" does.
	// +optional
	HelmTest *HelmTestCheck `json:"helmTest,omitempty"`
	// Webhook asks a service. 200 passes and 202 waits. 4xx fails, but for 401, 407, 408, 425 and 429, which wait.
	// +optional
	Webhook *WebhookCheck `json:"webhook,omitempty"`
	// Delay is the wait before the first attempt, after the cluster is healthy at the revision. Unset, it is 0s.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:Pattern=`^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$`
	Delay *metav1.Duration `json:"delay,omitempty"`
	// Interval is the wait between attempts. It is at least 1s. Unset, it is 30s.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:Pattern=`^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$`
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="give a duration of at least 1s, such as 30s or 5m"
	Interval *metav1.Duration `json:"interval,omitempty"`
	// Successes is how many attempts in a row must succeed. Unset, it is 3 for prometheus, and 1 for the others.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000
	Successes int32 `json:"successes,omitempty"`
	// Failures is how many attempts in a row must fail for the check to. Unset, it is 2 for prometheus, and 1 for the others.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000
	Failures int32 `json:"failures,omitempty"`
	// OnNoData says what an empty result or NaN counts as. Unset, it is Wait. A server that cannot be reached always waits.
	// +optional
	OnNoData NoDataPolicy `json:"onNoData,omitempty"`
	// Timeout is how long the check may stay undecided on a cluster, after its delay. The rollout then halts, and is
	// not rolled back. Unset, it is 30m.
	// +optional
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:Pattern=`^([0-9]{1,5}([.][0-9]{1,9})?(h|m|s|ms)){1,4}$`
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="give a duration of at least 1s, such as 90s or 30m"
	Timeout *metav1.Duration `json:"timeout,omitempty"`
}

// CheckType names the field of a Check that is set.
type CheckType string

// The types of check.
const (
	// CheckPrometheus is a query.
	CheckPrometheus CheckType = "Prometheus"
	// CheckJob is a Job.
	CheckJob CheckType = "Job"
	// CheckHelmTest is a chart's test hooks.
	CheckHelmTest CheckType = "HelmTest"
	// CheckWebhook is a request to a service.
	CheckWebhook CheckType = "Webhook"
)

// Type returns the check's type.
func (c *Check) Type() CheckType {
	switch {
	case c.Prometheus != nil:
		return CheckPrometheus
	case c.Job != nil:
		return CheckJob
	case c.HelmTest != nil:
		return CheckHelmTest
	default:
		return CheckWebhook
	}
}

// Integration returns the name of the Integration that the check calls, or "" if it calls none.
func (c *Check) Integration() string {
	switch {
	case c.Prometheus != nil:
		return c.Prometheus.Integration
	case c.Webhook != nil:
		return c.Webhook.Integration
	default:
		return ""
	}
}

// PrometheusCheck is an instant query, each of whose series must be within the bounds.
//
// +kubebuilder:validation:XValidation:rule="has(self.min) || has(self.max)",message="give min, max or both"
type PrometheusCheck struct {
	// Integration names an Integration of the type Prometheus.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Integration string `json:"integration"`
	// Query is PromQL. It may use the cluster's variables inside quotes, where they are escaped.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	Query string `json:"query"`
	// Min is the lowest value that succeeds, as a string such as "0.99". Unset, there is none.
	// +optional
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:Pattern=`^[-+]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][-+]?[0-9]{1,2})?$`
	Min string `json:"min,omitempty"`
	// Max is the highest value that succeeds, as a string such as "0.01". Unset, there is none.
	// +optional
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:Pattern=`^[-+]?([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][-+]?[0-9]{1,2})?$`
	Max string `json:"max,omitempty"`
}

// HelmTestCheck has no settings.
type HelmTestCheck struct{}

// WebhookCheck is a request to a service.
type WebhookCheck struct {
	// Integration names an Integration of the type Webhook.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Integration string `json:"integration"`
}

// NoDataPolicy says what a query without a value counts as.
// +kubebuilder:validation:Enum=Wait;Pass;Fail
type NoDataPolicy string

const (
	// NoDataWait counts it as neither a success nor a failure.
	NoDataWait NoDataPolicy = "Wait"
	// NoDataPass counts it as a success.
	NoDataPass NoDataPolicy = "Pass"
	// NoDataFail counts it as a failure.
	NoDataFail NoDataPolicy = "Fail"
)

// CheckState is how far a check has come.
type CheckState string

// The states of a check.
const (
	// CheckPending: it has not started, since no cluster is healthy at the revision yet, or its delay is running.
	CheckPending CheckState = "Pending"
	// CheckRunning: it is undecided on some cluster.
	CheckRunning CheckState = "Running"
	// CheckPassed: it has passed on every cluster that the revision has reached.
	CheckPassed CheckState = "Passed"
	// CheckFailed: it has failed on some cluster.
	CheckFailed CheckState = "Failed"
	// CheckTimedOut: it was still undecided on some cluster at its timeout.
	CheckTimedOut CheckState = "TimedOut"
)

// CheckStatus sums up one check over a stage's clusters. Its query, value and message are those of the cluster
// that does worst.
type CheckStatus struct {
	// Name is the check's.
	Name string `json:"name"`
	// Type is Prometheus, Job, HelmTest or Webhook.
	Type CheckType `json:"type"`
	// State is Pending, Running, Passed, Failed or TimedOut.
	State CheckState `json:"state"`
	// Revision is the revision that is checked. A failed check stays listed while that revision is rolled back.
	// +optional
	Revision string `json:"revision,omitempty"`
	// Cluster is where the check has failed or timed out.
	// +optional
	Cluster string `json:"cluster,omitempty"`
	// Query is the query as it was sent.
	// +optional
	Query string `json:"query,omitempty"`
	// Value is the last result of the query, or a webhook's status code.
	// +optional
	Value string `json:"value,omitempty"`
	// Min is the check's lower bound.
	// +optional
	Min string `json:"min,omitempty"`
	// Max is the check's upper bound.
	// +optional
	Max string `json:"max,omitempty"`
	// Message says why the check has failed, or what it waits for. It never has the body of a response.
	// +optional
	Message string `json:"message,omitempty"`
	// Passed is how many clusters have passed the check.
	// +optional
	Passed int32 `json:"passed,omitempty"`
	// Failed is how many have failed it.
	// +optional
	Failed int32 `json:"failed,omitempty"`
	// Samples are the last values of a query, oldest first.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=20
	Samples []CheckSample `json:"samples,omitempty"`
}

// CheckSample is one result of a query.
type CheckSample struct {
	// Time is when the query was answered.
	Time metav1.Time `json:"time"`
	// Value is the number, as Prometheus spells it.
	Value string `json:"value"`
}

// Reasons about checks.
const (
	// ReasonChecking: a stage's checks are undecided.
	ReasonChecking = string(StageChecking)
	// ReasonCheckFailed: a check has failed on the cluster.
	ReasonCheckFailed = "CheckFailed"
	// ReasonCheckTimedOut: a check was undecided at its timeout, which halts the rollout.
	ReasonCheckTimedOut = "CheckTimedOut"
)

// LabelCheck marks a ManifestWork that has a member run a check. Such a Work has no LabelPlacement.
const LabelCheck = "nave.dev/check"

// AnnotationCheckRequest on a ManifestWork with LabelCheck says what the member is to run, and for which placement and revision.
const AnnotationCheckRequest = "nave.dev/check-request"
