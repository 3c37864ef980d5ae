package dashboard

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/advice"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// update is the difference between two states of the fleet. page/types.js describes its JSON.
type update struct {
	// About is set only in the first update of a stream, which replaces the page's whole state.
	About             *about           `json:"about,omitempty"`
	Stale             string           `json:"stale,omitempty"`
	Hidden            []string         `json:"hidden,omitempty"`
	HeartbeatsUnknown string           `json:"heartbeatsUnknown,omitempty"`
	AgentsDown        []view.AgentDown `json:"agentsDown,omitempty"`
	Clusters          []view.Cluster   `json:"clusters,omitempty"`
	GoneClusters      []string         `json:"goneClusters,omitempty"`
	Placements        []placement      `json:"placements,omitempty"`
	GonePlacements    []string         `json:"gonePlacements,omitempty"`
	Cells             []cells          `json:"cells,omitempty"`
}

// placement is a row of the map, without its deliveries.
type placement struct {
	view.Placement
	// Key is its name, after its namespace if it has one.
	Key    string            `json:"key"`
	Labels map[string]string `json:"labels,omitempty"`
	// ResourceVersion has the row sent again when only the history changes, so that the page fetches that.
	ResourceVersion string `json:"resourceVersion,omitempty"`
	// Gates are those of the stages in force, without their selectors.
	Gates []gate `json:"gates,omitempty"`
	// Next are the orders that it waits for, or that would help.
	Next []suggestion `json:"next,omitempty"`
}

// gate is the approval, soak and window of a stage.
type gate struct {
	Stage    string           `json:"stage"`
	Approval bool             `json:"approval,omitempty"`
	Soak     float64          `json:"soakSeconds,omitempty"`
	Window   *v1alpha1.Window `json:"window,omitempty"`
}

// cells are the deliveries of one placement that have changed and now look alike.
type cells struct {
	Placement string `json:"placement"`
	// State is empty if they are gone.
	State    view.State `json:"state,omitempty"`
	Revision string     `json:"revision,omitempty"`
	Clusters []string   `json:"clusters"`
}

// diffFleets returns what has changed, and whether anything has. before is nil for a new stream.
func (s *server) diffFleets(before, after *view.Fleet) (update, bool) {
	u := update{Stale: after.Stale, Hidden: after.Hidden, AgentsDown: after.AgentsDown, HeartbeatsUnknown: after.HeartbeatsUnknown}
	if before == nil {
		u.About = &s.about
		before = &view.Fleet{}
	}
	visitPairs(before.Clusters, after.Clusters, func(a, b *view.Cluster) int { return cmp.Compare(a.Name, b.Name) }, func(old, now *view.Cluster) {
		if now == nil {
			u.GoneClusters = append(u.GoneClusters, old.Name)
		} else if !reflect.DeepEqual(old, now) {
			u.Clusters = append(u.Clusters, *now)
		}
	})
	visitPairs(before.Placements, after.Placements, func(a, b *view.Placement) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	}, func(old, now *view.Placement) {
		if now == nil {
			u.GonePlacements = append(u.GonePlacements, old.Owner().String())
			return
		}
		row := s.placementRow(now)
		if old == nil || !reflect.DeepEqual(s.placementRow(old), row) {
			u.Placements = append(u.Placements, row)
		}
		u.Cells = append(u.Cells, changedCells(row.Key, cmp.Or(old, &view.Placement{}).Deliveries, now.Deliveries)...)
	})
	return u, !reflect.DeepEqual(u, update{Stale: before.Stale, Hidden: before.Hidden, AgentsDown: before.AgentsDown, HeartbeatsUnknown: before.HeartbeatsUnknown})
}

func (s *server) placementRow(p *view.Placement) placement {
	row := placement{Placement: *p, Key: p.Owner().String(), Labels: p.Object.GetLabels(), Next: s.advisor.nextOrders(p)}
	row.ResourceVersion = p.Object.GetResourceVersion()
	row.Waits = advice.Waits(p)
	row.Deliveries = nil
	row.Object = nil
	for _, stage := range v1alpha1.RolloutInForce(p.Object).Stages {
		g := gate{Stage: stage.Name, Approval: stage.Approval, Window: stage.Window}
		if stage.Soak != nil {
			g.Soak = stage.Soak.Seconds()
		}
		row.Gates = append(row.Gates, g)
	}
	return row
}

func changedCells(key string, before, after []view.Delivery) []cells {
	type look struct {
		state    view.State
		revision string
	}
	var changed reporting.Groups[look]
	visitPairs(before, after, func(a, b *view.Delivery) int { return cmp.Compare(a.Cluster, b.Cluster) }, func(old, now *view.Delivery) {
		if now == nil {
			changed.Add(look{}, old.Cluster)
		} else if old == nil || !isSameDelivery(old, now) {
			changed.Add(look{now.State, now.Revision}, now.Cluster)
		}
	})
	var result []cells
	for l, clusters := range changed.LargestFirst {
		result = append(result, cells{Placement: key, State: l.state, Revision: l.revision, Clusters: clusters})
	}
	return result
}

// isSameDelivery compares more than a cell shows, since an update also makes the page fetch its open detail again.
func isSameDelivery(a, b *view.Delivery) bool {
	sameState := a.State == b.State && a.Reason == b.Reason && a.Message == b.Message
	samePosition := a.Revision == b.Revision && a.Desired == b.Desired && a.Stage == b.Stage
	sameWorks := slices.EqualFunc(a.Works, b.Works, func(a, b *works.Observed) bool { return a == b || a.ResourceVersion == b.ResourceVersion })
	return sameState && samePosition && sameWorks
}

// visitPairs visits the items of two sorted lists together, with nil for one that a list lacks.
func visitPairs[T any](before, after []T, compare func(a, b *T) int, visit func(old, now *T)) {
	for len(before) > 0 || len(after) > 0 {
		order := cmp.Compare(len(after), len(before))
		if len(before) > 0 && len(after) > 0 {
			order = compare(&before[0], &after[0])
		}
		var old, now *T
		if order <= 0 {
			old = &before[0]
			before = before[1:]
		}
		if order >= 0 {
			now = &after[0]
			after = after[1:]
		}
		visit(old, now)
	}
}
