package registration

import (
	"context"
	"fmt"
	"slices"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
)

// taintSettleTime is how long a pass that began before a taint was added may go on writing Works.
const taintSettleTime = 4 * time.Second

// readHubUID returns the UID of the hub's kube-system Namespace.
func (r *registrar) readHubUID(ctx context.Context) (string, error) {
	namespace := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}}
	if err := r.shared.Get(ctx, client.ObjectKey{Name: metav1.NamespaceSystem}, namespace); client.IgnoreNotFound(err) != nil {
		return "", fmt.Errorf("reading Namespace kube-system: %w", err)
	}
	return string(namespace.UID), nil
}

// dropEarlyWorks deletes the placements' Works of the hub's own cluster before its agent may first read them, or
// says how long to wait for that. A ManagedCluster that was accepted before it was known to be the hub's has
// Works that are not for the hub, and a pause or the brake could keep them there. A placement that is for it writes its own again.
func (r *registrar) dropEarlyWorks(ctx context.Context, c *candidate) (wait time.Duration, err error) {
	holder, pinned := registration.Pinned(c)
	effect, added := c.HubTaint()
	isJoining := pinned && c.Accepted() && c.hasNamespace() && !c.HasBeenMember()
	if effect != clusterv1.TaintEffectNoSelect || !isJoining {
		return 0, nil
	}
	var binding rbacv1.RoleBinding
	if err := r.live.Get(ctx, client.ObjectKey{Namespace: c.GetName(), Name: sharedRole}, &binding); client.IgnoreNotFound(err) != nil {
		return 0, fmt.Errorf("reading RoleBinding %s: %w", sharedRole, err)
	}
	if slices.Equal(binding.Subjects, subjectsOf(holder)) {
		return 0, nil
	}
	// A longer wait would come from another machine's clock.
	if left := time.Until(added.Add(taintSettleTime)); left > 0 && left <= taintSettleTime {
		return left, nil
	}
	_, err = r.forEachWork(ctx, c, func(ctx context.Context, work *unstructured.Unstructured) error {
		if work.GetLabels()[v1alpha1.LabelPlacement] == "" {
			return nil
		}
		return r.abandonWork(ctx, work)
	})
	return 0, err
}
