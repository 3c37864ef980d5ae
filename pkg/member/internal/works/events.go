package works

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/nave-fleet/nave/pkg/member/internal/status"
	"github.com/nave-fleet/nave/pkg/work"
	"github.com/nave-fleet/nave/pkg/work/diff"
)

const (
	// An Event names up to namedPerAction objects for each action, within longestNote bytes.
	namedPerAction = 10
	longestNote    = 1024
	loggedChanges  = 100
	// recalledEvents is how many recent Events are kept in memory, to merge a repeat with.
	recalledEvents = 128
)

// events tells people what passes did: in one Event on the AppliedManifestWork, and in the log.
type events struct {
	recorder record.EventRecorder

	mu sync.Mutex
	// failures are the last pass's, for each Work, so that a failure is told once.
	failures map[string]map[work.Ref]string
}

// newEvents uses the core API's recorder, since the newer one merges Events whose notes differ.
func newEvents(ctx context.Context, client corev1client.EventsGetter) *events {
	broadcaster := record.NewBroadcaster(record.WithContext(ctx), record.WithCorrelatorOptions(record.CorrelatorOptions{LRUCacheSize: recalledEvents}))
	broadcaster.StartRecordingToSink(&corev1client.EventSinkImpl{Interface: client.Events("")})
	return &events{
		recorder: broadcaster.NewRecorder(runtime.NewScheme(), corev1.EventSource{Component: "nave-member-agent"}),
		failures: map[string]map[work.Ref]string{},
	}
}

// tell reports what is new in a pass, and returns those outcomes.
func (e *events) tell(ctx context.Context, name string, applied *workv1.AppliedManifestWork, result work.Result) []work.Outcome {
	news := e.news(name, slices.Concat(result.Objects, result.Pruned))
	if len(news) == 0 {
		return nil
	}

	logger := log.FromContext(ctx)
	if debug := logger.V(1); debug.Enabled() {
		for _, o := range news {
			debug.Info(string(o.Action), "object", o.Ref.String(), "changes", diff.Summary(o.Changes, loggedChanges), "message", o.Message)
		}
	}
	kind, reason, note := describe(news)
	logger.Info(reason, "objects", note)
	if applied != nil {
		subject := &corev1.ObjectReference{APIVersion: workv1.GroupVersion.String(), Kind: "AppliedManifestWork", Name: applied.Name, UID: applied.UID}
		e.recorder.Event(subject, kind, reason, note)
	}
	return news
}

func (e *events) news(name string, outcomes []work.Outcome) []work.Outcome {
	e.mu.Lock()
	defer e.mu.Unlock()
	known, failures := e.failures[name], map[work.Ref]string{}
	e.failures[name] = failures
	return slices.DeleteFunc(outcomes, func(o work.Outcome) bool {
		if o.Action == work.Failed {
			failures[o.Ref] = o.Message
			told, found := known[o.Ref]
			return found && strings.HasPrefix(o.Message, strings.TrimSuffix(told, status.Ellipsis))
		}
		return o.Action == work.Unchanged || o.Action == work.Waiting || o.Action == work.Retained
	})
}

// recall takes the failures in a Work's status as told, if this is its first pass since the agent started.
func (e *events) recall(w *workv1.ManifestWork) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.failures[w.Name] == nil {
		e.failures[w.Name] = status.Failures(w)
	}
}

func (e *events) forget(name string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.failures, name)
}

func describe(news []work.Outcome) (kind, reason, note string) {
	kind, reason = corev1.EventTypeNormal, "Applied"
	switch {
	case slices.ContainsFunc(news, func(o work.Outcome) bool { return o.Action == work.Failed }):
		kind, reason = corev1.EventTypeWarning, "Failed"
	case !slices.ContainsFunc(news, func(o work.Outcome) bool { return !isRepair(o) }):
		reason = "Repaired"
	case !slices.ContainsFunc(news, func(o work.Outcome) bool { return o.Action != work.Deleted && o.Action != work.Released }):
		reason = "Pruned"
	}

	var sentences []string
	for _, action := range []work.Action{work.Failed, work.Deleted, work.Released, work.Replaced, work.Updated, work.Created} {
		var names []string
		for _, o := range news {
			if o.Action == action {
				names = append(names, o.Ref.String()+detail(o))
			}
		}
		if rest := len(names) - namedPerAction; rest > 0 {
			names = append(names[:namedPerAction], fmt.Sprintf("and %d more", rest))
		}
		if len(names) > 0 {
			sentences = append(sentences, string(action)+" "+strings.Join(names, ", "))
		}
	}
	return kind, reason, status.Shorten(strings.Join(sentences, ". "), longestNote)
}

func isRepair(o work.Outcome) bool { return o.Drift != nil && o.Drift.Repaired }

func detail(o work.Outcome) string {
	switch {
	case o.Message != "":
		return " (" + status.Shorten(o.Message, longestNote/4) + ")"
	case isRepair(o) && len(o.Drift.Managers) > 0:
		return " (changed by " + strings.Join(o.Drift.Managers, ", ") + ")"
	}
	return ""
}
