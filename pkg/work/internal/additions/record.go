// Package additions finds what controllers and people have added to a delivered object.
package additions

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Object is a delivered object, with its manifest.
type Object struct {
	Desired, Live *unstructured.Unstructured
	// Manager is the field manager that delivers it.
	Manager string
	// Digest condenses values for the Record.
	Digest func(values ...any) string
}

// Record is what is remembered of an object's additions, since managedFields do not say who
// added an item to an atomic list, or when. It is a stored format: add fields, and never change
// the meaning of one.
type Record struct {
	// Checked is set once the additions that were there at the start have been recorded.
	Checked bool `json:"checked,omitempty"`
	// Kept are controllers' additions to atomic values, and KeptByHand people's. A write repeats them.
	Kept       Digests `json:"kept,omitempty"`
	KeptByHand Digests `json:"keptByHand,omitempty"`
	// Deferred are additions by hand to a pod template that stay until a release changes the template.
	Deferred Digests `json:"deferred,omitempty"`
	// Unreported belong to a person's field manager, but are the server's defaults or part of
	// the manifest from which kubectl made the object.
	Unreported Digests `json:"unreported,omitempty"`
	// Probed digests all additions by hand as they were when the server last said which are its defaults.
	Probed string `json:"probed,omitempty"`
	// Admitted are the fields to which admission gave another value when the object was created.
	Admitted Digests `json:"admitted,omitempty"`
	// Moved are the fields that keep their live value because the server refuses to change it back.
	Moved Digests `json:"moved,omitempty"`
}

// Digests is a sorted set of digests. It is a string so that a Record can be compared.
type Digests string

// NewDigests returns the set of the digests.
func NewDigests(digests []string) Digests {
	return Digests(strings.Join(slices.Compact(slices.Sorted(slices.Values(digests))), " "))
}

// Has reports whether the set contains the digest. All digests have one length, so none is part of another.
func (d Digests) Has(digest string) bool { return strings.Contains(string(d), digest) }

// With returns the set with one more digest.
func (d Digests) With(digest string) Digests {
	return NewDigests(append(strings.Fields(string(d)), digest))
}
