package plan

import (
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// orderOutcome is an order's answer and its effect. A nil one leaves the order for a later pass.
type orderOutcome struct {
	status    v1alpha1.OrderStatus
	revision  *NewRevision
	abandoned *Abandonment
}

func done(format string, args ...any) *orderOutcome {
	return &orderOutcome{status: v1alpha1.OrderStatus{State: v1alpha1.OrderDone, Message: fmt.Sprintf(format, args...)}}
}

func rejected(format string, args ...any) *orderOutcome {
	return &orderOutcome{status: v1alpha1.OrderStatus{State: v1alpha1.OrderRejected, Message: fmt.Sprintf(format, args...)}}
}

func madeRevision(name string) *orderOutcome {
	outcome := done("made revision %s", name)
	outcome.status.Revision = name
	return outcome
}

// isOpen reports whether an order has yet to be carried out or rejected. A pause is in force without either.
func isOpen(order v1alpha1.PlacementOrder) bool {
	return order.Status.State == "" && order.Spec.Action != v1alpha1.ActionPause
}

// processNextOrder returns the snapshot after the oldest open order that decide has an outcome for, and whether there was one.
func processNextOrder(s *Snapshot, decide func(*v1alpha1.PlacementOrder) *orderOutcome) (*Snapshot, bool) {
	for i, order := range s.Orders {
		if !isOpen(order) {
			continue
		}
		madeByOrder := func(r revision.Revision) bool { return r.Order == string(order.UID) }
		if made := slices.IndexFunc(s.Revisions.History, madeByOrder); made >= 0 {
			// It was carried out, and its answer was lost.
			return s.withAnswer(i, madeRevision(s.Revisions.History[made].Name).status), true
		}
		if outcome := decide(&order); outcome != nil {
			return s.withRevision(outcome.revision).withAbandoned(outcome.abandoned).withAnswer(i, outcome.status), true
		}
	}
	return s, false
}

// processOrdersWithoutRollout returns the snapshot after the orders of a placement that is stalled or
// deleted. Only Abandon is carried out. The others are rejected, unless the stall may be over in a moment.
func processOrdersWithoutRollout(s *Snapshot, selected *schedule.Result, stall *works.Blocked) *Snapshot {
	for processed := true; processed; {
		s, processed = processNextOrder(s, func(order *v1alpha1.PlacementOrder) *orderOutcome {
			switch {
			case order.Spec.Action == v1alpha1.ActionAbandon:
				return abandon(s, order, selected)
			case IsTransient(stall):
				return nil
			}
			return rejected("the placement cannot take it: %s", stall.Message)
		})
	}
	return s
}

// carryOut decides an order for a placement whose rollout is running. awaited is what waits for confirmation, if anything.
func carryOut(s *Snapshot, order *v1alpha1.PlacementOrder, selected *schedule.Result, awaited *rollout.Confirmation) *orderOutcome {
	spec := order.Spec
	current := s.Revisions.History.Current()
	switch spec.Action {
	case v1alpha1.ActionAbandon:
		return abandon(s, order, selected)
	case v1alpha1.ActionApprove:
		return approve(spec, s.Placement.GetSpec().Rollout.Stages, current.Name)
	case v1alpha1.ActionConfirm:
		return confirm(s, order, awaited)
	case v1alpha1.ActionRollback:
		if _, exists := s.Revisions.History.Find(spec.Revision); !exists {
			return rejected("there is no revision %s: status.history lists those that are kept", spec.Revision)
		}
		cause := fmt.Sprintf("rolled back to %s by order %s", spec.Revision, order.Name)
		return reissueFor(s, order, rollout.Reissue{From: spec.Revision, Revision: revision.Revision{Rollback: true, Cause: cause}})
	case v1alpha1.ActionRestart:
		restarted := revision.Revision{Rollback: current.Rollback, Cause: "restarted by order " + order.Name}
		return reissueFor(s, order, rollout.Reissue{From: current.Name, Revision: restarted, RestartsWorkloads: true})
	}
	return rejected("this hub does not know the action %s", spec.Action)
}

// reissueFor makes the revision that an order asks for. While it cannot be read or stored, the order waits.
func reissueFor(s *Snapshot, order *v1alpha1.PlacementOrder, request rollout.Reissue) *orderOutcome {
	request.Revision.Order = string(order.UID)
	reissued, stall := reissue(request, s.Revisions, s.highestRevisionNumber(), s.Now)
	if stall != nil {
		return nil
	}
	outcome := madeRevision(reissued.Name)
	outcome.revision = reissued
	return outcome
}

func approve(spec v1alpha1.OrderSpec, stages []v1alpha1.Stage, current string) *orderOutcome {
	switch {
	case !slices.ContainsFunc(stages, func(stage v1alpha1.Stage) bool { return stage.Name == spec.Stage && stage.Approval }):
		return rejected("the placement has no stage %q that needs approval", spec.Stage)
	case spec.Revision != current:
		return rejected("revision %s is not the current one, which is %s", spec.Revision, current)
	}
	return done("stage %s is open to revision %s", spec.Stage, current)
}

func confirm(s *Snapshot, order *v1alpha1.PlacementOrder, awaited *rollout.Confirmation) *orderOutcome {
	switch {
	case awaited == nil:
		return rejected("nothing is waiting for confirmation")
	case awaited.Token != order.Spec.Token:
		return rejected("the token is not that of what is waiting now, which %s: see status.confirmation", awaited.Message)
	}
	current := s.Revisions.History.Current().Name
	outcome := done("confirmed: %s", awaited.Message)
	outcome.status.Revision = current
	outcome.status.Leaving = awaited.Leaving
	outcome.status.Shrinking = awaited.Shrinking
	if awaited.Above == 0 {
		return outcome
	}
	cause := fmt.Sprintf("%s issued again after a restore, by order %s", current, order.Name)
	renumbered := reissueFor(s, order, rollout.Reissue{From: current, Above: awaited.Above, Revision: revision.Revision{Cause: cause}})
	if renumbered == nil {
		return nil
	}
	outcome.revision = renumbered.revision
	outcome.status.Revision = renumbered.revision.Name
	return outcome
}

// abandon drops a cluster's Works without waiting for its agent. selected is nil if the placement's clusters are not known.
func abandon(s *Snapshot, order *v1alpha1.PlacementOrder, selected *schedule.Result) *orderOutcome {
	name := order.Spec.Cluster
	parts := slices.Concat(s.Works[name], s.Tenant.Bound[name])
	pause := rollout.PausesIn(s.Orders).On(name)
	maybeSelected := selected == nil || slices.ContainsFunc(selected.Chosen, func(c *schedule.Cluster) bool { return c.Name == name })
	isStaying := s.Placement.GetDeletionTimestamp() == nil && !s.Works[name].IsDeleted() && maybeSelected
	switch {
	case len(parts) == 0:
		return rejected("the placement has no Work on a cluster %s", name)
	case pause != nil:
		return rejected("cluster %s is %s", name, pause.Message)
	case isStaying && s.Fleet.isAnswering(name):
		return rejected("cluster %s is selected and answering, so it would get its Works again: deselect it first", name)
	}
	outcome := done("dropped the Works on %s; their objects stay there", name)
	outcome.abandoned = &Abandonment{Order: order.UID, Cluster: name, Works: parts}
	return outcome
}
