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
	return newClusterCommand(s, (*hub).remove, &cobra.Command{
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
	first, err := h.getCluster(ctx, name)
	if err != nil {
		return err
	}
	if err := h.checkNotManagedByOCM(ctx, first); err != nil {
		return err
	}
	err = h.poll(ctx, func(ctx context.Context) (*failure.Error, error) {
		cluster, err := registration.GetCluster(ctx, h, name)
		// A member that is still running may have asked to join again already.
		if err != nil || cluster.GetUID() != first.GetUID() {
			return nil, client.IgnoreNotFound(err)
		}
		if err := h.startRemoving(ctx, cluster); err != nil {
			return nil, client.IgnoreNotFound(err)
		}
		return failure.New("%s is still being removed, blocked by the finalizers %v", name, cluster.GetFinalizers()).
			Then(checkAgentHint+` "%s" stops it waiting for the member.`, h.agentLogCommand(), suggest.Nave("revoke", name)), nil
	})
	if err == nil {
		h.out.Printf("%s %s. Whatever runs on it stays there.\n", name, terminal.Notable("is removed"))
		h.reportNamespace(ctx, name)
		h.warnOfOtherRights(ctx, first)
	}
	return err
}

// checkNotManagedByOCM fails if Open Cluster Management provides both the cluster's registration and
// its agent. OCM's hub would delete the Works, and its agent would then delete their objects.
func (h *hub) checkNotManagedByOCM(ctx context.Context, cluster registration.Cluster) error {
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
		// The hub agent gives an accepted member time to clean up. Only Open Cluster Management's agent
		// needs that time, to orphan its workloads.
		if cluster.RunsNave() || !cluster.Is(clusterv1.ManagedClusterConditionAvailable) {
			cluster.SetAccepted(false)
		}
		// A member that joined with ready-made credentials has no finalizer yet. Add it only if the
		// HubAccepted condition shows that a hub agent is there to remove it.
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
