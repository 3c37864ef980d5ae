package fetch

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Parsed whole, an index takes some twenty times its size. So only the wanted charts' entries are parsed, one at a time.
const (
	maxIndexBytes = 256 << 20
	// maxEntryBytes bounds one version's entry, and maxEntries counts those of the wanted charts.
	maxEntryBytes = 1 << 20
	maxEntries    = 100_000
	// maxWholeIndexBytes bounds an index that can only be parsed whole, such as one with aliases.
	maxWholeIndexBytes = 4 << 20
)

// indexError completes a sentence that begins with an index's URL. It quotes nothing of the answer.
type indexError string

func (e indexError) Error() string { return string(e) }

const errNoIndex = indexError("is not a chart repository's index")

var (
	errIndexTooLarge  = indexError(fmt.Sprintf("is over the limit of %d MiB", maxIndexBytes>>20))
	errTooManyEntries = indexError(fmt.Sprintf("has more than %d versions of these charts", maxEntries))
)

// indexEntry is one version of a chart.
type indexEntry struct {
	Version string
	URLs    []string
	Digest  string
	Created string
}

// indexEntries holds the versions of the wanted charts.
type indexEntries struct {
	byChart map[string][]indexEntry
	count   int
}

func (e *indexEntries) add(chart string, entries ...indexEntry) error {
	if e.count += len(entries); e.count > maxEntries {
		return errTooManyEntries
	}
	e.byChart[chart] = append(e.byChart[chart], entries...)
	return nil
}

// readIndex returns the entries of some charts. Its error is an indexError, or else the reader's.
func readIndex(from io.Reader, names sets.Set[string]) (map[string][]indexEntry, error) {
	start := &prefixBuffer{}
	source := &failureRecorder{from: io.TeeReader(&limitedReader{from: from, left: maxIndexBytes, err: errIndexTooLarge}, start)}
	text := bufio.NewReader(source)
	if mark, _ := text.Peek(len(byteOrderMark)); bytes.Equal(mark, byteOrderMark) {
		_, _ = text.Discard(len(mark)) // It was peeked.
	}
	scan := scanYAMLIndex
	if first, _ := text.Peek(512); bytes.HasPrefix(bytes.TrimSpace(first), []byte("{")) {
		scan = scanJSONIndex
	}
	entries := &indexEntries{byChart: map[string][]indexEntry{}}
	err := scan(text, names, entries)
	if err == nil && source.err == nil || errors.Is(err, errTooManyEntries) {
		return entries.byChart, err
	}
	_, _ = io.CopyN(io.Discard, text, maxWholeIndexBytes+1) // The recorder has the error.
	if source.err != nil {
		return nil, source.err
	}
	var whole struct {
		APIVersion string `yaml:"apiVersion"`
		Entries    map[string][]indexEntry
	}
	if start.Len() > maxWholeIndexBytes || yaml.Unmarshal(start.Bytes(), &whole) != nil || whole.APIVersion == "" {
		return nil, errNoIndex
	}
	return whole.Entries, nil
}

// prefixBuffer keeps what is written until it is past maxWholeIndexBytes.
type prefixBuffer struct{ bytes.Buffer }

func (p *prefixBuffer) Write(data []byte) (int, error) {
	if p.Len() > maxWholeIndexBytes {
		return len(data), nil
	}
	return p.Buffer.Write(data)
}

// failureRecorder tells a connection that broke from an index that is malformed.
type failureRecorder struct {
	from io.Reader
	err  error
}

func (f *failureRecorder) Read(buffer []byte) (int, error) {
	n, err := f.from.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		f.err = err
	}
	return n, err
}

// yamlScanner finds entries by their indentation, in the block style that every generator writes.
type yamlScanner struct {
	names   sets.Set[string]
	entries *indexEntries

	hasAPIVersion, hasEntries bool
	isInEntries               bool
	// chartIndent and entryIndent are the columns of the charts' names and of the dashes, or 0 if unknown.
	chartIndent, entryIndent int
	// chart is the wanted chart that is being read, or "", and entry the lines of its last version so far.
	chart string
	entry []byte
}

