package forecast

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/tenancy"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// readTerms reads what the fleet's administrator has set for a tenant. It needs the clusters and the Works.
func (h *Hub) readTerms(ctx context.Context, f *Facts) (err error) {
	name := f.Owner.Namespace
	if name == "" {
		return nil
	}
	namespace, placements := &corev1.Namespace{}, &v1alpha1.ClusterPlacementList{}
	if err := h.client.Get(ctx, client.ObjectKey{Name: name}, namespace); err != nil {
		return fmt.Errorf("reading Namespace %s: %w", name, err)
	}
	if f.Terms.Executor, f.Barred = tenancy.Admit(namespace, h.session.NaveNamespace, f.ByName[name]); f.Barred != nil {
		return nil
	}
	if err := h.client.List(ctx, placements); err != nil {
		return fmt.Errorf("listing ClusterPlacements: %w", err)
	}
	var grants []map[string]works.Parts
	for i := range placements.Items {
		if !tenancy.Grants(&placements.Items[i], namespace) {
			continue
		}
		grant, err := h.worksOf(ctx, works.OwnerNamed("", placements.Items[i].Name))
		if err != nil {
			return err
		}
		grants = append(grants, grant)
	}
	f.Terms.Granted = tenancy.Granted(name, f.Works, grants...)
	f.Bound, err = h.worksOf(ctx, f.Owner.Binding())
	return err
}

// bind finds the clusters whose write would wait for the binding of a tenant's executor.
func (f *Forecast) bind() error {
	if f.Owner.Namespace == "" {
		return nil
	}
	binding, err := tenancy.NewBinding(f.Owner)
	if err != nil {
		return err
	}
	_, f.Unbound = binding.Amend(f.Rollout.Steps, tenancy.Situation{
		Terms: f.Terms, Chosen: f.Schedule.Chosen, Works: f.Works, Bound: f.Bound, Agents: f.Agents, Pauses: rollout.PausesIn(f.Orders),
	})
	return nil
}

// Powerless reports whether the placement's executor has yet to be given its rights on a cluster.
func (f *Facts) Powerless(cluster string) bool {
	return f.Owner.Namespace != "" && f.Terms.ExecutorOf(f.Owner) == tenancy.DefaultExecutor(f.Owner.Namespace) && !f.Bound[cluster].Healthy()
}
