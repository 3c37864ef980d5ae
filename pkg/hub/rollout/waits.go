package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// maxWaitMessage keeps the status small.
const maxWaitMessage = 1024

// haltWaits returns a wait for each halted revision that has clusters left to update, oldest first. The second
// result has those that no newer revision is about to replace, and that so need a person.
func (p *pipeline) haltWaits(admitted admission) (all, final []v1alpha1.Wait) {
	for _, r := range p.history {
		if !p.halted[r.Name] {
			continue
		}
		isStopped := func(s *stage) bool {
			isAwaited := s.desired == r.Name && s.status.Revision != r.Name && slices.ContainsFunc(s.clusters, (*cluster).awaitsDesired)
			return isAwaited || (s.status.Target == r.Name && s.pending > 0)
		}
		failed := p.failed[r.Name]
		// A cluster may regain its health by itself, but a failed check stays so until someone acts.
		hasFailedCheck := slices.ContainsFunc(failed, func(c *cluster) bool { return c.failedCheck() != nil })
		if !hasFailedCheck && !admitted.stoppedByHalt.Has(r.Name) && !slices.ContainsFunc(p.stages, isStopped) {
			continue
		}
		first := p.stages[failed[0].stage]
		wait := v1alpha1.Wait{Reason: v1alpha1.ReasonHalted, Message: words.Clip(describeFailure(r.Name, failed), maxWaitMessage), Revision: r.Name}
		if len(p.stages) > 1 {
			wait.Stage = first.Name
		}
		all = append(all, wait)
		if revision.Number(first.desired) <= revision.Number(r.Name) {
			final = append(final, wait)
		}
	}
	for _, s := range p.stages {
		if !p.shouldCheck(s) || !s.hasTimedOut(s.status.Target) || p.halted[s.status.Target] {
			continue
		}
		all = append(all, s.timeoutHalt())
		if revision.Number(s.desired) <= revision.Number(s.status.Target) {
			final = append(final, all[len(all)-1])
		}
	}
	return all, final
}

func describeClusters(clusters []*cluster) string {
	if len(clusters) == 1 {
		return clusters[0].name
	}
	return fmt.Sprintf("%d clusters, first %s", len(clusters), clusters[0].name)
}

func describeFailure(name string, failed []*cluster) string {
	first := failed[0]
	cause := "it has not recovered yet"
	switch check := first.failedCheck(); {
	case check != nil:
		cause = check.Problem(check.Result).Message
	case first.report.Degraded:
		cause = first.report.Message
	case first.overdue != nil:
		cause = first.overdue.Message
	}
	return fmt.Sprintf("revision %s failed on %s: %s", name, describeClusters(failed), cause)
}

// WaitOf says what keeps a revision out of a stage, or with "" out of any. It returns "" if nothing does.
func (plan *Plan) WaitOf(name, stage string) string {
	for _, wait := range plan.Memory.Waits {
		holdsAll := wait.Reason == v1alpha1.ReasonPaused || (wait.Revision == name && wait.Stage == "")
		holdsStage := wait.Revision == name && (stage == "" || wait.Stage == stage || plan.Memory.haltsStage(wait, name, stage))
		endsByItself := wait.Reason == v1alpha1.ReasonSoaking || wait.Reason == v1alpha1.ReasonChecking
		if holdsAll || (holdsStage && !endsByItself) {
			return wait.Message
		}
	}
	p := plan.pipeline
	switch s := p.stageNamed(stage); {
	case s == nil || s.ownRevision() == name:
		return ""
	case !s.hasClusters():
		return fmt.Sprintf("stage %s has no clusters", stage)
	case p.hasPassedBefore(name, s):
		return fmt.Sprintf("stage %s finishes revision %s first", stage, s.ownRevision())
	default:
		gate, _ := plan.Memory.whyNotPassed(name, s.before.Name)
		return fmt.Sprintf("it has yet to pass stage %s: %s", s.before.Name, gate.Message)
	}
}

