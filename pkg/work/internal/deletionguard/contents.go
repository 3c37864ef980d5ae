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
)

// inNamespace names the first object that deleting a Namespace would lose. What the sets had in it
// has been pruned by now, so an object of Nave's that is still there was kept.
func (s *Survey) inNamespace(ctx context.Context, namespace *unstructured.Unstructured) (string, error) {
	all, err := s.Mapper.Namespaced(ctx)
	if err != nil {
		return "", err
	}
	slices.SortFunc(all, func(a, b kinds.Kind) int { return strings.Compare(a.Resource.String(), b.Resource.String()) })
	search := namespaceSearch{Survey: s, uid: namespace.GetUID(), onOpenShift: isOpenShift(namespace, all)}
	// A kind that cannot be read does not matter once another gives a reason to keep the Namespace.
	var unread error
	for _, kind := range all {
		if isRecordKind(schema.GroupKind{Group: kind.Resource.Group, Kind: kind.Name}) {
			continue
		}
		loss, err := s.first(ctx, kind, namespace.GetName(), search.isLost)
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
	*Survey
	uid         types.UID
	onOpenShift bool
}

// isLost reports whether an object would be missed, and is not on its way out anyway.
func (n namespaceSearch) isLost(ctx context.Context, obj *object) (bool, error) {
	_, isReleased := obj.Labels[v1alpha1.LabelReleased]
	if isReleased || obj.groupKind() == kinds.Claim {
		return n.lasts(ctx, obj, nil)
	}
	return n.lasts(ctx, obj, func(o *object) bool { return o.UID == n.uid || isMadeByCluster(o, n.onOpenShift) })
}

// instanceOf names the first object that deleting a CRD would lose.
func (s *Survey) instanceOf(ctx context.Context, crd *unstructured.Unstructured) (string, error) {
	if !condition.Of(crd, "Established").True() {
		return "", nil
	}
	s.Mapper.Invalidate()
	kind, err := s.Mapper.ByResource(ctx, schema.ParseGroupResource(crd.GetName()))
	if errors.Is(err, kinds.ErrNotServed) {
		return "it serves no version, so its instances cannot be counted", nil
	}
	if err != nil {
		return "", err
	}
	return s.first(ctx, kind, metav1.NamespaceAll, func(ctx context.Context, obj *object) (bool, error) { return s.lasts(ctx, obj, nil) })
}

func (s *Survey) first(ctx context.Context, kind kinds.Kind, namespace string, isLost func(context.Context, *object) (bool, error)) (string, error) {
	var loss string
	err := s.each(ctx, kind, namespace, func(obj *object) (bool, error) {
		lost, err := isLost(ctx, obj)
		if lost {
			loss = "it holds " + obj.String()
		}
		return lost, err
	})
	return loss, err
}

// lasts reports whether an object is neither terminating nor waiting for the garbage collector, as
// the pods of a Deployment that was just deleted are. Objects that ignore selects count as gone.
func (s *Survey) lasts(ctx context.Context, obj *object, ignore func(*object) bool) (bool, error) {
	visited := sets.New[types.UID]()
	var lasts func(obj *object) (bool, error)
	lasts = func(obj *object) (bool, error) {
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
			owner, err := s.owner(ctx, obj, ref)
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