func scanYAMLIndex(text io.Reader, names sets.Set[string], entries *indexEntries) error {
	s := &yamlScanner{names: names, entries: entries}
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxEntryBytes)
	for lines.Scan() {
		if err := s.scanLine(lines.Bytes()); err != nil {
			return err
		}
	}
	if lines.Err() != nil || !s.hasAPIVersion || !s.hasEntries {
		return errNoIndex
	}
	return s.endEntry()
}

func (s *yamlScanner) scanLine(line []byte) error {
	content := bytes.TrimLeft(line, " ")
	indent := len(line) - len(content)
	content = bytes.TrimSpace(content)
	isItem := bytes.HasPrefix(content, []byte("- ")) || string(content) == "-"
	switch {
	case len(content) == 0 || content[0] == '#':
		// Within a quoted text such a line can end that text.
		if len(s.entry) == 0 {
			return nil
		}
	case indent == 0:
		return s.beginField(content)
	case !s.isInEntries:
		return nil
	case !isItem && (s.chartIndent == 0 || indent <= s.chartIndent):
		return s.beginChart(content, indent)
	case s.chart == "":
		return nil
	case isItem && (s.entryIndent == 0 || indent == s.entryIndent):
		s.entryIndent = indent
		if err := s.endEntry(); err != nil {
			return err
		}
	}
	if s.entry = append(append(s.entry, line...), '\n'); len(s.entry) > maxEntryBytes {
		return errNoIndex
	}
	return nil
}

// beginField handles a line at the top of the document.
func (s *yamlScanner) beginField(content []byte) error {
	err := s.endEntry()
	s.chart = ""
	s.hasAPIVersion = s.hasAPIVersion || bytes.HasPrefix(content, []byte("apiVersion:"))
	key, _, _ := bytes.Cut(content, []byte(" #"))
	s.isInEntries = string(bytes.TrimSpace(key)) == "entries:"
	s.hasEntries = s.hasEntries || s.isInEntries
	return err
}

func (s *yamlScanner) beginChart(content []byte, indent int) error {
	if err := s.endEntry(); err != nil {
		return err
	}
	var chart map[string][]indexEntry
	if yaml.Unmarshal(content, &chart) != nil || len(chart) != 1 || s.chartIndent > indent {
		return errNoIndex
	}
	s.chartIndent = indent
	s.entryIndent = 0
	s.chart = ""
	for name, inline := range chart {
		if s.names.Has(name) {
			s.chart = name
			return s.entries.add(name, inline...)
		}
	}
	return nil
}

func (s *yamlScanner) endEntry() error {
	if len(s.entry) == 0 {
		return nil
	}
	var parsed []indexEntry
	if yaml.Unmarshal(s.entry, &parsed) != nil {
		return errNoIndex
	}
	s.entry = s.entry[:0]
	return s.entries.add(s.chart, parsed...)
}

// scanJSONIndex reads what "helm repo index --json" writes.
func scanJSONIndex(text io.Reader, names sets.Set[string], entries *indexEntries) error {
	// The decoder holds one value at a time, and the limit is renewed for each.
	limit := &limitedReader{from: text, left: maxEntryBytes, err: errNoIndex}
	decoder := json.NewDecoder(limit)
	readVersions := func(chart string) error {
		return scanJSON(decoder, '[', func(string) error {
			limit.left = maxEntryBytes
			var entry indexEntry
			if err := decoder.Decode(&entry); err != nil || !names.Has(chart) {
				return err
			}
			return entries.add(chart, entry)
		})
	}
	hasAPIVersion := false
	err := scanJSON(decoder, '{', func(key string) error {
		hasAPIVersion = hasAPIVersion || key == "apiVersion"
		if key == "entries" {
			return scanJSON(decoder, '{', readVersions)
		}
		return decoder.Decode(new(json.RawMessage))
	})
	if err == nil && !hasAPIVersion {
		return errNoIndex
	}
	return err
}

// scanJSON calls read for each field of an object or item of a list, which must consume its value.
func scanJSON(decoder *json.Decoder, opening json.Delim, read func(key string) error) error {
	token, err := decoder.Token()
	if err != nil || token == nil {
		return err
	}
	if token != opening {
		return errNoIndex
	}
	for decoder.More() {
		var key string
		if opening == '{' {
			if token, err = decoder.Token(); err != nil {
				return err
			}
			key, _ = token.(string)
		}
		if err := read(key); err != nil {
			return err
		}
	}
	_, err = decoder.Token()
	return err
}
