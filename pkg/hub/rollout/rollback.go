package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// stageReturn is stages that go back to one revision's content.
type stageReturn struct {
	to     string
	stages []*stage
	// hasFailure is set if the revision that they leave has failed in one of them.
	hasFailure bool
}

// automaticRollbacks returns the revisions that take the stages which a halted revision has reached back to
// what each ran before. A rollback is never rolled back, and nor is a revision that has finished.
func (p *pipeline) automaticRollbacks(in *Input) []Reissue {
	if in.Rules.spec.OnFailure != v1alpha1.FailureRollback || in.Pauses.OnAll() != nil {
		return nil
	}
	for _, r := range p.history {
		if !p.halted[r.Name] || r.Rollback || p.hasFinished(r.Name) {
			continue
		}
		returns := p.returnsFrom(r.Name)
		if len(returns) == 0 || !returns[len(returns)-1].hasFailure {
			continue
		}
		var reissues []Reissue
		for _, back := range returns {
			reissue := p.reissueRollback(back.to, r.Name, back.stages)
			if len(returns) == 1 && p.isAloneInFlight(r.Name, back) {
				reissue = p.reissueRollback(back.to, r.Name, nil)
			}
			reissue.Revision.Automatic = true
			reissue.Revision.Cause += " because " + describeFailure(r.Name, p.failed[r.Name])
			// What skipped a window on its way in must not wait for one on its way out.
			reissue.Revision.Expedited = slices.DeleteFunc(slices.Clone(p.progress[r.Name].Expedited), func(stage string) bool {
				return !slices.Contains(namesOf(back.stages), stage)
			})
			reissues = append(reissues, reissue)
		}
		return reissues
	}
	return nil
}

// returnsFrom groups the stages that a revision has reached by what they ran before. Those in which it has failed come
// last: if the hub stops after storing only some of the rollbacks, the failure is then still there to cause the others.
func (p *pipeline) returnsFrom(name string) []stageReturn {
	var returns []stageReturn
	for _, s := range p.stages {
		to := s.status.Revision
		if to == name {
			to = s.status.Previous
		}
		_, isStored := p.history.Find(to)
		hasMovedOn := revision.Number(s.ownRevision()) > revision.Number(name) || p.isCancelled(name, s)
		isReached := (s.hasClusters() && s.ownRevision() == name) || s.hasClusterAt(name)
		if !isReached || hasMovedOn || !isStored || p.haveSameContent(to, name) {
			continue
		}
		i := slices.IndexFunc(returns, func(other stageReturn) bool { return p.haveSameContent(other.to, to) })
		if i < 0 {
			i = len(returns)
			returns = append(returns, stageReturn{to: to})
		}
		returns[i].stages = append(returns[i].stages, s)
		returns[i].hasFailure = returns[i].hasFailure || slices.ContainsFunc(s.failed, func(c *cluster) bool { return c.revision == name && c.isKnownToFail() })
	}
	slices.SortStableFunc(returns, func(a, b stageReturn) int {
		switch {
		case a.hasFailure == b.hasFailure:
			return 0
		case a.hasFailure:
			return 1
		}
		return -1
	})
	return returns
}

// isAloneInFlight reports whether every stage that does not go back from a revision has the content that the
// others go back to, and waits for nothing else. One rollback then serves the whole placement.
func (p *pipeline) isAloneInFlight(name string, back stageReturn) bool {
	differs := func(s *stage) bool {
		hasOtherRevision := s.status.Target != "" || cmp.Or(s.status.Candidate, name) != name
		isElsewhere := s.hasClusters() && !slices.Contains(back.stages, s)
		return isElsewhere && (hasOtherRevision || !p.haveSameContent(s.status.Revision, back.to))
	}
	return name == p.history.Base().Name && !slices.ContainsFunc(p.stages, differs)
}

// reissueRollback returns the request for a rollback in some stages, or with none in all.
func (p *pipeline) reissueRollback(to, undone string, stages []*stage) Reissue {
	reissue := p.reissueFor(to, stages)
	reissue.Undoes = undone
	reissue.Revision.Rollback = true
	reissue.Revision.Cause = "rolled back to " + to
	switch names := reissue.Revision.Stages; len(names) {
	case 0:
	case 1:
		reissue.Revision.Cause += " in stage " + names[0]
	default:
		reissue.Revision.Cause += " in stages " + strings.Join(names, ", ")
	}
	return reissue
}

// reissueFor returns the request for a revision with a stored one's content, for some stages or with none for all.
func (p *pipeline) reissueFor(from string, stages []*stage) Reissue {
	next := revision.Revision{From: from}
	if len(stages) > 0 && len(stages) < len(p.stages) {
		next.Stages = namesOf(stages)
		next.SkipsFirstStage = slices.ContainsFunc(p.stages[:stages[0].index], (*stage).hasClusters)
	}
	return Reissue{From: from, Revision: next}
}

// decideRollback decides a Rollback order for one stage, or with nil for all.
func (p *pipeline) decideRollback(to revision.Revision, s *stage) Decision {
	hasContent := func(s *stage) bool {
		return !s.hasClusters() || p.haveSameContent(s.desired, to.Name) && p.haveSameContent(s.ownRevision(), to.Name)
	}
	if s == nil {
		// After an automatic rollback, an order for the same content says that a person accepts it.
		hasNoEffect := p.haveSameContent(p.history.Base().Name, to.Name) && !p.history.Current().Automatic
		if hasNoEffect && !slices.ContainsFunc(p.stages, func(s *stage) bool { return !hasContent(s) }) {
			return reject("the placement already has the content of revision %s", to.Name)
		}
		return Decision{Reissue: new(p.reissueRollback(to.Name, p.history.Base().Name, nil))}
	}
	switch {
	case !s.hasClusters():
		return reject("stage %s has no clusters", s.Name)
	case p.haveSameContent(s.ownRevision(), to.Name) && s.status.Candidate == "":
		return reject("stage %s already has the content of revision %s", s.Name, to.Name)
	case !p.hasContentPassed(to, s) && s.before != nil && !p.hasContentPassed(to, s.before):
		return notPassed(to, s.before)
	}
	undone := s.ownRevision()
	if p.haveSameContent(undone, to.Name) {
		undone = s.status.Candidate
	}
	return Decision{Reissue: new(p.reissueRollback(to.Name, undone, []*stage{s}))}
}

func namesOf(stages []*stage) []string {
	names := make([]string, len(stages))
	for i, s := range stages {
		names[i] = s.Name
	}
	return names
}

func reject(format string, args ...any) Decision {
	return Decision{Rejection: fmt.Sprintf(format, args...)}
}
