package diff

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/nave-fleet/nave/pkg/work/redact"
)

const (
	maxPath  = 160
	maxValue = 64
)

// String returns one line of at most 320 bytes, such as `.spec.replicas: 2 -> 3`. Long values
// are cut, and what a terminal would not print is escaped.
func (c Change) String() string {
	path := printable(c.Path, maxPath)
	if c.From == any(redact.Mask) && c.To == any(redact.Mask) {
		return path + ": changed"
	}
	from, to := formatValue(c.From), formatValue(c.To)
	if len(from) > maxValue && len(to) > maxValue {
		from, to = dropSharedStart(from, to)
	}
	return path + ": " + printable(from, maxValue) + " -> " + printable(to, maxValue)
}

// Summary joins up to limit changes into one line, and counts the rest.
func Summary(changes []Change, limit int) string {
	var parts []string
	for _, change := range changes[:min(max(limit, 0), len(changes))] {
		parts = append(parts, change.String())
	}
	switch rest := len(changes) - len(parts); {
	case rest == 0:
	case len(parts) > 0:
		parts = append(parts, fmt.Sprintf("and %d more", rest))
	case rest == 1:
		return "1 change"
	default:
		return fmt.Sprintf("%d changes", rest)
	}
	return strings.Join(parts, "; ")
}

func formatValue(value any) string {
	switch v := value.(type) {
	case nil:
		return "(absent)"
	case string:
		if v == redact.Mask {
			return v
		}
		return strconv.Quote(v)
	}
	if text, err := json.Marshal(value); err == nil {
		return string(text)
	}
	return fmt.Sprint(value)
}

// dropSharedStart keeps two long values from being cut before they begin to differ.
func dropSharedStart(a, b string) (string, string) {
	shared := 0
	for shared < min(len(a), len(b)) && a[shared] == b[shared] {
		shared++
	}
	if shared < maxValue*3/4 {
		return a, b
	}
	start := shared - maxValue/4
	return "..." + strings.ToValidUTF8(a[start:], ""), "..." + strings.ToValidUTF8(b[start:], "")
}

func printable(text string, limit int) string {
	var out strings.Builder
	for _, r := range text {
		piece := string(r)
		if !strconv.IsPrint(r) {
			piece = strings.Trim(strconv.QuoteRune(r), "'")
		}
		if out.Len()+len(piece) > limit {
			return out.String() + "..."
		}
		out.WriteString(piece)
	}
	return out.String()
}
