package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
)

// checker holds every step in a world against the documented rules. It shares no code with the planner.
type checker struct {
	*world
	// violation is the first rule that was broken, and trace lists the steps.
	violation string
	trace     []string

	// down holds when each cluster that the rollout has taken down was updated.
	down map[*member]time.Time
	// healthySince holds since when the hub has been shown each healthy cluster as that.
	healthySince map[*member]time.Time
	// memoryDropped is when the hub last restarted or was stalled.
	memoryDropped time.Time
	// halt is the one that the stored status has announced, until something may end it. halts counts them.
	halt  *halt
	halts int

	gates gateEvidence
	// overtaken counts the updates to a revision from the sources that was not the newest.
	overtaken int
	removals  []removal
	// failedChecks counts how often the runner has had one.
	failedChecks int
}

type halt struct {
	revision string
	// targets are the revisions that the stages were on, one of which may be replaced.
	targets string
	failed  []*member
	// byCheck holds those of them that have failed a check, which their health does not end.
	byCheck map[*member]bool
}

type removal struct {
	at     time.Time
	placed int
}

func newChecker(w *world) *checker {
	c := &checker{
		world: w, down: map[*member]time.Time{}, healthySince: map[*member]time.Time{},
		gates: newGateEvidence(),
	}
	w.before = c.checkStep
	return c
}

func (c *checker) expect(isKept bool, rule string, detail ...any) {
	if !isKept {
		c.violation = cmp.Or(c.violation, rule+": "+fmt.Sprintln(detail...))
	}
}

func (c *checker) dropMemory() {
	c.restart()
	c.memoryDropped = c.now
}

// observe follows what the hub can see of the members, to know which are down and whether a halt must stand.
func (c *checker) observe() {
	c.observeStages()
	if c.specInvalid {
		c.memoryDropped = c.now
	}
	for _, m := range c.members {
		if m.seen == nil || !m.seen.Healthy || m.seenSilent {
			delete(c.healthySince, m)
		} else {
			c.healthySince[m] = cmp.Or(c.healthySince[m], c.now)
		}
	}
	for m, updated := range c.down {
		hasLeft := m.seen == nil || m.seen.Deleting || !m.selected || m.vanished
		// After a restart, minReady is counted from the update for a revision that has passed the stage.
		isReadyByRestart := !c.healthySince[m].IsZero() && !c.memoryDropped.Before(updated) && c.now.Sub(updated) >= c.spec.MinReady.Duration
		isCutOffByAnother := m.seenSilent && (m.content != c.target() || len(c.spec.Stages) > 0)
		if hasLeft || c.isReady(m) || isReadyByRestart || isCutOffByAnother || m.seen.Degraded || m.seen.Held || c.now.Sub(updated) >= deadline-time.Second {
			delete(c.down, m)
		}
	}
	if c.halt == nil {
		return
	}
	mayEnd := c.halt.targets != c.targets()
	for _, m := range c.halt.failed {
		mayEnd = mayEnd || m.seen == nil || (c.isReady(m) && !c.halt.byCheck[m])
	}
	if mayEnd {
		c.halt = nil
	}
}

func (c *checker) targets() string {
	targets := c.history.Current().Name
	for _, stage := range c.result.Status.Stages {
		targets += " " + cmp.Or(stage.Target, stage.Revision)
	}
	return targets
}

func (c *checker) isReady(m *member) bool {
	since, isHealthy := c.healthySince[m]
	return isHealthy && c.now.Sub(since) >= c.spec.MinReady.Duration-time.Second
}

// storeStatus stores the last pass's status, and checks what is shown from it.
func (c *checker) storeStatus() {
	c.status = c.result.Status
	c.runner.follow(c.result.Checks)
	if c.observe(); c.halt != nil && c.result.Rollout != nil {
		for _, m := range c.halt.failed {
			c.expect(slices.Contains(c.last.Memory.Failed, m.name), "halt", m.name, "has not recovered, and no longer counts as failed")
		}
	}
	if len(c.result.Steps) > 0 {
		return
	}
	c.checkObserveAgrees()
	i := slices.IndexFunc(c.status.Rollout.Waits, func(w v1alpha1.Wait) bool { return strings.Contains(w.Message, " failed on ") })
	if i < 0 {
		return
	}
	wait := c.status.Rollout.Waits[i]
	announced := &halt{revision: wait.Revision, targets: c.targets(), byCheck: map[*member]bool{}}
	for _, m := range c.members {
		if slices.Contains(c.last.Memory.Failed, m.name) && m.content == c.contentOf(wait.Revision) {
			announced.failed = append(announced.failed, m)
			announced.byCheck[m] = c.result.StateOf(m.name).Reason == v1alpha1.ReasonCheckFailed
		}
	}
	// A stage without a healthy cluster halts with fewer failures, but only until another of its clusters can be updated.
	var counted int
	_, _ = fmt.Sscanf(wait.Message, "revision "+wait.Revision+" failed on %d clusters", &counted) // One cluster is named instead.
	if max(counted, 1) > c.spec.MaxFailures.IntValue() {
		if c.halt == nil {
			c.halts++
		}
		c.halt = announced
	}
}

