package rollout

import (
	"time"

	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Reissue returns the revision that a plan asks for, if any, and the one whose content it is to have.
func (p *Plan) Reissue(in Input, suffix string) (from string, r revision.Revision, due bool) {
	switch {
	case p.RollBack != "":
		from, r = p.RollBack, revision.Revision{Cause: "rolled back to " + p.RollBack + " because " + p.Failure, Rollback: true, Automatic: true}
	case p.Renumber > 0:
		r = in.History.Current()
		from, r.Cause = r.Name, r.Name+" issued again above the number that its Works carry"
	default:
		return "", r, false
	}
	r.Name = in.NextRevision(p.Renumber, suffix)
	return from, r, true
}

// NextRevision returns a name whose number is higher than above, and than any in History, Previous and Works.
func (in Input) NextRevision(above int64, suffix string) string {
	highest := max(above, revision.Number(in.History.Current().Name), revision.Number(in.Previous.Revision))
	for _, parts := range in.Works {
		for _, part := range parts {
			highest = max(highest, revision.Number(part.Revision))
		}
	}
	return revision.Name(highest+1, suffix)
}

// InUse returns the revisions that Next may write or count from, beside the newest.
func InUse(previous Memory, existing map[string]works.Parts, now time.Time) map[string]bool {
	inUse := map[string]bool{previous.Stable: true}
	for _, stage := range previous.Stages {
		inUse[stage.Revision] = true
	}
	if baseline := running(previous.LostObjects, now); baseline != nil {
		inUse[baseline.Revision] = true
	}
	for _, parts := range existing {
		for _, part := range parts {
			inUse[part.Revision] = true
		}
	}
	delete(inUse, "")
	return inUse
}
