package status

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/apis/v1alpha1"
	"github.com/nave-fleet/nave/pkg/cli/internal/checkreport"
	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

const (
	// versionColumn is left out of a table in which no revision has a version.
	versionColumn = "VERSION"
	// versionWidth is the most characters of a version in a table.
	versionWidth = 32
)

// printRevisions prints a line for each revision that is in use.
func (p textPrinter) printRevisions(x *view.Placement) {
	for _, r := range x.Revisions {
		kept := view.HistoryEntry(x.Object.GetStatus(), r.Name)
		text := cmp.Or(kept.Message, kept.Cause)
		// That it is a rollback or a promotion matters more than what was said of its content.
		if kept.From != "" {
			text = kept.Cause
		}
		p.Printf("Revision %s, %s old: %s\n", r, p.age(kept.Time.Time), text)
	}
}

// printStages prints what each stage runs, and what comes to it next.
func (p textPrinter) printStages(x *view.Placement) {
	status := x.Object.GetStatus()
	label := func(name string) string {
		r := view.RevisionNamed(status, name)
		r.Version = truncate(r.Version, versionWidth)
		return r.String()
	}
	const failedColumn = "FAILED"
	rows := [][]any{{"STAGE", "STATE", "RUNS", "NEXT", "UPDATED", "HEALTHY", failedColumn}}
	// upstream is the nearest revision that is on its way through the earlier stages.
	var upstream string
	for _, s := range x.Stages {
		if s.Name == v1alpha1.RestStage && s.Clusters == 0 {
			continue
		}
		var next any = label(cmp.Or(s.Target, s.Candidate))
		switch {
		case s.Target != "" && s.Candidate != "":
			next = label(s.Target) + ", then " + label(s.Candidate)
		case s.Target == "" && s.Candidate == "" && s.State == v1alpha1.StagePending:
			next = terminal.Faint(label(cmp.Or(upstream, s.Desired, x.Revision)))
		}
		if name := cmp.Or(s.Target, s.Candidate); name != "" && len(view.HistoryEntry(status, name).Stages) == 0 {
			upstream = name
		}
		var failed any = ""
		if s.Failed > 0 {
			failed = s.Failed
		}
		rows = append(rows, []any{s.Name, s.State, label(s.Revision), next, ratio(s.Updated, s.Clusters), ratio(s.Healthy, s.Clusters), failed})
	}
	p.Printf("\n")
	p.Table("", withoutEmptyColumn(rows, failedColumn))
}

// printChecks prints the checks of a stage, or with "" of all stages.
func (p textPrinter) printChecks(x *view.Placement, stage string) {
	if checks := view.ChecksIn(x.Object.GetStatus(), stage); len(checks) > 0 {
		p.Printf("\n")
		checkreport.Print(p.Printer, x.Object.GetStatus(), checks)
	}
}

// versionsByStage returns a placement's version or, if its stages differ, each with the first stage that has it.
func versionsByStage(x *view.Placement) string {
	var versions, labelled []string
	for _, s := range x.Stages {
		r := view.RevisionNamed(x.Object.GetStatus(), view.RunningRevision(&s))
		if s.Clusters > 0 && r.Version != "" && !slices.Contains(versions, r.Version) {
			versions = append(versions, r.Version)
			labelled = append(labelled, s.Name+" "+r.Version)
		}
	}
	switch len(versions) {
	case 0:
		return truncate(x.Version, versionWidth)
	case 1:
		return truncate(versions[0], versionWidth)
	}
	return truncate(strings.Join(labelled, ", "), 2*versionWidth)
}
