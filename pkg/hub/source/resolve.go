package source

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/work/decode"
)

// The most that one placement may hold, from all its sources together.
const (
	// maxObjects counts objects.
	maxObjects = 10_000
	// maxBytes measures them as JSON.
	maxBytes = 64 << 20
)

// Set is what a placement's sources hold.
type Set struct {
	// Objects are sorted by identity, each once.
	Objects []Object
	// Warnings say what was left out or looks unintended.
	Warnings []string
	// UnknownGroups did not answer when a Namespace's contents were read. Objects may lack
	// theirs, so their absence is no reason to delete any.
	UnknownGroups []string
	// Rules are those by which the sources were read.
	Rules Rules
	// Searches say where on the hub objects were looked for.
	Searches []Search
	// Schemas are those of the custom kinds that are written or patched.
	Schemas map[schema.GroupKind]fields.Schemas
	// HubSchemaFault is the first manifest that does not fit the hub's own definition of its kind.
	// It stops new content alone, since a change of that definition is no change of the sources.
	HubSchemaFault error
}

// stallError says why the sources cannot be used.
type stallError struct {
	// Reason is one of the API's reasons, such as SourceMissing.
	Reason string
	Err    error
}

func (e *stallError) Error() string { return e.Err.Error() }

// Unwrap returns the cause.
func (e *stallError) Unwrap() error { return e.Err }

// ReasonOf returns the reason for which an error in reading stalls a placement.
func ReasonOf(err error) string {
	if known, ok := errors.AsType[*stallError](err); ok {
		return known.Reason
	}
	return v1alpha1.ReasonSourceUnreadable
}

func failf(reason, format string, args ...any) error {
	return &stallError{Reason: reason, Err: fmt.Errorf(format, args...)}
}

// InvalidSpec marks an error that only an edit of the placement ends, for ReasonOf.
func InvalidSpec(err error) error { return &stallError{Reason: v1alpha1.ReasonInvalidSpec, Err: err} }

func invalidf(format string, args ...any) error {
	return failf(v1alpha1.ReasonSourceInvalid, format, args...)
}

// entry is an object as it was found.
type entry struct {
	object *unstructured.Unstructured
	place  string
	// isWritten is set unless it is a hub object, and document if it is from a file.
	isWritten bool
	document  *decode.Located
	// isNamed is set for a hub object that was asked for by name.
	isNamed bool
}

// resolver gathers one placement's objects.
type resolver struct {
	reader Reader
	kinds  *Kinds
	// tenant is the namespace of a TenantPlacement.
	tenant string
	// selector is the place of the hub objects that are being read.
	selector string
	// namespaces holds the hub namespaces that were searched.
	namespaces []string
	// definedOnHub holds the kinds whose schemas are the hub's, and not among the objects.
	definedOnHub sets.Set[schema.GroupKind]
	set          Set

	mu      sync.Mutex
	entries []entry
	bytes   int
	// emptyEntry is set if an entry of manifestsFrom holds no object.
	emptyEntry error
}

// Resolve reads the sources of a placement by the current rules. It returns all of their objects
// or an error that ReasonOf explains, never a part.
func Resolve(ctx context.Context, reader Reader, kinds *Kinds, placement v1alpha1.Placement) (*Set, error) {
	return RulesStrict.Resolve(ctx, reader, kinds, placement)
}

// Resolve is the function of that name, by these rules.
func (rules Rules) Resolve(ctx context.Context, reader Reader, kinds *Kinds, placement v1alpha1.Placement) (*Set, error) {
	r := &resolver{reader: reader, kinds: kinds, tenant: placement.GetNamespace(), set: Set{Rules: rules}}
	spec := placement.GetSpec()
	for i, selector := range spec.Resources {
		r.selector = fmt.Sprintf("resources[%d]", i)
		if err := r.readResources(ctx, selector); err != nil {
			return nil, fmt.Errorf("%s: %w", r.selector, err)
		}
	}
	if err := r.checkNamespaces(ctx); err != nil {
		return nil, err
	}
	if err := r.readInline(spec.Manifests); err != nil {
		return nil, err
	}
	if err := r.readFiles(ctx, spec.ManifestsFrom); err != nil {
		return nil, err
	}
	if err := r.readSchemas(ctx, spec); err != nil {
		return nil, err
	}
	if err := r.finish(placement); err != nil {
		return nil, err
	}
	slices.Sort(r.set.Warnings)
	r.set.Warnings = slices.Compact(r.set.Warnings)
	return &r.set, nil
}

// add takes an object in, unless that would pass a limit.
func (r *resolver) add(found entry) error {
	data, err := json.Marshal(found.object.Object)
	if err != nil {
		return invalidf("%s: %s cannot be written as JSON", found.place, IDOf(found.object))
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.entries) == maxObjects {
		return invalidf("the sources hold more than %d objects: split them over several placements", maxObjects)
	}
	if r.bytes += len(data); r.bytes > maxBytes {
		return invalidf("the sources hold more than %d MiB: split them over several placements", maxBytes>>20)
	}
	r.entries = append(r.entries, found)
	return nil
}

func (r *resolver) isStrict() bool { return r.set.Rules >= RulesStrict }

func (r *resolver) warnf(format string, args ...any) {
	r.set.Warnings = append(r.set.Warnings, fmt.Sprintf(format, args...))
}

