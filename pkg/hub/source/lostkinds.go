package source

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Search is a list query on the hub, by namespace or by labels.
type Search struct {
	Namespace string
	// Kind is empty for the contents of a Namespace.
	Kind schema.GroupKind
}

// Memory is the state kept between readings of a placement's sources. It only refines what the
// timestamps of a revision and of a CustomResourceDefinition show, so the zero value is valid.
type Memory struct {
	// complete is when the sources last held all of the current revision's objects.
	complete time.Time
	// lost holds the kinds that were found missing since.
	lost sets.Set[schema.GroupKind]
}

// RecordComplete records that the sources held all of the current revision's objects at some time.
func (m *Memory) RecordComplete(at time.Time) {
	if at.After(m.complete) {
		*m = Memory{complete: at}
	}
}

// CheckLostKinds stalls a placement whose searches no longer find some of the delivered objects
// because their kind was removed from the hub. Deleting a CustomResourceDefinition there deletes its
// objects, which must not spread to the members. It must run after the searches, because a definition
// gets its deletion timestamp before its objects are deleted.
func (s *Set) CheckLostKinds(ctx context.Context, reader Reader, kinds *Kinds, overrides []v1alpha1.Override, delivered []Object, memory *Memory) error {
	missing := map[schema.GroupKind][]Object{}
	for _, object := range delivered {
		if s.hasLost(object) && !isOmitted(overrides, object.ID) {
			missing[object.GroupKind()] = append(missing[object.GroupKind()], object)
		}
	}
	var first error
	for _, kind := range slices.SortedFunc(maps.Keys(missing), compareKinds) {
		objects := missing[kind]
		isLost, err := isKindLost(ctx, reader, kinds, objects[0], memory.complete)
		if err != nil {
			return failf(v1alpha1.ReasonSourceUnreadable, "reading the definition of %s: %w", kind, err)
		}
		if !isLost && !memory.lost.Has(kind) {
			continue
		}
		memory.lost = memory.lost.Union(sets.New(kind))
		if first == nil {
			first = lostKindError(kind, objects)
		}
	}
	return first
}

// hasLost reports whether a search used to find an object of a custom kind, and no longer does.
func (s *Set) hasLost(object Object) bool {
	kind := object.GroupKind()
	switch {
	case object.IsWritten, object.Resource == "", !strings.Contains(kind.Group, "."), isPlatformKind(kind):
		return false
	case slices.Contains(s.UnknownGroups, kind.Group):
		// Failed discovery stalls the placement separately, and only until the group responds.
		return false
	}
	_, isPresent := slices.BinarySearchFunc(s.Objects, object.ID, func(o Object, id ID) int { return o.Compare(id) })
	return !isPresent && slices.ContainsFunc(s.Searches, func(search Search) bool {
		return search.Namespace == object.Namespace && (search.Kind.Empty() || search.Kind == kind)
	})
}

// isOmitted reports whether an override leaves an object out on every cluster, by its kind.
func isOmitted(overrides []v1alpha1.Override, id ID) bool {
	return slices.ContainsFunc(overrides, func(o v1alpha1.Override) bool {
		t := o.Target
		if !o.Omit || o.Clusters != nil || t.LabelSelector != nil {
			return false
		}
		return id == ID{Group: ptr.Deref(t.Group, id.Group), Kind: t.Kind, Namespace: cmp.Or(t.Namespace, id.Namespace), Name: cmp.Or(t.Name, id.Name)}
	})
}

// isKindLost reports whether an object's kind has been deleted, is being deleted, or was recreated
// after since.
func isKindLost(ctx context.Context, reader Reader, kinds *Kinds, object Object, since time.Time) (bool, error) {
	kind, isServed := kinds.preferred[object.GroupKind()]
	if !isServed {
		return true, nil
	}
	var definition *unstructured.Unstructured
	if err := reader.Read(ctx, definitionQuery(kind), func(found *unstructured.Unstructured) error { definition = found; return nil }); err != nil {
		return false, err
	}
	if definition != nil {
		return definition.GetDeletionTimestamp() != nil || definition.GetCreationTimestamp().After(since), nil
	}
	// The kind is built in or aggregated, or its definition was deleted a moment ago, in which case the
	// list fails.
	query := Query{Kind: kind, Namespace: object.Namespace, Selector: labels.Everything(), Uncontrolled: true}
	return !kind.Stored, reader.Read(ctx, query, func(*unstructured.Unstructured) error { return nil })
}

func lostKindError(kind schema.GroupKind, objects []Object) error {
	what := objects[0].String()
	if len(objects) > 1 {
		what += fmt.Sprintf(" and %d more", len(objects)-1)
	}
	return failf(v1alpha1.ReasonSourceMissing, "the definition of %s was deleted on the hub, which would delete %s on the members too: "+
		"restore the definition and its objects, or to delete them there add the override {target: {group: %s, kind: %s}, omit: true}",
		kind, what, kind.Group, kind.Kind)
}
