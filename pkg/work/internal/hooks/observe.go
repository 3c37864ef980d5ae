package hooks

import (
	"cmp"
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/claim"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/pods"
	"github.com/nave-fleet/nave/pkg/work/internal/resolve"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

const (
	// defaultTimeout is Helm's.
	defaultTimeout = 5 * time.Minute
	// longestMessage bounds what the inventory keeps of a failure, in bytes.
	longestMessage = 400
	unseenEnd      = "it was deleted before it was seen to end; check what it did"
)

func (p *Pass) now() time.Time { return p.step.Client.Schedule.Now() }

func timeoutOf(m *resolve.Manifest) time.Duration {
	if m.Policy.HookTimeout > 0 {
		return m.Policy.HookTimeout
	}
	// The cluster's own verdict says more than ours, so it comes first.
	const maxSeconds = 365 * 24 * 60 * 60
	if seconds := nested.Get[int64](m.Source.Object, "spec", "activeDeadlineSeconds"); seconds > 0 {
		return time.Duration(min(seconds, maxSeconds))*time.Second + time.Minute
	}
	return defaultTimeout
}

func isPod(obj *unstructured.Unstructured) bool {
	return obj.GetAPIVersion() == "v1" && obj.GetKind() == "Pod"
}

// isAtWork reports whether a Job or Pod has running containers.
func isAtWork(obj *unstructured.Unstructured) bool {
	if obj.GroupVersionKind().GroupKind() == kinds.Job {
		return nested.Get[int64](obj.Object, "status", "ready") > 0
	}
	return isPod(obj) && nested.String(obj.Object, "status", "phase") == string(corev1.PodRunning)
}

func hasSucceeded(obj *unstructured.Unstructured) bool {
	return target.JobResultOf(obj) == inventory.JobComplete || nested.String(obj.Object, "status", "phase") == string(corev1.PodSucceeded)
}

// observe notes how a running hook has ended, if it has.
func (p *Pass) observe(ctx context.Context, m *manifest) {
	c, note := m.claimed, m.note()
	if c.Live == nil {
		if err := p.readAfresh(ctx, m); err != nil {
			m.detail = "it cannot be read: " + err.Error()
			p.step.Client.Schedule.RetryAfter(retry.MaxWaitingDelay)
			return
		}
	}
	var status health.Status
	if c.Live != nil && (c.Entry.UID == "" || c.Entry.UID == c.Live.GetUID()) {
		status = p.judge(ctx, m)
	} else {
		status = p.judgeVanished(ctx, m)
	}
	switch {
	case status.State == health.Healthy:
		note.States[note.Stage] = inventory.HookSucceeded
	case status.Message == unseenEnd && m.Policy.IsTest():
		note.States[note.Stage] = inventory.HookSkipped
		note.Message = note.Phase + " hook was deleted before it was seen to end"
	case status.State == health.Failed:
		p.fail(m, "failed", joinCauses(status.Message, p.diagnose(ctx, m)))
	default:
		m.detail = status.Message
		p.step.Client.PollIfUncached()
		p.checkDeadline(ctx, m, "has not ended", status.Message)
	}
}

// judge returns Healthy for a hook that has succeeded. Like Helm it waits only for Jobs and Pods, and like Argo CD
// for any hook of that tool's. It also waits for a CRD, and wherever there is a health rule.
func (p *Pass) judge(ctx context.Context, m *manifest) health.Status {
	o := p.objectOf(m)
	hasRule := m.Policy.Health != health.Rule{}
	if status, isKnown := resultOf(o.Live); isKnown && !hasRule {
		if status.State == health.Progressing {
			status.Message = joinCauses(status.Message, p.describePods(ctx, o))
		}
		return status
	}
	mustBeHealthy := m.Policy.Hook.IsArgo || m.Policy.IsTest() && hook.RunsToCompletion(m.Ref.GroupKind())
	if !hasRule && !mustBeHealthy && m.Ref.GroupKind() != kinds.CRD {
		return health.Status{State: health.Healthy}
	}
	o.Outcome = object.Outcome{Action: object.Unchanged}
	status := p.step.Assess.Assess(ctx, o, p.step.Client.Schedule.HasChangedCluster)
	if result, isKnown := resultOf(o.Live); isKnown && m.Policy.IsTest() && status.State == health.Healthy {
		// A rule can fail a test, but not pass it: a Pod that runs, or a Job that is suspended, is healthy too.
		return result
	}
	return status
}

// resultOf judges a Job or a Pod. To be running is not enough for either.
func resultOf(obj *unstructured.Unstructured) (status health.Status, isKnown bool) {
	isJob := obj.GroupVersionKind().GroupKind() == kinds.Job
	switch {
	case !isJob && !isPod(obj):
		return health.Status{}, false
	case hasSucceeded(obj):
		return health.Status{State: health.Healthy}, true
	case isJob && target.JobResultOf(obj) == inventory.JobFailed:
		failed := condition.Of(obj, inventory.JobFailed)
		return health.Status{State: health.Failed, Message: cmp.Or(failed.Message, failed.Reason)}, true
	case nested.String(obj.Object, "status", "phase") == string(corev1.PodFailed):
		return health.Status{State: health.Failed, Message: nested.String(obj.Object, "status", "reason")}, true
	}
	return health.Status{State: health.Progressing}, true
}

// judgeVanished is for a hook that someone else has deleted before its result was stored.
func (p *Pass) judgeVanished(ctx context.Context, m *manifest) health.Status {
	c := m.claimed
	if c.Last != nil && c.Last.GetUID() == c.Entry.UID {
		if status, isKnown := resultOf(c.Last); isKnown && status.State != health.Progressing {
			return status
		}
	}
	if m.Ref.GroupKind() == kinds.Job && c.Entry.UID != "" {
		switch claim.FindJobResult(ctx, p.step.Client, c.Entry) {
		case inventory.JobComplete:
			return health.Status{State: health.Healthy}
		case inventory.JobFailed:
			return health.Status{State: health.Failed, Message: "the Job failed and has been deleted"}
		}
	}
	return health.Status{State: health.Failed, Message: unseenEnd}
}

// describePods says what is wrong with a running hook's pods. It reads them at growing intervals.
func (p *Pass) describePods(ctx context.Context, o *target.Object) string {
	if isPod(o.Live) {
		return diagnosePod(o.Live)
	}
	if o.Policy.IsTest() && pods.Selector(o.Live) == "" {
		return p.describeMissingPods(ctx, o.Live)
	}
	o.Outcome = object.Outcome{Action: object.Unchanged}
	p.step.Assess.Assess(ctx, o, false)
	return o.Retry.PodDiagnosis.Cause
}

// diagnose says what is wrong with a hook's pods, before its delete policy takes them away.
func (p *Pass) diagnose(ctx context.Context, m *manifest) string {
	live := m.claimed.Live
	switch {
	case live == nil:
		return ""
	case isPod(live):
		return diagnosePod(live)
	case pods.Selector(live) == "":
		return ""
	}
	// The failure is known without it.
	cause, _ := pods.Diagnose(ctx, p.step.Client.Dynamic, m.Ref.Namespace, pods.Selector(live))
	return cause
}

func diagnosePod(obj *unstructured.Unstructured) string {
	var pod corev1.Pod
	if runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, &pod) != nil {
		return ""
	}
	return pods.DiagnosePod(&pod)
}

