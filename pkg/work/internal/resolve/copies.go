package resolve

import (
	"maps"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
)

// IsOriginal reports whether the manifest asks for copies in other namespaces. A hook or a plain manifest cannot.
func (m *Manifest) IsOriginal() bool { return m.Policy.CopyTo != "" && !m.IsHook() && !m.Policy.Plain }

// CopyFor returns the manifest of an original's copy, which adopts nothing. It keeps the original's Content, so
// that an inventory of many copies compresses well.
func (m *Manifest) CopyFor(namespace string) Manifest {
	copied := *m
	copied.CopyOf = m.Ref.Namespace
	copied.Ref.Namespace = namespace
	copied.Source = inNamespace(m.Source, namespace)
	copied.Desired = inNamespace(m.Desired, namespace)
	copied.Policy.CopyTo = ""
	copied.Policy.OnExisting = v1alpha1.ExistingFail
	copied.Policy.OnForeignOwner = v1alpha1.ForeignOwnerFail
	return copied
}

// inNamespace shares all else with obj, so that a large object is in memory once.
func inNamespace(obj *unstructured.Unstructured, namespace string) *unstructured.Unstructured {
	moved := &unstructured.Unstructured{Object: maps.Clone(obj.Object)}
	moved.Object["metadata"] = maps.Clone(nested.Map(obj.Object, "metadata"))
	moved.SetNamespace(namespace)
	return moved
}
