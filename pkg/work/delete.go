package work

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/cluster"
	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
	"github.com/nave-fleet/nave/pkg/work/internal/order"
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
	client := a.newClient("", nil)
	resource := client.Resource(object.Ref(scope))
	list, err := resource.List(ctx, filter)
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
	order.InParallel(a.options.Concurrency, slices.Collect(maps.Values(byUID)), func(o *Outcome) {
		// Only the UID is a precondition, so that a change to the object does not stop its deletion.
		o.Object.SetResourceVersion("")
		terminating, err := client.Delete(ctx, object.Ref(o.Ref), o.Object, cluster.Propagation(d.Foreground))
		if err != nil && !errorclass.IsStale(err) {
			*o = Outcome{
				Ref: o.Ref, Index: o.Index, Action: Failed, Reason: v1alpha1.ReasonPruneFailed, Message: err.Error(), Err: err, Exists: true, Object: o.Object,
			}
			return
		}
		o.setDeleted(terminating)
	})

	if d.Wait {
		err = waitUntilGone(ctx, resource, scope, list.GetResourceVersion(), byUID, cmp.Or(d.Timeout, time.Minute))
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

// waitUntilGone watches until no outcome is Waiting or the time is up. It does not filter by
// label, since losing a label would look like being deleted.
func waitUntilGone(ctx context.Context, resource dynamic.ResourceInterface, scope Ref, since string, outcomes map[types.UID]*Outcome, timeout time.Duration) error {
	maps.DeleteFunc(outcomes, func(_ types.UID, o *Outcome) bool { return o.Action != Waiting })
	if len(outcomes) == 0 {
		return nil
	}
	bounded, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	_, err := watchtools.Until(bounded, since, &cache.ListWatch{WatchFuncWithContext: resource.Watch}, func(event watch.Event) (bool, error) {
		obj, isObject := event.Object.(*unstructured.Unstructured)
		if !isObject || outcomes[obj.GetUID()] == nil {
			return false, nil
		}
		if event.Type == watch.Deleted {
			outcomes[obj.GetUID()].setDeleted(nil)
			delete(outcomes, obj.GetUID())
		} else {
			outcomes[obj.GetUID()].setDeleted(obj)
		}
		return len(outcomes) == 0, nil
	})
	if err != nil && bounded.Err() == nil {
		return fmt.Errorf("watching %s: %w", scope.Resource, err)
	}
	return ctx.Err()
}

// setDeleted makes the outcome Deleted, or Waiting if the object is still terminating.
func (o *Outcome) setDeleted(terminating *unstructured.Unstructured) {
	*o = Outcome{Ref: o.Ref, Index: o.Index, Action: Deleted}
	if terminating != nil {
		*o = Outcome{
			Ref: o.Ref, Index: o.Index, Action: Waiting, Reason: v1alpha1.ReasonWaiting,
			Message: cluster.DescribeTermination(terminating), Exists: true, Object: terminating,
		}
	}
}
