package deletionguard

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

var (
	pvcs        = kinds.Kind{Resource: corev1.SchemeGroupVersion.WithResource("persistentvolumeclaims"), Name: kinds.PVC.Kind, Namespaced: true}
	volumes     = kinds.Kind{Resource: corev1.SchemeGroupVersion.WithResource("persistentvolumes"), Name: kinds.PV.Kind}
	namespaces  = kinds.Kind{Resource: corev1.SchemeGroupVersion.WithResource("namespaces"), Name: kinds.Namespace.Kind}
	definitions = kinds.Kind{Resource: kinds.CRDResource, Name: kinds.CRD.Kind}
)

// dataIndex contains PVCs and volumes under the UID of each of their owners, at any depth. The search
// goes up from the data, since finding an object's dependents would mean listing every kind.
type dataIndex struct {
	byOwner map[types.UID][]*metaObject
	// err is set if the index is incomplete.
	err error
}

// container names a Namespace or a CRD.
type container struct{ kind, name string }

// findOwnedData names a PVC or volume that the garbage collector would delete with an object.
func (c *Checker) findOwnedData(ctx context.Context, target *unstructured.Unstructured, manager string) (string, error) {
	// A namespaced object can own only what is in its namespace.
	scope := target.GetNamespace()
	index, isRead := c.data[scope]
	if !isRead {
		index = c.indexData(ctx, scope)
		c.data[scope] = index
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
		survives, err := c.willSurvive(ctx, data, target, sets.New[types.UID]())
		if err != nil {
			return "", err
		}
		if !survives {
			return fmt.Sprintf("the garbage collector would delete %s with it", data), nil
		}
	}
	return "", index.err
}

func (c *Checker) indexData(ctx context.Context, scope string) dataIndex {
	index := dataIndex{byOwner: map[types.UID][]*metaObject{}}
	add := func(data *metaObject) (bool, error) {
		if data.DeletionTimestamp != nil {
			return false, nil
		}
		ancestors := sets.New[types.UID]()
		// What is found in spite of a failure is still a reason to keep an object.
		if err := c.collectAncestors(ctx, data, scope == "", ancestors); index.err == nil {
			index.err = err
		}
		for uid := range ancestors {
			index.byOwner[uid] = append(index.byOwner[uid], data)
		}
		return false, nil
	}
	err := c.visitObjects(ctx, pvcs, scope, add)
	if err == nil && scope == "" {
		err = c.visitObjects(ctx, volumes, "", add)
	}
	if err != nil {
		index.err = err
	}
	return index
}

// collectAncestors adds an object's owners, and theirs. For the whole cluster it adds the owners of
// its Namespace and its CRD too, since the object goes when either does.
func (c *Checker) collectAncestors(ctx context.Context, obj *metaObject, clusterWide bool, found sets.Set[types.UID]) error {
	var parents []*metaObject
	var failure error
	if clusterWide {
		parents, failure = c.containersOf(ctx, obj)
	}
	for _, ref := range obj.OwnerReferences {
		if found.Has(ref.UID) {
			continue
		}
		owner, err := c.getOwner(ctx, obj, ref)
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
		if err := c.collectAncestors(ctx, parent, clusterWide, found); err != nil {
			failure = err
		}
	}
	return failure
}

// containersOf returns an object's Namespace and CRD, as far as they have owners.
func (c *Checker) containersOf(ctx context.Context, obj *metaObject) ([]*metaObject, error) {
	if c.containers == nil {
		owned := map[container]*metaObject{}
		for _, kind := range []kinds.Kind{namespaces, definitions} {
			err := c.visitObjects(ctx, kind, "", func(o *metaObject) (bool, error) {
				if len(o.OwnerReferences) > 0 {
					owned[container{kind.Name, o.Name}] = o
				}
				return false, nil
			})
			if err != nil {
				c.containersErr = err
			}
		}
		c.containers = owned
	}
	var found []*metaObject
	for _, key := range []container{{namespaces.Name, obj.Namespace}, {definitions.Name, obj.kind.Resource.GroupResource().String()}} {
		if o := c.containers[key]; o != nil {
			found = append(found, o)
		}
	}
	return found, c.containersErr
}

// willSurvive reports whether an object is sure to outlast the target. The garbage collector spares
// an object while one of its owners stays. An owner that Nave manages and no set wants may be
// pruned at the same time, and so is not relied on.
func (c *Checker) willSurvive(ctx context.Context, obj *metaObject, target *unstructured.Unstructured, path sets.Set[types.UID]) (bool, error) {
	self := object.Ref{Group: obj.kind.Resource.Group, Kind: obj.kind.Name, Namespace: obj.Namespace, Name: obj.Name}
	isDropped := obj.Labels[v1alpha1.LabelManaged] == "true" && !c.IsWanted(self)
	isBeingDeleted := obj.UID == target.GetUID() || obj.DeletionTimestamp != nil
	if isBeingDeleted || isDropped || path.Has(obj.UID) {
		return false, nil
	}
	path.Insert(obj.UID)
	defer path.Delete(obj.UID)

	if target.GetNamespace() == "" {
		containers, err := c.containersOf(ctx, obj)
		if err != nil {
			return false, err
		}
		for _, parent := range containers {
			if survives, err := c.willSurvive(ctx, parent, target, path); !survives || err != nil {
				return false, err
			}
		}
	}
	for _, ref := range obj.OwnerReferences {
		owner, err := c.getOwner(ctx, obj, ref)
		if err != nil && !errors.Is(err, errUnresolvable) {
			return false, err
		}
		if owner == nil {
			continue
		}
		if survives, err := c.willSurvive(ctx, owner, target, path); survives || err != nil {
			return survives, err
		}
	}
	return len(obj.OwnerReferences) == 0, nil
}
