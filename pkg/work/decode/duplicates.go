package decode

import (
	"fmt"
	"regexp"
	"slices"

	yamlv3 "go.yaml.in/yaml/v3"
)

// CheckKeys refuses a key that one mapping of the object's document has twice, since only its last
// value is read. A value that is merely repeated, as charts do with labels, loses nothing and passes.
func (l Located) CheckKeys() error {
	if l.duplicate == nil {
		return nil
	}
	place := l.Place
	place.Item = 0
	place.Line += l.duplicate.offset
	return fmt.Errorf("%s: %w", place, l.duplicate)
}

func findDuplicate(root *yamlv3.Node) *lineError {
	key := duplicateKey(root)
	if key == nil {
		return nil
	}
	name := "a key"
	if plainKey.MatchString(key.Value) {
		name = fmt.Sprintf("key %q", key.Value)
	}
	return &lineError{key.Line - 1, name + " is given twice"}
}

// findDuplicateInJSON is for JSON that is known to repeat a key. Its decoder keeps no lines.
func findDuplicateInJSON(text []byte) *lineError {
	if root := syntaxTree(text); root != nil {
		return findDuplicate(root)
	}
	return &lineError{0, "a key is given twice"}
}

// plainKey tells a key from a piece of a value that a missing quote or indent has made into one.
var plainKey = regexp.MustCompile(`^[-./\w]{1,128}$`)

// duplicateKey returns the second mention of a key that has two values, or nil.
func duplicateKey(node *yamlv3.Node) *yamlv3.Node {
	if node.Kind == yamlv3.MappingNode {
		values := make(map[string]*yamlv3.Node, len(node.Content)/2)
		for field := range slices.Chunk(node.Content, 2) {
			name := dealias(field[0]).Value
			if earlier := values[name]; earlier != nil && !isMergeKey(field[0]) && !isSameValue(earlier, field[1]) {
				return field[0]
			}
			values[name] = field[1]
		}
	}
	for _, child := range node.Content {
		if key := duplicateKey(child); key != nil {
			return key
		}
	}
	return nil
}

// isSameValue does not descend through an alias, which may be part of a cycle.
func isSameValue(a, b *yamlv3.Node) bool {
	isAliased := a.Alias != nil || b.Alias != nil
	if a, b = dealias(a), dealias(b); isAliased && a.Kind != yamlv3.ScalarNode {
		return a == b
	}
	return a.Kind == b.Kind && a.ShortTag() == b.ShortTag() && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, isSameValue)
}
