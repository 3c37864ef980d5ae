package source

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// refuseTenantContents fails for a namespace that has a TenantPlacement. Its contents would reach
// members with the agent's rights, whatever the tenant's executor and grants allow.
func (r *resolver) refuseTenantContents(ctx context.Context, namespace string) error {
	kind, served := r.kinds.Lookup(v1alpha1.GroupVersion.WithKind(v1alpha1.KindTenantPlacement))
	if !served {
		return nil
	}
	return r.read(ctx, Query{Kind: kind, Namespace: namespace, Selector: labels.Everything()}, func(tenant *unstructured.Unstructured) error {
		return failf(v1alpha1.ReasonNotPermitted, "Namespace %s has the TenantPlacement %s, so its contents are a tenant's and would bypass the executor: "+
			"set contents: false, and name the objects to deliver", namespace, tenant.GetName())
	})
}