func joinCauses(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + "; " + second
}

// checkDeadline fails a hook whose time is up, and otherwise asks for a pass when it will be.
func (p *Pass) checkDeadline(ctx context.Context, m *manifest, what, cause string) {
	note, timeout := m.note(), timeoutOf(&m.Manifest)
	// The start is stored without its fraction of a second.
	deadline := time.Unix(note.Started+1, 0).Add(timeout)
	if p.now().Before(deadline) {
		p.step.Client.Schedule.RetryAt(deadline)
		return
	}
	if note.States[note.Stage] == inventory.HookRunning && hook.RunsToCompletion(m.Ref.GroupKind()) {
		cause = cmp.Or(cause, p.diagnose(ctx, m))
	}
	p.fail(m, fmt.Sprintf("%s within %s", what, timeout), cause)
}

// fail ends a hook. The message of an earlier failure stays, since that is the one which stopped the run.
func (p *Pass) fail(m *manifest, what, cause string) {
	note := m.note()
	if _, hasFailed := failedStage(note); !hasFailed {
		note.Message = note.Phase + " hook " + what
		if cause != "" {
			note.Message += ": " + words.Clip(p.objectOf(m).Redact(cause), longestMessage)
		}
	}
	note.States[note.Stage] = inventory.HookFailed
}
