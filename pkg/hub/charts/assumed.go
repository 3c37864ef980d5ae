package charts

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/nave-fleet/nave/internal/question"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

var errNeverAnswered = errors.New("only the member can answer")

func neverAnswered(asked question.Lookup) error {
	return fmt.Errorf("it looks up %s, which %w", describe(asked), errNeverAnswered)
}

// assumeAnswer stands in for the member in a forecast. It repeats earlier answers, except about the objects that the release
// has delivered since: an install found none of those, and its upgrade must find its passwords.
func assumeAnswer(state *State, request *Request, q question.Question) (*question.Answer, error) {
	h := state.historyOf(request.Release)
	var earlier []question.LookupAnswer
	for _, version := range slices.Backward(h.Versions) {
		earlier = append(earlier, version.Answers...)
	}
	var delivered []*source.Object
	if current := h.withID(request.currentID); current != nil {
		delivered = state.outputs[current.Output]
	}
	answer := &question.Answer{}
	for _, asked := range q.Lookups {
		kind := schema.FromAPIVersionAndKind(asked.APIVersion, asked.Kind).GroupKind()
		own := slices.IndexFunc(delivered, func(o *source.Object) bool {
			return o.GroupKind() == kind && o.Name == asked.Name && (o.Namespace == asked.Namespace || o.Namespace == "")
		})
		last := slices.IndexFunc(earlier, func(a question.LookupAnswer) bool { return a.Lookup == asked })
		switch {
		case own >= 0 && isAsDelivered(delivered[own]):
			answer.Lookups = append(answer.Lookups, question.LookupAnswer{Lookup: asked, Object: delivered[own].JSON})
		case last >= 0 && (own < 0 || earlier[last].Object != nil):
			answer.Lookups = append(answer.Lookups, earlier[last])
		default:
			return nil, neverAnswered(asked)
		}
	}
	return answer, nil
}

// isAsDelivered reports whether a lookup finds an object as its manifest has it. Other kinds gain a status and defaults, and a hook may have gone.
func isAsDelivered(object *source.Object) bool {
	isPlainData := object.Group == "" && (object.Kind == "Secret" || object.Kind == "ConfigMap")
	return isPlainData && !bytes.Contains(object.JSON, []byte(`"helm.sh/hook":`))
}
