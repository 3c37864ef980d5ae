package works

import (
	"context"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/member/internal/status"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/diff"
)

const (
	// An Event names up to namedPerAction objects for each action, within longestNote bytes.
	namedPerAction = 10
	longestNote    = 1024
	loggedChanges  = 100
	// eventCacheSize is how many recent Events are kept in memory, to merge a repeat with.
	eventCacheSize = 128
)

// eventRecorder reports what each reconcile did in the log and, unless it only created new objects, in one
// Event on the AppliedManifestWork.
type eventRecorder struct {
	recorder record.EventRecorder

	mu sync.Mutex
	// failures has each Work's failures in its last reconcile, so that each is reported once.
	failures map[string]map[work.Ref]string
}

// newEventRecorder uses the core API's recorder, since the newer one merges Events whose notes differ.
func newEventRecorder(ctx context.Context, client corev1client.EventsGetter) *eventRecorder {
	broadcaster := record.NewBroadcaster(record.WithContext(ctx), record.WithCorrelatorOptions(record.CorrelatorOptions{LRUCacheSize: eventCacheSize}))
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: client.Events("")})
	return &eventRecorder{
		recorder: broadcaster.NewRecorder(runtime.NewScheme(), corev1.EventSource{Component: "nave-member-agent"}),
		failures: map[string]map[work.Ref]string{},
	}
}

// recordOutcomes reports the changes and the new failures in a result, and returns them.
func (e *eventRecorder) recordOutcomes(ctx context.Context, name string, applied *workv1.AppliedManifestWork, result work.Result) []work.Outcome {
	outcomes := e.filterNew(name, slices.Concat(result.Objects, copyOutcomes(result), result.Pruned))
	if len(outcomes) == 0 {
		return nil
	}

	logger := log.FromContext(ctx)
	if debug := logger.V(1); debug.Enabled() {
		for _, o := range outcomes {
			debug.Info(string(o.Action), "object", o.Ref.String(), "changes", diff.Summary(o.Changes, loggedChanges), "message", o.Message)
		}
	}
	kind, reason, note := describeEvent(outcomes)
	logger.Info(reason, "objects", note)
	// The Work's status tells of new objects, so they are not worth another write.
	if applied != nil && slices.ContainsFunc(outcomes, func(o work.Outcome) bool { return o.Action != work.Created || isRepair(o) }) {
		subject := &corev1.ObjectReference{APIVersion: workv1.GroupVersion.String(), Kind: "AppliedManifestWork", Name: applied.Name, UID: applied.UID}
		e.recorder.Event(subject, kind, reason, note)
	}
	return outcomes
}

func (e *eventRecorder) filterNew(name string, outcomes []work.Outcome) []work.Outcome {
	e.mu.Lock()
	defer e.mu.Unlock()
	known, failures := e.failures[name], map[work.Ref]string{}
	e.failures[name] = failures
	return slices.DeleteFunc(outcomes, func(o work.Outcome) bool {
		if o.Action == work.Failed {
			failures[o.Ref] = o.Message
			reported, found := known[o.Ref]
			return found && strings.HasPrefix(o.Message, strings.TrimSuffix(reported, words.Ellipsis))
		}
		return o.Action == work.Unchanged || o.Action == work.Waiting || o.Action == work.Retained
	})
}

// seedFailures marks the failures in a Work's status as reported, at its first reconcile since the agent started.
func (e *eventRecorder) seedFailures(w *workv1.ManifestWork) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.failures[w.Name] == nil {
		e.failures[w.Name] = status.Failures(w)
	}
}

func (e *eventRecorder) forget(name string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.failures, name)
}

func describeEvent(outcomes []work.Outcome) (kind, reason, note string) {
	kind = corev1.EventTypeNormal
	reason = "Applied"
	switch {
	case slices.ContainsFunc(outcomes, func(o work.Outcome) bool { return o.Action == work.Failed }):
		kind = corev1.EventTypeWarning
		reason = "Failed"
	case !slices.ContainsFunc(outcomes, func(o work.Outcome) bool { return !isRepair(o) }):
		reason = "Repaired"
	case !slices.ContainsFunc(outcomes, func(o work.Outcome) bool { return o.Action != work.Deleted && o.Action != work.Released }):
		reason = "Pruned"
	}

	var sentences []string
	for _, action := range []work.Action{work.Failed, work.Deleted, work.Released, work.Replaced, work.Updated, work.Created} {
		var names []string
		for _, o := range outcomes {
			if o.Action == action {
				names = append(names, o.Ref.String()+describeCause(o))
			}
		}
		if len(names) > 0 {
			sentences = append(sentences, string(action)+" "+words.Join(names, ", ", namedPerAction))
		}
	}
	return kind, reason, words.Clip(strings.Join(sentences, ". "), longestNote)
}

func isRepair(o work.Outcome) bool { return o.Drift != nil && o.Drift.Repaired }

func describeCause(o work.Outcome) string {
	switch {
	case o.Message != "":
		return " (" + words.Clip(o.Message, longestNote/4) + ")"
	case isRepair(o) && len(o.Drift.Managers) > 0:
		return " (changed by " + strings.Join(o.Drift.Managers, ", ") + ")"
	}
	return ""
}
