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
// if it would let a cluster be written past fewer approvals or checks. That is asked of every cluster in the fleet,
// since one that is not chosen now can be by the next edit.
func (r *Rules) CheckEdit(edited *Rules, fleet, chosen []*schedule.Cluster) *Confirmation {
	if !slices.ContainsFunc(r.stages, func(stage stageRule) bool { return stage.isGated() }) {
		return nil
	}
	phrases := slices.Concat(r.describeLostApprovals(edited), r.describeLostChecks(edited))
	if len(phrases) == 0 {
		phrases = slices.Concat(r.describeSkippedGates(edited, fleet, chosen), r.describeUncheckedClusters(edited, fleet))
	}
	if len(phrases) == 0 {
		phrases = r.describeMovedStages(edited)
	}
	// These would let a revision pass a stage in which it has failed, which is also the evidence that an approval is given on.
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

// describeMovedStages names the stages that would move behind an approval or checks. What they have passed has not had those,
// and would go on from them to later stages, or to the clusters that a later edit gives them.
func (r *Rules) describeMovedStages(edited *Rules) (phrases []string) {
	for i, stage := range r.stages {
		for _, later := range r.stages[i+1:] {
			if now := edited.indexOf(stage.Name); later.isGated() && now > edited.indexOf(later.Name) {
				phrases = append(phrases, fmt.Sprintf("the revision of stage %s would be past stage %s without its %s", stage.Name, later.Name, later.gates()[0].kind))
			}
		}
	}
	return phrases
}

// gate is a stage's approval, or its checks.
type gate struct{ stage, kind string }

const (
	approvalGate = "approval"
	checksGate   = "checks"
)

func (r *stageRule) gates() (gates []gate) {
	if r.Approval {
		gates = append(gates, gate{r.Name, approvalGate})
	}
	if r.hasChecks() {
		gates = append(gates, gate{r.Name, checksGate})
	}
	return gates
}

// describeSkippedGates names, for each gate, the clusters that are behind it now and would not be.
func (r *Rules) describeSkippedGates(edited *Rules, fleet, chosen []*schedule.Cluster) (phrases []string) {
	emptied := r.stagesWith(chosen).Difference(edited.stagesWith(chosen))
	before, after := r.gatesByStage(nil), edited.gatesByStage(emptied)
	skipping := map[gate][]string{}
	for _, cluster := range fleet {
		// A cluster on which an expression fails is not written, and counts toward that expression's stage.
		was, _ := r.stageOf(cluster)
		now, _ := edited.stageOf(cluster)
		for skipped := range before[was].Difference(after[now]) {
			skipping[skipped] = append(skipping[skipped], cluster.Name)
		}
	}
	for _, stage := range r.stages {
		for _, g := range stage.gates() {
			if clusters := skipping[g]; len(clusters) > 0 {
				phrases = append(phrases, fmt.Sprintf("%s would be written without the %s of stage %s", words.Some(clusters, maxNamedClusters), g.kind, g.stage))
			}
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

// gatesByStage returns, for each stage, the gates that a revision must pass to be written there. Those of the emptied stages hold no later one.
func (r *Rules) gatesByStage(emptied sets.Set[string]) []sets.Set[gate] {
	var earlier []gate
	gates := make([]sets.Set[gate], len(r.stages))
	for i, stage := range r.stages {
		gates[i] = sets.New(earlier...)
		if stage.Approval {
			gates[i].Insert(gate{stage.Name, approvalGate})
		}
		if !emptied.Has(stage.Name) {
			earlier = append(earlier, stage.gates()...)
		}
	}
	return gates
}
