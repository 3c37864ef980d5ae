package compactstatus

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The labels of a summary's lists.
const (
	labelAdopted       = "adopted"
	labelClusterScoped = "cluster-scoped"
	labelLike          = "like "
)

// summary is what the message of the condition Applied says of the objects, by their ordinals. An example is
// "4 of 9 applied; adopted: 0-2; cluster-scoped: 0,3; like 4: 5-8".
type summary struct {
	applied, total         int
	adopted, clusterScoped []int
	// like has, for a listed object that waits, the others that wait in the same way.
	like map[int][]int
}

func (s summary) counts() string { return fmt.Sprintf("%d of %d applied", s.applied, s.total) }

func (s summary) String() string {
	parts := []string{s.counts()}
	add := func(label string, ordinals []int) {
		if len(ordinals) > 0 {
			parts = append(parts, label+": "+formatRanges(ordinals))
		}
	}
	add(labelAdopted, s.adopted)
	add(labelClusterScoped, s.clusterScoped)
	for _, listed := range slices.Sorted(maps.Keys(s.like)) {
		add(labelLike+strconv.Itoa(listed), s.like[listed])
	}
	return strings.Join(parts, "; ")
}

// parseSummary returns false unless the message is a summary of total objects. It skips lists that a later agent may add.
func parseSummary(message string, total int) (summary, bool) {
	s := summary{total: total, like: map[int][]int{}}
	parts := strings.Split(message, "; ")
	if _, err := fmt.Sscanf(parts[0], "%d of", &s.applied); err != nil || parts[0] != s.counts() {
		return summary{}, false
	}
	alike := 0
	for _, part := range parts[1:] {
		label, list, _ := strings.Cut(part, ": ")
		ordinals, isValid := parseRanges(list, total)
		switch number, isLike := strings.CutPrefix(label, labelLike); {
		case label == labelAdopted:
			s.adopted = ordinals
		case label == labelClusterScoped:
			s.clusterScoped = ordinals
		case isLike:
			listed, err := strconv.Atoi(number)
			alike += len(ordinals)
			isValid = isValid && err == nil && alike < total
			s.like[listed] = ordinals
		}
		if !isValid {
			return summary{}, false
		}
	}
	return s, true
}

// formatRanges takes ascending ordinals.
func formatRanges(ordinals []int) string {
	var ranges []string
	for len(ordinals) > 0 {
		length := 1
		for length < len(ordinals) && ordinals[length] == ordinals[0]+length {
			length++
		}
		text := strconv.Itoa(ordinals[0])
		if length > 1 {
			text += "-" + strconv.Itoa(ordinals[length-1])
		}
		ranges = append(ranges, text)
		ordinals = ordinals[length:]
	}
	return strings.Join(ranges, ",")
}

// parseRanges accepts only ascending ordinals below total.
func parseRanges(list string, total int) (ordinals []int, isValid bool) {
	next := 0
	for text := range strings.SplitSeq(list, ",") {
		from, to, isRange := strings.Cut(text, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(to)
		isInOrder := next <= first && first <= last && last < total
		if firstErr != nil || lastErr != nil || !isInOrder {
			return nil, false
		}
		for next = first; next <= last; next++ {
			ordinals = append(ordinals, next)
		}
	}
	return ordinals, true
}
