package view

import (
	"cmp"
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

// PreviousRevision returns the revision that all stages go back to when none is named: the last that
// finished or, if that is the leading one, what the clusters ran before it.
func (p *Placement) PreviousRevision() (v1alpha1.RevisionStatus, error) {
	status := p.Object.GetStatus()
	leading := HistoryEntry(status, LeadingRevision(status))
	if RollbackTarget(leading) != "" {
		return v1alpha1.RevisionStatus{}, p.alreadyRolledBackError(leading.Revision)
	}
	var last v1alpha1.StageStatus
	for _, stage := range status.Stages {
		if stage.Clusters > 0 {
			last = stage
		}
	}
	finished := status.Rollout.Stable
	if IsGoingBack(status, &last) {
		// What finished last is being undone there, and must not return.
		finished = last.Target
	}
	if entry := HistoryEntry(status, finished); entry.Revision != "" && !Delivers(status, finished, leading.Revision) {
		return entry, nil
	}
	if previous := cmp.Or(last.Previous, status.Rollout.Previous); previous != "" {
		return p.FindRevision(previous)
	}
	earlier := slices.DeleteFunc(slices.Clone(status.History), func(r v1alpha1.RevisionStatus) bool {
		return revision.Number(r.Revision) >= revision.Number(leading.Revision)
	})
	if len(earlier) == 0 {
		return v1alpha1.RevisionStatus{}, failure.New("%s has no earlier revision", p.Owner()).
			Then(`Fix its source and apply it again, or remove it with "%s".`, suggest.On(p.Owner(), "delete"))
	}
	// Revisions of earlier releases do not say what they have passed.
	return earlier[max(slices.IndexFunc(earlier, func(r v1alpha1.RevisionStatus) bool { return len(r.Passed) > 0 }), 0)], nil
}

// PreviousRevisionIn returns the revision that one stage goes back to when none is named: what it ran
// before the one that it is taking or has.
func (p *Placement) PreviousRevisionIn(name string) (v1alpha1.RevisionStatus, error) {
	status := p.Object.GetStatus()
	stage := cmp.Or(StageNamed(status, name), &v1alpha1.StageStatus{})
	if running := RunningRevision(stage); RollbackTarget(HistoryEntry(status, running)) != "" {
		return v1alpha1.RevisionStatus{}, p.alreadyRolledBackError(running, "--stage", suggest.Name(name))
	}
	previous := stage.Previous
	if stage.Target != "" {
		previous = stage.Revision
	}
	if entry := HistoryEntry(status, previous); entry.Revision != "" {
		return entry, nil
	}
	return v1alpha1.RevisionStatus{}, failure.New("no earlier revision of %s is known to have run in stage %s", p.Owner(), name).
		Then(`Choose one from "%s", and run "%s".`, suggest.On(p.Owner(), "history"), suggest.On(p.Owner(), "rollback", "REVISION", "--stage", suggest.Name(name)))
}

func (p *Placement) alreadyRolledBackError(rollback string, flags ...string) error {
	return failure.New("revision %s is itself a rollback, so the one before it is what was undone", rollback).
		Then(`Choose one from "%s", and run "%s".`, suggest.On(p.Owner(), "history"), suggest.On(p.Owner(), "rollback", append([]string{"REVISION"}, flags...)...))
}

// RunningRevision returns the revision that a stage is taking or, if none, that it has.
func RunningRevision(stage *v1alpha1.StageStatus) string { return cmp.Or(stage.Target, stage.Revision) }

// IsGoingBack reports whether a stage is taking a rollback.
func IsGoingBack(status *v1alpha1.PlacementStatus, stage *v1alpha1.StageStatus) bool {
	return RollbackTarget(HistoryEntry(status, stage.Target)) != ""
}

// MayEnter reports whether a revision is meant for a stage.
func MayEnter(r v1alpha1.RevisionStatus, stage string) bool {
	return len(r.Stages) == 0 || slices.Contains(r.Stages, stage)
}

// Origin returns the revision in which the sources first gave a revision's objects. That is another one for a
// rollback, a restart, and a revision that was issued again.
func Origin(status *v1alpha1.PlacementStatus, name string) string {
	// The history is newest first, so one pass follows the whole chain.
	for i, r := range status.History {
		switch from := cmp.Or(r.From, RollbackTarget(r)); {
		case r.Revision != name:
		case from != "":
			name = from
		case hasSameObjectsAsPrevious(r) && i+1 < len(status.History):
			name = status.History[i+1].Revision
		}
	}
	return name
}

// Delivers reports whether a revision is the wanted one, or a later issue of its objects.
func Delivers(status *v1alpha1.PlacementStatus, name, wanted string) bool {
	return name != "" && revision.Number(name) >= revision.Number(wanted) && Origin(status, name) == Origin(status, wanted)
}

// IsFromSources reports whether a change of the sources made a revision, and not an order or a failure.
func IsFromSources(r v1alpha1.RevisionStatus) bool {
	return r.From == "" && RollbackTarget(r) == "" && !hasSameObjectsAsPrevious(r)
}

// RollbackTarget returns the revision that r rolled back to, or "" if r is not a rollback.
func RollbackTarget(r v1alpha1.RevisionStatus) string { return revision.RollbackTarget(r.Cause) }

// hasSameObjectsAsPrevious reports whether a revision has the objects of the one before it.
func hasSameObjectsAsPrevious(r v1alpha1.RevisionStatus) bool {
	first, rest, _ := strings.Cut(r.Cause, " ")
	return first == "restarted" || strings.HasPrefix(rest, "issued again ")
}

// RestoringRevision returns the revision that the next change builds on, if that still has parts which a
// rollback restored, or nil.
func RestoringRevision(status *v1alpha1.PlacementStatus) *v1alpha1.RevisionStatus {
	if i := slices.IndexFunc(status.History, func(r v1alpha1.RevisionStatus) bool { return len(r.Restored) > 0 }); i >= 0 {
		return &status.History[i]
	}
	return nil
}

// ActiveRollback returns the rollback of all stages because of which the placement differs from its sources, or nil.
// If that is no longer kept, it returns the revision that has what it restored.
func ActiveRollback(status *v1alpha1.PlacementStatus) *v1alpha1.RevisionStatus {
	restoring := RestoringRevision(status)
	if restoring == nil {
		return rollbackOfEarlierRelease(status)
	}
	for i, r := range status.History {
		if RollbackTarget(r) != "" && revision.Number(r.Revision) <= revision.Number(restoring.Revision) {
			return &status.History[i]
		}
	}
	return restoring
}

// rollbackOfEarlierRelease is ActiveRollback for revisions that say neither where they are from nor what they restore.
func rollbackOfEarlierRelease(status *v1alpha1.PlacementStatus) *v1alpha1.RevisionStatus {
	history := status.History
	if len(history) == 0 || history[0].From != "" {
		return nil
	}
	if i := slices.IndexFunc(history, IsFromSources); i >= 0 && history[i].Revision == Origin(status, history[0].Revision) {
		return nil
	}
	if i := slices.IndexFunc(history, func(r v1alpha1.RevisionStatus) bool { return RollbackTarget(r) != "" }); i >= 0 {
		return &history[i]
	}
	return nil
}
