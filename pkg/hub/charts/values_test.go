package charts

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/nave-fleet/nave/pkg/hub/schedule"
	"github.com/nave-fleet/nave/pkg/hub/source"
)

func TestAClusterGetsTheChartsInItsFolders(t *testing.T) {
	in := func(path, folder string) *Chart { return &Chart{Chart: &source.Chart{Path: path, Folder: folder}} }
	charts := []*Chart{
		in("a/$(cluster.name)", "a/berlin"), in("a/$(cluster.name)", "a/paris"), in("", ""),
		in("$(cluster.labels.unset)", "."), in("/b/$(cluster.name)/", "b/paris"), in("/b/$(cluster.name)/", "b/berlin"),
	}
	NewWithT(t).Expect(inFoldersOf(charts, &schedule.Cluster{Name: "berlin"})).To(HaveExactElements(charts[0], charts[2], charts[5]))
}
