package target

import "github.com/nave-fleet/nave/pkg/work/internal/object"

// Copies is work.Copies.
type Copies struct {
	Wanted, Pruned []Copy
	OverLimit      int
	Hold           string
	Err            error
}

// Copy is what became of one copy.
type Copy struct {
	Ref     object.Ref
	Outcome object.Outcome
	Exists  bool
}
