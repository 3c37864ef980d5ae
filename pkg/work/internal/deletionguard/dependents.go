package deletionguard

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

var (
	claims      = kinds.Kind{Resource: corev1.SchemeGroupVersion.WithResource("persistentvolumeclaims"), Name: kinds.Claim.Kind, Namespaced: true}
	volumes     = kinds.Kind{Resource: corev1.SchemeGroupVersion.WithResource("persistentvolumes"), Name: kinds.Volume.Kind}
	namespaces  = kinds.Kind{Resource: corev1.SchemeGroupVersion.WithResource("namespaces"), Name: kinds.Namespace.Kind}
	definitions = kinds.Kind{
		Resource: schema.GroupVersionResource{Group: kinds.CRD.Group, Version: "v1", Resource: "customresourcedefinitions"}, Name: kinds.CRD.Kind,
	}
)

// dataIndex holds claims and volumes under the UID of each of their owners, at any depth. The search
// goes up from the data, since finding an object's dependents would mean listing every kind.
type dataIndex struct {
	byOwner map[types.UID][]*object
	// err is set if the index is incomplete.
	err error
}

// container names a Namespace or a CRD.
type container struct{ kind, name string }

// ownedData names a claim or volume that the garbage collector would delete with an object.
func (s *Survey) ownedData(ctx context.Context, target *unstructured.Unstructured, manager string) (string, error) {
	// A namespaced object can own only what is in its namespace.
	scope := target.GetNamespace()
	index, isRead := s.data[scope]
	if !isRead {
		index = s.indexData(ctx, scope)
		s.data[scope] = index
	}
	owned := index.byOwner[target.GetUID()]
	if len(owned) == 0 {
		return "", index.err
	}
	declared := disposableIn(target, manager)
	for _, data := range owned {
		if declared.has(data) {
			continue
		}
		survives, err := s.survives(ctx, data, target, sets.New[types.UID]())
		if err != nil {
			return "", err
		}
		if !survives {
			return fmt.Sprintf("the garbage collector would delete %s with it", data), nil
		}
	}
	return "", index.err
}

func (s *Survey) indexData(ctx context.Context, scope string) dataIndex {
	index := dataIndex{byOwner: map[types.UID][]*object{}}
	add := func(data *object) (bool, error) {
		if data.DeletionTimestamp != nil {
			return false, nil
		}
		ancestors := sets.New[types.UID]()
		// What is found in spite of a failure is still a reason to keep an object.
		if err := s.collectAncestors(ctx, data, scope == "", ancestors); index.err == nil {
			index.err = err
		}
		for uid := range ancestors {
			index.byOwner[uid] = append(index.byOwner[uid], data)
		}
		return false, nil
	}
	err := s.each(ctx, claims, scope, add)
	if err == nil && scope == "" {
		err = s.each(ctx, volumes, "", add)
	}
	if err != nil {
		index.err = err
	}
	return index
}

// collectAncestors adds an object's owners, and theirs. For the whole cluster it adds the owners of
// its Namespace and its CRD too, since the object goes when either does.
func (s *Survey) collectAncestors(ctx context.Context, obj *object, clusterWide bool, found sets.Set[types.UID]) error {
	var parents []*object
	var failure error
	if clusterWide {
		parents, failure = s.containersOf(ctx, obj)
	}
	for _, ref := range obj.OwnerReferences {
		if found.Has(ref.UID) {
			continue
		}
		owner, err := s.owner(ctx, obj, ref)
		switch {
		case errors.Is(err, errUnresolvable):
		case err != nil:
			failure = err
		case owner != nil:
			found.Insert(ref.UID)
			parents = append(parents, owner)
		}
	}
	for _, parent := range parents {
		if err := s.collectAncestors(ctx, parent, clusterWide, found); err != nil {
			failure = err
		}
	}
	return failure
}

// containersOf returns an object's Namespace and CRD, as far as they have owners.
func (s *Survey) containersOf(ctx context.Context, obj *object) ([]*object, error) {
	if s.containers == nil {
		owned := map[container]*object{}
		for _, kind := range []kinds.Kind{namespaces, definitions} {
			err := s.each(ctx, kind, "", func(o *object) (bool, error) {
				if len(o.OwnerReferences) > 0 {
					owned[container{kind.Name, o.Name}] = o
				}
				return false, nil
			})
			if err != nil {
				s.containersErr = err
			}
		}
		s.containers = owned
	}
	var found []*object
	for _, c := range []container{{namespaces.Name, obj.Namespace}, {definitions.Name, obj.kind.Resource.GroupResource().String()}} {
		if o := s.containers[c]; o != nil {
			found = append(found, o)
		}
	}
	return found, s.containersErr
}

// survives reports whether an object is sure to outlast the target. The garbage collector spares
// an object while one of its owners stays. One that Nave has and no set wants may be pruned in the
// same moment, and so is not relied on.
func (s *Survey) survives(ctx context.Context, obj *object, target *unstructured.Unstructured, path sets.Set[types.UID]) (bool, error) {
	isDropped := obj.Labels[v1alpha1.LabelManaged] == "true" && !s.isWanted(obj.groupKind(), obj.Namespace, obj.Name)
	if obj.UID == target.GetUID() || obj.DeletionTimestamp != nil || isDropped || path.Has(obj.UID) {
		return false, nil
	}
	path.Insert(obj.UID)
	defer path.Delete(obj.UID)

	if target.GetNamespace() == "" {
		containers, err := s.containersOf(ctx, obj)
		if err != nil {
			return false, err
		}
		for _, c := range containers {
			if survives, err := s.survives(ctx, c, target, path); !survives || err != nil {
				return false, err
			}
		}
	}
	for _, ref := range obj.OwnerReferences {
		owner, err := s.owner(ctx, obj, ref)
		if err != nil && !errors.Is(err, errUnresolvable) {
			return false, err
		}
		if owner == nil {
			continue
		}
		if survives, err := s.survives(ctx, owner, target, path); survives || err != nil {
			return survives, err
		}
	}
	return len(obj.OwnerReferences) == 0, nil
}
