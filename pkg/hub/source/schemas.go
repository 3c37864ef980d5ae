package source

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/hub/variables"
)

// customSchemas are the schemas of a placement's custom kinds.
type customSchemas struct {
	byKind map[schema.GroupKind]fields.Schemas
	// fromHub holds the kinds whose definition is the hub's, and not among the placement's objects.
	fromHub sets.Set[schema.GroupKind]
}

// readSchemas finds the schemas of the custom kinds that are written or may be patched: in a
// definition among the entries, which the members will have, or else in the hub's. ofChoices are those that only some get.
func readSchemas(ctx context.Context, reader Reader, kinds *Kinds, overrides []v1alpha1.Override, entries, ofChoices []entry) (customSchemas, error) {
	custom := customSchemas{byKind: map[schema.GroupKind]fields.Schemas{}, fromHub: sets.New[schema.GroupKind]()}
	wanted := map[schema.GroupKind]bool{}
	for _, found := range slices.Concat(entries, ofChoices) {
		kind := found.object.GroupVersionKind()
		if !fields.IsBuiltIn(kind) && (found.isWritten || canBePatched(overrides, kind.Kind)) {
			wanted[kind.GroupKind()] = true
		}
	}
	keep := func(object *unstructured.Unstructured) {
		if kind := nested.DefinedKind(object); IDOf(object).IsDefinition() && wanted[kind] {
			data, _ := json.Marshal(object.Object) // It came from JSON.
			custom.byKind[kind] = fields.ParseSchemas(data)
		}
	}
	for _, found := range entries {
		keep(found.object)
	}
	for _, kind := range slices.SortedFunc(maps.Keys(wanted), compareKinds) {
		served, isServed := kinds.preferred[kind]
		if custom.byKind[kind] != nil || !isServed {
			continue
		}
		custom.fromHub.Insert(kind)
		err := runQuery(ctx, reader, definitionQuery(served), func(definition *unstructured.Unstructured) error { keep(definition); return nil })
		// A user of the command line may not be allowed to read it. The hub agent still checks it later.
		if err != nil && !apierrors.IsForbidden(err) {
			return custom, err
		}
	}
	return custom, nil
}

// withDefinitionsIn returns the schemas with those that some entries define in place of any others.
func (c customSchemas) withDefinitionsIn(entries []entry) customSchemas {
	extended := customSchemas{byKind: map[schema.GroupKind]fields.Schemas{}, fromHub: c.fromHub.Clone()}
	maps.Copy(extended.byKind, c.byKind)
	for _, found := range entries {
		if IDOf(found.object).IsDefinition() {
			data, _ := json.Marshal(found.object.Object) // It came from JSON.
			extended.byKind[nested.DefinedKind(found.object)] = fields.ParseSchemas(data)
			extended.fromHub.Delete(nested.DefinedKind(found.object))
		}
	}
	return extended
}

func compareKinds(a, b schema.GroupKind) int { return cmp.Compare(a.String(), b.String()) }

func canBePatched(overrides []v1alpha1.Override, kind string) bool {
	return slices.ContainsFunc(overrides, func(o v1alpha1.Override) bool {
		return (o.Patch != nil || o.JSONPatch != nil) && (cmp.Or(o.Target.Kind, kind) == kind || variables.Has(o.Target.Kind))
	})
}

// warnOfUnknownMetadata returns the warning that RulesLenient give for a manifest, if any.
func warnOfUnknownMetadata(found entry) []string {
	unknown := unknownMetadata(found.object)
	if !found.isWritten || len(unknown) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s: %s: unknown fields of metadata are left out: %s", found.place, IDOf(found.object), strings.Join(unknown, ", "))}
}

// checkFields rejects a manifest that a member would misread. The hub's API server has already
// validated a hub object.
func checkFields(found entry, kinds *Kinds, custom customSchemas) error {
	if !found.isWritten {
		return nil
	}
	if found.document != nil {
		if err := found.document.CheckKeys(); err != nil {
			return invalidf("%w", err)
		}
	}
	kind := found.object.GroupVersionKind()
	// Normalize has a more specific message for a mistyped Secret.
	if _, isServed := kinds.preferred[kind.GroupKind()]; !isServed && !strings.EqualFold(kind.Kind, secretKind.Kind) {
		if faults := fields.CheckKind(kind.GroupKind()); len(faults) > 0 {
			return invalidf("%s", describeFaults(found, faults))
		}
	}
	delivered := custom.byKind[kind.GroupKind()][kind.Version]
	if custom.fromHub.Has(kind.GroupKind()) {
		delivered = nil
	}
	if faults := fields.Check(found.object, delivered); len(faults) > 0 {
		return invalidf("%s", describeFaults(found, faults))
	}
	return nil
}

// checkHubSchema checks a manifest against the hub's definition of its kind, unless the placement has
// its own.
func checkHubSchema(found entry, custom customSchemas) error {
	kind := found.object.GroupVersionKind()
	if !found.isWritten || !custom.fromHub.Has(kind.GroupKind()) {
		return nil
	}
	faults := fields.Check(found.object, custom.byKind[kind.GroupKind()][kind.Version])
	if len(faults) == 0 {
		return nil
	}
	return invalidf("%s (by the hub's definition of %s; name any field that only the members know in the annotation %s)",
		describeFaults(found, faults), kind.GroupKind(), v1alpha1.AnnotationNewerFields)
}

func describeFaults(found entry, faults []fields.Fault) string {
	id := IDOf(found.object).String()
	if found.document == nil {
		return found.place + ": " + id + ": " + fields.Join(faults)
	}
	return fields.Describe(id, faults, *found.document)
}
