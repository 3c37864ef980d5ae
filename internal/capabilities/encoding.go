package capabilities

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

const (
	// MaxEncoded is half of what Kubernetes allows for all of an object's annotations.
	MaxEncoded = 128 << 10
	// MaxKinds is the most kinds that Decode accepts, with each version counted.
	MaxKinds = 20000

	maxDecoded = 2 << 20
	// prefix names the format: compressed JSON of a groupVersion by its name, in base64.
	prefix = "1:"
)

// groupVersion has the resource of each of its kinds, by scope. In a resource, "*" stands for the kind in lower case.
type groupVersion struct {
	Namespaced map[string]string `json:"n,omitempty"`
	Other      map[string]string `json:"c,omitempty"`
}

// Encode returns the published form of the kinds, which does not depend on their order. It is "" for none.
func Encode(kinds []Kind) string {
	if len(kinds) == 0 {
		return ""
	}
	versions := map[string]*groupVersion{}
	for _, kind := range Normalize(kinds) {
		name := kind.GroupVersion().String()
		if versions[name] == nil {
			versions[name] = &groupVersion{Namespaced: map[string]string{}, Other: map[string]string{}}
		}
		resource := kind.Resource
		if ending, isRegular := strings.CutPrefix(resource, strings.ToLower(kind.Kind)); isRegular && kind.Kind != "" {
			resource = "*" + ending
		}
		if kind.Namespaced {
			versions[name].Namespaced[kind.Kind] = resource
		} else {
			versions[name].Other[kind.Kind] = resource
		}
	}
	// None of this can fail: the level is valid, strings encode, and the buffer grows.
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, flate.BestCompression)
	_ = json.NewEncoder(writer).Encode(versions)
	_ = writer.Close()
	return prefix + base64.RawStdEncoding.EncodeToString(packed.Bytes())
}

// Decode reads what Encode wrote, and returns the kinds sorted. It returns none for "".
func Decode(encoded string) ([]Kind, error) {
	if encoded == "" {
		return nil, nil
	}
	versions, err := unpack(encoded)
	if err != nil {
		return nil, fmt.Errorf("reading the cluster's list of kinds: %w", err)
	}
	var kinds []Kind
	for name, version := range versions {
		parsed, err := schema.ParseGroupVersion(name)
		if err != nil || parsed.Version == "" {
			return nil, fmt.Errorf("reading the cluster's list of kinds: %.100q is no group version", name)
		}
		for isNamespaced, resources := range map[bool]map[string]string{true: version.Namespaced, false: version.Other} {
			for kind, resource := range resources {
				if ending, isRegular := strings.CutPrefix(resource, "*"); isRegular {
					resource = strings.ToLower(kind) + ending
				}
				kinds = append(kinds, Kind{GroupVersionKind: parsed.WithKind(kind), Resource: resource, Namespaced: isNamespaced})
			}
		}
		// APIVersions repeats the name for each kind, so its length is bounded too.
		if len(kinds) > MaxKinds || len(name) > 320 {
			return nil, fmt.Errorf("reading the cluster's list of kinds: it has over %d kinds, or a name that is too long", MaxKinds)
		}
	}
	return Normalize(kinds), nil
}

func unpack(encoded string) (map[string]groupVersion, error) {
	if len(encoded) > MaxEncoded {
		return nil, fmt.Errorf("it is over %d KiB", MaxEncoded>>10)
	}
	encoded, isKnown := strings.CutPrefix(encoded, prefix)
	if !isKnown {
		return nil, errors.New("it has a format that this version does not know")
	}
	reader := flate.NewReader(base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(encoded)))
	text, err := io.ReadAll(io.LimitReader(reader, maxDecoded+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxDecoded {
		return nil, fmt.Errorf("it unpacks to over %d MiB", maxDecoded>>20)
	}
	var versions map[string]groupVersion
	err = json.Unmarshal(text, &versions)
	return versions, err
}
