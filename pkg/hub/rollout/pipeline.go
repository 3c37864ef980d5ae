package rollout

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// pipeline is a placement's stages, and how far each revision has come through them. evaluateStages
// makes it, and no later step changes it.
type pipeline struct {
	history  revision.History
	progress Progress
	stable   string
	stages   []*stage
	// clusters are in the order of the schedule.
	clusters []*cluster
	// failed holds, by revision, the clusters on which it has failed, and halted whether that is too many.
	failed map[string][]*cluster
	halted map[string]bool
}

// evaluateStages moves each revision as far as the clusters' readiness and the gates allow.
func evaluateStages(in *Input) *pipeline {
	p := newPipeline(in)
	// A stage's new target changes what its clusters' health means, and so which revisions are halted.
	for {
		p.countFailures(in.Rules)
		s, next := p.advanceStages(in)
		if s == nil {
			break
		}
		p.setTarget(in, s, next)
		for _, other := range p.stages {
			// What a stage has passed may have lost its proof with that.
			if p.shouldCheck(other) && !other.checks.isRunning {
				p.observeStage(in, other)
			}
		}
	}
	p.recordStable()
	for _, s := range p.stages {
		s.observeDesired(in, p.history)
	}
	return p
}

// newPipeline returns the stages as they were left, with their clusters as they are now.
func newPipeline(in *Input) *pipeline {
	p := &pipeline{
		history: in.History, progress: in.Previous.Progress, stable: in.Previous.Stable,
		clusters: make([]*cluster, len(in.Schedule.Chosen)),
	}
	members := make([][]member, len(in.Rules.stages))
	for i, chosen := range in.Schedule.Chosen {
		index, err := in.Rules.stageOf(chosen)
		members[index] = append(members[index], member{Cluster: chosen, index: i, stageErr: err})
	}
	for i := range in.Rules.stages {
		p.stages = append(p.stages, &stage{stageRule: &in.Rules.stages[i], index: i, members: members[i]})
	}

	var before *stage
	for _, s := range p.stages {
		s.status = p.rememberedStatus(in, s)
		s.before = before
		s.blocksWhileEmpty = p.shouldBlockWhileEmpty(in, s)
		if s.hasClusters() || s.blocksWhileEmpty {
			before = s
		}
	}
	if in.Rules.HasStages() {
		p.inheritPasses()
		p.applyExpedites()
	}
	for _, s := range p.stages {
		p.observeStage(in, s)
	}
	return p
}

// rememberedStatus returns what is known of a stage from before.
func (p *pipeline) rememberedStatus(in *Input, s *stage) v1alpha1.StageStatus {
	status := v1alpha1.StageStatus{Name: s.Name, Revision: p.stable}
	if !in.Rules.HasStages() {
		status.Previous = in.Previous.Previous
		if base := p.history.Base().Name; revision.Number(base) >= revision.Number(p.stable) && base != p.stable {
			status.Target = base
		}
		return status
	}
	last, isKnown := in.Previous.stageNamed(s.Name)
	if !isKnown {
		return p.startStage(in, s)
	}
	status.Revision = last.Revision
	status.Previous = last.Previous
	status.Approved = last.Approved
	status.Settled = last.Settled
	status.Checks = last.Checks
	status.Emptied = !s.hasClusters() && (last.Emptied || last.Clusters > 0)
	if _, isStored := p.history.Find(last.Target); isStored && s.hasClusters() {
		status.Target = last.Target
		status.SoakingSince = last.SoakingSince
	}
	return status
}

// inheritPasses gives each revision that was issued again the stages that its content has passed. A
// promotion inherits only those before the ones that it is for, and has to pass the others itself.
func (p *pipeline) inheritPasses() {
	for _, r := range p.history {
		if r.From == "" || len(p.progress[r.Name].Passed) > 0 {
			continue
		}
		var passed []string
		for _, s := range p.stages {
			if (r.Rollback || !r.MayEnter(s.Name)) && p.hasContentPassed(r, s) {
				passed = append(passed, s.Name)
			}
		}
		if len(passed) > 0 {
			p.progress = p.progress.withPassed(r.Name, passed...)
		}
	}
}

// applyExpedites notes the stages in which a revision was expedited from its creation.
func (p *pipeline) applyExpedites() {
	for _, r := range p.history {
		if len(r.Expedited) > 0 && len(p.progress[r.Name].Expedited) == 0 {
			p.progress = p.progress.withExpedited(r.Name, r.Expedited)
		}
	}
}

