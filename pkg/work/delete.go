package work

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// ErrBlocked is wrapped by Delete's error when objects are still there at the end of its wait.
var ErrBlocked = errors.New("deletion is blocked")

// Deletion says what to delete: the object with a Name, or all that match a Selector.
type Deletion struct {
	// Kind is the objects' kind. Without a version, the preferred one is used.
	Kind schema.GroupVersionKind
	// Namespace is required for a namespaced kind.
	Namespace string
	// Name selects one object.
	Name string
	// Selector selects by label. An empty one is refused, rather than taken to mean all.
	Selector labels.Selector

	// Foreground keeps each object until its dependents are gone.
	Foreground bool
	// Wait makes Delete return only once the objects are gone, or after Timeout.
	Wait bool
	// Timeout bounds the wait. The default is a minute.
	Timeout time.Duration
}

// Delete deletes objects, whatever set they belong to and whatever their policies, holds or
// Options.Protect say. A set that still wants one makes it again in its next pass.
//
// Each outcome is Deleted, Failed, or Waiting with what blocks it. An object that is already
// gone has none. The error joins the failures and, after waiting in vain, ErrBlocked.
func (a *Applier) Delete(ctx context.Context, d Deletion) ([]Outcome, error) {
	scope, filter, err := a.scopeOf(ctx, d)
	if err != nil {
		return nil, err
	}
	list, err := a.resource(scope).List(ctx, filter)
	if err != nil {
		return nil, fmt.Errorf("listing %s: %w", scope.Resource, err)
	}

	outcomes := make([]Outcome, len(list.Items))
	byUID := map[types.UID]*Outcome{}
	for i, obj := range list.Items {
		outcomes[i] = Outcome{Ref: scope, Index: i, Object: &obj}
		outcomes[i].Ref.Name = obj.GetName()
		byUID[obj.GetUID()] = &outcomes[i]
	}
	each(a, slices.Collect(maps.Values(byUID)), func(o *Outcome) {
		// Only the UID is a precondition: a change to the object does not change the order.
		o.Object.SetResourceVersion("")
		remains, err := a.delete(ctx, o.Ref, o.Object, propagationOf(d.Foreground))
		if err != nil && !errorclass.IsStale(err) {
			o.Action, o.Reason, o.Message, o.Err, o.Exists = Failed, v1alpha1.ReasonPruneFailed, err.Error(), err, true
			return
		}
		o.setRemains(remains)
	})

	if d.Wait {
		err = a.awaitGone(ctx, scope, list.GetResourceVersion(), byUID, cmp.Or(d.Timeout, time.Minute))
	}
	for _, o := range outcomes {
		if o.Action == Failed {
			err = errors.Join(err, fmt.Errorf("deleting %s: %w", o.Ref, o.Err))
		} else if o.Action == Waiting && d.Wait {
			err = errors.Join(err, fmt.Errorf("%w: %s: %s", ErrBlocked, o.Ref, o.Message))
		}
	}
	return outcomes, err
}

func (a *Applier) scopeOf(ctx context.Context, d Deletion) (scope Ref, filter metav1.ListOptions, err error) {
	switch {
	case (d.Name == "") == (d.Selector == nil):
		return scope, filter, fmt.Errorf("deleting %s: give either a name or a selector", d.Kind.Kind)
	case d.Name != "":
		filter.FieldSelector = fields.OneTermEqualSelector("metadata.name", d.Name).String()
	case d.Selector.String() == "":
		// Both "everything" and "nothing" print as no selector at all.
		return scope, filter, fmt.Errorf("deleting %s: the selector is empty", d.Kind.Kind)
	default:
		filter.LabelSelector = d.Selector.String()
	}
	kind, err := a.mapper.ByKind(ctx, d.Kind)
	if err != nil {
		return scope, filter, err
	}
	scope = Ref{Group: kind.Resource.Group, Version: kind.Resource.Version, Kind: kind.Name, Resource: kind.Resource.Resource}
	if kind.Namespaced {
		if scope.Namespace = d.Namespace; d.Namespace == "" {
			return scope, filter, fmt.Errorf("deleting %s: the kind is namespaced, and no namespace is given", d.Kind.Kind)
		}
	}
	return scope, filter, nil
}

// awaitGone watches until no outcome is Waiting or the time is up. It does not filter by
// label, since losing a label would look like being deleted.
func (a *Applier) awaitGone(ctx context.Context, scope Ref, since string, outcomes map[types.UID]*Outcome, timeout time.Duration) error {
	maps.DeleteFunc(outcomes, func(_ types.UID, o *Outcome) bool { return o.Action != Waiting })
	if len(outcomes) == 0 {
		return nil
	}
	bounded, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	_, err := watchtools.Until(bounded, since, &cache.ListWatch{WatchFuncWithContext: a.resource(scope).Watch}, func(event watch.Event) (bool, error) {
		obj, isObject := event.Object.(*unstructured.Unstructured)
		if !isObject || outcomes[obj.GetUID()] == nil {
			return false, nil
		}
		if event.Type == watch.Deleted {
			outcomes[obj.GetUID()].setRemains(nil)
			delete(outcomes, obj.GetUID())
		} else {
			outcomes[obj.GetUID()].setRemains(obj)
		}
		return len(outcomes) == 0, nil
	})
	if err != nil && bounded.Err() == nil {
		return fmt.Errorf("watching %s: %w", scope.Resource, err)
	}
	return ctx.Err()
}

func (o *Outcome) setRemains(remains *unstructured.Unstructured) {
	*o = Outcome{Ref: o.Ref, Index: o.Index, Action: Deleted}
	if remains != nil {
		o.Action, o.Reason, o.Message, o.Exists, o.Object = Waiting, v1alpha1.ReasonWaiting, blocker(remains), true, remains
	}
}

// delete deletes the object if it is still as in live, and returns it if it is not gone at once.
func (a *Applier) delete(
	ctx context.Context, ref Ref, live *unstructured.Unstructured, propagation metav1.DeletionPropagation,
) (*unstructured.Unstructured, error) {
	preconditions := metav1.NewUIDPreconditions(string(live.GetUID()))
	if version := live.GetResourceVersion(); version != "" {
		preconditions.ResourceVersion = &version
	}
	err := a.resource(ref).Delete(ctx, ref.Name, metav1.DeleteOptions{Preconditions: preconditions, PropagationPolicy: &propagation})
	if err != nil {
		return nil, err
	}
	remains, err := a.fetch(ctx, ref)
	if err != nil || remains == nil || remains.GetUID() != live.GetUID() {
		return nil, err
	}
	if remains.GetDeletionTimestamp() == nil {
		return nil, errors.New("the server accepted the deletion, but the object is not terminating")
	}
	return remains, nil
}

func propagationOf(foreground bool) metav1.DeletionPropagation {
	if foreground {
		return metav1.DeletePropagationForeground
	}
	return metav1.DeletePropagationBackground
}

// blocker says what keeps a terminating object from going.
func blocker(obj *unstructured.Unstructured) string {
	var causes []string
	if finalizers := obj.GetFinalizers(); len(finalizers) > 0 {
		causes = append(causes, "waiting for finalizer "+strings.Join(finalizers, ", "))
	}
	if obj.GroupVersionKind().GroupKind() == kinds.Namespace {
		for _, name := range []string{"NamespaceContentRemaining", "NamespaceFinalizersRemaining", "NamespaceDeletionDiscoveryFailure"} {
			if c := condition.Of(obj, name); c.True() {
				causes = append(causes, c.Message)
			}
		}
	}
	return cmp.Or(strings.Join(causes, "; "), "waiting for it to terminate")
}
