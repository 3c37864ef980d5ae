package rollout

import (
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/checks"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// describeLostChecks names the checks that an edit removes or may weaken, at least once their stage is empty.
func (r *Rules) describeLostChecks(edited *Rules) (phrases []string) {
	for _, stage := range r.stages {
		now := edited.stageNamed(stage.Name)
		var removed, changed []string
		for _, was := range stage.definitions {
			switch i := slices.IndexFunc(now.definitions, func(d *checks.Definition) bool { return d.Name == was.Name }); {
			case i < 0:
				removed = append(removed, was.Name)
			case !now.definitions[i].IsNoWeakerThan(was):
				changed = append(changed, was.Name)
			}
		}
		if len(removed) > 0 {
			phrases = append(phrases, fmt.Sprintf("stage %s would no longer run %s", stage.Name, describeChecks(removed)))
		}
		if len(changed) > 0 {
			phrases = append(phrases, fmt.Sprintf("%s of stage %s might pass what would fail now", describeChecks(changed), stage.Name))
		}
		if stage.hasChecks() && now.mayBeEmpty() && !stage.mayBeEmpty() {
			phrases = append(phrases, fmt.Sprintf("stage %s would need no checks once it is empty", stage.Name))
		}
	}
	return phrases
}

// describeUncheckedClusters names the clusters that would leave a stage with checks. One on which they fail could otherwise be moved out of the way.
func (r *Rules) describeUncheckedClusters(edited *Rules, fleet []*schedule.Cluster) (phrases []string) {
	leaving := map[string][]string{}
	for _, cluster := range fleet {
		if was := r.StageOf(cluster); r.stageNamed(was).hasChecks() && edited.StageOf(cluster) != was {
			leaving[was] = append(leaving[was], cluster.Name)
		}
	}
	for _, stage := range r.stages {
		if clusters := leaving[stage.Name]; len(clusters) > 0 {
			phrases = append(phrases, fmt.Sprintf("the checks of stage %s would no longer run on %s", stage.Name, words.Some(clusters, maxNamedClusters)))
		}
	}
	return phrases
}

func describeChecks(names []string) string {
	if len(names) == 1 {
		return "check " + names[0]
	}
	return "checks " + words.Join(names, ", ", len(names))
}
