package dashboard

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// maxCauses and maxExamples keep a placement's detail small when every cluster has a message of its own.
	maxCauses   = 20
	maxExamples = 8
	// detailTimeout is how long the hub has to return one cluster's Works.
	detailTimeout = 15 * time.Second
)

// detail is what the side panel shows beyond the map's records.
type detail struct {
	// Causes say why a placement's clusters are not healthy, worst first.
	Causes     []cause `json:"causes,omitempty"`
	MoreCauses int     `json:"moreCauses,omitempty"`
	// Deliveries are those to a cluster, or the one that was asked for.
	Deliveries []delivery    `json:"deliveries,omitempty"`
	Objects    []view.Object `json:"objects,omitempty"`
	// Unread says why the objects are not all.
	Unread string `json:"unread,omitempty"`
	// Error says why the objects could not be read.
	Error    string       `json:"error,omitempty"`
	Commands []suggestion `json:"commands,omitempty"`
}

// cause is a view.Cause that names only its first few clusters.
type cause struct {
	view.Cause
	Count int `json:"count"`
}

type delivery struct {
	view.Delivery
	Placement string `json:"placement"`
}

// serveDetail describes a placement, a cluster, or a placement on a cluster. The detail of something that does not exist is empty.
func (s *server) serveDetail(w http.ResponseWriter, r *http.Request) {
	fleet := s.fleet.Fleet()
	key := r.URL.Query().Get("placement")
	cluster := r.URL.Query().Get("cluster")
	var d detail
	switch p := fleet.Placement(parseOwner(key)); {
	case key == "":
		d.Commands = s.advisor.forCluster(cluster, fleet.Cluster(cluster))
		for i := range fleet.Placements {
			d.Deliveries = append(d.Deliveries, deliveryOf(&fleet.Placements[i], cluster)...)
		}
		slices.SortStableFunc(d.Deliveries, func(a, b delivery) int { return a.State.Compare(b.State) })
	case p == nil:
	case cluster == "":
		causes := p.Causes()
		d = detail{MoreCauses: max(len(causes)-maxCauses, 0), Commands: s.advisor.forPlacement(p.Owner())}
		for _, c := range causes[:len(causes)-d.MoreCauses] {
			count := len(c.Clusters)
			c.Clusters = c.Clusters[:min(count, maxExamples)]
			d.Causes = append(d.Causes, cause{c, count})
		}
	default:
		d = detail{Deliveries: deliveryOf(p, cluster), Commands: s.advisor.forDelivery(p.Owner(), cluster, p.DeliveryTo(cluster))}
		if on := p.DeliveryTo(cluster); on != nil && len(on.Works) > 0 {
			ctx, cancel := context.WithTimeout(r.Context(), detailTimeout)
			defer cancel()
			contents, err := s.contents(ctx, p.Owner(), cluster)
			d.Objects = contents.Objects
			d.Unread = contents.Note()
			if err != nil {
				d.Error = err.Error()
			}
		}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(d) // It fails only if the page has gone.
}

func parseOwner(key string) works.Owner {
	if namespace, name, tenant := strings.Cut(key, "/"); tenant {
		return works.OwnerNamed(namespace, name)
	}
	return works.OwnerNamed("", key)
}

// deliveryOf returns one delivery or none.
func deliveryOf(p *view.Placement, cluster string) []delivery {
	if on := p.DeliveryTo(cluster); on != nil {
		return []delivery{{Delivery: *on, Placement: p.Owner().String()}}
	}
	return nil
}
