package follow

import (
	"io"
	"strings"

	"k8s.io/cli-runtime/pkg/printers"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

const (
	barWidth      = 20
	shownProblems = 5
)

// A step is one line of progress. The zero value prints nothing.
type step struct {
	text string
	// detail changes too often for a log.
	detail string
	counts v1alpha1.ClusterCounts
}

// progress keeps one line up to date on a terminal, and elsewhere prints a line for each change.
type progress struct {
	out         *terminal.Printer
	live, drawn bool
	last        string
	// notice interrupts the line while the placement is out of date.
	notice freshness.Notice
}

func newProgress(out io.Writer) *progress {
	p := &progress{out: terminal.New(out), live: printers.AllowsColorOutput(out)}
	p.notice.Out = p.out
	p.notice.BeforePrint = p.clearLine
	return p
}

func (p *progress) show(s step) {
	switch {
	case s.text == "":
	case p.live:
		// Wrapping is off while it is drawn, so that the line stays one line.
		p.out.Printf("\r\x1b[K\x1b[?7l")
		if total := int(s.counts.Selected); total > 0 {
			healthy, updated := barWidth*int(s.counts.Healthy)/total, barWidth*int(s.counts.Updated)/total
			p.out.Printf("%s%s%s ", terminal.Good(strings.Repeat("█", healthy)), terminal.Notable(strings.Repeat("▒", updated-healthy)),
				terminal.Faint(strings.Repeat("░", barWidth-updated)))
		}
		p.out.Printf("%s  %s\x1b[?7h", s.text, terminal.Faint(s.detail))
		p.drawn = true
	case s.text != p.last:
		p.out.Printf("%s\n", s.text)
	}
	p.last = s.text
}

// clearLine erases the line that is updated in place.
func (p *progress) clearLine() {
	if p.drawn {
		p.out.Printf("\r\x1b[K")
	}
	p.drawn = false
}

func (p *progress) printSuccess(text string) {
	p.clearLine()
	p.out.Printf("%s\n", terminal.Good(text))
}

// printProblems lists the worst of a placement's problems.
func (p *progress) printProblems(status *v1alpha1.PlacementStatus) {
	p.clearLine()
	var rows [][]any
	for _, problem := range status.Problems[:min(len(status.Problems), shownProblems)] {
		rows = append(rows, []any{problem.Cluster, terminal.Notable(problem.Reason), problem.Message})
	}
	p.out.Table("  ", rows)
	if len(status.Problems) > shownProblems {
		p.out.Printf("  and more\n")
	}
}
