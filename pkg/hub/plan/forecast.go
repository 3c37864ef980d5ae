package plan

import (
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

// Render returns a cluster's manifests for any content, given the clusters that the placement selects now.
func Render(s *Snapshot, content *render.Content, cluster string) (*works.Delivery, error) {
	selected, stall := selectClusters(s)
	if stall != nil {
		return nil, stall
	}
	const unnamed = ""
	r := newRenderer(s, selected)
	r.revisions.Contents = map[string]*render.Content{unnamed: content}
	return r.delivery(cluster, unnamed)
}
