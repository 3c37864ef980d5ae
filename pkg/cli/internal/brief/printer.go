package brief

import (
	"fmt"
	"strings"

	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

const (
	// MaxEntries is how much of a list is shown, unless it has a limit of its own.
	MaxEntries = 10
	maxNames   = 6
)

// A Printer cuts long lists, and remembers that it has.
type Printer struct {
	*terminal.Printer
	// Full turns off every limit.
	Full bool
	// Cut is set once something has been left out.
	Cut bool
}

// Limit returns how many of n things to show.
func (p *Printer) Limit(n, most int) int {
	if p.Full || n <= most {
		return n
	}
	p.Cut = true
	return most
}

// Names lists the first few names, and counts the rest.
func (p *Printer) Names(names []string) string {
	return terminal.First(p.Limit(len(names), maxNames), names)
}

// Where names some clusters, and counts them if they are many.
func (p *Printer) Where(clusters []string) string {
	if len(clusters) <= 3 {
		return strings.Join(clusters, ", ")
	}
	return fmt.Sprintf("%d clusters: %s", len(clusters), p.Names(clusters))
}

// Heading starts a section.
func (p *Printer) Heading(title string) { p.Printf("\n%s\n", terminal.Strong(title)) }

// Causes prints a section of causes, if there are any.
func (p *Printer) Causes(title string, list []Cause, style func(string) terminal.Styled) {
	if len(list) == 0 {
		return
	}
	p.Heading(title)
	shown := p.Limit(len(list), MaxEntries)
	for _, c := range list[:shown] {
		p.Printf("  %s on %s\n      %s\n", style(c.Reason), p.Where(c.Clusters), c.Message)
	}
	if shown < len(list) {
		p.Printf("  and %s\n", terminal.Count(len(list)-shown, "more cause"))
	}
}
