package diff

import (
	"regexp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/redact"
)

// secretValue stands for a secret field of a marked object while it is compared.
type secretValue struct{ value, shown any }

func wrapSecret(value, shown any) any { return secretValue{value, shown} }

// unwrapSecrets returns a value with a mask for each secretValue in it.
func unwrapSecrets(value any) any {
	switch value := value.(type) {
	case secretValue:
		return value.shown
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = unwrapSecrets(item)
		}
		return items
	case map[string]any:
		fields := make(map[string]any, len(value))
		for key, child := range value {
			fields[key] = unwrapSecrets(child)
		}
		return fields
	}
	return value
}

var listIndex = regexp.MustCompile(`\[\d+\]`)

// maskSecrets masks the changes between two states, of which at least one is marked.
//
// The other may have secret values too, as when Helm has installed it. So a value of an unmarked state is shown
// only where the marked one has a public scalar in the same field.
func (c changeList) maskSecrets(before, after *unstructured.Unstructured) {
	for i, change := range c {
		isSameField := isPublicScalar(change.From) && isPublicScalar(change.To) && !listIndex.MatchString(change.Path)
		c[i].From = unwrapSecrets(change.From)
		c[i].To = unwrapSecrets(change.To)
		if !isSameField && !redact.IsMarked(before) {
			c[i].From = maskValue(change.From)
		}
		if !isSameField && !redact.IsMarked(after) {
			c[i].To = maskValue(change.To)
		}
	}
}

func isPublicScalar(value any) bool {
	switch value.(type) {
	case string, bool, int64, float64:
		return true
	}
	return false
}
