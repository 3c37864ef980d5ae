package redact

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/nave-fleet/nave/pkg/work/internal/lastapplied"
)

// The shorter a value, the likelier it is part of the message's own words by chance. Masking
// those would garble the message, and give the value away by the gaps.
const (
	minAnywhere = 8 // from this length a value is masked wherever it occurs
	minWord     = 4 // from this length, as a whole word; below it, only where a value is printed
)

// Text returns text with Mask in place of every value of those objs that are Secrets. If any is marked, the others are
// taken for states of the same object, and the values of their secret fields are masked. That is so whether
// a value appears raw, in base64, quoted, as bytes or line by line. A value shorter than eight bytes
// is masked only as a whole word, and one shorter than four only where a value is printed:
// in quotes, or after a colon or an equals sign.
func Text(text string, objs ...*unstructured.Unstructured) string {
	if text == "" {
		return ""
	}
	return valuesOf(objs).mask(text)
}

// spellings is a set of the ways in which secret values may be printed.
type spellings map[string]struct{}

func valuesOf(objs []*unstructured.Unstructured) spellings {
	s := spellings{}
	if fields := FieldsOf(objs...); fields != nil {
		s.addTexts(fields.Values())
	}
	for _, obj := range objs {
		if !IsSecret(obj) {
			continue
		}
		s.addFields(obj.Object)
		for _, key := range lastapplied.Annotations {
			if applied, ok := annotationsOf(obj)[key].(string); ok {
				s.addManifest(applied)
			}
		}
	}
	delete(s, "")
	return s
}

// addTexts adds values of a marked object. One may be base64, as in binaryData, which the server prints decoded.
func (s spellings) addTexts(texts []string) {
	for _, text := range texts {
		s.addValue(text, len(text) >= minAnywhere)
		// Health messages are put on one line.
		s[strings.Join(strings.Fields(text), " ")] = struct{}{}
	}
}

func (s spellings) addManifest(encoded string) {
	s.addQuoted(encoded)
	var secret map[string]any
	if json.Unmarshal([]byte(encoded), &secret) == nil {
		s.addFields(secret)
	}
}

func (s spellings) addFields(secret map[string]any) {
	for _, field := range valueFields {
		s.addValue(secret[field], field == "data")
	}
}

func (s spellings) addValue(value any, encoded bool) {
	switch v := value.(type) {
	case nil:
	case map[string]any:
		for _, item := range v {
			s.addValue(item, encoded)
		}
	case []any:
		for _, item := range v {
			s.addValue(item, encoded)
		}
	case string:
		s.addString(v)
		if raw, err := base64.StdEncoding.DecodeString(v); encoded && err == nil {
			s.addString(string(raw))
		}
	case int64:
		s.addQuoted(strconv.FormatInt(v, 10))
		s.addValue(float64(v), false)
	case float64:
		s.addQuoted(fmt.Sprint(v))
		s.addQuoted(strconv.FormatFloat(v, 'f', -1, 64))
	default:
		s.addQuoted(fmt.Sprint(v))
	}
}

func (s spellings) addString(v string) {
	if v == "" {
		return
	}
	s.addQuoted(v)
	s.addQuoted(strings.TrimSpace(v))
	s[base64.StdEncoding.EncodeToString([]byte(v))] = struct{}{}
	s[fmt.Sprintf("%d", []byte(v))] = struct{}{}
	s[strings.TrimPrefix(fmt.Sprintf("%#v", []byte(v)), "[]byte")] = struct{}{}
	for line := range strings.Lines(v) {
		if line = strings.TrimSpace(line); len(line) >= minAnywhere {
			s[line] = struct{}{}
		}
	}
}

// addQuoted adds v as it is and as Go and JSON escape it, up to twice: servers quote patches.
func (s spellings) addQuoted(v string) {
	s[v] = struct{}{}
	for _, once := range escapes(v) {
		s[once] = struct{}{}
		for _, twice := range escapes(once) {
			s[twice] = struct{}{}
		}
	}
}

func escapes(v string) [2]string {
	inGo := strconv.Quote(v)
	inJSON, _ := json.Marshal(v) // a string always marshals
	return [2]string{inGo[1 : len(inGo)-1], string(inJSON[1 : len(inJSON)-1])}
}

// mask finds every occurrence before it replaces any, so that overlapping values are masked in full.
func (s spellings) mask(text string) string {
	if len(s) == 0 {
		return text
	}
	hidden := make([]bool, len(text))
	for value := range s {
		hideCutValue(text, value, hidden)
		for from := 0; ; {
			i := strings.Index(text[from:], value)
			if i < 0 {
				break
			}
			start, end := from+i, from+i+len(value)
			from = start + 1
			if shouldMask(text[:start], value, text[end:]) {
				for j := start; j < end; j++ {
					hidden[j] = true
				}
				from = end
			}
		}
	}
	var out strings.Builder
	for i := range len(text) {
		switch {
		case !hidden[i]:
			out.WriteByte(text[i])
		case i == 0 || !hidden[i-1]:
			out.WriteString(Mask)
		}
	}
	return out.String()
}

// hideCutValue hides the start of a value where a message was cut in the middle of it, and ends with three dots.
func hideCutValue(text, value string, hidden []bool) {
	if len(value) <= minAnywhere {
		return
	}
	for from := 0; ; from++ {
		i := strings.Index(text[from:], value[:minAnywhere])
		if i < 0 {
			return
		}
		from += i
		start, _, isCut := strings.Cut(text[from:min(from+len(value)+len("..."), len(text))], "...")
		if isCut && strings.HasPrefix(value, start) {
			for j := range len(start) {
				hidden[from+j] = true
			}
		}
	}
}

func shouldMask(before, value, after string) bool {
	if len(value) >= minAnywhere {
		return true
	}
	followsWord := before != "" && isWordByte(before[len(before)-1])
	if followsWord || after != "" && isWordByte(after[0]) {
		return false
	}
	if len(value) >= minWord {
		return true
	}
	for _, quote := range []string{`"`, `\"`, `'`, "`"} {
		if strings.HasSuffix(before, quote) && strings.HasPrefix(after, quote) {
			return true
		}
	}
	for _, lead := range []string{":", "=", "value: ", "value ", "got ", "number "} {
		if strings.HasSuffix(before, lead) && value != " " {
			return true
		}
	}
	return false
}

func isWordByte(b byte) bool {
	return '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}
