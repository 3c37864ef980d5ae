package follow

import (
	"cmp"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// StageNames returns the stages that are in force, with "rest" if that has clusters.
func StageNames(placement v1alpha1.Placement) (names []string) {
	for _, stage := range v1alpha1.RolloutInForce(placement).Stages {
		names = append(names, stage.Name)
	}
	if rest := view.StageNamed(placement.GetStatus(), v1alpha1.RestStage); rest != nil && rest.Clusters > 0 {
		names = append(names, rest.Name)
	}
	return names
}

// A route is one revision's way through the stages, as far as a goal cares.
type route struct {
	status *v1alpha1.PlacementStatus
	// own is the revision. Its other fields are empty if it is no longer kept.
	own v1alpha1.RevisionStatus
	// required are the stages that must pass it, and before those that it has yet to pass to get there.
	before, required []v1alpha1.StageStatus
}

// routeOf returns a revision's way from one stage to another. "" is the first or the last. An empty stage tests
// nothing, so if all up to the last are empty, the first later stage with clusters is required.
func routeOf(status *v1alpha1.PlacementStatus, name, first, last string) route {
	r := route{status: status, own: view.HistoryEntry(status, name)}
	r.own.Revision = name
	hasBegun, hasEnded := view.StageNamed(status, first) == nil, false
	for _, stage := range status.Stages {
		if hasEnded && len(r.required) > 0 {
			break
		}
		hasBegun = hasBegun || stage.Name == first
		hasEnded = hasEnded || stage.Name == last
		switch {
		case stage.State == v1alpha1.StageEmpty:
		case hasBegun:
			r.required = append(r.required, stage)
		case view.MayEnter(r.own, stage.Name) && !slices.Contains(r.own.Passed, stage.Name) && !slices.Contains(r.own.Expedited, first):
			r.before = append(r.before, stage)
		}
	}
	return r
}

// finalIn returns the revision that a stage ends on if every gate opens.
func (r route) finalIn(stage v1alpha1.StageStatus) string {
	return cmp.Or(stage.Desired, r.status.Revision)
}

// wantedIn returns the earliest revision that a stage must pass. One that the revision is not meant for must come to rest.
func (r route) wantedIn(stage v1alpha1.StageStatus) string {
	if view.MayEnter(r.own, stage.Name) {
		return r.own.Revision
	}
	return r.finalIn(stage)
}

func (r route) hasPassed(stage v1alpha1.StageStatus) bool {
	// Without a target, a stage's state is about the revision that it has.
	isUnsettled := stage.Target == "" && (stage.State == v1alpha1.StageFailed || stage.State == v1alpha1.StageAwaitingWindow)
	return stage.Revision != "" && revision.Number(stage.Revision) >= revision.Number(r.wantedIn(stage)) && !isUnsettled
}

// remaining returns the stages that the revision has yet to pass, in order.
func (r route) remaining() []v1alpha1.StageStatus {
	return slices.DeleteFunc(slices.Concat(r.before, r.required), r.hasPassed)
}

// isComplete reports whether the required stages have passed the revision. Without stages, it must have finished.
func (r route) isComplete() bool {
	counts := r.status.Clusters
	if len(r.status.Stages) == 0 {
		return r.status.Rollout.Stable == r.status.Revision && counts.Healthy > 0 && counts.Healthy == counts.Selected-counts.Unreachable
	}
	// A stage stays passed when its clusters stop answering.
	hasAnswer := counts.Unreachable < counts.Selected
	return hasAnswer && len(r.required) > 0 && !slices.ContainsFunc(r.required, func(stage v1alpha1.StageStatus) bool { return !r.hasPassed(stage) })
}

// isHeldBy reports whether a wait is the revision's, or that of a later one which has taken its place.
func (r route) isHeldBy(wait v1alpha1.Wait) bool {
	switch {
	case wait.Revision == "" || wait.Revision == r.own.Revision && wait.Reason == v1alpha1.ReasonHalted:
		return true
	case wait.Stage == "" && len(r.status.Stages) == 0:
		return revision.Number(wait.Revision) >= revision.Number(r.own.Revision)
	}
	return slices.ContainsFunc(r.remaining(), func(stage v1alpha1.StageStatus) bool {
		return cmp.Or(wait.Stage, stage.Name) == stage.Name && r.isAbout(stage, wait.Revision)
	})
}

// isAbout reports whether what becomes of a revision in a stage decides the route there. A later one
// does not while the stage is still taking the route's own.
func (r route) isAbout(stage v1alpha1.StageStatus, name string) bool {
	wanted := r.wantedIn(stage)
	return name == wanted || (revision.Number(name) > revision.Number(wanted) && !r.isAssured(stage))
}

// isAssured reports whether a stage is taking the revision, or will whatever follows it.
func (r route) isAssured(stage v1alpha1.StageStatus) bool {
	isOvertaken := revision.Number(view.RunningRevision(&stage)) > revision.Number(r.own.Revision)
	return stage.Target == r.own.Revision || (slices.Contains(r.own.Approved, stage.Name) && !isOvertaken)
}

// failedStage returns a remaining stage in which the revision has failed, or nil. The hub lists no wait
// for that once there is no cluster left to update.
func (r route) failedStage() *v1alpha1.StageStatus {
	for _, stage := range r.remaining() {
		if stage.State == v1alpha1.StageFailed && r.isAbout(stage, view.RunningRevision(&stage)) {
			return &stage
		}
	}
	return nil
}

// replacement returns the later revision, with other objects, that a stage has taken or waits for in
// place of the route's own, and that stage. It returns "" if there is none.
func (r route) replacement() (name, stageName string) {
	for _, stage := range slices.Concat(r.before, r.required) {
		hasPassedOwn := view.Delivers(r.status, stage.Revision, r.own.Revision) || (r.own.From == "" && slices.Contains(r.own.Passed, stage.Name))
		if hasPassedOwn || r.isAssured(stage) || !view.MayEnter(r.own, stage.Name) {
			continue
		}
		later := cmp.Or(stage.Candidate, view.RunningRevision(&stage))
		if revision.Number(later) > revision.Number(r.own.Revision) && !view.Delivers(r.status, later, r.own.Revision) {
			return later, stage.Name
		}
	}
	return "", ""
}

// overrulingRevision returns the later rollback or promotion that keeps the revision from a required stage, or nil.
func (r route) overrulingRevision() *v1alpha1.RevisionStatus {
	stages := r.required
	if len(r.status.Stages) == 0 {
		stages = []v1alpha1.StageStatus{{}}
	}
	for _, stage := range stages {
		final := r.finalIn(stage)
		if !view.MayEnter(r.own, stage.Name) || view.Delivers(r.status, final, r.own.Revision) {
			continue
		}
		// If the stage ends on an earlier revision, this one was undone on its way there.
		neverArrives := revision.Number(final) < revision.Number(r.own.Revision)
		for i, later := range r.status.History {
			isReturn := view.RollbackTarget(later) != "" || (later.From != "" && later.Revision == final && len(later.Stages) > 0)
			isOther := revision.Number(later.Revision) > revision.Number(r.own.Revision) && !view.Delivers(r.status, later.Revision, r.own.Revision)
			if isReturn && isOther && (neverArrives || view.MayEnter(later, stage.Name)) {
				return &r.status.History[i]
			}
		}
	}
	return nil
}
