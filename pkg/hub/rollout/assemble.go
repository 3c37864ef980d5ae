package rollout

import (
	"cmp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// assemblePlan joins the results of the steps of Next.
func assemblePlan(in *Input, p *pipeline, brake brakeResult, admitted admission) *Plan {
	blocking := cmp.Or(brake.confirmation, p.emptyStageConfirmation())
	plan := &Plan{
		Steps: admitted.steps, Waiting: admitted.paused, AwaitingRetry: admitted.awaitingRetry, Confirmation: cmp.Or(blocking, in.EditedGates),
		Overdue:  map[string]*works.Blocked{},
		Finished: p.isAtRest() && !admitted.isInProgress() && blocking == nil,
		Rules:    in.Rules, pipeline: p,
	}
	plan.EditedGates = in.EditedGates
	for _, c := range p.clusters {
		plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, c.recheckAt, c.passOverAt)
		if waiting := cmp.Or(plan.Waiting[c.name], p.blockedCause(c)); waiting != nil {
			plan.Waiting[c.name] = waiting
		}
		if c.overdue != nil {
			plan.Overdue[c.name] = c.overdue
		}
	}

	plan.Memory = rememberClusters(in, p.clusters, plan.Finished)
	plan.Memory.Progress = p.progress.within(p.history)
	plan.Memory.Stable = p.stable
	plan.Memory.Settings = in.Rules.settingsToStore()
	plan.Memory.LostClusters = brake.lostClusters
	plan.Memory.LostObjects = brake.lostObjects
	plan.addChecks(in, p)
	stageWaits, stageGate := plan.addStages(in, p, admitted)
	plan.addWaits(in, p, admitted, blocking, stageWaits, stageGate)

	if len(plan.AwaitingRetry) > 0 {
		// The step that has their slot may fail in a way that is not retried.
		plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, in.Now.Add(writeRetryPeriod))
	}
	if plan.Finished && len(plan.Memory.Failed)+len(plan.Memory.Overdue) > 0 {
		// The failures of a finished rollout leave the status in the next pass.
		plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, in.Now.Add(NextPassDelay))
	}
	return plan
}

// blockedCause returns why a cluster cannot get its next revision, or else the one after that.
func (p *pipeline) blockedCause(c *cluster) *works.Blocked {
	if isNext := p.stages[c.stage].open || c.stageUnknown; isNext && c.blocked != nil {
		return c.blocked
	}
	return c.desiredBlocked
}

// addStages sets the plan's stages. It returns their waits, and the first of those of the earliest stage that is not at rest.
func (plan *Plan) addStages(in *Input, p *pipeline, admitted admission) (all []v1alpha1.Wait, gate []v1alpha1.Wait) {
	isEarlierAtRest := true
	for _, s := range p.stages {
		status, waits := p.finalStatus(s, in.Now, admitted.outsideWindow.Has(s))
		plan.Stages = append(plan.Stages, p.describeStage(s, status.State, in.Rules.Budget(s.Name, len(s.clusters), len(p.clusters))))
		plan.RecheckAt = Earliest(in.Now, plan.RecheckAt, p.recheckAt(in, s, admitted))
		if !in.Rules.HasStages() {
			plan.Memory.Previous = status.Previous
			continue
		}
		status.Settled = p.settledAt(s, admitted, plan.Memory.Settled)
		plan.Memory.Stages = append(plan.Memory.Stages, status)
		all = append(all, waits...)
		// A stage that is still being updated has no wait, and its progress says more than a later stage's wait.
		if isEarlierAtRest && len(gate) == 0 && len(waits) > 0 {
			gate = waits[:1]
		}
		isEarlierAtRest = isEarlierAtRest && (s.isAtRest() || status.State == v1alpha1.StagePending)
	}
	return all, gate
}

