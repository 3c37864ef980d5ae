// Package deletionguard finds what deleting an object would take with it.
package deletionguard

import (
	"context"
	"errors"
	"fmt"
	"path"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
	"github.com/nave-fleet/nave/pkg/work/internal/object"
)

const pageSize = 500

// MayHoldData reports whether deleting an object of this kind can lose data.
func MayHoldData(kind schema.GroupKind) bool {
	return kind == kinds.PV || kind == kinds.PVC || kind == kinds.Namespace || kind == kinds.CRD
}

// Guard has what is needed to decide whether deleting an object is safe.
type Guard struct {
	Client metadata.Interface
	Mapper *kinds.Mapper
	// IsWanted reports whether some set wants an object, which is then not about to be pruned.
	IsWanted func(object.Ref) bool
	// CopiesIn returns the copies that the sets keep in a namespace, which are no loss.
	CopiesIn func(namespace string) sets.Set[object.Key]
	// Protect is work.Options' Protect. Unlike FindLoss, it is to be asked under every delete policy.
	Protect func(ctx context.Context, obj *unstructured.Unstructured) (reason string, err error)
}

// Checker judges objects that are deleted together. It reads each namespace's PVCs and each
// owner once, so it is for one group of one pass. It is safe for concurrent use.
type Checker struct {
	Guard

	mu sync.Mutex
	// owners has nil for one that is gone.
	owners map[ownerKey]*metaObject
	// data is by namespace, with "" for the whole cluster.
	data map[string]dataIndex
	// containers are the Namespaces and CRDs that have owners, once they have been read.
	containers    map[container]*metaObject
	containersErr error
}

// NewChecker returns a Checker that has read nothing yet.
func (g Guard) NewChecker() *Checker {
	return &Checker{Guard: g, owners: map[ownerKey]*metaObject{}, data: map[string]dataIndex{}}
}

// FindLoss says what would be lost with the object, or returns "" if nothing would. manager is the
// field manager that wrote its manifest. After an error nothing is known.
func (c *Checker) FindLoss(ctx context.Context, obj *unstructured.Unstructured, manager string) (loss string, err error) {
	// A container's contents are read by a new Checker, so this one need not be locked for that.
	switch obj.GroupVersionKind().GroupKind() {
	case kinds.PV, kinds.PVC:
		return "it holds data", nil
	case kinds.Namespace:
		loss, err = c.NewChecker().findLossInNamespace(ctx, obj)
	case kinds.CRD:
		loss, err = c.NewChecker().findInstance(ctx, obj)
	}
	if loss != "" || err != nil {
		return loss, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.findOwnedData(ctx, obj, manager)
}

// metaObject is the metadata of an object of a known kind.
type metaObject struct {
	*metav1.PartialObjectMetadata
	kind kinds.Kind
}

func (o *metaObject) groupKind() schema.GroupKind {
	return schema.GroupKind{Group: o.kind.Resource.Group, Kind: o.kind.Name}
}

func (o *metaObject) String() string { return o.kind.Name + " " + path.Join(o.Namespace, o.Name) }

// visitObjects visits the objects of a kind until visit returns true or fails.
func (c *Checker) visitObjects(ctx context.Context, kind kinds.Kind, namespace string, visit func(*metaObject) (bool, error)) error {
	options := metav1.ListOptions{Limit: pageSize}
	for {
		page, err := c.Client.Resource(kind.Resource).Namespace(namespace).List(ctx, options)
		if errorclass.IsUnserved(err) && c.isKindRemoved(ctx, kind) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("listing %s: %w", kind.Resource.GroupResource(), err)
		}
		for _, item := range page.Items {
			item.ManagedFields = withoutFields(item.ManagedFields)
			if stop, err := visit(&metaObject{&item, kind}); stop || err != nil {
				return err
			}
		}
		if options.Continue = page.Continue; options.Continue == "" {
			return nil
		}
	}
}

// isKindRemoved tells a kind that was removed from one that is now served under another version.
func (c *Checker) isKindRemoved(ctx context.Context, kind kinds.Kind) bool {
	c.Mapper.Invalidate()
	_, err := c.Mapper.ByResource(ctx, kind.Resource.GroupResource())
	return errors.Is(err, kinds.ErrNotServed)
}

// withoutFields keeps the managers' names and drops their field sets, which are most of an object's metadata.
func withoutFields(entries []metav1.ManagedFieldsEntry) []metav1.ManagedFieldsEntry {
	for i := range entries {
		entries[i].FieldsV1 = nil
	}
	return entries
}

// ownerKey is more than the UID, so that one mistaken reference does not hide an owner from the others.
type ownerKey struct {
	uid                   types.UID
	kind, namespace, name string
}

// errUnresolvable is for an owner that the garbage collector cannot look up, and whose dependents it leaves alone.
var errUnresolvable = errors.New("the owner cannot be resolved")

// getOwner returns one of an object's owners, or nil if that is gone.
func (c *Checker) getOwner(ctx context.Context, dependent *metaObject, ref metav1.OwnerReference) (*metaObject, error) {
	key := ownerKey{ref.UID, ref.Kind, dependent.Namespace, ref.Name}
	if owner, isRead := c.owners[key]; isRead {
		return owner, nil
	}
	if len(rest.IsValidPathSegmentName(ref.Name)) > 0 {
		return nil, errUnresolvable
	}
	kind, err := c.Mapper.ByKind(ctx, schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind().WithVersion(""))
	switch {
	case errors.Is(err, kinds.ErrNotServed):
		return nil, errUnresolvable
	case err != nil:
		return nil, fmt.Errorf("reading %s %s, which owns %s: %w", ref.Kind, ref.Name, dependent, err)
	case !kind.Collectable, kind.Namespaced && dependent.Namespace == "":
		return nil, errUnresolvable
	}
	namespace := ""
	if kind.Namespaced {
		namespace = dependent.Namespace
	}
	found, err := c.Client.Resource(kind.Resource).Namespace(namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	switch {
	case errorclass.IsUnserved(err) && c.isKindRemoved(ctx, kind):
		return nil, errUnresolvable
	case errorclass.IsGone(err), err == nil && found.UID != ref.UID:
		c.owners[key] = nil
		return nil, nil //nolint:nilnil // A missing owner is an answer.
	case err != nil:
		return nil, fmt.Errorf("reading %s %s, which owns %s: %w", ref.Kind, ref.Name, dependent, err)
	}
	found.ManagedFields = withoutFields(found.ManagedFields)
	c.owners[key] = &metaObject{found, kind}
	return c.owners[key], nil
}
