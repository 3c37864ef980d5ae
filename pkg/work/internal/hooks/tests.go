package hooks

import (
	"context"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/hook"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// A Job's events are read once it has had no pod for firstEventRead, and then at longer and longer intervals.
const (
	firstEventRead       = 2 * time.Second
	maxEventReadInterval = time.Minute
	maxEvents            = 100
)

// checkTestStart fails if a test would change an object that is no test, or replace a Job or Pod that another set has as an ordinary object.
func (p *Pass) checkTestStart(o *target.Object) error {
	if err := o.CheckTestName(); err != nil || !o.Policy.IsTest() || !hook.RunsToCompletion(o.Ref.GroupKind()) {
		return err
	}
	for _, other := range p.step.Index.OtherClaimants(o.Ref) {
		if other.Hook.Role == "" {
			return target.WaitError(other.String() + " delivers it as an ordinary object")
		}
	}
	return nil
}

// describeMissingPods says why a Job has no pod, or returns "". Only its events show that its pods are refused.
func (p *Pass) describeMissingPods(ctx context.Context, job *unstructured.Unstructured) string {
	if nested.Get[bool](job.Object, "spec", "suspend") {
		return "it is suspended"
	}
	age := p.now().Sub(job.GetCreationTimestamp().Time)
	p.step.Client.Schedule.RetryAfter(min(max(age/2, firstEventRead), maxEventReadInterval))
	if age < firstEventRead {
		return ""
	}
	events, err := p.step.Client.Dynamic.Resource(corev1.SchemeGroupVersion.WithResource("events")).Namespace(job.GetNamespace()).
		List(ctx, metav1.ListOptions{FieldSelector: "reason=FailedCreate,involvedObject.uid=" + string(job.GetUID()), Limit: maxEvents})
	if err != nil || len(events.Items) == 0 {
		return "it has no pod yet"
	}
	// Events are named by their object and their time, so the last is the newest.
	cause := nested.String(events.Items[len(events.Items)-1].Object, "message")
	// What comes before has the pod's name, which differs at each try.
	if _, rest, isForbidden := strings.Cut(cause, " is forbidden: "); isForbidden {
		cause = rest
	}
	return "its pod is refused: " + words.Clip(cause, longestMessage)
}
