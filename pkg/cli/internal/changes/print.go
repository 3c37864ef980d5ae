package changes

import (
	"encoding/json"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// Limits that --full lifts.
const (
	maxObjects = 50
	maxFields  = 20
	maxLines   = 30
	maxLine    = 240
	// maxInlineValues is the longest combined length of two values that are printed on their path's line.
	maxInlineValues = 44
)

// A Printer prints changes. It prints an object's fields only the first time that the object appears.
type Printer struct {
	reporting.Printer
	shown map[*Object]bool
}

// NewPrinter returns a printer that shortens nothing if full is set.
func NewPrinter(out *terminal.Printer, full bool) *Printer {
	return &Printer{Printer: reporting.Printer{Printer: out, Full: full}, shown: map[*Object]bool{}}
}

// label returns the action as a line starts with it.
func (a Action) label() terminal.Styled {
	switch a {
	case Create:
		return terminal.Good("+ create ")
	case Adopt:
		return terminal.Good("= adopt  ")
	case Run:
		return terminal.Notable("> run    ")
	case Skip:
		return terminal.Faint(". skip   ")
	case Replace:
		return terminal.Bad("! replace")
	case Delete:
		return terminal.Bad("- delete ")
	case Release:
		return terminal.Notable("< release")
	default:
		return terminal.Notable("~ change ")
	}
}

// PrintObjects prints objects that are sorted by action.
func (p *Printer) PrintObjects(objects []*Object) {
	for run := range reporting.Runs(objects, func(o *Object) Action { return o.Action }) {
		shown := p.Limit(len(run), maxObjects)
		for _, object := range run[:shown] {
			p.printObject(object)
		}
		if shown < len(run) {
			p.Printf("  %s and %d more\n", run[0].Action.label(), len(run)-shown)
		}
	}
}

func (p *Printer) printObject(o *Object) {
	note, repeated := o.Note, p.shown[o] && len(o.Fields)+len(o.Manifest) > 0
	if repeated {
		note = "as above"
	}
	if o.Phase != "" {
		note = strings.TrimSuffix(string(o.Phase)+" hook, "+note, ", ")
	}
	p.Printf("  %s %s", o.Action.label(), o.ID)
	if note != "" {
		p.Printf("  %s", terminal.Faint("("+note+")"))
	}
	p.Printf("\n")
	if o.Refusal != "" {
		p.Printf("      %s %s\n", terminal.Bad("refused:"), o.Refusal)
	}
	if !repeated {
		p.PrintFields("      ", o.Fields)
	}
	if !repeated && o.Manifest != nil {
		for line := range strings.Lines(formatBlock(o.Manifest)) {
			p.Printf("      %s\n", terminal.Good("+ "+strings.TrimSuffix(line, "\n")))
		}
	}
	p.shown[o] = true
}

// PrintFields prints fields, each line after indent.
func (p *Printer) PrintFields(indent string, fields []Field) {
	shown := p.Limit(len(fields), maxFields)
	for _, field := range fields[:shown] {
		p.printField(indent, field)
	}
	if shown < len(fields) {
		p.Printf("%sand %d more fields\n", indent, len(fields)-shown)
	}
}

func (p *Printer) printField(indent string, f Field) {
	from, to := formatInline(f.From), formatInline(f.To)
	isMasked := func(value any) bool { return value == nil || value == any(redact.Mask) }
	switch secret := isMasked(f.From) && isMasked(f.To); {
	case secret && f.From == nil:
		p.Printf("%s%s: %s\n", indent, f.Path, terminal.Good("(secret value added)"))
	case secret && f.To == nil:
		p.Printf("%s%s: %s\n", indent, f.Path, terminal.Bad("(secret value removed)"))
	case secret:
		p.Printf("%s%s: %s\n", indent, f.Path, terminal.Notable("(secret value changed)"))
	case len(from)+len(to) <= maxInlineValues && !strings.Contains(from+to, `\n`):
		p.Printf("%s%s: %s -> %s\n", indent, f.Path, terminal.Bad(from), terminal.Good(to))
	default:
		p.printUnifiedDiff(indent, f)
	}
}

func formatInline(value any) string {
	if value == nil {
		return "(absent)"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It was decoded from JSON.
	return strings.TrimSuffix(text.String(), "\n")
}

// formatBlock returns a value as lines: a string as it is, and anything else as YAML.
func formatBlock(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return strings.TrimSuffix(value, "\n") + "\n"
	}
	text, _ := yaml.Marshal(value) // It was decoded from JSON.
	return string(text)
}

// printUnifiedDiff prints a field as a unified diff.
func (p *Printer) printUnifiedDiff(indent string, f Field) {
	from, to := formatBlock(f.From), formatBlock(f.To)
	areSingleLines := strings.Count(from, "\n") == 1 && strings.Count(to, "\n") == 1
	oneLongLine := areSingleLines && len(from) > maxLine && !p.Full
	if from == to || oneLongLine {
		// A line diff would show nothing: the values differ only in type, in a final newline, or possibly past the line limit.
		p.Truncated = p.Truncated || oneLongLine
		p.Printf("%s%s\n", indent, diff.Change(f))
		return
	}
	p.Printf("%s%s:\n", indent, f.Path)
	// The first three lines name the files and the first hunk.
	lines := strings.Split(strings.TrimSuffix(udiff.Unified("", "", from, to), "\n"), "\n")[3:]
	shown := p.Limit(len(lines), maxLines)
	for _, line := range lines[:shown] {
		text := strings.ReplaceAll(line[1:], "\t", "    ")
		if end := p.Limit(len(text), maxLine); end < len(text) {
			text = strings.ToValidUTF8(text[:end], "") + "..."
		}
		switch line[0] {
		case '+':
			p.Printf("%s  %s\n", indent, terminal.Good("+ "+text))
		case '-':
			p.Printf("%s  %s\n", indent, terminal.Bad("- "+text))
		case '@':
			p.Printf("%s    %s\n", indent, terminal.Faint("..."))
		default:
			p.Printf("%s    %s\n", indent, terminal.Faint(text))
		}
	}
	if shown < len(lines) {
		p.Printf("%s    and %d more lines\n", indent, len(lines)-shown)
	}
}
