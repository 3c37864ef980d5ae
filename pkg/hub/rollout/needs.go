package rollout

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// comparison holds what a placement's clusters should have beside what they have.
type comparison struct {
	schedule     *schedule.Result
	wanted       map[string]works.Wanted
	existing     map[string]works.Parts
	dependencies []Dependency
	// revisionOf returns the revision that wanted holds for a cluster.
	revisionOf func(cluster string) revision.Revision
}

// needs returns the steps that would be taken if there were no gates, writes before removals, and
// why each other cluster that is not up to date has none. It removes only from clusters that the
// schedule rules out or that should have no objects, never because something is missing.
func (c comparison) needs() (steps []Step, waiting map[string]*works.Blocked) {
	waiting = map[string]*works.Blocked{}
	var emptied []string
	for _, cluster := range c.schedule.Chosen {
		wanted, known := c.wanted[cluster.Name]
		switch {
		case !known:
		case wanted.Blocked != nil:
			waiting[cluster.Name] = wanted.Blocked
		case c.existing[cluster.Name].Hold(wanted):
		case wanted.Objects == 0:
			emptied = append(emptied, cluster.Name)
		default:
			if blocked := c.waitFor(cluster.Name); blocked != nil {
				waiting[cluster.Name] = blocked
			} else {
				steps = append(steps, Step{Cluster: cluster.Name, Action: Write})
			}
		}
	}
	return slices.Concat(steps, removals(append(emptied, c.schedule.Remove...), c.existing), Releases(c.schedule, c.existing)), waiting
}

func (c comparison) waitFor(cluster string) *works.Blocked {
	if parts := c.existing[cluster]; len(parts) > 0 && parts.Leaving() {
		return &works.Blocked{Reason: v1alpha1.ReasonRemoving, Message: "waiting for an earlier delivery to be removed"}
	}
	return awaitDependencies(c.dependencies, cluster, c.existing[cluster], c.revisionOf(cluster), c.wanted[cluster])
}

func removals(clusters []string, existing map[string]works.Parts) (steps []Step) {
	for _, cluster := range clusters {
		if !existing[cluster].Leaving() {
			steps = append(steps, Step{Cluster: cluster, Action: Remove})
		}
	}
	return steps
}

// Releases returns the steps on clusters that are being deleted, whose Works go once they are sure
// to leave their objects behind. Even a stalled placement takes them, before something else deletes the Works.
func Releases(decided *schedule.Result, existing map[string]works.Parts) (steps []Step) {
	for _, cluster := range decided.Release {
		switch parts := existing[cluster]; {
		case parts.Leaving():
		case slices.ContainsFunc(parts, func(part *works.Observed) bool { return !part.Released && !part.Deleting }):
			steps = append(steps, Step{Cluster: cluster, Action: Release, KeepsObjects: true})
		case !slices.ContainsFunc(parts, func(part *works.Observed) bool { return !part.SafeToDelete() }):
			steps = append(steps, Step{Cluster: cluster, Action: Remove, KeepsObjects: true})
		}
	}
	return steps
}
