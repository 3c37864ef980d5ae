package worker

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
)

// Keys are the values of a Secret that a source names in verify or decrypt, by their names in it. Only the child parses them.
type Keys map[string][]byte

// Names returns the names in order.
func (k Keys) Names() []string { return slices.Sorted(maps.Keys(k)) }

// Digest identifies the names and values. It is "" if there are none.
func (k Keys) Digest() string {
	if len(k) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, name := range k.Names() {
		_, _ = fmt.Fprintf(hash, "%q %x\n", name, sha256.Sum256(k[name])) // A hash does not fail.
	}
	return fmt.Sprintf("sha256:%x", hash.Sum(nil))
}
