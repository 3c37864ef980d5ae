package work

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/pkg/work/internal/kinds"
)

func isContainer(ref Ref) bool {
	return ref.groupKind() == kinds.Namespace || ref.groupKind() == kinds.CRD
}

// contents returns a test for the objects that deleting obj would delete, or nil if it holds none.
func contents(obj *unstructured.Unstructured) func(Ref) bool {
	switch obj.GroupVersionKind().GroupKind() {
	case kinds.Namespace:
		return func(ref Ref) bool { return ref.Namespace == obj.GetName() }
	case kinds.CRD:
		kind := definedKind(obj)
		return func(ref Ref) bool { return ref.groupKind() == kind || ref.Resource+"."+ref.Group == obj.GetName() }
	}
	return nil
}

func definedKind(crd *unstructured.Unstructured) schema.GroupKind {
	group, _, _ := unstructured.NestedString(crd.Object, "spec", "group")
	kind, _, _ := unstructured.NestedString(crd.Object, "spec", "names", "kind")
	return schema.GroupKind{Group: group, Kind: kind}
}
