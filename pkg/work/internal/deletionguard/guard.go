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
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/nave-fleet/nave/pkg/work/internal/errorclass"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

const pageSize = 500

// MayHoldData reports whether deleting an object of this kind can lose data.
func MayHoldData(kind schema.GroupKind) bool {
	return kind == kinds.Volume || kind == kinds.Claim || kind == kinds.Namespace || kind == kinds.CRD
}

// Inspector reads a cluster's metadata.
type Inspector struct {
	Client metadata.Interface
	Mapper *kinds.Mapper
}

// IsWanted reports whether some set wants an object, which is then not about to be pruned.
type IsWanted func(kind schema.GroupKind, namespace, name string) bool

// Survey judges objects that are deleted together. It reads each namespace's claims and each
// owner once, so it is for one step of one pass. It is safe for concurrent use.
type Survey struct {
	Inspector
	isWanted IsWanted

	mu sync.Mutex
	// owners has nil for one that is gone.
	owners map[ownerKey]*object
	// data is by namespace, with "" for the whole cluster.
	data map[string]dataIndex
	// containers holds the Namespaces and CRDs that have owners, once they have been read.
	containers    map[container]*object
	containersErr error
}

// NewSurvey returns a Survey that has read nothing yet.
func (i Inspector) NewSurvey(isWanted IsWanted) *Survey {
	return &Survey{Inspector: i, isWanted: isWanted, owners: map[ownerKey]*object{}, data: map[string]dataIndex{}}
}

// AtRisk says what would be lost with the object, or returns "" if nothing would. manager is the
// field manager that wrote its manifest. After an error nothing is known.
func (s *Survey) AtRisk(ctx context.Context, obj *unstructured.Unstructured, manager string) (loss string, err error) {
	// Contents are read afresh for each object, and so need not wait for the lock.
	switch obj.GroupVersionKind().GroupKind() {
	case kinds.Volume, kinds.Claim:
		return "it holds data", nil
	case kinds.Namespace:
		loss, err = s.NewSurvey(s.isWanted).inNamespace(ctx, obj)
	case kinds.CRD:
		loss, err = s.NewSurvey(s.isWanted).instanceOf(ctx, obj)
	}
	if loss != "" || err != nil {
		return loss, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.ownedData(ctx, obj, manager)
}

// object is the metadata of an object of a known kind.
type object struct {
	*metav1.PartialObjectMetadata
	kind kinds.Kind
}

func (o *object) groupKind() schema.GroupKind {
	return schema.GroupKind{Group: o.kind.Resource.Group, Kind: o.kind.Name}
}

func (o *object) String() string { return o.kind.Name + " " + path.Join(o.Namespace, o.Name) }

// each visits the objects of a kind until visit returns true or fails.
func (s *Survey) each(ctx context.Context, kind kinds.Kind, namespace string, visit func(*object) (bool, error)) error {
	options := metav1.ListOptions{Limit: pageSize}
	for {
		page, err := s.Client.Resource(kind.Resource).Namespace(namespace).List(ctx, options)
		if errorclass.IsUnserved(err) && s.hasGone(ctx, kind) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("listing %s: %w", kind.Resource.GroupResource(), err)
		}
		for _, item := range page.Items {
			item.ManagedFields = withoutFields(item.ManagedFields)
			if stop, err := visit(&object{&item, kind}); stop || err != nil {
				return err
			}
		}
		if options.Continue = page.Continue; options.Continue == "" {
			return nil
		}
	}
}

// hasGone tells a kind that was removed from one that is now served under another version.
func (s *Survey) hasGone(ctx context.Context, kind kinds.Kind) bool {
	s.Mapper.Invalidate()
	_, err := s.Mapper.ByResource(ctx, kind.Resource.GroupResource())
	return errors.Is(err, kinds.ErrNotServed)
}

// withoutFields keeps the managers' names, and lets go of the bulk of an object's metadata.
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

// owner returns one of an object's owners, or nil if that is gone.
func (s *Survey) owner(ctx context.Context, dependent *object, ref metav1.OwnerReference) (*object, error) {
	key := ownerKey{ref.UID, ref.Kind, dependent.Namespace, ref.Name}
	if owner, isRead := s.owners[key]; isRead {
		return owner, nil
	}
	if len(rest.IsValidPathSegmentName(ref.Name)) > 0 {
		return nil, errUnresolvable
	}
	kind, err := s.Mapper.ByKind(ctx, schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind().WithVersion(""))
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
	found, err := s.Client.Resource(kind.Resource).Namespace(namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	switch {
	case errorclass.IsUnserved(err) && s.hasGone(ctx, kind):
		return nil, errUnresolvable
	case errorclass.IsGone(err), err == nil && found.UID != ref.UID:
		s.owners[key] = nil
		return nil, nil //nolint:nilnil // A missing owner is an answer.
	case err != nil:
		return nil, fmt.Errorf("reading %s %s, which owns %s: %w", ref.Kind, ref.Name, dependent, err)
	}
	found.ManagedFields = withoutFields(found.ManagedFields)
	s.owners[key] = &object{found, kind}
	return s.owners[key], nil
}
