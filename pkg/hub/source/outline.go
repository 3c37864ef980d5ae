package source

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/nave-fleet/nave/internal/nested"
)

// shrink keeps an entry's object as its JSON until restore, since decoded it can take 40 times the memory. What stays
// decoded is all that is read before then: its type, its metadata, and the fields for findCrossReferences.
func (e *entry) shrink() {
	whole := e.object.Object
	if IDOf(e.object).IsDefinition() || hasWholeFloat(whole) {
		return
	}
	data, err := json.Marshal(whole)
	if err != nil {
		// The collector reports it.
		return
	}
	e.encoded = data
	e.object.Object = map[string]any{
		"apiVersion": whole["apiVersion"], "kind": whole["kind"], "metadata": whole["metadata"],
		"spec": map[string]any{"scaleTargetRef": nested.Get[any](whole, "spec", "scaleTargetRef"), "selector": nested.Get[any](whole, "spec", "selector")},
	}
}

// restore gives an entry its whole object.
func (e *entry) restore() error {
	if e.encoded == nil {
		return nil
	}
	object, err := Object{ID: IDOf(e.object), JSON: e.encoded}.Decode()
	e.object = object
	e.encoded = nil
	return err
}

// hasWholeFloat reports whether decoded JSON has a number such as 1.0, which would come back from JSON as an integer.
func hasWholeFloat(value any) bool {
	switch value := value.(type) {
	case float64:
		return value == math.Trunc(value)
	case []any:
		return slices.ContainsFunc(value, hasWholeFloat)
	case map[string]any:
		for _, field := range value {
			if hasWholeFloat(field) {
				return true
			}
		}
	}
	return false
}
