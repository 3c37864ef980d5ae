package retention

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// These read from another placement's status which of its revisions are on their way, and where to.

// IsAtRest reports whether each stage that has clusters has passed the revision that it is to end on. That need not
// be the newest, which may be for other stages.
func IsAtRest(status *v1alpha1.PlacementStatus) bool {
	hasClusters := func(stage v1alpha1.StageStatus) bool { return stage.Clusters > 0 }
	if !slices.ContainsFunc(status.Stages, hasClusters) {
		return status.Rollout.Stable == status.Revision
	}
	return !slices.ContainsFunc(status.Stages, func(stage v1alpha1.StageStatus) bool {
		isMoving := stage.Target != "" || stage.Candidate != "" || stage.Revision != cmp.Or(stage.Desired, status.Revision)
		return hasClusters(stage) && isMoving
	})
}

// InFlight returns the revisions that may yet be written to any cluster.
func InFlight(status *v1alpha1.PlacementStatus) []string {
	if len(status.Stages) == 0 {
		return []string{status.Revision}
	}
	names := sets.New[string]()
	for i := range status.Stages {
		names.Insert(inFlightTo(status, i)...)
	}
	return sets.List(names)
}

// inFlightTo returns the revisions that may yet be written to a cluster of the stage at an index.
func inFlightTo(status *v1alpha1.PlacementStatus, index int) []string {
	stage := status.Stages[index]
	// A cluster that joins the stage, or was unreachable, still has to get the stage's own.
	own := cmp.Or(stage.Target, stage.Revision)
	names := sets.New(own, stage.Candidate, cmp.Or(stage.Desired, status.Revision))
	// One that is approved, or is in an earlier stage, can come before the one that the stage ends on.
	others := []string{stage.Approved}
	for _, earlier := range status.Stages[:index] {
		others = append(others, earlier.Target, earlier.Candidate)
	}
	for _, r := range status.History {
		mayEnter := len(r.Stages) == 0 || slices.Contains(r.Stages, stage.Name)
		if mayEnter && slices.Contains(others, r.Revision) && revision.Number(r.Revision) > revision.Number(own) {
			names.Insert(r.Revision)
		}
	}
	return sets.List(names.Delete(""))
}

// Destinations returns, by revision, those of a placement's clusters that it is on its way to. A cluster whose
// stage is not known counts for every revision in flight.
func Destinations(placement v1alpha1.Placement, clusters []*schedule.Cluster) map[string][]*schedule.Cluster {
	status := placement.GetStatus()
	anywhere := InFlight(status)
	byStage := map[string][]string{}
	for i, stage := range status.Stages {
		byStage[stage.Name] = inFlightTo(status, i)
	}
	rules, invalid := rollout.Compile(v1alpha1.RolloutInForce(placement))
	destinations := map[string][]*schedule.Cluster{}
	for _, cluster := range clusters {
		names := anywhere
		if invalid == nil {
			if ofStage, isKnown := byStage[rules.StageOf(cluster)]; isKnown {
				names = ofStage
			}
		}
		for _, name := range names {
			destinations[name] = append(destinations[name], cluster)
		}
	}
	return destinations
}
