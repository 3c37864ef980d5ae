// Package assess is the step of a pass that judges applied objects: whether each is healthy, and
// whether one that is not is blocked by an object that the set has dropped. It writes nothing to the cluster.
package assess

import (
	"cmp"
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/inventory"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/pods"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// Step judges the health of one set's objects, one at a time.
type Step struct {
	Client   *cluster.Client
	Schedule *retry.Schedule
	// StatusGrace is how long a first status is waited for where the CRD declares no conditions.
	StatusGrace time.Duration
	// EditGrace is how long a controller that names no generation has to react to an edit.
	EditGrace time.Duration

	// crds has the definitions that this pass has read, with nil for one that it may not read.
	crds map[schema.GroupResource]*unstructured.Unstructured
}

// Assess returns the health of an object that has its outcome. hasChangedCluster says whether this
// pass has written new content, which may have included the object's CRD.
func (s *Step) Assess(ctx context.Context, o *target.Object, hasChangedCluster bool) health.Status {
	if o.Settled != nil && o.Outcome.IsApplied() {
		return o.Settled.Health
	}
	status := currentHealth(ctx, o)
	if o.DuplicateOf == nil {
		status = s.waitForFirstStatus(ctx, o, status, hasChangedCluster)
		status = s.waitForReaction(o, status)
		status = s.addPodDiagnosis(ctx, o, status)
	}
	if redact.IsMarked(o.Source) || redact.IsMarked(o.Live) {
		// Controllers and kubelets quote a spec in what they report.
		status.Message = o.Redact(status.Message)
	}
	if o.Outcome.IsApplied() && status.State == health.Progressing {
		s.Client.PollIfUncached()
	}
	return status
}

func progressing(message string) health.Status {
	return health.Status{State: health.Progressing, Message: message}
}

func failed(message string) health.Status {
	return health.Status{State: health.Failed, Message: message}
}

// currentHealth judges an object by its present state alone.
func currentHealth(ctx context.Context, o *target.Object) health.Status {
	entry := cmp.Or(o.Entry, &inventory.Entry{})
	switch {
	case o.Outcome.Action == object.Failed:
		return failed(o.Outcome.Message)
	case o.Outcome.Action == object.Waiting:
		return progressing(o.Outcome.Message)
	case o.DuplicateOf != nil:
		return o.DuplicateOf.Health
	case o.Live == nil && entry.Finished == inventory.JobUnknown && !entry.Complete:
		return failed("the Job was collected while nobody watched, so its result is unknown; check what it did, and to run it again retry it or change its manifest")
	case o.Policy.Strategy == v1alpha1.StrategyReportOnly:
		return health.Status{State: health.Healthy}
	case o.Live != nil:
		return health.Assess(ctx, o.Live, o.Policy.Health)
	case entry.Finished == inventory.JobFailed:
		return failed("the Job failed and has been collected")
	case entry.Finished == inventory.JobComplete || entry.Complete:
		return health.Status{State: health.Healthy}
	case o.Outcome.Drift != nil:
		return failed("the object was deleted")
	}
	return progressing("the object does not exist")
}

// A workload's pods are read once it has been unhealthy for firstPodRead, and then at longer and
// longer intervals. They are not watched, since that would keep all of them in memory.
const (
	firstPodRead       = 2 * time.Second
	maxPodReadInterval = 2 * time.Minute
)

// addPodDiagnosis adds to an unhealthy workload's message what is wrong with its pods.
func (s *Step) addPodDiagnosis(ctx context.Context, o *target.Object, status health.Status) health.Status {
	d, selector, now := &o.Retry.PodDiagnosis, "", s.Schedule.Now()
	isVisible := o.Live != nil && !o.IsDenied
	if isVisible && o.Outcome.IsApplied() && status.State != health.Healthy {
		selector = pods.Selector(o.Live)
	}
	switch {
	case selector == "":
		*d = retry.PodDiagnosis{}
	case d.Generation != o.Live.GetGeneration() || d.Since.IsZero():
		*d = retry.PodDiagnosis{Generation: o.Live.GetGeneration(), Since: now, NextRead: now.Add(firstPodRead)}
	case !d.NextRead.IsZero() && !now.Before(d.NextRead):
		// If the pods cannot be read, the last cause stays.
		if cause, err := pods.Diagnose(ctx, s.Client.Dynamic, o.Ref.Namespace, selector); err == nil {
			d.Cause = cause
		}
		d.NextRead = now.Add(min(max(now.Sub(d.Since)/2, firstPodRead), maxPodReadInterval))
		if o.Ref.Kind == "Job" && status.State == health.Failed {
			// A failed Job's pods do not change again.
			d.NextRead = time.Time{}
		}
	}
	s.Schedule.RetryAt(d.NextRead)
	if d.Cause != "" {
		status.Message += "; " + d.Cause
	}
	return status
}
