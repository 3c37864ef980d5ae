// Package checkwork is the wire format of a Work in which a member makes one attempt of a check.
//
// For a Job or a chart's tests, the Work's manifests are hooks of the phase hook.Test. For a query or a webhook it has
// no manifests, and its Request has a Call. The member replies in one condition.
package checkwork

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/probe"
	"github.com/nave-fleet/nave/internal/words"
)

const (
	// conditionType is true once the attempt has ended, and its message is then a probe.Attempt as JSON.
	conditionType = "Checked"
	reasonWaiting = "Waiting"

	// maxText bounds each text of a reply, and maxEncoded all of them with JSON's escapes.
	maxText    = 512
	maxEncoded = 20 * maxText
)

var outcomes = []probe.Outcome{probe.Success, probe.Failure, probe.NoData, probe.Unavailable}

// Request is the value of nave.dev/check-request. Add fields, and never change the meaning of one.
type Request struct {
	// Subject says what is checked, and is a webhook's body. It is empty for a trial.
	probe.Subject `json:",inline"`
	// Run is the ID of the check's run.
	Run  string `json:"run,omitempty"`
	Call *Call  `json:"call,omitempty"`
}

// Call asks a member to call an Integration. Only Query, Min and Max come from a placement, and they are sent as data.
type Call struct {
	Integration string                   `json:"integration"`
	Spec        v1alpha1.IntegrationSpec `json:"spec"`
	// IsTrial asks only whether the service works.
	IsTrial bool   `json:"trial,omitempty"`
	Query   string `json:"query,omitempty"`
	Min     string `json:"min,omitempty"`
	Max     string `json:"max,omitempty"`
}

// CallOf returns a call with as much of an Integration as a member needs.
func CallOf(called *v1alpha1.Integration) *Call {
	spec := &called.Spec
	return &Call{Integration: called.Name, Spec: v1alpha1.IntegrationSpec{Type: spec.Type, URL: spec.URL, SecretRef: spec.SecretRef, Insecure: spec.Insecure}}
}

func (r Request) String() string {
	data, _ := json.Marshal(r) // It has only plain values.
	return string(data)
}

// RequestOf returns what a Work asks.
func RequestOf(work *workv1.ManifestWork) (request Request, err error) {
	if err := json.Unmarshal([]byte(work.Annotations[v1alpha1.AnnotationCheckRequest]), &request); err != nil {
		return Request{}, fmt.Errorf("reading the annotation %s: %w", v1alpha1.AnnotationCheckRequest, err)
	}
	return request, nil
}

// IsCheck reports whether a Work, or its inventory, has the labels of a check's.
func IsCheck(labels map[string]string) bool {
	return labels[v1alpha1.LabelCheck] != "" && labels[v1alpha1.LabelPlacement] == ""
}

// IsCall reports whether a Work asks for a call. work may be nil. One that is being deleted does not count: an earlier
// agent has given it a finalizer, which must be removed as from any other.
func IsCall(work *workv1.ManifestWork) bool {
	isLive := work != nil && work.DeletionTimestamp == nil
	return isLive && IsCheck(work.Labels) && len(work.Spec.Workload.Manifests) == 0
}

// Reply is how far an attempt has come. Until it has ended it has only a Message, which says what it waits for.
type Reply probe.Attempt

// HasEnded reports whether the reply is the last.
func (r Reply) HasEnded() bool { return r.Outcome != "" }

// Status returns the status that carries the reply. It equals previous if that has the same one.
func (r Reply) Status(work *workv1.ManifestWork, previous workv1.ManifestWorkStatus) workv1.ManifestWorkStatus {
	r = r.cleaned()
	condition := metav1.Condition{
		Type: conditionType, Status: metav1.ConditionFalse, Reason: reasonWaiting, Message: r.Message,
		ObservedGeneration: work.Generation, LastTransitionTime: metav1.Now().Rfc3339Copy(),
	}
	if r.HasEnded() {
		data, _ := json.Marshal(r) // It has only plain values.
		condition.Status = metav1.ConditionTrue
		condition.Reason = string(r.Outcome)
		condition.Message = string(data)
	}
	if was := meta.FindStatusCondition(previous.Conditions, conditionType); was != nil && was.Status == condition.Status {
		condition.LastTransitionTime = was.LastTransitionTime
	}
	return workv1.ManifestWorkStatus{Conditions: []metav1.Condition{condition}}
}

// HasReply reports whether a status is that of a check's Work.
func HasReply(status workv1.ManifestWorkStatus) bool {
	return meta.FindStatusCondition(status.Conditions, conditionType) != nil
}

// ReplyIn returns the reply in a status, which is zero if there is none. Whatever the member wrote, its texts are short and printable.
func ReplyIn(status workv1.ManifestWorkStatus) Reply {
	condition := meta.FindStatusCondition(status.Conditions, conditionType)
	if condition == nil {
		return Reply{}
	}
	if condition.Status != metav1.ConditionTrue {
		return Reply{Message: condition.Message}.cleaned()
	}
	var reply Reply
	if len(condition.Message) > maxEncoded || json.Unmarshal([]byte(condition.Message), &reply) != nil || !slices.Contains(outcomes, reply.Outcome) {
		return Reply{Outcome: probe.Unavailable, Message: "the answer of the cluster's agent cannot be read"}
	}
	return reply.cleaned()
}

func (r Reply) cleaned() Reply {
	return Reply{Outcome: r.Outcome, Value: clean(r.Value), Series: clean(r.Series), Message: clean(r.Message), IsServiceFault: r.IsServiceFault}
}

func clean(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, words.Clip(text, maxText))
}
