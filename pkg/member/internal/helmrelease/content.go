package helmrelease

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/work"
)

// maxUnpacked bounds one version, with its chart. The chart is skipped, and not held in memory.
const maxUnpacked = 32 << 20

// ErrUnreadable is wrapped by the error for a record that another try would not read either. It leaves out the
// parser's message, which could quote a password.
var ErrUnreadable = fmt.Errorf("it is not a release as Helm 3 and 4 store one, or unpacks to over %d MiB", maxUnpacked>>20)

// Content is what Helm rendered for one version. It holds secret data.
type Content struct {
	// Manifest is the objects other than hooks, as YAML documents.
	Manifest string
	Hooks    []struct {
		Manifest string `json:"manifest"`
	}
}

// WithHooks returns the objects and the hooks, as YAML documents.
func (c Content) WithHooks() string {
	documents := []string{c.Manifest}
	for _, hook := range c.Hooks {
		documents = append(documents, hook.Manifest)
	}
	return strings.Join(documents, "\n---\n")
}

// Read returns the content of a version.
func (s Store) Read(ctx context.Context, release Name, version Version) (Content, error) {
	secret, err := s.secrets.Secrets(release.Namespace).Get(ctx, version.Secret, metav1.GetOptions{})
	if err != nil {
		return Content{}, fmt.Errorf("reading Helm's record: %w", err)
	}
	content, err := decode(secret.Data["release"])
	if err != nil {
		return Content{}, unreadable(release, version)
	}
	return content, nil
}

func unreadable(release Name, version Version) error {
	return fmt.Errorf("reading Secret %s/%s: %w", release.Namespace, version.Secret, ErrUnreadable)
}

// decode reads JSON in base64, which is compressed unless it is very old.
func decode(data []byte) (content Content, err error) {
	packed, err := base64.StdEncoding.AppendDecode(nil, data)
	if err != nil {
		return content, err
	}
	var reader io.Reader = bytes.NewReader(packed)
	if bytes.HasPrefix(packed, []byte{0x1f, 0x8b}) {
		if reader, err = gzip.NewReader(reader); err != nil {
			return content, err
		}
	}
	decoder := json.NewDecoder(io.LimitReader(reader, maxUnpacked))
	decoder.UseNumber()
	if start, err := decoder.Token(); start != json.Delim('{') {
		return content, cmp.Or(err, ErrUnreadable)
	}
	for err == nil && decoder.More() {
		var key json.Token
		switch key, err = decoder.Token(); {
		case err != nil:
		case key == "manifest":
			err = decoder.Decode(&content.Manifest)
		case key == "hooks":
			err = decoder.Decode(&content.Hooks)
		default:
			err = skipValue(decoder)
		}
	}
	if err == nil {
		_, err = decoder.Token()
	}
	return content, err
}

// skipValue passes over a value token by token, where Decode would first buffer all of it.
func skipValue(decoder *json.Decoder) error {
	for depth := 0; ; {
		token, err := decoder.Token()
		switch token {
		case json.Delim('{'), json.Delim('['):
			depth++
		case json.Delim('}'), json.Delim(']'):
			depth--
		}
		if err != nil || depth == 0 {
			return err
		}
	}
}

// Objects returns the objects that the current versions of an installed release name, other than hooks. They have no
// Resource, and have a Namespace whatever their scope.
func (s Store) Objects(ctx context.Context, release Name, history History) ([]work.Ref, error) {
	var objects []work.Ref
	for _, version := range history.Current() {
		content, err := s.Read(ctx, release, version)
		if err != nil {
			return nil, err
		}
		named, err := objectsIn(content.Manifest, release.Namespace)
		if err != nil {
			return nil, unreadable(release, version)
		}
		objects = append(objects, named...)
	}
	return objects, nil
}

// header is what identifies an object, or the objects of a List.
type header struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Namespace string `json:"namespace"`
		Name      string `json:"name"`
	} `json:"metadata"`
	Items json.RawMessage `json:"items"`
}

func objectsIn(manifest, namespace string) (objects []work.Ref, _ error) {
	documents := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(manifest)))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		var parsed header
		if err = cmp.Or(err, yaml.Unmarshal(document, &parsed)); err != nil {
			return nil, err
		}
		objects = append(objects, parsed.objects(namespace)...)
	}
}

func (h header) objects(namespace string) (objects []work.Ref) {
	var items []header
	if strings.HasSuffix(h.Kind, "List") && json.Unmarshal(h.Items, &items) == nil {
		for _, item := range items {
			objects = append(objects, item.objects(namespace)...)
		}
		return objects
	}
	if h.Kind == "" || h.Metadata.Name == "" {
		return nil
	}
	kind := schema.FromAPIVersionAndKind(h.APIVersion, h.Kind)
	return []work.Ref{{Group: kind.Group, Version: kind.Version, Kind: kind.Kind, Namespace: cmp.Or(h.Metadata.Namespace, namespace), Name: h.Metadata.Name}}
}
