package render

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

var variablePattern = regexp.MustCompile(`\$\$\(cluster\.|\$\(cluster\.[^)]*\)?`)

// placeholder is valid as a name, a label and a part of an image.
const placeholder = "x"

// expander replaces variables in strings with one cluster's values.
type expander struct {
	// cluster is nil to only check the variables' syntax, and substitute placeholder for each.
	cluster *schedule.Cluster
	// values holds what was substituted, in order.
	values []string
	err    error
}

func (e *expander) expandString(text string) string {
	return variablePattern.ReplaceAllStringFunc(text, func(variable string) string {
		if strings.HasPrefix(variable, "$$") {
			return variable[1:]
		}
		value, err := e.lookup(variable)
		e.values = append(e.values, value)
		e.err = cmp.Or(e.err, err)
		return value
	})
}

func (e *expander) lookup(variable string) (string, error) {
	path, closed := strings.CutSuffix(strings.TrimPrefix(variable, "$(cluster."), ")")
	field, key, _ := strings.Cut(path, ".")
	known := path == "name" || key != "" && (field == "labels" || field == "claims")
	switch {
	case !closed || !known:
		return "", fmt.Errorf("%q is none of $(cluster.name), $(cluster.labels.KEY) and $(cluster.claims.KEY)", variable)
	case e.cluster == nil:
		return placeholder, nil
	case field == "name":
		return e.cluster.Name, nil
	}
	values := e.cluster.Labels
	if field == "claims" {
		values = e.cluster.Claims
	}
	value, found := values[key]
	if !found {
		return "", fmt.Errorf("the cluster has no %s %q", strings.TrimSuffix(field, "s"), key)
	}
	return value, nil
}

// expandValue returns a copy of decoded JSON with its strings expanded. Keys stay as they are.
func (e *expander) expandValue(value any) any {
	switch value := value.(type) {
	case string:
		return e.expandString(value)
	case []any:
		expanded := make([]any, len(value))
		for i, item := range value {
			expanded[i] = e.expandValue(item)
		}
		return expanded
	case map[string]any:
		expanded := make(map[string]any, len(value))
		for _, key := range slices.Sorted(maps.Keys(value)) {
			expanded[key] = e.expandValue(value[key])
		}
		return expanded
	}
	return value
}

// keyWithVariable returns the first key in decoded JSON that has a variable, or "".
func keyWithVariable(value any) string {
	items, _ := value.([]any)
	fields, _ := value.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if strings.Contains(key, "$(cluster.") {
			return key
		}
		items = append(items, fields[key])
	}
	for _, item := range items {
		if key := keyWithVariable(item); key != "" {
			return key
		}
	}
	return ""
}
