package health

import (
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/internal/nested"
	"github.com/nave-fleet/nave/pkg/work/internal/condition"
)

// generationWords make up the names under which a status gives the generation that it describes.
// A name with any other word, such as workloadObservedGeneration, is about another object.
var generationWords = wordSet(`generation observed reconciled applied processed synced handled seen evaluated last latest current
	spec metadata successful`)

func isGenerationField(key string) bool {
	name := splitWords(key)
	return slices.Contains(name, "generation") && generationWords.HasAll(name...)
}

// observedGeneration returns the generation that an object's status describes, or zero if it does not say.
func observedGeneration(obj *unstructured.Unstructured) int64 {
	status := nested.Map(obj.Object, "status")
	if observed := condition.Generation(status["observedGeneration"]); observed != 0 {
		return observed
	}
	var latest int64
	for key := range status {
		if isGenerationField(key) {
			latest = max(latest, condition.Generation(status[key]))
		}
	}
	return latest
}

// isOutdated reports whether a status written for the observed generation is stale. Zero means
// that the controller does not say.
func isOutdated(obj *unstructured.Unstructured, observed int64) bool {
	return observed != 0 && observed < obj.GetGeneration()
}
