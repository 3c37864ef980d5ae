package plan

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// turns says why a cluster's turn has not come. It works that out once for each position.
type turns struct {
	facts *Facts
	// due holds the clusters that the rollout writes now, and unconfirmed those that wait for a Confirm order.
	due, unconfirmed sets.Set[string]
	byPosition       map[position]turn
}

// position is a stage, and the revision that a cluster in it has.
type position struct{ stage, revision string }

type turn struct {
	awaits *works.Blocked
	stage  string
}

func newTurns(f *Facts) *turns {
	t := &turns{facts: f, due: sets.New[string](), unconfirmed: sets.New[string](), byPosition: map[position]turn{}}
	if f.Rollout == nil {
		return t
	}
	for _, step := range f.Rollout.Steps {
		if step.Stamp.Revision != "" {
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
	at := position{c.Stage, c.Revision()}
	next, isKnown := t.byPosition[at]
	if !isKnown {
		next = t.ofPosition(at)
		t.byPosition[at] = next
	}
	// A first delivery needs no slot, and a full list of problems may have had no room for this cluster's.
	isCauseUnknown := len(c.Works) == 0 || (f.stored != nil && len(f.stored.Problems) == maxProblems)
	if next.awaits.Reason == ReasonAwaitingSlot && isCauseUnknown {
		return &works.Blocked{Reason: v1alpha1.ReasonWaiting, Message: "its turn has not come"}, ""
	}
	return next.awaits, next.stage
}

// ofPosition returns what the clusters at a position wait for: a gate, or else a slot.
func (t *turns) ofPosition(at position) turn {
	f, name := t.facts, at.stage
	if gate, cause := f.Rules.StageGate(f.Memory, name, at.revision, f.Now); gate != nil {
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
	message := fmt.Sprintf("maxUnavailable lets %d at a time be updated", budget)
	if f.Memory.IsChecking(name) {
		message += " and checked"
	}
	return turn{awaits: &works.Blocked{Reason: ReasonAwaitingSlot, Message: message}}
}

// confirmationOf returns the confirmation that a cluster waits for, or nil. A stored status does not
// list the clusters of one, so there it stands for all that have Works and a change to make.
func (t *turns) confirmationOf(c *ClusterState) *works.Blocked {
	var awaited *v1alpha1.Confirmation
	switch {
	case t.unconfirmed.Has(c.Cluster):
		awaited = &t.facts.Rollout.Confirmation.Confirmation
	case t.facts.stored != nil && !c.Works.IsDeleted() && isAboutRemovals(t.facts.stored):
		awaited = t.facts.stored.Confirmation
	}
	if awaited == nil {
		return nil
	}
	return &works.Blocked{Reason: v1alpha1.ReasonAwaitingConfirmation, Message: awaited.Message}
}

// isAboutRemovals reports whether a status's confirmation is the brake's, and not that of an edit or an empty stage.
func isAboutRemovals(status *v1alpha1.PlacementStatus) bool {
	isOfStage := func(w v1alpha1.Wait) bool { return w.Reason == v1alpha1.ReasonAwaitingConfirmation && w.Stage != "" }
	return status.Confirmation != nil && !v1alpha1.IsGatesToken(status.Confirmation.Token) && !slices.ContainsFunc(status.Rollout.Waits, isOfStage)
}
