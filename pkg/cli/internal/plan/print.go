package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/cli/internal/changes"
	"github.com/nave-fleet/nave/pkg/cli/internal/plan/dryrun"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Limits that --full lifts: groups for each type of change, and findings of a dry run.
const (
	maxGroups   = 5
	maxFindings = 25
)

// printTo prints a plan. The summary comes last, so that it is on screen when the output ends.
func (r *report) printTo(p *changes.Printer) {
	r.printTitle(p)
	r.printDetails(p)
	p.Printf("\n")
	r.printRemarks(p)
	r.printSummary(p)
	if p.Truncated {
		p.Printf("%s\n", terminal.Faint("Shortened: --full shows everything, and --only CLUSTER one cluster."))
	}
}

func (r *report) printTitle(p *changes.Printer) {
	p.Printf("%s", terminal.Strong(r.Title()))
	switch {
	case r.New:
		p.Printf(", which is new")
	case r.Revision > 0:
		p.Printf(", as revision %d", r.Revision)
	}
	p.Printf("\n")
}

func (r *report) printDetails(p *changes.Printer) {
	if len(r.Settings) > 0 {
		p.Heading("Settings")
		p.PrintFields("  ", r.Settings)
	}
	p.PrintFetched(r.Fetched)
	p.PrintCharts(r.Charts)
	r.printGroups(p)
	if len(r.Sources) > 0 {
		p.Heading("Sources")
		p.PrintObjects(r.Sources)
	}
	p.PrintOptions(r.Options)
	r.Rollout.printTo(p, r.Clusters)
	p.PrintCauses("Waiting", r.Waiting, terminal.Notable)
	p.PrintCauses("Unknown", r.Unknown, terminal.Notable)
	p.PrintCauses("Objects not shown", r.Unread, terminal.Notable)
	p.PrintCauses("Blocked", r.Blocked, terminal.Bad)
	r.Live.printTo(p)
}

func (r *report) printRemarks(p *changes.Printer) {
	p.PrintRemarks("Warning:", r.Warnings[:p.Limit(len(r.Warnings), reporting.MaxEntries)])
	p.PrintRemarks("Note:", r.Notes)
}

func (r *report) printGroups(p *changes.Printer) {
	titles := map[changeType]string{changed: "Changes on", gained: "Added to", lost: "Removed from"}
	for _, change := range changeOrder {
		groups := slices.DeleteFunc(slices.Clone(r.Groups), func(g group) bool { return g.Movement != change })
		shown := p.Limit(len(groups), maxGroups)
		for _, g := range groups[:shown] {
			p.Heading(titles[change] + " " + p.ClusterList(g.Clusters))
			if g.Why != "" {
				p.Printf("  %s\n", terminal.Faint("because "+g.Why))
			}
			p.PrintObjects(g.Objects)
		}
		if shown == len(groups) {
			continue
		}
		// Merge the remaining groups into one, so that every affected object is still named.
		var clusters []string
		var objects []*changes.Object
		for _, g := range groups[shown:] {
			clusters = append(clusters, g.Clusters...)
		}
		for _, action := range changes.Actions {
			for _, id := range objectsWithAction(groups[shown:], action) {
				objects = append(objects, &changes.Object{ID: id, Action: action})
			}
		}
		slices.Sort(clusters)
		p.Heading(fmt.Sprintf("%s %s, in %s", titles[change], p.ClusterList(clusters), words.Count(len(groups)-shown, "more way")))
		p.PrintObjects(objects)
	}
}

// objectsWithAction returns the objects that have an action in any of the groups.
func objectsWithAction(groups []group, action changes.Action) []source.ID {
	seen := sets.New[source.ID]()
	var ids []source.ID
	for _, g := range groups {
		for _, object := range g.Objects {
			if object.Action == action && !seen.Has(object.ID) {
				seen.Insert(object.ID)
				ids = append(ids, object.ID)
			}
		}
	}
	return ids
}

func (r *rolloutPlan) printTo(p *changes.Printer, clusters *clusterChanges) {
	if r == nil {
		return
	}
	p.Heading("Rollout")
	if only := r.Stages[0]; only.Name != v1alpha1.RestStage {
		rows := [][]any{{"STAGE", "CLUSTERS", "TO UPDATE", "AT ONCE", "GATES"}}
		for _, s := range r.Stages {
			rows = append(rows, []any{s.Name, len(s.Clusters), s.Updates, min(s.AtOnce, len(s.Clusters)), s.gates()})
		}
		p.Table("  ", rows)
	} else if len(r.First) < len(clusters.Changed)+len(clusters.Gained) && len(clusters.Changed) > 0 {
		p.Printf("  It updates %s at a time, not counting new or unhealthy ones.\n", words.Count(only.AtOnce, "cluster"))
	}
	if len(r.First) == 0 {
		p.Printf("  No cluster is updated right away.")
	} else {
		p.Printf("  It starts with %s.", p.ClusterList(r.First))
	}
	p.Printf(" %s\n", map[v1alpha1.FailurePolicy]string{
		v1alpha1.FailureHalt: "It halts on failure.", v1alpha1.FailureRollback: "It rolls back on failure.", v1alpha1.FailureContinue: "It goes on after a failure.",
	}[r.OnFailure])
}

