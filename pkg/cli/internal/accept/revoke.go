package accept

import (
	"context"

	"github.com/spf13/cobra"
	rbacv1 "k8s.io/api/rbac/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/internal/registration"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// RevokeCommand returns "revoke".
func RevokeCommand(s *session.Session) *cobra.Command {
	return newClusterCommand(s, (*hub).revoke, &cobra.Command{
		Use:   "revoke CLUSTER",
		Short: "Cut a member's access to the hub, and leave its workloads running",
		Long: `Cut a member's access to the hub. Its workloads go on running, and its Works stay as they are.

"kubectl nave accept CLUSTER" gives the access back, as long as the member's credential has not expired.`,
		Example: "  kubectl nave revoke berlin",
	})
}

func (h *hub) revoke(ctx context.Context, name string) error {
	var cluster registration.Cluster
	err := h.poll(ctx, func(ctx context.Context) (timeoutErr *failure.Error, err error) {
		if cluster, err = h.getCluster(ctx, name); err != nil {
			return nil, err
		}
		if err := cluster.Change(ctx, h, func() { cluster.SetAccepted(false) }); err != nil || !cluster.Is(clusterv1.ManagedClusterConditionHubAccepted) {
			return nil, err
		}
		return failure.New("%s is no longer accepted, but the hub agent has not taken its rights away", name).Then(checkAgentHint, h.agentLogCommand()), nil
	})
	if err == nil {
		h.out.Printf("%s %s. Its workloads and Works stay as they are.\n", name, terminal.Notable("is revoked"))
		h.warnOfOtherRights(ctx, cluster)
	}
	return err
}

// warnOfOtherRights warns of access that the hub agent did not grant, and therefore does not revoke.
func (h *hub) warnOfOtherRights(ctx context.Context, cluster registration.Cluster) {
	if _, pinned := registration.Pinned(cluster); !pinned {
		h.out.Warnf("%s did not join through Nave. If it has credentials from elsewhere, withdraw those too.", cluster.GetName())
	}
	inherited := registration.OCMBinding(cluster.GetName())
	if h.Get(ctx, client.ObjectKey{Namespace: cluster.GetName(), Name: inherited + ":work"}, &rbacv1.RoleBinding{}) == nil {
		h.out.Warnf("Open Cluster Management's binding %s:work still gives it rights.", inherited)
	}
}
