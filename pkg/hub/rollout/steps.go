package rollout

import (
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Action is a change to all of a placement's Works on one cluster.
type Action string

const (
	// Write creates or updates them to have what is wanted.
	Write Action = "Write"
	// Remove deletes them.
	Remove Action = "Remove"
	// Release marks them so that deleting them leaves their objects in place.
	Release Action = "Release"
)

// Step is an action on one cluster. Steps do not depend on each other.
type Step struct {
	Cluster string
	Action  Action
	// Stamp is for a write, and names the revision to write.
	Stamp works.Stamp
	// KeepsObjects is true for the steps that take the Works off a cluster and leave its objects in place.
	KeepsObjects bool
}

// candidate is a step that the brake, the pauses, the halt, the windows and the budget have yet to allow.
type candidate struct {
	Step
	// cluster is nil if it is not chosen.
	cluster *cluster
	// onlyRelabels is set if the Works have the revision's content already, so that nothing changes on the member.
	onlyRelabels bool
}

// requiredSteps returns the steps that bring every chosen cluster to the revision that its stage
// allows, and take the placement off the others, writes before removals. It removes only from
// clusters that the schedule rules out or that should have no objects, never because something is missing.
func requiredSteps(in *Input, p *pipeline) []candidate {
	var writes, removals, relabels []candidate
	for _, c := range p.clustersByUrgency() {
		name := revisionFor(in, p, c)
		wanted, known := in.Wanted[name][c.name]
		if !known || !c.reachable || wanted.Blocked != nil {
			continue
		}
		next, _ := in.History.Find(name)
		if in.OnlyRollbacks && (!next.Rollback || c.isAbsent()) {
			continue
		}
		action, _ := actionFor(c.name, c.parts, wanted, next, in.Dependencies)
		step := candidate{Step: Step{Cluster: c.name, Action: action, Stamp: works.Stamp{Revision: name}}, cluster: c}
		switch {
		case action == Write:
			writes = append(writes, step)
		case action == Remove:
			removals = append(removals, step)
		case c.parts.Match(wanted) && !c.parts.IsAtRevision(name):
			step.Action = Write
			step.onlyRelabels = c.memberRevision == ""
			relabels = append(relabels, step)
		}
	}
	leaving := ReleaseSteps(in.Schedule, in.Works)
	if !in.OnlyRollbacks {
		leaving = slices.Concat(removalSteps(in.Schedule.Remove, in.Works), leaving)
	}
	for _, step := range leaving {
		removals = append(removals, candidate{Step: step})
	}
	return slices.Concat(writes, removals, relabels)
}

// clustersByUrgency returns the clusters in the order in which they get free slots. Later stages come first, so
// that a rollback starts in production and frequent revisions in the first stage starve no promotion. But an
// expedited revision is untested, and so starts in the earliest of its stages.
func (p *pipeline) clustersByUrgency() []*cluster {
	var expedited, others []*cluster
	for _, s := range p.stages {
		if p.progress.isExpedited(s.ownRevision(), s.Name) && !s.proven {
			expedited = append(expedited, s.clusters...)
		} else {
			others = slices.Concat(s.clusters, others)
		}
	}
	return append(expedited, others...)
}

// revisionFor returns the revision that a cluster is to have: its stage's target if the stage is open,
// otherwise the one that last passed the stage, and never an older one than it has. It is "" for none.
func revisionFor(in *Input, p *pipeline, c *cluster) string {
	s := p.stages[c.stage]
	target, passed := s.status.Target, s.status.Revision
	isNew := c.isAbsent()
	next := passed
	switch {
	case c.stageUnknown:
		return ""
	case c.isNewerThanHub:
		return c.stamp.Revision
	case s.open && (!isNew || c.emptied):
		next = target
	case s.open && !in.Rules.HasStages() && passed == "":
		// A first delivery goes everywhere at once.
		next = target
	case s.open && (s.proven || (!p.halted[target] && !s.hasTimedOut(target) && p.isInWindow(s, target, in.Now))):
		next = target
	case p.isRolledBackFrom(passed, s):
		return c.stamp.Revision
	case !isNew && s.desired != passed:
		// A cluster that has the desired content gains nothing from an older revision. And the brake
		// does not ask about that one, so it must not drop what the brake would stop.
		if c.hasDesired || dropsTooManyObjects(in.Rules, c, passed, in.Wanted[passed]) {
			return c.stamp.Revision
		}
	}
	if revision.Number(c.stamp.Revision) > revision.Number(next) {
		return c.stamp.Revision
	}
	return next
}

// actionFor returns what brings a chosen cluster's Works to what a revision wants there, or why
// nothing can yet. Both are empty if the Works are right.
func actionFor(cluster string, parts works.Parts, wanted works.Wanted, next revision.Revision, dependencies []Dependency) (Action, *works.Blocked) {
	switch {
	case wanted.Blocked != nil:
		return "", wanted.Blocked
	case parts.Match(wanted), wanted.Objects == 0 && parts.IsDeleted():
		return "", nil
	case wanted.Objects == 0:
		return Remove, nil
	case len(parts) > 0 && parts.IsDeleted():
		return "", &works.Blocked{Reason: v1alpha1.ReasonRemoving, Message: "waiting for an earlier delivery to be removed"}
	}
	if blocked := awaitDependencies(dependencies, cluster, parts, next, wanted); blocked != nil {
		return "", blocked
	}
	return Write, nil
}

func removalSteps(clusters []string, existing map[string]works.Parts) (steps []Step) {
	for _, cluster := range clusters {
		if !existing[cluster].IsDeleted() {
			steps = append(steps, Step{Cluster: cluster, Action: Remove})
		}
	}
	return steps
}

// ReleaseSteps returns the steps on clusters that are being deleted, whose Works go once they are sure
// to leave their objects behind. Even a stalled placement takes them, before something else deletes the Works.
func ReleaseSteps(decided *schedule.Result, existing map[string]works.Parts) (steps []Step) {
	for _, cluster := range decided.Release {
		switch parts := existing[cluster]; {
		case parts.IsDeleted():
		case slices.ContainsFunc(parts, func(part *works.Observed) bool { return !part.Released && !part.Deleting }):
			steps = append(steps, Step{Cluster: cluster, Action: Release, KeepsObjects: true})
		case !slices.ContainsFunc(parts, func(part *works.Observed) bool { return !part.IsSafeToDelete() }):
			steps = append(steps, Step{Cluster: cluster, Action: Remove, KeepsObjects: true})
		}
	}
	return steps
}
