package seal

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/nave-fleet/nave/pkg/work/redact"
)

// header is the first line of the plaintext. The values follow it as raw bytes: left in the
// JSON they would be in base64 twice, and the largest Secret would not fit a ManifestWork.
// Nothing is compressed, since the length would then tell of the content.
type header struct {
	Manifest map[string]any `json:"manifest"`
	Values   []value        `json:"values"`
}

type value struct {
	Field string `json:"field"`
	Key   string `json:"key"`
	Size  int    `json:"size"`
}

var errPayload = errors.New("the sealed content is malformed")

// pack takes the values out of a Secret. Malformed ones stay, for the member's server to refuse. Any other
// object is all in the header.
func pack(secret *unstructured.Unstructured) ([]byte, error) {
	head := header{Manifest: secret.Object}
	var body []byte
	var valueFields []string
	if redact.IsSecret(secret) {
		valueFields = []string{"data", "stringData"}
	}
	for _, field := range valueFields {
		values, _ := secret.Object[field].(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(values)) {
			text, ok := values[key].(string)
			raw := []byte(text)
			if field == "data" {
				var err error
				raw, err = base64.StdEncoding.DecodeString(text)
				ok = ok && err == nil
			}
			if ok {
				head.Values = append(head.Values, value{field, key, len(raw)})
				body = append(body, raw...)
				delete(values, key)
			}
		}
	}
	line, err := json.Marshal(head)
	return slices.Concat(line, []byte("\n"), body), err
}

func unpack(plaintext []byte) (*unstructured.Unstructured, error) {
	line, body, _ := bytes.Cut(plaintext, []byte("\n"))
	var head header
	if utiljson.Unmarshal(line, &head) != nil {
		return nil, errPayload
	}
	for _, v := range head.Values {
		values, ok := head.Manifest[v.Field].(map[string]any)
		if !ok || v.Size < 0 || v.Size > len(body) {
			return nil, errPayload
		}
		if v.Field == "data" {
			values[v.Key] = base64.StdEncoding.EncodeToString(body[:v.Size])
		} else {
			values[v.Key] = string(body[:v.Size])
		}
		body = body[v.Size:]
	}
	return &unstructured.Unstructured{Object: head.Manifest}, nil
}
