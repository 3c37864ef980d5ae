package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// stage is a stage as it stands with the target.
type stage struct {
	*stageRule
	clusters []*cluster
	status   v1alpha1.StageStatus
	// open is set once the target may be written to its clusters.
	open bool
	// pending counts its clusters that can and must still be updated, and underWay those being so.
	pending, underWay int
	// gate says what it waits for.
	gate *works.Blocked
}

// judgeStages takes the target through the stages as far as it has earned.
func (p *planner) judgeStages() {
	turn := true
	for _, s := range p.stages {
		s.status = p.recall(s)
		p.count(s)
		passed := s.status.Revision == p.target.Name
		s.open = passed || (turn && !p.halted && p.approved(s))
		if s.open {
			p.countFailures(s)
		}
		if !passed && s.open && !p.halted && len(s.clusters) > 0 && p.passes(s) {
			s.status.Revision, s.status.SoakingSince, passed = p.target.Name, nil, true
		}

		switch {
		case len(s.clusters) == 0:
			s.status.State, s.status.SoakingSince = v1alpha1.StageEmpty, nil
		case s.open && p.halted && s.status.Failed > 0:
			s.status.State, s.status.SoakingSince = v1alpha1.StageFailed, nil
		case passed:
			s.status.State = v1alpha1.StagePassed
		case !turn || p.halted:
			s.status.State, s.status.SoakingSince = v1alpha1.StagePending, nil
		case !s.open:
			s.wait(v1alpha1.StageAwaitingApproval, "stage %s waits for an Approve order for revision %s", s.Name, p.target.Name)
		}
		turn = turn && (passed || len(s.clusters) == 0)
	}
	p.Finished = turn && !p.halted && len(p.clusters) > 0
	for _, s := range p.stages {
		// An empty stage has proved nothing. If it gets a cluster before the end, it has its say after all.
		if p.Finished && s.open {
			s.status.Revision = p.target.Name
		}
	}
}

// recall returns what is remembered of a stage. A new one starts from the stable revision.
func (p *planner) recall(s *stage) v1alpha1.StageStatus {
	status := v1alpha1.StageStatus{Name: s.Name, State: v1alpha1.StageUpdating, Revision: p.Previous.Stable}
	i := slices.IndexFunc(p.Previous.Stages, func(old v1alpha1.StageStatus) bool { return old.Name == s.Name })
	if i >= 0 && p.Rules.staged() {
		old := p.Previous.Stages[i]
		status.Revision, status.Approved = old.Revision, old.Approved
		if p.Previous.Revision == p.target.Name {
			status.SoakingSince = old.SoakingSince
		}
	}
	if slices.ContainsFunc(p.Orders, func(o v1alpha1.PlacementOrder) bool {
		return o.Spec.Action == v1alpha1.ActionApprove && o.Status.State == v1alpha1.OrderDone && o.Spec.Revision == p.target.Name && o.Spec.Stage == s.Name
	}) {
		status.Approved = p.target.Name
	}
	return status
}

// proven reports whether the target has the very content that last passed a stage or last
// finished, as a rollback does, and so has nothing to show there.
func (p *planner) proven(s *stage) bool {
	same := func(name string) bool {
		r, known := p.History.Find(name)
		return known && r.Digest == p.target.Digest
	}
	// A stage that was empty and unapproved when the stable revision finished is behind it.
	return same(s.status.Revision) || (same(p.Previous.Stable) && revision.Number(s.status.Revision) >= revision.Number(p.Previous.Stable))
}

func (p *planner) approved(s *stage) bool {
	return !s.Approval || s.status.Approved == p.target.Name || p.proven(s)
}

func (p *planner) count(s *stage) {
	for _, c := range s.clusters {
		s.status.Clusters++
		if !c.current {
			if c.condition == failed && p.counts(c) {
				s.status.Failed++
			} else if !p.excused(c) {
				s.pending++
			}
			continue
		}
		s.status.Updated++
		switch {
		case c.condition == ready:
			s.status.Healthy++
		case c.condition == failed:
			s.status.Failed++
		case c.condition == underWay && p.counts(c):
			s.underWay++
		}
	}
}

// countFailures adds an open stage's failures, and halts the rollout if they are too many
// or leave the stage with nothing healthy to pass on.
func (p *planner) countFailures(s *stage) {
	before := len(p.failed)
	for _, c := range s.clusters {
		if c.condition == failed && p.counts(c) {
			p.failed = append(p.failed, c)
		}
	}
	hopeless := len(p.failed) > before && s.status.Healthy == 0 && s.pending+s.underWay == 0
	tooMany := len(p.failed) > scale(p.Rules.spec.MaxFailures, len(p.clusters), false)
	p.halted = p.halted || ((tooMany || hopeless) && p.Rules.spec.OnFailure != v1alpha1.FailureContinue)
}

// passes reports whether an open stage has done with the target, and if not notes what it waits for.
func (p *planner) passes(s *stage) bool {
	since := cmp.Or(s.status.SoakingSince, new(metav1.NewMicroTime(p.Now.Truncate(time.Microsecond))))
	s.status.SoakingSince = nil
	if s.pending+s.underWay > 0 {
		return false
	}
	if p.proven(s) {
		return true
	}

	reached := int(s.status.Healthy)
	for _, c := range s.clusters {
		if c.current && c.reachable && c.condition != ready && (s.status.Healthy > 0 || p.Rules.spec.OnFailure == v1alpha1.FailureContinue) {
			reached++
		}
	}
	if needed := max(scale(s.MinReachable, len(s.clusters), true), 1); reached < needed {
		s.wait(v1alpha1.StageAwaitingClusters, "stage %s has reached %d of its %s, and needs %d", s.Name, reached, words.Count(len(s.clusters), "cluster"), needed)
		return false
	}
	if end := since.Add(duration(s.Soak)); p.Now.Before(end) {
		s.status.SoakingSince = since
		s.wait(v1alpha1.StageSoaking, "stage %s soaks until %s", s.Name, end.UTC().Format(time.RFC3339))
		p.recheckAt(end)
		return false
	}
	return true
}

// wait notes what a stage waits for. The states of waiting are reasons too.
func (s *stage) wait(state v1alpha1.StageState, format string, args ...any) {
	s.status.State = state
	s.gate = &works.Blocked{Reason: string(state), Message: fmt.Sprintf(format, args...)}
}

// shouldRollBack reports whether to return to the stable revision. A rollback is never rolled back.
func (p *planner) shouldRollBack() bool {
	stable, known := p.History.Find(p.Memory.Stable)
	return p.halted && p.Rules.spec.OnFailure == v1alpha1.FailureRollback && p.pauses[""] == "" &&
		known && stable.Digest != p.target.Digest && !p.target.Rollback
}

func (p *planner) describeFailure() string {
	first := p.failed[0]
	where := first.name
	if len(p.failed) > 1 {
		where = fmt.Sprintf("%d clusters, first %s", len(p.failed), first.name)
	}
	cause := first.parts.Report().Message
	if overdue := p.Overdue[first.name]; overdue != nil {
		cause = overdue.Message
	}
	return fmt.Sprintf("revision %s failed on %s: %s", p.target.Name, where, cause)
}
