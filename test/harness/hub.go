package harness

import (
	"fmt"

	. "github.com/onsi/gomega"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/test/build"
)

// ReadStatus returns a function for Eventually that reads a placement's status. It is an error for
// the status to be about an earlier spec.
func (c *Cluster) ReadStatus(placement Object) func() (*v1alpha1.PlacementStatus, error) {
	named := c.resolve(placement)
	return func() (*v1alpha1.PlacementStatus, error) {
		live, err := Read(c, v1alpha1.NewPlacement(named.GetNamespace(), named.GetName()))()
		if err == nil && live.GetStatus().ObservedGeneration != live.GetGeneration() {
			err = fmt.Errorf("the status is about an earlier generation:\n%s", describe(live))
		}
		return live.GetStatus(), err
	}
}

// WaitPlacement waits until a placement's status is about its current spec and satisfies every
// matcher, and returns that status.
func (c *Cluster) WaitPlacement(placement Object, matchers ...OmegaMatcher) (status *v1alpha1.PlacementStatus) {
	c.test.T.Helper()
	read := c.ReadStatus(placement)
	c.test.Eventually(func() (_ *v1alpha1.PlacementStatus, err error) {
		status, err = read()
		return status, err
	}).Should(And(matchers...), func() string {
		return fmt.Sprintf("the last status of %s: %s", c.resolve(placement).GetName(), build.From(status))
	})
	return status
}

// HaveRevision matches a placement's status whose current revision has this number.
func HaveRevision(number int) OmegaMatcher {
	return HaveField("Revision", HavePrefix(fmt.Sprint(number, "-")))
}

// HaveReason matches a placement's status whose condition Ready has this reason.
func HaveReason(reason string) OmegaMatcher {
	return HaveField("Conditions", ContainElement(And(HaveField("Type", v1alpha1.ConditionReady), HaveField("Reason", reason))))
}

// HaveCondition matches a placement's status if the ConditionText of this type contains the text.
func HaveCondition(conditionType, text string) OmegaMatcher {
	return WithTransform(func(status *v1alpha1.PlacementStatus) string {
		return ConditionText(meta.FindStatusCondition(status.Conditions, conditionType))
	}, ContainSubstring(text))
}

// ConditionText gives a condition as "True Reason: message", or "absent".
func ConditionText(condition *metav1.Condition) string {
	if condition == nil {
		return "absent"
	}
	return fmt.Sprintf("%s %s: %s", condition.Status, condition.Reason, condition.Message)
}

// WaitOrder waits until an order's "State: message" contains the text, and returns the order.
func (c *Cluster) WaitOrder(order *v1alpha1.PlacementOrder, text string) *v1alpha1.PlacementOrder {
	c.test.T.Helper()
	read := Read(c, order)
	c.test.Eventually(func() (_ string, err error) {
		order, err = read()
		return fmt.Sprintf("%s: %s", order.Status.State, order.Status.Message), err
	}).Should(ContainSubstring(c.test.Expand(text)), "order %s", order.Name)
	return order
}

// Works lists Works.
func (c *Cluster) Works(options ...client.ListOption) []workv1.ManifestWork {
	c.test.T.Helper()
	var list workv1.ManifestWorkList
	c.test.Expect(c.Client.List(c.test.Ctx, &list, options...)).To(Succeed())
	return list.Items
}

// WorksOf lists the Works of the placements with this name.
func (c *Cluster) WorksOf(placement string) []workv1.ManifestWork {
	c.test.T.Helper()
	return c.Works(client.MatchingLabels{v1alpha1.LabelPlacement: c.test.Expand(placement)})
}

// AcceptMember waits for a member's one request to join, approves it, accepts the member and
// returns the request.
func (c *Cluster) AcceptMember(name string) *certificatesv1.CertificateSigningRequest {
	c.test.T.Helper()
	var requests certificatesv1.CertificateSigningRequestList
	c.test.Eventually(func() ([]certificatesv1.CertificateSigningRequest, error) {
		err := c.Client.List(c.test.Ctx, &requests, client.MatchingLabels{clusterv1.ClusterNameLabelKey: name})
		return requests.Items, err
	}).Should(HaveLen(1))
	request := &requests.Items[0]
	request.Status.Conditions = []certificatesv1.CertificateSigningRequestCondition{{Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue}}
	c.test.Expect(c.Client.SubResource("approval").Update(c.test.Ctx, request)).To(Succeed())
	c.test.Eventually(func() error { return c.TryPatch(build.Cluster(name).Obj(), "{spec: {hubAcceptsClient: true}}") }).Should(Succeed())
	return request
}
