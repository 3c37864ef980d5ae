package work

import (
	"context"
	"reflect"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/pkg/work/health"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// statusSchema is what a kind's definition promises about its status.
type statusSchema int

const (
	schemaUnknown statusSchema = iota
	// schemaNoStatus means that there is neither a status subresource nor status.conditions.
	schemaNoStatus
	// schemaOtherStatus means a status subresource that is not known to have conditions.
	schemaOtherStatus
	// schemaConditions means that the schema declares status.conditions.
	schemaConditions
)

// statusWait is the wait for a custom resource's first status. It runs by this process's clock and
// not from the object's creation, so that neither a skewed clock nor a restart cuts it short.
type statusWait struct {
	since time.Time
	// schema is kept once the CRD has been read, so that later passes make no request.
	schema statusSchema
}

// awaitStatus decides what becomes of an object that is healthy only for lack of evidence.
func (p *pass) awaitStatus(ctx context.Context, it *item) {
	if it.twin != nil || it.memory == nil {
		return
	}
	status, wait := &it.outcome.Health, &it.memory.statusWait
	if it.entry == nil || !it.entry.notes.ExpectsStatus {
		status.Assumed = false
		*wait = statusWait{}
		return
	}
	notes := &it.entry.notes
	if it.outcome.Action == Created || it.outcome.Action == Replaced {
		notes.Assumed = false
		*wait = statusWait{}
	}
	if !status.Assumed || health.IsSuspended(it.live) {
		*wait = statusWait{}
		return
	}
	if notes.Assumed {
		*status = assumedHealthy(it.live)
		return
	}

	if wait.since.IsZero() {
		wait.since = time.Now()
	}
	promised, err := p.statusSchemaOf(ctx, it)
	if err != nil {
		*status = health.Status{State: health.Progressing, Message: "no status yet, and its CustomResourceDefinition cannot be read: " + err.Error()}
		p.retryIn(waitingCeiling)
		return
	}
	until := wait.since.Add(p.statusGrace)
	*status = healthWithoutEvidence(it.live, promised, !time.Now().Before(until))
	switch {
	case status.State == health.Healthy:
		// The inventory records the answer, so that it is not worked out again after a restart.
		notes.Assumed = status.Assumed
		notes.ExpectsStatus = status.Assumed
		*wait = statusWait{}
	case !lacksPromisedStatus(it.live, promised):
		p.retryBy(until)
	}
}

// edit is a change that the Applier made to a custom resource's spec, with the status from before it.
type edit struct {
	at     time.Time
	status any
}

// awaitReaction keeps a status from before an edit from counting for the new spec at once. Where
// it names no generation, only time tells a controller that is content from one that has yet to look.
func (p *pass) awaitReaction(it *item) {
	if it.twin != nil || it.memory == nil || it.memory.edit == nil || !it.outcome.Applied() {
		return
	}
	e, status := it.memory.edit, &it.outcome.Health
	until := e.at.Add(p.editGrace)
	isEvidence := status.State == health.Healthy && !status.Assumed && it.policy.Health.Healthy == "" && it.live != nil && hasStatus(it.live)
	if !isEvidence || !time.Now().Before(until) || !reflect.DeepEqual(e.status, it.live.Object["status"]) {
		it.memory.edit = nil
		return
	}
	*status = health.Status{State: health.Progressing, Message: "its status is from before the latest change"}
	p.retryBy(until)
}

// healthWithoutEvidence gives the health of an object whose status says nothing about that.
func healthWithoutEvidence(live *unstructured.Unstructured, promised statusSchema, hasWaited bool) health.Status {
	switch {
	case lacksPromisedStatus(live, promised):
		return health.Status{State: health.Progressing, Message: health.NoStatusMessage(live.GetKind())}
	case promised == schemaNoStatus && !hasStatus(live):
		return health.Status{State: health.Healthy, Message: "exists"}
	case hasWaited, promised != schemaConditions && hasStatus(live):
		return assumedHealthy(live)
	}
	return health.Status{State: health.Progressing, Message: "waiting for its controller to report on it"}
}

// lacksPromisedStatus reports whether an object lacks a status that its kind promises. It is then never assumed to be healthy.
func lacksPromisedStatus(live *unstructured.Unstructured, promised statusSchema) bool {
	return promised == schemaConditions && !hasStatus(live, "observedGeneration")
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
	raw, _, _ := unstructured.NestedFieldNoCopy(live.Object, "status")
	fields, _ := raw.(map[string]any)
	for key, value := range fields {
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

// statusSchemaOf finds out what an item's kind promises. Where there is no CRD, or it may not be
// read, discovery still tells whether there is a status subresource.
func (p *pass) statusSchemaOf(ctx context.Context, it *item) (statusSchema, error) {
	wait := &it.memory.statusWait
	// An earlier step of this pass may have changed the CRD.
	if wait.schema != schemaUnknown && !p.advanced && it.outcome.Action == Unchanged {
		return wait.schema, nil
	}
	crd, err := p.definitionOf(ctx, it.ref.GroupVersionResource().GroupResource())
	if err != nil {
		return schemaUnknown, err
	}
	if crd != nil {
		wait.schema = statusSchemaIn(crd, it.ref.Version)
		return wait.schema, nil
	}
	kind, err := p.mapper.ByKind(ctx, it.source.GroupVersionKind())
	if err != nil || !kind.HasStatus {
		return schemaNoStatus, err
	}
	return schemaOtherStatus, nil
}

// definitionOf returns a resource's CRD, or nil if it has none that may be read. It asks once in a pass.
func (p *pass) definitionOf(ctx context.Context, resource schema.GroupResource) (*unstructured.Unstructured, error) {
	if crd, isRead := p.definitions[resource]; isRead {
		return crd, nil
	}
	definitions := schema.GroupVersionResource{Group: kinds.CRD.Group, Version: "v1", Resource: "customresourcedefinitions"}
	crd, err := p.client.Resource(definitions).Get(ctx, resource.String(), metav1.GetOptions{})
	if errorclass.IsGone(err) || apierrors.IsForbidden(err) {
		crd = nil
	} else if err != nil {
		return nil, err
	}
	if p.definitions == nil {
		p.definitions = map[schema.GroupResource]*unstructured.Unstructured{}
	}
	p.definitions[resource] = crd
	return crd, nil
}

func statusSchemaIn(crd *unstructured.Unstructured, version string) statusSchema {
	switch hasSubresource, hasConditions := health.DeclaredStatus(crd, version); {
	case hasConditions:
		return schemaConditions
	case hasSubresource:
		return schemaOtherStatus
	}
	return schemaNoStatus
}
