package work

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// objectID is an object's identity by its kind, for when its resource is not known.
type objectID struct {
	kind            schema.GroupKind
	namespace, name string
}

func idOf(ref Ref) objectID { return objectID{ref.groupKind(), ref.Namespace, ref.Name} }

// indexRetained returns who is to take over each object. Whoever wrote the list may not know a
// kind's scope, so an object is entered for both.
func indexRetained(list []v1alpha1.RetainedObject) map[objectID]string {
	index := make(map[objectID]string, len(list))
	for _, o := range list {
		kind := schema.GroupKind{Group: o.Group, Kind: o.Kind}
		index[objectID{kind, "", o.Name}] = o.For
		index[objectID{kind, cmp.Or(o.Namespace, metav1.NamespaceDefault), o.Name}] = o.For
	}
	return index
}

func (d *dropped) retainFor(successor string) {
	d.outcome = Outcome{Action: Retained, Message: "placement " + successor + " is to take it over", Exists: true}
}
