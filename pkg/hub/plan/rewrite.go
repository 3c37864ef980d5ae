package plan

import (
	"cmp"
	"maps"
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// addRewrites adds a step for each cluster whose Works have the right content in a form that cannot be read: pieces of it
// are lost, or the agent cannot use pieces. Writing that content again changes nothing on a member, so it waits for
// no budget, gate, pause or halt. wanted is by revision and cluster.
func addRewrites(steps []rollout.Step, s *Snapshot, wanted map[string]map[string]works.Wanted) []rollout.Step {
	if s.IsForecast {
		return steps
	}
	rewrites := map[string]rollout.Step{}
	for cluster, parts := range s.Works {
		if !s.LostContent.Has(cluster) && !parts.NeedRewrite(s.Fleet.Agents[cluster]) {
			continue
		}
		// The stamp stays, since a new time of writing would count as an update: it restarts deadlines, checks and soaks.
		stamp := slices.MaxFunc(parts, func(a, b *works.Observed) int {
			return cmp.Or(cmp.Compare(revision.Number(a.Revision), revision.Number(b.Revision)), cmp.Compare(a.Written, b.Written))
		}).Stamp
		if same := wanted[stamp.Revision][cluster]; same.Blocked == nil && same.Objects > 0 && parts.HaveSet(same.Set) {
			rewrites[cluster] = rollout.Step{Cluster: cluster, Action: rollout.Write, Stamp: stamp}
		}
	}
	if len(rewrites) == 0 {
		return steps
	}

	// What another step would drop is unknown until the cluster's pieces are back.
	steps = slices.DeleteFunc(slices.Clone(steps), func(step rollout.Step) bool {
		_, isRewritten := rewrites[step.Cluster]
		if isRewritten && slices.ContainsFunc(s.Works[step.Cluster], (*works.Observed).IsUnread) {
			return true
		}
		delete(rewrites, step.Cluster)
		return false
	})
	for _, cluster := range slices.Sorted(maps.Keys(rewrites)) {
		steps = append(steps, rewrites[cluster])
	}
	return steps
}
