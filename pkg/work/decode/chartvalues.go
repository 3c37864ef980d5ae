package decode

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// Values reads a Helm values file. Its documents are merged in order, as Helm merges them, and a null is kept.
// The data may be in any form that File takes. An error names the place, and never quotes a value.
//
// The file is charged to budget; nil gives it a budget of its own.
func Values(name string, data []byte, budget *Budget) (map[string]any, error) {
	if budget == nil {
		budget = NewBudget()
	}
	place := Place{File: name}
	text, err := unpack(data, budget)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", place, err)
	}
	values := map[string]any{}
	for line, section := range splitSections(text) {
		for rest := skipBlank(section); len(rest) > 0; rest = skipBlank(section) {
			line += countLines(section[:len(section)-len(rest)])
			place.Document++
			place.Line = line
			fields, size, err := parseValues(rest, budget)
			if err != nil {
				if at, ok := errors.AsType[*lineError](err); ok {
					place.Line += at.offset
				}
				return nil, fmt.Errorf("%s: %w", place, err)
			}
			mergeValues(values, fields)
			line += countLines(rest[:size])
			section = rest[size:]
		}
	}
	return values, nil
}

// parseValues parses the first document of text, and returns how many bytes it took.
func parseValues(text []byte, budget *Budget) (map[string]any, int, error) {
	doc, err := parse(text, budget)
	if err != nil {
		return nil, 0, err
	}
	if !utf8.Valid(text[:doc.size]) {
		return nil, 0, errors.New("not UTF-8 text")
	}
	fields, isMap := doc.value.(map[string]any)
	if !isMap && doc.value != nil {
		return nil, 0, errors.New("values must be a map of keys to values")
	}
	if len(fields) == 0 {
		err = budget.spend(emptyCost, 0)
	}
	return fields, doc.size, err
}

func mergeValues(into, from map[string]any) {
	for key, value := range from {
		earlier, wasMap := into[key].(map[string]any)
		if later, isMap := value.(map[string]any); wasMap && isMap {
			mergeValues(earlier, later)
		} else {
			into[key] = value
		}
	}
}
