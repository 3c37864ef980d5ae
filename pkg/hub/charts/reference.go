package charts

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nave-fleet/nave/pkg/hub/works"
)

// reference is what a Work records of one release. It is a stored format, written NAMESPACE/NAME=NUMBER-ID[-applied].
type reference struct {
	// number counts the installs, upgrades and rollbacks on the cluster, as Helm's revision does.
	number int
	// id is that of a Version.
	id string
	// wasApplied is set once the member has applied an install. Each write of a Work hides that from its status for a while.
	wasApplied bool
}

const appliedSuffix = "-applied"

func (r reference) format(release string) string {
	text := fmt.Sprintf("%s=%d-%s", release, r.number, r.id)
	if r.wasApplied {
		text += appliedSuffix
	}
	return text
}

// referencesOf returns what a cluster's Works have of each release. While they are being written, that is what the newest part has.
func referencesOf(parts works.Parts) map[string]reference {
	var newest *works.Observed
	for _, part := range parts {
		if !part.Deleting && (newest == nil || part.Written > newest.Written) {
			newest = part
		}
	}
	if newest == nil || newest.Releases == "" {
		return nil
	}
	references := map[string]reference{}
	for entry := range strings.SplitSeq(newest.Releases, ",") {
		release, value, _ := strings.Cut(entry, "=")
		value, wasApplied := strings.CutSuffix(value, appliedSuffix)
		digits, id, _ := strings.Cut(value, "-")
		if number, err := strconv.Atoi(digits); err == nil && number > 0 && id != "" {
			references[release] = reference{number: number, id: id, wasApplied: wasApplied || (number == 1 && parts.Report().Applied)}
		}
	}
	return references
}

// UnfinishedInstalls returns the releases whose next change on a cluster is their install again.
func UnfinishedInstalls(parts works.Parts) (releases []string) {
	for release, current := range referencesOf(parts) {
		if current.number == 1 && !current.wasApplied {
			releases = append(releases, release)
		}
	}
	return releases
}
