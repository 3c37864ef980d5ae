package view

import (
	"slices"
	"strings"
	"time"

	"github.com/nave-fleet/nave/apis/v1alpha1"
)

// Source is an entry of spec.sources, and what the hub last fetched for it.
type Source struct {
	Name string `json:"name"`
	// Chart is the repository's URL and the chart's name. It is empty for a chart that is stored on the hub.
	Chart string `json:"chart,omitempty"`
	// Wanted is the version or range that is asked for, if any.
	Wanted string `json:"wanted,omitempty"`
	// Version, Digest and Fetched are empty until the hub has fetched it.
	Version string    `json:"version,omitempty"`
	Digest  string    `json:"digest,omitempty"`
	Fetched time.Time `json:"fetched,omitzero"`
}

func sourcesOf(placement v1alpha1.Placement) (sources []Source) {
	fetched := placement.GetStatus().Sources
	for _, spec := range placement.GetSpec().Sources {
		source := Source{Name: spec.Name}
		if chart := spec.Chart; chart != nil && chart.Repository != "" {
			source.Chart = strings.TrimSuffix(chart.Repository, "/") + "/" + chart.Name
			source.Wanted = chart.Version
		}
		if i := slices.IndexFunc(fetched, func(status v1alpha1.SourceStatus) bool { return status.Name == spec.Name }); i >= 0 {
			source.Version = fetched[i].Version
			source.Digest = fetched[i].Digest
			if fetched[i].Fetched != nil {
				source.Fetched = fetched[i].Fetched.UTC()
			}
		}
		sources = append(sources, source)
	}
	return sources
}

// ShortDigest returns as much of a digest as people compare.
func ShortDigest(digest string) string {
	const shown = len("sha256:") + 12
	return digest[:min(len(digest), shown)]
}
