// Package lot breaks ties in a way that looks random and never changes. Its values decide
// where running workloads are, so a release that changed them would move those.
package lot

import (
	"encoding/binary"

	"github.com/cespare/xxhash/v2"
)

// Of returns the number that stands for a name.
func Of(name string) uint64 {
	return xxhash.Sum64String(name)
}

// Draw returns a contender's lot in one contest. Each contest orders contenders differently.
func Draw(contest, contender uint64) uint64 {
	var pair [16]byte
	binary.LittleEndian.PutUint64(pair[:8], contest)
	binary.LittleEndian.PutUint64(pair[8:], contender)
	return xxhash.Sum64(pair[:])
}
