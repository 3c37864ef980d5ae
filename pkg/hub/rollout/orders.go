package rollout

import (
	"cmp"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// PlacementOf returns the placement that an order names.
func PlacementOf(order *v1alpha1.PlacementOrder) works.Owner {
	if order.Spec.Placement.Kind == v1alpha1.KindTenantPlacement {
		return works.OwnerNamed(order.Namespace, order.Spec.Placement.Name)
	}
	return works.OwnerNamed("", order.Spec.Placement.Name)
}

// OrdersOf keeps a placement's orders, oldest first, and gives one that was spent before it was
// restored from a backup its state back. It changes the list.
func OrdersOf(owner works.Owner, orders []v1alpha1.PlacementOrder) []v1alpha1.PlacementOrder {
	orders = slices.DeleteFunc(orders, func(order v1alpha1.PlacementOrder) bool { return PlacementOf(&order) != owner })
	for i := range orders {
		order := &orders[i]
		order.Status.State = cmp.Or(order.Status.State, StateBeforeRestore(order))
	}
	slices.SortFunc(orders, func(a, b v1alpha1.PlacementOrder) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	return orders
}

// StateBeforeRestore returns the state that an order had before a restore, if it was spent. It never
// says Done of an approval: anyone who may edit the order could have written that.
func StateBeforeRestore(order *v1alpha1.PlacementOrder) v1alpha1.OrderState {
	switch {
	case order.Annotations[v1alpha1.AnnotationSpent] == "" || order.Spec.Action == v1alpha1.ActionPause:
		return ""
	case order.Annotations[v1alpha1.AnnotationSpent] == string(v1alpha1.OrderDone) && order.Spec.Action != v1alpha1.ActionApprove:
		return v1alpha1.OrderDone
	}
	return v1alpha1.OrderRejected
}

// Pauses names the Pause order in force on each cluster, and under "" the one for the whole placement.
// A frozen cluster has the taint's key, which no order can be named.
type Pauses map[string]string

// PausesIn returns the pauses among orders. A pause is in force from its creation, before the hub has marked it.
func PausesIn(orders []v1alpha1.PlacementOrder) Pauses {
	pauses := Pauses{}
	for _, order := range orders {
		if spec := order.Spec; spec.Action == v1alpha1.ActionPause && (pauses[spec.Cluster] == "" || order.Name < pauses[spec.Cluster]) {
			pauses[spec.Cluster] = order.Name
		}
	}
	return pauses
}

// WithFrozen adds the clusters that are frozen. It changes p.
func (p Pauses) WithFrozen(clusters []*schedule.Cluster) Pauses {
	for _, cluster := range clusters {
		if cluster.IsFrozen() {
			p[cluster.Name] = v1alpha1.TaintFrozen
		}
	}
	return p
}

// OnAll returns the pause of the whole placement, or nil.
func (p Pauses) OnAll() *works.Blocked { return p.On("") }

// On returns why a cluster's Works must not change, or nil.
func (p Pauses) On(cluster string) *works.Blocked {
	order := cmp.Or(p[cluster], p[""])
	switch order {
	case "":
		return nil
	case v1alpha1.TaintFrozen:
		return &works.Blocked{Reason: v1alpha1.ReasonFrozen, Message: "frozen until its taint " + v1alpha1.TaintFrozen + " is removed"}
	}
	return &works.Blocked{Reason: v1alpha1.ReasonPaused, Message: "paused until order " + order + " is deleted"}
}
