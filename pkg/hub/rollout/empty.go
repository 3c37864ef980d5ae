package rollout

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// A stage without clusters tests nothing. Mostly that is meant, as when a policy has a stage for clusters
// that a placement does not go to. Where it may be a mistake, a revision needs a confirmation to go on.

// shouldBlockWhileEmpty reports whether a stage has no clusters although it should, and a later one has some.
func (p *pipeline) shouldBlockWhileEmpty(in *Input, s *stage) bool {
	if s.hasClusters() || p.nextWithClusters(s) == nil {
		return false
	}
	if s.MinReachable != nil {
		return !s.mayBeEmpty()
	}
	matches := func(cluster *schedule.Cluster) bool {
		isMatch, _, _ := s.selector.Match(cluster) // An expression that fails matches nothing.
		return isMatch
	}
	return s.status.Emptied || !slices.ContainsFunc(in.Fleet, matches)
}

func (p *pipeline) nextWithClusters(s *stage) *stage {
	later := p.stages[s.index+1:]
	if i := slices.IndexFunc(later, (*stage).hasClusters); i >= 0 {
		return later[i]
	}
	return nil
}

// advanceEmpty sets the state of a stage without clusters.
func (p *pipeline) advanceEmpty(s *stage) {
	s.status.State = v1alpha1.StageEmpty
	s.status.Target = ""
	s.status.Candidate = ""
	if !s.blocksWhileEmpty {
		return
	}
	name, _ := p.findNext(s)
	candidate, isStored := p.history.Find(name)
	next := p.nextWithClusters(s)
	isNeededLater := candidate.MayEnter(next.Name) && revision.Number(name) > revision.Number(next.status.Revision)
	switch {
	case !isStored || !isNeededLater || p.isDirect(candidate, next):
	case p.isDirect(candidate, s) || p.isProven(name, s):
		p.recordPass(s, name)
	case p.halted[name]:
		s.status.Candidate = name
	default:
		s.status.Candidate = name
		s.status.State = v1alpha1.StageAwaitingConfirmation
	}
	s.desired = p.desiredIn(s)
}

// recordOnEmptyStages gives the stages without clusters a revision that has finished in the last one with some. That waits
// for the end of the rollout, so that a cluster which joins one of them earlier still passes its gates.
func (p *pipeline) recordOnEmptyStages(r revision.Revision, last *stage) {
	for _, s := range p.stages {
		if s.hasClusters() {
			continue
		}
		lacksApproval := !p.isDirect(r, s) && p.needsApproval(r, s)
		lacksGate := lacksApproval || p.needsChecks(r, s)
		if lacksGate && s.index > last.index && revision.Number(r.Name) > revision.Number(s.status.Revision) {
			// Otherwise deselecting the last stages for a moment would take the revision past this one's approval or checks.
			return
		}
		// A revision that skipped the stages says nothing about whether this one is meant to be empty.
		isAccepted := !s.isGated() || p.progress.isApproved(r.Name, s.Name)
		if r.Name != p.stable && isAccepted && !p.isDirect(r, last) {
			s.status.Emptied = false
		}
		if !lacksApproval && revision.Number(r.Name) > revision.Number(s.status.Revision) {
			p.recordPass(s, r.Name)
		}
	}
}

// emptyStageConfirmation returns the confirmation that the first empty stage waits for, or nil.
func (p *pipeline) emptyStageConfirmation() *Confirmation {
	i := slices.IndexFunc(p.stages, func(s *stage) bool { return s.status.State == v1alpha1.StageAwaitingConfirmation })
	if i < 0 {
		return nil
	}
	s := p.stages[i]
	confirmation := &Confirmation{Revision: s.status.Candidate, Stage: s.Name}
	confirmation.Message = fmt.Sprintf("stage %s %s, so revision %s would go on to stage %s without passing it",
		s.Name, s.describeEmptiness(), s.status.Candidate, p.nextWithClusters(s).Name)
	confirmation.Token = tokenFor([]any{s.Name, s.status.Candidate})
	if s.isGated() {
		confirmation.Token = v1alpha1.GatesTokenPrefix + confirmation.Token
	}
	return confirmation
}

func (s *stage) describeEmptiness() string {
	switch {
	case s.status.Emptied:
		return "has lost its clusters"
	case s.MinReachable != nil:
		return "sets minReachable and has no cluster"
	}
	return "has a selector that matches no cluster"
}

// withPassedStage returns the memory after a revision has been confirmed past an empty stage.
func (m Memory) withPassedStage(name, stage string) Memory {
	m.Progress = m.Progress.withPassed(name, stage).withApproval(name, stage)
	m.Stages = slices.Clone(m.Stages)
	for i := range m.Stages {
		if status := &m.Stages[i]; status.Name == stage {
			status.Previous = cmp.Or(status.Revision, status.Previous)
			status.Revision = name
		}
	}
	return m
}
