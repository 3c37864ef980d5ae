package revision

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/nave-fleet/nave/internal/words"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

// identityOf returns a chart without its archive, which its Digest stands for, and without where that came from.
func identityOf(chart source.Chart) source.Chart {
	chart.Archive = nil
	chart.Origin = source.Origin{}
	return chart
}

// chartDigest identifies a chart with its values, whatever its source is called.
func chartDigest(chart source.Chart) string {
	chart.Source = ""
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(identityOf(chart)) // Digest reports the same error.
	return shortSum(hash)
}

// findChart returns the chart that has the same source and folder as another.
func findChart(charts []source.Chart, like source.Chart) (source.Chart, bool) {
	i := slices.IndexFunc(charts, func(chart source.Chart) bool { return chart.Source == like.Source && chart.Folder == like.Folder })
	if i < 0 {
		return source.Chart{}, false
	}
	return charts[i], true
}

// composeCharts returns the charts that have changed from the sources, and the others from base. A chart and
// its values are restored together, since values are written for a version.
func composeCharts(base, fresh []source.Chart, changed change) (composed []source.Chart) {
	oldNames := map[string]string{}
	for old, name := range changed.renamed {
		oldNames[name] = old
	}
	for i, chart := range fresh {
		name := chart.SourceName()
		if changed.sources.Has(name) {
			composed = append(composed, chart)
			continue
		}
		// The charts of one source are adjacent, and are restored together.
		if i > 0 && fresh[i-1].Source == chart.Source {
			continue
		}
		name = cmp.Or(oldNames[name], name)
		for _, restored := range base {
			if restored.SourceName() == name {
				restored.Source = chart.Source
				composed = append(composed, restored)
			}
		}
	}
	held := slices.Clip(composed)
	for _, chart := range base {
		name := chart.SourceName()
		isSameRelease := func(other source.Chart) bool {
			return other.Source == chart.Source || (other.Namespace == chart.Namespace && other.ReleaseName == chart.ReleaseName)
		}
		if !changed.sources.Has(name) && changed.renamed[name] == "" && !slices.ContainsFunc(held, isSameRelease) {
			composed = append(composed, chart)
		}
	}
	return composed
}

func chartVersion(chart source.Chart) string {
	return words.Clip(chart.Name+" "+chart.Version, maxImageLength)
}

// describeCharts says what has become of each chart that differs.
func describeCharts(before, after []source.Chart) (phrases []string) {
	for _, chart := range after {
		switch old, existed := findChart(before, chart); {
		case !existed:
			phrases = append(phrases, "added chart "+chartVersion(chart))
		case chartVersion(old) != chartVersion(chart):
			phrases = append(phrases, fmt.Sprintf("changed chart %s to %s", chartVersion(old), chartVersion(chart)))
		case old.Digest != chart.Digest:
			phrases = append(phrases, "changed the files of chart "+chartVersion(chart))
		case chartDigest(old) != chartDigest(chart):
			phrases = append(phrases, "changed the values or settings of chart "+chart.Name)
		}
	}
	for _, chart := range before {
		if _, remains := findChart(after, chart); !remains {
			phrases = append(phrases, "removed chart "+chartVersion(chart))
		}
	}
	// The folders of one source often change alike.
	return slices.Compact(phrases)
}
