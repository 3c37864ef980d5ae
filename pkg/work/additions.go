package work

import "github.com/nave-fleet/nave/pkg/work/internal/additions"

// additionState is what is remembered between passes of the additions to an object.
type additionState struct {
	// record stands in for the entry's until the entry must be stored anyway, so that an
	// upgrade writes no inventory.
	record additions.Record
	// unwanted identifies the additions that were to be removed when the last verdict was given.
	unwanted additions.Digests
}
