package patching

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/nave-fleet/nave/internal/nested"
)

// Schema says how a built-in kind, or a field of one, takes a strategic merge patch. It caches what it looks up,
// and is not safe for concurrent use.
type Schema struct {
	lookup strategicpatch.LookupPatchMeta
	// mergeKey is set for a list of maps that is merged, and not replaced.
	mergeKey             string
	isMerged, isReplaced bool
	fields               map[fieldKey]*Schema
	// positions is for orderItems, which would otherwise allocate it for each patch.
	positions map[any]int
}

type fieldKey struct {
	name   string
	isList bool
}

// NewSchema returns the schema of an object's Go type.
func NewSchema(typed runtime.Object) (*Schema, error) {
	lookup, err := strategicpatch.NewPatchMetaFromStruct(typed)
	return &Schema{lookup: lookup, fields: map[fieldKey]*Schema{}}, err
}

func (s *Schema) field(name string, isList bool) (*Schema, error) {
	key := fieldKey{name, isList}
	if known := s.fields[key]; known != nil {
		return known, nil
	}
	find := s.lookup.LookupPatchMetadataForStruct
	if isList {
		find = s.lookup.LookupPatchMetadataForSlice
	}
	lookup, meta, err := find(name)
	if err != nil {
		return nil, err
	}
	s.fields[key] = &Schema{
		lookup: lookup, mergeKey: meta.GetPatchMergeKey(), fields: map[fieldKey]*Schema{}, positions: map[any]int{},
		isMerged: slices.Contains(meta.GetPatchStrategies(), "merge"), isReplaced: slices.Contains(meta.GetPatchStrategies(), "replace"),
	}
	return s.fields[key], nil
}

// Merge applies a strategic merge patch, and returns the object.
func (s *Schema) Merge(object, patch map[string]any) (merged map[string]any, err error) {
	// Here as in the library, comparing merge keys panics if they are lists or maps.
	defer func() {
		if recover() != nil {
			err = errUndecided
		}
	}()
	return s.mergeMap(object, patch)
}

func (s *Schema) mergeMap(object, patch map[string]any) (map[string]any, error) {
	for key := range patch {
		if strings.HasPrefix(key, "$") {
			return s.mergeByLibrary(object, patch)
		}
	}
	for key, value := range patch {
		if err := s.mergeField(object, key, value); err != nil {
			return nil, err
		}
	}
	return object, nil
}

func (s *Schema) mergeField(object map[string]any, key string, value any) (err error) {
	var field *Schema
	switch value := value.(type) {
	case nil:
		delete(object, key)
		return nil
	case map[string]any:
		if current, isMap := object[key].(map[string]any); isMap {
			if field, err = s.field(key, false); err == nil && !field.isReplaced {
				object[key], err = field.mergeMap(current, value)
				return err
			}
		}
	case []any:
		if current, isList := object[key].([]any); isList {
			if field, err = s.field(key, true); err == nil && field.isMerged && field.mergeKey != "" && !slices.ContainsFunc(value, hasOtherDirective) {
				object[key], err = field.mergeList(current, value)
				return err
			}
		}
	default:
		object[key] = value
		return nil
	}
	if field != nil && !field.isMerged {
		object[key] = runtime.DeepCopyJSONValue(value)
		return nil
	}

	alone := map[string]any{}
	if current, found := object[key]; found {
		alone[key] = current
	}
	merged, err := s.mergeByLibrary(alone, map[string]any{key: value})
	delete(object, key)
	if result, found := merged[key]; found {
		object[key] = result
	}
	return err
}

func (s *Schema) mergeByLibrary(object, patch map[string]any) (map[string]any, error) {
	// The order in which it merges a list of scalars can depend on the slice's capacity, which must be the decoder's.
	data, err := json.Marshal(object)
	if err != nil {
		return nil, err
	}
	var decoded map[string]any
	if err := utiljson.Unmarshal(data, &decoded); err != nil {
		return nil, err
	}
	return strategicpatch.StrategicMergeMapPatchUsingLookupPatchMeta(decoded, runtime.DeepCopyJSON(patch), s.lookup)
}

func isDeletion(item any) bool { return nested.String(item, "$patch") == "delete" }

func hasOtherDirective(item any) bool {
	_, found := nested.Map(item)["$patch"]
	return found && !isDeletion(item)
}

// keyOf returns nil for an item that is no map, or has no merge key.
func (s *Schema) keyOf(item any) any { return nested.Map(item)[s.mergeKey] }

// mergeList merges a list by its items' keys.
func (s *Schema) mergeList(items, patch []any) ([]any, error) {
	var changes []any
	for _, change := range patch {
		switch key := s.keyOf(change); {
		case key == nil:
			return nil, errUndecided
		case isDeletion(change):
			items = slices.DeleteFunc(items, func(item any) bool { return s.keyOf(item) == key })
		default:
			changes = append(changes, change)
		}
	}
	keys := make([]any, len(items), len(items)+len(changes))
	for i, item := range items {
		// The library also obeys a directive that an earlier patch has left in the object.
		if keys[i] = s.keyOf(item); keys[i] == nil || isDeletion(item) {
			return nil, errUndecided
		}
	}
	existing := len(items)
	changed := make([]any, len(changes))
	for n, change := range changes {
		changed[n] = s.keyOf(change)
		i := slices.Index(keys, changed[n])
		if i < 0 {
			keys = append(keys, changed[n])
			items = append(items, runtime.DeepCopyJSONValue(change))
			continue
		}
		var err error
		if items[i], err = s.mergeMap(nested.Map(items[i]), nested.Map(change)); err != nil {
			return nil, err
		}
		if s.keyOf(items[i]) != keys[i] {
			return nil, errUndecided
		}
	}
	return s.orderItems(items, keys, existing, changed), nil
}

// orderItems returns a merged list, whose first items existed before, in the library's order. The changed items are in the
// patch's order, and the others in their own. A changed item goes before another unless it used to be after it.
func (s *Schema) orderItems(items, keys []any, existing int, changed []any) []any {
	// Items with the same key all count as being where the first is.
	type place struct{ index, inList, inPatch int }
	ofPatch, others := make([]place, 0, len(changed)), make([]place, 0, len(items))
	clear(s.positions)
	for i, key := range keys {
		first, isKnown := s.positions[key]
		if !isKnown {
			first = i
			s.positions[key] = i
		}
		if at := (place{i, first, slices.Index(changed, key)}); at.inPatch >= 0 {
			ofPatch = append(ofPatch, at)
		} else {
			others = append(others, at)
		}
	}
	slices.SortStableFunc(ofPatch, func(a, b place) int { return cmp.Compare(a.inPatch, b.inPatch) })
	if len(s.positions) < len(keys) {
		slices.SortStableFunc(others, func(a, b place) int { return cmp.Compare(a.inList, b.inList) })
	}

	ordered := make([]any, 0, len(items))
	for _, next := range ofPatch {
		for ; len(others) > 0 && next.inList < existing && others[0].inList < next.inList; others = others[1:] {
			ordered = append(ordered, items[others[0].index])
		}
		ordered = append(ordered, items[next.index])
	}
	for _, next := range others {
		ordered = append(ordered, items[next.index])
	}
	return ordered
}
