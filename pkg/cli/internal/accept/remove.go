package accept

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// RemoveCommand returns "remove".
func RemoveCommand(s *session.Session) *cobra.Command {
	return onCluster(s, (*hub).remove, &cobra.Command{
		Use:   "remove CLUSTER",
		Short: "Make the hub forget a member, without its help",
		Long: `Make the hub forget a member, without its help. This deletes its ManagedCluster, its rights, its
Works and, unless it holds anything else, the namespace that the hub made for it. Whatever runs on
the member stays there.

For a member that can still be reached, "kubectl nave leave" also takes the agent off it.`,
		Example: "  kubectl nave remove berlin",
	})
}

func (h *hub) remove(ctx context.Context, name string) error {
	first, err := h.cluster(ctx, name)
	if err != nil {
		return err
	}
	if err := h.refuseOCMsRemoval(ctx, first); err != nil {
		return err
	}
	err = h.await(ctx, func() (*failure.Error, error) {
		cluster, err := registration.GetCluster(ctx, h, name)
		// A member that is still running may have asked to join again already.
		if err != nil || cluster.GetUID() != first.GetUID() {
			return nil, client.IgnoreNotFound(err)
		}
		if err := h.startRemoving(ctx, cluster); err != nil {
			return nil, client.IgnoreNotFound(err)
		}
		return failure.New("%s is still being removed, held by %v", name, cluster.GetFinalizers()).
			Then(checkTheAgent+` "%s" stops it waiting for the member.`, h.agentLog(), suggest.Nave("revoke", name)), nil
	})
	if err == nil {
		h.out.Printf("%s %s. Whatever runs on it stays there.\n", name, terminal.Notable("is removed"))
		h.reportNamespace(ctx, name)
		h.warnOfOtherRights(ctx, first)
	}
	return err
}

// refuseOCMsRemoval fails if both the hub that registers a cluster and its agent are Open Cluster
// Management's. That hub would delete the Works, and that agent their objects.
func (h *hub) refuseOCMsRemoval(ctx context.Context, cluster registration.Cluster) error {
	if cluster.RunsNave() {
		return nil
	}
	name := cluster.GetName()
	if err := h.Get(ctx, client.ObjectKey{Name: registration.OCMBinding(name)}, &rbacv1.ClusterRoleBinding{}); err != nil {
		return client.IgnoreNotFound(err)
	}
	// The chart has this account only with registration on.
	if err := h.Get(ctx, client.ObjectKey{Namespace: h.namespace, Name: registration.BootstrapAccount}, &corev1.ServiceAccount{}); !apierrors.IsNotFound(err) {
		return err
	}
	return failure.New("Open Cluster Management registers %s, and deletes the workloads of a cluster that is removed", name).
		Then(`To keep them, stop its agents on the member first. Then run "%s".`, suggest.Kubectl("delete", "managedcluster", name))
}

func (h *hub) startRemoving(ctx context.Context, cluster registration.Cluster) error {
	deleting := cluster.GetDeletionTimestamp() != nil
	err := cluster.Change(ctx, h, func() {
		// The hub waits a while for an accepted member. Only Open Cluster Management's agent needs that, to keep its workloads.
		if cluster.RunsNave() || !cluster.Is(clusterv1.ManagedClusterConditionAvailable) {
			cluster.SetAccepted(false)
		}
		// A member with ready-made credentials has no finalizer. The condition shows that a hub agent will answer one.
		if !deleting && cluster.Condition(clusterv1.ManagedClusterConditionHubAccepted).Type != "" {
			controllerutil.AddFinalizer(cluster.Unstructured, registration.Finalizer)
		}
	})
	if err != nil || deleting {
		return err
	}
	if err := h.Delete(ctx, cluster.Unstructured, client.Preconditions{UID: new(cluster.GetUID())}); err != nil {
		return fmt.Errorf("deleting ManagedCluster %s: %w", cluster.GetName(), err)
	}
	return nil
}
