package order

import (
	"context"
	"slices"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/session"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// PauseCommand returns "pause".
func PauseCommand(s *session.Session) *cobra.Command {
	command := &cobra.Command{
		Use:   "pause NAME",
		Short: "Stop a placement from changing, everywhere or on one cluster",
		Long: `Stop the hub from changing or removing what a placement has delivered, until "resume". Updates that
clusters already have go on, and members still repair drift.`,
		Example: `  kubectl nave pause shop
  kubectl nave pause shop --cluster berlin`,
	}
	c, cluster := newIssuer(s, command), new(string)
	s.ClusterFlag(command, cluster, "Pause only this member cluster.")
	command.RunE = func(command *cobra.Command, args []string) error {
		return c.pause(command.Context(), s.Owner(args[0]), *cluster)
	}
	return command
}

func (c *issuer) pause(ctx context.Context, owner works.Owner, cluster string) error {
	// The hub accepts a pause for any name, so check the names here: a typo would silently pause nothing.
	if _, err := c.GetPlacement(ctx, owner); err != nil {
		return err
	}
	if err := c.checkCluster(ctx, cluster); err != nil {
		return err
	}
	pauses, err := listPauses(ctx, c.Session, owner)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(pauses, func(o v1alpha1.PlacementOrder) bool {
		return o.Spec.Cluster == cluster && o.Status.State == v1alpha1.OrderActive
	}); i >= 0 {
		terminal.New(c.messages()).Printf("It is already paused.\n")
		return c.printOrder(owner, &pauses[i])
	}
	if _, err = c.createOrder(ctx, owner, v1alpha1.OrderSpec{Action: v1alpha1.ActionPause, Cluster: cluster}); err == nil {
		terminal.New(c.messages()).Printf("To resume: %s\n", c.Target.Line(suggest.Resume(owner, cluster)))
	}
	return err
}

// checkCluster fails if the cluster does not exist. It passes if the caller may not read clusters.
func (c *issuer) checkCluster(ctx context.Context, name string) error {
	hub, err := c.Client()
	if err != nil || name == "" {
		return err
	}
	cluster := &metav1.PartialObjectMetadata{}
	cluster.SetGroupVersionKind(session.ClusterKind)
	if err = hub.Get(ctx, client.ObjectKey{Name: name}, cluster); apierrors.IsNotFound(err) {
		return session.NoCluster(name)
	} else if apierrors.IsForbidden(err) {
		return nil
	}
	return err
}

func listPauses(ctx context.Context, s *session.Session, owner works.Owner) ([]v1alpha1.PlacementOrder, error) {
	orders, err := s.ListOrders(ctx, owner)
	return slices.DeleteFunc(orders, func(o v1alpha1.PlacementOrder) bool { return o.Spec.Action != v1alpha1.ActionPause }), err
}
