package rollout

import (
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// Decision is what comes of an Approve, Rollback or Expedite order.
type Decision struct {
	// Rejection says why it cannot take effect. Nothing else is then set.
	Rejection string
	// Reissue, if set, makes the revision that it acts on, in place of the one that it names.
	Reissue *Reissue
	// Stages are those that an Expedite order applies to.
	Stages []string
}

// Decide says whether an Approve, Rollback or Expedite order can take effect, and how.
func (plan *Plan) Decide(order v1alpha1.OrderSpec) Decision {
	p := plan.pipeline
	r, isStored := p.history.Find(order.Revision)
	s := p.stageNamed(order.Stage)
	switch {
	case !isStored:
		return reject("there is no revision %s: status.history lists those that are kept", order.Revision)
	case order.Stage != "" && (s == nil || len(p.stages) == 1):
		return reject("the placement has no stage %q", order.Stage)
	case order.Action == v1alpha1.ActionRollback:
		return p.decideRollback(r, s)
	case order.Action == v1alpha1.ActionExpedite:
		return p.decideExpedite(r, s)
	}
	return p.decideApproval(r, s)
}

func (p *pipeline) decideApproval(r revision.Revision, s *stage) Decision {
	own := s.ownRevision()
	if r.Name == s.status.Target && !s.open && p.needsApproval(r, s) {
		return Decision{}
	}
	if p.canEnterAsItIs(r, s) {
		switch {
		case !p.hasPassedBefore(r.Name, s) && !p.isOnItsWayTo(r.Name, s):
			return notPassed(r, s.before)
		case !s.Approval && !s.hasClusters():
			return reject("stage %s has no clusters, and needs no approval", s.Name)
		case !s.Approval && !p.repeatsRollback(r, s) && !p.isWithdrawn(r, s):
			return reject("stage %s needs no approval, and takes revision %s by itself", s.Name, s.desired)
		}
		return Decision{}
	}
	switch {
	case p.haveSameContent(own, r.Name) && (s.open || s.status.Target == ""):
		return reject("stage %s already has revision %s", s.Name, r.Name)
	case !s.hasClusters():
		return reject("stage %s has no clusters", s.Name)
	case s.before != nil && !p.hasContentPassed(r, s.before):
		return notPassed(r, s.before)
	}
	return Decision{Reissue: p.reissuePromotion(r.Name, s, "promoted")}
}

func notPassed(r revision.Revision, s *stage) Decision {
	if r.IsEarlierFormat() {
		return reject("revision %s is from before Nave kept a record of whether it has passed stage %s: to ship it all the same, expedite it", r.Name, s.Name)
	}
	return reject("revision %s has not passed stage %s, or has failed since: to ship it all the same, expedite it", r.Name, s.Name)
}

func (p *pipeline) decideExpedite(r revision.Revision, only *stage) Decision {
	switch {
	case p.halted[r.Name]:
		return reject("%s", describeFailure(r.Name, p.failed[r.Name]))
	case len(p.stages) == 1 && r.Name == p.history.Current().Name:
		return reject("revision %s already waits at no gate, since the placement has no stages", r.Name)
	case len(p.stages) == 1:
		return reject("revision %s has been replaced by %s: roll back to it", r.Name, p.history.Current().Name)
	}
	var stages []*stage
	for _, s := range p.stages {
		hasMovedOn := revision.Number(s.ownRevision()) > revision.Number(r.Name) && p.history.OriginalNumber(s.ownRevision()) > p.history.OriginalNumber(r.Name)
		isMeant := s == only || (only == nil && r.MayEnter(s.Name) && !hasMovedOn)
		if isMeant && !p.isExpeditedOrDone(r.Name, s) {
			stages = append(stages, s)
		}
	}
	switch {
	case only != nil && !only.hasClusters():
		return reject("stage %s has no clusters", only.Name)
	case only != nil && len(stages) == 0:
		return reject("stage %s already has revision %s", only.Name, r.Name)
	case !slices.ContainsFunc(stages, (*stage).hasClusters):
		return reject("every stage already has revision %s or a newer one", r.Name)
	}
	decision := Decision{Stages: namesOf(stages)}
	needsNewNumber := func(s *stage) bool {
		isOwn := r.Name == s.ownRevision() && !p.isCancelled(r.Name, s)
		return s.hasClusters() && !isOwn && !p.canEnterAsItIs(r, s)
	}
	if slices.ContainsFunc(stages, needsNewNumber) {
		decision.Reissue = p.reissuePromotion(r.Name, stages[0], "expedited")
		decision.Reissue.Revision.Expedited = decision.Stages
	}
	return decision
}

// isExpeditedOrDone reports whether expediting a revision would change nothing in a stage.
func (p *pipeline) isExpeditedOrDone(name string, s *stage) bool {
	own := s.ownRevision()
	if !p.haveSameContent(own, name) {
		return false
	}
	// Clusters that lag behind a stage that has passed may still wait for its window.
	return p.progress.isExpedited(own, s.Name) || (s.status.Target == "" && s.pending == 0)
}

// canEnterAsItIs reports whether a revision may enter a stage under its own number.
func (p *pipeline) canEnterAsItIs(r revision.Revision, s *stage) bool {
	return r.MayEnter(s.Name) && revision.Number(r.Name) > p.floorOf(s)
}

// isOnItsWayTo reports whether an earlier stage is taking a revision, or is yet to.
func (p *pipeline) isOnItsWayTo(name string, s *stage) bool {
	return slices.ContainsFunc(p.stages[:s.index], func(earlier *stage) bool {
		isAwaited := name == earlier.desired && name != earlier.status.Revision
		return isAwaited || name == earlier.status.Target || name == earlier.status.Candidate
	})
}

// reissuePromotion returns the request for a revision that enters at a stage, and goes on from there by the usual gates.
func (p *pipeline) reissuePromotion(from string, s *stage, verb string) *Reissue {
	reissue := p.reissueFor(from, p.stages[s.index:])
	reissue.Revision.Cause = fmt.Sprintf("%s %s to stage %s", from, verb, s.Name)
	return &reissue
}

// WithApproval returns the memory after a revision has been approved for a stage.
func (m Memory) WithApproval(name, stage string) Memory {
	m.Progress = m.Progress.withApproval(name, stage)
	m.Stages = slices.Clone(m.Stages)
	for i := range m.Stages {
		if m.Stages[i].Name == stage {
			m.Stages[i].Approved = name
		}
	}
	return m
}

// WithExpedited returns the memory after a revision has been expedited in some stages.
func (m Memory) WithExpedited(name string, stages []string) Memory {
	if len(stages) > 0 {
		m.Progress = m.Progress.withExpedited(name, stages)
	}
	return m
}

// WithConfirmation returns the memory after an edit of the gates, or passing an empty stage, has been confirmed.
func (m Memory) WithConfirmation(c *Confirmation) Memory {
	if c.Settings != nil {
		m.Settings = c.Settings
	}
	if c.Stage != "" {
		return m.withPassedStage(c.Revision, c.Stage)
	}
	return m
}