// recheckAt returns when time alone may next change a stage, or zero.
func (p *pipeline) recheckAt(in *Input, s *stage, admitted admission) (at time.Time) {
	if s.status.SoakingSince != nil {
		at = s.status.SoakingSince.Add(duration(s.Soak))
	}
	if s.pending > 0 || admitted.outsideWindow.Has(s) {
		at = Earliest(in.Now, at, s.nextWindow(in.Now))
	}
	last, _ := in.Previous.stageNamed(s.Name)
	isUnread := func(name, before string) bool { return name != "" && name != before && in.Wanted[name] == nil }
	hasGainedClusters := last.Clusters == 0 && s.status.Candidate != ""
	if s.hasClusters() && (hasGainedClusters || isUnread(s.status.Candidate, last.Candidate) || isUnread(s.desired, last.Desired)) {
		// InUse names the revisions that the stage needs only once this memory has it.
		at = Earliest(in.Now, at, in.Now.Add(NextPassDelay))
	}
	return at
}

// settledAt returns the time of a stage's last write if the rollout of that has ended, and overall is earlier.
// The placement as a whole may never finish, if a newer revision always waits in some other stage.
func (p *pipeline) settledAt(s *stage, admitted admission, overall *metav1.MicroTime) *metav1.MicroTime {
	settled := s.status.Settled
	own, _ := p.history.Find(s.ownRevision())
	goesNoFurther := revision.Number(own.Name) <= revision.Number(p.stable) || (isRollback(own) && len(own.Stages) > 0)
	hasEnded := s.status.Target == "" && goesNoFurther && !p.halted[own.Name]
	if hasEnded && !admitted.inProgress.Has(s) {
		settled = cmp.Or(lastWrite(s.clusters), settled)
	}
	if latest(overall, settled) == overall {
		return nil
	}
	return settled
}

// addWaits sets the plan's waits and its gate. blocking is a confirmation that stops steps, or nil.
func (plan *Plan) addWaits(in *Input, p *pipeline, admitted admission, blocking *Confirmation, stageWaits, stageGate []v1alpha1.Wait) {
	var confirmations, edits, pauses []v1alpha1.Wait
	if blocking != nil {
		confirmations = append(confirmations, awaitingConfirmation(blocking))
	}
	switch edited := in.EditedGates; {
	case edited != nil && blocking != nil:
		plan.Warnings = append(plan.Warnings, edited.Message+"; that waits for a confirmation of its own, after this one")
	case edited != nil:
		edits = append(edits, awaitingConfirmation(edited))
	}
	if pause := in.Pauses.OnAll(); pause != nil && (admitted.isInProgress() || !p.isAtRest()) {
		pauses = append(pauses, v1alpha1.Wait{Reason: pause.Reason, Message: pause.Message})
	}
	halts, finalHalts := p.haltWaits(admitted)
	plan.Memory.Waits = slices.Concat(confirmations, halts, edits, pauses, stageWaits)
	if pressing := slices.Concat(confirmations, finalHalts, edits, pauses, stageGate); len(pressing) > 0 {
		plan.Gate = blockedBy(pressing[0])
	}
}

// rememberClusters returns the Memory of the clusters' updates. Once the rollout has finished it
// notes the latest write instead, since no cluster that was written by then can fail a rollout.
func rememberClusters(in *Input, clusters []*cluster, finished bool) Memory {
	memory := Memory{Revision: in.History.Current().Name, watchedSince: in.watchedSince()}
	memory.Settled = in.Previous.Settled
	for _, c := range clusters {
		if c.readiness == failed && c.countsForRevision {
			memory.Failed = append(memory.Failed, c.name)
		}
		if c.overdue != nil {
			memory.Overdue = append(memory.Overdue, c.name)
		}
		if c.timer != nil && (!finished || c.isEmptying()) {
			if memory.timers == nil {
				memory.timers = map[string]healthTimer{}
			}
			memory.timers[c.name] = *c.timer
		}
	}
	if finished {
		memory.Settled = cmp.Or(lastWrite(clusters), memory.Settled)
	}
	return memory
}

// lastWrite returns when the last of some clusters was written, or nil if none has been since it settled.
func lastWrite(clusters []*cluster) *metav1.MicroTime {
	if !slices.ContainsFunc(clusters, func(c *cluster) bool { return c.writtenSinceSettled }) {
		return nil
	}
	last := slices.MaxFunc(clusters, func(a, b *cluster) int { return cmp.Compare(a.stamp.Written, b.stamp.Written) })
	return new(metav1.NewMicroTime(time.UnixMicro(last.stamp.Written)))
}
