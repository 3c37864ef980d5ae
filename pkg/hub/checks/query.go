package checks

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nave-fleet/nave/pkg/hub/variables"
)

// maxQuery bounds a query with its variables expanded. An annotation can be far longer than any label's value.
const maxQuery = 16 << 10

// query is PromQL, split at the strings that have variables.
type query []queryPart

// queryPart is text that is sent as it is, and then perhaps a string.
type queryPart struct {
	text   string
	quoted *quoted
}

// quoted is a PromQL string.
type quoted struct {
	quote byte
	// isPattern is set if it follows =~ or !~.
	isPattern bool
	// texts are as they were written, and each of variables stands between two of them.
	texts, variables []string
}

// parseQuery finds the strings and comments as Prometheus's lexer does. The rest is left for the server to judge.
func parseQuery(text string) (parsed query, err error) {
	// code is what has been read since the last string, without comments and space.
	var code []byte
	start := 0
	for i := 0; i < len(text); {
		switch rest := text[i:]; {
		case rest[0] == '#':
			i += strings.IndexAny(rest+"\n", "\r\n")
		case strings.IndexByte("\"'`", rest[0]) >= 0:
			q, length, err := parseQuoted(rest)
			if err != nil {
				return nil, err
			}
			operator := string(code[max(len(code)-2, 0):])
			q.isPattern = operator == "=~" || operator == "!~"
			parsed = append(parsed, queryPart{text: text[start:i], quoted: q})
			code = code[:0]
			i += length
			start = i
		case variables.Leading(rest) != "":
			return nil, fmt.Errorf("%q must be inside quotes, where it can be escaped", variables.Leading(rest))
		case strings.IndexByte(" \t\r\n", rest[0]) >= 0:
			i++
		default:
			code = append(code, rest[0])
			i++
		}
	}
	if len(parsed) == 0 && len(code) == 0 {
		return nil, errors.New("it has only comments or space")
	}
	return append(parsed, queryPart{text: text[start:]}), nil
}

// parseQuoted reads the string that a text starts with, and returns its length.
func parseQuoted(text string) (*quoted, int, error) {
	q := &quoted{quote: text[0]}
	isRaw := q.quote == '`'
	var written strings.Builder
	for i := 1; i < len(text) && (isRaw || text[i] != '\n'); {
		variable := variables.Leading(text[i:])
		switch {
		case variables.IsEscape(variable):
			written.WriteString(variable[1:])
			i += len(variable)
		case variable != "":
			q.texts = append(q.texts, written.String())
			q.variables = append(q.variables, variable)
			written.Reset()
			i += len(variable)
		case text[i] == q.quote:
			q.texts = append(q.texts, written.String())
			return q, i + 1, nil
		case text[i] == '\\' && !isRaw && i+1 < len(text):
			if variable := variables.Leading(text[i+1:]); variable != "" {
				return nil, 0, fmt.Errorf("%q follows a backslash, which would escape its value", variable)
			}
			written.WriteString(text[i : i+2])
			i += 2
		default:
			written.WriteByte(text[i])
			i++
		}
	}
	return nil, 0, fmt.Errorf("the string that starts with %.40q has no end", text)
}

// variables lists those that the query has.
func (q query) variables() (all []string) {
	for _, part := range q {
		if part.quoted != nil {
			all = append(all, part.quoted.variables...)
		}
	}
	return all
}

// expand returns the query with a value for each of its variables.
func (q query) expand(values []string) string {
	var expanded strings.Builder
	for _, part := range q {
		expanded.WriteString(part.text)
		if part.quoted != nil {
			count := len(part.quoted.variables)
			expanded.WriteString(part.quoted.expand(values[:count]))
			values = values[count:]
		}
	}
	return expanded.String()
}

func (q *quoted) expand(values []string) string {
	var content strings.Builder
	content.WriteString(q.texts[0])
	for i, value := range values {
		if q.isPattern {
			value = regexp.QuoteMeta(value)
		}
		if q.quote != '`' {
			value = escape(value, q.quote)
		}
		content.WriteString(value)
		content.WriteString(q.texts[i+1])
	}
	if q.quote == '`' && strings.ContainsAny(content.String(), "`"+string(utf8.RuneError)) {
		// Back quotes have no escapes.
		return `"` + escape(content.String(), '"') + `"`
	}
	return string(q.quote) + content.String() + string(q.quote)
}

// escape returns a value as it is written between double or single quotes. Neither kind may be escaped inside the other.
func escape(value string, quote byte) string {
	escaped := strconv.QuoteToASCII(value)
	escaped = escaped[1 : len(escaped)-1]
	if quote == '\'' {
		return singleQuoting.Replace(escaped)
	}
	return escaped
}

var singleQuoting = strings.NewReplacer(`\\`, `\\`, `\"`, `"`, `'`, `\'`)
