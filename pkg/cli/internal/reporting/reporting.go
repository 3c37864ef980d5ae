// Package reporting keeps a report on thousands of clusters short: it groups similar clusters and
// truncates long lists. The JSON of its types is part of what -o prints.
package reporting

import (
	"github.com/nave-fleet/nave/pkg/hub/works"
)

// Subject is the placement that a report is about.
type Subject struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// Title returns, for example, "ClusterPlacement shop".
func (s Subject) Title() string { return s.Kind + " " + works.Owner(s).String() }

// Problem is a reason and a message, as in a condition.
type Problem struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}
