package terminal

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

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
