package notification

import (
	"fmt"
	"path"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/commandline"
	"github.com/nave-fleet/nave/pkg/hub/revision"
)

// ClockSkew is how far the API server's clock and the hub agent's are taken to differ at most.
const ClockSkew = time.Minute

// keyBytes is the length of a digest in a cursor. It tells apart the 200 orders that a placement keeps.
const keyBytes = 5

// Cursor records what has been told of one placement. The zero value is for a new placement. Revisions are given by
// their numbers. It is a stored format, and is never changed once made.
type Cursor struct {
	// Newest is the newest revision, and Finished the last that has finished.
	Newest   int64 `json:"newest,omitempty"`
	Finished int64 `json:"finished,omitempty"`
	// Started are the kept revisions that have started, and Orders digests of the UIDs of the orders on record.
	Started []int64                `json:"started,omitempty"`
	Orders  []string               `json:"orders,omitempty"`
	Stages  map[string]StageCursor `json:"stages,omitempty"`
	Waits   map[string]WaitCursor  `json:"waits,omitempty"`
}

// StageCursor has the last revision that has passed a stage, and the one that it is taking or else has.
type StageCursor struct {
	Passed  int64 `json:"passed,omitempty"`
	Running int64 `json:"running,omitempty"`
}

// Derived is what has happened since a cursor.
type Derived struct {
	// Events are in the order in which to send them.
	Events []Event
	// Cursor is for the next call, which is due at RecheckAt if nothing changes before. That is zero for never.
	Cursor    Cursor
	RecheckAt time.Time
}

// Baseline returns the cursor of a placement whose past is not to be told of.
func Baseline(placement v1alpha1.Placement, now time.Time) Cursor {
	o := observe(Hub{}, placement, now)
	cursor, _ := o.progress(Cursor{})
	cursor.Waits = o.waitsAsTold()
	return cursor
}

// Derive returns a placement's events since a cursor. It needs only the latest status, since the history in that says
// what happened while nobody looked.
func Derive(hub Hub, last Cursor, placement v1alpha1.Placement, now time.Time) Derived {
	o := observe(hub, placement, now)
	newest := revision.Number(o.status.Revision)
	switch isRestored := last.Newest == 0 && o.hasEarlierHistory(); {
	case newest == 0 && last.Newest > 0:
		// The status has been lost, and will be made again.
		return Derived{Cursor: last}
	case isRestored || newest < last.Newest:
		return Derived{Cursor: Baseline(placement, now)}
	}
	cursor, events := o.progress(last)
	waits := o.waits(last.Waits, slices.ContainsFunc(events, isIntervention))
	cursor.Waits = waits.cursors
	return Derived{Events: append(events, waits.events...), Cursor: cursor, RecheckAt: waits.recheckAt}
}

// isIntervention is true for an order after which its author wants to hear at once of a halt or wait that returns.
func isIntervention(event Event) bool {
	return event.Type == v1alpha1.EventOrdered && event.Order.Action != v1alpha1.ActionPause
}

// observed is a placement at one time.
type observed struct {
	hub     Hub
	uid     types.UID
	name    commandline.Placement
	created time.Time
	status  *v1alpha1.PlacementStatus
	now     time.Time
}

func observe(hub Hub, placement v1alpha1.Placement, now time.Time) *observed {
	return &observed{
		hub: hub, uid: placement.GetUID(), created: placement.GetCreationTimestamp().Time, status: placement.GetStatus(), now: now,
		name: commandline.Placement{Namespace: placement.GetNamespace(), Name: placement.GetName()},
	}
}

// hasEarlierHistory reports whether the placement has revisions from before it was created, as after a restore.
func (o *observed) hasEarlierHistory() bool {
	return slices.ContainsFunc(o.status.History, func(r v1alpha1.RevisionStatus) bool { return r.Time.Add(ClockSkew).Before(o.created) })
}

// event begins an event about a revision, which may be "". key tells it from the placement's others of its type.
func (o *observed) event(kind v1alpha1.EventType, name string, key ...any) Event {
	return Event{
		ID: eventID(append([]any{o.uid, kind, name}, key...)...), Type: kind, Time: o.now.UTC().Truncate(time.Second),
		Placement: o.name.Name, Namespace: o.name.Namespace, Revision: o.revision(name),
	}
}

func (o *observed) summaryf(format string, args ...any) string {
	return path.Join(o.name.Namespace, o.name.Name) + ": " + oneLine(fmt.Sprintf(format, args...))
}

func (o *observed) commands(each ...[]string) (lines []string) {
	for _, args := range each {
		lines = append(lines, o.hub.command(args))
	}
	return lines
}

// entry returns a revision's entry in the history, or an empty one.
func (o *observed) entry(number int64) v1alpha1.RevisionStatus {
	if i := slices.IndexFunc(o.status.History, func(r v1alpha1.RevisionStatus) bool { return revision.Number(r.Revision) == number }); i >= 0 {
		return o.status.History[i]
	}
	return v1alpha1.RevisionStatus{}
}

func (o *observed) revision(name string) Revision {
	kept := o.entry(revision.Number(name))
	return Revision{Name: name, Version: oneLine(kept.Version), Message: oneLine(kept.Message)}
}

// failedChecks returns the checks that a revision has failed or timed out in, and the stage of the first.
func (o *observed) failedChecks(name string) (checks []v1alpha1.CheckStatus, stage string) {
	for _, s := range o.status.Stages {
		for _, check := range s.Checks {
			if check.Revision != name || (check.State != v1alpha1.CheckFailed && check.State != v1alpha1.CheckTimedOut) {
				continue
			}
			if stage == "" {
				stage = s.Name
			}
			check.Samples = nil
			check.Query = oneLine(check.Query)
			check.Value = oneLine(check.Value)
			check.Message = oneLine(check.Message)
			checks = append(checks, check)
		}
	}
	return checks, stage
}

// inStage returns " in stage NAME", or nothing for "".
func inStage(stage string) string {
	if stage == "" {
		return ""
	}
	return " in stage " + stage
}
