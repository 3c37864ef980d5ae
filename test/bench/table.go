package main

import (
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/nave-fleet/nave/test/fleet"
)

// A figure is a row of the table.
type figure string

const (
	delivery          figure = "First delivery"
	overBare          figure = "Times the bare client's"
	memberRequests    figure = "Member requests an object"
	requestsToApplied figure = "Of those, until all are Applied"
	hubWrites         figure = "Hub writes a Work"
	hubWritesPrepared figure = "Hub writes a Work that has its finalizer"
	restRequests      figure = "Requests a minute, soon after"
	readiness         figure = "Readiness seen on the hub, median"
	drift             figure = "Drift repaired, median"
	restartWrites     figure = "Writes after a restart"
	restartReads      figure = "Reads of delivered objects after a restart"
	restartRequests   figure = "All requests after a restart"
	peakMemory        figure = "Peak memory"
)

var rows = []struct {
	figure figure
	format func(float64) string
}{
	{delivery, seconds},
	{overBare, number("%.2f")},
	{memberRequests, number("%.2f")},
	{requestsToApplied, number("%.2f")},
	{hubWrites, number("%.2f")},
	{hubWritesPrepared, number("%.2f")},
	{restRequests, number("%.0f")},
	{readiness, seconds},
	{drift, seconds},
	{restartWrites, number("%.0f")},
	{restartReads, number("%.0f")},
	{restartRequests, number("%.0f")},
	{peakMemory, number("%.0f MiB")},
}

// figures are what one run measured. Times are in seconds, and infinite if the wait ran out.
type figures map[figure]float64

// A column is all the runs of one subject.
type column struct {
	name string
	runs []figures
}

// table returns each column's medians, as Markdown.
func table(columns []column, patience time.Duration) string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 1, ' ', 0)
	line := func(first string, cell func(column) string) {
		fmt.Fprintf(w, "| %s\t", first)
		for _, c := range columns {
			fmt.Fprintf(w, "| %s\t", cell(c))
		}
		fmt.Fprintln(w, "|")
	}
	line("", func(c column) string { return c.name })
	line("---", func(column) string { return "---" })
	for _, row := range rows {
		line(string(row.figure), func(c column) string {
			var values []float64
			for _, run := range c.runs {
				if value, measured := run[row.figure]; measured {
					values = append(values, value)
				}
			}
			switch {
			case len(values) == 0:
				return ""
			case math.IsInf(median(values), 1):
				return "over " + seconds(patience.Seconds())
			}
			return row.format(median(values))
		})
	}
	_ = w.Flush() // A strings.Builder does not fail.
	return out.String()
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func number(format string) func(float64) string {
	return func(value float64) string { return fmt.Sprintf(format, value) }
}

func seconds(value float64) string {
	switch {
	case math.IsInf(value, 1):
		return "too long to wait"
	case value < 1:
		return fmt.Sprintf("%.0f ms", value*1000)
	}
	return fmt.Sprintf("%.1f s", value)
}

// tally sums requests up, as in "2 get configmaps, 1 patch manifestworks/status".
func tally(requests fleet.Requests) string {
	counts := map[string]int{}
	for _, r := range requests {
		resource := path.Join(r.Resource, r.Subresource)
		if resource == "" {
			resource, _, _ = strings.Cut(r.URI, "?")
		}
		counts[r.Verb+" "+resource]++
	}
	var parts []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%d %s", counts[kind], kind))
	}
	return strings.Join(parts, ", ")
}
