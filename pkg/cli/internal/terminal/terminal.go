// Package terminal prints text output. Control characters in arguments are always escaped, and
// colour is used only on a terminal.
package terminal

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/cli-runtime/pkg/printers"

	"github.com/nave-fleet/nave/internal/words"
)

// A Printer writes to one stream. A failed write is dropped, as fmt.Print's is.
type Printer struct {
	out   io.Writer
	color bool
}

// New returns a printer that uses colour if out is a terminal that allows it.
func New(out io.Writer) *Printer { return &Printer{out: out, color: printers.AllowsColorOutput(out)} }

// Styled is text with a colour.
type Styled struct{ code, text string }

// String returns the text alone.
func (s Styled) String() string { return s.text }

// Good marks what is healthy or added.
func Good(text string) Styled { return Styled{"32", text} }

// Bad marks what has failed or is removed.
func Bad(text string) Styled { return Styled{"31", text} }

// Notable marks what is waiting or changed.
func Notable(text string) Styled { return Styled{"33", text} }

// Strong marks a heading.
func Strong(text string) Styled { return Styled{"1", text} }

// Faint marks detail.
func Faint(text string) Styled { return Styled{"2", text} }

// Block is text whose line breaks are kept. In any other argument they are escaped.
type Block string

// Printf is fmt.Printf for a trusted format and untrusted arguments.
func (p *Printer) Printf(format string, args ...any) {
	safe := make([]any, len(args))
	for i, arg := range args {
		safe[i] = p.formatArg(arg)
	}
	_, _ = fmt.Fprintf(p.out, format, safe...)
}

// Warnf prints a line of warning, as Printf does.
func (p *Printer) Warnf(format string, args ...any) {
	p.Printf("%s ", Notable("warning:"))
	p.Printf(format+"\n", args...)
}

func (p *Printer) formatArg(arg any) any {
	switch arg := arg.(type) {
	case int, int32, int64, float64:
		return arg
	case Block:
		lines := strings.Split(string(arg), "\n")
		for i, line := range lines {
			lines[i] = Escape(line)
		}
		return strings.Join(lines, "\n")
	case Styled:
		if p.color && arg.code != "" {
			return "\x1b[" + arg.code + "m" + Escape(arg.text) + "\x1b[0m"
		}
	}
	return Escape(fmt.Sprint(arg))
}

// Escape replaces characters that could move the cursor, start a line or reorder text with Go escapes.
// printers.EscapeTerminal would let through line breaks, backspaces and 8-bit controls.
func Escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			escaped.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// maxNames is how many names Some lists.
const maxNames = 5

// Some lists the first few names, and counts the rest.
func Some(names []string) string { return words.Some(names, maxNames) }

// Table prints rows in columns as kubectl does, each line after indent. A cell is anything
// that Printf takes. text/tabwriter would count colour codes as width.
func (p *Printer) Table(indent string, rows [][]any) {
	width := func(cell any) int { return utf8.RuneCountInString(Escape(fmt.Sprint(cell))) }
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], width(cell))
		}
	}
	for _, row := range rows {
		line := indent
		for i, cell := range row {
			line += fmt.Sprint(p.formatArg(cell)) + strings.Repeat(" ", widths[i]-width(cell)+3)
		}
		_, _ = fmt.Fprintln(p.out, strings.TrimRight(line, " "))
	}
}
