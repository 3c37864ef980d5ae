package plan

import (
	"github.com/nave-fleet/nave/pkg/hub/charts"
	"github.com/nave-fleet/nave/pkg/hub/render"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// These serve the command line, which also asks for single steps of Compute.

// Add appends a cluster to a Fleet that is being gathered. Add them in the order of their names.
func (f *Fleet) Add(cluster *schedule.Cluster, agent works.Agent) {
	if f.ByName == nil {
		f.ByName = map[string]*schedule.Cluster{}
		f.Agents = map[string]works.Agent{}
	}
	f.Clusters = append(f.Clusters, cluster)
	f.ByName[cluster.Name] = cluster
	f.Agents[cluster.Name] = agent
}

// SelectClusters returns the Schedule of Compute, or nil if that would stall. It needs no Sources or Revisions.
func SelectClusters(s *Snapshot) *schedule.Result {
	selected, stall := selectClusters(s)
	if stall != nil {
		return nil
	}
	return selected.Result
}

// Renderer returns clusters' manifests for one content, given the clusters that the placement selects now.
type Renderer struct {
	renderer *renderer
	name     string
}

// NewRenderer takes the content of the snapshot's revision of that name, or with the name "" any other.
func NewRenderer(s *Snapshot, name string, content *render.Content) (*Renderer, error) {
	selected, stall := selectClusters(s)
	if stall != nil {
		return nil, stall
	}
	r := newRenderer(s, selected)
	inUse := map[string]bool{name: true}
	for _, stored := range s.Revisions.History {
		inUse[stored.Name] = true
	}
	r.setRevisions(Revisions{History: s.Revisions.History, Contents: map[string]*render.Content{name: content}}, inUse)
	r.resolver.RendersEarlier = true
	return &Renderer{renderer: r, name: name}, nil
}

// Delivery returns a cluster's manifests. If its charts have yet to be rendered, the error is a works.Blocked that IsRendering.
func (r *Renderer) Delivery(cluster string) (*works.Delivery, error) {
	return r.renderer.delivery(cluster, r.name)
}

// RenderRequests returns what the calls of Delivery have found missing, as Result.RenderRequests does.
func (r *Renderer) RenderRequests() []*charts.Request { return r.renderer.resolver.Requests() }
