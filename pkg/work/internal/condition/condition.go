// Package condition reads the conditions of an object of any kind.
package condition

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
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
	for _, fields := range nested.Maps(obj.Object, "status", "conditions") {
		if fields["type"] == conditionType {
			return parseCondition(conditionType, fields)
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
		for _, fields := range nested.Maps(value) {
			conditionType := nested.String(fields, "type")
			if i, repeated := index[conditionType]; repeated {
				all[i] = parseCondition(conditionType, fields)
			} else if conditionType != "" {
				index[conditionType] = len(all)
				all = append(all, parseCondition(conditionType, fields))
			}
		}
	case map[string]any:
		for _, conditionType := range slices.Sorted(maps.Keys(value)) {
			if fields, ok := value[conditionType].(map[string]any); ok {
				all = append(all, parseCondition(conditionType, fields))
			}
		}
	}
	return all
}

func parseCondition(conditionType string, fields map[string]any) Condition {
	return Condition{
		Type: conditionType, Status: normalizeStatus(fields["status"]), ObservedGeneration: Generation(fields["observedGeneration"]),
		Reason: nested.String(fields, "reason"), Message: nested.String(fields, "message"), Severity: nested.String(fields, "severity"),
	}
}

// normalizeStatus gives True and False their usual spelling.
func normalizeStatus(value any) string {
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

// IsTrue reports whether the status is True.
func (c Condition) IsTrue() bool { return c.Status == "True" }

// Detail returns the reason, or failing that the type, and the message.
func (c Condition) Detail() string {
	if c.Message == "" {
		return cmp.Or(c.Reason, c.Type)
	}
	return cmp.Or(c.Reason, c.Type) + ": " + c.Message
}
