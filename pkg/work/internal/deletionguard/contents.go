package deletionguard

import (
	"context"
	"errors"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

// findLossInNamespace names the first object that deleting a Namespace would lose. What the sets had in it
// has been pruned by now, so an object of Nave's that is still there was kept.
func (c *Checker) findLossInNamespace(ctx context.Context, namespace *unstructured.Unstructured) (string, error) {
	all, err := c.Mapper.Namespaced(ctx)
	if err != nil {
		return "", err
	}
	slices.SortFunc(all, func(a, b kinds.Kind) int { return strings.Compare(a.Resource.String(), b.Resource.String()) })
	search := namespaceSearch{Checker: c, uid: namespace.GetUID(), onOpenShift: isOpenShift(namespace, all), copies: c.CopiesIn(namespace.GetName())}
	// A kind that cannot be read does not matter once another gives a reason to keep the Namespace.
	var unread error
	for _, kind := range all {
		if isRecordKind(schema.GroupKind{Group: kind.Resource.Group, Kind: kind.Name}) {
			continue
		}
		loss, err := c.findFirstLoss(ctx, kind, namespace.GetName(), search.wouldBeLost)
		if loss != "" {
			return loss, nil
		}
		if unread == nil {
			unread = err
		}
	}
	return "", unread
}

type namespaceSearch struct {
	*Checker
	uid         types.UID
	onOpenShift bool
	// copies are those at the start of the search. One may be pruned after it has been listed.
	copies sets.Set[object.Key]
}

func (n namespaceSearch) isCopy(obj *metaObject) bool {
	key := object.Key{Group: obj.kind.Resource.Group, Resource: obj.kind.Resource.Resource, Namespace: obj.Namespace, Name: obj.Name}
	return obj.Labels[v1alpha1.LabelManaged] == "true" && (n.copies.Has(key) || n.CopiesIn(obj.Namespace).Has(key))
}

// wouldBeLost reports whether an object cannot be recreated, and is not about to be deleted anyway.
func (n namespaceSearch) wouldBeLost(ctx context.Context, obj *metaObject) (bool, error) {
	_, isReleased := obj.Labels[v1alpha1.LabelReleased]
	if isReleased || obj.groupKind() == kinds.PVC {
		return n.willRemain(ctx, obj, nil)
	}
	return n.willRemain(ctx, obj, func(o *metaObject) bool { return o.UID == n.uid || isCreatedByCluster(o, n.onOpenShift) || n.isCopy(o) })
}

// findInstance names the first object that deleting a CRD would lose.
func (c *Checker) findInstance(ctx context.Context, crd *unstructured.Unstructured) (string, error) {
	if !condition.Of(crd, "Established").IsTrue() {
		return "", nil
	}
	c.Mapper.Invalidate()
	kind, err := c.Mapper.ByResource(ctx, schema.ParseGroupResource(crd.GetName()))
	if errors.Is(err, kinds.ErrNotServed) {
		return "it serves no version, so its instances cannot be counted", nil
	}
	if err != nil {
		return "", err
	}
	return c.findFirstLoss(ctx, kind, metav1.NamespaceAll, func(ctx context.Context, obj *metaObject) (bool, error) { return c.willRemain(ctx, obj, nil) })
}

func (c *Checker) findFirstLoss(ctx context.Context, kind kinds.Kind, namespace string, isLost func(context.Context, *metaObject) (bool, error)) (string, error) {
	var loss string
	err := c.visitObjects(ctx, kind, namespace, func(obj *metaObject) (bool, error) {
		lost, err := isLost(ctx, obj)
		if lost {
			loss = "it holds " + obj.String()
		}
		return lost, err
	})
	return loss, err
}

// willRemain reports whether an object is neither terminating nor waiting for the garbage collector, as
// the pods of a Deployment that was just deleted are. Objects that ignore selects count as gone.
func (c *Checker) willRemain(ctx context.Context, obj *metaObject, ignore func(*metaObject) bool) (bool, error) {
	visited := sets.New[types.UID]()
	var lasts func(obj *metaObject) (bool, error)
	lasts = func(obj *metaObject) (bool, error) {
		if obj.DeletionTimestamp != nil || ignore != nil && ignore(obj) {
			return false, nil
		}
		// Objects that own each other are never collected.
		if len(obj.OwnerReferences) == 0 || visited.Has(obj.UID) {
			return true, nil
		}
		visited.Insert(obj.UID)
		defer visited.Delete(obj.UID)
		for _, ref := range obj.OwnerReferences {
			owner, err := c.getOwner(ctx, obj, ref)
			switch {
			case errors.Is(err, errUnresolvable):
				return true, nil
			case err != nil:
				return false, err
			case owner == nil:
				continue
			case slices.Contains(owner.Finalizers, metav1.FinalizerOrphanDependents):
				return true, nil
			}
			if found, err := lasts(owner); found || err != nil {
				return found, err
			}
		}
		return false, nil
	}
	return lasts(obj)
}
