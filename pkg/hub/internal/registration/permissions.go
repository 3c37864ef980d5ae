package registration

import (
	"context"
	"fmt"
	"path"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/async"
	"github.com/nave-fleet/nave/internal/registration"
)

// requiredPermissions are those without which the controllers could not start, or could not accept any
// member.
var requiredPermissions = []authorizationv1.ResourceAttributes{
	{Verb: "update", Group: certificatesv1.GroupName, Resource: "certificatesigningrequests", Subresource: "approval"},
	{Verb: "patch", Group: clusterv1.GroupName, Resource: "managedclusters", Subresource: "status"},
	{Verb: "list", Group: certificatesv1.GroupName, Resource: "certificatesigningrequests"},
	{Verb: "list", Group: rbacv1.GroupName, Resource: "clusterroles"},
	{Verb: "list", Group: rbacv1.GroupName, Resource: "clusterrolebindings"},
	{Verb: "list", Group: rbacv1.GroupName, Resource: "rolebindings"},
	{Verb: "list", Resource: "serviceaccounts"},
	{Verb: "list", Group: coordinationv1.GroupName, Resource: "leases", Name: registration.LeaseName},
}

// waitForPermissions returns false if ctx ends first. An agent whose role covers only delivery must
// keep delivering, and starting a cache that cannot sync would stop the whole manager.
func waitForPermissions(ctx context.Context, reviews authorizationclient.SelfSubjectAccessReviewInterface) bool {
	var logged string
	for pause := time.Second; ; pause = min(2*pause, time.Minute) {
		err := checkPermissions(ctx, reviews)
		if err == nil || ctx.Err() != nil {
			return err == nil
		}
		if err.Error() != logged {
			logged = err.Error()
			log.FromContext(ctx).Error(err, "Joining is off until the agent has the chart's role nave-registrar. If you do not need it, pass --registration=false")
		}
		if !async.Sleep(ctx, pause) {
			return false
		}
	}
}

func checkPermissions(ctx context.Context, reviews authorizationclient.SelfSubjectAccessReviewInterface) error {
	for _, need := range requiredPermissions {
		what := need.Verb + " " + path.Join(need.Resource, need.Subresource)
		review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &need}}
		review, err := reviews.Create(ctx, review, metav1.CreateOptions{})
		if err != nil {
			return fmt.Errorf("asking whether the agent may %s: %w", what, err)
		}
		if !review.Status.Allowed {
			return fmt.Errorf("the agent may not %s", what)
		}
	}
	return nil
}
