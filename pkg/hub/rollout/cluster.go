package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

const (
	// startGrace is how long after the hub's start no deadline passes.
	startGrace = time.Minute
	// clockSkew is how far ahead of the hub's clock a member's is believed.
	clockSkew = 5 * time.Minute
)

// condition is how a cluster is doing with the Works that it has.
type condition int

const (
	// ready: healthy for minReady.
	ready condition = iota
	// underWay: changed by this rollout, and neither ready nor failed.
	underWay
	// failed: changed by this rollout, and degraded or past the deadline.
	failed
	// unwell: not ready, or without Works, through no doing of this rollout.
	unwell
)

// cluster is a chosen cluster as the rollout sees it.
type cluster struct {
	name      string
	reachable bool
	// silentSince is when it stopped answering, if it has.
	silentSince time.Time
	parts       works.Parts
	stamp       works.Stamp
	stage       *stage
	condition   condition
	// healthy is what it reports, however briefly.
	healthy bool
	// current is set if its Works hold the target's content.
	current bool
	// blocked is why it cannot be updated now, for a cause of its own.
	blocked *works.Blocked
	// unstaged is set if it is unknown which stage it is in.
	unstaged bool
	// ahead is the revision that its member has, if that holds the Works as regressed.
	ahead string
	// goal is the revision that it is to have for now, if any.
	goal string
}

// absent reports whether the cluster has no Works, or only deleted ones.
func (c *cluster) absent() bool { return c.parts.Leaving() }

// first reports whether its Works have not changed since they came.
func (c *cluster) first() bool { return c.stamp.Written == c.stamp.Delivered }

// updating reports whether it is taking up a change to Works that it already had.
func (c *cluster) updating() bool { return c.condition == underWay && !c.first() && c.ahead == "" }

// stampOf joins the stamps of a cluster's parts, which differ while they are being written.
func stampOf(parts works.Parts) (stamp works.Stamp) {
	for _, part := range parts {
		if part.Deleting {
			continue
		}
		if revision.Number(part.Revision) > revision.Number(stamp.Revision) {
			stamp.Revision = part.Revision
		}
		stamp.Delivered, stamp.Written = max(stamp.Delivered, part.Delivered), max(stamp.Written, part.Written)
	}
	return stamp
}

func (p *planner) observeClusters() {
	for i := range p.Rules.stages {
		p.stages = append(p.stages, &stage{stageRule: &p.Rules.stages[i]})
	}
	wanted := p.Wanted[p.target.Name]
	target := func(string) revision.Revision { return p.target }
	_, waiting := comparison{p.Schedule, wanted, p.Works, p.Dependencies, target}.needs()
	p.Waiting = waiting
	for _, chosen := range p.Schedule.Chosen {
		parts := p.Works[chosen.Name]
		c := &cluster{name: chosen.Name, reachable: chosen.Reachable(), parts: parts, stamp: stampOf(parts), ahead: parts.Ahead()}
		if !c.reachable {
			c.silentSince = chosen.SilentSince()
		}
		if revision.Number(c.stamp.Revision) > revision.Number(c.ahead) {
			// The Works have been numbered above it since, and the member has yet to answer.
			c.ahead = ""
		}
		c.healthy = c.reachable && parts.Healthy()
		if want, known := wanted[c.name]; known {
			c.current = want.Blocked == nil && parts.Hold(want) && c.ahead == ""
		}
		index, err := p.Rules.stageOf(chosen)
		if err != nil {
			waiting[c.name] = &works.Blocked{Reason: v1alpha1.ReasonRenderFailed, Message: err.Error()}
			c.unstaged = true
		}
		c.blocked = waiting[c.name]
		c.stage, c.condition = p.stages[index], p.conditionOf(c)
		if p.flaps(c) {
			c.condition = failed
		}
		c.stage.clusters = append(c.stage.clusters, c)
		p.clusters = append(p.clusters, c)
	}
}

// touched reports whether a cluster's Works have changed since the placement last settled.
func (p *planner) touched(c *cluster) bool {
	return !c.absent() && (p.Memory.Settled == nil || c.stamp.Written > p.Memory.Settled.UnixMicro())
}

