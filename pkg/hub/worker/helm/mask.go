package helm

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// masker replaces secret inputs with stand-ins of the same type and shape. A stand-in gives away what it stands for,
// so none may leave the process: output made of them is only compared.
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
		return maskText(node)
	case json.Number:
		mantissa, _, _ := strings.Cut(strings.ToLower(string(node)), "e")
		return json.Number(strings.Map(nextOfClass, mantissa) + string(node[len(mantissa):]))
	case bool:
		return node == m.keepsBooleans
	}
	return node
}

// maskText changes every letter and digit and keeps the punctuation, so that a URL, hex or base64 remains one.
func maskText(text string) string {
	if decoded, isText := decodeText(text); isText {
		return base64.StdEncoding.EncodeToString([]byte(maskText(decoded)))
	}
	if masked := strings.Map(nextOfClass, text); masked != text {
		return masked
	}
	return strings.Repeat("x", len(text))
}

func nextOfClass(r rune) rune {
	for _, class := range []string{"af", "gz", "AF", "GZ", "19"} {
		if first, last := rune(class[0]), rune(class[1]); first <= r && r <= last {
			return first + (r-first+1)%(last-first+1)
		}
	}
	switch {
	case r == '0':
		return '1'
	case r > unicode.MaxASCII:
		return 'x'
	}
	return r
}
