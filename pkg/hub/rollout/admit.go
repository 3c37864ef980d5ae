package rollout

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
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
	// stoppedByHalt is set if a step waits for the halt to end.
	stoppedByHalt bool
	// inProgress is set while any update is due or has yet to become ready.
	inProgress bool
}

// admitSteps returns the candidates that the pauses, the halt, the windows and the budget allow.
func admitSteps(in *Input, clusters []*cluster, progress progress, candidates []candidate) admission {
	pauses := PausesIn(in.Orders)
	slots := countSlotsInUse(clusters, progress.stages, candidates, pauses, in.Now)
	result := admission{paused: map[string]*works.Blocked{}, outsideWindow: sets.New[*stage]()}
	result.inProgress = slices.ContainsFunc(clusters, func(c *cluster) bool { return c.readiness == progressing && (c.reachable || c.current) })

	for _, next := range retriesLast(candidates) {
		if pause := pauses.On(next.Cluster); pause != nil && next.Action != Release {
			result.paused[next.Cluster] = pause
			result.inProgress = result.inProgress || pauses.OnAll() != nil
			continue
		}
		c := next.cluster
		if c == nil {
			result.steps = append(result.steps, next.Step)
			continue
		}
		s := progress.stages[c.stage]
		next.Stamp = stampFor(next, in.writeTime())
		result.inProgress = result.inProgress || (!next.onlyRelabels && !c.isStuck(in.Now))
		startsUpdate := !c.isAbsent() && !c.isHalfWritten(next.Stamp.Revision) && !next.onlyRelabels
		slotsAfter, fitsBudget := takeSlot(c, slots, in.Rules.Budget(s.Name, len(s.clusters), len(clusters)))
		isAdmitted := false
		switch {
		case !startsUpdate:
			isAdmitted = true
		case progress.halted && !c.failedBefore:
			// A change to a cluster on which the target has failed, such as another override, may be the fix.
			result.stoppedByHalt = true
		case !s.isInWindow(in.Now):
			result.outsideWindow.Insert(s)
		case c.postponed:
			isAdmitted = true
		case fitsBudget:
			isAdmitted = true
			slots = slotsAfter
		}
		if isAdmitted {
			result.steps = append(result.steps, next.Step)
		} else if c.writeFailure != nil {
			result.awaitingRetry = append(result.awaitingRetry, c.name)
		}
	}
	return result
}

// takeSlot returns how many slots are in use once a cluster's update has started, and whether the budget allows that.
func takeSlot(c *cluster, inUse, budget int) (inUseAfter int, allowed bool) {
	switch {
	case !c.healthy && c.memberRevision == "":
		// Updating an unhealthy cluster cannot lower availability, so it takes no slot. A member that
		// refuses its Works as too old reports them unhealthy, but its objects still run.
		return inUse, true
	case c.isUpdating():
		// It keeps the slot in which it is waiting for minReady.
		return inUse, inUse <= budget
	}
	return inUse + 1, inUse < budget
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
// only when the step starts an update, since the progress deadline counts from it.
func stampFor(step candidate, now int64) works.Stamp {
	c := step.cluster
	stamp := works.Stamp{Revision: step.Stamp.Revision, Delivered: c.stamp.Delivered, Written: now}
	switch {
	case c.isAbsent():
		stamp.Delivered = now
	case c.isHalfWritten(stamp.Revision), step.onlyRelabels:
		stamp.Written = c.stamp.Written
	}
	return stamp
}

// countSlotsInUse counts the clusters that this rollout has changed and that are not yet ready. A first
// delivery lowers no availability and has no slot. A cluster that failed frees its slot, unless it is
// about to be updated again.
func countSlotsInUse(clusters []*cluster, stages []*stage, candidates []candidate, pauses Pauses, now time.Time) (slots int) {
	for _, c := range clusters {
		isEmptying := c.reachable && c.isEmptying() && !c.isStuck(now)
		// A return to proven content does not wait for a cluster that an earlier revision has cut off.
		isLeftBehind := !c.reachable && !c.current && stages[c.stage].takesProvenTarget(c)
		if isEmptying || (c.isUpdating() && !isLeftBehind) {
			slots++
		}
	}
	for _, step := range candidates {
		c := step.cluster
		if c == nil || c.readiness != failed || c.isFirstDelivery() {
			continue
		}
		canBeWritten := c.writeFailure == nil && !c.postponed && pauses.On(c.name) == nil
		if canBeWritten && !step.onlyRelabels {
			slots++
		}
	}
	return slots
}

// takesProvenTarget reports whether one of the stage's clusters is to get the target, and its content has passed the stage.
func (s *stage) takesProvenTarget(c *cluster) bool {
	followsStage := !c.stageUnknown && !c.newerThanTarget
	return followsStage && s.open && s.proven
}

// Budget returns how many clusters may be updating while one of a stage starts. inStage and selected
// count the stage's clusters and the placement's.
func (r *Rules) Budget(stage string, inStage, selected int) int {
	if own := r.stageNamed(stage).MaxUnavailable; own != nil {
		return scale(own, inStage, true)
	}
	return scale(cmp.Or(r.spec.MaxUnavailable, &defaultBudget), selected, true)
}

// stageNamed returns a stage's settings. A name that a stale status has and the spec no longer does has none.
func (r *Rules) stageNamed(name string) *stageRule {
	if i := slices.IndexFunc(r.stages, func(rule stageRule) bool { return rule.Name == name }); i >= 0 {
		return &r.stages[i]
	}
	return &stageRule{Stage: v1alpha1.Stage{Name: name}}
}
