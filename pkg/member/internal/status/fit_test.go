package status

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// driftedStatus has manifests that have all drifted, and of which the last could not be applied.
func driftedStatus(manifests int, message string) workv1.ManifestWorkStatus {
	condition := func(name string, status metav1.ConditionStatus, message string) metav1.Condition {
		return metav1.Condition{Type: name, Status: status, Reason: name, Message: message}
	}
	status := workv1.ManifestWorkStatus{Conditions: []metav1.Condition{
		condition(workv1.WorkApplied, metav1.ConditionFalse, message), condition(v1alpha1.WorkDrifted, metav1.ConditionTrue, message),
	}}
	for i := range int32(manifests) { //nolint:gosec // The counts are small.
		status.ResourceStatus.Manifests = append(status.ResourceStatus.Manifests, workv1.ManifestCondition{
			ResourceMeta: workv1.ManifestResourceMeta{Ordinal: i, Kind: "ConfigMap", Name: fmt.Sprint("c", i)},
			Conditions: []metav1.Condition{
				condition(workv1.ManifestApplied, metav1.ConditionTrue, "Applied"),
				condition(workv1.ManifestAvailable, metav1.ConditionTrue, "The object exists"),
				condition(v1alpha1.WorkDrifted, metav1.ConditionTrue, message),
			},
		})
	}
	status.ResourceStatus.Manifests[manifests-1].Conditions[0].Status = metav1.ConditionFalse
	return status
}

func TestAnyStatusFitsAndKeepsItsConditions(t *testing.T) {
	g := NewWithT(t)
	random := rand.New(rand.NewPCG(1, 0))
	var truncated, whole int
	for range 40 {
		manifests, room := 1+random.IntN(150), smallestRoom+random.IntN(100<<10)
		character := []string{"a", "<", "\x01", "\u2028", "é"}[random.IntN(5)]
		status := driftedStatus(manifests, strings.Repeat(character, random.IntN(longestMessage/len(character))))
		before := status.DeepCopy()

		fitted := fitToSize(status, room, 1, Now())
		g.Expect(status).To(Equal(*before), "its argument is changed")
		g.Expect(encodedSize(fitted)).To(BeNumerically("<=", room))
		g.Expect(meta.IsStatusConditionTrue(fitted.Conditions, v1alpha1.WorkDrifted)).To(BeTrue())
		g.Expect(meta.IsStatusConditionFalse(fitted.Conditions, workv1.WorkApplied)).To(BeTrue())
		listed := fitted.ResourceStatus.Manifests
		g.Expect(meta.IsStatusConditionTrue(fitted.Conditions, v1alpha1.WorkStatusTruncated)).To(Equal(len(listed) < manifests))
		if len(listed) == manifests {
			whole++
		} else if len(listed) > 0 {
			truncated++
			g.Expect(listed[len(listed)-1].ResourceMeta.Ordinal).To(BeEquivalentTo(manifests-1), "the failed manifest is left out")
		}
	}
	g.Expect(min(truncated, whole)).To(BeNumerically(">", 0))
}

// smallHub refuses a patch that is larger than its limit.
type smallHub struct {
	work     *workv1.ManifestWork
	limit    int
	refusal  error
	requests int
}

func (h *smallHub) Work(string) *workv1.ManifestWork { return h.work }

func (h *smallHub) PatchStatus(_ context.Context, _ string, patch []byte) error {
	h.requests++
	if len(patch) > h.limit {
		return h.refusal
	}
	var operations []struct{ Value json.RawMessage }
	if err := json.Unmarshal(patch, &operations); err != nil {
		return err
	}
	h.work.Status = workv1.ManifestWorkStatus{}
	return json.Unmarshal(operations[len(operations)-1].Value, &h.work.Status)
}

func TestAHubWithALowerLimitGetsASmallerStatus(t *testing.T) {
	for _, refusal := range []error{
		apierrors.NewRequestEntityTooLargeError("limit is 20480"),
		apierrors.NewInternalError(errors.New("etcdserver: request is too large")),
	} {
		g := NewWithT(t)
		hub := &smallHub{work: &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: "w"}}, limit: 20 << 10, refusal: refusal}
		writer := NewWriter(hub)
		writer.Set(hub.work, driftedStatus(200, strings.Repeat("<", 500)))
		g.Expect(writer.write(t.Context(), "w")).To(Succeed())
		g.Expect(meta.IsStatusConditionTrue(hub.work.Status.Conditions, v1alpha1.WorkDrifted)).To(BeTrue())

		hub.requests = 0
		g.Expect(writer.write(t.Context(), "w")).To(Succeed())
		g.Expect(hub.requests).To(BeZero(), "what the hub has refused is tried again")
	}
}
