package fleet

import (
	"context"
	"fmt"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// RefuseWorks has a hub refuse to create or update ManifestWorks in a namespace, and returns once it does.
func (c *Cluster) RefuseWorks(ctx context.Context, namespace string) error {
	const refusal = "closed for repairs"
	name := metav1.ObjectMeta{Name: "refuse-works-" + namespace}
	writing := admissionv1.RuleWithOperations{
		Operations: []admissionv1.OperationType{admissionv1.Create, admissionv1.Update},
		Rule:       admissionv1.Rule{APIGroups: []string{workv1.GroupName}, APIVersions: []string{"v1"}, Resources: []string{"manifestworks"}},
	}
	for _, object := range []client.Object{
		&admissionv1.ValidatingAdmissionPolicy{ObjectMeta: name, Spec: admissionv1.ValidatingAdmissionPolicySpec{
			MatchConstraints: &admissionv1.MatchResources{ResourceRules: []admissionv1.NamedRuleWithOperations{{RuleWithOperations: writing}}},
			Validations:      []admissionv1.Validation{{Expression: fmt.Sprintf("request.namespace != %q", namespace), Message: refusal}},
		}},
		&admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: name, Spec: admissionv1.ValidatingAdmissionPolicyBindingSpec{
			PolicyName: name.Name, ValidationActions: []admissionv1.ValidationAction{admissionv1.Deny},
		}},
	} {
		if err := c.Client.Create(ctx, object); err != nil {
			return fmt.Errorf("creating the policy that refuses Works: %w", err)
		}
	}
	err := wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		err := c.Client.Create(ctx, &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "probe"}}, client.DryRunAll)
		return err != nil && strings.Contains(err.Error(), refusal), nil
	})
	if err != nil {
		return fmt.Errorf("waiting for Works to be refused in namespace %s: %w", namespace, err)
	}
	return nil
}
