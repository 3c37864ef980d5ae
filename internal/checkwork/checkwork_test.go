package checkwork

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/internal/probe"
)

func TestReplyIsShortAndPrintableWhateverAMemberWrites(t *testing.T) {
	unreadable := Reply{Outcome: probe.Unavailable, Message: "the answer of the cluster's agent cannot be read"}
	for name, c := range map[string]struct {
		status  metav1.ConditionStatus
		message string
		want    Reply
	}{
		"waiting":             {metav1.ConditionFalse, "one\n\x1b[2Jtwo", Reply{Message: "one  [2Jtwo"}},
		"unknown is no end":   {metav1.ConditionUnknown, `{"outcome":"Success"}`, Reply{Message: `{"outcome":"Success"}`}},
		"ended":               {metav1.ConditionTrue, `{"outcome":"Failure","value":"1\r","retryAfter":9}`, Reply{Outcome: probe.Failure, Value: "1 "}},
		"not JSON":            {metav1.ConditionTrue, "Success", unreadable},
		"without an outcome":  {metav1.ConditionTrue, "{}", unreadable},
		"an unknown outcome":  {metav1.ConditionTrue, `{"outcome":"Passed"}`, unreadable},
		"longer than a reply": {metav1.ConditionTrue, `{"outcome":"Success"}` + strings.Repeat(" ", maxEncoded), unreadable},
	} {
		status := workv1.ManifestWorkStatus{Conditions: []metav1.Condition{{Type: conditionType, Status: c.status, Message: c.message}}}
		NewWithT(t).Expect(ReplyIn(status)).To(Equal(c.want), name)
	}
}

func TestLongestReplyCanBeRead(t *testing.T) {
	g := NewWithT(t)
	// JSON has six bytes for this character.
	long := strings.Repeat("<", 100*maxText)
	status := Reply{Outcome: probe.Failure, Value: long, Series: long, Message: long}.Status(&workv1.ManifestWork{}, workv1.ManifestWorkStatus{})
	g.Expect(ReplyIn(status)).To(And(HaveField("Outcome", probe.Failure), HaveField("Message", HaveLen(maxText))))
}
