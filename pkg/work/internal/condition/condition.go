// Package condition reads the conditions of an object of any kind.
package condition

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Condition is an item of status.conditions. A field that is absent or of another type is zero.
type Condition struct {
	Type, Status, Reason, Message string
	// Severity is Knative's and Cluster API's rating of a condition, such as "Info".
	Severity           string
	ObservedGeneration int64
}

// Of returns the object's condition of a type, or the zero Condition.
func Of(obj *unstructured.Unstructured, conditionType string) Condition {
	raw, _, _ := unstructured.NestedFieldNoCopy(obj.Object, "status", "conditions")
	items, _ := raw.([]any)
	for _, item := range items {
		if fields, _ := item.(map[string]any); fields["type"] == conditionType {
			return read(conditionType, fields)
		}
	}
	return Condition{}
}

// All returns the conditions in a list, or in a map by type. Some controllers append to the list
// and never remove, so of two with one type the later counts.
func All(value any) []Condition {
	var all []Condition
	switch value := value.(type) {
	case []any:
		index := map[string]int{}
		for _, item := range value {
			fields, _ := item.(map[string]any)
			conditionType, _ := fields["type"].(string)
			if i, repeated := index[conditionType]; repeated {
				all[i] = read(conditionType, fields)
			} else if conditionType != "" {
				index[conditionType] = len(all)
				all = append(all, read(conditionType, fields))
			}
		}
	case map[string]any:
		for _, conditionType := range slices.Sorted(maps.Keys(value)) {
			if fields, ok := value[conditionType].(map[string]any); ok {
				all = append(all, read(conditionType, fields))
			}
		}
	}
	return all
}

func read(conditionType string, fields map[string]any) Condition {
	c := Condition{Type: conditionType, Status: status(fields["status"]), ObservedGeneration: Generation(fields["observedGeneration"])}
	c.Reason, _ = fields["reason"].(string)
	c.Message, _ = fields["message"].(string)
	c.Severity, _ = fields["severity"].(string)
	return c
}

// status gives True and False their usual spelling.
func status(value any) string {
	text, _ := value.(string)
	switch {
	case value == true || strings.EqualFold(text, "true"):
		return "True"
	case value == false || strings.EqualFold(text, "false"):
		return "False"
	}
	return text
}

// Generation reads a generation written as a number or a string. It is zero for anything else, such as a hash.
func Generation(value any) int64 {
	switch value := value.(type) {
	case int64:
		return value
	case float64:
		return int64(value)
	case string:
		if generation, err := strconv.ParseInt(value, 10, 64); err == nil {
			return generation
		}
	}
	return 0
}

// True reports whether the status is True.
func (c Condition) True() bool { return c.Status == "True" }

// Detail returns the reason, or failing that the type, and the message.
func (c Condition) Detail() string {
	if c.Message == "" {
		return cmp.Or(c.Reason, c.Type)
	}
	return cmp.Or(c.Reason, c.Type) + ": " + c.Message
}
