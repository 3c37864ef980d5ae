package status

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/advice"
	"github.com/nave-fleet/nave/pkg/cli/internal/freshness"
	"github.com/nave-fleet/nave/pkg/cli/internal/removal"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/suggest"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/plan"
)

const (
	// maxFaults is how many objects one problem names.
	maxFaults = 5
	// cellWidth is the most characters of a message in a table.
	cellWidth = 80
)

// textPrinter prints a report as text.
type textPrinter struct {
	*terminal.Printer
	*report
	scope  view.Scope
	target suggest.Target
	limit  int
}

func (s *statusOptions) textOutput(r *report) func(*terminal.Printer) {
	return func(out *terminal.Printer) {
		p := textPrinter{out, r, s.scope, s.Target, s.limit}
		if r.Stale != "" {
			p.Printf("%s %s\n\n", terminal.Bad("Out of date"), freshness.Describe(r.StaleSince, r.Stale))
		}
		for _, agent := range r.AgentsDown {
			p.Printf("%s It delivers nothing, and the states below may be out of date.\n", terminal.Bad("The "+agent.Name()+" has been down for "+p.age(agent.Since)+"."))
		}
		if len(r.AgentsDown) > 0 {
			p.printNext(p.target.Line(suggest.Pods(s.NaveNamespace)))
			p.Printf("\n")
		}
		p.printOverdue(s.NaveNamespace)
		switch {
		case p.scope.Name != "" && len(r.Placements) == 0:
			p.Printf("%s has been deleted.\n", p.scope.Name)
		case p.scope.Name != "" && p.scope.Cluster != "":
			p.printDelivery(&r.Placements[0])
		case p.scope.Name != "":
			p.printPlacement(&r.Placements[0])
		case p.scope.Cluster != "":
			p.printCluster()
		default:
			p.printFleet()
		}
		if r.IsHidden(view.ResourceWorks) {
			p.Printf("\nYou may not read ManifestWorks, so this is only the hub's summary: at most 20 clusters a placement, and no list of objects.\n")
		} else if len(r.Hidden) > 0 {
			p.Printf("\nYou may not read %s, so this may be incomplete.\n", strings.Join(r.Hidden, " or "))
		}
		if r.HeartbeatsUnknown != "" && r.Stale == "" && !r.IsHidden(view.ResourceWorks) {
			p.Printf("\nA cluster that stops shows only once the hub calls it unreachable: %s.\n", r.HeartbeatsUnknown)
		}
	}
}

func (p textPrinter) printFleet() {
	p.Printf("%s\n", p.stateCounts())
	p.printProblems()
	p.Printf("%s", terminal.Block(p.gettingStartedHint()))
	placements := sortWorstFirst(p.Placements, func(p view.Placement) view.State { return p.State })
	printTable(p, "placements", []any{"PLACEMENT", "STATE", "HEALTHY", "UPDATED", "REVISION", versionColumn, "FOR"}, placements, func(x view.Placement) []any {
		healthy, updated := ratio(x.Counts.Healthy, x.Counts.Selected), ratio(x.Counts.Updated, x.Counts.Selected)
		return []any{x.Owner(), styleStateAssumed(x.State, x.Assumed != ""), healthy, updated, x.Revision, versionsByStage(&x), p.age(x.Since)}
	})
	clusters := sortWorstFirst(p.Clusters, func(c view.Cluster) view.State { return c.State })
	printTable(p, "clusters", []any{"CLUSTER", "STATE", "FOR", "VERSION", "LABELS"}, clusters, func(c view.Cluster) []any {
		return []any{c.Name, styleState(c.State), p.age(c.Since), c.Version, truncateCell(labels.Set(c.Labels).String())}
	})
}

// gettingStartedHint says what to do next on a hub that has no clusters or no placements.
func (p textPrinter) gettingStartedHint() string {
	switch {
	case len(p.Clusters) == 0 && !p.IsHidden(view.ResourceClusters):
		return "\nTo add a cluster, see \"kubectl nave join --help\".\n"
	case len(p.Placements) == 0 && p.scope.Selector == "":
		return "\nTo deliver something, see \"kubectl nave apply --help\".\n"
	}
	return ""
}

// stateCounts counts placements and clusters by state.
func (r *report) stateCounts() string {
	text := countByState("placement", r.Placements, func(p view.Placement) view.State { return p.State })
	if r.IsHidden(view.ResourceClusters) {
		return text
	}
	return text + " " + countByState("cluster", r.Clusters, func(c view.Cluster) view.State { return c.State })
}

