package terminal

import "github.com/nave-fleet/nave/internal/words"

// maxNames is how many names Some lists.
const maxNames = 5

// Some lists the first few names, and counts the rest.
func Some(names []string) string { return words.Some(names, maxNames) }
