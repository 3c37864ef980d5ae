package decode

import (
	"bytes"
	"slices"
	"strconv"

	yamlv3 "go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Located is an object with the text that it was read from.
type Located struct {
	Document
	// file is the whole file, unpacked. The object's document is file[start:end].
	file       []byte
	start, end int
	duplicate  *lineError
}

func (l Located) text() []byte { return l.file[l.start:l.end] }

// Lines returns a function that gives the place of a field of the object, by its path of keys and
// list indexes. For a field that the text lacks, it gives that of the nearest one around it.
func (l Located) Lines() func(path ...string) Place {
	var root *yamlv3.Node
	if roots := objectNodes(nil, syntaxTree(l.text()), 0); len(roots) >= max(l.Place.Item, 1) {
		root = roots[max(l.Place.Item, 1)-1]
	}
	return func(path ...string) Place {
		place, node := l.Place, root
		for _, step := range path {
			var key *yamlv3.Node
			if key, node = lookup(node, step); key == nil {
				break
			}
			place.Line = l.Place.Line + key.Line - 1
		}
		return place
	}
}

// FileWithout returns the file, unpacked, with an empty list in place of the object's document.
// Every other document keeps its number and its lines.
func (l Located) FileWithout() []byte {
	breaks := bytes.Repeat([]byte("\n"), countLines(l.text()))
	return slices.Concat(l.file[:l.start], []byte(` {"apiVersion":"v1","kind":"List"}`), breaks, l.file[l.end:])
}

// syntaxTree returns the root of a document, or nil for JSON that is not also YAML.
func syntaxTree(text []byte) *yamlv3.Node {
	var document yamlv3.Node
	if yamlv3.Unmarshal(text, &document) != nil || len(document.Content) == 0 {
		return nil
	}
	return document.Content[0]
}

// objectNodes appends the nodes of the objects that Flatten makes of a node.
func objectNodes(found []*yamlv3.Node, node *yamlv3.Node, depth int) []*yamlv3.Node {
	scalar := func(parent *yamlv3.Node, name string) string {
		if _, value := lookup(parent, name); value != nil {
			return value.Value
		}
		return ""
	}
	_, items := lookup(node, "items")
	_, metadata := lookup(node, "metadata")
	head := &unstructured.Unstructured{Object: map[string]any{"apiVersion": scalar(node, "apiVersion"), "kind": scalar(node, "kind")}}
	head.SetName(scalar(metadata, "name"))
	head.SetGenerateName(scalar(metadata, "generateName"))
	if items != nil {
		head.Object["items"] = nil
	}
	if !isList(head) {
		return append(found, node)
	}
	if items != nil && depth < maxListDepth {
		for _, item := range items.Content {
			found = objectNodes(found, item, depth+1)
		}
	}
	return found
}

// lookup returns the key and the value of a mapping's field, or twice an item of a sequence. The
// document has been decoded, so its aliases hold no cycle and are within the budget.
func lookup(node *yamlv3.Node, step string) (key, value *yamlv3.Node) {
	if node = dealias(node); node == nil {
		return nil, nil
	}
	if node.Kind == yamlv3.SequenceNode {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(node.Content) {
			return node.Content[i], dealias(node.Content[i])
		}
		return nil, nil
	}
	var merged []*yamlv3.Node
	for field := range slices.Chunk(node.Content, 2) {
		switch {
		case isMergeKey(field[0]) && field[1].Kind == yamlv3.SequenceNode:
			merged = append(merged, field[1].Content...)
		case isMergeKey(field[0]):
			merged = append(merged, field[1])
		case field[0].Value == step:
			return field[0], dealias(field[1])
		}
	}
	for _, from := range merged {
		if key, value = lookup(from, step); key != nil {
			break
		}
	}
	return key, value
}

func dealias(node *yamlv3.Node) *yamlv3.Node {
	if node != nil && node.Alias != nil {
		return node.Alias
	}
	return node
}

func isMergeKey(key *yamlv3.Node) bool { return key.Tag == "!!merge" }