func (p textPrinter) printPlacement(x *view.Placement) {
	p.Printf("%s is %s: %s.\n", terminal.Strong(x.Owner().String()), styleStateAssumed(x.State, x.Assumed != ""), describeProgress(x))
	p.printRevisions(x)
	p.printProblems()
	if warnings := slices.DeleteFunc(slices.Clone(x.Warnings), p.hasEntryFor); len(warnings) > 0 {
		p.Printf("\n%s\n", terminal.Notable("Warnings"))
		for _, warning := range warnings {
			p.Printf("  %s\n", warning)
		}
	}
	p.printSources(x)
	header := []any{"CLUSTER", "STATE", "REVISION", versionColumn, "FOR", "MESSAGE"}
	if len(x.Stages) > 0 {
		p.printStages(x)
		p.printChecks(x, "")
		header = slices.Insert(header, 1, "STAGE")
	}
	printTable(p, "clusters", header, sortWorstFirst(x.Deliveries, func(d view.Delivery) view.State { return d.State }), func(d view.Delivery) []any {
		row := []any{d.Cluster, styleStateAssumed(d.State, d.Assumed != ""), d.Revision, truncate(d.Version, versionWidth), p.age(d.Since), truncateCell(d.Message)}
		if len(x.Stages) > 0 {
			return slices.Insert(row, 1, any(d.Stage))
		}
		return row
	})
}

// hasEntryFor reports whether a warning of the hub is about a stage that a problem already shows as behind.
func (r *report) hasEntryFor(warning string) bool {
	return slices.ContainsFunc(r.Problems, func(x problem) bool {
		return x.Reason == advice.ReasonStageBehind && strings.HasPrefix(warning, "stage "+x.Stage+" stays on ")
	})
}

// describeProgress says on how many clusters a placement is healthy and updated.
func describeProgress(x *view.Placement) string {
	if x.Object.GetDeletionTimestamp() != nil {
		return "still on " + words.Count(x.Counts.Removing, "cluster")
	}
	text := fmt.Sprintf("healthy on %d of %s", x.Counts.Healthy, words.Count(x.Counts.Selected, "cluster"))
	if x.Counts.Updated < x.Counts.Selected {
		text += fmt.Sprintf(", updated on %d", x.Counts.Updated)
	}
	for _, stage := range x.Stages {
		if stage.SoakingSince != nil {
			text += ", soaking in stage " + stage.Name
		}
		if stage.State == v1alpha1.StageChecking {
			text += ", checking in stage " + stage.Name
		}
	}
	return text
}

func (p textPrinter) printCluster() {
	if len(p.Clusters) > 0 {
		c := &p.Clusters[0]
		p.Printf("%s is %s%s.\n", terminal.Strong(c.Name), styleState(c.State), p.forDuration(c.Since))
		p.Table("  ", slices.DeleteFunc([][]any{
			{"Agent:", c.Agent}, {"Version:", c.Version}, {"Labels:", labels.Set(c.Labels).String()}, {"Taints:", strings.Join(c.Taints, ", ")},
		}, func(row []any) bool { return row[1] == "" }))
		if c.Stranded > 0 {
			p.Printf("\nIt has %s, whose Works disappeared from the hub.\n", terminal.Notable(words.Count(c.Stranded, "stranded object")))
			p.printNext(p.target.Line(suggest.Kubectl("get", "appliedmanifestworks").OnMember(c.Name)))
		}
	} else if !p.IsHidden(view.ResourceClusters) {
		p.Printf("%s has no ManagedCluster.\n", terminal.Strong(p.scope.Cluster))
	}
	p.printProblems()
	if len(p.Placements) == 0 && !p.IsHidden(view.ResourceWorks) {
		p.Printf("\nIt has no placements.\n")
	}
	placements := sortWorstFirst(p.Placements, func(x view.Placement) view.State { return x.Deliveries[0].State })
	printTable(p, "placements", []any{"PLACEMENT", "STATE", "REVISION", versionColumn, "FOR", "MESSAGE"}, placements, func(x view.Placement) []any {
		d := x.Deliveries[0]
		return []any{x.Owner(), styleStateAssumed(d.State, d.Assumed != ""), d.Revision, truncate(d.Version, versionWidth), p.age(d.Since), truncateCell(d.Message)}
	})
}

