package accept

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
)

// checkNamespace fails if the hub has a namespace with the cluster's name that belongs to something else.
func (a *acceptance) checkNamespace(ctx context.Context, cluster registration.Cluster) error {
	if registration.Reserved(a.name) || a.name == a.namespace {
		return failure.New("%s: the namespace %s is the hub's own", v1alpha1.ReasonNamespaceTaken, a.name).Then("Join under another name.")
	}
	isRefused := cluster.Condition(clusterv1.ManagedClusterConditionHubAccepted).Reason == v1alpha1.ReasonNamespaceTaken
	isExistingMember := a.chosen == nil && !isRefused
	if a.useNamespace || isExistingMember {
		return nil
	}
	refusal, err := a.namespaceConflict(ctx, cluster)
	if refusal == nil {
		return err
	}
	return failure.New("%s", refusal).Then(`Join under another name. If the namespace is meant for this cluster, see with "%s" who has rights in it, and run "%s".`,
		suggest.Kubectl("get", "rolebindings", "-n", a.name, "-o", "wide"), a.commandFor(a.fingerprint, "--use-namespace"))
}

// assignNamespace marks the existing namespace with the cluster's name as the cluster's. If there is none, the hub agent creates it.
func (a *acceptance) assignNamespace(ctx context.Context, cluster registration.Cluster) error {
	namespace := &corev1.Namespace{}
	err := a.Get(ctx, client.ObjectKey{Name: a.name}, namespace)
	if err == nil {
		patch := client.MergeFrom(namespace.DeepCopy())
		registration.AssignNamespace(&namespace.ObjectMeta, cluster)
		err = a.Patch(ctx, namespace, patch)
	}
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("giving namespace %s to the cluster: %w", a.name, err)
	}
	return nil
}

// reportNamespace says what became of a removed cluster's namespace.
func (h *hub) reportNamespace(ctx context.Context, name string) {
	namespace := &corev1.Namespace{}
	switch err := h.Get(ctx, client.ObjectKey{Name: name}, namespace); {
	case apierrors.IsNotFound(err):
		h.out.Printf("The hub has no namespace of that name any more.\n")
	case err != nil:
		h.out.Warnf("What became of its namespace is unknown: %s", err)
	case namespace.DeletionTimestamp != nil:
		h.out.Printf("Its namespace on the hub is being deleted.\n")
	case namespace.Labels[registration.LabelMadeBy] != registration.HubAgent:
		h.out.Printf("Its namespace on the hub is kept, since the hub did not make it.\n")
	default:
		h.out.Printf("Its namespace on the hub is kept, since it may hold objects that are not Nave's. An event of the ManagedCluster names one.\n")
	}
}
