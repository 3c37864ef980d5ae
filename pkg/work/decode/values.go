package decode

import "strings"

// jsonValuesAtMost bounds the fields and list items in JSON without parsing it.
func jsonValuesAtMost(text []byte) int {
	n := 0
	for _, b := range text {
		if b == ',' || b == '[' || b == '{' {
			n++
		}
	}
	return n
}

// yamlValuesAtMost adds the indicators of block style, which a blank or a line break follows.
func yamlValuesAtMost(text []byte) int {
	n := jsonValuesAtMost(text)
	for i := 1; i < len(text); i++ {
		if (text[i] <= ' ' || text[i] > '~') && strings.IndexByte("-:?", text[i-1]) >= 0 {
			n++
		}
	}
	return n
}

// countValues returns the number of fields and list items in decoded JSON.
func countValues(value any) int {
	n := 0
	switch value := value.(type) {
	case map[string]any:
		for _, field := range value {
			n += 1 + countValues(field)
		}
	case []any:
		for _, item := range value {
			n += 1 + countValues(item)
		}
	}
	return n
}
