package decode

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	yamlv2 "go.yaml.in/yaml/v2"
	yamlv3 "go.yaml.in/yaml/v3"
	strictjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"
)

const blanks = " \t\r\n"

// byteOrderMark may start any document of a YAML stream, as it does when files are joined.
var byteOrderMark = []byte("\ufeff")

// splitSections yields the text between "---" separators, with the number of its first line.
// Kubernetes' own splitter keeps no line numbers, and quotes the text in its errors.
func splitSections(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		start, startLine, offset, number := 0, 1, 0, 1
		for line := range bytes.Lines(text) {
			rest, found := bytes.CutPrefix(bytes.TrimPrefix(line, byteOrderMark), []byte("---"))
			if found && (len(rest) == 0 || strings.IndexByte(blanks+"#", rest[0]) >= 0) {
				if !yield(startLine, text[start:offset]) {
					return
				}
				start, startLine = offset+len(line)-len(rest), number
			}
			offset += len(line)
			number++
		}
		yield(startLine, text[start:])
	}
}

// skipBlank drops leading lines that are blank or comments.
func skipBlank(text []byte) []byte {
	for {
		text = bytes.TrimPrefix(text, byteOrderMark)
		rest := bytes.TrimLeft(text, " \t")
		if len(rest) > 0 && strings.IndexByte("#\r\n", rest[0]) < 0 {
			return text
		}
		end := bytes.IndexAny(rest, "\r\n")
		if end < 0 {
			return nil
		}
		text = rest[end+1:]
	}
}

func countLines(text []byte) int { return bytes.Count(text, []byte("\n")) }

// lineError is a fault some lines below the document's first.
type lineError struct {
	offset  int
	message string
}

func (e *lineError) Error() string { return e.message }

// parsed is the first document of some text.
type parsed struct {
	value any
	// size is how many bytes it took.
	size int
	// duplicate is its first key that has two values, if any.
	duplicate *lineError
}

// parse reads one JSON value from the start of text, or else all of text as one YAML document.
func parse(text []byte, budget *Budget) (doc parsed, err error) {
	var raw json.RawMessage
	if bytes.HasPrefix(bytes.TrimLeft(text, blanks), []byte("{")) {
		if decoder := json.NewDecoder(bytes.NewReader(text)); decoder.Decode(&raw) == nil {
			doc.size = int(decoder.InputOffset())
		}
	}
	if doc.size == 0 {
		doc.size = len(text)
		if raw, doc.duplicate, err = yamlToJSON(text, budget); err != nil {
			return parsed{}, err
		}
	} else if jsonValuesAtMost(raw) > MaxValues {
		return parsed{}, errValues
	}
	repeated, err := strictjson.UnmarshalStrict(raw, &doc.value, strictjson.DisallowDuplicateFields)
	if err != nil {
		return parsed{}, errors.New("a number is out of range, or values are nested too deeply")
	}
	values := countValues(doc.value)
	if values > budget.values {
		return parsed{}, errValues
	}
	budget.values -= values
	if len(repeated) > 0 {
		doc.duplicate = findDuplicateInJSON(text[:doc.size])
	}
	return doc, nil
}

// yamlToJSON returns a document as JSON, and its first key that has two values, if any.
func yamlToJSON(text []byte, budget *Budget) ([]byte, *lineError, error) {
	if yamlValuesAtMost(text) > MaxValues {
		return nil, nil, errValues
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		// As in kubectl, a block scalar ends in a newline even if the file does not.
		text = append(bytes.Clone(text), '\n')
	}
	// kubectl's reader drops whatever follows the first root value, and copies a long string for
	// every alias of it. The syntax tree shows both beforehand.
	var root, extra yamlv3.Node
	decoder := yamlv3.NewDecoder(bytes.NewReader(text))
	if err := decoder.Decode(&root); err != nil {
		return nil, nil, syntaxError(text, err)
	}
	if err := decoder.Decode(&extra); !errors.Is(err, io.EOF) {
		if err != nil {
			return nil, nil, syntaxError(text, err)
		}
		return nil, nil, &lineError{extra.Line - 1, `a second document starts without a "---" line`}
	}
	if line := lineOfSecondKind(&root); line > 0 {
		return nil, nil, &lineError{line - 1, `kind is given twice; is a "---" line missing?`}
	}
	_, aliased := expandedSize(&root, map[*yamlv3.Node]int{})
	if err := budget.spend(aliased, 0); err != nil {
		return nil, nil, err
	}
	duplicate := findDuplicate(&root)
	raw, err := yaml.YAMLToJSON(text)
	if err != nil {
		return nil, nil, describeYAMLError(text, err)
	}
	return raw, duplicate, nil
}