func (p *planner) conditionOf(c *cluster) condition {
	if c.current && len(c.parts) == 0 {
		// It is to have nothing, and has nothing.
		return ready
	}
	if !p.touched(c) {
		if c.healthy {
			return ready
		}
		return unwell
	}

	report, written := c.parts.Report(), time.UnixMicro(c.stamp.Written)
	changed := time.Unix(report.Since, 0)
	if !c.reachable && c.parts.Healthy() {
		changed = c.silentSince
		if p.Memory.Settled == nil && changed.Sub(written) > p.Rules.deadline {
			// Nothing says when the last rollout ended, but the cluster long outlived its update.
			return unwell
		}
	}
	// A member's clock may be wrong, so its word counts only between the write and about now.
	since := written
	if changed.After(since) && changed.Before(p.Now.Add(clockSkew)) {
		since = changed
	}
	deadline := slices.MaxFunc([]time.Time{since.Add(p.Rules.deadline), p.Started.Add(min(p.Rules.deadline, startGrace))}, time.Time.Compare)
	switch {
	case c.healthy:
		if at := since.Add(p.Rules.minReady); p.Rules.minReady > 0 && p.Now.Before(at) {
			p.recheckAt(at)
			return underWay
		}
		return ready
	case report.Degraded:
		return failed
	case c.ahead != "":
		return underWay
	case p.Now.Before(deadline):
		p.recheckAt(deadline)
		return underWay
	}
	doing := cmp.Or(report.Message, "its agent has not reported")
	if !c.reachable {
		doing = "the cluster has stopped answering since"
	}
	p.Overdue[c.name] = &works.Blocked{
		Reason: v1alpha1.ReasonProgressDeadlineExceeded, Message: fmt.Sprintf("not healthy %s after its update: %s", p.Rules.deadline, doing),
	}
	return failed
}

// flaps reports whether an updated cluster has had the deadline and minReady, and not once been ready.
// Each change of its health starts conditionOf's deadline again, which alone would wait for ever.
func (p *planner) flaps(c *cluster) bool {
	if p.Rules.minReady == 0 || !c.reachable || c.ahead != "" || c.condition != underWay && c.condition != failed {
		return false
	}
	since, seen := p.Previous.Unready[c.name]
	if !seen {
		since = p.Now
	}
	if written := time.UnixMicro(c.stamp.Written); written.After(since) {
		since = written
	}
	p.Memory.Unready[c.name] = since
	end := since.Add(p.Rules.deadline + p.Rules.minReady)
	if c.condition == failed || p.Now.Before(end) {
		p.recheckAt(end)
		return false
	}
	p.Overdue[c.name] = &works.Blocked{
		Reason:  v1alpha1.ReasonProgressDeadlineExceeded,
		Message: fmt.Sprintf("has not stayed healthy for minReady, %s, within the progress deadline of %s", p.Rules.minReady, p.Rules.deadline),
	}
	return true
}

// excused reports whether a cluster that lacks the target cannot be given it now, and so holds up no stage.
func (p *planner) excused(c *cluster) bool {
	return !c.reachable || c.blocked != nil || p.pauses[c.name] != ""
}

// halfWritten reports whether a cluster's update to a revision has begun and takes further
// writes, as a set of several parts can.
func (p *planner) halfWritten(c *cluster, revision string) bool {
	return c.stamp.Revision == revision && p.touched(c) && !c.parts.Whole()
}

// emptied reports whether a cluster is to have nothing at the target, and has no more than deleted Works.
func (p *planner) emptied(c *cluster) bool {
	want, known := p.Wanted[p.target.Name][c.name]
	return known && want.Blocked == nil && want.Objects == 0 && c.absent()
}

// outnumbers reports whether a cluster's Works carry a revision that the target cannot
// follow, as they do when the placement has been restored from before it.
func (p *planner) outnumbers(c *cluster) bool {
	return c.stamp.Revision != p.target.Name && revision.Number(c.stamp.Revision) >= revision.Number(p.target.Name)
}

// counts reports whether a cluster's state says anything about the target. A latecomer to a
// revision that has passed everywhere has only itself to blame.
func (p *planner) counts(c *cluster) bool {
	return (c.current || p.halfWritten(c, p.target.Name)) && (!c.first() || p.Memory.Stable != p.target.Name)
}
