package changes

import (
	"encoding/json"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"sigs.k8s.io/yaml"

	"github.com/nave-fleet/nave/pkg/cli/internal/brief"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/work/diff"
	"github.com/nave-fleet/nave/pkg/work/redact"
)

// What is shown unless everything is asked for.
const (
	maxObjects = 50
	maxFields  = 20
	maxLines   = 30
	maxLine    = 240
	// shortValues is the most that two values may take to share a line with their path.
	shortValues = 44
)

// A Printer prints changes. It gives an object's fields only the first time.
type Printer struct {
	brief.Printer
	shown map[*Object]bool
}

// NewPrinter returns a printer that shortens nothing if full is set.
func NewPrinter(out *terminal.Printer, full bool) *Printer {
	return &Printer{Printer: brief.Printer{Printer: out, Full: full}, shown: map[*Object]bool{}}
}

// label returns the action as a line starts with it.
func (a Action) label() terminal.Styled {
	switch a {
	case Create:
		return terminal.Good("+ create ")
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

// Objects prints objects that are sorted by action.
func (p *Printer) Objects(objects []*Object) {
	for len(objects) > 0 {
		alike := 1
		for alike < len(objects) && objects[alike].Action == objects[0].Action {
			alike++
		}
		shown := p.Limit(alike, maxObjects)
		for _, object := range objects[:shown] {
			p.object(object)
		}
		if shown < alike {
			p.Printf("  %s and %d more\n", objects[0].Action.label(), alike-shown)
		}
		objects = objects[alike:]
	}
}

func (p *Printer) object(o *Object) {
	note, repeated := o.Note, p.shown[o] && len(o.Fields)+len(o.Manifest) > 0
	if repeated {
		note = "as above"
	}
	if p.Printf("  %s %s", o.Action.label(), o.ID); note != "" {
		p.Printf("  %s", terminal.Faint("("+note+")"))
	}
	p.Printf("\n")
	if o.Refusal != "" {
		p.Printf("      %s %s\n", terminal.Bad("refused:"), o.Refusal)
	}
	if !repeated {
		p.Fields("      ", o.Fields)
	}
	if !repeated && o.Manifest != nil {
		for line := range strings.Lines(block(o.Manifest)) {
			p.Printf("      %s\n", terminal.Good("+ "+strings.TrimSuffix(line, "\n")))
		}
	}
	p.shown[o] = true
}

// Fields prints fields, each line after indent.
func (p *Printer) Fields(indent string, fields []Field) {
	shown := p.Limit(len(fields), maxFields)
	for _, field := range fields[:shown] {
		p.field(indent, field)
	}
	if shown < len(fields) {
		p.Printf("%sand %d more fields\n", indent, len(fields)-shown)
	}
}

func (p *Printer) field(indent string, f Field) {
	from, to := inline(f.From), inline(f.To)
	switch secret := (f.From == nil || f.From == any(redact.Mask)) && (f.To == nil || f.To == any(redact.Mask)); {
	case secret && f.From == nil:
		p.Printf("%s%s: %s\n", indent, f.Path, terminal.Good("(secret value added)"))
	case secret && f.To == nil:
		p.Printf("%s%s: %s\n", indent, f.Path, terminal.Bad("(secret value removed)"))
	case secret:
		p.Printf("%s%s: %s\n", indent, f.Path, terminal.Notable("(secret value changed)"))
	case len(from)+len(to) <= shortValues && !strings.Contains(from+to, `\n`):
		p.Printf("%s%s: %s -> %s\n", indent, f.Path, terminal.Bad(from), terminal.Good(to))
	default:
		p.lines(indent, f)
	}
}

func inline(value any) string {
	if value == nil {
		return "(absent)"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It was decoded from JSON.
	return strings.TrimSuffix(text.String(), "\n")
}

// block returns a value as lines: a string as it is, and anything else as YAML.
func block(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return strings.TrimSuffix(value, "\n") + "\n"
	}
	text, _ := yaml.Marshal(value) // It was decoded from JSON.
	return string(text)
}

// lines prints a field as a unified diff.
func (p *Printer) lines(indent string, f Field) {
	from, to := block(f.From), block(f.To)
	oneLongLine := strings.Count(from, "\n") == 1 && strings.Count(to, "\n") == 1 && len(from) > maxLine && !p.Full
	if from == to || oneLongLine {
		// They differ in type, in a last line break, or somewhere that cutting the lines would hide.
		p.Cut = p.Cut || oneLongLine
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
