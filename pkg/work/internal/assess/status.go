package assess

import (
	"context"
	"reflect"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/retry"
	"github.com/nave-fleet/nave/pkg/work/internal/target"
)

// waitForFirstStatus decides the health of a custom resource that is healthy only for lack of evidence.
func (s *Step) waitForFirstStatus(ctx context.Context, o *target.Object, status health.Status, hasChangedCluster bool) health.Status {
	e, wait := o.Entry, &o.Retry.StatusWait
	if e == nil || !e.ExpectsStatus {
		status.Assumed = false
	} else if o.Outcome.Action == object.Created || o.Outcome.Action == object.Replaced {
		e.Assumed = false
		*wait = retry.StatusWait{}
	}
	if !status.Assumed || health.IsSuspended(o.Live) {
		*wait = retry.StatusWait{}
		return status
	}
	if e.Assumed {
		return assumedHealthy(o.Live)
	}

	if wait.Since.IsZero() {
		wait.Since = s.Schedule.Now()
	}
	declared, err := s.statusSchemaOf(ctx, o, hasChangedCluster)
	if err != nil {
		s.Schedule.RetryAfter(retry.MaxWaitingDelay)
		return progressing("no status yet, and its CustomResourceDefinition cannot be read: " + err.Error())
	}
	deadline := wait.Since.Add(s.StatusGrace)
	switch {
	case declared.HasConditions && !hasStatus(o.Live, "observedGeneration"):
		// Its controller is expected to report, so it is never assumed to be healthy.
		return progressing(health.NoStatusMessage(o.Live.GetKind()))
	case declared == retry.StatusSchema{} && !hasStatus(o.Live):
		status = health.Status{State: health.Healthy, Message: "exists"}
	case !s.Schedule.Now().Before(deadline), !declared.HasConditions && hasStatus(o.Live):
		status = assumedHealthy(o.Live)
	default:
		s.Schedule.RetryAt(deadline)
		return progressing("waiting for its controller to report on it")
	}
	// The inventory records the answer, so that it is not waited for again after a restart.
	e.Assumed = status.Assumed
	e.ExpectsStatus = status.Assumed
	*wait = retry.StatusWait{}
	return status
}

// waitForReaction keeps a status from before an edit from counting for the new spec at once. If it names
// no generation, only time tells a controller with nothing to change from one that has not seen the edit.
func (s *Step) waitForReaction(o *target.Object, status health.Status) health.Status {
	edit := o.Retry.Edit
	if edit == nil || !o.Outcome.IsApplied() {
		return status
	}
	deadline := edit.At.Add(s.EditGrace)
	isHealthyByConvention := status.State == health.Healthy && !status.Assumed && o.Policy.Health.Healthy == ""
	hasOldStatus := o.Live != nil && hasStatus(o.Live) && reflect.DeepEqual(edit.StatusBefore, o.Live.Object["status"])
	if !isHealthyByConvention || !hasOldStatus || !s.Schedule.Now().Before(deadline) {
		o.Retry.Edit = nil
		return status
	}
	s.Schedule.RetryAt(deadline)
	return progressing("its status is from before the latest change")
}

func assumedHealthy(live *unstructured.Unstructured) health.Status {
	message := "it has no status"
	if hasStatus(live) {
		message = "its status does not say whether it is healthy"
	}
	return health.Status{State: health.Healthy, Message: message, Assumed: true}
}

// hasStatus reports whether an object's status has a field that is not empty, other than those named.
func hasStatus(live *unstructured.Unstructured, except ...string) bool {
	for key, value := range nested.Map(live.Object, "status") {
		if !isEmptyValue(value) && !slices.Contains(except, key) {
			return true
		}
	}
	return false
}

func isEmptyValue(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		return len(value) == 0
	case []any:
		return len(value) == 0
	}
	return value == nil || reflect.ValueOf(value).IsZero()
}

// statusSchemaOf finds out what an object's kind declares. Where there is no CRD, or it may not be
// read, discovery still tells whether there is a status subresource.
func (s *Step) statusSchemaOf(ctx context.Context, o *target.Object, hasChangedCluster bool) (declared retry.StatusSchema, err error) {
	wait := &o.Retry.StatusWait
	if wait.Schema != nil && !hasChangedCluster && o.Outcome.Action == object.Unchanged {
		return *wait.Schema, nil
	}
	crd, err := s.getCRD(ctx, o.Ref.GroupVersionResource().GroupResource())
	if err != nil {
		return declared, err
	}
	if crd == nil {
		kind, err := s.Client.Mapper.ByKind(ctx, o.Source.GroupVersionKind())
		return retry.StatusSchema{HasSubresource: kind.HasStatus}, err
	}
	declared.HasSubresource, declared.HasConditions = health.DeclaredStatus(crd, o.Ref.Version)
	wait.Schema = new(declared)
	return declared, nil
}

// getCRD returns a resource's CRD, or nil if it has none that may be read. It asks once in a pass.
func (s *Step) getCRD(ctx context.Context, resource schema.GroupResource) (*unstructured.Unstructured, error) {
	if crd, isRead := s.crds[resource]; isRead {
		return crd, nil
	}
	crd, err := s.Client.Dynamic.Resource(kinds.CRDResource).Get(ctx, resource.String(), metav1.GetOptions{})
	if errorclass.IsGone(err) || apierrors.IsForbidden(err) {
		crd = nil
	} else if err != nil {
		return nil, err
	}
	if s.crds == nil {
		s.crds = map[schema.GroupResource]*unstructured.Unstructured{}
	}
	s.crds[resource] = crd
	return crd, nil
}
