// Package clip bounds the length of messages.
package clip

import "strings"

// After keeps the first limit bytes of a longer text, less any split character, and adds an ellipsis.
func After(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "..."
}