// lineOfSecondKind returns the line on which a document gives its kind again, or 0. That is what
// joining files without a separator looks like, and kubectl would keep only the last object.
func lineOfSecondKind(document *yamlv3.Node) int {
	if len(document.Content) == 0 || document.Content[0].Kind != yamlv3.MappingNode {
		return 0
	}
	seen := false
	for field := range slices.Chunk(document.Content[0].Content, 2) {
		isKind := field[0].Value == "kind"
		if isKind && seen {
			return field[0].Line
		}
		seen = seen || isKind
	}
	return 0
}

// nodeCost is what a value that an alias repeats is charged beside its text.
const nodeCost = 16

// expandedSize returns the node's expanded size, and how much of that comes from aliases. Both stop
// growing just past MaxBytes.
func expandedSize(node *yamlv3.Node, anchors map[*yamlv3.Node]int) (size, aliased int) {
	if node.Alias != nil {
		return anchors[node.Alias], anchors[node.Alias]
	}
	size = nodeCost + len(node.Value)
	for _, child := range node.Content {
		childSize, childAliased := expandedSize(child, anchors)
		size = min(size+childSize, MaxBytes+1)
		aliased = min(aliased+childAliased, MaxBytes+1)
	}
	if node.Anchor != "" {
		anchors[node] = size
	}
	return size, aliased
}

// unread lets a document be parsed without being decoded.
type unread struct{}

func (*unread) UnmarshalYAML(func(any) error) error { return nil }

// syntaxError prefers version 2's message: it gives the line of the fault, where
// version 3 gives that of the enclosing block.
func syntaxError(text []byte, err error) error {
	decoder := yamlv2.NewDecoder(bytes.NewReader(text))
	for range 2 {
		if better := decoder.Decode(&unread{}); better != nil {
			if !errors.Is(better, io.EOF) {
				err = better
			}
			break
		}
	}
	return describeYAMLError(text, err)
}

var (
	syntaxMessage = regexp.MustCompile(`^yaml: (?:line (\d+): )?((?:did not find|could not find|found|mapping|block|` +
		`control characters|exceeded max|invalid \w+ UTF-8|incomplete UTF-8|document contains|map merge) .*)$`)
	// The library counts lines from 0 for these faults, and from 1 for the rest.
	zeroBased     = regexp.MustCompile(`^did not find expected (key|node content|'-'|','|<document start>)`)
	unknownAnchor = regexp.MustCompile(`^yaml: unknown anchor '(.*)' referenced$`)
)

// describeYAMLError passes on only those of the library's messages that are fixed text. The others
// quote the input, which may be a Secret.
func describeYAMLError(text []byte, err error) error {
	if match := syntaxMessage.FindStringSubmatch(err.Error()); match != nil {
		line, _ := strconv.Atoi(match[1]) // absent for the first line
		if !zeroBased.MatchString(match[2]) {
			line--
		}
		return &lineError{max(0, min(line, countLines(text)-1)), match[2]}
	}
	if match := unknownAnchor.FindStringSubmatch(err.Error()); match != nil {
		before, _, _ := bytes.Cut(text, []byte("*"+match[1]))
		return &lineError{countLines(before), `an alias has no anchor; quote a value that starts with "*"`}
	}
	return errors.New("a key or value has no JSON form; look for an unquoted {{template}}, a wrong !!tag, " +
		"an anchor that contains itself, .inf or .nan")
}
