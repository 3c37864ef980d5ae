package changes

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/nave-fleet/nave/pkg/cli/internal/terminal"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// Chart is what changes of one entry of spec.sources. It never has a value.
type Chart struct {
	Source string `json:"source"`
	// Folder tells apart the charts of a source whose path has variables.
	Folder string `json:"folder,omitempty"`
	// From and To are the chart's name and version. One is empty if the source is added or dropped.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Changed names what else differs: files, values, release or clusters.
	Changed []string `json:"changed,omitempty"`
}

// CompareCharts returns the sources that differ.
func CompareCharts(before, after []source.Chart) (charts []Chart) {
	title := func(chart source.Chart) string { return strings.TrimSpace(chart.Name + " " + chart.Version) }
	for _, now := range after {
		change := Chart{Source: now.Source, Folder: now.Folder, To: title(now)}
		if at := slices.IndexFunc(before, isSameChart(now)); at >= 0 {
			change.From = title(before[at])
			change.Changed = changedParts(before[at], now)
		}
		if change.From != change.To || len(change.Changed) > 0 {
			charts = append(charts, change)
		}
	}
	for _, old := range before {
		if !slices.ContainsFunc(after, isSameChart(old)) {
			charts = append(charts, Chart{Source: old.Source, Folder: old.Folder, From: title(old)})
		}
	}
	return charts
}

func isSameChart(chart source.Chart) func(source.Chart) bool {
	return func(other source.Chart) bool { return other.Source == chart.Source && other.Folder == chart.Folder }
}

func changedParts(before, after source.Chart) (parts []string) {
	add := func(part string, differs bool) {
		if differs {
			parts = append(parts, part)
		}
	}
	add("files", before.Digest != after.Digest && before.Version == after.Version)
	add("values", len(before.Values)+len(after.Values) > 0 && !isSameJSON(before.Values, after.Values))
	add("release", before.ReleaseName != after.ReleaseName || before.Namespace != after.Namespace)
	add("clusters", !isSameJSON(before.Clusters, after.Clusters) || before.Path != after.Path)
	return parts
}

// isSameJSON ignores what a revision does not store, such as the difference between an empty list and none.
func isSameJSON(a, b any) bool {
	// Both have been decoded from JSON.
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}

// PrintCharts prints a section for the charts that change, if any do.
func (p *Printer) PrintCharts(charts []Chart) {
	if len(charts) > 0 {
		p.Heading("Charts")
	}
	for _, chart := range charts {
		name := chart.Source
		if chart.Folder != "" {
			name += ", path " + chart.Folder
		}
		if chart.From == chart.To {
			p.Printf("  %s: %s", name, chart.To)
		} else {
			p.Printf("  %s: %s -> %s", name, terminal.Bad(cmp.Or(chart.From, "(absent)")), terminal.Good(cmp.Or(chart.To, "(absent)")))
		}
		if len(chart.Changed) > 0 {
			p.Printf(", with changed %s", strings.Join(chart.Changed, " and "))
		}
		p.Printf("\n")
	}
}