// finish turns what was found into the set.
func (r *resolver) finish(placement v1alpha1.Placement) error {
	owner := placement.GetName()
	defaultNamespace := cmp.Or(placement.GetSpec().DefaultNamespace, placement.GetNamespace(), metav1.NamespaceDefault)
	// Kinds are read in parallel. Sorting makes the same fault give the same message.
	slices.SortStableFunc(r.entries, func(a, b entry) int {
		return cmp.Or(IDOf(a.object).Compare(IDOf(b.object)), cmp.Compare(a.place, b.place))
	})
	defined, uids := r.definitions(), map[types.UID]bool{}
	for _, found := range r.entries {
		uids[found.object.GetUID()] = true
	}
	refs := findCrossReferences(placement.GetSpec(), r.entries)
	places, index := map[ID]string{}, map[ID]int{}
	for i, found := range r.entries {
		r.entries[i] = entry{}
		if why := unwanted(found, uids, r.set.Rules); why != "" {
			r.warnf("%s is left out: %s", IDOf(found.object), why)
			continue
		}
		groupKind := found.object.GroupVersionKind().GroupKind()
		if err := r.checkFields(found); err != nil {
			return err
		}
		if r.isStrict() {
			removeHubAdditions(found.object, refs)
		}
		kind, known := defined[groupKind]
		if !known {
			kind, known = r.kinds.preferred[groupKind]
		}
		kind.Namespaced = kind.Namespaced || !known
		object, err := prepare(found.object, kind, owner, defaultNamespace)
		if err != nil {
			return invalidf("%s: %s: %w", found.place, IDOf(found.object), err)
		}
		object.IsWritten = found.isWritten
		if r.tenant != "" {
			if err := Confine(r.tenant, object.ID); err != nil {
				return failf(v1alpha1.ReasonNotPermitted, "%s: %w", found.place, err)
			}
		}
		if first, seen := index[object.ID]; seen {
			if !bytes.Equal(r.set.Objects[first].JSON, object.JSON) {
				return invalidf("%s is given twice with different content: in %s, and in %s", object.ID, places[object.ID], found.place)
			}
			continue
		}
		places[object.ID], index[object.ID] = found.place, len(r.set.Objects)
		r.set.Objects = append(r.set.Objects, object)
	}
	// With no object at all the set is empty, which is for the brake to judge. One empty entry could slip past it.
	if len(r.set.Objects) > 0 && r.emptyEntry != nil {
		return r.emptyEntry
	}
	slices.SortFunc(r.set.Objects, func(a, b Object) int { return a.Compare(b.ID) })
	return nil
}

// prepare cleans one object and settles its namespace and name.
func prepare(object *unstructured.Unstructured, kind Kind, owner, defaultNamespace string) (Object, error) {
	if err := checkTypes(object); err != nil {
		return Object{}, err
	}
	clean(object)
	switch {
	case !kind.Namespaced:
		object.SetNamespace("")
	case object.GetNamespace() == "":
		object.SetNamespace(defaultNamespace)
	}
	if object.GetName() == "" && object.GetGenerateName() != "" {
		decode.ResolveName(owner, object)
	}
	if err := Normalize(object); err != nil {
		return Object{}, err
	}
	return Encode(object, kind.Resource)
}

// definitions returns the kinds that CustomResourceDefinitions among the objects define.
func (r *resolver) definitions() map[schema.GroupKind]Kind {
	defined := map[schema.GroupKind]Kind{}
	for _, found := range r.entries {
		kind, isDefinition := definedKind(found.object)
		if !isDefinition {
			continue
		}
		spec := found.object.Object["spec"]
		defined[kind] = Kind{
			Resource:   text(spec, "names", "plural"),
			Namespaced: text(spec, "scope") != "Cluster",
		}
	}
	return defined
}

// unwanted says why an object that was found is not delivered, if it is not.
func unwanted(found entry, uids map[types.UID]bool, rules Rules) string {
	object := found.object
	if owner := metav1.GetControllerOf(object); owner != nil && owner.UID != "" && uids[owner.UID] {
		return fmt.Sprintf("%s %s makes it", owner.Kind, owner.Name)
	}
	// A search by label or an export picks these up, and the hub's would break a member.
	if id := IDOf(object); object.GetUID() != "" && (id == apiService || id.GroupKind() == configMapKind.GroupKind() && id.Name == rootCA) {
		return "every cluster makes its own"
	}
	if rules >= RulesStrict && !found.isNamed && isFromCluster(object) {
		if isPlatformObject(object) {
			return "every cluster makes its own"
		}
		for _, owner := range object.GetOwnerReferences() {
			if owner.UID != "" && uids[owner.UID] && isMadeByOwner(object) {
				return fmt.Sprintf("%s %s makes it", owner.Kind, owner.Name)
			}
		}
	}
	hooks := text(object.Object, "metadata", "annotations", "helm.sh/hook")
	if hooks == "" {
		return ""
	}
	for hook := range strings.SplitSeq(hooks, ",") {
		hook = strings.TrimSpace(hook)
		if !strings.HasPrefix(hook, "test") && !strings.HasSuffix(hook, "-delete") && !strings.HasSuffix(hook, "-rollback") {
			return ""
		}
	}
	return "it is a Helm " + hooks + " hook"
}
