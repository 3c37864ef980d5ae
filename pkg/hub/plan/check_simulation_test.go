package plan

import (
	"math/rand/v2"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/checks"
)

// addChecks gives the stages that soak a check, in half of the histories. It has a source of its own, so that the others stay as they are.
func (s *simulation) addChecks(random *rand.Rand) {
	if len(s.spec.Stages) == 0 || random.IntN(2) == 0 {
		return
	}
	s.checkRandom = random
	check := newWorld(checkedSpec(errorsCheck(pick(random, "successes: 1, failures: 1", "successes: 2, delay: 1m")), "", "")).spec.Stages[0].Checks
	for i, stage := range s.spec.Stages {
		if stage.Soak != nil {
			s.spec.Stages[i].Checks = check
		}
	}
}

// happenToChecks makes attempts, and starts or ends what can go wrong with them.
func (s *simulation) happenToChecks() {
	if s.checkRandom == nil {
		return
	}
	switch n := s.checkRandom.IntN(100); {
	case n < 50:
		s.attempt()
	case n < 51:
		s.answerAll(pick(s.checkRandom, noData, serverDown))
	case n < 52:
		s.runner.results = nil
		s.dropMemory()
	case n < 53:
		s.runner.isUnreadable = true
		s.runner.requests = nil
		s.dropMemory()
	case n < 56:
		s.halt = nil
		s.order(v1alpha1.OrderSpec{Action: v1alpha1.ActionRetry, Cluster: pick(s.checkRandom, "", s.members[0].name)})
	case n < 62:
		s.endCheckFaults()
	}
}

func (s *simulation) endCheckFaults() {
	s.runner.answer = nil
	s.runner.isUnreadable = false
}

// attempt makes the attempts that are due, and notes which contents have passed.
func (c *checker) attempt() {
	c.world.attempt()
	for _, request := range c.runner.requests {
		switch result := c.runner.results[request.Key]; {
		case result.ID != request.ID:
		case result.State == v1alpha1.CheckPassed:
			c.gates.passedChecks[stageContent{request.Stage, c.contentOf(request.Revision)}] = true
		case result.State == v1alpha1.CheckFailed:
			c.failedChecks++
		}
	}
}

// checkRequests holds that only what is healthy at a stage's target is measured.
func (c *checker) checkRequests(snapshot *Snapshot, result *Result) {
	for _, request := range result.Checks.Requested() {
		m := c.memberNamed(request.Cluster)
		isTarget := func(stage v1alpha1.StageStatus) bool {
			return stage.Name == m.stage && stage.Target == request.Revision
		}
		c.expect(slices.ContainsFunc(result.Status.Stages, isTarget), "request", "is not for the target", request.Key)
		checked, _ := snapshot.Revisions.History.Find(request.Revision)
		if i := slices.IndexFunc(result.Revisions, func(r NewRevision) bool { return r.Name == request.Revision }); i >= 0 {
			checked = result.Revisions[i].Revision
		}
		c.expect(m.seen.Healthy && !m.seenSilent && m.content == c.contents[checked.Digest], "request", "would measure something else", request.Key)
		c.expect(snapshot.pauses().OnAll() == nil, "request", "during a pause", request.Key)
	}
}

// passingEveryCheck is a planner that takes any result for a pass.
var passingEveryCheck = withSnapshot(func(s *Snapshot) {
	passed := checks.Results{}
	for key, result := range s.Checks.Results {
		result.State = v1alpha1.CheckPassed
		passed[key] = result
	}
	s.Checks.Results = passed
})
