package order

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// Preview is what a Request would do.
type Preview struct {
	// Request is the same request with every default filled in. It is nil if there is nothing to do.
	Request *Request `json:"request,omitempty"`
	Summary string   `json:"summary"`
	Moves   []Move   `json:"moves,omitempty"`
	Notes   []string `json:"notes,omitempty"`
	// By is the caller's name, if the hub tells it.
	By string `json:"by,omitempty"`
}

// Move is what one stage has, and what it gets.
type Move struct {
	// Stage is empty for a placement without stages.
	Stage    string `json:"stage,omitempty"`
	Clusters int32  `json:"clusters"`
	From     string `json:"from"`
	// To is empty if it stays as it is.
	To string `json:"to,omitempty"`
	// IsGated is set if the revision has never passed there, and so takes the stage's gates.
	IsGated bool `json:"gated,omitempty"`
}

// movesOf returns the move of each stage that has clusters, if a revision goes to one stage, or with "" to all.
func movesOf(status *v1alpha1.PlacementStatus, target v1alpha1.RevisionStatus, only string, hasGates bool) (moves []Move) {
	for _, stage := range status.Stages {
		if stage.Clusters == 0 {
			continue
		}
		running := view.RunningRevision(&stage)
		move := Move{Stage: stage.Name, Clusters: stage.Clusters, From: describe(status, running)}
		if isIncluded := only == "" || stage.Name == only; isIncluded && view.Origin(status, running) != view.Origin(status, target.Revision) {
			move.To = describe(status, target.Revision)
			move.IsGated = hasGates && len(target.Passed) > 0 && !slices.Contains(target.Passed, stage.Name)
		}
		moves = append(moves, move)
	}
	return moves
}

// describeOrder says what the order that a command has come to will do. For resume, that is the pause to end.
func describeOrder(placement v1alpha1.Placement, action string, spec v1alpha1.OrderSpec) *Preview {
	status := placement.GetStatus()
	p := &Preview{Request: &Request{Action: action, Stage: spec.Stage, Revision: spec.Revision, Cluster: spec.Cluster}}
	target, named := view.HistoryEntry(status, spec.Revision), describe(status, spec.Revision)
	where := cmp.Or(spec.Cluster, "its "+words.Count(status.Clusters.Selected, "cluster"))
	switch action {
	case "promote", "approve":
		p.Summary = fmt.Sprintf("This lets revision %s into stage %s.", named, spec.Stage)
		p.Moves = movesOf(status, target, spec.Stage, false)
		p.Notes = []string{"It enters once it has passed the stage before. The stage's window, budget, soak and checks still hold."}
	case "rollback":
		p.Summary = fmt.Sprintf("This makes a new revision with the content of %s.", named)
		p.Moves = movesOf(status, target, spec.Stage, true)
		if len(status.Stages) == 0 {
			p.Moves = []Move{{Clusters: status.Clusters.Selected, From: describe(status, status.Revision), To: named}}
		}
		p.Notes = []string{"It needs no approval, soak or checks where that content has passed before. Budgets, windows and pauses still hold."}
	case "pause":
		p.Summary = fmt.Sprintf("This stops the hub from changing or removing what the placement has delivered to %s, until it is resumed.", where)
		p.Notes = []string{"Updates that clusters already have go on, and members still repair drift."}
	case "resume":
		p.Summary = fmt.Sprintf("This ends the pause on %s. Changes that have waited for it are then delivered.", where)
		if spec.Reason != "" {
			p.Notes = []string{fmt.Sprintf("It was paused by %s, with the reason: %s", cmp.Or(spec.By, "someone"), spec.Reason)}
		}
	case "retry":
		p.Summary = fmt.Sprintf("This runs the placement's failed hooks, Jobs and checks again on %s.", where)
		p.Notes = []string{"It makes no new revision. A rollout that they have halted goes on once they succeed."}
	}
	return p
}
