package worker

import "strconv"

// IntegerKey is the only key of an object that stands for an integer among a chart's values. Helm reads the numbers
// of a values file as floats, which a template prints as 1e+06, and those of --set as integers. JSON alone would lose that.
const IntegerKey = "nave.dev/int64"

// MarkIntegers replaces each int64 in values, at any depth, with an object that RestoreIntegers turns back.
func MarkIntegers(values map[string]any) {
	replaceWithin(values, func(value any) any {
		if number, isInteger := value.(int64); isInteger {
			return map[string]any{IntegerKey: strconv.FormatInt(number, 10)}
		}
		return value
	})
}

// RestoreIntegers undoes MarkIntegers.
func RestoreIntegers(values map[string]any) {
	replaceWithin(values, func(value any) any {
		if object, _ := value.(map[string]any); len(object) == 1 {
			text, _ := object[IntegerKey].(string)
			if number, err := strconv.ParseInt(text, 10, 64); err == nil {
				return number
			}
		}
		return value
	})
}

// replaceWithin replaces every value in a map or a list, innermost first.
func replaceWithin(container any, replace func(any) any) {
	switch container := container.(type) {
	case map[string]any:
		for key, value := range container {
			replaceWithin(value, replace)
			container[key] = replace(value)
		}
	case []any:
		for i, value := range container {
			replaceWithin(value, replace)
			container[i] = replace(value)
		}
	}
}
