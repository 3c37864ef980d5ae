package source

import (
	"time"

	"github.com/nave-fleet/nave/pkg/hub/worker"
)

// TreeRequest asks for what one entry of spec.sources needs of Git or an artifact. Its fields are as in ChartRequest.
type TreeRequest struct {
	Source string
	// ID covers the Selection too: trees with one ID and one digest are equal.
	ID         string
	Repository worker.Repository
	Wanted     worker.Wanted
	Selection  worker.Selection
	Interval   time.Duration
	Unreadable error
	Stored     []Tree
}

// Tree answers a TreeRequest. A revision keeps it, outside its digest, so that nothing need be fetched again. It is a stored format.
type Tree struct {
	// Source is the entry's name.
	Source string `json:"source"`
	// Origin has the commit as its digest.
	Origin Origin `json:"origin"`
	// Version is the branch or tag, and Subject that of the commit.
	Version  string          `json:"version,omitempty"`
	Subject  string          `json:"subject,omitempty"`
	Selected worker.Selected `json:"selected"`
}

// NewOrigin returns the Origin of what was fetched at a time, which it cuts to the whole seconds that the status has.
func NewOrigin(requestID, digest string, fetched time.Time) Origin {
	return Origin{Request: requestID, Digest: digest, Fetched: fetched.UTC().Truncate(time.Second)}
}

// PassingFailure returns why a folder could not be read this time, or nil. Such a Selected must not become a revision's.
func PassingFailure(selected worker.Selected) error {
	for _, folder := range selected.Folders {
		if folder.ShouldRetry {
			return &worker.FetchError{Message: folder.Error, IsUnverified: folder.IsUnverified}
		}
	}
	return nil
}
