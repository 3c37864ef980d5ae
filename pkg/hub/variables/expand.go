package variables

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// placeholders stand for a variable when there is no cluster. That of a text is valid as a name, a label and
// a part of an image.
var placeholders = map[valueType]string{typeText: "x", typeInt: "1", typeBool: "true", typeJSON: "null"}

// Expander replaces variables with one cluster's values.
type Expander struct {
	// Cluster is nil to only check the variables' syntax, and substitute a placeholder for each.
	Cluster *schedule.Cluster
	// Values holds what was substituted, in order. Equal inputs with equal Values give equal results.
	Values []string
	// HasJSON is set once a variable of the type json was expanded. Its placeholder is null, whatever type
	// the clusters' values have.
	HasJSON bool
	// Err is the first error. The results mean nothing if it is set.
	Err error
}

// String expands a text. A variable with a type is an error in it.
func (e *Expander) String(text string) string {
	if !Has(text) {
		return text
	}
	return variablePattern.ReplaceAllStringFunc(text, func(match string) string {
		if match == escaped {
			return opening
		}
		v, err := parseText(match)
		if err != nil {
			e.Err = cmp.Or(e.Err, err)
			return ""
		}
		return e.substitute(v)
	})
}

// Value returns a copy of decoded JSON with its strings expanded. Keys stay as they are. A string that is one
// variable with a type becomes a value of that type, with numbers as int64 or float64.
func (e *Expander) Value(decoded any) any {
	switch value := decoded.(type) {
	case string:
		return e.scalar(value)
	case []any:
		expanded := make([]any, len(value))
		for i, item := range value {
			expanded[i] = e.Value(item)
		}
		return expanded
	case map[string]any:
		expanded := make(map[string]any, len(value))
		for _, key := range slices.Sorted(maps.Keys(value)) {
			expanded[key] = e.Value(value[key])
		}
		return expanded
	}
	return decoded
}

func (e *Expander) scalar(text string) any {
	if !Has(text) || text == escaped || variablePattern.FindString(text) != text {
		return e.String(text)
	}
	v, err := parse(text)
	if err != nil {
		e.Err = cmp.Or(e.Err, err)
		return ""
	}
	e.HasJSON = e.HasJSON || v.valueType == typeJSON
	value, err := v.convert(e.substitute(v))
	if err != nil {
		e.Err = cmp.Or(e.Err, fmt.Errorf("%q: %w", text, err))
	}
	return value
}

func (e *Expander) substitute(v variable) string {
	value := placeholders[v.valueType]
	if e.Cluster != nil {
		var err error
		value, err = v.read(e.Cluster)
		e.Err = cmp.Or(e.Err, err)
	}
	e.Values = append(e.Values, value)
	return value
}

// parseText parses a variable that stands where only text can.
func parseText(match string) (variable, error) {
	v, err := parse(match)
	if err == nil && v.valueType != typeText {
		err = fmt.Errorf("%q has a type, so it must be a whole value in a patch or in a chart's values", match)
	}
	return v, err
}

// KeyWith returns the first key in decoded JSON that has a variable, or "". Keys are never expanded.
func KeyWith(decoded any) string {
	items, _ := decoded.([]any)
	fields, _ := decoded.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if Has(key) {
			return key
		}
		items = append(items, fields[key])
	}
	for _, item := range items {
		if key := KeyWith(item); key != "" {
			return key
		}
	}
	return ""
}
