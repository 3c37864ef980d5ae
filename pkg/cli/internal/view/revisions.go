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

// Find returns the kept revision that a name or a bare number means.
func (p *Placement) Find(name string) (v1alpha1.RevisionStatus, error) {
	for _, r := range p.Object.GetStatus().History {
		if r.Revision == name || strconv.FormatInt(revision.Number(r.Revision), 10) == name {
			return r, nil
		}
	}
	return v1alpha1.RevisionStatus{}, failure.New("%s has no revision %q", p.Owner(), name).
		Then(`"%s" lists those that are kept.`, suggest.On(p.Owner(), "history"))
}

// Unproven reports whether the current revision has yet to finish its rollout, as an earlier one has.
func (p *Placement) Unproven() bool {
	stable := p.Object.GetStatus().Rollout.Stable
	return stable != "" && stable != p.Revision
}

// Previous returns the revision to go back to when none is named: the last that finished, or
// if that is the current one, the one before it.
func (p *Placement) Previous() (v1alpha1.RevisionStatus, error) {
	status := p.Object.GetStatus()
	if len(status.History) < 2 {
		return v1alpha1.RevisionStatus{}, failure.New("%s has no earlier revision", p.Owner()).
			Then(`Mend its source and apply it again, or remove it with "%s".`, suggest.On(p.Owner(), "delete"))
	}
	if stable, err := p.Find(status.Rollout.Stable); err == nil && stable.Revision != p.Revision {
		return stable, nil
	}
	if RollbackTarget(status.History[0]) != "" {
		return v1alpha1.RevisionStatus{}, failure.New("revision %s is itself a rollback, so the one before it is what was undone", p.Revision).
			Then(`Choose one from "%s", and run "%s".`, suggest.On(p.Owner(), "history"), suggest.On(p.Owner(), "rollback", "REVISION"))
	}
	return status.History[1], nil
}

// RollbackTarget returns the revision that one went back to, or "".
func RollbackTarget(r v1alpha1.RevisionStatus) string {
	rest, is := strings.CutPrefix(r.Cause, "rolled back to ")
	if !is {
		return ""
	}
	target, _, _ := strings.Cut(rest, " ")
	return target
}

// repeats reports whether a revision has the objects of the one before it.
func repeats(r v1alpha1.RevisionStatus) bool {
	first, rest, _ := strings.Cut(r.Cause, " ")
	return first == "restarted" || strings.HasPrefix(rest, "issued again ")
}

// Overruling returns the rollback by which the current revision is not what the sources hold, or nil.
func Overruling(status *v1alpha1.PlacementStatus) *v1alpha1.RevisionStatus {
	history := status.History
	fromSources := slices.IndexFunc(history, func(r v1alpha1.RevisionStatus) bool { return !repeats(r) && RollbackTarget(r) == "" })
	var rollback *v1alpha1.RevisionStatus
	// The history is newest first, so the way to where the content came from only goes down it.
	sought := ""
	for i, r := range history {
		switch {
		case sought != "" && r.Revision != sought:
		case i == fromSources:
			return nil
		case repeats(r):
			sought = ""
		case RollbackTarget(r) == "":
			return rollback
		default:
			if sought = RollbackTarget(r); rollback == nil {
				rollback = &history[i]
			}
		}
	}
	return rollback
}
