package view

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/plan"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Delivery is one placement on one cluster: the planner's ClusterState, in the form that -o prints.
type Delivery struct {
	Cluster string `json:"cluster"`
	// State is one of the planner's states.
	State State `json:"state"`
	// Reason and Message are the cause, naming the objects at fault.
	Reason  string `json:"reason,omitempty"`
	Message string `json:"message,omitempty"`
	// Assumed names the objects that count as healthy without having reported a status.
	Assumed string `json:"assumed,omitempty"`
	// Revision is the one that its Works carry, if it has any.
	Revision string `json:"revision,omitempty"`
	// Version is what people call that revision.
	Version string `json:"version,omitempty"`
	// Desired is the revision that it ends on if every gate opens.
	Desired string `json:"desired,omitempty"`
	// Stage is its stage, if the placement has stages and the cluster can be read.
	Stage string `json:"stage,omitempty"`
	// Since is when it last became healthy or ceased to be, by the member's clock.
	Since time.Time `json:"since,omitzero"`
	// Works are the hub's records of its Works.
	Works works.Parts `json:"-"`
}

// deliveriesOf converts the planner's states. An unreachable cluster's time is taken from the fleet.
func deliveriesOf(states []plan.ClusterState, fleet *Fleet, status *v1alpha1.PlacementStatus) []Delivery {
	versions := make(map[string]string, len(status.History))
	for _, kept := range status.History {
		versions[kept.Revision] = kept.Version
	}
	deliveries := make([]Delivery, len(states))
	for i := range states {
		c := &states[i]
		deliveries[i] = Delivery{
			Cluster: c.Cluster, State: State(c.State), Reason: c.Reason, Message: objectMessage(c),
			Assumed: c.Report.Assumed, Revision: c.Revision(), Version: versions[c.Revision()], Desired: c.Desired, Stage: c.Stage, Works: c.Works,
		}
		if c.State == plan.Unreachable && !c.Reachable {
			deliveries[i].Since = fleet.Cluster(c.Cluster).Since
		} else if c.Report.Since > 0 {
			deliveries[i].Since = time.Unix(c.Report.Since, 0).UTC()
		}
	}
	return deliveries
}

// objectMessage returns a state's message. For an overdue cluster it omits the planner's opening words,
// which repeat the reason, so that the message starts with the object at fault as parseFaults expects.
func objectMessage(c *plan.ClusterState) string {
	isOverdue := c.Reason == v1alpha1.ReasonProgressDeadlineExceeded
	if isOverdue && c.Report.Message != "" && strings.HasSuffix(c.Message, c.Report.Message) {
		return c.Report.Message
	}
	return c.Message
}

// IsRemovalPending reports whether the cluster is no longer selected, and the hub has yet to start the removal.
func (d *Delivery) IsRemovalPending() bool {
	if d.Reason == v1alpha1.ReasonAwaitingDependents || d.Reason == v1alpha1.ReasonAwaitingHandover {
		return false
	}
	// A caller who may not read Works can tell only from the hub's message.
	return d.State == Removing && (!d.Works.IsDeleted() || strings.HasPrefix(d.Message, "the cluster is no longer selected"))
}

// AddPart adds a Work to one placement's Works by cluster, and keeps the parts sorted.
func AddPart(byCluster map[string]works.Parts, work *works.Observed) {
	byCluster[work.Cluster] = append(byCluster[work.Cluster], work)
	slices.SortFunc(byCluster[work.Cluster], func(a, b *works.Observed) int { return cmp.Compare(a.Part, b.Part) })
}
