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
	text := table(memberRows, []column{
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
	if strings.Contains(text, string(readiness)) {
		t.Errorf("a row that nobody measured is in:\n%s", text)
	}
}

func TestSummarize(t *testing.T) {
	got := summarize(fleet.Requests{
		{Verb: "patch", Resource: "manifestworks", Subresource: "status"},
		{Verb: "get", Resource: "configmaps", Name: "a"},
		{Verb: "get", URI: "/apis?timeout=32s"},
		{Verb: "get", Resource: "configmaps", Name: "b"},
	})
	if diff := cmp.Diff("1 get /apis, 2 get configmaps, 1 patch manifestworks/status", got); diff != "" {
		t.Error(diff)
	}
}

func TestSizes(t *testing.T) {
	got := sizes{{1, 1, 3}}
	if err := got.Set("200x10x3,5x6x70"); err != nil || got.String() != "200x10x3,5x6x70" || got[1].works() != 30 {
		t.Errorf("got %v, %v", got, err)
	}
	for _, bad := range []string{"", "200x10", "200x10x3x4", "0x10x3", "200x10x2", "200x10x501", "200x10x3,"} {
		if err := got.Set(bad); err == nil {
			t.Errorf("%q was taken for %v", bad, got)
		}
	}
}

func TestTrackerCountsEachGenerationOnce(t *testing.T) {
	l := newTracker()
	l.record(0, workKey{"a", "app000-x-0", 1})
	l.record(1, workKey{"a", "app000-x-0", 1}) // A change of status.
	l.record(0, workKey{"b", "app000-x-0", 2}) // First seen in a list.
	l.record(0, workKey{"a", "app001-x-0", 1})
	first, _ := l.countAt(1, "app000")
	second, _ := l.countAt(2, "app000", "app001")
	if writes := l.countWrites(); first != 2 || second != 1 || writes != 4 {
		t.Errorf("got %d at the first generation, %d at the second and %d writes, want 2, 1 and 4", first, second, writes)
	}
}
