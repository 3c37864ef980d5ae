package status

import (
	"cmp"

	"github.com/nave-fleet/nave/pkg/cli/internal/view"
)

// These columns are left out if they are empty.
const (
	pathColumn    = "PATH"
	subjectColumn = "SUBJECT"
)

// printSources prints what the hub last fetched for each source.
func (p textPrinter) printSources(x *view.Placement) {
	header := []any{"SOURCE", "FROM", pathColumn, "WANTED", "FETCHED", "DIGEST", "AGE", subjectColumn}
	printTable(p, "sources", header, x.Sources, func(s view.Source) []any {
		from, fetched := cmp.Or(s.Git, s.OCI, s.Chart, "(stored on the hub)"), s.Version
		if s.Version == "" && s.Digest == "" {
			fetched = "nothing yet"
		}
		return []any{
			s.Name, truncateCell(from), truncateCell(s.Path), truncate(wantedOf(s), versionWidth), truncate(fetched, versionWidth),
			view.ShortDigest(s.Digest), p.age(s.Fetched), truncateCell(s.Message),
		}
	})
}

// wantedOf returns what a source asks for, with its default.
func wantedOf(s view.Source) string {
	switch {
	case s.Git != "":
		return cmp.Or(s.Wanted, "HEAD")
	case s.OCI != "":
		return cmp.Or(s.Wanted, "latest")
	case s.Chart != "":
		return cmp.Or(s.Wanted, "newest")
	}
	return ""
}
