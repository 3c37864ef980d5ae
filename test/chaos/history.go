package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
)

// A class is a kind of entry in the history.
type class string

const (
	edit     class = "edit"
	fault    class = "fault"
	seen     class = "seen"
	violated class = "WRONG"
	// scripted is a step of a scenario, and upheld an invariant that one has exercised.
	scripted class = "step"
	checked  class = "checked"
)

// A history is what happened, in order. Only what took effect is entered.
type history struct {
	mu     sync.Mutex
	lines  strings.Builder
	counts map[class]map[string]int
}

func (h *history) add(c class, kind, format string, args ...any) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.counts == nil {
		h.counts = map[class]map[string]int{edit: {}, fault: {}, seen: {}, violated: {}, scripted: {}, checked: {}}
	}
	h.counts[c][kind]++
	fmt.Fprintf(&h.lines, "%s %-6s %s: %s\n", time.Now().Format("15:04:05.000"), c, kind, fmt.Sprintf(format, args...))
}

func (h *history) byKind(c class) map[string]int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return maps.Clone(h.counts[c])
}

func (h *history) count(c class) (total int) {
	for _, n := range h.byKind(c) {
		total += n
	}
	return total
}

func (h *history) totals(c class) string {
	counts := h.byKind(c)
	text := fmt.Sprintf("%6d %s", h.count(c), c)
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		text += fmt.Sprintf("\n%12d %s", counts[kind], kind)
	}
	return text
}

func (h *history) String() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.lines.String()
}
