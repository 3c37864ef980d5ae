package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// A Screen redraws a block of lines in place.
type Screen struct {
	file *os.File
	// rows is the height of the last drawing.
	rows int
}

// NewScreen returns nil unless out is a terminal that can be redrawn.
func NewScreen(out io.Writer) *Screen {
	file, ok := out.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" { //nolint:gosec // Descriptors are small.
		return nil
	}
	return &Screen{file: file}
}

// Draw replaces the last drawing with as much of a new one as fits the terminal.
func (s *Screen) Draw(draw func(*Printer)) {
	var text strings.Builder
	draw(&Printer{out: &text, color: New(s.file).color})
	width, height, err := term.GetSize(int(s.file.Fd())) //nolint:gosec // Descriptors are small.
	if err != nil || width < 1 || height < 3 {
		width = 80
		height = 24
	}
	rows := wrapLines(text.String(), width)
	if len(rows) >= height {
		rows = append(rows[:height-2], fmt.Sprintf("\x1b[0m(%d more lines)", len(rows)-height+2))
	}
	// Turn off the terminal's own wrapping while drawing, so that wide characters cannot add rows.
	_, _ = fmt.Fprintf(s.file, "\x1b[?7l%s\r\x1b[J%s\n\x1b[?7h", strings.Repeat("\x1b[A", s.rows), strings.Join(rows, "\n"))
	s.rows = len(rows)
}

// wrapLines breaks a Printer's output, whose only escape sequences are colours, into rows.
func wrapLines(text string, width int) []string {
	var rows []string
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		start, column, inColor := 0, 0, false
		for i, r := range line {
			switch {
			case inColor || r == '\x1b':
				inColor = r != 'm'
			case column == width:
				rows = append(rows, line[start:i])
				start = i
				column = 1
			default:
				column++
			}
		}
		rows = append(rows, line[start:])
	}
	return rows
}
