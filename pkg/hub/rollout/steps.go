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
func requiredSteps(in *Input, clusters []*cluster, progress progress) []candidate {
	var writes, removals, relabels []candidate
	for _, c := range clusters {
		name := revisionFor(in, c, progress.stages[c.stage], progress.halted)
		wanted, known := in.Wanted[name][c.name]
		if !known || !c.reachable || wanted.Blocked != nil {
			continue
		}
		next, _ := in.History.Find(name)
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
	for _, step := range slices.Concat(removalSteps(in.Schedule.Remove, in.Works), ReleaseSteps(in.Schedule, in.Works)) {
		removals = append(removals, candidate{Step: step})
	}
	return slices.Concat(writes, removals, relabels)
}

// revisionFor returns the revision that a cluster is to have: the target if its stage is open,
// otherwise the one that last passed the stage, and never an older one than it has. It is "" for none.
func revisionFor(in *Input, c *cluster, s *stage, halted bool) string {
	if c.stageUnknown {
		return ""
	}
	target := in.target().Name
	isNew := c.isAbsent()
	next := s.status.Revision
	switch {
	case c.newerThanTarget:
		return c.stamp.Revision
	case s.open && (!isNew || c.emptied):
		next = target
	case !isNew:
		// A cluster that has the target's content gains nothing from an older revision. And the brake
		// asks only about the target, so an older revision must not drop what it would stop.
		if c.current || dropsTooManyObjects(in.Rules, c, next, in.Wanted[next]) {
			return c.stamp.Revision
		}
	case !in.Rules.HasStages() && next == "":
		// A first delivery goes everywhere at once.
		next = target
	case s.open && !halted && s.isInWindow(in.Now):
		next = target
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
