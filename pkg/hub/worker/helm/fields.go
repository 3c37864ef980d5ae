package helm

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/pkg/hub/worker/standin"
)

const namePath = "/metadata/name"

// fieldKey identifies a scalar in a document.
type fieldKey struct {
	// path names a list's item by its name. It has no index, so that it outlasts the insertion of another item.
	path string
	// ordinal counts the document's scalars with that path.
	ordinal int
}

// field is a scalar of a document. A Secret's data is decoded, and its stringData is under data too.
type field struct {
	fieldKey
	document *document
	text     string
	// parent is the map that holds the scalar under name, or nil in a list.
	parent map[string]any
	name   string
	// decoded is set by views.
	decoded []string
}

func (f *field) isSecretData() bool {
	return f.document.isSecret() && strings.HasPrefix(f.path, "/data/")
}

// isMetadata reports whether the field is a label or an annotation, also of a pod template or a selector.
func (f *field) isMetadata() bool {
	parent := strings.ToLower(strings.TrimSuffix(f.path, "/"+f.name))
	return f.parent != nil && (strings.HasSuffix(parent, "/annotations") || strings.HasSuffix(parent, "labels"))
}

// identity tells an object from the others of a release.
func (d *document) identity(namespace string) string {
	return d.kindAndNamespace(namespace) + d.object.GetName()
}

func (d *document) kindAndNamespace(namespace string) string {
	return d.object.GroupVersionKind().GroupKind().String() + "/" + cmp.Or(d.object.GetNamespace(), namespace) + "/"
}

// fields lists the document's scalars in a fixed order.
func (d *document) fields() []*field {
	if d.byKey == nil {
		d.byKey = map[fieldKey]*field{}
		d.flatten(map[string]int{}, "", nil, "", d.object.Object)
	}
	return d.flattened
}

// field returns nil if the document is nil, or has no such field.
func (d *document) field(key fieldKey) *field {
	if d == nil {
		return nil
	}
	d.fields()
	return d.byKey[key]
}

func (d *document) flatten(counts map[string]int, path string, parent map[string]any, name string, node any) {
	switch node := node.(type) {
	case nil:
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			d.flatten(counts, path+"/"+key, node, key, node[key])
		}
	case []any:
		for _, item := range node {
			object, _ := item.(map[string]any)
			itemName, _ := object["name"].(string)
			d.flatten(counts, path+"["+itemName+"]", nil, "", item)
		}
	default:
		f := &field{document: d, text: fmt.Sprint(node), parent: parent, name: name}
		f.path = path
		if f.isSecretData() {
			if data, err := base64.StdEncoding.DecodeString(f.text); err == nil {
				f.text = string(data)
			}
		} else if d.isSecret() && strings.HasPrefix(path, "/stringData/") {
			f.path = "/data/" + name
		}
		f.ordinal = counts[f.path]
		counts[f.path]++
		d.flattened = append(d.flattened, f)
		d.byKey[f.fieldKey] = f
	}
}

// deepestView is the index of the view in which most is decoded.
const deepestView = 2

// views are the forms of a field's text in which a generated value may be found: as it is, with the base64 in it
// decoded once and twice, and, for a Secret's data, encoded.
func (f *field) views() []string {
	if f.decoded == nil {
		once := decodeWithin(f.text)
		twice := once
		if once != f.text {
			twice = decodeWithin(once)
		}
		f.decoded = []string{f.text, once, twice, ""}
		if f.isSecretData() {
			f.decoded[3] = base64.StdEncoding.EncodeToString([]byte(f.text))
		}
	}
	return f.decoded
}

var (
	base64Run = regexp.MustCompile(`[A-Za-z0-9+/]{6,}={0,2}`)
	// lineBreak is one that is escaped or indented, as in PEM that is nested in JSON or YAML.
	lineBreak = regexp.MustCompile(`\\n|\n +`)
)

func decodeWithin(text string) string {
	if strings.Contains(text, "-----BEGIN ") {
		text = lineBreak.ReplaceAllLiteralString(text, "\n")
	}
	return base64Run.ReplaceAllStringFunc(text, func(run string) string {
		if decoded, isText := standin.DecodeText(run); isText {
			return decoded
		}
		return run
	})
}

// lowerASCII, unlike strings.ToLower, moves no byte.
func lowerASCII(text string) string {
	data := []byte(text)
	for i, b := range data {
		if 'A' <= b && b <= 'Z' {
			data[i] += 'a' - 'A'
		}
	}
	return string(data)
}

func commonPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func commonSuffix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	return n
}

// differingPart gives the part of a that is not the same at the start or the end of b.
func differingPart(a, b string) (start, end int) {
	start = commonPrefix(a, b)
	return start, len(a) - commonSuffix(a[start:], b[start:])
}

// widen extends a part of text on both sides, over the bytes that belong to it.
func widen(text string, start, end int, belongs func(byte) bool) (int, int) {
	for start > 0 && belongs(text[start-1]) {
		start--
	}
	for end < len(text) && belongs(text[end]) {
		end++
	}
	return start, end
}

// position identifies a document among those of two runs of one request, even if its name differs.
type position struct {
	template, kind string
	ordinal        int
}

// counterparts pairs documents with those of another run: by name where it can, and else by position.
func counterparts(documents, others []*document) map[*document]*document {
	byName := func(d *document) string { return d.identity("") }
	byKind := func(d *document) string { return d.object.GetKind() }
	pairs := map[*document]*document{}
	for _, key := range []func(*document) string{byKind, byName} {
		positioned := byPosition(others, key)
		for position, document := range byPosition(documents, key) {
			if other := positioned[position]; other != nil {
				pairs[document] = other
			}
		}
	}
	return pairs
}

func byPosition(documents []*document, key func(*document) string) map[position]*document {
	positioned := map[position]*document{}
	counts := map[position]int{}
	for _, document := range documents {
		first := position{template: document.template, kind: key(document)}
		positioned[position{first.template, first.kind, counts[first]}] = document
		counts[first]++
	}
	return positioned
}
