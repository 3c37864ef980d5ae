// Package source gathers the objects that a placement delivers: from the hub's API server,
// from the placement itself and from files. It removes what is specific to the hub, and gives the same
// result regardless of their order.
package source

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// ID identifies an object, regardless of its API version.
type ID struct {
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// Variant tells a hook from the other manifests of the same object. It is empty if there are none.
	Variant string `json:"variant,omitempty"`
}

// WithoutVariant returns the identity of the object on a cluster.
func (id ID) WithoutVariant() ID {
	id.Variant = ""
	return id
}

// IDOf returns the identity of an object.
func IDOf(object *unstructured.Unstructured) ID {
	return ID{
		Group:     object.GroupVersionKind().Group,
		Kind:      object.GetKind(),
		Namespace: object.GetNamespace(),
		Name:      object.GetName(),
		Variant:   nested.String(object.Object, "metadata", "annotations", v1alpha1.AnnotationHookVariant),
	}
}

// String gives the identity as messages show it: "Deployment shop/web".
func (id ID) String() string {
	if id.Namespace == "" {
		return id.Kind + " " + id.Name
	}
	return id.Kind + " " + id.Namespace + "/" + id.Name
}

// GroupKind returns the object's kind with its group.
func (id ID) GroupKind() schema.GroupKind {
	return schema.GroupKind{Group: id.Group, Kind: id.Kind}
}

// IsSecret reports whether the object is a Secret.
func (id ID) IsSecret() bool { return id.Group == "" && id.Kind == "Secret" }

// IsDefinition reports whether the object is a CustomResourceDefinition.
func (id ID) IsDefinition() bool { return id.GroupKind() == definitionKind.GroupKind() }

// Compare orders identities by group, kind, namespace, name and variant.
func (id ID) Compare(other ID) int {
	return cmp.Or(
		cmp.Compare(id.Group, other.Group),
		cmp.Compare(id.Kind, other.Kind),
		cmp.Compare(id.Namespace, other.Namespace),
		cmp.Compare(id.Name, other.Name),
		cmp.Compare(id.Variant, other.Variant),
	)
}

// Object is one manifest, kept as JSON because that takes a tenth of the memory of a map.
type Object struct {
	ID `json:",inline"`
	// Resource is the plural name of the object's kind, or "" if the kind is unknown. An
	// unknown kind is assumed to be namespaced.
	Resource string `json:"resource,omitempty"`
	// Labels are the manifest's labels.
	Labels map[string]string `json:"labels,omitempty"`
	// IsWritten is true for an object from a file or from the placement itself. It is not part of a digest.
	IsWritten bool `json:"written,omitempty"`
	// Sources names, in order, the entries of the placement that hold the object. It is not part of a digest,
	// and revisions of formats 1 and 2 lack it. Objects share the slice: do not change it.
	Sources []string `json:"sources,omitempty"`
	// Sensitive holds the keys and scalars, as text, that a chart has made of secret inputs. It is empty for a Secret.
	Sensitive []string `json:"sensitive,omitempty"`
	// JSON is the manifest, with its keys sorted.
	JSON json.RawMessage `json:"json"`
}

// IsSensitive reports whether the object is a Secret, or has secret values in it. It is then sealed and masked.
func (o Object) IsSensitive() bool { return o.IsSecret() || len(o.Sensitive) > 0 }

// IsBareNamespace reports whether an object only asks for a Namespace to exist, as --create-namespace does.
func (o Object) IsBareNamespace() bool {
	return bytes.Equal(o.JSON, fmt.Appendf(nil, `{"apiVersion":"v1","kind":"Namespace","metadata":{"name":%q}}`, o.Name))
}

// Encode makes an Object of a manifest. One that has the annotation nave.dev/sensitive gets the values that it marks.
func Encode(manifest *unstructured.Unstructured, resource string) (Object, error) {
	data, err := json.Marshal(manifest.Object)
	if err != nil {
		return Object{}, fmt.Errorf("encoding %s: %w", IDOf(manifest), err)
	}
	object := Object{ID: IDOf(manifest), Resource: resource, Labels: manifest.GetLabels(), JSON: data}
	if secret := redact.FieldsOf(manifest); secret != nil {
		// The object is sealed even if no value is left, as its shape may depend on one.
		object.Sensitive = append(secret.Values(), "")
	}
	return object, nil
}

// Decode returns a copy of the manifest that the caller may change.
func (o Object) Decode() (*unstructured.Unstructured, error) {
	manifest := &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(o.JSON, &manifest.Object); err != nil {
		return nil, fmt.Errorf("decoding %s: %w", o.ID, err)
	}
	return manifest, nil
}
