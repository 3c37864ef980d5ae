package rollout

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// largeFleet is a size at which a percentage of maxFailures is compared too, since the fleet may grow.
const largeFleet = 10000

// CheckEdit returns the confirmation that an edit of the rules in force needs, or nil if it needs none. It does
// if it would let a cluster be written past fewer approvals. That is asked of every cluster in the fleet,
// since one that is not chosen now can be by the next edit.
func (r *Rules) CheckEdit(edited *Rules, fleet, chosen []*schedule.Cluster) *Confirmation {
	var phrases []string
	hasApproval := false
	for _, stage := range r.stages {
		hasApproval = hasApproval || stage.Approval
		if stage.Approval && !edited.stageNamed(stage.Name).Approval {
			phrases = append(phrases, fmt.Sprintf("stage %s would no longer need approval", stage.Name))
		}
	}
	if !hasApproval {
		return nil
	}
	if len(phrases) == 0 {
		phrases = r.describeSkippedApprovals(edited, fleet, chosen)
	}
	// An approval is given on the evidence of the stage before, which these would let a failed revision pass.
	toleratesMore := func(of int) bool {
		return scale(edited.spec.MaxFailures, of, false) > scale(r.spec.MaxFailures, of, false)
	}
	switch {
	case !r.haltsOnFailure():
	case !edited.haltsOnFailure():
		phrases = append(phrases, "a failed revision would no longer halt")
	case toleratesMore(len(chosen)) || toleratesMore(largeFleet):
		phrases = append(phrases, "maxFailures would rise to "+edited.spec.MaxFailures.String())
	}
	if len(phrases) == 0 {
		return nil
	}

	// The API's types always encode.
	before, _ := json.Marshal(r.spec)     //nolint:errchkjson // See above.
	after, _ := json.Marshal(edited.spec) //nolint:errchkjson // See above.
	confirmation := &Confirmation{Settings: &edited.spec}
	confirmation.Token = v1alpha1.GatesTokenPrefix + tokenFor([]any{string(before), string(after)})
	confirmation.Message = "the rollout's settings have changed so that " + strings.Join(phrases, ", and ")
	return confirmation
}

// describeSkippedApprovals names, for each approval, the clusters that are behind it now and would not be.
func (r *Rules) describeSkippedApprovals(edited *Rules, fleet, chosen []*schedule.Cluster) (phrases []string) {
	before, after := r.approvalsByStage(chosen), edited.approvalsByStage(chosen)
	skipping := map[string][]string{}
	for _, cluster := range fleet {
		// A cluster on which an expression fails is not written, and counts toward that expression's stage.
		was, _ := r.stageOf(cluster)
		now, _ := edited.stageOf(cluster)
		for name := range before[was].Difference(after[now]) {
			skipping[name] = append(skipping[name], cluster.Name)
		}
	}
	for _, stage := range r.stages {
		if clusters := skipping[stage.Name]; len(clusters) > 0 {
			phrases = append(phrases, fmt.Sprintf("%s would be written without the approval of stage %s", words.Some(clusters, maxNamedClusters), stage.Name))
		}
	}
	return phrases
}

// approvalsByStage returns, for each stage, the approvals that a revision needs to reach it. An earlier stage without clusters needs none.
func (r *Rules) approvalsByStage(chosen []*schedule.Cluster) []sets.Set[string] {
	hasClusters := make([]bool, len(r.stages))
	for _, cluster := range chosen {
		index, _ := r.stageOf(cluster)
		hasClusters[index] = true
	}
	var earlier []string
	approvals := make([]sets.Set[string], len(r.stages))
	for i, stage := range r.stages {
		needed := earlier
		if stage.Approval {
			needed = append(slices.Clip(earlier), stage.Name)
		}
		approvals[i] = sets.New(needed...)
		if hasClusters[i] {
			earlier = needed
		}
	}
	return approvals
}
