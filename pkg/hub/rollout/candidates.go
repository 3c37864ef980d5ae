package rollout

import (
	"cmp"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// These decide which revisions may enter a stage.

// findNext returns the newest revision that has passed the stage before, and the one that the stage's
// gates let in, which is an older one if only that is approved. Either may be "".
func (p *pipeline) findNext(s *stage) (candidate, next string) {
	floor := p.floorOf(s)
	for _, r := range slices.Backward(p.history) {
		if revision.Number(r.Name) <= floor {
			break
		}
		switch {
		case p.isDirect(r, s):
			// It cancels what the stage has begun, so it comes before a newer one that may have to wait for that.
			return cmp.Or(candidate, r.Name), r.Name
		case r.MayEnter(s.Name) && p.hasPassedBefore(r.Name, s) && !p.isWithdrawn(r, s):
			candidate = cmp.Or(candidate, r.Name)
			if !p.needsApproval(r, s) && !p.isHaltedBefore(r.Name, s) {
				next = cmp.Or(next, r.Name)
			}
		}
	}
	return candidate, next
}

// canTake reports whether a stage takes a revision now that its gates let in.
func (p *pipeline) canTake(in *Input, s *stage, name string) bool {
	r, _ := p.history.Find(name)
	if in.Wanted[name] == nil || (in.OnlyRollbacks && !r.Rollback) {
		// A candidate's content is read for the pass after the one that has found it.
		return false
	}
	return p.isDirect(r, s) || !p.mustFinishTarget(in, s)
}

// mustFinishTarget reports whether a stage goes on with its target although a newer revision may enter.
// One that has failed, or cannot pass without help, gives way: the newer one may be the fix.
func (p *pipeline) mustFinishTarget(in *Input, s *stage) bool {
	target := s.status.Target
	isUnderWay := slices.Contains([]v1alpha1.StageState{v1alpha1.StageUpdating, v1alpha1.StageChecking, v1alpha1.StageSoaking}, s.status.State)
	if target == "" || !isUnderWay {
		return false
	}
	isAskedFor := s.OnNewRevision == v1alpha1.NewRevisionWait && s.updated > 0
	needsHelp := func(c *cluster) bool {
		return c.hasPausedCheck() || (!c.current && dropsTooManyObjects(in.Rules, c, target, in.Wanted[target]))
	}
	return (isAskedFor || p.progress.isExpedited(target, s.Name)) && !slices.ContainsFunc(s.clusters, needsHelp)
}

// isOpenTo reports whether a stage may go on taking a revision. An edit of the gates, a rollback or a
// failure in another stage can close it again.
func (p *pipeline) isOpenTo(name string, s *stage) bool {
	r, _ := p.history.Find(name)
	switch {
	case p.isCancelled(name, s):
		return false
	case p.isDirect(r, s):
		return true
	case p.isWithdrawn(r, s) && !s.hasClusterAt(name):
		return false
	}
	return p.hasPassedBefore(name, s) && !p.needsApproval(r, s)
}

// isWithdrawn reports whether the stage before has been rolled back from a revision, and nobody has approved it for this one.
func (p *pipeline) isWithdrawn(r revision.Revision, s *stage) bool {
	return s.before != nil && p.isRolledBackFrom(r.Name, s.before) && !p.progress.isApproved(r.Name, s.Name)
}

// desiredIn returns the revision that a stage ends on if every gate opens.
func (p *pipeline) desiredIn(s *stage) string {
	desired := cmp.Or(s.status.Candidate, s.ownRevision())
	if s.before == nil || s.before.desired == s.before.status.Revision {
		return desired
	}
	coming, _ := p.history.Find(s.before.desired)
	if number := revision.Number(coming.Name); coming.MayEnter(s.Name) && number > max(p.floorOf(s), revision.Number(desired)) {
		return coming.Name
	}
	return desired
}

// floorOf returns the number that a revision must exceed to enter a stage: that of the stage's own,
// since members refuse lower ones, and of all that came before its last rollback.
func (p *pipeline) floorOf(s *stage) int64 {
	return max(revision.Number(s.ownRevision()), revision.Number(p.lastRollbackIn(s).Name)-1)
}

// lastRollbackIn returns the newest rollback of a stage, or a zero revision.
func (p *pipeline) lastRollbackIn(s *stage) revision.Revision {
	for _, r := range slices.Backward(p.history) {
		if isRollbackOf(r, s) {
			return r
		}
	}
	return revision.Revision{}
}

// isRollback is false for a restart of a rollback. That keeps the mark Rollback, but undoes nothing.
func isRollback(r revision.Revision) bool { return r.Rollback && (r.From != "" || r.IsEarlierFormat()) }

// isRollbackOf reports whether a revision is a rollback that is meant for a stage, or that it ran before it was renamed.
func isRollbackOf(r revision.Revision, s *stage) bool {
	return isRollback(r) && (r.MayEnter(s.Name) || (r.Name == s.status.Revision && s.hasClusters()))
}

// isCancelled reports whether a later rollback takes a stage to other content than a revision's.
func (p *pipeline) isCancelled(name string, s *stage) bool {
	rollback := p.lastRollbackIn(s)
	return revision.Number(rollback.Name) > revision.Number(name) && !p.haveSameContent(name, rollback.Name)
}

// isRolledBackFrom reports whether a stage has been taken back to content from before a revision.
func (p *pipeline) isRolledBackFrom(name string, s *stage) bool {
	rollback := p.lastRollbackIn(s)
	return p.isCancelled(name, s) && (rollback.From == "" || p.history.OriginalNumber(rollback.Name) < p.history.OriginalNumber(name))
}

// isDirect reports whether a revision enters a stage at once, whatever the earlier stages have: by an
// Expedite order, or as a rollback to content that has passed the stage.
func (p *pipeline) isDirect(r revision.Revision, s *stage) bool {
	return p.progress.isExpedited(r.Name, s.Name) || p.isReturn(r, s)
}

func (p *pipeline) isReturn(r revision.Revision, s *stage) bool {
	return isRollback(r) && r.MayEnter(s.Name) && p.progress.HasPassed(r.Name, s.Name)
}

func (p *pipeline) hasPassedBefore(name string, s *stage) bool {
	return s.before == nil || p.progress.HasPassed(name, s.before.Name)
}

// isHaltedBefore reports whether a revision has halted, and has yet to reach a stage.
func (p *pipeline) isHaltedBefore(name string, s *stage) bool {
	return p.halted[name] && s.before != nil && !s.hasClusterAt(name)
}

// hasContentPassed reports whether any revision with r's content has passed a stage.
func (p *pipeline) hasContentPassed(r revision.Revision, s *stage) bool {
	return slices.ContainsFunc(p.history, func(other revision.Revision) bool {
		hasRun := other.Name == s.status.Revision || other.Name == s.status.Previous
		return other.Digest == r.Digest && (hasRun || p.progress.HasPassed(other.Name, s.Name))
	})
}

// needsApproval reports whether a revision needs an Approve order for a stage, and has none.
func (p *pipeline) needsApproval(r revision.Revision, s *stage) bool {
	if p.progress.isApproved(r.Name, s.Name) {
		return false
	}
	return (s.Approval && !p.isProven(r.Name, s)) || p.repeatsRollback(r, s)
}

// repeatsRollback reports whether a revision would bring back what a rollback of that stage alone has
// undone. The earlier stages still have that, so any unrelated change would ship it again.
func (p *pipeline) repeatsRollback(r revision.Revision, s *stage) bool {
	if len(p.stages) == 1 {
		// The stages have been removed since, and with them any way to approve.
		return false
	}
	for _, earlier := range slices.Backward(p.history) {
		switch {
		case revision.Number(earlier.Name) >= revision.Number(r.Name):
		case isRollbackOf(earlier, s):
			if earlier.SkipsFirstStage && r.Repeats(earlier) {
				return true
			}
		case p.progress.HasPassed(earlier.Name, s.Name) && earlier.MayEnter(s.Name):
			// The stage has moved on from the rollbacks before this.
			return false
		}
	}
	return false
}

// isProven reports whether a revision has the content of the one that last passed a stage, or of the one that last finished.
func (p *pipeline) isProven(name string, s *stage) bool {
	vouches := func(passed string) bool {
		hasFailedSince := len(p.stages) > 1 && len(p.progress[passed].Passed) == 0
		return p.haveSameContent(passed, name) && !p.isCancelled(passed, s) && !hasFailedSince
	}
	// A stage that was empty and unapproved when the stable revision finished has never had it.
	hasPassedStable := revision.Number(s.status.Revision) >= revision.Number(p.stable)
	return vouches(s.status.Revision) || (vouches(p.stable) && hasPassedStable)
}