// checkObserveAgrees compares the hub's state of each cluster with the one that its stored status gives to others.
func (c *checker) checkObserveAgrees() {
	observed := Observe(c.snapshot(), Scope{})
	for _, own := range c.result.Clusters {
		i := slices.IndexFunc(observed, func(state ClusterState) bool { return state.Cluster == own.Cluster })
		switch {
		case i < 0:
			c.expect(len(own.Works) == 0, "agreement", own.Cluster, "is not shown")
		case own.Reason == v1alpha1.ReasonNothingDelivered && c.status.Clusters.Updated < c.status.Clusters.Selected:
			// Until the rollout ends, only the revision's content tells this from a cluster that waits for its first Work.
		case c.result.Rollout != nil && !c.specInvalid:
			// A stored confirmation does not list its clusters, and so is shown on all that have a change to make.
			hasSameReason := observed[i].Reason == own.Reason || c.status.Confirmation != nil
			c.expect(observed[i].State == own.State && hasSameReason, "agreement", own.Cluster, own.State, own.Reason, "is shown as", observed[i].State, observed[i].Reason)
		}
	}
}

func (c *checker) isConfirmed(m *member, listed func(v1alpha1.OrderStatus) []string) bool {
	return slices.ContainsFunc(c.orders, func(o v1alpha1.PlacementOrder) bool { return slices.Contains(listed(o.Status), m.name) })
}

// checkStep sees each step just before it is taken.
func (c *checker) checkStep(m *member, step rollout.Step) {
	c.trace = append(c.trace, fmt.Sprint(step))
	c.observe()
	c.expect(!m.vanished, "vanished cluster", step)
	c.expect(!m.frozen, "frozen cluster", step)
	c.expect(!slices.ContainsFunc(c.orders, func(o v1alpha1.PlacementOrder) bool {
		return o.Spec.Action == v1alpha1.ActionPause && (o.Spec.Cluster == "" || o.Spec.Cluster == m.name)
	}), "pause", step)
	if !m.selected {
		c.checkRemoval(m)
		return
	}

	next := c.contentOf(step.Stamp.Revision)
	isChange := m.work == nil || next != m.content
	c.expect(m.work == nil || revision.Number(step.Stamp.Revision) >= revision.Number(m.seen.Revision), "older revision", step)
	c.expect(!m.seenSilent, "silent cluster", step)
	if len(c.spec.Stages) > 0 && isChange && step.Action == rollout.Write {
		c.checkGates(m, step)
		if r, _ := c.history.Find(step.Stamp.Revision); r.From == "" && r.Name != c.history.Current().Name {
			c.overtaken++
		}
	}
	if m.work == nil || !isChange {
		return
	}

	c.expect(c.halt == nil || c.halt.revision != step.Stamp.Revision, "halt", step)
	kept := max(min(m.content.first+m.content.objects, next.first+next.objects)-max(m.content.first, next.first), 0)
	if lost := m.content.objects - kept; 2*lost > m.content.objects && (lost >= 10 || kept == 0) {
		c.expect(c.isConfirmed(m, func(o v1alpha1.OrderStatus) []string { return o.Shrinking }), "brake", "objects", step)
	}
	_, wasDown := c.down[m]
	if (m.seen.Healthy || wasDown) && step.Action == rollout.Write {
		c.down[m] = c.now
		delete(c.healthySince, m)
		down := c.countDownBeside(m, step.Stamp.Revision)
		c.expect(wasDown || down <= c.spec.MaxUnavailable.IntValue(), "budget", down, step)
	}
}

// countDownBeside counts the clusters that share a member's budget. What is ordered does not wait for other revisions in other stages.
func (c *checker) countDownBeside(m *member, name string) (down int) {
	r, _ := c.history.Find(name)
	key := stageContent{c.stages()[c.stageIndexOf(m)].Name, c.contentOf(name)}
	isOrdered := r.Rollback || c.gates.approved[key] || c.gates.expedited[key]
	for other := range c.down {
		if !isOrdered || c.stageIndexOf(other) == c.stageIndexOf(m) || other.seen.Revision == name {
			down++
		}
	}
	return down
}

func (c *checker) checkRemoval(m *member) {
	// placedBefore leaves out the clusters that this very pass has added.
	var placed, placedBefore int
	for _, other := range c.members {
		if other.seen != nil && !other.seen.Deleting {
			if placed++; other.seen.Delivered < c.now.UnixMicro() {
				placedBefore++
			}
		}
	}
	if slices.ContainsFunc(c.orders, func(o v1alpha1.PlacementOrder) bool { return len(o.Status.Leaving)+len(o.Status.Shrinking) > 0 }) {
		// The table tests say which clusters count after a confirmation.
		return
	}
	c.removals = append(c.removals, removal{c.now, placedBefore})
	for _, from := range c.removals {
		lost := from.placed - (placed - 1)
		if c.now.Sub(from.at) < 50*time.Minute && 2*lost > from.placed {
			c.expect(lost < 3 && lost < from.placed, "brake", "clusters", lost, "of", from.placed, m.name)
		}
	}
}
