package rollout

import (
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

func reissueStable(stable, failure string) *Reissue {
	return &Reissue{From: stable, Revision: revision.Revision{Cause: "rolled back to " + stable + " because " + failure, Rollback: true, Automatic: true}}
}

func reissueRenumbered(target revision.Revision, above int64) *Reissue {
	renumbered := target
	renumbered.Cause = target.Name + " issued again above the number that its Works carry"
	return &Reissue{From: target.Name, Above: above, Revision: renumbered}
}

// renumberAbove returns the number that the target must be issued above, if some Works carry a newer
// revision and all of those have the target's content, so that nothing needs confirming. Otherwise it is 0.
func renumberAbove(clusters []*cluster) (above int64) {
	for _, c := range clusters {
		if c.newerThanTarget {
			if !c.current {
				return 0
			}
			above = max(above, revision.Number(c.stamp.Revision))
		}
	}
	return above
}

// InUse returns the revisions that Next may write or count from, beside the newest.
func InUse(previous Memory, existing map[string]works.Parts, now time.Time) map[string]bool {
	inUse := map[string]bool{previous.Stable: true}
	for _, stage := range previous.Stages {
		inUse[stage.Revision] = true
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
