// Package words phrases counts and lists for messages, and bounds their length.
package words

import (
	"fmt"
	"slices"
	"strings"
)

// Ellipsis ends a text that Clip has shortened.
const Ellipsis = "..."

// Count returns "1 cluster" or "2 clusters", for a noun whose plural adds an s.
func Count[N int | int32](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Some lists up to limit names and counts the rest, as in "a, b and 3 more".
func Some(names []string, limit int) string {
	listed := strings.Join(names[:min(len(names), limit)], ", ")
	if more := len(names) - limit; more > 0 {
		return fmt.Sprintf("%s and %d more", listed, more)
	}
	return listed
}

// Join joins up to limit items and counts the rest as a last item, as in "a; b; and 3 more".
func Join(items []string, separator string, limit int) string {
	if more := len(items) - limit; more > 0 {
		items = append(slices.Clip(items[:limit]), fmt.Sprintf("and %d more", more))
	}
	return strings.Join(items, separator)
}

// Clip returns at most limit bytes of valid UTF-8. A longer text ends in Ellipsis.
func Clip(text string, limit int) string {
	if len(text) > limit {
		text = text[:limit-len(Ellipsis)] + Ellipsis
	}
	return strings.ToValidUTF8(text, "")
}

// Bounds returns, for example, "min 0, max 0.01". It leaves out a bound that is "".
func Bounds(lowest, highest string) string {
	var bounds []string
	if lowest != "" {
		bounds = append(bounds, "min "+lowest)
	}
	if highest != "" {
		bounds = append(bounds, "max "+highest)
	}
	return strings.Join(bounds, ", ")
}
