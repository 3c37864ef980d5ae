// Package object has the values that all steps of a pass share: the name of an object, and what
// became of it. Package work exports types of the same names, and documents their fields.
package object

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

// Ref names an object. It converts to and from work.Ref.
type Ref struct {
	Group, Version, Kind, Resource string
	Namespace, Name                string
}

// Key is an object's identity. It is the same for every version of the object.
type Key struct{ Group, Resource, Namespace, Name string }

// String returns, for example, "Deployment shop/web".
func (r Ref) String() string {
	kind := cmp.Or(r.Kind, r.Resource)
	if r.Namespace == "" {
		return kind + " " + r.Name
	}
	return kind + " " + r.Namespace + "/" + r.Name
}

// Key returns the object's identity.
func (r Ref) Key() Key { return Key{r.Group, r.Resource, r.Namespace, r.Name} }

// KindAndName is what an object has in common with its copies in other namespaces.
type KindAndName struct{ Group, Kind, Name string }

// KindAndName returns the object's. It is known before the kind is mapped.
func (r Ref) KindAndName() KindAndName { return KindAndName{r.Group, r.Kind, r.Name} }

// GroupKind returns the object's kind.
func (r Ref) GroupKind() schema.GroupKind { return schema.GroupKind{Group: r.Group, Kind: r.Kind} }

// GroupVersionResource returns the resource that serves the object.
func (r Ref) GroupVersionResource() schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: r.Group, Version: r.Version, Resource: r.Resource}
}

// IsContainer reports whether the object is a Namespace or a CRD, whose deletion deletes other objects.
func (r Ref) IsContainer() bool {
	return r.GroupKind() == kinds.Namespace || r.GroupKind() == kinds.CRD
}

// IsInside reports whether the object is in a Namespace, or is an instance of a CRD.
func (r Ref) IsInside(container *unstructured.Unstructured) bool {
	if container.GetKind() == kinds.Namespace.Kind {
		return r.Namespace == container.GetName()
	}
	return r.GroupKind() == nested.DefinedKind(container) || r.Resource+"."+r.Group == container.GetName()
}
