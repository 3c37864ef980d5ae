package main

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nave-fleet/nave/test/fleet"
)

func TestMedian(t *testing.T) {
	never := math.Inf(1)
	for _, c := range []struct {
		values []float64
		want   float64
	}{
		{[]float64{7}, 7},
		{[]float64{9, 1, 2}, 2},
		{[]float64{4, 1, 2, 100}, 3},
		{[]float64{never, 1, 2}, 2},
		{[]float64{never, 1}, never},
	} {
		if got := median(c.values); got != c.want {
			t.Errorf("median(%v) = %v, want %v", c.values, got, c.want)
		}
	}
}

func TestTableHoldsMediansAndLeavesTheUnmeasuredBlank(t *testing.T) {
	never := math.Inf(1)
	text := table([]column{
		{"A", []figures{{delivery: 9}, {delivery: 2}, {delivery: 2.5}}},
		{"B", []figures{{delivery: 0.042, drift: never, restartWrites: 0, peakMemory: 51.6}}},
	}, time.Minute)
	lines := map[string]bool{}
	for line := range strings.Lines(text) {
		lines[strings.Join(strings.Fields(line), " ")] = true
	}
	for _, want := range []string{
		"| | A | B |",
		"| First delivery | 2.5 s | 42 ms |",
		"| Drift repaired, median | | over 60.0 s |",
		"| Writes after a restart | | 0 |",
		"| Peak memory | | 52 MiB |",
	} {
		if !lines[want] {
			t.Errorf("no line %q in:\n%s", want, text)
		}
	}
}

func TestTally(t *testing.T) {
	got := tally(fleet.Requests{
		{Verb: "patch", Resource: "manifestworks", Subresource: "status"},
		{Verb: "get", Resource: "configmaps", Name: "a"},
		{Verb: "get", URI: "/apis?timeout=32s"},
		{Verb: "get", Resource: "configmaps", Name: "b"},
	})
	if diff := cmp.Diff("1 get /apis, 2 get configmaps, 1 patch manifestworks/status", got); diff != "" {
		t.Error(diff)
	}
}
