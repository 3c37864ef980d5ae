package dashboard

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// update takes a page from one state of the fleet to the next. page/types.js has its JSON.
type update struct {
	// About is set in the first of a stream, which starts from nothing.
	About          *about           `json:"about,omitempty"`
	Stale          string           `json:"stale,omitempty"`
	Hidden         []string         `json:"hidden,omitempty"`
	AgentsDown     []view.AgentDown `json:"agentsDown,omitempty"`
	Clusters       []view.Cluster   `json:"clusters,omitempty"`
	GoneClusters   []string         `json:"goneClusters,omitempty"`
	Placements     []placement      `json:"placements,omitempty"`
	GonePlacements []string         `json:"gonePlacements,omitempty"`
	Cells          []cells          `json:"cells,omitempty"`
}

// placement is a row of the map, without its deliveries.
type placement struct {
	view.Placement
	// Key is its name, after its namespace if it has one.
	Key string `json:"key"`
	// Gates are those of its stages that the spec lists, without their selectors.
	Gates []gate `json:"gates,omitempty"`
	// Next are the orders that it waits for, or that would help.
	Next []suggestion `json:"next,omitempty"`
}

// gate is what a stage must get past.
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

// between returns what has changed, and whether anything has. before is nil for a page that has nothing.
func (s *site) between(before, after *view.Fleet) (update, bool) {
	u := update{Stale: after.Stale, Hidden: after.Hidden, AgentsDown: after.AgentsDown}
	if before == nil {
		u.About, before = &s.about, &view.Fleet{}
	}
	pair(before.Clusters, after.Clusters, func(a, b *view.Cluster) int { return cmp.Compare(a.Name, b.Name) }, func(old, now *view.Cluster) {
		if now == nil {
			u.GoneClusters = append(u.GoneClusters, old.Name)
		} else if !reflect.DeepEqual(old, now) {
			u.Clusters = append(u.Clusters, *now)
		}
	})
	pair(before.Placements, after.Placements, func(a, b *view.Placement) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	}, func(old, now *view.Placement) {
		if now == nil {
			u.GonePlacements = append(u.GonePlacements, old.Owner().String())
			return
		}
		row := s.row(now)
		if old == nil || !reflect.DeepEqual(s.row(old), row) {
			u.Placements = append(u.Placements, row)
		}
		u.Cells = append(u.Cells, changedCells(row.Key, cmp.Or(old, &view.Placement{}).Deliveries, now.Deliveries)...)
	})
	return u, !reflect.DeepEqual(u, update{Stale: before.Stale, Hidden: before.Hidden, AgentsDown: before.AgentsDown})
}

func (s *site) row(p *view.Placement) placement {
	row := placement{Placement: *p, Key: p.Owner().String(), Next: s.advice.orders(p)}
	row.Deliveries, row.Object = nil, nil
	for _, stage := range p.Object.GetSpec().Rollout.Stages {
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
	var changed []cells
	index := map[look]int{}
	add := func(l look, cluster string) {
		at, found := index[l]
		if !found {
			at, index[l] = len(changed), len(changed)
			changed = append(changed, cells{Placement: key, State: l.state, Revision: l.revision})
		}
		changed[at].Clusters = append(changed[at].Clusters, cluster)
	}
	pair(before, after, func(a, b *view.Delivery) int { return cmp.Compare(a.Cluster, b.Cluster) }, func(old, now *view.Delivery) {
		if now == nil {
			add(look{}, old.Cluster)
		} else if old == nil || !same(old, now) {
			add(look{now.State, now.Revision}, now.Cluster)
		}
	})
	return changed
}

// same looks at more than a cell shows, since an update is also the page's cue to fetch its open detail again.
func same(a, b *view.Delivery) bool {
	return a.State == b.State && a.Revision == b.Revision && a.Reason == b.Reason && a.Message == b.Message && a.Stage == b.Stage &&
		slices.EqualFunc(a.Works, b.Works, func(a, b *works.Observed) bool { return a == b || a.ResourceVersion == b.ResourceVersion })
}

// pair visits the items of two sorted lists together, with nil for one that a list lacks.
func pair[T any](before, after []T, compare func(a, b *T) int, visit func(old, now *T)) {
	for len(before) > 0 || len(after) > 0 {
		order := cmp.Compare(len(after), len(before))
		if len(before) > 0 && len(after) > 0 {
			order = compare(&before[0], &after[0])
		}
		var old, now *T
		if order <= 0 {
			old, before = &before[0], before[1:]
		}
		if order >= 0 {
			now, after = &after[0], after[1:]
		}
		visit(old, now)
	}
}
