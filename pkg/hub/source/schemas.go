package source

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/fields"
)

// readSchemas finds the schemas of the custom kinds that are written or may be patched: in a
// definition among the objects, which the members will have, or else in the hub's.
func (r *resolver) readSchemas(ctx context.Context, spec *v1alpha1.PlacementSpec) error {
	if !r.isStrict() {
		return nil
	}
	r.set.Schemas = map[schema.GroupKind]fields.Schemas{}
	r.definedOnHub = sets.New[schema.GroupKind]()
	wanted := map[schema.GroupKind]bool{}
	for _, found := range r.entries {
		kind := found.object.GroupVersionKind()
		if !fields.IsBuiltIn(kind) && (found.isWritten || canBePatched(spec.Overrides, kind.Kind)) {
			wanted[kind.GroupKind()] = true
		}
	}
	keep := func(definition *unstructured.Unstructured) {
		if kind, isDefinition := definedKind(definition); isDefinition && wanted[kind] {
			data, _ := json.Marshal(definition.Object) // It came from JSON.
			r.set.Schemas[kind] = fields.ParseSchemas(data)
		}
	}
	for _, found := range r.entries {
		keep(found.object)
	}
	for _, kind := range slices.SortedFunc(maps.Keys(wanted), compareKinds) {
		served, isServed := r.kinds.preferred[kind]
		if r.set.Schemas[kind] != nil || !isServed {
			continue
		}
		r.definedOnHub.Insert(kind)
		// A person at the command line may lack the right. The hub agent then checks what they could not.
		query := Query{Kind: definitionKind, Name: served.Resource + "." + kind.Group}
		err := r.read(ctx, query, func(definition *unstructured.Unstructured) error { keep(definition); return nil })
		if err != nil && !apierrors.IsForbidden(err) {
			return err
		}
	}
	return nil
}

func compareKinds(a, b schema.GroupKind) int { return cmp.Compare(a.String(), b.String()) }

func canBePatched(overrides []v1alpha1.Override, kind string) bool {
	return slices.ContainsFunc(overrides, func(o v1alpha1.Override) bool {
		return (o.Patch != nil || o.JSONPatch != nil) && cmp.Or(o.Target.Kind, kind) == kind
	})
}

// definedKind returns the kind that an object defines, if it is a CustomResourceDefinition.
func definedKind(object *unstructured.Unstructured) (schema.GroupKind, bool) {
	spec := object.Object["spec"]
	return schema.GroupKind{Group: text(spec, "group"), Kind: text(spec, "names", "kind")}, IDOf(object).IsDefinition()
}

// checkFields refuses a manifest that a member would misread. The hub's API server has checked a hub object.
func (r *resolver) checkFields(found entry) error {
	if !found.isWritten {
		return nil
	}
	if !r.isStrict() {
		if unknown := unknownMetadata(found.object); len(unknown) > 0 {
			r.warnf("%s: %s: unknown fields of metadata are left out: %s", found.place, IDOf(found.object), strings.Join(unknown, ", "))
		}
		return nil
	}
	if found.document != nil {
		if err := found.document.CheckKeys(); err != nil {
			return invalidf("%w", err)
		}
	}
	kind := found.object.GroupVersionKind()
	// Normalize has its own words for a mistyped Secret.
	if _, isServed := r.kinds.preferred[kind.GroupKind()]; !isServed && !strings.EqualFold(kind.Kind, secretKind.Kind) {
		if faults := fields.CheckKind(kind.GroupKind()); len(faults) > 0 {
			return invalidf("%s", describeFaults(found, faults))
		}
	}
	custom := r.set.Schemas[kind.GroupKind()][kind.Version]
	if r.definedOnHub.Has(kind.GroupKind()) {
		if faults := fields.Check(found.object, custom); len(faults) > 0 && r.set.HubSchemaFault == nil {
			r.set.HubSchemaFault = invalidf("%s (by the hub's definition of %s; name any field that only the members know in the annotation %s)",
				describeFaults(found, faults), kind.GroupKind(), v1alpha1.AnnotationNewerFields)
		}
		custom = nil
	}
	if faults := fields.Check(found.object, custom); len(faults) > 0 {
		return invalidf("%s", describeFaults(found, faults))
	}
	return nil
}

func describeFaults(found entry, faults []fields.Fault) string {
	id := IDOf(found.object).String()
	if found.document == nil {
		return found.place + ": " + id + ": " + fields.Join(faults)
	}
	return fields.Describe(id, faults, *found.document)
}
