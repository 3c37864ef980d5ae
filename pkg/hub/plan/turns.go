package plan

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// turns says why a cluster's turn has not come. It works that out once for each stage.
type turns struct {
	facts *Facts
	// due holds the clusters that the rollout writes now, and unconfirmed those that wait for a Confirm order.
	due, unconfirmed sets.Set[string]
	byStage          map[string]turn
}

type turn struct {
	awaits *works.Blocked
	stage  string
}

func newTurns(f *Facts) *turns {
	t := &turns{facts: f, due: sets.New[string](), unconfirmed: sets.New[string](), byStage: map[string]turn{}}
	if f.Rollout == nil {
		return t
	}
	for _, step := range f.Rollout.Steps {
		if step.Stamp.Revision == f.Memory.Revision {
			t.due.Insert(step.Cluster)
		}
	}
	if awaited := f.Rollout.Confirmation; awaited != nil {
		t.unconfirmed.Insert(slices.Concat(awaited.Leaving, awaited.Shrinking, awaited.Regressed)...)
	}
	return t
}

// awaitedBy returns what keeps the current revision from a selected cluster, and the stage that this is about.
func (t *turns) awaitedBy(c *ClusterState) (*works.Blocked, string) {
	f := t.facts
	switch {
	case f.Rollout == nil || f.Rules == nil:
		return &works.Blocked{Reason: ReasonStalled, Message: "nothing changes while the placement is stalled"}, ""
	case f.Waiting[c.Cluster] != nil:
		return f.Waiting[c.Cluster], ""
	case t.due.Has(c.Cluster):
		return &works.Blocked{Reason: ReasonDue, Message: "the hub is about to update it"}, ""
	case !c.Reachable:
		return &works.Blocked{Reason: v1alpha1.ReasonUnreachable, Message: UnreachableMessage}, ""
	}
	if own := cmp.Or(f.Pauses.On(c.Cluster), t.confirmationOf(c)); own != nil {
		return own, ""
	}
	if gate := f.Rollout.Gate; gate != nil && gate.Reason == v1alpha1.ReasonHalted {
		return gate, ""
	}
	next, isKnown := t.byStage[c.Stage]
	if !isKnown {
		next = t.ofStage(c.Stage)
		t.byStage[c.Stage] = next
	}
	// A first delivery needs no slot, and a full list of problems may have had no room for this cluster's.
	isCauseUnknown := len(c.Works) == 0 || (f.stored != nil && len(f.stored.Problems) == maxProblems)
	if next.stage == "" && isCauseUnknown {
		return &works.Blocked{Reason: v1alpha1.ReasonWaiting, Message: "its turn has not come"}, ""
	}
	return next.awaits, next.stage
}

// ofStage returns what the clusters of a stage wait for: a gate, or else a slot.
func (t *turns) ofStage(name string) turn {
	f := t.facts
	if gate, cause := f.Rules.StageGate(f.Memory, name, f.Now); gate != nil {
		return turn{awaits: gate, stage: cause}
	}
	var inStage, selected int
	if f.stored != nil {
		selected = int(f.stored.Clusters.Selected)
	} else {
		selected = len(f.Schedule.Chosen)
	}
	for _, stage := range f.Memory.Stages {
		if stage.Name == name {
			inStage = int(stage.Clusters)
		}
	}
	budget := f.Rules.Budget(name, inStage, selected)
	return turn{awaits: &works.Blocked{Reason: ReasonAwaitingSlot, Message: fmt.Sprintf("maxUnavailable lets %d at a time be updated", budget)}}
}

// confirmationOf returns the confirmation that a cluster waits for, or nil. A stored status does not
// list the clusters of one, so there it stands for all that have Works and a change to make.
func (t *turns) confirmationOf(c *ClusterState) *works.Blocked {
	var awaited *v1alpha1.Confirmation
	switch {
	case t.unconfirmed.Has(c.Cluster):
		awaited = &t.facts.Rollout.Confirmation.Confirmation
	case t.facts.stored != nil && !c.Works.IsDeleted():
		awaited = t.facts.stored.Confirmation
	}
	if awaited == nil {
		return nil
	}
	return &works.Blocked{Reason: v1alpha1.ReasonAwaitingConfirmation, Message: awaited.Message}
}
