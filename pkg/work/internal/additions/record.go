package additions

import (
	"slices"
	"strings"
)

// Record is what is remembered of an object's additions, since managedFields do not say who
// added an item to an atomic list, or when. It is a stored format: add fields, and never change
// the meaning of one.
type Record struct {
	// Checked is set once the additions that were there at the start have been recorded.
	Checked bool `json:"checked,omitempty"`
	// Kept are the additions that a write repeats, so as not to remove them.
	Kept Digests `json:"kept,omitempty"`
	// Reported are left in place and reported, though a new addition like them would be removed.
	Reported Digests `json:"reported,omitempty"`
	// Unreported belong to a person's field manager, but are the server's defaults or part of
	// the manifest from which kubectl made the object.
	Unreported Digests `json:"unreported,omitempty"`
	// Moved are the fields that keep their live value because the server refuses to change it back.
	Moved Digests `json:"moved,omitempty"`
}

// Digests is a sorted set of digests. It is a string so that a Record can be compared.
type Digests string

// Has reports whether the set holds the digest.
func (d Digests) Has(digest string) bool {
	return slices.Contains(strings.Fields(string(d)), digest)
}

// With returns the set with one more digest.
func (d Digests) With(digest string) Digests {
	all := append(strings.Fields(string(d)), digest)
	slices.Sort(all)
	return Digests(strings.Join(slices.Compact(all), " "))
}
