package render

import (
	"bytes"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// moveToNamespace puts objects in another namespace, and updates the references to them.
func (o *override) moveToNamespace(drafts []*draft) error {
	moved := map[source.ID]bool{}
	for _, d := range drafts {
		if !o.selects(d) {
			continue
		}
		moved[d.ID] = true
		err := d.edit(func(object *unstructured.Unstructured) error {
			if isNamespace(d.ID) {
				object.SetName(o.namespace)
			} else {
				object.SetNamespace(o.namespace)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	if !o.isStrict {
		return updateBindingSubjects(drafts, moved, o.namespace)
	}
	return newRelocation(drafts, moved, o.namespace).updateReferences(drafts)
}

// updateBindingSubjects updates only role bindings, as content stored under source.RulesLenient requires.
func updateBindingSubjects(drafts []*draft, moved map[source.ID]bool, namespace string) error {
	update := func(binding *unstructured.Unstructured) error {
		for _, subject := range nested.Maps(binding.Object["subjects"]) {
			named := unstructured.Unstructured{Object: map[string]any{"kind": subject["kind"], "metadata": subject}}
			if id := source.IDOf(&named); id.Kind == "ServiceAccount" && moved[id] {
				subject["namespace"] = namespace
			}
		}
		return nil
	}
	for _, d := range drafts {
		if d.Group != "rbac.authorization.k8s.io" || !strings.HasSuffix(d.Kind, "Binding") {
			continue
		}
		if err := d.edit(update); err != nil {
			return err
		}
	}
	return nil
}

// relocation is the move of some objects to another namespace.
type relocation struct {
	to string
	// moved holds their kinds by their old names.
	moved map[types.NamespacedName][]string
	// stayed holds the names of the other objects, which a reference without a kind may also refer to.
	stayed map[types.NamespacedName]bool
}

func newRelocation(drafts []*draft, moved map[source.ID]bool, to string) relocation {
	r := relocation{to: to, moved: map[types.NamespacedName][]string{}, stayed: map[types.NamespacedName]bool{}}
	for id := range moved {
		name := types.NamespacedName{Namespace: id.Namespace, Name: id.Name}
		r.moved[name] = append(r.moved[name], id.Kind)
	}
	for _, d := range drafts {
		r.stayed[types.NamespacedName{Namespace: d.Namespace, Name: d.Name}] = true
	}
	return r
}

// hasMoved reports whether a reference is to an object that has moved. kind may be empty.
func (r relocation) hasMoved(kind, namespace, name string) bool {
	key := types.NamespacedName{Namespace: namespace, Name: name}
	if kind == "" {
		return r.moved[key] != nil && !r.stayed[key]
	}
	return namespace != "" && slices.Contains(r.moved[key], kind)
}

// injectionSources maps cert-manager's CA injection annotations to the kinds that they refer to.
var injectionSources = map[string]string{"cert-manager.io/inject-ca-from": "Certificate", "cert-manager.io/inject-ca-from-secret": "Secret"}

// updateReferences updates the references to the objects that have moved.
func (r relocation) updateReferences(drafts []*draft) error {
	for _, d := range drafts {
		// Skip decoding an object that mentions no namespace except its own.
		own := min(len(d.Namespace), 1)
		if d.open == nil && bytes.Count(d.JSON, []byte(`"namespace":"`)) == own && !bytes.Contains(d.JSON, []byte("inject-ca-from")) {
			continue
		}
		err := d.edit(func(object *unstructured.Unstructured) error {
			annotations := object.GetAnnotations()
			for key, kind := range injectionSources {
				if namespace, name, _ := strings.Cut(annotations[key], "/"); r.hasMoved(kind, namespace, name) {
					annotations[key] = r.to + "/" + name
					object.SetAnnotations(annotations)
				}
			}
			walkMaps(object.Object, "", r.updateReference)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// updateReference updates a map that refers to a moved object. A reference is recognized by its kind
// or by its field's name.
func (r relocation) updateReference(fields map[string]any, field string) {
	kind := nested.String(fields, "kind")
	namespace := nested.String(fields, "namespace")
	name := nested.String(fields, "name")
	if kind == "" && field == "service" {
		kind = "Service"
	}
	isReference := kind != "" || strings.HasSuffix(strings.TrimSuffix(field, "s"), "Ref")
	if isReference && namespace != "" && r.hasMoved(kind, namespace, name) {
		fields["namespace"] = r.to
	}
}
