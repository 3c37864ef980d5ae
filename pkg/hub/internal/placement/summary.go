package placement

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/summary"
)

// statusInterval is the least time between two writes of a placement's status for one generation.
const statusInterval = time.Second

// shownRevisions is how many revisions the status lists.
const shownRevisions = 50

// longestNote is what an event's note holds, in bytes.
const longestNote = 1024

// report writes the placement's status, and then answers the orders whose effect that shows.
func (p *pass) report(ctx context.Context, in summary.Input) error {
	if err := p.writeStatus(ctx, in); err != nil {
		return err
	}
	p.urgent = false
	p.answerOrders(ctx)
	return nil
}

// writeStatus writes the status if it has changed, and is due or urgent.
func (p *pass) writeStatus(ctx context.Context, in summary.Input) error {
	before := *p.placement.GetStatus()
	in.Generation, in.Previous, in.Now, in.Works = p.placement.GetGeneration(), before.Conditions, time.Now(), p.existing
	in.Reachable = func(name string) bool {
		cluster := p.clusters.ByName[name]
		return cluster != nil && cluster.Accepted && cluster.Reachable()
	}
	in.Unread = p.unread || p.sources.hasUnreadEdit()
	status := summary.Status(in)
	status.Revision, status.Stages, status.Rollout, status.History = p.memory.Revision, p.memory.Stages, p.memory.RolloutStatus, p.history()
	status.Shard = p.shard
	p.tracker.setStatus(p.owner, &status)
	p.stopwatch.Read(&in, results)
	if equality.Semantic.DeepEqual(status, before) {
		return nil
	}
	// Whoever edits a source and then waits for Ready must not see the last rollout's.
	isUrgent := p.urgent || before.ObservedGeneration != status.ObservedGeneration || isUnread(&before) != isUnread(&status)
	if wait := time.Until(p.statusWritten.Add(statusInterval)); wait > 0 && !isUrgent {
		p.wake(wait)
		return nil
	}
	written := clone(p.placement)
	status.DeepCopyInto(written.GetStatus())
	if err := p.client.Status().Update(ctx, written); err != nil {
		return fmt.Errorf("writing the placement's status: %w", err)
	}
	p.placement, p.written, p.statusWritten = written, written, in.Now
	p.announceStatus(&before, &status)
	return nil
}

func isUnread(status *v1alpha1.PlacementStatus) bool {
	ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady)
	return ready != nil && ready.Reason == v1alpha1.ReasonSourceChanged
}

// tell records an event on the placement.
func (p *pass) tell(kind, reason, note string) {
	p.recorder.Eventf(p.placement, nil, kind, reason, "Reconcile", "%s", words.Clip(note, longestNote))
}

// announceRollout records an event for each stage that has moved on, and one when a revision has finished.
func (p *pass) announceRollout(before, after *v1alpha1.PlacementStatus) {
	for _, stage := range after.Stages {
		unchanged := before.Revision == after.Revision && slices.ContainsFunc(before.Stages, func(was v1alpha1.StageStatus) bool {
			return was.Name == stage.Name && was.State == stage.State
		})
		if unchanged || stage.State == v1alpha1.StagePending || stage.State == v1alpha1.StageEmpty {
			continue
		}
		// The action keeps the recorder from merging the events of different stages.
		p.recorder.Eventf(p.placement, nil, corev1.EventTypeNormal, "Stage"+string(stage.State), "Stage/"+stage.Name,
			"Stage %s is %s at revision %s: updated and healthy on %d of %s", stage.Name, stage.State, after.Revision, stage.Healthy, words.Count(stage.Clusters, "cluster"))
	}
	if stable := after.Rollout.Stable; stable != before.Rollout.Stable {
		p.tell(corev1.EventTypeNormal, "RolloutFinished", "Revision "+stable+" has passed every stage")
	}
}

// announceStatus records events for the rollout, for a new stall or failure, and for the first new warning.
func (p *pass) announceStatus(before, after *v1alpha1.PlacementStatus) {
	p.announceRollout(before, after)
	warn := func(reason, message string) { p.tell(corev1.EventTypeWarning, reason, message) }
	stalled, was := meta.FindStatusCondition(after.Conditions, v1alpha1.ConditionStalled), metav1.Condition{}
	if last := meta.FindStatusCondition(before.Conditions, v1alpha1.ConditionStalled); last != nil {
		was = *last
	}
	if stalled != nil && (was.Reason != stalled.Reason || was.ObservedGeneration != stalled.ObservedGeneration) {
		warn(stalled.Reason, stalled.Message)
	} else if failure, isNew := summary.NewFailure(before, after); isNew {
		warn(failure.Reason, fmt.Sprintf("Revision %s has failed on %s: %s", after.Revision, failure.Cluster, failure.Message))
	}
	for _, warning := range after.Warnings {
		if !slices.Contains(before.Warnings, warning) {
			warn("PossibleMistake", warning)
			break
		}
	}
}

func (p *pass) warnings() []string {
	current, sources := p.revisions.History().Current(), p.sources.value
	return slices.Concat(summary.Cautions(p.placement.GetSpec(), sources.Content, current), p.decision.Warnings, p.desired[current.Name].Warnings, sources.Warnings)
}

// history returns the revisions as status shows them, newest first.
func (p *pass) history() []v1alpha1.RevisionStatus {
	all := p.revisions.History()
	if len(all) == 0 {
		return p.placement.GetStatus().History
	}
	var shown []v1alpha1.RevisionStatus
	for _, r := range slices.Backward(all[max(len(all)-shownRevisions, 0):]) {
		shown = append(shown, v1alpha1.RevisionStatus{Revision: r.Name, Time: metav1.NewTime(r.Time).Rfc3339Copy(), Cause: r.Cause})
	}
	return shown
}
