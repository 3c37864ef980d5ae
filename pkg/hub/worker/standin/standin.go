// Package standin replaces secret inputs with stand-ins of the same shape, and finds what then comes out differently.
// A stand-in gives away what it stands for, so none may leave the process: output made of them is only compared.
package standin

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Absence is the one difference of an object from which secret inputs have only left something out.
const Absence = "(left out)"

// Text changes every letter and digit and keeps the punctuation, so that a URL, hex or base64 remains one.
func Text(text string) string {
	if decoded, isText := DecodeText(text); isText {
		return base64.StdEncoding.EncodeToString([]byte(Text(decoded)))
	}
	if masked := strings.Map(nextOfClass, text); masked != text {
		return masked
	}
	return strings.Repeat("x", len(text))
}

// Number changes every digit but those of the exponent.
func Number(number json.Number) json.Number {
	mantissa, _, _ := strings.Cut(strings.ToLower(string(number)), "e")
	return json.Number(strings.Map(nextOfClass, mantissa) + string(number[len(mantissa):]))
}

func nextOfClass(r rune) rune {
	for _, class := range []string{"af", "gz", "AF", "GZ", "19"} {
		if first, last := rune(class[0]), rune(class[1]); first <= r && r <= last {
			return first + (r-first+1)%(last-first+1)
		}
	}
	switch {
	case r == '0':
		return '1'
	case r > unicode.MaxASCII:
		return 'x'
	}
	return r
}

// DecodeText decodes base64 that holds printable text.
func DecodeText(encoded string) (string, bool) {
	data, err := base64.StdEncoding.DecodeString(encoded)
	text := string(data)
	isControl := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	return text, err == nil && text != "" && utf8.ValidString(text) && !strings.ContainsFunc(text, isControl)
}

// Differences lists the keys and scalars of an object that are not the same in the one made of stand-ins, which may be nil.
func Differences(actual, masked map[string]any) []string {
	if reflect.DeepEqual(actual, masked) {
		return nil
	}
	found := map[string]bool{}
	collectDifferences(actual, masked, found)
	delete(found, "")
	if len(found) == 0 {
		return []string{Absence}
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
