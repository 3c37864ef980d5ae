package charts

import (
	"encoding/json"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// A cluster for which the hub has no generated values may run the chart all the same: another placement has
// delivered it, or the hub has lost its Secrets. The values are then read from its objects, as from a release of Helm's.

// askForExisting adds to a question those of a rendering's objects that can have a generated value, Secrets first.
func askForExisting(q *question.Question, objects []*source.Object) {
	var secrets, others []question.Lookup
	for _, object := range objects {
		var kind metav1.TypeMeta
		// A cluster has no object of a kind that it does not serve.
		if !object.IsSensitive() || object.Resource == "" || json.Unmarshal(object.JSON, &kind) != nil {
			continue
		}
		asked := question.Lookup{APIVersion: kind.APIVersion, Kind: kind.Kind, Namespace: object.Namespace, Name: object.Name}
		if object.IsSecret() {
			secrets = append(secrets, asked)
		} else {
			others = append(others, asked)
		}
		if object.Namespace != "" && !slices.Contains(q.Namespaces, object.Namespace) {
			q.Namespaces = append(q.Namespaces, object.Namespace)
		}
	}
	// The variants of a hook are one object.
	all := slices.Compact(slices.Concat(secrets, others))
	q.Lookups = all[:min(len(all), question.MaxLookups)]
}

// manifestOf returns the objects that a member has found, as YAML documents.
func manifestOf(answers []question.LookupAnswer) string {
	var documents []string
	for _, answer := range answers {
		if len(answer.Object) > 0 {
			documents = append(documents, string(answer.Object))
		}
	}
	return strings.Join(documents, "\n---\n")
}