func (p textPrinter) printDelivery(x *view.Placement) {
	name, d := terminal.Strong(x.Owner().String()), x.DeliveryTo(p.scope.Cluster)
	switch {
	case d == nil && p.IsHidden(view.ResourceWorks):
		p.Printf("%s reports no problem on %s.\n", name, p.scope.Cluster)
	case d == nil:
		p.Printf("%s is not on %s. To see why: %s\n", name, p.scope.Cluster, p.target.Line(suggest.On(x.Owner(), "explain", "--cluster", p.scope.Cluster)))
	default:
		p.Printf("%s is %s on %s", name, styleStateAssumed(d.State, d.Assumed != ""), d.Cluster)
		if d.Revision != "" {
			p.Printf(", at revision %s", view.RevisionNamed(x.Object.GetStatus(), d.Revision))
		}
		if isWaitingForRollout(view.Cause{State: d.State, Reason: d.Reason}) {
			p.Printf(": %s", d.Message)
		}
		p.Printf(".\n")
		if d.Reason == plan.ReasonAwaitingSlot {
			p.printNext(p.target.Line(suggest.On(x.Owner(), "status", "--watch").WithComment("to follow the clusters before it")))
		}
		if d.State == view.Unreachable {
			p.Printf("The objects below are as it last reported them.\n")
		}
	}
	p.printProblems()
	if d != nil && d.Stage != "" {
		p.printChecks(x, d.Stage)
	}
	printTable(p, "objects", []any{"OBJECT", "STATE", "MESSAGE"}, p.Objects, func(o view.Object) []any {
		if o.Drift != nil && o.State == view.Drifted {
			what, _, _ := strings.Cut(o.Message, " (live, then wanted)")
			return []any{o, styleState(o.State), what}
		}
		return []any{o, styleStateAssumed(o.State, o.Reason == view.ReasonAssumed), o.Message}
	})
	if note := p.Note(); note != "" {
		p.Printf("\n%s\n", terminal.Notable(note))
	}
	drifted := slices.DeleteFunc(slices.Clone(p.Objects), func(o view.Object) bool { return o.Drift == nil })
	for _, o := range drifted[:p.limitOf(len(drifted))] {
		p.printDrift(o)
	}
	if !p.Pruned.IsEmpty() {
		p.Printf("\n%s\n", terminal.Strong("Dropped by the latest change"))
		removal.PrintReport(&reporting.Printer{Printer: p.Printer, Full: p.limit == 0}, p.Pruned)
	}
}

func (p textPrinter) printDrift(o view.Object) {
	p.Printf("\n%s", terminal.Strong(o.String()))
	if o.Drift.Missing {
		p.Printf(" is missing")
	}
	if len(o.Drift.Managers) > 0 {
		p.Printf(", changed by %s", strings.Join(o.Drift.Managers, ", "))
	}
	p.Printf("\n")
	rows := [][]any{{"FIELD", "LIVE", "WANTED"}}
	for _, change := range o.Drift.Changes {
		rows = append(rows, []any{change.Path, terminal.Bad(cmp.Or(change.Live, "(hidden)")), terminal.Good(cmp.Or(change.Wanted, "(hidden)"))})
	}
	if len(rows) > 1 {
		p.Table("  ", rows)
	}
	if o.Drift.More > 0 {
		p.Printf("  and %d more\n", o.Drift.More)
	}
}

func (p textPrinter) printProblems() {
	shown := p.limitOf(len(p.Problems))
	for _, x := range p.Problems[:shown] {
		subject, rest := x.heading()
		p.Printf("\n%s %s%s\n", terminal.Strong(subject), styleState(x.State), rest)
		for _, fault := range x.Faults[:min(len(x.Faults), maxFaults)] {
			p.Printf("  %s\n", advice.WithTimeLeft(fault.String(), x.Until))
		}
		if more := len(x.Faults) - maxFaults; more > 0 {
			p.Printf("  and %d more\n", more)
		}
		for _, next := range x.Next {
			p.printNext(next)
		}
	}
	if more := len(p.Problems) - shown; more > 0 {
		p.Printf("\nand %s; --full shows all\n", words.Count(more, "more problem"))
	}
}

func (p textPrinter) printNext(line string) { p.Printf("  %s %s\n", terminal.Faint("Next:"), line) }

