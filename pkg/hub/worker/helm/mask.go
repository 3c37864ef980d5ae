package helm

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/nave-fleet/nave/pkg/hub/worker"
	"github.com/nave-fleet/nave/pkg/hub/worker/standin"
)

// masker replaces secret inputs with stand-ins of the same type and shape.
type masker struct {
	// keepsBooleans lets the chart take the same branches.
	keepsBooleans bool
}

func (m masker) request(request *worker.RenderRequest) *worker.RenderRequest {
	masked := *request
	masked.Values = slices.Clone(request.Values)
	for i, values := range masked.Values {
		if values.IsSecret {
			masked.Values[i].JSON = rewriteJSON(values.JSON, m.node)
		}
	}
	masked.Answers = slices.Clone(request.Answers)
	for i, answer := range masked.Answers {
		masked.Answers[i].Object = rewriteJSON(answer.Object, m.object)
	}
	return &masked
}

// rewriteJSON gives nil for what is not JSON.
func rewriteJSON(data json.RawMessage, rewrite func(any) any) json.RawMessage {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var parsed any
	if decoder.Decode(&parsed) != nil {
		return nil
	}
	rewritten, _ := json.Marshal(rewrite(parsed)) // It was JSON.
	return rewritten
}

// object masks an object or a list, but for what identifies it.
func (m masker) object(node any) any {
	object, _ := node.(map[string]any)
	for key, child := range object {
		items, isList := child.([]any)
		metadata, isMap := child.(map[string]any)
		switch {
		case key == "apiVersion", key == "kind":
		case key == "items" && isList:
			for _, item := range items {
				m.object(item)
			}
		case key == "metadata" && isMap:
			for key, child := range metadata {
				if key != "name" && key != "namespace" {
					metadata[key] = m.node(child)
				}
			}
		default:
			object[key] = m.node(child)
		}
	}
	return node
}

func (m masker) node(node any) any {
	switch node := node.(type) {
	case map[string]any:
		for key, child := range node {
			node[key] = m.node(child)
		}
	case []any:
		for i, child := range node {
			node[i] = m.node(child)
		}
	case string:
		return standin.Text(node)
	case json.Number:
		return standin.Number(node)
	case bool:
		return node == m.keepsBooleans
	}
	return node
}
