package plan

import (
	"cmp"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/rollout"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// maxConfirmed bounds what the record of a Confirm order keeps of what it confirmed.
const maxConfirmed = 256

// orderOutcome is an order's answer and its effect. A nil one leaves the order for a later pass.
type orderOutcome struct {
	status    v1alpha1.OrderStatus
	revision  *NewRevision
	abandoned *Abandonment
	retried   *Retry
	// expedited are the stages that status.Revision enters without their gates.
	expedited []string
	confirmed *rollout.Confirmation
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

func isOpenRollback(order v1alpha1.PlacementOrder) bool {
	return isOpen(order) && order.Spec.Action == v1alpha1.ActionRollback
}

// processNextOrder returns the snapshot after the oldest open order that decide has an outcome for, and whether there was one.
func processNextOrder(s *Snapshot, decide func(*v1alpha1.PlacementOrder) *orderOutcome) (*Snapshot, bool) {
	for i, order := range s.Orders {
		if !isOpen(order) {
			continue
		}
		outcome := decideOnce(s, &order, decide)
		if outcome == nil {
			continue
		}
		s = s.withRevision(outcome.revision).withAbandoned(outcome.abandoned).withRetry(outcome.retried)
		if outcome.status.State == v1alpha1.OrderDone {
			outcome.status.Revision = cmp.Or(outcome.status.Revision, s.Revisions.History.Current().Name)
			s = s.withRolloutMemory(rememberOrder(s.Memory.Rollout, &order, outcome, metav1.NewTime(s.Now)))
		}
		return s.withAnswer(i, outcome.status), true
	}
	return s, false
}

// decideOnce decides an order, unless a hub has carried it out and then stopped before it answered.
func decideOnce(s *Snapshot, order *v1alpha1.PlacementOrder, decide func(*v1alpha1.PlacementOrder) *orderOutcome) *orderOutcome {
	madeByOrder := func(r revision.Revision) bool { return r.Order == string(order.UID) }
	if i := slices.IndexFunc(s.Revisions.History, madeByOrder); i >= 0 {
		return madeRevision(s.Revisions.History[i].Name)
	}
	recorded := s.Memory.Rollout.Progress.RevisionOf(order)
	if recorded == "" {
		return decide(order)
	}
	if order.Spec.Action == v1alpha1.ActionConfirm {
		// A confirmation of removals has its effect in its answer, so those are waiting again.
		if again := decide(order); again == nil || again.status.State == v1alpha1.OrderDone {
			return again
		}
	}
	outcome := done("carried out for revision %s", recorded)
	outcome.status.Revision = recorded
	return outcome
}

// rememberOrder returns the memory with the effect of an order that is done, and a record of it.
func rememberOrder(memory rollout.Memory, order *v1alpha1.PlacementOrder, outcome *orderOutcome, now metav1.Time) rollout.Memory {
	spec, name := order.Spec, outcome.status.Revision
	record := v1alpha1.OrderRecord{
		Action: spec.Action, Stage: spec.Stage, Cluster: spec.Cluster, By: spec.By, Reason: spec.Reason, Time: now.Rfc3339Copy(), UID: string(order.UID),
	}
	isRecorded := memory.Progress.RevisionOf(order) != ""
	if confirmed := outcome.confirmed; confirmed != nil {
		memory = memory.WithConfirmation(confirmed)
		record.Confirmed = words.Clip(confirmed.Message, maxConfirmed)
	}
	if isRecorded || name == "" {
		return memory
	}
	if spec.Action == v1alpha1.ActionApprove {
		memory = memory.WithApproval(name, spec.Stage)
	}
	memory = memory.WithExpedited(name, outcome.expedited)
	memory.Progress = memory.Progress.WithOrder(name, record)
	return memory
}

// recordPauses returns the snapshot with a record of each pause that has none, under the newest revision.
func recordPauses(s *Snapshot) *Snapshot {
	for _, order := range s.Orders {
		if order.Spec.Action == v1alpha1.ActionPause && s.Memory.Rollout.Progress.RevisionOf(&order) == "" {
			outcome := &orderOutcome{status: v1alpha1.OrderStatus{Revision: s.Revisions.History.Current().Name}}
			s = s.withRolloutMemory(rememberOrder(s.Memory.Rollout, &order, outcome, order.CreationTimestamp))
		}
	}
	return s
}

// processOrdersWithoutRollout returns the snapshot after the orders of a placement that is stalled or deleted.
func processOrdersWithoutRollout(s *Snapshot, selected *schedule.Result, stall *works.Blocked) *Snapshot {
	for processed := true; processed; {
		s, processed = processNextOrder(s, func(order *v1alpha1.PlacementOrder) *orderOutcome { return carryOutStalled(s, order, selected, stall) })
	}
	return s
}

// carryOutStalled carries out the orders that need no rollout. It rejects the others, unless the stall may be over in a moment.
func carryOutStalled(s *Snapshot, order *v1alpha1.PlacementOrder, selected *schedule.Result, stall *works.Blocked) *orderOutcome {
	switch {
	case order.Spec.Action == v1alpha1.ActionAbandon:
		return abandon(s, order, selected)
	case order.Spec.Action == v1alpha1.ActionRetry && s.Placement.GetDeletionTimestamp() == nil:
		return retry(s, order, clustersWithFailedResults(s.Checks.Results))
	case IsTransient(stall):
		return nil
	}
	return rejected("the placement cannot take it: %s", stall.Message)
}

// carryOut decides an order for a placement whose rollout is running. With a stall, it runs only to go back.
func carryOut(s *Snapshot, order *v1alpha1.PlacementOrder, selected *schedule.Result, next *rollout.Plan, stall *works.Blocked) *orderOutcome {
	spec := order.Spec
	named, _ := s.Revisions.History.Find(spec.Revision)
	servesRollback := spec.Action == v1alpha1.ActionRollback || spec.Action == v1alpha1.ActionConfirm || named.Rollback
	if stall != nil && !servesRollback {
		return carryOutStalled(s, order, selected, stall)
	}
	switch spec.Action {
	case v1alpha1.ActionAbandon:
		return abandon(s, order, selected)
	case v1alpha1.ActionRetry:
		return retry(s, order, clustersWithFailedChecks(next))
	case v1alpha1.ActionConfirm:
		return confirm(s, order, next.Confirmation)
	case v1alpha1.ActionApprove, v1alpha1.ActionRollback, v1alpha1.ActionExpedite:
		return moveRevision(s, order, next.Decide(spec))
	case v1alpha1.ActionRestart:
		base := s.Revisions.History.Base()
		restarted := revision.Revision{Rollback: base.Rollback, Cause: "restarted by order " + order.Name}
		return reissueFor(s, order, rollout.Reissue{From: base.Name, Revision: restarted, RestartsWorkloads: true})
	}
	return rejected("this hub does not know the action %s", spec.Action)
}

// moveRevision carries out an order that lets a revision into stages, as it is or issued again.
func moveRevision(s *Snapshot, order *v1alpha1.PlacementOrder, decision rollout.Decision) *orderOutcome {
	spec := order.Spec
	var outcome *orderOutcome
	switch {
	case decision.Rejection != "":
		return rejected("%s", decision.Rejection)
	case decision.Reissue != nil:
		request := *decision.Reissue
		request.Revision.Cause += " by order " + order.Name
		if outcome = reissueFor(s, order, request); outcome == nil {
			return nil
		}
	case spec.Action == v1alpha1.ActionApprove:
		outcome = done("revision %s is approved for stage %s", spec.Revision, spec.Stage)
	default:
		outcome = done("revision %s is expedited", spec.Revision)
	}
	outcome.status.Revision = cmp.Or(outcome.status.Revision, spec.Revision)
	outcome.expedited = decision.Stages
	return outcome
}

// explainAnswers adds to the answer of each order that moves a revision what that still waits for, by the rollout's final plan.
func explainAnswers(answers []v1alpha1.PlacementOrder, next *rollout.Plan) []v1alpha1.PlacementOrder {
	answers = slices.Clone(answers)
	for i := range answers {
		order := &answers[i]
		if order.Spec.Revision == "" || order.Status.State != v1alpha1.OrderDone {
			continue
		}
		if wait := next.WaitOf(order.Status.Revision, order.Spec.Stage); wait != "" {
			order.Status.Message = words.Clip(order.Status.Message+", but "+wait, maxMessage)
		}
	}
	return answers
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

func confirm(s *Snapshot, order *v1alpha1.PlacementOrder, awaited *rollout.Confirmation) *orderOutcome {
	switch {
	case awaited == nil:
		return rejected("nothing is waiting for confirmation")
	case awaited.Token != order.Spec.Token:
		return rejected("the token is not that of what is waiting now (%s): see status.confirmation", awaited.Message)
	}
	outcome := done("confirmed: %s", awaited.Message)
	outcome.confirmed = awaited
	outcome.status.Revision = awaited.Revision
	outcome.status.Leaving = awaited.Leaving
	outcome.status.Shrinking = awaited.Shrinking
	if awaited.Above == 0 {
		return outcome
	}
	base := s.Revisions.History.Base().Name
	cause := fmt.Sprintf("%s issued again after a restore, by order %s", base, order.Name)
	renumbered := reissueFor(s, order, rollout.Reissue{From: base, Above: awaited.Above, Revision: revision.Revision{Cause: cause}})
	if renumbered == nil {
		return nil
	}
	outcome.revision = renumbered.revision
	outcome.status.Revision = renumbered.revision.Name
	return outcome
}
