package rollout

// slots counts the clusters that are being updated, by their stage and the revision that they are taking.
type slots struct {
	pipeline *pipeline
	inUse    map[slot]int
}

type slot struct {
	stage    int
	revision string
}

// countSlotsInUse counts the clusters that the rollout has changed and that are not yet ready. A first
// delivery lowers no availability and has no slot. A cluster that failed frees its slot, unless it is
// about to be updated again.
func countSlotsInUse(in *Input, p *pipeline, candidates []candidate) slots {
	counted := slots{pipeline: p, inUse: map[slot]int{}}
	for _, c := range p.clusters {
		s := p.stages[c.stage]
		isEmptying := c.reachable && c.isEmptying() && !c.isStuck(in.Now)
		// A return to proven content does not wait for a cluster that an earlier revision has cut off.
		followsStage := !c.stageUnknown && !c.isNewerThanHub
		isLeftBehind := !c.reachable && !c.current && followsStage && s.proven
		if isEmptying || (c.isUpdating() && !isLeftBehind) {
			counted.inUse[slot{c.stage, c.stamp.Revision}]++
		}
	}
	for _, step := range candidates {
		c := step.cluster
		// One that has only failed a check still serves, and takes a slot as any healthy one does.
		if c == nil || c.readiness != failed || c.isFirstDelivery() || (c.healthy && c.failedCheck() != nil) {
			continue
		}
		canBeWritten := c.writeFailure == nil && !c.postponed && in.Pauses.On(c.name) == nil
		if canBeWritten && !step.onlyRelabels {
			counted.inUse[slot{c.stage, c.stamp.Revision}]++
		}
	}
	return counted
}

// take gives a cluster a slot for its update to a revision, and reports whether the budget allows the update.
func (s slots) take(c *cluster, revision string, budget int) bool {
	wanted := slot{c.stage, revision}
	inUse := s.countSharedWith(wanted) + s.pipeline.stages[c.stage].slotsHeldAgainst(c, revision)
	// Updating an unhealthy cluster cannot lower availability, so it needs no free slot. A member that
	// refuses its Works as too old reports them unhealthy, but its objects still run.
	isDown := !c.healthy && c.memberRevision == ""
	switch {
	case c.isUpdating() && (isDown || inUse <= budget):
		// It keeps the slot in which it is waiting for minReady, which from now on counts for this revision.
		s.inUse[slot{c.stage, c.stamp.Revision}]--
	case isDown:
		return true
	case c.isUpdating() || inUse >= budget:
		return false
	}
	s.inUse[wanted]++
	return true
}

// countSharedWith counts the slots in use that come out of the same budget as another. A stage with a maxUnavailable of its
// own shares with none. A rollback, or a revision that an order has let in, does not wait for what another stage is doing with
// another revision: an update that hangs in the first stage would otherwise hold production until its deadline.
func (s slots) countSharedWith(wanted slot) (inUse int) {
	stages, progress := s.pipeline.stages, s.pipeline.progress
	r, _ := s.pipeline.history.Find(wanted.revision)
	name := stages[wanted.stage].Name
	isOrdered := isRollback(r) || progress.isApproved(r.Name, name) || progress.isExpedited(r.Name, name)
	for other, count := range s.inUse {
		haveOneBudget := stages[wanted.stage].MaxUnavailable == nil && stages[other.stage].MaxUnavailable == nil
		if other.stage == wanted.stage || (haveOneBudget && (!isOrdered || other.revision == r.Name)) {
			inUse += count
		}
	}
	return inUse
}
