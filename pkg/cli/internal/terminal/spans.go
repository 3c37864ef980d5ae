package terminal

import (
	"io"
	"regexp"
)

// NewColored returns a printer that always uses colour, for output that Spans is to read.
func NewColored(out io.Writer) *Printer { return &Printer{out: out, color: true} }

// A Span is a part of a line that has one style.
type Span struct {
	Text string `json:"text"`
	// Style is "good", "bad", "notable", "strong", "faint" or "".
	Style string `json:"style,omitempty"`
}

var (
	styledText = regexp.MustCompile(`\x1b\[(\d+)m([^\x1b]*)\x1b\[0m`)
	styleNames = map[string]string{
		Good("").code: "good", Bad("").code: "bad", Notable("").code: "notable", Strong("").code: "strong", Faint("").code: "faint",
	}
)

// Spans splits a line that a Printer wrote by its colours. No argument can give itself a style, since its controls were escaped.
func Spans(line string) []Span {
	spans := []Span{}
	add := func(text, style string) {
		if text != "" {
			spans = append(spans, Span{Text: text, Style: style})
		}
	}
	end := 0
	for _, match := range styledText.FindAllStringSubmatchIndex(line, -1) {
		add(line[end:match[0]], "")
		add(line[match[4]:match[5]], styleNames[line[match[2]:match[3]]])
		end = match[1]
	}
	add(line[end:], "")
	return spans
}
