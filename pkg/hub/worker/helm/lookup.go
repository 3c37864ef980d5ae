package helm

import (
	"errors"
	"fmt"
	"slices"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/internal/question"
)

// maxLookups bounds the different lookups of one render.
const maxLookups = 100

var errTooManyLookups = fmt.Errorf("the chart makes more than the limit of %d different lookups", maxLookups)

// lookups answers the lookups of one run.
type lookups struct {
	answers []question.LookupAnswer
	// asked has each lookup once, and unanswered those of them that have no answer.
	asked      []question.Lookup
	unanswered []question.Lookup
	// hasFound is set once a template has been given an object.
	hasFound bool
}

// lookup is the template function. Without an answer it finds nothing, so that the run goes on to the chart's other
// lookups. The output of such a run is never used.
func (l *lookups) lookup(apiVersion, kind, namespace, name string) (map[string]any, error) {
	asked := question.Lookup{APIVersion: apiVersion, Kind: kind, Namespace: namespace, Name: name}
	index := slices.IndexFunc(l.answers, func(answer question.LookupAnswer) bool { return answer.Lookup == asked })
	if !slices.Contains(l.asked, asked) {
		if l.asked = append(l.asked, asked); len(l.asked) > maxLookups {
			return nil, errTooManyLookups
		}
		if index < 0 {
			l.unanswered = append(l.unanswered, asked)
		}
	}
	object := map[string]any{}
	if index < 0 {
		return object, nil
	}
	answer := l.answers[index]
	if answer.Error != "" {
		return nil, errors.New(answer.Error)
	}
	if len(answer.Object) == 0 || string(answer.Object) == "null" {
		return object, nil
	}
	l.hasFound = true
	// Each call gets an object of its own, since a template may change it.
	if utiljson.Unmarshal(answer.Object, &object) != nil {
		return nil, errors.New("the member's answer is not an object")
	}
	return object, nil
}

// addUnanswered adds those of another run.
func (l *lookups) addUnanswered(others []question.Lookup) {
	for _, other := range others {
		if !slices.Contains(l.unanswered, other) && len(l.unanswered) < maxLookups {
			l.unanswered = append(l.unanswered, other)
		}
	}
}
