// Package words phrases counts and lists for messages, and bounds their length.
package words

import (
	"fmt"
	"strings"
)

// Count returns "1 cluster" or "2 clusters", for a noun whose plural adds an s.
func Count[N int | int32](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Some lists up to limit names, and counts the rest.
func Some(names []string, limit int) string {
	listed := strings.Join(names[:min(len(names), limit)], ", ")
	if more := len(names) - limit; more > 0 {
		return fmt.Sprintf("%s and %d more", listed, more)
	}
	return listed
}

// Clip returns at most limit bytes. A longer text ends in an ellipsis, after a whole character.
func Clip(text string, limit int) string {
	const ellipsis = "..."
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit-len(ellipsis)], "") + ellipsis
}
