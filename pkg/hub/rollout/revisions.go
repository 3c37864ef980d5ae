package rollout

import (
	"slices"
	"time"

	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Reissue asks for a stored revision's content as a new revision.
type Reissue struct {
	// From names the stored revision.
	From string
	// Undoes names the revision that a rollback replaces.
	Undoes string
	// Above is a number that the new one's must exceed, beside all that are in use.
	Above int64
	// Revision has the new one's cause and marks, and no name yet.
	Revision revision.Revision
	// RestartsWorkloads has the new one restart its Deployments, StatefulSets and DaemonSets.
	RestartsWorkloads bool
}

func reissueRenumbered(base revision.Revision, above int64) Reissue {
	renumbered := base
	renumbered.Cause = base.Name + " issued again above the number that its Works carry"
	return Reissue{From: base.Name, Above: above, Revision: renumbered}
}

// renumberAbove returns the number that the base revision must be issued above, if some Works carry a revision that
// the hub does not have and all of those have the base's content, so that nothing needs confirming. Otherwise it is 0.
func renumberAbove(clusters []*cluster) (above int64) {
	for _, c := range clusters {
		if c.isNewerThanHub {
			if !c.current {
				return 0
			}
			above = max(above, revision.Number(c.stamp.Revision))
		}
	}
	return above
}

// InUse returns the revisions that Next may write or count from.
func InUse(previous Memory, history revision.History, existing map[string]works.Parts, now time.Time) map[string]bool {
	inUse := map[string]bool{previous.Stable: true}
	inUse[history.Current().Name] = true
	inUse[history.Base().Name] = true
	for _, r := range history {
		// One pass can make several rollbacks.
		inUse[r.Name] = inUse[r.Name] || (r.From != "" && revision.Number(r.Name) > revision.Number(previous.Revision))
	}
	for _, stage := range previous.Stages {
		for _, name := range []string{stage.Revision, stage.Target, stage.Candidate, stage.Desired} {
			inUse[name] = true
		}
		for _, r := range history {
			isOrdered := previous.Progress.isApproved(r.Name, stage.Name) || previous.Progress.isExpedited(r.Name, stage.Name)
			isLetIn := isOrdered || (isRollback(r) && r.MayEnter(stage.Name))
			inUse[r.Name] = inUse[r.Name] || (isLetIn && stage.Clusters > 0 && revision.Number(r.Name) > revision.Number(ownRevision(stage)))
		}
	}
	if isRunning(previous.LostObjects, now) {
		inUse[previous.LostObjects.Revision] = true
	}
	for _, parts := range existing {
		for _, part := range parts {
			inUse[part.Revision] = true
		}
	}
	delete(inUse, "")
	return inUse
}

// Needs reports whether a revision must be kept for a stage: that runs it, waits for it or would be rolled
// back to it, or it is one of several rollbacks in a row, which says what must not come back unapproved.
func (m Memory) Needs(r revision.Revision, history revision.History) bool {
	for _, stage := range m.Stages {
		own, _ := history.Find(stage.Revision)
		isEarlierRollback := r.Rollback && r.SkipsFirstStage && r.MayEnter(stage.Name) && own.Rollback
		if isEarlierRollback && revision.Number(r.Name) > revision.Number(stage.Previous) {
			return true
		}
		if slices.Contains([]string{stage.Revision, stage.Previous, stage.Target, stage.Candidate, stage.Desired}, r.Name) {
			return true
		}
	}
	return false
}