// heading returns the text before and after a problem's state.
func (x problem) heading() (subject, rest string) {
	clusters := words.Count(len(x.Clusters), "cluster")
	switch {
	case x.Placement == "" && len(x.Clusters) == 1:
		return "Cluster " + x.Clusters[0] + " is", ""
	case x.Placement == "":
		return clusters + " are", ": " + terminal.Some(x.Clusters)
	case x.Reason != "" && x.Reason != string(x.State):
		rest = " (" + x.Reason + ")"
	}
	if x.Stage != "" {
		rest += " in stage " + x.Stage
	}
	if len(x.Clusters) == 1 {
		rest += " on " + x.Clusters[0]
	} else if len(x.Clusters) > 1 {
		rest += " on " + clusters + ": " + terminal.Some(x.Clusters)
	}
	return x.Placement + " is", rest
}

// limitOf returns how many of a list's entries are within the limit.
func (p textPrinter) limitOf(entries int) int { return min(entries, cmp.Or(p.limit, entries)) }

func printTable[T any](p textPrinter, noun string, header []any, items []T, row func(T) []any) {
	if len(items) == 0 {
		return
	}
	rows, shown := [][]any{header}, p.limitOf(len(items))
	for _, item := range items[:shown] {
		rows = append(rows, row(item))
	}
	p.Printf("\n")
	for _, optional := range []string{versionColumn, pathColumn, subjectColumn} {
		rows = withoutEmptyColumn(rows, optional)
	}
	p.Table("", rows)
	if shown < len(items) {
		p.Printf("%d of %d %s, worst first; --full shows all\n", shown, len(items), noun)
	}
}

func sortWorstFirst[T any](items []T, state func(T) view.State) []T {
	return slices.SortedStableFunc(slices.Values(items), func(a, b T) int { return state(a).Compare(state(b)) })
}

// countByState returns a sentence such as "3 clusters: 1 unreachable, 2 reachable."
func countByState[T any](noun string, items []T, state func(T) view.State) string {
	counts := map[view.State]int{}
	for _, item := range items {
		counts[state(item)]++
	}
	var parts []string
	for _, s := range slices.SortedFunc(maps.Keys(counts), view.State.Compare) {
		parts = append(parts, fmt.Sprintf("%d %s", counts[s], strings.ToLower(string(s))))
	}
	if len(parts) == 0 {
		return "No " + noun + "s."
	}
	return words.Count(len(items), noun) + ": " + strings.Join(parts, ", ") + "."
}

func styleState(state view.State) terminal.Styled {
	switch state {
	case view.Healthy, view.Reachable:
		return terminal.Good(string(state))
	case view.Stalled, view.Degraded, view.Unreachable:
		return terminal.Bad(string(state))
	}
	return terminal.Notable(string(state))
}

// styleStateAssumed is styleState, but marks health that is assumed rather than observed.
func styleStateAssumed(state view.State, isAssumed bool) terminal.Styled {
	if state == view.Healthy && isAssumed {
		return terminal.Notable("Healthy (assumed)")
	}
	return styleState(state)
}

func ratio(part, whole int32) string { return fmt.Sprintf("%d/%d", part, whole) }

func age(since time.Time) string { return ageAt(time.Now(), since) }

func ageAt(now, since time.Time) string {
	if since.IsZero() {
		return ""
	}
	return duration.HumanDuration(max(now.Sub(since), 0))
}

// age stands still while the report is out of date: a state is not known to have lasted any longer.
func (r *report) age(since time.Time) string { return ageAt(cmp.Or(r.StaleSince, time.Now()), since) }

func (r *report) forDuration(since time.Time) string {
	if since.IsZero() {
		return ""
	}
	return ", for " + r.age(since)
}

func truncateCell(text string) string { return truncate(text, cellWidth) }

func truncate(text string, width int) string {
	if runes := []rune(text); len(runes) > width {
		return string(runes[:width-len(words.Ellipsis)]) + words.Ellipsis
	}
	return text
}

// withoutEmptyColumn removes the column under a heading if no row has anything in it.
func withoutEmptyColumn(rows [][]any, heading string) [][]any {
	column := slices.Index(rows[0], any(heading))
	if column < 0 || slices.ContainsFunc(rows[1:], func(row []any) bool { return row[column] != "" }) {
		return rows
	}
	for i := range rows {
		rows[i] = slices.Delete(rows[i], column, column+1)
	}
	return rows
}
