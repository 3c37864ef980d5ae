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
	if !slices.ContainsFunc(r.stages, func(stage stageRule) bool { return stage.Approval }) {
		return nil
	}
	phrases := r.describeLostApprovals(edited)
	if len(phrases) == 0 {
		phrases = r.describeSkippedApprovals(edited, fleet, chosen)
	}
	if len(phrases) == 0 {
		phrases = r.describeMovedStages(edited)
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

// describeLostApprovals names the stages that would no longer need approval, at least once they are empty.
func (r *Rules) describeLostApprovals(edited *Rules) (phrases []string) {
	for _, stage := range r.stages {
		switch now := edited.stageNamed(stage.Name); {
		case !stage.Approval:
		case !now.Approval:
			phrases = append(phrases, fmt.Sprintf("stage %s would no longer need approval", stage.Name))
		case now.mayBeEmpty() && !stage.mayBeEmpty():
			phrases = append(phrases, fmt.Sprintf("stage %s would need no approval once it is empty", stage.Name))
		}
	}
	return phrases
}

// describeMovedStages names the stages that would move behind an approval. What they have passed has not had that approval,
// and would go on from them to later stages, or to the clusters that a later edit gives them.
func (r *Rules) describeMovedStages(edited *Rules) (phrases []string) {
	for i, stage := range r.stages {
		for _, later := range r.stages[i+1:] {
			if now := edited.indexOf(stage.Name); later.Approval && now > edited.indexOf(later.Name) {
				phrases = append(phrases, fmt.Sprintf("the revision of stage %s would be past stage %s without its approval", stage.Name, later.Name))
			}
		}
	}
	return phrases
}

// describeSkippedApprovals names, for each approval, the clusters that are behind it now and would not be.
func (r *Rules) describeSkippedApprovals(edited *Rules, fleet, chosen []*schedule.Cluster) (phrases []string) {
	emptied := r.stagesWith(chosen).Difference(edited.stagesWith(chosen))
	before, after := r.approvalsByStage(nil), edited.approvalsByStage(emptied)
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

// stagesWith returns the names of the stages that some clusters are in.
func (r *Rules) stagesWith(clusters []*schedule.Cluster) sets.Set[string] {
	names := sets.New[string]()
	for _, cluster := range clusters {
		names.Insert(r.StageOf(cluster))
	}
	return names
}

// approvalsByStage returns, for each stage, the approvals that a revision needs to reach it. Those of the emptied stages hold no later one.
func (r *Rules) approvalsByStage(emptied sets.Set[string]) []sets.Set[string] {
	var earlier []string
	approvals := make([]sets.Set[string], len(r.stages))
	for i, stage := range r.stages {
		needed := earlier
		if stage.Approval {
			needed = append(slices.Clip(earlier), stage.Name)
		}
		approvals[i] = sets.New(needed...)
		if !emptied.Has(stage.Name) {
			earlier = needed
		}
	}
	return approvals
}
