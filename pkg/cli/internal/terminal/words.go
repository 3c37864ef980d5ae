package terminal

import (
	"fmt"
	"strings"
)

// shownNames is how many names Some gives.
const shownNames = 5

// Count returns "1 cluster" or "2 clusters".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Some lists the first few names, and counts the rest.
func Some(names []string) string { return First(shownNames, names) }

// First lists the first n names, and counts the rest.
func First(n int, names []string) string {
	if more := len(names) - n; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:n], ", "), more)
	}
	return strings.Join(names, ", ")
}
