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

type row struct {
	figure figure
	format func(float64) string
}

var ratio, whole, mebibytes = number("%.2f"), number("%.0f"), number("%.0f MiB")

// figures are what one run measured. Times are in seconds, and infinite if the wait ran out.
type figures map[figure]float64

// setRatio sets a figure to one of this run's over the same one of another run, if both have it.
func (fs figures) setRatio(f, of figure, other figures) {
	if value, isMeasured := fs[of]; isMeasured && other[of] > 0 {
		fs[f] = value / other[of]
	}
}

// A column is all the runs of one subject.
type column struct {
	name string
	runs []figures
}

// table returns each column's medians, as Markdown. It leaves out the rows that no run has.
func table(rows []row, columns []column, timeout time.Duration) string {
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
		has := func(run figures) bool { _, measured := run[row.figure]; return measured }
		if !slices.ContainsFunc(columns, func(c column) bool { return slices.ContainsFunc(c.runs, has) }) {
			continue
		}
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
				return "over " + seconds(timeout.Seconds())
			}
			return row.format(median(values))
		})
	}
	_ = w.Flush() // A strings.Builder does not fail.
	return out.String()
}

// describe puts one run's figures on a line.
func describe(rows []row, run figures) string {
	var parts []string
	for _, row := range rows {
		if value, measured := run[row.figure]; measured {
			parts = append(parts, fmt.Sprintf("%s: %s", row.figure, row.format(value)))
		}
	}
	return strings.Join(parts, "; ")
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func number(format string) func(float64) string {
	return func(value float64) string { return fmt.Sprintf(format, value) }
}

// share is for ratios that are far below one.
var share = number("%.3f")

func kilobytes(bytes float64) string { return fmt.Sprintf("%.2f kB", bytes/1000) }

func milliseconds(seconds float64) string { return fmt.Sprintf("%.2f ms", seconds*1000) }

func seconds(value float64) string {
	switch {
	case math.IsInf(value, 1):
		return "too long to wait"
	case math.Abs(value) < 1:
		return fmt.Sprintf("%.0f ms", value*1000)
	}
	return fmt.Sprintf("%.1f s", value)
}

// summarize sums requests up, as in "2 get configmaps, 1 patch manifestworks/status".
func summarize(requests fleet.Requests) string {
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
