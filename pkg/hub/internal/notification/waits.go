package notification

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

const (
	// stallDelay leaves out the stalls that end by themselves, as when a placement is applied just before its source.
	stallDelay = 5 * time.Second
	// maxFailed is how many clusters an event about a placement names.
	maxFailed = 20
)

// WaitCursor records an approval, a confirmation, a halt or a stall. It is a stored format.
type WaitCursor struct {
	Episode
	// Revision is the number of the one that it is about. The record goes when nothing uses that.
	Revision int64 `json:"revision,omitempty"`
	// IsStall is set for a stall.
	IsStall bool `json:"isStall,omitempty"`
}

// wait is something that needs a person now. Its event has no ID yet.
type wait struct {
	key   string
	event Event
}

func (w wait) cursor(episode Episode) WaitCursor {
	return WaitCursor{Episode: episode, Revision: revision.Number(w.event.Revision.Name), IsStall: w.event.Type == v1alpha1.EventStalled}
}

type derivedWaits struct {
	events    []Event
	cursors   map[string]WaitCursor
	recheckAt time.Time
}

// waits returns the waits that are due. After an intervention, one that returns is no repeat.
func (o *observed) waits(last map[string]WaitCursor, hasIntervention bool) derivedWaits {
	derived := derivedWaits{cursors: map[string]WaitCursor{}}
	for key, record := range last {
		if hasIntervention {
			record.ToldAt = 0
		}
		if !o.isHidden(record) {
			record.Episode = record.ended()
		}
		if record.Since != 0 || o.isInUse(record.Revision) {
			derived.cursors[key] = record
		}
	}
	for _, w := range o.presentWaits() {
		episode := last[w.key].begun(o.now)
		if hasIntervention {
			episode.ToldAt = 0
		}
		var mustLast time.Duration
		if w.event.Type == v1alpha1.EventStalled {
			mustLast = stallDelay
		}
		switch dueAt := episode.dueAt(mustLast); {
		case episode.IsTold:
		case dueAt.After(o.now):
			derived.recheckAt = earliest(derived.recheckAt, dueAt)
		default:
			w.event.ID = eventID(o.uid, w.key, episode.Count)
			derived.events = append(derived.events, w.event)
			episode = episode.told(o.now)
		}
		derived.cursors[w.key] = w.cursor(episode)
	}
	return derived
}

func (o *observed) waitsAsTold() map[string]WaitCursor {
	cursors := map[string]WaitCursor{}
	for _, w := range o.presentWaits() {
		cursors[w.key] = w.cursor(Episode{Since: o.now.Unix(), IsTold: true})
	}
	return cursors
}

// isHidden reports whether the status would leave a wait out even if it still held.
func (o *observed) isHidden(record WaitCursor) bool {
	ready := meta.FindStatusCondition(o.status.Conditions, v1alpha1.ConditionReady)
	switch {
	case ready == nil || ready.Reason == v1alpha1.ReasonAwaitingShard:
		return true
	case record.IsStall:
		return ready.Reason == v1alpha1.ReasonFetching || ready.Reason == v1alpha1.ReasonSourceChanged
	}
	// A stall that stops the rollout takes its waits out of the status.
	return o.stallReason() != "" && len(o.status.Rollout.Waits) == 0
}

func (o *observed) isInUse(number int64) bool {
	isIt := func(name string) bool { return revision.Number(name) == number }
	return isIt(o.status.Revision) || number == 0 || slices.ContainsFunc(o.status.Stages, func(stage v1alpha1.StageStatus) bool {
		return isIt(stage.Revision) || isIt(stage.Target) || isIt(stage.Candidate)
	})
}

// stallReason returns that of the condition Stalled, unless another type of event tells of it.
func (o *observed) stallReason() string {
	stalled := meta.FindStatusCondition(o.status.Conditions, v1alpha1.ConditionStalled)
	if stalled == nil || slices.Contains([]string{v1alpha1.ReasonHalted, v1alpha1.ReasonAwaitingConfirmation, v1alpha1.ReasonRolledBack}, stalled.Reason) {
		return ""
	}
	return stalled.Reason
}

