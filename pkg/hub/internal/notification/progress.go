package notification

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// failedRevision finds, in the cause of an automatic rollback, the failure and the revision that had it.
var failedRevision = regexp.MustCompile(` because (revision (\d+-\w+) .*)`)

// progress returns the cursor without its waits, and the events of the kept revisions, oldest first.
func (o *observed) progress(last Cursor) (Cursor, []Event) {
	next := Cursor{Newest: revision.Number(o.status.Revision), Finished: max(last.Finished, revision.Number(o.status.Rollout.Stable))}
	if len(o.status.Stages) > 0 {
		next.Stages = make(map[string]StageCursor, len(o.status.Stages))
	}
	for _, stage := range o.status.Stages {
		passed := max(last.Stages[stage.Name].Passed, revision.Number(stage.Revision))
		next.Stages[stage.Name] = StageCursor{Passed: passed, Running: revision.Number(cmp.Or(stage.Target, stage.Revision))}
	}
	var events []Event
	for _, r := range slices.Backward(o.status.History) {
		number := revision.Number(r.Revision)
		var orders []v1alpha1.OrderRecord
		for _, order := range r.Orders {
			key := digest(keyBytes, order.UID)
			next.Orders = append(next.Orders, key)
			if !slices.Contains(last.Orders, key) {
				orders = append(orders, order)
			}
		}
		wasStarted := slices.Contains(last.Started, number)
		hasStarted := wasStarted || o.hasStarted(r, last)
		if hasStarted {
			next.Started = append(next.Started, number)
		}
		events = append(events, o.eventsOf(r, last, orders, hasStarted && !wasStarted)...)
	}
	return next, events
}

// eventsOf returns one revision's events. An order comes before what it has brought about.
func (o *observed) eventsOf(r v1alpha1.RevisionStatus, last Cursor, orders []v1alpha1.OrderRecord, hasJustStarted bool) (events []Event) {
	tellOrders := func(isDue func(v1alpha1.OrderRecord) bool) {
		for len(orders) > 0 && isDue(orders[0]) {
			events = append(events, o.ordered(r, orders[0]))
			orders = orders[1:]
		}
	}
	if hasJustStarted {
		maker := makerOf(r)
		tellOrders(func(order v1alpha1.OrderRecord) bool { return maker != nil && order.UID == maker.UID })
		if isRollback(r) {
			events = append(events, o.rolledBack(r, last))
		} else {
			events = append(events, o.started(r))
		}
	}
	for i, stage := range o.status.Stages {
		if o.hasJustPassed(r, stage, last) {
			isLater := func(order v1alpha1.OrderRecord) bool {
				return slices.ContainsFunc(o.status.Stages[i+1:], func(later v1alpha1.StageStatus) bool { return later.Name == order.Stage })
			}
			tellOrders(func(order v1alpha1.OrderRecord) bool { return !isLater(order) })
			events = append(events, o.stagePassed(r, stage))
		}
	}
	tellOrders(func(v1alpha1.OrderRecord) bool { return true })
	hasFinished := r.Revision == o.status.Rollout.Stable || r.Revision == o.status.Rollout.Previous
	if hasFinished && revision.Number(r.Revision) > last.Finished {
		events = append(events, o.finished(r))
	}
	return events
}

func isRollback(r v1alpha1.RevisionStatus) bool { return revision.RollbackTarget(r.Cause) != "" }

// makerOf returns the order that made a revision, or nil.
func makerOf(r v1alpha1.RevisionStatus) *v1alpha1.OrderRecord {
	if len(r.Orders) == 0 || r.From == "" || failedRevision.MatchString(r.Cause) {
		return nil
	}
	switch first := &r.Orders[0]; first.Action {
	case v1alpha1.ActionRollback, v1alpha1.ActionRestart, v1alpha1.ActionApprove, v1alpha1.ActionExpedite:
		return first
	default:
		return nil
	}
}

// hasStarted is false for a revision that waits for its first stage, or was replaced while it did.
func (o *observed) hasStarted(r v1alpha1.RevisionStatus, last Cursor) bool {
	switch number := revision.Number(r.Revision); {
	case number > revision.Number(o.status.Revision):
		return false
	case isRollback(r):
		return true
	case len(o.status.Stages) == 0:
		return number > last.Newest || r.Revision == o.status.Revision
	}
	return o.firstStageOf(r) != ""
}

// firstStageOf returns the first stage that is taking a revision or has passed it, or "".
func (o *observed) firstStageOf(r v1alpha1.RevisionStatus) string {
	for _, stage := range o.status.Stages {
		if stage.Clusters > 0 && (stage.Target == r.Revision || hasPassed(r, stage)) {
			return stage.Name
		}
	}
	return ""
}

func hasPassed(r v1alpha1.RevisionStatus, stage v1alpha1.StageStatus) bool {
	// A revision that is issued again starts with the passes of its content.
	isOwnPass := r.From == "" && slices.Contains(r.Passed, stage.Name) && revision.Number(r.Revision) < revision.Number(stage.Revision)
	return stage.Revision == r.Revision || isOwnPass
}

