package removal

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/internal/prunereport"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
)

// maxObjects is how many objects of one list are named, unless all are asked for.
const maxObjects = 25

// HiddenNote is printed instead of outcomes when the caller may not read Works.
const HiddenNote = "You may not read ManifestWorks, so what each cluster deletes and keeps cannot be shown."

// Print prints outcomes. It shortens nothing if full is set.
func Print(out *terminal.Printer, outcomes []Outcome, full bool) {
	p := &reporting.Printer{Printer: out, Full: full}
	printPerPlacement(p, outcomes, func(o Outcome) (string, []string) { return o.Placement, o.Clusters }, func(o Outcome) {
		p.Printf("%s on %s:\n", terminal.Strong(o.Placement), p.ClusterList(o.Clusters))
		PrintReport(p, o.Report)
		if o.Unread.Objects > 0 {
			p.Printf("  %s up to %s cannot be named: %s\n", terminal.Notable("Unknown"), words.Count(o.Unread.Objects, "object"), o.Unread.Cause)
		}
		if len(o.Unreported) == 0 {
			return
		}
		p.Printf("  %s %s:\n", terminal.Notable("Unknown"), o.Note)
		shown := p.Limit(len(o.Unreported), maxObjects)
		for _, name := range o.Unreported[:shown] {
			p.Printf("          %s\n", name)
		}
		if more := len(o.Unreported) - shown; more > 0 {
			p.Printf("          and %d more\n", more)
		}
	})
}

// Total sums outcomes up, as in "On 2 clusters: 6 objects deleted, 2 kept."
func Total(outcomes []Outcome) string {
	var deleted, kept, unknown int
	clusters := sets.New[string]()
	for _, o := range outcomes {
		clusters.Insert(o.Clusters...)
		deleted += len(o.Clusters) * (len(o.Deleted) + o.MoreDeleted)
		kept += len(o.Clusters) * (len(o.Kept) + o.MoreKept)
		unknown += len(o.Clusters) * (len(o.Unreported) + o.Unread.Objects)
	}
	text := fmt.Sprintf("On %s: %s deleted, %d kept", words.Count(clusters.Len(), "cluster"), words.Count(deleted, "object"), kept)
	if unknown > 0 {
		text += fmt.Sprintf(", %d unknown", unknown)
	}
	return text + "."
}

// PrintReport prints one member's report, an object a line.
func PrintReport(p *reporting.Printer, report prunereport.Report) {
	list := func(label terminal.Styled, objects []prunereport.Object, more int) {
		shown := p.Limit(len(objects), maxObjects)
		for _, object := range objects[:shown] {
			p.Printf("  %s %s", label, object.Name)
			if object.Reason != "" {
				p.Printf(": %s", object.Reason)
			}
			p.Printf("\n")
		}
		more += len(objects) - shown
		if more > 0 {
			p.Printf("  %s %s\n", label, words.Count(more, "more object"))
		}
	}
	list(terminal.Bad("Deleted"), report.Deleted, report.MoreDeleted)
	list(terminal.Notable("Kept   "), report.Kept, report.MoreKept)
}

// printPerPlacement prints the first few groups of each placement, and names the clusters of the rest.
// The groups are sorted by placement.
func printPerPlacement[G any](p *reporting.Printer, groups []G, about func(G) (placement string, clusters []string), show func(G)) {
	for run := range reporting.Runs(groups, func(g G) string { placement, _ := about(g); return placement }) {
		shown := p.Limit(len(run), reporting.MaxEntries)
		for _, group := range run[:shown] {
			show(group)
		}
		var others []string
		for _, group := range run[shown:] {
			_, clusters := about(group)
			others = append(others, clusters...)
		}
		if placement, _ := about(run[0]); len(others) > 0 {
			p.Printf("%s has other outcomes on %s.\n", terminal.Strong(placement), p.ClusterList(others))
		}
	}
}