func (s stage) gates() string {
	var gates []string
	if s.Approval {
		gates = append(gates, "approval")
	}
	if s.Confirmation {
		gates = append(gates, "confirmation")
	}
	if w := s.Window; w != nil {
		gates = append(gates, fmt.Sprintf("window of %s from %q %s", w.Duration.Duration, w.Schedule, cmp.Or(w.TimeZone, "UTC")))
	}
	for _, name := range s.Checks {
		gates = append(gates, "check "+name)
	}
	if s.Soak != "" {
		gates = append(gates, "soak "+s.Soak)
	}
	return cmp.Or(strings.Join(gates, ", "), "none")
}

func (l *liveReport) printTo(p *changes.Printer) {
	if l == nil {
		return
	}
	p.Heading("Dry run")
	labels := map[dryrun.Result]terminal.Styled{
		dryrun.Refused: terminal.Bad("Refused"), dryrun.Replaced: terminal.Bad("Replaced"), dryrun.Unchecked: terminal.Notable("Not fully checked"),
		dryrun.TakenOver: terminal.Notable("Taken over"),
	}
	hasFinding := sets.New[string]()
	shown := p.Limit(len(l.Findings), maxFindings)
	for i, f := range l.Findings {
		if f.Result != dryrun.TakenOver {
			hasFinding.Insert(f.Clusters...)
		}
		if i >= shown {
			continue
		}
		names := make([]string, len(f.Objects))
		for i, id := range f.Objects {
			names[i] = id.String()
		}
		p.Printf("  %s on %s\n      %s\n      %s\n", labels[f.Result], p.ClusterList(f.Clusters), p.NameList(names), f.Message)
	}
	if shown < len(l.Findings) {
		p.Printf("  and %s\n", words.Count(len(l.Findings)-shown, "more finding"))
	}
	if accepted := slices.DeleteFunc(slices.Clone(l.Answered), hasFinding.Has); len(accepted) > 0 {
		p.Printf("  %s on %s\n", terminal.Good("Accepted"), p.ClusterList(accepted))
	}
	if len(l.Silent) > 0 {
		p.Printf("  %s from %s\n", terminal.Notable("No answer"), p.ClusterList(l.Silent))
	}
	for _, c := range l.NotAsked {
		p.Printf("  %s on %s\n      %s\n", terminal.Notable("Not asked"), p.ClusterList(c.Clusters), c.Message)
	}
	if len(l.Answered)+len(l.Silent)+len(l.NotAsked) == 0 {
		p.Printf("  No object would be written, so no cluster was asked.\n")
	}
}

func (r *report) printSummary(p *changes.Printer) {
	line := func(label string, value any) {
		p.Printf("%s %s\n", terminal.Strong(fmt.Sprintf("%-9s", label+":")), value)
	}
	if r.Stall != nil {
		p.Printf("%s %s\n", terminal.Bad(r.Stall.Reason+":"), r.Stall.Message)
		return
	}
	if r.Result == resultUnchanged {
		p.Printf("%s\n", terminal.Good("No changes."))
		return
	}
	var counts []string
	count := func(n int, what string) {
		if n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, what))
		}
	}
	if c := r.Clusters; c != nil {
		count(len(c.Changed), "changed")
		count(len(c.Gained), "gained")
		count(len(c.Lost), "lost")
		count(c.Unchanged, "unchanged")
		count(countClusters(r.Unknown), "unknown")
		count(countClusters(r.Blocked), "blocked")
		line("Clusters", cmp.Or(strings.Join(counts, ", "), "none"))
	}
	counts = nil
	groups := append(slices.Clip(r.Groups), group{Objects: r.Sources})
	for _, option := range r.Options {
		groups = append(groups, group{Objects: option.Objects})
	}
	for _, action := range changes.Actions {
		if !action.IsHook() {
			count(len(objectsWithAction(groups, action)), "to "+strings.ToLower(string(action)))
		}
	}
	if len(r.Unknown)+len(r.Unread) > 0 || r.Clusters == nil && (len(r.Charts) > 0 || r.hasHiddenChanges) {
		counts = append(counts, "not all known")
	}
	line("Objects", cmp.Or(strings.Join(counts, ", "), "no changes"))
	if hooks := len(objectsWithAction(r.Groups, changes.Run)); hooks > 0 {
		line("Hooks", fmt.Sprintf("%d to run", hooks))
	}
	removes := len(objectsWithAction(r.Groups, changes.Delete))+len(objectsWithAction(r.Groups, changes.Release)) > 0
	if r.Brake != nil {
		line("Brake", terminal.Bad("holds until confirmed: "+r.Brake.Message))
	} else if removes {
		line("Brake", "does not hold, so the removals need no confirmation")
	}
	for _, awaited := range r.Confirmations {
		line("Confirm", terminal.Notable(awaited.Message))
	}
	if r.Stuck != nil {
		p.Printf("%s %s\n", terminal.Bad(r.Stuck.Reason+":"), r.Stuck.Message)
	}
}
