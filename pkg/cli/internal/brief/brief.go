// Package brief keeps a report on thousands of clusters short: it groups those that are alike,
// and cuts long lists. The JSON of its types is part of what -o prints.
package brief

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

// Problem is why something does not go ahead.
type Problem struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}
