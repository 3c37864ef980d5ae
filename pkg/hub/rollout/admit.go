package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// need is a step that would be taken if there were no gates. cluster is nil if it is not chosen.
type need struct {
	Step
	cluster *cluster
}

// goalOf returns the revision that a cluster is to have: the target if its stage is open,
// else the one that its stage is on, and never an older one than it has.
func (p *planner) goalOf(c *cluster) string {
	s := c.stage
	goal := s.status.Revision
	switch {
	case c.unstaged:
		return ""
	case p.outnumbers(c):
		return c.stamp.Revision
	case s.open && (!c.absent() || p.emptied(c)):
		goal = p.target.Name
	case !c.absent():
		// Nothing is gained by a detour, and only the target's removals are ever put up for confirmation.
		if c.current || p.shrinks(c, goal) {
			return c.stamp.Revision
		}
	case !p.Rules.staged() && goal == "":
		// A first delivery goes everywhere at once.
		goal = p.target.Name
	case s.open && !p.halted && !s.nextWindow(p.Now).After(p.Now):
		goal = p.target.Name
	}
	if revision.Number(c.stamp.Revision) > revision.Number(goal) {
		return c.stamp.Revision
	}
	return goal
}

// neededSteps returns what it takes to bring every cluster to its goal, and the others off the placement.
func (p *planner) neededSteps() []need {
	wanted, byName := make(map[string]works.Wanted, len(p.clusters)), make(map[string]*cluster, len(p.clusters))
	for _, c := range p.clusters {
		c.goal, byName[c.name] = p.goalOf(c), c
		if want, known := p.Wanted[c.goal][c.name]; known && c.reachable {
			wanted[c.name] = want
		}
	}
	var needs []need
	goal := func(cluster string) revision.Revision {
		found, _ := p.History.Find(byName[cluster].goal)
		return found
	}
	steps, _ := comparison{p.Schedule, wanted, p.Works, p.Dependencies, goal}.needs()
	for _, step := range steps {
		needs = append(needs, need{step, byName[step.Cluster]})
	}
	// Works that already hold their goal's content lack only its label.
	for _, c := range p.clusters {
		want, known := wanted[c.name]
		if known && want.Blocked == nil && c.parts.Hold(want) && !c.parts.At(c.goal) {
			needs = append(needs, need{Step{Cluster: c.name, Action: Write}, c})
		}
	}
	return needs
}

// admit turns into steps the needs that pauses, the halt, windows and the budget allow.
func (p *planner) admit(needs []need) {
	slots := p.slotsTaken(needs)
	for _, n := range needs {
		c, step := n.cluster, n.Step
		if paused := p.pauses.On(n.Cluster); paused != nil && n.Action != Release {
			p.Waiting[n.Cluster], p.busy = paused, p.busy || p.pauses[""] != ""
			continue
		}
		if c != nil {
			step.Stamp = works.Stamp{Revision: c.goal, Delivered: c.stamp.Delivered, Written: p.writeTime()}
		}
		switch {
		case c == nil:
		case c.absent():
			step.Stamp.Delivered, p.busy = step.Stamp.Written, true
		case p.halfWritten(c, c.goal):
			step.Stamp.Written, p.busy = c.stamp.Written, true
		case p.onlyRelabels(c):
			step.Stamp.Written = c.stamp.Written
		case !p.mayStart(c, &slots):
			continue
		}
		p.Steps = append(p.Steps, step)
	}
}

// onlyRelabels reports whether writing a cluster's Works changes nothing on the member.
func (p *planner) onlyRelabels(c *cluster) bool {
	return c.ahead == "" && c.parts.Hold(p.Wanted[c.goal][c.name])
}

