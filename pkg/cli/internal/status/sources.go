package status

import (
	"cmp"

	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// printSources prints what the hub last fetched for each chart.
func (p textPrinter) printSources(x *view.Placement) {
	printTable(p, "sources", []any{"SOURCE", "CHART", "WANTED", "FETCHED", "DIGEST", "AGE"}, x.Sources, func(s view.Source) []any {
		wanted := cmp.Or(s.Wanted, "newest")
		if s.Chart == "" {
			wanted = ""
		}
		return []any{s.Name, truncateCell(cmp.Or(s.Chart, "(stored on the hub)")), wanted, truncate(cmp.Or(s.Version, "nothing yet"), versionWidth), view.ShortDigest(s.Digest), age(s.Fetched)}
	})
}
