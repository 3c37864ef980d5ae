// Package rendezvous breaks ties by rendezvous hashing. Its values decide where workloads run, so
// they must never change between releases.
package rendezvous

import (
	"encoding/binary"

	"github.com/cespare/xxhash/v2"
)

// Hash returns the hash of a key's or a node's name, for Score.
func Hash(name string) uint64 {
	return xxhash.Sum64String(name)
}

// Score returns a node's score for a key. Each key orders the nodes differently.
func Score(key, node uint64) uint64 {
	var pair [16]byte
	binary.LittleEndian.PutUint64(pair[:8], key)
	binary.LittleEndian.PutUint64(pair[8:], node)
	return xxhash.Sum64(pair[:])
}