func (o *observed) presentWaits() (waits []wait) {
	add := func(event Event, key ...any) {
		w := wait{key: digest(keyBytes, append([]any{event.Type, event.Revision.Name}, key...)...), event: event}
		if !slices.ContainsFunc(waits, func(other wait) bool { return other.key == w.key }) {
			waits = append(waits, w)
		}
	}
	var confirmation v1alpha1.Wait
	isHalted := map[string]bool{}
	for _, w := range o.status.Rollout.Waits {
		switch w.Reason {
		case v1alpha1.ReasonAwaitingApproval:
			add(o.awaitingApproval(w), w.Stage)
		case v1alpha1.ReasonHalted:
			// A revision has one halt at a time, but one in a further stage is no repeat.
			if !isHalted[w.Revision] {
				add(o.halted(w), w.Stage)
			}
			isHalted[w.Revision] = true
		case v1alpha1.ReasonAwaitingConfirmation:
			confirmation = w
		}
	}
	// The token is no part of the key, since it changes with each further cluster that would be removed.
	if waiting := o.status.Confirmation; waiting != nil {
		add(o.awaitingConfirmation(confirmation), confirmation.Stage, v1alpha1.IsGatesToken(waiting.Token))
	}
	if reason := o.stallReason(); reason != "" {
		add(o.stalled(reason), reason)
	}
	return waits
}

func (o *observed) awaitingApproval(w v1alpha1.Wait) Event {
	event := o.event(v1alpha1.EventAwaitingApproval, w.Revision)
	event.Stage = w.Stage
	event.Summary = o.summaryf("revision %s waits for approval%s", event.Revision, inStage(w.Stage))
	event.Commands = o.commands(o.name.Promote(w.Stage, w.Revision))
	return event
}

func (o *observed) awaitingConfirmation(w v1alpha1.Wait) Event {
	event := o.event(v1alpha1.EventAwaitingConfirmation, cmp.Or(w.Revision, o.status.Revision))
	event.Stage = w.Stage
	event.Summary = o.summaryf("a change waits for confirmation%s%s", inStage(w.Stage), atRevision(event.Revision))
	event.Cause = oneLine(o.status.Confirmation.Message)
	event.Commands = o.commands(o.name.On("confirm"))
	return event
}

func (o *observed) halted(w v1alpha1.Wait) Event {
	event := o.event(v1alpha1.EventHalted, w.Revision)
	event.Stage = w.Stage
	event.Summary = o.summaryf("revision %s has halted%s", event.Revision, inStage(w.Stage))
	event.Cause = oneLine(w.Message)
	event.Checks, _ = o.failedChecks(w.Revision)
	event.Clusters = slices.Clone(o.status.Rollout.Failed[:min(len(o.status.Rollout.Failed), maxFailed)])
	event.Commands = o.commands(o.name.On("status"))
	if o.canGoBack(w) {
		event.Commands = append(event.Commands, o.hub.command(o.name.Rollback(w.Stage)))
	}
	if len(event.Checks) > 0 {
		event.Commands = append(event.Commands, o.hub.command(o.name.On("retry")))
	}
	return event
}

// canGoBack reports whether "rollback" would find a revision to take the place of a halted one.
func (o *observed) canGoBack(w v1alpha1.Wait) bool {
	before := []string{o.status.Rollout.Stable, o.status.Rollout.Previous}
	if i := slices.IndexFunc(o.status.Stages, func(stage v1alpha1.StageStatus) bool { return stage.Name == w.Stage }); i >= 0 {
		before = []string{o.status.Stages[i].Revision, o.status.Stages[i].Previous}
	}
	hasOther := slices.ContainsFunc(before, func(name string) bool { return name != "" && name != w.Revision })
	return hasOther && !isRollback(o.entry(revision.Number(w.Revision)))
}

func (o *observed) stalled(reason string) Event {
	event := o.event(v1alpha1.EventStalled, o.status.Revision)
	event.Reason = oneLine(reason)
	event.Summary = o.summaryf("it has stalled with %s%s", reason, atRevision(event.Revision))
	event.Cause = oneLine(meta.FindStatusCondition(o.status.Conditions, v1alpha1.ConditionStalled).Message)
	for _, problem := range o.status.Problems {
		if problem.Reason == reason {
			event.Clusters = append(event.Clusters, problem.Cluster)
		}
	}
	event.Commands = o.commands(o.name.On("status"))
	return event
}

func atRevision(r Revision) string {
	if r.Name == "" {
		return ""
	}
	return fmt.Sprintf(", at revision %s", r)
}
