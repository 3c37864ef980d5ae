package view

import (
	"cmp"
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
	// Git or OCI is the URL of a source that is no repository's chart, and Path its folder.
	Git  string `json:"git,omitempty"`
	OCI  string `json:"oci,omitempty"`
	Path string `json:"path,omitempty"`
	// Wanted is the version, ref or range that is asked for, if any.
	Wanted string `json:"wanted,omitempty"`
	// Version, Digest and Fetched are empty until the hub has fetched it.
	Version string    `json:"version,omitempty"`
	Digest  string    `json:"digest,omitempty"`
	Fetched time.Time `json:"fetched,omitzero"`
	// Message is the commit's subject.
	Message string `json:"message,omitempty"`
}

// TreeOf returns where a source is in Git or in an artifact, or nil if it is in neither.
func TreeOf(source v1alpha1.Source) *v1alpha1.TreeSource { return cmp.Or(source.Git, source.OCI) }

// IsChart reports whether the spec shows that a source is a chart. A folder without options for Helm may be one too.
func IsChart(source v1alpha1.Source) bool {
	return source.Chart != nil || source.Helm.ReleaseName != "" || len(source.Helm.Values) > 0
}

func sourcesOf(placement v1alpha1.Placement) (sources []Source) {
	fetched := placement.GetStatus().Sources
	for _, spec := range placement.GetSpec().Sources {
		source := Source{Name: spec.Name}
		if chart := spec.Chart; chart != nil && chart.Repository != "" {
			source.Chart = strings.TrimSuffix(chart.Repository, "/") + "/" + chart.Name
			source.Wanted = chart.Version
		}
		if spec.Git != nil {
			source.Git = spec.Git.URL
		}
		if spec.OCI != nil {
			source.OCI = spec.OCI.URL
		}
		if tree := TreeOf(spec); tree != nil {
			source.Path = tree.Path
			source.Wanted = cmp.Or(tree.Ref, tree.Semver)
		}
		if i := slices.IndexFunc(fetched, func(status v1alpha1.SourceStatus) bool { return status.Name == spec.Name }); i >= 0 {
			source.Version = fetched[i].Version
			source.Digest = fetched[i].Digest
			source.Message = fetched[i].Message
			if fetched[i].Fetched != nil {
				source.Fetched = fetched[i].Fetched.UTC()
			}
		}
		sources = append(sources, source)
	}
	return sources
}

// ShortDigest returns as much of a digest or a commit as people compare.
func ShortDigest(digest string) string {
	shown := strings.Index(digest, ":") + 1 + 12
	return digest[:min(len(digest), shown)]
}
