package helm

import (
	"fmt"
	"maps"
	"slices"
)

// absenceMark is the Sensitive of an object from which secret inputs have only left something out.
const absenceMark = "(left out)"

// hasSecretInputs reports whether a run was given anything that its output and errors must not show.
func (r *renderer) hasSecretInputs(out *output) bool {
	return out.hasSecretValues || out.lookups.hasFound || r.hasGeneratedSecrets
}

// maskedInput is that of a run like the given one, with stand-ins for all secret inputs.
func (r *renderer) maskedInput(actual *output, m masker) input {
	values := map[site]value{}
	for _, c := range actual.calls {
		values[c.site] = c.value
	}
	supply := func(c *call) (value, error) {
		actualValue, isKnown := values[c.site]
		if c.generator == clock && isKnown {
			return actualValue, nil
		}
		standIn, err := r.standIns.first(c)
		// A small number may be its own stand-in.
		if r.hasGeneratedSecrets && standIn == actualValue {
			return r.standIns.of(c, 1)
		}
		return standIn, err
	}
	return input{request: m.request(r.request), supply: supply, skipsSchemas: true, ignoresFail: true}
}

// sensitiveText lists the keys and scalars of a document that are not the same in the masked one, which may be nil.
func sensitiveText(actual, masked *document) []string {
	if actual.isSecret() || masked != nil && actual.equals(masked) {
		return nil
	}
	var other any
	if masked != nil {
		other = masked.object.Object
	}
	found := map[string]bool{}
	collectDifferences(actual.object.Object, other, found)
	delete(found, "")
	if len(found) == 0 {
		return []string{absenceMark}
	}
	return slices.Sorted(maps.Keys(found))
}

func collectDifferences(actual, masked any, found map[string]bool) {
	switch actual := actual.(type) {
	case nil:
	case map[string]any:
		others, _ := masked.(map[string]any)
		for key, child := range actual {
			other, hasKey := others[key]
			if !hasKey {
				found[key] = true
			}
			collectDifferences(child, other, found)
		}
	case []any:
		others, _ := masked.([]any)
		for i, item := range actual {
			collectDifferences(item, matchingItem(item, i, others), found)
		}
	default:
		if actual != masked {
			found[fmt.Sprint(actual)] = true
		}
	}
}

// matchingItem is the one with the item's name, or else its index, so that one more item does not make all later ones differ.
func matchingItem(item any, index int, others []any) any {
	nameOf := func(item any) string {
		object, _ := item.(map[string]any)
		name, _ := object["name"].(string)
		return name
	}
	var atIndex any
	if index < len(others) {
		atIndex = others[index]
	}
	if name := nameOf(item); name != "" && name != nameOf(atIndex) {
		if i := slices.IndexFunc(others, func(other any) bool { return nameOf(other) == name }); i >= 0 {
			return others[i]
		}
	}
	return atIndex
}
