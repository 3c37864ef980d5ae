package rollout

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// admission is the steps that may be taken now, and what stops the others.
type admission struct {
	steps []Step
	// paused holds the clusters whose step waits for a pause to end.
	paused map[string]*works.Blocked
	// outsideWindow holds the stages in which a step waits for the window.
	outsideWindow sets.Set[*stage]
	// awaitingRetry names the clusters whose last step failed and is not tried again now.
	awaitingRetry []string
	// stoppedByHalt holds the revisions of the steps that wait for a halt to end.
	stoppedByHalt sets.Set[string]
	// inProgress holds the stages in which an update is due or has yet to become ready, and hasPausedStep
	// is set if a pause of the whole placement holds any step.
	inProgress    sets.Set[*stage]
	hasPausedStep bool
}

func (a admission) isInProgress() bool { return len(a.inProgress) > 0 || a.hasPausedStep }

// admitSteps returns the candidates that the pauses, the halts, the windows and the budget allow.
func admitSteps(in *Input, p *pipeline, candidates []candidate) admission {
	slots := countSlotsInUse(in, p, candidates)
	result := admission{paused: map[string]*works.Blocked{}, outsideWindow: sets.New[*stage](), stoppedByHalt: sets.New[string](), inProgress: sets.New[*stage]()}
	for _, c := range p.clusters {
		if c.readiness == progressing && (c.reachable || c.current) {
			result.inProgress.Insert(p.stages[c.stage])
		}
	}
	isAnyHealthy := slices.ContainsFunc(p.clusters, func(c *cluster) bool { return c.healthy })

	for _, next := range retriesLast(candidates) {
		if pause := in.Pauses.On(next.Cluster); pause != nil && next.Action != Release {
			result.paused[next.Cluster] = pause
			result.hasPausedStep = result.hasPausedStep || in.Pauses.OnAll() != nil
			continue
		}
		c := next.cluster
		if c == nil {
			result.steps = append(result.steps, next.Step)
			continue
		}
		s, name := p.stages[c.stage], next.Stamp.Revision
		next.Stamp = stampFor(next, in.writeTime(), isAnyHealthy)
		if !next.onlyRelabels && !c.isStuck(in.Now) {
			result.inProgress.Insert(s)
		}
		startsUpdate := !c.isAbsent() && !c.isHalfWritten(name) && !next.onlyRelabels
		isAdmitted := false
		switch {
		case !startsUpdate:
			isAdmitted = true
		case p.halted[name] && !c.failedBefore, s.hasTimedOut(name) && c.stamp.Revision != name:
			// A change to a cluster on which the revision has failed, such as another override, may be the fix.
			result.stoppedByHalt.Insert(name)
		case !p.isInWindow(s, name, in.Now), c.stamp.Revision == name && !s.isInWindow(in.Now):
			// An expedited revision skips the window on its way to a cluster, but not for later changes there.
			result.outsideWindow.Insert(s)
		default:
			isAdmitted = c.postponed || slots.take(c, name, in.Rules.Budget(s.Name, len(s.clusters), len(p.clusters)))
		}
		if isAdmitted {
			result.steps = append(result.steps, next.Step)
		} else if c.writeFailure != nil {
			result.awaitingRetry = append(result.awaitingRetry, c.name)
		}
	}
	return result
}

// retriesLast puts the steps that failed before after all others, the longest untried first. They
// then get only slots that no other cluster wants, so a Work that cannot be written stops nothing.
func retriesLast(candidates []candidate) []candidate {
	lastAttempt := func(step candidate) (hasFailed int, at time.Time) {
		if step.cluster == nil || step.cluster.writeFailure == nil {
			return 0, time.Time{}
		}
		return 1, step.cluster.writeFailure.LastAttempt
	}
	return slices.SortedStableFunc(slices.Values(candidates), func(a, b candidate) int {
		aFailed, aAt := lastAttempt(a)
		bFailed, bAt := lastAttempt(b)
		return cmp.Or(cmp.Compare(aFailed, bFailed), aAt.Compare(bAt))
	})
}

// stampFor returns the stamp that a step gives a chosen cluster's Works. Its time of writing changes
// only when the step starts an update, since the progress deadline counts from it. isAnyHealthy is about all chosen clusters.
func stampFor(step candidate, now int64, isAnyHealthy bool) works.Stamp {
	c := step.cluster
	stamp := works.Stamp{Revision: step.Stamp.Revision, Delivered: c.stamp.Delivered, Written: now}
	switch {
	case c.isAbsent():
		stamp.Delivered = now
		return stamp
	case c.isHalfWritten(stamp.Revision):
		return c.stamp
	case step.onlyRelabels:
		stamp.Written = c.stamp.Written
	}
	// A failure that began with an update which has not passed is the content's, and the next revision may have
	// it too. Excusing it would let each new revision take down as many clusters again.
	isNotFromUpdate := c.hasPassedRevision || (c.isFirstDelivery() && isAnyHealthy)
	// A member that refuses its Works as too old still runs its objects.
	if c.memberRevision == "" && (c.hasPriorFailure || (c.readiness == failed && isNotFromUpdate && c.failedCheck() == nil)) {
		stamp.PriorFailure = works.FailureOf(c.report)
	}
	return stamp
}

// Budget returns how many clusters may be updating while one of a stage starts. inStage and selected
// count the stage's clusters and the placement's.
func (r *Rules) Budget(stage string, inStage, selected int) int {
	if own := r.stageNamed(stage).MaxUnavailable; own != nil {
		return scale(own, inStage, true)
	}
	return scale(cmp.Or(r.spec.MaxUnavailable, &defaultBudget), selected, true)
}
