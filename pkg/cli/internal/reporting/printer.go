package reporting

import (
	"fmt"
	"strings"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

const (
	// MaxEntries is the default limit on the length of a list.
	MaxEntries = 10
	maxNames   = 6
)

// A Printer truncates long lists, and records whether it has done so.
type Printer struct {
	*terminal.Printer
	// Full turns off every limit.
	Full bool
	// Truncated is set once something has been left out.
	Truncated bool
}

// Limit returns how many of n things to show.
func (p *Printer) Limit(n, limit int) int {
	if p.Full || n <= limit {
		return n
	}
	p.Truncated = true
	return limit
}

// NameList lists the first few names, and counts the rest.
func (p *Printer) NameList(names []string) string {
	return words.Some(names, p.Limit(len(names), maxNames))
}

// ClusterList names some clusters, and counts them if they are many.
func (p *Printer) ClusterList(clusters []string) string {
	if len(clusters) <= 3 {
		return strings.Join(clusters, ", ")
	}
	return fmt.Sprintf("%d clusters: %s", len(clusters), p.NameList(clusters))
}

// Heading starts a section.
func (p *Printer) Heading(title string) { p.Printf("\n%s\n", terminal.Strong(title)) }

// PrintRemarks prints each text on a line of its own, after a label such as "Note:".
func (p *Printer) PrintRemarks(label string, texts []string) {
	for _, text := range texts {
		p.Printf("%s %s\n", terminal.Notable(label), text)
	}
}

// PrintCauses prints a section of causes, if there are any.
func (p *Printer) PrintCauses(title string, list []Cause, style func(string) terminal.Styled) {
	if len(list) == 0 {
		return
	}
	p.Heading(title)
	shown := p.Limit(len(list), MaxEntries)
	for _, c := range list[:shown] {
		p.Printf("  %s on %s\n      %s\n", style(c.Reason), p.ClusterList(c.Clusters), c.Message)
	}
	if shown < len(list) {
		p.Printf("  and %s\n", words.Count(len(list)-shown, "more cause"))
	}
}
