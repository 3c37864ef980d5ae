package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/advice"
	"github.com/nave-fleet/nave/pkg/cli/internal/checkreport"
	"github.com/nave-fleet/nave/pkg/cli/internal/reporting"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
	"github.com/nave-fleet/nave/pkg/hub/schedule"
)

// outcomes are in the order in which they are shown.
var outcomes = []struct {
	schedule.Outcome
	title string
}{
	{schedule.Chosen, "Chosen"},
	{schedule.Remove, "No longer chosen"},
	{schedule.Release, "Being released"},
	{schedule.Keep, "Not chosen, and left as it is"},
	{schedule.NotChosen, "Not chosen"},
	{"", "Reported"},
}

func (e *explanation) print(p *reporting.Printer, cluster string) {
	p.Printf("%s", terminal.Strong(e.Title()))
	if e.Revision != "" {
		p.Printf(", revision %s", view.Revision{Name: e.Revision, Version: e.Version})
	}
	if e.Choice != "" && (cluster == "" || len(e.Clusters) == 0) {
		p.Printf(": %s", e.Choice)
	}
	p.Printf("\n")
	if e.Stall != nil {
		p.Printf("%s %s\n", terminal.Bad("Stalled, "+e.Stall.Reason+":"), e.Stall.Message)
	}
	printSteps(p, e.Next)
	e.printWaits(p, cluster)

	type reason struct {
		outcome                schedule.Outcome
		reason                 schedule.Reason
		stage, revision, state string
		isAssumed              bool
		checks                 int
	}
	var groups reporting.Groups[reason]
	byName := map[string]clusterEntry{}
	for _, entry := range e.Clusters {
		byName[entry.Cluster] = entry
		groups.Add(reason{entry.Outcome, entry.Reason, entry.Stage, entry.Revision, entry.State, entry.Assumed != "", len(entry.Checks)}, entry.Cluster)
	}
	for _, outcome := range outcomes {
		for key, names := range groups.LargestFirst {
			if key.outcome != outcome.Outcome {
				continue
			}
			members := make([]clusterEntry, len(names))
			for i, name := range names {
				members[i] = byName[name]
			}
			p.Heading(outcome.title + ": " + p.ClusterList(names))
			e.printClusterGroup(p, members)
		}
	}
	if len(e.Notes) > 0 {
		p.Printf("\n")
	}
	p.PrintRemarks("Note:", e.Notes)
}

// printWaits prints the rollout's waits, or those that bear on one cluster. It leaves a command to the cluster that offers it.
func (e *explanation) printWaits(p *reporting.Printer, cluster string) {
	for _, wait := range e.Waits {
		concerns := func(entry clusterEntry) bool {
			return wait.Stage == "" || wait.Stage == entry.Stage || wait.Reason == entry.State
		}
		isStall := e.Stall != nil && e.Stall.Reason == wait.Reason
		if cluster != "" && !slices.ContainsFunc(e.Clusters, concerns) {
			continue
		}
		if wait.Until != nil {
			wait.Message = advice.WithTimeLeft(wait.Message, wait.Until.Time)
		}
		// The message of a halt is long, and the clusters that it stops have it too.
		isRepeated := wait.Reason == v1alpha1.ReasonHalted && slices.ContainsFunc(e.Clusters, func(entry clusterEntry) bool { return entry.State == wait.Reason })
		if !isStall && !isRepeated {
			p.Printf("%s %s\n", terminal.Notable(wait.Reason+":"), wait.Message)
		}
		printSteps(p, slices.DeleteFunc(slices.Clone(wait.Next), func(next step) bool {
			return slices.ContainsFunc(e.Clusters, func(entry clusterEntry) bool { return slices.Contains(entry.Next, next) })
		}))
	}
}

func printSteps(p *reporting.Printer, steps []step) {
	for _, next := range steps {
		p.Printf("  %s:\n      %s\n", next.Purpose, terminal.Strong(next.Command))
	}
}

// printClusterGroup prints clusters with the same outcome and state. Where their messages differ, it prints the first cluster's.
func (e *explanation) printClusterGroup(p *reporting.Printer, all []clusterEntry) {
	first := all[0]
	quote := func(text func(clusterEntry) string) string {
		if slices.ContainsFunc(all, func(other clusterEntry) bool { return text(other) != text(first) }) {
			return fmt.Sprintf("for example on %s, %s", first.Cluster, text(first))
		}
		return text(first)
	}
	line := func(label, text string) {
		if text != "" {
			p.Printf("  %-9s %s\n", label, text)
		}
	}
	line("Because:", quote(func(entry clusterEntry) string { return entry.Why }))
	if len(all) == 1 && first.Reason == schedule.ReasonLabelMismatch {
		line("Labels:", cmp.Or(first.labels, "none"))
	}
	if len(all) == 1 && first.Score != nil {
		line("Score:", fmt.Sprintf("%.4g", *first.Score))
	}
	line("Stage:", first.Stage)
	line("Revision:", view.Revision{Name: first.Revision, Version: first.Version}.String())
	if first.State != "" {
		state := terminal.Notable(first.State)
		if first.State == v1alpha1.ReasonHealthy {
			state = terminal.Good(first.State)
		}
		if message := quote(func(entry clusterEntry) string { return entry.Message }); message != "" {
			p.Printf("  State:    %s: %s\n", state, message)
		} else {
			p.Printf("  State:    %s\n", state)
		}
	}
	line("Assumed:", quote(func(entry clusterEntry) string { return entry.Assumed }))
	for _, check := range first.Checks {
		line("Check:", strings.TrimPrefix(checkreport.Line(e.status, check), "check "))
	}
	for _, next := range first.Next {
		purpose := next.Purpose
		if slices.ContainsFunc(all, func(other clusterEntry) bool { return !slices.Contains(other.Next, next) }) {
			purpose += " (" + first.Cluster + ", for example)"
		}
		p.Printf("  %s:\n      %s\n", purpose, terminal.Strong(next.Command))
	}
}
