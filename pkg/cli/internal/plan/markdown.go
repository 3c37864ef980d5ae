package plan

import (
	"fmt"
	"io"
	"strings"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

const formatMarkdown terminal.Format = "markdown"

// These are in bytes. GitHub takes 65,536 characters in a comment, and a pipeline may add a few lines of its own.
const (
	maxSummary = 12_000
	maxDetails = 46_000
	// maxMarkdownLine keeps one long value from taking the room of all the rest.
	maxMarkdownLine = 2_000
	// maxLeftOut is how many of the sections that do not fit are named, and maxHeading how much of each name.
	maxLeftOut = 10
	maxHeading = 200
)

var headlines = map[result]string{
	resultUnchanged:   "no changes",
	resultChanged:     "changes",
	resultBraked:      "the brake would hold this change",
	resultUnconfirmed: "this change would wait for a confirmation",
	resultStalled:     "the placement would stall",
	resultRefused:     "this change would be refused",
}

// printMarkdown prints a plan as a comment. All that users have written is in code blocks, where it
// is no markup and mentions nobody.
func (r *report) printMarkdown(out io.Writer, full bool) error {
	var summary, details, comment strings.Builder
	top, rest := changes.NewPrinter(terminal.New(&summary), full), changes.NewPrinter(terminal.New(&details), full)
	r.printTitle(top)
	r.printSummary(top)
	r.printRemarks(top)
	r.printDetails(rest)

	headline := headlines[r.Result]
	if r.Result == resultChanged && r.Clusters != nil && !r.changesClusters() {
		headline = "no cluster would change"
	}
	fmt.Fprintf(&comment, "### Plan: %s\n\n", headline)
	writeWithin(&comment, summary.String(), maxSummary)
	if details.Len() > 0 {
		comment.WriteString("\n<details open><summary>Details</summary>\n\n")
		writeWithin(&comment, details.String(), maxDetails)
		comment.WriteString("\n</details>\n")
	}
	if top.Truncated || rest.Truncated {
		comment.WriteString("\nShortened: `--full` shows everything, and `--only CLUSTER` one cluster.\n")
	}
	_, err := io.WriteString(out, comment.String())
	return err
}

// writeWithin writes as many lines as fit into a code block of some size, and then says what it has left out.
func writeWithin(comment *strings.Builder, text string, size int) {
	lines := strings.Split(strings.Trim(text, "\n"), "\n")
	shown, clipped := 0, 0
	var block strings.Builder
	for _, line := range lines {
		safe := codeLine(line, maxMarkdownLine)
		if block.Len()+len(safe) > size {
			break
		}
		block.WriteString(safe)
		shown++
		if len(line) > maxMarkdownLine {
			clipped++
		}
	}
	writeCodeBlock(comment, block.String())
	const whole = "Without `-o markdown`, the plan has all of it."
	if clipped > 0 {
		fmt.Fprintf(comment, "\nLeft out to fit a comment: the end of %s. %s\n", words.Count(clipped, "long line"), whole)
	}
	if shown < len(lines) {
		fmt.Fprintf(comment, "\nLeft out to fit a comment: %s, of the parts named below. %s\n\n", words.Count(len(lines)-shown, "more line"), whole)
		writeCodeBlock(comment, headingsFrom(lines, shown))
	}
}

// headingsFrom lists the section that a line is in, and those after it.
func headingsFrom(lines []string, first int) string {
	var headings []string
	for i, line := range lines {
		if line == "" || line[0] == ' ' {
			continue
		}
		if i <= first {
			headings = nil
		}
		headings = append(headings, codeLine(line, maxHeading))
	}
	if more := len(headings) - maxLeftOut; more > 0 {
		headings = append(headings[:maxLeftOut], fmt.Sprintf("and %d more\n", more))
	}
	return strings.Join(headings, "")
}

const fence = "```"

func writeCodeBlock(comment *strings.Builder, lines string) {
	comment.WriteString(fence + "text\n" + lines + fence + "\n")
}

// codeLine returns a line, with its end, that cannot close a code block: a fence may be indented by three spaces at most.
// A longer fence around the block would not do, since the text can have a longer one still.
func codeLine(line string, size int) string {
	line = words.Clip(line, size)
	if strings.HasPrefix(strings.TrimLeft(line, " "), fence) && !strings.HasPrefix(line, "    ") {
		line = "    " + line
	}
	return line + "\n"
}
