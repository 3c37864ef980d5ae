package redact

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/nested"
)

// Fields are the secret fields of some states of one object. A field that is marked in one state is secret in all.
type Fields struct {
	root *node
	// values are the keys and scalars in those fields, as text. They are secret wherever else they occur.
	values sets.Set[string]
	// long are those of the values that another text does not contain by chance.
	long spellings
}

// node is a step of some pointers.
type node struct {
	isSecret bool
	children map[string]*node
}

// FieldsOf returns nil if none of the states is marked. A state may be nil.
func FieldsOf(states ...*unstructured.Unstructured) *Fields {
	if !slices.ContainsFunc(states, IsMarked) {
		return nil
	}
	f := &Fields{root: &node{}, values: sets.New[string](), long: spellings{}}
	for _, state := range states {
		if mark := markOf(state); mark != "" {
			f.root.addMark(mark)
		}
	}
	collector := replacer{fields: &Fields{}, with: func(value, _ any) any {
		addScalars(f.values, value)
		return nil
	}}
	if !f.root.isSecret {
		collector.visitKey = func(key string) { f.values.Insert(key) }
	}
	for _, state := range states {
		if state != nil && !IsSecret(state) {
			collector.visit(nil, state.Object, []*node{f.root})
		}
	}
	for value := range f.values.Delete("") {
		if len(value) >= minAnywhere {
			f.long[value] = struct{}{}
		}
	}
	return f
}

// Values returns the secret keys and scalars, as sorted text.
func (f *Fields) Values() []string { return sets.List(f.values) }

func (n *node) addMark(mark string) {
	var pointers []string
	if json.Unmarshal([]byte(mark), &pointers) != nil || pointers == nil {
		// That is MarkAll, or a form that this version does not know.
		n.isSecret = true
	}
	for _, pointer := range pointers {
		at := n
		for _, step := range strings.Split(pointer, "/")[1:] {
			step = unescapeStep.Replace(step)
			if at.children == nil {
				at.children = map[string]*node{}
			}
			if at.children[step] == nil {
				at.children[step] = &node{}
			}
			at = at.children[step]
		}
		at.isSecret = true
	}
}

func addScalars(texts sets.Set[string], value any) {
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for _, child := range value {
			addScalars(texts, child)
		}
	case []any:
		for _, item := range value {
			addScalars(texts, item)
		}
	default:
		texts.Insert(textsOf(value)...)
	}
}

// Replace returns a copy of one state's fields in which each secret value is what with returns. shown is that
// value masked. A map whose keys may be secret keeps its type, and has them all in one value under the key Mask.
// The copy shares its other values with the original.
func (f *Fields) Replace(object map[string]any, with func(value, shown any) any) map[string]any {
	if object == nil {
		return nil
	}
	return replacer{fields: f, with: with}.visitMap(nil, object, []*node{f.root})
}

// replacer walks an object and the pointers together.
type replacer struct {
	fields *Fields
	with   func(value, shown any) any
	// visitKey, if set, is called with each key that may be secret.
	visitKey func(string)
}

// visit replaces in a value. nodes are the pointers' steps that lead to it.
func (r replacer) visit(path []string, value any, nodes []*node) any {
	if value == nil || isPublic(path, value) {
		return value
	}
	if fields, isMap := value.(map[string]any); isMap {
		return r.visitMap(path, fields, nodes)
	}
	if anySecret(nodes) {
		return r.with(value, Mask)
	}
	switch value := value.(type) {
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			step := strconv.Itoa(i)
			items[i] = r.visit(childPath(path, step), item, follow(nodes, step, namedStep(nested.String(item, "name"))))
		}
		return items
	case string:
		// A status has words such as True and Ready, which health depends on, and which a secret may equal by chance.
		if r.fields.values.Has(value) && path[0] != "status" {
			return r.with(value, Mask)
		}
		if shown := r.fields.long.mask(value); shown != value {
			return r.with(value, shown)
		}
	}
	return value
}

func (r replacer) visitMap(path []string, fields map[string]any, nodes []*node) map[string]any {
	isSecret := anySecret(nodes)
	replaced, hidden := make(map[string]any, len(fields)), map[string]any{}
	for key, child := range fields {
		at, next := childPath(path, key), follow(nodes, key)
		switch {
		case !isSecret, len(path) == 0 && key == "status":
			replaced[key] = r.visit(at, child, next)
		case hasFixedKeys(path) || isPublic(at, child):
			replaced[key] = r.visit(at, child, nodes)
		default:
			hidden[key] = child
		}
	}
	if len(hidden) == 0 {
		return replaced
	}
	if r.visitKey != nil {
		for key := range maps.Keys(hidden) {
			r.visitKey(key)
		}
	}
	replaced[Mask] = r.with(hidden, Mask)
	return replaced
}

func anySecret(nodes []*node) bool {
	return slices.ContainsFunc(nodes, func(n *node) bool { return n.isSecret })
}

// follow returns the nodes that any of the steps leads to.
func follow(nodes []*node, steps ...string) []*node {
	var next []*node
	for _, n := range nodes {
		for _, step := range steps {
			if child := n.children[step]; child != nil {
				next = append(next, child)
			}
		}
	}
	return next
}
