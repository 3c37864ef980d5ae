package health

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
)

var (
	// stateWords end the name of a field that holds a state.
	stateWords = wordSet(`phase state status health compliant`)
	// flagWords end the name of a boolean that is true on a healthy object.
	flagWords = wordSet(`ready healthy available synced succeeded success pass`)
	// errorWords make up the name of a field that is empty on a healthy object.
	errorWords  = wordSet(`error errors err failure`)
	detailWords = wordSet(`message messages msg reason description`)
	// pastWords name a field that is about something other than the object's present.
	pastWords = wordSet(`history previous prev desired target requested`)
	// runWords end the name of a kind that runs to completion, for which Running is not yet success.
	runWords = wordSet(`job run workflow experiment backup restore migration build task analysis`)
)

// readFields returns what the phases, states, flags and error messages among some fields say.
// If conditions have called the object healthy, only fields about the whole object are read.
func readFields(obj *unstructured.Unstructured, fields map[string]any, isHealthy bool) findings {
	var main, details findings
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		name := splitWords(key)
		f := readField(obj, key, fields[key])
		switch {
		case f.level == levelNone || pastWords.HasAny(name...):
		case len(name) == 1, f.level == levelUnready && isRatio(fields[key]):
			main = append(main, f)
		default:
			details = append(details, f)
		}
	}
	switch {
	case isHealthy:
		return main
	case main.isInconclusive():
		return details
	}
	return append(main, details.problems()...)
}

func readField(obj *unstructured.Unstructured, key string, value any) finding {
	name := splitWords(key)
	isError := errorWords.HasAny(name...) && (errorWords.Has(lastWord(name)) || detailWords.Has(lastWord(name)))
	switch value := value.(type) {
	case string:
		if stateWords.Has(lastWord(name)) {
			if value != "" && value == nested.String(obj.Object, "spec", key) {
				// The state is one that the spec sets, so it is right whatever it says.
				return finding{levelHealthy, key + " is " + value}
			}
			return finding{stateLevel(obj, value), key + " is " + value}
		}
		if isError && value != "" {
			return finding{levelUnready, key + " is set"}
		}
		if slices.Contains(name, "ready") || slices.Contains(name, "replicas") {
			return readRatio(key, value)
		}
	case map[string]any:
		if isError && nested.String(value, "message") != "" {
			return finding{levelUnready, key + " is set"}
		}
	case []any:
		if isError && len(value) > 0 {
			return finding{levelUnready, key + " is set"}
		}
	case bool:
		if flagWords.Has(lastWord(name)) || key == "readyToUse" {
			return flagFinding(key, value)
		}
		if value && isProblemFlag(name) {
			return finding{levelUnready, key + " is true"}
		}
	}
	return finding{}
}

// isProblemFlag reports whether a boolean's name, such as failed or noMatchingNodes, says that true is bad.
func isProblemFlag(name []string) bool {
	if failureWords.HasAny(name...) {
		return failureWords.Has(lastWord(name)) && !isNegated(name)
	}
	return len(name) > 1 && name[0] == "no" && name[1] == "matching"
}

func flagFinding(key string, value bool) finding {
	message := fmt.Sprintf("%s is %t", key, value)
	if value {
		return finding{levelHealthy, message}
	}
	return finding{levelUnready, message}
}

func stateLevel(obj *unstructured.Unstructured, state string) level {
	if strings.EqualFold(state, "running") && isRunToCompletion(obj) {
		return levelWorking
	}
	return levelOf(state)
}

func isRunToCompletion(obj *unstructured.Unstructured) bool {
	kind := splitWords(obj.GetKind())
	isRecurring := nested.Get[any](obj.Object, "spec", "schedule") != nil || slices.Contains(kind, "cron") || slices.Contains(kind, "scheduled")
	// A FlinkSessionJob processes a stream, and so never completes.
	return obj.GetKind() != "FlinkSessionJob" && runWords.Has(lastWord(kind)) && !isRecurring
}
