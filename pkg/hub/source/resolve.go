package source

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/hub/fields"
	"github.com/nave-fleet/nave/pkg/hub/variables"
	"github.com/nave-fleet/nave/pkg/work/decode"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// The most that one placement may hold, from all its sources together.
const (
	// maxObjects counts objects.
	maxObjects = 10_000
	// maxBytes measures them as JSON.
	maxBytes = 64 << 20
)

// errTooLarge is wrapped by the error for sources that exceed one of those.
var errTooLarge = errors.New("split them over several placements")

// errOrder refuses an order. A member agent would give it with its own rights, and again each time that it expires.
var errOrder = errors.New("a PlacementOrder is never delivered: remove it, and give the order with kubectl nave")

func isOrder(id ID) bool {
	return id.Group == v1alpha1.GroupVersion.Group && id.Kind == "PlacementOrder"
}

// Set is what a placement's sources hold.
type Set struct {
	// Objects are sorted by identity, each once.
	Objects []Object
	// Choices hold the objects that only some clusters get, and are sorted by source.
	Choices []Choice
	// Charts are those in spec.sources, in order. Their objects differ by cluster, and are not among Objects.
	Charts []Chart
	// Trees are what was fetched for the entries of spec.sources that are from Git or an artifact.
	Trees []Tree
	// Warnings say what was left out or looks unintended.
	Warnings []string
	// UnknownGroups failed discovery when a Namespace's contents were read. Their objects may be missing
	// from Objects, which must not cause a deletion.
	UnknownGroups []string
	// Rules are those by which the sources were read.
	Rules Rules
	// Searches say where on the hub objects were looked for.
	Searches []Search
	// Schemas are those of the custom kinds that are written or patched.
	Schemas map[schema.GroupKind]fields.Schemas
	// HubSchemaFault is about the first manifest that does not match the hub's own definition of its kind.
	// It blocks only new content, since a change of that definition does not change the sources.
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

// InvalidSpec marks an error that only an edit of the placement can fix, for ReasonOf.
func InvalidSpec(err error) error { return &stallError{Reason: v1alpha1.ReasonInvalidSpec, Err: err} }

func invalidf(format string, args ...any) error {
	return failf(v1alpha1.ReasonSourceInvalid, format, args...)
}

// entry is an object as it was found.
type entry struct {
	// object is only an outline while encoded is set. See shrink.
	object  *unstructured.Unstructured
	encoded []byte
	place   string
	// sources becomes Object.Sources.
	sources []string
	// isWritten is true unless it is a hub object. document is set if it is from a file.
	isWritten bool
	document  *decode.Located
	// secrets are the keys and scalars that were decrypted, as text, which no message may quote.
	secrets []string
	// isNamed is true for a hub object that was selected by name.
	isNamed bool
	// as is the name to deliver it under, or "".
	as string
}

// collector gathers the objects of one placement's sources, as they are found.
type collector struct {
	reader Reader
	kinds  *Kinds
	rules  Rules
	// tenant is the namespace of a TenantPlacement.
	tenant string
	// credentials are those of spec.sources, which no search delivers.
	credentials sets.Set[ID]

	searches      []Search
	unknownGroups []string
	warnings      []string
	// namespaces holds the hub namespaces that were searched.
	namespaces []string
	// emptyEntry is set if an entry of manifestsFrom holds no object.
	emptyEntry error
	choices    []*foundChoice
	// byCluster holds the hub objects that a name with variables matches, and aliases the names that as gives.
	byCluster, aliases sets.Set[ID]
	// budget is that of all files together.
	budget *decode.Budget

	// mu guards the rest while a Namespace's kinds are read in parallel.
	mu      sync.Mutex
	entries []entry
	// count and bytes include the entries of the choices.
	count, bytes int
}

// Resolve is ResolveWith without the entries of spec.sources.
func (rules Rules) Resolve(ctx context.Context, reader Reader, kinds *Kinds, placement v1alpha1.Placement) (*Set, error) {
	return rules.ResolveWith(ctx, reader, kinds, placement, Fetched{})
}

// ResolveWith reads the sources of a placement by these rules. It returns all of their objects or an
// error that ReasonOf explains, never a partial result. fetched is what a ChartReader has read of spec.sources.
func (rules Rules) ResolveWith(ctx context.Context, reader Reader, kinds *Kinds, placement v1alpha1.Placement, fetched Fetched) (*Set, error) {
	spec := placement.GetSpec()
	found := &collector{reader: reader, kinds: kinds, rules: rules, tenant: placement.GetNamespace(), credentials: fetched.credentials, budget: decode.NewBudget()}
	if err := checkTenantOverrides(found.tenant, spec.Overrides); err != nil {
		return nil, err
	}
	if err := found.collect(ctx, spec); err != nil {
		return nil, err
	}
	if err := found.readFolders(spec.Sources, fetched.folders); err != nil {
		return nil, err
	}
	var custom customSchemas
	if rules >= RulesStrict {
		var err error
		if custom, err = readSchemas(ctx, reader, kinds, spec.Overrides, found.entries, found.entriesOfChoices()); err != nil {
			return nil, err
		}
	}
	builder := &setBuilder{placement: placement, kinds: kinds, rules: rules, custom: custom, defined: definedKinds(found.entries)}
	builder.refs = findCrossReferences(spec, slices.Concat(found.entries, found.entriesOfChoices()))
	set, err := builder.build(found.entries)
	if err != nil {
		return nil, err
	}
	set.Schemas = maps.Clone(custom.byKind)
	if err := builder.addChoices(set, found.choices); err != nil {
		return nil, err
	}
	set.Charts = fetched.Charts
	set.Trees = fetched.Trees
	// maxRemovals always catches a set with no objects at all, but could miss one empty entry among several.
	if len(set.Objects)+len(set.Choices)+len(spec.Sources) > 0 && found.emptyEntry != nil {
		return nil, found.emptyEntry
	}
	set.Searches = found.searches
	set.UnknownGroups = found.unknownGroups
	set.Warnings = append(set.Warnings, found.warnings...)
	slices.Sort(set.Warnings)
	set.Warnings = slices.Compact(set.Warnings)
	return set, nil
}

func (c *collector) collect(ctx context.Context, spec *v1alpha1.PlacementSpec) error {
	c.byCluster = sets.New[ID]()
	c.aliases = aliasesOf(spec.Resources, c.tenant)
	// Names with variables go first, so that searches can leave out what those match.
	for _, isByCluster := range []bool{true, false} {
		for i, selector := range spec.Resources {
			if variables.Has(selector.Name) != isByCluster {
				continue
			}
			place := fmt.Sprintf("resources[%d]", i)
			first := len(c.entries)
			if err := c.readResources(ctx, place, selector); err != nil {
				return fmt.Errorf("%s: %w", place, err)
			}
			c.setSource(first, nameOfSelector(selector))
		}
	}
	if err := checkNamespaces(ctx, c.reader, c.namespaces); err != nil {
		return err
	}
	if err := c.readInline(spec.Manifests); err != nil {
		return err
	}
	return c.readFiles(ctx, spec.ManifestsFrom)
}

// add records an object, unless that would exceed a limit.
func (c *collector) add(found entry) error {
	data := found.encoded
	if data == nil {
		var err error
		if data, err = json.Marshal(found.object.Object); err != nil {
			return invalidf("%s: %s cannot be written as JSON", found.place, IDOf(found.object))
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.count++; c.count > maxObjects {
		return invalidf("the sources hold more than %d objects: %w", maxObjects, errTooLarge)
	}
	if c.bytes += len(data); c.bytes > maxBytes {
		return invalidf("the sources hold more than %d MiB: %w", maxBytes>>20, errTooLarge)
	}
	c.entries = append(c.entries, found)
	return nil
}

func (c *collector) warnf(format string, args ...any) {
	c.warnings = append(c.warnings, fmt.Sprintf(format, args...))
}

// setBuilder holds what the objects of a placement are checked and cleaned by.
type setBuilder struct {
	placement v1alpha1.Placement
	kinds     *Kinds
	rules     Rules
	custom    customSchemas
	// defined holds the kinds that the placement itself defines.
	defined map[schema.GroupKind]Kind
	refs    crossReferences
}

// withDefinitionsIn returns a builder that also knows the kinds that some entries define.
func (b *setBuilder) withDefinitionsIn(entries []entry) *setBuilder {
	own := definedKinds(entries)
	if len(own) == 0 {
		return b
	}
	extended := *b
	extended.custom = b.custom.withDefinitionsIn(entries)
	extended.defined = maps.Clone(b.defined)
	maps.Copy(extended.defined, own)
	return &extended
}

// build validates, cleans and deduplicates the entries. It clears each one as it goes, to free its
// memory.
func (b *setBuilder) build(entries []entry) (*Set, error) {
	set := &Set{Rules: b.rules}
	// Kinds are read in parallel. Sorting makes the same error give the same message.
	slices.SortStableFunc(entries, func(a, b entry) int {
		return cmp.Or(IDOf(a.object).Compare(IDOf(b.object)), cmp.Compare(a.place, b.place))
	})
	uids := sets.New[types.UID]()
	for _, found := range entries {
		uids.Insert(found.object.GetUID())
	}
	var objects []*Object
	var places []string
	for i, found := range entries {
		entries[i] = entry{}
		if err := found.restore(); err != nil {
			return nil, invalidf("%s: %w", found.place, err)
		}
		if why := reasonToSkip(found, uids, b.rules); why != "" {
			set.Warnings = append(set.Warnings, fmt.Sprintf("%s is left out: %s", IDOf(found.object), redact.Masker(found.secrets)(why)))
			continue
		}
		if b.rules >= RulesStrict {
			// A tenant's is refused with the other kinds that are not permitted.
			if id := IDOf(found.object); isOrder(id) && b.placement.GetNamespace() == "" {
				return nil, invalidf("%s: %s: %w", found.place, id, errOrder)
			}
			if err := checkFields(found, b.kinds, b.custom); err != nil {
				return nil, redact.ErrorWithout(err, found.secrets)
			}
			if set.HubSchemaFault == nil {
				set.HubSchemaFault = redact.ErrorWithout(checkHubSchema(found, b.custom), found.secrets)
			}
			removeHubAdditions(found.object, b.refs)
		} else {
			set.Warnings = append(set.Warnings, warnOfUnknownMetadata(found)...)
		}
		if found.as != "" {
			found.object.SetName(found.as)
		}
		groupKind := found.object.GroupVersionKind().GroupKind()
		kind, known := b.defined[groupKind]
		if !known {
			kind, known = b.kinds.preferred[groupKind]
		}
		kind.Namespaced = kind.Namespaced || !known
		object, err := found.prepare(kind, DefaultNamespace(b.placement), b.placement.GetName())
		if err != nil {
			return nil, invalidf("%s: %s: %w", found.place, IDOf(found.object), redact.ErrorWithout(err, found.secrets))
		}
		object.IsWritten = found.isWritten
		object.Sources = found.sources
		if tenant := b.placement.GetNamespace(); tenant != "" {
			if err := CheckTenantScope(tenant, object.ID); err != nil {
				return nil, failf(v1alpha1.ReasonNotPermitted, "%s: %w", found.place, err)
			}
		}
		objects = append(objects, &object)
		places = append(places, found.place)
	}
	if b.rules >= RulesHooks {
		if err := separateHooks(objects); err != nil {
			return nil, invalidf("%w", err)
		}
	}
	var err error
	if set.Objects, err = deduplicate(objects, places); err != nil {
		return nil, err
	}
	return set, nil
}

// deduplicate returns the objects sorted, each once. places says where each was found.
func deduplicate(objects []*Object, places []string) (unique []Object, err error) {
	type firstSeen struct {
		place string
		index int
	}
	seen := map[ID]firstSeen{}
	for i, object := range objects {
		switch first, isDuplicate := seen[object.ID]; {
		case !isDuplicate:
			seen[object.ID] = firstSeen{places[i], len(unique)}
			unique = append(unique, *object)
		case bytes.Equal(unique[first.index].JSON, object.JSON):
			unique[first.index].Sources = joinSources(unique[first.index].Sources, object.Sources)
		case object.IsBareNamespace() && unique[first.index].isFetched():
			// Whoever asks for the Namespace cannot know whether a repository will come to have it.
		case unique[first.index].IsBareNamespace() && object.isFetched():
			seen[object.ID] = firstSeen{places[i], first.index}
			unique[first.index] = *object
		default:
			return nil, invalidf("%s is given twice with different content: in %s, and in %s", object.ID, first.place, places[i])
		}
	}
	slices.SortFunc(unique, func(a, b Object) int { return a.Compare(b.ID) })
	return unique, nil
}

// DefaultNamespace returns the namespace of a placement's objects that name none.
func DefaultNamespace(placement v1alpha1.Placement) string {
	return cmp.Or(placement.GetSpec().DefaultNamespace, placement.GetNamespace(), metav1.NamespaceDefault)
}

// prepareObject cleans one object and sets its final namespace and name. owner seeds a name that is to be generated.
func prepareObject(object *unstructured.Unstructured, kind Kind, namespace, owner string) (Object, error) {
	if err := checkTypes(object); err != nil {
		return Object{}, err
	}
	removeServerFields(object)
	switch {
	case !kind.Namespaced:
		object.SetNamespace("")
	case object.GetNamespace() == "":
		object.SetNamespace(namespace)
	}
	if object.GetName() == "" && object.GetGenerateName() != "" {
		decode.ResolveName(owner, object)
	}
	if err := Normalize(object); err != nil {
		return Object{}, err
	}
	return Encode(object, kind.Resource)
}

// definedKinds returns the kinds that the CustomResourceDefinitions among the entries define.
func definedKinds(entries []entry) map[schema.GroupKind]Kind {
	defined := map[schema.GroupKind]Kind{}
	for _, found := range entries {
		if crd := found.object; IDOf(crd).IsDefinition() {
			defined[nested.DefinedKind(crd)] = Kind{
				Resource:   nested.String(crd.Object, "spec", "names", "plural"),
				Namespaced: nested.String(crd.Object, "spec", "scope") != "Cluster",
			}
		}
	}
	return defined
}

// reasonToSkip says why an object is not delivered, or returns "". uids are those of all the entries.
func reasonToSkip(found entry, uids sets.Set[types.UID], rules Rules) string {
	object := found.object
	if owner := metav1.GetControllerOf(object); owner != nil && owner.UID != "" && uids.Has(owner.UID) {
		return fmt.Sprintf("%s %s makes it", owner.Kind, owner.Name)
	}
	// A search by label or an export picks these up, and the hub's copy would break a member.
	id := IDOf(object)
	isRootCA := id.GroupKind() == configMapKind.GroupKind() && id.Name == rootCA
	if object.GetUID() != "" && (id == apiService || isRootCA) {
		return "every cluster makes its own"
	}
	if rules >= RulesStrict && !found.isNamed && isFromCluster(object) {
		if isPlatformObject(object) {
			return "every cluster makes its own"
		}
		for _, owner := range object.GetOwnerReferences() {
			if owner.UID != "" && uids.Has(owner.UID) && isMadeByOwner(object) {
				return fmt.Sprintf("%s %s makes it", owner.Kind, owner.Name)
			}
		}
	}
	return reasonToSkipHook(found, rules)
}