// StageGate returns what keeps a cluster of a stage from its next revision, and the stage that is the cause:
// that one, or one before it. It returns nil if the update may start. has is the cluster's revision.
// It reads only what a status stores, so its answer is the same inside the hub and outside.
func (r *Rules) StageGate(memory Memory, stage, has string, now time.Time) (gate *works.Blocked, cause string) {
	status, isKnown := memory.stageNamed(stage)
	desired := memory.DesiredIn(stage)
	next := desired
	if status.Target != "" && status.Target != has {
		next = status.Target
	}
	if halt := memory.findWait(func(w v1alpha1.Wait) bool { return memory.haltsStage(w, next, stage) }); halt != nil {
		return halt, ""
	}
	isClosed := status.State == v1alpha1.StagePending || status.State == v1alpha1.StageAwaitingApproval
	if mayBeWritten := next == status.Revision || (next == status.Target && !isClosed); mayBeWritten || !isKnown {
		if opensAt := r.stageNamed(stage).nextWindow(now); opensAt.After(now) && (has == next || !memory.Progress.isExpedited(next, stage)) {
			return blockedBy(awaitingWindow(stage, next, opensAt)), stage
		}
		return nil, ""
	}

	if approval := memory.findWait(func(w v1alpha1.Wait) bool { return w.Stage == stage && w.Reason == v1alpha1.ReasonAwaitingApproval }); approval != nil {
		return approval, stage
	}
	return memory.whyNotPassed(desired, stage)
}

// whyNotPassed returns what holds a revision in the first stage that it has yet to pass, up to and including last.
func (m Memory) whyNotPassed(name, last string) (gate *works.Blocked, cause string) {
	for _, status := range m.Stages {
		isOnItsWay := status.State != v1alpha1.StageEmpty && revision.Number(status.Revision) < revision.Number(name)
		if !isOnItsWay && status.Name != last {
			continue
		}
		gate = m.findWait(func(w v1alpha1.Wait) bool { return w.Stage == status.Name })
		message := fmt.Sprintf("stage %s has not passed yet", status.Name)
		if status.Target != "" && status.Target != name {
			message = fmt.Sprintf("stage %s finishes revision %s first", status.Name, status.Target)
		}
		return cmp.Or(gate, &works.Blocked{Reason: string(v1alpha1.StagePending), Message: message}), status.Name
	}
	return nil, ""
}

func (m Memory) findWait(matches func(v1alpha1.Wait) bool) *works.Blocked {
	if i := slices.IndexFunc(m.Waits, matches); i >= 0 {
		return blockedBy(m.Waits[i])
	}
	return nil
}

func blockedBy(wait v1alpha1.Wait) *works.Blocked {
	return &works.Blocked{Reason: wait.Reason, Message: wait.Message}
}

func awaitingConfirmation(c *Confirmation) v1alpha1.Wait {
	return v1alpha1.Wait{
		Reason: v1alpha1.ReasonAwaitingConfirmation, Stage: c.Stage, Revision: c.Revision,
		Message: words.Clip(fmt.Sprintf("%s; to go ahead, create a Confirm order with token %s", c.Message, c.Token), maxWaitMessage),
	}
}

func awaitingApproval(stage, name string, repeatsRollback bool) v1alpha1.Wait {
	message := fmt.Sprintf("stage %s waits for an Approve order for revision %s", stage, name)
	if repeatsRollback {
		message += ", which still has what was rolled back there"
	}
	return v1alpha1.Wait{Reason: v1alpha1.ReasonAwaitingApproval, Message: message, Stage: stage, Revision: name}
}

func awaitingWindow(stage, name string, opensAt time.Time) v1alpha1.Wait {
	return v1alpha1.Wait{
		Reason: v1alpha1.ReasonAwaitingWindow, Stage: stage, Revision: name, Until: new(metav1.NewTime(opensAt).Rfc3339Copy()),
		Message: fmt.Sprintf("stage %s waits for its window, which opens at %s", stage, opensAt.Format(time.RFC3339)),
	}
}

func soaking(stage, name string, end time.Time) v1alpha1.Wait {
	return v1alpha1.Wait{
		Reason: v1alpha1.ReasonSoaking, Stage: stage, Revision: name, Until: new(metav1.NewTime(end).Rfc3339Copy()),
		Message: fmt.Sprintf("stage %s soaks until %s", stage, end.UTC().Format(time.RFC3339)),
	}
}

func stopped(stage, name, before string) v1alpha1.Wait {
	return v1alpha1.Wait{
		Reason: v1alpha1.ReasonHalted, Stage: stage, Revision: name,
		Message: fmt.Sprintf("stage %s has stopped taking revision %s, since stage %s has moved on without passing it", stage, name, before),
	}
}
