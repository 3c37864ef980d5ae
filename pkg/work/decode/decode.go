// Package decode turns files of Kubernetes manifests into objects.
package decode

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// The limits of a Budget.
const (
	// MaxBytes bounds the files' size once gzip and YAML aliases are expanded.
	MaxBytes = 32 << 20
	// MaxObjects bounds the number of objects once lists are expanded.
	MaxObjects = 5000
	// MaxValues bounds the fields and list items, which take far more memory than their text.
	MaxValues = 2_000_000
)

// ErrLimit is wrapped by the error for input that exceeds its Budget.
var ErrLimit = errors.New("over the limit")

var (
	errBytes   = fmt.Errorf("%w of %d MiB unpacked", ErrLimit, MaxBytes>>20)
	errObjects = fmt.Errorf("%w of %d objects", ErrLimit, MaxObjects)
	errValues  = fmt.Errorf("%w of %d fields and list items", ErrLimit, MaxValues)
)

// Budget is what a group of files may still take. Make one with NewBudget: the zero value is
// spent. It is not safe for concurrent use.
type Budget struct {
	bytes, objects, values int
}

// NewBudget returns a Budget of MaxBytes, MaxObjects and MaxValues.
func NewBudget() *Budget {
	return &Budget{bytes: MaxBytes, objects: MaxObjects, values: MaxValues}
}

func (b *Budget) spend(size, objects int) error {
	if size > b.bytes {
		return errBytes
	}
	if objects > b.objects {
		return errObjects
	}
	b.bytes -= size
	b.objects -= objects
	return nil
}

// Document is an object and where it was found.
type Document struct {
	// Object has an apiVersion and a kind, and is no list. Nothing else about it is checked.
	Object *unstructured.Unstructured
	// Place is where its document starts.
	Place Place
}

// Place is a position in a file. Numbers count from 1, and are 0 where they do not apply.
type Place struct {
	// File is the name that the file was given.
	File string
	// Document does not count documents that hold only blanks and comments.
	Document int
	// Item is the object's number among those that a list expands to.
	Item int
	// Line is that of the error, or else the document's first.
	Line int
}

// String returns text such as "app.yaml, document 2, line 14".
func (p Place) String() string {
	text := p.File
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		text = strconv.Quote(text)
	}
	if p.Document > 0 {
		text += fmt.Sprintf(", document %d", p.Document)
	}
	if p.Line > 0 {
		text += fmt.Sprintf(", line %d", p.Line)
	}
	if p.Item > 0 {
		text += fmt.Sprintf(", item %d", p.Item)
	}
	return text
}

// File returns the objects in a stream of YAML or JSON documents, in order, with lists
// expanded. The data may be gzipped, and is UTF-8 unless a byte-order mark says UTF-16. Values
// are read as kubectl reads them. An error names the place, and never quotes a value.
//
// The file is charged to budget; nil gives it a budget of its own.
func File(name string, data []byte, budget *Budget) ([]Document, error) {
	located, err := Locate(name, data, budget)
	if err != nil {
		return nil, err
	}
	var docs []Document
	for _, found := range located {
		docs = append(docs, found.Document)
	}
	return docs, nil
}

// Locate reads a file as File does, and keeps each object's text, so that a fault that is found
// later can be given its line.
func Locate(name string, data []byte, budget *Budget) ([]Located, error) {
	var docs []Located
	if err := LocateEach(name, data, budget, func(doc Located) { docs = append(docs, doc) }); err != nil {
		return nil, err
	}
	return docs, nil
}

// LocateEach is Locate for a caller that does not keep every object decoded. It visits those of each document
// before it reads the next, and so may have visited some when it returns an error.
func LocateEach(name string, data []byte, budget *Budget, visit func(Located)) error {
	if budget == nil {
		budget = NewBudget()
	}
	text, err := unpack(data, budget)
	if err != nil {
		return fmt.Errorf("%s: %w", Place{File: name}, err)
	}
	place := Place{File: name}
	for line, section := range splitSections(text) {
		for {
			rest := skipBlank(section)
			if len(rest) == 0 {
				break
			}
			line += countLines(section[:len(section)-len(rest)])
			place.Document++
			place.Line = line
			found, size, err := decodeDocument(rest, place, budget)
			if err != nil {
				return err
			}
			// rest is a slice of text, so their capacities differ by its offset.
			start := cap(text) - cap(rest)
			for _, doc := range found {
				doc.file = text
				doc.start = start
				doc.end = start + size
				visit(doc)
			}
			line += countLines(rest[:size])
			section = rest[size:]
		}
	}
	return nil
}

func unpack(data []byte, budget *Budget) ([]byte, error) {
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		reader, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(reader, int64(budget.bytes)+1))
		}
		if err != nil {
			return nil, fmt.Errorf("unpacking gzip: %w", err)
		}
	}
	if err := budget.spend(len(data), 0); err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if !bytes.Contains(text, []byte("\n")) {
		// YAML also allows lines that end in CR alone.
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return text, err
}

// emptyCost is charged for a document that was parsed and gave no object, such as "null", so
// that millions of them are refused.
const emptyCost = 1 << 10

// decodeDocument decodes the first document of text, and returns how many bytes it took.
func decodeDocument(text []byte, place Place, budget *Budget) ([]Located, int, error) {
	fail := func(err error) ([]Located, int, error) {
		var at *lineError
		if errors.As(err, &at) {
			place.Line += at.offset
		}
		return nil, 0, fmt.Errorf("%s: %w", place, err)
	}
	doc, err := parse(text, budget)
	if err != nil {
		return fail(err)
	}
	if !utf8.Valid(text[:doc.size]) {
		return fail(errors.New("not UTF-8 text"))
	}
	var objs []*unstructured.Unstructured
	var list bool
	if doc.value != nil {
		fields, ok := doc.value.(map[string]any)
		if !ok {
			return fail(errNotObject)
		}
		obj := &unstructured.Unstructured{Object: fields}
		if err := checkType(obj); err != nil {
			return fail(err)
		}
		if objs, err = Flatten(obj); err != nil {
			return fail(err)
		}
		list = isList(obj)
	}
	cost := 0
	if len(objs) == 0 {
		cost = emptyCost
	}
	if err := budget.spend(cost, len(objs)); err != nil {
		return fail(err)
	}
	docs := make([]Located, len(objs))
	for i, obj := range objs {
		docs[i] = Located{Document: Document{Object: obj, Place: place}, duplicate: doc.duplicate}
		if list {
			docs[i].Place.Item = i + 1
		}
	}
	return docs, doc.size, nil
}