// countFailures finds the revisions that have failed on too many clusters.
func (p *pipeline) countFailures(rules *Rules) {
	p.failed = map[string][]*cluster{}
	p.halted = map[string]bool{}
	for _, s := range p.stages {
		for _, c := range s.failed {
			p.failed[c.revision] = append(p.failed[c.revision], c)
		}
	}
	if !rules.haltsOnFailure() {
		return
	}
	for name, failed := range p.failed {
		hasOnlyFailures := func(s *stage) bool { return s.ownRevision() == name && s.hasOnlyFailures() }
		if len(failed) > scale(rules.spec.MaxFailures, len(p.clusters), false) || slices.ContainsFunc(p.stages, hasOnlyFailures) {
			p.halted[name] = true
		}
	}
}

// advanceStages sets each stage's state, in order. It stops at a stage that is to take another revision, and returns both.
func (p *pipeline) advanceStages(in *Input) (*stage, string) {
	for _, s := range p.stages {
		s.waits = nil
		if !s.hasClusters() {
			p.advanceEmpty(s)
			continue
		}
		p.advanceTarget(in, s)
		candidate, next := p.findNext(s)
		if next != "" && p.canTake(in, s, next) {
			return s, next
		}
		if s.status.Target != "" && !s.open && !s.hasClusterAt(s.status.Target) {
			// It was stopped before it began, so the stage is free to take an earlier one.
			return s, ""
		}
		s.status.Candidate = candidate
		if next != "" && in.Wanted[next] == nil {
			// The next pass reads the candidate's content.
			s.status.Candidate = next
		}
		s.desired = p.desiredIn(s)
		p.awaitNext(s, next)
	}
	return nil, ""
}

// setTarget has a stage take a revision, or none if that is "".
func (p *pipeline) setTarget(in *Input, s *stage, target string) {
	// The stage's clusters are about to stop showing the failure, which must still keep the revision from later stages.
	for _, c := range s.failed {
		isLeftBehind := c.revision != target && p.halted[c.revision] && !p.hasFinished(c.revision)
		if isLeftBehind && len(p.progress[c.revision].Passed) > 0 {
			p.progress = p.progress.with(c.revision, func(entry *v1alpha1.RevisionProgress) { entry.Passed = nil })
		}
	}
	s.status.Target = target
	s.status.SoakingSince = nil
	p.observeStage(in, s)
}

// recordPass notes that a revision has passed a stage.
func (p *pipeline) recordPass(s *stage, name string) {
	r, _ := p.history.Find(name)
	goesBack := r.Rollback && p.history.OriginalNumber(name) < p.history.OriginalNumber(s.status.Revision)
	if !goesBack && !p.haveSameContent(name, s.status.Revision) {
		s.status.Previous = s.status.Revision
	}
	s.status.Revision = name
	s.status.Target = ""
	if len(p.stages) > 1 {
		p.progress = p.progress.withPassed(name, s.Name)
	}
}

// recordStable notes a revision that has passed the last stage, once no other is still taking it.
func (p *pipeline) recordStable() {
	last := p.lastWithClusters()
	if last == nil {
		return
	}
	name := last.status.Revision
	isBeingTaken := slices.ContainsFunc(p.stages, func(s *stage) bool { return s.status.Target == name })
	if name == "" || revision.Number(name) < revision.Number(p.stable) || isBeingTaken || p.halted[name] {
		return
	}
	if r, isStored := p.history.Find(name); isStored {
		p.recordOnEmptyStages(r, last)
	}
	p.stable = name
}

func (p *pipeline) lastWithClusters() *stage {
	for _, s := range slices.Backward(p.stages) {
		if s.hasClusters() {
			return s
		}
	}
	return nil
}

// hasFinished reports whether a revision has passed the last stage.
func (p *pipeline) hasFinished(name string) bool {
	last := p.lastWithClusters()
	hasPassedLast := last != nil && p.progress.HasPassed(name, last.Name) && revision.Number(name) <= revision.Number(p.stable)
	return name == p.stable || hasPassedLast
}

// isAtRest reports whether every revision has gone as far as it will.
func (p *pipeline) isAtRest() bool {
	return len(p.clusters) > 0 && len(p.halted) == 0 && !slices.ContainsFunc(p.stages, func(s *stage) bool { return !s.isAtRest() })
}

func (p *pipeline) stageNamed(name string) *stage {
	if i := slices.IndexFunc(p.stages, func(s *stage) bool { return s.Name == name }); i >= 0 {
		return p.stages[i]
	}
	return nil
}

func (p *pipeline) haveSameContent(a, b string) bool {
	first, isStored := p.history.Find(a)
	second, _ := p.history.Find(b)
	return isStored && first.Digest == second.Digest
}
