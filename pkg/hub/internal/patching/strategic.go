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

	// distinctKeys are those of the last list that was merged, if no two were the same. That list is often the next too.
	distinctKeys []any
	// keys and others would otherwise be allocated for each patch.
	keys   []any
	others []place
}

// place is an item of a merged list, with the first position of its key in that list and in the patch.
type place struct {
	item            any
	inList, inPatch int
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
		lookup: lookup, mergeKey: meta.GetPatchMergeKey(), fields: map[fieldKey]*Schema{},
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
	keys := s.keys[:0]
	for _, item := range items {
		key := s.keyOf(item)
		// The library also obeys a directive that an earlier patch has left in the object.
		if key == nil || isDeletion(item) {
			return nil, errUndecided
		}
		keys = append(keys, key)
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
	s.keys = keys
	s.orderItems(items, keys, existing, changed)
	return items, nil
}

// orderItems puts a merged list, whose first items existed before, in the library's order. The changed items are in the
// patch's order, and the others in their own. A changed item goes before another unless it used to be after it.
func (s *Schema) orderItems(items, keys []any, existing int, changed []any) {
	// Items with the same key all count as being where the first is.
	var firsts map[any]int
	if !slices.Equal(keys[:existing], s.distinctKeys) {
		firsts = make(map[any]int, len(keys))
		for i, key := range slices.Backward(keys) {
			firsts[key] = i
		}
	}
	hasDuplicates := firsts != nil && len(firsts) < len(keys)
	ofPatch, others := make([]place, 0, len(changed)), s.others[:0]
	for i, key := range keys {
		at := place{item: items[i], inList: i, inPatch: slices.Index(changed, key)}
		if hasDuplicates {
			at.inList = firsts[key]
		}
		if at.inPatch >= 0 {
			ofPatch = append(ofPatch, at)
		} else {
			others = append(others, at)
		}
	}
	s.others = others
	slices.SortStableFunc(ofPatch, func(a, b place) int { return cmp.Compare(a.inPatch, b.inPatch) })
	if hasDuplicates {
		slices.SortStableFunc(others, func(a, b place) int { return cmp.Compare(a.inList, b.inList) })
	}

	s.distinctKeys = s.distinctKeys[:0]
	for i := range items {
		from := &ofPatch
		if len(ofPatch) == 0 || len(others) > 0 && ofPatch[0].inList < existing && others[0].inList < ofPatch[0].inList {
			from = &others
		}
		next := (*from)[0]
		*from = (*from)[1:]
		items[i] = next.item
		if !hasDuplicates {
			s.distinctKeys = append(s.distinctKeys, keys[next.inList])
		}
	}
}
