package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/failure"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// FindRevision returns the revision in the history that has a name or number.
func (p *Placement) FindRevision(name string) (v1alpha1.RevisionStatus, error) {
	for _, r := range p.Object.GetStatus().History {
		if r.Revision == name || strconv.FormatInt(revision.Number(r.Revision), 10) == name {
			return r, nil
		}
	}
	return v1alpha1.RevisionStatus{}, failure.New("%s has no revision %q", p.Owner(), name).
		Then(`"%s" lists those that are kept.`, suggest.On(p.Owner(), "history"))
}

// HasUnfinishedRevision reports whether the current revision has not finished its rollout, while an earlier one has.
func (p *Placement) HasUnfinishedRevision() bool {
	stable := p.Object.GetStatus().Rollout.Stable
	return stable != "" && stable != p.Revision
}

// PreviousRevision returns the revision to go back to when none is named: the last that finished, or
// if that is the current one, the one before it.
func (p *Placement) PreviousRevision() (v1alpha1.RevisionStatus, error) {
	status := p.Object.GetStatus()
	if len(status.History) < 2 {
		return v1alpha1.RevisionStatus{}, failure.New("%s has no earlier revision", p.Owner()).
			Then(`Fix its source and apply it again, or remove it with "%s".`, suggest.On(p.Owner(), "delete"))
	}
	if stable, err := p.FindRevision(status.Rollout.Stable); err == nil && stable.Revision != p.Revision {
		return stable, nil
	}
	if RollbackTarget(status.History[0]) != "" {
		return v1alpha1.RevisionStatus{}, failure.New("revision %s is itself a rollback, so the one before it is what was undone", p.Revision).
			Then(`Choose one from "%s", and run "%s".`, suggest.On(p.Owner(), "history"), suggest.On(p.Owner(), "rollback", "REVISION"))
	}
	return status.History[1], nil
}

// RollbackTarget returns the revision that r rolled back to, or "" if r is not a rollback.
func RollbackTarget(r v1alpha1.RevisionStatus) string {
	rest, is := strings.CutPrefix(r.Cause, "rolled back to ")
	if !is {
		return ""
	}
	target, _, _ := strings.Cut(rest, " ")
	return target
}

// hasSameObjectsAsPrevious reports whether a revision has the objects of the one before it.
func hasSameObjectsAsPrevious(r v1alpha1.RevisionStatus) bool {
	first, rest, _ := strings.Cut(r.Cause, " ")
	return first == "restarted" || strings.HasPrefix(rest, "issued again ")
}

// ActiveRollback returns the rollback because of which the current revision differs from the sources, or nil.
func ActiveRollback(status *v1alpha1.PlacementStatus) *v1alpha1.RevisionStatus {
	history := status.History
	fromSources := slices.IndexFunc(history, func(r v1alpha1.RevisionStatus) bool { return !hasSameObjectsAsPrevious(r) && RollbackTarget(r) == "" })
	var rollback *v1alpha1.RevisionStatus
	// Follow the chain of rollbacks to the revision that the content came from. The history is newest first, so one pass suffices.
	wanted := ""
	for i, r := range history {
		switch {
		case wanted != "" && r.Revision != wanted:
		case i == fromSources:
			return nil
		case hasSameObjectsAsPrevious(r):
			wanted = ""
		case RollbackTarget(r) == "":
			return rollback
		default:
			wanted = RollbackTarget(r)
			if rollback == nil {
				rollback = &history[i]
			}
		}
	}
	return rollback
}
