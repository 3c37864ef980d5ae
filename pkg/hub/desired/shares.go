package desired

import (
	"crypto/sha256"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/internal/replicas"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// sharing says which of the chosen clusters do not take a whole share of divided replicas.
type sharing struct {
	// excluded holds those that have no Works and cannot be given the manifests, and why.
	excluded map[string]*works.Blocked
	// limits holds those that can be given no more than they run.
	limits map[string]replicas.Limit
	// omitted holds, for a workload, those that do not get it.
	omitted map[source.ID][]string
}

// findOmitted skips a cluster that cannot be rendered, which findSharing deals with.
func findOmitted(b *Builder, chosen []*schedule.Cluster) map[source.ID][]string {
	omitted := map[source.ID][]string{}
	byVariant := map[[sha256.Size]byte][]source.ID{}
	for _, cluster := range chosen {
		variant, err := b.variant(cluster)
		if err != nil {
			continue
		}
		workloads, known := byVariant[variant.Key]
		if !known {
			if workloads, err = variant.renderer.OmittedWorkloads(variant.Variant); err != nil {
				continue
			}
			byVariant[variant.Key] = workloads
		}
		for _, workload := range workloads {
			omitted[workload] = append(omitted[workload], cluster.Name)
		}
	}
	return omitted
}

// findSharing finds the chosen clusters that cannot take their share. blocked says why one cannot be given its manifests, if so.
func findSharing(in *Input, blocked func(*schedule.Cluster) *works.Blocked) sharing {
	found := sharing{excluded: map[string]*works.Blocked{}, limits: map[string]replicas.Limit{}}
	// Where no cluster has joined, all have ready-made credentials and agents that only serve Works.
	anyJoined := slices.ContainsFunc(in.Chosen, func(cluster *schedule.Cluster) bool { return cluster.Joined })
	for _, cluster := range in.Chosen {
		parts := in.Works[cluster.Name]
		cause := blocked(cluster)
		if cause.IsRendering() {
			// It is about to take its share, which the others would otherwise get and give back.
			cause = nil
		}
		switch {
		case cause != nil && parts.IsDeleted():
			found.excluded[cluster.Name] = cause
		case anyJoined && !cluster.Joined && !parts.HasStatus():
			found.limits[cluster.Name] = limitUntilAnswered(cluster, parts)
		case cause != nil || !cluster.IsReachable() || in.Undelivered.Has(cluster.Name):
			found.limits[cluster.Name] = replicas.Limit{Running: parts.Replicas}
		}
	}
	return found
}

// limitUntilAnswered returns the limit of a cluster that shows no sign of an agent. It still gets
// its Works, since an answer to them may be the only sign that it gives.
func limitUntilAnswered(cluster *schedule.Cluster, parts works.Parts) replicas.Limit {
	// A restore drops every status. Works that are older than their ManagedCluster have been through one, and may be running.
	restored := slices.ContainsFunc(parts, func(part *works.Observed) bool { return part.Delivered < cluster.Created.UnixMicro() })
	if restored {
		return replicas.Limit{Running: parts.Replicas}
	}
	return replicas.Limit{Written: true}
}

// Obstacles are what can keep a first delivery from a cluster that could take the manifests.
type Obstacles struct {
	// HasFinished is set once any revision has finished its rollout.
	HasFinished bool
	// Refused holds the clusters whose last write failed.
	Refused sets.Set[string]
	// Pauses holds the orders that pause the placement, by cluster.
	Pauses map[string]string
	// Dependencies holds the Works of each placement that this one depends on.
	Dependencies []map[string]works.Parts
}

// Undelivered returns the clusters that have no Works and are kept from getting them: the hub
// refuses the write, the cluster is paused, an earlier delivery is still being removed, or a
// dependency is not healthy there.
func Undelivered(clusters []*schedule.Cluster, existing map[string]works.Parts, obstacles Obstacles) sets.Set[string] {
	undelivered := sets.New[string]()
	for _, cluster := range clusters {
		parts := existing[cluster.Name]
		if !parts.IsDeleted() {
			continue
		}
		// During the first rollout dependencies become healthy one cluster at a time, and the first would get every replica.
		awaitsDependency := obstacles.HasFinished && slices.ContainsFunc(obstacles.Dependencies, func(dependency map[string]works.Parts) bool {
			return !dependency[cluster.Name].Healthy()
		})
		isBlockedOnHub := obstacles.Refused.Has(cluster.Name) || obstacles.Pauses[cluster.Name] != ""
		if isBlockedOnHub || len(parts) > 0 || awaitsDependency {
			undelivered.Insert(cluster.Name)
		}
	}
	return undelivered
}