// slotsTaken counts the clusters that this rollout has changed and that are not yet ready.
// One that failed gives up its slot, unless it is about to be tried again. First deliveries
// take nothing away, and a cluster that an earlier revision silenced holds up no return to proven content.
func (p *planner) slotsTaken(needs []need) int {
	slots := 0
	for _, c := range p.clusters {
		emptying := c.reachable && len(c.parts) > 0 && p.emptied(c)
		if emptying || (c.updating() && (c.reachable || c.current || c.goal != p.target.Name || !p.proven(c.stage))) {
			slots++
		}
		p.busy = p.busy || (c.condition == underWay && (c.reachable || c.current))
	}
	for _, n := range needs {
		if c := n.cluster; c != nil && c.condition == failed && !c.first() && !p.onlyRelabels(c) && p.pauses.On(c.name) == nil {
			slots++
		}
	}
	return slots
}

// mayStart reports whether a cluster's update may start now, and takes a slot if it needs one.
func (p *planner) mayStart(c *cluster, slots *int) bool {
	s := c.stage
	p.busy = true
	if p.halted {
		p.withheld++
		return false
	}
	if !p.inWindow(s) {
		return false
	}
	// What is unhealthy already has nothing to lose. A member that holds a regressed Work is not that.
	if !c.healthy && c.ahead == "" {
		return true
	}
	budget := p.budget(s)
	if c.updating() {
		// It has a slot, in which it is waiting out minReady.
		return *slots <= budget
	}
	if *slots >= budget {
		return false
	}
	*slots++
	return true
}

// budget returns how many clusters may be updating while one of a stage starts.
func (p *planner) budget(s *stage) int {
	if s.MaxUnavailable != nil {
		return scale(s.MaxUnavailable, len(s.clusters), true)
	}
	return scale(cmp.Or(p.Rules.spec.MaxUnavailable, &defaultBudget), len(p.clusters), true)
}

func (p *planner) inWindow(s *stage) bool {
	opens := s.nextWindow(p.Now)
	if !opens.After(p.Now) {
		return true
	}
	if state := s.status.State; state == v1alpha1.StageUpdating || state == v1alpha1.StagePassed {
		s.wait(v1alpha1.StageAwaitingWindow, "stage %s waits for its window, which opens at %s", s.Name, opens.Format(time.RFC3339))
	}
	p.recheckAt(opens)
	return false
}

// conclude says what the rollout waits for, and remembers what it has achieved.
func (p *planner) conclude() {
	for _, s := range p.stages {
		if s.open && s.pending > 0 {
			p.inWindow(s)
		}
		if p.Rules.staged() {
			p.Memory.Stages = append(p.Memory.Stages, s.status)
			p.Gate = cmp.Or(p.Gate, s.gate)
		}
	}
	unserved := func(s *stage) bool { return s.status.Revision != p.target.Name && s.pending > 0 }
	switch {
	case p.Confirmation != nil:
		p.Gate = &works.Blocked{
			Reason:  v1alpha1.ReasonAwaitingConfirmation,
			Message: fmt.Sprintf("%s; to go ahead, create a Confirm order with token %s", p.Confirmation.Message, p.Confirmation.Token),
		}
	case p.halted && (p.withheld > 0 || slices.ContainsFunc(p.stages, unserved)):
		p.Gate = &works.Blocked{Reason: v1alpha1.ReasonHalted, Message: p.describeFailure()}
	case p.pauses[""] != "" && (p.busy || !p.Finished):
		p.Gate = p.pauses.On("")
	}

	if p.Finished {
		p.Memory.Stable = p.target.Name
	}
	p.Finished = p.Finished && !p.busy && p.Confirmation == nil
	if p.Finished && slices.ContainsFunc(p.clusters, p.touched) {
		latest := slices.MaxFunc(p.clusters, func(a, b *cluster) int { return cmp.Compare(a.stamp.Written, b.stamp.Written) })
		p.Memory.Settled = new(metav1.NewMicroTime(time.UnixMicro(latest.stamp.Written)))
	}
}

// writeTime is now, or just after the last settling if a new leader's clock is behind that.
func (p *planner) writeTime() int64 {
	if settled := p.Memory.Settled; settled != nil {
		return max(p.Now.UnixMicro(), settled.UnixMicro()+1)
	}
	return p.Now.UnixMicro()
}
