package rollout

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// startStage returns the status of a stage that an edit has added or renamed, and gives it its passes. It goes on from the stage
// that its clusters were in. If that would put it ahead of an approval or a check before it, or is not known, it starts from the last stage.
func (p *pipeline) startStage(in *Input, s *stage) v1alpha1.StageStatus {
	hasPassedGates := func(name string) bool {
		return !slices.ContainsFunc(p.stages[:s.index], func(earlier *stage) bool {
			return earlier.isGated() && !p.progress.HasPassed(name, earlier.Name)
		})
	}
	origin, isKnown := findOrigin(in, s)
	if !isKnown || !hasPassedGates(origin.Revision) {
		if origin, isKnown = in.Previous.stageNamed(v1alpha1.RestStage); !isKnown {
			origin.Revision = p.stable
			origin.Previous = in.Previous.Previous
		}
	}
	for _, r := range p.history {
		if r.Name == origin.Revision || (p.progress.HasPassed(r.Name, origin.Name) && hasPassedGates(r.Name)) {
			p.progress = p.progress.withPassed(r.Name, s.Name)
		}
	}
	return v1alpha1.StageStatus{Name: s.Name, Revision: origin.Revision, Previous: origin.Previous, Settled: origin.Settled}
}

// findOrigin returns the stage that was on the oldest revision among a new stage's clusters. Of several
// it prefers one that the edit has removed, and then the last.
func findOrigin(in *Input, s *stage) (origin v1alpha1.StageStatus, isKnown bool) {
	var oldest string
	for _, m := range s.members {
		if has := stampOf(in.Works[m.Name]).Revision; has != "" && (oldest == "" || revision.Number(has) < revision.Number(oldest)) {
			oldest = has
		}
	}
	for _, last := range in.Previous.Stages {
		if oldest == "" || (last.Revision != oldest && last.Target != oldest) {
			continue
		}
		if in.Rules.indexOf(last.Name) < 0 {
			return last, true
		}
		origin = last
		isKnown = true
	}
	return origin, isKnown
}