// hasJustPassed is false for a rollback, which passes its stages without their gates, and for a stage without clusters.
func (o *observed) hasJustPassed(r v1alpha1.RevisionStatus, stage v1alpha1.StageStatus, last Cursor) bool {
	told, isKnown := last.Stages[stage.Name]
	if !isKnown {
		// A stage that is added begins at a revision that its clusters already have.
		told.Passed = last.Newest
	}
	return stage.Clusters > 0 && !isRollback(r) && hasPassed(r, stage) && revision.Number(r.Revision) > told.Passed
}

func orderOf(record *v1alpha1.OrderRecord) *Order {
	if record == nil {
		return nil
	}
	return &Order{Action: record.Action, By: oneLine(record.By), Reason: oneLine(record.Reason)}
}

func (o *observed) started(r v1alpha1.RevisionStatus) Event {
	event := o.event(v1alpha1.EventStarted, r.Revision)
	event.Stage = o.firstStageOf(r)
	event.Summary = o.summaryf("revision %s has started to roll out%s", event.Revision, inStage(event.Stage))
	event.Cause = oneLine(r.Cause)
	event.Order = orderOf(makerOf(r))
	event.Commands = o.commands(o.name.On("status", "--watch"))
	return event
}

func (o *observed) rolledBack(r v1alpha1.RevisionStatus, last Cursor) Event {
	event := o.event(v1alpha1.EventRolledBack, r.Revision)
	event.Order = orderOf(makerOf(r))
	if failure := failedRevision.FindStringSubmatch(r.Cause); failure != nil {
		event.Cause = oneLine(failure[1])
		event.Undone = o.revision(failure[2])
		event.Checks, event.Stage = o.failedChecks(event.Undone.Name)
	} else if undone := o.undoneByOrder(r, last); undone != "" {
		event.Undone = o.revision(undone)
	}
	if len(r.Stages) > 0 && !slices.Contains(r.Stages, event.Stage) {
		event.Stage = r.Stages[0]
	}
	where := inStage(strings.Join(r.Stages, " and "))
	what := "it"
	if event.Undone.Name != "" {
		what = "revision " + event.Undone.String()
	}
	restored := Revision{Name: revision.RollbackTarget(r.Cause), Version: event.Revision.Version}
	event.Summary = o.summaryf("%s is being rolled back%s to %s", what, where, restored)
	event.Commands = o.commands(o.name.On("status"), o.name.On("history"))
	return event
}

// undoneByOrder returns what a rollback's stage was running, or else the last revision before it that was for all stages.
func (o *observed) undoneByOrder(r v1alpha1.RevisionStatus, last Cursor) string {
	number, restored := revision.Number(r.Revision), revision.RollbackTarget(r.Cause)
	var undone string
	if len(r.Stages) > 0 {
		undone = o.entry(last.Stages[r.Stages[0]].Running).Revision
	} else if i := slices.IndexFunc(o.status.History, func(earlier v1alpha1.RevisionStatus) bool {
		return revision.Number(earlier.Revision) < number && len(earlier.Stages) == 0
	}); i >= 0 {
		undone = o.status.History[i].Revision
	}
	if undone == restored || revision.Number(undone) >= number {
		return ""
	}
	return undone
}

func (o *observed) stagePassed(r v1alpha1.RevisionStatus, stage v1alpha1.StageStatus) Event {
	event := o.event(v1alpha1.EventStagePassed, r.Revision, stage.Name)
	event.Stage = stage.Name
	event.Summary = o.summaryf("revision %s has passed stage %s", event.Revision, stage.Name)
	for i, order := range r.Orders {
		if order.Action == v1alpha1.ActionApprove && order.Stage == stage.Name {
			event.Order = orderOf(&r.Orders[i])
		}
	}
	event.Commands = o.commands(o.name.On("status"))
	return event
}

func (o *observed) finished(r v1alpha1.RevisionStatus) Event {
	event := o.event(v1alpha1.EventFinished, r.Revision)
	what := "revision " + event.Revision.String()
	if isRollback(r) {
		what = "the rollback to " + Revision{Name: revision.RollbackTarget(r.Cause), Version: event.Revision.Version}.String()
	}
	// The counts are about the newest revision.
	var where string
	if counts := o.status.Clusters; r.Revision == o.status.Revision {
		where = fmt.Sprintf(", and is healthy on %d of %s", counts.Healthy, words.Count(counts.Selected, "cluster"))
	}
	event.Summary = o.summaryf("%s has finished%s", what, where)
	event.Order = orderOf(makerOf(r))
	event.Commands = o.commands(o.name.On("status"))
	return event
}

func (o *observed) ordered(r v1alpha1.RevisionStatus, record v1alpha1.OrderRecord) Event {
	event := o.event(v1alpha1.EventOrdered, r.Revision, record.UID)
	event.Stage = record.Stage
	event.Order = orderOf(&record)
	event.Cause = oneLine(record.Confirmed)
	where := inStage(record.Stage)
	if record.Cluster != "" {
		where = " on " + record.Cluster
		event.Clusters = []string{oneLine(record.Cluster)}
	}
	event.Summary = o.summaryf("%s was ordered for revision %s%s", record.Action, event.Revision, where)
	event.Commands = o.commands(o.name.On("status"))
	if record.Action == v1alpha1.ActionPause {
		event.Commands = o.commands(o.name.OnCluster("resume", record.Cluster))
	}
	return event
}
