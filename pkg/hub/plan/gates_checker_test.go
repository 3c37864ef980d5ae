package plan

import (
	"slices"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

// stageContent is a content in a stage.
type stageContent struct {
	stage   string
	content content
}

// gateEvidence is what the checker has seen of contents and stages. It reads the members and the orders, never the hub's status.
type gateEvidence struct {
	// healthySince holds when a content was first healthy in a stage, and written whether the hub has put it there.
	healthySince map[stageContent]time.Time
	written      map[stageContent]bool
	passedChecks map[stageContent]bool
	// approved and expedited hold what orders have allowed.
	approved, expedited map[stageContent]bool
	// created holds when each content was first seen, and lastEmpty when each stage last had no cluster.
	created   map[content]time.Time
	lastEmpty map[string]time.Time
}

func newGateEvidence() gateEvidence {
	return gateEvidence{
		healthySince: map[stageContent]time.Time{}, written: map[stageContent]bool{}, approved: map[stageContent]bool{}, expedited: map[stageContent]bool{},
		created: map[content]time.Time{}, lastEmpty: map[string]time.Time{}, passedChecks: map[stageContent]bool{},
	}
}

// stages returns the placement's, with the one for the rest.
func (c *checker) stages() []v1alpha1.Stage {
	return append(slices.Clip(c.spec.Stages), v1alpha1.Stage{Name: v1alpha1.RestStage})
}

func (c *checker) stageIndexOf(m *member) int {
	if i := slices.IndexFunc(c.spec.Stages, func(s v1alpha1.Stage) bool { return s.Name == m.stage }); i >= 0 {
		return i
	}
	return len(c.spec.Stages)
}

func (c *checker) observeStages() {
	for _, known := range c.contents {
		if _, isSeen := c.gates.created[known]; !isSeen {
			c.gates.created[known] = c.now
		}
	}
	for i, stage := range c.stages() {
		isEmpty := true
		for _, m := range c.members {
			if c.stageIndexOf(m) != i || !m.selected || m.vanished {
				continue
			}
			isEmpty = false
			if key := (stageContent{stage.Name, m.content}); m.seen != nil && m.seen.Healthy && c.gates.healthySince[key].IsZero() {
				c.gates.healthySince[key] = c.now
			}
		}
		if isEmpty {
			c.gates.lastEmpty[stage.Name] = c.now
		}
	}
}

// order gives an order, and notes what it allows unless it is rejected.
func (c *checker) order(spec v1alpha1.OrderSpec) {
	if c.world.order(spec).State == v1alpha1.OrderRejected {
		return
	}
	for _, stage := range c.stages() {
		key := stageContent{stage.Name, c.contentOf(spec.Revision)}
		if spec.Stage != "" && spec.Stage != stage.Name {
			continue
		}
		c.gates.approved[key] = c.gates.approved[key] || spec.Action == v1alpha1.ActionApprove
		if spec.Action == v1alpha1.ActionExpedite {
			c.gates.expedited[key] = true
		}
	}
}

// checkGates holds that no stage gets a content which has not passed the stage before, unless an order says so.
func (c *checker) checkGates(m *member, step rollout.Step) {
	stages, index := c.stages(), c.stageIndexOf(m)
	own, next := stages[index], c.contentOf(step.Stamp.Revision)
	key := stageContent{own.Name, next}
	wasEmpty := func(stage string) bool { return !c.gates.lastEmpty[stage].Before(c.gates.created[next]) }
	isExpedited := func(stage v1alpha1.Stage) bool { return c.gates.expedited[stageContent{stage.Name, next}] }

	r, _ := c.history.Find(step.Stamp.Revision)
	undoesExpedited := r.Automatic && len(c.gates.expedited) > 0
	if own.Window != nil && !isExpedited(own) && !undoesExpedited {
		c.expect(m.work == nil || c.now.Minute() < 30, "window", m.name, c.now)
	}
	// A stage that was empty is given the revision that has finished, which may have been expedited past it.
	followsExpedited := wasEmpty(own.Name) && slices.ContainsFunc(stages, isExpedited)
	if c.gates.written[key] || isExpedited(own) || followsExpedited {
		c.gates.written[key] = true
		return
	}
	c.gates.written[key] = true
	c.expect(!own.Approval || c.gates.approved[key], "approval", m.name, step)
	for _, before := range slices.Backward(stages[:index]) {
		since, wasHealthy := c.gates.healthySince[stageContent{before.Name, next}]
		if wasEmpty(before.Name) {
			if isExpedited(before) {
				return
			}
			continue
		}
		c.expect(wasHealthy, "failed stage", m.name, "after", before.Name, step)
		c.expect(before.Checks == nil || isExpedited(before) || c.gates.passedChecks[stageContent{before.Name, next}], "check", m.name, step)
		c.expect(before.Soak == nil || isExpedited(before) || c.now.Sub(since) >= before.Soak.Duration, "soak", m.name, step)
		return
	}
}
